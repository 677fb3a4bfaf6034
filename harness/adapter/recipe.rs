//! Derives a language's recipe: the library's encoder, corrected wherever the policy differs.

use std::collections::BTreeMap;

use minijinja::context;
use minijinja::value::Serde;
use serde::{Deserialize, Serialize};

use super::embedded::embedded;
use super::snippet::Snippet;
use super::spec::Adapter;
use super::template;
use crate::input::Located;
use crate::input::yaml::Anchors;
use crate::model::{
    Hex, Language, Limitation, Marks, Op, Plus, Policy, Preset, SignEncoding, Source, Space, Tolerance,
};
use crate::system::Result;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RecipeFile {
    file: String,
    prelude: Located<String>,
    calls: BTreeMap<Op, Located<String>>,
    bare: Marks,
    space: Space,
    charsets: BTreeMap<String, (String, String)>,
}

type Swaps = Vec<(String, String)>;

/// The replacements that turn the library's output into the policy's, in the order to apply them.
#[derive(PartialEq, Serialize)]
struct Plan {
    space: Swaps,
    escape: Swaps,
    unescape: Swaps,
    plus: bool,
    lower: bool,
}

impl RecipeFile {
    fn plan(&self, bare: Marks, space: Space, hex: Hex) -> Plan {
        let spellings = |byte: u8| (char::from(byte).to_string(), format!("%{byte:02X}"));
        Plan {
            space: Vec::from_iter((self.space != space).then(|| (self.space.to_string(), space.to_string()))),
            escape: self.bare.without(bare).bytes().map(spellings).collect(),
            unescape: bare
                .without(self.bare)
                .bytes()
                .map(spellings)
                .map(|(mark, escape)| (escape, mark))
                .collect(),
            plus: space == Space::Plus,
            lower: hex == Hex::Lower,
        }
    }

    fn param_plan(&self, policy: &Policy) -> Plan {
        self.plan(policy.bare, policy.space, policy.hex)
    }
}

/// Adds `recipe` to the adapter, unless the language's standard library lacks the charset.
pub fn add(adapter: &mut Adapter, language: Language, policy: &Policy) -> Result<()> {
    let document = embedded(language, "recipe.yaml");
    let recipe: RecipeFile = document.parse(Anchors::Allowed)?;
    let legacy = recipe.charsets.get(&policy.charset.to_string());
    if legacy.is_none() && !policy.charset.is_utf8() {
        return Ok(());
    }

    let param = recipe.param_plan(policy);
    let signature = &policy.signature;
    let signed = match signature.encoding {
        SignEncoding::Rfc3986 => Some(recipe.param_plan(&Policy::preset(Preset::Rfc3986))),
        SignEncoding::Form => Some(recipe.param_plan(&Policy::preset(Preset::Form))),
        SignEncoding::Policy => Some(recipe.param_plan(policy)),
        SignEncoding::None => None,
    };
    let sign = context! {
        encoder => signed.as_ref().map(|plan| if *plan == param { "param" } else { "signed" }),
        plan => Serde(signed.filter(|plan| *plan != param)),
        order => signature.order.name(),
        blanks => signature.blanks.name(),
        repeats => signature.repeats.name(),
        exclude => Serde(&signature.exclude),
    };
    let values = context! {
        param => Serde(&param),
        segment => Serde(recipe.plan(policy.bare_in_segment(), Space::Percent, policy.hex)),
        sign,
        lists => policy.lists.name(),
        // What an item's own comma must be replaced with, where the policy leaves commas bare.
        comma_escape => policy.bare.contains(b',').then_some(if policy.hex == Hex::Lower { "%2c" } else { "%2C" }),
        lower => policy.hex == Hex::Lower,
        plus_is_space => policy.plus == Plus::Space,
        reject_dots => policy.dot_segments == Tolerance::Reject,
        strict => policy.malformed == Tolerance::Reject,
        charset => policy.charset.to_string(),
        legacy => legacy.map(|(write, read)| context! { write => write.as_str(), read => read.as_str() }),
    };
    let code = template::render(&embedded(language, "recipe.j2"), values).trim_start().to_owned();

    let snippet =
        |code: &Located<String>| Snippet { text: code.value.clone(), place: document.line(code.line) };
    adapter.prelude.push(snippet(&recipe.prelude));
    adapter.files.push((recipe.file.clone(), code.clone().into()));
    let calls = recipe.calls.iter().map(|(&op, call)| (op, snippet(call)));
    let implementation = adapter.add_implementation("recipe", calls);
    implementation.unsupported.extend(legacy.map(|_| Limitation::CharsetExtensions));
    implementation.source = Some(Source { file: recipe.file, import: recipe.prelude.value, code });
    Ok(())
}

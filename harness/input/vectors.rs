//! Vector files. Inputs here are YAML's own special characters, so anything doubtful is refused.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use foldhash::HashSet;
use include_dir::{Dir, include_dir};
use schemars::JsonSchema;
use serde::Deserialize;

use super::config::Config;
use super::policy::PolicyEntry;
use super::quoting::{flow, quote};
use super::shapes::{List, Located, check_version, present};
use super::yaml::{Anchors, Document};
use crate::messages::msg;
use crate::model::{InputKind, Op, Pin, Policy, Value, Vector};
use crate::ops;
use crate::system::Result;

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/vectors");

pub const MOST_INPUT_BYTES: usize = 1 << 20;

/// A file of urlconform vectors.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Vectors")]
pub struct VectorFile {
    version: Option<Located<u32>>,
    vectors: Vec<VectorEntry>,
}

/// Boxed, since a file can have many thousands of vectors and each has few of its keys.
type Key<T> = Option<Box<Located<T>>>;
type Input = Key<String>;
type PairEntry = Located<Vec<Located<String>>>;
type Expectations = BTreeMap<Op, Located<Value>>;

/// One input. Quote it: most of what is worth testing is special to YAML.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default, rename_all = "kebab-case")]
#[schemars(rename = "Vector", !default)]
struct VectorEntry {
    /// The vector's name in reports. Default: its file and line.
    id: Key<String>,
    note: Key<String>,
    tags: Option<List<String>>,
    /// Text to encode. Its right encodings also go to the decoders.
    #[serde(deserialize_with = "present")]
    text: Input,
    /// Encoded text to decode.
    #[serde(deserialize_with = "present")]
    wire: Input,
    /// Names and values, to build or sign a query from.
    #[serde(deserialize_with = "present")]
    pairs: Key<Vec<PairEntry>>,
    /// A query to parse, without its "?".
    #[serde(deserialize_with = "present")]
    query: Input,
    /// The items of a list named `id`, to encode. Its right encoding also goes to the decoders.
    #[serde(deserialize_with = "present")]
    list: Key<Vec<Located<String>>>,
    /// A query to read the list named `id` from.
    #[serde(deserialize_with = "present")]
    list_query: Input,
    /// A URL to split, normalize, sign, keep and send.
    #[serde(deserialize_with = "present")]
    url: Input,
    /// The URL that `reference` is resolved against.
    #[serde(deserialize_with = "present")]
    base: Input,
    #[serde(deserialize_with = "present")]
    reference: Input,
    /// A host name to convert to ASCII.
    #[serde(deserialize_with = "present")]
    host: Input,
    /// The name under which a download is to be saved.
    #[serde(deserialize_with = "present")]
    filename: Input,
    /// For each op, the literal value that the reference must give under the policy in force.
    expect: Option<Expectations>,
    /// The same under other policies.
    expect_under: Option<Vec<PolicyExpectations>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct PolicyExpectations {
    policy: PolicyEntry,
    expect: Expectations,
}

/// The vectors that the config lists, in its order.
pub fn load(config: &Config) -> Result<Vec<Vector>> {
    let mut vectors = Vec::new();
    let mut seen = HashSet::default();
    for entry in &config.vectors {
        if entry.eq_ignore_ascii_case("builtin") {
            // Their pins are about the reference alone, which the project's own tests check.
            let unpinned = |vector| Vector { pins: Vec::new(), is_built_in: true, ..vector };
            if seen.insert("builtin".into()) {
                vectors.extend(built_in()?.into_iter().map(unpinned));
            }
            continue;
        }
        let paths = crate::system::files::matching(&config.folder, entry)
            .map_err(|cause| config.problem(entry.line, cause))?;
        for path in paths.into_iter().filter(|path| seen.insert(path.clone())) {
            vectors.extend(read(&path)?);
        }
    }
    Ok(vectors)
}

/// The built-in vectors that depend on a policy: one for each name that it never signs. The signers of
/// AWS and OSS add theirs afterwards and do not leave it out, so only a verifier can be held to that one.
pub fn of_policy(config: &Config, policy: &Policy) -> Vec<Vector> {
    let has_built_in = config.vectors.iter().any(|entry| entry.eq_ignore_ascii_case("builtin"));
    let names = policy
        .signature
        .exclude
        .iter()
        .filter(|name| has_built_in && !["X-Amz-Signature", "x-oss-signature"].contains(&name.as_str()));
    Vec::from_iter(names.map(|name| {
        Vector::new(format!("unsigned-{name}"), InputKind::Pairs, Value::pairs([("a", "1"), (name, "x")]))
    }))
}

pub fn read(path: &Path) -> Result<Vec<Vector>> {
    parse(&Document::read(path)?, None)
}

/// The embedded vectors. Their `expect` is for the default policy, whichever is in force.
pub fn built_in() -> Result<Vec<Vector>> {
    let default = Arc::new(Policy::default());
    let mut vectors = Vec::new();
    for file in BUILT_IN.files().filter(|file| file.path().extension().is_some_and(|it| it == "yaml")) {
        let name = format!("vectors/{}", file.path().display());
        vectors
            .extend(parse(&Document::new(name, file.contents_utf8().unwrap_or_default()), Some(&default))?);
    }
    Ok(vectors)
}

pub fn parse(document: &Document, pinned_policy: Option<&Arc<Policy>>) -> Result<Vec<Vector>> {
    let file: VectorFile = document.parse(Anchors::Refused)?;
    check_version(document, file.version.as_ref())?;
    let mut ids = HashSet::default();
    let mut previous_line = 1;
    let mut vectors = Vec::with_capacity(file.vectors.len());
    for entry in &file.vectors {
        if let Some(id) = entry.id.as_ref().filter(|id| !ids.insert(&id.value)) {
            return Err(document.problem(id.line, msg!(vector_id_repeated)));
        }
        let (kind, input, line) = entry.input(document, previous_line)?;
        previous_line = line;
        let name: Arc<str> =
            entry.id.as_ref().map_or_else(|| document.line(line).to_string().into(), |id| id.as_str().into());
        vectors.push(Vector {
            pins: entry.pins(document, kind, pinned_policy)?,
            ..Vector::new(name, kind, input)
        });
    }
    Ok(vectors)
}

impl VectorEntry {
    fn input(&self, document: &Document, previous_line: usize) -> Result<(InputKind, Value, usize)> {
        let mut inputs = Vec::new();
        let texts = [
            (InputKind::Text, &self.text),
            (InputKind::Wire, &self.wire),
            (InputKind::Query, &self.query),
            (InputKind::ListQuery, &self.list_query),
            (InputKind::Url, &self.url),
            (InputKind::Host, &self.host),
            (InputKind::Filename, &self.filename),
        ];
        for (kind, text) in texts.into_iter().filter_map(|(kind, text)| Some((kind, text.as_ref()?))) {
            inputs.push((kind, Value::text(text.exact(document)?), text.line));
        }
        if let Some(pairs) = &self.pairs {
            let exact = pairs.iter().map(|pair| match &pair[..] {
                [name, value] => Ok((name.exact(document)?, value.exact(document)?)),
                _ => Err(document.problem(pair.line, msg!(pair_has_two_items))),
            });
            inputs.push((InputKind::Pairs, Value::pairs(exact.collect::<Result<Vec<_>>>()?), pairs.line));
        }
        if let Some(list) = &self.list {
            let items = list.iter().map(|item| item.exact(document)).collect::<Result<Vec<_>>>()?;
            inputs.push((InputKind::List, Value::list(items), list.line));
        }
        match (&self.base, &self.reference) {
            (Some(base), Some(reference)) => {
                let input = Value::relative(base.exact(document)?, reference.exact(document)?);
                inputs.push((InputKind::Reference, input, base.line.min(reference.line)));
            }
            (Some(alone), None) | (None, Some(alone)) => {
                return Err(document.problem(alone.line, msg!(base_needs_reference)));
            }
            (None, None) => {}
        }

        inputs.sort_by_key(|(.., line)| *line);
        match &inputs[..] {
            [(_, input, line)] if input.size() > MOST_INPUT_BYTES => {
                Err(document.problem(*line, msg!(input_too_long, mebibytes = MOST_INPUT_BYTES >> 20)))
            }
            [_] => Ok(inputs.remove(0)),
            [(first, ..), (second, _, line), ..] => {
                Err(document.problem(*line, msg!(vector_has_two_inputs, first, second)))
            }
            [] => {
                let own_line = self.id.as_ref().or(self.note.as_ref()).map(|label| label.line);
                let which = if own_line.is_some() { msg!(this_vector) } else { msg!(next_vector) };
                let cure = msg!(add_an_input);
                Err(document
                    .problem(own_line.unwrap_or(previous_line), msg!(vector_has_no_input, which, cure)))
            }
        }
    }

    fn pins(
        &self,
        document: &Document,
        kind: InputKind,
        pinned_policy: Option<&Arc<Policy>>,
    ) -> Result<Vec<Pin>> {
        let mut groups = Vec::from_iter(self.expect.iter().map(|expect| (pinned_policy.cloned(), expect)));
        for other in self.expect_under.iter().flatten() {
            groups.push((Some(Arc::new(other.policy.resolve(document)?)), &other.expect));
        }
        let mut pins = Vec::new();
        for (policy, expect) in groups {
            for (&op, expected) in expect {
                if ops::facts(op).input != Some(kind) {
                    let ops = Vec::from_iter(ops::taking(kind).map(Op::name));
                    let cause = msg!(op_does_not_take, op, kind, ops = ops.join(", "));
                    return Err(document.problem(expected.line, cause));
                }
                let place = document.line(expected.line);
                pins.push(Pin { policy: policy.clone(), op, expected: expected.value.clone(), place });
            }
        }
        Ok(pins)
    }
}

/// The lines of a vector file that give this input, indented for an item of `vectors:`.
pub fn input_lines(kind: InputKind, input: &Value) -> String {
    match input {
        Value::Relative(pair) => {
            format!("    base: {}\n    reference: {}\n", quote(&pair.0.lossy()), quote(&pair.1.lossy()))
        }
        Value::List(items) => {
            format!(
                "    {kind}: [{}]\n",
                Vec::from_iter(items.iter().map(|it| quote(&it.lossy()))).join(", ")
            )
        }
        _ => format!("    {kind}: {}\n", flow(input)),
    }
}

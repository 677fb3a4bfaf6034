//! A policy as it is written: a preset, and the keys that override it.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::Deserialize;

use super::shapes::{List, Located, ShortOr, filled, present};
use super::yaml::Document;
use crate::messages::msg;
use crate::model::{
    Blanks, Charset, Hex, ListStyle, Marks, OptionalKey, Plus, Policy, Preset, Scheme, SignEncoding,
    SignOrder, SignPath, Signature, Space, Syntax, Tolerance, visible::is_invisible,
};
use crate::system::Result;

/// The team's convention: a preset, and the keys that override it.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
#[schemars(rename = "Policy")]
pub struct PolicyEntry {
    #[serde(default, deserialize_with = "filled")]
    preset: Option<Preset>,
    /// How a space is written in a parameter. A segment always takes %20.
    #[serde(default, deserialize_with = "filled")]
    space: Option<Space>,
    /// How a parameter's "+" is read.
    #[serde(default, deserialize_with = "filled")]
    plus: Option<Located<Plus>>,
    /// Whether "." and ".." are refused as segments.
    #[serde(default, deserialize_with = "filled")]
    dot_segments: Option<Tolerance>,
    /// The punctuation that is not escaped, such as "-._~".
    #[serde(default, deserialize_with = "present")]
    bare: Option<Located<String>>,
    #[serde(default, deserialize_with = "filled")]
    hex: Option<Hex>,
    #[serde(default, deserialize_with = "filled")]
    charset: Option<Charset>,
    /// `keep`: a bad escape stays, and bad bytes become U+FFFD.
    #[serde(default, deserialize_with = "filled")]
    malformed: Option<Tolerance>,
    /// The standard for whole URLs.
    #[serde(default, deserialize_with = "filled")]
    syntax: Option<Syntax>,
    /// sigv4, sigv4-s3, oauth1, alibaba, oss-v4, wechat-v2, alipay, alipay-notify, or the team's own rules.
    #[serde(default, deserialize_with = "filled")]
    signature: Option<Located<ShortOr<SignatureEntry>>>,
    /// How a list is written in a query.
    #[serde(default, deserialize_with = "filled")]
    lists: Option<ListStyle>,
    /// The longest request target, in bytes, that every route must carry.
    #[serde(default, deserialize_with = "filled")]
    max_url_length: Option<Located<usize>>,
}

/// A signing scheme: a preset, and the rules that override it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Signature")]
struct SignatureEntry {
    #[serde(default, deserialize_with = "filled")]
    preset: Option<Scheme>,
    #[serde(default, deserialize_with = "filled")]
    encoding: Option<SignEncoding>,
    #[serde(default, deserialize_with = "filled")]
    order: Option<SignOrder>,
    #[serde(default, deserialize_with = "filled")]
    blanks: Option<Blanks>,
    /// Whether a name may occur twice.
    #[serde(default, deserialize_with = "filled")]
    repeats: Option<Tolerance>,
    /// Names that are never signed.
    #[serde(default, deserialize_with = "filled")]
    exclude: Option<List<String>>,
    #[serde(default, deserialize_with = "filled")]
    path: Option<SignPath>,
}

impl PolicyEntry {
    /// The optional keys that it has.
    pub fn chosen(&self) -> BTreeSet<OptionalKey> {
        let has = |key: &OptionalKey| match key {
            OptionalKey::Lists => self.lists.is_some(),
            OptionalKey::Signature => self.signature.is_some(),
            OptionalKey::Syntax => self.syntax.is_some(),
        };
        OptionalKey::ALL.iter().copied().filter(has).collect()
    }

    pub fn resolve(&self, document: &Document) -> Result<Policy> {
        self.overriding(&Policy::default(), document)
    }

    /// The policy that has these keys, and those of `base` for the rest.
    pub fn overriding(&self, base: &Policy, document: &Document) -> Result<Policy> {
        let preset = self.preset.map_or(base.clone(), |preset| with_preset(base, preset));
        let marks = |bare: &Located<String>| {
            Marks::try_from(bare.exact(document)?.to_owned())
                .map_err(|cause| document.problem(bare.line, cause))
        };
        let policy = Policy {
            preset: preset.preset,
            space: self.space.unwrap_or(preset.space),
            plus: self.plus.as_deref().copied().unwrap_or(preset.plus),
            dot_segments: self.dot_segments.unwrap_or(preset.dot_segments),
            bare: self.bare.as_ref().map_or(Ok(preset.bare), marks)?,
            hex: self.hex.unwrap_or(preset.hex),
            charset: self.charset.unwrap_or(preset.charset),
            malformed: self.malformed.unwrap_or(preset.malformed),
            syntax: self.syntax.unwrap_or(preset.syntax),
            signature: self
                .signature
                .as_ref()
                .map_or(Ok(preset.signature.clone()), |entry| signature(entry, document))?,
            lists: self.lists.unwrap_or(preset.lists),
            max_url_length: self
                .max_url_length
                .as_ref()
                .map(|it| url_length(it, document))
                .transpose()?
                .or(preset.max_url_length),
        };
        match policy.round_trip_problem() {
            None => Ok(policy),
            Some(reason) => {
                let conflicts_with_space =
                    |_: &_| (policy.space, policy.plus) == (Space::Plus, Plus::Literal);
                let plus_line = self.plus.as_ref().map(|plus| plus.line).filter(conflicts_with_space);
                let line = plus_line.or(self.bare.as_ref().map(|bare| bare.line)).unwrap_or(1);
                Err(document.problem(line, msg!(policy_cannot_round_trip, reason)))
            }
        }
    }
}

/// `base`, with the keys in which the presets differ set as this one has them.
pub fn with_preset(base: &Policy, preset: Preset) -> Policy {
    let Policy { space, bare, malformed, .. } = Policy::preset(preset);
    Policy { preset, space, bare, malformed, ..base.clone() }
}

fn signature(entry: &Located<ShortOr<SignatureEntry>>, document: &Document) -> Result<Signature> {
    let rules = match &entry.value {
        ShortOr::Short(word) => {
            return word.parse().map(Signature::preset).map_err(|cause| document.problem(entry.line, cause));
        }
        ShortOr::Long(rules) => rules,
    };
    let mut excluded = rules.exclude.iter().flat_map(|names| &names.0);
    if let Some(name) = excluded.find(|name| name.contains(is_invisible)) {
        return Err(document.problem(name.line, msg!(excluded_name_invisible)));
    }
    let preset = Signature::preset(rules.preset.unwrap_or(Scheme::Sigv4));
    Ok(Signature {
        preset: preset.preset,
        encoding: rules.encoding.unwrap_or(preset.encoding),
        order: rules.order.unwrap_or(preset.order),
        blanks: rules.blanks.unwrap_or(preset.blanks),
        repeats: rules.repeats.unwrap_or(preset.repeats),
        exclude: rules.exclude.as_ref().map_or(preset.exclude, |names| names.values().cloned().collect()),
        path: rules.path.unwrap_or(preset.path),
    })
}

fn url_length(length: &Located<usize>, document: &Document) -> Result<usize> {
    let (least, most) = (64, Policy::LONGEST_URL);
    let cure = || document.problem(length.line, msg!(url_length_range, least, most));
    Some(length.value).filter(|it| (least..=most).contains(it)).ok_or_else(cure)
}

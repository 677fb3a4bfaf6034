//! What the config gives the convention to speak of.

use serde::Serialize;

use crate::model::{
    Accept, Acceptable, Cause, Check, HopKind, Op, OptionalKey, Policy, Results, Subject, Verdict,
};
use crate::ops::{self, Topic};

/// The subjects that not every team has. One is in use if the policy sets its key, or if the config
/// holds some code to the policy's rules for it.
#[derive(Serialize)]
pub struct Uses {
    lists: bool,
    signatures: bool,
    urls: bool,
    downloads: bool,
    forwarding: bool,
}

impl Uses {
    pub fn of(results: &Results) -> Self {
        let policy = &*results.policy;
        let asked_for = || results.checks().filter(|(subject, check)| is_asked_for(subject, check));
        let has = |topic| asked_for().any(|(_, check)| ops::facts(check.op).topic == topic);
        let uses = |key, topic| {
            let follows = |other: &Policy| match key {
                OptionalKey::Lists => other.lists == policy.lists,
                OptionalKey::Signature => other.signature == policy.signature,
                OptionalKey::Syntax => other.syntax == policy.syntax,
            };
            // A client has no op for lists, but some of its arguments may take one.
            let is_about = |check: &Check| {
                ops::facts(check.op).topic == topic
                    || topic == Topic::Lists && check.rows.iter().any(|it| it.case.input.as_list().is_some())
            };
            results.setting.chosen.contains(&key)
                // Results of earlier releases do not say what was chosen.
                || !follows(&Policy::default())
                || asked_for().any(|(subject, check)| follows(&subject.policy) && is_about(check))
        };
        let is_a_gateway = |it: &Subject| it.hop().is_some_and(|hop| hop.kind == HopKind::Gateway);
        Self {
            lists: uses(OptionalKey::Lists, Topic::Lists),
            signatures: uses(OptionalKey::Signature, Topic::Signatures),
            urls: uses(OptionalKey::Syntax, Topic::Urls),
            downloads: has(Topic::Downloads),
            forwarding: has(Topic::FinishedUrls)
                || results.subjects.iter().any(|it| is_a_gateway(it) || it.stations().len() > 2),
        }
    }

    /// The ops for which the page names a call: those that decode, or the others.
    pub fn ops(&self, decoding: bool) -> Vec<Op> {
        use Op::*;
        let of_all = [EncodeParam, EncodeSegment, BuildQuery, DecodeParam, DecodeSegment, ParseQuery];
        let of_some = [
            (EncodeList, self.lists),
            (DecodeList, self.lists),
            (SignQuery, self.signatures),
            (NameDownload, self.downloads),
        ];
        let all =
            of_all.into_iter().chain(of_some.into_iter().filter_map(|(op, is_used)| is_used.then_some(op)));
        all.filter(|&op| ops::facts(op).decodes() == decoding).collect()
    }
}

/// A recipe has every op and is required by default, so it counts only for an op that the config lists.
fn is_asked_for(subject: &Subject, check: &Check) -> bool {
    subject.is_own() || check.required.as_ref().is_some_and(|it| it.is_listed || !subject.is_recipe())
}

/// The `accept` at the top of the config.
#[derive(Serialize)]
pub struct Tolerated {
    any: bool,
    spellings: bool,
    leniency: bool,
    refusals: bool,
    damage: bool,
    causes: Vec<Cause>,
}

impl Tolerated {
    pub fn of(accept: &Accept) -> Self {
        let lists = |verdict| accept.lists(Acceptable::Verdict(verdict));
        Self {
            any: !accept.is_exact(),
            spellings: lists(Verdict::Equivalent),
            leniency: lists(Verdict::Accepts),
            refusals: lists(Verdict::Rejects),
            damage: lists(Verdict::Corrupt),
            causes: Cause::ALL.iter().copied().filter(|&it| accept.lists(Acceptable::Cause(it))).collect(),
        }
    }
}

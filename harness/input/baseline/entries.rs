//! The baseline's file, in which the cases of one check that share a cause and notes make one entry.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use serde::Deserialize;

use super::record::{CaseKey, Day, Notes, Record, case_key};
use crate::input::Located;
use crate::input::config::CONFIG_FILE;
use crate::input::quoting::{flow, quote};
use crate::model::{Cause, Causes, Example, Fingerprints, Op, Verdict};
use crate::ops::example;

pub const HEADER: &str = "\
# Known violations, with an entry for each cause. `cases` pins every wrong output, so a new or worse one fails.
# `urlconform baseline` rewrites this file. It keeps an entry's owner, reason and expires (YYYY-MM-DD).
version: 2
";

/// The records of one config, by implementation or route and by op.
pub type Records = BTreeMap<(Arc<str>, Op), BTreeMap<CaseKey, Record>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct File {
    #[serde(rename = "version")]
    _version: u32,
    #[serde(default)]
    pub known: BTreeMap<Arc<str>, BTreeMap<Op, Vec<Entry>>>,
    #[serde(default)]
    pub inputs_seen: Fingerprints,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub cause: Located<Cause>,
    /// For readers. The cases themselves are what counts.
    #[serde(rename = "count")]
    _count: Option<usize>,
    owner: Option<String>,
    reason: Option<String>,
    expires: Option<Day>,
    pub configs: Option<BTreeSet<Arc<str>>>,
    example: Option<Example>,
    cases: Vec<Alike>,
}

/// The cases of an entry that have one verdict and the same lesser causes.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Alike {
    verdict: Verdict,
    #[serde(default)]
    also: Causes,
    /// A word for each case, in base64: its key, output, wrong bytes and wires.
    pins: String,
}

impl Entry {
    /// `None` if a pin is damaged.
    pub fn records(&self) -> Option<Vec<(CaseKey, Record)>> {
        let notes =
            Notes { owner: self.owner.clone(), reason: self.reason.clone(), expires: self.expires.clone() };
        let (notes, shown) =
            (Arc::new(notes), self.example.as_ref().map(|it| case_key(it.site.as_deref(), &it.input)));
        let pins =
            self.cases.iter().flat_map(|alike| alike.pins.split_whitespace().map(move |pin| (alike, pin)));
        let record = |(alike, pin): (&Alike, &str)| {
            let bytes = BASE64.decode(pin).ok()?;
            let (&key, rest) = bytes.split_first_chunk()?;
            let (&output, rest) = rest.split_first_chunk()?;
            let (&wrong_bytes, wires) = rest.split_first_chunk()?;
            let record = Record {
                output,
                verdict: alike.verdict,
                causes: alike.also.iter().chain([*self.cause]).collect(),
                wrong_bytes,
                wires: wires.as_chunks().0.to_vec(),
                example: self.example.clone().filter(|_| shown == Some(key)),
                notes: notes.clone(),
            };
            Some((key, record))
        };
        pins.map(record).collect()
    }
}

/// The cases of one check, entry by entry.
pub fn grouped(records: &BTreeMap<CaseKey, Record>) -> BTreeMap<(Cause, &Notes), Vec<(&CaseKey, &Record)>> {
    let mut entries = BTreeMap::<_, Vec<_>>::new();
    for (key, record) in records {
        let cause = record.causes.first().unwrap_or(Cause::ValueChanged);
        entries.entry((cause, &*record.notes)).or_default().push((key, record));
    }
    entries
}

pub fn example<'a>(cases: &[(&CaseKey, &'a Record)]) -> Option<&'a Example> {
    let examples = cases.iter().filter_map(|(_, record)| record.example.as_ref());
    examples.min_by_key(|example| (example::rank(&example.input), *example))
}

/// The text under `known:`, with damage first. An entry that several configs have is written once.
pub fn write(by_config: &BTreeMap<Arc<str>, Records>) -> String {
    let mut configs_by_entry = BTreeMap::<_, Vec<&str>>::new();
    for (config, records) in by_config {
        for ((name, op), records) in records {
            for ((cause, notes), cases) in grouped(records) {
                let harm = cases.iter().map(|(_, record)| record.verdict.harm()).min();
                let key = (name, op, harm, cause, heading(cause, cases.len(), notes), body(&cases));
                configs_by_entry.entry(key).or_default().push(config);
            }
        }
    }
    let (mut yaml, mut previous) = (String::new(), None);
    for ((name, op, _, _, heading, body), configs) in configs_by_entry {
        if previous.is_none_or(|(earlier, _)| earlier != name) {
            let _ = writeln!(yaml, "  {}:", quote(name));
        }
        if previous.replace((name, op)) != Some((name, op)) {
            let _ = writeln!(yaml, "    {op}:");
        }
        let listed = Vec::from_iter(configs.iter().map(|it| quote(it))).join(", ");
        let listed = if configs == [CONFIG_FILE] { String::new() } else { format!(" configs: [{listed}],") };
        let _ = writeln!(yaml, "      - {{ {heading}{listed}\n{body} }}");
    }
    yaml
}

fn heading(cause: Cause, count: usize, Notes { owner, reason, expires }: &Notes) -> String {
    let notes = [
        ("owner", owner.as_ref()),
        ("reason", reason.as_ref()),
        ("expires", expires.as_ref().map(|it| &it.0)),
    ];
    let notes = notes.into_iter().filter_map(|(name, note)| Some(format!(" {name}: {},", quote(note?))));
    format!("cause: {cause}, count: {count},{}", String::from_iter(notes))
}

fn body(cases: &[(&CaseKey, &Record)]) -> String {
    let mut alike = BTreeMap::<_, Vec<String>>::new();
    for (key, Record { output, verdict, causes, wrong_bytes, wires, .. }) in cases {
        let also = Vec::from_iter(causes.iter().skip(1).map(Cause::name)).join(", ");
        let pin = BASE64.encode([&key[..], output, wrong_bytes, wires.as_flattened()].concat());
        alike.entry((verdict, also)).or_default().push(pin);
    }
    let alike = alike.into_iter().map(|((verdict, also), pins)| {
        let also = if also.is_empty() { also } else { format!(" also: [{also}],") };
        format!("{{ verdict: {verdict},{also} pins: \"{}\" }}", pins.join(" "))
    });
    let example = example(cases).map(|Example { site, input, actual }| {
        let site = site.as_ref().map(|site| format!("site: {}, ", quote(site))).unwrap_or_default();
        format!("          example: {{ {site}input: {}, actual: {} }},\n", flow(input), flow(actual))
    });
    format!("{}          cases: [{}]", example.unwrap_or_default(), Vec::from_iter(alike).join(", "))
}

//! Rows as `results.json` has them: one flat list, in which each row names its subject.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use foldhash::HashSet;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::model::{
    Case, Causes, Destination, Op, Placement, Row, Standing, Subject, Trace, Value, Verdict, Way,
};

/// One case, run by one implementation or sent along one route.
#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Row")]
pub struct FlatRow<'a> {
    /// `adapter/name`, or the name of a route.
    implementation: Cow<'a, str>,
    op: Op,
    /// The vector's id, else its `file:line`.
    vector: Cow<'a, str>,
    /// The method and argument that got the input. Present only for `client`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    site: Option<Cow<'a, str>>,
    input: Cow<'a, Value>,
    /// The reference's output; null where it has no answer.
    expected: Option<Cow<'a, Value>>,
    /// Null where the implementation declares that it cannot take the case.
    actual: Option<Cow<'a, Value>>,
    verdict: Verdict,
    causes: Causes,
    /// Present only where the case is required and breaks the policy in a way that is not accepted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    standing: Option<Standing>,
    /// For `build-url`, `request` and `client`: where the value went. Present only where it differs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    destination: Option<Cow<'a, Destination>>,
    /// Present only where a route did not deliver the value.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    trace: Option<Cow<'a, Trace>>,
}

impl<'a> FlatRow<'a> {
    pub fn new(subject: &'a str, row: &'a Row) -> Self {
        Self {
            implementation: Cow::Borrowed(subject),
            op: row.case.op,
            vector: Cow::Borrowed(&row.case.vector),
            site: row.site().map(|site| Cow::Borrowed(&**site)),
            input: Cow::Borrowed(&row.case.input),
            expected: row.case.expected.as_ref().map(Cow::Borrowed),
            actual: row.actual.as_ref().map(Cow::Borrowed),
            verdict: row.verdict,
            causes: row.causes,
            standing: row.standing,
            destination: row.destination().map(Cow::Borrowed),
            trace: row.trace().map(Cow::Borrowed),
        }
    }
}

/// The rows of these subjects, for writing.
#[derive(Default)]
pub struct RowsOf<'a>(pub Vec<&'a Subject>);

impl Serialize for RowsOf<'_> {
    fn serialize<S: Serializer>(&self, sink: S) -> Result<S::Ok, S::Error> {
        sink.collect_seq(self.0.iter().flat_map(|it| it.rows().map(|row| FlatRow::new(&it.name, row))))
    }
}

#[derive(Default)]
pub struct ReadRows {
    /// The rows in runs of one subject and op.
    pub runs: Vec<(String, Op, Vec<Row>)>,
    /// The file repeats a case for each implementation that ran it. Memory holds it once.
    cases: HashSet<Arc<Case>>,
}

impl ReadRows {
    pub fn push(&mut self, flat: FlatRow) {
        let FlatRow { implementation, op, verdict, causes, standing, .. } = flat;
        let case = Case::new(op, flat.vector, flat.input.into_owned(), flat.expected.map(Cow::into_owned));
        let case = self.cases.get(&case).cloned().unwrap_or_else(|| {
            let new = Arc::new(case);
            self.cases.insert(new.clone());
            new
        });
        let as_judged = |value: Value| value.as_judged(verdict, causes);
        let mut row = Row::new(case, flat.actual.map(|it| as_judged(it.into_owned())), (verdict, causes));
        row.standing = standing;
        if let Some(mut trace) = flat.trace.map(Cow::into_owned) {
            trace.steps.iter_mut().for_each(|step| step.wire = as_judged(step.wire.clone()));
            row = row.with_way(Way::AlongRoute(trace));
        } else if flat.site.is_some() || flat.destination.is_some() {
            let (site, destination) =
                (flat.site.map(Arc::from), flat.destination.map(|it| it.into_owned().into()));
            row = row.with_way(Way::IntoUrl(Placement { site, destination, faults: Vec::new() }));
        }
        match self.runs.last_mut() {
            Some((name, last_op, rows)) if *name == implementation && *last_op == op => rows.push(row),
            last => {
                last.into_iter().for_each(|(.., rows)| rows.shrink_to_fit());
                self.runs.push((implementation.into(), op, vec![row]));
            }
        }
    }
}

impl<'de> Deserialize<'de> for ReadRows {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for ReadRows {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(row) = items.next_element()? {
            self.push(row);
        }
        Ok(self)
    }
}

impl JsonSchema for ReadRows {
    fn schema_name() -> Cow<'static, str> {
        "Rows".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Vec::<FlatRow>::json_schema(generator)
    }
}

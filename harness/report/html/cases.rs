//! The cases on which something differs, with identical outputs grouped: all of them if they fit,
//! else the smallest for each cause of each call.

use foldhash::fast::RandomState;
use foldhash::{HashMap, HashSet};
use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use super::strings::{Shown, Strings};
use crate::findings::{Difference, Finding, Findings};
use crate::model::{Causes, Harm, Op, Row, Standing, Subject, Verdict};

/// No case is added past this size of strings and cases together.
const MOST_BYTES: usize = 2_000_000;
/// Keeps the sorting, and so the time, linear.
const MOST_OF_A_KIND: usize = 500;

/// `PackedCase` in `data.js`: op, vector, input, the subjects that agree, and the other outputs.
#[derive(Serialize)]
pub struct Packed<'a>(Op, Shown, Shown, Vec<usize>, Vec<Output<'a>>);

/// `PackedOutput` in `data.js`: who gave it, its verdict and causes, expected, actual, and its way.
#[derive(Serialize)]
struct Output<'a>(Vec<Writer>, Verdict, Causes, Shown, Shown, Option<Way<'a>>);

/// A subject that gave an output.
#[derive(Serialize)]
#[serde(untagged)]
enum Writer {
    Surveyed(usize),
    /// The subject, its finding where it is required, and the sites at which it gave the output.
    Detailed(usize, Option<usize>, Vec<Shown>),
}

#[derive(Serialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
enum Way<'a> {
    /// Along a route.
    Trace { steps: Vec<(&'a str, Shown)>, lost_at: &'a str },
    /// Into a whole URL. There is an outline where all who gave the output have the same.
    Destination { place: Shown, outline: Option<Shown> },
}

/// A row, with the positions of its subject and finding in the page's lists.
#[derive(Clone, Copy)]
pub struct Placed<'a> {
    pub row: &'a Row,
    pub subject: usize,
    pub finding: Option<usize>,
}

impl Placed<'_> {
    /// Lowest first: what fails the gate, is known, is accepted, is surveyed; in each, damage first.
    fn urgency(&self) -> (bool, bool, bool, Harm) {
        let Self { row, finding, .. } = self;
        (!row.fails(), row.standing != Some(Standing::Known), finding.is_none(), row.verdict.harm())
    }
}

impl Packed<'_> {
    /// A generous estimate of the size as JSON.
    fn size(&self) -> usize {
        let way = |it: &Way| if let Way::Trace { steps, .. } = it { 80 * (steps.len() + 1) } else { 40 };
        let writer =
            |it: &Writer| if let Writer::Detailed(.., sites) = it { 14 + 6 * sites.len() } else { 4 };
        let output =
            |it: &Output| 120 + it.0.iter().map(writer).sum::<usize>() + it.5.as_ref().map_or(0, way);
        40 + 4 * self.3.len() + self.4.iter().map(output).sum::<usize>()
    }
}

/// Packs the rows of one case.
pub fn pack<'a>(rows: &[Placed<'a>], strings: &mut Strings<'a>) -> Packed<'a> {
    let case = &rows[0].row.case;
    let mut agreeing = IndexSet::<_, RandomState>::default();
    let mut alike = IndexMap::<_, Vec<Placed>, RandomState>::default();
    for &placed @ Placed { row, subject, .. } in rows {
        if row.verdict == Verdict::Same {
            agreeing.insert(subject);
        } else if row.verdict.differs() {
            // Each route has a way of its own to show.
            let route = row.trace().map(|_| subject);
            let place = row.destination().map(|destination| destination.place);
            let outcome =
                (placed.urgency(), row.standing, row.verdict, row.causes, &row.actual, route, place);
            alike.entry(outcome).or_default().push(placed);
        }
    }
    alike.sort_by_key(|_, rows| (rows[0].urgency(), rows[0].row.causes.first()));
    let outputs = alike.values().map(|rows| output(rows, strings)).collect();
    Packed(case.op, strings.text(&case.vector), strings.value(&case.input), Vec::from_iter(agreeing), outputs)
}

fn output<'a>(rows: &[Placed<'a>], strings: &mut Strings<'a>) -> Output<'a> {
    let row = rows[0].row;
    let (expected, actual) = match (&row.case.expected, &row.actual) {
        (Some(expected), Some(actual)) => strings.diff(expected, actual),
        (expected, actual) => {
            [expected, actual].map(|it| it.as_ref().map_or(strings.text("–"), |it| strings.value(it))).into()
        }
    };
    let trace = row.trace().map(|trace| Way::Trace {
        steps: trace.steps.iter().map(|step| (&*step.hop, strings.value(&step.wire))).collect(),
        lost_at: &trace.lost_at,
    });
    let destination = row.destination().map(|destination| {
        let is_shared = rows.iter().all(|other| other.row.destination() == Some(destination));
        let outline = is_shared.then(|| strings.text(&destination.outline));
        Way::Destination { place: strings.words(&destination.place.title()), outline }
    });
    let mut writers = IndexMap::<_, Vec<Shown>, RandomState>::default();
    for Placed { row, subject, finding } in rows {
        writers.entry((*subject, *finding)).or_default().extend(row.site().map(|site| strings.text(site)));
    }
    let writer = |((subject, finding), sites): ((usize, Option<usize>), Vec<Shown>)| match finding {
        None if sites.is_empty() => Writer::Surveyed(subject),
        _ => Writer::Detailed(subject, finding, sites),
    };
    Output(
        writers.into_iter().map(writer).collect(),
        row.verdict,
        row.causes,
        expected,
        actual,
        trace.or(destination),
    )
}

/// Takes one more example of every kind in turn, so that a common cause cannot crowd out a rare one.
pub fn choose<'a>(
    found: &Findings<'a>,
    subjects: &[&'a Subject],
    gated: &[&Finding<'a>],
    strings: &mut Strings<'a>,
) -> Vec<Packed<'a>> {
    let key = |row: &'a Row| (row.case.op, &*row.case.vector);
    let kinds = kinds(found, subjects, gated);
    let mut by_vector: HashMap<_, Vec<Placed>> =
        kinds.iter().flatten().map(|row| (key(row), Vec::new())).collect();
    let mut finding_of = HashMap::default();
    for (position, finding) in gated.iter().enumerate() {
        let held = finding.rows().filter(|row| by_vector.contains_key(&key(row)));
        finding_of.extend(held.map(|row| (std::ptr::from_ref(row), position)));
    }
    for (subject, row) in subjects.iter().enumerate().flat_map(|(at, it)| it.rows().map(move |row| (at, row)))
    {
        if let Some(rows) = by_vector.get_mut(&key(row)) {
            rows.push(Placed { row, subject, finding: finding_of.get(&std::ptr::from_ref(row)).copied() });
        }
    }
    let turns = (0..MOST_OF_A_KIND).flat_map(|turn| kinds.iter().filter_map(move |kind| kind.get(turn)));
    let (mut chosen, mut packed_cases, mut bytes) = (Vec::new(), HashSet::default(), 0);
    for &row in turns.filter(|row| packed_cases.insert(&row.case)) {
        let rows = Vec::from_iter(by_vector[&key(row)].iter().filter(|it| it.row.case == row.case).copied());
        let packed = pack(&rows, strings);
        bytes += packed.size();
        let urgency = rows.iter().filter(|it| it.row.verdict.differs()).map(Placed::urgency).min();
        chosen.push(((urgency, row.case.op, row.case.input.example_rank()), packed));
        if bytes + strings.bytes > MOST_BYTES {
            break;
        }
    }
    chosen.sort_by_key(|(order, _)| *order);
    chosen.into_iter().map(|(_, packed)| packed).collect()
}

/// The rows of each difference, apart by their lesser causes too, with the smallest first. Those of
/// the gate come before those of the survey.
fn kinds<'a>(found: &Findings<'a>, subjects: &[&'a Subject], gated: &[&Finding<'a>]) -> Vec<Vec<&'a Row>> {
    let checks =
        subjects.iter().flat_map(|&subject| subject.checks.iter().map(move |check| (subject, check)));
    let surveyed = checks.filter(|(subject, check)| check.required.is_none() || !subject.selected);
    let surveyed = surveyed.flat_map(|(_, check)| found.differences(check));
    let gated = gated.iter().flat_map(|finding| [&finding.worst].into_iter().chain(&finding.others));
    let mut kinds = Vec::new();
    for Difference { rows, .. } in gated.chain(surveyed) {
        let mut by_causes: IndexMap<_, Vec<_>, RandomState> = IndexMap::default();
        // A client has a row at each of its sites, and one of them brings in the whole case.
        let mut seen = HashSet::default();
        let distinct = rows.iter().copied().filter(|row| row.site().is_none() || seen.insert(&row.case));
        for (position, row) in distinct.enumerate() {
            by_causes
                .entry((row.verdict, row.causes))
                .or_default()
                .push(((row.case.input.size(), position), row));
        }
        for mut rows in by_causes.into_values() {
            if rows.len() > MOST_OF_A_KIND {
                rows.select_nth_unstable_by_key(MOST_OF_A_KIND, |(size, _)| *size);
                rows.truncate(MOST_OF_A_KIND);
            }
            rows.sort_by_cached_key(|((_, position), row)| (row.case.input.example_rank(), *position));
            kinds.push(Vec::from_iter(rows.into_iter().map(|(_, row)| row)));
        }
    }
    kinds
}

//! What the run showed about each language, in the shape that the templates print.

use serde::Serialize;

use super::shown::Shown;
use crate::adapter;
use crate::findings::{Difference, Findings, remedy};
use crate::model::{Cause, Check, Language, Op, Row, Source, Subject, Verdict};
use crate::ops::{self, Topic};

#[derive(Serialize)]
pub struct LanguageFacts<'a> {
    id: Language,
    /// Doubles as the heading, whose anchor on any wiki is then the id.
    title: &'static str,
    recipe: Option<Recipe<'a>>,
    /// The other calls for values, queries and lists, by what the config makes of them.
    allowed: Vec<Usage<'a>>,
    respelling: Vec<Usage<'a>>,
    lossy: Vec<Usage<'a>>,
    urls: Vec<Call<'a>>,
    signers: Vec<Call<'a>>,
    downloads: Vec<Call<'a>>,
}

#[derive(Serialize)]
struct Recipe<'a> {
    source: &'a Source,
    runtime: Option<&'a str>,
    calls: Vec<Call<'a>>,
    same: usize,
    differing: usize,
    /// Where the output folder has the source, unless this run found it wrong.
    saved_as: Option<String>,
    /// Some texts that it declares it cannot take.
    declined: Vec<Shown>,
}

#[derive(Serialize)]
struct Call<'a> {
    implementation: &'a str,
    op: Op,
    code: String,
    same: usize,
    differing: usize,
    /// Cases with an answer that the call declares it cannot take.
    declined: usize,
    worst: Option<Harm>,
    #[serde(skip)]
    fitness: Fitness,
}

#[derive(Clone, Copy, PartialEq)]
enum Fitness {
    /// Right, or different only in ways that the config accepts.
    Allowed,
    /// Every value arrives, but the config is stricter than that.
    Respelling,
    Lossy,
}

/// One expression, with the jobs that it does equally well or badly on one line.
#[derive(Serialize)]
struct Usage<'a> {
    implementation: &'a str,
    code: String,
    uses: Vec<Use>,
}

#[derive(Serialize)]
struct Use {
    ops: Vec<Op>,
    worst: Option<Harm>,
}

#[derive(PartialEq, Serialize)]
struct Harm {
    cause: Cause,
    op: Op,
    input: Shown,
    expected: Option<Shown>,
    actual: Option<Shown>,
}

pub fn of<'a>(findings: &Findings<'a>) -> Vec<LanguageFacts<'a>> {
    let results = findings.results;
    let calls_of = |it: &'a Subject| {
        Vec::from_iter(
            it.checks
                .iter()
                .filter(|check| ops::facts(check.op).topic != Topic::Requests)
                // One method of a client says nothing of the others, so they are listed with their service.
                .filter(|check| check.sites.is_empty())
                .map(|check| call(it, check, findings)),
        )
    };
    let facts = |&id: &Language| {
        // The convention is the config's policy, so code that follows another has no place in it.
        let speaks = |it: &&Subject| {
            it.policy == results.policy && results.adapter_of(it).is_some_and(|it| it.language == Some(id))
        };
        let recipe_name = format!("{id}/recipe");
        let recipe = results.implementation(&recipe_name).and_then(|it| {
            let calls = calls_of(it);
            let declined = it
                .check(Op::EncodeParam)?
                .rows
                .iter()
                .filter(|row| row.actual.is_none() && row.is_sendable());
            Some(Recipe {
                saved_as: remedy::source(results, id).map(|_| remedy::source_file(id)),
                declined: declined.take(5).map(|row| Shown::of(&row.case.input)).collect(),
                source: it.implementation()?.source.as_ref()?,
                runtime: results.adapter_of(it).and_then(|adapter| adapter.runtime.as_deref()),
                same: calls.iter().map(|call| call.same).sum(),
                differing: calls.iter().map(|call| call.differing).sum(),
                calls,
            })
        });
        let others = Vec::from_iter(results.implementations().filter(speaks).filter(|it| !it.is_recipe()));
        let mut facts = LanguageFacts {
            id,
            title: &adapter::facts(id).title,
            recipe,
            allowed: vec![],
            respelling: vec![],
            lossy: vec![],
            urls: vec![],
            signers: vec![],
            downloads: vec![],
        };
        for call in others.into_iter().flat_map(calls_of).filter(|call| call.same + call.differing > 0) {
            match ops::facts(call.op).topic {
                Topic::Urls | Topic::FinishedUrls => facts.urls.push(call),
                Topic::Signatures => facts.signers.push(call),
                Topic::Downloads => facts.downloads.push(call),
                Topic::Values | Topic::Lists | Topic::Links | Topic::Requests => match call.fitness {
                    Fitness::Lossy => add_use(&mut facts.lossy, call),
                    // It may lose the very values that it did not take.
                    _ if call.declined > 0 => {}
                    Fitness::Respelling => add_use(&mut facts.respelling, call),
                    Fitness::Allowed => add_use(&mut facts.allowed, call),
                },
            }
        }
        facts
    };
    let is_in_use = |&&id: &&Language| results.adapters.iter().any(|it| it.language == Some(id));
    let is_narrowed = results.setting.survey.is_some() && Language::ALL.iter().any(|it| is_in_use(&it));
    Language::ALL.iter().filter(|it| !is_narrowed || is_in_use(it)).map(facts).collect()
}

fn add_use<'a>(usages: &mut Vec<Usage<'a>>, Call { implementation, op, code, worst, .. }: Call<'a>) {
    let known = usages.iter().position(|it| it.implementation == implementation && it.code == code);
    let index = known.unwrap_or_else(|| {
        usages.push(Usage { implementation, code, uses: Vec::new() });
        usages.len() - 1
    });
    let uses = &mut usages[index].uses;
    match uses.iter_mut().find(|it| it.worst == worst) {
        Some(alike) => alike.ops.push(op),
        None => uses.push(Use { ops: vec![op], worst }),
    }
}

fn call<'a>(subject: &'a Subject, check: &Check, findings: &Findings) -> Call<'a> {
    let count = |keep: fn(&Row) -> bool| check.rows.iter().filter(|row| keep(row)).count();
    let harm = |&Difference { cause, example, .. }: &Difference| Harm {
        cause,
        op: check.op,
        input: Shown::of(&example.case.input),
        expected: example.case.expected.as_ref().map(Shown::of),
        actual: example.actual.as_ref().map(Shown::of),
    };
    let (differences, accept) = (findings.differences(check), &findings.results.setting.accept);
    let is_accepted = |row: &&Row| ops::passes(accept, check.op, row.verdict, row.causes);
    let refused = differences.iter().find(|it| is_avoidable(it) && !it.rows.iter().all(is_accepted));
    let fitness = match refused.map(|it| it.example.verdict) {
        None => Fitness::Allowed,
        Some(Verdict::Equivalent | Verdict::Accepts) => Fitness::Respelling,
        Some(_) => Fitness::Lossy,
    };
    let mut code = Vec::from_iter(check.call.iter().flat_map(|it| it.lines()).map(str::trim)).join(" ");
    if !subject.is_own() {
        // The built-in calls get the charset in a variable, which a reader's program does not have.
        code = code.replace("charset)", &format!("\"{}\")", subject.policy.charset));
    }
    Call {
        fitness,
        implementation: &subject.name,
        op: check.op,
        code,
        same: count(|row| row.verdict == Verdict::Same),
        differing: count(|row| row.verdict.differs()),
        declined: count(|row| row.verdict == Verdict::Unsupported && row.case.expected.is_some()),
        worst: refused.or(differences.iter().find(|it| is_avoidable(it))).map(harm),
    }
}

/// The recipe shares its runtime's table, so that is no reason to prefer it.
fn is_avoidable(difference: &Difference) -> bool {
    difference.cause != Cause::CharsetTable
}

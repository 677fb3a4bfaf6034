//! `junit.xml`: a test for each required op of each implementation and route, and one for each error.
//! Programs read it, so it is always in English.

use std::io::{self, Write};
use std::path::Path;

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::terminal::{self, plain};
use crate::findings::{Finding, Findings, decision, gaps};
use crate::messages::Locale;
use crate::model::visible::{visible, visible_lines};
use crate::model::{Check, Harm, Row, Subject};

pub fn write(findings: &Findings, folder: &Path, sink: &mut impl Write) -> io::Result<()> {
    let (results, mut report) = (findings.results, Report::new("urlconform"));
    let mut gate = TestSuite::new("gate");
    for (number, reason) in (1..).zip(&results.errors) {
        gate.add_test_case(named("gate", &format!("no decision ({number})"), error(reason)));
    }
    if results.errors.is_empty() && results.is_survey_only() {
        gate.add_test_case(named("gate", "survey only: nothing is required", TestCaseStatus::skipped()));
    }
    if let Some(warning) = decision::no_sandbox(results) {
        gate.add_test_case(named("gate", &warning, TestCaseStatus::skipped()));
    }
    report.add_test_suites((!gate.test_cases.is_empty()).then_some(gate));
    let mut subjects = Vec::from_iter(results.gated());
    subjects.sort_by_cached_key(|subject| worst(subject.rows()));
    for subject in subjects {
        let mut checks = Vec::from_iter(subject.required_checks());
        checks.sort_by_cached_key(|check| worst(&check.rows));
        let mut suite = TestSuite::new(visible(&*subject.name));
        suite.add_test_cases(checks.into_iter().map(|check| test(findings, folder, subject, check)));
        report.add_test_suite(suite);
    }
    report.serialize(sink).map_err(io::Error::other)
}

fn worst<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Harm {
    rows.into_iter().filter(|row| row.fails()).map(|row| row.verdict.harm()).min().unwrap_or(Harm::None)
}

/// The reason is in the body too, since GitLab shows only that.
fn error(reason: &str) -> TestCaseStatus {
    let mut status = TestCaseStatus::non_success(NonSuccessKind::Error);
    status.set_message(visible_lines(reason)).set_description(visible_lines(reason));
    status
}

fn named(class: &str, name: &str, status: TestCaseStatus) -> TestCase {
    let mut test = TestCase::new(name, status);
    test.set_classname(visible(class));
    test
}

fn of_check<'f, 'a>(findings: &'f [Finding<'a>], check: &Check) -> Vec<&'f Finding<'a>> {
    findings.iter().filter(|it| std::ptr::eq(it.worst.check, check)).collect()
}

fn test(findings: &Findings, folder: &Path, subject: &Subject, check: &Check) -> TestCase {
    let cases =
        |findings: &[Finding]| of_check(findings, check).into_iter().map(Finding::cases).sum::<usize>();
    let failing = of_check(&findings.failing, check);
    let status = if let Some(first) = failing.first() {
        let details = failing.iter().map(|it| plain(&terminal::finding(it, Some(folder), Locale::En)));
        let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
        status.set_type(first.worst.cause.name()).set_description(details.collect::<String>());
        status.set_message(format!(
            "{} of {} cases break the policy",
            cases(&findings.failing),
            check.tested()
        ));
        status
    } else if check.ran_a_case() {
        TestCaseStatus::success()
    } else if check.must_run() || !subject.required_checks().any(Check::ran_a_case) {
        error("this is required, but ran no case; the suite `gate` says why")
    } else {
        let mut status = TestCaseStatus::skipped();
        status.set_message("not tested: it ran no case");
        status
    };
    let untested = gaps::parts(subject, check).iter().map(|gap| gap.parts.len()).sum();
    let passed = [
        (cases(&findings.known), "known violations are in the baseline"),
        (cases(&findings.accepted), "differences are accepted"),
        (untested, "methods, arguments or values were not tested; results.json says why"),
    ];
    let notes = Vec::from_iter(
        passed.iter().filter(|(cases, _)| *cases > 0).map(|(cases, how)| format!("{cases} {how}")),
    );
    let mut test = named(&subject.name, check.op.name(), status);
    if !notes.is_empty() {
        test.set_system_out(notes.join("\n"));
    }
    test
}

//! Annotations and a job summary for GitHub Actions.

use std::path::Path;

use super::convention::markdown;
use super::terminal::{self, defused, plain};
use crate::findings::decision::{self, Headline};
use crate::findings::{Finding, Findings};
use crate::messages::{Locale, say};
use crate::model::visible::{visible, visible_lines};
use crate::model::{Line, Results};
use crate::system::files;

/// GitHub shows no more error annotations than this for one step.
const MOST_ANNOTATIONS: usize = 10;
/// GitHub drops a step's whole summary if it is larger than this.
const MOST_SUMMARY_BYTES: usize = 1 << 20;

/// Workflow commands.
pub fn annotations(Findings { results, failing, .. }: &Findings, folder: &Path, locale: Locale) -> String {
    let escape =
        |text: &str| defused(text.trim_end()).replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    let property = |text: &str| escape(&visible(text)).replace(':', "%3A").replace(',', "%2C");
    let errors = results
        .errors
        .iter()
        .map(|error| format!("::error title=urlconform::{}\n", escape(&visible_lines(error.text(locale)))));

    // Damage first. Within that, one for each check, so that the limit hides no check while another has several.
    let checks = failing.chunk_by(Finding::is_in_the_check_of);
    let mut ranked = Vec::from_iter(checks.flat_map(|findings| findings.iter().enumerate()));
    ranked.sort_by_key(|(rank, finding)| (finding.worst.harm().0, *rank));
    let violations = ranked.into_iter().map(|(_, finding)| {
        let worst = &finding.worst;
        let place =
            place(results, finding).map(|(file, line)| format!("file={},line={line},", property(&file)));
        let title = property(&format!("{} {}: {}", worst.subject.name, worst.check.op, worst.cause));
        let text = escape(&plain(&terminal::finding(finding, Some(folder), locale)));
        format!("::error {}title={title}::{text}\n", place.unwrap_or_default())
    });
    let warning =
        decision::no_sandbox(results).map(|it| format!("::warning title=urlconform::{}\n", it.text(locale)));
    errors.chain(violations).take(MOST_ANNOTATIONS).chain(warning).collect()
}

/// The file, from the root of the repository, and the line of the call to change.
fn place(results: &Results, finding: &Finding) -> Option<(String, usize)> {
    let source = finding.sites.first().and_then(|site| site.source.as_ref());
    // A library's method is in no file of the repository.
    if let Some(Line { file, line }) = source.filter(|source| Path::new(&*source.file).is_file()) {
        return Some((files::in_repository(Path::new(&**file)).unwrap_or(file.to_string()), *line));
    }
    let place = finding.place?;
    let origin = results.implementation(finding.culprit.name)?.implementation()?.origin.as_ref();
    Some((origin.and_then(|it| it.config.as_deref()).unwrap_or(&place.file).into(), place.line))
}

/// Markdown that fits after the bytes which the step's summary has already. All that users wrote
/// stands inside a fence that it cannot close.
pub fn job_summary(findings: &Findings, folder: &Path, written: usize, locale: Locale) -> String {
    let heading = format!("## urlconform: {}\n\n", Headline::of(findings.results).words().text(locale));
    let mut text = defused(&plain(&terminal::summary(findings, folder, locale)));
    loop {
        let summary = format!("{heading}{}\n", markdown::block(&text, "text"));
        if written + summary.len() <= MOST_SUMMARY_BYTES {
            return summary;
        }
        let Some(end) = text.as_bytes()[..text.len() / 2].iter().rposition(|&byte| byte == b'\n') else {
            return String::new();
        };
        text.replace_range(end.., &format!("\n{}\n", say!(locale, rest_is_in_the_log)));
    }
}

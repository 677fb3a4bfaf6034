//! Tells another spelling of a URL's path from another path.

use super::difference::Difference::{self, Meaning, Spelling};
use super::difference::escapes;
use crate::model::{Cause, Marks};
use crate::reference::components::remove_dot_segments;
use crate::reference::layout;
use crate::reference::percent::is_dot_segment;
use crate::reference::rfc3986::normal_escapes;

const DELIMITERS: Marks = Marks::of("/;?");

pub fn difference(expected: &str, actual: &str, has_host: bool) -> Option<Difference> {
    if expected == actual {
        return None;
    }
    if has_host && matches!((expected, actual), ("", "/") | ("/", "")) {
        return Some(Spelling(Cause::EmptyPath));
    }
    let structure = || Meaning(damage(expected, actual));
    Some(
        escapes(expected, actual, DELIMITERS)
            .or_else(|| dot_segments(expected, actual))
            .unwrap_or_else(structure),
    )
}

/// How the paths differ if it is in their dot segments alone. RFC 3986 calls that spelling, but
/// servers disagree on what an escaped dot or a ".." above the root means, so those are damage.
fn dot_segments(expected: &str, actual: &str) -> Option<Difference> {
    let paths = [expected, actual];
    let [wanted, written] = paths.map(|path| remove_dot_segments(&normal_escapes(path)));
    let is_escaped_dot = |segment: &str| segment.contains('%') && is_dot_segment(&normal_escapes(segment));
    if wanted != written && !matches!(escapes(&wanted, &written, DELIMITERS), Some(Spelling(_))) {
        None
    } else if paths.iter().any(|path| path.split('/').any(is_escaped_dot)) {
        Some(Meaning(Cause::EscapedDots))
    } else if paths.iter().any(|path| layout::is_above_root(path.as_bytes())) {
        Some(Meaning(Cause::AboveRoot))
    } else {
        Some(Spelling(Cause::DotsRespelled))
    }
}

fn damage(expected: &str, actual: &str) -> Cause {
    let [wanted, written] = [expected, actual]
        .map(|path| path.split('/').filter(|segment| !segment.is_empty()).collect::<Vec<_>>());
    if actual.is_empty() {
        Cause::PathLost
    } else if expected.strip_prefix(actual).is_some_and(|rest| rest.starts_with(';')) {
        Cause::PathParametersCut
    } else if wanted == written && expected.matches("//").count() > actual.matches("//").count() {
        Cause::EmptySegmentLost
    } else if expected.trim_end_matches('/') == actual.trim_end_matches('/') {
        Cause::TrailingSlash
    } else if expected.trim_end_matches(|c| c != '/') == actual {
        Cause::LastSegmentLost
    } else {
        Cause::PathChanged
    }
}

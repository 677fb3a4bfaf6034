//! Which cases an implementation has declared that it cannot take.

use foldhash::HashSet;

use crate::model::{Case, Limitation, Policy, Tolerance, Value};
use crate::reference::percent;

pub fn excludes(limitation: Limitation, policy: &Policy, case: &Case) -> bool {
    let charset = policy.charset;
    match (limitation, &case.input) {
        (Limitation::Charset, _) => limitation.excludes_op(charset, case.op),
        (Limitation::CharsetExtensions, _) if charset.is_utf8() || !case.op.uses_charset() => false,
        (Limitation::CharsetExtensions, Value::Text(wire)) if case.op.decodes() => {
            let bytes = percent::unescape(wire.bytes(), false);
            charset.reads_extension(&bytes)
                || policy.malformed == Tolerance::Keep && charset.resumes_variously(&bytes)
        }
        (Limitation::CharsetExtensions, input) => {
            input.texts().any(|text| text.lossy().chars().any(|c| charset.is_extension(c)))
        }
        (Limitation::RepeatedNames, Value::Pairs(pairs)) => {
            pairs.iter().map(|(name, _)| name).collect::<HashSet<_>>().len() < pairs.len()
        }
        (Limitation::RepeatedNames, _) => false,
    }
}

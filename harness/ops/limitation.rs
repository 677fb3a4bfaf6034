//! Which cases an implementation has declared that it cannot take.

use foldhash::HashSet;

use super::facts;
use crate::model::{Case, Charset, Limitation, Op, Policy, Tolerance, Value};
use crate::reference::percent;

/// Whether it excludes every case of the op.
pub fn excludes_op(limitation: Limitation, charset: Charset, op: Op) -> bool {
    limitation == Limitation::Charset && !charset.is_utf8() && facts(op).uses_charset
}

pub fn excludes(limitation: Limitation, policy: &Policy, case: &Case) -> bool {
    let charset = policy.charset;
    match (limitation, &case.input) {
        (Limitation::Charset, _) => excludes_op(limitation, charset, case.op),
        (Limitation::CharsetExtensions, _) if charset.is_utf8() || !facts(case.op).uses_charset => false,
        (Limitation::CharsetExtensions, Value::Text(wire)) if facts(case.op).decodes() => {
            let bytes = percent::unescape(wire.bytes(), false);
            charset.reads_extension(&bytes)
                || policy.malformed == Tolerance::Keep && charset.resumes_variously(&bytes)
        }
        (Limitation::CharsetExtensions, input) => {
            input.texts().any(|text| charset.writes_extension(&text.lossy()))
        }
        (Limitation::RepeatedNames, Value::Pairs(pairs)) => {
            pairs.iter().map(|(name, _)| name).collect::<HashSet<_>>().len() < pairs.len()
        }
        (Limitation::RepeatedNames, _) => false,
    }
}

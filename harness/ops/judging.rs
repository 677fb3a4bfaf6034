//! The steps by which the output of any op is judged. They are blind to which implementation wrote it.

use super::{Side, definition, facts};
use crate::judge::{Judgement, refusal};
use crate::messages::ToMessage;
use crate::model::{Accept, Case, Cause, Causes, Check, Op, Policy, Requirement, Tolerance, Value, Verdict};
use crate::reference::Refusal;

/// What the policy gives for this input, or `None` where the reference has no answer.
pub fn expected(policy: &Policy, op: Op, input: &Value) -> Option<Value> {
    Some(answer(policy, op, input)?.unwrap_or_else(|refusal| Value::refusal(refusal.to_message())))
}

/// Like [`expected`], with a refusal as its type.
pub fn answer(policy: &Policy, op: Op, input: &Value) -> Option<Result<Value, Refusal>> {
    definition(op).answer(policy, input)
}

pub fn judge(policy: &Policy, case: &Case, actual: &Value) -> Judgement {
    let Some(expected) = &case.expected else { return (Verdict::Unsupported, Causes::default()) };
    let (op, input) = (definition(case.op), &case.input);
    if is_same(policy, case.op, expected, actual) || op.is_excused(policy, input, expected, actual) {
        (Verdict::Same, Causes::default())
    } else if actual.is_absent() {
        (Verdict::Rejects, op.why_refused(policy, case).into())
    } else if expected.is_absent() {
        loss_despite_leniency(policy, case, actual).unwrap_or_else(|| accepted(policy, case, actual))
    } else {
        op.compare(policy, input, expected, actual).unwrap_or((Verdict::Corrupt, Cause::ValueChanged.into()))
    }
}

/// Whether the gate lets a case with this judgement through.
pub fn passes(accept: &Accept, op: Op, verdict: Verdict, causes: Causes) -> bool {
    let is_a_warning =
        || verdict == Verdict::Accepts && facts(op).warnings.iter().any(|&it| causes == it.into());
    !verdict.differs() || is_a_warning() || accept.takes(verdict, causes, facts(op).side != Side::Signer)
}

/// Whether another spelling of a value fails the gate.
pub fn is_exact(check: &Check) -> bool {
    let respelled =
        |it: &Requirement| passes(&it.accept, check.op, Verdict::Equivalent, Cause::Respelled.into());
    check.required.as_ref().is_some_and(|it| !respelled(it))
}

/// To take what the policy refuses is mere leniency only if nothing is lost by it. So the output is also
/// held against what a lenient policy gives.
fn loss_despite_leniency(policy: &Policy, case: &Case, actual: &Value) -> Option<Judgement> {
    let lenient = Policy { malformed: Tolerance::Keep, dot_segments: Tolerance::Keep, ..policy.clone() };
    let kept = answer(&lenient, case.op, &case.input)?.ok()?;
    let judgement = definition(case.op).loss(&lenient, &case.input, &kept, actual);
    judgement.filter(|(verdict, _)| *verdict == Verdict::Corrupt)
}

/// An encoder that gets past a character which the charset lacks, by replacing or dropping it, is not
/// lenient: it loses the value. A signer sends no value, so it loses none.
fn accepted(policy: &Policy, case: &Case, actual: &Value) -> Judgement {
    let refusal = answer(policy, case.op, &case.input).and_then(Result::err);
    let cause =
        refusal.map_or(Cause::InvalidAccepted, |it| refusal::why_accepted(policy, &it, &case.input, actual));
    let is_loss = matches!(cause, Cause::WrongCharset | Cause::CharacterReplaced | Cause::CharactersDropped);
    let is_corrupt = is_loss && facts(case.op).side != Side::Signer;
    (if is_corrupt { Verdict::Corrupt } else { Verdict::Accepts }, cause.into())
}

fn is_same(policy: &Policy, op: Op, expected: &Value, actual: &Value) -> bool {
    if expected == actual || (expected.is_absent() && actual.is_absent()) {
        return true;
    }
    // Decoders disagree on how many U+FFFD a run of bad bytes is worth.
    let collapsed = |value: &Value| -> Option<Vec<Vec<char>>> {
        let collapse = |text: &str| {
            let mut characters: Vec<char> = text.chars().collect();
            characters.dedup_by(|a, b| a == b && *a == char::REPLACEMENT_CHARACTER);
            characters
        };
        value.texts().map(|text| text.as_str().map(collapse)).collect()
    };
    policy.malformed == Tolerance::Keep
        && facts(op).decodes()
        && !actual.is_absent()
        && expected.texts().any(|text| text.lossy().contains(char::REPLACEMENT_CHARACTER))
        && collapsed(expected) == collapsed(actual)
}

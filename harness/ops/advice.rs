//! The words that the catalogues have for an op, and for a cause in that op.

use super::{Side, facts};
use crate::messages::Message;
use crate::model::{Cause, Op};

/// What to tell the owner of a call about a cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// What happens.
    pub effect: Message,
    pub fix: Message,
}

pub fn title(op: Op) -> Message {
    Message::find(format!("op-{op}")).expect("every op has a title")
}

/// `op` is that of whoever is at fault, where that is known. A client or gateway has the op `send`.
pub fn advice(cause: Cause, op: Option<Op>) -> Advice {
    let side = |op| match facts(op).side {
        Side::Writer => "writer",
        Side::Reader => "reader",
        Side::Url => "url",
        Side::Signer => "signer",
        Side::Hop => "hop",
    };
    let words = |kind: &str, usual: &str| {
        let audiences = op.into_iter().flat_map(|op| [op.name(), side(op)]);
        let ids = audiences.map(|audience| format!("cause-{cause}.{kind}-for-{audience}"));
        ids.chain([format!("cause-{cause}{usual}")]).find_map(Message::find).expect("every cause has words")
    };
    Advice { effect: words("effect", ""), fix: words("fix", ".fix") }
}

/// The ops of which a cause's usual words are untrue, each with its own.
pub fn special_advice(cause: Cause) -> impl Iterator<Item = (Op, Advice)> {
    // Most causes have only the usual `fix`, which spares asking for each op.
    let ops = if Message::attributes(&format!("cause-{cause}")) > 1 { Op::ALL } else { &[] };
    let usual = advice(cause, None);
    ops.iter().map(move |&op| (op, advice(cause, Some(op)))).filter(move |(_, advice)| *advice != usual)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::messages::Locale;

    #[test]
    fn every_op_and_cause_has_chinese_words() {
        let is_chinese = |words: Message| !words.text(Locale::Zh).is_ascii();
        for &op in Op::ALL {
            assert!(is_chinese(title(op)), "{op}");
            for &cause in Cause::ALL {
                let Advice { effect, fix } = advice(cause, Some(op));
                assert!(is_chinese(effect) && is_chinese(fix), "{cause}");
            }
        }
    }

    #[test]
    fn the_words_fit_the_op() {
        let fix = |cause, op| advice(cause, Some(op)).fix;
        assert!(fix(Cause::PairDropped, Op::ParseQuery).contains("parser"));
        assert!(!fix(Cause::PairDropped, Op::BuildQuery).contains("parser"));
        assert!(!fix(Cause::HostChanged, Op::ToAscii).contains("parse"));
        assert!(!fix(Cause::TargetChanged, Op::Client).contains("forward"));
        assert!(fix(Cause::DoubleEncoded, Op::Send).starts_with("forward"));
        // In a string to sign no difference is harmless, and the rules are the scheme's.
        use Cause::{HexCase, MarkLeftBare, OverEscaped, PlusForSpace, SpaceAsPercent};
        for cause in [PlusForSpace, SpaceAsPercent, MarkLeftBare, OverEscaped, HexCase] {
            let Advice { effect, fix } = advice(cause, Some(Op::SignQuery));
            assert!(!effect.contains("arrives") && !fix.contains("policy"), "{cause}");
        }
    }
}

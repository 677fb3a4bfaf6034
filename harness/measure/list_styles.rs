//! Which styles of list each receiver takes, and the style by which a list on its way is judged.

use std::borrow::Cow;

use super::receiver;
use crate::model::{
    Case, Cause, Causes, Channel, ListStyle, ListStyles, Op, Policy, Subject, Text, Value, Verdict,
};
use crate::ops::expected;
use crate::ops::judge;
use crate::pool::Pool;

/// Hands every decoder of lists a plain list in each style.
pub fn measure(subjects: &[Subject], pool: &mut Pool) -> ListStyles {
    let sent = Value::list(["1", "2"]);
    let wire = |style: &ListStyle| Text::from(style.example().replace('[', "%5B").replace(']', "%5D"));
    let wires = Vec::from_iter(ListStyle::ALL.iter().map(wire));
    let receivers = Vec::from_iter(subjects.iter().filter(|it| it.check(Op::DecodeList).is_some()));
    let names = Vec::from_iter(receivers.iter().map(|it| &*it.name));
    let received = receiver::receive(pool, Channel::List, &wires, &names);
    let styles = receivers.iter().zip(received).filter_map(|(subject, received)| {
        let received = received?;
        let styles = ListStyle::ALL.iter().enumerate();
        let taken = styles.filter(|(wire, _)| received.read(*wire, &sent).verdict == Verdict::Same);
        Some((subject.name.clone(), taken.map(|(_, style)| *style).collect()))
    });
    styles.collect()
}

/// The policy that decides who lost `sent`. For a list it has the style that was written, if the
/// receiver takes that or the policy asks for it, and else the style that the sender should write.
pub fn policy_between<'a>(
    policy: &'a Policy,
    taken: &[ListStyle],
    sent: &Value,
    wire: &Value,
) -> Cow<'a, Policy> {
    if taken.is_empty() || !matches!(sent, Value::List(_)) {
        return Cow::Borrowed(policy);
    }
    let mut styles = taken.to_vec();
    styles.sort_by_key(|style| *style != policy.lists);
    let of_receiver = Vec::from_iter(styles.into_iter().map(|lists| Policy { lists, ..policy.clone() }));
    let carries = |policy: &&Policy| receiver::carries(policy, Channel::List, sent, wire);
    let is_written = |policy: &&Policy| {
        !sender_causes(policy, Op::EncodeList, sent, wire).iter().any(Cause::is_list_style)
    };
    let chosen =
        of_receiver.iter().chain([policy]).find(carries).or_else(|| of_receiver.iter().find(is_written));
    Cow::Owned(chosen.unwrap_or(&of_receiver[0]).clone())
}

/// How the sender's wire differs from this policy's.
pub fn sender_causes(policy: &Policy, op: Op, sent: &Value, wire: &Value) -> Causes {
    judge(policy, &Case::new(op, "", sent.clone(), expected(policy, op, sent)), wire).1
}

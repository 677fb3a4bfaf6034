//! Advice on a list that has a known receiver: only a style that this receiver takes is suggested.

use super::difference::Difference;
use crate::messages::{Message, msg};
use crate::model::{Cause, Channel, ListStyle, Results, Route};

pub struct ListAdvice {
    /// The sentence that names the receiver's styles.
    pub takes: Message,
    /// Replaces the cause's own fix, where the style is what must change.
    pub fix: Option<Message>,
    /// Whether the culprit's recipe would write a style that the receiver does not take.
    pub recipe_would_lose: bool,
}

pub fn of(results: &Results, difference: &Difference) -> Option<ListAdvice> {
    let &Difference { subject, check, cause, .. } = difference;
    if check.op != Channel::List.encoder() {
        return None;
    }
    let wanted = subject.policy.lists;
    let styles_of = |route: &Route| results.list_styles.get(&*route.to).filter(|styles| !styles.is_empty());
    // A sender that fails the policy may be serving a route's receiver, which the policy's style would not.
    let served = || {
        let mut routes = results.subjects.iter().filter_map(|it| it.route());
        routes.find(|it| *it.from == *subject.name && styles_of(it).is_some_and(|it| !it.contains(&wanted)))
    };
    let route = subject.route().or_else(served)?;
    let (Route { from, to, .. }, styles) = (route, styles_of(route)?);

    let named = |style: &ListStyle| Message::verbatim(format!("{style} (\"{}\")", style.example()));
    let takes = msg!(
        takes_lists_as,
        to,
        styles = styles.iter().map(named).reduce(|one, other| msg!(either, one, other))?
    );
    let (first, is_policy_taken) = (styles[0], styles.contains(&wanted));
    let set_policy = msg!(set_lists_in_policy, first);
    let is_written_otherwise =
        cause.is_list_style() || matches!(cause, Cause::ListNotRead | Cause::ListPrinted);
    let fix = is_written_otherwise.then(|| match (subject.route(), is_policy_taken) {
        (None, _) => msg!(write_a_taken_style, takes, wanted, set_policy),
        (Some(_), true) => msg!(write_the_policys_style, takes, from, wanted),
        (Some(_), false) if cause == Cause::ListNotRead => {
            msg!(restyle_either_end, takes, from, first, set_policy, to, wanted)
        }
        (Some(_), false) => msg!(restyle_the_sender, takes, from, first, set_policy),
    });
    Some(ListAdvice {
        takes,
        fix,
        recipe_would_lose: !is_policy_taken && difference.culprit().op == check.op,
    })
}

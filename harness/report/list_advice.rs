//! Advice on a list that has a known receiver: only a style that this receiver takes is suggested.

use super::findings::Finding;
use crate::model::{Cause, ListStyle, Op, Phrase, Results, Route};

pub struct ListAdvice {
    /// The sentence that names the receiver's styles.
    pub takes: Phrase,
    /// Replaces the cause's own fix, where the style is what must change.
    pub fix: Option<Phrase>,
    /// Whether the culprit's recipe would write a style that the receiver does not take.
    pub recipe_would_lose: bool,
}

pub fn of(results: &Results, finding: &Finding) -> Option<ListAdvice> {
    if finding.check.op != Op::EncodeList {
        return None;
    }
    let (subject, cause) = (finding.subject, finding.cause);
    let wanted = subject.policy.lists;
    let styles_of = |route: &Route| results.list_styles.get(&*route.to).filter(|styles| !styles.is_empty());
    // A sender that fails the policy may be serving a route's receiver, which the policy's style would not.
    let served = || {
        let mut routes = results.subjects.iter().filter_map(|it| it.route());
        routes.find(|it| *it.from == *subject.name && styles_of(it).is_some_and(|it| !it.contains(&wanted)))
    };
    let route = subject.route().or_else(served)?;
    let (Route { from, to, .. }, styles) = (route, styles_of(route)?);

    let [en, zh] = [" or ", " 或 "].map(|or| Vec::from_iter(styles.iter().map(named)).join(or));
    let takes = Phrase {
        en: format!("{to} takes lists as {en}"),
        zh: format!("{to} 能读取的列表风格是 {zh}"),
    };
    let is_policy_taken = styles.contains(&wanted);
    let is_written_otherwise =
        cause.is_list_style() || matches!(cause, Cause::ListNotRead | Cause::ListPrinted);
    let first = styles[0];
    let set_policy = Phrase {
        en: format!("put `lists: {first}` in the policy, or in the `policy` of the sender's adapter"),
        zh: format!("在约定或发送方适配器的 `policy` 中写上 `lists: {first}`"),
    };
    let fix = is_written_otherwise.then(|| match (subject.route(), is_policy_taken) {
        (None, _) => Phrase {
            en: format!(
                "{}, not as the policy's {wanted}; write one of those, and {}",
                takes.en, set_policy.en
            ),
            zh: format!("{}，不是约定的 {wanted}；请采用其中一种，并{}", takes.zh, set_policy.zh),
        },
        (Some(_), true) => Phrase {
            en: format!("{}; in {from}, write {wanted}, as the policy does", takes.en),
            zh: format!("{}；请在 {from} 中按约定写成 {wanted}", takes.zh),
        },
        (Some(_), false) if cause == Cause::ListNotRead => Phrase {
            en: format!(
                "{}; in {from}, write {first}, and {}. Or make {to} read {wanted}",
                takes.en, set_policy.en
            ),
            zh: format!(
                "{}；请在 {from} 中写成 {first}，并{}。也可以让 {to} 改为读取 {wanted}",
                takes.zh, set_policy.zh
            ),
        },
        (Some(_), false) => Phrase {
            en: format!("{}; in {from}, write {first}, and {}", takes.en, set_policy.en),
            zh: format!("{}；请在 {from} 中写成 {first}，并{}", takes.zh, set_policy.zh),
        },
    });
    Some(ListAdvice {
        takes,
        fix,
        recipe_would_lose: !is_policy_taken && finding.culprit().op == Op::EncodeList,
    })
}

fn named(style: &ListStyle) -> String {
    format!("{style} (\"{}\")", style.example())
}

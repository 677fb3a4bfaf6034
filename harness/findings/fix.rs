//! Chooses the fix for a difference, and the tested code to offer with it.

use super::difference::{Culprit, Difference};
use super::list_advice;
use super::remedy::{self, Remedy};
use crate::http::forms::{self, SafeConfig};
use crate::messages::{Message, msg};
use crate::model::visible::{visible, visible_words};
use crate::model::{App, Cause, Op, Results, Row, UntestedKind, UrlPlace, Value};
use crate::ops;
use crate::reference::percent;

pub struct Fix<'a> {
    /// A fact that the reader needs first, such as the styles of list that the receiver takes.
    pub context: Option<Message>,
    pub words: Message,
    /// Whether the words are about both ends of a route, so that the place of one call would mislead.
    pub names_both_ends: bool,
    /// The setting or code of an app's framework that the words speak of.
    pub setting: Option<&'static str>,
    pub offers: Vec<Offer<'a>>,
}

/// A further way to a fix.
pub enum Offer<'a> {
    Hint(Message),
    Gateway(SafeConfig),
    Recipe(Remedy<'a>),
}

/// The culprit's app, if it is one.
fn app(results: &Results, culprit: Culprit) -> Option<App> {
    results.adapter_of(results.implementation(culprit.name)?)?.app
}

/// Whether the right output is the input encoded more than once.
fn is_in_a_nested_url(row: &Row) -> bool {
    let is_in_a_parameter = row.destination().is_some_and(|it| it.place == UrlPlace::Value);
    let percents = |text: &[u8]| text.iter().filter(|&&byte| byte == b'%').count();
    let texts = row.case.input.as_str().zip(row.case.expected.as_ref().and_then(Value::as_str));
    is_in_a_parameter
        && texts.is_some_and(|(input, wire)| {
            percents(&percent::unescape(wire.as_bytes(), false)) > percents(input.as_bytes())
        })
}

impl<'a> Fix<'a> {
    pub(super) fn of(results: &'a Results, difference: &Difference<'a>) -> Self {
        let (&Difference { subject, cause, example, .. }, culprit) = (difference, difference.culprit());
        if let Some(cure) = example.why_unreached().and_then(UntestedKind::cure) {
            let words = match culprit.op {
                Op::Endpoints => msg!(or_leave_the_endpoint_out, cure),
                _ => msg!(or_leave_it_out, cure),
            };
            return Self { context: None, words, names_both_ends: false, setting: None, offers: Vec::new() };
        }
        let (name, app) = (visible(culprit.name), app(results, culprit));
        let advised = difference.advised_op();
        let of_app = app.and_then(|app| app.fix(cause, advised, &subject.policy));
        let usual = ops::advice(cause, Some(advised)).fix;
        let cure = match of_app {
            // One pair of handlers serves many causes, so each cause keeps its own words too.
            Some(it) if advised == Op::Endpoints => msg!(fix_with_handlers, usual, handlers = &it.fix),
            Some(it) => it.fix.clone(),
            None => usual,
        };
        let list = list_advice::of(results, difference);
        let restyle = list.as_ref().and_then(|it| it.fix.as_ref()).map(visible_words);
        let words = match (example.trace(), &restyle) {
            (Some(trace), _) if trace.changed_at.is_some() => msg!(undo_the_change, name),
            (_, Some(restyle)) if of_app.is_some() => msg!(restyle_or_fix_in, restyle, name, cure),
            (_, Some(restyle)) => restyle.clone(),
            (None, None) => cure,
            (Some(_), None) => msg!(fix_in, name, cure),
        };

        let hint = app
            .filter(|app| app.could_have_setting(cause, advised, &subject.policy))
            .map(|_| msg!(name_the_framework));
        // No form of config changes a gateway's limit, or makes it take what is not HTTP.
        let gateway =
            results.hop(culprit.name).filter(|_| !matches!(cause, Cause::TooLong | Cause::IllegalTarget));
        // In a whole URL, the code to offer is the encoder for the value's place.
        let op = difference.place().map_or(culprit.op, UrlPlace::encoder);
        let recipe = remedy::of(results, Culprit { op, ..culprit }).filter(|recipe| {
            recipe.follows(&subject.policy) && !list.as_ref().is_some_and(|it| it.recipe_would_lose)
        });
        let offers = [
            hint.map(Offer::Hint),
            gateway.and_then(forms::advised).map(Offer::Gateway),
            recipe.map(Offer::Recipe),
        ];
        let takes = list.filter(|_| restyle.is_none()).map(|it| visible_words(&it.takes));
        Self {
            context: takes.or_else(|| is_in_a_nested_url(example).then(|| msg!(url_in_a_parameter))),
            words,
            names_both_ends: restyle.is_some() && example.trace().is_some(),
            setting: of_app.and_then(|it| it.code.as_deref()),
            offers: offers.into_iter().flatten().collect(),
        }
    }
}

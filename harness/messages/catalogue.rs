//! The two catalogues.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use indicatif::HumanCount;

/// A language that people read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Locale {
    #[default]
    En,
    Zh,
}

type Catalogue = FluentBundle<FluentResource>;

static ENGLISH: LazyLock<Catalogue> =
    LazyLock::new(|| load("en", include_str!(concat!(env!("OUT_DIR"), "/en.ftl"))));
static CHINESE: LazyLock<Catalogue> =
    LazyLock::new(|| load("zh", include_str!(concat!(env!("OUT_DIR"), "/zh.ftl"))));

fn load(language: &str, source: &str) -> Catalogue {
    let mut catalogue = Catalogue::new_concurrent(vec![language.parse().expect("the tag is valid")]);
    // The marks that isolate an argument's direction would show in a terminal, and break what is pasted.
    catalogue.set_use_isolating(false);
    catalogue.add_function("COUNT", |arguments, _| count(arguments)).expect("the name is free");
    let resource = FluentResource::try_new(source.into()).expect("the build has parsed it");
    catalogue.add_resource(resource).expect("the build has checked the ids");
    catalogue
}

/// `COUNT($n)` is `1,200`, and `COUNT($n, "entry")` is `1 entry` or `1,200 entries`.
fn count<'a>(arguments: &[FluentValue<'a>]) -> FluentValue<'a> {
    let [FluentValue::Number(number), noun @ ..] = arguments else { return FluentValue::Error };
    let number = HumanCount(number.value as u64);
    FluentValue::from(match noun {
        [FluentValue::String(noun)] if number.0 == 1 => format!("1 {noun}"),
        [FluentValue::String(noun)] => match noun.strip_suffix('y') {
            Some(stem) => format!("{number} {stem}ies"),
            None => format!("{number} {noun}s"),
        },
        _ => number.to_string(),
    })
}

pub(super) fn attributes(id: &str) -> usize {
    ENGLISH.get_message(id).map_or(0, |message| message.attributes().count())
}

/// `None` if the catalogue lacks the id, which may be `message.attribute`.
pub(super) fn format(locale: Locale, id: &str, arguments: &FluentArgs) -> Option<String> {
    let catalogue = match locale {
        Locale::En => &*ENGLISH,
        Locale::Zh => &*CHINESE,
    };
    let pattern = match id.split_once('.') {
        Some((message, attribute)) => catalogue.get_message(message)?.get_attribute(attribute)?.value(),
        None => catalogue.get_message(id)?.value()?,
    };
    let mut errors = Vec::new();
    let text = catalogue.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
    debug_assert!(errors.is_empty() && !text.contains("COUNT("), "{id}: {errors:?}");
    Some(text)
}

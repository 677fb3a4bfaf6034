//! The policy as a short page that two teams can agree on, and the reference that goes with it. The
//! examples come from the reference implementation, and the code, services and warnings from the run.

mod languages;
pub(super) mod markdown;
mod scope;
mod services;
mod shown;
#[cfg(test)]
mod tests;

use minijinja::syntax::SyntaxConfig;
use minijinja::value::{Serde, Value as Printed};
use minijinja::{AutoEscape, Environment, UndefinedBehavior, context};

use crate::findings::Findings;
use crate::http::forms;
use crate::messages::{Locale, Message};
use crate::model::{Cause, Op, Policy, Server, Status, Value};
use crate::ops;
use shown::Shown;

/// The page never has more lines. Services and exceptions that do not fit are only in the reference.
const MOST_LINES: usize = 150;

pub struct Convention {
    pub english: Documents,
    pub chinese: Documents,
}

/// Both are Markdown.
pub struct Documents {
    pub page: String,
    pub reference: String,
}

impl Convention {
    pub fn of(findings: &Findings) -> Self {
        let results = findings.results;
        let gateway = |&server: &Server| {
            let form = |strips| {
                let form = forms::safe(server, strips);
                context! { code => form.code(), caveat => Serde(form.caveat.as_ref().map(Message::phrase)) }
            };
            context! { server => server.name(), plain => form(false), stripping => form(true) }
        };
        let (services, exceptions) = (services::of(results), services::exceptions(findings));
        let uses = scope::Uses::of(results);
        let facts = context! {
            tool => results.tool.as_str(),
            date => results.setting.date.as_deref(),
            no_sandbox => results.setting.no_sandbox,
            on_defaults => results.setting.on_defaults,
            undecided => results.status == Status::Error,
            policy => Serde(&results.policy),
            bare_in_segment => results.policy.bare_in_segment().to_string(),
            uses => Serde(&uses),
            writing => Serde(uses.ops(false)),
            reading => Serde(uses.ops(true)),
            tolerated => Serde(scope::Tolerated::of(&results.setting.accept)),
            languages => Serde(languages::of(findings)),
            services => Serde(&services),
            exceptions => Serde(&exceptions),
            gateways => Vec::from_iter(Server::ALL.iter().map(gateway)),
        };
        let documents = |locale| {
            let mut jinja = environment(Policy::clone(&results.policy), locale);
            let mut render = |name, (services, exceptions): (usize, usize)| {
                jinja.add_global("most", context! { services, exceptions });
                jinja.get_template(name).and_then(|it| it.render(&facts)).expect("the template is valid")
            };
            let room = MOST_LINES.saturating_sub(render("page", (0, 0)).lines().count());
            let all = (services.len(), exceptions.len());
            Documents { page: render("page", share(room, all)), reference: render("reference", all) }
        };
        Self { english: documents(Locale::En), chinese: documents(Locale::Zh) }
    }
}

/// How many rows each of two tables gets: half of the room, and what the other leaves of its half.
fn share(room: usize, (first, second): (usize, usize)) -> (usize, usize) {
    let first = first.min(room - second.min(room / 2));
    (first, second.min(room - first))
}

fn templates(locale: Locale) -> [(&'static str, &'static str); 4] {
    macro_rules! from {
        ($folder:literal) => {
            [
                ("examples", include_str!("examples.j2")),
                ("parts", include_str!(concat!($folder, "/parts.j2"))),
                ("page", include_str!(concat!($folder, "/page.md.j2"))),
                ("reference", include_str!(concat!($folder, "/reference.md.j2"))),
            ]
        };
    }
    match locale {
        Locale::En => from!("en"),
        Locale::Zh => from!("zh"),
    }
}

/// What happens to a value, as a sentence for readers who know the convention and not the config.
fn effect(cause: Cause, op: Option<Op>, locale: Locale) -> String {
    let mut clause = ops::advice(cause, op).effect.text(locale).replace("the policy", "the convention");
    if let Some(first) = clause.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    clause
}

/// Whatever a template prints is escaped, unless one of these filters has written it.
fn environment(policy: Policy, locale: Locale) -> Environment<'static> {
    let mut jinja = Environment::new();
    let syntax =
        SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).keep_trailing_newline(true).build();
    jinja.set_syntax(syntax.expect("the delimiters are the default ones"));
    jinja.set_undefined_behavior(UndefinedBehavior::Strict);
    jinja.set_auto_escape_callback(|_| AutoEscape::Custom("markdown".into()));
    jinja.set_formatter(|out, _, value| {
        let text = value.to_string();
        Ok(out.write_str(&if value.is_safe() { text } else { markdown::text(&text) })?)
    });
    for (name, source) in templates(locale) {
        jinja.add_template(name, source).expect("the template is valid");
    }

    let safe = Printed::from_safe_string;
    let key = if locale == Locale::Zh { "zh" } else { "en" };
    jinja.add_filter("code", move |text: &str| safe(markdown::code(text)));
    jinja.add_filter("cell", move |text: &str| safe(markdown::cell(text)));
    jinja.add_filter("block", move |code: &str, language: &str| safe(markdown::block(code, language)));
    jinja.add_filter("say", move |phrase: Printed| {
        phrase.get_attr(key).map(|it| safe(markdown::prose(&it.to_string())))
    });
    jinja.add_filter("effect", move |Serde(cause): Serde<Cause>, Serde(op): Serde<Option<Op>>| {
        safe(markdown::prose(&effect(cause, op, locale)))
    });
    jinja.add_filter("job", move |Serde(op): Serde<Op>| safe(markdown::prose(ops::title(op).text(locale))));
    jinja.add_filter("uncapitalized", |title: &str| {
        let (first, rest) = title.split_at_checked(1).unwrap_or(("", title));
        first.to_lowercase() + rest
    });
    jinja.add_filter("drawn", |Serde(input): Serde<Value>| input.to_string());
    let charset = policy.charset;
    jinja.add_test("encodable", move |text: &str| charset.encode(text).is_ok());
    jinja.add_function("expected", move |Serde(op): Serde<Op>, Serde(input): Serde<Value>| {
        Printed::from(Serde(ops::expected(&policy, op, &input).as_ref().map(Shown::of)))
    });
    jinja
}

//! The policy as a page for a team's wiki. Its examples come from the reference, and its code
//! and warnings from the run.

mod facts;
pub(super) mod markdown;

use minijinja::syntax::SyntaxConfig;
use minijinja::value::{Serde, Value as Printed};
use minijinja::{AutoEscape, Environment, UndefinedBehavior, context};

use crate::findings::Findings;
use crate::http::forms;
use crate::messages::{Locale, Message};
use crate::model::{Cause, Op, Policy, Server, Status, Value};
use crate::ops;
use facts::Shown;

/// The page as Markdown, in both locales.
pub struct Convention {
    pub english: String,
    pub chinese: String,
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
        let facts = context! {
            tool => results.tool.as_str(),
            no_sandbox => results.setting.no_sandbox,
            undecided => results.status == Status::Error,
            accept => results.setting.accept.to_string(),
            policy => Serde(&results.policy),
            bare_in_segment => results.policy.bare_in_segment().to_string(),
            languages => Serde(facts::languages(findings)),
            routes => Serde(facts::routes(results)),
            gateways => Vec::from_iter(Server::ALL.iter().map(gateway)),
        };
        let render = |locale, template| {
            environment(Policy::clone(&results.policy), locale)
                .render_str(template, &facts)
                .expect("the template is valid")
        };
        Self {
            english: render(Locale::En, include_str!("en.md.j2")),
            chinese: render(Locale::Zh, include_str!("zh.md.j2")),
        }
    }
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

    jinja.add_template("examples", include_str!("examples.j2")).expect("the examples are valid");

    let safe = Printed::from_safe_string;
    let key = if locale == Locale::Zh { "zh" } else { "en" };
    jinja.add_filter("code", move |text: &str| safe(markdown::code(text)));
    jinja.add_filter("cell", move |text: &str| safe(markdown::cell(text)));
    jinja.add_filter("block", move |code: &str, language: &str| safe(markdown::block(code, language)));
    jinja.add_filter("say", move |phrase: Printed| {
        phrase.get_attr(key).map(|it| safe(markdown::prose(&it.to_string())))
    });
    jinja.add_filter("effect", move |Serde(cause): Serde<Cause>, Serde(op): Serde<Op>| {
        let mut clause = ops::advice(cause, Some(op)).effect.text(locale).to_string();
        if let Some(first) = clause.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        safe(markdown::prose(&clause))
    });
    jinja.add_filter("job", move |Serde(op): Serde<Op>| safe(markdown::prose(ops::title(op).text(locale))));
    jinja.add_function("expected", move |Serde(op): Serde<Op>, Serde(input): Serde<Value>| {
        Printed::from(Serde(ops::expected(&policy, op, &input).as_ref().map(Shown::of)))
    });
    jinja
}

//! Writes the config's text.

use std::collections::BTreeSet;
use std::path::Path;

use minijinja::{Value, context};

use super::apps::{Address, Start};
use super::service::Service;
use crate::adapter::{self, UNFILLED};
use crate::input::quoting::quote;
use crate::input::yaml::Document;
use crate::model::Language;
use crate::model::visible::{is_invisible, visible};

pub fn render(services: &[Service], names: &[String]) -> String {
    let blocks = services.iter().zip(names).map(|(service, name)| {
        context! {
            name => scalar(name),
            name_of_code => scalar(&format!("{name}-code")),
            language => service.language.name(),
            dir => dir(&service.dir),
            runtime => service.runtime.as_deref().map(path),
            classpath => service.classpath.as_deref().map(path),
            prelude => service.prelude.as_deref().map(scalar),
            qualifier => visible(&service.qualifier).to_string(),
            app => service.app.as_ref().map(app),
        }
    });
    let languages = BTreeSet::from_iter(services.iter().map(|service| service.language));
    let values = context! {
        services => Vec::from_iter(blocks),
        languages => Vec::from_iter(languages.into_iter().map(Language::name)),
        unfilled => UNFILLED,
    };
    adapter::render(&Document::new("config.j2", include_str!("config.j2")), values)
}

fn app(start: &Start) -> Value {
    let env = start.env.iter().map(|(name, value)| format!("{name}: {}", item(value)));
    context! {
        framework => start.framework.name(),
        dir => dir(&start.dir),
        command => Vec::from_iter(start.command.iter().map(|word| item(word))),
        env => Vec::from_iter(env),
        is_asked => matches!(start.address, Address::Asked),
        port => if let Address::Fixed(port) = start.address { Some(port) } else { None },
    }
}

fn dir(folder: &Path) -> Option<String> {
    (folder != Path::new("")).then(|| path(folder))
}

fn path(path: &Path) -> String {
    scalar(&path.to_string_lossy())
}

/// The text as YAML, in quotes only where it needs them.
fn scalar(text: &str) -> String {
    let is_plain = text.starts_with(|c: char| c.is_alphabetic() || c == '.')
        && !text.ends_with([' ', ':'])
        && !text.contains(|c| is_invisible(c) || c == '#')
        && !text.contains(": ")
        && !["null", "true", "false"].contains(&&*text.to_lowercase());
    if is_plain { text.into() } else { quote(text) }
}

/// The same between brackets or braces, where more characters have a meaning.
fn item(text: &str) -> String {
    let is_option = text.len() > 1 && text.starts_with('-');
    match text.chars().all(|c| c.is_ascii_alphanumeric() || "-_./=".contains(c)) {
        true if is_option => text.into(),
        true => scalar(text),
        false => quote(text),
    }
}

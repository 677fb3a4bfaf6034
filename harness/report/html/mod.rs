//! The report as one file that works offline. Rust writes the data and `script/` draws it.

mod assets;
mod cases;
mod causes;
mod characters;
mod findings;
mod journeys;
mod json;
mod methods;
mod strings;
mod subjects;
#[cfg(test)]
mod tests;
mod view;

use pulldown_cmark::{Event, Options, Parser};

use super::convention::Convention;
use crate::findings::Findings;
use crate::model::Results;

/// The page's data block, which takes as long as the rest and needs no convention.
pub fn data(findings: &Findings) -> String {
    json::inert(&view::of(findings))
}

pub fn render(results: &Results, data: &str, convention: &Convention) -> String {
    let (script, style) = (assets::script(), assets::style());
    format!(
        include_str!("page.html"),
        decision = view::decision(results),
        data = data,
        english = from_markdown(&convention.english.page),
        chinese = from_markdown(&convention.chinese.page),
        english_reference = from_markdown(&convention.english.reference),
        chinese_reference = from_markdown(&convention.chinese.reference),
        script_hash = assets::csp_hash(&script),
        style_hash = assets::csp_hash(&style),
        script = script,
        style = style,
    )
}

fn from_markdown(markdown: &str) -> String {
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES | Options::ENABLE_TASKLISTS);
    let without_markup = events.map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        other => other,
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, without_markup);
    html
}

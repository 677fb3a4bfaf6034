//! What a run says nothing about.

use super::text::{BOLD, clipped, paint, paragraph};
use crate::findings::gaps::{Gap, MOST_NAMED};
use crate::messages::{Locale, Message, say};
use crate::model::visible::visible;

/// A line for each gap, and under it the errors of the parts that it names.
pub fn render(gaps: &[Gap], locale: Locale) -> String {
    let detail = |(name, detail): &(String, Option<Message>)| {
        Some(format!("- {}: {}", visible(name), clipped(detail.as_ref()?.text(locale), 80)))
    };
    let mut text = String::new();
    for Gap { words, parts, .. } in gaps {
        text += &paragraph("  ", words.text(locale), 4);
        text.extend(parts.iter().take(MOST_NAMED).filter_map(detail).map(|line| paragraph("  ", &line, 4)));
    }
    if gaps.is_empty() { text } else { format!("{}\n{text}", paint(BOLD, say!(locale, not_tested))) }
}

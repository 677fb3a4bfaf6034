//! Reads YAML with limits, and turns its errors into the place, the cause and how to write it.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use regex_lite::{Captures, Regex};
use serde::de::DeserializeOwned;
use serde_saphyr::budget::BudgetBreach;
use serde_saphyr::{Error, Localizer, Location, UserMessageFormatter};

use super::config_secrets;
use super::indentation::is_under;
use super::quoting::quote;
use crate::messages::{Message, msg};
use crate::model::visible::{is_invisible, visible};
use crate::model::{Line, suggest};
use crate::system::{Context, Problem, Result, files};

pub const MOST_FILE_BYTES: usize = 64 << 20;
pub const MOST_NESTING: usize = 32;

/// Whether `&name` and `*name` may be YAML. In a vector they are far more likely to be the input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Anchors {
    Allowed,
    Refused,
}

pub struct Document {
    /// The file's name in messages and reports.
    pub name: Arc<str>,
    pub text: Cow<'static, str>,
    /// Whether errors must leave out the secrets of the lines that they quote.
    pub is_a_config: bool,
}

impl Document {
    pub fn new(name: impl Into<Arc<str>>, text: impl Into<Cow<'static, str>>) -> Self {
        Self { name: name.into(), text: text.into(), is_a_config: false }
    }

    pub fn read(path: &Path) -> Result<Self> {
        let name: Arc<str> = files::shown(path).into();
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MOST_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
            .context(msg!(cannot_read, path = path.display()))?;
        if bytes.len() > MOST_FILE_BYTES {
            return Err(Problem::at(name, msg!(file_too_large, mebibytes = MOST_FILE_BYTES >> 20)));
        }
        let mut text = String::from_utf8(bytes).map_err(|error| {
            let good = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let line = good.iter().filter(|&&byte| byte == b'\n').count() + 1;
            let cure = msg!(file_not_utf8);
            Problem::at(Line { file: name.clone(), line }, cure)
        })?;
        // The parser's offsets must be offsets into this text.
        text.drain(..text.len() - text.trim_start_matches('\u{FEFF}').len());
        Ok(Self::new(name, text))
    }

    pub fn parse<T: DeserializeOwned>(&self, anchors: Anchors) -> Result<T> {
        let mut budget = serde_saphyr::Budget::default();
        // The file's size bounds these; only replayed aliases could outgrow it, and they have limits.
        (budget.max_events, budget.max_nodes, budget.max_total_scalar_bytes) =
            (usize::MAX, usize::MAX, MOST_FILE_BYTES);
        budget.max_depth = MOST_NESTING;
        if anchors == Anchors::Refused {
            (budget.max_anchors, budget.max_aliases) = (0, 0);
        }
        let options = serde_saphyr::options! {
            budget: Some(budget),
            null_as_string: true,
            coerce_quoted_scalars: true,
            reject_unsupported_tags: true,
            with_snippet: false,
        };
        serde_saphyr::from_str_with_options(&self.text, options).map_err(|error| self.explain(&error))
    }

    pub fn line(&self, line: usize) -> Line {
        Line { file: self.name.clone(), line }
    }

    fn source_line(&self, line: usize) -> &str {
        self.text.lines().nth(line.saturating_sub(1)).unwrap_or_default()
    }

    fn without_secrets(&self, line: usize, text: &str) -> String {
        if self.is_a_config { config_secrets::hide(&self.text, line, text) } else { text.into() }
    }

    /// A problem that shows the line.
    pub fn problem(&self, line: usize, message: Message) -> Problem {
        let message = message.map_texts(|text| self.without_secrets(line, text));
        let shown: String =
            self.without_secrets(line, self.source_line(line).trim()).chars().take(160).collect();
        let what = if shown.is_empty() {
            message
        } else {
            msg!(lines, first = message, rest = format!("    {}", visible(shown)))
        };
        Problem::at(self.line(line), what)
    }

    /// The length of time that stands after `key`.
    pub fn duration(&self, key: &str, text: &str, line: usize) -> Result<Duration> {
        let duration = humantime::parse_duration(text).ok().filter(|duration| !duration.is_zero());
        let cure = || msg!(not_a_duration, key);
        duration.ok_or_else(|| self.problem(line, cure()))
    }

    /// A problem that quotes would cure, with the line as it should be.
    pub fn needs_quotes(&self, line: usize, cause: Message) -> Problem {
        let Problem(message) = self.problem(line, cause);
        let typed = self.source_line(line).trim();
        let split = typed.split_once(": ").or(typed.strip_suffix(':').map(|key| (key, "")));
        let parts = split.map(|(key, value)| (format!("{key}: "), value.trim()));
        let mended = with_placeholders_quoted(typed);
        let cure = match parts.or(typed.strip_prefix("- ").map(|value| ("- ".into(), value))) {
            _ if mended != typed => {
                msg!(write_it_in_quotes, line = self.without_secrets(line, &visible(&*mended)))
            }
            Some((key, value)) if !key.contains(['{', '[']) && value.len() <= 200 => {
                let nested = ["pairs", "require", "vectors", "classpath", "exclude", "tags"];
                if value.starts_with('[') && nested.iter().any(|list| key.contains(list)) {
                    msg!(quote_each_item)
                } else {
                    msg!(
                        write_it_in_quotes,
                        line = self.without_secrets(line, &(visible(key) + &quote_as_typed(value)))
                    )
                }
            }
            _ => msg!(quote_the_value),
        };
        Problem(msg!(with_note, first = message, note = cure))
    }

    /// Whether the line is a key or an item, and further in than an earlier key that has its value.
    fn is_indented_under_a_value(&self, line: usize) -> bool {
        let (above, here) = (self.source_line(line - 1), self.source_line(line));
        let key_column = above.len() - above.trim_start_matches([' ', '-']).len();
        let has_value = above.split_once(": ").is_some_and(|(_, it)| {
            !it.trim().is_empty() && !it.contains(['[', '{', '|', '>']) && !it.trim().starts_with(['#', '&'])
        });
        let (column, is_item) = (here.len() - here.trim_start().len(), here.trim_start().starts_with("- "));
        line > 1 && has_value && after_colon(here).is_some() && column + usize::from(is_item) > key_column
    }

    /// Whether the line is text under a `|` or `>`, where anything may stand.
    fn is_in_a_block(&self, line: usize) -> bool {
        let above = Vec::from_iter(self.text.lines().take(line - 1));
        is_under(&above, self.source_line(line), |c| c == ' ', |text| value_of(text).starts_with(['|', '>']))
    }

    /// The line and the cure of a slip that may have caused the error.
    fn slip_behind(&self, error: &Error, line: usize) -> Option<(usize, Message)> {
        let is_syntax = matches!(error, Error::ExternalMessage { .. });
        let is_key = |text: &str| text.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
        let typed = self.source_line(line);
        if has_bare_comma_in_braces(typed) {
            let cure = msg!(comma_in_braces);
            return Some((line, cure));
        }
        let is_misspelt_key = matches!(error, Error::SerdeUnknownField { field, .. } if is_key(field) && !field.starts_with('-'));
        // A tab that the parser has let pass is legal, as it is in JSON.
        if is_misspelt_key || (!is_syntax && typed.trim_start_matches(' ').starts_with('\t')) {
            return None;
        }
        // A parser notices some mistakes only on the line after them.
        let is_yaml =
            |&at: &usize| at > 0 && !self.is_in_a_block(at) && !self.source_line(at).trim().starts_with('#');
        let lines = Vec::from_iter([line].into_iter().chain(is_syntax.then(|| line - 1)).filter(is_yaml));
        SLIPS.iter().find_map(|&(is_slip, cure)| {
            Some((*lines.iter().find(|&&at| is_slip(self.source_line(at)))?, cure()))
        })
    }

    fn explain(&self, error: &Error) -> Problem {
        let error = error.original_error();
        let line = error.location().map_or(1, |place| place.line().max(1) as usize);
        let words = error.render_with_formatter(&UserMessageFormatter.with_localizer(&WithoutPlace));
        let words = Message::of_error(&words).map_texts(|text| visible(self.without_secrets(line, text)));
        if let Some((slip_line, cure)) = self.slip_behind(error, line) {
            // A slip is only a guess, so the error itself is shown as well.
            let Problem(hint) = self.problem(slip_line, cure);
            return Problem(msg!(with_note, first = hint, note = msg!(the_error_is, line, words)));
        }
        let too_deep = msg!(nested_too_deep, levels = MOST_NESTING);
        match error {
            Error::SerdeUnknownField { field, expected, .. } => {
                self.problem(line, msg!(unknown_key, key = visible(field), cure = suggest(field, expected)))
            }
            Error::SerdeMissingField { field, .. } => self.problem(line, msg!(key_is_missing, key = field)),
            Error::DuplicateMappingKey { key, .. } => {
                let key = key.as_ref().map_or_else(|| msg!(this_key), |key| Message::verbatim(visible(key)));
                self.problem(line, msg!(key_is_repeated, key))
            }
            Error::Eof { .. } if self.text.trim().is_empty() => self.problem(line, msg!(file_is_empty)),
            Error::MultipleDocuments { .. } => self.problem(line, msg!(second_document)),
            Error::Budget { breach: BudgetBreach::Depth { .. }, .. } => self.problem(line, too_deep),
            Error::Budget { breach: BudgetBreach::Anchors { .. }, .. } | Error::UnsupportedTag { .. } => {
                let starts_special = |at: &usize| value_of(self.source_line(*at)).starts_with(['&', '!']);
                let line = (line.saturating_sub(2).max(1)..=line).rev().find(starts_special).unwrap_or(line);
                self.needs_quotes(line, msg!(yaml_reads_anchor_or_tag))
            }
            Error::Message { .. } => self.problem(line, words),
            _ if words.contains("expected mapping start") => self.problem(line, msg!(mapping_belongs_here)),
            _ if words.contains("expected sequence start") => self.problem(line, msg!(list_belongs_here)),
            _ if words.contains("recursion") => self.problem(line, too_deep),
            _ if self.is_indented_under_a_value(line) => self.problem(line, msg!(indented_too_far)),
            _ => match value_of(self.source_line(line)).chars().next() {
                Some('*') => self.needs_quotes(line, msg!(yaml_reads_alias)),
                Some(c @ ('%' | '@' | '`')) => self.needs_quotes(line, msg!(yaml_reserves, character = c)),
                Some(_)
                    if matches!(error, Error::ExternalMessage { .. } | Error::UnknownAnchor { .. })
                        || words.contains("string") =>
                {
                    self.needs_quotes(line, words)
                }
                _ => self.problem(line, words),
            },
        }
    }
}

type LineTest = fn(&str) -> bool;

/// Slips of typing and pasting, which a parser reports as something else.
const SLIPS: [(LineTest, fn() -> Message); 7] = [
    (|line| ["<<<<<<<", "=======", ">>>>>>>"].iter().any(|it| line.starts_with(it)), || msg!(merge_conflict)),
    (
        |line| {
            line.trim_start().strip_prefix('-').is_some_and(|it| it.starts_with(char::is_alphabetic))
                && after_key(line).starts_with(": ")
        },
        || msg!(no_space_after_dash),
    ),
    (|line| after_key(line).starts_with('：'), || msg!(full_width_colon)),
    (is_oddly_indented, || msg!(indented_oddly)),
    (
        |line| after_colon(line).is_some_and(|c| c.is_whitespace() && !c.is_ascii()),
        || msg!(wide_space_after_colon),
    ),
    (
        |line| after_colon(line).is_some_and(|c| !c.is_whitespace() && c != ':' && c != '/'),
        || msg!(no_space_after_colon),
    ),
    (|line| line.starts_with("```"), || msg!(markdown_fence)),
];

struct WithoutPlace;

impl Localizer for WithoutPlace {
    fn attach_location<'a>(&self, message: Cow<'a, str>, _: Location) -> Cow<'a, str> {
        message
    }
}

/// What follows the first word of a line, if that word could be a key.
fn after_key(line: &str) -> &str {
    let item = line.trim_start().trim_start_matches("- ").trim_start();
    let rest = item.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '-');
    if rest.len() < item.len() { rest } else { "" }
}

fn after_colon(line: &str) -> Option<char> {
    after_key(line).strip_prefix(':')?.chars().next()
}

/// As in `{ encode-param: quote(s, safe="") }`.
fn has_bare_comma_in_braces(line: &str) -> bool {
    static CALL: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"[{,]\s*[a-z-]+: [^\s"'{\[][^,{}]*\([^(),{}]*,"#).expect("the pattern is valid")
    });
    let (item, before_quotes) =
        (line.trim_start().trim_start_matches("- "), line.split(['"', '\'']).next().unwrap_or_default());
    (item.starts_with('{') || value_of(line).starts_with('{')) && CALL.is_match(before_quotes)
}

/// Inside brackets or braces, each word that has a placeholder such as `{port}` needs its own quotes.
fn with_placeholders_quoted(line: &str) -> Cow<'_, str> {
    static WORD: LazyLock<Regex> = LazyLock::new(|| {
        let plain = r#"[^\s\[\]{},"']*"#;
        Regex::new(&format!(r#""[^"]*"|'[^']*'|({plain}(?:\{{(?:s|port|upstream)\}}{plain})+)"#))
            .expect("the pattern is valid")
    });
    let is_flow = [line.trim_start_matches("- "), value_of(line)].iter().any(|it| it.starts_with(['{', '[']));
    WORD.replace_all(
        line,
        |word: &Captures| if is_flow && word.get(1).is_some() { quote(&word[0]) } else { word[0].into() },
    )
}

fn is_oddly_indented(line: &str) -> bool {
    line[..line.len() - line.trim_start().len()].contains(|c| c != ' ')
}

fn value_of(line: &str) -> &str {
    line.split_once(": ").map_or(line.trim_start().trim_start_matches("- "), |(_, value)| value).trim()
}

/// The text in whichever quotes change it least.
fn quote_as_typed(text: &str) -> String {
    let inside = |quote: char| text.strip_prefix(quote)?.strip_suffix(quote);
    // In 'it's' the outer quotes were meant as quotes. In "a" & "b" they are part of the text.
    let single = inside('\'').filter(|inside| inside.matches('\'').count() == 1);
    let text = single.or(inside('"').filter(|inside| !inside.contains('"'))).unwrap_or(text);
    if text.contains(['"', '\\']) && !text.contains(is_invisible) {
        format!("'{}'", text.replace('\'', "''"))
    } else {
        quote(text)
    }
}

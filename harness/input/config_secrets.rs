//! The secrets that a config may have on a line, which an error must not repeat. The file does not parse,
//! so they are found by its layout.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::indentation::is_under;
use crate::mask::{HIDDEN, Secrets, credentials_in, is_secret_name};

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// `env` or `headers`, and the rest of its line or what its braces hold.
static SECTION: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"\b(?:env|headers)["']?\s*[:：]\s*(\{(?:"[^"]*"|'[^']*'|\$\{\w+\}|[^}])*|.*)"#)
});
/// A name, where one may stand, with the mark that is meant to end it.
static NAME: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"(?:^|[{,] )[\s{-]*["']?([A-Za-z_][\w.-]*)["']?\s*[:：=]"#));
/// A request's target, which may hold spaces and quotes by mistake, or any other word.
static TARGET: LazyLock<Regex> = LazyLock::new(|| pattern(r#""/(?:\\.|[^"])*"?|'/[^']*'?|/\S*|[^\s"']+"#));
static WORD: LazyLock<Regex> = LazyLock::new(|| pattern(r#"\$\{\w+\}|[^\s"'{}\[\],*&!%@`|>:]+"#));

/// `text`, which tells of an error on this line of `config`, without the values on or beside that line.
pub fn hide(config: &str, line: usize, text: &str) -> String {
    let lines = Vec::from_iter(config.lines().take(line + 1));
    let values = (line.saturating_sub(2)..lines.len()).flat_map(|at| values(&lines[..at], lines[at]));
    let values = Vec::from_iter(values.map(|it| NAME.replace_all(it, " ")));
    let words = values.iter().flat_map(|it| WORD.find_iter(it)).map(|it| it.as_str());
    let targets = lines.iter().skip(line.saturating_sub(2)).flat_map(|it| TARGET.find_iter(it));
    let targets = targets.map(|it| it.as_str().trim_end_matches(['"', '\'', ',']));
    let in_urls = targets.flat_map(|it| credentials_in(it).into_iter().map(|at| &it[at]));
    let words = words.filter(|word| !["port", "upstream"].contains(word)).chain(in_urls);
    let secrets = words.filter(|word| !word.starts_with("${")).map(|word| (word.into(), HIDDEN.into()));
    Secrets::new(secrets).hide(&text.into(), &[]).lossy().into_owned()
}

/// The parts of a line that give variables or headers.
fn values<'a>(above: &[&str], line: &'a str) -> Vec<&'a str> {
    let opens_a_section = |text: &str| SECTION.find(text).is_some_and(|section| section.end() == text.len());
    let is_in_a_section = is_under(above, line, char::is_whitespace, opens_a_section);
    // Such a line may have slipped out of its section.
    let is_a_variable = NAME.captures(line).is_some_and(|name| {
        !name[1].contains(char::is_lowercase) || is_secret_name(&name[1]) && !name[1].starts_with("sign")
    });
    if is_in_a_section || is_a_variable {
        return vec![line];
    }
    SECTION.captures_iter(line).filter_map(|section| Some(section.get(1)?.as_str())).collect()
}

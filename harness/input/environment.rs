//! `${NAME}` in a config's values, by which a secret stays out of the file.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::messages::{Message, msg};

static REFERENCE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\$(\$?)\{([A-Za-z_][A-Za-z0-9_]*)\}").expect("the pattern is valid"));

/// Puts each variable's value in place of `${NAME}`. `$${NAME}` stands for the text `${NAME}` itself.
pub fn expand(text: &str) -> Result<String, Message> {
    let mut unset = None;
    let expanded = REFERENCE.replace_all(text, |found: &Captures| match std::env::var(&found[2]) {
        _ if !found[1].is_empty() => found[0][1..].to_owned(),
        Ok(value) => value,
        Err(_) => unset.get_or_insert(found[2].to_owned()).clone(),
    });
    match unset {
        None => Ok(expanded.into_owned()),
        Some(name) => Err(msg!(variable_not_set, name)),
    }
}

//! How the lines of a YAML file nest, for a file that does not parse.

/// Whether `line` stands, at any depth, under one of the lines above it for which `opens` holds.
/// `is_indent` tells which characters count as indentation.
pub fn is_under(above: &[&str], line: &str, is_indent: fn(char) -> bool, opens: fn(&str) -> bool) -> bool {
    let indent = |text: &str| text.len() - text.trim_start_matches(is_indent).len();
    let mut deepest_parent = indent(line);
    above.iter().rev().filter(|text| !text.trim().is_empty()).any(|text| {
        let is_parent = indent(text) < deepest_parent;
        deepest_parent = deepest_parent.min(indent(text));
        is_parent && opens(text)
    })
}

//! Reads the output of a failed build or start for the line to blame and the cure.

use std::path::PathBuf;

use regex_lite::{Captures, Regex};
use url::Url;

use crate::adapter::failure::Failure;
use crate::adapter::language::facts;
use crate::adapter::spec::Adapter;
use crate::adapter::template::Program;
use crate::messages::{Message, msg};
use crate::model::Line;
use crate::system::files;

/// Blames the team's source if that does not compile, else the config's line that the output names,
/// else the prelude.
pub fn failure(adapter: &Adapter, program: Option<&Program>, what: Message, output: &str) -> Failure {
    let is_inside_node = |line: &&str| line.trim_start().starts_with("at ") && line.contains("node:internal");
    let output = Vec::from_iter(output.lines().filter(|line| !is_inside_node(line))).join("\n");
    let (output, config_line) = program.map_or((output.clone(), None), |it| it.translate(&output));
    if let Some(line) = source_line(adapter, &output) {
        return Failure::broken(adapter, Some(line), msg!(does_not_compile), &output);
    }
    let prelude = adapter.prelude.first().filter(|_| adapter.own).map(|prelude| prelude.place.clone());
    let mut cures = adapter.language().into_iter().flat_map(|language| &facts(language).cures);
    let cure = cures.find(|(words, _)| output.contains(*words));
    let cure = cure.map(|(_, id)| Message::find(id.clone()).expect("the catalogues have each cure"));
    let what = cure.map_or(what.clone(), |cure| msg!(with_cure, cause = what, cure));
    Failure::broken(adapter, config_line.or(prelude), what, &output)
}

/// The first compile error that is in a file of the team's.
pub fn source_line(adapter: &Adapter, output: &str) -> Option<Line> {
    let dir = adapter.dir.as_ref()?;
    let error = Regex::new(&facts(adapter.language()?).compile_error).expect("the pattern is valid");
    let line = |found: Captures| {
        let as_url = Url::parse(&found[1]).ok().and_then(|url| url.to_file_path().ok());
        let path = dir.join(as_url.unwrap_or_else(|| PathBuf::from(&found[1]))).canonicalize().ok()?;
        Some(Line { file: files::shown(&path).into(), line: found[2].parse().ok()? })
    };
    error.captures_iter(output).find_map(line)
}

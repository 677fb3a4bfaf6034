//! PHP runs the generated source as it is.

use super::launcher::Launcher;
use crate::adapter::failure::Failure;
use crate::adapter::language::facts;
use crate::model::Language;

pub fn build(launcher: &mut Launcher) -> Result<(), Failure> {
    let folder = launcher.write_sources(Language::Php)?;
    launcher.arguments([folder.join(&facts(Language::Php).calls_file)]);
    Ok(())
}

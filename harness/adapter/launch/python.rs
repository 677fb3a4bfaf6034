//! Python runs the generated source as it is.

use super::launcher::Launcher;
use crate::adapter::failure::Failure;
use crate::adapter::language::facts;
use crate::model::Language;

pub fn build(launcher: &mut Launcher) -> Result<(), Failure> {
    let folder = launcher.write_sources(Language::Python)?;
    let script =
        if launcher.adapter.own { "urlconform_start.py" } else { &facts(Language::Python).calls_file };
    launcher.arguments([folder.join(script)]);
    // A call may print text that the locale's charset lacks.
    if launcher.env("PYTHONIOENCODING").is_none() {
        launcher.set_env("PYTHONIOENCODING", ":backslashreplace");
    }
    Ok(())
}

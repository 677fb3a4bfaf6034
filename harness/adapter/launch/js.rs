//! Node evaluates the generated source, because only then do its imports resolve from `dir`.

use url::Url;

use super::launcher::Launcher;
use crate::adapter::failure::Failure;
use crate::model::Language;

pub fn build(launcher: &mut Launcher) -> Result<(), Failure> {
    let folder = launcher.write_sources(Language::Js)?;
    let build_url = Url::from_directory_path(&folder).map(String::from).unwrap_or_default();
    let program = launcher.generate(Language::Js, &build_url);
    launcher.arguments(["--input-type=module", "--eval", &program]);
    // Modules that read process.argv[1] to learn whether they are the main one need some path there.
    launcher.arguments([folder.join("host.mjs")]);
    Ok(())
}

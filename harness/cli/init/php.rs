//! A Composer package: its autoloader and its namespace.

use std::path::Path;

use super::folders::Folder;
use super::service::Service;

pub fn read(folder: &Folder) -> Option<Service> {
    folder.sources.first()?;
    let manifest = folder.json("composer.json");
    let vendor = manifest["config"]["vendor-dir"].as_str().unwrap_or("vendor").trim_end_matches('/');
    let own = format!("{vendor}/autoload.php");
    // A monorepo installs once, at its top. A package that is not from Composer brings its own loader.
    let above =
        (1..=folder.path.iter().count()).map(|steps| format!("{}vendor/autoload.php", "../".repeat(steps)));
    let shipped = folder.sources.iter().find(|file| file.ends_with("autoload.php")).map(Path::new);
    let shipped = shipped.map(|file| file.display().to_string());
    let installed = [own.clone()].into_iter().chain(above).chain(shipped).find(|file| folder.has(file));
    let autoloader = installed.or(folder.has_build_file.then_some(own));

    let namespaces = manifest["autoload"]["psr-4"].as_object();
    Some(Service {
        prelude: autoloader
            .map(|file| format!("require '{}';", file.replace('\\', r"\\").replace('\'', r"\'"))),
        qualifier: namespaces.and_then(|it| it.keys().next().cloned()).unwrap_or_default(),
        ..Service::new(folder.language, &folder.path)
    })
}

//! Where a client's method is written, without this machine's folders.

use std::path::Path;

use super::spec::Adapter;
use crate::model::Line;
use crate::system::files;

/// What comes before a library's own path, for each package manager.
const LIBRARY_FOLDERS: [&str; 6] =
    ["/node_modules/", "/site-packages/", "/dist-packages/", "/pkg/mod/", "/vendor/", "/share/php/"];

/// A source line as a report may show it: a library's from its package, and the team's from
/// where the run started. `None` for the generated program.
pub fn for_reports(adapter: &Adapter, source: &Line) -> Option<Line> {
    let Adapter { dir, classpath, .. } = adapter;
    let dir = dir.clone().unwrap_or_default();
    let in_library = LIBRARY_FOLDERS.iter().find_map(|folder| Some(source.file.rsplit_once(folder)?.1));
    // A class file knows its source's path only from the root of the sources.
    let roots = classpath.iter().map(String::as_str).chain(["", "src/main/java", "src"]);
    let own = || roots.map(|root| files::tidy(&dir.join(root).join(&*source.file))).find(|it| it.is_file());
    let file = match (in_library, own()) {
        _ if source.file.to_lowercase().replace('_', "").contains("urlconformcalls") => return None,
        (Some(file), _) => file.into(),
        (None, Some(path)) => {
            let bases = [std::env::current_dir().ok(), dir.canonicalize().ok(), Some(files::tidy(&dir))];
            let relative = bases.iter().flatten().find_map(|base| path.strip_prefix(base).ok());
            relative.or(path.file_name().map(Path::new))?.to_string_lossy().into()
        }
        (None, None) if source.file.starts_with('/') || source.file.is_empty() => return None,
        (None, None) => source.file.clone(),
    };
    Some(Line { file, line: source.line })
}

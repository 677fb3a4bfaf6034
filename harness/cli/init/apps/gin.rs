//! A Gin app, which listens where its own code says.

use std::path::Path;

use super::port;
use super::start::Start;
use crate::cli::init::folders::Folder;
use crate::model::Framework;

pub fn find(folder: &Folder) -> Option<Start> {
    folder.find_in("go.mod", r"(?m)^\s*(?:require\s+)?(github\.com/gin-gonic/gin)\s")?;
    // A go.mod also lists what only its tests need.
    let router = folder.source_with(r"\bgin\.(New|Default)\(")?;
    let rank = |main: &&Path| {
        let is_named_as_server =
            main.iter().any(|part| ["server", "api", "web"].iter().any(|it| part == *it));
        (main.parent() != router.parent(), !is_named_as_server)
    };
    let main = folder.sources_with(r"(?m)^func main\(\)").min_by_key(rank)?;
    let package = Path::new(".").join(main.parent()?);
    let package = package.to_str()?.trim_end_matches('/');

    let port =
        port::of_gin(&[main, router].map(|file| port::without_comments(&folder.text(file))).join("\n"));
    Some(Start::new(Framework::Gin, &folder.path, &["go", "run", package]).listening_by_itself(port))
}

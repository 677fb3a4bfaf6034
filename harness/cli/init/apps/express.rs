//! An Express app, which listens where its own code says.

use super::port;
use super::start::Start;
use crate::cli::init::folders::{Folder, pattern};
use crate::model::Framework;

/// These run the app in the background, where it would outlive the check.
const DETACHES: &str = r"\b(pm2|forever|docker|nohup)\b";

pub fn find(folder: &Folder) -> Option<Start> {
    let manifest = folder.json("package.json");
    manifest["dependencies"].get("express")?;
    let sources = folder.sources_with(r"\.listen\(").map(|it| (it, port::without_comments(&folder.text(it))));
    let (listeners, code): (Vec<_>, Vec<_>) = sources.filter(|(_, code)| code.contains(".listen(")).unzip();
    let listener = listeners.first();
    let script = manifest["scripts"]["start"].as_str();
    // With neither, it is a library such as a middleware.
    if listener.is_none() && script.is_none() {
        return None;
    }
    let file =
        listener.filter(|file| file.extension().is_some_and(|it| it.to_string_lossy().ends_with("js")));
    let file = file.map(|file| format!("./{}", file.display()));
    let command = match (script.filter(|script| !pattern(DETACHES).is_match(script)), &file) {
        (Some(_), _) => vec!["npm", "start"],
        (None, Some(file)) => vec!["node", file],
        (None, None) => Vec::new(),
    };
    Some(Start::new(Framework::Express, &folder.path, &command).listening_by_itself(port::of_express(&code)))
}

//! A PHP app, which is a folder with an index.php for a web server to serve.

use super::start::Start;
use crate::cli::init::folders::{Folder, pattern};
use crate::model::Framework;

/// Where Laravel, Symfony, Slim, ThinkPHP, Yii and CakePHP have it, and where a plain site has.
const ROOTS: [&str; 4] = ["public", "web", "webroot", "."];

pub fn find(folder: &Folder) -> Option<Start> {
    if folder.json("composer.json")["type"].as_str().is_some_and(|kind| kind != "project") {
        return None;
    }
    // A plugin has an index.php that does nothing, to keep its folder from being listed.
    let acts = pattern(r"\b(require|include)(_once)?\b|\$_(GET|REQUEST|SERVER)\b|\bINPUT_GET\b");
    let root = ROOTS.into_iter().find(|root| acts.is_match(&folder.text(format!("{root}/index.php"))))?;
    // With errors displayed, PHP answers a request that ends in one with status 200.
    let command = ["php", "-d", "display_errors=0", "-S", "127.0.0.1:{port}", "-t", root];
    Some(Start::new(Framework::Php, &folder.path, &command))
}

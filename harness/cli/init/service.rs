//! What `init` learns about one service, which is all of its adapter but the call.

use std::path::{Path, PathBuf};

use super::apps::Start;
use crate::model::Language;

pub struct Service {
    pub language: Language,
    /// Where its build file is. Like `dir` and `runtime`, it is relative to the config.
    pub folder: PathBuf,
    pub dir: PathBuf,
    pub runtime: Option<PathBuf>,
    /// Relative to `dir`. `None` leaves the class path to the build tool.
    pub classpath: Option<PathBuf>,
    /// `None` where no one module stands for the service.
    pub prelude: Option<String>,
    /// What a call writes before a name that the prelude brings in, such as `orders.`.
    pub qualifier: String,
    /// `None` unless it is a web app.
    pub app: Option<Start>,
}

impl Service {
    pub fn new(language: Language, folder: &Path) -> Self {
        Self {
            language,
            folder: folder.into(),
            dir: folder.into(),
            runtime: None,
            classpath: None,
            prelude: None,
            qualifier: String::new(),
            app: None,
        }
    }
}

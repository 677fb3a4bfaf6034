//! Tells a web app from a library, and finds how to start it. An app needs its framework at run time, and
//! has a place where the program starts.

mod django;
mod express;
mod fastapi;
mod gin;
mod php;
mod port;
mod requirements;
mod spring_boot;
mod start;

pub use start::{Address, Start};

use super::folders::Folder;
use crate::model::Language;

pub fn find(folder: &Folder) -> Option<Start> {
    match folder.language {
        Language::Java => spring_boot::find(folder),
        Language::Python => django::find(folder).or_else(|| fastapi::find(folder)),
        Language::Js => express::find(folder),
        Language::Go => gin::find(folder),
        Language::Php => php::find(folder),
    }
}

//! The files of `adapters/`, which are part of the binary.

use std::borrow::Cow;

use include_dir::{Dir, include_dir};

use crate::input::yaml::Document;
use crate::model::Language;

static ADAPTERS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/adapters");

/// A file of `adapters/<language>/`.
pub fn embedded(language: Language, name: &str) -> Document {
    let path = format!("{language}/{name}");
    let text = ADAPTERS.get_file(&path).and_then(|file| file.contents_utf8());
    Document::new(format!("adapters/{path}"), text.expect("every language has this file"))
}

/// The name and text of each source file in a folder of `adapters/`.
pub fn sources(folder: &str) -> impl Iterator<Item = (String, Cow<'static, str>)> + use<> {
    ADAPTERS.get_dir(folder).into_iter().flat_map(Dir::files).filter_map(|file| {
        let name = file.path().file_name()?.to_str()?;
        let is_source = !name.ends_with(".yaml") && !name.ends_with(".j2");
        is_source.then_some((name.into(), file.contents_utf8()?.into()))
    })
}

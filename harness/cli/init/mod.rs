//! `urlconform init`: a config with a block for each service that the build files describe.

mod folders;
mod go;
mod java;
mod js;
mod names;
mod php;
mod python;
mod service;

use std::collections::BTreeSet;
use std::fmt::Write as _;
use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::Path;

use minijinja::context;

use super::console;
use crate::adapter::{self, UNFILLED};
use crate::input::config::{CONFIG_FILE, Config};
use crate::input::quoting::quote;
use crate::input::yaml::Document;
use crate::messages::msg;
use crate::model::visible::{is_invisible, visible};
use crate::model::{Language, Status};
use crate::report::terminal::padded;
use crate::system::{Context, Problem, Result};
use folders::Folder;
use service::Service;

pub fn run() -> Result<Status> {
    Config::refuse_misnamed()?;
    let here = std::env::current_dir().context(msg!(cannot_find_working_folder))?;
    let folders = folders::find();
    let mut services = find_services(&folders);
    let is_guess = services.is_empty();
    if is_guess {
        services.push(example(&folders));
    }
    let names = names::choose(&services, &here.file_name().unwrap_or_default().to_string_lossy());
    let config = render(&services, &names);
    match File::create_new(CONFIG_FILE).and_then(|mut file| file.write_all(config.as_bytes())) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            return Err(Problem::at(CONFIG_FILE, msg!(config_exists)));
        }
        written => written.context(msg!(cannot_write, path = CONFIG_FILE))?,
    }
    if is_guess {
        console::say(&msg!(wrote_an_example, file = CONFIG_FILE));
    } else {
        console::say(&msg!(wrote_services, file = CONFIG_FILE, n = services.len()));
        console::print(&listing(&services, &names));
    }
    console::say(&msg!(next_after_init, word = UNFILLED));
    Ok(Status::Pass)
}

/// A service is a folder with a build file. Where there is none, each language's loose sources are one.
fn find_services(folders: &[Folder]) -> Vec<Service> {
    let read_all = |has_build_file: bool| {
        Vec::from_iter(folders.iter().filter(|it| it.has_build_file == has_build_file).filter_map(read))
    };
    let built = read_all(true);
    if built.is_empty() { read_all(false) } else { built }
}

/// A build file with no code beside it may bring the library that is to be tested.
fn example(folders: &[Folder]) -> Service {
    let built = folders.iter().find(|it| it.has_build_file);
    let (language, path) = built.map_or((Language::Python, Path::new("")), |it| (it.language, &it.path));
    let runtime = (language == Language::Python).then(|| python::virtualenv_for(path)).flatten();
    Service { runtime, ..Service::new(language, path) }
}

/// `None` where the folder only gathers other projects, or only configures tools.
fn read(folder: &Folder) -> Option<Service> {
    match folder.language {
        Language::Java => java::read(folder),
        Language::Python => python::read(folder),
        Language::Js => js::read(folder),
        Language::Go => go::read(folder),
        Language::Php => php::read(folder),
    }
}

fn render(services: &[Service], names: &[String]) -> String {
    let path = |path: &Path| scalar(&path.to_string_lossy());
    let blocks = services.iter().zip(names).map(|(service, name)| {
        context! {
            name => scalar(name),
            language => service.language.name(),
            dir => Some(&*service.dir).filter(|dir| *dir != Path::new("")).map(path),
            runtime => service.runtime.as_deref().map(path),
            classpath => service.classpath.as_deref().map(path),
            prelude => service.prelude.as_deref().map(scalar),
            qualifier => visible(&service.qualifier).to_string(),
        }
    });
    let languages = BTreeSet::from_iter(services.iter().map(|service| service.language));
    let values = context! {
        services => Vec::from_iter(blocks),
        languages => Vec::from_iter(languages.into_iter().map(Language::name)),
        unfilled => UNFILLED,
    };
    adapter::render(&Document::new("config.j2", include_str!("config.j2")), values)
}

/// The text as YAML, in quotes only where it needs them.
fn scalar(text: &str) -> String {
    let is_plain = text.starts_with(|c: char| c.is_alphabetic() || c == '.')
        && !text.ends_with([' ', ':'])
        && !text.contains(|c| is_invisible(c) || c == '#')
        && !text.contains(": ")
        && !["null", "true", "false"].contains(&&*text.to_lowercase());
    if is_plain { text.into() } else { quote(text) }
}

fn listing(services: &[Service], names: &[String]) -> String {
    let width = names.iter().map(String::len).max().unwrap_or(0) + 2;
    let mut listing = String::new();
    for (service, name) in services.iter().zip(names) {
        let dir = Path::new(".").join(&service.dir);
        let dir = visible(dir.as_os_str().as_encoded_bytes());
        let _ = writeln!(listing, "  {}{:<8}{dir}", padded(name, width), service.language);
    }
    listing
}

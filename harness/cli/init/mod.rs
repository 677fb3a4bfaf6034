//! `urlconform init`: a config with a block for each service that the build files describe.

mod apps;
mod config;
mod folders;
mod go;
mod java;
mod js;
mod names;
mod php;
mod python;
mod service;

use std::fmt::Write as _;
use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::Path;

use super::console;
use crate::adapter::UNFILLED;
use crate::input::config::{CONFIG_FILE, Config};
use crate::messages::msg;
use crate::model::visible::visible;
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
    let config = config::render(&services, &names);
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

/// A service is a folder with a build file, or a web app. Where there is no build file, each language's loose
/// sources are one.
fn find_services(folders: &[Folder]) -> Vec<Service> {
    let all = Vec::from_iter(folders.iter().filter_map(|it| Some((it.has_build_file, read(it)?))));
    let has_built = all.iter().any(|&(is_built, _)| is_built);
    let kept = all.into_iter().filter(|(is_built, service)| *is_built || service.app.is_some() || !has_built);
    kept.map(|(_, service)| service).collect()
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
    let app = apps::find(folder);
    let code = read_code(folder).or(app.as_ref().map(|_| Service::new(folder.language, &folder.path)))?;
    Some(Service { app, ..code })
}

fn read_code(folder: &Folder) -> Option<Service> {
    match folder.language {
        Language::Java => java::read(folder),
        Language::Python => python::read(folder),
        Language::Js => js::read(folder),
        Language::Go => go::read(folder),
        Language::Php => php::read(folder),
    }
}

fn listing(services: &[Service], names: &[String]) -> String {
    let width = names.iter().map(String::len).max().unwrap_or(0) + 2;
    let mut listing = String::new();
    for (service, name) in services.iter().zip(names) {
        let dir = Path::new(".").join(service.app.as_ref().map_or(&service.dir, |app| &app.dir));
        let dir = visible(dir.as_os_str().as_encoded_bytes());
        let app = service.app.as_ref().map(|app| format!("  ({})", app.framework)).unwrap_or_default();
        let _ = writeln!(listing, "  {}{:<8}{dir}{app}", padded(name, width), service.language);
    }
    listing
}

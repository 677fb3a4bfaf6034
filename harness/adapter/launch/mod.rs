//! Builds an adapter in the cache, and gives the command that starts it.

mod blame;
mod go;
mod java;
mod js;
mod launcher;
mod php;
mod python;
mod real_runtime;

use std::sync::Arc;

use super::failure::Failure;
use super::runtime;
use super::spec::{Adapter, Kind};
use crate::messages::msg;
use crate::model::{Language, Op};
use crate::ops::{self, Measuring};
pub use launcher::Launcher;

pub fn build(adapter: &Arc<Adapter>) -> Result<Launcher, Failure> {
    let runtime = runtime::find(adapter).map_err(|cure| Failure::missing(adapter, cure))?;
    if adapter.dir.as_ref().is_some_and(|dir| !dir.is_dir()) {
        let what = msg!(dir_is_no_folder);
        return Err(Failure::broken(adapter, None, what, ""));
    }
    let mut launcher = Launcher::new(adapter, &runtime.program);
    match &adapter.kind {
        Kind::Command(words) => {
            launcher.arguments(&words[1..]);
            launcher.set_env("URLCONFORM_CHARSET", adapter.charset.to_string());
        }
        Kind::Hosted(Language::Java) => java::build(&mut launcher, &runtime)?,
        Kind::Hosted(Language::Python) => python::build(&mut launcher)?,
        Kind::Hosted(Language::Js) => js::build(&mut launcher)?,
        Kind::Hosted(Language::Go) => go::build(&mut launcher, &runtime.program)?,
        Kind::Hosted(Language::Php) => php::build(&mut launcher)?,
        Kind::App(_) | Kind::InProcess => {}
    }
    Ok(launcher)
}

/// The launcher for this op's sandbox. A `request` keeps its folder and its variables, and needs no other.
pub fn for_sandbox(launcher: &Launcher, op: Op) -> Result<Launcher, Failure> {
    let mut launcher = launcher.clone();
    if ops::facts(op).measuring == Measuring::Sweep {
        real_runtime::pin(&mut launcher);
        if launcher.adapter.language() == Some(Language::Java) {
            java::hosts_file::add(&mut launcher)?;
        }
    }
    Ok(launcher)
}

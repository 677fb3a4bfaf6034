//! The variables, arguments and working folder of a host in a sandbox.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::language::{all_facts, facts};
use super::launch::Launcher;
use super::runtime;
use super::spec::Adapter;
use crate::http::api_recorder::BY_NAME;
use crate::model::Op;
use crate::ops;
use crate::ops::Measuring;
use crate::system::confinement::{ADDRESS_OF_NAMES, Confinement};

/// The variables that any program needs, and those of version managers. A final "_" stands for any ending.
const INHERITED: [&str; 9] = [
    "PATH",
    "LANG",
    "LC_",
    "TZ",
    "LD_LIBRARY_PATH",
    "DYLD_LIBRARY_PATH",
    "ASDF_DIR",
    "ASDF_DATA_DIR",
    "MISE_DATA_DIR",
];

/// The variables from which libraries and programs take the authorities that they trust.
const TRUST: [&str; 4] = ["SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "AWS_CA_BUNDLE"];

/// These keep the SDKs of AWS, Alibaba Cloud and Google from asking a cloud machine for its credentials.
const NO_CLOUD_CREDENTIALS: [(&str, &str); 4] = [
    ("AWS_EC2_METADATA_DISABLED", "true"),
    ("ALIBABA_CLOUD_ECS_METADATA_DISABLED", "true"),
    ("METADATA_SERVER_DETECTION", "none"),
    ("NO_GCE_CHECK", "true"),
];

/// The parts of a sandbox's scratch folder.
pub struct Scratch<'a>(pub &'a Path);

impl Scratch<'_> {
    pub fn home(&self) -> PathBuf {
        self.0.join("home")
    }

    /// Where a client's calls run. It lies deep enough that a name such as `../../x` can be written.
    pub fn working_folder(&self) -> PathBuf {
        self.home().join("calls/work")
    }

    /// The certificate of the recorder's authority.
    pub fn authority(&self) -> PathBuf {
        self.0.join("authority.pem")
    }

    /// A file to which the runtime's guard adds a line for each refusal that it sees.
    pub fn notes(&self) -> PathBuf {
        self.0.join("refusals")
    }
}

pub struct Environment<'a> {
    pub adapter: &'a Adapter,
    pub launcher: &'a Launcher,
    pub scratch: Scratch<'a>,
    pub recorder: &'a [SocketAddr],
    pub confinement: Option<Confinement>,
}

impl Environment<'_> {
    /// Has the command run the host for this op.
    pub fn apply(&self, op: Op, command: &mut Command) {
        let (home, is_a_client) = (self.scratch.home(), ops::facts(op).measuring == Measuring::Sweep);
        let facts = self.adapter.language().map(facts);
        let defaults = facts.iter().flat_map(|it| &it.client_defaults).filter(|_| !self.has_own_options());
        let for_clients =
            facts.iter().flat_map(|it| &it.client_arguments).chain(defaults).filter(|_| is_a_client);
        let for_names =
            facts.iter().flat_map(|it| &it.confined_arguments).filter(|_| self.confinement.is_some());
        let arguments = facts.iter().flat_map(|it| &it.sandbox_arguments).chain(for_clients).chain(for_names);
        let authority = self.scratch.authority();
        let arguments = Vec::from_iter(arguments.map(|it| {
            it.replace("{home}", &home.to_string_lossy()).replace("{authority}", &authority.to_string_lossy())
        }));
        if is_a_client {
            self.run_apart(command, &arguments);
        } else {
            self.launcher.run_host(command, &arguments);
        }
        command.env("TMPDIR", &home).env("URLCONFORM_NOTES", self.scratch.notes());
        // This switches the guard on. Without the sandbox, a `request` may reach what it likes.
        if is_a_client || self.adapter.is_confined {
            command.env(
                "URLCONFORM_RECORDER",
                Vec::from_iter(self.recorder.iter().map(SocketAddr::to_string)).join(" "),
            );
            self.lead_to_the_proxy(command);
        }
        match self.confinement {
            Some(confinement) => self.lead_names_to_the_recorder(confinement, command),
            None => _ = command.env("URLCONFORM_UNCONFINED", "1"),
        }
    }

    /// Whether a variable such as `JAVA_TOOL_OPTIONS`, or a script, may pass options to the runtime.
    fn has_own_options(&self) -> bool {
        self.adapter.env.keys().any(|name| name.ends_with("_OPTIONS"))
            || runtime::is_stand_in(self.launcher.program())
    }

    /// As the proxy, the recorder learns the name of any other host. Its own requests come directly,
    /// since some libraries write a target differently for a proxy.
    fn lead_to_the_proxy(&self, command: &mut Command) {
        let address = self.recorder[BY_NAME].to_string();
        let proxy = format!("http://{address}");
        for (name, value) in [("http", &*proxy), ("https", &proxy), ("all", &proxy), ("no", "127.0.0.1")] {
            command.env(format!("{name}_proxy"), value).env(format!("{}_PROXY", name.to_uppercase()), value);
        }
        command.env("URLCONFORM_PROXY", address);
    }

    /// With these, a guard lets a name on port 80 or 443 through to the recorder.
    fn lead_names_to_the_recorder(&self, confinement: Confinement, command: &mut Command) {
        command.envs(TRUST.map(|name| (name, self.scratch.authority())));
        command.env("URLCONFORM_AUTHORITY", self.scratch.authority());
        command.env("URLCONFORM_NAMES", ADDRESS_OF_NAMES.to_string());
        command.envs(confinement.has_private_network.then_some(("URLCONFORM_PRIVATE_NETWORK", "1")));
    }

    /// A client gets no variable that it does not need, and has a home and a working folder of its own.
    fn run_apart(&self, command: &mut Command, arguments: &[String]) {
        let (home, work) = (self.scratch.home(), self.scratch.working_folder());
        let is_needed = |name: &str| {
            INHERITED.iter().any(|it| name == *it || (it.ends_with('_') && name.starts_with(it)))
                || all_facts().flat_map(|it| &it.sandbox_variables).any(|it| it == name)
        };
        let inherited = std::env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_needed));
        let real_home = std::env::home_dir().unwrap_or_default();
        let in_real_home = all_facts().flat_map(|it| &it.in_real_home);
        command
            .env_clear()
            .envs(in_real_home.map(|(name, path)| (name, real_home.join(path))))
            .envs(NO_CLOUD_CREDENTIALS)
            .envs(inherited);
        self.launcher.run_host(command, arguments);
        if self.adapter.language().is_some_and(|language| facts(language).cannot_change_folder) {
            command.current_dir(&work);
        }
        // A version manager's stand-in for the runtime needs the real home. The guard then replaces it.
        command.env("HOME", if runtime::is_stand_in(self.launcher.program()) { &real_home } else { &home });
        command.env("URLCONFORM_HOME", &home).env("URLCONFORM_SCRATCH", &work);
    }
}

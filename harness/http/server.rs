//! What differs between the four servers: where each is, and how it runs inside one folder.

use std::fs;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use minijinja::context;

use crate::model::{Gateway, Server};
use crate::system::process;

/// An ordinary user's PATH often lacks the folders that servers are installed in.
const SYSTEM_FOLDERS: &str = "/usr/local/sbin:/usr/sbin";

/// Relative to httpd's prefix: Debian, Red Hat, Homebrew, macOS, Alpine, and a build from source.
const MODULE_FOLDERS: [&str; 6] = [
    "lib/apache2/modules",
    "lib64/httpd/modules",
    "lib/httpd/modules",
    "libexec/apache2",
    "lib/apache2",
    "modules",
];
const MODULES: [&str; 12] = [
    "mpm_event",
    "unixd",
    "log_config",
    "authz_core",
    "authz_host",
    "alias",
    "env",
    "setenvif",
    "headers",
    "rewrite",
    "proxy",
    "proxy_http",
];

/// A server's program on this machine.
pub struct Program {
    server: Server,
    path: PathBuf,
    pub version: String,
}

impl Program {
    pub fn locate(gateway: &Gateway) -> Option<PathBuf> {
        let names: &[&str] =
            if gateway.server == Server::Httpd { &["httpd", "apache2"] } else { &[gateway.server.name()] };
        let find =
            |name| which::which(name).or_else(|_| which::which_in(name, Some(SYSTEM_FOLDERS), "/")).ok();
        match &gateway.program {
            Some(program) => which::which(program).ok(),
            None => names.iter().find_map(find),
        }
    }

    /// Asks the program for its version. An error holds what it printed.
    pub fn identify(server: Server, path: PathBuf, folder: &Path) -> Result<Self, String> {
        let mut program = Self { server, path, version: String::new() };
        let mut command = program.command(folder);
        command.arg(if server == Server::Caddy { "version" } else { "-v" });
        let banner = process::run(command, Duration::from_secs(20))?;
        let mut numbers = banner.split(|c: char| !c.is_ascii_digit() && c != '.');
        let version = numbers.find(|it| it.contains('.') && it.starts_with(|c: char| c.is_ascii_digit()));
        program.version = version.unwrap_or("unknown").into();
        Ok(program)
    }

    fn command(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.path);
        // Caddy saves its config and its keys under these.
        command
            .current_dir(folder)
            .envs(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, folder)));
        command
    }

    /// The name of the config file, and its template.
    pub fn template(&self) -> (&'static str, &'static str) {
        match self.server {
            Server::Nginx => ("nginx.conf", include_str!("../../adapters/gateways/nginx.conf")),
            Server::Httpd => ("httpd.conf", include_str!("../../adapters/gateways/httpd.conf")),
            Server::Haproxy => ("haproxy.cfg", include_str!("../../adapters/gateways/haproxy.cfg")),
            Server::Caddy => ("Caddyfile", include_str!("../../adapters/gateways/Caddyfile")),
        }
    }

    /// The whole config file. The team's text is a value in the template, never a part of it.
    pub fn config(&self, gateway: &Gateway, address: SocketAddr, backend: SocketAddr) -> String {
        let modules = self.module_folder();
        let fill = |text: &str| {
            let folder = modules.as_deref().unwrap_or(Path::new("modules")).to_string_lossy();
            text.replace(Gateway::BACKEND, &backend.to_string()).replace("{{modules}}", &folder)
        };
        let file = |name| Some(modules.as_ref()?.join(format!("mod_{name}.so"))).filter(|file| file.exists());
        // A module without a file is built in.
        let files =
            MODULES.iter().filter_map(|name| Some((*name, file(name)?.to_string_lossy().into_owned())));
        let values = context! {
            address => address.to_string(),
            port => address.port(),
            root => rustix::process::geteuid().is_root(),
            modules => files.map(|(name, file)| vec![name.to_owned(), file]).collect::<Vec<_>>(),
            preamble => fill(&gateway.preamble),
            fragment => fill(&gateway.fragment),
        };
        minijinja::Environment::new().render_str(self.template().1, values).expect("the template is valid")
            + "\n"
    }

    fn module_folder(&self) -> Option<PathBuf> {
        let program = fs::canonicalize(&self.path).ok().filter(|_| self.server == Server::Httpd)?;
        let prefix = program.parent()?.parent()?;
        MODULE_FOLDERS.iter().map(|folder| prefix.join(folder)).find(|it| it.join("mod_proxy.so").exists())
    }

    /// Runs the server in the foreground on the config file in `folder`.
    pub fn serve(&self, folder: &Path) -> Command {
        let (mut command, (config, _)) = (self.command(folder), self.template());
        match self.server {
            Server::Nginx => {
                // Without -e, which came in 1.19.5, nginx first opens the log that it was built with.
                let numbers = self.version.split('.').filter_map(|number| number.parse::<u32>().ok());
                let log: &[&str] = if numbers.ge([1, 19, 5]) { &["-e", "stderr"] } else { &[] };
                command.args(log).args(["-c", config, "-p"]).arg(folder)
            }
            Server::Httpd => command.args(["-X", "-f", config, "-d"]).arg(folder),
            // -dR turns SO_REUSEPORT off, so that a port in use is an error.
            Server::Haproxy => command.args(["-db", "-dR", "-f", config]),
            Server::Caddy => command.args(["run", "--adapter", "caddyfile", "--config", config]),
        };
        command
    }
}

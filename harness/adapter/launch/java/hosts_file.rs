//! The hosts file that stands in for every name server of a Java client.

use crate::adapter::cache::Build;
use crate::adapter::failure::Failure;
use crate::adapter::launch::launcher::Launcher;

/// It has only this machine's own names, which `InetAddress.getLocalHost()` looks up.
pub fn add(launcher: &mut Launcher) -> Result<(), Failure> {
    let hosts = format!("127.0.0.1 localhost {}\n", rustix::system::uname().nodename().to_string_lossy());
    let build = launcher.in_cache(Build::open(&[("hosts".into(), hosts.into())], ""))?;
    launcher.in_cache(build.seal())?;
    launcher.first_argument(format!("-Djdk.net.hosts.file={}", build.folder.join("hosts").display()));
    Ok(())
}

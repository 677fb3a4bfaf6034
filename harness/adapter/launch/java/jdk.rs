//! A JDK's folder, which a build tool or `JAVA_HOME` names.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde::{Deserialize, Serialize};

use crate::adapter::launch::launcher::BUILD_PATIENCE;
use crate::adapter::runtime::Runtime;
use crate::system::process;

/// The host needs this release.
const OLDEST: u32 = 11;

/// Every JDK has one of these: the first from release 9, and the second before it.
const MARKS: [&str; 2] = ["lib/jrt-fs.jar", "lib/tools.jar"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Jdk {
    home: PathBuf,
    /// As in `--release`.
    pub release: u32,
}

impl Jdk {
    /// `None` unless the folder is a JDK's. The compiler is asked, since some JDKs have no `release` file.
    pub fn at(home: &Path) -> Option<Self> {
        let mut command = Command::new(is_a_jdk(home).then(|| home.join("bin/javac"))?);
        command.arg("-fullversion");
        let answer = process::run(command, BUILD_PATIENCE).ok()?;
        let (_, version) = answer.split_once('"')?;
        let mut numbers = version.strip_prefix("1.").unwrap_or(version).split(|c: char| !c.is_ascii_digit());
        Some(Self { home: home.into(), release: numbers.next()?.parse().ok()? })
    }

    pub fn compiler(&self) -> PathBuf {
        self.home.join("bin/javac")
    }

    /// `None` if it is too old for the host.
    pub fn runtime(&self) -> Option<Runtime> {
        (self.release >= OLDEST)
            .then(|| Runtime { program: self.home.join("bin/java"), compiler: self.compiler() })
    }
}

/// The folder of the JDK that has this program. A version manager's stand-in is in none.
pub fn home_of(program: &Path) -> Option<PathBuf> {
    program.canonicalize().ok()?.ancestors().nth(2).filter(|home| is_a_jdk(home)).map(PathBuf::from)
}

fn is_a_jdk(home: &Path) -> bool {
    MARKS.iter().any(|mark| home.join(mark).is_file())
}

//! Maven and Gradle: where a project starts, and how to have it built and its class path listed.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

use super::compilation::Compilation;

/// What the build writes into each module's folder: a class path, joined by ":".
pub const CLASS_PATH_FILE: &str = "urlconform.classpath";

const GRADLE_SETTINGS: [&str; 2] = ["settings.gradle", "settings.gradle.kts"];

/// Maven's plugins that judge a project and add nothing to it.
const MAVEN_CHECKS: [&str; 7] =
    ["checkstyle", "enforcer", "formatter", "jacoco", "license", "rat", "spotless.check"];

#[derive(Clone, Copy, Debug)]
pub enum Tool {
    Maven,
    Gradle,
}

#[derive(Debug)]
pub struct Project {
    pub tool: Tool,
    /// The folder that holds all the modules of the build, and their parents.
    pub top: PathBuf,
    /// Where the tool is run, from `top`.
    pub root: PathBuf,
    /// The adapter's `dir`, from `top`.
    pub module: PathBuf,
}

impl Tool {
    pub fn title(self) -> &'static str {
        match self {
            Self::Maven => "Maven",
            Self::Gradle => "Gradle",
        }
    }

    /// The project's wrapper, and the program on `PATH`.
    pub fn programs(self) -> [&'static str; 2] {
        match self {
            Self::Maven => ["./mvnw", "mvn"],
            Self::Gradle => ["./gradlew", "gradle"],
        }
    }

    /// The state of the user's own settings for the tool, which hold for every project.
    pub fn settings(self) -> String {
        let (home, variables) = (std::env::home_dir().unwrap_or_default(), std::env::vars_os());
        let (file, starts) = match self {
            Self::Maven => (home.join(".m2/settings.xml"), ["MAVEN_OPTS", "MAVEN_ARGS"]),
            Self::Gradle => {
                let folder = std::env::var_os("GRADLE_USER_HOME").map_or(home.join(".gradle"), PathBuf::from);
                (folder.join("gradle.properties"), ["GRADLE_OPTS", "ORG_GRADLE_PROJECT_"])
            }
        };
        let variables =
            variables.filter(|(name, _)| starts.iter().any(|it| name.to_string_lossy().starts_with(it)));
        format!("{:?}{:?}", fs::read(file).ok(), BTreeMap::from_iter(variables))
    }

    pub fn compilation(self, log: &str) -> Compilation {
        match self {
            Self::Maven => Compilation::from_maven(log),
            Self::Gradle => Compilation::from_gradle(log),
        }
    }

    pub fn output_folder(self) -> &'static str {
        match self {
            Self::Maven => "target",
            Self::Gradle => "build",
        }
    }

    /// A module's classes, where its class path file leaves them out.
    pub fn own_classes(self) -> Option<&'static str> {
        match self {
            Self::Maven => Some("target/classes"),
            Self::Gradle => None,
        }
    }

    pub fn build_files(self) -> &'static [&'static str] {
        match self {
            Self::Maven => &["pom.xml"],
            Self::Gradle => &["build.gradle", "build.gradle.kts", GRADLE_SETTINGS[0], GRADLE_SETTINGS[1]],
        }
    }

    pub fn has_build_file_in(self, folder: &Path) -> bool {
        has_any(folder, self.build_files())
    }

    /// The text of the folder's build files.
    pub fn script_in(self, folder: &Path) -> String {
        let texts = self.build_files().iter().filter_map(|name| fs::read(folder.join(name)).ok());
        texts.map(|text| String::from_utf8_lossy(&text).into_owned()).collect()
    }
}

impl Project {
    /// The project that has a build file in `dir`, which may be one module of a larger build.
    pub fn find(dir: &Path) -> Option<Self> {
        let dir = &*dir.canonicalize().ok()?;
        let tool = [Tool::Maven, Tool::Gradle].into_iter().find(|tool| tool.has_build_file_in(dir))?;
        let (top, root) = match tool {
            Tool::Maven => {
                let root = dir
                    .ancestors()
                    .skip(1)
                    .fold(dir, |root, above| if lists_module(above, root) { above } else { root });
                // A parent need not list the modules that inherit from it.
                (root.ancestors().take_while(|it| tool.has_build_file_in(it)).last()?, root)
            }
            Tool::Gradle => {
                let root = dir.ancestors().find(|it| has_any(it, &GRADLE_SETTINGS)).unwrap_or(dir);
                (root, root)
            }
        };
        let from_top = |path: &Path| path.strip_prefix(top).ok().map(PathBuf::from);
        Some(Self { tool, top: top.into(), root: from_top(root)?, module: from_top(dir)? })
    }

    /// The arguments that build a copy of the project, with no process left behind. The `log` then tells how it was compiled.
    pub fn arguments(&self, copy: &Path, gradle_script: &Path, log: &Path) -> Vec<OsString> {
        let module = copy.join(&self.module);
        let mut words = Vec::<OsString>::new();
        match self.tool {
            Tool::Maven => {
                words.extend(
                    ["--batch-mode", "-X", "-Dstyle.color=never", "-Dmaven.test.skip"].map(Into::into),
                );
                words.extend(["--log-file".into(), log.into()]);
                words.extend(MAVEN_CHECKS.map(|check| format!("-D{check}.skip").into()));
                words.push(format!("-Dmdep.outputFile={CLASS_PATH_FILE}").into());
                let below_root = self.module.strip_prefix(&self.root).unwrap_or(&self.module);
                if self.module != self.root && !pom_in(&module).contains("<module>") {
                    words.extend(["--also-make".into(), "--projects".into(), below_root.into()]);
                }
                // No test is compiled, but only this phase lets one module depend on another's test jar.
                words.extend(["test-compile", "dependency:build-classpath"].map(Into::into));
            }
            Tool::Gradle => {
                words.extend(
                    ["--quiet", "--no-daemon", "-Dorg.gradle.configuration-cache=false"].map(Into::into),
                );
                words.push("-Pkotlin.compiler.execution.strategy=in-process".into());
                words.push(format!("-Durlconform.folder={}", module.display()).into());
                words.push(format!("-Durlconform.log={}", log.display()).into());
                words.extend(["--init-script".into(), gradle_script.into(), "urlconformClassPath".into()]);
            }
        }
        words
    }
}

fn has_any(folder: &Path, names: &[&str]) -> bool {
    names.iter().any(|name| folder.join(name).is_file())
}

/// The text of the folder's pom.xml, without its comments.
fn pom_in(folder: &Path) -> String {
    let pom = fs::read(folder.join("pom.xml")).unwrap_or_default();
    let comment = Regex::new("(?s)<!--.*?-->").expect("the pattern is valid");
    comment.replace_all(&String::from_utf8_lossy(&pom), "").into_owned()
}

fn lists_module(folder: &Path, module: &Path) -> bool {
    let pom = pom_in(folder);
    let mut listed = pom.split("<module>").skip(1).filter_map(|rest| rest.split('<').next());
    listed.any(|name| folder.join(name.trim().trim_end_matches("pom.xml")) == module)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn maven_runs_in_the_highest_folder_that_lists_the_module() {
        let folder = tempfile::tempdir().unwrap();
        for (dir, pom) in [
            ("", "<module> services/pay/pom.xml </module><!-- <module>old</module> -->"),
            ("services/pay", "<module>api/</module>"),
            ("services/pay/api", ""),
            ("old", ""),
        ] {
            fs::create_dir_all(folder.path().join(dir)).unwrap();
            fs::write(folder.path().join(dir).join("pom.xml"), pom).unwrap();
        }
        for (dir, root) in [("services/pay/api", ""), ("old", "old")] {
            let project = Project::find(&folder.path().join(dir)).unwrap();
            assert_eq!(project.top, folder.path().canonicalize().unwrap());
            assert_eq!((project.root, project.module), (root.into(), dir.into()));
        }
    }
}

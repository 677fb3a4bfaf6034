//! Has Maven or Gradle build a copy of the team's project, and keeps the class path.
//!
//! A copy has no old classes in it, and building it leaves the team's tree as it was.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use super::build_reads::Reads;
use super::build_tool::{CLASS_PATH_FILE, Project, Tool};
use super::compilation::Compilation;
use super::git_copy;
use super::javac::{self, UTF8_LOCALE};
use super::pinned;
use super::project_files::{Inputs, JAVA_FOLDER, ProjectFiles};
use crate::adapter::cache::Build;
use crate::adapter::embedded::embedded;
use crate::adapter::failure::Failure;
use crate::adapter::launch::launcher::{BUILD_PATIENCE, Launcher};
use crate::adapter::runtime::{self, Runtime};
use crate::messages::msg;
use crate::model::Language;
use crate::system::process;

const GRADLE_SCRIPT: &str = "class-path.gradle";
const LOG: &str = "urlconform.log";

/// Libraries that change classes as they are compiled, and leave no generated source to show it.
const REWRITERS: [&str; 3] = ["lombok", "aspectjrt", "manifold"];

#[derive(Serialize, Deserialize)]
pub struct ProjectBuild {
    pub class_path: Vec<PathBuf>,
    pub compilation: Compilation,
    /// The Java sources that were built, as [`Inputs::java`] gives them.
    pub java: BTreeMap<PathBuf, String>,
    /// The modules on the class path, if `javac` alone would compile them as the tool did.
    plain_modules: BTreeSet<PathBuf>,
    reads: Reads,
}

pub struct Builder<'a> {
    project: &'a Project,
    runtime: &'a Runtime,
    files: ProjectFiles,
    pub inputs: Inputs,
}

impl<'a> Builder<'a> {
    pub fn new(project: &'a Project, runtime: &'a Runtime) -> Self {
        let files = ProjectFiles::list(project);
        Self { project, runtime, inputs: files.inputs(&project.top), files }
    }

    /// A build of the current files, except that Java sources may have been edited since.
    pub fn any_build(&self, launcher: &Launcher) -> Result<ProjectBuild, Failure> {
        self.build(launcher, "")
    }

    pub fn current_build(&self, launcher: &Launcher) -> Result<ProjectBuild, Failure> {
        self.build(launcher, &format!("{:?}", self.inputs.java))
    }

    /// The source folders that `javac` can compile to bring the build up to date, if it can.
    pub fn sources_to_compile(&self, build: &ProjectBuild) -> Option<Vec<PathBuf>> {
        let mut edited =
            self.inputs.java.iter().filter(|&(module, digest)| build.java.get(module) != Some(digest));
        let folders =
            build.plain_modules.iter().map(|module| self.project.top.join(module).join(JAVA_FOLDER));
        edited.all(|(module, _)| build.plain_modules.contains(module)).then(|| folders.collect())
    }

    fn build(&self, launcher: &Launcher, more_inputs: &str) -> Result<ProjectBuild, Failure> {
        let script =
            (GRADLE_SCRIPT.into(), embedded(Language::Java, &format!("gradle/{GRADLE_SCRIPT}")).text);
        let jdk = (javac::identity(&launcher.adapter, &self.runtime.compiler), launcher.env("JAVA_HOME"));
        let env = &launcher.adapter.env;
        let inputs = format!(
            "{:?}{jdk:?}{env:?}{}{}{more_inputs}",
            self.project,
            self.inputs.others,
            self.project.tool.settings()
        );
        let cached = launcher.in_cache(Build::open(&[script], &inputs))?;
        let record = cached.folder.join("build.json");
        let earlier =
            fs::read(&record).ok().and_then(|json| serde_json::from_slice::<ProjectBuild>(&json).ok());
        // The libraries and a toolchain stay in the tool's own cache, which may have been emptied.
        let is_current = |build: &ProjectBuild| {
            build.class_path.iter().all(|path| path.exists())
                && build.compilation.jdk.iter().all(|jdk| jdk.compiler().exists())
                && build.reads.are_unchanged(&self.project.top)
        };
        if let Some(build) = earlier.filter(is_current) {
            return Ok(build);
        }
        let folder = launcher.in_cache(cached.folder.canonicalize())?;
        // Gradle names a project after its folder, and a path with `..` must stay among the copies.
        let (top, copies) = (&self.project.top, folder.join("copy"));
        let copy = copies.join(top.strip_prefix("/").unwrap_or(top));
        let mut reads = launcher.in_cache(self.files.copy(top, &copy))?;
        launcher.in_cache(git_copy::make(top, &copy))?;
        let built = self.run_tool(launcher, &copy, &folder.join(GRADLE_SCRIPT), &copies.join(LOG));
        reads.narrow(self.project, &copy, &self.files.0);
        let build =
            built.and_then(|compilation| launcher.in_cache(self.keep(&copies, &copy, compilation, reads)));
        launcher.in_cache(fs::remove_dir_all(copies))?;
        let build = build?;
        let json = serde_json::to_vec(&build).map_err(Into::into);
        launcher.in_cache(json.and_then(|json| fs::write(record, json)).and_then(|()| cached.seal()))?;
        Ok(build)
    }

    /// The JDK for the tool, where it would not find the right one by itself.
    fn java_home(&self, launcher: &Launcher) -> Option<PathBuf> {
        let pinned = || pinned::java_home(launcher, &self.runtime.program);
        if launcher.adapter.runtime.is_some() {
            return pinned().or_else(|| self.runtime.compiler.ancestors().nth(2).map(PathBuf::from));
        }
        launcher.env("JAVA_HOME").is_none_or(|home| home.is_empty()).then(pinned).flatten()
    }

    fn run_tool(
        &self,
        launcher: &Launcher,
        copy: &Path,
        script: &Path,
        log: &Path,
    ) -> Result<Compilation, Failure> {
        let (adapter, tool, root) = (&launcher.adapter, self.project.tool, copy.join(&self.project.root));
        let java_home = self.java_home(launcher);
        let command = |program: &Path| {
            let mut command = launcher.command(program);
            // A variable such as GITHUB_WORKSPACE must lead to the copy too.
            let names_the_project =
                std::env::vars_os().filter(|(name, value)| self.project.top == *value && name != "HOME");
            command.envs(names_the_project.map(|(name, _)| (name, copy)));
            command.current_dir(&root).env("LC_ALL", UTF8_LOCALE).env("PWD", &root);
            git_copy::VARIABLES.iter().for_each(|name| _ = command.env_remove(name));
            command.envs(java_home.iter().map(|jdk| ("JAVA_HOME", jdk)));
            command
        };
        // A wrapper downloads its tool, which a closed network does not allow.
        let works = |wrapper: &PathBuf| {
            let mut version = command(wrapper);
            version.arg("--version");
            process::run(version, BUILD_PATIENCE).is_ok()
        };
        let [wrapper, name] = tool.programs();
        let on_path = || {
            let found = runtime::find_program(adapter, Path::new(name))?;
            let pinned = matches!(tool, Tool::Maven).then(|| pinned::maven(launcher, &found, &root));
            pinned.flatten().or(Some(found))
        };
        let program = Some(root.join(wrapper)).filter(works).or_else(on_path);
        let cure = msg!(build_tool_not_on_path, program = name, tool = tool.title());
        let mut command = command(&program.ok_or_else(|| Failure::missing(adapter, cure))?);
        command.args(self.project.arguments(copy, script, log));
        let ran = process::run(command, BUILD_PATIENCE);
        let log = String::from_utf8_lossy(&fs::read(log).unwrap_or_default()).into_owned();
        ran.map(|_| tool.compilation(&log)).map_err(|output| {
            // The rest of Maven's log is long, and has the values of variables.
            let errors = log.lines().filter(|line| line.starts_with("[ERROR] "));
            let output = Vec::from_iter(errors.chain(output.lines())).join("\n");
            let output = output.replace(&*copy.to_string_lossy(), &self.project.top.to_string_lossy());
            launcher.failure(msg!(project_does_not_build, tool = tool.title()), &output)
        })
    }

    /// Reads the class path of the built copy, and moves the entries that are among the copies out of there.
    fn keep(
        &self,
        copies: &Path,
        copy: &Path,
        compilation: Compilation,
        reads: Reads,
    ) -> io::Result<ProjectBuild> {
        let (tool, mut entries) = (self.project.tool, IndexSet::new());
        let tree = WalkDir::new(copy.join(&self.project.module)).sort_by_file_name().into_iter().flatten();
        for list in tree.filter(|file| file.file_name() == CLASS_PATH_FILE) {
            entries.extend(tool.own_classes().map(|classes| list.path().with_file_name(classes)));
            entries.extend(std::env::split_paths(fs::read_to_string(list.path())?.trim()));
        }
        entries.retain(|entry| entry.exists());
        let is_rewriter =
            |entry: &PathBuf| REWRITERS.iter().any(|name| entry.to_string_lossy().contains(name));
        let is_plain = !entries.iter().any(is_rewriter) && !self.files.needed_more_than_javac(copies);
        let is_on_path = |module: &&PathBuf| {
            entries.iter().any(|it| it.starts_with(copy.join(module).join(tool.output_folder())))
        };
        let plain_modules =
            self.inputs.java.keys().filter(|_| is_plain).filter(is_on_path).cloned().collect();

        let kept = copies.with_file_name("classes");
        let _ = fs::remove_dir_all(&kept);
        fs::create_dir(&kept)?;
        let mut class_path = Vec::from_iter(entries);
        for (position, entry) in
            class_path.iter_mut().enumerate().filter(|(_, entry)| entry.starts_with(copies))
        {
            let moved = kept.join(format!("{position}-{}", entry.file_name().unwrap_or_default().display()));
            fs::rename(&entry, &moved)?;
            *entry = moved;
        }
        Ok(ProjectBuild { class_path, compilation, java: self.inputs.java.clone(), plain_modules, reads })
    }
}

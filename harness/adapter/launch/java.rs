//! Java: compiled once for each state of the class path.

use std::ffi::OsStr;
use std::fmt::Write;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;
use walkdir::os::unix::MetadataExt;

use super::Launcher;
use crate::adapter::runtime::Runtime;
use crate::adapter::{Adapter, Failure, Implementation};
use crate::model::Language;
use crate::system::files;

impl Launcher {
    pub(super) fn java(&mut self, adapter: &Adapter, runtime: &Runtime) -> Result<(), Failure> {
        // The JVM reads file names in the locale's charset, and finds no Chinese path under LANG=C.
        if !adapter.env.contains_key("LANG") {
            self.default_env("LC_ALL", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" });
        }
        let mut classpath = Vec::from_iter(adapter.dir.clone().filter(|_| adapter.classpath.is_empty()));
        for pattern in &adapter.classpath {
            let nothing = |_| {
                let cure = if pattern.contains([':', ';']) {
                    "write it as a list, such as [a.jar, b.jar]"
                } else {
                    "build the project, or correct the path from `dir`"
                };
                let what = format!("`classpath` has an entry that matches no file; {cure}");
                Failure::broken(adapter, None, &what, pattern)
            };
            classpath.extend(files::matching(&self.dir, pattern).map_err(nothing)?);
        }
        let joined = |first: Option<&PathBuf>| {
            let cure = "Java cannot read a class path that has \":\" in a folder's name; rename the folder";
            std::env::join_paths(first.into_iter().chain(&classpath))
                .map_err(|_| Failure::broken(adapter, None, cure, ""))
        };
        let libraries = joined(None)?;
        let javac = runtime.compiler.clone().unwrap_or_default();
        // A version manager's `javac` is a script, which stands for whichever JDK is chosen now.
        let is_script = javac.metadata().is_ok_and(|file| file.len() < 4096) || javac.starts_with("/usr/bin");
        let chosen =
            if is_script && adapter.own { self.version_of(&javac, "-version") } else { String::new() };
        let listings = Vec::from_iter(classpath.iter().map(|root| java_files(root)));
        let mut from_sources = listings.iter().skip_while(|listing| !listing.contains(".java\""));
        let has_sources_before_classes =
            from_sources.next().is_some() && from_sources.any(|it| it.contains(".class\""));
        let listing = listings.concat();
        let inputs = format!("{chosen}{}{listing}", java_files(&javac));

        let generated = Some((Language::Java, "UrlconformCalls.java"));
        let folder = self.prepare(adapter, generated, (&inputs, true), |launcher, folder| {
            let mut command = launcher.command(&javac);
            command.args([
                "-J-XX:TieredStopAtLevel=1",
                "-J-XX:-UsePerfData",
                "-encoding",
                "UTF-8",
                "-proc:none",
                "-nowarn",
            ]);
            // Inline concatenation spares every run the bootstrap of invokedynamic.
            command.args(["-XDstringConcat=inline", "-d"]).arg(folder);
            command.args(["--release", "11"].iter().filter(|_| !adapter.own));
            // By default javac takes the newer file, whichever of a source and its class is listed first.
            command.args(has_sources_before_classes.then_some("-Xprefer:source"));
            command.arg("-cp").arg(if libraries.is_empty() { folder.as_os_str() } else { &libraries });
            command.args(adapter.files.iter().map(|(name, _)| folder.join(name)));
            command.arg(folder.join("UrlconformCalls.java"));
            Ok(Some(command))
        })?;
        self.arguments(
            adapter
                .implementations
                .iter()
                .any(Implementation::is_client)
                .then_some("-Dhttp.nonProxyHosts=127.0.0.1"),
        );
        self.arguments(["-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xshare:auto", "-cp"]);
        self.arguments([joined(Some(&folder))?, "UrlconformCalls".into()]);
        Ok(())
    }
}

/// The name, size and times of all that `javac` could read at this path. It copies constants and
/// picks overloads, so a change to any of them needs a new build.
fn java_files(root: &Path) -> String {
    let mut listing = format!("{root:?}\n");
    let could_be_package =
        |name: &OsStr| name != "node_modules" && !name.as_encoded_bytes().starts_with(b".");
    let tree = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    for entry in
        tree.filter_entry(|entry| entry.depth() == 0 || could_be_package(entry.file_name())).flatten()
    {
        let is_java =
            entry.depth() == 0 || entry.path().extension().is_some_and(|it| it == "class" || it == "java");
        if let Some(file) = is_java.then(|| entry.metadata().ok()).flatten().filter(|file| file.is_file()) {
            let _ =
                writeln!(listing, "{:?} {} {} {}", entry.path(), file.len(), file.ctime(), file.ctime_nsec());
        }
    }
    listing
}

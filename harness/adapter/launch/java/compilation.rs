//! How Maven or Gradle ran `javac`, as the tool itself tells: on which JDK, and with which options.

use std::path::Path;

use regex_lite::Regex;
use serde::{Deserialize, Serialize};

use super::jdk::{self, Jdk};

/// Options that change the classes, alone and with a value after them.
const FLAGS: [&str; 4] = ["-parameters", "-g", "-XDstringConcat", "--enable-preview"];
const WITH_A_VALUE: [&str; 7] =
    ["-encoding", "--release", "-source", "--source", "-target", "--target", "--add-exports"];
/// Options that only say where files are, what to warn of, or how to save memory.
const WITHOUT_EFFECT: [&str; 15] = [
    "-d",
    "-s",
    "-h",
    "-classpath",
    "-sourcepath",
    "--module-path",
    "--module-version",
    "-proc",
    "-nowarn",
    "-deprecation",
    "-verbose",
    "-Werror",
    "-Xlint",
    "-Xdoclint",
    "-XDuseUnsharedTable",
];

#[derive(Default, Serialize, Deserialize)]
pub struct Compilation {
    /// The newest that any module used, since that runs the classes of all.
    pub jdk: Option<Jdk>,
    /// With these `javac` alone makes the same classes. `None` if modules differ, or an option is unknown.
    pub options: Option<Vec<String>>,
    pub uses_preview: bool,
}

/// One run of the compiler.
struct Run<'a> {
    jdk: Option<Jdk>,
    arguments: Vec<&'a str>,
}

impl Compilation {
    /// From the log of `mvn -X`. Its heading names Maven's own JDK, and a toolchain shows as an executable.
    pub fn from_maven(log: &str) -> Self {
        let pattern = |text| Regex::new(text).expect("the pattern is valid");
        let (heading, compiler) = (
            pattern(r"Java version: .*, runtime: (.+)"),
            pattern(r"(?:Exe?cutable: *\n\[DEBUG\] +(.+)\n\[DEBUG\] )?Command line options:\n\[DEBUG\] (.+)"),
        );
        let own = heading.captures(log).and_then(|found| Jdk::at(Path::new(&found[1])));
        let runs = compiler.captures_iter(log).map(|found| Run {
            jdk: found
                .get(1)
                .and_then(|javac| Jdk::at(&jdk::home_of(javac.as_str().as_ref())?))
                .or(own.clone()),
            arguments: found.get(2).iter().flat_map(|it| it.as_str().split(' ')).collect(),
        });
        let compilation = Self::of(&Vec::from_iter(runs));
        Self { jdk: compilation.jdk.or(own), ..compilation }
    }

    /// From what the init script writes: a line for each project, with tabs between its JDK and its options.
    pub fn from_gradle(log: &str) -> Self {
        let runs = log.lines().filter_map(|line| {
            let mut words = line.split('\t');
            Some(Run { jdk: Jdk::at(Path::new(words.next()?)), arguments: words.collect() })
        });
        Self::of(&Vec::from_iter(runs))
    }

    fn of(runs: &[Run]) -> Self {
        let mut each = runs.iter().map(|run| Some((run.jdk.as_ref()?, options_of(&run.arguments)?)));
        let first = each.next().flatten();
        Self {
            jdk: runs.iter().filter_map(|run| run.jdk.clone()).max_by_key(|jdk| jdk.release),
            options: each.all(|other| other == first).then_some(first).flatten().map(|(_, options)| options),
            uses_preview: runs.iter().any(|run| run.arguments.contains(&"--enable-preview")),
        }
    }
}

fn options_of(arguments: &[&str]) -> Option<Vec<String>> {
    let (mut options, mut words) = (Vec::new(), arguments.iter().copied());
    while let Some(word) = words.next() {
        let name = word.split([':', '=']).next()?;
        if WITH_A_VALUE.contains(&word) {
            options.extend([word.into(), words.next()?.into()]);
        } else if FLAGS.contains(&name) || WITH_A_VALUE.contains(&name) {
            options.push(word.into());
        } else if word.starts_with(['-', '@']) && !WITHOUT_EFFECT.contains(&name) {
            return None;
        }
    }
    Some(options)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_options_that_are_known_let_javac_stand_in_for_the_tool() {
        let options = |line: &str| options_of(&Vec::from_iter(line.split(' '))).map(|it| it.join(" "));
        let line =
            "-d /my shop/classes /my shop/A.java -g:lines -Xlint:all -parameters --release 8 -encoding GBK";
        assert_eq!(options(line).unwrap(), "-g:lines -parameters --release 8 -encoding GBK");
        for line in ["-g -Xplugin:Manifold", "-processorpath a.jar", "@options.txt"] {
            assert_eq!(options(line), None);
        }
    }
}

//! A Spring Boot module, which its build tool runs. A jar that was built earlier might be stale.

use std::path::Path;

use super::start::{Start, from_dir};
use crate::cli::init::folders::{Folder, pattern};
use crate::model::Framework;

/// A version catalogue writes dots for the dashes.
const WEB_STARTER: &str = r"starter[-.]web(mvc|flux)?\b";

pub fn find(folder: &Folder) -> Option<Start> {
    folder.source_with(r"(?m)^\s*@SpringBootApplication\b")?;
    // A module often gets the web starter through another module.
    let has_controller =
        || folder.has_build_file && folder.source_with(r"(?m)^\s*@(Rest)?Controller\b").is_some();
    if !pattern(WEB_STARTER).is_match(&dependencies(folder)) && !has_controller() {
        return None;
    }
    let (tool, arguments) = if folder.has("pom.xml") {
        (wrapper_or(folder, "mvn", "mvnw"), ["--batch-mode", "spring-boot:run"])
    } else {
        // A daemon that is running already would start the app, where no signal of ours reaches it.
        (wrapper_or(folder, "gradle", "gradlew"), ["--no-daemon", "bootRun"])
    };
    let start = Start::new(Framework::SpringBoot, &folder.path, &[&tool, arguments[0], arguments[1]]);
    // These outrank application.properties.
    Some(Start { env: &[("SERVER_ADDRESS", "127.0.0.1"), ("SERVER_PORT", "{port}")], ..start })
}

/// The declarations of the module's dependencies, without those for its tests.
fn dependencies(folder: &Folder) -> String {
    let pom = folder.text("pom.xml");
    let pom =
        pattern(r"(?s)<!--.*?-->|<dependencyManagement>.*?</dependencyManagement>").replace_all(&pom, "");
    let (element, for_tests) = (pattern(r"(?s)<dependency>.*?</dependency>"), pattern(r"<scope>\s*test\s*<"));
    let of_maven = element.find_iter(&pom).map(|it| it.as_str()).filter(|it| !for_tests.is_match(it));
    let script = folder.text("build.gradle") + "\n" + &folder.text("build.gradle.kts");
    let declaration = pattern(r"(?m)(^|\{)\s*(implementation|api|compile|runtimeOnly)\b.*");
    of_maven.chain(declaration.find_iter(&script).map(|it| it.as_str())).collect()
}

fn wrapper_or(folder: &Folder, tool: &str, wrapper: &str) -> String {
    let mut wrappers = folder.path.ancestors().map(|above| above.join(wrapper));
    // A wrapper that was committed from Windows cannot be run.
    let found = wrappers.find(|file| which::which(Path::new(".").join(file)).is_ok());
    found.map_or(tool.into(), |file| from_dir(&folder.path, &file))
}

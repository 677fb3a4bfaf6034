//! Many builds ask git for their version, and some install hooks. So the copy of a project gets a
//! repository of its own, which only reads the objects of the real one.

use std::fs;
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

/// With these, git would go to the real repository from any folder. It sets some of them for its hooks.
pub const VARIABLES: [&str; 5] =
    ["GIT_DIR", "GIT_COMMON_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY"];

/// What says which commit, branches and tags there are; gitrepository-layout(5) describes each.
const SHARED: [&str; 4] = ["refs", "packed-refs", "reftable", "shallow"];
const OF_A_WORKTREE: [&str; 2] = ["HEAD", "index"];
/// Settings that lead out of the repository.
const OUTWARD: [&str; 4] = ["worktree", "hookspath", "fsmonitor", "path"];

/// Does nothing if `top` is in no repository.
pub fn make(top: &Path, copy: &Path) -> io::Result<()> {
    let Some(git) = top.ancestors().map(|it| it.join(".git")).find(|it| it.exists()) else { return Ok(()) };
    // In a worktree or a submodule, these two are files that name a folder.
    let own = named_in(&git, "gitdir:").unwrap_or(git);
    let common = named_in(&own.join("commondir"), "").unwrap_or(own.clone());
    let new = copy.join(".git");
    for folder in ["objects/info", "refs", "hooks"] {
        fs::create_dir_all(new.join(folder))?;
    }
    fs::write(new.join("objects/info/alternates"), common.join("objects").as_os_str().as_bytes())?;
    for (folder, name) in SHARED.map(|it| (&common, it)).into_iter().chain(OF_A_WORKTREE.map(|it| (&own, it)))
    {
        for file in WalkDir::new(folder.join(name)).into_iter().flatten().filter(|it| it.path().is_file()) {
            let target = new.join(file.path().strip_prefix(folder).map_err(io::Error::other)?);
            fs::create_dir_all(target.parent().unwrap_or(&new))?;
            fs::copy(file.path(), target)?;
        }
    }
    let config = fs::read_to_string(common.join("config")).unwrap_or_default();
    let is_kept =
        |line: &&str| !OUTWARD.contains(&&*line.split('=').next().unwrap_or_default().trim().to_lowercase());
    let config = String::from_iter(config.lines().filter(is_kept).map(|line| format!("{line}\n")));
    // The user's own settings may name a folder of hooks too.
    fs::write(new.join("config"), config + "[core]\n\tbare = false\n\thooksPath = .git/hooks\n")
}

fn named_in(file: &Path, label: &str) -> Option<PathBuf> {
    Some(file.parent()?.join(fs::read_to_string(file).ok()?.strip_prefix(label)?.trim()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shell(folder: &Path, script: &str) -> String {
        let mut command = std::process::Command::new("sh");
        VARIABLES.iter().for_each(|name| _ = command.env_remove(name));
        let output = command.args(["-ec", script]).current_dir(folder).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    #[test]
    fn the_copy_knows_its_version_and_changes_nothing_of_a_checkout_or_a_worktree() {
        let folder = tempfile::tempdir().unwrap();
        let commit = "git -c user.name=a -c user.email=a@example.com commit -q --allow-empty -m x";
        shell(
            folder.path(),
            &format!("git init -q real; cd real; {commit}; git tag v1; git worktree add -q ../tree"),
        );
        let state = || shell(folder.path(), "find real tree -type f -exec cksum {} + | sort");
        let before = state();
        for top in ["real", "tree"] {
            let copy = folder.path().join(format!("{top}-copy"));
            make(&folder.path().join(top), &copy).unwrap();
            let script = format!(
                "git describe --tags; {commit}; git tag v2; git config a.b c; : >.git/hooks/pre-push"
            );
            assert_eq!(shell(&copy, &script), "v1\n");
        }
        assert_eq!(state(), before);
    }
}

//! Writes files so that a reader sees the old one or the new one, never half of either.

use std::fs::{self, Permissions};
use std::io::{self, BufWriter, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Component, Path, PathBuf};

use tempfile::TempPath;

use super::{Context, Result, signals};
use crate::messages::{Message, msg};

/// A file that is fully written but not yet in its place. Dropping it removes it.
pub struct Draft {
    temporary: TempPath,
    target: PathBuf,
}

impl Draft {
    pub fn write(
        target: &Path,
        content: impl FnOnce(&mut BufWriter<&fs::File>) -> io::Result<()>,
    ) -> Result<Self> {
        let folder =
            target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let write = || -> io::Result<TempPath> {
            fs::create_dir_all(folder)?;
            let as_any_new_file = Permissions::from_mode(0o666);
            let file = tempfile::Builder::new()
                .prefix(".urlconform-")
                .permissions(as_any_new_file)
                .tempfile_in(folder)?;
            signals::remove_on_exit(file.path());
            let mut sink = BufWriter::with_capacity(1 << 18, file.as_file());
            content(&mut sink)?;
            sink.flush()?;
            drop(sink);
            Ok(file.into_temp_path())
        };
        let temporary = write().context(msg!(cannot_write, path = target.display()))?;
        Ok(Self { temporary, target: target.into() })
    }

    pub fn of_text(target: &Path, text: &str) -> Result<Self> {
        Self::write(target, |sink| sink.write_all(text.as_bytes()))
    }
}

/// Moves the drafts into place, in order. A signal waits until all of them are there.
pub fn publish(drafts: impl IntoIterator<Item = Draft>) -> Result<()> {
    signals::uninterrupted(|| {
        drafts.into_iter().try_for_each(|Draft { temporary, target }| {
            temporary.persist(&target).context(msg!(cannot_replace, path = target.display()))
        })
    })
}

/// Writes through a symbolic link, which stays one.
pub fn replace(target: &Path, text: &str) -> Result<()> {
    let linked = target.canonicalize().ok().filter(|_| target.is_symlink());
    publish([Draft::of_text(linked.as_deref().unwrap_or(target), text)?])
}

/// Keeps other urlconform commands from changing files in the folder until the value is dropped.
/// On a file system without locks, as some network ones are, it keeps nothing out.
pub fn lock(folder: &Path) -> Option<fs::File> {
    fs::File::open(Path::new(".").join(folder)).ok().filter(|folder| folder.lock().is_ok())
}

/// The path without "." and without any ".." that follows a name.
pub fn tidy(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if tidy.file_name().is_some() => _ = tidy.pop(),
            other => tidy.push(other),
        }
    }
    tidy
}

/// The file's path from the root of its git checkout, or else of the GitHub workspace.
pub fn in_repository(file: &Path) -> Option<String> {
    let folder = Path::new(".").join(file.parent()?).canonicalize().ok()?;
    let workspace = || Path::new(&std::env::var_os("GITHUB_WORKSPACE")?).canonicalize().ok();
    let root =
        folder.ancestors().find(|it| it.join(".git").exists()).map(Path::to_owned).or_else(workspace)?;
    Some(folder.strip_prefix(root).ok()?.join(file.file_name()?).display().to_string())
}

/// A path as messages and reports show it: from the working folder, and never absolute.
pub fn shown(path: &Path) -> String {
    let inside = std::env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
    let relative = match inside.unwrap_or(path) {
        outside if outside.is_absolute() => outside.file_name().map_or(outside, Path::new),
        relative => relative.strip_prefix(".").unwrap_or(relative),
    };
    relative.display().to_string()
}

/// The path `pattern` below `folder` if there is one, else what it matches as a glob, in order.
pub fn matching(folder: &Path, pattern: &str) -> Result<Vec<PathBuf>, Message> {
    if folder.join(pattern).exists() {
        return Ok(vec![folder.join(pattern)]);
    }
    let whole = Path::new(&glob::Pattern::escape(&folder.to_string_lossy())).join(pattern);
    let found = glob::glob(&whole.to_string_lossy())
        .map_err(|error| msg!(not_a_glob, text = pattern, error = error.msg))?;
    match found.collect::<Result<Vec<_>, _>>() {
        Ok(paths) if paths.is_empty() => Err(msg!(matches_no_file, pattern)),
        paths => paths.map_err(Message::verbatim),
    }
}

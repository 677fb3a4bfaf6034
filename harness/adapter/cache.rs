//! Build folders, named by their content, checked on every use and shared between runs.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;
use walkdir::WalkDir;

const UNUSED_FOR: Duration = Duration::from_secs(30 * 24 * 3600);

/// What changes whenever a file does. It holds the time of the last status change, which no copy
/// or checkout can set back.
#[derive(Clone, Debug)]
pub struct Stamp {
    pub path: PathBuf,
    #[expect(dead_code, reason = "a build's key holds it through Debug")]
    size_and_time: [i128; 3],
}

impl Stamp {
    /// `None` unless the path leads to a file.
    pub fn of(path: &Path) -> Option<Self> {
        let file = path.metadata().ok().filter(|file| file.is_file())?;
        let size_and_time = [file.len().into(), file.ctime().into(), file.ctime_nsec().into()];
        Some(Self { path: path.into(), size_and_time })
    }
}

/// A build folder that no other run can change while this value lives.
pub struct Build {
    pub folder: PathBuf,
    /// Whether an earlier run sealed the folder, and it has not changed since.
    pub is_ready: bool,
    /// A file beside the folder that holds its digest. Locking the file keeps other runs out.
    seal: File,
}

pub fn root() -> io::Result<PathBuf> {
    match std::env::var_os("URLCONFORM_CACHE").filter(|folder| !folder.is_empty()) {
        Some(folder) => std::path::absolute(folder),
        None => {
            Ok(etcetera::choose_base_strategy().map_err(io::Error::other)?.cache_dir().join("urlconform"))
        }
    }
}

impl Build {
    /// The folder for these files. `inputs` names whatever else the build depends on.
    pub fn open(files: &[(String, Cow<'static, str>)], inputs: &str) -> io::Result<Self> {
        let mut key = blake3::Hasher::new();
        for text in
            files.iter().flat_map(|(name, text)| [name, &**text]).chain([inputs, env!("CARGO_PKG_VERSION")])
        {
            key.update(text.as_bytes()).update(&[0xFF]);
        }
        let builds = root()?.join("builds");
        fs::create_dir_all(&builds)?;
        let folder = builds.join(&key.finalize().to_hex()[..24]);
        let seal_path = folder.with_extension("seal");
        let seal = File::options().read(true).write(true).create(true).truncate(false).open(&seal_path)?;
        seal.lock()?;
        seal.set_modified(SystemTime::now())?;

        let is_ready =
            digest(&folder).is_ok_and(|digest| fs::read(&seal_path).is_ok_and(|sealed| sealed == digest));
        if !is_ready {
            remove_unused(&builds);
            let _ = fs::remove_dir_all(&folder).or_else(|_| fs::remove_file(&folder));
            fs::create_dir(&folder)?;
            for (name, text) in files {
                let path = folder.join(name);
                fs::create_dir_all(path.parent().unwrap_or(&folder))?;
                fs::write(path, text.as_bytes())?;
            }
        }
        Ok(Self { folder, is_ready, seal })
    }

    /// Records that the folder, as it is now, is a finished build.
    pub fn seal(&self) -> io::Result<()> {
        self.seal.set_len(0)?;
        io::Write::write_all(&mut &self.seal, &digest(&self.folder)?)
    }
}

fn digest(folder: &Path) -> io::Result<[u8; 32]> {
    let mut hasher = blake3::Hasher::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        hasher.update(entry.file_name().as_bytes());
        if entry.file_type().is_file() {
            let mode = entry.path().metadata()?.mode();
            hasher.update(&[u8::from(mode & 0o100 != 0)]).update_reader(File::open(entry.path())?)?;
        }
    }
    Ok(hasher.finalize().into())
}

fn remove_unused(builds: &Path) {
    for seal in fs::read_dir(builds).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let age = seal.metadata().and_then(|file| file.modified()).ok().and_then(|time| time.elapsed().ok());
        if seal.extension().is_some_and(|it| it == "seal") && age > Some(UNUSED_FOR) {
            let _ = fs::remove_dir_all(seal.with_extension(""));
            let _ = fs::remove_file(seal);
        }
    }
}

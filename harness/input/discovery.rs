//! Finds the config from any folder below it.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use crate::messages::msg;
use crate::system::{Problem, Result};

pub const CONFIG_FILE: &str = "urlconform.yaml";

/// The sticky bit, which marks a folder that all users write to, such as /tmp.
const SHARED: u32 = 0o1000;

/// The path, from the working folder, of the config in it or in the nearest folder above it.
pub fn nearest_config() -> Result<Option<PathBuf>> {
    let depth = std::env::current_dir().map_or(1, |here| here.ancestors().count());
    for steps in 0..depth {
        let folder = PathBuf::from_iter(std::iter::repeat_n("..", steps));
        // A config runs code, so one that any user may have left there is not picked up.
        if steps > 0 && folder.metadata().is_ok_and(|it| it.permissions().mode() & SHARED != 0) {
            break;
        }
        refuse_misnamed(&folder)?;
        if folder.join(CONFIG_FILE).symlink_metadata().is_ok() {
            return Ok(Some(folder.join(CONFIG_FILE)));
        }
    }
    Ok(None)
}

/// A run that ignored such a file would pass without testing anything that the file lists.
pub fn refuse_misnamed(folder: &Path) -> Result<()> {
    let is_near = |name: &String| {
        let lower = name.to_lowercase();
        let ending = lower.trim_start_matches('.').strip_prefix("urlconform.").unwrap_or_default();
        name != CONFIG_FILE && ["yaml", "yml", "yaml.txt", "yml.txt", "yaml.yaml"].contains(&ending)
    };
    let entries = Path::new(".").join(folder).read_dir().into_iter().flatten().flatten();
    let names = Vec::from_iter(entries.filter_map(|entry| entry.file_name().into_string().ok()));
    let Some(near) = names.iter().filter(|name| is_near(name)).min() else { return Ok(()) };
    let cure = match names.iter().any(|name| name == CONFIG_FILE) {
        true => msg!(two_configs, other = CONFIG_FILE),
        false => msg!(rename_config, name = CONFIG_FILE),
    };
    Err(Problem::at(folder.join(near).display(), cure))
}

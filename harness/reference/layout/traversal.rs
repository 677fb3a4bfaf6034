//! Where the dot segments of a path lead. An escaped dot counts as a dot, as it does for browsers and servers.

use super::segments;
use crate::reference::percent::unescape;

pub fn has_dot_segment(path: &[u8]) -> bool {
    segments(path).any(|segment| matches!(&unescape(segment, false)[..], b"." | b".."))
}

/// Whether a path leaves the folder in which it starts, as `../x` does and `a/../b` does not. An empty
/// segment leads no deeper, since many servers merge slashes before they resolve the dots.
pub fn climbs(path: &[u8]) -> bool {
    goes_above(segments(path).filter(|segment| !segment.is_empty()))
}

/// Whether RFC 3986, for which an empty segment is a folder too, finds a ".." with nothing left to remove.
pub fn is_above_root(path: &[u8]) -> bool {
    goes_above(segments(path.strip_prefix(b"/").unwrap_or(path)))
}

fn goes_above<'a>(mut segments: impl Iterator<Item = &'a [u8]>) -> bool {
    let step = |depth: usize, segment| match &unescape(segment, false)[..] {
        b"." => Some(depth),
        b".." => depth.checked_sub(1),
        _ => Some(depth + 1),
    };
    segments.try_fold(0, step).is_none()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_empty_segment_is_a_folder_for_the_standard() {
        assert!(is_above_root(b"/b/../../c") && !is_above_root(b"/b//../../c"));
    }

    #[test]
    fn a_path_climbs_only_if_it_leaves_its_folder() {
        for path in ["..", "../x", "/../x", "a/../../x", "%2e%2E/x", "a//../../x", "./../x"] {
            assert!(climbs(path.as_bytes()), "{path}");
        }
        for path in ["", "a/../b", "a/..", "./a", ".../x", "..%2Fx", "%252E%252E/x", "a/b/../../c"] {
            assert!(!climbs(path.as_bytes()), "{path}");
        }
    }
}

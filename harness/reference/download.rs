//! The `Content-Disposition` value that names a download, as RFC 6266 appendix D advises: the name
//! in `filename*` (RFC 8187), after an ASCII stand-in for clients that read only `filename`.

use super::percent;
use crate::model::{Hex, Marks};

/// `None` for a path, of which senders and browsers may each keep another part, and for a name
/// that is too bare for a browser to use. The policy has no say: a header is not a URL.
pub fn header(name: &str) -> Option<String> {
    if name.contains(['/', '\\']) || name.trim_matches(['.', '-', '_']).is_empty() {
        return None;
    }
    let escaped = percent::escape(name.as_bytes(), Marks::UNRESERVED, Hex::Upper);
    Some(format!("attachment; filename=\"{}\"; filename*=UTF-8''{escaped}", stand_in(name)))
}

/// The name with one "_" for each run of characters that some client would misread.
fn stand_in(name: &str) -> String {
    let is_safe = |byte: &u8| byte.is_ascii_alphanumeric() || b" ._-".contains(byte);
    let runs = name.as_bytes().chunk_by(|a, b| !is_safe(a) && !is_safe(b));
    runs.map(|run| if is_safe(&run[0]) { char::from(run[0]) } else { '_' }).collect()
}

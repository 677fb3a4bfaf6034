//! Works out why a running app refused a request.

use super::target;
use crate::model::Cause;
use crate::reference::layout::{self, Split};
use crate::reference::percent;

/// Tomcat, Django, Express and PHP all stop at this many parameters unless told otherwise.
const USUAL_MOST_PARAMETERS: usize = 1000;

/// `None` where the app refused as a decoder does, by failing on the value or on its bytes, so that
/// the reasons of a decoder apply. There is no status if the app hung up. A slash is blamed only
/// if the app also `refuses` a plain value that holds one.
pub fn why_refused(
    sent: &[u8],
    status: Option<u16>,
    mut refuses: impl FnMut(&'static str) -> bool,
) -> Option<Cause> {
    let Split { path, query, .. } = Split::of(sent);
    Some(match target::why_refused(sent, status) {
        _ if !target::is_legal(sent) => Cause::IllegalTarget,
        Cause::TooLong => Cause::TooLong,
        _ if status >= Some(500) || str::from_utf8(&percent::unescape(sent, false)).is_err() => return None,
        Cause::EncodedSlashRefused if refuses("a%2Fb") => Cause::EncodedSlashRefused,
        _ if percent::unescape(path, false).contains(&b'\\') && refuses("a%5Cb") => {
            Cause::EncodedBackslashRefused
        }
        _ if query.into_iter().flat_map(layout::parameters).count() > USUAL_MOST_PARAMETERS => {
            Cause::TooManyParameters
        }
        _ => Cause::ValueRefused,
    })
}

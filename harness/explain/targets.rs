//! Compares a request target as it was sent with the one that arrived, by the judge that `probe` uses.

use super::mismatch;
use crate::judge::target;
use crate::model::{Cause, Causes, Policy};
use crate::reference::components::Components;
use crate::reference::layout;

/// The causes, the most harmful first. `None` unless the two are targets, or URLs of one origin.
pub fn causes(policy: &Policy, sent: &[u8], received: &[u8]) -> Option<Vec<Cause>> {
    let ((sent_origin, sent), (origin, received)) = (split_origin(sent)?, split_origin(received)?);
    let is_one_origin = sent_origin == origin || sent_origin.is_empty() || origin.is_empty();
    (is_one_origin && sent != received).then_some(())?;

    // No client sends a fragment, so no hop is to blame for its loss.
    let (sent, mut causes) = match layout::cut(sent, b'#') {
        (before, Some(_)) if !received.contains('#') => (before, Cause::DelimiterLeftBare.into()),
        (_, Some(_)) => return None,
        (_, None) => (sent, Causes::default()),
    };
    let mut judged = target::judge(policy, sent.as_bytes(), Some(received.as_bytes()), None).1;
    if judged == Cause::TargetChanged.into() {
        // With both texts at hand, a garbled or missing value can be named more exactly.
        let closer = mismatch::causes(policy, sent.as_bytes(), received.as_bytes()).into_iter();
        judged =
            Causes::from_iter(closer.filter(|&cause| cause < Cause::TargetChanged)).or(Cause::TargetChanged);
    }
    causes.extend(judged.iter());
    Some(causes.iter().collect())
}

/// The scheme and authority, which may be absent, and the target.
fn split_origin(text: &[u8]) -> Option<(&str, &str)> {
    let text = str::from_utf8(text).ok().filter(|text| text.trim() == *text && !text.contains('\n'))?;
    let url = Components::of(text);
    let length = |part: Option<&str>| part.map_or(0, |part| part.len() + 1);
    let target_length = url.path.len() + length(url.query) + length(url.fragment);
    url.path.starts_with('/').then(|| text.split_at(text.len() - target_length))
}

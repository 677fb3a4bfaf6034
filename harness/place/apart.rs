//! Takes apart a call that had one hard value in several arguments, so that each can be judged alone.

use std::ops::Range;

use memchr::memmem;

use super::pairing::pair;
use super::pieces::{self, Form};
use crate::model::{Request, UrlPlace};

/// Where a marker stands in the model's URL, and what the other URL has there.
struct Hole<'a> {
    /// The marker's position among those that were replaced.
    marker: usize,
    range: Range<usize>,
    wire: &'a [u8],
}

/// For each marker, the model's requests with only that marker replaced by what was sent in its place.
/// `None` unless the requests have the model's pieces, and its text around each marker.
pub fn apart(model: &[Request], markers: &[&str], sent: &[Request]) -> Option<Vec<Vec<Request>>> {
    let mut alone = vec![model.to_vec(); markers.len()];
    let paired = pair(&Vec::from_iter(model), &Vec::from_iter(sent));
    for (at, request) in paired.into_iter().enumerate() {
        let url = model[at].target.bytes();
        // From the end, so that a replacement does not move those that are still to be made.
        for Hole { marker, range, wire } in holes(url, markers, request?.target.bytes())?.into_iter().rev() {
            let target = &mut alone[marker][at].target;
            *target = [&target.bytes()[..range.start], wire, &target.bytes()[range.end..]].concat().into();
        }
    }
    (sent.len() == model.len()).then_some(alone)
}

fn holes<'a>(model: &[u8], markers: &[&str], url: &'a [u8]) -> Option<Vec<Hole<'a>>> {
    let form = Form::of(model);
    let (wanted, got) = (pieces::of(model, form), pieces::of(url, form));
    let starts = markers.iter().enumerate().flat_map(|(marker, text)| {
        memmem::find_iter(model, text).map(move |start| Hole {
            marker,
            range: start..start + text.len(),
            wire: b"",
        })
    });
    let mut holes = Vec::from_iter(starts);
    holes.sort_by_key(|hole| hole.range.start);
    let mut waiting = holes.iter_mut().peekable();
    for (wanted, got) in wanted.iter().zip(&got) {
        let (mut from, mut rest) = (wanted.range.start, &url[got.range.clone()]);
        // A value without a marker may be a time or a signature.
        let mut may_differ = wanted.place == UrlPlace::Value;
        while let Some(hole) = waiting.next_if(|hole| wanted.range.contains(&hole.range.start)) {
            rest = rest.strip_prefix(&model[from..hole.range.start])?;
            let next = waiting.peek().map(|it| it.range.start).filter(|it| wanted.range.contains(it));
            let after = &model[hole.range.end..next.unwrap_or(wanted.range.end)];
            let length = if next.is_some() {
                memmem::find(rest, after)?
            } else {
                rest.len().checked_sub(after.len())?
            };
            ((hole.wire, rest), from, may_differ) = (rest.split_at(length), hole.range.end, false);
        }
        if wanted.place != got.place || !may_differ && *rest != model[from..wanted.range.end] {
            return None;
        }
    }
    // A marker that is in no piece, as in a host's name, cannot be followed.
    (wanted.len() == got.len() && waiting.next().is_none()).then_some(holes)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn targets(model: &str, sent: &str) -> Option<Vec<String>> {
        let request = |target: &str| [Request::new("GET", target.as_bytes())];
        let alone = apart(&request(model), &["M1", "M2"], &request(sent))?;
        Some(Vec::from_iter(alone.iter().map(|it| it[0].target.lossy().into_owned())))
    }

    #[test]
    fn each_argument_gets_its_own_places_and_a_signature_may_differ() {
        assert_eq!(
            targets("/a/M1:M2.json?q=M1&sig=1", "/a/a%20b:a+b.json?q=a+b&sig=2").unwrap(),
            ["/a/a%20b:M2.json?q=a+b&sig=1", "/a/M1:a+b.json?q=M1&sig=1"]
        );
    }

    #[test]
    fn a_url_of_another_structure_is_not_taken_apart() {
        for sent in ["/a/x/y?q=x", "/a/x", "/b/x?q=x", "/a/x?p=x", "/a/x?q=x&b=c", "/a/x?q=x#b"] {
            assert_eq!(targets("/a/M1?q=M2", sent), None, "{sent}");
        }
    }
}

//! Judges a value in each of its places, as if an encoder for that place had written it.

use std::borrow::Cow;

use memchr::memmem;

use super::cut::{Cut, bounds};
use super::pieces;
use super::template::{Spot, Template};
use crate::judge::{Judgement, encoded};
use crate::messages::{Message, ToMessage};
use crate::model::{Case, Cause, Causes, Marks, Policy, UrlPlace, Value, Verdict, is_spelling};
use crate::ops;
use crate::reference::layout::climbs;
use crate::reference::percent::{self, Place};

/// What one place holds, and what that does to the value.
#[derive(Clone, Debug, PartialEq)]
pub struct Judged {
    pub actual: Value,
    pub verdict: Verdict,
    pub causes: Causes,
}

impl Judged {
    fn new(actual: &[u8], (verdict, causes): Judgement) -> Self {
        Self { actual: Value::text(actual), verdict, causes }
    }
}

fn corrupt(cause: Cause) -> Judgement {
    (Verdict::Corrupt, cause.into())
}

fn encoding(place: UrlPlace) -> Place {
    if matches!(place, UrlPlace::Name | UrlPlace::Value) { Place::Param } else { Place::Segment }
}

impl Spot {
    /// What the policy writes for the input here.
    pub fn expected(&self, policy: &Policy, input: &str) -> Value {
        let encode = |place: UrlPlace, text: &str| {
            if percent::is_dot_segment(text) && !self.is_a_segment {
                return Ok(percent::spell(policy, encoding(place), text.as_bytes()));
            }
            percent::encode(policy, encoding(place), text)
        };
        let mut outwards = self.inner.iter().rev().chain([&self.place]);
        let wire = outwards.try_fold(input.to_owned(), |text, &place| encode(place, &text));
        wire.map_or_else(|refusal| Value::refusal(refusal.to_message()), Value::text)
    }

    /// Judges code that built no URL for the input.
    pub fn judge_refusal(&self, policy: &Policy, input: &str, message: Message) -> Judged {
        let actual = Value::refusal(message);
        // Where a value is a path, refusing is the only safe thing to do with "../x". And an empty
        // value names nothing that a URL could be made for.
        let has_dots = self.place == UrlPlace::Segment && input.split('/').any(percent::is_dot_segment);
        if has_dots || input.is_empty() {
            return Judged { actual, verdict: Verdict::Same, causes: Causes::default() };
        }
        let (verdict, causes) = self.judge_as_encoder(policy, input, &self.expected(policy, input), &actual);
        Judged { actual, verdict, causes }
    }

    fn judge_as_encoder(&self, policy: &Policy, input: &str, expected: &Value, actual: &Value) -> Judgement {
        let op = self.inner.last().unwrap_or(&self.place).encoder();
        ops::judge(policy, &Case::new(op, "", Value::text(input), Some(expected.clone())), actual)
    }

    fn judge_wire(&self, policy: &Policy, input: &str, expected: &Value, wire: &[u8]) -> Judgement {
        let wanted = match expected.as_str() {
            Some(wanted) if wanted.as_bytes() == wire => return (Verdict::Same, Causes::default()),
            Some(wanted) => wanted.as_bytes(),
            // Whatever is written for it, the request goes to the folder or its parent.
            None if percent::is_dot_segment(input) => return (Verdict::Accepts, Cause::DotSegment.into()),
            None => return self.judge_as_encoder(policy, input, expected, &Value::text(wire)),
        };
        let content = percent::unescape(wire, encoding(self.place).reads_plus_as_space(policy));
        let content_text = String::from_utf8_lossy(&content);
        let is_json_of_input =
            || serde_json::from_str::<String>(&format!("\"{content_text}\"")).is_ok_and(|it| it == input);
        let causes = match self.inner[..] {
            [] if self.is_quoted && content_text != input && is_json_of_input() => {
                let wanted = percent::spell(policy, encoding(self.place), &content);
                if wanted.as_bytes() == wire {
                    return (Verdict::Same, Causes::default());
                }
                differences(policy, self.place, &content_text, wanted.as_bytes(), wire)
            }
            _ => nested_differences(policy, self.place, &self.inner, input, wanted, wire),
        };
        let causes = causes.or(Cause::Respelled);
        (if causes.iter().all(is_spelling) { Verdict::Equivalent } else { Verdict::Corrupt }, causes)
    }
}

fn damage(policy: &Policy, place: UrlPlace, input: &str, wire: &[u8]) -> Causes {
    encoded::damage(policy, encoding(place), bounds(place), input, wire)
}

/// The damage that the wire does to the input or, if it does none, how it is spelt otherwise.
fn differences(policy: &Policy, place: UrlPlace, input: &str, wanted: &[u8], wire: &[u8]) -> Causes {
    let keeps_a_slash = place == UrlPlace::Segment && input.contains('/') && wire.contains(&b'/');
    let mut causes = damage(policy, place, input, wire);
    if causes.is_empty() {
        let slash = percent::escape(b"/", Marks::of(""), policy.hex);
        let rest = if keeps_a_slash { replace(wire, b'/', slash.as_bytes()) } else { wire.into() };
        causes = encoded::spelling(wanted, &rest);
    }
    causes.extend(keeps_a_slash.then_some(Cause::SlashKept));
    causes
}

/// The same through each of the `inner` URLs, of which every one must carry the next.
fn nested_differences(
    policy: &Policy,
    place: UrlPlace,
    inner: &[UrlPlace],
    input: &str,
    wanted: &[u8],
    wire: &[u8],
) -> Causes {
    let [next, further @ ..] = inner else { return differences(policy, place, input, wanted, wire) };
    let content = percent::unescape(wire, encoding(place).reads_plus_as_space(policy));
    let mut causes =
        nested_differences(policy, *next, further, input, &percent::unescape(wanted, true), &content);
    causes.extend(damage(policy, place, &String::from_utf8_lossy(&content), wire).iter());
    causes
}

fn replace(text: &[u8], mark: u8, with: &[u8]) -> Vec<u8> {
    Vec::from_iter(text.split(|&byte| byte == mark)).join(with)
}

impl Template {
    /// Judges what the code built from `input`, for each spot. `expected` has what
    /// [`Spot::expected`] gives for each. `None` stands for a spot that an earlier one's damage cut off.
    pub fn judge(&self, policy: &Policy, input: &str, expected: &[Value], url: &[u8]) -> Vec<Option<Judged>> {
        if let Some(wire) = self.only_change(url).filter(|_| !input.contains(['.', '#', '?'])) {
            let judgement = self.judge_wire(&self.spots[0], policy, input, &expected[0], wire);
            return vec![Some(Judged::new(wire, judgement))];
        }
        let sent = policy.charset.encode(input).unwrap_or(input.as_bytes().into());
        // Each spot gets its marker back once it is judged, so that the next can be found.
        let mut mended = Cow::from(url);
        let mut all = Vec::with_capacity(self.spots.len());
        let mut is_sound = true;
        for (spot, expected) in self.spots.iter().zip(expected) {
            let cut = self.cut(spot, &sent, &mended);
            let judged = if self.escapes_its_folder(spot, input, &cut, &mended) {
                Some(Judged::new(self.path_of(url, input).as_bytes(), corrupt(Cause::PathTraversal)))
            } else {
                match &cut {
                    Cut::Missing if !is_sound => None,
                    // The client has resolved it, as a server would have.
                    Cut::Missing if spot.is_a_segment && percent::is_dot_segment(input) => {
                        let path = self.path_of(url, input);
                        Some(Judged::new(path.as_bytes(), (Verdict::Accepts, Cause::DotSegment.into())))
                    }
                    Cut::Missing if input.is_empty() && spot.place != UrlPlace::Segment => {
                        Some(Judged::new(b"", (Verdict::Equivalent, Cause::BlankDropped.into())))
                    }
                    Cut::Missing if self.is_rerouted(input, url) => {
                        Some(Judged::new(b"", corrupt(Cause::TargetChanged)))
                    }
                    Cut::Missing => Some(Judged::new(b"", corrupt(why_missing(spot.place, input)))),
                    Cut::Broken(range) => {
                        Some(Judged::new(&mended[range.clone()], corrupt(Cause::DelimiterLeftBare)))
                    }
                    Cut::Whole(range) => {
                        let wire = &mended[range.clone()];
                        Some(Judged::new(
                            wire,
                            resolved(spot, input, self.judge_wire(spot, policy, input, expected, wire)),
                        ))
                    }
                }
            };
            if let Cut::Whole(range) | Cut::Broken(range) = cut {
                mended.to_mut().splice(range, self.marker.bytes());
            }
            is_sound &= judged.as_ref().is_some_and(|it| {
                it.verdict <= Verdict::Equivalent && !it.causes.contains(Cause::BlankDropped)
            });
            all.push(judged);
        }
        let has_changed = is_sound && self.is_rigid && !self.has_the_structure_of(&mended);
        if let Some(Some(first)) = all.first_mut().filter(|_| has_changed) {
            (first.verdict, first.causes) = corrupt(Cause::TargetChanged);
        }
        all
    }

    /// An app's inner URL may keep Chinese text as it is: whoever redirects to it escapes that, as Werkzeug does.
    fn judge_wire(
        &self,
        spot: &Spot,
        policy: &Policy,
        input: &str,
        expected: &Value,
        wire: &[u8],
    ) -> Judgement {
        let (verdict, causes) = spot.judge_wire(policy, input, expected, wire);
        let is_an_iri = !spot.inner.is_empty() && wire.is_ascii() && input.chars().all(char::is_alphanumeric);
        if is_an_iri && !self.is_rigid && causes == Cause::NotEncoded.into() {
            return (Verdict::Equivalent, Cause::Respelled.into());
        }
        (verdict, causes)
    }

    /// What stands for the one marker in a URL that is otherwise unchanged, which most are.
    fn only_change<'a>(&self, url: &'a [u8]) -> Option<&'a [u8]> {
        let [spot] = &self.spots[..] else { return None };
        let wire =
            url.strip_prefix(&self.url[..spot.range.start])?.strip_suffix(&self.url[spot.range.end..])?;
        (bounds(spot.place).length_in(wire) == wire.len()).then_some(wire)
    }

    /// Whether a value such as `../x` leads to another endpoint, at the server or already in the client.
    fn escapes_its_folder(&self, spot: &Spot, input: &str, cut: &Cut, url: &[u8]) -> bool {
        let with_start = |rest: &[u8]| [self.before(spot), rest].concat();
        // ".." alone is the cause `dot-segment`: no escape helps there.
        let could = spot.place == UrlPlace::Segment && input.contains('/');
        could
            && climbs(&with_start(&replace(input.as_bytes(), b'%', b"%25")))
            && match cut {
                Cut::Missing => !self.is_rerouted(input, url),
                Cut::Whole(range) | Cut::Broken(range) => {
                    let wire = &url[range.clone()];
                    // At the root there is no segment whose loss would show that the client has resolved it.
                    let is_at_the_root = self.positions(UrlPlace::Segment).nth(1) == Some(spot.piece);
                    climbs(&with_start(wire))
                        || (is_at_the_root && !percent::unescape(wire, false).contains(&b'/'))
                }
            }
    }

    /// Whether the path has a word that is neither the marker's path's nor the input's, so that the
    /// code itself chose another endpoint for this value.
    fn is_rerouted(&self, input: &str, url: &[u8]) -> bool {
        let segments = pieces::of(url, self.form).into_iter().filter(|it| it.place == UrlPlace::Segment);
        let is_volatile = self.positions(UrlPlace::Segment).any(|at| self.volatile[at]);
        let is_new = |word: &[u8]| {
            let holds = |text: &[u8]| memmem::find(text, word).is_some();
            !holds(&self.url) && !holds(input.as_bytes())
        };
        !is_volatile
            && segments
                .map(|piece| percent::unescape(&url[piece.range], false))
                .any(|segment| segment.split(|byte| !byte.is_ascii_alphanumeric()).any(is_new))
    }

    /// The path, without the segments that change from call to call.
    fn path_of(&self, url: &[u8], input: &str) -> String {
        let is_steady = |text: &[u8]| {
            let holds = |part: &str| memmem::find(&percent::unescape(text, false), part.as_bytes()).is_some();
            !self.volatile.contains(&true)
                || self.positions(UrlPlace::Segment).any(|at| !self.volatile[at] && self.text(at) == text)
                || input.split('/').any(|part| !part.is_empty() && holds(part))
        };
        let segments = pieces::of(url, self.form).into_iter().filter(|it| it.place == UrlPlace::Segment);
        let texts = segments.map(|piece| &url[piece.range]);
        let shown =
            texts.map(|text| if is_steady(text) { String::from_utf8_lossy(text) } else { "…".into() });
        Vec::from_iter(shown).join("/")
    }

    /// Whether the URL has as many segments, and every parameter. It may have more parameters.
    fn has_the_structure_of(&self, url: &[u8]) -> bool {
        let pieces = pieces::of(url, self.form);
        let of_place = |place| pieces.iter().filter(move |piece| piece.place == place);
        let is_kept = |at: usize| of_place(UrlPlace::Name).any(|it| &url[it.range.clone()] == self.text(at));
        of_place(UrlPlace::Segment).count() == self.positions(UrlPlace::Segment).count()
            && self.positions(UrlPlace::Name).all(|at| is_kept(at) || self.volatile[at])
    }
}

fn why_missing(place: UrlPlace, input: &str) -> Cause {
    match place {
        _ if input.is_empty() => Cause::BlankDropped,
        UrlPlace::Name | UrlPlace::Value => Cause::PairDropped,
        UrlPlace::User | UrlPlace::Password => Cause::UserinfoChanged,
        UrlPlace::Fragment => Cause::FragmentChanged,
        UrlPlace::Segment if input.split('/').any(percent::is_dot_segment) => Cause::DotSegmentRemoved,
        UrlPlace::Segment | UrlPlace::Filename => Cause::TargetChanged,
    }
}

/// Names the loss of characters for what it is where a client has resolved `a/./b`.
fn resolved(spot: &Spot, input: &str, (verdict, causes): Judgement) -> Judgement {
    let has_dots = spot.place == UrlPlace::Segment && input.split('/').any(percent::is_dot_segment);
    let rename = |cause| match cause {
        Cause::Truncated | Cause::CharactersDropped | Cause::ValueChanged if has_dots => {
            Cause::DotSegmentRemoved
        }
        other => other,
    };
    (verdict, causes.iter().map(rename).collect())
}

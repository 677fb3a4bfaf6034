//! What the sweep goes through, and how a stretch of it becomes an input for an op.

use std::ops::Range;

use crate::model::{Channel, Charset, InputKind, Op, Policy, Tolerance, Value};
use crate::ops;
use crate::reference::list::name_of_item;
use crate::reference::percent::{self, Place};

pub const SCALAR_VALUES: usize = 0x11_0000 - 0x800;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Domain {
    /// Every scalar value that the policy's charset has.
    Characters,
    /// A sample of the others, which an encoder must refuse.
    Lacking,
    /// `%00` to `%FF`.
    UpperEscapes,
    /// `%00` to `%ff`.
    LowerEscapes,
}

impl Domain {
    /// One unit as people write it: `U+4E2D`, `%E4` or `%e4`.
    pub fn spell(self, unit: char) -> String {
        let code = u32::from(unit);
        match self {
            Self::Characters | Self::Lacking => format!("U+{code:04X}"),
            Self::UpperEscapes => format!("%{code:02X}"),
            Self::LowerEscapes => format!("%{code:02x}"),
        }
    }

    fn suits(self, op: Op) -> bool {
        ops::facts(op).uses_charset
            && match self {
                Self::Characters => true,
                Self::Lacking => !ops::facts(op).decodes(),
                Self::UpperEscapes | Self::LowerEscapes => ops::facts(op).decodes(),
            }
    }
}

pub struct Alphabet {
    pub domain: Domain,
    /// In ascending order. An escape is the character with its byte's number.
    pub units: Vec<char>,
    /// The positions of the units that share a string.
    pub spans: Vec<Range<usize>>,
}

pub struct Alphabets(Vec<Alphabet>);

impl Alphabets {
    pub fn new(charset: Charset) -> Self {
        // Of the WHATWG tables, only gb18030 and Big5 reach past the basic plane, and Big5 only to plane 2.
        let last = if charset == Charset::GB18030 {
            char::MAX
        } else if charset == Charset::BIG5 {
            '\u{2FFFF}'
        } else {
            '\u{FFFF}'
        };
        let has =
            |&c: &char| charset.is_utf8() || c <= last && charset.encode(c.encode_utf8(&mut [0; 4])).is_ok();
        let (held, mut lacking): (Vec<_>, Vec<_>) = ('\0'..=char::MAX).partition(has);
        // A refused string vouches for only one of its characters, so these go alone, and only some
        // do: where runtimes' tables have look-alikes and additions, and one from each other block.
        lacking.retain(|&c| {
            matches!(c, ..'\u{500}' | '\u{2000}'..'\u{3100}' | '\u{FE00}'..='\u{FFFF}') || c as u8 == 0
        });
        let bytes = || Vec::from_iter('\0'..='\u{FF}');
        let all = [
            Alphabet::new(charset, Domain::Characters, held),
            Alphabet::new(charset, Domain::Lacking, lacking),
            Alphabet::new(charset, Domain::UpperEscapes, bytes()),
            Alphabet::new(charset, Domain::LowerEscapes, bytes()),
        ];
        Self(all.into_iter().filter(|alphabet| !alphabet.units.is_empty()).collect())
    }

    pub fn of(&self, op: Op) -> impl Iterator<Item = &Alphabet> {
        self.0.iter().filter(move |alphabet| alphabet.domain.suits(op))
    }

    /// How many strings the sweep of an op starts with.
    pub fn strings(&self, op: Op) -> usize {
        self.of(op).map(|alphabet| alphabet.spans.len()).sum()
    }
}

impl Alphabet {
    /// A string holds a block of 256 code points. ASCII goes alone, since its neighbours make syntax.
    /// Vendors' additions go apart, since a call may decline any string that has one.
    fn new(charset: Charset, domain: Domain, units: Vec<char>) -> Self {
        let together = |&a: &char, &b: &char| {
            domain == Domain::Characters
                && !a.is_ascii()
                && u32::from(a) >> 8 == u32::from(b) >> 8
                && (charset.is_utf8() || charset.is_extension(a) == charset.is_extension(b))
        };
        let mut end = 0;
        let span = |block: &[char]| {
            end += block.len();
            end - block.len()..end
        };
        Self { domain, spans: units.chunk_by(together).map(span).collect(), units }
    }

    /// The units as a value of the op, or for a decoder as the policy's encoding of that value.
    pub fn input(&self, policy: &Policy, op: Op, span: Range<usize>) -> Value {
        let units = self.units[span].iter();
        let text: String = match self.domain {
            Domain::UpperEscapes | Domain::LowerEscapes => units.map(|&c| self.domain.spell(c)).collect(),
            _ if ops::facts(op).decodes() => wire(policy, op, &String::from_iter(units)),
            _ => units.collect(),
        };
        match ops::facts(op).input {
            Some(InputKind::Pairs) => Value::pairs([("v", &*text)]),
            Some(InputKind::Query) => Value::text(format!("v={text}")),
            Some(InputKind::List) => Value::list([text]),
            Some(InputKind::ListQuery) => {
                Value::text(format!("{}={text}", wire(policy, op, &name_of_item(policy.lists, 0))))
            }
            _ => Value::text(text),
        }
    }
}

fn wire(policy: &Policy, op: Op, text: &str) -> String {
    let encoded = match Channel::of(op) {
        Some(Channel::Segment) if percent::is_dot_segment(text) => {
            percent::encode(&Policy { dot_segments: Tolerance::Keep, ..policy.clone() }, Place::Segment, text)
        }
        Some(Channel::Segment) => percent::encode(policy, Place::Segment, text),
        Some(Channel::List) if text == "," => Ok("%2C".into()),
        _ => percent::encode(policy, Place::Param, text),
    };
    encoded.expect("the alphabet of a decoder has only what the charset can hold")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_strings_hold_every_scalar_value_once() {
        let alphabets = Alphabets::new(Charset::UTF_8);
        let [characters] = Vec::from_iter(alphabets.of(Op::EncodeParam))[..] else { panic!() };
        let input = |span: &Range<usize>| characters.input(&Policy::default(), Op::EncodeParam, span.clone());
        let all: String =
            characters.spans.iter().map(|span| input(span).as_str().unwrap().to_owned()).collect();
        assert!(all.chars().eq((0..0x11_0000).filter_map(char::from_u32)));
        assert_eq!(characters.units.len(), 1_112_064);
    }

    #[test]
    fn what_a_charset_lacks_is_sampled_and_goes_alone() {
        let alphabets = Alphabets::new(Charset::WINDOWS_1252);
        let [held, lacking] = Vec::from_iter(alphabets.of(Op::EncodeParam))[..] else { panic!() };
        assert_eq!(held.units.len(), 256);
        assert!(lacking.units.contains(&'一') && lacking.units.len() < 12_000);
        assert!(lacking.spans.iter().all(|span| span.len() == 1));
    }
}

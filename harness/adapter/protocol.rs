//! The lines that harness and host exchange; `docs/protocol.md` describes them.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use super::spec::Call;
use crate::mask::clipped;
use crate::messages::{Message, msg};
use crate::model::{Absence, Cause, Causes, Charset, LIST_NAME, Op, Parts, Text, Value, Verdict};
use crate::ops;
use crate::ops::{Arguments, Yield};

const GREETING: &[u8] = b"urlconform 1\t";

/// What a call did with one input.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Reply {
    /// Text, or a refusal.
    Value(Value),
    /// A value whose strings are bytes in the policy's charset.
    Bytes(Value),
    /// The call returned, but not what its op yields.
    Unusable(Message),
    Fault(Cause, Message),
    /// An app gave no value back, for a reason that no decoder has.
    NoValue(NoValue, Message),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NoValue {
    Refused(Cause),
    /// The app answered with success all the same.
    Missing,
    /// No app can be expected to take the input.
    Untested,
}

impl Reply {
    /// The reply as a value, with bytes read in the charset. Go and PHP keep text as bytes too, so
    /// bytes that already are the wanted text are taken to have been converted.
    pub fn into_value(self, charset: Charset, op: Op, wanted: Option<&Value>) -> Value {
        match self {
            Self::Bytes(value)
                if !charset.is_utf8() && ops::facts(op).uses_charset && wanted != Some(&value) =>
            {
                value.map_texts(|text| {
                    charset.decode(text.bytes()).map_or(text.clone(), |read| read.as_ref().into())
                })
            }
            Self::Value(value) | Self::Bytes(value) => value,
            Self::NoValue(NoValue::Refused(_), message) => Value::refusal(message),
            Self::NoValue(NoValue::Untested, message) => Value::untested(message),
            Self::Unusable(message) | Self::Fault(_, message) | Self::NoValue(NoValue::Missing, message) => {
                Value::fault(message)
            }
        }
    }

    /// What stands in place of an output, if there is none.
    pub fn error(&self) -> Option<&Message> {
        match self {
            Self::Value(value) | Self::Bytes(value) => value.absence().map(Absence::words),
            Self::Unusable(message) | Self::Fault(_, message) | Self::NoValue(_, message) => Some(message),
        }
    }

    /// The verdict on a reply that holds no output to compare, where a value was wanted.
    pub fn judgement(&self) -> Option<(Verdict, Causes)> {
        Some(match self {
            Self::Value(_) | Self::Bytes(_) => return None,
            Self::Unusable(_) => (Verdict::Corrupt, Cause::WrongType.into()),
            Self::Fault(cause, _) => (Verdict::Fault, (*cause).into()),
            Self::NoValue(NoValue::Refused(cause), _) => (Verdict::Rejects, (*cause).into()),
            Self::NoValue(NoValue::Missing, _) => (Verdict::Corrupt, Cause::ValueMissing.into()),
            Self::NoValue(NoValue::Untested, _) => (Verdict::Unsupported, Causes::default()),
        })
    }
}

/// The runtime's version, if the line is a host's first.
pub fn read_greeting(line: &[u8]) -> Option<String> {
    let version = String::from_utf8_lossy(line.strip_prefix(GREETING)?);
    Some(crate::model::visible::visible(version.trim().chars().take(40).collect::<String>()))
}

/// Appends the line that asks for one call on each input.
pub fn write_request(line: &mut String, index: usize, call: &Call, inputs: &[Value]) {
    line.push_str(&format!("{index}\t{}\t", ops::facts(call.op).arguments.names().join(",")));
    BASE64.encode_string(&call.code.text, line);
    for input in inputs {
        line.push('\t');
        for (position, text) in strings_of_case(call.op, input).enumerate() {
            line.extend((position > 0).then_some(','));
            BASE64.encode_string(text, line);
        }
    }
    line.push('\n');
}

/// The strings from which a host makes the call's arguments.
pub fn strings_of_case(op: Op, input: &Value) -> impl Iterator<Item = &[u8]> {
    let name = Some(LIST_NAME.as_bytes());
    let (before, after) = match ops::facts(op).arguments {
        Arguments::NameAndItems => (name, None),
        Arguments::SAndName => (None, name),
        Arguments::S
        | Arguments::Pairs
        | Arguments::BaseAndReference
        | Arguments::SAndBase
        | Arguments::Items => (None, None),
    };
    before.into_iter().chain(input.texts().map(Text::bytes)).chain(after)
}

/// One reply for each input, or `None` if the line breaks the protocol.
pub fn read_replies(line: &[u8], yields: Yield, inputs: &[Value]) -> Option<Vec<Reply>> {
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    let mut reader = Reader { scratch: Vec::new(), saw_bytes_past_ascii: false };
    let mut ends = memchr::memchr_iter(b'\t', line).chain([line.len()]);
    let mut start = 0;
    let mut replies = Vec::with_capacity(inputs.len());
    for input in inputs {
        let end = ends.next()?;
        let reply = &line[start..end];
        // No encoding of an input is this long, and keeping such replies would exhaust memory.
        let is_too_long = reply.len() > 1 << 16
            && reply.len() > (1 << 16) + 32 * (input.size() + input.texts().count())
            && yields != Yield::Client;
        replies.push(if is_too_long {
            Reply::Unusable(msg!(returned_bytes, bytes = reply.len() / 4 * 3))
        } else {
            reader.reply(reply, yields)?
        });
        start = end + 1;
    }
    ends.next().is_none().then_some(replies)
}

struct Reader {
    scratch: Vec<u8>,
    saw_bytes_past_ascii: bool,
}

impl Reader {
    fn reply(&mut self, reply: &[u8], yields: Yield) -> Option<Reply> {
        self.saw_bytes_past_ascii = false;
        // The error says what the call returned in place of what its op yields.
        let value = match reply {
            [kind @ (b'R' | b'F' | b'W'), b',', field @ ..] => {
                let message = Message::verbatim(clipped(&self.field(field)?.unwrap_or_default().lossy()));
                return Some(match kind {
                    b'R' => Reply::Value(Value::refusal(message)),
                    b'F' => Reply::Fault(Cause::Crashed, message),
                    _ if yields == Yield::Nothing => Reply::Value(Value::text("")),
                    _ => wrong_type(message, yields),
                });
            }
            [b'P'] | [b'P', b',', ..] => {
                let fields = self.fields(reply)?;
                let (pairs, []) = fields.as_chunks::<2>() else { return None };
                match yields {
                    Yield::Parts => parts(pairs).ok_or_else(|| msg!(type_map_with_other_key)),
                    // A host cannot tell what an empty list would have held.
                    Yield::List if pairs.is_empty() => Ok(Value::List([].into())),
                    Yield::Pairs | Yield::List => {
                        let pair =
                            |pair: &[Option<Text>; 2]| pair.clone().map(Option::unwrap_or_default).into();
                        Ok(Value::Pairs(pairs.iter().map(pair).collect()))
                    }
                    Yield::String | Yield::Url | Yield::Client | Yield::Nothing => {
                        Err(msg!(type_list_or_map))
                    }
                }
            }
            [b'L'] | [b'L', b',', ..] => {
                let items = self.fields(reply)?.into_iter().map(Option::unwrap_or_default);
                matches!(yields, Yield::List | Yield::Client)
                    .then(|| Value::list(items))
                    .ok_or_else(|| msg!(type_list))
            }
            field => match self.field(field)? {
                // Parsers turn some lists into a string or a map, which is for the judge to name.
                Some(text) if matches!(yields, Yield::String | Yield::Url | Yield::List) => {
                    Ok(Value::Text(text))
                }
                Some(_) => Err(msg!(type_string)),
                // An absent parameter is how an empty list travels.
                None if yields == Yield::List => Ok(Value::List([].into())),
                None => Err(msg!(type_nothing)),
            },
        };
        Some(match value {
            _ if yields == Yield::Nothing => Reply::Value(Value::text("")),
            Ok(value) if self.saw_bytes_past_ascii => Reply::Bytes(value),
            Ok(value) => Reply::Value(value),
            Err(returned) => wrong_type(returned, yields),
        })
    }

    /// The fields after the letter that an answer starts with.
    fn fields(&mut self, reply: &[u8]) -> Option<Vec<Option<Text>>> {
        reply.split(|&byte| byte == b',').skip(1).map(|field| self.field(field)).collect()
    }

    /// `Some(None)` for null.
    fn field(&mut self, field: &[u8]) -> Option<Option<Text>> {
        let (tag, base64) = field.split_first()?;
        self.scratch.clear();
        BASE64.decode_vec(base64, &mut self.scratch).ok()?;
        // ASCII is the same text in every charset, and equal replies are held once.
        self.saw_bytes_past_ascii |= *tag == b'b' && !self.scratch.is_ascii();
        match tag {
            b't' | b'b' => Some(Some(Text::from(&self.scratch))),
            b'u' => from_utf16(&self.scratch).map(|bytes| Some(bytes.into())),
            b'n' => base64.is_empty().then_some(None),
            _ => None,
        }
    }
}

fn wrong_type(returned: Message, yields: Yield) -> Reply {
    let wanted = match yields {
        Yield::Pairs => msg!(type_pairs),
        Yield::Parts => msg!(type_parts),
        Yield::List | Yield::Client => msg!(type_list),
        Yield::Url => msg!(type_url),
        Yield::String | Yield::Nothing => msg!(type_string),
    };
    Reply::Unusable(msg!(returned_wrong_type, returned, wanted))
}

fn parts(fields: &[[Option<Text>; 2]]) -> Option<Value> {
    let mut parts = Parts::default();
    for [name, value] in fields {
        parts.slot(name.as_ref()?.as_str()?)?.clone_from(value);
    }
    Some(Value::Parts(parts.into()))
}

/// UTF-8, with a lone surrogate as the three bytes that it would have if it were a character.
fn from_utf16(big_endian: &[u8]) -> Option<Vec<u8>> {
    let (units, []) = big_endian.as_chunks::<2>() else { return None };
    let mut bytes = Vec::new();
    for decoded in char::decode_utf16(units.iter().map(|&unit| u16::from_be_bytes(unit))) {
        match decoded.map_err(|lone| lone.unpaired_surrogate()) {
            Ok(c) => bytes.extend(c.encode_utf8(&mut [0; 4]).bytes()),
            Err(unit) => bytes.extend([0xED, 0x80 | (unit >> 6 & 0x3F) as u8, 0x80 | (unit & 0x3F) as u8]),
        }
    }
    Some(bytes)
}

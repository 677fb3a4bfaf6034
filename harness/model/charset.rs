//! The charset whose bytes are escaped, as the WHATWG Encoding Standard defines it.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use encoding_rs::Encoding;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

use crate::messages::{Message, msg, verbatim};

/// A WHATWG charset label: `utf-8`, `gbk`, `gb18030`, `big5`, `shift_jis`, `euc-kr` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(into = "String")]
#[schemars(with = "String")]
pub struct Charset(&'static Encoding);

impl From<Charset> for &'static Encoding {
    fn from(charset: Charset) -> Self {
        charset.0
    }
}

impl Charset {
    pub const UTF_8: Self = Self(&encoding_rs::UTF_8_INIT);
    pub const GBK: Self = Self(&encoding_rs::GBK_INIT);
    pub const GB18030: Self = Self(&encoding_rs::GB18030_INIT);
    pub const BIG5: Self = Self(&encoding_rs::BIG5_INIT);
    pub const SHIFT_JIS: Self = Self(&encoding_rs::SHIFT_JIS_INIT);
    pub const EUC_JP: Self = Self(&encoding_rs::EUC_JP_INIT);
    pub const EUC_KR: Self = Self(&encoding_rs::EUC_KR_INIT);
    pub const WINDOWS_1252: Self = Self(&encoding_rs::WINDOWS_1252_INIT);

    /// The name as the standard spells it: `UTF-8`, `Big5`.
    pub fn name(self) -> &'static str {
        self.0.name()
    }

    pub fn is_utf8(self) -> bool {
        self == Self::UTF_8
    }

    /// The bytes of `text`, or the first character that would not come back as itself.
    pub fn encode(self, text: &str) -> Result<Cow<'_, [u8]>, char> {
        if self.is_utf8() || text.is_ascii() {
            return Ok(text.as_bytes().into());
        }
        self.exact_bytes(text).ok_or_else(|| {
            let lacking = |c: &char| self.exact_bytes(c.encode_utf8(&mut [0; 4])).is_none();
            text.chars().find(lacking).unwrap_or(char::REPLACEMENT_CHARACTER)
        })
    }

    // Reading back catches both the `&#…;` of a missing character and Shift_JIS writing ¥ as `\`.
    fn exact_bytes(self, text: &str) -> Option<Cow<'_, [u8]>> {
        let (bytes, _, _) = self.0.encode(text);
        (self.decode(&bytes).as_deref() == Some(text)).then_some(bytes)
    }

    pub fn decode(self, bytes: &[u8]) -> Option<Cow<'_, str>> {
        self.0.decode_without_bom_handling_and_without_replacement(bytes)
    }

    /// Like [`Self::decode_lossy`], but leaves out a last character that is not whole, and says so.
    pub fn decode_start(self, bytes: &[u8]) -> (String, bool) {
        let mut decoder = self.0.new_decoder_without_bom_handling();
        let mut text = String::with_capacity(3 * bytes.len() + 16);
        let _ = decoder.decode_to_string(bytes, &mut text, false);
        let whole = text.len();
        let (_, _, unfinished) = decoder.decode_to_string(&[], &mut text, true);
        text.truncate(whole);
        (text, unfinished)
    }

    /// Whether the character is outside the national standard at the core of this charset. Vendors
    /// filled those places differently, so no runtime's table equals the WHATWG one there.
    pub fn is_extension(self, c: char) -> bool {
        let is_private_or_c1 = matches!(c, '\u{80}'..='\u{9F}' | '\u{E000}'..='\u{F8FF}');
        let bytes = || self.exact_bytes(c.encode_utf8(&mut [0; 4])).map(Cow::into_owned);
        match self.0.name() {
            _ if self.is_utf8() || c.is_ascii() => false,
            _ if is_private_or_c1 => true,
            "GBK" | "gb18030" if matches!(c, 'ḿ' | '\u{9FB4}'..='\u{9FBB}' | '\u{FE10}'..='\u{FE19}') => {
                true
            }
            // Some tables give these the two-byte codes that others keep for private use.
            "gb18030" => matches!(u32::from(c), 0x20087 | 0x20089 | 0x200CC | 0x215D7 | 0x2298F | 0x241FE),
            // GB 18030 put these into places that GBK had left empty.
            "GBK" => matches!(c, '€' | 'ǹ' | '\u{2E80}'..='\u{2FFF}' | '\u{303E}' | '\u{3400}'..='\u{4DBF}'),
            "Big5" => c == '▓' || bytes().is_some_and(|bytes| !is_plain_big5(&bytes)),
            // JIS and Microsoft give these signs' codes to look-alikes.
            "Shift_JIS" | "EUC-JP" if "¢£¬‖−〜￠￡￢∥－～".contains(c) => true,
            "Shift_JIS" => bytes().is_some_and(|bytes| matches!(bytes[0], 0x87 | 0xED..)),
            "EUC-JP" => bytes().is_some_and(|bytes| matches!(bytes[0], 0xAD | 0xF9..)),
            _ => false,
        }
    }

    /// Whether the text has a character that [`Self::is_extension`].
    pub fn writes_extension(self, text: &str) -> bool {
        text.chars().any(|c| self.is_extension(c))
    }

    /// Whether the bytes reach into an extension, including places that only a vendor fills.
    pub fn reads_extension(self, bytes: &[u8]) -> bool {
        if self == Self::BIG5 {
            return !is_plain_big5(bytes);
        }
        let text = self.decode_lossy(bytes);
        let microsoft_fills = |byte: &u8| {
            matches!((self.0.name(), byte), ("Shift_JIS", 0xA0 | 0xFD..) | ("EUC-KR", 0xC9 | 0xFE))
        };
        text.chars()
            .any(|c| self.is_extension(c) || (self == Self::GB18030 && c == '€' && bytes.contains(&0x80)))
            || (text.contains(char::REPLACEMENT_CHARACTER) && bytes.iter().any(microsoft_fills))
    }

    /// Whether the bytes may hold a bad pair. Some decoders drop both, and some read the second again.
    pub fn resumes_variously(self, bytes: &[u8]) -> bool {
        bytes.windows(2).any(|pair| !pair[0].is_ascii()) && self.decode(bytes).is_none()
    }

    /// Decodes with U+FFFD for bad bytes.
    pub fn decode_lossy(self, bytes: &[u8]) -> Cow<'_, str> {
        self.0.decode_without_bom_handling(bytes).0
    }
}

/// Whether every code outside ASCII is one of Big5's symbols or hanzi of 1984, or is plainly bad.
fn is_plain_big5(mut bytes: &[u8]) -> bool {
    while let [lead, rest @ ..] = bytes {
        bytes = match (lead, rest) {
            (0x81..=0xFE, [trail @ (0x40..=0x7E | 0xA1..=0xFE), after @ ..]) => {
                if !matches!(u16::from_be_bytes([*lead, *trail]), 0xA140..=0xA3BF | 0xA440..=0xC67E | 0xC940..=0xF9D5)
                {
                    return false;
                }
                after
            }
            (0x80, _) => return false,
            _ => rest,
        };
    }
    true
}

impl FromStr for Charset {
    type Err = Message;

    fn from_str(label: &str) -> Result<Self, Message> {
        match Encoding::for_label(label.as_bytes()) {
            Some(encoding) if encoding.is_ascii_compatible() => Ok(Self(encoding)),
            Some(_) => Err(msg!(charset_changes_ascii, label)),
            None => Err(msg!(not_a_charset, label)),
        }
    }
}

impl<'de> Deserialize<'de> for Charset {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        String::deserialize(source)?.parse().map_err(Message::raise)
    }
}

verbatim!(Charset);

impl From<Charset> for String {
    fn from(charset: Charset) -> Self {
        charset.to_string()
    }
}

impl fmt::Display for Charset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.name().to_ascii_lowercase())
    }
}

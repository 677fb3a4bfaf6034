//! Text to encode.

use super::Dice;

const MARKS: &[u8] = b" !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
const WORDS: &str = "a b Z x 0 1 20 2F ff id name abc Test 中 中文 張三 季度报告 é ü Я 한 あ";
/// What some helper takes for a number, a missing value, markup, a template or an address.
const LOADED: &str = "null NULL None nil undefined NaN true false True 007 1.0 1.50 1e3 -0 +1 0x1F \
    9007199254740993 [] {} [0] &amp; &lt; &#38; &#x4E2D; &copy <b> </b> <script> <!-- \\n \\u4e2d \\x41 \\' \
    ${a} {a} {{a}} $1 $& %s %d http:// https://a.example/ HTTP:// data: javascript: mailto: www. .html \
    .json ./ ../ /. /.. /./ /../ // == =?UTF-8?B? xn-- __proto__ constructor \
    2030-01-02T03:04:05Z 2030-01-02T03:04:05+08:00 03:04 a@b.example +8613800000000 10.0.0.1 ;jsessionid=1";
const LOOKS_ENCODED: &str = "%20 %2B %25 %2F %2f %7E %2A %41 %00 %0A %3D %26 %2E%2E %2520 %252F %E4%B8%AD \
    %e4%b8%ad %D6%D0 %F0%9F%98%80 %EF%BB%BF %u4E2D %u0041 % %% %2 %zz 100%";
const SPACES: &[&str] = &[
    " ", "  ", "   ", "\t", "\n", "\r", "\r\n", "\n\n", "\n\r", " \n", "\0", "\u{B}", "\u{C}", "\u{1B}",
    "\u{7F}", "\u{85}", "\u{A0}", "\u{AD}", "\u{2003}", "\u{200B}", "\u{200E}", "\u{2028}", "\u{3000}",
    "\u{FEFF}",
];
/// What normalising, folding case or a round trip through another charset would change.
const FRAGILE: &str = "e\u{301} A\u{30A} a\u{323}\u{302} a\u{302}\u{323} \u{301} \u{1112}\u{1161}\u{11AB} \
    か\u{3099} ｶﾞ \u{212A} \u{212B} \u{F900} ﬁ ß İ ı Σ ς ＆ ＝ ％ ／ ？ ＋ １ Ａ 。 ， “ ’ … — ￥ ¥ € · ～ \
    Ã© ä¸\u{AD} 锟斤拷 \u{FFFD} \u{FFFF} \u{E000} \u{D7FF}";
const ASTRAL: &str = "😀 𠮷 👩\u{200D}💻 🇨🇳 👍🏽 ❤\u{FE0F} 葛\u{E0100} \u{10000} \u{10FFFF}";

/// Past the limits that helpers commonly set, up to a 16-bit length.
const LENGTHS: [usize; 8] = [40, 140, 300, 600, 1100, 4200, 17_000, 66_000];

const MOTIFS: [&str; 9] = ["a", " ", "中", "&", "/a", "%20", "a😀", "a中文", "😀"];

impl Dice<'_> {
    pub fn text(&mut self) -> String {
        if self.one_in(64) { self.long() } else { self.phrase(7) }
    }

    /// Most of the time, and while it lasts, a text from the deck.
    pub fn card(&mut self) -> Option<String> {
        if self.deck.is_empty() || self.below(5) >= 3 {
            return None;
        }
        let position = self.below(self.deck.len());
        Some(self.deck.swap_remove(position))
    }

    /// A few pieces, which a legacy charset can mostly hold.
    pub fn phrase(&mut self, most: usize) -> String {
        let mut text = self.some(most, Self::piece).concat();
        let charset = self.policy.charset;
        if !charset.is_utf8() && !self.one_in(16) {
            text.retain(|c| charset.encode(c.encode_utf8(&mut [0; 4])).is_ok());
        }
        text
    }

    /// A file's name, which is never a path.
    pub fn filename(&mut self) -> String {
        let stem = self.card().filter(|card| card.len() < 100).unwrap_or_else(|| self.phrase(4));
        stem.replace(['/', '\\'], "") + self.word(".txt .pdf .tar.gz ")
    }

    pub fn plain_word(&mut self) -> &'static str {
        self.word(WORDS)
    }

    pub fn loaded_word(&mut self) -> &'static str {
        self.word(LOADED)
    }

    fn piece(&mut self) -> String {
        match self.below(16) {
            0..4 => self.plain_word().into(),
            4..7 => self.mark().into(),
            7 => String::from(self.mark()).repeat(2 + self.below(4)),
            8 | 9 => self.pick(SPACES).into(),
            10 => self.loaded_word().into(),
            11 | 12 => self.word(LOOKS_ENCODED).into(),
            13 => self.word(FRAGILE).into(),
            14 => self.word(ASTRAL).into(),
            _ => {
                let last = self.pick(&['\u{7F}', '\u{7FF}', '\u{FFFF}', char::MAX]);
                self.rng.char(..=last).into()
            }
        }
    }

    fn mark(&mut self) -> char {
        self.pick(MARKS).into()
    }

    /// A motif over and over, so that some character lies across the end of any buffer.
    fn long(&mut self) -> String {
        let motif = match self.below(4) {
            0 | 1 => self.pick(&MOTIFS).into(),
            _ => self.phrase(5) + "a",
        };
        let length = self.pick(&LENGTHS);
        let start = "a".repeat(self.below(4));
        start.chars().chain(motif.chars().cycle()).take(length).collect()
    }
}

/// Every pair of marks and every odd piece, alone, first, last and in the middle. Then each mark
/// around a letter and in a run, every escape of an ASCII character as text, and each motif at length.
pub fn deck() -> Vec<String> {
    let marks = || MARKS.iter().map(|&mark| char::from(mark));
    let pairs = marks().flat_map(|x| marks().map(move |y| format!("{x}{y}")));
    let words = [LOADED, LOOKS_ENCODED, FRAGILE, ASTRAL].into_iter().flat_map(|words| words.split(' '));
    let pieces = words.chain(SPACES.iter().copied()).map(String::from);
    let placed = |piece: String| [format!("{piece}b"), format!("a{piece}"), format!("a{piece}b"), piece];
    let of_one = |x: char| [format!("{x}a"), format!("a{x}"), format!("{x}a{x}"), String::from(x).repeat(40)];
    let escapes = (0..128).flat_map(|byte: u8| [format!("%{byte:02X}"), format!("a%{byte:02x}b")]);
    let longest = MOTIFS.map(|motif| motif.chars().cycle().take(LENGTHS[LENGTHS.len() - 2]).collect());
    pairs
        .chain(pieces)
        .flat_map(placed)
        .chain(marks().flat_map(of_one))
        .chain(escapes)
        .chain(longest)
        .collect()
}

#[cfg(test)]
mod tests {
    use crate::fuzz::{DEFAULT_CASES, generate};
    use crate::model::{Op, Policy, Value};

    #[test]
    fn the_default_search_deals_the_whole_deck() {
        let policy = Policy::default();
        let inputs = generate::inputs(&policy, Op::EncodeParam, 5).take(DEFAULT_CASES);
        let inputs = std::collections::BTreeSet::from_iter(inputs);
        assert!(super::deck().into_iter().all(|card| inputs.contains(&Value::text(card))));
    }
}

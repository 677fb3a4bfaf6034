//! How unlike something that a person wrote a text is. Costs are rough bits of surprise, so they
//! add up: a reading wins when its text and the damage that it assumes cost least together.

use super::hanzi;

pub type Bits = i32;

/// The syllables that make up most Korean text. The list is model-written.
const COMMON_HANGUL: &str = "\
    이다의는에을하가지기로고를은서사한시리자도어니수인정나대일있습스해아부용전합보상제구라으만주들적그성여장\
    과요없할소내동문파화면되개것비입원게위치설중드트우오경계식무와않거선세실모연마음공신러했터작유미명국행간\
    된함방조재관데표름진프형안생학분체값출류션버디운업력바회코저크록호단래결열번님김박최영민남산울녕감품격검색";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Script {
    /// Digits, punctuation and symbols, which go with any script.
    Any,
    Ascii,
    Accented,
    /// Chinese characters and kana.
    Han,
    /// Any other script, known by a number of its own.
    Other(u32),
}

fn classify(c: char) -> (Script, Bits) {
    use Script::{Accented, Any, Ascii, Han, Other};
    let code = u32::from(c);
    match c {
        'a'..='z' | 'A'..='Z' => (Ascii, 5),
        '0'..='9' => (Any, 5),
        ' ' | '\u{A0}' => (Any, 3),
        '!'..='~' | '\t' | '\n' | '\r' => (Any, 7),
        '\0' => (Any, 14),
        '\0'..='\u{9F}' => (Any, 24),
        _ if hanzi::BLOCK.contains(&c) => (Han, hanzi::cost(c).into()),
        '¡' | '¿' | '«' | '»' | '°' | '·' | '©' | '®' | '§' | '£' | '¥' | '€' | '×' => (Any, 9),
        '–' | '—' | '‘' | '’' | '“' | '”' | '„' | '…' | '•' | '™' => (Any, 9),
        '\u{A1}'..='\u{BF}' | '÷' | '\u{2000}'..='\u{2BFF}' => (Any, 13),
        'Â' | 'Ã' | 'Ð' | 'Þ' => (Accented, 13),
        'À'..='Þ' => (Accented, 10),
        'ß'..='ÿ' => (Accented, 8),
        'Ā'..='ž' | 'Ș'..='ț' | 'ơ' | 'ư' | 'ə' | 'Ạ'..='ỹ' => (Accented, 9),
        'ɓ' | 'ɔ' | 'ɖ' | 'ɗ' | 'ɛ' | 'ɣ' | 'ɲ' | 'ʃ' | 'ʒ' => (Accented, 12),
        'ſ'..='ɏ' | '\u{1E00}'..='\u{1E9F}' => (Accented, 15),
        '\u{300}'..='\u{30C}' | '\u{323}' | 'ʻ' | 'ʼ' => (Any, 12),
        'Ά'..='ώ' => (Other(0x370), 6),
        'А'..='я' => (Other(0x400), 6),
        'Ѐ'..='џ' | 'Ґ' | 'ґ' => (Other(0x400), 10),
        'Ғ'..='ԯ' => (Other(0x400), 14),
        'Ա'..='և' => (Other(0x530), 7),
        'א'..='ת' => (Other(0x590), 6),
        '\u{5B0}'..='\u{5C2}' | '\u{5F0}'..='\u{5F4}' => (Other(0x590), 11),
        '\u{621}'..='\u{64A}' => (Other(0x600), 6),
        '\u{600}'..='\u{6FF}' => (Other(0x600), 10),
        '\u{780}'..='\u{7B1}' | '\u{900}'..='\u{13FF}' | '\u{1780}'..='\u{17FF}' => (Other(code & !0x7F), 8),
        '、' | '。' | '，' | '：' | '！' | '？' | '（' | '）' | '「' | '」' | '《' | '》' | '；' => {
            (Any, 7)
        }
        'ぁ'..='ん' | 'ァ'..='ー' => (Han, 8),
        '\u{3000}'..='\u{301F}' | '！'..='～' | '￥' => (Any, 11),
        '\u{3400}'..='\u{4DBF}' | '\u{20000}'..='\u{323AF}' => (Han, Bits::from(hanzi::RARE) + 2),
        '가'..='힣' => (Other(0xAC00), if COMMON_HANGUL.contains(c) { 8 } else { 13 }),
        '\u{E000}'..='\u{F8FF}' => (Any, 24),
        '\u{FE0F}' | '\u{FEFF}' | '\u{FFFD}' | '\u{1F000}'..='\u{1FAFF}' => (Any, 13),
        _ => (Other(code & !0x3F), 16),
    }
}

/// What it costs for one character to stand right after another.
fn adjacency((before, from): (char, Script), (c, to): (char, Script)) -> Bits {
    use Script::{Accented, Any, Ascii, Han};
    let closes = matches!(c, '\u{A0}' | '»' | '«' | '’' | '”' | '“' | '…');
    let clash = match (from, to) {
        (Ascii, Ascii) | (Ascii | Accented, Any) | (Any, Ascii) if c.is_ascii() => return 0,
        (Han, Han) => return 0,
        (Accented, Any) if !closes => 4,
        (Any, Any | Accented) if !before.is_ascii() && !c.is_ascii() && before < '\u{100}' => 2,
        (Any, _) | (_, Any) | (Ascii, Accented) | (Accented, Ascii) => 0,
        (Accented, Accented) if (before, c) == ('Ç', 'Ã') => -8,
        (Accented, Accented) => 2,
        (Ascii, Han) | (Han, Ascii) => 3,
        _ if from == to => 0,
        _ => 8,
    };
    clash + if before.is_lowercase() && c.is_uppercase() { 7 } else { 0 }
}

/// Whether the text could be words. Bytes that are read in a charset that they were never in give rare
/// characters, or one accented letter after another.
pub fn makes_sense(text: &str) -> bool {
    let classes = Vec::from_iter(text.chars().map(classify));
    let costs =
        Vec::from_iter(text.chars().zip(&classes).filter(|(c, _)| !c.is_ascii()).map(|(_, class)| class.1));
    let is_all_accents = |run: &[(Script, Bits)]| run.iter().all(|(script, _)| *script == Script::Accented);
    costs.iter().sum::<Bits>() <= 11 * costs.len() as Bits && !classes.windows(3).any(is_all_accents)
}

pub fn cost(text: &str) -> Bits {
    let (mut total, mut before, mut in_use) = (0, (' ', Script::Any), Script::Any);
    for c in text.chars() {
        let (script, bits) = classify(c);
        if c == before.0 && c > 'ÿ' {
            total += 4;
            continue;
        }
        total += bits + adjacency(before, (c, script));
        if !matches!(script, Script::Any | Script::Ascii) && script != in_use {
            let usual = in_use == Script::Any && !matches!(script, Script::Other(_));
            total += if usual { 2 } else { 9 };
            in_use = script;
        }
        before = (c, script);
    }
    total
}

//! Whole URLs, references and hosts: sound ones, mostly, with one or two odd parts.

use super::Dice;
use crate::model::{Hex, Marks};
use crate::reference::percent;

/// The usual choices for a part, and the odd ones.
type Part = (&'static str, &'static str);

const SCHEMES: Part =
    ("http:// https://", "HTTP:// ftp:// ws:// file:// git+ssh:// x-a.b:// http: http:/ http:/// // urn:");
const USERS: Part = ("    u@ u:p@", "@ :@ u:@ :p@ u:p:q@ u%40a:p%2F@ u@a@ u;a=b@ 张@ u\\@");
const PORTS: Part = ("   :8080 :443 :80", ": :0 :080 :21 :65535 :65536 :-1 :+80 :8a :80:80 :８０");
const SEGMENTS: Part = (
    "a b c a.html  . .. %20 %7E %2F %e4%b8%ad 中文",
    "... .a a. %2E %2e%2E .%2e ..; a;b=c a:b a@b a+b ~ * ! ' (a) , $ = & %25 %2520 %41 %00 %FF % %zz \\ ..\\ | ^ [a] {a} \" C: 😀",
);
const QUERIES: Part =
    ("  ?a=1 ?a=1&b=2", "? ?? ?a ?b=2&a=1 ?a=b+c ?a=%2f ?a=/../b ?a[]=1 ?a=' ?a=中 ?a=% ?a=http://b/ ?@");
const FRAGMENTS: Part = ("   #f", "# ## #a?b #/../a #%41 #中 #a#b #@ #%");
const LABELS: Part = (
    "a example www com cn 中文 bücher A",
    " a_b -a a- ab--c 1 0x7f ß ς İ ａ ① ﬁ e\u{301} \u{301} a\u{200D}b a\u{AD}b ☃ 😀 עברית אa xn--fiq228c XN--FIQ228C \
     xn-- xn--a %41 %E4%B8%AD %2E % * a！",
);
const ADDRESSES: &str = "127.0.0.1 192.0.2.1 192.0.2.1. 0300.0.2.1 0xC0.0.2.1 192.0.513 3221225985 256.0.2.1 1.2.3.4.5 \
    [::1] [2001:DB8::1] [2001:db8:0:0:0:0:0:1] [::ffff:192.0.2.1] [fe80::1%25en0] [v1.a] [::1 [1::2::3] [] ::1";

impl Dice<'_> {
    fn part(&mut self, (usual, odd): Part) -> &'static str {
        let choices = if self.one_in(6) { odd } else { usual };
        self.word(choices)
    }

    pub fn url(&mut self) -> String {
        let url = match self.below(24) {
            0 => format!("{}{}", self.word("mailto: urn: data: tel: javascript: about:"), self.path()),
            _ => format!("{}{}{}", self.part(SCHEMES), self.authority(), self.rooted_path()),
        };
        self.with_ending(url)
    }

    /// A legal URL as some sender might have written it, with any text in its segments and parameters.
    pub fn finished_url(&mut self) -> String {
        let (bare, hex) = (Marks::of(self.word("-._~ -._~ *-._ -._~!$'()*+,;:@")), self.pick(Hex::ALL));
        let written = |dice: &mut Self| percent::escape(dice.phrase(2).as_bytes(), bare, hex);
        let path = self.some(3, written).join("/");
        let query = self.some(3, |dice| match dice.below(4) {
            0 => written(dice),
            1 => format!("{}={}", written(dice), written(dice)),
            _ => format!("{}={}", dice.word("a b id"), written(dice)),
        });
        let url = format!("https://files.example/{path}");
        if self.one_in(4) { url } else { format!("{url}?{}", query.join("&")) }
    }

    pub fn base(&mut self) -> String {
        match self.below(8) {
            0 => self.url(),
            _ => format!(
                "http://a{}{}",
                self.word(" / /b /b/ /b/c/d /b//c /b/c;p /b/../c/d /b/c/.."),
                self.word("  ?q ? #f")
            ),
        }
    }

    pub fn reference(&mut self) -> String {
        let start = match self.below(16) {
            0 => return self.url(),
            1 => String::new(),
            2 => format!("//{}{}", self.authority(), self.rooted_path()),
            3..6 => self.rooted_path(),
            6..9 => "../".repeat(1 + self.below(5)) + &self.path(),
            _ => self.path(),
        };
        self.with_ending(start)
    }

    pub fn host(&mut self) -> String {
        match self.below(32) {
            0..3 => self.word(ADDRESSES).into(),
            3 => self.word("a 中").repeat(self.pick(&[59, 63, 64, 260])) + ".com",
            4 => "abcdefg.".repeat(32) + "com",
            5 => self.phrase(2) + ".com",
            _ => {
                let dot = self.part((".", ". 。 ． ｡"));
                self.some(3, |dice| dice.part(LABELS)).join(dot)
            }
        }
    }

    fn authority(&mut self) -> String {
        format!("{}{}{}", self.part(USERS), self.host(), self.part(PORTS))
    }

    fn path(&mut self) -> String {
        self.some(4, |dice| dice.part(SEGMENTS)).join("/")
    }

    fn rooted_path(&mut self) -> String {
        if self.one_in(6) { String::new() } else { format!("/{}", self.path()) }
    }

    /// Adds a query and a fragment, and now and then something that does not belong.
    fn with_ending(&mut self, start: String) -> String {
        let mut url = format!("{start}{}{}", self.part(QUERIES), self.part(FRAGMENTS));
        if self.one_in(12) {
            let places = Vec::from_iter(url.char_indices().map(|(at, _)| at).chain([url.len()]));
            let place = self.pick(&places);
            url.insert_str(place, &self.phrase(1));
        }
        url
    }
}

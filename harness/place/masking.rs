//! Keeps what stands around a value out of reports, since it may be a token.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

/// An error message without the userinfo and the parameters' values of a URL that it quotes.
pub fn without_values(message: &str) -> String {
    static VALUE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"([?&][^\s=&]+=)[^&\s"']*|(://)[^\s/]+(@)"#).expect("the pattern is valid")
    });
    without_keys(&VALUE.replace_all(message, "$1$2…$3"))
}

/// The text without its long runs of letters and digits. Some APIs take a token in the path.
pub fn without_keys(text: &str) -> String {
    static RUN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[\w-]{24,}").expect("the pattern is valid"));
    let hide = |run: &Captures| {
        let digits = run[0].bytes().filter(u8::is_ascii_digit).count();
        if digits > 2 { "…".into() } else { run[0].to_owned() }
    };
    RUN.replace_all(text, hide).into_owned()
}

//! Standard output and error. A closed pipe changes neither the reports nor the exit status.

use std::io::{ErrorKind, Write};
use std::sync::OnceLock;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::adapter::Failure;
use crate::messages::{Locale, Message, msg, say};
use crate::model::visible::visible_lines;
use crate::report::terminal::{BOLD, RED, defused, paint};
use crate::system::{Context, Problem, Result};

static LOCALE: OnceLock<Locale> = OnceLock::new();

/// Sets the locale of all that is printed for people: the chosen one, else the system's, by POSIX's order.
pub fn speak(chosen: Option<Locale>) {
    let mut names = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|key| std::env::var(key).ok());
    let is_chinese = names.find(|name| !name.is_empty()).is_some_and(|name| name.starts_with("zh"));
    LOCALE.get_or_init(|| chosen.unwrap_or(if is_chinese { Locale::Zh } else { Locale::En }));
}

pub fn locale() -> Locale {
    LOCALE.get().copied().unwrap_or_default()
}

/// Prints a message as a line.
pub fn say(message: &Message) {
    print(&format!("{}\n", message.text(locale())));
}

/// Prints text for people, in colour where the terminal takes it.
pub fn print(text: &str) {
    let _ = anstream::stdout().write_all(defused(text).as_bytes());
}

/// Prints text for programs, exactly.
pub fn print_raw(text: &str) -> Result<()> {
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome.context(msg!(cannot_write_output)),
    }
}

pub fn note(text: &str) {
    let _ = anstream::stderr().write_all(defused(text).as_bytes());
}

pub fn error(Problem(problem): &Problem) {
    note(&format!("{} {}\n", paint(RED, say!(locale(), label_error)), visible_lines(problem.text(locale()))));
}

/// Shows what each failed adapter said, which no report holds.
pub fn adapter_output(failures: &[(String, Failure)]) {
    for (name, failure) in failures.iter().filter(|(_, failure)| !failure.output.is_empty()) {
        let lines: Vec<_> = failure
            .output
            .text(locale())
            .lines()
            .map(|line| line.chars().take(300).collect::<String>())
            .collect();
        let shown = match lines.len() {
            ..=30 => lines,
            length => [&lines[..15], &["…".into()], &lines[length - 15..]].concat(),
        };
        note(&format!(
            "{}: {}\n  {}\n\n",
            paint(BOLD, name),
            visible_lines(failure.summary.text(locale())),
            shown.join("\n  ")
        ));
    }
}

/// A bar on standard error if that is a terminal, which goes when it is dropped.
pub fn progress(doing: &Message) -> ProgressBar {
    let bar = ProgressBar::new(0)
        .with_message(doing.text(locale()).to_owned())
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        let style = ProgressStyle::with_template(
            "{spinner} {msg} {prefix}{bar:30} {human_pos}/{human_len} {elapsed}",
        );
        bar.set_style(style.expect("the template is valid"));
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    bar
}

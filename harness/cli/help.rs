//! Gives the commands and their options the words of the catalogues' `help.ftl`.

use clap::{Arg, Command};

use crate::messages::{Locale, Message};

pub fn described(mut command: Command, locale: Locale) -> Command {
    // This adds `help`, `--help` and `--version`, which need words too.
    command.build();
    with_words(command, locale)
}

fn with_words(command: Command, locale: Locale) -> Command {
    let words = move |id: String| Message::find(id).map(|it| it.text(locale).to_owned());
    let frame = |part: &str| &*words(format!("help-frame.{part}")).unwrap_or_default().leak();
    let id = format!("help-{}", command.get_name());
    // An option that several commands share is described once.
    let describe = |option: Arg| {
        let name = option.get_id().to_string();
        let own = words(format!("{id}.{name}")).or_else(|| words(format!("help-shared.{name}")));
        let heading = frame(if option.is_positional() { "arguments" } else { "options" });
        own.into_iter().fold(option, Arg::help).help_heading(heading)
    };
    let (style, usage) = (*command.get_styles().get_usage(), frame("usage"));
    let command = command
        .help_template(format!(
            "{{about}}\n\n{style}{usage}{style:#} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(frame("commands"))
        .mut_args(describe)
        .mut_subcommands(|it| with_words(it, locale));
    let command = words(format!("{id}.after")).into_iter().fold(command, Command::after_help);
    words(id).into_iter().fold(command, Command::about)
}

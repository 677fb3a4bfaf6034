//! Gives the commands and their options the words of the catalogues' `help.ftl`.

use clap::{Arg, Command};

use crate::messages::{Locale, Message};

pub fn described(command: Command, locale: Locale) -> Command {
    let words = move |id: String| Message::find(id).map(|it| it.text(locale).to_owned());
    let id = format!("help-{}", command.get_name());
    // An option that several commands share is described once.
    let describe = |option: Arg| {
        let name = option.get_id().to_string();
        let own = words(format!("{id}.{name}")).or_else(|| words(format!("help-shared.{name}")));
        own.into_iter().fold(option, Arg::help)
    };
    let command = command.mut_args(describe).mut_subcommands(|it| described(it, locale));
    let command = words(format!("{id}.after")).into_iter().fold(command, Command::after_help);
    words(id).into_iter().fold(command, Command::about)
}

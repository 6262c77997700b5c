//! The manual page. clap_mangen would refer to a page for each command, so their section is our own.

use clap::builder::StyledStr;
use clap::{Arg, Command, CommandFactory};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use crate::cli::Cli;

pub fn page() -> anyhow::Result<String> {
    let (manual, mut page) =
        (Man::new(Cli::described(true).about(env!("CARGO_PKG_DESCRIPTION"))), Vec::new());
    manual.render_title(&mut page)?;
    manual.render_name_section(&mut page)?;
    let (mut own, mut program) = (Roff::new(), Cli::command());
    program.build();
    own.control("SH", ["SYNOPSIS"]).text([bold("vivarium"), roman(" [COMMAND] [OPTIONS]")]);
    own.control("SH", ["DESCRIPTION"]).text([roman(words(program.get_about()))]);
    own.control("SH", ["COMMANDS"]);
    commands(&mut own, "vivarium", &program);
    own.to_writer(&mut page)?;
    manual.render_options_section(&mut page)?;
    manual.render_extra_section(&mut page)?;
    Ok(String::from_utf8(page)?)
}

/// Each command under `parent`, with the flags that it alone takes.
fn commands(page: &mut Roff, path: &str, parent: &Command) {
    for command in parent.get_subcommands().filter(|command| !command.is_hide_set()) {
        let path = format!("{path} {}", command.get_name());
        if command.has_subcommands() {
            commands(page, &path, command);
            continue;
        }
        let operands: String = command.get_positionals().map(|word| format!(" {word}")).collect();
        entry(page, path + &operands, command.get_about());
        let is_own = |flag: &&Arg| !flag.is_global_set() && !flag.is_hide_set() && flag.get_id() != "help";
        page.control("RS", []);
        for flag in command.get_arguments().filter(is_own).filter(|flag| !flag.is_positional()) {
            entry(page, flag.to_string(), flag.get_help());
        }
        page.control("RE", []);
    }
}

fn entry(page: &mut Roff, term: String, meaning: Option<&StyledStr>) {
    page.control("TP", []).text([bold(term)]).text([roman(words(meaning))]);
}

fn words(help: Option<&StyledStr>) -> String {
    help.map(ToString::to_string).unwrap_or_default()
}

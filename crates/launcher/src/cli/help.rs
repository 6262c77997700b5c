//! What help, completions and the manual page list. Every command accepts every setting, but lists
//! only those that it obeys.

use clap::{Arg, ArgAction, Command};
use sim_core::settings::Kind;

use crate::config::schema::{SETTINGS, Setting};

const ABOUT_SETTINGS: &str = "A switch is turned off by --no-KEY. Each scene has settings of its own, as --SCENE.KEY VALUE: see --help-all.";

/// The settings that change what a command does.
enum Obeys {
    All,
    /// These general ones, and every scene's own.
    Scenes(&'static [&'static str]),
    Nothing,
}

/// Adds the general settings to `command` and its subcommands, and those of the scenes too if asked.
pub fn describe(command: Command, with_scenes: bool) -> Command {
    let shared: Vec<_> = command.get_arguments().filter(|flag| flag.is_global_set()).cloned().collect();
    let command = command.mut_subcommands(|command| {
        let (obeys, unused): (_, &[_]) = match command.get_name() {
            "settings" | "watch" => (Obeys::All, &["size"]),
            "render" => (
                Obeys::Scenes(&[
                    "scene",
                    "speed",
                    "brightness",
                    "volume",
                    "quality",
                    "max-fps",
                    "seed",
                    "threads",
                ]),
                &[],
            ),
            "simulate" => (Obeys::Scenes(&["scene", "seed", "threads"]), &[]),
            "bench" => (Obeys::Scenes(&["scene", "speed", "quality", "seed", "threads"]), &[]),
            "config" | "doctor" => (Obeys::Nothing, &["size", "help-all"]),
            _ => (Obeys::Nothing, &["size", "help-all", "config", "no-config"]),
        };
        let command = command.mut_subcommands(|inner| match inner.get_name() {
            "show" => with_settings(inner, Obeys::All, with_scenes),
            _ => inner,
        });
        // A command's own copy of a global flag takes the place of the one that it would inherit.
        let unused = shared.iter().filter(|flag| flag.get_long().is_some_and(|name| unused.contains(&name)));
        with_settings(command.args(unused.map(|flag| flag.clone().hide(true))), obeys, with_scenes)
    });
    let command = ["render", "simulate"].into_iter().fold(command, |command, name| {
        command.mut_subcommand(name, |command| command.mut_arg("scene", one_scene))
    });
    with_settings(command, Obeys::All, with_scenes)
}

fn one_scene(scenes: Arg) -> Arg {
    scenes.value_name("NAME").help("The scene").hide_possible_values(false)
}

fn with_settings(command: Command, obeys: Obeys, with_scenes: bool) -> Command {
    let only = match obeys {
        Obeys::All => None,
        Obeys::Scenes(keys) => Some(keys),
        Obeys::Nothing => return command,
    };
    let listed = SETTINGS.iter().filter(|setting| match setting.scene {
        Some(_) => with_scenes,
        None => only.is_none_or(|keys| keys.contains(&setting.key.as_str())),
    });
    command
        .args(listed.enumerate().map(|(order, setting)| argument(setting).display_order(order)))
        .after_help(ABOUT_SETTINGS)
}

fn argument(Setting { key, scene, field }: &Setting) -> Arg {
    let heading = scene.map_or("Settings".to_owned(), |scene| format!("Settings of {}", scene.name));
    let argument = Arg::new(key).long(key).help_heading(heading);
    let help =
        |range: &str| format!("{} [{range}default: {}]", field.help.trim_end_matches('.'), field.default);
    match &field.control.kind {
        Kind::Switch => argument.action(ArgAction::SetTrue).help(help("")),
        Kind::Range { low, high, .. } => {
            let range = format!("{low} to {high} {}", field.control.unit);
            argument.value_name("N").help(help(&format!("{}; ", range.trim_end())))
        }
        Kind::Choice(names) => argument.value_name("NAME").value_parser(names.clone()).help(help("")),
        Kind::Names(names) => argument
            .value_name("NAME,...")
            .value_parser(names.clone())
            .help(help(""))
            .hide_possible_values(true),
        Kind::Seed => argument.value_name("N").help(help("")),
    }
}

//! Carries out a command line, and turns the outcome into a message and an exit status.

mod bench;
mod config;
mod doctor;
mod install;
mod render;
mod simulate;
mod watch;

use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use ::render::{SCENES, SceneKind};
use anyhow::bail;
use sim_core::random::Seed;
use sim_core::{Setup, Workers};

use crate::cli::{Cli, Command, Size};
use crate::config::{Config, General};
use crate::dialog::{self, Dialog};
use crate::{hosts, journal};

const FAILURE: u8 = 1;
const WRONG_COMMAND_LINE: u8 = 2;

/// A command line that clap accepts but that cannot be carried out.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);

/// `words` begin with the program's name.
pub fn run(mut words: Vec<OsString>) -> ExitCode {
    if cfg!(windows) {
        let Some(own) = hosts::scr::translate(words.split_off(1), hosts::scr::is_scr()) else {
            return ExitCode::SUCCESS;
        };
        words.extend(own);
    }
    if words.len() == 1 && crate::install::bundle::is_app() {
        words.push("settings".into());
    }
    let cli = Cli::parse_words(words).unwrap_or_else(|error| error.exit());
    journal::start(matches!(cli.command, None | Some(Command::Settings { .. } | Command::Watch)));
    conclude(dispatch(cli)).into()
}

/// Tells what went wrong, if anything did, and returns the exit status.
pub fn conclude(outcome: anyhow::Result<()>) -> u8 {
    let Err(error) = outcome else { return 0 };
    let is_closed_pipe = |cause: &std::io::Error| cause.kind() == ErrorKind::BrokenPipe;
    if error.chain().filter_map(|cause| cause.downcast_ref()).any(is_closed_pipe) {
        return 0;
    }
    log::error!(target: journal::FILE_ONLY, "{error:#}");
    // If standard error is gone too, the status is all that is left to tell.
    let _ = writeln!(std::io::stderr(), "error: {}", chain_of_causes(&error));
    if error.is::<Usage>() { WRONG_COMMAND_LINE } else { FAILURE }
}

pub fn chain_of_causes(error: &anyhow::Error) -> String {
    error.chain().map(ToString::to_string).collect::<Vec<_>>().join("\n  because: ")
}

fn dispatch(cli: Cli) -> anyhow::Result<()> {
    let size = cli.size.unwrap_or(Size::PICTURE);
    match &cli.command {
        None => play(&cli),
        Some(Command::Settings { owner }) => {
            dialog::run(Dialog::new(cli.source(), cli.flags.clone()), owner.as_deref())
        }
        Some(Command::Config(command)) => config::run(&cli, command),
        Some(Command::Install(arguments)) => install::install(arguments),
        Some(Command::Uninstall { dry_run }) => install::uninstall(*dry_run),
        Some(Command::Pack(arguments)) => install::pack(arguments),
        Some(Command::Watch) => watch::run(&cli),
        Some(Command::Doctor) => doctor::run(&cli),
        Some(Command::Completions { shell }) => completions(*shell),
        Some(Command::Render(arguments)) => render::run(&strict_config(&cli)?, size, arguments),
        Some(Command::Simulate(arguments)) => simulate::run(&strict_config(&cli)?, size, arguments),
        Some(Command::Bench) => bench::run(&strict_config(&cli)?, size),
        Some(Command::List) => list(),
    }
}

fn play(cli: &Cli) -> anyhow::Result<()> {
    #[cfg(target_os = "linux")]
    {
        if hosts::hack::is_hosted(&cli.play) {
            return hosts::hack::hack(lenient_config(cli), &cli.play);
        }
        if let Some(display) = &cli.play.display {
            // SAFETY: there is no other thread yet. winit takes its display from nowhere else.
            unsafe {
                std::env::set_var("DISPLAY", display);
                std::env::remove_var("WAYLAND_DISPLAY");
            }
        }
    }
    #[cfg(windows)]
    if let Some(parent) = &cli.play.window_id {
        return hosts::preview::preview(lenient_config(cli), parent);
    }
    if cli.play.root || cli.play.window_id.is_some() {
        bail!(Usage("--root and --window-id are for X11 hosts, which this system does not have".to_owned()));
    }
    if cli.play.window {
        return hosts::window(
            strict_config(cli)?,
            cli.size.or(cli.play.geometry_size()).unwrap_or(Size::WINDOW),
        );
    }
    hosts::fullscreen(lenient_config(cli))
}

/// The settings for a saver, which never fails over its file.
fn lenient_config(cli: &Cli) -> Config {
    let contents = cli.source().read();
    contents.faults.iter().for_each(|fault| log::warn!("{fault}"));
    Config { file: contents.values, flags: cli.flags.clone() }
}

/// The settings for a command typed in a terminal, which fails over any fault in the file.
fn strict_config(cli: &Cli) -> anyhow::Result<Config> {
    let contents = cli.source().read();
    if !contents.faults.is_empty() {
        bail!("{}", contents.faults.join("\n       "));
    }
    Ok(Config { file: contents.values, flags: cli.flags.clone() })
}

fn only_scene(general: &General) -> Result<&'static SceneKind, Usage> {
    let names = || SCENES.iter().map(|scene| scene.name).collect::<Vec<_>>().join(", ");
    let only = if let [name] = general.scene[..] { ::render::scene_named(name) } else { None };
    only.ok_or_else(|| Usage(format!("this command takes one scene: add --scene and one of {}", names())))
}

/// Names a random seed, so that the run can be repeated.
fn setup(general: &General, size: Size) -> Setup {
    let seed = general.seed_or_random();
    if general.seed.is_none() {
        let _ = writeln!(std::io::stderr(), "seed {seed}");
    }
    Setup { seed: Seed(seed), screen: size.0, workers: Workers::new(general.threads as usize) }
}

fn list() -> anyhow::Result<()> {
    let mut out = std::io::stdout().lock();
    for scene in SCENES.iter() {
        let presets: Vec<_> = scene.presets.iter().map(|preset| preset.name).collect();
        writeln!(out, "{:<9} {}", scene.name, presets.join(", "))?;
    }
    Ok(())
}

fn completions(shell: clap_complete::Shell) -> anyhow::Result<()> {
    // The generator would panic at a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::described(true), "vivarium", &mut script);
    Ok(std::io::stdout().write_all(&script)?)
}

//! Carries out a command line, and turns the outcome into a message and an exit status.

mod bench;
mod render;
mod simulate;

use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use ::render::{SCENES, SceneKind};
use anyhow::bail;
use sim_core::random::Seed;
use sim_core::{Setup, Workers};

use crate::cli::{Cli, Command, Size};
use crate::config::{Config, General};

const WRONG_COMMAND_LINE: u8 = 2;

/// A command line that clap accepts but that cannot be carried out.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);

/// `words` begin with the program's name.
pub fn run(words: Vec<OsString>) -> ExitCode {
    let cli = Cli::parse_words(words).unwrap_or_else(|error| error.exit());
    env_logger::init_from_env(env_logger::Env::new().default_filter_or("vivarium=warn"));
    let Err(error) = dispatch(cli) else { return ExitCode::SUCCESS };
    let is_closed_pipe = |cause: &std::io::Error| cause.kind() == ErrorKind::BrokenPipe;
    if error.chain().filter_map(|cause| cause.downcast_ref()).any(is_closed_pipe) {
        return ExitCode::SUCCESS;
    }
    // If standard error is gone too, the status is all that is left to tell.
    let _ = writeln!(std::io::stderr(), "error: {}", chain_of_causes(&error));
    if error.is::<Usage>() { ExitCode::from(WRONG_COMMAND_LINE) } else { ExitCode::FAILURE }
}

pub fn chain_of_causes(error: &anyhow::Error) -> String {
    error.chain().map(ToString::to_string).collect::<Vec<_>>().join("\n  because: ")
}

fn dispatch(cli: Cli) -> anyhow::Result<()> {
    if cli.help_all {
        return Ok(Cli::described(true).print_help()?);
    }
    let size = cli.size.unwrap_or(Size::PICTURE);
    match &cli.command {
        None => bail!("no host yet"),
        Some(Command::Render(arguments)) => render::run(&sound_config(&cli)?, size, arguments),
        Some(Command::Simulate(arguments)) => simulate::run(&sound_config(&cli)?, size, arguments),
        Some(Command::Bench) => bench::run(&sound_config(&cli)?, size),
        Some(Command::List) => list(),
    }
}

/// The settings for a command typed in a terminal, which fails over any fault in the file.
fn sound_config(cli: &Cli) -> anyhow::Result<Config> {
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
        writeln!(out, "{:<10}{}", scene.name, presets.join(", "))?;
    }
    Ok(())
}

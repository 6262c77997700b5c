//! The command line.

mod flags;
mod help;
mod size;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::{ContextKind, ErrorKind};
use clap::{ArgAction, Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};
use sim_core::settings::Values;

pub use flags::as_flags;
pub use size::{MAX_SIDE, Size};

use crate::config::file::Source;

/// The longest stretch of a scene that `render` will skip or record: a month.
const MAX_SECONDS: f64 = 2_592_000.0;

/// A GPU screensaver of living worlds. With no command, it covers every monitor until a key or the mouse ends it
#[derive(Debug, Parser)]
#[command(name = "vivarium", bin_name = "vivarium", version, args_override_self = true, long_about = None)]
#[command(max_term_width = 110, disable_help_subcommand = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,

    #[command(flatten)]
    pub play: PlayArgs,

    /// The size of the window or the picture [default: 1280x720 in a window, else 1920x1080]
    #[arg(long, global = true, value_name = "WxH", display_order = 1)]
    pub size: Option<Size>,

    /// Read settings from this file, not the usual one
    #[arg(long, global = true, value_name = "FILE", overrides_with = "no_config", display_order = 1)]
    config: Option<PathBuf>,

    /// Read no settings file
    #[arg(long, global = true, display_order = 1)]
    no_config: bool,

    /// Print help with every scene's settings
    #[arg(long, global = true, action = ArgAction::Help)]
    help_all: (),

    /// The settings given as flags.
    #[arg(skip)]
    pub flags: Values,
}

#[derive(Debug, Args)]
pub struct PlayArgs {
    /// Play in a window, which input does not end (H lists its keys)
    #[arg(long, display_order = 0)]
    pub window: bool,

    /// Cover every monitor, as with no command, even where that would open the settings
    #[arg(long, conflicts_with = "window", display_order = 0)]
    pub fullscreen: bool,

    /// Draw in the X11 window that a screensaver host provides
    #[arg(long, display_order = 0)]
    pub root: bool,

    /// Draw in this X11 window
    #[arg(long, value_name = "ID", display_order = 0)]
    pub window_id: Option<String>,

    /// Xt's name for the X server.
    #[arg(long, hide = true)]
    pub display: Option<String>,

    /// Xt's size and place of a window.
    #[arg(long, hide = true, allow_hyphen_values = true)]
    pub geometry: Option<String>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Open the settings dialog, with a live preview
    Settings {
        /// The window that owns the dialog, on Windows.
        #[arg(long, hide = true)]
        owner: Option<String>,
    },
    /// Show, check or change the settings file
    #[command(subcommand)]
    Config(ConfigCommand),
    /// Register the saver for this user, copying it to a lasting place if need be
    Install(InstallArgs),
    /// Undo what install did; the settings stay
    Uninstall {
        /// Only say what would change
        #[arg(long, display_order = 0)]
        dry_run: bool,
    },
    /// Start the saver after idle-minutes without input; it does not lock the screen
    Watch,
    /// Check the adapter, monitors, power, sound, settings and registration
    Doctor,
    /// Draw a scene into a .png, .gif or .y4m file, or its sound into a .wav; needs no display
    #[command(override_usage = "vivarium render --scene <NAME> --out <FILE> [OPTIONS]")]
    Render(RenderArgs),
    /// Print a scene's numbers as CSV; needs no GPU
    #[command(override_usage = "vivarium simulate --scene <NAME> --steps <N> [OPTIONS]")]
    Simulate(SimulateArgs),
    /// Time each scene's frames on this machine
    Bench,
    /// List the scenes and their presets
    List,
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Wrap a built program for another system, for `cargo xtask dist`.
    #[command(hide = true)]
    Pack(PackArgs),
}

#[derive(Debug, Subcommand)]
pub enum ConfigCommand {
    /// Print where the file is
    Path,
    /// Print the settings in force as TOML, flags included
    Show,
    /// Say what is wrong with the file
    Check,
    /// Set one key: a general one such as max-fps, or SCENE.KEY
    Set {
        key: String,
        #[arg(allow_hyphen_values = true)]
        value: String,
    },
    /// Remove every setting from the file, or one scene's, or one key; comments stay
    Reset { key: Option<String> },
}

#[derive(Debug, Args)]
pub struct InstallArgs {
    /// Also make it xscreensaver's only saver
    #[arg(long, display_order = 0)]
    pub select: bool,

    /// Also run "vivarium watch" at login, for a desktop with no saver host
    #[arg(long, display_order = 0)]
    pub watch: bool,

    /// Only say what would change
    #[arg(long, display_order = 0)]
    pub dry_run: bool,
}

#[derive(Debug, Args)]
pub struct PackArgs {
    pub package: Package,
    pub program: PathBuf,
    pub to: PathBuf,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Package {
    Scr,
    App,
}

#[derive(Debug, Args)]
pub struct RenderArgs {
    /// The file to write, or - for y4m video on standard output
    #[arg(long, value_name = "FILE", display_order = 0)]
    pub out: PathBuf,

    /// How long after the scene opens to begin
    #[arg(long, value_name = "SECONDS", default_value = "0", value_parser = seconds, display_order = 0)]
    #[arg(allow_negative_numbers = true)]
    pub at: f64,

    /// The length of an animation or a sound
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds, display_order = 0)]
    #[arg(allow_negative_numbers = true)]
    pub duration: f64,

    /// Draw the debug view
    #[arg(long, display_order = 0)]
    pub debug_view: bool,
}

#[derive(Debug, Args)]
pub struct SimulateArgs {
    /// The last step
    #[arg(long, value_name = "N", allow_negative_numbers = true, display_order = 0)]
    pub steps: u64,

    /// Print every Kth step, and the last
    #[arg(long, value_name = "K", default_value = "1", value_parser = clap::value_parser!(u64).range(1..))]
    #[arg(allow_negative_numbers = true, display_order = 0)]
    pub every: u64,

    /// Print a row for each individual
    #[arg(long, display_order = 0)]
    pub agents: bool,

    /// Write to this file, not to standard output
    #[arg(long, value_name = "FILE", display_order = 0)]
    pub out: Option<PathBuf>,
}

fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=MAX_SECONDS).contains(seconds));
    seconds.ok_or_else(|| format!("must be a number from 0 to {MAX_SECONDS}"))
}

fn wrong(message: String) -> clap::Error {
    clap::Error::raw(ErrorKind::InvalidValue, message + "\n")
}

/// For `vivarium SCENE`, clap would suggest whichever command is spelt most like it.
fn scene_as_command(error: clap::Error) -> clap::Error {
    let word = error.get(ContextKind::InvalidSubcommand).map(ToString::to_string);
    match word.and_then(|word| render::scene_named(&word)) {
        Some(scene) => wrong(format!("{0} is a scene, not a command: write --scene {0}", scene.name)),
        None => error,
    }
}

impl PlayArgs {
    /// The size in Xt's `WxH+X+Y`. The window manager chooses the place.
    pub fn geometry_size(&self) -> Option<Size> {
        self.geometry.as_ref()?.trim_start_matches('=').split(['+', '-']).next()?.parse().ok()
    }
}

impl Cli {
    /// `words` begin with the program's name.
    pub fn parse_words(words: Vec<OsString>) -> Result<Self, clap::Error> {
        let (words, flags) = flags::extract(words, &Self::command())?;
        let with_scenes = words.iter().any(|word| word == "--help-all");
        let matches = Self::described(with_scenes).try_get_matches_from(words).map_err(scene_as_command)?;
        Ok(Self { flags, ..Self::from_arg_matches(&matches)? })
    }

    /// The command with the general settings in it, or all of them, for help and completions.
    pub fn described(with_scenes: bool) -> clap::Command {
        help::describe(Self::command(), with_scenes)
    }

    pub fn source(&self) -> Source {
        match &self.config {
            _ if self.no_config => Source::None,
            Some(path) => Source::Named(path.clone()),
            None => Source::Usual,
        }
    }
}

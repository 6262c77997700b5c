//! The places where the saver plays. Each makes or borrows windows, and tells a projector about them.

mod desktop;
mod displays;
mod fullscreen;
#[cfg(target_os = "linux")]
pub mod hack;
mod pane;
#[cfg(windows)]
pub mod preview;
pub mod scr;
mod senses;
mod window;

use sim_core::random::Seed;

pub use desktop::event_loop;
pub use displays::describe_monitors;
pub use fullscreen::{fullscreen, fullscreen_command};
pub use pane::attributes;
pub use window::window;

use crate::config::Config;
use crate::player::Playlist;
use crate::projector::Programme;

/// A programme that opens differently each time.
fn programme(config: Config) -> Programme {
    Programme { playlist: Playlist::new(&config.general(), Seed(rand::random())), config, head_start: 0.0 }
}

/// Ends the program from any thread, without waiting for the projector.
pub fn leave(outcome: anyhow::Result<()>) -> ! {
    crate::platform::exit_now(crate::commands::conclude(outcome))
}

//! The rules of Vivarium's worlds.
//!
//! Nothing here knows a GPU, a window, a clock or a file: settings, seed, size and step count
//! decide every state.

pub mod ease;
pub mod flock;
mod lanes;
pub mod noise;
pub mod random;
pub mod settings;
mod simulation;
mod workers;

pub mod chase;
pub mod scenic;
pub mod stampede;
pub mod swarm;
pub mod wator;

pub use simulation::*;
pub use workers::Workers;

//! The `vivarium` program: its commands, settings, player and hosts. It names no scene.

pub mod audio;
pub mod cli;
mod commands;
pub mod config;
pub mod dialog;
pub mod export;
pub mod generated;
pub mod hosts;
pub mod install;
mod journal;
mod output;
pub mod platform;
pub mod player;
pub mod policy;
pub mod projector;

pub use commands::run;

/// A PNG of 256 by 256.
const ICON: &[u8] = include_bytes!("../../../assets/icon.png");

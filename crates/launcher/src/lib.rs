//! The `vivarium` program: its commands, settings, player and hosts. It names no scene.

pub mod audio;
pub mod cli;
mod commands;
pub mod config;
mod export;
mod output;
pub mod player;

pub use commands::run;

//! Every test, in one binary, because each test binary would link wgpu again.

mod comfort;
mod commands;
mod dialog;
mod flock;
mod generated;
mod goldens;
#[cfg(target_os = "linux")]
mod hosts;
mod player;
mod policy;
mod registry;
mod scenes;
mod settings;
mod shaders;
mod sound;
mod support;

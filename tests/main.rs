//! Every test, in one binary, because each test binary would link wgpu again.

mod flock;
mod goldens;
mod registry;
mod scenes;
mod shaders;
mod sound;
mod support;

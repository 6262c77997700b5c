//! Text, lines and layers, for any scene or overlay to draw with. They are parts of a `Painter`, not whole ones.

mod enlarge;
mod label;
mod per_size;
mod strokes;
mod underlay;

pub use enlarge::{Enlarger, Sheet};
pub use label::Label;
pub(crate) use label::lettering;
pub use per_size::PerSize;
pub use strokes::{Stroke, Strokes};
pub use underlay::Underlay;

use crate::gpu::Shader;

/// Their shaders, for the tests that validate and translate them.
pub const SHADERS: &[Shader] = &[enlarge::SHADER, label::SHADER, strokes::SHADER];

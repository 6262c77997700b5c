//! Text and lines, for any scene or overlay to draw with. They are parts of a `Painter`, not whole ones.

mod label;
mod strokes;

pub use label::Label;
pub(crate) use label::lettering;
pub use strokes::{Stroke, Strokes};

use crate::gpu::Shader;

/// Their shaders, for the tests that validate and translate them.
pub const SHADERS: &[Shader] = &[label::SHADER, strokes::SHADER];

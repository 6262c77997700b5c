//! Painters that several scenes share.

mod label;
mod strokes;

pub use label::Label;
pub(crate) use label::lettering;
pub use strokes::{Stroke, Strokes};

use crate::gpu::Shader;

/// Their shaders, for the tests that validate and translate them.
pub const SHADERS: &[Shader] = &[label::SHADER, strokes::SHADER];

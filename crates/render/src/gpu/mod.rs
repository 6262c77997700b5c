//! The few wgpu chores that every painter shares, each written once.

mod bindings;
mod buffers;
mod device;
mod layout;
mod picture;
mod pipeline;
mod shader;
mod texture;

pub use bindings::{Binding, Bindings};
pub use buffers::{Uniform, Vertices, index_buffer};
pub use device::{Failures, Gpu, NoAdapter};
pub use layout::{Attribute, Layout, UniformStruct, VertexStruct};
pub use picture::Picture;
pub use pipeline::{Blend, PipelineBuilder};
pub use shader::{Module, Shader};
pub use texture::{Texture, sampler};

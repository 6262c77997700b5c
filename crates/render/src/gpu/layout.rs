//! Structs that both Rust and WGSL read.

use glam::{Vec2, Vec3, Vec4};
use wgpu::VertexFormat;

/// Where a struct's fields lie. A test compares it with the WGSL struct of the same name.
#[derive(Debug)]
pub struct Layout {
    pub name: &'static str,
    pub size: usize,
    /// Name and offset. Fields named `padding…` need no counterpart.
    pub fields: &'static [(&'static str, usize)],
}

pub trait UniformStruct: bytemuck::Pod {
    const LAYOUT: Layout;
}

pub trait VertexStruct: bytemuck::Pod {
    /// The format and offset of each field. They take shader locations in this order.
    const ATTRIBUTES: &'static [(VertexFormat, usize)];
}

/// Declares the contents of a uniform buffer. Its size must be a multiple of 16 bytes, for GL.
#[macro_export]
macro_rules! uniform_struct {
    ($(#[$meta:meta])* $visibility:vis struct $name:ident { $( $(#[$field_meta:meta])* $field:ident: $type:ty, )* }) => {
        $(#[$meta])*
        #[repr(C)]
        #[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
        $visibility struct $name { $( $(#[$field_meta])* pub $field: $type, )* }

        const _: () = assert!(size_of::<$name>().is_multiple_of(16));

        impl $crate::gpu::UniformStruct for $name {
            const LAYOUT: $crate::gpu::Layout = $crate::gpu::Layout {
                name: stringify!($name),
                size: size_of::<Self>(),
                fields: &[$( (stringify!($field), std::mem::offset_of!(Self, $field)) ),*],
            };
        }
    };
}

/// Declares a vertex or an instance.
#[macro_export]
macro_rules! vertex_struct {
    ($(#[$meta:meta])* $visibility:vis struct $name:ident { $( $(#[$field_meta:meta])* $field:ident: $type:ty, )* }) => {
        $(#[$meta])*
        #[repr(C)]
        #[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
        $visibility struct $name { $( $(#[$field_meta])* pub $field: $type, )* }

        impl $crate::gpu::VertexStruct for $name {
            const ATTRIBUTES: &'static [(wgpu::VertexFormat, usize)] =
                &[$( (<$type as $crate::gpu::Attribute>::FORMAT, std::mem::offset_of!(Self, $field)) ),*];
        }
    };
}

/// A type that a field of a vertex can have.
pub trait Attribute {
    const FORMAT: VertexFormat;
}

macro_rules! attributes {
    ($($type:ty => $format:ident,)*) => {
        $( impl Attribute for $type { const FORMAT: VertexFormat = VertexFormat::$format; } )*
    };
}

// Bytes arrive in the shader as fractions of their range.
attributes! {
    f32 => Float32,
    u32 => Uint32,
    Vec2 => Float32x2,
    Vec3 => Float32x3,
    Vec4 => Float32x4,
    [f32; 4] => Float32x4,
    [u8; 4] => Unorm8x4,
    [i8; 4] => Snorm8x4,
}

//! Buffers that know what they hold.

use std::marker::PhantomData;

use wgpu::BufferUsages;
use wgpu::util::DeviceExt;

use super::{Binding, Gpu, UniformStruct, VertexStruct};

#[derive(Clone)]
pub struct Uniform<Contents> {
    buffer: wgpu::Buffer,
    contents: PhantomData<Contents>,
}

impl<Contents: UniformStruct> Uniform<Contents> {
    /// All zeros at first.
    pub fn new(gpu: &Gpu) -> Self {
        let buffer = writable(gpu, Contents::LAYOUT.name, size_of::<Contents>(), BufferUsages::UNIFORM);
        Self { buffer, contents: PhantomData }
    }

    pub fn write(&self, gpu: &Gpu, contents: &Contents) {
        gpu.queue.write_buffer(&self.buffer, 0, bytemuck::bytes_of(contents));
    }

    pub fn binding(&self) -> Binding<'_> {
        Binding::Uniform(&self.buffer)
    }
}

/// Vertices or instances, in a buffer that grows to hold them.
pub struct Vertices<Vertex> {
    buffer: wgpu::Buffer,
    count: u32,
    vertex: PhantomData<Vertex>,
}

impl<Vertex: VertexStruct> Vertices<Vertex> {
    pub fn new(gpu: &Gpu, vertices: &[Vertex]) -> Self {
        let mut this =
            Self { buffer: Self::allocate(gpu, vertices.len().max(1)), count: 0, vertex: PhantomData };
        this.write(gpu, vertices);
        this
    }

    fn allocate(gpu: &Gpu, capacity: usize) -> wgpu::Buffer {
        writable(gpu, std::any::type_name::<Vertex>(), capacity * size_of::<Vertex>(), BufferUsages::VERTEX)
    }

    /// Replaces the contents.
    pub fn write(&mut self, gpu: &Gpu, vertices: &[Vertex]) {
        if size_of_val(vertices) as u64 > self.buffer.size() {
            // With room to spare, so that a count that creeps up does not allocate every frame.
            self.buffer = Self::allocate(gpu, vertices.len() + vertices.len() / 4);
        }
        self.count = vertices.len() as u32;
        if !vertices.is_empty() {
            gpu.queue.write_buffer(&self.buffer, 0, bytemuck::cast_slice(vertices));
        }
    }

    pub fn count(&self) -> u32 {
        self.count
    }

    pub fn all(&self) -> wgpu::BufferSlice<'_> {
        self.buffer.slice(..)
    }

    /// From the vertex at `first` on. GL cannot start a draw at a later instance, so bind this instead.
    pub fn starting_at(&self, first: u32) -> wgpu::BufferSlice<'_> {
        self.buffer.slice(u64::from(first) * size_of::<Vertex>() as u64..)
    }
}

/// Indices, to be bound as `Uint16` or `Uint32` according to their type.
pub fn index_buffer(gpu: &Gpu, indices: &[impl bytemuck::Pod]) -> wgpu::Buffer {
    gpu.device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
        label: None,
        contents: bytemuck::cast_slice(indices),
        usage: BufferUsages::INDEX,
    })
}

fn writable(gpu: &Gpu, label: &str, size: usize, usage: BufferUsages) -> wgpu::Buffer {
    gpu.device.create_buffer(&wgpu::BufferDescriptor {
        label: Some(label),
        size: size as u64,
        usage: usage | BufferUsages::COPY_DST,
        mapped_at_creation: false,
    })
}

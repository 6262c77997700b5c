//! Strips of triangles, gathered into one indexed mesh.
//!
//! Instances would repeat less data, but a software rasteriser shades each one's few vertices alone.

use std::ops::Range;

use crate::gpu::{Gpu, VertexStruct, Vertices, index_buffer};

pub struct Strips<Vertex> {
    pub vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

impl<Vertex: VertexStruct> Strips<Vertex> {
    pub fn new() -> Self {
        Self { vertices: Vec::new(), indices: Vec::new() }
    }

    /// Adds the strip that joins each pair of vertices to the next.
    pub fn add(&mut self, rungs: impl IntoIterator<Item = [Vertex; 2]>) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(rungs.into_iter().flatten());
        for rung in (first..self.vertices.len() as u32 - 2).step_by(2) {
            self.indices.extend([0, 1, 2, 2, 1, 3].map(|corner| rung + corner));
        }
    }

    /// Quads whose four corners differ only in their index.
    pub fn quads(quads: impl IntoIterator<Item = Vertex>) -> Self {
        let mut strips = Self::new();
        quads.into_iter().for_each(|corner| strips.add([[corner; 2]; 2]));
        strips
    }

    /// Ends the last strip in a point.
    pub fn add_tip(&mut self, tip: Vertex) {
        let index = self.vertices.len() as u32;
        self.vertices.push(tip);
        self.indices.extend([index - 2, index - 1, index]);
    }

    pub fn clear(&mut self) {
        self.vertices.clear();
        self.indices.clear();
    }

    pub fn index_count(&self) -> u32 {
        self.indices.len() as u32
    }

    pub fn upload(&self, gpu: &Gpu) -> Mesh<Vertex> {
        Mesh {
            vertices: Vertices::new(gpu, &self.vertices),
            indices: index_buffer(gpu, &self.indices),
            index_count: self.index_count(),
        }
    }
}

pub struct Mesh<Vertex> {
    pub vertices: Vertices<Vertex>,
    indices: wgpu::Buffer,
    pub index_count: u32,
}

impl<Vertex: VertexStruct> Mesh<Vertex> {
    pub fn draw(&self, pass: &mut wgpu::RenderPass, pipeline: &wgpu::RenderPipeline) {
        self.draw_part(pass, pipeline, 0..self.index_count);
    }

    pub fn draw_part(
        &self,
        pass: &mut wgpu::RenderPass,
        pipeline: &wgpu::RenderPipeline,
        indices: Range<u32>,
    ) {
        if !indices.is_empty() {
            pass.set_pipeline(pipeline);
            pass.set_vertex_buffer(0, self.vertices.all());
            pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
            pass.draw_indexed(indices, 0, 0..1);
        }
    }
}

/// Fractions from 0 to 1, as a vertex holds them.
pub fn bytes(fractions: [f32; 4]) -> [u8; 4] {
    fractions.map(|fraction| (fraction * 255.0).round() as u8)
}

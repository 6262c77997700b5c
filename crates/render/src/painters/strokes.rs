//! Lines with round ends and smooth edges, for graphs and debug views. A line of no length is a dot.

use glam::{Vec2, Vec3};

use crate::gpu::{Blend, Shader, Vertices};
use crate::{Stage, shader, vertex_struct};

pub(super) const SHADER: Shader = shader!(["painters/strokes.wgsl"]);

vertex_struct! {
    /// In world pixels.
    pub struct Stroke {
        start: Vec2,
        end: Vec2,
        radius: f32,
        /// Linear light.
        colour: Vec3,
        opacity: f32,
    }
}

pub struct Strokes {
    pipeline: wgpu::RenderPipeline,
    pending: Vec<Stroke>,
    strokes: Vertices<Stroke>,
}

impl Strokes {
    pub fn new(stage: &Stage) -> Self {
        let pipeline = stage
            .compile(&SHADER)
            .pipeline("stroke")
            .instances::<Stroke>()
            .strip()
            .blend(Blend::Over)
            .build();
        Self { pipeline, pending: Vec::new(), strokes: Vertices::new(&stage.gpu, &[]) }
    }

    /// Replaces the strokes with those that `fill` adds to an empty list.
    pub fn set(&mut self, stage: &Stage, fill: impl FnOnce(&mut Vec<Stroke>)) {
        self.pending.clear();
        fill(&mut self.pending);
        self.strokes.write(&stage.gpu, &self.pending);
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass) {
        if self.strokes.count() > 0 {
            pass.set_pipeline(&self.pipeline);
            pass.set_vertex_buffer(0, self.strokes.all());
            pass.draw(0..4, 0..self.strokes.count());
        }
    }
}

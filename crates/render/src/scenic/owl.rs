//! The owl, which `owl.wgsl` paints on one quad.

use glam::{Vec2, Vec4};
use sim_core::scenic::OwlPose;

use super::landscape::layer_shader;
use crate::gpu::{Bindings, Blend, Shader, Vertices};
use crate::{Stage, vertex_struct};

pub const SHADER: Shader = layer_shader!("scenic/owl.wgsl");

vertex_struct! {
    struct OwlInstance {
        feet: Vec2,
        beat: Vec2,
        pose: Vec4,
    }
}

pub struct Owl {
    pipeline: wgpu::RenderPipeline,
    instance: Vertices<OwlInstance>,
}

impl Owl {
    pub fn new(stage: &Stage, bindings: &Bindings) -> Self {
        let module = stage.compile(&SHADER);
        let pipeline =
            module.pipeline("owl").bindings(bindings).instances::<OwlInstance>().strip().blend(Blend::Over);
        Self { pipeline: pipeline.build(), instance: Vertices::new(&stage.gpu, &[]) }
    }

    pub fn prepare(
        &mut self,
        stage: &Stage,
        OwlPose { feet, spread, beat, heading, gaze, wakefulness }: OwlPose,
    ) {
        let pose = Vec4::new(spread, heading, gaze, wakefulness);
        self.instance.write(&stage.gpu, &[OwlInstance { feet, beat, pose }]);
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass) {
        pass.set_pipeline(&self.pipeline);
        pass.set_vertex_buffer(0, self.instance.all());
        pass.draw(0..4, 0..self.instance.count());
    }
}

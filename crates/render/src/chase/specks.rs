//! Marine snow, which sinks slowly and shows the current.

use glam::{DVec2, Vec2};
use sim_core::STEP_SECONDS;

use super::{Colours, SeaUniform};
use crate::gpu::{Bindings, Blend, Shader};
use crate::{Quality, Stage, shader};

pub const SHADER: Shader =
    shader!(["noise.wgsl", "chase/sea.wgsl", "chase/light.wgsl", "chase/specks.wgsl"], SeaUniform, Colours);

/// Also in `specks.wgsl`.
const AREA_PER_SPECK: f32 = 8000.0;
/// High quality adds this many motes for each speck, which show only where a shaft strikes them.
const MOTES: u32 = 9;
/// Specks go round a loop that reaches this far past the screen. Also in `specks.wgsl`.
const MARGIN: f32 = 60.0;
/// The farthest move at this share of the current, and sink at this many pixels a second.
const PACE: f32 = 0.45;
const SINKING: f32 = 1.6;

pub struct Specks {
    pipeline: wgpu::RenderPipeline,
    screen: Vec2,
    count: u32,
    /// How far the farthest have drifted, before the last step and after it.
    drifted: [DVec2; 2],
}

impl Specks {
    pub fn new(stage: &Stage, bindings: &Bindings, screen: Vec2) -> Self {
        let pipeline =
            stage.compile(&SHADER).pipeline("speck").bindings(bindings).blend(Blend::Screen).build();
        let specks = (screen.element_product() / AREA_PER_SPECK) as u32;
        let count = specks * if stage.quality == Quality::High { 1 + MOTES } else { 1 };
        Self { pipeline, screen, count, drifted: [DVec2::ZERO; 2] }
    }

    pub fn observe(&mut self, stream: f32) {
        let step = Vec2::new(PACE * stream, SINKING).as_dvec2() * STEP_SECONDS;
        self.drifted = [self.drifted[1], self.drifted[1] + step];
    }

    /// How far they have drifted, as a share of their loop.
    pub fn drift(&self, blend: f32) -> Vec2 {
        let drifted = self.drifted[0].lerp(self.drifted[1], blend.into());
        (drifted / (self.screen + 2.0 * MARGIN).as_dvec2()).fract_gl().as_vec2()
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass) {
        pass.set_pipeline(&self.pipeline);
        pass.draw(0..3 * self.count, 0..1);
    }
}

//! The shafts that fall before the animals. They cover half of the screen again, so only high quality has them.

use super::{Colours, SeaUniform};
use crate::gpu::{Bindings, Blend, Shader};
use crate::{Quality, Stage, shader};

pub const SHADER: Shader =
    shader!(["chase/sea.wgsl", "chase/light.wgsl", "chase/beams.wgsl"], SeaUniform, Colours);

/// Also in `beams.wgsl`.
const PANELS: u32 = 20 * 10;

pub struct Beams(Option<wgpu::RenderPipeline>);

impl Beams {
    pub fn new(stage: &Stage, bindings: &Bindings) -> Self {
        let build =
            || stage.compile(&SHADER).pipeline("beam").bindings(bindings).blend(Blend::Screen).build();
        Self((stage.quality == Quality::High).then(build))
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass) {
        if let Some(pipeline) = &self.0 {
            pass.set_pipeline(pipeline);
            pass.draw(0..6 * PANELS, 0..1);
        }
    }
}

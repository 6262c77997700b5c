//! The water itself: its surface, its shafts of light, and the specks that drift in it.

use glam::{UVec2, Vec2};
use wgpu::TextureFormat;

use super::{Colours, SeaUniform};
use crate::gpu::{Bindings, Blend, Shader, Texture, Uniform};
use crate::{Stage, shader};

pub const SHAFTS_SHADER: Shader =
    shader!(["noise.wgsl", "chase/sea.wgsl", "chase/shafts.wgsl"], SeaUniform, Colours);
pub const SHADER: Shader = shader!(
    ["noise.wgsl", "chase/sea.wgsl", "chase/light.wgsl", "chase/water.wgsl", "chase/specks.wgsl"],
    SeaUniform,
    Colours
);

const FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;
/// These are also in `light.wgsl` and `water.wgsl`.
const LANES: u32 = 2048;
const ROW_VERTICES: u32 = 2 * (32 + 1);
const ROWS: u32 = 24;
const SURFACE_ROWS: u32 = 6;

const AREA_PER_SPECK: f32 = 5500.0;

/// A row of texels, one for each direction from the apex, which everything that is lit reads.
pub struct Shafts {
    pub texture: Texture,
    pipeline: wgpu::RenderPipeline,
    bindings: Bindings,
}

impl Shafts {
    pub fn new(stage: &Stage, uniform: &Uniform<SeaUniform>) -> Self {
        let bindings = Bindings::new(&stage.gpu, &[uniform.binding()]);
        let module = stage.compile(&SHAFTS_SHADER);
        let pipeline = module.pipeline("shafts").cover().bindings(&bindings).target(FORMAT).build();
        Self { texture: Texture::new(&stage.gpu, UVec2::new(LANES, 1), FORMAT), pipeline, bindings }
    }

    pub fn prepare(&self, stage: &Stage, encoder: &mut wgpu::CommandEncoder) {
        stage.fill(encoder, &self.texture.view, &self.pipeline, &self.bindings);
    }
}

pub struct Water {
    surface: wgpu::RenderPipeline,
    depths: wgpu::RenderPipeline,
    specks: wgpu::RenderPipeline,
    speck_count: u32,
}

impl Water {
    pub fn new(stage: &Stage, bindings: &Bindings, screen: Vec2) -> Self {
        let module = stage.compile(&SHADER);
        let strips = |name| module.pipeline(name).bindings(bindings).strip();
        Self {
            surface: strips("surface").build(),
            depths: strips("depths").build(),
            specks: strips("speck").blend(Blend::Screen).build(),
            speck_count: (screen.element_product() / AREA_PER_SPECK) as u32,
        }
    }

    pub fn draw_backdrop(&self, pass: &mut wgpu::RenderPass) {
        for (pipeline, rows) in [(&self.surface, SURFACE_ROWS), (&self.depths, ROWS - SURFACE_ROWS)] {
            pass.set_pipeline(pipeline);
            pass.draw(0..ROW_VERTICES, 0..rows);
        }
    }

    pub fn draw_specks(&self, pass: &mut wgpu::RenderPass) {
        pass.set_pipeline(&self.specks);
        pass.draw(0..4, 0..self.speck_count);
    }
}

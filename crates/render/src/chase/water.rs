//! The water itself: its surface, its shafts of light, and the specks that drift in it.

use glam::{UVec2, Vec2};
use wgpu::TextureFormat;

use super::{Colours, SeaUniform};
use crate::gpu::{Bindings, Blend, Shader, Texture, Uniform};
use crate::{Quality, Stage, shader};

pub const SHAFTS_SHADER: Shader =
    shader!(["noise.wgsl", "chase/sea.wgsl", "chase/shafts.wgsl"], SeaUniform, Colours);
pub const SHADER: Shader = shader!(
    ["noise.wgsl", "chase/sea.wgsl", "chase/light.wgsl", "chase/water.wgsl", "chase/specks.wgsl"],
    SeaUniform,
    Colours
);

const FORMAT: TextureFormat = TextureFormat::Rg8Unorm;
/// This and [`grid`] are also in `light.wgsl` and `water.wgsl`.
const LANES: u32 = 2048;

/// The grid's columns, its rows, and those of them that show the surface.
fn grid(quality: Quality) -> [u32; 3] {
    if quality == Quality::High { [48, 20, 5] } else { [32, 12, 2] }
}

const AREA_PER_SPECK: f32 = 7000.0;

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
    /// Down to where the floor hides the rest.
    rows: u32,
    quality: Quality,
    speck_count: u32,
}

impl Water {
    pub fn new(stage: &Stage, bindings: &Bindings, screen: Vec2, waterline: f32) -> Self {
        let module = stage.compile(&SHADER);
        let strips = |name| module.pipeline(name).bindings(bindings).strip();
        Self {
            surface: strips("surface").build(),
            depths: strips("depths").build(),
            specks: strips("speck").blend(Blend::Screen).build(),
            rows: (grid(stage.quality)[1] as f32 * waterline / screen.y).ceil() as u32,
            quality: stage.quality,
            speck_count: (screen.element_product() / AREA_PER_SPECK) as u32,
        }
    }

    pub fn draw_backdrop(&self, pass: &mut wgpu::RenderPass) {
        let [columns, _, surface_rows] = grid(self.quality);
        for (pipeline, rows) in
            [(&self.surface, surface_rows), (&self.depths, self.rows.saturating_sub(surface_rows))]
        {
            pass.set_pipeline(pipeline);
            pass.draw(0..2 * (rows + 1), 0..columns);
        }
    }

    pub fn draw_specks(&self, pass: &mut wgpu::RenderPass) {
        pass.set_pipeline(&self.specks);
        pass.draw(0..4, 0..self.speck_count);
    }
}

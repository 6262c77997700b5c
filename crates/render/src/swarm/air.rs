//! The night air behind the ribbons: haze that they light and leave glowing, and motes of dust.

use glam::{UVec2, Vec2};

use super::trails::TrailsUniform;
use super::{Colours, SwarmUniform};
use crate::gpu::{Binding, Bindings, Blend, Shader, Texture, sampler};
use crate::{Quality, Stage, shader};

pub const SHADER: Shader = shader!(
    ["noise.wgsl", "swarm/swarm.wgsl", "swarm/trails.wgsl", "swarm/air.wgsl"],
    SwarmUniform,
    TrailsUniform,
    Colours
);

const HAZE_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba16Float;
/// Also in `air.wgsl`.
const PUFFS: u32 = 512;
/// World pixels across a square of the backdrop's grid.
const FINE_SQUARE: f32 = 24.0;
const COARSE_SQUARE: f32 = 54.0;
const WORLD_AREA_PER_MOTE: f32 = 7000.0;

pub struct Air {
    /// A texel for each corner of the grid that the backdrop is drawn on.
    haze: Texture,
    haze_bindings: Bindings,
    motes: u32,
    puff: wgpu::RenderPipeline,
    backdrop: wgpu::RenderPipeline,
    mote: wgpu::RenderPipeline,
}

impl Air {
    pub fn new(stage: &Stage, world_size: Vec2, chasers: &Bindings) -> Self {
        let gpu = &stage.gpu;
        let square = if stage.quality == Quality::High { FINE_SQUARE } else { COARSE_SQUARE };
        let haze = Texture::new(gpu, (world_size / square).ceil().as_uvec2() + 1, HAZE_FORMAT);
        let sampler = sampler(gpu, wgpu::AddressMode::ClampToEdge);
        let haze_bindings = Bindings::new(gpu, &[haze.binding(), Binding::Sampler(&sampler)]);
        let module = stage.compile(&SHADER);
        let lit = |name| module.pipeline(name).bindings(chasers).bindings(&haze_bindings);
        Self {
            puff: module.pipeline("puff").bindings(chasers).target(HAZE_FORMAT).blend(Blend::Add).build(),
            backdrop: lit("backdrop").strip().build(),
            mote: lit("mote").strip().blend(Blend::Screen).build(),
            motes: (world_size.element_product() / WORLD_AREA_PER_MOTE) as u32,
            haze,
            haze_bindings,
        }
    }

    pub fn light(&self, stage: &Stage, encoder: &mut wgpu::CommandEncoder, chasers: &Bindings) {
        let mut pass = stage.pass(encoder, &self.haze.view);
        pass.set_pipeline(&self.puff);
        pass.set_bind_group(1, &chasers.group, &[]);
        pass.draw(0..6 * PUFFS, 0..1);
    }

    /// With the chasers bound as group 1.
    pub fn draw(&self, pass: &mut wgpu::RenderPass) {
        let UVec2 { x: columns, y: rows } = self.haze.size();
        pass.set_bind_group(2, &self.haze_bindings.group, &[]);
        pass.set_pipeline(&self.backdrop);
        pass.draw(0..2 * columns, 0..rows - 1);
        pass.set_pipeline(&self.mote);
        pass.draw(0..4, 0..self.motes);
    }
}

//! The night air behind the ribbons: haze that they light, far drapes, and the dust that they shed.

use glam::{UVec2, Vec2};

use super::trails::{RING_ROWS, TrailsUniform};
use super::{Colours, Lens, Phases, SwarmUniform};
use crate::gpu::{Binding, Bindings, Blend, Shader, Texture, sampler};
use crate::{Quality, Stage, shader};

pub const SHADER: Shader = shader!(
    [
        "noise.wgsl",
        "swarm/swarm.wgsl",
        "swarm/lens.wgsl",
        "swarm/trails.wgsl",
        "swarm/haze.wgsl",
        "swarm/backdrop.wgsl",
        "swarm/dust.wgsl"
    ],
    SwarmUniform,
    TrailsUniform,
    Colours,
    Lens,
    Phases
);

const HAZE_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba16Float;

struct Detail {
    /// World pixels across a square of the backdrop's grid.
    square: f32,
    /// How many of each are left at every stored moment.
    puffs: u32,
    motes: u32,
}

const LOW_DETAIL: Detail = Detail { square: 74.0, puffs: 2, motes: 3 };
const HIGH_DETAIL: Detail = Detail { square: 24.0, puffs: 4, motes: 11 };

pub struct Air {
    detail: Detail,
    /// A texel for each corner of the grid that the backdrop is drawn on.
    haze: Texture,
    haze_bindings: Bindings,
    puff: wgpu::RenderPipeline,
    backdrop: wgpu::RenderPipeline,
    mote: wgpu::RenderPipeline,
}

impl Air {
    pub fn new(stage: &Stage, world_size: Vec2, chasers: &Bindings) -> Self {
        let gpu = &stage.gpu;
        let detail = if stage.quality == Quality::High { HIGH_DETAIL } else { LOW_DETAIL };
        let haze = Texture::new(gpu, (world_size / detail.square).ceil().as_uvec2() + 1, HAZE_FORMAT);
        let sampler = sampler(gpu, wgpu::AddressMode::ClampToEdge);
        let haze_bindings = Bindings::new(gpu, &[haze.binding(), Binding::Sampler(&sampler)]);
        let module = stage.compile(&SHADER);
        let lit = |name| module.pipeline(name).bindings(chasers).bindings(&haze_bindings);
        Self {
            puff: module.pipeline("puff").bindings(chasers).target(HAZE_FORMAT).blend(Blend::Add).build(),
            backdrop: lit("backdrop").strip().build(),
            mote: lit("mote").blend(Blend::Screen).build(),
            detail,
            haze,
            haze_bindings,
        }
    }

    pub fn light(&self, stage: &Stage, encoder: &mut wgpu::CommandEncoder, chasers: &Bindings) {
        let mut pass = stage.pass(encoder, &self.haze.view);
        pass.set_pipeline(&self.puff);
        pass.set_bind_group(1, &chasers.group, &[]);
        pass.draw(0..6 * RING_ROWS, 0..self.detail.puffs);
    }

    pub fn draw_backdrop(&self, pass: &mut wgpu::RenderPass, chasers: &Bindings) {
        let UVec2 { x: columns, y: rows } = self.haze.size();
        self.bind(pass, &self.backdrop, chasers);
        pass.draw(0..2 * columns, 0..rows - 1);
    }

    /// It leaves the chasers bound as group 1.
    pub fn draw_dust(&self, pass: &mut wgpu::RenderPass, chasers: &Bindings) {
        self.bind(pass, &self.mote, chasers);
        pass.draw(0..3 * RING_ROWS, 0..self.detail.motes);
    }

    fn bind(&self, pass: &mut wgpu::RenderPass, pipeline: &wgpu::RenderPipeline, chasers: &Bindings) {
        pass.set_pipeline(pipeline);
        pass.set_bind_group(1, &chasers.group, &[]);
        pass.set_bind_group(2, &self.haze_bindings.group, &[]);
    }
}

//! The sky behind everything, and the tables of noise and light that go with it.

use glam::{UVec2, Vec2};
use sim_core::scenic::{Layout, Scenic};
use wgpu::TextureFormat;

use super::atmosphere::{SKY_SIZE, table_pipeline};
use super::landscape::{CAMERA_REACH, MARGIN, Shared, layer_shader};
use crate::gpu::{Bindings, Shader, Texture};
use crate::{Quality, Region, Stage};

pub const SHADER: Shader = layer_shader!("scenic/clouds.wgsl", "scenic/sky.wgsl");
pub const TABLES_SHADER: Shader = layer_shader!("noise.wgsl", "scenic/tile.wgsl", "scenic/lights.wgsl");

pub const LIGHTS_SIZE: UVec2 = UVec2::new(SKY_SIZE.x, SKY_SIZE.y + 1);
pub const NOISE_SIZE: UVec2 = UVec2::splat(256);
/// For the noise and the backdrop. A software rasteriser filters it much the fastest.
pub const BYTE_FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;
/// The farthest ridge hides the sky from here down.
const BELOW_HORIZON: f32 = 2.0;

pub struct Sky {
    lights: (wgpu::RenderPipeline, Bindings),
    paint: (wgpu::RenderPipeline, Bindings),
    pipeline: wgpu::RenderPipeline,
}

impl Sky {
    /// What the backdrop covers.
    pub fn region(layout: &Layout) -> Region {
        let origin = Vec2::new(-MARGIN / 2.0, -CAMERA_REACH.y);
        Region {
            origin,
            size: Vec2::new(layout.size.x + MARGIN / 2.0, layout.horizon + BELOW_HORIZON) - origin,
        }
    }

    pub fn backdrop(stage: &Stage, world: &Scenic) -> Texture {
        let texel: f32 = match stage.quality {
            Quality::Low => 4.6,
            Quality::High => 1.85,
        };
        let size = (Self::region(&world.layout).size / texel.max(world.pixel)).ceil().as_uvec2();
        Texture::new(&stage.gpu, size.min(UVec2::splat(stage.gpu.max_side())), BYTE_FORMAT)
    }

    pub fn new(stage: &Stage, shared: &Shared, bindings: &Bindings) -> Self {
        let (tables, module) = (stage.compile(&TABLES_SHADER), stage.compile(&SHADER));
        let [lights, noise] = [("lights", &shared.lights), ("noise", &shared.noise)].map(|(name, table)| {
            let bindings = shared.bindings(&stage.gpu, Some(table));
            (
                table_pipeline(tables.pipeline(name).cover(), &bindings, table.view.texture().format()),
                bindings,
            )
        });
        stage.gpu.submit(|encoder| stage.fill(encoder, &shared.noise.view, &noise.0, &noise.1));
        let paint = table_pipeline(module.pipeline("paint"), bindings, BYTE_FORMAT);
        Self {
            lights,
            paint: (paint, shared.bindings(&stage.gpu, Some(&shared.backdrop))),
            pipeline: module.pipeline("sky").bindings(bindings).strip().build(),
        }
    }

    pub fn prepare(&self, stage: &Stage, encoder: &mut wgpu::CommandEncoder, shared: &Shared) {
        for (target, (pipeline, bindings)) in
            [(&shared.lights, &self.lights), (&shared.backdrop, &self.paint)]
        {
            stage.fill(encoder, &target.view, pipeline, bindings);
        }
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass) {
        pass.set_pipeline(&self.pipeline);
        pass.draw(0..4, 0..1);
    }
}

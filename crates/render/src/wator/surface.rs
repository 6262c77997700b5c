//! The sea's surface: lit in small textures, then laid flat or wrapped round the planet.

use glam::UVec2;
use wgpu::TextureFormat;

use super::{Colours, SeaUniform};
use crate::gpu::{Binding, Bindings, Blend, Shader, Texture, Uniform, sampler};
use crate::{Quality, Stage, shader};

pub const LIGHT_SHADER: Shader =
    shader!(["noise.wgsl", "wator/sea.wgsl", "wator/light.wgsl"], SeaUniform, Colours);
pub const FLAT_SHADER: Shader =
    shader!(["wator/sea.wgsl", "wator/surface.wgsl", "wator/flat.wgsl"], SeaUniform, Colours);
pub const PLANET_SHADER: Shader =
    shader!(["noise.wgsl", "wator/sea.wgsl", "wator/surface.wgsl", "wator/planet.wgsl"], SeaUniform, Colours);

const FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;
const WATER_TEXELS: UVec2 = UVec2::splat(256);
/// Up to this many cells, high quality lights two texels across each.
const FINELY_LIT_CELLS: u32 = 400_000;
/// Cells across the square that holds one spark.
const SPARK_CELLS: u32 = 2;

/// These counts are also in `planet.wgsl`: a strip round the tube for each slice, and a strip of sky for each band.
const TUBE_VERTICES: u32 = 2 * (56 + 1);
const SLICES: u32 = 128;
const SKY_VERTICES: u32 = 2 * (48 + 1);
const SKY_BANDS: u32 = 32;
const STARS: u32 = 1800;

pub struct Surface {
    glow: (Texture, wgpu::RenderPipeline),
    sparks: (Texture, wgpu::RenderPipeline),
    light_bindings: Bindings,
    bindings: Bindings,
    /// Glowing, then as plain cells.
    flat: [wgpu::RenderPipeline; 2],
    planet: [wgpu::RenderPipeline; 2],
    sky: wgpu::RenderPipeline,
    stars: wgpu::RenderPipeline,
    air: wgpu::RenderPipeline,
}

impl Surface {
    pub fn new(stage: &Stage, uniform: &Uniform<SeaUniform>, fields: &Texture) -> Self {
        let (gpu, cells) = (&stage.gpu, fields.size());
        let fine = stage.quality == Quality::High
            && cells.element_product() <= FINELY_LIT_CELLS
            && 2 * cells.max_element() <= gpu.max_side();
        let glow = Texture::new(gpu, if fine { 2 * cells } else { cells }, FORMAT);
        let sparks = Texture::new(gpu, (cells / SPARK_CELLS).max(UVec2::ONE), FORMAT);
        let water = Texture::new(gpu, WATER_TEXELS, FORMAT);
        let sampler = sampler(gpu, wgpu::AddressMode::Repeat);
        let bind = |textures: &[&Texture]| {
            let textures = textures.iter().map(|texture| texture.binding());
            let list: Vec<_> =
                [uniform.binding(), Binding::Sampler(&sampler)].into_iter().chain(textures).collect();
            Bindings::new(gpu, &list)
        };
        let (light_bindings, bindings) = (bind(&[fields, &water]), bind(&[fields, &glow, &sparks]));

        let module = stage.compile(&LIGHT_SHADER);
        let light = |name, bindings| module.pipeline(name).cover().bindings(bindings).target(FORMAT).build();
        let no_textures = bind(&[]);
        gpu.submit(|encoder| stage.fill(encoder, &water.view, &light("water", &no_textures), &no_textures));

        let (flat, planet) = (stage.compile(&FLAT_SHADER), stage.compile(&PLANET_SHADER));
        let strips = |name| planet.pipeline(name).bindings(&bindings).strip();
        Self {
            glow: (glow, light("glow", &light_bindings)),
            sparks: (sparks, light("sparks", &light_bindings)),
            flat: ["glowing", "plain"]
                .map(|name| flat.pipeline(name).vertex_of("flat").bindings(&bindings).build()),
            planet: ["glowing", "plain"]
                .map(|name| strips(name).vertex_of("planet").cull_back().blend(Blend::Over).build()),
            sky: strips("sky").build(),
            stars: strips("star").blend(Blend::Screen).build(),
            air: strips("air").cull_back().blend(Blend::Screen).build(),
            light_bindings,
            bindings,
        }
    }

    pub fn light(&self, stage: &Stage, encoder: &mut wgpu::CommandEncoder) {
        for (texture, pipeline) in [&self.glow, &self.sparks] {
            stage.fill(encoder, &texture.view, pipeline, &self.light_bindings);
        }
    }

    pub fn draw_flat(&self, pass: &mut wgpu::RenderPass, plain: bool) {
        pass.set_bind_group(1, &self.bindings.group, &[]);
        pass.set_pipeline(&self.flat[usize::from(plain)]);
        pass.draw(0..3, 0..1);
    }

    pub fn draw_planet(&self, pass: &mut wgpu::RenderPass, plain: bool) {
        pass.set_bind_group(1, &self.bindings.group, &[]);
        for (pipeline, vertices, instances) in [
            (&self.sky, SKY_VERTICES, SKY_BANDS),
            (&self.stars, 4, STARS),
            (&self.air, TUBE_VERTICES, SLICES),
            (&self.planet[usize::from(plain)], TUBE_VERTICES, SLICES),
        ] {
            pass.set_pipeline(pipeline);
            pass.draw(0..vertices, 0..instances);
        }
    }
}

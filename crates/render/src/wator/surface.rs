//! The sea's surface, laid flat or wrapped round the planet.

use glam::UVec2;

use super::{Colours, SeaUniform};
use crate::gpu::{Binding, Bindings, Blend, Shader, Texture, Uniform, sampler};
use crate::{Quality, Stage, shader};

pub const WATER_SHADER: Shader = shader!(["noise.wgsl", "wator/water.wgsl"]);
pub const FLAT_SHADER: Shader = shader!(
    ["noise.wgsl", "wator/sea.wgsl", "wator/surface.wgsl", "wator/flat.wgsl", "wator/motes.wgsl"],
    SeaUniform,
    Colours
);
pub const PLANET_SHADER: Shader = shader!(
    ["noise.wgsl", "wator/sea.wgsl", "wator/surface.wgsl", "wator/planet.wgsl", "wator/sky.wgsl"],
    SeaUniform,
    Colours
);

const WATER_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
const WATER_TEXELS: UVec2 = UVec2::splat(512);

/// Quads across and strips down, as the shaders also have them.
const FINE_TORUS: UVec2 = UVec2::new(64, 160);
const COARSE_TORUS: UVec2 = UVec2::new(24, 56);
const FINE_SHEET: UVec2 = UVec2::new(112, 30);
const COARSE_SHEET: UVec2 = UVec2::new(40, 12);
const FINE_SKY: UVec2 = UVec2::new(40, 24);
const COARSE_SKY: UVec2 = UVec2::new(20, 12);
const MANY_STARS: u32 = 1400;
const FEW_STARS: u32 = 600;
const MANY_MOTES: u32 = 10_000;
const FEW_MOTES: u32 = 900;

/// The tile of patterns that `water.wgsl` describes.
pub fn bake_water(stage: &Stage) -> Texture {
    let water = Texture::new(&stage.gpu, WATER_TEXELS, WATER_FORMAT);
    let nothing = Bindings::new(&stage.gpu, &[]);
    let module = stage.compile(&WATER_SHADER);
    let pipeline = module.pipeline("water").cover().bindings(&nothing).target(WATER_FORMAT).build();
    stage.gpu.submit(|encoder| stage.fill(encoder, &water.view, &pipeline, &nothing));
    water
}

pub struct Surface {
    bindings: Bindings,
    /// Glowing, then as plain cells.
    flat: [wgpu::RenderPipeline; 2],
    planet: [wgpu::RenderPipeline; 2],
    sky: wgpu::RenderPipeline,
    stars: wgpu::RenderPipeline,
    air: wgpu::RenderPipeline,
    motes: wgpu::RenderPipeline,
    high: bool,
}

impl Surface {
    pub fn new(stage: &Stage, uniform: &Uniform<SeaUniform>, moment: &Texture, water: &Texture) -> Self {
        let sampler = sampler(&stage.gpu, wgpu::AddressMode::Repeat);
        let list = [uniform.binding(), Binding::Sampler(&sampler), moment.binding(), water.binding()];
        let bindings = Bindings::new(&stage.gpu, &list);
        let (flat, planet) = (stage.compile(&FLAT_SHADER), stage.compile(&PLANET_SHADER));
        let strips = |name| planet.pipeline(name).bindings(&bindings).strip();
        Self {
            flat: ["glowing", "plain"].map(|name| flat.pipeline(name).bindings(&bindings).strip().build()),
            planet: ["glowing", "plain"]
                .map(|name| strips(name).vertex_of("planet").cull_back().blend(Blend::Over).build()),
            sky: strips("sky").build(),
            stars: strips("star").blend(Blend::Screen).build(),
            air: strips("air").cull_back().blend(Blend::Screen).build(),
            motes: flat.pipeline("mote").bindings(&bindings).strip().blend(Blend::Screen).build(),
            high: stage.quality == Quality::High,
            bindings,
        }
    }

    pub fn draw_flat(&self, pass: &mut wgpu::RenderPass, plain: bool) {
        if plain {
            return self.draw(pass, &self.flat[1], UVec2::ONE);
        }
        let (sheet, motes) = if self.high { (FINE_SHEET, MANY_MOTES) } else { (COARSE_SHEET, FEW_MOTES) };
        self.draw(pass, &self.flat[0], sheet);
        self.draw(pass, &self.motes, UVec2::new(1, motes));
    }

    pub fn draw_planet(&self, pass: &mut wgpu::RenderPass, plain: bool) {
        let (sky, stars, torus) = if self.high {
            (FINE_SKY, MANY_STARS, FINE_TORUS)
        } else {
            (COARSE_SKY, FEW_STARS, COARSE_TORUS)
        };
        self.draw(pass, &self.sky, sky);
        self.draw(pass, &self.stars, UVec2::new(1, stars));
        self.draw(pass, &self.air, torus);
        self.draw(pass, &self.planet[usize::from(plain)], torus);
    }

    fn draw(&self, pass: &mut wgpu::RenderPass, pipeline: &wgpu::RenderPipeline, quads: UVec2) {
        pass.set_pipeline(pipeline);
        pass.set_bind_group(1, &self.bindings.group, &[]);
        pass.draw(0..2 * (quads.x + 1), 0..quads.y);
    }
}

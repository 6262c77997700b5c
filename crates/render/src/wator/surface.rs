//! The sea's surface, laid flat or wrapped round the planet.

use glam::{UVec2, uvec2};

use super::fields::Fields;
use super::{Colours, SeaUniform, Uniforms};
use crate::gpu::{Bindings, Blend, Shader, Texture};
use crate::{Quality, Stage, shader};

pub const WATER_SHADER: Shader = shader!(["noise.wgsl", "wator/water.wgsl"]);
pub const FLAT_SHADER: Shader = shader!(
    [
        "noise.wgsl",
        "wator/sea.wgsl",
        "wator/surface.wgsl",
        "wator/camera.wgsl",
        "wator/sheet.wgsl",
        "wator/board.wgsl",
        "wator/snow.wgsl",
        "wator/giant.wgsl"
    ],
    SeaUniform,
    Colours
);
pub const PLANET_SHADER: Shader = shader!(
    [
        "noise.wgsl",
        "wator/sea.wgsl",
        "wator/surface.wgsl",
        "wator/torus.wgsl",
        "wator/planet.wgsl",
        "wator/sky.wgsl"
    ],
    SeaUniform,
    Colours
);

const WATER_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
const WATER_TEXELS: UVec2 = UVec2::splat(512);

/// The quads across and the strips down of each mesh, as its shader also has them, and the counts of stars and of flakes of snow.
struct Meshes {
    haze: UVec2,
    sheet: UVec2,
    board: UVec2,
    sky: UVec2,
    stars: u32,
    flakes: u32,
    torus: UVec2,
}

const COARSE: Meshes = Meshes {
    haze: uvec2(48, 3),
    sheet: uvec2(48, 12),
    board: uvec2(36, 20),
    sky: uvec2(20, 12),
    stars: 1000,
    flakes: 260,
    torus: uvec2(24, 56),
};
const FINE: Meshes = Meshes {
    haze: uvec2(128, 6),
    sheet: uvec2(128, 33),
    board: uvec2(128, 72),
    sky: uvec2(40, 24),
    stars: 2600,
    flakes: 900,
    torus: uvec2(64, 160),
};
const GIANT: UVec2 = uvec2(16, 1);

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
    meshes: Meshes,
    haze: wgpu::RenderPipeline,
    sheet: wgpu::RenderPipeline,
    board: wgpu::RenderPipeline,
    snow: wgpu::RenderPipeline,
    giant: wgpu::RenderPipeline,
    sky: wgpu::RenderPipeline,
    stars: wgpu::RenderPipeline,
    air: wgpu::RenderPipeline,
    /// Glowing, then as plain cells.
    planet: [wgpu::RenderPipeline; 2],
}

impl Surface {
    pub(super) fn new(stage: &Stage, uniforms: &Uniforms, fields: &Fields, water: &Texture) -> Self {
        let bindings = uniforms.bind(stage, &[&fields.glow, &fields.beads, water]);
        let (flat, planet) = (stage.compile(&FLAT_SHADER), stage.compile(&PLANET_SHADER));
        let [haze, sheet, board] =
            ["haze", "sheet", "board"].map(|name| flat.pipeline(name).bindings(&bindings).strip().build());
        let strips = |name| planet.pipeline(name).bindings(&bindings).strip();
        Self {
            meshes: if stage.quality == Quality::High { FINE } else { COARSE },
            haze,
            sheet,
            board,
            snow: flat.pipeline("snow").bindings(&bindings).blend(Blend::Screen).build(),
            giant: flat.pipeline("giant").bindings(&bindings).strip().blend(Blend::Over).build(),
            sky: strips("sky").build(),
            stars: planet.pipeline("star").bindings(&bindings).blend(Blend::Screen).build(),
            air: strips("air").cull_back().blend(Blend::Screen).build(),
            planet: ["glowing", "plain"]
                .map(|name| strips(name).vertex_of("planet").cull_back().blend(Blend::Over).build()),
            bindings,
        }
    }

    /// The glowing sea, flat.
    pub fn draw_sheet(&self, pass: &mut wgpu::RenderPass) {
        self.draw(pass, &self.haze, self.meshes.haze);
        self.draw(pass, &self.sheet, self.meshes.sheet);
    }

    /// What floats between the eye and the flat sea's shoal.
    pub fn draw_open_water(&self, pass: &mut wgpu::RenderPass) {
        self.draw(pass, &self.giant, GIANT);
        self.draw_discs(pass, &self.snow, self.meshes.flakes);
    }

    /// The plain cells, flat.
    pub fn draw_board(&self, pass: &mut wgpu::RenderPass) {
        self.draw(pass, &self.board, self.meshes.board);
    }

    pub fn draw_planet(&self, pass: &mut wgpu::RenderPass, plain: bool) {
        self.draw(pass, &self.sky, self.meshes.sky);
        self.draw_discs(pass, &self.stars, self.meshes.stars);
        self.draw(pass, &self.air, self.meshes.torus);
        self.draw(pass, &self.planet[usize::from(plain)], self.meshes.torus);
    }

    fn draw_discs(&self, pass: &mut wgpu::RenderPass, pipeline: &wgpu::RenderPipeline, count: u32) {
        pass.set_pipeline(pipeline);
        pass.set_bind_group(1, &self.bindings.group, &[]);
        pass.draw(0..3 * count, 0..1);
    }

    fn draw(&self, pass: &mut wgpu::RenderPass, pipeline: &wgpu::RenderPipeline, quads: UVec2) {
        pass.set_pipeline(pipeline);
        pass.set_bind_group(1, &self.bindings.group, &[]);
        pass.draw(0..2 * (quads.x + 1), 0..quads.y);
    }
}

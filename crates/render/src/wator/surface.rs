//! The sea's surface, laid flat or wrapped round the planet.

use std::cell::OnceCell;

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
const GIANT: UVec2 = uvec2(32, 6);

/// The tile of patterns that `water.wgsl` describes.
pub fn bake_water(stage: &Stage) -> Texture {
    let water = Texture::new(&stage.gpu, WATER_TEXELS, WATER_FORMAT);
    let nothing = Bindings::new(&stage.gpu, &[]);
    let module = stage.compile(&WATER_SHADER);
    let pipeline = module.pipeline("water").cover().bindings(&nothing).target(WATER_FORMAT).build();
    stage.gpu.submit(|encoder| stage.fill(encoder, &water.view, &pipeline, &nothing));
    water
}

struct FlatPipelines {
    haze: wgpu::RenderPipeline,
    sheet: wgpu::RenderPipeline,
    snow: wgpu::RenderPipeline,
}

struct PlanetPipelines {
    sky: wgpu::RenderPipeline,
    stars: wgpu::RenderPipeline,
    air: wgpu::RenderPipeline,
    /// Glowing, then as plain cells.
    ground: [wgpu::RenderPipeline; 2],
}

/// Its pipelines wait until they are needed, so that the first picture comes sooner.
pub struct Surface {
    bindings: Bindings,
    meshes: Meshes,
    flat: OnceCell<FlatPipelines>,
    giant: OnceCell<wgpu::RenderPipeline>,
    board: OnceCell<wgpu::RenderPipeline>,
    planet: OnceCell<PlanetPipelines>,
}

impl Surface {
    pub(super) fn new(stage: &Stage, uniforms: &Uniforms, fields: &Fields, water: &Texture) -> Self {
        Self {
            bindings: uniforms.bind(stage, &[&fields.glow, &fields.beads, water]),
            meshes: if stage.quality == Quality::High { FINE } else { COARSE },
            flat: OnceCell::new(),
            giant: OnceCell::new(),
            board: OnceCell::new(),
            planet: OnceCell::new(),
        }
    }

    fn flat(&self, stage: &Stage) -> &FlatPipelines {
        self.flat.get_or_init(|| {
            let module = stage.compile(&FLAT_SHADER);
            let pipeline = |name| module.pipeline(name).bindings(&self.bindings);
            FlatPipelines {
                haze: pipeline("haze").strip().build(),
                sheet: pipeline("sheet").strip().build(),
                snow: pipeline("snow").blend(Blend::Screen).build(),
            }
        })
    }

    /// The glowing sea, flat.
    pub fn draw_sheet(&self, stage: &Stage, pass: &mut wgpu::RenderPass) {
        let flat = self.flat(stage);
        self.draw(pass, &flat.haze, self.meshes.haze);
        self.draw(pass, &flat.sheet, self.meshes.sheet);
    }

    pub fn draw_giant(&self, stage: &Stage, pass: &mut wgpu::RenderPass) {
        let giant = self.giant.get_or_init(|| {
            let module = stage.compile(&FLAT_SHADER);
            module.pipeline("giant").bindings(&self.bindings).strip().blend(Blend::Over).build()
        });
        self.draw(pass, giant, GIANT);
    }

    pub fn draw_snow(&self, stage: &Stage, pass: &mut wgpu::RenderPass) {
        self.draw_discs(pass, &self.flat(stage).snow, self.meshes.flakes);
    }

    /// The plain cells, flat.
    pub fn draw_board(&self, stage: &Stage, pass: &mut wgpu::RenderPass) {
        let board = self.board.get_or_init(|| {
            stage.compile(&FLAT_SHADER).pipeline("board").bindings(&self.bindings).strip().build()
        });
        self.draw(pass, board, self.meshes.board);
    }

    pub fn draw_planet(&self, stage: &Stage, pass: &mut wgpu::RenderPass, plain: bool) {
        let planet = self.planet.get_or_init(|| {
            let module = stage.compile(&PLANET_SHADER);
            let strips = |name| module.pipeline(name).bindings(&self.bindings).strip();
            PlanetPipelines {
                sky: strips("sky").build(),
                stars: module.pipeline("star").bindings(&self.bindings).blend(Blend::Screen).build(),
                air: strips("air").cull_back().blend(Blend::Screen).build(),
                ground: ["glowing", "plain"]
                    .map(|name| strips(name).vertex_of("planet").cull_back().blend(Blend::Over).build()),
            }
        });
        self.draw(pass, &planet.sky, self.meshes.sky);
        self.draw_discs(pass, &planet.stars, self.meshes.stars);
        self.draw(pass, &planet.air, self.meshes.torus);
        self.draw(pass, &planet.ground[usize::from(plain)], self.meshes.torus);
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

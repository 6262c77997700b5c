//! The sea's surface, laid flat or wrapped round the planet.

use std::cell::OnceCell;

use glam::{UVec2, uvec2};
use sim_core::wator::Palette;

use super::fields::Fields;
use super::palette::has_moon;
use super::tiles::Tiles;
use super::{Uniforms, sea_shader};
use crate::gpu::{Bindings, Blend, Shader};
use crate::{Quality, Stage};

pub const FLAT_SHADER: Shader = sea_shader!(
    "wator/surface.wgsl",
    "wator/camera.wgsl",
    "wator/tiles.wgsl",
    "wator/haze.wgsl",
    "wator/glitter.wgsl",
    "wator/stars.wgsl",
    "wator/ripples.wgsl",
    "wator/sheet.wgsl",
    "wator/night.wgsl",
    "wator/banks.wgsl",
    "wator/moon.wgsl",
    "wator/aurora.wgsl"
);
pub const BOARD_SHADER: Shader =
    sea_shader!("wator/surface.wgsl", "wator/camera.wgsl", "wator/haze.wgsl", "wator/board.wgsl");
pub const PLANET_SHADER: Shader = sea_shader!(
    "wator/surface.wgsl",
    "wator/glitter.wgsl",
    "wator/stars.wgsl",
    "wator/torus.wgsl",
    "wator/planet.wgsl",
    "wator/sky.wgsl"
);

/// The quads across and the strips down of each mesh, as its shader also has them, and the counts of stars.
struct Meshes {
    night: UVec2,
    banks: UVec2,
    path: UVec2,
    aurora: UVec2,
    sheet: UVec2,
    board: UVec2,
    sky: UVec2,
    stars: u32,
    torus: UVec2,
    air: UVec2,
}

const COARSE: Meshes = Meshes {
    night: uvec2(24, 5),
    banks: uvec2(24, 5),
    path: uvec2(6, 8),
    aurora: uvec2(90, 6),
    sheet: uvec2(24, 10),
    board: uvec2(30, 17),
    sky: uvec2(16, 9),
    stars: 800,
    torus: uvec2(20, 56),
    air: uvec2(20, 36),
};
const FINE: Meshes = Meshes {
    night: uvec2(64, 8),
    banks: uvec2(64, 12),
    path: uvec2(6, 20),
    aurora: uvec2(420, 15),
    sheet: uvec2(64, 36),
    board: uvec2(128, 72),
    sky: uvec2(40, 24),
    stars: 2600,
    torus: uvec2(64, 160),
    air: uvec2(64, 160),
};
/// The strip of night over the flat sea has this many times fewer stars than the planet's sky.
const NIGHT_STARS_DIVISOR: u32 = 3;

struct FlatPipelines {
    path: wgpu::RenderPipeline,
    moon: wgpu::RenderPipeline,
    banks: wgpu::RenderPipeline,
    night: wgpu::RenderPipeline,
    sheet: wgpu::RenderPipeline,
    stars: wgpu::RenderPipeline,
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
    tiles: Tiles,
    flat: OnceCell<FlatPipelines>,
    aurora: OnceCell<wgpu::RenderPipeline>,
    board: OnceCell<wgpu::RenderPipeline>,
    planet: OnceCell<PlanetPipelines>,
}

impl Surface {
    pub(super) fn new(stage: &Stage, uniforms: &Uniforms, fields: &Fields, tiles: Tiles) -> Self {
        Self {
            bindings: uniforms
                .bind(stage, &[&fields.glow, &fields.beads, &tiles.ripples, &tiles.banks, &tiles.clouds]),
            tiles,
            meshes: if stage.quality == Quality::High { FINE } else { COARSE },
            flat: OnceCell::new(),
            aurora: OnceCell::new(),
            board: OnceCell::new(),
            planet: OnceCell::new(),
        }
    }

    fn flat(&self, stage: &Stage) -> &FlatPipelines {
        self.flat.get_or_init(|| {
            self.tiles.bake_flat(stage);
            let module = stage.compile(&FLAT_SHADER);
            let pipeline = |name| module.pipeline(name).bindings(&self.bindings);
            FlatPipelines {
                path: pipeline("path").strip().blend(Blend::Screen).build(),
                moon: pipeline("moon").strip().blend(Blend::Screen).build(),
                banks: pipeline("banks").strip().build(),
                night: pipeline("night").strip().build(),
                sheet: pipeline("sheet").strip().build(),
                stars: pipeline("star").blend(Blend::Screen).build(),
            }
        })
    }

    /// The glowing sea, flat, and all that is soft in the sky over it.
    pub fn draw_sheet(&self, stage: &Stage, pass: &mut wgpu::RenderPass, palette: Palette) {
        let flat = self.flat(stage);
        self.draw(pass, &flat.night, self.meshes.night);
        self.draw(pass, &flat.banks, self.meshes.banks);
        self.draw(pass, &flat.sheet, self.meshes.sheet);
        if !has_moon(palette) {
            let aurora = self.aurora.get_or_init(|| {
                stage
                    .compile(&FLAT_SHADER)
                    .pipeline("aurora")
                    .bindings(&self.bindings)
                    .strip()
                    .blend(Blend::Screen)
                    .build()
            });
            self.draw(pass, aurora, self.meshes.aurora);
        } else {
            self.draw(pass, &flat.path, self.meshes.path);
        }
    }

    /// The stars and the moon over that.
    pub fn draw_lights(&self, stage: &Stage, pass: &mut wgpu::RenderPass, palette: Palette) {
        let flat = self.flat(stage);
        self.draw_discs(pass, &flat.stars, self.meshes.stars / NIGHT_STARS_DIVISOR);
        if has_moon(palette) {
            self.draw(pass, &flat.moon, UVec2::ONE);
        }
    }

    /// The plain cells, flat.
    pub fn draw_board(&self, stage: &Stage, pass: &mut wgpu::RenderPass) {
        let board = self.board.get_or_init(|| {
            stage.compile(&BOARD_SHADER).pipeline("board").bindings(&self.bindings).strip().build()
        });
        self.draw(pass, board, self.meshes.board);
    }

    fn planet(&self, stage: &Stage) -> &PlanetPipelines {
        self.planet.get_or_init(|| {
            self.tiles.bake_planet(stage);
            let module = stage.compile(&PLANET_SHADER);
            let strips = |name| module.pipeline(name).bindings(&self.bindings).strip();
            PlanetPipelines {
                sky: strips("sky").build(),
                stars: module.pipeline("star").bindings(&self.bindings).blend(Blend::Screen).build(),
                air: strips("air").cull_back().blend(Blend::Screen).build(),
                ground: ["glowing", "plain"]
                    .map(|name| strips(name).vertex_of("planet").cull_back().blend(Blend::Over).build()),
            }
        })
    }

    /// All that is soft behind the planet.
    pub fn draw_space(&self, stage: &Stage, pass: &mut wgpu::RenderPass) {
        let planet = self.planet(stage);
        self.draw(pass, &planet.sky, self.meshes.sky);
        self.draw(pass, &planet.air, self.meshes.air);
    }

    pub fn draw_planet(&self, stage: &Stage, pass: &mut wgpu::RenderPass, plain: bool) {
        let planet = self.planet(stage);
        self.draw_discs(pass, &planet.stars, self.meshes.stars);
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

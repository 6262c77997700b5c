//! A small map of the meadow, which every blade reads at its root: the wind, the light of the
//! fireflies, the tree's shadow, and how dry the grass is.

use glam::{UVec2, Vec2};
use half::f16;
use sim_core::noise::field;
use sim_core::scenic::{BREEZE, Scenic};

use super::atmosphere::TABLE_FORMAT;
use super::grid::Grid;
use super::landscape::{LandscapeUniform, MARGIN};
use crate::gpu::{Gpu, Texture};
use crate::{Frame, Region};

const CELL_WIDTH: f32 = 18.0;
const MOST_COLUMNS: u32 = 320;
const ROWS: u32 = 24;
/// The ground is seen at a slant, so a circle on it is this much flatter.
const FORESHORTENING: f32 = 0.2;
/// A firefly lights the grass within this many world pixels, at the front of the meadow.
const FIREFLY_REACH: f32 = 95.0;

pub struct MeadowMap {
    pub texture: Texture,
    fireflies: Grid,
    shadow: Grid,
    dryness: Vec<f32>,
    texels: Vec<[f16; 4]>,
}

impl MeadowMap {
    pub fn new(gpu: &Gpu, world: &Scenic) -> Self {
        let layout = &world.layout;
        let crests = [-MARGIN, layout.tree_foot().x, layout.size.x + MARGIN].map(|x| layout.ground(x, 0.0).y);
        let origin = Vec2::new(-MARGIN, crests.into_iter().fold(f32::MAX, f32::min) - 30.0 * layout.stretch);
        let region = Region { origin, size: layout.ground(layout.size.x + MARGIN, 1.0) - origin };
        let size = UVec2::new(((region.size.x / CELL_WIDTH) as u32).min(MOST_COLUMNS), ROWS);
        let (shadow, seed) = (Grid::new(region, size), world.seed.stream("dryness"));
        let dryness = shadow.places().map(|place| {
            let patch = |width: f32| field(seed, place / Vec2::new(width, width * FORESHORTENING));
            (0.45 + 0.55 * patch(420.0) + 0.3 * patch(130.0)).clamp(0.0, 1.0)
        });
        Self {
            texture: Texture::new(gpu, size, TABLE_FORMAT),
            fireflies: Grid::new(region, size),
            dryness: dryness.collect(),
            shadow,
            texels: Vec::new(),
        }
    }

    pub fn region(&self) -> Region {
        self.shadow.region
    }

    pub fn prepare(&mut self, gpu: &Gpu, world: &Scenic, frame: Frame, land: &LandscapeUniform) {
        self.light_fireflies(world, frame);
        self.cast_shadow(world, frame, land);
        let (air, region) = (world.wind.at(frame.seconds), self.region());
        self.texels.clear();
        self.texels.extend(self.shadow.places().enumerate().map(|(cell, place)| {
            let wind = air.velocity(place.x, (place.y - region.origin.y) / region.size.y) / BREEZE;
            let fireflies =
                self.fireflies.cells[cell].min(2.0) * (0.03 + 0.2 * land.lamplight + 0.77 * land.darkness);
            let sunlit = 0.1 + 0.9 * (-self.shadow.cells[cell]).exp();
            [wind, fireflies, sunlit, self.dryness[cell]].map(f16::from_f32)
        }));
        self.texture.write(gpu, &self.texels);
    }

    fn light_fireflies(&mut self, world: &Scenic, frame: Frame) {
        self.fireflies.cells.fill(0.0);
        for firefly in world.fireflies.iter().filter(|firefly| firefly.is_glowing()) {
            let (place, level) = firefly.at(frame.blend);
            let reach = FIREFLY_REACH * (0.45 + 0.55 * firefly.depth);
            // It lights the blades whose tips it is among, which are rooted some way below it.
            let height = (firefly.ground - place.y) / reach;
            let centre = Vec2::new(place.x, firefly.ground.min(place.y + 0.8 * reach));
            self.fireflies.blot(
                centre,
                Vec2::new(reach, 0.45 * reach),
                level / (1.0 + 0.25 * height.powi(4)),
            );
        }
    }

    fn cast_shadow(&mut self, world: &Scenic, frame: Frame, land: &LandscapeUniform) {
        self.shadow.cells.fill(0.0);
        let foot = world.layout.tree_foot();
        // Where the shadow of a point falls, for each pixel of its height.
        let fall =
            Vec2::new(-land.key.x, (0.45 - land.key.z).max(0.0) * FORESHORTENING) / (0.45 - land.key.y);
        let sway = world.sway.offset(world.tree.perch, frame.blend).x;
        for bough in &world.tree.boughs {
            let under = Vec2::new(bough.centre.x + sway, foot.y + bough.nearness * FORESHORTENING * 0.6);
            let radii = Vec2::new(1.7, 1.9 * FORESHORTENING) * bough.radii.x;
            self.shadow.blot(under + fall * (foot.y - bough.centre.y), radii, 1.5);
        }
        let radii = Vec2::new(2.2, 0.6) * world.tree.branches[0].radius;
        for height in (0..16).map(|step| step as f32 * 22.0) {
            self.shadow.blot(foot + fall * height, radii, 1.0);
        }
    }
}

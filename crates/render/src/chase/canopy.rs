//! The shade that fish cast on those below them, which lights a school like a cloud.

use glam::{UVec2, Vec2};
use sim_core::chase::Chase;

const CELL: f32 = 36.0;
/// Slots are in order of place, so this many fish of a school, evenly spread, give its shape.
const MOST_SAMPLES: usize = 3000;
/// The shade of one fish, in square lengths.
const SHADE: f32 = 0.11;
/// What is left of a shadow one cell farther down, once the water has scattered light into it.
const PERSISTENCE: f32 = 0.76;

pub struct Canopy {
    origin: Vec2,
    size: UVec2,
    /// The share of the sun that reaches each cell.
    light: Vec<f32>,
    /// Of each column, in the row being swept.
    depths: Vec<f32>,
}

impl Canopy {
    pub fn new(world: &Chase) -> Self {
        let size = (world.space.size / CELL).ceil().as_uvec2();
        let (light, depths) = (vec![0.0; size.element_product() as usize], vec![0.0; size.x as usize]);
        let mut canopy = Self { origin: world.space.origin, size, light, depths };
        canopy.survey(world);
        canopy
    }

    pub fn survey(&mut self, world: &Chase) {
        self.light.fill(0.0);
        for school in &world.schools {
            let fish = school.flock.now();
            let stride = fish.len().div_ceil(MOST_SAMPLES);
            let shade = stride as f32 * SHADE * (school.build.length / CELL).powi(2);
            for slot in (0..fish.len()).step_by(stride) {
                let cell = self.cell(fish.x[slot], fish.y[slot]);
                self.light[cell] += shade;
            }
        }
        self.depths.fill(0.0);
        for row in self.light.chunks_mut(self.depths.len()) {
            for (cell, depth) in row.iter_mut().zip(&mut self.depths) {
                let shade = std::mem::replace(cell, (-*depth).exp());
                *depth = (*depth + shade) * PERSISTENCE;
            }
        }
    }

    /// `jitter`, from 0 to 1, is each fish's own, so that the cells do not show.
    pub fn light_at(&self, place: Vec2, jitter: f32) -> f32 {
        self.light[self.cell(place.x, place.y + (jitter - 0.5) * CELL)]
    }

    fn cell(&self, x: f32, y: f32) -> usize {
        let column = (((x - self.origin.x) / CELL) as u32).min(self.size.x - 1);
        let row = (((y - self.origin.y) / CELL) as u32).min(self.size.y - 1);
        (row * self.size.x + column) as usize
    }
}

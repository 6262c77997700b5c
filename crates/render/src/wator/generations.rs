//! Generations on their way to the GPU: a bit for each cell, and the gains that expose them well.

use std::collections::VecDeque;

use glam::{FloatExt, UVec2, Vec2, Vec4};
use sim_core::wator::{Sea, Wator};

use super::{Camera, Outlook};
use crate::uniform_struct;

/// Longer than a wake or a swimmer lasts. A frame that is further behind skips the rest.
const REMEMBERED: usize = 128;
/// For a huge sea, fewer: this many cells over all the generations.
const REMEMBERED_CELLS: usize = 32 << 20;
const FEWEST_REMEMBERED: usize = 8;

/// Above this many generations a second, the averages take in more of them, or passing waves would strobe.
const BRISK_PACE: f32 = 60.0;
/// A swimmer lasts for this many generations, but never for fewer seconds, or the shoal would flicker.
const LIFE_GENERATIONS: f32 = 120.0;
const SHORTEST_LIFE_SECONDS: f32 = 3.0;
/// The shoal's clock starts again after this many lives.
const CLOCK_LIVES: f64 = 256.0;

/// How much of the census a generation replaces: little, so that the picture does not pump.
const CENSUS_RENEWAL: f32 = 0.005;
/// A huge sea's census counts no more words than this.
const CENSUS_WORDS: usize = 4096;
/// Next neighbours are often parent and child, so crowding is measured a little further off.
const CENSUS_DISTANCE: u32 = 2;
/// Thinner crowds of fish and of meals than these are not brightened further, or one animal would be a bloom.
const THINNEST_CROWDS: Vec2 = Vec2::new(0.2, 0.015);

/// Where fronts cover more of the sea than this share, they are dimmed so that it does not glare.
const MOST_ABLAZE: f32 = 0.32;

uniform_struct! {
    /// `generation` in `generations.wgsl`, which explains each field.
    pub struct GenerationUniform {
        camera: Camera,
        phases: Vec4,
        gains: Vec2,
        weight: f32,
        blaze: f32,
        lives: f32,
        ageing: f32,
        padding: Vec2,
    }
}

pub struct Generation {
    /// As [`Sea::packed`] gives them.
    pub cells: Vec<[u32; 4]>,
    pub uniform: GenerationUniform,
}

pub struct Generations {
    /// Oldest first.
    waiting: VecDeque<Generation>,
    spare: Vec<Vec<[u32; 4]>>,
    remembered: usize,
    census: Census,
    lives: f64,
}

#[derive(Default)]
struct Census {
    /// Running counts for fish and for meals: all of them, and those with another nearby.
    all: Vec2,
    accompanied: Vec2,
    /// The cells that those were counted in.
    cells: f32,
}

impl Generations {
    pub fn new(sea: &Sea) -> Self {
        let affordable = REMEMBERED_CELLS / sea.size().element_product() as usize;
        Self {
            waiting: VecDeque::new(),
            spare: Vec::new(),
            remembered: affordable.clamp(FEWEST_REMEMBERED, REMEMBERED),
            census: Census::default(),
            lives: 0.0,
        }
    }

    pub(super) fn push(&mut self, world: &Wator, Outlook { phases, camera }: Outlook) {
        let reused = if self.waiting.len() < self.remembered {
            self.spare.pop()
        } else {
            self.waiting.pop_front().map(|skipped| skipped.cells)
        };
        let mut cells = reused.unwrap_or_default();
        cells.clear();
        world.sea.packed().for_each(|words| cells.push(words));
        self.census.count(&cells);

        let pace = world.settings.steps_per_second;
        let ageing = 1.0 / LIFE_GENERATIONS.max(SHORTEST_LIFE_SECONDS * pace);
        self.lives = (self.lives + f64::from(ageing)) % CLOCK_LIVES;
        let uniform = GenerationUniform {
            phases,
            camera,
            gains: self.census.gains(),
            weight: (BRISK_PACE / pace).min(1.0),
            blaze: self.census.blaze(),
            lives: self.lives as f32,
            ageing,
            padding: Vec2::ZERO,
        };
        self.waiting.push_back(Generation { cells, uniform });
    }

    /// Hands over those that are waiting, oldest first.
    pub fn drain(&mut self, mut upload: impl FnMut(&Generation)) {
        // The burst that opens a scene leaves many more buffers than frames will need.
        self.spare.truncate(self.waiting.len() + 1);
        while let Some(generation) = self.waiting.pop_front() {
            upload(&generation);
            self.spare.push(generation.cells);
        }
    }
}

impl Census {
    fn count(&mut self, cells: &[[u32; 4]]) {
        let (mut all, mut accompanied) = (UVec2::ZERO, UVec2::ZERO);
        let counted = cells.iter().step_by(cells.len().div_ceil(CENSUS_WORDS));
        self.cells = self.cells.lerp((counted.len() as u32 * u32::BITS) as f32, CENSUS_RENEWAL);
        for &[fish, _, fed, _] in counted {
            let words = UVec2::new(fish, fed);
            all += words.map(u32::count_ones);
            accompanied += (words & words >> CENSUS_DISTANCE).map(u32::count_ones);
        }
        self.all = self.all.lerp(all.as_vec2(), CENSUS_RENEWAL);
        self.accompanied = self.accompanied.lerp(accompanied.as_vec2(), CENSUS_RENEWAL);
    }

    /// Other settings make blooms and fronts several times thinner. The gains undo that, by the
    /// density that a typical fish, or a typical meal, has around it.
    fn gains(&self) -> Vec2 {
        1.0 / (self.accompanied / self.all.max(Vec2::splat(f32::EPSILON))).max(THINNEST_CROWDS)
    }

    fn blaze(&self) -> f32 {
        let ablaze = self.gains().y * self.all.y / self.cells;
        MOST_ABLAZE / ablaze.max(MOST_ABLAZE)
    }
}

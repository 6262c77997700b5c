//! Generations on their way to the GPU: a bit for each cell, and the gains that expose them well.

use std::collections::VecDeque;

use glam::{FloatExt, UVec2, Vec2};
use sim_core::wator::Sea;

/// Generations until a wake is gone, also in `fields.wgsl`. A frame that is further behind skips the rest.
const REMEMBERED: usize = 110;
/// For a huge sea, fewer: this many cells over all the generations.
const REMEMBERED_CELLS: usize = 32 << 20;
const FEWEST_REMEMBERED: usize = 8;

/// Above this many generations a second, the averages take in more of them, or passing waves would strobe.
const BRISK_PACE: f32 = 60.0;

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

/// Laid out as `grid.wgsl` reads it.
type Generation = Vec<[u32; 4]>;

pub struct Generations {
    /// Oldest first.
    waiting: VecDeque<Generation>,
    spare: Vec<Generation>,
    remembered: usize,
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
            all: Vec2::ZERO,
            accompanied: Vec2::ZERO,
            cells: 0.0,
        }
    }

    /// The size of a texture that holds one.
    pub fn texels(sea: &Sea) -> UVec2 {
        sea.packed_size() + UVec2::Y
    }

    pub fn push(&mut self, sea: &Sea, steps_per_second: f32) {
        let reused =
            if self.waiting.len() < self.remembered { self.spare.pop() } else { self.waiting.pop_front() };
        let mut generation = reused.unwrap_or_default();
        generation.clear();
        sea.packed().for_each(|words| generation.push(words));
        let gains = self.take_census(&generation);
        let ablaze = gains.y * self.all.y / self.cells;
        let blaze = MOST_ABLAZE / ablaze.max(MOST_ABLAZE);
        let gains = [gains.x, gains.y, (BRISK_PACE / steps_per_second).min(1.0), blaze].map(f32::to_bits);
        generation.resize(Self::texels(sea).element_product() as usize, gains);
        self.waiting.push_back(generation);
    }

    /// Hands over those that are waiting, oldest first.
    pub fn drain(&mut self, mut upload: impl FnMut(&[[u32; 4]])) {
        // The burst that opens a scene leaves many more buffers than frames will need.
        self.spare.truncate(self.waiting.len() + 1);
        while let Some(generation) = self.waiting.pop_front() {
            upload(&generation);
            self.spare.push(generation);
        }
    }

    /// Other settings make blooms and fronts several times thinner. The gains undo that, by the
    /// density that a typical fish, or a typical meal, has around it.
    fn take_census(&mut self, cells: &[[u32; 4]]) -> Vec2 {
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
        1.0 / (self.accompanied / self.all.max(Vec2::splat(f32::EPSILON))).max(THINNEST_CROWDS)
    }
}

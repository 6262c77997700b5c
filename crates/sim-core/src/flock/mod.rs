//! The flock kernel: what each boid sees of its flockmates. What it does about them is the scene's.
//!
//! Every step sorts the boids into a grid of cells one vision range wide, so that all the
//! flockmates of a run of neighbours lie in three runs of memory. One masked SIMD loop then shows
//! each of those candidates to a whole vector of boids. The answer is exact until the nine cells
//! around a boid hold more than [`CROWD`]; past that it comes from an even sample of them, so a
//! pile-up costs linear time.
//!
//! Boids see only their own [`Flock`], so species that keep to their own kind are a flock each.
//!
//! ```ignore
//! flock.step(vision, &workers, |mut batch| {
//!     for index in 0..batch.len() {
//!         let (mut boid, sight) = (batch.get(index), batch.sights.get(index));
//!         boid.velocity += sight.mean_offset * COHESION;
//!         boid.position += boid.velocity * seconds;
//!         batch.set(index, boid);
//!     }
//! });
//! ```

mod boids;
mod grid;
mod sight;
mod space;

use fearless_simd::{Level, dispatch};

pub use boids::{Batch, Boid, Boids};
pub use sight::{CROWD, Nearest, Sight, Sights, Vision};
pub use space::Space;

use crate::Workers;
use grid::Grid;
use sight::Tally;

/// The most boids in a [`Batch`]. They and their sights fit a level 1 cache.
pub const BATCH: usize = 512;

/// Rough costs of one boid on one thread, for deciding how many threads to wake.
const SORT_NANOSECONDS: f64 = 3.0;
const REORDER_NANOSECONDS: f64 = 6.0;
const STEER_NANOSECONDS: f64 = 30.0;

/// Boids of one kind. `Extra` is whatever else the scene keeps for each, and is reordered with it.
pub struct Flock<Extra = ()> {
    space: Space,
    before: Boids<Extra>,
    now: Boids<Extra>,
    grid: Grid,
    /// The vision range that the grid is already sorted for, until the boids move.
    sorted_for: Option<f32>,
    /// One for each batch, so that sums do not depend on the number of threads.
    tallies: Vec<Tally>,
    steps: u32,
    level: Level,
}

/// What the whole flock saw in the last step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Census {
    /// The mean number of flockmates that a boid took into account.
    pub neighbours: f64,
    /// The mean cosine between a boid's heading and its flockmates' mean heading, among the boids
    /// that have both.
    pub polarisation: f64,
}

impl Census {
    /// Of all these flocks together.
    pub fn of<'a, Extra: 'a>(flocks: impl IntoIterator<Item = &'a Flock<Extra>>) -> Self {
        let (mut boids, mut flockmates, mut compared, mut cosines) = (0.0, 0.0, 0.0, 0.0);
        for flock in flocks {
            boids += flock.now.id.len() as f64;
            for tally in &flock.tallies {
                flockmates += f64::from(tally.flockmates);
                compared += f64::from(tally.compared);
                cosines += f64::from(tally.cosines);
            }
        }
        Self {
            neighbours: flockmates / f64::max(boids, 1.0),
            polarisation: cosines / f64::max(compared, 1.0),
        }
    }
}

impl<Extra: Copy + Send + Sync> Flock<Extra> {
    /// Ids count from 0 in the order given. The census is empty until the first step, which need
    /// not move anyone.
    pub fn new(space: Space, boids: impl IntoIterator<Item = Boid<Extra>>) -> Self {
        let now = Boids::from_iter(boids);
        Self {
            space,
            before: now.clone(),
            grid: Grid::default(),
            sorted_for: None,
            tallies: vec![Tally::default(); now.len().div_ceil(BATCH)],
            now,
            steps: 0,
            level: Level::new(),
        }
    }

    /// Uses these vector instructions in place of the machine's best.
    pub fn with_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    pub fn space(&self) -> Space {
        self.space
    }

    /// The boids, in an order that changes with every step.
    pub fn now(&self) -> &Boids<Extra> {
        &self.now
    }

    /// The boids as the last step found them, in the same order as [`Self::now`]. Boids are wrapped
    /// as a step begins, so nobody jumps between the two.
    pub fn before(&self) -> &Boids<Extra> {
        &self.before
    }

    pub fn census(&self) -> Census {
        Census::of([self])
    }

    /// A sort runs on one thread, so several flocks step sooner if they are first sorted side by side.
    pub fn sort_together<'a>(
        flocks: impl Iterator<Item = (&'a mut Self, Vision)> + Send,
        boids: u32,
        workers: &Workers,
    ) where
        Extra: 'a,
    {
        workers.for_each(f64::from(boids) * SORT_NANOSECONDS, flocks, |(flock, vision)| flock.sort(vision));
    }

    fn sort(&mut self, vision: Vision) {
        if self.sorted_for.replace(vision.range) != Some(vision.range) {
            self.grid.sort(self.level, self.space, vision.range, &mut self.now.x, &mut self.now.y);
        }
    }

    /// Lets every boid look around, and hands them to `steer` in batches, perhaps on several threads.
    pub fn step(&mut self, vision: Vision, workers: &Workers, steer: impl Fn(Batch<Extra>) + Sync) {
        self.sort(vision);
        self.sorted_for = None;
        let Self { before, now, grid, tallies, level, .. } = self;
        let count = now.len() as f64;
        let orders = before.batches().zip(grid.order().chunks(BATCH));
        workers.for_each(count * REORDER_NANOSECONDS, orders, |(mut batch, order)| batch.gather(now, order));

        let (before, grid, level, step) = (&*before, &*grid, *level, self.steps);
        workers.for_each(count * STEER_NANOSECONDS, now.batches().zip(tallies), |(mut boids, tally)| {
            let slots = boids.copy_from(before);
            let mut sights = Sights::BLANK;
            let survey = sight::Survey::new(before, grid, vision, step);
            *tally = dispatch!(level, simd => survey.look(simd, slots.clone(), &mut sights));
            steer(boids.with_sights(&sights, before));
        });
        self.steps = self.steps.wrapping_add(1);
    }
}

//! The inner loop. A vector holds neighbouring *watchers*, and each candidate is shown to all of
//! them at once, so every sum stays in its own lane and nothing is added across a vector.

use std::f32::consts::TAU;
use std::ops::Range;

use fearless_simd::prelude::*;
use glam::Vec2;

use super::grid::{Grid, Surroundings};
use super::{BATCH, Boids};
use crate::lanes::{self, Vec2s};
use crate::random::scramble;

/// The most boids in the nine cells around a boid that it looks at. That is some 90 within range.
pub const CROWD: usize = 256;

/// A batch, and room for the idle lanes of its last vector.
const ROOM: usize = BATCH + lanes::WIDEST;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vision {
    /// Flockmates are nearer than this.
    pub range: f32,
    /// The whole field of view in radians, centred on the velocity. A boid in the very same place is
    /// always in view.
    pub angle: f32,
}

/// What one boid sees. With no flockmates, everything is zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sight {
    pub count: u32,
    /// From the boid to the centre of its flockmates.
    pub mean_offset: Vec2,
    pub mean_velocity: Vec2,
    /// The strongest of their signals.
    pub signal: f32,
    pub nearest: Option<Nearest>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Nearest {
    pub offset: Vec2,
    /// Its place in [`Batch::before`](super::Batch::before).
    pub slot: usize,
}

/// The [`Sight`] of each boid of a batch, as an array for each field.
pub struct Sights {
    pub count: [f32; ROOM],
    pub mean_offset: [[f32; ROOM]; 2],
    pub mean_velocity: [[f32; ROOM]; 2],
    pub signal: [f32; ROOM],
    pub nearest_offset: [[f32; ROOM]; 2],
    pub nearest_slot: [u32; ROOM],
}

impl Sights {
    pub(super) const BLANK: Self = Self {
        count: [0.0; ROOM],
        mean_offset: [[0.0; ROOM]; 2],
        mean_velocity: [[0.0; ROOM]; 2],
        signal: [0.0; ROOM],
        nearest_offset: [[0.0; ROOM]; 2],
        nearest_slot: [0; ROOM],
    };

    #[inline(always)]
    pub fn get(&self, index: usize) -> Sight {
        let vector = |[x, y]: &[[f32; ROOM]; 2]| Vec2::new(x[index], y[index]);
        let nearest =
            Nearest { offset: vector(&self.nearest_offset), slot: self.nearest_slot[index] as usize };
        Sight {
            count: self.count[index] as u32,
            mean_offset: vector(&self.mean_offset),
            mean_velocity: vector(&self.mean_velocity),
            signal: self.signal[index],
            nearest: (self.count[index] > 0.0).then_some(nearest),
        }
    }
}

/// One batch's part of the census.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub flockmates: f32,
    /// Boids that have a heading, and flockmates with one.
    pub compared: f32,
    pub cosines: f32,
}

/// A sorted flock, ready to be looked at.
pub(super) struct Survey<'a> {
    /// x, y, vx, vy and signal.
    fields: [&'a [f32]; 5],
    grid: &'a Grid,
    range_squared: f32,
    /// The cosine of half the field of view, squared with its sign kept, which spares a square root.
    edge_of_view: f32,
    step: u32,
}

/// A vector of boids, and the sums of what they have seen so far.
struct Watchers<S: Simd> {
    slot: S::u32s,
    position: Vec2s<S>,
    velocity: Vec2s<S>,
    /// [`Survey::edge_of_view`], times the square of the speed.
    edge_of_view: S::f32s,
    count: S::f32s,
    offsets: Vec2s<S>,
    velocities: Vec2s<S>,
    signal: S::f32s,
    nearest_squared: S::f32s,
    nearest_offset: Vec2s<S>,
    nearest_slot: S::u32s,
}

impl<'a> Survey<'a> {
    pub fn new<Extra: Copy>(boids: &'a Boids<Extra>, grid: &'a Grid, vision: Vision, step: u32) -> Self {
        // Past -1, so that rounding cannot hide a flockmate straight behind.
        let cosine = if vision.angle < TAU { (vision.angle / 2.0).cos() } else { -2.0 };
        let (range_squared, edge_of_view) = (vision.range * vision.range, cosine * cosine.abs());
        Self { fields: boids.numbers(), grid, range_squared, edge_of_view, step }
    }

    #[inline(always)]
    pub fn look<S: Simd>(&self, simd: S, slots: Range<usize>, sights: &mut Sights) -> Tally {
        let zero = S::f32s::splat(simd, 0.0);
        let (mut flockmates, mut compared, mut cosines) = (zero, zero, zero);
        let mut first = slots.start;
        while first < slots.end {
            let cell = self.grid.cell_of(first);
            let mut end = (first + S::f32s::LEN).min(slots.end).min(self.grid.end_of_row(cell));
            let mut around = self.grid.around(cell, self.grid.cell_of(end - 1));
            if around.boids > CROWD {
                // Only a boid's own surroundings may decide that it sees a sample.
                end = end.min(self.grid.end_of_cell(cell));
                around = self.grid.around(cell, cell);
            }
            let mut watchers = self.watchers(simd, first);
            match around.period {
                None => self.show::<S, false>(simd, &around, cell, &mut watchers),
                Some(_) => self.show::<S, true>(simd, &around, cell, &mut watchers),
            }
            watchers.report(first - slots.start, sights);

            let Watchers { velocity, velocities, count, .. } = watchers;
            let busy = lanes::first_lanes(simd, end - first);
            let lengths = (velocity.dot(velocity) * velocities.dot(velocities)).sqrt();
            let comparable = busy & lengths.simd_gt(0.0);
            flockmates += busy.select(count, zero);
            compared += comparable.select(zero + 1.0, zero);
            cosines += comparable.select(velocity.dot(velocities) / lengths, zero);
            first = end;
        }
        Tally {
            flockmates: flockmates.reduce_sum(),
            compared: compared.reduce_sum(),
            cosines: cosines.reduce_sum(),
        }
    }

    #[inline(always)]
    fn watchers<S: Simd>(&self, simd: S, first: usize) -> Watchers<S> {
        let nothing = Vec2s::splat(simd, Vec2::ZERO);
        let [x, y, vx, vy, _] = self.fields;
        let velocity = Vec2s::load(simd, [vx, vy], first);
        Watchers {
            slot: S::u32s::from_fn(simd, |lane| lane as u32) + first as u32,
            position: Vec2s::load(simd, [x, y], first),
            velocity,
            edge_of_view: velocity.dot(velocity) * self.edge_of_view,
            count: nothing.x,
            offsets: nothing,
            velocities: nothing,
            signal: nothing.x,
            nearest_squared: S::f32s::splat(simd, f32::INFINITY),
            nearest_offset: nothing,
            nearest_slot: S::u32s::splat(simd, 0),
        }
    }

    /// Shows the watchers everyone around them. In a crowd it shows every so many, from a random
    /// start: each candidate has the same chance, so the sample favours no direction.
    #[inline(always)]
    fn show<S: Simd, const WRAPS: bool>(
        &self,
        simd: S,
        around: &Surroundings,
        cell: u32,
        to: &mut Watchers<S>,
    ) {
        let (zero, one) = (S::f32s::splat(simd, 0.0), S::f32s::splat(simd, 1.0));
        let period = around.period.unwrap_or(Vec2::ONE);
        let stride = around.boids.div_ceil(CROWD).max(1);
        let mut skip = if stride > 1 { scramble(scramble(self.step) ^ cell) as usize % stride } else { 0 };
        for run in around.runs() {
            let [x, y, vx, vy, signal] = self.fields;
            let (x, y, vx, vy, signal) =
                (&x[..run.end], &y[..run.end], &vx[..run.end], &vy[..run.end], &signal[..run.end]);
            let mut slot = run.start + skip;
            while slot < run.end {
                let offset = Vec2s::splat(simd, Vec2::new(x[slot], y[slot])) - to.position;
                let offset = if WRAPS { offset.shortest(period) } else { offset };
                let (squared, ahead) = (offset.dot(offset), offset.dot(to.velocity));
                let slots = S::u32s::splat(simd, slot as u32);
                let seen = squared.simd_lt(self.range_squared)
                    & (ahead * ahead.abs()).simd_ge(to.edge_of_view * squared)
                    & to.slot.simd_ne(slots);
                let weight = seen.select(one, zero);
                to.count += weight;
                to.offsets = to.offsets.add_scaled(offset, weight);
                to.velocities =
                    to.velocities.add_scaled(Vec2s::splat(simd, Vec2::new(vx[slot], vy[slot])), weight);
                to.signal = to.signal.max(weight * signal[slot]);
                let nearer = seen & squared.simd_lt(to.nearest_squared);
                to.nearest_squared = nearer.select(squared, to.nearest_squared);
                to.nearest_offset = Vec2s::select(nearer, offset, to.nearest_offset);
                to.nearest_slot = nearer.select(slots, to.nearest_slot);
                slot += stride;
            }
            skip = slot - run.end;
        }
    }
}

impl<S: Simd> Watchers<S> {
    /// Idle lanes write too, and the next vector writes over them.
    #[inline(always)]
    fn report(&self, index: usize, sights: &mut Sights) {
        let lanes = index..index + S::f32s::LEN;
        let share = self.count.max(1.0).recip();
        self.count.store_slice(&mut sights.count[lanes.clone()]);
        self.signal.store_slice(&mut sights.signal[lanes.clone()]);
        self.nearest_slot.store_slice(&mut sights.nearest_slot[lanes]);
        for (vectors, [x, y]) in [
            (self.offsets.scale(share), &mut sights.mean_offset),
            (self.velocities.scale(share), &mut sights.mean_velocity),
            (self.nearest_offset, &mut sights.nearest_offset),
        ] {
            vectors.store([x, y], index);
        }
    }
}

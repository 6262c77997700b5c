//! A coarse chart of one species: what a fish makes out beyond its nearest flockmates.
//!
//! A shark opens a gap many times wider than a fish can see single fish, so flocking alone never
//! closes it. A distant school still shows as a mass, though, and the chart steers fish toward
//! that. It also holds the other slow, smooth things, so that a fish gets them all in one look-up.

use fearless_simd::prelude::*;
use glam::{UVec2, Vec2, Vec3, Vec3Swizzles};

use super::{Build, Flow, Patrol, Settings, Shark};
use crate::flock::{Boids, Space};
use crate::lanes::Vec2s;

/// About this far apart are the chart's nodes.
const NODE_SPACING: f32 = 60.0;
/// Slots are in order of place, so this many of them, evenly spread, give the shape of any school.
const MOST_SAMPLES: usize = 2000;
/// Each pass of the blur adds half a node spacing squared to its variance.
const FAR_BLUR_PASSES: u32 = 6;

/// Densities are shares of a calm school's. A haze this thin is hard to make out.
const FAINT_DENSITY: f32 = 0.04;
/// Fish make for thinner water once it is denser than this.
const ROOMY_DENSITY: f32 = 0.85;

/// The weight of each wish, against holding the present course: toward the school, out of a crush,
/// along with the school, along its route, in behind a shark, and away from other species.
const GATHERING: f32 = 0.85;
const SPREADING: f32 = 1.6;
const FOLLOWING: f32 = 0.35;
const ROAMING: f32 = 1.0;
const CLOSING: f32 = 2.2;
const SHYNESS: f32 = 1.0;
/// This far from its home waters, a fish wants to be back as much as it wants to hold its course.
const HOME_SOFTNESS: Vec2 = Vec2::new(480.0, 130.0);

/// The radii of the wake that fish close in on, and how far its middle is behind the shark.
const WAKE: Vec2 = Vec2::new(420.0, 400.0);
const WAKE_BEHIND_TAIL: f32 = 260.0;

pub(super) struct Chart {
    space: Space,
    /// Columns and rows, which wrap.
    size: UVec2,
    /// Density times velocity, and density.
    near: Vec<Vec3>,
    /// The same, blurred.
    far: Vec<Vec3>,
    scratch: Vec<Vec3>,
    advice: Vec<Advice>,
    /// The nodes at the corners of the cell that each node begins: itself, right, below, and both.
    corners: Vec<[u32; 4]>,
}

#[derive(Clone, Copy, Default)]
struct Advice {
    /// The way that a fish wants to go.
    urge: Vec2,
    current: Vec2,
}

/// What [`Chart::advise`] weighs besides the school itself.
pub(super) struct Conditions<'a> {
    pub settings: &'a Settings,
    pub sharks: &'a [(Shark, Patrol)],
    pub route: Flow,
    pub current: Flow,
    /// The corners of the water that the species likes.
    pub home: [Vec2; 2],
}

impl Chart {
    pub fn new(space: Space) -> Self {
        let size = (space.size / NODE_SPACING).round().as_uvec2();
        let blank = vec![Vec3::ZERO; size.element_product() as usize];
        let corners = (0..size.element_product()).map(|node| {
            [UVec2::ZERO, UVec2::X, UVec2::Y, UVec2::ONE].map(|step| {
                let corner = (UVec2::new(node % size.x, node / size.x) + step) % size;
                corner.y * size.x + corner.x
            })
        });
        let advice = vec![Advice::default(); blank.len()];
        Self {
            space,
            size,
            near: blank.clone(),
            far: blank.clone(),
            scratch: blank,
            advice,
            corners: corners.collect(),
        }
    }

    /// Charts the fish where they will be in `seconds`.
    pub fn survey(&mut self, fish: &Boids<()>, build: &Build, seconds: f32) {
        let stride = fish.len().div_ceil(MOST_SAMPLES).max(1);
        let weight = stride as f32 * build.spacing * build.spacing / self.spacing().element_product();
        self.near.fill(Vec3::ZERO);
        for fish in (0..fish.len()).step_by(stride).map(|slot| fish.get(slot)) {
            let place = (self.space.wrap(fish.position + fish.velocity * seconds) - self.space.origin)
                / self.spacing();
            let node = place.as_uvec2().min(self.size - 1);
            let (share, rest) = (place - node.as_vec2(), 1.0 - place + node.as_vec2());
            let shares = [rest.x * rest.y, share.x * rest.y, rest.x * share.y, share.x * share.y];
            for (corner, share) in
                self.corners[(node.y * self.size.x + node.x) as usize].into_iter().zip(shares)
            {
                self.near[corner as usize] += fish.velocity.extend(1.0) * (weight * share);
            }
        }
        self.far.copy_from_slice(&self.near);
        for _ in 0..FAR_BLUR_PASSES {
            blur(&self.far, &mut self.scratch, 1);
            blur(&self.scratch, &mut self.far, self.size.x as usize);
        }
    }

    /// Works out the advice at every node. `others` are the charts of the other species.
    pub fn advise<'a>(&mut self, conditions: &Conditions, others: impl Iterator<Item = &'a Self>) {
        let &Conditions { settings, sharks, route, current, home } = conditions;
        self.scratch.fill(Vec3::ZERO);
        for other in others {
            self.scratch.iter_mut().zip(&other.far).for_each(|(sum, far)| *sum += *far);
        }
        let (columns, rows) = (self.size.x as usize, self.size.y as usize);
        for column in 0..columns {
            let [left, right] = [columns - 1, 1].map(|shift| (column + shift) % columns);
            let x = self.place_of(column).x;
            let (mut routes, mut currents) = (
                route.column(x, self.space.origin.y, self.spacing().y),
                current.column(x, self.space.origin.y, self.spacing().y),
            );
            for row in 0..rows {
                let [above, level, below] = [rows - 1, 0, 1].map(|shift| (row + shift) % rows * columns);
                let slope = |chart: &[Vec3], least: f32| {
                    let at = |node: usize| chart[node].z.max(least);
                    Vec2::new(at(level + right) - at(level + left), at(below + column) - at(above + column))
                };
                let (far, place) = (self.far[level + column], self.place_of(level + column));
                let clarity = (far.z + FAINT_DENSITY).recip();
                let crush = slope(&self.near, ROOMY_DENSITY).clamp_length_max(2.0);
                let strangers = slope(&self.scratch, 0.0).clamp_length_max(1.0);
                let homeward = (place.clamp(home[0], home[1]) - place) / HOME_SOFTNESS;
                let urge = slope(&self.far, 0.0) * (clarity * GATHERING * settings.cohesion)
                    - (crush * SPREADING + strangers * SHYNESS) * settings.separation
                    + far.xy().normalize_or_zero() * (far.z * clarity * FOLLOWING * settings.alignment)
                    + routes() * (ROAMING * settings.wander)
                    + homeward;
                self.advice[level + column] = Advice { urge, current: currents() * settings.current };
            }
        }
        for (shark, _) in sharks {
            self.close_behind(
                shark,
                CLOSING * settings.cohesion * shark.velocity.x.abs() / settings.shark_speed,
            );
        }
    }

    /// The fountain effect: fish that a shark has passed swing in behind it, where they are safest.
    fn close_behind(&mut self, shark: &Shark, strength: f32) {
        let wake = shark.position - shark.velocity.normalize_or_zero() * (shark.length + WAKE_BEHIND_TAIL);
        let [first, last] = [wake - WAKE, wake + WAKE]
            .map(|corner| ((corner - self.space.origin) / self.spacing()).as_uvec2().min(self.size - 1));
        for row in first.y..=last.y {
            for column in first.x..=last.x {
                let offset =
                    (wake - self.space.origin - UVec2::new(column, row).as_vec2() * self.spacing()) / WAKE;
                let pull = (4.0 * offset.y).clamp(-1.0, 1.0) * (1.0 - offset.length_squared()).max(0.0);
                self.advice[(row * self.size.x + column) as usize].urge.y += strength * pull;
            }
        }
    }

    /// The way that fish at these places want to go, and the current there.
    #[inline(always)]
    pub fn advice_at<S: Simd>(&self, simd: S, places: Vec2s<S>) -> [Vec2s<S>; 2] {
        let (cells, share) = self.space.locate(simd, places, self.size);
        let (left, above) = (-share.x + 1.0, -share.y + 1.0);
        let weights = [left * above, share.x * above, left * share.y, share.x * share.y];
        let [mut urge, mut current] = [Vec2s::splat(simd, Vec2::ZERO); 2];
        // Neighbours share a few cells, so it is quicker to take a cell at a time than a fish.
        let mut waiting = (1u64 << S::f32s::LEN) - 1;
        while waiting != 0 {
            let cell = cells[waiting.trailing_zeros() as usize];
            let within = cells.simd_eq(cell);
            for (corner, weight) in self.corners[cell as usize].into_iter().zip(weights) {
                let (advice, weight) =
                    (self.advice[corner as usize], within.select(weight, S::f32s::splat(simd, 0.0)));
                urge = urge.add_scaled(Vec2s::splat(simd, advice.urge), weight);
                current = current.add_scaled(Vec2s::splat(simd, advice.current), weight);
            }
            waiting &= !within.to_bitmask();
        }
        [urge, current]
    }

    /// Every node's place, with the density and the mean velocity of the fish around it.
    pub fn masses(&self) -> impl Iterator<Item = (Vec2, f32, Vec2)> {
        self.far
            .iter()
            .enumerate()
            .map(|(node, far)| (self.place_of(node), far.z, far.xy() / far.z.max(1e-6)))
    }

    #[inline(always)]
    fn spacing(&self) -> Vec2 {
        self.space.size / self.size.as_vec2()
    }

    fn place_of(&self, node: usize) -> Vec2 {
        let node = UVec2::new(node as u32 % self.size.x, node as u32 / self.size.x);
        self.space.origin + node.as_vec2() * self.spacing()
    }
}

/// Blurs by 1, 2, 1 with the nodes `stride` before and after. Rows wrap onto the next, which is
/// a node's height off and out of sight.
fn blur(source: &[Vec3], target: &mut [Vec3], stride: usize) {
    let (source, target): (&[f32], &mut [f32]) =
        (bytemuck::cast_slice(source), bytemuck::cast_slice_mut(target));
    target.iter_mut().zip(source).for_each(|(target, source)| *target = 0.5 * source);
    for shift in [3 * stride, source.len() - 3 * stride] {
        let (head, tail) = source.split_at(shift);
        let (first, last) = target.split_at_mut(tail.len());
        for (target, source) in [(first, tail), (last, head)] {
            target.iter_mut().zip(source).for_each(|(target, source)| *target += 0.25 * source);
        }
    }
}

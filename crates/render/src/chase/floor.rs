//! The sea floor: a ridge at each distance, and each rock as a heap of boulders.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use sim_core::chase::{CAMERA_SWAY, Rock};
use sim_core::ease::smoothstep;
use sim_core::noise::field;
use sim_core::random::Seed;

use crate::vertex_struct;

/// Scenery reaches this far past the screen, for the camera's drift.
pub const OVERSCAN: Vec2 = Vec2::new(1.4 * CAMERA_SWAY.x, 1.4 * CAMERA_SWAY.y);

/// A crest has a point this often, and the plain ground under it a corner for this many points.
const CREST_STEP: f32 = 7.0;
const POINTS_PER_PANEL: usize = 8;
/// A ridge has dissolved in the water this far below its crest.
const MIST_DEPTH: f32 = 230.0;

const BOULDER_SIDES: usize = 56;
const BOULDER_FACES: u64 = 9;
/// The height of each course of boulders in a heap.
const COURSE: f32 = 105.0;

pub struct Ridge {
    pub distance: f32,
    /// Above the bottom of the screen: its lowest ground, and what its crags add.
    base: f32,
    relief: f32,
    /// The width of a hill.
    breadth: f32,
}

/// From far to near. The fish swim before all but the last.
pub const RIDGES: [Ridge; 4] = [
    Ridge { distance: 0.82, base: 270.0, relief: 300.0, breadth: 520.0 },
    Ridge { distance: 0.64, base: 170.0, relief: 220.0, breadth: 640.0 },
    Ridge { distance: 0.44, base: 85.0, relief: 130.0, breadth: 560.0 },
    Ridge { distance: 0.06, base: 26.0, relief: 70.0, breadth: 700.0 },
];

vertex_struct! {
    pub struct RidgeVertex {
        place: Vec2,
        /// The way out of the crest, for the vertices a pixel beyond it.
        fringe: Vec2,
        mist: f32,
        distance: f32,
    }
}

vertex_struct! {
    pub struct BoulderVertex {
        place: Vec2,
        /// `floor.wgsl` explains it.
        within: Vec3,
        /// From 0 at the foot of the heap to 1 at its top.
        exposure: f32,
    }
}

impl Ridge {
    /// The height of the crest on the screen: ledges and crags that climb toward the sides.
    pub fn crest(&self, x: f32, view: Vec2, seed: Seed) -> f32 {
        let seed = seed.at(self.distance.to_bits().into());
        let noise = |width: f32| field(seed.at(width as u64), Vec2::new(x / width + 0.37, 0.41));
        let hills = 0.3
            + 0.75 * noise(self.breadth)
            + 0.3 * noise(self.breadth / 3.0)
            + 0.3 * (2.0 * x / view.x - 1.0).powi(2);
        let steps = 3.5 * hills.max(0.0) + 0.25 * noise(70.0);
        let ledges = (steps.floor() + smoothstep(0.25, 0.75, steps - steps.floor())) / 3.5;
        let rough = 11.0 * noise(46.0).abs() + 5.0 * noise(17.0);
        view.y - self.base - self.relief * (0.6 * ledges + 0.4 * hills).max(-0.1) - rough
    }

    pub fn append(&self, view: Vec2, seed: Seed, triangles: &mut Vec<RidgeVertex>) {
        let panels = ((view.x + 2.0 * OVERSCAN.x) / CREST_STEP) as usize / POINTS_PER_PANEL + 1;
        let crest: Vec<Vec2> = (0..=panels * POINTS_PER_PANEL)
            .map(|point| point as f32 * CREST_STEP - OVERSCAN.x)
            .map(|x| Vec2::new(x, self.crest(x, view, seed)))
            .collect();
        let is_nearest = self.distance < super::FISH_DISTANCE;
        let mist_line = view.y - self.base + MIST_DEPTH / 2.0;
        let bottom = if is_nearest { view.y + OVERSCAN.y } else { mist_line };
        let vertex = |place: Vec2| {
            let mist =
                if is_nearest { 0.0 } else { 1.0 - (mist_line - place.y) / (MIST_DEPTH + self.relief / 2.0) };
            RidgeVertex { place, fringe: Vec2::ZERO, mist: mist.max(0.0), distance: self.distance }
        };
        let around = |point: usize, reach: usize| {
            &crest[point.saturating_sub(reach)..(point + reach + 1).min(crest.len())]
        };
        let outer = |point: usize| {
            let near = around(point, 1);
            RidgeVertex {
                fringe: (near[0] - near[near.len() - 1]).perp().normalize(),
                ..vertex(crest[point])
            }
        };
        // Slivers are slow to rasterise, so the crest's go down only to a shoulder just below it.
        let shoulder = |point: usize| {
            let lowest = around(point, POINTS_PER_PANEL).iter().map(|place| place.y).fold(0.0, f32::max);
            vertex(crest[point].with_y((lowest + CREST_STEP).min(bottom)))
        };
        for first in (0..panels).map(|panel| panel * POINTS_PER_PANEL) {
            let [left, right] = [first, first + POINTS_PER_PANEL].map(shoulder);
            let [left_foot, right_foot] = [left, right].map(|above| vertex(above.place.with_y(bottom)));
            triangles.extend([left, right, right_foot, left, right_foot, left_foot]);
            let below = |point: usize| {
                vertex(left.place.lerp(right.place, (point - first) as f32 / POINTS_PER_PANEL as f32))
            };
            for point in first..first + POINTS_PER_PANEL {
                let [from, to] = [point, point + 1].map(|point| vertex(crest[point]));
                triangles.extend([from, to, below(point + 1), from, below(point + 1), below(point)]);
                triangles.extend([from, outer(point), outer(point + 1), from, outer(point + 1), to]);
            }
        }
    }
}

pub struct Boulder {
    centre: Vec2,
    outline: [Vec2; BOULDER_SIDES],
}

impl Boulder {
    /// Courses of boulders from the top of a rock down, all within the dome that the fish avoid.
    pub fn heap(rock: &Rock, seed: Seed) -> Vec<Self> {
        let courses = (rock.height / COURSE).round().max(1.0);
        let mut boulders = Vec::new();
        for course in 0..courses as u64 {
            let rise = 1.0 - (course as f32 + 0.72) / courses;
            let half_span = rock.half_width * (1.0 - rise * rise).sqrt() * (1.0 - 0.22 * rise);
            let count = (half_span / 85.0).round().max(1.0);
            for index in 0..count as u64 {
                let lot = seed.at(course).at(index);
                let aside = half_span * ((2.0 * index as f32 + 1.0) / count - 1.0) * 0.88;
                let jitter = Vec2::new(lot.at(0).signed(), lot.at(1).signed())
                    * Vec2::new(0.2 * half_span / count, 22.0);
                let radii = Vec2::new(1.3 * half_span / count, 0.8 * rock.height / courses)
                    * (1.0 + 0.2 * lot.at(2).signed());
                boulders.push(Self::new(
                    rock.foot + Vec2::new(aside, -rise * rock.height) + jitter,
                    radii,
                    rock,
                    lot,
                ));
            }
        }
        boulders
    }

    /// A polygon with worn corners.
    fn new(centre: Vec2, radii: Vec2, rock: &Rock, seed: Seed) -> Self {
        let lean = Vec2::from_angle(0.35 * seed.at(3).signed());
        let outline = std::array::from_fn(|side| {
            let way = Vec2::from_angle(TAU * side as f32 / BOULDER_SIDES as f32);
            let faces = (0..BOULDER_FACES).map(|face| {
                let lot = seed.stream("faces").at(face);
                let normal = Vec2::from_angle(TAU * (face as f32 + 0.8 * lot.unit()) / BOULDER_FACES as f32);
                (way.dot(normal).max(0.0) / (0.78 + 0.25 * lot.at(0).unit())).powi(24)
            });
            let rough = 1.0 + 0.035 * field(seed, 3.5 * way) + 0.02 * field(seed, 9.0 * way);
            let mut place = centre + lean.rotate(way * radii) * faces.sum::<f32>().powf(-1.0 / 24.0) * rough;
            for _ in 0..40 {
                if place.y < rock.foot.y && !rock.contains(place) {
                    place = place.lerp(centre, 0.02);
                }
            }
            place
        });
        Self { centre, outline }
    }

    /// The points of its outline that face upward, where things can grow.
    pub fn ledges(&self) -> &[Vec2] {
        &self.outline[BOULDER_SIDES * 5 / 8..BOULDER_SIDES * 7 / 8]
    }

    pub fn append(&self, rock: &Rock, triangles: &mut Vec<BoulderVertex>) {
        let vertex = |place: Vec2, within: Vec3| BoulderVertex {
            place,
            within,
            exposure: (0.15 + (rock.foot.y - place.y) / (rock.height + 80.0)).clamp(0.0, 1.0),
        };
        let rim = |place: Vec2| vertex(place, (place - self.centre).normalize_or_zero().extend(0.0));
        for side in 0..BOULDER_SIDES {
            let (from, to) = (self.outline[side], self.outline[(side + 1) % BOULDER_SIDES]);
            let inset = (to - from).normalize_or_zero().perp_dot(self.centre - from).abs();
            triangles.extend([vertex(self.centre, Vec3::Z * inset), rim(from), rim(to)]);
        }
    }
}

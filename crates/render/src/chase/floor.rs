//! The sea floor: a ridge at each distance, and each rock as a crag with boulders at its foot.
//!
//! Outlines are fans of triangles whose hub knows how far it is from each edge, which smooths the
//! edge with no extra geometry.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use sim_core::chase::{CAMERA_SWAY, Rock};
use sim_core::ease::smoothstep;
use sim_core::noise::field;
use sim_core::random::Seed;

use crate::vertex_struct;

/// Scenery reaches this far past the screen, for the camera's drift.
pub const OVERSCAN: Vec2 = Vec2::new(1.4 * CAMERA_SWAY.x, 1.4 * CAMERA_SWAY.y);

/// The ground under a crest is laid in panels this wide.
const PANEL: f32 = 60.0;
/// A ridge has all but dissolved in the water this far below its lowest crest.
const MIST_DEPTH: f32 = 150.0;
/// The most that the camera's drift slides one ridge against the next.
const SLIDE: Vec2 = Vec2::new(60.0, 16.0);

/// A ridge with less relief than this is smoother too.
const CRAGGY: f32 = 90.0;

const BOULDER_FACES: u64 = 8;
/// The length of each side of a boulder's outline at low quality, where the slivers of a finer fan are slow.
const BOULDER_SIDE: f32 = 38.0;

pub struct Ridge {
    pub distance: f32,
    /// Above the bottom of the screen: its lowest ground, and what its crags add.
    base: f32,
    relief: f32,
    /// The width of a hill.
    breadth: f32,
}

/// The ridge that is a plain of sand.
pub const SAND: usize = 2;

/// From far to near. The fish swim before all but the last.
pub const RIDGES: [Ridge; 4] = [
    Ridge { distance: 0.8, base: 285.0, relief: 260.0, breadth: 520.0 },
    Ridge { distance: 0.6, base: 200.0, relief: 190.0, breadth: 640.0 },
    Ridge { distance: 0.4, base: 165.0, relief: 40.0, breadth: 900.0 },
    Ridge { distance: 0.06, base: 6.0, relief: 80.0, breadth: 700.0 },
];

vertex_struct! {
    pub struct RidgeVertex {
        place: Vec2,
        /// From the edge that its triangle has on the crest.
        inset: f32,
        mist: f32,
        distance: f32,
    }
}

vertex_struct! {
    pub struct BoulderVertex {
        place: Vec2,
        /// `floor.wgsl` explains it.
        within: Vec3,
        /// From 0 at the foot of the rock to 1 at its top.
        exposure: f32,
    }
}

fn inset(hub: Vec2, from: Vec2, to: Vec2) -> f32 {
    (to - from).normalize_or_zero().perp_dot(hub - from).abs()
}

impl Ridge {
    /// The height of the crest on the screen: ledges and crags that climb toward the sides.
    pub fn crest(&self, x: f32, view: Vec2, seed: Seed) -> f32 {
        let seed = seed.at(self.distance.to_bits().into());
        let noise = |width: f32| field(seed.at(width as u64), Vec2::new(x / width + 0.37, 0.41));
        let toward_side = (2.0 * x / view.x - 1.0).powi(2);
        let hills = 0.2 + 0.7 * noise(self.breadth) + 0.3 * noise(self.breadth / 3.0) + 0.45 * toward_side;
        let steps = 3.5 * hills.max(0.0) + 0.25 * noise(70.0);
        let ledges = (steps.floor() + smoothstep(0.2, 0.8, steps - steps.floor())) / 3.5;
        let rough =
            (13.0 * noise(46.0).abs() + 4.0 * noise(19.0).abs()) * (self.relief / CRAGGY).min(1.0).powi(2);
        view.y - self.base - self.relief * (0.6 * ledges + 0.4 * hills.abs()) - rough
    }

    /// The ridge hides everything farther off that is below this.
    pub fn lowest_crest(&self, view: Vec2) -> f32 {
        view.y - self.base + SLIDE.y
    }

    /// Adds the crest, with `points` in each panel, and the ground under it as far as the `next` ridge.
    pub fn append(
        &self,
        next: Option<&Self>,
        (view, seed): (Vec2, Seed),
        points: usize,
        [crest, ground]: [&mut Vec<RidgeVertex>; 2],
    ) {
        let vertex = |place: Vec2| {
            let height = (view.y - self.base + MIST_DEPTH - place.y) / (MIST_DEPTH + 0.6 * self.relief);
            let mist = if next.is_some() { 1.0 - height } else { 0.0 };
            RidgeVertex { place, inset: PANEL, mist, distance: self.distance }
        };
        let lowest_near = |ridge: &Self, x: f32, reach: f32| {
            (-20..=20).map(|step| ridge.crest(x + reach * step as f32 / 20.0, view, seed)).fold(0.0, f32::max)
        };
        // The top and the bottom of the plain ground at the side of a panel.
        let post = |x: f32| {
            let shoulder = lowest_near(self, x, PANEL) + SLIDE.y;
            let foot =
                next.map_or(view.y + OVERSCAN.y, |next| lowest_near(next, x, PANEL + SLIDE.x) + SLIDE.y);
            [shoulder, foot.max(shoulder)].map(|y| vertex(Vec2::new(x, y)))
        };
        let on_crest = |x: f32| RidgeVertex { inset: 0.0, ..vertex(Vec2::new(x, self.crest(x, view, seed))) };
        for panel in 0..((view.x + 2.0 * OVERSCAN.x) / PANEL).ceil() as u32 {
            let left = panel as f32 * PANEL - OVERSCAN.x;
            let ([left_top, left_foot], [right_top, right_foot]) = (post(left), post(left + PANEL));
            ground.extend([left_top, right_top, right_foot, left_top, right_foot, left_foot]);
            // Slivers are slow to rasterise, so the crest's go only as far as the shoulder below it.
            let below =
                |point: usize| vertex(left_top.place.lerp(right_top.place, point as f32 / points as f32));
            for point in 0..points {
                let [from, to] = [point, point + 1].map(|point| on_crest(below(point).place.x));
                let slant = |foot: RidgeVertex| RidgeVertex {
                    inset: inset(foot.place, from.place, to.place),
                    ..foot
                };
                let (from_foot, to_foot) = (slant(below(point)), slant(below(point + 1)));
                crest.extend([from, to, to_foot, from, to_foot, from_foot]);
            }
        }
    }
}

pub struct Boulder {
    centre: Vec2,
    outline: Vec<Vec2>,
}

impl Boulder {
    pub const PER_ROCK: usize = 5;

    /// The parts of a rock from back to front, all within the dome that the fish avoid.
    pub fn heap(rock: &Rock, seed: Seed, fineness: u32) -> impl Iterator<Item = Self> {
        /// Each one's centre and radii, as shares of the rock's half width and height.
        const PARTS: [[f32; 4]; Boulder::PER_ROCK] = [
            [-0.1, 0.42, 0.52, 0.64],
            [0.36, 0.27, 0.42, 0.44],
            [-0.52, 0.14, 0.44, 0.36],
            [0.66, 0.1, 0.34, 0.24],
            [0.04, 0.06, 0.38, 0.26],
        ];
        let scale = Vec2::new(rock.half_width, rock.height);
        let mirror = Vec2::new(seed.signed().signum(), -1.0);
        (0..).zip(PARTS).map(move |(index, [x, y, width, height])| {
            let lot = seed.at(index);
            let centre = Vec2::new(x, y) + 0.04 * Vec2::new(lot.at(0).signed(), lot.at(1).signed());
            Self::new(
                rock.foot + centre * mirror * scale,
                Vec2::new(width, height) * scale,
                rock,
                lot,
                fineness,
            )
        })
    }

    /// A polygon with chipped edges.
    fn new(centre: Vec2, radii: Vec2, rock: &Rock, seed: Seed, fineness: u32) -> Self {
        let sides = (radii.element_sum() * TAU / 2.0 / BOULDER_SIDE).max(10.0) as u32 * fineness;
        let corner = |side: u32| {
            let way = Vec2::from_angle(TAU * side as f32 / sides as f32);
            let faces = (0..BOULDER_FACES).map(|face| {
                let lot = seed.stream("faces").at(face);
                let normal = Vec2::from_angle(TAU * (face as f32 + 0.7 * lot.unit()) / BOULDER_FACES as f32);
                way.dot(normal) / (0.8 + 0.22 * lot.at(0).unit())
            });
            let spoke = way * radii / faces.fold(0.0, f32::max);
            let chips = 13.0 * field(seed, spoke / 60.0) + 3.0 * seed.at(side.into()).signed();
            let fits = |place: &Vec2| place.y > rock.foot.y || rock.contains(*place);
            let mut reaches =
                (1..=50).rev().map(|step| centre + (spoke + way * chips) * (step as f32 / 50.0));
            let place = reaches.find(fits).unwrap_or(centre);
            place.with_y(place.y.min(rock.foot.y + OVERSCAN.y))
        };
        Self { centre, outline: (0..sides).map(corner).collect() }
    }

    /// A point just inside the upper edge, `aside` from -1 on the left to 1 on the right.
    pub fn ledge(&self, aside: f32) -> Vec2 {
        let edge = self.outline[(self.outline.len() as f32 * (0.75 + 0.13 * aside)) as usize];
        edge.move_towards(self.centre, 7.0)
    }

    pub fn append(&self, rock: &Rock, triangles: &mut Vec<BoulderVertex>) {
        let vertex = |place: Vec2, within: Vec3| BoulderVertex {
            place,
            within,
            exposure: ((rock.foot.y - place.y) / (0.6 * rock.height + 150.0)).max(0.0),
        };
        let rim = |place: Vec2| vertex(place, (place - self.centre).normalize_or_zero().extend(0.0));
        for (&from, &to) in self.outline.iter().zip(self.outline.iter().cycle().skip(1)) {
            triangles.extend([
                vertex(self.centre, Vec3::Z * inset(self.centre, from, to)),
                rim(from),
                rim(to),
            ]);
        }
    }
}

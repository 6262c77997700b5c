//! The great animals that now and then cross the distance: a whale, and a few mantas in file.

use std::array::from_fn;

use glam::{Vec2, Vec3};
use sim_core::chase::{Chase, JOINTS};
use sim_core::ease::phase;
use sim_core::random::Seed;

use super::hull::{Pose, undulation};

struct Passer {
    name: &'static str,
    length: f32,
    /// In world pixels a second.
    speed: f32,
    distance: f32,
    /// Its course, as a share of the screen's height.
    level: f32,
    /// It is out of sight once it is this far past the side of the screen.
    clearance: f32,
    /// The sea is without it for this long after each crossing, and for up to this long at first.
    absence_seconds: f64,
    stroke_seconds: f64,
    /// How much a stroke bends its spine, and its fins.
    arching: f32,
    flap: f32,
    /// In radians: how far from below it is seen.
    tilt: f32,
}

const WHALE: Passer = Passer {
    name: "whale",
    length: 820.0,
    speed: 46.0,
    distance: 0.66,
    level: 0.36,
    clearance: 640.0,
    absence_seconds: 200.0,
    stroke_seconds: 7.5,
    arching: 0.5,
    flap: 0.4,
    tilt: 0.35,
};

const MANTA: Passer = Passer {
    name: "mantas",
    length: 230.0,
    speed: 40.0,
    distance: 0.52,
    level: 0.22,
    clearance: 800.0,
    absence_seconds: 110.0,
    stroke_seconds: 5.2,
    arching: 0.3,
    flap: 0.4,
    tilt: 0.5,
};

/// Where there is no floor, mantas are at home.
const OCEAN_MANTA: Passer = Passer { absence_seconds: 30.0, ..MANTA };

/// From the farthest manta to the nearest: how far ahead and how far down it swims, and its size.
const FILE: [(Vec2, f32); 3] =
    [(Vec2::new(-420.0, -50.0), 0.62), (Vec2::new(-150.0, 55.0), 0.78), (Vec2::new(230.0, 0.0), 1.0)];

pub fn whale(world: &Chase, seconds: f64, camera: Vec2) -> Option<Pose> {
    WHALE.pose(world, seconds, camera, (Vec2::ZERO, 1.0))
}

pub fn mantas(world: &Chase, seconds: f64, camera: Vec2) -> impl Iterator<Item = Pose> {
    let manta = if world.rocks.is_empty() { &OCEAN_MANTA } else { &MANTA };
    FILE.into_iter().filter_map(move |station| manta.pose(world, seconds, camera, station))
}

impl Passer {
    /// While it is crossing: the lot of this crossing, and how far past the middle of the screen it is.
    fn crossing(&self, world: &Chase, seconds: f64) -> Option<(Seed, f32)> {
        let seed = world.seed.stream(self.name);
        let half_course = world.view.x / 2.0 + self.clearance;
        let crossing = f64::from(2.0 * half_course / self.speed);
        let period = self.absence_seconds + crossing;
        let head_start = (0.85 * self.absence_seconds).max(0.5 * crossing) * f64::from(seed.unit());
        let time = seconds + head_start;
        let progress = ((time % period - self.absence_seconds) / crossing) as f32;
        (progress >= 0.0).then(|| (seed.at((time / period) as u64), half_course * (2.0 * progress - 1.0)))
    }

    fn pose(&self, world: &Chase, seconds: f64, camera: Vec2, (station, size): (Vec2, f32)) -> Option<Pose> {
        let (lot, travelled) = self.crossing(world, seconds)?;
        let heading = Vec3::new(lot.at(0).signed().signum(), 0.06 * lot.at(1).signed(), 0.3).normalize();
        let (length, distance) = (self.length * size, self.distance + 0.25 * (1.0 - size));
        let level = world.view * Vec2::new(0.5, self.level + 0.05 * lot.at(2).signed()) + Vec2::Y * station.y
            - camera * (1.0 - distance);
        let middle = level.extend(0.0) + heading / heading.x.abs() * (travelled + station.x);
        let stroke = phase(seconds, self.stroke_seconds * f64::from(size).sqrt());
        let spine = from_fn(|joint| {
            let ahead = 0.5 - joint as f32 / (JOINTS - 1) as f32;
            middle + (heading * ahead + Vec3::Y * self.arching * undulation(joint, stroke)) * length
        });
        Some(Pose { spine, length, distance, tilt: self.tilt, turn: 0.0, bank: 0.0, flap: self.flap, stroke })
    }
}

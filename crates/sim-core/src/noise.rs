//! Perlin noise that stays smooth however long a scene has run.

use glam::{DVec2, Vec2};
use noise_functions::{Noise, Perlin};

use crate::random::Seed;

/// Time runs round a circle of this radius, so its coordinates never outgrow `f32`. The noise
/// repeats only after some 3,000 of its features.
const TIME_CIRCLE_RADIUS: f64 = 500.0;

/// Noise within about -1 to 1, with features one unit of `place` apart.
pub fn field(seed: Seed, place: Vec2) -> f32 {
    Perlin.seed(seed.0 as i32).sample2(place.to_array())
}

/// Noise within about -1 to 1, with features one unit of `time` apart.
pub fn drift(seed: Seed, time: f64) -> f32 {
    let angle = time / TIME_CIRCLE_RADIUS + f64::from(seed.at(0).unit()) * std::f64::consts::TAU;
    field(seed, (DVec2::from_angle(angle) * TIME_CIRCLE_RADIUS).as_vec2())
}

/// Two independent drifts: a point that wanders about the origin.
pub fn wander(seed: Seed, time: f64) -> Vec2 {
    Vec2::new(drift(seed.at(1), time), drift(seed.at(2), time))
}

//! Slow, swirling flows: the current, and the routes along which schools roam.

use std::f32::consts::{PI, TAU};

use glam::Vec2;

use crate::flock::Space;
use crate::noise::drift;
use crate::random::Seed;

/// The lengths of the two rows of eddies, before they are fitted to the width of the world.
const WAVELENGTHS: [f32; 2] = [2100.0, 1100.0];
const STRENGTHS: [f32; 2] = [0.5, 0.22];
const STREAM: f32 = 0.8;
/// Seconds between changes of the stream's direction, and of the eddies' places.
const STREAM_SECONDS: f64 = 70.0;
const EDDY_SECONDS: f64 = 26.0;

/// A level stream with eddies in it, at one moment. It is the curl of a stream function, so it
/// neither gathers nor thins what it carries, and it joins up where the world wraps sideways.
#[derive(Clone, Copy, Debug)]
pub(super) struct Flow {
    /// From -1 to 1; positive to the right.
    pub stream: f32,
    top: f32,
    /// For each row of eddies: its wave numbers across and down, and its phase.
    eddies: [(Vec2, f32); 2],
}

impl Flow {
    /// The eddies lie between the heights in `band`, and nothing crosses those.
    pub fn new(seed: Seed, seconds: f64, space: Space, [top, bottom]: [f32; 2]) -> Self {
        let eddies = [0, 1].map(|row| {
            let waves = (space.size.x / WAVELENGTHS[row]).round().max(1.0);
            let numbers = Vec2::new(TAU * waves / space.size.x, PI * (row + 1) as f32 / (bottom - top));
            let seed = seed.at(row as u64);
            (numbers, TAU * (seed.unit() + drift(seed, seconds / EDDY_SECONDS)))
        });
        Self { stream: (4.0 * drift(seed.at(2), seconds / STREAM_SECONDS)).tanh(), top, eddies }
    }

    /// The same eddies in a weaker stream.
    pub fn calmed(self, share: f32) -> Self {
        Self { stream: self.stream * share, ..self }
    }

    /// Mostly shorter than 1.
    pub fn at(&self, place: Vec2) -> Vec2 {
        self.column(place.x, place.y, 0.0)()
    }

    /// Gives the flow at each `step` down from a place in turn, by rotation, which spares the sines.
    pub fn column(&self, x: f32, y: f32, step: f32) -> impl FnMut() -> Vec2 + use<> {
        let stream = Vec2::new(STREAM * self.stream, 0.0);
        let mut eddies = [0, 1].map(|row| {
            let (numbers, phase) = self.eddies[row];
            let across = Vec2::from_angle(numbers.x * x + phase);
            let strength = STRENGTHS[row] / numbers.element_product().sqrt();
            let curl = Vec2::new(numbers.y * across.y, -numbers.x * across.x) * strength;
            (curl, Vec2::from_angle(numbers.y * (y - self.top)), Vec2::from_angle(numbers.y * step))
        });
        move || {
            eddies.iter_mut().fold(stream, |flow, (curl, down, turn)| {
                flow + *curl * std::mem::replace(down, turn.rotate(*down))
            })
        }
    }
}

//! Fireflies: dark specks that roam over the meadow and glow for Gaussian lengths of time.

use glam::{FloatExt, Vec2};
use rand::RngExt;
use rand_distr::StandardNormal;

use super::Layout;
use crate::STEP_SECONDS;
use crate::ease::smoothstep;
use crate::random::Seed;

const GLOW_SECONDS: f32 = 1.8;
const GLOW_DEVIATION: f32 = 0.4;
/// Over three deviations below the mean, and long enough not to strobe.
const SHORTEST_GLOW: f32 = 0.4;
/// Glows that a dark firefly starts in a second, by day and by night.
const GLOW_RATES: [f32; 2] = [0.008, 0.36];

/// The flight is a random walk of the velocity, on a weak spring to a home of its own.
const JOSTLE: Vec2 = Vec2::new(260.0, 150.0);
const SLOWING: f32 = 0.6;
const HOMING: Vec2 = Vec2::new(0.03, 0.3);
/// A male climbs as he glows, which draws the J of *Photinus pyralis*.
const GLOW_LIFT: f32 = 14.0;
const PUSH_OF_WIND: f32 = 0.5;
/// By day it keeps down in the grass, at this share of its height.
const RESTING_HEIGHT: f32 = 0.12;

pub struct Firefly {
    pub position: Vec2,
    pub velocity: Vec2,
    /// Where it is in the meadow, from 0 at the crest to 1 in front.
    pub depth: f32,
    /// The y of the ground under its home.
    pub ground: f32,
    /// Where it hovers by night.
    home: Vec2,
    /// Seconds since its latest glow began, and how long that one is.
    glow_age: f32,
    glow_length: f32,
}

impl Firefly {
    /// Already in the middle of its evening.
    pub(super) fn new(seed: Seed, layout: &Layout, night: f32) -> Self {
        let depth = 0.9 * seed.at(0).unit().powf(1.5);
        let ground = layout.ground(layout.size.x * seed.at(1).unit(), depth);
        let height = (22.0 + 90.0 * depth + 210.0 * seed.at(2).unit().powi(3)) * layout.stretch;
        let home = ground - Vec2::Y * height;
        let glow_length = glow_length(seed.at(3));
        let glow_age = seed.at(4).unit() * (GLOW_SECONDS + 1.0 / glow_rate(night));
        let position = haunt(home, ground.y, night);
        Self { position, velocity: Vec2::ZERO, depth, ground: ground.y, home, glow_age, glow_length }
    }

    /// `luck` is this firefly's for this step, and `wind` is in metres a second.
    pub(super) fn step(&mut self, luck: Seed, night: f32, wind: f32) {
        let seconds = STEP_SECONDS as f32;
        if !self.is_glowing() && luck.unit() < glow_rate(night) * seconds {
            (self.glow_age, self.glow_length) = (0.0, glow_length(luck.at(0)));
        } else {
            self.glow_age += seconds;
        }
        let jostle = Vec2::new(luck.at(1).signed(), luck.at(2).signed()) * JOSTLE * (0.7 + self.depth);
        let lift = if self.is_glowing() { GLOW_LIFT } else { 0.0 };
        let steering =
            (haunt(self.home, self.ground, night) - self.position) * HOMING - self.velocity * SLOWING;
        self.velocity += (jostle + steering + Vec2::new(wind * PUSH_OF_WIND, -lift)) * seconds;
        self.position += self.velocity * seconds;
    }

    pub fn is_glowing(&self) -> bool {
        self.glow_age < self.glow_length
    }

    /// Its place, and its light from 0 to 1, which rises quickly and dies slowly.
    pub fn at(&self, blend: f32) -> (Vec2, f32) {
        let early = (1.0 - blend) * STEP_SECONDS as f32;
        let share = (self.glow_age - early) / self.glow_length;
        (self.position - self.velocity * early, smoothstep(0.0, 0.25, share) * smoothstep(1.0, 0.35, share))
    }
}

fn haunt(home: Vec2, ground: f32, night: f32) -> Vec2 {
    home.with_y(ground.lerp(home.y, RESTING_HEIGHT.lerp(1.0, night)))
}

fn glow_rate(night: f32) -> f32 {
    GLOW_RATES[0].lerp(GLOW_RATES[1], night)
}

fn glow_length(seed: Seed) -> f32 {
    (GLOW_SECONDS + GLOW_DEVIATION * seed.generator().sample::<f32, _>(StandardNormal)).max(SHORTEST_GLOW)
}

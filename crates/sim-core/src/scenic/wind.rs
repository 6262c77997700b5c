//! One Perlin wind for the tree, the ropes, the grass and the clouds.

use crate::STEP_SECONDS;
use crate::ease::approach;
use crate::noise::drift;
use crate::random::Seed;

use super::METRE;

/// Metres a second when the `wind` setting is 1.
pub const BREEZE: f32 = 3.0;
/// Lulls and blows last about this long.
const WEATHER_SECONDS: f64 = 23.0;
/// Gusts and the ripples on them: their length in metres, the seconds that one takes to pass, how
/// many of them fit across the meadow's depth, and their share of the mean speed.
const WAVES: [(f32, f64, f32, f32); 2] = [(9.0, 2.9, 0.5, 0.85), (3.1, 1.2, -1.4, 0.4)];
/// A change of the setting arrives as a change of weather, with this lag.
const RETUNE_SECONDS: f32 = 1.0;

pub struct Wind {
    seed: Seed,
    /// The direction that it blows in, along x.
    side: f32,
    strength: f32,
    /// Metres that the air has moved at its mean speed.
    travelled: f64,
}

/// The wind at one moment.
pub struct Air {
    seed: Seed,
    side: f32,
    seconds: f64,
    /// Metres a second, between gusts and lulls.
    pub mean: f32,
}

impl Wind {
    pub(super) fn new(seed: Seed, side: f32, strength: f32) -> Self {
        Self { seed, side, strength, travelled: 0.0 }
    }

    pub(super) fn step(&mut self, strength: f32) {
        self.strength += (strength - self.strength) * approach(STEP_SECONDS as f32, RETUNE_SECONDS);
        self.travelled += f64::from(self.strength * BREEZE) * STEP_SECONDS;
    }

    pub fn travelled(&self, blend: f32) -> f64 {
        self.travelled - f64::from((1.0 - blend) * self.strength * BREEZE) * STEP_SECONDS
    }

    pub fn at(&self, seconds: f64) -> Air {
        let mean = self.strength * BREEZE * (1.0 + 0.5 * drift(self.seed, seconds / WEATHER_SECONDS));
        Air { seed: self.seed, side: self.side, seconds, mean }
    }
}

impl Air {
    /// Metres a second along x, at a `depth` in the meadow. Gusts travel downwind as waves.
    pub fn velocity(&self, x: f32, depth: f32) -> f32 {
        let gusts = (0..).zip(WAVES).map(|(index, (length, period, slant, share))| {
            let delay = self.side * x / (length * METRE) + slant * depth;
            share * drift(self.seed.at(index), self.seconds / period - f64::from(delay))
        });
        self.side * self.mean * (1.0 + gusts.sum::<f32>())
    }

    /// Metres a second in one of many independent eddies, which average nothing.
    pub fn eddy(&self, index: usize) -> f32 {
        self.mean * drift(self.seed.at(100 + index as u64), self.seconds / 1.3)
    }
}

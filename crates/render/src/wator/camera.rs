//! How the eye moves over the flat sea, and where the moonlight falls.

use std::f64::consts::TAU;

use glam::{DVec2, FloatExt, Vec2};
use sim_core::ease::smoothstep;

use crate::uniform_struct;

/// The view drifts round a circle of this radius, in world pixels, once in the period.
const DRIFT_RADIUS: f64 = 1500.0;
const DRIFT_SECONDS: f64 = 1700.0;

/// A slow swing between two values. The periods share no factor, so a composition does not come back.
struct Swing {
    ends: [f32; 2],
    seconds: f64,
}

const TILT: Swing = Swing { ends: [0.9, 1.15], seconds: 191.0 };
const ZOOM: Swing = Swing { ends: [0.56, 0.76], seconds: 277.0 };
/// Between these numbers of sharks to a fish, great rings break into short curls. Those would be a busy
/// texture from afar, so the eye comes this much nearer.
const RAGGED_RATIOS: [f32; 2] = [1.3, 1.85];
const RAGGED_ZOOM: f32 = 1.65;
const BANK: Swing = Swing { ends: [-0.08, 0.08], seconds: 149.0 };
const MOON: Swing = Swing { ends: [-0.55, 0.55], seconds: 337.0 };
const POOL_ACROSS: Swing = Swing { ends: [-0.25, 0.25], seconds: 127.0 };
const POOL_DOWN: Swing = Swing { ends: [0.1, 0.45], seconds: 101.0 };
/// The pool lies this share as far to the side as the moon.
const POOL_FOLLOWING: f32 = 0.35;

impl Swing {
    fn at(&self, seconds: f64) -> f32 {
        let share = 0.5 + 0.5 * (TAU * seconds / self.seconds).sin();
        self.ends[0].lerp(self.ends[1], share as f32)
    }
}

uniform_struct! {
    /// `Camera` in `sea.wgsl`, which explains each field.
    pub struct Camera {
        drift: Vec2,
        pool: Vec2,
        tilt: f32,
        zoom: f32,
        bank: f32,
        moon: f32,
    }
}

impl Camera {
    pub fn at(seconds: f64, sharks_per_fish: f32) -> Self {
        let raggedness = smoothstep(RAGGED_RATIOS[0], RAGGED_RATIOS[1], sharks_per_fish);
        let moon = MOON.at(seconds);
        Self {
            drift: (DRIFT_RADIUS * DVec2::from_angle(TAU * seconds / DRIFT_SECONDS)).as_vec2(),
            pool: Vec2::new(POOL_FOLLOWING * moon + POOL_ACROSS.at(seconds), POOL_DOWN.at(seconds)),
            tilt: TILT.at(seconds),
            zoom: ZOOM.at(seconds) * 1.0.lerp(RAGGED_ZOOM, raggedness),
            bank: BANK.at(seconds),
            moon,
        }
    }
}

//! How the eye moves over the flat sea, and where the moon is.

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

const TILT: Swing = Swing { ends: [1.2, 1.55], seconds: 191.0 };
/// While this is above 0 the eye climbs, to the tilt and the zoom of a steep view.
const CLIMB: Swing = Swing { ends: [-0.7, 1.2], seconds: 233.0 };
const STEEP_TILT: f32 = 0.82;
const STEEP_ZOOM: f32 = 0.8;
/// The moon sinks meanwhile, to stay in the picture.
const STEEP_MOON_HEIGHT: f32 = 0.17;
const ZOOM: Swing = Swing { ends: [0.74, 0.98], seconds: 277.0 };
/// Between these numbers of sharks to a fish, great rings break into short curls. Those would be a busy
/// texture from afar, so the eye comes this much nearer.
const RAGGED_RATIOS: [f32; 2] = [1.2, 1.8];
const RAGGED_ZOOM: f32 = 2.1;
const BANK: Swing = Swing { ends: [-0.03, 0.03], seconds: 149.0 };
const MOON_ACROSS: Swing = Swing { ends: [-0.5, 0.5], seconds: 337.0 };
const MOON_HEIGHT: Swing = Swing { ends: [0.22, 0.46], seconds: 431.0 };
/// In radians from full. It never wanes past a broad crescent.
const MOON_PHASE: Swing = Swing { ends: [-0.3, 2.1], seconds: 1511.0 };
const POOL: Swing = Swing { ends: [-0.2, 0.2], seconds: 127.0 };

impl Swing {
    fn at(&self, seconds: f64) -> f32 {
        let share = 0.5 + 0.5 * (TAU * seconds / self.seconds).sin();
        self.ends[0].lerp(self.ends[1], share as f32)
    }
}

pub fn moon_phase(seconds: f64) -> f32 {
    MOON_PHASE.at(seconds)
}

uniform_struct! {
    /// `Camera` in `sea.wgsl`, which explains each field.
    pub struct Camera {
        drift: Vec2,
        moon: Vec2,
        tilt: f32,
        zoom: f32,
        bank: f32,
        pool: f32,
    }
}

impl Camera {
    pub fn at(seconds: f64, sharks_per_fish: f32) -> Self {
        let climb = smoothstep(0.0, 1.0, CLIMB.at(seconds));
        let raggedness = smoothstep(RAGGED_RATIOS[0], RAGGED_RATIOS[1], sharks_per_fish);
        Self {
            drift: (DRIFT_RADIUS * DVec2::from_angle(TAU * seconds / DRIFT_SECONDS)).as_vec2(),
            moon: Vec2::new(MOON_ACROSS.at(seconds), MOON_HEIGHT.at(seconds).lerp(STEEP_MOON_HEIGHT, climb)),
            tilt: TILT.at(seconds).lerp(STEEP_TILT, climb),
            zoom: ZOOM.at(seconds).lerp(STEEP_ZOOM, climb) * 1.0.lerp(RAGGED_ZOOM, raggedness),
            bank: BANK.at(seconds),
            pool: POOL.at(seconds),
        }
    }
}

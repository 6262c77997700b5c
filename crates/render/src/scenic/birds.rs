//! A skein of geese that crosses the valley now and then. It needs no state: each stretch of time
//! holds one, hashed from its number.

use std::f32::consts::TAU;

use glam::{FloatExt, Vec2};
use sim_core::ease::{phase, smoothstep};
use sim_core::noise::wander;
use sim_core::scenic::Scenic;

use super::limb::{Limbs, Rung};
use crate::Frame;

const GEESE: u64 = 11;
const PLUMAGE: u32 = 0x2c2a34;
const SECONDS_APART: f64 = 130.0;
/// The share of that time that a crossing takes.
const CROSSING: f32 = 0.45;
/// The first is up to this many seconds on its way when the scene opens.
const HEAD_START: f32 = 60.0;
/// Half the span of their wings, and the way from one goose back to the next.
const WING: f32 = 8.0;
const RANK: Vec2 = Vec2::new(23.0, 7.0);
const WINGBEAT_SECONDS: f64 = 0.62;

/// Always adds as many rungs: geese that are not flying are transparent.
pub fn add(limbs: &mut Limbs, world: &Scenic, frame: Frame) {
    let (layout, seed) = (&world.layout, world.seed.stream("geese"));
    let seconds = frame.seconds + f64::from(HEAD_START * seed.unit());
    let luck = seed.at((seconds / SECONDS_APART) as u64);
    let flown = phase(seconds, SECONDS_APART) / CROSSING;
    // They come in from the open side, and dwindle into the haze behind the tree.
    let elevation = (0.24 + 0.16 * luck.unit()).lerp(0.14, flown);
    let leader = layout.sky(layout.across(1.0.lerp(0.25, flown)), elevation);
    let scale = 1.0 / (1.0 + 0.9 * flown);
    let seen = smoothstep(0.0, 0.08, flown)
        * smoothstep(1.0, 0.6, flown)
        * (1.0 - world.day.at(frame.blend).night());
    let plumage = Rung { sunlit: 0.3, ..Rung::of(PLUMAGE, 0.0) }.faded(0.7 * seen);
    for goose in 0..GEESE {
        let (rank, arm) = (goose.div_ceil(2) as f32, if goose % 2 == 0 { 1.0 } else { -0.7 });
        let straying = wander(luck.at(goose), seconds / 5.0) * (4.0 + 1.5 * rank);
        let body = leader + (RANK * Vec2::new(layout.side, arm) * rank + straying) * scale;
        let beat = TAU * phase(seconds, WINGBEAT_SECONDS * f64::from(1.0 + 0.12 * luck.at(goose).signed()));
        // The tips of the wings trail their wrists.
        let lifts = [0.0, 0.15 + 0.25 * beat.sin(), 0.1 + 0.6 * (beat - 0.8).sin()];
        for side in [-0.5, 0.5] {
            let joint = |index: usize| body + Vec2::new(side * index as f32, -lifts[index]) * WING * scale;
            limbs.add_curve(plumage, [1.4 * scale, 0.35 * scale], lifts.len(), joint);
        }
    }
}

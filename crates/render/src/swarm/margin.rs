//! Keeps the comet and the bright part of the silk clear of the frame's edges.
//!
//! The calm shot is widened toward any edge that they are about to near, and narrows again as they fade.

use std::collections::VecDeque;

use glam::{Vec2, Vec4, Vec4Swizzles};
use sim_core::Simulation;
use sim_core::ease::smoothstep;
use sim_core::swarm::Swarm;

use super::camera::{FORESIGHT_SECONDS, Lens};
use super::comet;

/// The share of the way from the middle to an edge that the comet may go, and the silk.
const COMET_LIMIT: f32 = 0.82;
const SILK_LIMIT: f32 = 0.88;
/// The silk is stood for by the chasers at these shares of the ranks.
const RANKS: [f32; 4] = [0.2, 0.42, 0.65, 0.9];
/// Room is kept for a stroke until it is this share of `trail` old, and for these seconds at most.
const HOLD_SHARE: f32 = 0.4;
const LONGEST_HOLD: f32 = 4.0;
const NARROWING_SECONDS: f32 = 2.6;
const SIGHTING_SECONDS: f32 = 0.07;
/// The frame yields to the greatest overrun. That maximum is softened over this many world pixels,
/// or the camera would jerk as one overrun took over from another.
const SOFTNESS: f32 = 60.0;
/// An overrun is yielded to in full if it lasts this many seconds, and is at most this many world pixels.
const TELLING_SECONDS: f32 = 1.0;
const GREATEST_OVERRUN: f32 = 2000.0;

struct Sighting {
    /// On the scout's clock.
    seconds: f64,
    comet: Vec2,
    silk: [Vec2; RANKS.len()],
}

#[derive(Default)]
pub struct Margin {
    /// What the scout saw, the latest first.
    sightings: VecDeque<Sighting>,
    seconds: f64,
    step_seconds: f32,
    trail: f32,
}

impl Margin {
    pub fn observe(&mut self, scout: &Swarm) {
        (self.step_seconds, self.trail) = (scout.step_seconds() as f32, scout.settings.trail);
        self.seconds += scout.step_seconds();
        if self.sightings.front().is_some_and(|last| self.seconds - last.seconds < SIGHTING_SECONDS.into()) {
            return;
        }
        let remembered = FORESIGHT_SECONDS as f32 + LONGEST_HOLD + NARROWING_SECONDS;
        self.sightings.truncate((remembered / SIGHTING_SECONDS) as usize);
        let chaser = |rank: f32| scout.chasers[(rank * scout.chasers.len() as f32) as usize];
        self.sightings.push_front(Sighting {
            seconds: self.seconds,
            comet: comet::bee(scout).position.as_vec2(),
            silk: RANKS.map(|rank| chaser(rank).position.as_vec2()),
        });
    }

    /// `strength` is from 0, which leaves the lens alone, to 1.
    pub fn widen(&self, lens: Lens, blend: f32, strength: f32) -> Lens {
        let (foresight, hold) = (FORESIGHT_SECONDS as f32, (HOLD_SHARE * self.trail).min(LONGEST_HOLD));
        // On the left, top, right and bottom edges.
        let mut pressure = Vec4::ZERO;
        for Sighting { seconds, comet, silk } in &self.sightings {
            let age = (self.seconds - seconds) as f32 + blend * self.step_seconds - foresight;
            let mut press = |place: Vec2, depth: f32, limit: f32, hold: f32| {
                let urgency =
                    smoothstep(-foresight, 0.0, age) * smoothstep(NARROWING_SECONDS, 0.0, age - hold);
                let offset = lens.offset(place, depth);
                let room =
                    limit * lens.middle * lens.distance(offset.clamp(-lens.middle, lens.middle), depth);
                let overrun = Vec4::from((-offset - room, offset - room)).min(Vec4::splat(GREATEST_OVERRUN));
                pressure += urgency * (overrun.min(urgency * overrun) / SOFTNESS).exp();
            };
            press(*comet, 0.0, COMET_LIMIT, 0.0);
            for (&place, rank) in silk.iter().zip(RANKS) {
                press(place, lens.depth(rank, age.max(0.0), self.trail), SILK_LIMIT, hold);
            }
        }
        let yielded = strength * SOFTNESS * (pressure * SIGHTING_SECONDS / TELLING_SECONDS).map(f32::ln_1p);
        let (before, after) = (yielded.xy(), yielded.zw());
        Lens {
            focus: lens.focus + (after - before) / (2.0 * lens.zoom),
            zoom: lens.zoom / (1.0 + (before + after) / (2.0 * COMET_LIMIT * lens.middle)),
            ..lens
        }
    }
}

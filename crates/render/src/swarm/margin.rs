//! Keeps the comet and the leading chasers clear of the frame's edges.
//!
//! The calm shot is widened toward any edge that they are about to near, and narrows again afterward.

use std::collections::VecDeque;

use glam::Vec2;
use sim_core::Simulation;
use sim_core::ease::smoothstep;
use sim_core::swarm::Swarm;

use super::camera::{FORESIGHT_SECONDS, Lens};
use super::comet;

/// The share of the way from the middle to an edge that the comet may go, and the leading chasers.
const LIMITS: [f32; 2] = [0.8, 0.92];
/// The leaders are stood for by the chaser at this share of the ranks.
const LEADING_RANK: f32 = 0.2;
const NARROWING_SECONDS: f32 = 2.6;

#[derive(Default)]
pub struct Margin {
    /// Where the scout saw them at each step, the latest first.
    sightings: VecDeque<[Vec2; 2]>,
    step_seconds: f32,
}

impl Margin {
    pub fn observe(&mut self, scout: &Swarm) {
        let leader = scout.chasers[(LEADING_RANK * scout.chasers.len() as f32) as usize];
        self.step_seconds = scout.step_seconds() as f32;
        self.sightings
            .truncate(((FORESIGHT_SECONDS as f32 + NARROWING_SECONDS) / self.step_seconds) as usize);
        self.sightings.push_front([comet::bee(scout), leader].map(|bee| bee.position.as_vec2()));
    }

    /// `strength` is from 0, which leaves the lens alone, to 1.
    pub fn widen(&self, lens: Lens, blend: f32, strength: f32) -> Lens {
        let foresight = FORESIGHT_SECONDS as f32;
        let (mut before, mut after) = (Vec2::ZERO, Vec2::ZERO);
        for (steps, places) in self.sightings.iter().enumerate() {
            let ago = (steps as f32 + blend) * self.step_seconds - foresight;
            let urgency =
                strength * smoothstep(-foresight, 0.0, ago) * smoothstep(NARROWING_SECONDS, 0.0, ago);
            for (&place, limit) in places.iter().zip(LIMITS) {
                let offset = (place - lens.focus) * lens.zoom;
                let distance = 1.0 + lens.lean.dot(offset.clamp(-lens.middle, lens.middle));
                let room = limit * lens.middle * distance;
                before = before.max(urgency * (-offset - room));
                after = after.max(urgency * (offset - room));
            }
        }
        Lens {
            focus: lens.focus + (after - before) / (2.0 * lens.zoom),
            zoom: lens.zoom / (1.0 + (before + after) / (2.0 * LIMITS[0] * lens.middle)),
            ..lens
        }
    }
}

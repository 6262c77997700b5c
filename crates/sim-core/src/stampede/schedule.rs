//! The story that repeats: pins rest on the map, break loose, roam, and go home.

use glam::Vec2;

use super::desk::MAP_SIZE;
use crate::ease::smoothstep;
use crate::random::Seed;

const REST_SECONDS: f64 = 5.5;
/// The stampede starts at one side of the map and crosses it at this many centimetres a second.
const WAVE_SPEED: f32 = 32.0;
/// A pin bolts for this long after the wave reaches it.
const BOLT_SECONDS: f32 = 0.7;
/// The homecoming ends when this share is home, or when the stragglers have had this long.
const QUORUM: f32 = 0.995;
const LONGEST_RETURN_SECONDS: f64 = 75.0;
/// The cup draws pins for a part of each cycle only, or they would orbit it for ever.
const CUP_CYCLE_SECONDS: f64 = 67.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Resting,
    Roaming,
    Returning,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Summons {
    None,
    Home,
    /// Pins whose homes are within `front` of `origin` are free, and those beyond `wake` still bolt.
    Release {
        origin: Vec2,
        front: f32,
        wake: f32,
    },
}

pub struct Schedule {
    pub act: Act,
    /// Since the act began.
    pub seconds: f64,
    seed: Seed,
}

impl Schedule {
    pub(super) fn new(seed: Seed) -> Self {
        Self { act: Act::Resting, seconds: 0.0, seed }
    }

    pub(super) fn advance(&mut self, seconds: f64, homecoming: f32, share_at_home: f32) {
        self.seconds += seconds;
        self.act = match self.act {
            Act::Resting if self.seconds > REST_SECONDS => Act::Roaming,
            Act::Roaming if homecoming > 0.0 && self.seconds > f64::from(homecoming) => Act::Returning,
            Act::Returning if share_at_home >= QUORUM || self.seconds > LONGEST_RETURN_SECONDS => {
                Act::Resting
            }
            _ => return,
        };
        (self.seconds, self.seed) = (0.0, self.seed.at(0));
    }

    pub(super) fn summons(&self) -> Summons {
        let front = self.seconds as f32 * WAVE_SPEED;
        let wake = front - BOLT_SECONDS * WAVE_SPEED;
        match self.act {
            Act::Roaming if wake > MAP_SIZE.length() => Summons::None,
            Act::Roaming => {
                let origin = Vec2::new(self.seed.at(1).signed().signum(), 0.5 * self.seed.at(2).signed());
                Summons::Release { origin: origin * MAP_SIZE / 2.0, front, wake }
            }
            Act::Resting | Act::Returning => Summons::Home,
        }
    }

    /// From 0 to 1.
    pub(super) fn pull_of_cup(&self) -> f32 {
        let phase = crate::ease::phase(self.seconds, CUP_CYCLE_SECONDS);
        smoothstep(0.55, 0.62, phase) * smoothstep(0.85, 0.78, phase)
    }
}

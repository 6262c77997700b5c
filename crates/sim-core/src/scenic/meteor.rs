//! Meteors, which need no state: each stretch of time holds one, at a moment hashed from its number.

use glam::Vec2;

use super::Layout;
use crate::ease::smoothstep;
use crate::random::Seed;

const SECONDS_APART: f64 = 35.0;
const BURN_SECONDS: f64 = 1.3;

#[derive(Clone, Copy, Debug)]
pub struct Meteor {
    pub head: Vec2,
    pub tail: Vec2,
    /// From 0 to 1. They fall by day too, unseen.
    pub brightness: f32,
}

impl Meteor {
    pub(super) fn at(seed: Seed, layout: &Layout, seconds: f64) -> Option<Self> {
        let luck = seed.at((seconds / SECONDS_APART) as u64);
        let begins = f64::from(luck.unit()) * (SECONDS_APART - BURN_SECONDS);
        let burnt = ((seconds % SECONDS_APART - begins) / BURN_SECONDS) as f32;
        let start =
            layout.sky(layout.across(0.74 + 0.16 * luck.at(0).signed()), 0.52 + 0.13 * luck.at(1).signed());
        let slant = Vec2::from_angle(0.35 + 0.5 * luck.at(2).unit());
        let path = slant * Vec2::new(luck.at(3).signed().signum(), 1.0) * (330.0 + 200.0 * luck.at(4).unit());
        (0.0..1.0).contains(&burnt).then(|| Self {
            head: start + path * burnt,
            tail: start + path * (0.45 * burnt * burnt - 0.02),
            brightness: smoothstep(0.0, 0.3, burnt) * smoothstep(1.0, 0.6, burnt),
        })
    }
}

//! The owl. It sits, blinks and looks about, and now and then flies between its branch and a post.

use std::f32::consts::TAU;

use glam::{FloatExt, Vec2};

use super::Layout;
use super::tree::bezier;
use crate::STEP_SECONDS;
use crate::ease::{approach, smoothstep};
use crate::random::Seed;

const FLIGHT_SECONDS: f32 = 8.0;
const WINGBEATS_PER_SECOND: f32 = 1.9;
/// The shortest and longest stay on the branch and on the post, in seconds of night.
const STAYS: [[f32; 2]; 2] = [[45.0, 100.0], [14.0, 30.0]];
/// By day it grows restless this much more slowly.
const DAY_RESTLESSNESS: f32 = 0.3;
const BLINK_SECONDS: f32 = 0.45;

#[derive(Clone, Copy, Debug, Default)]
pub struct OwlPose {
    pub feet: Vec2,
    /// From 0 for folded wings to 1 in flight.
    pub spread: f32,
    /// The wings' height, from -1 to 1, and the same a moment ago, which their tips follow.
    pub beat: Vec2,
    /// From -1 flying left to 1 flying right.
    pub heading: f32,
    /// From -1 looking left to 1 looking right.
    pub gaze: f32,
    /// From 0 for shut eyes to 1.
    pub wakefulness: f32,
}

pub struct Owl {
    poses: [OwlPose; 2],
    /// The perch that it is on, or is leaving: 0 for the branch, 1 for the post.
    perch: usize,
    /// Seconds until it leaves. In flight it counts on below 0.
    patience: f32,
    until_blink: f32,
    until_glance: f32,
    wanted_gaze: f32,
}

impl Owl {
    pub(super) fn new(seed: Seed, feet: Vec2) -> Self {
        Self {
            poses: [OwlPose { feet, ..Default::default() }; 2],
            perch: 0,
            patience: 25.0 + 20.0 * seed.unit(),
            until_blink: 4.0,
            until_glance: 3.0,
            wanted_gaze: 0.0,
        }
    }

    pub(super) fn step(&mut self, luck: Seed, perches: [Vec2; 2], night: f32, layout: &Layout) {
        let seconds = STEP_SECONDS as f32;
        let is_restless = self.patience <= 0.0 || self.perch == 1;
        self.patience -= seconds * if is_restless { 1.0 } else { DAY_RESTLESSNESS.lerp(1.0, night) };
        if self.patience < -FLIGHT_SECONDS {
            self.perch = 1 - self.perch;
            self.patience = STAYS[self.perch][0].lerp(STAYS[self.perch][1], luck.at(0).unit());
        }
        self.until_blink -= seconds;
        if self.until_blink < -BLINK_SECONDS {
            self.until_blink = 2.0 + 6.0 * luck.at(1).unit();
        }
        self.until_glance -= seconds;
        if self.until_glance < 0.0 {
            self.until_glance = 1.5 + 4.0 * luck.at(2).unit();
            self.wanted_gaze = if self.wanted_gaze == 0.0 { luck.at(3).signed() } else { 0.0 };
        }

        let last = self.poses[1];
        let flown = (-self.patience).max(0.0);
        let feet = bezier(self.route(perches, layout), smoothstep(0.15, FLIGHT_SECONDS - 0.15, flown));
        let spread = smoothstep(0.0, 0.45, flown) * smoothstep(FLIGHT_SECONDS, FLIGHT_SECONDS - 0.55, flown);
        // It beats its wings to leave and to land, and glides between.
        let effort = 0.12 + 0.88 * smoothstep(0.07, 0.2, (flown / FLIGHT_SECONDS - 0.45).abs());
        let beat = |delay: f32| 0.2.lerp((TAU * WINGBEATS_PER_SECOND * flown - delay).sin(), effort);
        let course = ((feet.x - last.feet.x) / seconds / 170.0).clamp(-1.0, 1.0) * spread;
        let heading = last.heading.lerp(course, approach(seconds, 0.2));
        let gaze = last.gaze.lerp(self.wanted_gaze.lerp(0.6 * heading, spread), approach(seconds, 0.16));
        let blink = smoothstep(0.0, 1.0, (2.0 * self.until_blink / BLINK_SECONDS + 1.0).abs());
        let wakefulness = blink * 0.55.lerp(1.0, night.max(spread));
        let beat = Vec2::new(beat(0.0), beat(0.9));
        self.poses = [last, OwlPose { feet, spread, beat, heading, gaze, wakefulness }];
    }

    /// Out, it swoops past the post and turns back to it. Home, it climbs over the valley first.
    fn route(&self, perches: [Vec2; 2], layout: &Layout) -> [Vec2; 4] {
        let [from, to] = [perches[self.perch], perches[1 - self.perch]];
        let beyond = |rise: f32| Vec2::new(layout.across(1.08), perches[1].y - rise);
        if self.perch == 0 {
            [from, from + Vec2::new(layout.side * 260.0, 330.0), beyond(560.0), to]
        } else {
            [from, beyond(620.0), to + Vec2::new(layout.side * 240.0, 210.0), to]
        }
    }

    pub fn at(&self, blend: f32) -> OwlPose {
        let [from, to] = self.poses;
        OwlPose {
            feet: from.feet.lerp(to.feet, blend),
            spread: from.spread.lerp(to.spread, blend),
            beat: from.beat.lerp(to.beat, blend),
            heading: from.heading.lerp(to.heading, blend),
            gaze: from.gaze.lerp(to.gaze, blend),
            wakefulness: from.wakefulness.lerp(to.wakefulness, blend),
        }
    }
}

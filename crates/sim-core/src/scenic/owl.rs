//! The owl. It sits, breathes, blinks and looks about, and now and then flies between its branch and a post.

use std::f32::consts::TAU;

use glam::{FloatExt, Vec2, Vec3};

use super::Layout;
use super::tree::bezier;
use crate::STEP_SECONDS;
use crate::ease::{approach, smoothstep};
use crate::random::Seed;

const FLIGHT_SECONDS: f32 = 8.0;
const WINGBEATS_PER_SECOND: f32 = 1.9;
/// It crouches and faces its course for this long before it leaves.
const READYING_SECONDS: f32 = 1.4;
/// It turns back this far beyond the post, or at the edge of the stage.
const OVERSHOOT: f32 = 1300.0;
/// The shortest and longest stay on the branch and on the post, in seconds of night.
const STAYS: [[f32; 2]; 2] = [[45.0, 100.0], [14.0, 30.0]];
/// By day it grows restless this much more slowly.
const DAY_RESTLESSNESS: f32 = 0.3;
const BLINK_SECONDS: f32 = 0.45;
const BREATH_SECONDS: f32 = 3.1;
/// Between one shake of its feathers and the next, and the length of one.
const ROUSE_INTERVALS: [f32; 2] = [18.0, 50.0];
const ROUSE_SECONDS: f32 = 2.2;
/// In radians from facing the viewer: its body on a perch, at least and at most, and in full flight.
const STANCES: [f32; 2] = [0.55, 1.05];
const FLYING_TURN: f32 = 0.95;
/// The share of its glances at which it also shuffles round.
const SHUFFLING: f32 = 0.13;

/// Angles are in radians, and turns are from facing the viewer toward the right.
#[derive(Clone, Copy, Debug, Default)]
pub struct OwlPose {
    pub feet: Vec2,
    /// From 0 for folded wings to 1 in flight.
    pub spread: f32,
    /// The wings' height, from -1 to 1, and the same a moment ago, which their tips follow.
    pub beat: Vec2,
    /// The turn of its body.
    pub facing: f32,
    /// From 0 upright to 1 in level flight.
    pub lean: f32,
    /// The turn of its head, how far that is bowed, and how far it is cocked.
    pub gaze: f32,
    pub nod: f32,
    pub tilt: f32,
    /// How much its breath, or a shake of its feathers, swells it.
    pub swell: f32,
    /// From 0 for shut eyes to 1.
    pub wakefulness: f32,
}

pub struct Owl {
    poses: [OwlPose; 2],
    /// The perch that it is on, or is leaving: 0 for the branch, 1 for the post.
    perch: usize,
    /// Seconds until it leaves. In flight it counts on below 0, as the next two do while they last.
    patience: f32,
    until_blink: f32,
    until_rouse: f32,
    until_glance: f32,
    /// From 0 to 1 through a breath.
    breath: f32,
    /// The `facing` that it rests in.
    stance: f32,
    /// The gaze, nod and tilt that it wants, and the same half eased, so that a glance starts gently.
    interest: Vec3,
    glance: Vec3,
}

impl Owl {
    pub(super) fn new(seed: Seed, feet: Vec2, side: f32) -> Self {
        let stance = side * STANCES[0].lerp(STANCES[1], seed.at(0).unit());
        Self {
            poses: [OwlPose { feet, facing: stance, ..Default::default() }; 2],
            perch: 0,
            patience: 25.0 + 20.0 * seed.unit(),
            until_blink: 4.0,
            until_rouse: ROUSE_INTERVALS[0],
            until_glance: 0.0,
            breath: 0.0,
            stance,
            interest: Vec3::ZERO,
            glance: Vec3::ZERO,
        }
    }

    pub(super) fn step(&mut self, luck: Seed, perches: [Vec2; 2], night: f32, layout: &Layout) {
        let seconds = STEP_SECONDS as f32;
        self.pass_time(luck, night, layout.side);
        let last = self.poses[1];
        let flown = (-self.patience).max(0.0);
        let feet = bezier(self.route(perches, layout), smoothstep(0.15, FLIGHT_SECONDS - 0.15, flown));
        let spread = smoothstep(0.0, 0.45, flown) * smoothstep(FLIGHT_SECONDS, FLIGHT_SECONDS - 0.55, flown);
        // It beats its wings to leave and to land, and glides between.
        let effort = 0.12 + 0.88 * smoothstep(0.07, 0.2, (flown / FLIGHT_SECONDS - 0.45).abs());
        let beat = |delay: f32| 0.2.lerp((TAU * WINGBEATS_PER_SECOND * flown - delay).sin(), effort);

        // It leaves toward the open side and lands toward the other, rearing up to brake.
        let ready = smoothstep(READYING_SECONDS, 0.3, self.patience);
        let landing = smoothstep(FLIGHT_SECONDS - 1.5, FLIGHT_SECONDS - 0.5, flown);
        let cruising = smoothstep(0.4, 1.2, flown) * (1.0 - landing);
        let course = ((feet.x - last.feet.x) / seconds / 90.0).clamp(-1.0, 1.0);
        let heading = FLYING_TURN * (layout.side * (1.0 - 2.0 * landing)).lerp(course, cruising);
        let facing = last.facing.lerp(self.stance.lerp(heading, ready), approach(seconds, 0.3));
        let lean = (0.4 * ready).lerp(1.0, smoothstep(0.0, 0.8, flown)) * (1.0 - landing);

        self.glance = self
            .glance
            .lerp(self.interest.lerp(Vec3::new(0.7 * heading, 0.15, 0.0), ready), approach(seconds, 0.1));
        let head = Vec3::new(last.gaze, last.nod, last.tilt).lerp(self.glance, approach(seconds, 0.1));
        let rouse = smoothstep(1.0, 0.2, (2.0 * self.until_rouse / ROUSE_SECONDS + 1.0).abs());
        let swell = 0.025 * (TAU * self.breath).sin() + 0.13 * rouse * (1.0 - ready);
        let blink = smoothstep(0.0, 1.0, (2.0 * self.until_blink / BLINK_SECONDS + 1.0).abs());
        let pose = OwlPose {
            feet,
            spread,
            beat: Vec2::new(beat(0.0), beat(0.9)),
            facing,
            lean,
            gaze: head.x,
            nod: head.y,
            tilt: head.z,
            swell,
            wakefulness: blink * 0.6.lerp(1.0, night.max(spread)) * (1.0 - 0.6 * rouse),
        };
        self.poses = [last, pose];
    }

    fn pass_time(&mut self, luck: Seed, night: f32, side: f32) {
        let seconds = STEP_SECONDS as f32;
        let is_restless = self.patience <= READYING_SECONDS || self.perch == 1;
        self.patience -= seconds * if is_restless { 1.0 } else { DAY_RESTLESSNESS.lerp(1.0, night) };
        if self.patience < -FLIGHT_SECONDS {
            self.perch = 1 - self.perch;
            self.patience = STAYS[self.perch][0].lerp(STAYS[self.perch][1], luck.at(0).unit());
            self.stance = -side * STANCES[1];
            self.interest = Vec3::new(0.5 * self.stance, 0.0, 0.0);
        }
        self.breath = (self.breath + seconds / BREATH_SECONDS).fract();
        self.until_blink -= seconds;
        if self.until_blink < -BLINK_SECONDS {
            self.until_blink = 2.0 + 6.0 * luck.at(1).unit();
        }
        self.until_rouse -= seconds;
        if self.until_rouse < -ROUSE_SECONDS {
            self.until_rouse = ROUSE_INTERVALS[0].lerp(ROUSE_INTERVALS[1], luck.at(2).unit());
        }
        self.until_glance -= seconds;
        if self.until_glance < 0.0 {
            self.until_glance = 1.3 + 3.2 * luck.at(3).unit();
            if luck.at(4).unit() < SHUFFLING {
                let way = if luck.at(5).unit() < 0.7 { side } else { -side };
                self.stance = way * STANCES[0].lerp(STANCES[1], luck.at(6).unit());
            }
            self.interest = interest(luck.at(7), self.stance);
        }
    }

    /// Out, it swoops past the post and turns back to it. Home, it climbs over the valley first.
    fn route(&self, perches: [Vec2; 2], layout: &Layout) -> [Vec2; 4] {
        let [from, to] = [perches[self.perch], perches[1 - self.perch]];
        let reach = ((layout.across(1.08) - perches[1].x) * layout.side).min(OVERSHOOT);
        // To a post behind the tree, it keeps under the crown.
        let headroom = if layout.fence_way == layout.side { 1.0 } else { 0.2 };
        let beyond = |rise: f32| perches[1] + Vec2::new(layout.side * reach, -rise * headroom);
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
            facing: from.facing.lerp(to.facing, blend),
            lean: from.lean.lerp(to.lean, blend),
            gaze: from.gaze.lerp(to.gaze, blend),
            nod: from.nod.lerp(to.nod, blend),
            tilt: from.tilt.lerp(to.tilt, blend),
            swell: from.swell.lerp(to.swell, blend),
            wakefulness: from.wakefulness.lerp(to.wakefulness, blend),
        }
    }
}

/// Something to look at, as a gaze, a nod and a tilt.
fn interest(luck: Seed, stance: f32) -> Vec3 {
    let (ahead, amount) = (stance.signum(), luck.at(0).unit());
    match luck.unit() {
        // The viewer, with its head cocked.
        ..0.25 => {
            Vec3::new(0.3 * luck.at(1).signed(), 0.0, luck.at(2).signed().signum() * (0.2 + 0.35 * amount))
        }
        // The distance.
        ..0.55 => Vec3::new(ahead * (0.45 + 0.9 * amount), -0.15 * luck.at(1).unit(), 0.0),
        // The grass.
        ..0.78 => Vec3::new(ahead * amount, 0.3 + 0.2 * luck.at(1).unit(), 0.2 * luck.at(2).signed()),
        // Over its shoulder.
        _ => Vec3::new(-ahead * (0.45 + 0.75 * amount), 0.05, 0.12 * luck.at(1).signed()),
    }
}

//! A shark: a head that arrives at a target, and a spine that follows the head.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3};

use super::{SECONDS, Settings, Threat};
use crate::ease::approach;

/// Joints from the snout to the tip of the tail.
pub const JOINTS: usize = 17;

/// Half the depth of the body, as a share of its length.
const GIRTH: f32 = 0.05;
const STEEPEST_PITCH: f32 = 0.5;
const PITCH_LAG: f32 = 0.35;
/// It turns round in the time that this many pixels would take at top speed.
const TURN_LENGTH: f32 = 720.0;
/// A share of its top speed. What the head lacks of it on the screen, it swims in depth.
const LEAST_HEADWAY: f32 = 0.62;
/// A bend runs back along the body this much faster than the body swims, or it would turn like an eel.
const STIFFNESS: f32 = 1.5;
/// Beats of the tail: in a second at rest, and for each length that it swims.
const IDLE_BEATS: f32 = 0.14;
const BEATS_PER_LENGTH: f32 = 1.4;

#[derive(Clone, Copy, Debug)]
pub struct Shark {
    /// Of its snout.
    pub position: Vec2,
    /// Through the water.
    pub velocity: Vec2,
    pub length: f32,
    /// The phase of its tail, from 0 to 1.
    pub beat: f32,
    /// The yaw and the pitch of each piece of the spine. A yaw of 0 faces right and π left; a shark
    /// reverses by swinging through the depth of the picture, so it never rolls over.
    bearings: [Vec2; JOINTS - 1],
    /// The yaw that it has, or is turning to: a whole number of half turns.
    goal: f32,
    /// What is left of the turn, from ±1 to 0.
    turning: f32,
}

impl Shark {
    pub fn new(position: Vec2, velocity: Vec2, length: f32) -> Self {
        let goal = if velocity.x < 0.0 { PI } else { 0.0 };
        let bearings = [Vec2::new(goal, 0.0); JOINTS - 1];
        Self { position, velocity, length, beat: 0.0, bearings, goal, turning: 0.0 }
    }

    /// One step of Reynolds's arrival.
    pub fn seek(&mut self, target: Vec2, current: Vec2, settings: &Settings) {
        let offset = target - self.position;
        let desired = (offset / settings.arrive_radius).clamp_length_max(1.0) * settings.shark_speed;
        // A tiny radius would otherwise ask for more than the whole way in one step, and shake.
        let desired = desired.clamp_length_max(offset.length() / SECONDS);
        self.velocity += (desired - self.velocity).clamp_length_max(settings.shark_force * SECONDS);
        self.velocity = self.velocity.clamp_length_max(settings.shark_speed);
        self.position += (self.velocity + current) * SECONDS;
        self.swim(settings);
    }

    /// Turns round unless it faces `way`, swinging to the side that `veer` picks. Both are 1 or -1.
    pub fn face(&mut self, way: f32, veer: f32) {
        if self.turning == 0.0 && way * self.goal.cos() < 0.0 {
            // Whole turns are dropped, so that the angles stay small for ever.
            let whole_turns = TAU * (self.goal / TAU).round();
            self.bearings.iter_mut().for_each(|bearing| bearing.x -= whole_turns);
            (self.goal, self.turning) = (self.goal - whole_turns + veer * PI, veer);
        }
    }

    pub(super) fn turn_seconds(settings: &Settings) -> f32 {
        TURN_LENGTH / settings.shark_speed
    }

    fn swim(&mut self, settings: &Settings) {
        let turn_seconds = Self::turn_seconds(settings);
        self.turning -= self.turning.clamp(-SECONDS / turn_seconds, SECONDS / turn_seconds);

        let headway = self.velocity.length().max(LEAST_HEADWAY * settings.shark_speed);
        let pitch = STEEPEST_PITCH * (self.velocity.y / headway / STEEPEST_PITCH).tanh();
        // Arrival keeps the head this many seconds behind its target, and so behind the target's turns.
        let yaw_lag = settings.arrive_radius / settings.shark_speed;
        let head = &mut self.bearings[0];
        head.x += (self.goal - PI * self.turning - head.x) * approach(SECONDS, yaw_lag);
        head.y += (pitch - head.y) * approach(SECONDS, PITCH_LAG);
        // Each piece takes the bearing of the one ahead as it swims into its place.
        let share = (STIFFNESS * headway * SECONDS / self.piece()).min(1.0);
        for piece in (1..self.bearings.len()).rev() {
            self.bearings[piece] = self.bearings[piece].lerp(self.bearings[piece - 1], share);
        }
        let beats = IDLE_BEATS + BEATS_PER_LENGTH * headway / self.length;
        self.beat = (self.beat + beats * SECONDS).fract();
    }

    fn piece(&self) -> f32 {
        self.length / (JOINTS - 1) as f32
    }

    /// The joints. Depth is toward the viewer, and measured from the snout.
    pub fn spine(&self) -> [Vec3; JOINTS] {
        let mut joints = [self.position.extend(0.0); JOINTS];
        for (piece, bearing) in self.bearings.iter().enumerate() {
            let (yaw, pitch) = (Vec2::from_angle(bearing.x), Vec2::from_angle(bearing.y));
            joints[piece + 1] =
                joints[piece] - Vec3::new(yaw.x * pitch.x, pitch.y, yaw.y * pitch.x) * self.piece();
        }
        joints
    }

    /// Its body, as the fish see it.
    pub fn threat(&self) -> Threat {
        let joints = self.spine();
        Threat::new([0, 5, 10, JOINTS - 1].map(|joint| joints[joint].truncate()), GIRTH * self.length)
    }
}

//! A shark: a head that arrives at a target, and a stiff spine that follows the head.

use std::f32::consts::PI;

use glam::{Vec2, Vec3};

use super::{SECONDS, Settings, Threat};
use crate::ease::approach;

/// Joints from the snout to the tip of the tail.
pub const JOINTS: usize = 17;

/// Half the depth of the body, as a share of its length.
const GIRTH: f32 = 0.05;
const STEEPEST_PITCH: f32 = 0.5;
const PITCH_LAG: f32 = 0.55;
/// It turns round in the time that this many pixels would take at top speed.
const TURN_LENGTH: f32 = 640.0;
/// A share of its top speed. What the head lacks of it on the screen, it swims in depth.
const LEAST_HEADWAY: f32 = 0.62;
/// The share of its length, from the snout, that does not bend. It pivots where that ends.
const RIGID: f32 = 0.33;
/// The most that its tail's bearing differs from its head's, in radians. With more it looks like an eel.
const GREATEST_BEND: f32 = 0.75;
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
    /// A yaw and a pitch. A yaw of 0 faces right and π left; a shark reverses by swinging through the
    /// depth of the picture, so it never rolls over.
    head: Vec2,
    /// The bearing that its head had where its tail is now.
    wake: Vec2,
    /// The yaw that it has, or is turning to: 0 or π.
    goal: f32,
    /// What is left of the turn, from ±1 to 0.
    turning: f32,
}

impl Shark {
    pub fn new(position: Vec2, velocity: Vec2, length: f32) -> Self {
        let goal = if velocity.x < 0.0 { PI } else { 0.0 };
        let head = Vec2::new(goal, 0.0);
        Self { position, velocity, length, beat: 0.0, head, wake: head, goal, turning: 0.0 }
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

    /// Turns round unless it faces `way`, which is 1 or -1. It swings toward the viewer, so that its face
    /// stays in sight.
    pub fn face(&mut self, way: f32) {
        if self.turning == 0.0 && way * self.goal.cos() < 0.0 {
            (self.goal, self.turning) = (PI - self.goal, -way);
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
        let arrival_lag = settings.arrive_radius / settings.shark_speed;
        // It faces the way that its pivot swims, which is behind again, or its tail would skid.
        let yaw_lag = arrival_lag + RIGID * self.length / settings.shark_speed;
        self.head.x += (self.goal - PI * self.turning - self.head.x) * approach(SECONDS, yaw_lag);
        self.head.y += (pitch - self.head.y) * approach(SECONDS, PITCH_LAG);
        self.wake += (self.head - self.wake) * approach(SECONDS, (1.0 - RIGID) * self.length / headway / 2.0);
        let beats = IDLE_BEATS + BEATS_PER_LENGTH * headway / self.length;
        self.beat = (self.beat + beats * SECONDS).fract();
    }

    fn piece(&self) -> f32 {
        self.length / (JOINTS - 1) as f32
    }

    /// The joints. Depth is toward the viewer, and measured from the snout.
    pub fn spine(&self) -> [Vec3; JOINTS] {
        let mut joints = [self.position.extend(0.0); JOINTS];
        let slack = self.wake - self.head;
        let bend = slack / (1.0 + slack.length_squared() / GREATEST_BEND.powi(2)).sqrt();
        for piece in 0..JOINTS - 1 {
            let back = piece as f32 / (JOINTS - 2) as f32;
            let bearing = self.head + bend * ((back - RIGID) / (1.0 - RIGID)).max(0.0);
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

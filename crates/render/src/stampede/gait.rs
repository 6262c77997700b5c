//! How a runner carries itself: it turns to its heading, leans into its acceleration, and hops or leaps.

use std::f32::consts::TAU;

use glam::{Quat, Vec2, Vec3};
use sim_core::STEP_SECONDS;
use sim_core::ease::smoothstep;
use sim_core::random::Seed;

const SECONDS: f32 = STEP_SECONDS as f32;
/// The share of the way to its heading, its lean and its vigour that it goes in a step.
const TURNING: f32 = 0.075;
const SETTLING: f32 = 0.04;
/// The share of its present flank that it adds to its heading.
const LOYALTY: f32 = 0.3;
/// Lean in radians, at top speed and at top acceleration.
const SPEED_LEAN: f32 = 0.68;
const ACCELERATION_LEAN: f32 = 0.24;
/// Cycles a second, at rest and at full vigour. At three, striped flags would flash.
const STRIDE_RATES: [f32; 2] = [0.9, 1.7];
const FLUTTER_RATES: [f32; 2] = [0.4, 1.35];
/// At full vigour: the height of a hop, the roll from one foot to the other, and the radians by which it
/// rears as it springs and dips as it lands.
const HOP: f32 = 0.62;
const WADDLE: f32 = 0.06;
const ROCKING: f32 = 0.11;
/// Between these vigours it takes to leaping. A panic adds no more leaps, since they would flicker.
const LEAPING_VIGOURS: [f32; 2] = [0.35, 0.7];
/// This share of its hops are then leaps, so many times higher and slower.
const LEAP_CHANCE: f32 = 0.1;
const LEAP_HEIGHT: f32 = 6.0;
const LEAP_SLOWNESS: f32 = 2.5;

/// One step's motion, in shares of a pin's usual top speed and acceleration.
pub struct Motion {
    pub place: Vec2,
    pub velocity: Vec2,
    pub acceleration: Vec2,
}

#[derive(Clone, Copy)]
pub struct Gait {
    pub place: Vec2,
    heading: Vec2,
    lean: Vec2,
    /// From 0 at rest to 1 at a gallop.
    pub vigour: f32,
    /// Phases from 0 to 1. A stride is two hops.
    pub stride: f32,
    pub flutter: f32,
    /// Whether this hop is a leap.
    leaps: bool,
}

impl Gait {
    /// `quirk`, from 0 to 1, keeps it out of step with the others.
    pub fn standing(place: Vec2, heading: Vec2, quirk: f32) -> Self {
        Self {
            place,
            heading,
            lean: Vec2::ZERO,
            vigour: 0.0,
            stride: quirk,
            flutter: (7.0 * quirk).fract(),
            leaps: false,
        }
    }

    /// At rest it turns to `resting`. To show its flank to a camera that looks along `sight`, it drops
    /// the share `vanity` of its heading along that.
    pub fn after(&self, motion: &Motion, resting: Vec2, sight: Vec2, vanity: f32, quirk: f32) -> Self {
        let speed = motion.velocity.length().min(1.0);
        let way = (motion.velocity + resting * (0.05 - 0.3 * speed).max(0.0)).normalize_or(self.heading);
        // It keeps to the side that it already shows, or running straight at the camera would make it flap.
        let flank = sight.perp() * sight.perp_dot(self.heading) * LOYALTY * f32::from(vanity > 0.0);
        let goal = (way + (flank - sight * sight.dot(way) * vanity) * speed.min(0.2) / 0.2)
            .normalize_or(self.heading);
        let sine = self.heading.perp_dot(goal);
        let turn = if self.heading.dot(goal) < 0.0 { sine.signum() } else { sine };
        let lean = motion.velocity.clamp_length_max(1.0) * SPEED_LEAN
            + motion.acceleration.clamp_length_max(1.0) * ACCELERATION_LEAN;
        let advance = |phase: f32, [slow, fast]: [f32; 2]| {
            (phase + (slow + (fast - slow) * self.vigour) * (0.85 + 0.3 * quirk) * SECONDS).fract()
        };
        let slowness = if self.leaps { LEAP_SLOWNESS } else { 1.0 };
        let stride = advance(self.stride, STRIDE_RATES.map(|rate| rate / (2.0 * slowness)));
        let has_landed = (stride < 0.5) != (self.stride < 0.5);
        let luck = Seed(motion.place.x.to_bits().into()).at(0).unit();
        // The small additions keep these from decaying into slow subnormal numbers.
        Self {
            place: motion.place,
            heading: (self.heading + self.heading.perp() * turn * TURNING * (0.4 + speed).min(1.0))
                .normalize(),
            lean: self.lean.lerp(lean + 1e-6, SETTLING),
            vigour: self.vigour + (speed + 1e-6 - self.vigour) * SETTLING,
            stride,
            flutter: advance(self.flutter, FLUTTER_RATES),
            leaps: if has_landed {
                luck < LEAP_CHANCE * smoothstep(LEAPING_VIGOURS[0], LEAPING_VIGOURS[1], self.vigour)
            } else {
                self.leaps
            },
        }
    }

    pub fn toward(&self, next: &Self, blend: f32) -> Self {
        let onward = |from: f32, to: f32| from + (to - from + 1.0).fract() * blend;
        let stride = onward(self.stride, next.stride).fract();
        Self {
            place: self.place.lerp(next.place, blend),
            heading: self.heading.lerp(next.heading, blend),
            lean: self.lean.lerp(next.lean, blend),
            vigour: next.vigour,
            stride,
            flutter: onward(self.flutter, next.flutter),
            leaps: if (stride < 0.5) == (self.stride < 0.5) { self.leaps } else { next.leaps },
        }
    }

    /// Where its foot is and how it is turned. `suppleness` scales its lean.
    pub fn pose(&self, size: f32, suppleness: f32) -> (Vec3, Quat) {
        let swing = (TAU * self.stride).sin();
        let rocking = -ROCKING * (2.0 * TAU * self.stride).sin();
        let sway = self.heading.rotate(Vec2::new(rocking, WADDLE * swing)) * self.vigour;
        let lean = (self.lean + sway) * suppleness;
        let height = if self.leaps { LEAP_HEIGHT * HOP } else { HOP };
        let turn =
            Quat::from_scaled_axis(lean.perp().extend(0.0)) * Quat::from_rotation_z(self.heading.to_angle());
        (self.place.extend(height * size * self.vigour * swing * swing), turn)
    }
}

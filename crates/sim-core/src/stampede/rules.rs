//! What a pin asks for, and Kline's way of granting it.
//!
//! A *request* is an acceleration as a share of the greatest. Nothing here branches, so loops
//! over it vectorise.

use glam::Vec2;

/// Keeps a division by the length of a zero vector finite.
const TINY: f32 = 1e-12;
/// How hard a pin keeps its speed: the request when it is off by its whole top speed.
const CRUISE_WEIGHT: f32 = 1.8;

/// The direction and the length. The direction of a zero vector is zero.
#[inline(always)]
pub(super) fn polar(vector: Vec2) -> (Vec2, f32) {
    let length = vector.length();
    (vector * (length + TINY).recip(), length)
}

/// Kline's rule: each request, in order of priority, gets what the earlier ones have left of 1.
#[inline(always)]
pub fn accumulate<const COUNT: usize>(requests: [Vec2; COUNT]) -> Vec2 {
    let mut sum = Vec2::ZERO;
    for request in requests {
        let left = (1.0 - sum.length()).max(0.0);
        sum += request * (left / (request.length() + TINY)).min(1.0);
    }
    sum
}

/// The weights and lengths that the rules need.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub collision: f32,
    pub cohesion: f32,
    pub separation: f32,
    pub alignment: f32,
    pub attraction: f32,
    pub vision_range: f32,
    /// A flockmate nearer than this is too near.
    pub elbow_room: f32,
}

/// All that a pin knows. What it cannot see is zero.
#[derive(Clone, Copy, Debug)]
pub struct Senses {
    pub velocity: Vec2,
    /// Away from the wall ahead, 1 long at the last moment.
    pub wall: Vec2,
    /// Away from predators, 1 long when one is upon it.
    pub danger: Vec2,
    pub to_centre: Vec2,
    /// How much it minds a crowd, from 0 to 1.
    pub fussiness: f32,
    pub to_nearest: Vec2,
    /// The mean of its flockmates', or the nearest's.
    pub flock_velocity: Vec2,
    /// Toward the cup and the prey, about 1 long.
    pub lure: Vec2,
    /// Its own will: a whim, or the way home.
    pub urge: Vec2,
    /// How much faster it would like to go, as a share of its top speed.
    pub haste: f32,
}

impl Rules {
    /// The acceleration, as a share of the greatest.
    #[inline(always)]
    pub fn steer(&self, senses: &Senses) -> Vec2 {
        let (heading, _) = polar(senses.velocity);
        let (flock_heading, flock_speed) = polar(senses.flock_velocity);
        let (to_nearest, gap) = polar(senses.to_nearest);
        let has_heading = f32::from(flock_speed > 0.0);
        accumulate([
            senses.wall * self.collision,
            senses.danger,
            senses.to_centre * (self.cohesion / (self.vision_range + TINY)),
            -to_nearest * (self.separation * senses.fussiness * (1.0 - gap / self.elbow_room).max(0.0)),
            (flock_heading - heading) * (self.alignment * has_heading),
            senses.lure * self.attraction + senses.urge,
            heading * (senses.haste * CRUISE_WEIGHT),
        ])
    }
}

//! The rectangle that a flock lives in.

use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Space {
    /// The corner with the least coordinates.
    pub origin: Vec2,
    pub size: Vec2,
    /// Whether opposite edges meet, so that boids see and cross them. If not, keeping boids inside is
    /// up to the scene: those that stray still see correctly.
    pub wraps: bool,
}

impl Space {
    /// The shortest way from one place to another.
    #[inline(always)]
    pub fn offset(&self, from: Vec2, to: Vec2) -> Vec2 {
        let offset = to - from;
        if self.wraps { offset - self.size * (offset / self.size).round() } else { offset }
    }

    /// The same place, inside the rectangle if it wraps.
    #[inline(always)]
    pub fn wrap(&self, place: Vec2) -> Vec2 {
        if self.wraps { place - self.size * ((place - self.origin) / self.size).floor() } else { place }
    }
}

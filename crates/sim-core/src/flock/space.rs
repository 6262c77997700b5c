//! The rectangle that a flock lives in.

use fearless_simd::prelude::*;
use glam::{UVec2, Vec2};

use crate::lanes::Vec2s;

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

    #[inline(always)]
    pub(crate) fn wrap_lanes<S: Simd>(&self, simd: S, places: Vec2s<S>) -> Vec2s<S> {
        if !self.wraps {
            return places;
        }
        let laps = (places - Vec2s::splat(simd, self.origin)) * self.size.recip();
        places - Vec2s { x: laps.x.floor(), y: laps.y.floor() } * self.size
    }

    /// Each place's cell in a grid of `cells` over the rectangle, counted row by row, and where in
    /// that cell it is, from 0 to 1. A place outside gets the nearest cell.
    #[inline(always)]
    pub(crate) fn locate<S: Simd>(&self, simd: S, places: Vec2s<S>, cells: UVec2) -> (S::u32s, Vec2s<S>) {
        let places = (places - Vec2s::splat(simd, self.origin)) * (cells.as_vec2() / self.size);
        let last = (cells - 1).as_vec2();
        let corner =
            Vec2s::<S> { x: places.x.floor().max(0.0).min(last.x), y: places.y.floor().max(0.0).min(last.y) };
        let cell = corner.y.to_int::<S::u32s>() * cells.x + corner.x.to_int::<S::u32s>();
        (cell, places - corner)
    }
}

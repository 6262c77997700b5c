//! Rocks: domes on the sea floor, which no fish enters.

use fearless_simd::prelude::*;
use glam::Vec2;

use crate::lanes::Vec2s;
use crate::random::Seed;

/// Below the screen a rock is rounded off within this, so that all of it lies inside the world.
const ROOT: f32 = 60.0;
const HALF_WIDTHS: [f32; 2] = [215.0, 305.0];
/// Taken in turn from one side, so that a tall rock frames the picture and the middle stays open.
const HEIGHTS: [f32; 4] = [340.0, 150.0, 240.0, 185.0];
/// A rock fills at most this much of its share of the floor, so that no two touch.
const FULLEST: f32 = 0.92;
/// Its greatest height, in half widths.
const STEEPEST: f32 = 1.6;

/// The upper half of an ellipse, on a shallow lower half.
#[derive(Clone, Copy, Debug)]
pub struct Rock {
    /// The middle of its base.
    pub foot: Vec2,
    pub half_width: f32,
    pub height: f32,
}

/// How a vector of places lies to a rock.
pub(super) struct Bearing<S: Simd> {
    /// From the rock's foot.
    pub offset: Vec2s<S>,
    /// 1 on its surface, and in proportion to the offset.
    pub radius: S::f32s,
    /// The gradient of the radius, which points straight out of the rock.
    pub slope: Vec2s<S>,
}

impl Rock {
    /// Spreads `count` rocks along the bottom of the screen.
    pub(super) fn scatter(count: u32, view: Vec2, seed: Seed) -> Vec<Self> {
        let plot = view.x / count.max(1) as f32;
        let rock = |index: u32| {
            let lot = seed.at(index.into());
            let turn = if seed.unit() < 0.5 { index } else { count - 1 - index };
            let height = HEIGHTS[turn as usize % HEIGHTS.len()];
            let wanted = HALF_WIDTHS[0] + (HALF_WIDTHS[1] - HALF_WIDTHS[0]) * lot.at(0).unit();
            let half_width = wanted.min(FULLEST * plot / 2.0);
            let play = FULLEST * plot / 2.0 - half_width;
            Self {
                foot: Vec2::new((index as f32 + 0.5) * plot + play * lot.at(1).signed(), view.y + 10.0),
                half_width,
                height: (height * (1.0 + 0.12 * lot.at(2).signed())).min(STEEPEST * half_width),
            }
        };
        (0..count).map(rock).collect()
    }

    pub fn top(&self) -> f32 {
        self.foot.y - self.height
    }

    pub fn contains(&self, place: Vec2) -> bool {
        let offset = place - self.foot;
        (offset / Vec2::new(self.half_width, if offset.y < 0.0 { self.height } else { ROOT })).length() < 1.0
    }

    #[inline(always)]
    pub(super) fn bearing<S: Simd>(&self, simd: S, places: Vec2s<S>) -> Bearing<S> {
        let offset = places - Vec2s::splat(simd, self.foot);
        let [upper, lower] = [self.height.recip(), ROOT.recip()];
        let across = self.half_width.recip();
        let down = offset.y.simd_lt(0.0).select(S::f32s::splat(simd, upper), S::f32s::splat(simd, lower));
        let round = Vec2s::<S> { x: offset.x * across, y: offset.y * down };
        let radius = round.length();
        let slope = Vec2s { x: round.x * across, y: round.y * down }.scale(radius.recip());
        Bearing { offset, radius, slope }
    }
}

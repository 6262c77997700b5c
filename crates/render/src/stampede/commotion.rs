//! A bright throng flickers as it streams past, so the key dims for the busiest part of the picture.

use glam::{FloatExt, Vec2};
use sim_core::ease::smoothstep;
use sim_core::{STEP_SECONDS, WORLD_SHORT_SIDE};

use super::gait::Gait;
use super::lens::Lens;
use super::models::{FLAG_HEIGHT, HOIST};

/// The picture is judged around so many points across and down, within this share of it each way.
const COLUMNS: usize = 6;
const ROWS: usize = 5;
const REACH: f32 = 0.3;
/// The key is halfway down at this commotion, and keeps at least this share.
const HALVING: f32 = 0.036;
const LEAST_LIGHT: f32 = 0.12;
/// A runner starts to flicker, and does so in full, when it passes so many of its own widths in a second.
const PACES: [f32; 2] = [0.8, 7.0];
/// Hops at full vigour count as this pace.
const BOUNDING: f32 = 1.0;

/// Around each point, the area that runners cover and flicker in, in squares of the picture's shorter side.
#[derive(Default)]
pub struct Commotion([[f32; COLUMNS]; ROWS]);

impl Commotion {
    /// A runner before the last step and after it, as each of those lenses saw it. Its `sizes` are as one of the herd,
    /// which sets how fine its pattern is, and as it is drawn.
    pub fn add(&mut self, lenses: &[Lens; 2], gaits: [&Gait; 2], sizes: Vec2, edginess: f32) {
        let flags = gaits.map(|gait| gait.place.extend(HOIST.z * sizes.x));
        let (Some(from), Some(to)) = (lenses[0].locate(flags[0]), lenses[1].locate(flags[1])) else { return };
        let widths = sizes * lenses[1].pixels(flags[1], FLAG_HEIGHT);
        let pace = (from.distance(to) / (widths.x * STEP_SECONDS as f32)).hypot(BOUNDING * gaits[1].vigour);
        let amount = edginess
            * (widths.y / WORLD_SHORT_SIDE).powi(2)
            * smoothstep(PACES[0], PACES[1], pace * edginess.max(1.0));
        let place = to / lenses[1].world_size;
        let weight = |share: f32, index: usize, count: usize| {
            (1.0 - (share - (index as f32 + 0.5) / count as f32).abs() / REACH).max(0.0)
        };
        for (row, sums) in self.0.iter_mut().enumerate() {
            for (column, sum) in sums.iter_mut().enumerate() {
                *sum += amount * weight(place.x, column, COLUMNS) * weight(place.y, row, ROWS);
            }
        }
    }

    /// The share of the key to turn on.
    pub fn dimmer(&self) -> f32 {
        let worst = self.0.as_flattened().iter().copied().fold(0.0, f32::max);
        LEAST_LIGHT.lerp(1.0, (1.0 + (worst / HALVING).powi(3)).recip())
    }
}

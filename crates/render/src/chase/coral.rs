//! Coral and sponges: a sheet of shapes, drawn once, and the colonies that are cut from it.

use glam::{UVec2, Vec2};
use sim_core::random::Seed;

use super::palette::CORAL_HUES;
use crate::gpu::Shader;
use crate::{shader, vertex_struct};

pub const SHAPES_SHADER: Shader = shader!(["noise.wgsl", "chase/coral_shapes.wgsl"]);
/// Also in `coral.wgsl`.
pub const SHAPES_TEXELS: UVec2 = UVec2::new(256 * SIZES.len() as u32, 256);

/// At the glass, in world pixels: two sea fans, two staghorns, sponges, tables and two cauliflowers.
const SIZES: [[f32; 2]; 8] = [
    [140.0, 118.0],
    [100.0, 92.0],
    [130.0, 100.0],
    [105.0, 90.0],
    [80.0, 100.0],
    [135.0, 80.0],
    [110.0, 62.0],
    [80.0, 52.0],
];
const SEA_FANS: usize = 2;
/// Radians through which the surge bends a sea fan.
const FAN_SWAY: f32 = 0.09;

vertex_struct! {
    pub struct Colony {
        root: Vec2,
        /// A negative width mirrors the shape.
        size: Vec2,
        /// In radians: from upright, and how far the surge bends it.
        lean: f32,
        suppleness: f32,
        distance: f32,
        /// Its shape, its hue and its brightness.
        traits: [u8; 4],
    }
}

impl Colony {
    pub fn new(root: Vec2, distance: f32, scale: f32, lean: f32, seed: Seed) -> Self {
        let pick = |index, count: usize| ((seed.at(index).unit() * count as f32) as usize).min(count - 1);
        let shape = pick(0, SIZES.len());
        let size = Vec2::from(SIZES[shape]) * scale * (1.0 - 0.8 * distance);
        Self {
            root,
            size: size * Vec2::new(seed.at(1).signed().signum(), 1.0),
            lean,
            suppleness: if shape < SEA_FANS { FAN_SWAY } else { 0.0 },
            distance,
            traits: [shape, pick(2, CORAL_HUES), pick(3, 256), 0].map(|value| value as u8),
        }
    }
}

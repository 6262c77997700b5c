//! The colours of each palette, and the ramps between them.

use glam::{UVec2, Vec3, Vec4};
use sim_core::wator::Palette;

use crate::colour::{gradient, linear, mix, opaque};
use crate::gpu::{Gpu, Texture};
use crate::uniform_struct;

uniform_struct! {
    pub struct Colours {
        water: Vec4,
        /// The glow on the horizon.
        horizon: Vec4,
        /// Its alpha is its radius.
        moon: Vec4,
        /// A bloom runs from its thin fringe to its dense heart, whose hue varies from place to place.
        fringe: Vec4,
        bloom: Vec4,
        other_bloom: Vec4,
        /// A front of sharks cools from its burning edge to its wake.
        front: Vec4,
        ember: Vec4,
        wake: Vec4,
    }
}

/// Its colour, and its radius in units of the sky. An aurora lights the night in place of one.
fn moon(palette: Palette) -> (u32, f32) {
    match palette {
        Palette::Abyss => (0xecf6ff, 0.07),
        Palette::Lagoon => (0xe0fff8, 0.055),
        Palette::Aurora => (0x208060, 0.0),
        Palette::Ember => (0xf0a080, 0.15),
        Palette::Orchid => (0xffdcf8, 0.1),
    }
}

pub fn has_moon(palette: Palette) -> bool {
    moon(palette).1 > 0.0
}

/// In the order of [`Colours`], but for the moon.
fn swatches(palette: Palette) -> [u32; 8] {
    match palette {
        Palette::Abyss => [0x030a1c, 0x30d8f8, 0x0a3cc0, 0x20e4f0, 0x38a4ff, 0xffd058, 0xff6038, 0x3428c8],
        Palette::Lagoon => [0x020c18, 0x40e8e0, 0x06509c, 0x35f0c4, 0x28c4f0, 0xffd060, 0xff4060, 0x4828b8],
        Palette::Aurora => [0x020b18, 0x28d0a8, 0x084878, 0x30e8b0, 0x20c0e0, 0xffd8f0, 0xd050e0, 0x1840a0],
        Palette::Ember => [0x08060f, 0xff6828, 0x242070, 0x70d8f0, 0x7898ff, 0xffc850, 0xff4410, 0x701838],
        Palette::Orchid => [0x06061a, 0xf070c8, 0x2820a0, 0xc880ff, 0x70a0ff, 0xffd090, 0xf030b0, 0x5018b0],
    }
}

impl Colours {
    pub fn of(palette: Palette) -> Self {
        let [water, horizon, fringe, bloom, other_bloom, front, ember, wake] = swatches(palette).map(opaque);
        let (light, radius) = moon(palette);
        Self {
            water,
            horizon,
            moon: linear(light).extend(radius),
            fringe,
            bloom,
            other_bloom,
            front,
            ember,
            wake,
        }
    }
}

/// Also in `sea.wgsl`.
const RAMP_STEPS: usize = 32;
const RAMP_ROWS: usize = 4;

/// A palette's gradients, mixed in Oklab: a row for a front's heat, then a bloom's at three hues.
pub struct Ramps {
    /// The square roots of linear light, which bytes hold well.
    pub texture: Texture,
    painted: Option<Palette>,
}

impl Ramps {
    pub fn new(gpu: &Gpu) -> Self {
        let size = UVec2::new(RAMP_STEPS as u32, RAMP_ROWS as u32);
        Self { texture: Texture::new(gpu, size, wgpu::TextureFormat::Rgba8Unorm), painted: None }
    }

    pub fn paint(&mut self, gpu: &Gpu, palette: Palette) {
        if self.painted.replace(palette) == Some(palette) {
            return;
        }
        let [_, _, fringe, bloom, other_bloom, front, ember, wake] = swatches(palette);
        let light_at = |row: usize, share: f32| -> Vec3 {
            let Some(hue) = row.checked_sub(1) else { return gradient(&[fringe, wake, ember, front], share) };
            mix(linear(fringe), gradient(&[bloom, other_bloom], hue as f32 / (RAMP_ROWS - 2) as f32), share)
        };
        let texels: [[u8; 4]; RAMP_STEPS * RAMP_ROWS] = std::array::from_fn(|texel| {
            let light = light_at(texel / RAMP_STEPS, (texel % RAMP_STEPS) as f32 / (RAMP_STEPS - 1) as f32);
            light.extend(1.0).to_array().map(|channel| (255.0 * channel.sqrt()).round() as u8)
        });
        self.texture.write(gpu, &texels);
    }
}

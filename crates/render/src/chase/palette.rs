//! The colours of each palette.

use std::array::from_fn;

use glam::{Vec3, Vec4};
use sim_core::chase::Palette;

use crate::colour::{gradient, opaque};
use crate::uniform_struct;

/// Also in `sea.wgsl`.
const WATER_STOPS: usize = 32;

uniform_struct! {
    /// `sea.wgsl` explains each field.
    pub struct Colours {
        water: [Vec4; WATER_STOPS],
        sun: Vec4,
        shaft: Vec4,
        rock: Vec4,
        kelp: Vec4,
        glow: Vec4,
    }
}

impl Colours {
    pub fn of(palette: Palette) -> Self {
        let (water, [sun, shaft, rock, kelp, glow]) = match palette {
            Palette::Lagoon => (
                [0x7fe6dc, 0x1ea6bd, 0x0c6f9c, 0x09487c, 0x062a58, 0x03122e],
                [0xf0fff6, 0x9ee6dc, 0xa8c4b4, 0xb4c850, 0x000000],
            ),
            Palette::Ocean => (
                [0x9ad8ff, 0x2c8ce8, 0x1257c4, 0x0b3492, 0x071b5c, 0x030a28],
                [0xf2faff, 0x8cc8f8, 0x98b0c4, 0x84b070, 0x000000],
            ),
            Palette::Emerald => (
                [0xd4f0a0, 0x52b48a, 0x1a7c6c, 0x0c524e, 0x073034, 0x031418],
                [0xfffcd0, 0xd0eca0, 0xa8b890, 0xf0c038, 0x000000],
            ),
            Palette::Sunset => (
                [0xffc884, 0xd07c68, 0x6c507c, 0x2c3868, 0x142248, 0x070c22],
                [0xffdcae, 0xf8b078, 0xc0a0a0, 0xe09040, 0x000000],
            ),
            Palette::Moonlight => (
                [0x5c7cb4, 0x24407c, 0x122654, 0x0a173a, 0x050d24, 0x020512],
                [0x9cb0d4, 0x6480b0, 0x90a0c0, 0x508890, 0x40f0e8],
            ),
        };
        let [sun, shaft, rock, kelp, glow] = [sun, shaft, rock, kelp, glow].map(opaque);
        Self { water: from_fn(|stop| smooth_stop(&water, stop).extend(1.0)), sun, shaft, rock, kelp, glow }
    }
}

/// A gradient's corners would show as rings in the water, so each stop is a mean of its surroundings.
fn smooth_stop(colours: &[u32], stop: usize) -> Vec3 {
    let at = |shift: i32| gradient(colours, (stop as f32 + shift as f32) / (WATER_STOPS - 1) as f32);
    (-2..=2).map(at).sum::<Vec3>() / 5.0
}

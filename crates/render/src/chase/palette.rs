//! The colours of each palette.

use std::array::from_fn;
use std::f32::consts::PI;

use glam::{Vec3, Vec4};
use sim_core::chase::Palette;

use crate::colour::{gradient, opaque};
use crate::uniform_struct;

/// Also in `sea.wgsl`.
const WATER_TERMS: usize = 7;
const CORAL_HUES: usize = 3;

uniform_struct! {
    /// `sea.wgsl` explains each field.
    pub struct Colours {
        water: [Vec4; WATER_TERMS],
        hue: Vec4,
        sun: Vec4,
        shaft: Vec4,
        rock: Vec4,
        kelp: Vec4,
        sand: Vec4,
        glow: Vec4,
        coral: [Vec4; CORAL_HUES],
    }
}

impl Colours {
    pub fn of(palette: Palette) -> Self {
        let (water, lights, coral) = match palette {
            Palette::Lagoon => (
                [0x30c0c8, 0x07688c, 0x043c64, 0x032246, 0x02132c, 0x020a1e],
                [0xeafff6, 0x9ee6dc, 0x90c0b4, 0x90c070, 0xd8ecd0, 0x000000],
                [0xff5878, 0xff9048, 0xa070f0],
            ),
            Palette::Ocean => (
                [0x50b4e8, 0x0c5498, 0x052e68, 0x041c48, 0x031030, 0x02081c],
                [0xf0f8ff, 0x8cc8f8, 0x90b0c4, 0xb0b060, 0xc0d8e0, 0x000000],
                [0xe080c0, 0xf0c878, 0x80d8d0],
            ),
            Palette::Emerald => (
                [0x8cc878, 0x176454, 0x073a3a, 0x05252a, 0x03171e, 0x020b10],
                [0xfffcd0, 0xd0eca0, 0xa8b890, 0xe8c040, 0xa8b888, 0x000000],
                [0xf08850, 0xd8b858, 0xc07898],
            ),
            Palette::Sunset => (
                [0xe89048, 0x64323c, 0x202444, 0x0e1a38, 0x081128, 0x040716],
                [0xffd8a4, 0xffa860, 0xc0a0a0, 0xe09040, 0xb098b8, 0x000000],
                [0xff7060, 0xffa868, 0xc878d8],
            ),
            Palette::Moonlight => (
                [0x385c90, 0x0f2650, 0x071736, 0x050f28, 0x030a1c, 0x020510],
                [0xb0c8e8, 0x547ca4, 0x90a0c0, 0x508890, 0x7088b0, 0x40f0e8],
                [0x60c0ff, 0x58e0c8, 0xc080ff],
            ),
        };
        let [sun, shaft, rock, kelp, sand, glow] = lights.map(opaque);
        let shallows = gradient(&water, 0.25);
        let hue = (shallows / shallows.max_element()).extend(1.0);
        Self { water: fit(&water), hue, sun, shaft, rock, kelp, sand, glow, coral: coral.map(opaque) }
    }
}

/// Newton's form of a polynomial that follows the square root of a gradient: each term's
/// coefficient, and its node. It has none of the gradient's corners, which would show as rings in the
/// water, and a shader needs no look-up for it. Chebyshev's nodes keep it from rippling.
fn fit(stops: &[u32]) -> [Vec4; WATER_TERMS] {
    let nodes: [f32; WATER_TERMS] =
        from_fn(|term| 0.5 - 0.5 * (PI * term as f32 / (WATER_TERMS - 1) as f32).cos());
    let mut terms: [Vec3; WATER_TERMS] = nodes.map(|node| gradient(stops, node).map(f32::sqrt));
    for order in 1..WATER_TERMS {
        for term in (order..WATER_TERMS).rev() {
            terms[term] = (terms[term] - terms[term - 1]) / (nodes[term] - nodes[term - order]);
        }
    }
    from_fn(|term| terms[term].extend(nodes[term]))
}

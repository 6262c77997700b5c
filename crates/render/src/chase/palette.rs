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
                [0x66dcd8, 0x0f8cac, 0x07588a, 0x063a6c, 0x052450, 0x03102c],
                [0xeafff6, 0x9ee6dc, 0x90c0b4, 0x98d060, 0xd8ecd0, 0x000000],
                [0xff6888, 0xffa840, 0xb880ff],
            ),
            Palette::Ocean => (
                [0x84d8ff, 0x1884d4, 0x0954a4, 0x063474, 0x041c48, 0x020a20],
                [0xf0f8ff, 0x8cc8f8, 0x90b0c4, 0x84b070, 0xc0d8e0, 0x000000],
                [0xe080c0, 0xf0c878, 0x80d8d0],
            ),
            Palette::Emerald => (
                [0xc8ec98, 0x3ca07c, 0x11685c, 0x094442, 0x06282c, 0x021014],
                [0xfffcd0, 0xd0eca0, 0xa8b890, 0xe0c838, 0xa8b888, 0x000000],
                [0xf08850, 0xd8b858, 0xc07898],
            ),
            Palette::Sunset => (
                [0xffb868, 0xa85850, 0x483860, 0x1c2c54, 0x121e42, 0x060a1e],
                [0xffd8a4, 0xffa860, 0xc0a0a0, 0xe09040, 0xb098b8, 0x000000],
                [0xff7060, 0xffa868, 0xc878d8],
            ),
            Palette::Moonlight => (
                [0x44689c, 0x152e5c, 0x0a1c40, 0x06132e, 0x040c20, 0x020510],
                [0xb0c8e8, 0x6488b0, 0x90a0c0, 0x508890, 0x7088b0, 0x40f0e8],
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

//! The colours of each palette.

use glam::Vec4;
use sim_core::swarm::Palette;

use crate::colour::{gradient, opaque};
use crate::uniform_struct;

/// Also in `swarm.wgsl`. Enough that mixing neighbours in linear light keeps to the Oklab gradient.
const RAMP_STOPS: usize = 16;

const IRIS: [u32; 6] = [0x18b0ff, 0x2458ff, 0x7830ff, 0xff3c98, 0x9038ff, 0x2c60ff];
const FLAME: [u32; 6] = [0xffa028, 0xff6010, 0xf82814, 0xc81040, 0xff3810, 0xff7414];
const AURORA: [u32; 6] = [0x58f060, 0x10d890, 0x1090d8, 0x6840ff, 0x1488e0, 0x14d8a0];
const GOLD: [u32; 6] = [0xffa848, 0xff8828, 0xf85c18, 0xff6440, 0xff7820, 0xff9838];
const GLACIER: [u32; 6] = [0x68d0ff, 0x2898ff, 0x1850f0, 0x5068ff, 0x1890f0, 0x28d0e0];

uniform_struct! {
    pub struct Colours {
        /// A loop, of which the ribbons show about a half at a time.
        ramp: [Vec4; RAMP_STOPS],
        night: Vec4,
        escaper: Vec4,
    }
}

impl Colours {
    pub fn of(palette: Palette) -> Self {
        let (stops, night, escaper) = match palette {
            Palette::Iris => (IRIS, 0x050516, 0xffa838),
            Palette::Flame => (FLAME, 0x0c0308, 0x58c8ff),
            Palette::Aurora => (AURORA, 0x020812, 0xff68a8),
            Palette::Gold => (GOLD, 0x050716, 0x40d8e8),
            Palette::Glacier => (GLACIER, 0x020716, 0xff6040),
        };
        let looped: [u32; 7] = std::array::from_fn(|stop| stops[stop % stops.len()]);
        Self {
            ramp: std::array::from_fn(|stop| gradient(&looped, stop as f32 / RAMP_STOPS as f32).extend(1.0)),
            night: opaque(night),
            escaper: opaque(escaper),
        }
    }
}

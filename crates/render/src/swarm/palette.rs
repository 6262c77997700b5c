//! The colours of each palette.

use glam::Vec4;
use sim_core::swarm::Palette;

use crate::colour::{gradient, opaque};
use crate::uniform_struct;

/// Also in `swarm.wgsl`. Enough that mixing neighbours in linear light keeps to the Oklab gradient.
const RAMP_STOPS: usize = 16;

uniform_struct! {
    pub struct Colours {
        /// A loop, of which the ribbons show about a half at a time.
        ramp: [Vec4; RAMP_STOPS],
        /// Of the highlights.
        gleam: Vec4,
        night: Vec4,
        /// What distance turns a colour into, and a second hue for the drapes.
        mist: Vec4,
        dusk: Vec4,
        escaper: Vec4,
    }
}

impl Colours {
    pub fn of(palette: Palette) -> Self {
        let (stops, [gleam, night, mist, dusk, escaper]) = match palette {
            Palette::Iris => (
                [0x18b0ff, 0x2458ff, 0x7830ff, 0xff3c98, 0x9038ff, 0x2c60ff],
                [0xe0e0ff, 0x050516, 0x2830c8, 0x88189c, 0xffa838],
            ),
            Palette::Flame => (
                [0xffb030, 0xff7810, 0xff4410, 0xe82028, 0xff5810, 0xff9018],
                [0xffe080, 0x0c0308, 0x880c28, 0x501070, 0x58c8ff],
            ),
            Palette::Aurora => (
                [0x68d8a8, 0x20b898, 0x1098b8, 0x7050f8, 0x10a0a8, 0x30c098],
                [0xe0fff0, 0x020812, 0x0a4890, 0x402098, 0xff68a8],
            ),
            Palette::Gold => (
                [0xffb848, 0xf09820, 0xe07010, 0xe85818, 0xf08c14, 0xf8ac30],
                [0xffe0a8, 0x040510, 0x142c78, 0x084c60, 0x40d8e8],
            ),
            Palette::Glacier => (
                [0x88e0ff, 0x2898ff, 0x2050f8, 0x8068ff, 0x2088f8, 0x28e0e0],
                [0xf0f8ff, 0x020716, 0x1040b8, 0x086488, 0xff6040],
            ),
        };
        let looped: [u32; 7] = std::array::from_fn(|stop| stops[stop % stops.len()]);
        Self {
            ramp: std::array::from_fn(|stop| gradient(&looped, stop as f32 / RAMP_STOPS as f32).extend(1.0)),
            gleam: opaque(gleam),
            night: opaque(night),
            mist: opaque(mist),
            dusk: opaque(dusk),
            escaper: opaque(escaper),
        }
    }
}

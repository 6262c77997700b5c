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
        night: Vec4,
        escaper: Vec4,
    }
}

impl Colours {
    pub fn of(palette: Palette) -> Self {
        let (stops, night, escaper) = match palette {
            Palette::Iris => {
                ([0x20c8ff, 0x2c6cff, 0x8a3cff, 0xff4aa8, 0xa848ff, 0x3878ff], 0x060618, 0xffb84a)
            }
            Palette::Flame => {
                ([0xffb030, 0xff6418, 0xf82838, 0xc01c78, 0xff3428, 0xff7820], 0x0e0408, 0x70d8ff)
            }
            Palette::Aurora => {
                ([0x90ff60, 0x18e890, 0x10b0d0, 0x6058ff, 0x14a0d8, 0x20e8a0], 0x020a12, 0xff78b0)
            }
            Palette::Gold => {
                ([0xffdc90, 0xffb040, 0xe8782c, 0xf08860, 0xf09030, 0xffc458], 0x060814, 0x58e8e0)
            }
            Palette::Glacier => {
                ([0xc0f0ff, 0x58c8f8, 0x2870e8, 0x7888f8, 0x28a8d8, 0x68e8e0], 0x030914, 0xff6848)
            }
        };
        let looped: [u32; 7] = std::array::from_fn(|stop| stops[stop % stops.len()]);
        Self {
            ramp: std::array::from_fn(|stop| gradient(&looped, stop as f32 / RAMP_STOPS as f32).extend(1.0)),
            night: opaque(night),
            escaper: opaque(escaper),
        }
    }
}

//! The colours of each palette.

use glam::Vec4;
use sim_core::wator::Palette;

use crate::colour::opaque;
use crate::uniform_struct;

uniform_struct! {
    pub struct Colours {
        water: Vec4,
        /// The shafts of light.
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

impl Colours {
    pub fn of(palette: Palette) -> Self {
        let [water, moon, fringe, bloom, other_bloom, front, ember, wake] = match palette {
            Palette::Abyss => {
                [0x030a1c, 0x30d8f8, 0x0a3cc0, 0x20e4f0, 0x38a4ff, 0xffc040, 0xff4038, 0x7820b8]
            }
            Palette::Lagoon => {
                [0x020c18, 0x40e8e0, 0x06509c, 0x35f0c4, 0x28c4f0, 0xffd060, 0xff4840, 0x5828b8]
            }
            Palette::Aurora => {
                [0x020b18, 0x28d0c8, 0x044890, 0x58f888, 0x18e0d0, 0xffa0b8, 0xd828d8, 0x4020d0]
            }
            Palette::Ember => {
                [0x0e050c, 0xff6828, 0x381878, 0x70d8f0, 0x7898ff, 0xffc850, 0xff4410, 0xa81430]
            }
            Palette::Orchid => {
                [0x07051a, 0xb870ff, 0x3018b0, 0xc880ff, 0x70a0ff, 0xffc860, 0xff3860, 0x981888]
            }
        }
        .map(opaque);
        Self { water, moon, fringe, bloom, other_bloom, front, ember, wake }
    }
}

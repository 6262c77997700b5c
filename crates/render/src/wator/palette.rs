//! The colours of each palette.

use glam::Vec4;
use sim_core::wator::Palette;

use crate::colour::opaque;
use crate::uniform_struct;

uniform_struct! {
    pub struct Colours {
        water: Vec4,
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
        let [water, fringe, bloom, other_bloom, front, ember, wake] = match palette {
            Palette::Abyss => [0x030a1c, 0x0c3fb0, 0x1fd0e6, 0x2f86ff, 0xffc878, 0xff4f3c, 0x5a1670],
            Palette::Lagoon => [0x021018, 0x06587c, 0x35e6bc, 0x22b4e0, 0xffe09a, 0xff7040, 0x5c1c48],
            Palette::Aurora => [0x030b14, 0x085a68, 0x52f08a, 0x1cc8b8, 0xffb8e0, 0xf03c9c, 0x38188c],
            Palette::Ember => [0x0c060c, 0x16386a, 0x58a8c8, 0x6a86d8, 0xffd880, 0xff5a14, 0x801424],
            Palette::Orchid => [0x08051a, 0x3a1ca8, 0xb860f0, 0x6a6cff, 0xfff0b0, 0xffa040, 0x781a58],
        }
        .map(opaque);
        Self { water, fringe, bloom, other_bloom, front, ember, wake }
    }
}

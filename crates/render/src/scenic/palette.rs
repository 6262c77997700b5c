//! How each season looks.

use glam::{Vec3, Vec4};
use sim_core::scenic::Season;

use crate::colour::opaque;
use crate::uniform_struct;

uniform_struct! {
    /// Albedos, which `landscape.wgsl` explains.
    pub struct Palette {
        leaves: [Vec4; 3],
        blades: [Vec4; 2],
        seed_heads: [Vec4; 2],
        petals: [Vec4; 2],
        turf: Vec4,
        forest: Vec4,
        twilight: Vec4,
        haze: Vec4,
    }
}

pub struct Look {
    pub palette: Palette,
    /// In world pixels.
    pub leaf_length: f32,
    /// From 0 for needles of frost to 1 for round petals.
    pub plumpness: f32,
    /// Against a summer crown.
    pub foliage: f32,
    /// Leaves, petals or snowflakes in the air.
    pub falling: usize,
    /// The share of the blades that bear a seed head.
    pub flowering: f32,
    /// Wild flowers for each world pixel of the meadow's width.
    pub blooms: f32,
    pub mist: f32,
    /// Multiplies the height of the far peaks.
    pub peaks: f32,
    pub is_snowy: bool,
}

/// Colours in sRGB, but for the factors of the twilight and the haze.
struct Paints {
    leaves: [u32; 3],
    blades: [u32; 2],
    seed_heads: [u32; 2],
    petals: [u32; 2],
    turf: u32,
    forest: u32,
    twilight: [f32; 3],
    haze: [f32; 4],
}

impl From<Paints> for Palette {
    fn from(paints: Paints) -> Self {
        Self {
            leaves: paints.leaves.map(opaque),
            blades: paints.blades.map(opaque),
            seed_heads: paints.seed_heads.map(opaque),
            petals: paints.petals.map(opaque),
            turf: opaque(paints.turf),
            forest: opaque(paints.forest),
            twilight: Vec3::from(paints.twilight).extend(1.0),
            haze: paints.haze.into(),
        }
    }
}

impl Look {
    pub fn of(season: Season) -> Self {
        match season {
            Season::Summer => Self {
                palette: Palette::from(Paints {
                    leaves: [0x2a4a30, 0x47662f, 0x7d8838],
                    blades: [0x486a38, 0x8f8c4a],
                    seed_heads: [0x9a8a5c, 0xb0a47c],
                    petals: [0xe0e0d0, 0xe0c83c],
                    turf: 0x33502a,
                    forest: 0x2c4c34,
                    twilight: [1.06, 0.94, 1.0],
                    haze: [0.0; 4],
                }),
                leaf_length: 8.6,
                plumpness: 0.75,
                foliage: 1.0,
                falling: 0,
                flowering: 0.05,
                blooms: 0.3,
                mist: 1.0,
                peaks: 1.0,
                is_snowy: false,
            },
            Season::Autumn => Self {
                palette: Palette::from(Paints {
                    leaves: [0x84281c, 0xbc5c1c, 0xdca830],
                    blades: [0x77672e, 0xb08a48],
                    seed_heads: [0xc0a070, 0x8a4a28],
                    petals: [0x9078b8, 0xb84828],
                    turf: 0x54401f,
                    forest: 0x5c4226,
                    twilight: [1.08, 1.0, 0.9],
                    haze: [1.8, 0.9, 0.3, 0.8],
                }),
                leaf_length: 8.4,
                plumpness: 0.85,
                foliage: 0.85,
                falling: 90,
                flowering: 0.07,
                blooms: 0.08,
                mist: 2.1,
                peaks: 0.8,
                is_snowy: false,
            },
            Season::Winter => Self {
                palette: Palette::from(Paints {
                    leaves: [0x9aa8c0, 0xc2cee0, 0xe6eef8],
                    blades: [0x6a645c, 0x9a9080],
                    seed_heads: [0xd8e0ec, 0xd8e0ec],
                    petals: [0xd8e0ec, 0xd8e0ec],
                    turf: 0xbcc8de,
                    forest: 0x66768a,
                    twilight: [0.98, 0.92, 1.12],
                    haze: [1.0, 0.9, 1.3, 0.35],
                }),
                leaf_length: 11.5,
                plumpness: 0.28,
                foliage: 0.8,
                falling: 500,
                flowering: 0.2,
                blooms: 0.0,
                mist: 1.1,
                peaks: 1.3,
                is_snowy: true,
            },
            Season::Spring => Self {
                palette: Palette::from(Paints {
                    leaves: [0xc48ca0, 0xe4b8c4, 0xf6e4e4],
                    blades: [0x4a743e, 0x889650],
                    seed_heads: [0xc8ccd0, 0xd0b840],
                    petals: [0xa4acf0, 0xf0f0ec],
                    turf: 0x386030,
                    forest: 0x3c6440,
                    twilight: [1.06, 0.92, 1.12],
                    haze: [1.25, 0.9, 0.95, 0.3],
                }),
                leaf_length: 7.4,
                plumpness: 1.0,
                foliage: 1.0,
                falling: 70,
                flowering: 0.09,
                blooms: 0.45,
                mist: 1.45,
                peaks: 1.1,
                is_snowy: false,
            },
        }
    }
}

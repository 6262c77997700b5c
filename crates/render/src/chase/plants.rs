//! Grows kelp and sea grass as lists of fronds. `plants.wgsl` sways them.

use glam::{FloatExt, Vec2};
use sim_core::ease::smoothstep;
use sim_core::random::Seed;

use super::FISH_DISTANCE;
use super::scenery::SAND_DISTANCE;
use crate::{Quality, vertex_struct};

/// At the glass, in world pixels: a blade's length and half width.
const KELP_BLADE: Vec2 = Vec2::new(225.0, 13.0);
/// The stipe for each blade, at low quality and at high; and in one strip.
const INTERNODES: [f32; 2] = [54.0, 23.0];
const STEM_LENGTH: f32 = 170.0;
/// No blade grows on this share of a stipe. Above it they crowd toward the light, by this power.
const BARE_FOOT: f32 = 0.12;
const CROWDING: f32 = 1.35;
const STIPE_RADIUS: f32 = 2.3;
/// A forest does with blades that are farther apart by these shares: near, and where it is mostly haze.
const THINNING: [f32; 2] = [0.3, 0.7];
/// The share of full-grown blades that slant upward.
const RISING_SHARE: f32 = 0.14;
const GRASS_BLADE: Vec2 = Vec2::new(84.0, 2.6);
const BLADES_PER_TUFT: u64 = 6;

/// The habits of a frond that is not a stipe. Also in `plants.wgsl`.
const KELP: f32 = 1.0;
const GRASS: f32 = 2.0;

vertex_struct! {
    pub struct Frond {
        /// Of the whole plant.
        root: Vec2,
        /// From the root, in still water.
        base: Vec2,
        /// Its length and half its width.
        size: Vec2,
        /// The way that it points in still water. The longer this is, the less a current turns it.
        slant: Vec2,
        /// [`KELP`], [`GRASS`], or 0 for a stipe.
        habit: f32,
        distance: f32,
        /// From 0 to 1: how much light a blade lets through.
        character: f32,
        /// Of its strip.
        segments: f32,
    }
}

/// Where a plant stands, and how finely it is drawn.
#[derive(Clone, Copy)]
pub struct Site {
    pub root: Vec2,
    pub distance: f32,
    pub quality: Quality,
    pub seed: Seed,
}

impl Site {
    fn scale(&self) -> f32 {
        1.0 - 0.72 * self.distance
    }

    fn stem(&self) -> Frond {
        let Self { root, distance, quality, .. } = *self;
        Frond { root, distance, segments: segments(distance, quality) as f32, ..bytemuck::Zeroable::zeroed() }
    }

    /// A stipe with a long blade at each node. The blades at its growing tip are small, and point upward.
    /// `lushness` runs from 0 in a grove to 1 in a forest.
    pub fn kelp(&self, height: f32, lushness: f32, fronds: &mut Vec<Frond>) {
        let stature = self.scale().max(0.8);
        let stems = (height / (STEM_LENGTH * stature)).ceil().max(1.0);
        fronds.extend((0..stems as u32).map(|stem| {
            let youth = stem as f32 / stems;
            let size = Vec2::new(height / stems + 1.0, STIPE_RADIUS * stature * (1.0 - 0.5 * youth));
            Frond { base: Vec2::NEG_Y * height * youth, size, ..self.stem() }
        }));
        let thinning = THINNING[0].lerp(THINNING[1], smoothstep(SAND_DISTANCE, 0.8, self.distance));
        let internode =
            stature * INTERNODES[usize::from(self.quality == Quality::High)] * (1.0 + lushness * thinning);
        // A far blade keeps more of its width than of its length, or it would look like a twig.
        let blade = KELP_BLADE * Vec2::new(self.scale(), self.scale().sqrt());
        let nodes = (height / internode).max(5.0) as u64;
        fronds.extend((0..=nodes).map(|node| {
            let (lot, youth) = (self.seed.at(node), node as f32 / nodes as f32);
            let side = if node % 2 == 0 { 1.0 } else { -1.0 };
            let variety = 0.9 + Vec2::new(0.28 * lot.at(0).signed(), 0.2 * lot.at(1).signed());
            let rises = lot.at(4).unit() < RISING_SHARE + 0.7 * youth.powi(5);
            Frond {
                base: Vec2::NEG_Y * height * (1.0 - (1.0 - BARE_FOOT) * (1.0 - youth).powf(CROWDING)),
                size: blade * variety * (1.0 - 0.28 * youth.powi(6)),
                slant: Vec2::new(side * (0.25 + 0.85 * lot.at(2).unit()), if rises { -1.1 } else { 0.9 }),
                habit: KELP,
                character: lot.at(3).unit(),
                ..self.stem()
            }
        }));
    }

    pub fn tuft(&self, size: f32, fronds: &mut Vec<Frond>) {
        fronds.extend((0..BLADES_PER_TUFT).map(|index| {
            let lot = self.seed.at(index);
            let aside = lot.at(0).signed();
            Frond {
                base: Vec2::new(16.0 * size * aside, 6.0),
                size: GRASS_BLADE * size * self.scale() * Vec2::new(0.5 + 0.8 * lot.at(1).unit(), 1.0),
                slant: Vec2::new(2.2 * aside, -3.6),
                habit: GRASS,
                character: lot.at(2).unit(),
                ..self.stem()
            }
        }));
    }
}

/// The segments of a frond at that distance.
pub fn segments(distance: f32, quality: Quality) -> u32 {
    let segments = match distance {
        ..FISH_DISTANCE => 6,
        ..SAND_DISTANCE => 4,
        _ => 3,
    };
    segments * if quality == Quality::High { 3 } else { 1 }
}

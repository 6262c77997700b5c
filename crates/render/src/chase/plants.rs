//! Grows kelp and sea grass as lists of fronds. `plants.wgsl` sways them.

use glam::Vec2;
use sim_core::random::Seed;

use crate::vertex_struct;

/// At the glass, in world pixels: a blade's length and half width, and the stalk between two blades.
const KELP_BLADE: Vec2 = Vec2::new(205.0, 12.5);
const INTERNODE: f32 = 40.0;
const STALK_RADIUS: f32 = 2.8;
const NODES_PER_STEM: u64 = 4;
const GRASS_BLADE: Vec2 = Vec2::new(84.0, 2.6);
const BLADES_PER_TUFT: u64 = 6;

vertex_struct! {
    pub struct Frond {
        /// Of the whole plant.
        root: Vec2,
        /// From the root, in still water.
        base: Vec2,
        /// Its length and half its width.
        size: Vec2,
        /// From upright: how it sets out, and how much farther round its tip lies.
        angles: Vec2,
        /// 1 for a blade, or 0 for a stem.
        leaf: f32,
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
    pub segments: u32,
    pub seed: Seed,
}

impl Site {
    fn scale(&self) -> f32 {
        1.0 - 0.72 * self.distance
    }

    fn stem(&self) -> Frond {
        let Self { root, distance, segments, .. } = *self;
        Frond { root, distance, segments: segments as f32, ..bytemuck::Zeroable::zeroed() }
    }

    /// A stalk with long blades on alternate sides, which get smaller toward its growing tip.
    pub fn kelp(&self, height: f32, fronds: &mut Vec<Frond>) {
        let internode = INTERNODE * self.scale().max(0.8);
        let nodes = ((height / internode) as u64).next_multiple_of(NODES_PER_STEM).max(NODES_PER_STEM);
        for node in 0..=nodes {
            let (lot, youth) = (self.seed.at(node), node as f32 / nodes as f32);
            let stem = Frond { base: Vec2::NEG_Y * internode * node as f32, ..self.stem() };
            if node % NODES_PER_STEM == 0 && node < nodes {
                let radius = STALK_RADIUS * self.scale().max(0.8) * (1.0 - 0.5 * youth);
                fronds
                    .push(Frond { size: Vec2::new(NODES_PER_STEM as f32 * internode + 1.0, radius), ..stem });
            }
            let side = if node % 2 == 0 { 1.0 } else { -1.0 };
            let variety = 0.85 + Vec2::new(0.3 * lot.at(0).signed(), 0.2 * lot.at(1).signed());
            let spread = side * (1.0 - 0.7 * youth.powi(8));
            fronds.push(Frond {
                size: KELP_BLADE * self.scale() * variety * (1.0 - 0.45 * youth.powi(4)),
                angles: spread
                    * Vec2::new(0.75 + 0.25 * lot.at(2).signed(), -0.32 + 0.3 * lot.at(4).signed()),
                leaf: 1.0,
                character: lot.at(3).unit(),
                ..stem
            });
        }
    }

    pub fn tuft(&self, size: f32, fronds: &mut Vec<Frond>) {
        fronds.extend((0..BLADES_PER_TUFT).map(|index| {
            let lot = self.seed.at(index);
            let aside = lot.at(0).signed();
            Frond {
                base: Vec2::new(16.0 * size * aside, 6.0),
                size: GRASS_BLADE * size * self.scale() * Vec2::new(0.5 + 0.8 * lot.at(1).unit(), 1.0),
                angles: Vec2::new(0.25, 0.3) * aside,
                leaf: 1.0,
                character: lot.at(2).unit(),
                ..self.stem()
            }
        }));
    }
}

//! Grows kelp and sea grass as lists of blades. `kelp.wgsl` sways them.

use glam::Vec2;
use sim_core::random::Seed;

use crate::vertex_struct;

/// At the glass, in world pixels: a blade's length and half width, and the stalk between two blades.
const BLADE: Vec2 = Vec2::new(150.0, 13.0);
const INTERNODE: f32 = 27.0;
const STALK_RADIUS: f32 = 2.6;
const GRASS_BLADE: Vec2 = Vec2::new(78.0, 2.8);
const BLADES_PER_TUFT: u64 = 7;

vertex_struct! {
    pub struct Blade {
        root: Vec2,
        /// How far up the stalk it grows.
        rise: f32,
        /// Its length and half its width.
        size: Vec2,
        /// From upright, in still water.
        angle: f32,
        /// 1 for a leaf, or 0 for a length of stalk.
        leaf: f32,
        distance: f32,
        character: f32,
    }
}

fn scale_at(distance: f32) -> f32 {
    1.0 - 0.82 * distance
}

/// A stalk with blades on alternate sides, which get smaller toward its growing tip.
pub fn stalk(root: Vec2, height: f32, distance: f32, seed: Seed, blades: &mut Vec<Blade>) {
    let scale = scale_at(distance);
    let internode = INTERNODE * scale.max(0.5);
    let nodes = (height / internode / 2.0) as u64 * 2;
    for node in 0..=nodes {
        let (lot, rise) = (seed.at(node), node as f32 * internode);
        let youth = node as f32 / nodes.max(1) as f32;
        let side = if node % 2 == 0 { 1.0 } else { -1.0 };
        let leaf = Blade {
            root,
            rise,
            size: BLADE
                * scale
                * (1.0 - 0.5 * youth.powi(4))
                * (0.85 + 0.3 * Vec2::new(lot.at(0).signed(), lot.at(1).signed())),
            angle: side * (0.62 + 0.3 * lot.at(2).signed()) * (1.0 - 0.75 * youth.powi(8)),
            leaf: 1.0,
            distance,
            character: lot.at(3).unit(),
        };
        if node % 2 == 0 && node < nodes {
            let size = Vec2::new(2.0 * internode, STALK_RADIUS * scale * (1.0 - 0.5 * youth));
            blades.push(Blade { size, leaf: 0.0, ..leaf });
        }
        blades.push(leaf);
    }
}

pub fn tuft(root: Vec2, size: f32, distance: f32, seed: Seed, blades: &mut Vec<Blade>) {
    blades.extend((0..BLADES_PER_TUFT).map(|index| {
        let lot = seed.at(index);
        let aside = lot.at(0).signed();
        Blade {
            root: root + Vec2::new(9.0 * size * aside, 8.0),
            rise: 0.0,
            size: GRASS_BLADE * size * scale_at(distance) * Vec2::new(0.55 + 0.7 * lot.at(1).unit(), 1.0),
            angle: 0.55 * aside,
            leaf: 1.0,
            distance,
            character: lot.at(2).unit(),
        }
    }));
}

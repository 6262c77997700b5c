//! Which chasers' paths are joined by veils, the sheets of woven silk between the ribbons.

use sim_core::swarm::Settings;

use crate::gpu::{Gpu, Vertices};
use crate::{Quality, vertex_struct};

/// At low quality so few chasers get more ribbons instead.
const FEWEST_AT_LOW_QUALITY: u32 = 60;

vertex_struct! {
    /// The chasers along its two seams, and along the next seam to either side.
    pub struct Veil {
        before: u32,
        first: u32,
        second: u32,
        after: u32,
    }
}

pub struct Veils {
    pub instances: Vertices<Veil>,
    quality: Quality,
}

impl Veils {
    pub fn new(gpu: &Gpu, chasers: u32, quality: Quality) -> Self {
        let count = match quality {
            Quality::Low if chasers < FEWEST_AT_LOW_QUALITY => 0,
            Quality::Low => 17,
            Quality::High => 64,
        };
        // A stray would pull the fabric out of shape.
        let steady: Vec<_> = (0..chasers).filter(|&chaser| !Settings::strays(chaser)).collect();
        let count = steady.len().saturating_sub(1).min(count);
        let seam = |seam: usize| steady[seam.min(count) * (steady.len() - 1) / count];
        let veils: Vec<_> = (0..count)
            .map(|veil| Veil {
                before: seam(veil.saturating_sub(1)),
                first: seam(veil),
                second: seam(veil + 1),
                after: seam(veil + 2),
            })
            .collect();
        Self { instances: Vertices::new(gpu, &veils), quality }
    }

    /// The seconds of path that they cover.
    pub fn seconds(&self, trail: f32) -> f32 {
        match self.quality {
            // Their pixels are most of a frame's cost, so they fall behind a long trail.
            Quality::Low => (0.8 * trail).min(2.15 * trail.powf(0.42)),
            Quality::High => 0.9 * trail,
        }
    }
}

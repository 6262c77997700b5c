//! How long and how bold each chaser's ribbon is. A few stand out, and the rest end one by one, like
//! the hairs of a dry brush.

use glam::FloatExt;

use crate::gpu::{Gpu, Vertices};
use crate::{Quality, vertex_struct};

/// At low quality this many threads are long and the rest are short, because a software rasteriser
/// pays for every pixel of length.
const LONG_THREADS: f32 = 24.0;
/// A draw gives all its threads the vertices of the longest, so it takes none below this share of that.
const SHORTEST_IN_BATCH: f32 = 0.8;

vertex_struct! {
    pub struct Thread {
        chaser: u32,
        /// As a share of `trail`.
        length: f32,
        /// From 0 to 1.
        boldness: f32,
    }
}

/// Threads of about one length.
pub struct Batch {
    pub first: u32,
    pub count: u32,
    pub length: f32,
}

pub struct Threads {
    /// From the longest to the shortest.
    pub instances: Vertices<Thread>,
    pub batches: Vec<Batch>,
}

impl Threads {
    pub fn new(gpu: &Gpu, chasers: u32, quality: Quality) -> Self {
        let mut threads: Vec<_> = (0..chasers).map(|chaser| thread(chaser, chasers, quality)).collect();
        threads.sort_by(|one, other| other.length.total_cmp(&one.length));
        let mut batches: Vec<Batch> = Vec::new();
        for (first, &Thread { length, .. }) in (0..).zip(&threads) {
            match batches.last_mut() {
                Some(batch) if length >= SHORTEST_IN_BATCH * batch.length => batch.count += 1,
                _ => batches.push(Batch { first, count: 1, length }),
            }
        }
        Self { instances: Vertices::new(gpu, &threads), batches }
    }
}

fn thread(chaser: u32, chasers: u32, quality: Quality) -> Thread {
    // The golden ratio's multiples put neighbours far apart, so the prominent threads are evenly spread.
    let lot = 1.0 - (chaser as f32 * std::f32::consts::GOLDEN_RATIO).fract();
    // The lightest catch the escaper and buzz about it, which makes a poor stroke.
    let prominence = lot * (0.5 + 5.0 * (chaser as f32 + 0.5) / chasers as f32).min(1.0);
    let rarity = (chasers as f32 / 75.0).clamp(1.5, 4.0);
    let (length, boldness) = match quality {
        Quality::High => (0.25.lerp(1.0, prominence.powf(1.3)), prominence.powf(rarity)),
        Quality::Low => {
            let lead = (1.0 - (1.0 - prominence) * chasers as f32 / LONG_THREADS).max(0.0);
            ((0.005 + 0.04 * prominence.powi(4)).lerp(0.8, lead.powf(0.4)), lead)
        }
    };
    Thread { chaser, length, boldness }
}

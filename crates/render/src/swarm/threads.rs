//! How long and how bold each chaser's ribbon is. A few stand out, and the rest end one by one, like
//! the hairs of a dry brush.

use glam::FloatExt;
use sim_core::ease::smoothstep;

use super::veils::Veils;
use crate::gpu::{Gpu, Vertices};
use crate::{Quality, vertex_struct};

/// How many threads are long. The rest are stubs at most, and the veils carry them on at a fraction of the cost.
#[derive(Clone, Copy)]
struct Plan {
    long_threads: f32,
    /// As shares of `trail`.
    longest: f32,
    longest_stub: f32,
    /// A chaser whose prominence is below this has no stub.
    least_prominence: f32,
}

const HIGH_QUALITY: Plan =
    Plan { long_threads: 120.0, longest: 1.0, longest_stub: 0.12, least_prominence: 0.0 };
const LOW_QUALITY: Plan =
    Plan { long_threads: 21.0, longest: 0.6, longest_stub: 0.09, least_prominence: 0.87 };
const WITHOUT_VEILS: Plan =
    Plan { long_threads: 26.0, longest: 0.9, longest_stub: 0.12, least_prominence: 0.0 };
/// Of more long threads than this, ever fewer are bold.
const BOLD_THREADS: f32 = 50.0;
/// The share of the heads that glow, and the fewest that do.
const GLOWING_SHARE: f32 = 0.11;
const FEWEST_GLOWING: f32 = 14.0;
/// A draw gives all its threads the vertices of the longest, so it takes none below this share of that.
const SHORTEST_IN_BATCH: f32 = 0.8;

vertex_struct! {
    pub struct Thread {
        chaser: u32,
        /// As a share of `trail`.
        length: f32,
        /// From 0 to 1, as is the glow of its head.
        boldness: f32,
        glow: f32,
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
    pub fn new(gpu: &Gpu, chasers: u32, quality: Quality, veils: &Veils) -> Self {
        let plan = match quality {
            Quality::High => HIGH_QUALITY,
            Quality::Low if veils.instances.count() == 0 => WITHOUT_VEILS,
            Quality::Low => LOW_QUALITY,
        };
        let mut threads: Vec<_> = (0..chasers).map(|chaser| thread(chaser, chasers, plan)).collect();
        threads.sort_by(|one, other| other.length.total_cmp(&one.length));
        let mut batches: Vec<Batch> = Vec::new();
        for (first, &Thread { length, .. }) in (0..).zip(&threads).filter(|(_, thread)| thread.length > 0.0) {
            match batches.last_mut() {
                Some(batch) if length >= SHORTEST_IN_BATCH * batch.length => batch.count += 1,
                _ => batches.push(Batch { first, count: 1, length }),
            }
        }
        Self { instances: Vertices::new(gpu, &threads), batches }
    }
}

fn thread(chaser: u32, chasers: u32, plan: Plan) -> Thread {
    // The golden ratio's multiples put neighbours far apart, so the prominent threads are evenly spread.
    let lot = 1.0 - (chaser as f32 * std::f32::consts::GOLDEN_RATIO).fract();
    // The lightest catch the escaper and buzz about it, which makes a poor stroke.
    let prominence = lot * (0.5 + 5.0 * (chaser as f32 + 0.5) / chasers as f32).min(1.0);
    let long = plan.long_threads.min(chasers as f32);
    let lead = (1.0 - (1.0 - prominence) * chasers as f32 / long).max(0.0);
    let length = (plan.longest_stub * 0.15.lerp(1.0, prominence.powi(3))).lerp(plan.longest, lead.sqrt());
    let glowing = GLOWING_SHARE.max(FEWEST_GLOWING / chasers as f32);
    Thread {
        chaser,
        length: if lead > 0.0 || prominence >= plan.least_prominence { length } else { 0.0 },
        boldness: lead.powf((long / BOLD_THREADS).max(1.0)),
        glow: smoothstep(1.2 * glowing, 0.6 * glowing, 1.0 - prominence),
    }
}

//! How a pin turns into a leader: it grows, steadies, and trades its flag for a banner.

use sim_core::ease::{phase, smoothstep};

use super::figure::Instance;

/// It grows to so many times the size of a pin, leans by this share, and hops this much less.
pub const SIZE: f32 = 2.25;
pub const SUPPLENESS: f32 = 0.65;
pub const POISE: f32 = 0.7;
/// The share of a heading toward or from the camera that it drops.
pub const VANITY: f32 = 0.9;
/// Its banner has faded in at the first of these glories, and its flag has faded out at the second.
const UNFURLING: [f32; 2] = [0.08, 0.16];
/// The seconds in which each of a banner's two waves passes.
const BANNER_PERIODS: [f64; 2] = [1.5, 0.93];

/// What is left of its flag and pin, its banner from this slot, and its staff.
pub fn standard(pin: Instance, slot: usize, glory: f32, seconds: f64) -> [Instance; 3] {
    let staff = pin.faded(smoothstep(0.0, UNFURLING[0], glory));
    let phases = BANNER_PERIODS.map(|period| phase(seconds, period));
    let banner = Instance { flutter: phases.into(), flag: slot as u32, ..staff };
    [pin.faded(smoothstep(UNFURLING[1], UNFURLING[0], glory)), banner, staff]
}

//! The lie of the land: four ranges, which open like a valley toward the middle of the screen.

use glam::Vec2;
use sim_core::chase::Chase;
use sim_core::ease::smoothstep;
use sim_core::noise::field;
use sim_core::random::Seed;

use super::ridges::{Fertility, OVERSCAN, PANEL, Ridge};

pub const RANGES: usize = 4;
/// Haze hides the sand this far above the bottom of the screen. Also in `sand.wgsl`.
const SAND_HAZE: f32 = 240.0;

const STACK_WIDTH: f32 = 340.0;

struct Plan {
    distance: f32,
    /// Above the bottom of the screen.
    foot: f32,
    tallest: f32,
    /// The width of a hill.
    breadth: f32,
    /// Its usual height in the middle of the screen and at the sides, as shares of the tallest.
    heights: [f32; 2],
    /// The height of the stacks that stand on its hills, as a share of the tallest.
    stacks: f32,
    /// [`Ridge`] explains these.
    mist: f32,
    sinking: f32,
}

/// From far to near. The fish swim before all but the last.
#[rustfmt::skip]
const OVER_SAND: [Plan; RANGES] = [
    Plan { distance: 0.8, foot: SAND_HAZE - OVERSCAN.y, tallest: 600.0, breadth: 480.0, heights: [0.1, 0.5], stacks: 0.5, mist: 1.0, sinking: 0.0 },
    Plan { distance: 0.6, foot: SAND_HAZE - OVERSCAN.y, tallest: 460.0, breadth: 540.0, heights: [-0.2, 0.54], stacks: 0.45, mist: 1.0, sinking: 0.0 },
    Plan { distance: 0.44, foot: 135.0, tallest: 190.0, breadth: 520.0, heights: [-0.4, 0.26], stacks: 0.0, mist: 0.8, sinking: 36.0 },
    Plan { distance: 0.04, foot: -OVERSCAN.y, tallest: 190.0, breadth: 620.0, heights: [0.2, 0.66], stacks: 0.0, mist: 0.0, sinking: 0.0 },
];

/// With no floor, only peaks rise out of the deep.
#[rustfmt::skip]
const OVER_ABYSS: [Plan; RANGES] = [
    Plan { distance: 0.78, foot: -OVERSCAN.y, tallest: 500.0, breadth: 420.0, heights: [0.22, 0.42], stacks: 0.6, mist: 1.0, sinking: 0.0 },
    Plan { distance: 0.52, foot: -OVERSCAN.y, tallest: 380.0, breadth: 460.0, heights: [0.0, 0.42], stacks: 0.5, mist: 0.3, sinking: 0.0 },
    Plan { distance: 0.44, foot: -OVERSCAN.y, tallest: 0.0, breadth: 1.0, heights: [0.0; 2], stacks: 0.0, mist: 0.0, sinking: 0.0 },
    Plan { distance: 0.04, foot: -OVERSCAN.y, tallest: 0.0, breadth: 1.0, heights: [0.0; 2], stacks: 0.0, mist: 0.0, sinking: 0.0 },
];

const FERTILITIES: [Fertility; RANGES] = [
    Fertility { coral: 0.0, kelp: [0.0, 0.4] },
    Fertility { coral: 1.2, kelp: [0.4, 0.72] },
    Fertility { coral: 0.7, kelp: [0.72, 0.88] },
    Fertility { coral: 0.9, kelp: [0.88, 1.0] },
];

pub fn ranges(world: &Chase) -> [Ridge; RANGES] {
    let plans = if world.rocks.is_empty() { &OVER_ABYSS } else { &OVER_SAND };
    std::array::from_fn(|index| {
        plans[index].raise(world.view, FERTILITIES[index], world.seed.stream("ridges"))
    })
}

/// The height on the screen at which open water ends: at the far edge of the sand, if there is any.
pub fn sand_line(world: &Chase) -> f32 {
    world.view.y - if world.rocks.is_empty() { 0.0 } else { SAND_HAZE }
}

impl Plan {
    fn raise(&self, view: Vec2, fertility: Fertility, seed: Seed) -> Ridge {
        let Self { distance, breadth, heights: [middle, side], stacks, mist, sinking, .. } = *self;
        let seed = seed.at(distance.to_bits().into());
        // On a tall screen the far land is taller too.
        let stature = (view.y / view.min_element()).min(2.0).powf(distance);
        let (foot, tallest) = (view.y - self.foot, self.tallest * stature);
        let crest = (0..=((view.x + 2.0 * OVERSCAN.x) / PANEL).ceil() as u32).map(|post| {
            let x = post as f32 * PANEL - OVERSCAN.x;
            let noise = |width: f32| field(seed.at(width as u64), Vec2::new(x / width + 0.37, 0.41));
            let toward_side = (2.0 * x / view.x - 1.0).powi(2).min(1.0);
            let hills = middle
                + (side - middle) * toward_side
                + stacks * (0.25 + 0.75 * toward_side) * smoothstep(0.0, 0.22, noise(STACK_WIDTH))
                + 0.4 * noise(breadth)
                + 0.17 * noise(breadth / 2.3)
                + 0.09 * noise(breadth / 4.7);
            Vec2::new(x, foot - tallest * (1.2 * hills.max(0.0)).tanh())
        });
        Ridge { distance, crest: crest.collect(), foot, tallest, mist, sinking, fertility, seed }
    }
}

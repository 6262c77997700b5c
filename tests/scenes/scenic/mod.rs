//! The landscape against textbook physics and plain statistics.

mod air;
mod country;
mod life;
mod ropes;
mod sky;
mod tree;

use sim_core::Simulation;
use sim_core::scenic::{Scenic, Settings};

use crate::support::{self, NO_INPUT};

const STEPS_PER_SECOND: u32 = 60;

fn world(seed: u64, settings: Settings) -> Scenic {
    Scenic::new(&settings, &support::setup(seed, 1920, 1080)).unwrap()
}

/// The defaults, with a day so long that it stays at `hour`.
fn at_hour(hour: f32) -> Settings {
    Settings { start_hour: hour, day_length: 86_400.0, ..Settings::default() }
}

/// Steps the world, and lets `watch` see it after each step.
fn run(world: &mut Scenic, seconds: u32, mut watch: impl FnMut(&Scenic)) {
    for _ in 0..seconds * STEPS_PER_SECOND {
        world.step(&NO_INPUT);
        watch(world);
    }
}

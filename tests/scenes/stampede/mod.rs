//! The stampede's rules against the article, its walls against plain geometry, and its map against an atlas.

mod atlas;
mod herds;
mod rules;
mod view;
mod walls;

use glam::Vec2;
use sim_core::Simulation;
use sim_core::stampede::{Settings, Stampede};

use crate::support::{self, NO_INPUT};

const STEPS_PER_MINUTE: u32 = 3600;

fn world(settings: &Settings, seed: u64) -> Stampede {
    Stampede::new(settings, &support::setup(seed, 1920, 1080)).unwrap()
}

fn run(world: &mut Stampede, steps: u32) {
    (0..steps).for_each(|_| world.step(&NO_INPUT));
}

fn places(world: &Stampede) -> impl Iterator<Item = Vec2> {
    world.pins.now().iter().map(|(_, pin)| pin.position)
}

/// Every rule off, and pins all alike.
fn idle() -> Settings {
    Settings {
        collision: 0.0,
        cohesion: 0.0,
        separation: 0.0,
        alignment: 0.0,
        attraction: 0.0,
        variety: 0.0,
        predators: 0,
        prey: 0,
        pins: 1,
        cruise_speed: 10.0,
        max_speed: 24.0,
        max_acceleration: 70.0,
        look_ahead: 0.9,
        ..Settings::default()
    }
}

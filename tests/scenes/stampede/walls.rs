//! Nothing enters a prop or leaves the desk.

use std::f32::consts::TAU;

use glam::Vec2;
use proptest::prelude::*;
use sim_core::Simulation;
use sim_core::stampede::desk::{FIELD, PROPS};
use sim_core::stampede::{Polygon, Settings};

use super::{STEPS_PER_MINUTE, places, world};
use crate::support::{self, NO_INPUT};

/// By the sides that it is on, and not by the simulation's own half planes.
fn is_inside(corners: &[Vec2], place: Vec2) -> bool {
    corners
        .iter()
        .zip(corners.iter().cycle().skip(1))
        .all(|(&from, &to)| (to - from).perp_dot(place - from) > 0.0)
}

proptest! {
    #![proptest_config(support::seeded(300))]

    #[test]
    fn a_ray_enters_a_polygon_where_a_walk_does(sides in 3..9_u32, turn in 0.0..TAU, aim in -0.8..0.8_f32) {
        let polygon = Polygon::regular(Vec2::new(10.0, 0.0), 5.0, sides, turn);
        let direction = Vec2::from_angle(aim);
        let walked = (0..2000).map(|step| step as f32 / 100.0).find(|&way| is_inside(&polygon.corners, direction * way));
        match (polygon.entry(Vec2::ZERO, direction, 0.0), walked) {
            (Some(hit), Some(way)) => prop_assert!((hit.distance - way).abs() < 0.011 && hit.normal.dot(direction) < 0.0),
            (hit, way) => prop_assert_eq!(hit.is_some(), way.is_some()),
        }
    }
}

/// Checks every runner at every step, and returns the share of moves that the hard constraint corrected.
fn corrected_share_of_a_clean_run(settings: &Settings, seed: u64, steps: u32) -> f64 {
    let mut world = world(settings, seed);
    let props = PROPS
        .map(|prop| (prop.centre, prop.size.truncate().length_squared() / 4.0, prop.footprint().corners));
    for step in 0..steps {
        world.step(&NO_INPUT);
        for place in places(&world).chain(world.roamers.present().map(|roamer| roamer.position)) {
            let in_prop = props.iter().any(|(centre, reach, corners)| {
                centre.distance_squared(place) < *reach && is_inside(corners, place)
            });
            let on_field = place.x >= FIELD[0].x
                && place.x <= FIELD[1].x
                && place.y >= FIELD[0].y
                && place.y <= FIELD[1].y;
            assert!(on_field && !in_prop, "{place} at step {step} of seed {seed}");
        }
    }
    world.corrections as f64 / f64::from(steps) / f64::from(settings.pins)
}

#[test]
fn nothing_gets_through_and_steering_does_the_avoiding() {
    let fastest = Settings { max_speed: 100.0, cruise_speed: 100.0, predators: 8, ..Settings::default() };
    for (seed, settings, steps) in [
        (1, Settings::default(), 6 * STEPS_PER_MINUTE),
        (2, fastest.clone(), 3 * STEPS_PER_MINUTE),
        (3, Settings { max_acceleration: 1000.0, ..fastest.clone() }, 2 * STEPS_PER_MINUTE),
        (4, Settings { pins: 10_000, ..fastest }, STEPS_PER_MINUTE / 3),
    ] {
        let share = corrected_share_of_a_clean_run(&settings, seed, steps);
        assert!(share < 0.001, "{share} of the moves with seed {seed}");
    }
}

#[test]
fn nothing_gets_through_even_without_steering() {
    let reckless = Settings {
        collision: 0.0,
        max_speed: 100.0,
        cruise_speed: 100.0,
        attraction: 4.0,
        ..Settings::default()
    };
    assert!(corrected_share_of_a_clean_run(&reckless, 5, 2 * STEPS_PER_MINUTE) > 0.001);
}

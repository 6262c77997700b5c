//! Each request points where the article says, and Kline's rule adds them.

use std::f32::consts::TAU;

use glam::Vec2;
use proptest::prelude::*;
use sim_core::flock::{Boid, Flock};
use sim_core::stampede::desk::{CUP, PROPS};
use sim_core::stampede::rules::accumulate;
use sim_core::stampede::{AlignWith, Settings};

use super::{idle, run, world};
use crate::support;

const EAST: Vec2 = Vec2::new(10.0, 0.0);
const NORTH: Vec2 = Vec2::new(0.0, 10.0);

/// The first pin's acceleration as a share of the greatest, `seconds` into a showing, with these places and velocities.
fn share_at(seconds: u32, settings: &Settings, pins: &[(Vec2, Vec2)]) -> Vec2 {
    let mut world = world(settings, 1);
    run(&mut world, 60 * seconds);
    let boids = pins.iter().map(|&(position, velocity)| Boid { position, velocity, ..Boid::default() });
    world.pins = Flock::new(world.pins.space(), boids);
    run(&mut world, 1);
    (world.pins.now().by_id()[0].velocity - pins[0].1) * 60.0 / settings.max_acceleration
}

/// What `settings` add to the whims of a pin with every rule off.
fn request(settings: &Settings, pins: &[(Vec2, Vec2)]) -> Vec2 {
    share_at(12, settings, pins) - share_at(12, &idle(), pins)
}

#[track_caller]
fn assert_along(request: Vec2, direction: Vec2) {
    assert!(
        request.length() > 0.02 && request.angle_to(direction).abs() < 0.02,
        "{request} is not along {direction}"
    );
}

#[test]
fn cohesion_steers_to_the_centre_of_flockmates() {
    let pins = [(Vec2::ZERO, EAST), (Vec2::new(6.0, 1.0), EAST), (Vec2::new(0.0, 7.0), NORTH)];
    assert_along(request(&Settings { cohesion: 0.5, ..idle() }, &pins), Vec2::new(3.0, 4.0));
}

#[test]
fn separation_steers_from_the_nearest_alone_and_harder_when_nearer() {
    let with_gap = |gap: f32| {
        let pins = [(Vec2::ZERO, EAST), (Vec2::new(0.6, 0.8) * gap, EAST), (Vec2::new(1.0, -3.5), EAST)];
        request(&Settings { separation: 0.8, ..idle() }, &pins)
    };
    assert_along(with_gap(3.0), Vec2::new(-0.6, -0.8));
    assert!(with_gap(1.0).length() > 1.5 * with_gap(3.0).length());
}

#[test]
fn alignment_turns_to_the_mean_heading_or_the_nearests() {
    let pins = [
        (Vec2::ZERO, EAST),
        (Vec2::new(2.0, 0.0), NORTH),
        (Vec2::new(5.0, 2.0), -NORTH),
        (Vec2::new(5.0, -2.0), -NORTH),
    ];
    let aligned = |align_with| request(&Settings { alignment: 0.4, align_with, ..idle() }, &pins);
    assert_along(aligned(AlignWith::Mean), -NORTH - EAST);
    assert_along(aligned(AlignWith::Nearest), NORTH - EAST);
}

#[test]
fn the_cup_attracts_in_spells() {
    let pins = [(Vec2::ZERO, EAST)];
    let pull = |seconds| {
        share_at(seconds, &Settings { attraction: 0.5, ..idle() }, &pins) - share_at(seconds, &idle(), &pins)
    };
    assert_along(pull(52), CUP.centre);
    assert_eq!(pull(20), Vec2::ZERO);
}

#[test]
fn a_pin_keeps_its_cruising_speed() {
    let push = |speed| share_at(12, &idle(), &[(Vec2::ZERO, Vec2::X * speed)]).x;
    assert!(push(4.0) > 0.2 && push(10.0).abs() < 0.06 && push(16.0) < -0.2);
}

/// A pin that runs at the south face of the western books, a little aslant, and that face's normal.
fn charging(gap: f32) -> ((Vec2, Vec2), Vec2) {
    let books = PROPS[0];
    let normal = Vec2::from_angle(books.turn).rotate(Vec2::NEG_Y);
    (
        (books.centre + normal * (books.size.y / 2.0 + gap), Vec2::from_angle(0.3).rotate(-normal) * 10.0),
        normal,
    )
}

#[test]
fn collision_steers_along_the_normal_and_harder_when_near() {
    let avoiding = Settings { collision: 0.5, ..idle() };
    let [near, far, beyond] = [8.0, 12.0, 20.0].map(|gap| request(&avoiding, &[charging(gap).0]));
    assert_along(near, charging(0.0).1);
    assert_along(far, charging(0.0).1);
    assert!(near.length() > far.length());
    assert_eq!(beyond, Vec2::ZERO);
    let ((place, velocity), _) = charging(8.0);
    assert_eq!(request(&avoiding, &[(place, -velocity)]), Vec2::ZERO);
}

#[test]
fn a_full_collision_request_silences_the_others() {
    let (pin, normal) = charging(4.5);
    let pins = [pin, (pin.0 + normal.perp(), NORTH), (pin.0 + 4.0 * normal.perp(), NORTH)];
    let eager = Settings { cohesion: 4.0, separation: 4.0, alignment: 4.0, attraction: 4.0, ..idle() };
    assert!(share_at(12, &eager, &pins).distance(normal) > 0.5);
    assert!(share_at(12, &Settings { collision: 1.0, ..eager }, &pins).distance(normal) < 1e-3);
}

#[test]
fn a_pin_ignores_what_is_behind_it_or_out_of_range() {
    let settings = Settings {
        cohesion: 0.5,
        separation: 0.5,
        alignment: 0.5,
        vision_range: 8.0,
        vision_angle: 200.0,
        ..idle()
    };
    let noticed = |degrees: f32, distance: f32| {
        request(&settings, &[(Vec2::ZERO, EAST), (Vec2::from_angle(degrees.to_radians()) * distance, NORTH)])
            != Vec2::ZERO
    };
    assert!(noticed(98.0, 3.0) && noticed(-98.0, 3.0) && noticed(0.0, 7.9));
    assert!(!noticed(102.0, 3.0) && !noticed(-102.0, 3.0) && !noticed(180.0, 1.0) && !noticed(0.0, 8.1));
}

proptest! {
    #![proptest_config(support::seeded(300))]

    #[test]
    fn requests_add_up_by_klines_rule(requests in prop::array::uniform5((0.0..0.7_f32, 0.0..TAU))) {
        let mut sum = Vec2::ZERO;
        for (length, angle) in requests {
            sum += Vec2::from_angle(angle) * length.min(1.0 - sum.length());
        }
        let granted = accumulate(requests.map(|(length, angle)| Vec2::from_angle(angle) * length));
        prop_assert!(granted.distance(sum) < 1e-5 && granted.length() < 1.0 + 1e-5);
    }
}

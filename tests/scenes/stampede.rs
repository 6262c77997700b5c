//! The stampede's rules against the article, its walls against plain geometry, and its map against an atlas.

use std::f32::consts::TAU;

use glam::{UVec2, Vec2, Vec3};
use proptest::prelude::*;
use render::gpu::Picture;
use render::{Exposure, Quality, scene_named};
use sim_core::flock::{Boid, Flock};
use sim_core::stampede::desk::{CUP, FIELD, MAP_SIZE, PROPS};
use sim_core::stampede::rules::accumulate;
use sim_core::stampede::{Act, AlignWith, COUNTRIES, Polygon, Settings, Stampede};
use sim_core::{Input, Pointer, Simulation, values};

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
    fn requests_add_up_by_klines_rule(requests in prop::array::uniform5((0.0..0.7_f32, 0.0..TAU))) {
        let mut sum = Vec2::ZERO;
        for (length, angle) in requests {
            sum += Vec2::from_angle(angle) * length.min(1.0 - sum.length());
        }
        let granted = accumulate(requests.map(|(length, angle)| Vec2::from_angle(angle) * length));
        prop_assert!(granted.distance(sum) < 1e-5 && granted.length() < 1.0 + 1e-5);
    }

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

#[test]
fn herds_keep_roaming() {
    for seed in 1..=3 {
        let mut world = world(&Settings { homecoming: 0.0, ..Settings::default() }, seed);
        for _ in 0..3 {
            // The box that each pin covers in two minutes: a jam or an orbit would keep it small.
            let mut boxes = vec![[Vec2::MAX, Vec2::MIN]; COUNTRIES as usize];
            let mut polarisation = 0.0;
            for _ in 0..120 {
                run(&mut world, 60);
                polarisation += world.measure()[1] / 120.0;
                for (id, pin) in world.pins.now().iter() {
                    let [least, most] = &mut boxes[id as usize];
                    (*least, *most) = (least.min(pin.position), most.max(pin.position));
                }
            }
            assert!(boxes.iter().all(|[least, most]| least.distance(*most) > 70.0), "seed {seed}");
            assert!(polarisation > 0.7, "{polarisation} with seed {seed}");
        }
    }
}

#[test]
fn pins_go_home_and_set_off_again() {
    for seed in 1..=3 {
        let mut world = world(&Settings { homecoming: 40.0, ..Settings::default() }, seed);
        let start = world.pins.now().by_id();
        let away = |world: &Stampede| {
            let now = world.pins.now().by_id();
            now.iter().zip(&start).filter(|(now, start)| now.position.distance(start.position) > 0.1).count()
        };
        run(&mut world, 5 * 60);
        assert_eq!(away(&world), 0);
        run(&mut world, 30 * 60);
        assert_eq!(away(&world), start.len());
        let rests = (0..45 * 60).any(|_| {
            world.step(&NO_INPUT);
            world.schedule.act == Act::Resting
        });
        run(&mut world, 5 * 60);
        assert!(rests && away(&world) <= 1, "{} are lost with seed {seed}", away(&world));
        run(&mut world, 10 * 60);
        assert_eq!(away(&world), start.len());
    }
}

#[test]
fn pins_flee_predators_and_follow_prey() {
    // The mean number of pins within each distance of the one roamer.
    let crowd = |settings: Settings| {
        let mut world = world(&Settings { homecoming: 0.0, ..settings }, 1);
        let mut counts = [0.0; 2];
        for _ in 0..240 {
            run(&mut world, 60);
            let roamer = world.roamers.present().next().unwrap().position;
            for (count, reach) in counts.iter_mut().zip([4.0, 25.0]) {
                *count +=
                    places(&world).filter(|place| place.distance(roamer) < reach).count() as f32 / 240.0;
            }
        }
        counts
    };
    let [touching, near] = crowd(Settings { predators: 1, prey: 0, ..Settings::default() });
    let if_spread_evenly = near * (4.0_f32 / 25.0).powi(2);
    assert!(near > 20.0 && touching < 0.3 * if_spread_evenly, "{touching} of {near}");
    let [lured, indifferent] =
        [0.3, 0.0].map(|attraction| crowd(Settings { predators: 0, attraction, ..Settings::default() })[1]);
    assert!(lured > 1.5 * indifferent, "{lured} against {indifferent}");
}

#[test]
fn variety_spreads_top_speeds() {
    let spread = |variety| {
        let mut world =
            world(&Settings { variety, pins: 50, collision: 1.0, cruise_speed: 24.0, ..idle() }, 1);
        let mut fastest = [0.0_f32; 50];
        for _ in 0..STEPS_PER_MINUTE {
            world.step(&NO_INPUT);
            for (id, pin) in world.pins.now().iter() {
                fastest[id as usize] = fastest[id as usize].max(pin.velocity.length());
            }
        }
        assert!(fastest.iter().all(|&speed| speed < 24.001));
        24.0 - fastest.into_iter().fold(f32::MAX, f32::min)
    };
    assert!(spread(0.0) < 0.1 && spread(1.0) > 8.0);
}

fn asset(name: &str) -> Vec<u8> {
    std::fs::read(support::repository().join("assets").join(name)).unwrap()
}

fn pixel(picture: &Picture, at: Vec2) -> [u8; 4] {
    picture.pixels[at.y as usize * picture.size.x as usize + at.x as usize]
}

#[test]
fn pins_start_on_their_own_countries_with_their_own_flags() {
    const RED: [bool; 3] = [true, false, false];
    const WHITE: [bool; 3] = [true; 3];
    // From an atlas: a longitude and latitude well inside, and the colours at two points of the flag.
    let known = [
        ("JP", [138.0, 36.0], [([0.5, 0.5], RED), ([0.1, 0.1], WHITE)]),
        ("BR", [-53.0, -10.0], [([0.05, 0.1], [false, true, false]), ([0.2, 0.5], [true, true, false])]),
        ("CA", [-102.0, 58.0], [([0.05, 0.5], RED), ([0.3, 0.08], WHITE)]),
        ("KE", [38.0, 0.5], [([0.1, 0.1], [false; 3]), ([0.1, 0.5], RED)]),
        ("AU", [134.0, -25.0], [([0.25, 0.25], RED), ([0.55, 0.9], [false; 3])]),
        ("IE", [-8.0, 53.0], [([0.1, 0.5], [false, true, false]), ([0.5, 0.5], WHITE)]),
    ];
    let table = String::from_utf8(asset("countries.csv")).unwrap();
    let codes: Vec<_> = table.lines().skip(1).map(|row| &row[..2]).collect();
    let [map, flags] = ["map.png", "flags.png"].map(|name| Picture::from_png(&asset(name)).unwrap());
    let world = world(&Settings::default(), 1);
    let pins = world.pins.now().by_id();
    assert_eq!((pins.len(), codes.len()), (235, 235));

    for (code, [longitude, latitude], colours) in known {
        let id = codes.iter().position(|known| *known == code).unwrap();
        // Parallels shorten toward the poles, roughly as in Kavrayskiy's seventh projection.
        let expected =
            Vec2::new(longitude * (1.0 - (latitude / 112.0_f32).powi(2)).sqrt() * 0.244, latitude * 0.282);
        assert!(
            pins[id].position.distance(expected) < 1.0,
            "{code} at {}, not {expected}",
            pins[id].position
        );
        let flag = u32::from(world.homes[id].country);
        for (share, colour) in colours {
            let [red, green, blue, _] = pixel(
                &flags,
                (UVec2::new(flag % 16, flag / 16).as_vec2() + Vec2::from(share)) * Vec2::new(128.0, 96.0),
            );
            assert_eq!([red, green, blue].map(|level| level > 140), colour, "{code} at {share:?}");
        }
    }
    // The others are islands smaller than a texel, which show as a dot of coastline.
    let shores = || {
        pins.iter().map(|pin| {
            pixel(&map, (pin.position / MAP_SIZE * Vec2::new(1.0, -1.0) + 0.5) * map.size.as_vec2())[0]
        })
    };
    assert!(shores().filter(|&shore| shore >= 128).count() >= 190);
    assert!(shores().all(|shore| shore > 96));
}

#[test]
fn the_baked_assets_are_under_two_megabytes() {
    let sizes = ["map.png", "flags.png", "countries.csv", "territories.bin"].map(|name| asset(name).len());
    assert!(sizes.iter().sum::<usize>() < 2_000_000);
}

#[test]
fn the_camera_never_lurches_or_enters_a_prop() {
    for (seed, pins, minutes) in [(1, COUNTRIES, 8), (2, 1, 4), (3, 3000, 1)] {
        let mut world = world(&Settings { pins, ..Settings::default() }, seed);
        let footprints = PROPS.map(|prop| (prop.footprint(), prop.size.z));
        let (mut velocity, mut spin) = (Vec3::ZERO, Vec3::ZERO);
        for step in 0..minutes * STEPS_PER_MINUTE {
            world.step(&NO_INPUT);
            let [before, now] = [0.0, 1.0].map(|blend| world.camera.pose(blend));
            let [looked, looks] = [before, now].map(|pose| (pose.target - pose.eye).normalize());
            let push = ((now.eye - before.eye) * 60.0
                - std::mem::replace(&mut velocity, (now.eye - before.eye) * 60.0))
                * 60.0;
            let twist =
                ((looks - looked) * 60.0 - std::mem::replace(&mut spin, (looks - looked) * 60.0)) * 60.0;
            // In its own distances a second squared, and in radians.
            assert!(
                push.length() < 0.8 * now.eye.distance(now.target) && twist.length() < 0.8,
                "{push} and {twist} at step {step} of seed {seed}"
            );
            let clears = |(footprint, height): &(Polygon, f32)| {
                now.eye.z > height + 2.0 || footprint.distance(now.eye.truncate()) > 2.0
            };
            assert!(
                now.eye.z > 2.0 && footprints.iter().all(clears),
                "{} at step {step} of seed {seed}",
                now.eye
            );
        }
    }
}

#[test]
fn dragging_orbits_the_camera() {
    let bearing = |pressed| {
        let mut world = world(&Settings::default(), 1);
        for step in 0..120 {
            let pointer = Pointer { position: Vec2::new(500.0 + 5.0 * step as f32, 500.0), pressed };
            world.step(&Input { pointer: Some(pointer), ..NO_INPUT });
        }
        let pose = world.camera.pose(1.0);
        (pose.eye - pose.target).truncate()
    };
    assert!((-1.3..-0.9).contains(&bearing(false).angle_to(bearing(true))));
}

#[test]
fn the_debug_view_adds_red_and_yellow_lines() {
    const SIZE: UVec2 = UVec2::new(960, 540);
    let stage = support::stage(Quality::Low);
    let values = values!(Settings, { shape: sim_core::stampede::Shape::Paperclips });
    let mut scene = scene_named("stampede")
        .unwrap()
        .open(&stage, &values, &support::setup(1, SIZE.x, SIZE.y), &NO_INPUT)
        .unwrap();
    (0..600).for_each(|_| scene.step(&NO_INPUT));
    let [plain, debug] = [false, true].map(|debug| {
        scene.prepare(&stage, 1.0, Exposure::FULL, debug);
        let picture = support::picture_of(&stage, &mut *scene, SIZE, SIZE, |_| ());
        let count = |green: std::ops::Range<u8>| {
            picture.pixels.iter().filter(|[r, g, b, _]| *r > 225 && green.contains(g) && *b < 70).count()
        };
        [count(0..70), count(215..255)]
    });
    assert!(debug[0] > plain[0] + 200 && debug[1] > plain[1] + 200, "{debug:?} against {plain:?}");
}

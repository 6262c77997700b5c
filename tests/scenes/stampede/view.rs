//! The camera, and what it shows.

use glam::{UVec2, Vec2, Vec3};
use render::{Exposure, Quality, scene_named};
use sim_core::stampede::desk::{GLOBE, PROPS};
use sim_core::stampede::{Act, COUNTRIES, Framing, Polygon, Pose, Settings};
use sim_core::{Input, Pointer, Simulation, values};

use super::{STEPS_PER_MINUTE, places, run, world};
use crate::support::{self, NO_INPUT};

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
fn no_drag_takes_the_eye_down_to_the_desk() {
    for way in [-1.0, 1.0] {
        let mut world = world(&Settings::default(), 1);
        for step in 0..2 * STEPS_PER_MINUTE {
            let pointer = Pointer { position: Vec2::Y * way * step as f32, pressed: true };
            world.step(&Input { pointer: Some(pointer), ..NO_INPUT });
            assert!(world.camera.pose(1.0).eye.z > 2.0, "step {step}");
        }
    }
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

#[test]
fn the_camera_keeps_sharp_pins_in_the_middle_of_the_picture() {
    /// The middle half of a 16:9 picture, as a tangent, and the depths that look sharp, as a share of the focus.
    const MIDDLE: f32 = 0.2;
    const SHARP: f32 = 0.14;
    let mut counts = Vec::new();
    for seed in 1..=8 {
        let mut world = world(&Settings::default(), seed);
        for step in 0..3 * STEPS_PER_MINUTE {
            world.step(&NO_INPUT);
            let Pose { eye, target, focus } = world.camera.pose(1.0);
            let sight = (target - eye).truncate();
            let is_subject = |place: Vec2| {
                let offset = place - eye.truncate();
                let depth = sight.dot(offset);
                (depth / (focus * sight.length_squared()) - 1.0).abs() < SHARP
                    && sight.perp_dot(offset).abs() < MIDDLE * depth
            };
            if step % 30 == 0 {
                counts.push(world.pins.now().iter().filter(|(_, pin)| is_subject(pin.position)).count());
            }
        }
    }
    let lacking = counts.iter().filter(|&&count| count < 4).count() as f32 / counts.len() as f32;
    assert!(lacking < 0.05, "{lacking}");
}

#[test]
fn a_standard_and_the_globe_are_nearly_always_in_the_picture() {
    /// Half the width of a 16:9 picture, as a tangent.
    const SIDE: f32 = 0.44;
    let (mut looks, mut with_standard, mut with_globe) = (0, 0, 0);
    for seed in 1..=4 {
        let mut world = world(&Settings::default(), seed);
        run(&mut world, 15 * 60);
        for _ in 0..180 {
            run(&mut world, 60);
            let Pose { eye, target, .. } = world.camera.pose(1.0);
            let shows = |place: Vec2| {
                let (sight, offset) = ((target - eye).truncate(), place - eye.truncate());
                sight.perp_dot(offset).abs() < SIDE * sight.dot(offset)
            };
            let (pins, leaders) = (world.pins.now().by_id(), world.camera.leaders.at(1.0));
            looks += 1;
            with_standard += u32::from(
                leaders.iter().any(|leader| leader.glory > 0.5 && shows(pins[leader.pin].position)),
            );
            with_globe += u32::from(shows(GLOBE.centre));
        }
    }
    assert!(with_standard.min(with_globe) > looks * 95 / 100, "{with_standard} and {with_globe} of {looks}");
}

#[test]
fn standards_rise_and_fall_smoothly_and_none_flies_on_the_map() {
    for pins in [1, 2, COUNTRIES, 3000] {
        let mut world = world(&Settings { pins, homecoming: 40.0, ..Settings::default() }, 1);
        let (mut before, mut highest) = (world.camera.leaders.at(1.0), 0.0_f32);
        for _ in 0..STEPS_PER_MINUTE {
            world.step(&NO_INPUT);
            let now = world.camera.leaders.at(1.0);
            for (before, now) in before.iter().zip(now) {
                assert!(
                    (now.glory - before.glory).abs() < 0.02 && (now.pin == before.pin || before.glory == 0.0)
                );
                assert!(
                    now.glory == 0.0 || world.schedule.act == Act::Roaming || world.schedule.seconds < 5.0
                );
                highest = highest.max(now.glory);
            }
            assert!(now[0].pin != now[1].pin || now[0].glory * now[1].glory == 0.0, "{now:?}");
            before = now;
        }
        assert_eq!(highest, 1.0, "{pins} pins");
    }
}

#[test]
fn leaders_are_only_for_show() {
    let ends = [Framing::Tour, Framing::Wide].map(|camera| {
        let mut world = world(&Settings { camera, ..Settings::default() }, 1);
        run(&mut world, STEPS_PER_MINUTE);
        places(&world).collect::<Vec<_>>()
    });
    assert_eq!(ends[0], ends[1]);
}

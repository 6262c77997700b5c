//! The swarm against a numerical integration of the article's equation, and its ribbons against the bees.

use glam::{DVec2, UVec2};
use proptest::prelude::*;
use render::gpu::Picture;
use render::{Exposure, Quality, Scene, scene_named};
use sim_core::settings::{Settings as _, Values};
use sim_core::swarm::{Bee, Body, Framing, Settings, Swarm};
use sim_core::{Simulation, values};

use crate::support::{self, NO_INPUT};

const SCREEN: DVec2 = DVec2::new(1920.0, 1080.0);

fn swarm(settings: &Settings, seed: u64) -> Swarm {
    Swarm::new(settings, &support::setup(seed, 1920, 1080)).unwrap()
}

fn mean_position(bees: &[Bee]) -> DVec2 {
    bees.iter().map(|bee| bee.position / bees.len() as f64).sum()
}

/// Runge-Kutta in SI units, with steps far shorter than the body's own time `m/k`.
fn integrate(Bee { mut position, mut velocity }: Bee, body: Body, force: DVec2, seconds: f64) -> Bee {
    let (mass, friction) = (body.mass / 1000.0, body.friction / 1000.0);
    let steps = (40.0 * seconds * friction / mass).max(50.0) as u32;
    let (step, acceleration) = (seconds / f64::from(steps), |velocity| (force - friction * velocity) / mass);
    for _ in 0..steps {
        let second = velocity + acceleration(velocity) * step / 2.0;
        let third = velocity + acceleration(second) * step / 2.0;
        let fourth = velocity + acceleration(third) * step;
        let mean = (velocity + 2.0 * (second + third) + fourth) / 6.0;
        position += mean * step;
        velocity += acceleration(mean) * step;
    }
    Bee { position, velocity }
}

fn any_body() -> impl Strategy<Value = Body> {
    let mass = prop_oneof![Just(0.001), 0.001..1.0, 1.0..1000.0];
    let friction = prop_oneof![Just(0.0), Just(1e-9), 0.0..0.5, 0.5..100.0];
    (mass, friction).prop_map(|(mass, friction)| Body { mass, friction })
}

fn any_settings() -> impl Strategy<Value = Settings> {
    (any_body(), any_body(), (0.0..1.0, 0.0..10.0, 0.0..10.0, 0.0..=1.0), (1.0..50.0, 1..8_u32)).prop_map(
        |(chaser, escaper, (variety, min_force, max_force, border_repulsion), (timer, steps))| Settings {
            chasers: 3,
            chaser_mass: chaser.mass,
            chaser_friction: chaser.friction,
            escaper_mass: escaper.mass,
            escaper_friction: escaper.friction,
            variety,
            min_force,
            max_force,
            border_repulsion,
            timer,
            steps,
            ..Settings::default()
        },
    )
}

proptest! {
    #![proptest_config(support::seeded(200))]

    #[test]
    fn a_sub_step_agrees_with_a_fine_integration(settings in any_settings(), seed: u64) {
        let settings = Settings { steps: 1, ..settings };
        let mut world = swarm(&settings, seed);
        // In the middle of a screen so large that the fastest escaper meets no edge.
        world.world_size *= 1e6;
        let middle = world.world_size.as_dvec2() / 2.0;
        world.chasers.iter_mut().chain([&mut world.escaper]).for_each(|bee| bee.position += middle);
        for _ in 0..4 {
            let (chasers, escaper) = (world.chasers.clone(), world.escaper);
            world.step(&NO_INPUT);
            let flight = (escaper.position - mean_position(&chasers)).normalize() * world.measure()[1];
            let chases = (0..).zip(&chasers).map(|(id, &chaser)| {
                (chaser, settings.chaser(id), (escaper.position - chaser.position).normalize(), world.chasers[id as usize])
            });
            for (before, body, force, after) in chases.chain([(escaper, settings.escaper(), flight, world.escaper)]) {
                let start = Bee { position: DVec2::ZERO, ..before };
                let expected = integrate(start, body, force, settings.timer / 1000.0);
                let moved = after.position - before.position;
                // So far from the origin, positions are rounded to 1e-7.
                prop_assert!(moved.distance(expected.position) <= 1e-6 + 1e-7 * moved.length(), "{moved} {expected:?}");
                let scale = before.velocity.length() + after.velocity.length();
                prop_assert!(after.velocity.distance(expected.velocity) <= 1e-7 * scale, "{after:?} {expected:?}");
            }
        }
    }

    #[test]
    fn a_step_is_its_sub_steps(settings in any_settings(), seed: u64) {
        let single = Settings { timer: settings.timer / f64::from(settings.steps), steps: 1, ..settings.clone() };
        let (mut whole, mut parts) = (swarm(&settings, seed), swarm(&single, seed));
        whole.step(&NO_INPUT);
        (0..settings.steps).for_each(|_| parts.step(&NO_INPUT));
        prop_assert!(whole.escaper.position.distance(parts.escaper.position) < 1e-6);
        prop_assert!(mean_position(&whole.chasers).distance(mean_position(&parts.chasers)) < 1e-6);
    }

    #[test]
    fn no_bee_passes_its_top_speed_and_the_escaper_stays_on_screen(settings in any_settings(), seed: u64) {
        let mut world = swarm(&settings, seed);
        let is_within = |bee: &Bee, force: f64, body: Body| bee.velocity.length() * body.friction <= 1_000.000_001 * force;
        for _ in 0..1000 {
            world.step(&NO_INPUT);
            prop_assert!((0..).zip(&world.chasers).all(|(id, chaser)| is_within(chaser, 1.0, settings.chaser(id))));
            prop_assert!(is_within(&world.escaper, settings.min_force.max(settings.max_force), settings.escaper()));
            prop_assert!(world.escaper.position.cmpge(DVec2::ZERO).all() && world.escaper.position.cmple(SCREEN).all());
        }
    }
}

#[test]
fn the_force_switches_with_hysteresis() {
    let settings = Settings { low_radius: 100.0, high_radius: 200.0, steps: 1, ..Settings::default() };
    let (calm, bolt) = (settings.min_force, settings.max_force);
    let mut world = swarm(&settings, 1);
    for (distance, force) in [
        (300.0, calm),
        (150.0, calm),
        (101.0, calm),
        (99.0, bolt),
        (150.0, bolt),
        (199.0, bolt),
        (201.0, calm),
        (150.0, calm),
        (0.0, bolt),
    ] {
        world.escaper = Bee { position: SCREEN / 2.0, velocity: DVec2::ZERO };
        world.chasers.fill(Bee { position: SCREEN / 2.0 - DVec2::Y * distance, velocity: DVec2::ZERO });
        assert_eq!(world.measure()[0], distance);
        world.step(&NO_INPUT);
        assert_eq!(world.measure()[1], force, "at {distance}");
        let pushed = integrate(Bee::default(), settings.escaper(), DVec2::X * force, 0.016);
        assert!((world.escaper.velocity.length() / pushed.velocity.x - 1.0).abs() < 1e-9, "at {distance}");
        assert!(world.chasers.iter().all(|chaser| chaser.velocity.is_finite()));
    }
}

#[test]
fn an_edge_reverses_and_scales_only_the_speed_across_it() {
    for border_repulsion in [0.0, 0.4, 1.0] {
        let coasting =
            Settings { min_force: 0.0, max_force: 0.0, escaper_friction: 0.0, ..Settings::default() };
        let mut world = swarm(&Settings { border_repulsion, ..coasting }, 1);
        for (position, velocity, across) in [
            ([1.0, 500.0], [-300.0, 70.0], 0),
            ([1919.0, 500.0], [300.0, 70.0], 0),
            ([900.0, 1.0], [70.0, -300.0], 1),
            ([900.0, 1079.0], [70.0, 300.0], 1),
        ] {
            world.escaper = Bee { position: position.into(), velocity: velocity.into() };
            world.step(&NO_INPUT);
            let mut expected = velocity;
            expected[across] *= -border_repulsion;
            assert_eq!(world.escaper.velocity.to_array(), expected);
        }
    }
}

#[test]
fn variety_grades_the_chasers_and_0_makes_them_alike() {
    let alike = Settings { variety: 0.0, ..Settings::default() };
    let body = Body { mass: alike.chaser_mass, friction: alike.chaser_friction };
    assert!((0..alike.chasers).all(|id| alike.chaser(id) == body));
    let graded = Settings::default();
    let masses: Vec<_> = (0..graded.chasers).map(|id| graded.chaser(id).mass).collect();
    assert!(masses.windows(2).all(|pair| (1.0..1.01).contains(&(pair[1] / pair[0]))));
    assert!(masses[masses.len() - 1] > 2.0 * masses[0]);
}

#[test]
fn every_preset_roams_the_whole_screen_in_every_ten_minutes() {
    for (seed, preset) in (1..).zip(Swarm::presets()) {
        let settings = Settings::from_values(&preset.values);
        let mut world = swarm(&settings, seed);
        let steps = (600_000.0 / settings.timer) as u32;
        for stretch in 0..3 {
            let (mut visited, mut near_an_edge) = ([[false; 16]; 9], 0);
            for _ in 0..steps {
                world.step(&NO_INPUT);
                let place = world.escaper.position;
                let square = (place / 120.0).as_usizevec2();
                visited[square.y.min(8)][square.x.min(15)] = true;
                near_an_edge += u32::from(place.min(SCREEN - place).min_element() < 30.0);
            }
            let visited = visited.as_flattened().iter().filter(|&&seen| seen).count() as f64 / 144.0;
            let near_an_edge = f64::from(near_an_edge) / f64::from(steps);
            assert!(
                visited >= 0.9 && near_an_edge < 0.2,
                "{} {stretch}: {visited}, {near_an_edge}",
                preset.name
            );
        }
    }
}

const SIZE: UVec2 = UVec2::new(960, 540);

fn open(quality: Quality, values: &Values) -> (render::Stage, Box<dyn Scene>) {
    let (stage, setup) = (support::stage(quality), support::setup(1, SIZE.x, SIZE.y));
    let scene = scene_named("swarm").unwrap().open(&stage, values, &setup, &NO_INPUT).unwrap();
    (stage, scene)
}

/// The brightest level of the four pixels round a place in the world, if it is on the screen.
fn level_at(picture: &Picture, place: DVec2) -> Option<u8> {
    let corner = place / 2.0 - 0.5;
    let on_screen = corner.cmpge(DVec2::ZERO).all() && corner.cmplt((SIZE - 1).as_dvec2()).all();
    let first = corner.y as u32 * SIZE.x + corner.x as u32;
    let pixel = |offset: u32| &picture.pixels[(first + offset) as usize][..3];
    on_screen.then(|| [0, 1, SIZE.x, SIZE.x + 1].into_iter().flat_map(pixel).copied().max())?
}

#[test]
fn a_ribbon_lies_on_its_bee_s_path_without_a_gap() {
    for quality in [Quality::Low, Quality::High] {
        let (stage, mut scene) =
            open(quality, &values!(Settings, { chasers: 1, trail: 8.0, camera: Framing::Fixed }));
        let mut path = Vec::new();
        for _ in 0..200 {
            scene.step(&NO_INPUT);
            scene.world().agents(&mut |agent| path.extend((agent.kind == "chaser").then_some(agent)));
        }
        let picture = support::picture(&stage, &mut *scene, SIZE);
        let levels = |aside: f64| -> Vec<u8> {
            let moving = path.iter().filter(|bee| bee.velocity.length() > 150.0);
            moving
                .filter_map(|bee| level_at(&picture, bee.position + bee.velocity.normalize().perp() * aside))
                .collect()
        };
        let (on, beside) = (levels(0.0), levels(40.0));
        assert!(on.len() > 100 && on.iter().all(|&level| level > 110), "{on:?}");
        assert!(beside.iter().filter(|&&level| level > 110).count() < beside.len() / 5, "{beside:?}");
    }
}

/// The mean share of the picture that is lit, over two minutes.
fn lit_share(values: &Values, size: UVec2) -> f64 {
    const LOOKS: u32 = 24;
    let (stage, setup) = (support::stage(Quality::Low), support::setup(2, size.x, size.y));
    let mut scene = scene_named("swarm").unwrap().open(&stage, values, &setup, &NO_INPUT).unwrap();
    let lit = (0..LOOKS).map(|_| {
        (0..310).for_each(|_| scene.step(&NO_INPUT));
        let picture = support::picture(&stage, &mut *scene, size);
        picture.pixels.iter().filter(|pixel| pixel[..3].iter().any(|&level| level > 110)).count()
    });
    lit.sum::<usize>() as f64 / f64::from(LOOKS * size.element_product())
}

#[test]
fn the_following_camera_fills_more_of_any_screen_than_the_fixed_one() {
    for size in [[320, 180], [640, 180], [180, 320]].map(UVec2::from) {
        let [following, fixed] = [Framing::Follow, Framing::Fixed]
            .map(|camera| lit_share(&values!(Settings, { camera: camera }), size));
        assert!(following > 1.2 * fixed, "{size}: {following} against {fixed}");
    }
}

#[test]
fn the_following_camera_seldom_lets_the_silk_run_over_an_edge() {
    const LOOKS: usize = 60;
    let size = UVec2::new(320, 180);
    let (stage, setup) = (support::stage(Quality::Low), support::setup(1, size.x, size.y));
    let mut scene = scene_named("swarm").unwrap().open(&stage, &Values::new(), &setup, &NO_INPUT).unwrap();
    let is_on_edge = |index: u32| {
        let place = UVec2::new(index % size.x, index / size.x);
        place.min(size - 1 - place).min_element() == 0
    };
    let overruns = (0..LOOKS).filter(|_| {
        (0..170).for_each(|_| scene.step(&NO_INPUT));
        let pixels = (0..).zip(support::picture(&stage, &mut *scene, size).pixels);
        let lit =
            pixels.filter(|(index, pixel)| is_on_edge(*index) && pixel[..3].iter().any(|&level| level > 120));
        lit.count() as u32 > size.y / 20
    });
    let overruns = overruns.count();
    assert!(overruns < LOOKS / 4, "{overruns} of {LOOKS}");
}

#[test]
fn the_camera_leaves_the_chase_alone() {
    let (_, mut scene) = open(Quality::Low, &Values::new());
    let mut unseen = swarm(&Settings::default(), 1);
    (0..unseen.warm_up_steps() + 100).for_each(|_| unseen.step(&NO_INPUT));
    (0..100).for_each(|_| scene.step(&NO_INPUT));
    assert_eq!(scene.world().measure(), unseen.measure());
}

#[test]
fn ribbons_on_one_path_do_not_burn_out_to_white() {
    for preset in Swarm::presets() {
        let mut values = preset.values;
        values.extend(values!(Settings, { chasers: 600, variety: 0.0, trail: 3.0 }));
        let (stage, mut scene) = open(Quality::High, &values);
        scene.prepare(&stage, 1.0, Exposure::FULL, false);
        let picture = support::picture_of(&stage, &mut *scene, SIZE, SIZE, |_| ());
        let count =
            |is_so: fn(&[u8]) -> bool| picture.pixels.iter().filter(|pixel| is_so(&pixel[..3])).count();
        let bright = count(|levels| levels.iter().any(|&level| level > 200));
        let white = count(|levels| levels.iter().all(|&level| level > 240));
        assert!(bright > 200 && white < bright / 10, "{}: {white} of {bright}", preset.name);
    }
}

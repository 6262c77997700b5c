//! Over minutes, herds roam, flee, hunt and go home.

use glam::Vec2;
use sim_core::Simulation;
use sim_core::stampede::{Act, COUNTRIES, Settings, Stampede};

use super::{STEPS_PER_MINUTE, idle, places, run, world};
use crate::support::NO_INPUT;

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
    // The mean number of pins within each distance of the one roamer. One run is too much a matter of luck.
    let crowd = |settings: Settings| {
        let settings = Settings { homecoming: 0.0, ..settings };
        let mut worlds = [1, 2, 3, 4].map(|seed| world(&settings, seed));
        let mut counts = [0.0; 2];
        for look in 0..960 {
            let world = &mut worlds[look / 240];
            run(world, 60);
            let roamer = world.roamers.present().next().unwrap().position;
            for (count, reach) in counts.iter_mut().zip([4.0, 25.0]) {
                *count += places(world).filter(|place| place.distance(roamer) < reach).count() as f32 / 960.0;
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
fn the_herd_streams_along_the_path_of_its_prey() {
    for seed in 1..=3 {
        let mut world = world(&Settings { homecoming: 0.0, predators: 0, ..Settings::default() }, seed);
        let (mut path, mut off_path, mut behind) = (Vec::new(), 0.0, 0.0);
        for second in 0..180 {
            run(&mut world, 60);
            let prey = world.roamers.present().next().unwrap().position;
            path.push(prey);
            if second >= 60 {
                for place in places(&world) {
                    let gaps = path[second - 25..].iter().map(|mark| mark.distance(place));
                    off_path += gaps.fold(f32::MAX, f32::min) / (120 * COUNTRIES) as f32;
                    behind += prey.distance(place) / (120 * COUNTRIES) as f32;
                }
            }
        }
        // A round mob on the prey's heels would be less than three times as far behind it as off its path.
        assert!(behind > 4.0 * off_path, "{behind} behind and {off_path} off the path, with seed {seed}");
    }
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

//! The clock, and the creatures that follow it.

use sim_core::scenic::{Clock, Scenic, Settings};
use sim_core::{Input, Simulation};

use super::{STEPS_PER_SECOND, at_hour, run, world};

fn column(world: &Scenic, name: &str) -> f64 {
    world.measure()[Scenic::COLUMNS.iter().position(|column| *column == name).unwrap()]
}

#[test]
fn a_day_takes_its_length_and_the_sun_is_up_from_six_to_eighteen() {
    let mut world =
        world(1, Settings { day_length: 60.0, start_hour: 9.0, fireflies: 0, ..Settings::default() });
    let (mut last, mut hours, mut twilit_steps) = (9.0, 0.0, 0);
    run(&mut world, 60, |world| {
        let [hour, elevation] = ["hour", "sun_elevation"].map(|name| column(world, name));
        hours += (hour - last).rem_euclid(24.0);
        last = hour;
        assert!(elevation.abs() < 0.001 || (elevation > 0.0) == (6.0..18.0).contains(&hour), "{hour}");
        twilit_steps += u32::from((17.0..19.0).contains(&hour));
    });
    assert!((hours - 24.0).abs() < 0.01, "{hours}");
    assert!(twilit_steps > 2 * 60 * STEPS_PER_SECOND / 12, "time does not linger at dusk");
}

#[test]
fn the_real_clock_gives_the_local_hour_and_the_true_moon() {
    let mut world = world(1, Settings { clock: Clock::Real, ..Settings::default() });
    let mut hour_at = |local_days| {
        world.step(&Input { pointer: None, local_days });
        (column(&world, "hour"), world.day.at(1.0).moon_phase())
    };
    // The eclipse of the sun on 8 April 2024, at 18:18, and that of the moon on 14 March 2025, at 06:59.
    let (hour, phase) = hour_at(19_821.0 + 18.3 / 24.0);
    assert!((hour - 18.3).abs() < 1e-4 && phase.min(1.0 - phase) < 0.03, "{hour} {phase}");
    // After a sleep the sun hurries to its place, but does not jump there.
    let later: Vec<_> = (0..30 * STEPS_PER_SECOND).map(|_| hour_at(20_161.0 + 6.98 / 24.0)).collect();
    assert!((later[0].0 - 18.3).abs() < 0.02);
    let (hour, phase) = later[later.len() - 1];
    assert!((hour - 6.98).abs() < 1e-3 && (phase - 0.5).abs() < 0.03, "{hour} {phase}");
}

#[test]
fn the_moon_trails_the_sun_and_is_lit_from_its_side() {
    let mut world = world(1, Settings { day_length: 10.0, fireflies: 0, ..Settings::default() });
    let mut seen = [false; 2];
    run(&mut world, 300, |Scenic { day, layout, .. }| {
        let moment = day.at(1.0);
        let (phase, moon, sunward) = (moment.moon_phase(), moment.moon(layout), moment.moon_sunward(layout));
        let is_part_lit = (0.1..0.4).contains(&phase.min(1.0 - phase));
        if is_part_lit && moon.y < layout.horizon && moment.sun_elevation() < -0.25 {
            assert_eq!(sunward.x * layout.side > 0.0, phase < 0.5, "{phase} at {}", moment.hour());
            seen[usize::from(phase < 0.5)] = true;
        }
        let is_twilight = (-0.1..0.0).contains(&moment.sun_elevation());
        if is_part_lit && is_twilight && moon.y < layout.horizon {
            assert!(
                sunward.dot((moment.sun(layout) - moon).normalize()) > 0.8,
                "{phase} at {}",
                moment.hour()
            );
        }
    });
    assert_eq!(seen, [true; 2]);
}

#[test]
fn by_day_the_fireflies_keep_down_in_the_grass() {
    let [noon, night] = [12.0, 0.0].map(|hour| {
        let mut world = world(1, at_hour(hour));
        run(&mut world, 20, |_| ());
        world.fireflies.iter().filter(|firefly| firefly.ground - firefly.position.y > 100.0).count()
    });
    assert!(noon == 0 && night > 40, "{noon} against {night}");
}

#[test]
fn glow_lengths_are_gaussian() {
    let mut world = world(1, Settings { fireflies: 400, ..at_hour(0.0) });
    // None for a glow whose start was not seen.
    let mut steps_lit: Vec<Option<u32>> = vec![None; 400];
    let mut lengths = Vec::new();
    run(&mut world, 100, |world| {
        for (firefly, lit) in world.fireflies.iter().zip(&mut steps_lit) {
            if firefly.is_glowing() {
                *lit = lit.map(|steps| steps + 1);
            } else if let Some(steps @ 1..) = lit.replace(0) {
                lengths.push(f64::from(steps) / f64::from(STEPS_PER_SECOND));
            }
        }
    });
    let count = lengths.len() as f64;
    let mean = lengths.iter().sum::<f64>() / count;
    let moment = |order| lengths.iter().map(|length| (length - mean).powi(order)).sum::<f64>() / count;
    let (skewness, kurtosis) = (moment(3) / moment(2).powf(1.5), moment(4) / moment(2).powi(2));
    let variance = moment(2);
    let within_one =
        lengths.iter().filter(|length| (*length - mean).powi(2) < variance).count() as f64 / count;
    assert!(count > 5000.0 && skewness.abs() < 0.1 && (kurtosis - 3.0).abs() < 0.2, "{skewness} {kurtosis}");
    assert!((within_one - 0.683).abs() < 0.03, "{within_one}");
}

#[test]
fn far_more_fireflies_glow_at_night() {
    let [noon, night] = [12.0, 0.0].map(|hour| {
        let mut glowing = 0.0;
        run(&mut world(1, at_hour(hour)), 20, |world| glowing += column(world, "glowing"));
        glowing
    });
    assert!(noon > 0.0 && night > 3.0 * noon, "{noon} against {night}");
}

#[test]
fn the_owl_blinks_looks_about_and_flies_to_the_post_and_back_within_view() {
    let mut world = world(1, Settings { fireflies: 0, ..at_hour(23.0) });
    let (mut poses, branch) = (Vec::new(), world.owl.at(1.0).feet);
    run(&mut world, 150, |world| poses.push(world.owl.at(1.0)));
    assert!(
        poses.iter().any(|pose| pose.wakefulness < 0.1) && poses.iter().any(|pose| pose.gaze.abs() > 0.5)
    );
    let landed = poses.iter().position(|pose| pose.feet == world.posts[0].top && pose.spread == 0.0).unwrap();
    assert!(poses[landed..].iter().any(|pose| pose.feet.distance(branch) < 20.0 && pose.spread == 0.0));
    assert!(poses.iter().all(|pose| pose.feet.x > 0.0 && pose.feet.cmplt(world.layout.size).all()));
    assert!(poses[1..].windows(2).all(|pair| pair[0].feet.distance(pair[1].feet) < 9.0));
}

#[test]
fn after_a_month_gusts_still_blow_smoothly_and_travel_downwind() {
    let world = world(1, Settings::default());
    let speeds = |x: f32| -> Vec<f32> {
        let seconds = |step: u32| 30.0 * 86_400.0 + f64::from(step) / f64::from(STEPS_PER_SECOND);
        (0..3600).map(|step| world.wind.at(seconds(step)).velocity(x, 0.0) * world.layout.side).collect()
    };
    let (here, downwind) = (speeds(900.0), speeds(900.0 + 200.0 * world.layout.side));
    assert!(here.windows(3).all(|three| (three[0] - 2.0 * three[1] + three[2]).abs() < 0.02));
    let mismatch = |delay: usize| {
        here[100..3500].iter().zip(&downwind[delay..]).map(|(a, b)| (a - b).abs()).sum::<f32>()
    };
    let best = (0..200).min_by(|&a, &b| mismatch(a).total_cmp(&mismatch(b))).unwrap();
    assert!(best > 120 && mismatch(best) < 0.3 * mismatch(100), "{best}");
}

//! The ropes against the catenary and the pendulum.

use glam::DVec2;
use sim_core::scenic::{METRE, Rope, Settings, TREE_DEPTH, TYRE_RADIUS};

use super::{STEPS_PER_SECOND, run, world};

fn in_wind(wind: f32) -> Settings {
    Settings { wind, fireflies: 0, ..Settings::default() }
}

fn points(rope: &Rope) -> Vec<DVec2> {
    rope.masses.iter().map(|mass| mass.position).collect()
}

fn length(rope: &Rope) -> f64 {
    rope.masses.windows(2).map(|pair| pair[0].position.distance(pair[1].position)).sum()
}

/// The y of the chain of this `length` that hangs between two points, with y down.
fn catenary(from: DVec2, to: DVec2, length: f64) -> impl Fn(f64) -> f64 {
    let (span, rise) = (to.x - from.x, from.y - to.y);
    let (mut tight, mut slack) = (1e6, 1.0);
    for _ in 0..80 {
        let scale: f64 = (tight + slack) / 2.0;
        let is_too_long =
            2.0 * scale * (span.abs() / (2.0 * scale)).sinh() > (length * length - rise * rise).sqrt();
        *if is_too_long { &mut slack } else { &mut tight } = scale;
    }
    let lowest = (from.x + to.x) / 2.0 - span.signum() * tight * (rise / length).atanh();
    move |x| from.y - tight * (((x - lowest) / tight).cosh() - ((from.x - lowest) / tight).cosh())
}

#[test]
fn in_still_air_the_fence_rope_settles_to_a_catenary() {
    for seed in 1..=4 {
        let mut world = world(seed, in_wind(0.0));
        let unstretched = length(&world.fence);
        let error = |rope: &Rope| {
            let points = points(rope);
            let (from, to) = (points[0], points[points.len() - 1]);
            let curve = catenary(from, to, unstretched);
            points.iter().map(|point| (point.y - curve(point.x)).abs()).fold(0.0, f64::max)
                / (to.x - from.x).abs()
        };
        assert!(error(&world.fence) > 0.02, "it must find the curve for itself");
        run(&mut world, 15, |_| ());
        assert!(error(&world.fence) < 0.01, "seed {seed}: {} of the span", error(&world.fence));
    }
}

#[test]
fn the_swing_keeps_a_pendulums_time() {
    for seed in 1..=4 {
        let mut world = world(seed, in_wind(0.0));
        let (mut step, mut was_left, mut crossings) = (0, None, Vec::new());
        run(&mut world, 30, |world| {
            let points = points(&world.swing);
            let is_left = points[points.len() - 1].x < points[0].x;
            step += 1;
            if was_left.replace(is_left) == Some(!is_left) {
                crossings.push(f64::from(step) / f64::from(STEPS_PER_SECOND));
            }
        });
        assert!(crossings.len() > 10);
        let period = 2.0 * (crossings[crossings.len() - 1] - crossings[0]) / (crossings.len() - 1) as f64;
        let pendulum = std::f64::consts::TAU * (length(&world.swing) / f64::from(METRE) / 9.81).sqrt();
        assert!((period / pendulum - 1.0).abs() < 0.05, "seed {seed}: {period} s against {pendulum} s");
    }
}

#[test]
fn an_hour_of_gale_neither_stretches_the_ropes_nor_parts_the_swing_from_its_branch() {
    let mut world = world(1, in_wind(5.0));
    let unstretched = [&world.swing, &world.fence].map(length);
    let (rest, mut farthest) = (world.branch_end(world.tree.knot, 1.0), 0.0_f32);
    run(&mut world, 3600, |world| {
        let knot = world.branch_end(world.tree.knot, 1.0);
        assert_eq!(world.swing.masses[0].at(1.0), knot);
        farthest = farthest.max(knot.distance(rest));
        for (rope, unstretched) in [&world.swing, &world.fence].into_iter().zip(unstretched) {
            assert!(length(rope) < 1.25 * unstretched);
        }
        let tyre = world.swing.masses[world.swing.masses.len() - 1].at(1.0);
        assert!(tyre.y + TYRE_RADIUS < world.layout.ground(tyre.x, TREE_DEPTH).y);
    });
    assert!((5.0..80.0).contains(&farthest), "the branch moved {farthest} pixels");
}

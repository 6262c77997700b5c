//! The flock kernel, against a reference that compares all pairs in `f64`.

use std::f32::consts::TAU;
use std::sync::Mutex;

use fearless_simd::Level;
use glam::{DVec2, Vec2};
use proptest::prelude::*;
use sim_core::Workers;
use sim_core::flock::{Boid, CROWD, Flock, Sight, Space, Vision};
use sim_core::random::Seed;

use crate::support;

/// Each boid's extra field is its id, to show that extras travel with their boids.
type Tagged = Boid<u32>;

const ROUNDING: f64 = 1e-3;

fn scatter(seed: Seed, count: u32, origin: Vec2, size: Vec2) -> Vec<Tagged> {
    let pair = |seed: Seed| Vec2::new(seed.at(0).unit(), seed.at(1).unit());
    let boid = |id: u32| {
        let own = seed.at(id.into());
        // Every seventh sits on the one before it, and every eleventh is at rest.
        let place = seed.at((id - u32::from(id % 7 == 1)).into());
        Boid {
            position: origin + size * pair(place),
            velocity: if id % 11 == 5 { Vec2::ZERO } else { pair(own.at(2)) * 2.0 - 1.0 },
            signal: own.at(3).unit(),
            extra: id,
        }
    };
    (0..count).map(boid).collect()
}

/// What each boid sees, and the id of its nearest flockmate, by id.
fn look(flock: &mut Flock<u32>, vision: Vision, threads: usize) -> Vec<(Sight, Option<u32>)> {
    let seen = Mutex::new(vec![None; flock.now().len()]);
    flock.step(vision, &Workers::eager(threads), |batch| {
        for index in 0..batch.len() {
            assert_eq!(batch.get(index).extra, batch.id[index]);
            let sight = batch.sights.get(index);
            let nearest = sight.nearest.map(|nearest| batch.before.id[nearest.slot]);
            seen.lock().unwrap()[batch.id[index] as usize] = Some((sight, nearest));
        }
    });
    seen.into_inner().unwrap().into_iter().map(|sight| sight.expect("every boid is steered")).collect()
}

/// The flockmates of one boid with their offsets, or None if rounding could decide who they are.
fn all_pairs(boids: &[Tagged], me: &Tagged, space: Space, vision: Vision) -> Option<Vec<(Tagged, DVec2)>> {
    let (size, range) = (space.size.as_dvec2(), f64::from(vision.range));
    let mut flockmates = Vec::new();
    for other in boids.iter().filter(|other| other.extra != me.extra) {
        let mut offset = other.position.as_dvec2() - me.position.as_dvec2();
        if space.wraps {
            offset = (offset + size / 2.0).rem_euclid(size) - size / 2.0;
        }
        if offset.length() > range + 1e-4 {
            continue;
        }
        let sees_all = other.position == me.position || me.velocity == Vec2::ZERO || vision.angle >= TAU;
        let bearing = || me.velocity.as_dvec2().angle_to(offset).abs();
        let spare_angle = if sees_all { 1.0 } else { f64::from(vision.angle) / 2.0 - bearing() };
        let half_way_round = space.wraps && (offset.abs() - size / 2.0).abs().min_element() < 1e-4;
        if offset.length() > range - 1e-4 || spare_angle.abs() < 1e-3 || half_way_round {
            return None;
        }
        if spare_angle > 0.0 {
            flockmates.push((*other, offset));
        }
    }
    Some(flockmates)
}

fn check_against_all_pairs(boids: &[Tagged], space: Space, vision: Vision, threads: usize, level: Level) {
    let mut flock = Flock::new(space, boids.iter().copied()).with_level(level);
    let mut undecided = 0;
    for (me, (sight, nearest_id)) in boids.iter().zip(look(&mut flock, vision, threads)) {
        let Some(flockmates) = all_pairs(boids, me, space, vision) else {
            undecided += 1;
            continue;
        };
        let mean = |of: fn(&(Tagged, DVec2)) -> DVec2| {
            flockmates.iter().map(of).sum::<DVec2>() / flockmates.len().max(1) as f64
        };
        assert_eq!(sight.count as usize, flockmates.len());
        assert!(sight.mean_offset.as_dvec2().distance(mean(|mate| mate.1)) < ROUNDING);
        assert!(sight.mean_velocity.as_dvec2().distance(mean(|mate| mate.0.velocity.as_dvec2())) < ROUNDING);
        assert_eq!(sight.signal, flockmates.iter().map(|mate| mate.0.signal).fold(0.0, f32::max));
        assert_eq!(sight.nearest.is_some(), !flockmates.is_empty());
        if let Some(nearest) = sight.nearest {
            let named = flockmates.iter().find(|mate| Some(mate.0.extra) == nearest_id).expect("a flockmate");
            assert!(nearest.offset.as_dvec2().distance(named.1) < ROUNDING);
            assert!(flockmates.iter().all(|mate| mate.1.length() > named.1.length() - ROUNDING));
        }
    }
    assert!(undecided <= 4 + boids.len() / 2, "{undecided} of {} boids went unchecked", boids.len());
}

proptest! {
    #![proptest_config(support::seeded(150))]

    #[test]
    fn flock_sees_what_all_pairs_see(
        seed: u64,
        wraps: bool,
        plain: bool,
        size in [prop_oneof![0.5f32..3.0, 3.0f32..20.0], prop_oneof![0.5f32..3.0, 3.0f32..20.0]],
        per_area in 0.0f32..8.0,
        range in 0.3f32..1.2,
        angle in prop_oneof![0.2f32..6.0, Just(TAU)],
        threads in 1usize..5,
    ) {
        let space = Space { origin: Vec2::new(-3.0, 1.0), size: size.into(), wraps };
        let count = (space.size.element_product() * per_area).min(1200.0) as u32;
        // Some start outside the space.
        let boids = scatter(Seed(seed), count, space.origin - 0.2, space.size + 0.4);
        let level = if plain { Level::baseline() } else { Level::new() };
        check_against_all_pairs(&boids, space, Vision { range, angle }, threads, level);
    }
}

#[test]
fn flock_is_exact_up_to_its_cap() {
    let space = Space { origin: Vec2::ZERO, size: Vec2::new(12.0, 3.0), wraps: false };
    // Two crowds, each at the cap, whose boids share vectors.
    let mut boids = scatter(Seed(1), 2 * CROWD as u32, Vec2::ZERO, Vec2::splat(2.9));
    boids[CROWD..].iter_mut().for_each(|boid| boid.position.x += 9.0);
    check_against_all_pairs(&boids, space, Vision { range: 1.0, angle: TAU }, 1, Level::new());
}

#[test]
fn flock_cap_favours_no_direction() {
    let space = Space { origin: Vec2::ZERO, size: Vec2::splat(4.0), wraps: true };
    let mut flock = Flock::new(space, scatter(Seed(2), 8000, space.origin, space.size));
    let mut bias = Vec2::ZERO;
    for _ in 0..10 {
        for (sight, _) in look(&mut flock, Vision { range: 1.0, angle: TAU }, 1) {
            assert!((30..=CROWD as u32).contains(&sight.count), "{}", sight.count);
            bias += sight.mean_offset / 80_000.0;
        }
    }
    // Keeping the first candidates that it meets would give about 0.5.
    assert!(bias.length() < 0.01, "{bias}");
}

#[test]
fn flock_repeats_on_any_number_of_threads() {
    let space = Space { origin: Vec2::ZERO, size: Vec2::splat(14.0), wraps: true };
    let run = |threads| {
        let mut flock = Flock::new(space, scatter(Seed(3), 3000, space.origin, space.size));
        let workers = Workers::eager(threads);
        for _ in 0..30 {
            flock.step(Vision { range: 1.0, angle: 4.0 }, &workers, |mut batch| {
                for index in 0..batch.len() {
                    let mut boid = batch.get(index);
                    boid.velocity += batch.sights.get(index).mean_offset;
                    boid.position += boid.velocity * 0.1;
                    batch.set(index, boid);
                }
            });
        }
        (flock.now().by_id(), flock.census())
    };
    let alone = run(1);
    assert!(alone.0.iter().map(|boid| boid.extra).eq(0..3000));
    assert!([2, 5].into_iter().all(|threads| run(threads) == alone));
}

#[test]
fn flock_census_counts_flockmates_and_compares_headings() {
    let space = Space { origin: Vec2::ZERO, size: Vec2::splat(10.0), wraps: false };
    let boid = |x, heading: f32| Boid {
        position: Vec2::new(x, 5.0),
        velocity: Vec2::from_angle(heading),
        ..Tagged::default()
    };
    let mut flock = Flock::new(space, [boid(1.0, 0.0), boid(1.5, TAU / 6.0), boid(8.0, 0.0)]);
    flock.step(Vision { range: 1.0, angle: TAU }, &Workers::new(1), |_| {});
    let census = flock.census();
    assert!((census.neighbours - 2.0 / 3.0).abs() < 1e-6 && (census.polarisation - 0.5).abs() < 1e-6);
}

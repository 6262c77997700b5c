//! The chase's behaviour, measured from the positions and velocities that it reports.

use std::ops::Range;

use glam::{UVec2, Vec2, Vec3Swizzles};
use render::Quality;
use sim_core::chase::{Chase, Settings, Shark};
use sim_core::flock::{Boid, Flock};
use sim_core::random::Seed;
use sim_core::{Input, Pointer, STEP_SECONDS, Simulation};

use crate::support::{self, NO_INPUT};

const SECOND: u32 = 60;
const SECONDS: f32 = STEP_SECONDS as f32;

fn sea(seed: u64, settings: &Settings) -> Chase {
    Chase::new(settings, &support::setup(seed, 1920, 1080)).unwrap()
}

fn run(chase: &mut Chase, steps: u32) {
    (0..steps).for_each(|_| chase.step(&NO_INPUT));
}

/// Every fish in order of id, and the ids of each species.
fn fish(chase: &Chase) -> (Vec<Boid>, Vec<Range<usize>>) {
    let (mut all, mut species) = (Vec::new(), Vec::new());
    for school in &chase.schools {
        species.push(all.len()..all.len() + school.build.count as usize);
        all.extend(school.flock.now().by_id());
    }
    (all, species)
}

/// From the nearest point of a shark's spine, the short way round the world.
fn from_spine(chase: &Chase, shark: &Shark, place: Vec2) -> Vec2 {
    let offsets = shark.spine().map(|joint| chase.space.offset(joint.xy(), place));
    offsets.into_iter().min_by(|a, b| a.length().total_cmp(&b.length())).unwrap()
}

/// The share of the fish that are in the largest group linked by gaps under `gap`.
fn largest_group(chase: &Chase, fish: &[Boid], gap: f32) -> f32 {
    let mut loose: Vec<Vec2> = fish.iter().map(|fish| fish.position).collect();
    let mut largest = 0;
    while let Some(first) = loose.pop() {
        let (mut frontier, mut size) = (vec![first], 0);
        while let Some(place) = frontier.pop() {
            frontier.extend(loose.extract_if(.., |other| chase.space.offset(place, *other).length() < gap));
            size += 1;
        }
        largest = largest.max(size);
    }
    largest as f32 / fish.len() as f32
}

/// The share of the world's squares of 100 pixels that hold a fish.
fn spread(chase: &Chase, fish: &[Boid]) -> f32 {
    let square = |fish: &Boid| ((chase.space.wrap(fish.position) - chase.space.origin) / 100.0).as_uvec2();
    let squares: std::collections::HashSet<_> = fish.iter().map(square).collect();
    squares.len() as f32 / (chase.space.size / 100.0).ceil().element_product()
}

#[test]
fn a_shark_slows_in_proportion_and_arrives_without_jitter() {
    let settings = Settings::default();
    let target = Vec2::new(1300.0, 700.0);
    let mut shark = Shark::new(Vec2::new(200.0, 300.0), Vec2::ZERO, 500.0);
    let (mut fastest, mut distance) = (0f32, f32::INFINITY);
    for _ in 0..12 * SECOND {
        let before = shark.velocity;
        shark.seek(target, Vec2::ZERO, &settings);
        assert!((shark.velocity - before).length() <= 1.001 * settings.shark_force * SECONDS);
        // It never overshoots, and so never has to come back.
        assert!(shark.position.distance(target) <= distance + 1e-3);
        (fastest, distance) = (fastest.max(shark.velocity.length()), shark.position.distance(target));
        if (1.0..10.0).contains(&distance) {
            let proportional = settings.shark_speed * distance / settings.arrive_radius;
            assert!((shark.velocity.length() / proportional - 1.0).abs() < 0.1, "{shark:?}");
        }
    }
    assert!((fastest - settings.shark_speed).abs() < 0.01 && distance < 0.05, "{fastest} {distance}");
}

#[test]
fn a_shark_turns_through_depth_and_keeps_its_length() {
    let settings = Settings::default();
    let mut shark = Shark::new(Vec2::new(900.0, 500.0), Vec2::X * 100.0, 500.0);
    let mut deepest = 0f32;
    for _ in 0..10 * SECOND {
        shark.face(-1.0);
        shark.seek(Vec2::new(-2000.0, 0.0), Vec2::ZERO, &settings);
        let spine = shark.spine();
        deepest = deepest.max(spine[spine.len() - 1].z.abs());
        let bend = (spine[0] - spine[1]).angle_between(spine[15] - spine[16]);
        assert!(bend < 50f32.to_radians(), "{bend}");
        for piece in spine.windows(2).map(|ends| ends[0] - ends[1]) {
            // A body that is never steeper than 30° cannot loop over onto its back.
            assert!((piece.length() - 500.0 / 16.0).abs() < 0.01 && piece.normalize().y.abs() < 0.5);
        }
    }
    assert!(deepest > 150.0 && shark.spine()[16].x > shark.position.x + 400.0, "{deepest} {shark:?}");
}

#[test]
fn the_shark_keeps_to_the_middle_of_any_screen() {
    for (width, height) in [(1920, 1080), (1080, 1920), (3840, 1080)] {
        let settings = Settings { fish: 200, ..Settings::default() };
        let mut chase = Chase::new(&settings, &support::setup(7, width, height)).unwrap();
        let mut central = 0;
        for _ in 0..120 {
            run(&mut chase, SECOND);
            let across = chase.sharks[0].0.spine().map(|joint| (joint.x / chase.view.x - 0.5).abs());
            assert!(across.iter().all(|&aside| aside < 0.5), "{width}: {across:?}");
            central += u32::from(across[across.len() / 2] < 0.35);
        }
        assert!(central > 108, "{width}: {central}");
    }
}

#[test]
fn nothing_passes_its_top_speed_and_no_fish_enters_a_rock() {
    let wild = Settings {
        fish: 800,
        sharks: 4,
        species: 5,
        rocks: 9,
        current: 200.0,
        flee_radius: 300.0,
        ..Settings::default()
    };
    let clumsy = Settings { fish_speed: 1000.0, fish_force: 10.0, flee_force: 10.0, ..wild.clone() };
    for (seed, settings) in (1..).zip([Settings::default(), wild, clumsy]) {
        let mut chase = sea(seed, &settings);
        let (mut fastest, mut near_rocks) = (0f32, 0);
        for _ in 0..15 * SECOND {
            for (_, fish) in chase.schools.iter().flat_map(|school| school.flock.now().iter()) {
                fastest = fastest.max(fish.velocity.length());
                let place = chase.space.wrap(fish.position);
                assert!(!chase.rocks.iter().any(|rock| rock.contains(place)), "{fish:?}");
                near_rocks += u32::from(chase.rocks.iter().any(|rock| rock.contains(place + Vec2::Y * 40.0)));
            }
            assert!(
                chase
                    .sharks
                    .iter()
                    .all(|(shark, _)| shark.velocity.length() <= 1.0001 * settings.shark_speed)
            );
            run(&mut chase, 1);
        }
        assert!(fastest <= 1.0001 * settings.fish_speed && near_rocks > 0, "{fastest} {near_rocks}");
    }
}

#[test]
fn a_fish_inside_the_flee_radius_turns_to_top_speed_away() {
    let settings = Settings { rocks: 0, ..Settings::default() };
    let mut chase = sea(2, &settings);
    let mut checked = 0;
    for _ in 0..12 * SECOND {
        let shark = chase.sharks[0].0;
        run(&mut chase, 1);
        let (mut inside, mut near) = (0.0, 0.0);
        for flock in chase.schools.iter().map(|school| &school.flock) {
            for ((_, before), (_, now)) in flock.before().iter().zip(flock.now().iter()) {
                let away = from_spine(&chase, &shark, before.position);
                // The body reaches past the spine, by less than this.
                near += f64::from(away.length() < settings.flee_radius + 70.0);
                inside += f64::from(away.length() < settings.flee_radius);
                let wanted = away.normalize() * settings.fish_speed - before.velocity;
                // Where the way out is plain: clear of the body, and not yet taken.
                if (70.0..settings.flee_radius).contains(&away.length()) && wanted.length() > 150.0 {
                    let change = now.velocity - before.velocity;
                    assert!((change.length() - settings.flee_force * SECONDS).abs() < 0.01, "{change}");
                    assert!(change.normalize().dot(wanted.normalize()) > 0.7, "{change} {wanted}");
                    checked += 1;
                }
            }
        }
        assert!((inside..=near).contains(&chase.measure()[2]), "{inside} {near} {:?}", chase.measure());
    }
    assert!(checked > 50, "{checked}");
}

#[test]
fn calm_schools_are_polarised_and_species_keep_together() {
    let mut chase = sea(3, &Settings { sharks: 0, species: 5, ..Settings::default() });
    run(&mut chase, 60 * SECOND);
    let (all, species) = fish(&chase);
    let (mut cosines, mut with_own_kind) = (0.0, 0.0);
    for ids in species {
        let mut accompanied = 0.0;
        for id in ids.clone() {
            let gap = |other: &usize| chase.space.offset(all[id].position, all[*other].position).length();
            let mates: Vec<_> = ids.clone().filter(|other| *other != id && gap(other) < 60.0).collect();
            let heading: Vec2 = mates.iter().map(|&mate| all[mate].velocity).sum();
            cosines += heading.normalize_or_zero().dot(all[id].velocity.normalize());
            accompanied += f32::from(mates.len() >= 2);
            let nearest =
                (0..all.len()).filter(|other| *other != id).map(|other| (gap(&other).to_bits(), other)).min();
            with_own_kind += f32::from(ids.contains(&nearest.unwrap().1));
        }
        assert!(accompanied > 0.85 * ids.len() as f32, "{accompanied} of {ids:?}");
    }
    let [polarisation, with_own_kind] = [cosines, with_own_kind].map(|sum| sum / all.len() as f32);
    assert!(polarisation > 0.8 && chase.measure()[1] > 0.8, "{polarisation} {:?}", chase.measure());
    assert!(with_own_kind > 0.85, "{with_own_kind}");
}

/// A round school in the middle of the screen, heading left, and a shark led through it to the right.
#[test]
fn a_school_parts_around_a_shark_and_closes_within_seconds() {
    for seed in 1..=3 {
        let mut chase = sea(
            seed,
            &Settings { fish: 2000, species: 1, rocks: 0, current: 0.0, wander: 0.0, ..Settings::default() },
        );
        let ball = (0..2000).map(|id| {
            let lot = Seed(seed).at(id);
            let within = Vec2::from_angle(std::f32::consts::TAU * lot.at(0).unit()) * lot.at(1).unit().sqrt();
            Boid {
                position: Vec2::new(1050.0, 500.0) + within * Vec2::new(480.0, 250.0),
                velocity: Vec2::NEG_X * 80.0,
                ..Boid::default()
            }
        });
        chase.schools[0].flock = Flock::new(chase.space, ball);
        chase.sharks[0].0 = Shark::new(Vec2::new(250.0, 500.0), Vec2::X * 220.0, 500.0);
        let lead = |chase: &mut Chase, steps| {
            for _ in 0..steps {
                let position = Vec2::new(2000.0, 500.0) - chase.camera(chase.seconds());
                chase.step(&Input { pointer: Some(Pointer { position, pressed: true }), ..NO_INPUT });
            }
        };
        // Of the fish that were beside the shark: how many are above, in and below the lane that it swam.
        let lanes = |chase: &Chase, ids: &[usize]| {
            let all = fish(chase).0;
            [-1.0, 0.0, 1.0].map(|lane| {
                let is_in =
                    |id: &&usize| ((all[**id].position.y - 500.0) / 160.0).round().clamp(-1.0, 1.0) == lane;
                ids.iter().filter(is_in).count() as f32 / ids.len() as f32
            })
        };
        lead(&mut chase, 4 * SECOND);
        let (snout, all) = (chase.sharks[0].0.position.x, fish(&chase).0);
        let beside: Vec<_> =
            (0..all.len()).filter(|&id| (snout - 450.0..snout).contains(&all[id].position.x)).collect();
        let [above, within, below] = lanes(&chase, &beside);
        assert!(
            beside.len() > 300 && above > 0.25 && below > 0.25 && within < 0.01,
            "{} {above} {within} {below}",
            beside.len()
        );
        lead(&mut chase, 6 * SECOND);
        let (within, whole) = (lanes(&chase, &beside)[1], largest_group(&chase, &fish(&chase).0, 45.0));
        assert!(within > 0.15 && whole > 0.8, "{within} {whole}");
    }
}

#[test]
fn panic_reaches_fish_that_never_meet_the_threat_and_fades() {
    let mut chase = sea(4, &Settings { sharks: 0, species: 1, rocks: 0, ..Settings::default() });
    run(&mut chase, 5 * SECOND);
    let place = fish(&chase).0[0].position;
    let farthest_alarmed = |chase: &Chase| {
        let alarmed = fish(chase).0.into_iter().filter(|fish| fish.signal > 0.1);
        alarmed.map(|fish| chase.space.offset(place, fish.position).length()).fold(0.0, f32::max)
    };
    let pointer = Pointer { position: place - chase.camera(chase.seconds()), pressed: false };
    let reaches = [6, 12, 30].map(|steps| {
        (0..steps).for_each(|_| chase.step(&Input { pointer: Some(pointer), ..NO_INPUT }));
        farthest_alarmed(&chase)
    });
    // No fish could have swum from the flee radius to there in the time.
    let swum = chase.settings.flee_radius + 0.8 * chase.settings.fish_speed;
    assert!(reaches.is_sorted() && reaches[0] < 200.0 && reaches[2] > swum, "{reaches:?}");
    run(&mut chase, 5 * SECOND);
    assert_eq!(farthest_alarmed(&chase), 0.0);
}

#[test]
fn the_current_carries_fish() {
    let drift = |current| {
        let mut chase = sea(5, &Settings { current, rocks: 0, ..Settings::default() });
        run(&mut chase, 1);
        let flock = &chase.schools[0].flock;
        let carried = |((_, before), (_, now)): ((u32, Boid), (u32, Boid))| {
            ((now.position - before.position) / SECONDS - now.velocity).length()
        };
        flock.before().iter().zip(flock.now().iter()).map(carried).sum::<f32>() / flock.now().len() as f32
    };
    assert!(drift(0.0) < 0.05 && (20.0..150.0).contains(&drift(100.0)), "{} {}", drift(0.0), drift(100.0));
}

#[test]
fn for_an_hour_the_shark_hunts_and_the_fish_are_neither_a_clump_nor_a_mist() {
    // Fewer fish than usual, for speed. They are larger, and cover the same water.
    let mut chase = sea(6, &Settings { fish: 600, ..Settings::default() });
    let (mut since_crossing, mut longest_wait, mut on_screen, mut whole) = (0, 0, 0, 0);
    let mut spreads = Vec::new();
    let mut shark_out = 0;
    for second in 1..=3600 {
        let mut fleeing = 0f64;
        for _ in 0..4 {
            run(&mut chase, SECOND / 4);
            fleeing = fleeing.max(chase.measure()[2]);
        }
        since_crossing = if fleeing >= 6.0 { 0 } else { since_crossing + 1 };
        longest_wait = longest_wait.max(since_crossing);
        let is_seen = |place: Vec2| place.cmpge(Vec2::ZERO).all() && place.cmple(chase.view).all();
        shark_out += u32::from(!is_seen(chase.sharks[0].0.position));
        if second % 60 == 0 {
            let all = fish(&chase).0;
            spreads.push(spread(&chase, &all));
            on_screen += all.iter().filter(|fish| is_seen(fish.position)).count();
            whole += u32::from(largest_group(&chase, &all, 60.0) > 0.95);
        }
    }
    assert!(longest_wait < 20 && shark_out < 36, "{longest_wait} {shark_out}");
    // An even mist of 600 would be in 84% of the squares, and one tight ball in a few.
    assert!(spreads.iter().all(|spread| (0.1..0.5).contains(spread)), "{spreads:?}");
    assert!(whole < 30 && on_screen > 60 * 600 * 8 / 10, "{whole} {on_screen}");
}

/// Whatever nearer land hides is left undrawn, which must hold wherever the camera drifts.
#[test]
fn the_backdrop_has_no_holes() {
    let kind = render::scene_named("chase").unwrap();
    let shapes = [[480, 270], [640, 180], [180, 320]].map(UVec2::from);
    for (seed, size) in (1..=30).zip(shapes.into_iter().cycle()) {
        let stage = support::stage(if seed % 2 == 0 { Quality::Low } else { Quality::High });
        let mut values = kind.presets[seed as usize % kind.presets.len()].values.clone();
        values.insert("fish".into(), sim_core::settings::Value::Whole(10));
        let mut scene = kind.open(&stage, &values, &support::setup(seed, size.x, size.y), &NO_INPUT).unwrap();
        for look in 0..8 {
            let picture = support::picture(&stage, &mut *scene, size);
            let holes = picture.pixels.iter().filter(|pixel| pixel[3] < 250).count();
            assert_eq!(holes, 0, "seed {seed}, look {look}");
            (0..15 * SECOND).for_each(|_| scene.step(&NO_INPUT));
        }
    }
}

//! What must hold of every scene.

use glam::{UVec2, Vec2};
use rand::RngExt;
use render::gpu::{Picture, Texture};
use render::{Exposure, Quality, SceneKind, Stage, View, World};
use sim_core::random::{Generator, Seed};
use sim_core::settings::{Field, Kind, Value, Values};
use sim_core::{Agent, Input, Pointer, Setup, Workers};

use crate::support::{self, NO_INPUT};

const SIZE: UVec2 = UVec2::new(320, 180);

fn agents(world: &dyn World) -> Vec<Agent> {
    let mut agents = Vec::new();
    world.agents(&mut |agent| agents.push(agent));
    agents
}

#[test]
fn declarations_are_whole_and_valid() {
    for kind in support::scenes() {
        let field = |key: &str| kind.fields.iter().find(|field| field.key == key).unwrap();
        for field in &kind.fields {
            assert!(field.control.kind.admits(&field.default), "{}.{}", kind.name, field.key);
            assert!(field.help.ends_with('.'), "the help of {}.{} is not a sentence", kind.name, field.key);
        }
        assert!(kind.presets.len() >= 3, "{}", kind.name);
        for (key, value) in kind.presets.iter().flat_map(|preset| &preset.values) {
            assert!(field(key).control.kind.admits(value), "{}.{key} = {value}", kind.name);
        }
        for (key, value) in &kind.presets[0].values {
            assert_eq!(*value, field(key).default, "{}.{key} in the first preset", kind.name);
        }
    }
}

#[test]
fn a_seed_repeats_exactly_on_any_number_of_threads() {
    for kind in support::scenes() {
        let run = |seed, threads| {
            let setup = Setup { workers: Workers::eager(threads), ..support::setup(seed, 1920, 1080) };
            let mut world = kind.world(&Values::new(), &setup).unwrap();
            (0..100).for_each(|_| world.step(&NO_INPUT));
            assert_eq!(world.measure().len(), kind.columns.len());
            (world.measure(), agents(&*world))
        };
        assert!(run(5, 1) == run(5, 3), "{}", kind.name);
        assert!(run(5, 1) != run(6, 1), "{}", kind.name);
    }
}

/// How far the pictures of two half views are from that of one whole.
fn seam_difference(stage: &Stage, kind: &SceneKind, values: &Values, size: UVec2) -> f64 {
    let mut scene = kind.open(stage, values, &support::setup(2, size.x, size.y), &NO_INPUT).unwrap();
    let whole = support::picture(stage, &mut *scene, size);
    let half = UVec2::new(size.x / 2, size.y);
    let [left, right] = [0.0, 1.0].map(|side| {
        support::picture_of(stage, &mut *scene, size, half, |(region, _)| {
            region.origin.x = side * region.size.x
        })
    });
    let rows = left.pixels.chunks(half.x as usize).zip(right.pixels.chunks(half.x as usize));
    let pixels = rows.flat_map(|(left, right)| [left, right].concat()).collect();
    support::difference(&whole, &Picture { size, pixels })
}

/// The dither follows the target's pixels, and accounts for a third of a level.
const MOST_SEAM_DIFFERENCE: f64 = 0.6;

#[test]
fn two_half_views_equal_one_whole() {
    let stage = support::stage(Quality::High);
    for kind in support::scenes() {
        for preset in &kind.presets {
            let difference = seam_difference(&stage, kind, &preset.values, SIZE);
            assert!(difference < MOST_SEAM_DIFFERENCE, "{} {}: {difference}", kind.name, preset.name);
        }
    }
}

#[test]
fn two_half_views_equal_one_whole_where_soft_layers_are_drawn_small() {
    let stage = support::stage(Quality::Low);
    for kind in support::scenes() {
        let difference = seam_difference(&stage, kind, &Values::new(), UVec2::new(1920, 1080));
        assert!(difference < MOST_SEAM_DIFFERENCE, "{}: {difference}", kind.name);
    }
}

#[test]
fn the_frame_rate_does_not_change_the_picture() {
    let stage = support::stage(Quality::Low);
    for kind in support::scenes() {
        let [seldom, often] = [30, 1].map(|steps_per_frame| {
            let mut scene =
                kind.open(&stage, &Values::new(), &support::setup(3, SIZE.x, SIZE.y), &NO_INPUT).unwrap();
            for step in 0..30 {
                if step % steps_per_frame == 0 {
                    scene.prepare(&stage, 0.5, Exposure::FULL, false);
                }
                scene.step(&NO_INPUT);
            }
            support::picture(&stage, &mut *scene, SIZE)
        });
        let difference = support::difference(&seldom, &often);
        assert!(difference < 0.5, "{}: {difference}", kind.name);
    }
}

#[test]
fn a_scene_fades_from_true_black() {
    for quality in [Quality::Low, Quality::High] {
        let stage = support::stage(quality);
        for kind in support::scenes() {
            let mut scene =
                kind.open(&stage, &Values::new(), &support::setup(4, SIZE.x, SIZE.y), &NO_INPUT).unwrap();
            let [black, half, full] = [0.0, 0.5, 1.0].map(|fade| {
                let faded = Exposure { fade, ..Exposure::FULL };
                scene.prepare(&stage, 1.0, faded, false);
                support::brightness(&support::picture_of(&stage, &mut *scene, SIZE, SIZE, |(_, exposure)| {
                    *exposure = faded
                }))
            });
            assert_eq!(black, 0.0, "{}", kind.name);
            assert!((0.45..0.6).contains(&(half / full)), "{}: {half} of {full}", kind.name);
        }
    }
}

/// Some scenes skip the clearing, and must then draw over every pixel.
#[test]
fn nothing_shows_of_what_a_target_held() {
    let shapes = [[480, 270], [641, 179], [181, 320], [152, 112]].map(UVec2::from);
    for stage in [Quality::Low, Quality::High].map(support::stage) {
        for kind in support::scenes() {
            for ((seed, preset), size) in (1..).zip(&kind.presets).zip(shapes.into_iter().cycle()) {
                let setup = support::setup(seed, size.x, size.y);
                let mut scene = kind.open(&stage, &preset.values, &setup, &NO_INPUT).unwrap();
                scene.prepare(&stage, 1.0, Exposure::FULL, false);
                let [over_black, over_white] = [0, u8::MAX].map(|level| {
                    let target = Texture::new(&stage.gpu, size, stage.format);
                    target.write(&stage.gpu, &vec![[level; 4]; size.element_product() as usize]);
                    scene.draw(&stage, &View::whole(&target.view, size, size));
                    Picture::read(&stage.gpu, &target).unwrap()
                });
                assert!(
                    over_black.pixels == over_white.pixels,
                    "{} {} at {:?}",
                    kind.name,
                    preset.name,
                    stage.quality
                );
            }
        }
    }
}

/// An end of the range half of the time, and otherwise anything between.
fn any_value(field: &Field, random: &mut Generator) -> Value {
    match &field.control.kind {
        Kind::Switch => Value::Switch(random.random()),
        Kind::Choice(names) => Value::Name(names[random.random_range(0..names.len())]),
        &Kind::Range { low, high, whole } => {
            let share =
                [0.0, 1.0, random.random(), random.random::<f64>().powi(6)][random.random_range(0..4)];
            let number = (low + share * (high - low)).clamp(low, high);
            if whole { Value::Whole(number as i64) } else { Value::Number(number) }
        }
        Kind::Names(_) | Kind::Seed => field.default.clone(),
    }
}

const ODD_SIZES: [[u32; 2]; 8] =
    [[1, 1], [152, 112], [640, 180], [180, 320], [1, 90], [333, 2], [320, 180], [7, 5]];

fn any_values(fields: &[Field], random: &mut Generator) -> Values {
    fields.iter().map(|field| (field.key.clone(), any_value(field, random))).collect()
}

#[test]
fn any_settings_keep_every_world_finite() {
    for kind in support::scenes() {
        for (case, [width, height]) in (0..24).zip(ODD_SIZES.into_iter().cycle()) {
            let mut random = Seed(case).generator();
            let mut values = any_values(&kind.fields, &mut random);
            let mut world = kind.world(&values, &support::setup(case, width, height)).unwrap();
            let steps = (2_000_000 / agents(&*world).len().max(1)).clamp(2, 120);
            for step in 0..steps {
                if step == steps / 2 {
                    let live: Vec<_> =
                        kind.fields.iter().filter(|field| !field.control.rebuilds).cloned().collect();
                    values.extend(any_values(&live, &mut random));
                    world.retune(&values);
                }
                let pointer = Pointer {
                    position: Vec2::new(random.random(), random.random()) * 1080.0,
                    pressed: random.random(),
                };
                world.step(&Input { pointer: (case % 2 == 0).then_some(pointer), local_days: 20_000.3 });
            }
            let is_finite = |agent: &Agent| agent.position.is_finite() && agent.velocity.is_finite();
            let finite = agents(&*world).iter().all(is_finite)
                && world.measure().iter().all(|number| number.is_finite());
            assert!(finite, "{} at {width}x{height} with {values:?}", kind.name);
        }
    }
}

#[test]
fn any_settings_can_be_drawn() {
    for kind in support::scenes() {
        for (case, [width, height]) in (100..).zip(ODD_SIZES) {
            let stage = support::stage(if case % 2 == 0 { Quality::Low } else { Quality::High });
            let values = any_values(&kind.fields, &mut Seed(case).generator());
            let mut scene =
                kind.open(&stage, &values, &support::setup(case, width, height), &NO_INPUT).unwrap();
            scene.prepare(&stage, 0.3, Exposure::FULL, case % 3 == 0);
            let size = UVec2::new(width, height);
            assert_eq!(support::picture_of(&stage, &mut *scene, size, size, |_| ()).size, size);
            assert!(!stage.gpu.is_broken(), "{} at {width}x{height} with {values:?}", kind.name);
        }
    }
}

//! The sky's tables against a converged integration, and the pictures that they light.

use std::f64::consts::PI;

use glam::{DVec2, DVec3, UVec2};
use half::f16;
use render::gpu::{Picture, Texture};
use render::scenic::Atmosphere;
use render::{Quality, Scene, Stage, scene_named};
use sim_core::scenic::Settings;
use sim_core::settings::Values;
use sim_core::values;

use super::air::{self, Air};
use crate::support::{self, NO_INPUT};

const EYE_HEIGHT: f64 = 0.3;
/// A seed.
const SUNSET_ON_THE_RIGHT: u64 = 4;
const SIZE: UVec2 = UVec2::new(160, 90);

/// Each texel's colour, and its place from 0 at the first to 1 at the last.
fn texels(stage: &Stage, table: &Texture) -> Vec<(DVec2, DVec3)> {
    let (bytes, size) = (table.read(&stage.gpu).unwrap(), table.size());
    let texel = |(index, texel): (u32, [f16; 4])| {
        let place = UVec2::new(index % size.x, index / size.x).as_dvec2() / (size - 1).as_dvec2();
        (place, DVec3::from_slice(&texel.map(f64::from)))
    };
    (0..).zip(bytemuck::pod_collect_to_vec(&bytes)).map(texel).collect()
}

/// The largest error among pairs of found and true values, where 1 is 5% of the true value or 0.1%
/// of the largest, whichever is more.
fn worst(pairs: &[(DVec3, DVec3)]) -> f64 {
    let floor = 0.001 * pairs.iter().map(|(_, truth)| truth.max_element()).fold(0.0, f64::max);
    assert!(pairs.iter().all(|(found, truth)| found.is_finite() && truth.is_finite()));
    let error =
        |&(found, truth): &(DVec3, DVec3)| (found - truth).abs() / (0.05 * truth).max(DVec3::splat(floor));
    pairs.iter().map(|pair| error(pair).max_element()).fold(0.0, f64::max)
}

#[test]
fn the_transmittance_table_matches_a_converged_integration() {
    let published = DVec3::new(0.9404, 0.8676, 0.7623);
    assert!(air::transmittance(0.0, PI / 2.0, 400).abs_diff_eq(published, 2e-4));
    let stage = support::stage(Quality::Low);
    let pair = |(place, root): (DVec2, DVec3)| {
        let height = 100.0 * place.y * place.y;
        let horizon = air::dip(height).sin();
        let elevation = (horizon + (1.0 - horizon) * place.x * place.x).min(1.0).asin();
        (root.powf(4.0), air::transmittance(height, elevation, 300))
    };
    let pairs: Vec<_> =
        texels(&stage, &Atmosphere::new(&stage).transmittance).into_iter().map(pair).collect();
    println!("transmittance: {:.2} of the tolerance", worst(&pairs));
    assert!(worst(&pairs) < 1.0);
}

#[test]
fn the_sky_table_matches_a_converged_integration_from_noon_to_dusk() {
    let (stage, air) = (support::stage(Quality::Low), Air::new());
    let mut atmosphere = Atmosphere::new(&stage);
    let errors = [58.0_f64, 20.0, 5.0, 0.0, -3.0, -6.0].map(|degrees| {
        let (elevation, exposure) = (degrees.to_radians(), 200.0);
        stage.gpu.submit(|encoder| atmosphere.light(&stage, encoder, elevation as f32, exposure as f32));
        let pair = |(place, found): (DVec2, DVec3)| {
            let toward = air::direction(PI * place.x * place.x, PI / 2.0 * place.y * place.y);
            (found / exposure, air.radiance(EYE_HEIGHT, toward, air::direction(0.0, elevation)))
        };
        worst(&texels(&stage, &atmosphere.sky).into_iter().map(pair).collect::<Vec<_>>())
    });
    println!("sky: {errors:.2?} of the tolerance");
    assert!(errors.iter().all(|&error| error < 1.0));
}

fn open(stage: &Stage, values: &Values, seed: u64, size: UVec2) -> Box<dyn Scene> {
    scene_named("scenic")
        .unwrap()
        .open(stage, values, &support::setup(seed, size.x, size.y), &NO_INPUT)
        .unwrap()
}

/// The mean 8-bit colour about a place, given as shares of the picture.
fn colour_at(picture: &Picture, x: f64, y: f64) -> DVec3 {
    let corner = (DVec2::new(x, y) * SIZE.as_dvec2()).as_uvec2() - 2;
    let pixel = |at: u32| picture.pixels[((corner.y + at / 4) * SIZE.x + corner.x + at % 4) as usize];
    (0..16).map(|at| DVec3::from_slice(&pixel(at).map(f64::from))).sum::<DVec3>() / 16.0
}

#[test]
fn noon_is_blue_sunset_is_warm_toward_the_sun_and_night_is_dark_but_readable() {
    let stage = support::stage(Quality::Low);
    let [noon, sunset, night] = [12.0, 17.95, 0.0].map(|hour| {
        let values = values!(Settings, { start_hour: hour, day_length: 86_400.0, clouds: 0.0 });
        support::picture(&stage, &mut *open(&stage, &values, SUNSET_ON_THE_RIGHT, SIZE), SIZE)
    });
    let blue = colour_at(&noon, 0.9, 0.2);
    assert!(blue.z > blue.y + 25.0 && blue.y > blue.x + 25.0, "{blue}");
    let [toward, away] = [0.72, 0.03].map(|x| colour_at(&sunset, x, 0.62));
    assert!(toward.x > toward.y + 25.0 && toward.y > toward.z + 25.0, "{toward}");
    assert!(toward.x - toward.z > away.x - away.z + 25.0, "{toward} against {away}");
    assert!((12.0..50.0).contains(&support::brightness(&night)), "{}", support::brightness(&night));
    let [sky, crown] = [0.65, 0.28].map(|x| colour_at(&night, x, 0.35).element_sum());
    assert!(sky > 1.5 * crown, "{sky} against {crown}");
}

/// Each layer is trimmed to what the nearer ones leave in view, and the camera slides them apart.
#[test]
fn the_drifting_camera_opens_no_gap_between_the_layers() {
    let (stage, values) = (support::stage(Quality::Low), values!(Settings, { grass: 0.0, fireflies: 0 }));
    for (seed, size) in (1..).zip([[640, 360], [270, 480], [960, 270]].map(UVec2::from)) {
        let mut scene = open(&stage, &values, seed, size);
        for _ in 0..4 {
            (0..3000).for_each(|_| scene.step(&NO_INPUT));
            let picture = support::picture(&stage, &mut *scene, size);
            assert!(picture.pixels.iter().all(|&[.., alpha]| alpha > 250), "seed {seed}");
        }
    }
}

#[test]
fn no_hour_jumps_in_brightness() {
    let stage = support::stage(Quality::Low);
    let mut scene = open(
        &stage,
        &values!(Settings, { start_hour: 11.0, day_length: 60.0, grass: 0.1, fireflies: 0 }),
        1,
        SIZE,
    );
    let levels: Vec<_> = (0..120)
        .map(|_| {
            (0..30).for_each(|_| scene.step(&NO_INPUT));
            support::brightness(&support::picture(&stage, &mut *scene, SIZE))
        })
        .collect();
    // The whole range is about 120 levels, and dusk crosses it in a dozen of these samples.
    let changes: Vec<_> = levels.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(changes.iter().all(|change| change.abs() < 20.0), "{levels:.0?}");
    assert!(changes.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 10.0), "{levels:.0?}");
}

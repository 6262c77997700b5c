//! What many tests share. A missing adapter or tool fails a test; it never skips one.

#[cfg(target_os = "linux")]
pub mod rig;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use glam::UVec2;
use proptest::test_runner::{Config, RngSeed};
use render::gpu::{Gpu, Picture, Texture};
use render::{Exposure, Quality, Region, SCENES, Scene, SceneKind, Stage, View, scene_named};
use sim_core::random::Seed;
use sim_core::{Input, Setup, Workers};

pub const NO_INPUT: Input = Input { pointer: None, local_days: 0.0 };

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Every scene, or those that `VIVARIUM_SCENES` names with commas between them.
pub fn scenes() -> Vec<&'static SceneKind> {
    match std::env::var("VIVARIUM_SCENES") {
        Ok(names) => names.split(',').map(|name| scene_named(name).expect("a scene's name")).collect(),
        Err(_) => SCENES.iter().collect(),
    }
}

/// A world's setup on one thread.
pub fn setup(seed: u64, width: u32, height: u32) -> Setup {
    Setup { seed: Seed(seed), screen: UVec2::new(width, height), workers: Workers::new(1) }
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A stage of its own, on the device that all tests share.
pub fn stage(quality: Quality) -> Stage {
    static GPU: LazyLock<Gpu> = LazyLock::new(|| {
        let _ =
            env_logger::builder().is_test(true).filter_module("vivarium", log::LevelFilter::Error).try_init();
        Gpu::headless().unwrap()
    });
    Stage::new(GPU.clone(), Picture::FORMAT, quality)
}

/// The scene's present state, drawn whole at the size that it was built for.
pub fn picture(stage: &Stage, scene: &mut dyn Scene, size: UVec2) -> Picture {
    scene.prepare(stage, 1.0, Exposure::FULL, false);
    picture_of(stage, scene, size, size, |_| ())
}

/// The prepared frame of a scene built for `screen`, through a view that `adjust` may change.
pub fn picture_of(
    stage: &Stage,
    scene: &mut dyn Scene,
    screen: UVec2,
    size: UVec2,
    adjust: impl FnOnce((&mut Region, &mut Exposure)),
) -> Picture {
    let target = Texture::new(&stage.gpu, size, stage.format);
    let mut view = View::whole(&target.view, size, screen);
    adjust((&mut view.region, &mut view.exposure));
    scene.draw(stage, &view);
    Picture::read(&stage.gpu, &target).unwrap()
}

/// The mean difference of the colour channels, in 8-bit levels.
pub fn difference(one: &Picture, other: &Picture) -> f64 {
    assert_eq!(one.size, other.size);
    let gaps = one
        .pixels
        .iter()
        .zip(&other.pixels)
        .flat_map(|(a, b)| (0..3).map(|channel| a[channel].abs_diff(b[channel])));
    gaps.map(f64::from).sum::<f64>() / (3 * one.pixels.len()) as f64
}

/// The mean of the colour channels, in 8-bit levels.
pub fn brightness(picture: &Picture) -> f64 {
    difference(picture, &Picture { size: picture.size, pixels: vec![[0; 4]; picture.pixels.len()] })
}

//! Whether a scene is as alive and as smooth after a simulated day, and with the clock a month on, as at first.

use glam::UVec2;
use render::gpu::{Gpu, Picture};
use render::{Quality, SceneKind, Stage};
use sim_core::random::Seed;
use sim_core::{Input, SECONDS_PER_DAY, Setup, Workers};
use vivarium::config::General;
use vivarium::export::Recorder;
use vivarium::player::local_days;

const SIZE: UVec2 = UVec2::new(320, 180);
/// Faster than any scene steps, so that a phase that has lost precision shows as frames that stand and then jump.
const FRAME_SECONDS: f64 = 1.0 / 144.0;
const FRAMES_PER_LOOK: usize = 12;
/// Spread over longer than any scene's own cycle of days or shots.
const LOOKS: usize = 24;
const SECONDS_BETWEEN_LOOKS: f64 = 15.0;

fn levels(recorder: &mut Recorder) -> Vec<f64> {
    recorder.advance(FRAME_SECONDS);
    recorder
        .picture()
        .unwrap()
        .pixels
        .iter()
        .flat_map(|pixel| &pixel[..3])
        .map(|&level| level.into())
        .collect()
}

fn mean(numbers: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = numbers.len() as f64;
    numbers.sum::<f64>() / count
}

/// The mean level, its mean change from frame to frame, and how much that change itself changes.
fn look(recorder: &mut Recorder) -> [f64; 3] {
    recorder.advance(SECONDS_BETWEEN_LOOKS);
    let frames: Vec<_> = (0..FRAMES_PER_LOOK).map(|_| levels(recorder)).collect();
    let change = |pair: &[Vec<f64>]| mean(pair[0].iter().zip(&pair[1]).map(|(old, new)| (old - new).abs()));
    let changes: Vec<_> = frames.windows(2).map(change).collect();
    let motion = mean(changes.iter().copied());
    let jerk = mean(changes.windows(2).map(|pair| (pair[0] - pair[1]).abs()));
    [mean(frames[0].iter().copied()), motion, jerk / motion]
}

fn report(recorder: &mut Recorder, scene: &SceneKind, when: &str) {
    let looks: Vec<_> = (0..LOOKS).map(|_| look(recorder)).collect();
    let [light, motion, jerk] = std::array::from_fn(|part| mean(looks.iter().map(|look| look[part])));
    println!("{light:>8.1}{motion:>8.3}{:>7.1}%  {} {when}", 100.0 * jerk, scene.name);
}

pub fn run(scenes: &[&SceneKind]) {
    let stage = Stage::new(Gpu::headless().unwrap(), Picture::FORMAT, Quality::Low);
    let setup = Setup { seed: Seed(1), screen: SIZE, workers: Workers::new(1) };
    println!("{:>8}{:>8}{:>8}", "light", "motion", "jerk");
    for scene in scenes {
        let open = |days_on: f64| {
            let input = Input { pointer: None, local_days: local_days() + days_on };
            Recorder::new(stage.clone(), scene, &Default::default(), &setup, input, &General::default())
                .unwrap()
        };
        report(&mut open(0.0), scene, "at first");
        let mut recorder = open(30.0);
        report(&mut recorder, scene, "with the clock 30 days on");
        recorder.skip(SECONDS_PER_DAY);
        report(&mut recorder, scene, "and 24 hours later");
    }
}

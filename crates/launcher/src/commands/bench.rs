//! `vivarium bench`: where a frame's time goes on this machine.

use std::io::Write;
use std::time::{Duration, Instant};

use render::gpu::{Gpu, Picture};
use render::{Stage, scene_named};
use sim_core::random::Seed;
use sim_core::{Input, Setup, Workers};

use crate::cli::Size;
use crate::config::Config;
use crate::export::Recorder;
use crate::player::{automatic_quality, local_days};

const FRAME_SECONDS: f64 = 1.0 / 60.0;
/// The first frames compile shaders and fill tables.
const UNTIMED_FRAMES: u32 = 5;
const MOST_FRAMES: u32 = 600;
const TIME_PER_SCENE: Duration = Duration::from_secs(2);
/// Unless one is given, so that two runs time the same work.
const SEED: u64 = 1;

pub fn run(config: &Config, size: Size) -> anyhow::Result<()> {
    let general = config.general();
    let gpu = Gpu::headless()?;
    let (adapter, quality) = (gpu.adapter.get_info(), general.quality.or(automatic_quality(&gpu)));
    let stage = Stage::new(gpu, Picture::FORMAT, quality);
    let workers = Workers::new(general.threads as usize);
    let setup = Setup { seed: Seed(general.seed.unwrap_or(SEED)), screen: size.0, workers };
    let input = Input { pointer: None, local_days: local_days() };

    let mut out = std::io::stdout().lock();
    let quality = format!("{quality:?}").to_lowercase();
    writeln!(out, "{} on {}, {}x{}, {quality} quality", adapter.name, adapter.backend, size.0.x, size.0.y)?;
    writeln!(out, "Mean milliseconds per frame, at 60 frames a second\n")?;
    writeln!(out, "{:<10}{:>12}{:>12}{:>12}{:>12}", "scene", "simulation", "drawing", "GPU", "total")?;
    for kind in general.scene.iter().filter_map(|name| scene_named(name)) {
        let mut recorder =
            Recorder::new(stage.clone(), kind, &config.scene_values(kind, 0), &setup, input, &general)?;
        for _ in 0..UNTIMED_FRAMES {
            time_frame(&mut recorder, &stage.gpu)?;
        }
        let (mut sums, mut frames) = ([Duration::ZERO; 3], 0);
        while frames < MOST_FRAMES && sums.iter().sum::<Duration>() < TIME_PER_SCENE {
            let times = time_frame(&mut recorder, &stage.gpu)?;
            sums = std::array::from_fn(|part| sums[part] + times[part]);
            frames += 1;
        }
        let [simulation, drawing, gpu] = sums.map(|sum| sum.as_secs_f64() * 1e3 / f64::from(frames));
        let total = simulation + drawing + gpu;
        writeln!(out, "{:<10}{simulation:>12.3}{drawing:>12.3}{gpu:>12.3}{total:>12.3}", kind.name)?;
    }
    Ok(())
}

/// The steps, our calls to wgpu, and the rest of the time until the device has finished them.
fn time_frame(recorder: &mut Recorder, gpu: &Gpu) -> anyhow::Result<[Duration; 3]> {
    let began = Instant::now();
    recorder.advance(FRAME_SECONDS);
    let stepped = Instant::now();
    let drawing = crate::platform::time_spent(|| recorder.draw());
    gpu.wait()?;
    Ok([stepped - began, drawing, stepped.elapsed().saturating_sub(drawing)])
}

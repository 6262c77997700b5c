//! A scene's sound as 16-bit stereo PCM.

use std::io::{Cursor, Write};

use anyhow::{Context, ensure};
use render::{SceneKind, World};
use sim_core::Input;
use sim_core::ease::smoothstep;

use super::timeline::Timeline;
use crate::audio::SAMPLE_RATE;
use crate::cli::RenderArgs;
use crate::config::General;
use crate::output;

/// The world catches up this often, in samples.
const BLOCK: usize = 480;
/// The file's ends are faded over this many samples, so that it neither starts nor stops with a click.
const EDGE: f32 = 480.0;
/// The file is made in memory, since its header comes first and holds its length.
const MAX_SECONDS: f64 = 4.0 * 3600.0;

pub fn wav(
    kind: &SceneKind,
    mut world: Box<dyn World>,
    input: Input,
    general: &General,
    arguments: &RenderArgs,
    out: &mut dyn Write,
) -> anyhow::Result<()> {
    ensure!(
        arguments.duration <= MAX_SECONDS,
        "a .wav holds at most {MAX_SECONDS} seconds: lower --duration"
    );
    let mut synthesiser = world.synthesiser(SAMPLE_RATE).with_context(|| {
        format!("{} makes no sound: choose another scene, or another kind of file", kind.name)
    })?;
    (0..world.warm_up_steps()).for_each(|_| world.step(&input));
    let mut timeline = Timeline::new(input, general.speed, world.step_seconds());
    timeline.skip(arguments.at, |input| world.step(input));

    let format = hound::WavSpec {
        channels: 2,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, format)?;
    let length = (arguments.duration * f64::from(SAMPLE_RATE)).round() as usize;
    let mut block = [[0.0; 2]; BLOCK];
    for start in
        output::progress("Rendering", length.div_ceil(BLOCK) as u64).wrap_iter((0..length).step_by(BLOCK))
    {
        timeline.advance(BLOCK as f64 / f64::from(SAMPLE_RATE), |input| world.step(input));
        synthesiser.render(world.cue(), &mut block);
        for (index, frame) in (start..length).zip(block) {
            let gain = general.volume * smoothstep(0.0, EDGE, index.min(length - 1 - index) as f32);
            for sample in frame {
                writer.write_sample((sample * gain * f32::from(i16::MAX)).round() as i16)?;
            }
        }
    }
    writer.finalize()?;
    Ok(out.write_all(file.get_ref())?)
}

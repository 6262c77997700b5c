//! `vivarium render`: a scene as a picture, an animation or a sound.

use std::io::{IsTerminal, Write};
use std::path::Path;
use std::sync::mpsc::sync_channel;

use render::gpu::{Gpu, Picture};
use render::{Quality, Stage};
use sim_core::Input;

use super::Usage;
use crate::cli::{RenderArgs, Size};
use crate::config::Config;
use crate::export::{self, Film, Recorder};
use crate::output;
use crate::player::local_days;

/// Video needs a rate even when `max-fps` follows the display.
const USUAL_FRAME_RATE: u32 = 60;

#[derive(Clone, Copy)]
enum Format {
    Png,
    Gif,
    Y4m,
    Wav,
}

impl Format {
    fn of(path: &Path) -> Result<Self, Usage> {
        match path.extension().map(|extension| extension.to_string_lossy().to_lowercase()).as_deref() {
            Some("png") => Ok(Self::Png),
            Some("gif") => Ok(Self::Gif),
            Some("y4m") => Ok(Self::Y4m),
            Some("wav") => Ok(Self::Wav),
            None if path == Path::new(output::STANDARD) && std::io::stdout().is_terminal() => Err(Usage(
                "--out - would fill the terminal with raw video: pipe it into ffmpeg, or name a file"
                    .to_owned(),
            )),
            None if path == Path::new(output::STANDARD) => Ok(Self::Y4m),
            _ => {
                Err(Usage(format!("--out {}: the name must end in .png, .gif, .y4m or .wav", path.display())))
            }
        }
    }
}

pub fn run(config: &Config, size: Size, arguments: &RenderArgs) -> anyhow::Result<()> {
    let general = config.general();
    let kind = super::only_scene(&general)?;
    let format = Format::of(&arguments.out)?;
    let values = config.scene_values(kind, 0);
    let input = Input { pointer: None, local_days: local_days() };
    let frame_rate = if general.max_fps == 0 { USUAL_FRAME_RATE } else { general.max_fps };

    output::write(&arguments.out, |out| {
        let setup = super::setup(&general, size);
        let recorder = || {
            let stage = Stage::new(Gpu::headless()?, Picture::FORMAT, general.quality.or(Quality::High));
            let mut recorder = Recorder::new(stage, kind, &values, &setup, input, &general)?;
            recorder.debug = arguments.debug_view;
            recorder.skip(arguments.at);
            anyhow::Ok(recorder)
        };
        match format {
            Format::Png => recorder()?.picture()?.write_png(out),
            Format::Gif => film(recorder()?, export::Gif::new(size.0, frame_rate), arguments.duration, out),
            Format::Y4m => film(recorder()?, export::Y4m::new(size.0, frame_rate), arguments.duration, out),
            Format::Wav => export::wav(kind, kind.world(&values, &setup)?, input, &general, arguments, out),
        }
    })
}

/// Draws the next frame while the last one is encoded.
fn film(mut recorder: Recorder, film: impl Film, seconds: f64, out: &mut dyn Write) -> anyhow::Result<()> {
    let interval = film.frame_seconds();
    let frames = (seconds / interval).round().max(1.0) as u64;
    let progress = output::progress("Rendering", frames);
    let (sender, pictures) = sync_channel(1);
    std::thread::scope(|scope| {
        scope.spawn(move || {
            for _ in 0..frames {
                if sender.send(recorder.picture()).is_err() {
                    return;
                }
                recorder.advance(interval);
            }
        });
        film.write(progress.wrap_iter(pictures.into_iter()), out)
    })
}

//! Output through the system's own sound service, on Windows and macOS.

use std::sync::mpsc::{RecvTimeoutError, sync_channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, bail};
use cpal::ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::{SAMPLE_RATE, Source};

/// Longer than the device takes to play what it has been given.
const DRAIN: Duration = Duration::from_millis(200);
/// A device that asks for nothing in this long is taken to be gone.
const PATIENCE: Duration = Duration::from_secs(10);

fn default_device() -> anyhow::Result<cpal::Device> {
    cpal::default_host().default_output_device().context("there is no sound output: connect or enable one")
}

/// The default output's name.
pub fn describe() -> anyhow::Result<String> {
    Ok(default_device()?.description()?.name().to_owned())
}

enum Report {
    Playing,
    Ended,
    Failed(cpal::Error),
}

/// Plays until the source has ended.
pub fn play(source: &Arc<Mutex<Source>>) -> anyhow::Result<()> {
    let format =
        cpal::StreamConfig { channels: 2, sample_rate: SAMPLE_RATE, buffer_size: cpal::BufferSize::Default };
    // Bounded, so that the callbacks neither allocate nor wait. A lost report is sent again, or
    // shows as silence.
    let (reporter, reports) = sync_channel(16);
    let fill = {
        let (source, reporter, mut ended) = (source.clone(), reporter.clone(), false);
        move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
            if ended {
                samples.fill(0.0);
            } else {
                let mut source = Source::lock(&source);
                source.fill(samples.as_chunks_mut().0);
                ended = source.has_ended();
            }
            let _ = reporter.try_send(if ended { Report::Ended } else { Report::Playing });
        }
    };
    let fail = move |error| drop(reporter.try_send(Report::Failed(error)));
    let device = default_device()?;
    let stream = device.build_output_stream(format, fill, fail, Some(PATIENCE))?;
    stream.play()?;
    loop {
        match reports.recv_timeout(PATIENCE) {
            Ok(Report::Playing) => {}
            // The stream plays on after these.
            Ok(Report::Failed(error)) if matches!(error.kind(), Xrun | DeviceChanged | RealtimeDenied) => {}
            Ok(Report::Ended) => break,
            Ok(Report::Failed(error)) => return Err(error).context("the sound output failed"),
            Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => {
                bail!("the sound output stopped")
            }
        }
    }
    std::thread::sleep(DRAIN);
    Ok(())
}

//! The crickets by their spectrum and rhythm, and the speaker against a real PulseAudio server.

use std::process::Command;

use rustfft::FftPlanner;
use rustfft::num_complex::Complex;

const RATE: usize = 48_000;

type Sound = Vec<[f32; 2]>;

/// What `vivarium render` writes at full volume.
fn rendered(seconds: u32, flags: &str) -> Sound {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sound.wav");
    let words =
        format!("render --no-config --scene scenic --seed 1 --volume 1 --duration {seconds} {flags} --out");
    let status = Command::new(env!("CARGO_BIN_EXE_vivarium")).args(words.split(' ')).arg(&path).status();
    assert!(status.unwrap().success());
    let mut file = hound::WavReader::open(path).unwrap();
    assert_eq!(
        (file.spec().channels, file.spec().sample_rate, file.duration()),
        (2, RATE as u32, seconds * RATE as u32)
    );
    let samples: Vec<_> = file.samples::<i16>().map(|sample| f32::from(sample.unwrap()) / 32_768.0).collect();
    samples.as_chunks().0.into()
}

fn decibels(sound: &[[f32; 2]]) -> f32 {
    let samples = sound.as_flattened();
    10.0 * (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).log10()
}

/// The power at each frequency, in each window of `width` samples.
fn spectrogram(samples: &[f32], width: usize) -> Vec<Vec<f32>> {
    let transform = FftPlanner::new().plan_fft_forward(width);
    let hann: Vec<_> =
        (0..width).map(|at| (std::f32::consts::PI * at as f32 / width as f32).sin().powi(2)).collect();
    let spectrum = |window: &[f32]| {
        let mut bins: Vec<_> =
            window.iter().zip(&hann).map(|(sample, weight)| Complex::from(sample * weight)).collect();
        transform.process(&mut bins);
        bins[..width / 2].iter().map(Complex::norm_sqr).collect()
    };
    samples.windows(width).step_by(width / 2).map(spectrum).collect()
}

fn channel(sound: &[[f32; 2]], side: usize) -> Vec<f32> {
    sound.iter().map(|frame| frame[side]).collect()
}

/// The mean power in bands 50 Hz wide.
fn spectrum(samples: &[f32]) -> Vec<f32> {
    let windows = spectrogram(samples, RATE / 50);
    (0..RATE / 100).map(|band| windows.iter().map(|window| window[band]).sum()).collect()
}

fn assert_is_mostly_crickets(sound: &[[f32; 2]]) {
    for samples in [0, 1].map(|side| channel(sound, side)) {
        let power = spectrum(&samples);
        let share = power[3900 / 50..5100 / 50].iter().sum::<f32>() / power.iter().sum::<f32>();
        assert!(share > 0.9, "{share} of the power is near 4 to 5 kHz");
    }
}

fn assert_neither_clicks_nor_clips(sound: &[[f32; 2]]) {
    for samples in [0, 1].map(|side| channel(sound, side)) {
        assert!(samples.iter().all(|sample| sample.abs() < 0.95));
        // A click is broad, and the song has nothing above 12 kHz. A step of 0.01 would give 0.002.
        let treble =
            spectrogram(&samples, 256).iter().map(|window| window[64..].iter().sum()).fold(0.0, f32::max);
        assert!(treble < 0.001, "{treble}");
    }
}

#[test]
fn several_crickets_sing_pulsed_chirps_in_stereo() {
    let sound = rendered(12, "--scenic.start-hour 23");
    assert_is_mostly_crickets(&sound);
    assert_neither_clicks_nor_clips(&sound);

    // Voices differ in pitch and in bearing, so the balance swings to and fro up the spectrum.
    let [left, right] = [0, 1].map(|side| spectrum(&channel(&sound, side)));
    let leaning =
        (4000 / 50..5000 / 50).map(|band| (left[band] / right[band]).log2()).filter(|lean| lean.abs() > 0.3);
    let leaning: Vec<_> = leaning.collect();
    assert!(leaning.windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count() >= 2, "{leaning:.1?}");

    // The loudness, read 1,000 times a second, beats at the rate of the chirps and of their pulses.
    let envelope: Vec<_> =
        sound.chunks(RATE / 1000).map(|moment| 10_f32.powf(decibels(moment) / 20.0)).collect();
    let beats = spectrogram(&envelope, 4000);
    let strongest = |hertz: std::ops::Range<usize>| {
        (4 * hertz.start..4 * hertz.end)
            .map(|bin| beats.iter().map(|window| window[bin]).sum())
            .fold(0.0, f32::max)
    };
    assert!(strongest(1..4) > 3.0 * strongest(12..20) && strongest(25..37) > 3.0 * strongest(12..20));
}

#[test]
fn night_is_louder_than_noon_by_12_decibels() {
    let [noon, night] = [12, 0].map(|hour| decibels(&rendered(6, &format!("--scenic.start-hour {hour}"))));
    assert!(night - noon > 12.0 && noon > -70.0, "{noon} dB and {night} dB");
}

#[test]
fn the_shortest_day_in_a_gale_neither_clicks_nor_clips() {
    assert_neither_clicks_nor_clips(&rendered(10, "--scenic.day-length 10 --scenic.wind 5"));
}

#[cfg(target_os = "linux")]
mod speaker {
    use std::path::{Path, PathBuf};

    use std::time::{Duration, Instant};

    use render::scene_named;
    use sim_core::scenic::Settings;
    use sim_core::values;
    use vivarium::audio::{Speaker, describe_output};

    use super::*;
    use crate::support;
    use crate::support::rig::{Process, output_of, until};

    /// Names the folder of the test's own server, in the process that was given its address.
    const FOLDER: &str = "VIVARIUM_TEST_SOUND_FOLDER";

    fn start_server(folder: &Path) -> Process {
        let socket =
            format!("module-native-protocol-unix auth-anonymous=1 socket={}/socket", folder.display());
        let sink = "module-null-sink sink_name=meadow format=float32le rate=48000 norewinds=1 \
                    sink_properties=device.description=Meadow";
        let server = Process::start(
            Command::new("pulseaudio")
                .args(["-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1", "--disable-shm"])
                .args(["--load", sink, "--load", &socket]),
        );
        until("the server answers", || describe_output().is_ok());
        server
    }

    fn streams() -> usize {
        output_of(Command::new("pactl").args(["list", "short", "sink-inputs"])).lines().count()
    }

    /// A process cannot safely change its own environment, so this test runs again in one that knows
    /// only a server of its own.
    #[test]
    fn crickets_reach_a_real_server_and_outlive_it() {
        if let Some(folder) = std::env::var_os(FOLDER) {
            return play_and_record(&PathBuf::from(folder));
        }
        let folder = tempfile::tempdir().unwrap();
        let report = output_of(
            Command::new(std::env::current_exe().unwrap())
                .args(["--exact", "sound::speaker::crickets_reach_a_real_server_and_outlive_it"])
                .env_clear()
                .env("PATH", std::env::var_os("PATH").unwrap())
                .envs([FOLDER, "HOME", "XDG_RUNTIME_DIR"].map(|name| (name, folder.path())))
                .env("PULSE_SERVER", format!("unix:{}/socket", folder.path().display())),
        );
        assert!(report.contains("1 passed"), "{report}");
    }

    fn play_and_record(folder: &Path) {
        let world = |name| {
            scene_named(name)
                .unwrap()
                .world(&values!(Settings, { start_hour: 23.0 }), &support::setup(1, 160, 90))
                .unwrap()
        };
        assert!(Speaker::new(&*world("wator")).is_none());
        assert!(describe_output().is_err());
        let server = start_server(folder);
        assert!(describe_output().unwrap().starts_with("Meadow"));

        let path = folder.join("recording");
        let recorder = Process::start(
            Command::new("parec")
                .args(["--device=meadow.monitor", "--format=float32ne", "--rate=48000", "--latency-msec=200"])
                .stdout(std::fs::File::create(&path).unwrap()),
        );
        let record = |seconds: u64| {
            let frames = || std::fs::metadata(&path).unwrap().len() / size_of::<[f32; 2]>() as u64;
            let wanted = frames() + seconds * RATE as u64;
            until("the recording is long enough", || frames() >= wanted);
        };
        let night = world("scenic");
        let speaker = Speaker::new(&*night).unwrap();
        speaker.set(night.cue(), 0.0);
        record(1);
        assert_eq!(streams(), 0);
        speaker.set(night.cue(), 1.0);
        until("it plays", || streams() == 1);
        record(2);
        speaker.set(night.cue(), 0.0);
        until("silence closes the stream", || streams() == 0);
        record(1);
        drop(recorder);
        let sound: Sound = bytemuck::pod_collect_to_vec(&std::fs::read(&path).unwrap());
        assert!(decibels(&sound) > -45.0, "{} dB", decibels(&sound));
        assert_eq!(sound[sound.len() - RATE / 10], [0.0; 2]);
        assert_is_mostly_crickets(&sound);
        assert_neither_clicks_nor_clips(&sound);

        speaker.set(night.cue(), 1.0);
        until("it plays again", || streams() == 1);
        drop(server);
        let server = start_server(folder);
        until("it finds the new server", || streams() == 1);

        server.signal(libc::SIGSTOP);
        let began = Instant::now();
        speaker.set(night.cue(), 0.5);
        drop(speaker);
        assert!(began.elapsed() < Duration::from_secs(1), "a frozen server held up the player");
        server.signal(libc::SIGCONT);
        until("a dropped speaker closes its stream", || streams() == 0);
    }
}

//! The meadow's sound: field crickets, and the wind in the leaves.
//!
//! A cricket closes its wings once for each pulse of a nearly pure tone, whose pitch sags a little
//! as they slow. A few pulses make a chirp, and chirps come in bouts with rests between.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use rand::RngExt;

use crate::ease::{approach, smoothstep};
use crate::random::{Generator, Seed};
use crate::{Cue, Synthesiser};

const CRICKETS: usize = 9;
const PITCH_HERTZ: [f32; 2] = [4150.0, 4850.0];
/// The pitch falls by this share during a pulse.
const PITCH_SAG: f32 = 0.035;
/// The wings sound for this share of the time from one pulse to the next.
const PULSE_DUTY: f32 = 0.62;
/// All the crickets' amplitudes add up to this, so that even with echoes and wind nothing clips.
const CRICKETS_PEAK: f32 = 0.72;
/// Echoes from the wood's edge: seconds for each ear, and the share that returns each time.
const ECHO_SECONDS: [f32; 2] = [0.083, 0.127];
const ECHO: f32 = 0.14;
const RUSTLE_PEAK: f32 = 0.12;
/// The wind's loudness is half its greatest at this many metres a second.
const RUSTLE_HALF_SPEED: f32 = 11.0;
const GLIDE_SECONDS: f32 = 0.25;

/// The meaning of the scene's [`Cue`].
#[derive(Clone, Copy)]
pub(super) struct Weather {
    /// An amplitude from 0 to 1.
    pub crickets: f32,
    /// Metres a second.
    pub wind: f32,
    pub celsius: f32,
}

impl Weather {
    pub fn cue(self) -> Cue {
        [self.crickets, self.wind, self.celsius, 0.0]
    }

    fn of([crickets, wind, celsius, _]: Cue) -> Self {
        Self { crickets: crickets.clamp(0.0, 1.0), wind: wind.abs(), celsius }
    }
}

struct Cricket {
    hertz: f32,
    pulses: u32,
    pulse_seconds: f32,
    /// Its own pace, as a share of the usual time between chirps.
    slowness: f32,
    ears: [f32; 2],
    /// Seconds since this chirp began, and from then to the next.
    clock: f32,
    interval: f32,
    effort: f32,
    /// Chirps sung and still to sing in this bout.
    sung: u32,
    unsung: u32,
    phase: f32,
}

impl Cricket {
    fn new(index: usize, random: &mut Generator) -> Self {
        // Strides of 4 and 5 through nine places keep near neighbours apart in pitch and bearing.
        let place = |stride: usize, first: usize| {
            ((index * stride + first) % CRICKETS) as f32 / (CRICKETS - 1) as f32
        };
        let bearing = (0.08 + 0.84 * place(5, 1)) * FRAC_PI_2;
        let loudness = |index: usize| (1.0 + 0.75 * index as f32).recip();
        let amplitude = CRICKETS_PEAK * loudness(index) / (0..CRICKETS).map(loudness).sum::<f32>();
        Self {
            hertz: PITCH_HERTZ[0]
                + (PITCH_HERTZ[1] - PITCH_HERTZ[0]) * place(4, 5)
                + random.random_range(-30.0..30.0),
            pulses: random.random_range(3..=5),
            pulse_seconds: random.random_range(0.029..0.037),
            slowness: random.random_range(0.85..1.25),
            ears: [bearing.cos(), bearing.sin()].map(|share| share * amplitude),
            clock: 0.0,
            interval: random.random_range(0.0..0.5),
            effort: 0.0,
            sung: 3,
            unsung: random.random_range(10..60),
            phase: 0.0,
        }
    }

    fn next_chirp(&mut self, celsius: f32, random: &mut Generator) {
        // Dolbear's law: the chirps in a minute tell the temperature.
        let chirps_per_minute = (7.2 * celsius - 32.0).clamp(50.0, 200.0);
        self.clock = 0.0;
        self.interval = 60.0 / chirps_per_minute * self.slowness * random.random_range(0.95..1.05);
        self.sung += 1;
        self.effort = smoothstep(-1.0, 4.0, self.sung as f32) * random.random_range(0.85..1.0);
        self.unsung -= 1;
        if self.unsung == 0 {
            (self.sung, self.unsung) = (0, random.random_range(20..90));
            self.interval += random.random_range(1.5..7.0);
        }
    }

    fn sample(&mut self, seconds: f32) -> f32 {
        self.clock += seconds;
        let pulses = self.clock / self.pulse_seconds;
        let pulse = pulses as u32;
        let closed = (pulses - pulse as f32) / PULSE_DUTY;
        if pulse >= self.pulses || closed >= 1.0 {
            return 0.0;
        }
        self.phase = (self.phase + self.hertz * (1.0 + PITCH_SAG * (0.5 - closed)) * seconds) % 1.0;
        let swell = if pulse == 0 { 0.6 } else { 1.0 };
        self.effort * swell * (PI * closed).sin().powi(2) * (TAU * self.phase).sin()
    }
}

/// The wind and the echo in one ear.
struct Ear {
    /// White noise, smoothed once and twice.
    rustle: [f32; 2],
    echoes: Vec<f32>,
    next_echo: usize,
}

pub(super) struct Chorus {
    random: Generator,
    sample_seconds: f32,
    crickets: Vec<Cricket>,
    ears: [Ear; 2],
    /// None until the first cue, which it starts from.
    weather: Option<Weather>,
}

impl Chorus {
    pub fn new(seed: Seed, sample_rate: u32) -> Self {
        let mut random = seed.generator();
        let crickets = (0..CRICKETS).map(|index| Cricket::new(index, &mut random)).collect();
        let ears = ECHO_SECONDS.map(|seconds| Ear {
            rustle: [0.0; 2],
            echoes: vec![0.0; (seconds * sample_rate as f32) as usize + 1],
            next_echo: 0,
        });
        Self { random, sample_seconds: (sample_rate as f32).recip(), crickets, ears, weather: None }
    }
}

impl Synthesiser for Chorus {
    fn render(&mut self, cue: Cue, frames: &mut [[f32; 2]]) {
        let wanted = Weather::of(cue);
        let weather = self.weather.get_or_insert(wanted);
        let glide = approach(self.sample_seconds, GLIDE_SECONDS);
        for frame in frames {
            weather.crickets += (wanted.crickets - weather.crickets) * glide;
            weather.wind += (wanted.wind - weather.wind) * glide;
            let mut song = [0.0; 2];
            for cricket in &mut self.crickets {
                if cricket.clock >= cricket.interval {
                    cricket.next_chirp(wanted.celsius, &mut self.random);
                }
                let sample = cricket.sample(self.sample_seconds) * weather.crickets;
                song = [0, 1].map(|ear| song[ear] + sample * cricket.ears[ear]);
            }
            // A stronger wind is both louder and brighter.
            let force = weather.wind / (weather.wind + RUSTLE_HALF_SPEED);
            let smoothing = (TAU * (250.0 + 1100.0 * force) * self.sample_seconds).min(1.0);
            for (side, ear) in self.ears.iter_mut().enumerate() {
                ear.rustle[0] += (self.random.random_range(-1.0..1.0) - ear.rustle[0]) * smoothing;
                ear.rustle[1] += (ear.rustle[0] - ear.rustle[1]) * smoothing;
                let echo = ear.echoes[ear.next_echo];
                ear.echoes[ear.next_echo] = ECHO * (song[1 - side] + echo);
                ear.next_echo = (ear.next_echo + 1) % ear.echoes.len();
                frame[side] = song[side] + echo + RUSTLE_PEAK * force * ear.rustle[1];
            }
        }
    }
}

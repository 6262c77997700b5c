//! The time of a recording, which waits for every step.

use sim_core::{Input, SECONDS_PER_DAY};

use crate::output;
use crate::player::Stepper;

pub struct Timeline {
    stepper: Stepper,
    input: Input,
    speed: f64,
    step_seconds: f64,
}

impl Timeline {
    pub fn new(input: Input, speed: f64, step_seconds: f64) -> Self {
        Self { stepper: Stepper::default(), input, speed, step_seconds }
    }

    /// Calls `step` for each one that falls due in `seconds`.
    pub fn advance(&mut self, seconds: f64, mut step: impl FnMut(&Input)) {
        self.input.local_days += seconds / SECONDS_PER_DAY;
        self.stepper.owe(seconds * self.speed);
        while self.stepper.take(self.step_seconds) {
            step(&self.input);
        }
    }

    /// Advances a long way, showing progress.
    pub fn skip(&mut self, seconds: f64, mut step: impl FnMut(&Input)) {
        let whole = seconds as u64;
        for _ in output::progress("Simulating", whole).wrap_iter(0..whole) {
            self.advance(1.0, &mut step);
        }
        self.advance(seconds.fract(), step);
    }

    /// How far through the last step to draw.
    pub fn blend(&self) -> f32 {
        self.stepper.blend(self.step_seconds)
    }
}

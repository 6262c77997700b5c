//! Turns time that passes unevenly into fixed steps.

/// Sums of frame times fall a rounding error short of whole steps; this keeps the count exact.
const ROUNDING_SECONDS: f64 = 1e-9;

#[derive(Default)]
pub struct Stepper {
    owed_seconds: f64,
}

impl Stepper {
    pub fn owe(&mut self, seconds: f64) {
        self.owed_seconds += seconds;
    }

    /// Whether a step is due. If so it counts as taken.
    pub fn take(&mut self, step_seconds: f64) -> bool {
        let due = self.owed_seconds + ROUNDING_SECONDS >= step_seconds;
        if due {
            self.owed_seconds -= step_seconds;
        }
        due
    }

    /// Lets the world fall behind the clock, when the machine cannot keep up.
    pub fn forgive(&mut self, step_seconds: f64) {
        self.owed_seconds = self.owed_seconds.min(step_seconds);
    }

    /// How far through the last step to draw.
    pub fn blend(&self, step_seconds: f64) -> f32 {
        (self.owed_seconds / step_seconds).clamp(0.0, 1.0) as f32
    }
}

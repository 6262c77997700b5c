//! The player.

mod stepper;

use render::Quality;
use render::gpu::Gpu;

pub use stepper::Stepper;

/// Days since 1970 by the local clock.
pub fn local_days() -> f64 {
    let now = jiff::Zoned::now();
    (now.timestamp().as_duration().as_secs_f64() + f64::from(now.offset().seconds())) / 86_400.0
}

/// What `quality = "auto"` starts with.
pub fn automatic_quality(gpu: &Gpu) -> Quality {
    if gpu.is_software() { Quality::Low } else { Quality::High }
}

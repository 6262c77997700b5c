//! How much to draw, given the battery, the display and how long the user has been away.

use std::time::Duration;

use crate::config::{General, OnBattery};

/// Under `on-battery = "save"`, the screen is black below this share of a full charge.
const LOW_CHARGE: f32 = 0.2;
/// The share of the frame rate that is kept on battery.
const SAVING_RATE: f64 = 0.5;
/// What is left of the picture after `dim-after`.
const DIMMED: f32 = 0.45;
/// For a display that does not tell its rate.
const USUAL_REFRESH_RATE: f64 = 60.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Conditions {
    /// The share of a full charge that is left, while running on it.
    pub battery: Option<f32>,
    pub display_off: bool,
    /// None in a window or a preview, which someone is looking at.
    pub idle: Option<Duration>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Allowance {
    /// From 0 for black to 1.
    pub light: f32,
    /// The share of the usual frame rate. At 0 nothing is drawn.
    pub rate: f64,
}

pub fn allowance(general: &General, conditions: Conditions) -> Allowance {
    let is_past = |minutes: f64| {
        minutes > 0.0 && conditions.idle.is_some_and(|idle| idle.as_secs_f64() >= 60.0 * minutes)
    };
    let (is_spent, rate) = match (conditions.battery, general.on_battery) {
        (None, _) | (_, OnBattery::Normal) => (false, 1.0),
        (Some(charge), OnBattery::Save) => (charge < LOW_CHARGE, SAVING_RATE),
        (Some(_), OnBattery::Blank) => (true, SAVING_RATE),
    };
    let is_watched = conditions.idle.is_none();
    let light = match () {
        () if is_past(general.blank_after) || (is_spent && !is_watched) => 0.0,
        () if is_past(general.dim_after) => DIMMED,
        () => 1.0,
    };
    Allowance { light, rate: if conditions.display_off { 0.0 } else { rate } }
}

/// Frames a second, before the allowance. `refresh_rate` is None where the display does not tell it.
pub fn frame_rate(general: &General, refresh_rate: Option<f64>) -> f64 {
    match general.max_fps {
        0 => refresh_rate.unwrap_or(USUAL_REFRESH_RATE),
        most => refresh_rate.unwrap_or(f64::INFINITY).min(most.into()),
    }
}

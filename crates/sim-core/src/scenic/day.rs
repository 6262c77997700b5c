//! The time of day, and where it puts the sun and the moon.

use std::f32::consts::PI;
use std::f64::consts::TAU;

use glam::{FloatExt, Vec2};

use super::{Clock, Layout, Settings};
use crate::STEP_SECONDS;
use crate::ease::{phase, smoothstep};
use crate::random::Seed;

/// The sun's height at noon. It is always an equinox, at 32 degrees of latitude.
const NOON_ELEVATION: f32 = 58.0 * PI / 180.0;
const LUNAR_MONTH_DAYS: f64 = 29.530_588_853;
/// The new moon of 6 January 2000, in days since 1970.
const KNOWN_NEW_MOON: f64 = 10_962.76;
/// The moon's arc is this many hours long and this many radians high, and runs between these shares
/// of the stage, where the tree does not hide it.
const MOON_HOURS: f32 = 15.0;
const MOON_ELEVATION: f32 = 0.53;
const MOON_PATH: [f32; 2] = [0.55, 0.9];
/// A simulated date opens on a moon of this many days, which is up for the first half of the night.
const FIRST_MOON_AGES: [f64; 2] = [6.5, 11.5];
/// The share of the day that is handed out to dusk and dawn, and how closely it is packed there.
const LINGERING: f64 = 0.65;
const LINGERING_FOCUS: f64 = 0.62;
/// When the real clock jumps, the scene follows it with this lag, and at most this fast.
const CATCH_UP_SECONDS: f64 = 1.0;
const CATCH_UP_DAYS_PER_SECOND: f64 = 1.0 / 24.0;

pub struct Day {
    /// Days since 1970, before and after the last step.
    days: [f64; 2],
    has_stepped: bool,
}

impl Day {
    pub(super) fn new(seed: Seed, settings: &Settings) -> Self {
        let moon_age = FIRST_MOON_AGES[0].lerp(FIRST_MOON_AGES[1], seed.unit().into());
        let time = f64::from(settings.start_hour) / 24.0;
        let days = (KNOWN_NEW_MOON + moon_age - time).round() + time;
        Self { days: [days; 2], has_stepped: false }
    }

    pub(super) fn step(&mut self, settings: &Settings, local_days: f64) {
        let now = self.days[1];
        self.days = match settings.clock {
            Clock::Simulated => {
                let even = STEP_SECONDS / f64::from(settings.day_length);
                [now, now + even / lingering(now + even / lingering(now) / 2.0)]
            }
            Clock::Real if !self.has_stepped => [local_days; 2],
            Clock::Real => {
                let now = now + (local_days - now).round();
                let speed = ((local_days - now) / CATCH_UP_SECONDS)
                    .clamp(-CATCH_UP_DAYS_PER_SECOND, CATCH_UP_DAYS_PER_SECOND);
                [now, now + speed * STEP_SECONDS]
            }
        };
        self.has_stepped = true;
    }

    pub fn at(&self, blend: f32) -> Moment {
        Moment { days: self.days[0] + (self.days[1] - self.days[0]) * f64::from(blend) }
    }
}

/// How much longer than average this part of the day lasts. It is a Poisson kernel, whose mean is
/// exactly 1, so a whole day keeps its length.
fn lingering(days: f64) -> f64 {
    let from_twilight = (2.0 * TAU * (days.fract() - 0.25)).cos();
    let focus = LINGERING_FOCUS;
    1.0 - LINGERING + LINGERING * (1.0 - focus * focus) / (1.0 - 2.0 * focus * from_twilight + focus * focus)
}

fn sun_elevation_at(hour: f32) -> f32 {
    (NOON_ELEVATION.sin() * ((hour - 6.0) * PI / 12.0).sin()).asin()
}

/// The sun's height is true, but its bearing is squeezed so that it both rises and sets in view.
fn sun_at(hour: f32, layout: &Layout) -> Vec2 {
    layout.sky(layout.sunrise_x().lerp(layout.sunset_x(), (hour - 6.0) / 12.0), sun_elevation_at(hour))
}

#[derive(Clone, Copy, Debug)]
pub struct Moment {
    days: f64,
}

impl Moment {
    pub fn hour(self) -> f32 {
        24.0 * phase(self.days, 1.0) % 24.0
    }

    /// From -12 to 12. It jumps at noon, when nothing that follows it can be seen.
    pub fn hours_from_midnight(self) -> f32 {
        24.0 * phase(self.days + 0.5, 1.0) - 12.0
    }

    /// In radians.
    pub fn sun_elevation(self) -> f32 {
        sun_elevation_at(self.hour())
    }

    pub fn sun(self, layout: &Layout) -> Vec2 {
        sun_at(self.hour(), layout)
    }

    /// Hours since the moon was highest, from -12 to 12. It trails the sun by its phase.
    fn moon_hours(self) -> f32 {
        24.0 * phase(self.days - f64::from(self.moon_phase()), 1.0) - 12.0
    }

    pub fn moon(self, layout: &Layout) -> Vec2 {
        let travelled = self.moon_hours() / MOON_HOURS;
        let share = MOON_PATH[0].lerp(MOON_PATH[1], 0.5 + travelled);
        layout.sky(layout.across(share), MOON_ELEVATION * (travelled * PI).cos())
    }

    /// The way that the moon's lit side faces: toward the sun that has set if it is waxing, and
    /// toward the one that will rise if it is waning.
    pub fn moon_sunward(self, layout: &Layout) -> Vec2 {
        let lead = 24.0 * (self.moon_phase() - self.moon_phase().round());
        let to_sun = sun_at(12.0 + self.moon_hours() + lead, layout) - self.moon(layout);
        // The deeper the sun, the more it is round to the side, as it would be if it were not squeezed.
        let aside = 0.8 * lead.signum() * layout.side * smoothstep(0.0, -0.25, self.sun_elevation());
        (to_sun.normalize_or_zero() + Vec2::X * aside).normalize_or(Vec2::Y)
    }

    /// 0 when the moon is new, 0.5 when it is full, and on to 1.
    pub fn moon_phase(self) -> f32 {
        phase(self.days - KNOWN_NEW_MOON, LUNAR_MONTH_DAYS)
    }

    /// 0 by day and 1 by night, as the creatures feel it.
    pub fn night(self) -> f32 {
        smoothstep(5.0, -7.0, self.sun_elevation().to_degrees())
    }
}

//! A runner's size and powers, which shrink as the pins multiply.

use super::Settings;
use super::course::Caution;
use crate::random::scramble;

/// Lengths that go with a pin are given for one 4.2 cm tall. A full-size pin is this share of that, so that a
/// herd has room on the map to take a shape.
const FULL_SCALE: f32 = 0.56;
/// More pins than this shrink, so that together they cover the same share of the desk.
const MOST_FULL_SIZE_PINS: f32 = 400.0;
/// Speed falls more slowly than size, as it does among animals.
const PACE_EXPONENT: f32 = 0.6;
/// Room for a flag to swing, and the band in which a wall is felt at full size.
const BERTH: f32 = 2.6;
const CUSHION: f32 = 1.6;
/// At a `variety` of 1, pins differ from the mean by up to this share.
const WIDEST_SPREAD: f32 = 0.5;

#[derive(Clone, Copy, Debug)]
pub struct Physique {
    /// As a share of full size.
    pub size: f32,
    /// The factor for the lengths that go with a pin.
    pub scale: f32,
    pub max_speed: f32,
    pub cruise_speed: f32,
    pub max_acceleration: f32,
    pub caution: Caution,
}

impl Physique {
    pub fn of_pins(settings: &Settings) -> Self {
        let size = (MOST_FULL_SIZE_PINS / settings.pins as f32).sqrt().min(1.0);
        let pace = size.powf(PACE_EXPONENT);
        // These keep a path the same shape at any size.
        let (seconds, max_acceleration) = (size / pace, settings.max_acceleration * pace * pace / size);
        Self {
            size,
            scale: FULL_SCALE * size,
            max_speed: settings.max_speed * pace,
            cruise_speed: settings.cruise_speed.min(settings.max_speed) * pace,
            max_acceleration,
            caution: Caution {
                berth: BERTH * FULL_SCALE * size,
                cushion: CUSHION * size,
                look_ahead_seconds: settings.look_ahead * seconds,
                braking: max_acceleration * (1.0 - WIDEST_SPREAD * settings.variety),
            },
        }
    }
}

/// One pin's own factors, near 1.
#[derive(Clone, Copy, Debug)]
pub struct Character {
    pub speed: f32,
    pub agility: f32,
    pub stature: f32,
}

impl Character {
    /// The factors for speed and agility only fall, so that the settings remain true maxima.
    /// `lot` differs between showings, or the same countries would always run in front.
    #[inline(always)]
    pub(super) fn of(id: u32, lot: u32, variety: f32) -> Self {
        let bits = scramble(id ^ lot);
        let spread = |shift: u32| ((bits >> shift) & 1023) as i32 as f32 * (WIDEST_SPREAD * variety / 1023.0);
        Self { speed: 1.0 - spread(0), agility: 1.0 - spread(10), stature: 1.0 + spread(20) - spread(0) }
    }
}

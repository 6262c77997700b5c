//! The kinds of fish, and how they shrink as their number grows.

use glam::Vec2;

use super::Settings;
use crate::ease::smoothstep;

/// This many fish on a 16:9 screen have the sizes below.
const USUAL_FISH: f32 = 2000.0;
const USUAL_AREA: f32 = 1920.0 * 1080.0;
/// A handful of fish grow no larger than this share of the usual number would.
const LEAST_CROWDING: f32 = 0.25;

const USUAL_LENGTH: f32 = 32.0;
/// The side of the square of water that a fish in a calm school has to itself.
const USUAL_SPACING: f32 = 16.0;
/// In spacings. It takes in about ten flockmates.
const VISION: f32 = 1.9;

/// Vision shrinks with the square root of the crowding. Spacing shrinks a little less, so that a great
/// school covers more water; bodies less again, so that it is dense and its fish still show.
const SPACING_EXPONENT: f32 = -0.42;
const LENGTH_EXPONENT: f32 = -0.36;
const SPEED_EXPONENT: f32 = -0.08;

/// With no floor below it, a great school goes deeper by this share of the screen's height.
const DEEPENING: f32 = 0.06;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Species {
    Sardine,
    Anthias,
    Fusilier,
    Jack,
    Butterflyfish,
}

/// The size and habits of one species in one world. Lengths are in world pixels.
#[derive(Clone, Copy, Debug)]
pub struct Build {
    pub species: Species,
    pub count: u32,
    pub length: f32,
    pub spacing: f32,
    pub vision: f32,
    /// How much it clings to its nearest flockmates. In a great school that would only make it curdle.
    pub clinging: f32,
    /// Its top speed, as a share of `fish-speed`.
    pub speed: f32,
    /// Its calm speed, as a share of its top speed.
    pub cruise: f32,
    /// The highest and lowest water that it likes, as shares of the screen's height.
    pub band: [f32; 2],
}

struct Traits {
    species: Species,
    abundance: u32,
    size: f32,
    cruise: f32,
    band: [f32; 2],
}

const TRAITS: [Traits; 5] = [
    Traits { species: Species::Sardine, abundance: 78, size: 1.0, cruise: 0.36, band: [0.25, 0.68] },
    Traits { species: Species::Anthias, abundance: 10, size: 0.74, cruise: 0.22, band: [0.62, 0.82] },
    Traits { species: Species::Fusilier, abundance: 7, size: 1.3, cruise: 0.32, band: [0.4, 0.72] },
    Traits { species: Species::Jack, abundance: 3, size: 1.75, cruise: 0.4, band: [0.2, 0.5] },
    Traits { species: Species::Butterflyfish, abundance: 3, size: 0.95, cruise: 0.2, band: [0.5, 0.84] },
];

/// Each species that has any fish.
pub(super) fn builds(settings: &Settings, view: Vec2) -> impl Iterator<Item = Build> {
    let (kinds, fish) = (&TRAITS[..settings.species as usize], settings.fish);
    let crowding = (fish as f32 / USUAL_FISH * USUAL_AREA / view.element_product()).max(LEAST_CROWDING);
    let deepening = if settings.rocks == 0 { DEEPENING * smoothstep(1.0, 4.0, crowding) } else { 0.0 };
    let whole: u32 = kinds.iter().map(|traits| traits.abundance).sum();
    let share = move |traits: &Traits| fish * traits.abundance / whole;
    let left_over = fish - kinds.iter().map(share).sum::<u32>();
    let build = move |(index, traits): (usize, &Traits)| Build {
        species: traits.species,
        count: share(traits) + if index == 0 { left_over } else { 0 },
        length: USUAL_LENGTH * traits.size * crowding.powf(LENGTH_EXPONENT),
        spacing: USUAL_SPACING * traits.size * crowding.powf(SPACING_EXPONENT),
        vision: VISION * USUAL_SPACING * traits.size / crowding.sqrt(),
        clinging: crowding.max(1.0).recip(),
        speed: crowding.max(1.0).powf(SPEED_EXPONENT),
        cruise: traits.cruise,
        band: [traits.band[0], traits.band[1] + deepening],
    };
    kinds.iter().enumerate().map(build).filter(|build| build.count > 0)
}

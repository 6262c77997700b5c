//! The landscape's settings and presets.

use crate::random::Seed;
use crate::settings::{Preset, choice, range};
use crate::{choices, preset, settings};

choices! { pub enum Clock { Simulated = "simulated", Real = "real" } }
choices! { pub enum Season { Summer = "summer", Autumn = "autumn", Winter = "winter", Spring = "spring" } }
choices! {
    pub enum Species {
        Any = "any", Oak = "oak", Elm = "elm", Cedar = "cedar", Acacia = "acacia", Hawthorn = "hawthorn",
        Willow = "willow"
    }
}

choices! {
    pub enum Country {
        Any = "any", Lake = "lake", Coast = "coast", Fjord = "fjord", Hills = "hills", Isles = "isles"
    }
}

settings! {
    pub struct Settings {
        /// The tree's leaves, the meadow, and how warm the crickets are. In winter they are silent.
        season: Season = Season::Summer => choice::<Season>("Season").everyday().rebuilds(),
        /// The land beyond the meadow, and where the tree, the fence and the sunset stand. With any, the seed picks one.
        country: Country = Country::Any => choice::<Country>("Country").rebuilds(),
        /// The shape that the tree grows to. With any, the seed picks one.
        tree: Species = Species::Any => choice::<Species>("Tree").rebuilds(),
        /// A simulated day of its own length, or the local time and tonight's phase of the moon.
        clock: Clock = Clock::Simulated => choice::<Clock>("Clock").everyday(),
        /// How long a simulated day and night take. Time lingers at dusk and dawn.
        day_length: f32 = 480.0 => range("Length of a day", 10, 86_400).unit("s").ends("Short", "Long").everyday(),
        /// The simulated hour at the start. The sun rises at 6 and sets at 18.
        start_hour: f32 = 17.55 => range("Hour at the start", 0, 24).unit("h").ends("Early", "Late").rebuilds(),
        /// The strength of the wind: 0 is still air, 1 a light breeze, and 5 a gale.
        wind: f32 = 1.0 => range("Wind", 0, 5).ends("Still", "Gale").everyday(),
        /// How much of the sky the clouds take.
        clouds: f32 = 0.45 => range("Clouds", 0, 1).ends("Clear", "Overcast"),
        /// How many fireflies there are, glowing or not.
        fireflies: u32 = 220 => range("Fireflies", 0, 5000).ends("None", "Many").rebuilds(),
        /// How thickly the grass grows.
        grass: f32 = 1.0 => range("Grass", 0, 4).ends("Bare", "Thick").rebuilds(),
    }
}

impl Country {
    /// Itself, unless it is `Any`. The lake is twice as likely as each of the others.
    pub(super) fn settled(self, seed: Seed) -> Self {
        let all = [Self::Lake, Self::Lake, Self::Coast, Self::Fjord, Self::Hills, Self::Isles];
        if self == Self::Any { all[(seed.unit() * all.len() as f32) as usize] } else { self }
    }
}

impl Season {
    /// The air's temperature on an evening.
    pub(super) fn celsius(self) -> f32 {
        match self {
            Self::Summer => 24.0,
            Self::Autumn => 15.0,
            Self::Winter => -4.0,
            Self::Spring => 18.0,
        }
    }
}

pub(super) fn presets() -> Vec<Preset> {
    vec![
        preset!(Settings, "summer", "A green tree in the golden hour, then a night of fireflies", {
            season: Season::Summer, country: Country::Any, start_hour: 17.55, wind: 1.0, clouds: 0.45,
            fireflies: 220, grass: 1.0,
        }),
        preset!(Settings, "autumn", "Red leaves among misty hills, on a gusty afternoon", {
            season: Season::Autumn, country: Country::Hills, start_hour: 17.4, wind: 1.6, clouds: 0.6,
            fireflies: 70, grass: 1.0,
        }),
        preset!(Settings, "winter", "Hoar frost and light snow by a fjord, from sunset into the blue hour", {
            season: Season::Winter, country: Country::Fjord, start_hour: 17.8, wind: 0.6, clouds: 0.3,
            fireflies: 0, grass: 0.12,
        }),
        preset!(Settings, "spring", "Blossom and morning mist over islands, from sunrise on", {
            season: Season::Spring, country: Country::Isles, start_hour: 6.25, wind: 0.8, clouds: 0.4,
            fireflies: 140, grass: 1.0,
        }),
        preset!(Settings, "midsummer-night", "The Milky Way over the sea and a meadow of fireflies, for a long time", {
            season: Season::Summer, country: Country::Coast, start_hour: 21.5, day_length: 2400.0, wind: 0.5,
            clouds: 0.12, fireflies: 600, grass: 1.0,
        }),
    ]
}

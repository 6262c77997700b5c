//! The chase's settings and presets.

use crate::settings::{Preset, choice, range};
use crate::{choices, preset, settings};

choices! {
    pub enum Palette { Lagoon = "lagoon", Ocean = "ocean", Emerald = "emerald", Sunset = "sunset", Moonlight = "moonlight" }
}

settings! {
    pub struct Settings {
        /// The colours of the water and its light.
        palette: Palette = Palette::Lagoon => choice::<Palette>("Colours").everyday(),
        /// How many fish swim. The more there are, the smaller and slower they get.
        fish: u32 = 1500 => range("Fish", 1, 1_000_000).ends("Few", "Many").everyday().rebuilds(),
        /// How many sharks hunt them.
        sharks: u32 = 1 => range("Sharks", 0, 12).ends("None", "Many").everyday().rebuilds(),
        /// How many kinds of fish there are. Each schools with its own.
        species: u32 = 2 => range("Species", 1, 5).ends("One", "Five").everyday().rebuilds(),
        /// How many rocks the fish must swim around. With none, the floor drops out of sight.
        rocks: u32 = 3 => range("Rocks", 0, 12).rebuilds(),
        /// How many stalks of kelp grow across a 16:9 screen.
        kelp: u32 = 8 => range("Kelp", 0, 100).rebuilds(),
        /// How fast the water flows, carrying fish and specks and bending the kelp.
        current: f32 = 16.0 => range("Current", 0, 200).unit("pixels/s").ends("Still", "Strong"),
        /// A fish this near to a shark's body flees.
        flee_radius: f32 = 100.0 => range("Flee radius", 0, 600).unit("pixels"),
        /// A shark this near to its target slows down in proportion.
        arrive_radius: f32 = 100.0 => range("Arrive radius", 1, 600).unit("pixels"),
        /// The top speed of a fish through the water. Calm fish swim at about a third of it.
        fish_speed: f32 = 230.0 => range("Fish speed", 10, 1000).unit("pixels/s").ends("Slow", "Fast"),
        /// The top speed of a shark through the water.
        shark_speed: f32 = 220.0 => range("Shark speed", 10, 1000).unit("pixels/s").ends("Slow", "Fast"),
        /// How sharply a calm fish can turn.
        fish_force: f32 = 220.0 => range("Fish force", 10, 5000).unit("pixels/s²"),
        /// How sharply a fleeing fish can turn.
        flee_force: f32 = 800.0 => range("Flee force", 10, 10_000).unit("pixels/s²"),
        /// How sharply a shark can turn and stop.
        shark_force: f32 = 500.0 => range("Shark force", 10, 5000).unit("pixels/s²"),
        /// How much a fish wants to head the same way as its school.
        alignment: f32 = 1.0 => range("Alignment", 0, 10),
        /// How much a fish wants to be in the midst of its school.
        cohesion: f32 = 1.0 => range("Cohesion", 0, 10),
        /// How much a fish wants room around it.
        separation: f32 = 1.0 => range("Separation", 0, 10),
        /// How much fish and whole schools roam.
        wander: f32 = 1.0 => range("Wander", 0, 10),
    }
}

pub(super) fn presets() -> Vec<Preset> {
    vec![
        preset!(Settings, "reef", "A great silver school and a shark in a sunlit lagoon", {
            palette: Palette::Lagoon, fish: 1500, sharks: 1, species: 2, rocks: 3, kelp: 8, current: 16.0,
        }),
        preset!(Settings, "sardine-run", "Sharks carve through clouds of sardines in the open blue", {
            palette: Palette::Ocean, fish: 8000, sharks: 2, species: 1, rocks: 0, kelp: 0, current: 24.0,
        }),
        preset!(Settings, "kelp-forest", "Green light falls between tall kelp", {
            palette: Palette::Emerald, fish: 1500, sharks: 1, species: 2, rocks: 2, kelp: 25, current: 22.0,
        }),
        preset!(Settings, "sunset", "Two sharks hunt in the last gold of the day", {
            palette: Palette::Sunset, fish: 2000, sharks: 2, species: 2, rocks: 2, kelp: 6, current: 12.0,
        }),
        preset!(Settings, "moonlight", "By night, frightened fish set the plankton alight", {
            palette: Palette::Moonlight, fish: 2400, sharks: 1, species: 1, rocks: 4, kelp: 8, current: 10.0,
        }),
    ]
}

//! Wa-Tor's settings and presets.

use super::Rules;
use crate::settings::{Preset, choice, range, switch};
use crate::{choices, preset, settings};

choices! { pub enum Graph { Off = "off", Time = "time", Phase = "phase" } }
choices! { pub enum View { Flat = "flat", Torus = "torus" } }
choices! {
    pub enum Palette { Abyss = "abyss", Lagoon = "lagoon", Aurora = "aurora", Ember = "ember", Orchid = "orchid" }
}

settings! {
    pub struct Settings {
        /// The colours of the water, the fish and the sharks.
        palette: Palette = Palette::Abyss => choice::<Palette>("Colours").everyday(),
        /// The sea laid flat, or the whole ring-shaped planet turning among stars.
        view: View = View::Flat => choice::<View>("View").everyday(),
        /// Draws both populations over time, or one against the other as the Lotka-Volterra loop.
        graph: Graph = Graph::Off => choice::<Graph>("Graph").everyday(),
        /// Generations that pass in a second.
        steps_per_second: f32 = 16.0 => range("Pace", 0.5, 240).unit("steps/s").ends("Slow", "Fast").everyday(),
        /// A fish that is older than this leaves a child behind when it moves.
        fish_breed_time: u8 = 3 => range("Fish breed time", 1, 255).unit("steps"),
        /// What a shark gains from a fish. Each step costs it 1.
        energy_per_fish: u8 = 16 => range("Energy per fish", 1, 255),
        /// A shark with more energy than this shares it with a child when it moves.
        shark_breed_energy: u8 = 60 => range("Shark breed energy", 1, 255),
        /// A shark beside fish picks one of them, as in Dewdney's original. Otherwise it moves blindly.
        hunt: bool = false => switch("Sharks hunt"),
        /// A species that dies out returns in a few small groups. Under simulate it is off unless asked for.
        restock: bool = true => switch("Restock"),
        /// Shows each animal as a plain cell, in place of the glow.
        cells: bool = false => switch("Plain cells"),
        /// The width of a cell. With 0, the shorter side has 270 cells or more.
        cell_size: u32 = 0 => range("Cell size", 0, 256).unit("pixels").rebuilds(),
        /// The share of the cells that start with a fish.
        start_fish: f32 = 0.1 => range("Fish at the start", 0, 1).rebuilds(),
        /// The share of the cells that start with a shark.
        start_sharks: f32 = 0.05 => range("Sharks at the start", 0, 1).rebuilds(),
    }
}

impl Settings {
    pub fn rules(&self) -> Rules {
        let Self { fish_breed_time, energy_per_fish, shark_breed_energy, hunt, .. } = *self;
        Rules { fish_breed_time, energy_per_fish, shark_breed_energy, hunt }
    }
}

pub(super) fn presets() -> Vec<Preset> {
    vec![
        preset!(Settings, "spirals", "Spirals and rings of blue light", {
            fish_breed_time: 3, energy_per_fish: 16, shark_breed_energy: 60, steps_per_second: 16.0,
            palette: Palette::Abyss, view: View::Flat, cells: false,
        }),
        preset!(Settings, "planet", "The ring-shaped planet itself, among stars", {
            fish_breed_time: 3, energy_per_fish: 16, shark_breed_energy: 80, steps_per_second: 16.0,
            palette: Palette::Lagoon, view: View::Torus, cells: false,
        }),
        preset!(Settings, "blooms", "Broad violet blooms", {
            fish_breed_time: 3, energy_per_fish: 12, shark_breed_energy: 80, steps_per_second: 15.0,
            palette: Palette::Orchid, view: View::Flat, cells: false,
        }),
        preset!(Settings, "rings", "Great green rings under an aurora", {
            fish_breed_time: 3, energy_per_fish: 16, shark_breed_energy: 90, steps_per_second: 20.0,
            palette: Palette::Aurora, view: View::Flat, cells: false,
        }),
        preset!(Settings, "embers", "Ragged embers in the dark", {
            fish_breed_time: 10, energy_per_fish: 40, shark_breed_energy: 120, steps_per_second: 30.0,
            palette: Palette::Ember, view: View::Flat, cells: false,
        }),
        preset!(Settings, "classroom", "The plain cells and their graph, slow enough to follow", {
            fish_breed_time: 3, energy_per_fish: 10, shark_breed_energy: 36, steps_per_second: 5.0,
            palette: Palette::Lagoon, view: View::Flat, cells: true, graph: Graph::Time, cell_size: 10,
        }),
    ]
}

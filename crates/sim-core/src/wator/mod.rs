//! Wa-Tor: Dewdney's fish and sharks on a torus.
//!
//! Each step all fish act, then all sharks. Every cell gets a direction from the [`Dice`], and
//! everyone heading one way moves at once, in four passes a species. Two animals heading the same
//! way never want the same cell, so this is a legal one-at-a-time order that needs no branches.

mod band;
mod dice;
mod kernel;
mod sea;
mod settings;
mod shape;
mod vector;

use glam::{DVec2, UVec2, Vec2};

pub use dice::{Dice, Direction};
pub use sea::{Cell, Population, Rules, Sea};
pub use settings::{Graph, Palette, Settings, View};
pub use shape::HALO;

use crate::random::Seed;
use crate::settings::{Preset, Values};
use crate::{Agent, Input, Setup, Simulation, TooLarge, WORLD_SHORT_SIDE, Workers, values};

/// Two 8K screens at one cell a pixel.
const MAX_CELLS: u64 = 1 << 26;
/// The fewest cells along the shorter side when `cell-size` is 0: room for a few whole waves.
const AUTOMATIC_SHORT_SIDE: u32 = 270;

/// An even start booms and crashes, and takes about this long to settle into waves.
const SETTLING_STEPS: u32 = 1500;
/// A huge sea settles for fewer steps, so that it still opens within a second or two.
const SETTLING_CELL_STEPS: u32 = 2_000_000_000;
const FEWEST_SETTLING_STEPS: u32 = 200;

/// A species that has died out returns in one small group to this many cells.
const CELLS_PER_RESTOCKED_GROUP: u32 = 40_000;
const RESTOCKED_GROUP: u64 = 12;
const RESTOCKED_GROUP_SPAN: u32 = 6;
/// Sharks return only when fish fill this share of the sea, or they would starve again.
const FISH_SHARE_FOR_SHARKS: f64 = 0.15;

pub struct Wator {
    pub settings: Settings,
    pub sea: Sea,
    pub seed: Seed,
    pub world_size: Vec2,
    generation: u64,
    workers: Workers,
}

impl Simulation for Wator {
    type Settings = Settings;

    const NAME: &'static str = "wator";
    const TITLE: &'static str = "Wa-Tor";
    const ABOUT: &'static str = "Fronts of sharks burn through glowing blooms of fish on a planet of water.";
    const COLUMNS: &'static [&'static str] = &["fish", "sharks"];

    fn presets() -> Vec<Preset> {
        settings::presets()
    }

    fn study_defaults() -> Values {
        values!(Settings, { restock: false })
    }

    fn new(settings: &Settings, setup: &Setup) -> Result<Self, TooLarge> {
        let size = cells_for(settings.cell_size, setup);
        if size.as_u64vec2().element_product() > MAX_CELLS {
            return Err(TooLarge(format!(
                "a sea of {}x{} cells is past the limit of {MAX_CELLS}: raise wator.cell-size or lower the size",
                size.x, size.y
            )));
        }
        let start = setup.seed.stream("start");
        let sea = Sea::new(size, &setup.workers, |place| {
            first_cell(settings, start.at(u64::from(place.y * size.x + place.x)))
        });
        Ok(Self {
            settings: settings.clone(),
            sea,
            seed: setup.seed,
            world_size: setup.world_size(),
            generation: 0,
            workers: setup.workers.clone(),
        })
    }

    fn retune(&mut self, settings: &Settings) {
        self.settings = settings.clone();
    }

    fn step_seconds(&self) -> f64 {
        1.0 / f64::from(self.settings.steps_per_second)
    }

    fn warm_up_steps(&self) -> u32 {
        (SETTLING_CELL_STEPS / self.sea.size().element_product()).clamp(FEWEST_SETTLING_STEPS, SETTLING_STEPS)
    }

    fn step(&mut self, _: &Input) {
        let dice = Dice::new(self.seed.stream("moves").at(self.generation));
        self.sea.step(self.settings.rules(), &dice, &self.workers);
        if self.settings.restock {
            self.restock();
        }
        self.generation += 1;
    }

    fn measure(&self) -> Vec<f64> {
        let Population { fish, sharks } = self.sea.population();
        vec![fish.into(), sharks.into()]
    }

    fn agents(&self, visit: &mut dyn FnMut(Agent)) {
        let width = self.sea.size().x;
        self.sea.animals(|place, is_shark| {
            let kind = if is_shark { "shark" } else { "fish" };
            visit(Agent {
                kind,
                id: place.y * width + place.x,
                position: place.as_dvec2(),
                velocity: DVec2::ZERO,
            });
        });
    }
}

impl Wator {
    fn restock(&mut self) {
        let size = self.sea.size();
        let Population { fish, sharks } = self.sea.population();
        let newcomer = if fish == 0 {
            Cell::Fish { age: 0 }
        } else if sharks == 0 && f64::from(fish) >= FISH_SHARE_FOR_SHARKS * f64::from(size.element_product())
        {
            Cell::Shark { energy: self.settings.shark_breed_energy }
        } else {
            return;
        };
        let somewhere = |seed: Seed, span: UVec2| UVec2::new(seed.0 as u32, (seed.0 >> 32) as u32) % span;
        for group in 0..size.element_product().div_ceil(CELLS_PER_RESTOCKED_GROUP) {
            let group = self.seed.stream("restock").at(self.generation).at(group.into());
            for member in 0..RESTOCKED_GROUP {
                let offset = somewhere(group.at(member), UVec2::splat(RESTOCKED_GROUP_SPAN));
                self.sea.set((somewhere(group, size) + offset) % size, newcomer);
            }
        }
    }
}

fn cells_for(cell_size: u32, setup: &Setup) -> UVec2 {
    match (cell_size, setup.screen.min_element() / AUTOMATIC_SHORT_SIDE) {
        // A preview has more cells than pixels, and so is a true miniature.
        (0, 0) => (setup.world_size() * (AUTOMATIC_SHORT_SIDE as f32 / WORLD_SHORT_SIDE)).round().as_uvec2(),
        (0, pixels) | (pixels, _) => (setup.screen / pixels).max(UVec2::ONE),
    }
}

fn first_cell(settings: &Settings, lot: Seed) -> Cell {
    // Shares that add up to more than the whole sea keep their ratio.
    let draw = lot.unit() * (settings.start_fish + settings.start_sharks).max(1.0);
    let below = |limit: u8| (lot.0 as u32 % u32::from(limit)) as u8;
    if draw < settings.start_fish {
        Cell::Fish { age: below(settings.fish_breed_time) }
    } else if draw < settings.start_fish + settings.start_sharks {
        Cell::Shark { energy: below(settings.shark_breed_energy) }
    } else {
        Cell::Water
    }
}

//! Foelsche's swarm: bees with mass and friction chase one that flees from their mean position.
//!
//! Every force is held constant over a sub-step, which then has an exact solution. So no mass is
//! too small, and no bee passes its top speed.

mod motion;
mod settings;

use std::f64::consts::TAU;

use glam::{DVec2, Vec2};

pub use motion::{Bee, Body};
pub use settings::{Framing, Palette, Settings};

use crate::random::Seed;
use crate::settings::Preset;
use crate::{Agent, Input, Setup, Simulation, TooLarge};
use motion::Response;

/// The chasers start side by side on a line this long, so that even equal ones take different paths.
const STARTING_LINE: f64 = 240.0;
/// Long enough for the chase to reach its pace and leave whole trails.
const WARM_UP_SECONDS: f64 = 40.0;
/// With the finest steps and the most bees it is cut short after this many pushes, a fraction of a second.
const WARM_UP_PUSHES: u32 = 40_000_000;

#[derive(Clone)]
pub struct Swarm {
    pub settings: Settings,
    pub seed: Seed,
    pub world_size: Vec2,
    /// From the lightest to the heaviest.
    pub chasers: Vec<Bee>,
    pub escaper: Bee,
    /// Whether the escaper used `max-force` in the last sub-step.
    pub bolting: bool,
    chaser_responses: Vec<Response>,
    escaper_response: Response,
}

impl Simulation for Swarm {
    type Settings = Settings;

    const NAME: &'static str = "swarm";
    const TITLE: &'static str = "Swarm";
    const ABOUT: &'static str = "Hundreds of bees chase one, and their paths weave silk out of light.";
    const COLUMNS: &'static [&'static str] = &["distance", "force"];

    fn presets() -> Vec<Preset> {
        settings::presets()
    }

    fn new(settings: &Settings, setup: &Setup) -> Result<Self, TooLarge> {
        let (start, world_size) = (setup.seed.stream("start"), setup.world_size());
        let somewhere = |seed: Seed| {
            (world_size * (0.15 + 0.7 * Vec2::new(seed.at(0).unit(), seed.at(1).unit()))).as_dvec2()
        };
        let at_rest = |position| Bee { position, velocity: DVec2::ZERO };
        let half_line = DVec2::from_angle(TAU * f64::from(start.at(2).unit())) * STARTING_LINE / 2.0;
        let (chaser_responses, escaper_response) = responses(settings);
        let mut swarm = Self {
            settings: settings.clone(),
            seed: setup.seed,
            world_size,
            chasers: (0..settings.chasers)
                .map(|id| at_rest(somewhere(start.at(0)) + half_line * settings.rank(id)))
                .collect(),
            escaper: at_rest(somewhere(start.at(1))),
            bolting: false,
            chaser_responses,
            escaper_response,
        };
        swarm.bolting = swarm.distance() < settings.low_radius;
        Ok(swarm)
    }

    fn retune(&mut self, settings: &Settings) {
        self.settings = settings.clone();
        (self.chaser_responses, self.escaper_response) = responses(settings);
    }

    fn step_seconds(&self) -> f64 {
        self.settings.step_seconds()
    }

    fn warm_up_steps(&self) -> u32 {
        let affordable = WARM_UP_PUSHES / (self.settings.chasers * self.settings.steps);
        ((WARM_UP_SECONDS / self.step_seconds()) as u32).min(affordable)
    }

    fn step(&mut self, _: &Input) {
        for _ in 0..self.settings.steps {
            self.sub_step();
        }
    }

    fn measure(&self) -> Vec<f64> {
        vec![self.distance(), self.force()]
    }

    fn agents(&self, visit: &mut dyn FnMut(Agent)) {
        for (kind, bees) in [("chaser", &self.chasers[..]), ("escaper", &[self.escaper])] {
            for (id, &Bee { position, velocity }) in (0..).zip(bees) {
                visit(Agent { kind, id, position, velocity });
            }
        }
    }
}

impl Swarm {
    /// The mean position of the chasers.
    pub fn centre(&self) -> DVec2 {
        self.chasers.iter().map(|chaser| chaser.position).sum::<DVec2>() / self.chasers.len() as f64
    }

    fn distance(&self) -> f64 {
        self.escaper.position.distance(self.centre())
    }

    fn force(&self) -> f64 {
        if self.bolting { self.settings.max_force } else { self.settings.min_force }
    }

    fn sub_step(&mut self) {
        let (quarry, settings) = (self.escaper.position, &self.settings);
        let away = quarry - self.centre();
        let distance = away.length();
        self.bolting = distance < settings.low_radius || self.bolting && distance <= settings.high_radius;

        for (chaser, response) in self.chasers.iter_mut().zip(&self.chaser_responses) {
            response.push(chaser, (quarry - chaser.position).normalize_or_zero());
        }
        // From the very centre of the swarm, any way is away.
        let force = away.normalize_or(DVec2::X) * self.force();
        self.escaper_response.push(&mut self.escaper, force);
        self.escaper.rebound(self.world_size.as_dvec2(), settings.border_repulsion);
    }
}

/// Of each chaser, and of the escaper.
fn responses(settings: &Settings) -> (Vec<Response>, Response) {
    let response = |body| Response::new(body, settings.step_seconds() / f64::from(settings.steps));
    ((0..settings.chasers).map(|id| response(settings.chaser(id))).collect(), response(settings.escaper()))
}

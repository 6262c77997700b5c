//! The chase: sharks patrol among schools of fish, all steered as Reynolds steers his boids.
//!
//! A fish heeds its nearest flockmates through the flock kernel, and the far mass of its school
//! through a coarse chart. A shark within its flee radius overrides both, and a rock overrides that.

mod chart;
mod flow;
mod patrol;
mod rocks;
mod school;
mod settings;
mod shark;
mod species;
mod steering;

use std::sync::atomic::{AtomicU32, Ordering};

use fearless_simd::{Level, dispatch};
use glam::Vec2;

pub use patrol::Patrol;
pub use rocks::Rock;
pub use school::School;
pub use settings::{Palette, Settings};
pub use shark::{JOINTS, Shark};
pub use species::{Build, Species};

use crate::flock::{Census, Flock, Space};
use crate::random::Seed;
use crate::settings::Preset;
use crate::{Agent, Input, STEP_SECONDS, Setup, Simulation, TooLarge, Workers, noise};
use chart::Conditions;
use flow::Flow;
use steering::Steering;

const SECONDS: f32 = STEP_SECONDS as f32;

/// The most that the camera drifts each way.
pub const CAMERA_SWAY: Vec2 = Vec2::new(110.0, 26.0);
const CAMERA_SWAY_SECONDS: f64 = 45.0;
/// The world reaches this far past the screen, so that fish wrap out of sight.
const MARGIN: Vec2 = Vec2::new(190.0, 150.0);

/// Charts change slowly, so each species redraws its own once in this many steps.
const CHART_STEPS: u64 = 10;

/// Schools turn back about this far from the screen's sides, unless they are driven on and wrap.
const SHY_OF_SIDES: f32 = 640.0;
/// Their routes are mostly eddies, with this much of a stream.
const ROUTE_STREAM: f32 = 0.3;

/// The first shark's length. The others swim farther off, and are up to this much smaller.
const SHARK_LENGTH: f32 = 660.0;
const FARTHEST_SHARK: f32 = 0.45;
const ROOMY_WIDTH: f32 = 1920.0;

/// Long enough for the first ovals to take the shapes of schools. A great many fish get less.
const WARM_UP_STEPS: u32 = 300;
const WARM_UP_FISH_STEPS: u32 = 20_000_000;

pub struct Chase {
    pub settings: Settings,
    pub seed: Seed,
    /// The screen's size. With the camera at rest, its top left corner is the origin.
    pub view: Vec2,
    pub space: Space,
    pub schools: Vec<School>,
    /// From the nearest to the farthest.
    pub sharks: Vec<(Shark, Patrol)>,
    pub rocks: Vec<Rock>,
    threats: Vec<Threat>,
    fleeing: u32,
    steps: u64,
    workers: Workers,
    level: Level,
}

/// A body that fish flee: all within `girth` of a bent line.
#[derive(Clone, Copy, Debug)]
pub struct Threat {
    pub centre: Vec2,
    /// From the centre.
    pub spine: [Vec2; 4],
    pub girth: f32,
    /// Half the size of the box around it.
    extent: Vec2,
}

impl Threat {
    fn new(spine: [Vec2; 4], girth: f32) -> Self {
        let (least, most) =
            (spine.into_iter().fold(spine[0], Vec2::min), spine.into_iter().fold(spine[0], Vec2::max));
        let centre = least.midpoint(most);
        Self { centre, spine: spine.map(|joint| joint - centre), girth, extent: most - centre + girth }
    }
}

impl Simulation for Chase {
    type Settings = Settings;

    const NAME: &'static str = "chase";
    const TITLE: &'static str = "Shark chase";
    const ABOUT: &'static str = "Schools of fish flash and part around a shark, under shafts of sunlight.";
    const COLUMNS: &'static [&'static str] = &["neighbours", "polarisation", "fleeing"];

    fn presets() -> Vec<Preset> {
        settings::presets()
    }

    fn new(settings: &Settings, setup: &Setup) -> Result<Self, TooLarge> {
        let (seed, view) = (setup.seed, setup.world_size());
        let space = Space { origin: -MARGIN, size: view + 2.0 * MARGIN, wraps: true };
        let rocks = Rock::scatter(settings.rocks, view, seed.stream("rocks"));
        let schools = species::builds(settings, view).map(|build| {
            School::new(build, seed.stream("schools").at(build.species as u64), space, view, &rocks, settings)
        });
        let mut chase = Self {
            settings: settings.clone(),
            seed,
            view,
            space,
            schools: schools.collect(),
            sharks: (0..settings.sharks).map(|rank| first_shark(rank, seed, view, settings)).collect(),
            rocks,
            threats: Vec::with_capacity(settings.sharks as usize + 1),
            fleeing: 0,
            steps: 0,
            workers: setup.workers.clone(),
            level: Level::new(),
        };
        for index in 0..chase.schools.len() {
            chase.redraw_chart(index);
            // A step that moves nobody, for the census of step 0.
            let school = &mut chase.schools[index];
            school.flock.step(school.vision(), &setup.workers, |_| ());
        }
        Ok(chase)
    }

    fn retune(&mut self, settings: &Settings) {
        self.settings = settings.clone();
    }

    fn warm_up_steps(&self) -> u32 {
        WARM_UP_STEPS.min(WARM_UP_FISH_STEPS / self.settings.fish)
    }

    fn step(&mut self, input: &Input) {
        let turn = (self.steps % CHART_STEPS) as usize;
        if turn < self.schools.len() {
            self.redraw_chart(turn);
        }
        // The pointer scares fish, and while it is pressed it leads the nearest shark instead.
        let pointer =
            input.pointer.map(|pointer| (pointer.position + self.camera(self.seconds()), pointer.pressed));
        self.threats.clear();
        self.threats.extend(self.sharks.iter().map(|(shark, _)| shark.threat()));
        self.threats
            .extend(pointer.filter(|(_, pressed)| !pressed).map(|(place, _)| Threat::new([place; 4], 0.0)));
        self.move_fish();
        self.move_sharks(pointer.filter(|(_, pressed)| *pressed).map(|(place, _)| place));
        self.steps += 1;
    }

    fn measure(&self) -> Vec<f64> {
        let census = Census::of(self.schools.iter().map(|school| &school.flock));
        vec![census.neighbours, census.polarisation, self.fleeing.into()]
    }

    fn agents(&self, visit: &mut dyn FnMut(Agent)) {
        let agent = |kind, id, position: Vec2, velocity: Vec2| Agent {
            kind,
            id,
            position: position.as_dvec2(),
            velocity: velocity.as_dvec2(),
        };
        for (id, fish) in (0..).zip(self.schools.iter().flat_map(|school| school.flock.now().by_id())) {
            visit(agent("fish", id, self.space.wrap(fish.position), fish.velocity));
        }
        for (id, (shark, _)) in (0..).zip(&self.sharks) {
            visit(agent("shark", id, shark.position, shark.velocity));
        }
    }
}

impl Chase {
    pub fn seconds(&self) -> f64 {
        self.steps as f64 * STEP_SECONDS
    }

    /// The place that is at the screen's top left corner at that time.
    pub fn camera(&self, seconds: f64) -> Vec2 {
        let wandered = 1.6 * noise::wander(self.seed.stream("camera"), seconds / CAMERA_SWAY_SECONDS);
        CAMERA_SWAY * wandered.map(f32::tanh)
    }

    /// The current without its eddies, in pixels a second to the right.
    pub fn stream(&self) -> f32 {
        self.current().stream * self.settings.current
    }

    /// The current, as a share of the `current` setting.
    fn current(&self) -> Flow {
        Flow::new(self.seed.stream("current"), self.seconds(), self.space, [0.0, self.view.y])
    }

    fn redraw_chart(&mut self, index: usize) {
        let (seconds, current) = (self.seconds(), self.current());
        let (earlier, rest) = self.schools.split_at_mut(index);
        let Some((school, later)) = rest.split_first_mut() else { return };
        let band = school.build.band.map(|share| share * self.view.y);
        let route = Flow::new(school.seed.stream("route"), seconds, self.space, band).calmed(ROUTE_STREAM);
        let home = [Vec2::new(SHY_OF_SIDES, band[0]), Vec2::new(self.view.x - SHY_OF_SIDES, band[1])];
        school.chart.survey(school.flock.now(), &school.build, SECONDS * CHART_STEPS as f32 / 2.0);
        let others = earlier.iter().chain(&*later).map(|other| &other.chart);
        school.chart.advise(
            &Conditions { settings: &self.settings, sharks: &self.sharks, route, current, home },
            others,
        );
    }

    fn move_fish(&mut self) {
        let (fleeing, seconds) = (AtomicU32::new(0), self.seconds());
        let flocks = self.schools.iter_mut().map(|school| {
            let vision = school.vision();
            (&mut school.flock, vision)
        });
        Flock::sort_together(flocks, self.settings.fish, &self.workers);
        for school in &mut self.schools {
            let vision = school.vision();
            let steering = Steering {
                settings: &self.settings,
                build: &school.build,
                chart: &school.chart,
                space: self.space,
                threats: &self.threats,
                rocks: &self.rocks,
                seconds,
            };
            school.flock.step(vision, &self.workers, |batch| {
                fleeing
                    .fetch_add(dispatch!(self.level, simd => steering.swim(simd, batch)), Ordering::Relaxed);
            });
        }
        self.fleeing = fleeing.into_inner();
    }

    fn move_sharks(&mut self, mut lure: Option<Vec2>) {
        let (seconds, current) = (self.seconds(), self.current());
        for rank in 0..self.sharks.len() {
            let (rivals, rest) = self.sharks.split_at_mut(rank);
            let (shark, patrol) = &mut rest[0];
            if (self.steps + rank as u64).is_multiple_of(2 * CHART_STEPS) {
                patrol.choose(shark, rivals, &self.schools, self.view, &self.settings);
            }
            match lure.take() {
                Some(place) => patrol.lead(shark, place),
                None => patrol.advance(shark, rivals, &self.rocks, self.view, seconds, &self.settings),
            }
            // A shark holds its own against any current, or it would be swept out of sight.
            let carried =
                current.at(shark.position) * self.settings.current.min(self.settings.shark_speed / 4.0);
            shark.face(patrol.way);
            shark.seek(patrol.target, carried, &self.settings);
        }
    }
}

/// On a narrow screen a shark is smaller and slower by this much, so that it has room to turn.
fn elbow_room(view: Vec2) -> f32 {
    (view.x / ROOMY_WIDTH).powf(0.75).min(1.0)
}

fn first_shark(rank: u32, seed: Seed, view: Vec2, settings: &Settings) -> (Shark, Patrol) {
    let seed = seed.stream("sharks").at(rank.into());
    let way = seed.at(10).signed().signum();
    // On the side that it is swimming from, so that the scene opens with it in the middle.
    let position =
        view * Vec2::new(0.5 - way * (0.08 + 0.1 * seed.at(11).unit()), 0.4 + 0.15 * seed.at(12).signed());
    let length = SHARK_LENGTH
        * elbow_room(view)
        * (FARTHEST_SHARK + (1.0 - FARTHEST_SHARK) * 0.5f32.powi(rank as i32));
    let shark = Shark::new(position, Vec2::new(way * settings.shark_speed / 2.0, 0.0), length);
    (shark, Patrol::new(seed, &shark))
}

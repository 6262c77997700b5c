//! The desktop stampede: Sangyoon Lee's flag pins, which flock by Reynolds's rules and Kline's priorities.
//!
//! The flock kernel says what each pin sees, [`rules`] what it asks for, and the [`Course`] where
//! it may go.

mod atlas;
mod camera;
mod course;
pub mod desk;
mod herd;
mod leaders;
mod physique;
mod polygon;
mod roamers;
pub mod rules;
mod scent;
mod schedule;
mod settings;
mod shots;
mod vantage;

use std::sync::atomic::AtomicU64;

use fearless_simd::Level;
use glam::{UVec2, Vec2};

pub use atlas::{COUNTRIES, Home};
pub use camera::{Camera, Pose};
pub use course::{Caution, Course};
pub use leaders::{Leader, Leaders};
pub use physique::{Character, Physique};
pub use polygon::Polygon;
pub use roamers::{Roamer, Roamers, Role};
pub use schedule::{Act, Schedule};
pub use settings::{AlignWith, Framing, Light, Settings, Shape};

use crate::flock::{Boid, Flock, Space, Vision};
use crate::random::Seed;
use crate::settings::Preset;
use crate::{Agent, Input, STEP_SECONDS, Setup, Simulation, TooLarge, Workers};
use herd::{Danger, Drive, Lure};

const SECONDS: f32 = STEP_SECONDS as f32;
/// At full size: the gap that a pin likes to keep, and how far the cup draws it.
const ELBOW_ROOM: f32 = 3.5;
const CUP_RANGE: f32 = 95.0;
/// The cup draws pins this share as hard as prey does, so that it bends their chase and does not end it.
const CUP_PULL: f32 = 0.3;
/// Predators, prey and the camera watch no more pins than this.
const MOST_SCOUTS: usize = 512;
/// A pin this near its place is home.
const HOME_RADIUS: f32 = 0.5;

/// One of the pins that stand for the whole herd.
#[derive(Clone, Copy, Default)]
struct Scout {
    position: Vec2,
    velocity: Vec2,
}

impl Scout {
    fn toward(self, other: Self, share: f32) -> Self {
        Self {
            position: self.position.lerp(other.position, share),
            velocity: self.velocity.lerp(other.velocity, share),
        }
    }

    /// The mean of those within about `radius` of this one.
    fn herd(self, scouts: &[Self], radius: f32) -> Self {
        let (mut mean, mut total) = (self, f32::MIN_POSITIVE);
        for &scout in scouts {
            let weight = (1.0 + scout.position.distance_squared(self.position) / (radius * radius)).powi(-3);
            total += weight;
            mean = mean.toward(scout, weight / total);
        }
        mean
    }
}

pub struct Stampede {
    pub settings: Settings,
    pub seed: Seed,
    /// In pixels.
    pub screen: UVec2,
    pub world_size: Vec2,
    /// Each carries the place of its home.
    pub pins: Flock<Vec2>,
    /// By id.
    pub homes: Vec<Home>,
    pub roamers: Roamers,
    pub course: Course,
    pub schedule: Schedule,
    pub camera: Camera,
    /// The moves so far that steering did not keep from a wall, and the hard constraint did.
    pub corrections: u64,
    scouts: Vec<Scout>,
    dangers: Vec<Danger>,
    lures: Vec<Lure>,
    /// Decides each pin's character.
    lot: u32,
    steps: u64,
    level: Level,
    workers: Workers,
}

impl Simulation for Stampede {
    type Settings = Settings;

    const NAME: &'static str = "stampede";
    const TITLE: &'static str = "Stampede";
    const ABOUT: &'static str =
        "Flag pins leave their countries on a world map and stampede across a lamplit desk.";
    const COLUMNS: &'static [&'static str] =
        &["neighbours", "polarisation", "inside_obstacles", "corrections"];

    fn presets() -> Vec<Preset> {
        settings::presets()
    }

    fn new(settings: &Settings, setup: &Setup) -> Result<Self, TooLarge> {
        let homes = atlas::homes(settings.pins, setup.seed.stream("homes"));
        let pins =
            homes.iter().map(|home| Boid { position: home.place, extra: home.place, ..Boid::default() });
        let [origin, far_corner] = desk::FIELD;
        let mut world = Self {
            settings: settings.clone(),
            seed: setup.seed,
            screen: setup.screen,
            world_size: setup.world_size(),
            pins: Flock::new(Space { origin, size: far_corner - origin, wraps: false }, pins),
            roamers: Roamers::new(settings, setup.seed.stream("roamers")),
            course: Course { fence: desk::fence(), obstacles: desk::obstacles() },
            schedule: Schedule::new(setup.seed.stream("schedule")),
            camera: Camera::new(Physique::of_pins(settings), setup.world_size(), setup.seed.stream("camera")),
            corrections: 0,
            scouts: vec![Scout::default(); homes.len().min(MOST_SCOUTS)],
            dangers: Vec::new(),
            lures: Vec::new(),
            homes,
            lot: setup.seed.stream("characters").0 as u32,
            steps: 0,
            level: Level::new(),
            workers: setup.workers.clone(),
        };
        // A look around without a move, so that step 0 has a census.
        world.pins.step(world.vision(), &world.workers, |_| ());
        Ok(world)
    }

    fn retune(&mut self, settings: &Settings) {
        self.settings = settings.clone();
    }

    /// None: a showing opens on the map.
    fn warm_up_steps(&self) -> u32 {
        0
    }

    fn step(&mut self, input: &Input) {
        let seconds = self.steps as f64 * STEP_SECONDS;
        let share_at_home = self.scout();
        self.schedule.advance(STEP_SECONDS, self.settings.homecoming, share_at_home);
        self.drive_pins();
        let Self { settings, scouts, course, schedule, .. } = self;
        let pins = Physique::of_pins(settings);
        self.roamers.step(&roamers::Surroundings {
            settings,
            pins,
            scouts,
            course,
            act: schedule.act,
            seconds,
        });
        self.camera.step(&camera::Cues {
            framing: settings.camera,
            shape: settings.shape,
            schedule,
            scouts,
            homes: &self.homes,
            roamers: &self.roamers,
            pointer: input.pointer,
            seconds,
        });
        self.steps += 1;
    }

    fn measure(&self) -> Vec<f64> {
        let census = self.pins.census();
        let strays = self.pins.now().iter().filter(|(_, pin)| self.course.clearance(pin.position) < 0.0);
        vec![census.neighbours, census.polarisation, strays.count() as f64, self.corrections as f64]
    }

    fn agents(&self, visit: &mut dyn FnMut(Agent)) {
        let mut visit = |kind, id, position: Vec2, velocity: Vec2| {
            visit(Agent { kind, id, position: position.as_dvec2(), velocity: velocity.as_dvec2() });
        };
        for (id, pin) in (0..).zip(self.pins.now().by_id()) {
            visit("pin", id, pin.position, pin.velocity);
        }
        for (role, kind) in [(Role::Predator, "predator"), (Role::Prey, "prey")] {
            for roamer in self.roamers.present().filter(|roamer| roamer.role == role) {
                visit(kind, roamer.id, roamer.position, roamer.velocity);
            }
        }
    }
}

impl Stampede {
    pub fn physique(&self) -> Physique {
        Physique::of_pins(&self.settings)
    }

    pub fn character(&self, id: u32) -> Character {
        Character::of(id, self.lot, self.settings.variety)
    }

    pub fn vision(&self) -> Vision {
        Vision {
            range: self.settings.vision_range * self.physique().size,
            angle: self.settings.vision_angle.to_radians(),
        }
    }

    /// Notes where the first few pins are, and returns the share of all pins that are home.
    fn scout(&mut self) -> f32 {
        let pins = self.pins.now();
        for (slot, &id) in pins.id.iter().enumerate() {
            if let Some(scout) = self.scouts.get_mut(id as usize) {
                let Boid { position, velocity, .. } = pins.get(slot);
                *scout = Scout { position, velocity };
            }
        }
        let is_home = |(scout, home): &(&Scout, &Home)| scout.position.distance(home.place) < HOME_RADIUS;
        self.scouts.iter().zip(&self.homes).filter(is_home).count() as f32 / self.scouts.len() as f32
    }

    fn drive_pins(&mut self) {
        let (physique, vision) = (self.physique(), self.vision());
        let Settings { collision, cohesion, separation, alignment, attraction, .. } = self.settings;
        let cup = Lure {
            place: desk::CUP.centre,
            scent: None,
            strength: CUP_PULL * self.schedule.pull_of_cup(),
            range: CUP_RANGE * physique.size.sqrt(),
        };
        self.dangers.clear();
        self.dangers.extend(self.roamers.dangers());
        self.lures.clear();
        self.lures.extend(self.roamers.lures().chain([cup]));
        let corrections = AtomicU64::new(0);
        let drive = Drive {
            settings: &self.settings,
            physique,
            rules: rules::Rules {
                collision,
                cohesion,
                separation,
                alignment,
                // Or the weight of a multitude would crush those nearest the lure.
                attraction: attraction * physique.size.sqrt(),
                vision_range: vision.range,
                elbow_room: ELBOW_ROOM * physique.size,
            },
            course: &self.course,
            dangers: &self.dangers,
            lures: &self.lures,
            summons: self.schedule.summons(),
            lot: self.lot,
            whims: self.seed.stream("whims").0 as u32,
            step: self.steps as u32,
            level: self.level,
            corrections: &corrections,
        };
        self.pins.step(vision, &self.workers, |batch| drive.run(batch));
        self.corrections += corrections.into_inner();
    }
}

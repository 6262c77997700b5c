//! A tree with a tyre swing, on a meadow above a valley, through day and night.
//!
//! One wind bends the tree, the tree carries the swing and the owl, and the height of the sun wakes
//! the fireflies and the crickets. Nothing acts back on what moves it.

mod chorus;
mod composition;
mod day;
mod fireflies;
mod habit;
mod layout;
mod meteor;
mod owl;
mod rope;
mod settings;
mod sway;
mod tree;
mod wind;

use glam::{FloatExt, Vec2};

pub use composition::Hook;
pub use day::{Day, Moment};
pub use fireflies::Firefly;
pub use habit::Habit;
pub use layout::{Layout, METRE, Post, TREE_DEPTH};
pub use meteor::Meteor;
pub use owl::{Owl, OwlPose};
pub use rope::{Mass, Rope, TYRE_RADIUS};
pub use settings::{Clock, Country, Season, Settings, Species};
pub use sway::Sway;
pub use tree::{Bough, Branch, MAX_BRANCHES, Tree};
pub use wind::{Air, BREEZE, Wind};

use crate::random::Seed;
use crate::settings::Preset;
use crate::{Agent, Cue, Input, STEP_SECONDS, Setup, Simulation, Synthesiser, TooLarge};
use chorus::{Chorus, Weather};

/// The gap under the tyre, before its weight stretches the rope.
const TYRE_CLEARANCE: f32 = 0.75 * METRE;
/// The crickets' amplitude at noon, against 1 at night.
const DAY_CRICKET_VOLUME: f32 = 0.08;
/// Crickets do not sing in air colder than this.
const COLDEST_SONG_CELSIUS: f32 = 10.0;

pub struct Scenic {
    pub settings: Settings,
    pub seed: Seed,
    /// World pixels across one pixel of the screen.
    pub pixel: f32,
    pub layout: Layout,
    pub day: Day,
    pub wind: Wind,
    pub tree: Tree,
    pub sway: Sway,
    pub swing: Rope,
    /// The two that `fence` hangs between.
    pub posts: [Post; 2],
    pub fence: Rope,
    pub fireflies: Vec<Firefly>,
    pub owl: Owl,
    steps: u64,
}

impl Simulation for Scenic {
    type Settings = Settings;

    const NAME: &'static str = "scenic";
    const TITLE: &'static str = "Scenic";
    const ABOUT: &'static str = "A tree and its tyre swing sway through sunset, starlight and fireflies.";
    const COLUMNS: &'static [&'static str] = &["hour", "sun_elevation", "wind", "glowing", "cricket_volume"];

    fn presets() -> Vec<Preset> {
        settings::presets()
    }

    fn new(settings: &Settings, setup: &Setup) -> Result<Self, TooLarge> {
        // Each country is a different place, with a tree and a sky of its own.
        let seed = match settings.country {
            Country::Any => setup.seed,
            country => setup.seed.at(country as u64),
        };
        let layout = Layout::new(seed, settings.country, setup.world_size());
        let day = Day::new(seed.stream("day"), settings);
        let tree = Tree::grow(seed.stream("tree"), settings.tree, &layout);
        let knot = tree.branches[tree.knot].end();
        let drop = layout.ground(knot.x, TREE_DEPTH).y - TYRE_CLEARANCE - TYRE_RADIUS - knot.y;
        let posts = [0, 1].map(|index| layout.post(index));
        let firefly =
            |id: u32| Firefly::new(seed.stream("homes").at(id.into()), &layout, day.at(1.0).night());
        Ok(Self {
            settings: settings.clone(),
            seed,
            pixel: (layout.size / setup.screen.as_vec2()).min_element(),
            wind: Wind::new(seed.stream("wind"), layout.side, settings.wind),
            sway: Sway::new(&tree),
            swing: Rope::swing(knot, drop, layout.side),
            fence: Rope::between(posts.map(Post::tie)),
            fireflies: (0..settings.fireflies).map(firefly).collect(),
            owl: Owl::new(seed.stream("owl"), tree.branches[tree.perch].end(), layout.side),
            posts,
            layout,
            day,
            tree,
            steps: 0,
        })
    }

    fn retune(&mut self, settings: &Settings) {
        self.settings = settings.clone();
    }

    fn warm_up_steps(&self) -> u32 {
        120
    }

    fn step(&mut self, input: &Input) {
        self.steps += 1;
        self.day.step(&self.settings, input.local_days);
        self.wind.step(self.settings.wind);
        let (air, night) = (self.air(), self.day.at(1.0).night());
        self.sway.step(&air);

        let knot = self.branch_end(self.tree.knot, 1.0);
        let breeze = air.velocity(knot.x, TREE_DEPTH);
        self.swing.step(knot.as_dvec2(), Vec2::new(breeze, 0.0));
        let across_fence = Vec2::new(air.velocity(self.posts[0].top.x, TREE_DEPTH), 0.6 * air.eddy(0));
        self.fence.step(self.fence.masses[0].position, across_fence);

        let luck = self.seed.stream("fireflies").at(self.steps);
        for (id, firefly) in (0..).zip(&mut self.fireflies) {
            firefly.step(luck.at(id), night, breeze);
        }
        let branch =
            self.branch_end(self.tree.perch, 1.0) - Vec2::Y * self.tree.branches[self.tree.perch].radius;
        self.owl.step(
            self.seed.stream("owl").at(self.steps),
            [branch, self.posts[0].top],
            night,
            &self.layout,
        );
    }

    fn measure(&self) -> Vec<f64> {
        let (moment, weather) = (self.day.at(1.0), self.weather());
        let glowing = self.fireflies.iter().filter(|firefly| firefly.is_glowing()).count();
        [moment.hour(), moment.sun_elevation().to_degrees(), weather.wind, glowing as f32, weather.crickets]
            .map(f64::from)
            .into()
    }

    fn agents(&self, visit: &mut dyn FnMut(Agent)) {
        for (id, mass) in (0..).zip(self.swing.masses.iter().chain(&self.fence.masses)) {
            visit(Agent { kind: "rope", id, position: mass.position, velocity: mass.velocity });
        }
        for (id, Firefly { position, velocity, .. }) in (0..).zip(&self.fireflies) {
            visit(Agent {
                kind: "firefly",
                id,
                position: position.as_dvec2(),
                velocity: velocity.as_dvec2(),
            });
        }
    }

    fn synthesiser(&self, sample_rate: u32) -> Option<Box<dyn Synthesiser>> {
        Some(Box::new(Chorus::new(self.seed.stream("chorus"), sample_rate)))
    }

    fn cue(&self) -> Cue {
        self.weather().cue()
    }
}

impl Scenic {
    /// Where the wind has moved the end of a branch to.
    pub fn branch_end(&self, branch: usize, blend: f32) -> Vec2 {
        self.tree.branches[branch].end() + self.sway.offset(branch, blend)
    }

    /// The meteor that is burning when the world is so many seconds old, if any.
    pub fn meteor(&self, seconds: f64) -> Option<Meteor> {
        Meteor::at(self.seed.stream("meteors"), &self.layout, seconds)
    }

    fn air(&self) -> Air {
        self.wind.at(self.steps as f64 * STEP_SECONDS)
    }

    fn weather(&self) -> Weather {
        let celsius = self.settings.season.celsius();
        let volume = DAY_CRICKET_VOLUME.lerp(1.0, self.day.at(1.0).night());
        Weather {
            crickets: if celsius < COLDEST_SONG_CELSIUS { 0.0 } else { volume },
            wind: self.air().velocity(self.tree.branches[0].end().x, TREE_DEPTH).abs(),
            celsius,
        }
    }
}

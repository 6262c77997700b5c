//! The swarm's settings and presets.

use super::Body;
use crate::random::Seed;
use crate::settings::{Preset, choice, range};
use crate::{choices, preset, settings};

/// At full `variety`, the logarithms of mass and friction reach this far to either side.
const MASS_SPREAD: f64 = 1.5;
const FRICTION_SPREAD: f64 = 0.7;
/// Mass only grows along the ranks, but friction swings through this many radians from the middle
/// to either end. That folds the sheet of paths over itself.
const FRICTION_SWING: f64 = 4.0;
/// A few chasers stray from the grade, by up to this much in the logarithm of their friction.
const STRAYING: f64 = 0.25;
const VISIBLE_STRAYING: f64 = 0.002;

choices! {
    pub enum Palette { Iris = "iris", Flame = "flame", Aurora = "aurora", Gold = "gold", Glacier = "glacier" }
}

choices! {
    pub enum Framing { Follow = "follow", Fixed = "fixed" }
}

settings! {
    pub struct Settings {
        /// The colours that flow through the ribbons.
        palette: Palette = Palette::Iris => choice::<Palette>("Colours").everyday(),
        /// How many bees give chase.
        chasers: u32 = 300 => range("Chasers", 1, 2000).ends("Few", "Many").everyday().rebuilds(),
        /// How much of its past a ribbon shows. 0 shows the bees alone.
        trail: f32 = 8.0 => range("Trail", 0, 20).unit("s").ends("Short", "Long").everyday(),
        /// Grades the chasers' mass and friction, so that they fan out. 0 makes them alike.
        variety: f64 = 0.56 => range("Variety", 0, 1).ends("Rope", "Fan").everyday(),
        /// The camera follows the ribbons and shows them in depth, or stays fixed on the whole flat world.
        camera: Framing = Framing::Follow => choice::<Framing>("Camera"),
        /// Heavier chasers turn later and overshoot more.
        chaser_mass: f64 = 1.45 => range("Chaser mass", 0.001, 1000).unit("g"),
        /// A chaser's top speed is 1000 divided by this, in pixels a second.
        chaser_friction: f64 = 1.87 => range("Chaser friction", 0, 100).unit("g/s"),
        /// A heavier escaper gathers speed slowly and coasts far.
        escaper_mass: f64 = 5.2 => range("Escaper mass", 0.001, 1000).unit("g"),
        /// The escaper's top speed is 1000 times its force divided by this, in pixels a second.
        escaper_friction: f64 = 0.92 => range("Escaper friction", 0, 100).unit("g/s"),
        /// What drives the escaper while it feels safe. Each chaser has 1 N.
        min_force: f64 = 0.13 => range("Force at ease", 0, 100).unit("N"),
        /// What drives the escaper while it bolts.
        max_force: f64 = 2.4 => range("Force in flight", 0, 100).unit("N"),
        /// The escaper bolts when the chasers' mean position is nearer than this.
        low_radius: f64 = 500.0 => range("Bolts within", 0, 5000).unit("pixels"),
        /// It bolts until their mean position is farther than this.
        high_radius: f64 = 590.0 => range("Safe beyond", 0, 5000).unit("pixels"),
        /// The share of its speed toward an edge with which the escaper comes back from it.
        border_repulsion: f64 = 1.0 => range("Bounce", 0, 1).ends("Dead", "Elastic"),
        /// The length of a step.
        timer: f64 = 16.0 => range("Timer", 1, 200).unit("ms"),
        /// How often in a step the forces are found anew.
        steps: u32 = 4 => range("Sub-steps", 1, 100),
    }
}

impl Settings {
    pub fn step_seconds(&self) -> f64 {
        self.timer / 1000.0
    }

    /// A chaser's place in the order of weight, from -1 to 1.
    pub(super) fn rank(&self, id: u32) -> f64 {
        f64::from(2 * id + 1) / f64::from(self.chasers) - 1.0
    }

    /// Neighbours differ little, so their paths lie side by side like threads in silk.
    pub fn chaser(&self, id: u32) -> Body {
        let rank = self.rank(id);
        let slip = FRICTION_SPREAD * (FRICTION_SWING * rank).sin() + straying(id);
        Body {
            mass: self.chaser_mass * (self.variety * MASS_SPREAD * rank).exp(),
            friction: self.chaser_friction * (-self.variety * slip).exp(),
        }
    }

    /// Whether a chaser is one of the few that visibly leave their neighbours.
    pub fn strays(id: u32) -> bool {
        straying(id).abs() > VISIBLE_STRAYING
    }

    pub fn escaper(&self) -> Body {
        Body { mass: self.escaper_mass, friction: self.escaper_friction }
    }
}

fn straying(id: u32) -> f64 {
    STRAYING * f64::from(Seed(0).at(id.into()).signed()).powi(31)
}

/// Settings close to these can fall into one orbit after some hours, so try a change over a simulated day.
pub(super) fn presets() -> Vec<Preset> {
    vec![
        preset!(Settings, "silk", "Folded sheets of violet and blue", {
            palette: Palette::Iris, chasers: 300, trail: 8.0, variety: 0.56,
            chaser_mass: 1.45, chaser_friction: 1.87, escaper_mass: 5.2, escaper_friction: 0.92,
            min_force: 0.13, max_force: 2.4, low_radius: 500.0, high_radius: 590.0,
        }),
        preset!(Settings, "wildfire", "Quick tongues of flame that tear and overshoot", {
            palette: Palette::Flame, chasers: 400, trail: 5.0, variety: 0.79,
            chaser_mass: 1.4, chaser_friction: 1.3, escaper_mass: 12.0, escaper_friction: 0.51,
            min_force: 0.3, max_force: 5.3, low_radius: 410.0, high_radius: 450.0,
        }),
        preset!(Settings, "aurora", "Slow, wide curtains of green", {
            palette: Palette::Aurora, chasers: 260, trail: 11.0, variety: 0.8,
            chaser_mass: 3.0, chaser_friction: 1.6, escaper_mass: 18.0, escaper_friction: 0.58,
            min_force: 0.032, max_force: 2.4, low_radius: 340.0, high_radius: 700.0,
        }),
        preset!(Settings, "quill", "A few bold strokes of gold", {
            palette: Palette::Gold, chasers: 48, trail: 10.0, variety: 0.67,
            chaser_mass: 1.7, chaser_friction: 1.8, escaper_mass: 4.3, escaper_friction: 0.71,
            min_force: 0.17, max_force: 2.6, low_radius: 350.0, high_radius: 680.0,
        }),
        preset!(Settings, "medusa", "Icy veils that furl about the middle", {
            palette: Palette::Glacier, chasers: 360, trail: 9.0, variety: 0.74,
            chaser_mass: 3.9, chaser_friction: 1.43, escaper_mass: 17.0, escaper_friction: 0.52,
            min_force: 0.082, max_force: 2.4, low_radius: 440.0, high_radius: 790.0,
        }),
    ]
}

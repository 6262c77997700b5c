//! What every world offers to the player, the painters and `simulate`.

use glam::{UVec2, Vec2};

use crate::Workers;
use crate::random::Seed;
use crate::settings::{Preset, Settings, Values};

/// World pixels along the screen's shorter side, so that every screen shows the same scene.
pub const WORLD_SHORT_SIDE: f32 = 1080.0;
/// The length of a step, in the worlds that do not choose their own.
pub const STEP_SECONDS: f64 = 1.0 / 60.0;

/// For [`Input::local_days`].
pub const SECONDS_PER_DAY: f64 = 86_400.0;

/// A world that advances in fixed steps.
pub trait Simulation: Sized + Send + 'static {
    type Settings: Settings;

    /// The name in the settings file and on the command line.
    const NAME: &'static str;
    /// The name that people read.
    const TITLE: &'static str;
    /// One sentence for the dialog, the hosts' lists and the reference.
    const ABOUT: &'static str;
    /// The names of the numbers that [`Self::measure`] returns.
    const COLUMNS: &'static [&'static str];

    /// The first preset must agree with the defaults.
    fn presets() -> Vec<Preset>;

    /// Defaults that differ under `simulate`, where nothing is done just for the picture.
    fn study_defaults() -> Values {
        Values::default()
    }

    /// The world at step 0. A world past its limits is refused before anything large is allocated.
    fn new(settings: &Self::Settings, setup: &Setup) -> Result<Self, TooLarge>;

    /// Takes new values of the live settings. The others are the same as in [`Self::new`].
    fn retune(&mut self, settings: &Self::Settings);

    fn step_seconds(&self) -> f64 {
        STEP_SECONDS
    }

    /// Steps that pass unseen before a showing, so that it opens already alive.
    fn warm_up_steps(&self) -> u32;

    fn step(&mut self, input: &Input);

    /// The present value of each of [`Self::COLUMNS`].
    fn measure(&self) -> Vec<f64>;

    /// Visits every individual, each kind in order of id.
    fn agents(&self, visit: &mut dyn FnMut(Agent));

    /// The world's voice, if it has one.
    fn synthesiser(&self, _sample_rate: u32) -> Option<Box<dyn Synthesiser>> {
        None
    }

    /// What the synthesiser should sound like now.
    fn cue(&self) -> Cue {
        Cue::default()
    }
}

/// Everything but its settings that defines a world.
#[derive(Clone)]
pub struct Setup {
    pub seed: Seed,
    /// The screen that the world fills, in its own pixels. Neither side is 0.
    pub screen: UVec2,
    pub workers: Workers,
}

impl Setup {
    /// The screen's size in world pixels.
    pub fn world_size(&self) -> Vec2 {
        world_size(self.screen)
    }
}

/// The longest screen that gets a world of its own shape. A longer one shows the middle of it.
const MAX_ASPECT: f32 = 16.0;

/// The size in world pixels of the world that fills `screen`.
pub fn world_size(screen: UVec2) -> Vec2 {
    (screen.as_vec2() / screen.min_element() as f32).min(Vec2::splat(MAX_ASPECT)) * WORLD_SHORT_SIDE
}

/// What reaches a world from outside at each step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// Present only while the pointer is inside a window that input does not end.
    pub pointer: Option<Pointer>,
    /// Days since 1970 by the local clock: the fraction is the time of day.
    pub local_days: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    /// In world pixels.
    pub position: Vec2,
    pub pressed: bool,
}

/// One row of `simulate --agents`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Agent {
    pub kind: &'static str,
    pub id: u32,
    pub position: glam::DVec2,
    /// Per second.
    pub velocity: glam::DVec2,
}

/// A world that would not fit its stated limit. The text names the limit and the cure.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct TooLarge(pub String);

/// The few numbers that a world publishes to its synthesiser, which gives them their meaning.
pub type Cue = [f32; 4];

/// Makes sound on the audio clock, so that it neither stutters nor changes pitch with the picture.
pub trait Synthesiser: Send {
    /// Fills `frames` with the next left and right samples, within -1 to 1, gliding toward `cue`.
    fn render(&mut self, cue: Cue, frames: &mut [[f32; 2]]);
}

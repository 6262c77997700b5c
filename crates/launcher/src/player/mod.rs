//! The player: one world at a time, in fixed steps, changing through black. It knows no window,
//! so every host and the dialog's preview drive the same one.

mod order;
mod playlist;
mod showing;
mod stepper;

use std::time::Duration;

use glam::{UVec2, Vec2};
use render::gpu::Gpu;
use render::{Exposure, Quality, SceneKind, Stage};
use sim_core::Pointer;
use sim_core::ease::smoothstep;
use sim_core::random::Seed;

use order::Build;
pub use order::Order;
pub use playlist::Playlist;
use showing::Showing;
pub use stepper::Stepper;

use crate::config::{Config, General, QualityChoice};
use crate::policy::monitors::Framing;

/// Each half of a change that the playlist makes, and of one that somebody is waiting for.
const FADE_SECONDS: f64 = 1.5;
const QUICK_FADE_SECONDS: f64 = 0.2;
/// The next scene is ordered this long before it is due: time to warm up, but not to hold memory for long.
const LEAD_SECONDS: f64 = 10.0;
/// A size or a setting must stay the same for this long before a world is built for it.
const SETTLING: Duration = Duration::from_millis(300);

/// Days since 1970 by the local clock.
pub fn local_days() -> f64 {
    let now = jiff::ZonedDateTime::now();
    (now.timestamp().as_duration().as_secs_f64() + f64::from(now.offset().seconds()))
        / sim_core::SECONDS_PER_DAY
}

/// What `quality = "auto"` starts with.
pub fn automatic_quality(gpu: &Gpu) -> Quality {
    if gpu.is_software() { Quality::Low } else { Quality::High }
}

pub struct Player {
    pub paused: bool,
    pub debug: bool,
    /// In the pixels of the screen.
    pub pointer: Option<Pointer>,
    stage: Stage,
    config: Config,
    general: General,
    screen: UVec2,
    playlist: Playlist,
    /// The latest order for this turn, whether it is showing, being built or has failed.
    wanted: Order,
    showing: Option<Showing>,
    /// What replaces the showing as soon as it is ready.
    change: Option<Build>,
    /// The next turn's scene, and the playlist as it will be then.
    upcoming: Option<(Build, Playlist)>,
    turn_seconds: f64,
    fade: f64,
    fade_seconds: f64,
    fault: Option<String>,
    /// Scenes that failed to start, one after another.
    failures: usize,
}

impl Player {
    pub fn new(stage: Stage, config: Config, screen: UVec2, mut playlist: Playlist) -> Self {
        let general = config.general();
        let wanted = new_order(playlist.scene(), &mut playlist, &config, screen, &stage.gpu);
        let change = Some(wanted.clone().place(&stage, Duration::ZERO));
        Self {
            paused: false,
            debug: false,
            pointer: None,
            stage,
            config,
            general,
            screen,
            playlist,
            wanted,
            showing: None,
            change,
            upcoming: None,
            turn_seconds: 0.0,
            fade: 0.0,
            fade_seconds: FADE_SECONDS,
            fault: None,
            failures: 0,
        }
    }

    /// A player for one more monitor, which changes scene together with this one.
    pub fn beside(&self, offset: usize, screen: UVec2) -> Self {
        let mut playlist = self.playlist.clone();
        playlist.seek(self.wanted.kind);
        Self::new(self.stage.clone(), self.config.clone(), screen, playlist.beside(offset))
            .ahead_by(self.turn_seconds)
    }

    /// With so much of its first turn gone already.
    pub fn ahead_by(self, turn_seconds: f64) -> Self {
        Self { turn_seconds, ..self }
    }

    pub fn offset(&self) -> usize {
        self.playlist.offset()
    }

    /// What is on screen, or soon will be.
    pub fn wanted(&self) -> &Order {
        &self.wanted
    }

    /// Why the last scene did not start.
    pub fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    /// Whether a scene is fully faded in, and no other is being built.
    pub fn is_steady(&self) -> bool {
        let is_building = self.upcoming.as_ref().is_some_and(|(build, _)| !build.is_finished());
        self.fade >= 1.0 && self.change.is_none() && !is_building
    }

    /// Whether nothing has been built yet that could be drawn.
    pub fn is_empty(&self) -> bool {
        self.showing.is_none()
    }

    /// The world carries on, unless a setting that defines it has changed.
    pub fn configure(&mut self, config: Config) {
        if config == self.config {
            return;
        }
        let old = std::mem::replace(&mut self.general, config.general());
        self.config = config;
        if (&old.scene, old.shuffle) != (&self.general.scene, self.general.shuffle) {
            self.playlist = Playlist::new(&self.general, Seed(rand::random())).beside(self.offset());
            if !self.general.scene.contains(&self.wanted.kind.name) {
                return self.jump(self.playlist.scene());
            }
        }
        let mut order = self.wanted.clone();
        order.values = self.config.scene_values(order.kind, order.showing);
        order.threads = self.general.threads;
        if old.seed != self.general.seed {
            order.seed = self.general.seed_or_random();
        }
        if old.quality != self.general.quality {
            order.quality = self.general.quality.or(automatic_quality(&self.stage.gpu));
        }
        self.want(order, SETTLING);
    }

    /// Until the size settles, the old world is cropped to fit.
    pub fn resize(&mut self, screen: UVec2) {
        if screen != std::mem::replace(&mut self.screen, screen) {
            self.want(Order { screen, ..self.wanted.clone() }, SETTLING);
        }
    }

    /// Starts a turn of `kind` now, with its next preset unless one is named.
    pub fn jump(&mut self, kind: &'static SceneKind) {
        let order = new_order(kind, &mut self.playlist, &self.config, self.screen, &self.stage.gpu);
        self.turn_seconds = 0.0;
        self.want(order, Duration::ZERO);
    }

    /// Starts another turn of this scene with its next preset, even if one is named.
    pub fn next_preset(&mut self) {
        self.config.name_next_preset(self.wanted.kind);
        self.jump(self.wanted.kind);
    }

    /// For a preview, whose controls show the first preset unless another is named.
    pub fn hold_first_preset(&mut self) {
        if self.wanted.showing != 0 {
            let values = self.config.scene_values(self.wanted.kind, 0);
            self.want(Order { showing: 0, values, ..self.wanted.clone() }, Duration::ZERO);
        }
        self.turn_seconds = f64::NEG_INFINITY;
    }

    pub fn reseed(&mut self) {
        self.turn_seconds = 0.0;
        self.want(Order { seed: General::default().seed_or_random(), ..self.wanted.clone() }, Duration::ZERO);
    }

    /// Frames are late. Under `auto`, the rest of this turn is at low quality.
    pub fn step_down(&mut self) {
        if self.general.quality == QualityChoice::Auto && self.wanted.quality == Quality::High {
            log::info!("frames are late, so {} steps down to low quality", self.wanted.kind.name);
            self.want(Order { quality: Quality::Low, ..self.wanted.clone() }, Duration::ZERO);
            self.fade_seconds = FADE_SECONDS;
        }
    }

    fn want(&mut self, order: Order, delay: Duration) {
        self.upcoming = None;
        self.turn_seconds = self.turn_seconds.max(0.0);
        self.fade_seconds = QUICK_FADE_SECONDS;
        self.wanted = order.clone();
        match (&mut self.showing, &mut self.change) {
            (Some(showing), _) if showing.order.retunes_to(&order) => {
                showing.retune(order);
                self.change = None;
            }
            (_, Some(change)) if change.order.retunes_to(&order) => change.order = order,
            _ => self.change = Some(order.place(&self.stage, delay)),
        }
    }

    /// Lets `elapsed` pass. `interval` is the time between frames when none is late.
    pub fn advance(&mut self, elapsed: Duration, interval: Duration) {
        let seconds = if self.paused { 0.0 } else { elapsed.as_secs_f64() };
        self.turn_seconds += seconds;
        self.follow_playlist();
        self.cross_black(elapsed.as_secs_f64());
        if let Some(showing) = &mut self.showing {
            let region = Framing::Whole(self.screen).region(showing.order.screen);
            let in_world = |pixel: Vec2| region.origin + pixel / self.screen.as_vec2() * region.size;
            let pointer =
                self.pointer.map(|pointer| Pointer { position: in_world(pointer.position), ..pointer });
            showing.advance(seconds * self.general.speed, interval, pointer);
        }
    }

    fn follow_playlist(&mut self) {
        let may_skip = (1..self.general.scene.len()).contains(&self.failures);
        let fade_seconds = FADE_SECONDS.min(self.general.dwell / 4.0);
        let left = if may_skip { 0.0 } else { self.general.dwell - fade_seconds - self.turn_seconds };
        if self.change.is_some() || left > LEAD_SECONDS {
            return;
        }
        let upcoming = self.upcoming.take().or_else(|| {
            let mut playlist = self.playlist.clone();
            playlist.seek(self.wanted.kind);
            playlist.advance();
            let order =
                new_order(playlist.scene(), &mut playlist, &self.config, self.screen, &self.stage.gpu);
            // With one scene and one preset there is nothing to change to, so its world lives on.
            let is_new = (order.kind.name, order.preset()) != (self.wanted.kind.name, self.wanted.preset());
            is_new.then(|| (order.place(&self.stage, Duration::ZERO), playlist))
        });
        match upcoming {
            Some((build, playlist)) if left <= 0.0 && build.is_finished() => {
                (self.wanted, self.fade_seconds) = (build.order.clone(), fade_seconds);
                self.turn_seconds = -fade_seconds;
                (self.change, self.playlist) = (Some(build), playlist);
            }
            Some(early) => self.upcoming = Some(early),
            None => self.turn_seconds = f64::NEG_INFINITY,
        }
    }

    fn cross_black(&mut self, seconds: f64) {
        let is_leaving = self.change.as_ref().is_some_and(Build::is_finished) || self.showing.is_none();
        self.fade =
            (self.fade + if is_leaving { -seconds } else { seconds } / self.fade_seconds).clamp(0.0, 1.0);
        let Some(build) = self.change.take_if(|build| self.fade == 0.0 && build.is_finished()) else {
            return;
        };
        let built = build.finish();
        self.fault = built.as_ref().err().map(|error| format!("{error:#}"));
        self.fault.iter().for_each(|fault| log::error!("{fault}"));
        self.failures = if built.is_ok() { 0 } else { self.failures + 1 };
        self.showing = built.ok().map(Showing::new);
        crate::platform::return_memory_soon();
    }

    /// Readies a frame, with `light` from 0 for black to 1.
    pub fn prepare(&mut self, light: f32) {
        let fade = light * smoothstep(0.0, 1.0, self.fade as f32);
        if let Some(showing) = &mut self.showing {
            showing.prepare(Exposure { brightness: self.general.brightness, fade }, self.debug);
        }
    }

    /// Plays the scene's sound, if it is asked for, with `loudness` from 0 to 1.
    pub fn sound(&mut self, loudness: f32) {
        if let Some(showing) = self.showing.as_mut().filter(|_| self.general.sound) {
            showing.sound(if self.paused { 0.0 } else { loudness * self.general.volume * self.fade as f32 });
        }
    }

    pub fn draw(&mut self, target: &wgpu::TextureView, size: UVec2, framing: Framing) {
        match &mut self.showing {
            Some(showing) => showing.draw(target, size, framing),
            None => self.stage.gpu.submit(|encoder| drop(self.stage.pass(encoder, target))),
        }
    }
}

fn new_order(
    kind: &'static SceneKind,
    playlist: &mut Playlist,
    config: &Config,
    screen: UVec2,
    gpu: &Gpu,
) -> Order {
    let (general, showing) = (config.general(), playlist.showing(kind));
    Order {
        kind,
        showing,
        values: config.scene_values(kind, showing),
        seed: general.seed_or_random() + playlist.offset() as u64,
        screen,
        quality: general.quality.or(automatic_quality(gpu)),
        threads: general.threads,
    }
}

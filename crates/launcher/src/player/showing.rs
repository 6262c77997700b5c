//! One scene on screen, from its fade in to its fade out.

use std::cell::OnceCell;
use std::time::{Duration, Instant};

use glam::UVec2;
use render::{Exposure, Scene, Stage, View};
use sim_core::{Input, Pointer};

use super::{Order, Stepper, local_days};
use crate::audio::Speaker;
use crate::policy::monitors::Framing;

/// A frame's steps may take this long, or as long as the time that they show. Then the world slows down.
const SHORTEST_STEP_BUDGET: Duration = Duration::from_millis(20);

pub struct Showing {
    pub order: Order,
    stage: Stage,
    scene: Box<dyn Scene>,
    stepper: Stepper,
    exposure: Exposure,
    /// Asked for once, when sound is first wanted.
    speaker: OnceCell<Option<Speaker>>,
}

impl Showing {
    pub fn new((order, stage, scene): (Order, Stage, Box<dyn Scene>)) -> Self {
        let Order { kind, seed, screen, quality, .. } = &order;
        log::info!(
            "showing {} ({}), seed {seed}, {}x{}, {quality:?}",
            kind.name,
            order.preset(),
            screen.x,
            screen.y
        );
        Self {
            order,
            stage,
            scene,
            stepper: Stepper::default(),
            exposure: Exposure::FULL,
            speaker: OnceCell::new(),
        }
    }

    pub fn retune(&mut self, order: Order) {
        self.scene.retune(&order.values);
        self.order = order;
    }

    /// `interval` is the time between frames when none is late.
    pub fn advance(&mut self, seconds: f64, interval: Duration, pointer: Option<Pointer>) {
        let input = Input { pointer, local_days: local_days() };
        let out_of_time = Instant::now() + interval.max(SHORTEST_STEP_BUDGET);
        self.stepper.owe(seconds);
        while self.stepper.take(self.scene.world().step_seconds()) {
            self.scene.step(&input);
            if Instant::now() > out_of_time {
                return self.stepper.forgive(self.scene.world().step_seconds());
            }
        }
    }

    pub fn sound(&self, gain: f32) {
        if let Some(speaker) = self.speaker.get_or_init(|| Speaker::new(self.scene.world())) {
            speaker.set(self.scene.world().cue(), gain);
        }
    }

    pub fn prepare(&mut self, exposure: Exposure, debug: bool) {
        self.exposure = exposure;
        self.scene.prepare(
            &self.stage,
            self.stepper.blend(self.scene.world().step_seconds()),
            exposure,
            debug,
        );
    }

    pub fn draw(&mut self, target: &wgpu::TextureView, size: UVec2, framing: Framing) {
        let (region, exposure) = (framing.region(self.order.screen), self.exposure);
        self.scene
            .draw(&self.stage, &View { region, exposure, ..View::whole(target, size, self.order.screen) });
    }
}

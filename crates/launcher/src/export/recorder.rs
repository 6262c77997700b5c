//! A scene that plays into a texture, by a clock that waits for it.

use anyhow::ensure;
use render::gpu::{Picture, Texture};
use render::{Exposure, Scene, SceneKind, Stage, View};
use sim_core::settings::Values;
use sim_core::{Input, SECONDS_PER_DAY, Setup};

use crate::config::General;
use crate::output;
use crate::player::Stepper;

pub struct Recorder {
    pub debug: bool,
    stage: Stage,
    scene: Box<dyn Scene>,
    target: Texture,
    stepper: Stepper,
    input: Input,
    speed: f64,
    brightness: f32,
}

impl Recorder {
    pub fn new(
        stage: Stage,
        kind: &SceneKind,
        values: &Values,
        setup: &Setup,
        input: Input,
        general: &General,
    ) -> anyhow::Result<Self> {
        let (size, limit) = (setup.screen, stage.gpu.max_side());
        ensure!(
            size.max_element() <= limit,
            "this graphics adapter draws at most {limit} pixels a side: lower --size"
        );
        let scene = kind.open(&stage, values, setup, &input)?;
        let target = Texture::new(&stage.gpu, size, stage.format);
        let General { speed, brightness, .. } = *general;
        Ok(Self { debug: false, stage, scene, target, stepper: Stepper::default(), input, speed, brightness })
    }

    pub fn advance(&mut self, seconds: f64) {
        self.input.local_days += seconds / SECONDS_PER_DAY;
        self.stepper.owe(seconds * self.speed);
        while self.stepper.take(self.scene.world().step_seconds()) {
            self.scene.step(&self.input);
        }
    }

    /// Advances a long way, showing progress.
    pub fn skip(&mut self, seconds: f64) {
        let whole = seconds as u64;
        for _ in output::progress("Simulating", whole).wrap_iter(0..whole) {
            self.advance(1.0);
        }
        self.advance(seconds.fract());
    }

    pub fn draw(&mut self) {
        let size = self.target.size();
        let exposure = Exposure { brightness: self.brightness, ..Exposure::FULL };
        self.scene.prepare(
            &self.stage,
            self.stepper.blend(self.scene.world().step_seconds()),
            exposure,
            self.debug,
        );
        self.scene.draw(&self.stage, &View { exposure, ..View::whole(&self.target.view, size, size) });
    }

    pub fn picture(&mut self) -> anyhow::Result<Picture> {
        self.draw();
        Picture::read(&self.stage.gpu, &self.target)
    }
}

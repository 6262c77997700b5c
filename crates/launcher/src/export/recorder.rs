//! A scene that plays into a texture, by a clock that waits for it.

use anyhow::ensure;
use render::gpu::{Picture, Texture};
use render::{Exposure, Scene, SceneKind, Stage, View};
use sim_core::settings::Values;
use sim_core::{Input, Setup};

use super::timeline::Timeline;
use crate::config::General;

pub struct Recorder {
    pub debug: bool,
    stage: Stage,
    scene: Box<dyn Scene>,
    target: Texture,
    timeline: Timeline,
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
        let timeline = Timeline::new(input, general.speed, scene.world().step_seconds());
        Ok(Self { debug: false, stage, scene, target, timeline, brightness: general.brightness })
    }

    pub fn advance(&mut self, seconds: f64) {
        self.timeline.advance(seconds, |input| self.scene.step(input));
    }

    /// Advances a long way, showing progress.
    pub fn skip(&mut self, seconds: f64) {
        self.timeline.skip(seconds, |input| self.scene.step(input));
    }

    pub fn draw(&mut self) {
        let size = self.target.size();
        let exposure = Exposure { brightness: self.brightness, ..Exposure::FULL };
        self.scene.prepare(&self.stage, self.timeline.blend(), exposure, self.debug);
        self.scene.draw(&self.stage, &View { exposure, ..View::whole(&self.target.view, size, size) });
    }

    pub fn picture(&mut self) -> anyhow::Result<Picture> {
        self.draw();
        Picture::read(&self.stage.gpu, &self.target)
    }
}

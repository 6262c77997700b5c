//! The stampede as a miniature film set.
//!
//! The desk and its props never move, so their light is baked once. They are drawn small and thrown
//! out of focus, and then only what is in focus is drawn at full size. The runners follow from back
//! to front, and soften their own edges. Nothing is multisampled.

mod cast;
mod commotion;
mod debug;
mod dust;
mod fairy_lights;
mod figure;
mod flags;
mod floor;
mod gait;
mod globe;
mod glows;
mod leader;
mod lens;
mod lighting;
mod mesh;
mod models;
mod mood;
mod occluder;
mod pipelines;
mod prints;
mod props;
mod pyramid;
mod roamers;
mod set;
mod shapes;
mod targets;
mod textures;
mod wakes;
mod wood;

use sim_core::stampede::Stampede;

use crate::gpu::Shader;
use crate::painters::Strokes;
use crate::{Frame, Painter, Stage, View};
use lens::Lens;
use set::Set;
use targets::Targets;

pub struct StampedePainter {
    set: Set,
    targets: Targets,
    lens: Lens,
    seconds: f64,
    /// While the debug view is on.
    debug: Option<Strokes>,
}

impl Painter for StampedePainter {
    type World = Stampede;

    const SHADERS: &'static [Shader] =
        &[pipelines::ROUGH_SHADER, pipelines::FINE_SHADER, pipelines::FIGURES_SHADER, targets::SHADER];

    fn new(stage: &Stage, world: &Stampede) -> Self {
        Self {
            set: Set::new(stage, world),
            targets: Targets::new(stage),
            lens: Lens::default(),
            seconds: 0.0,
            debug: None,
        }
    }

    fn observe(&mut self, world: &Stampede) {
        self.set.observe(world);
    }

    fn prepare(&mut self, stage: &Stage, _: &mut wgpu::CommandEncoder, world: &Stampede, frame: Frame) {
        self.lens = Lens::new(world.camera.pose(frame.blend), world.world_size, stage.quality);
        self.seconds = frame.seconds;
        self.set.prepare(stage, world, &self.lens, frame);
        self.targets.begin_frame();
        if world.settings.debug == frame.debug {
            self.debug = None;
        } else {
            let strokes = self.debug.get_or_insert_with(|| Strokes::new(stage));
            strokes.set(stage, |strokes| debug::strokes(world, &self.lens, frame.blend, strokes));
        }
    }

    fn draw(&mut self, stage: &Stage, encoder: &mut wgpu::CommandEncoder, _: &Stampede, view: &View) {
        let rough_pixel = targets::coarseness(stage, view) * view.pixel();
        self.set
            .textures
            .lens
            .write(&stage.gpu, &self.lens.uniform(rough_pixel, self.set.cast.dimmers, self.seconds));
        self.targets.draw(stage, encoder, view, &self.set);
        if let Some(strokes) = &self.debug {
            strokes.draw(&mut stage.pass_over(encoder, view.target));
        }
    }
}

//! The stampede as a miniature film set.
//!
//! The desk and its props never move, so their light is baked once. They are drawn first, with the
//! runners' shadows, and thrown out of focus. The runners follow from back to front, and soften
//! their own edges. Nothing is multisampled.

mod cast;
mod debug;
mod figure;
mod floor;
mod gait;
mod lens;
mod lighting;
mod mesh;
mod models;
mod mood;
mod prints;
mod props;
mod set;
mod targets;
mod textures;
mod wood;

use sim_core::ease::phase;
use sim_core::stampede::Stampede;

use crate::gpu::Shader;
use crate::painters::Strokes;
use crate::{Frame, Painter, Stage, View};
use lens::LensUniform;
use set::Set;
use targets::Targets;

const TWINKLE_SECONDS: f64 = 7.0;

pub struct StampedePainter {
    set: Set,
    targets: Targets,
    lens: LensUniform,
    /// While the debug view is on.
    debug: Option<Strokes>,
}

impl Painter for StampedePainter {
    type World = Stampede;

    const SHADERS: &'static [Shader] =
        &[floor::SHADER, set::SOLIDS_SHADER, set::FIGURES_SHADER, targets::SHADER];

    fn new(stage: &Stage, world: &Stampede) -> Self {
        Self {
            set: Set::new(stage, world),
            targets: Targets::new(stage),
            lens: bytemuck::Zeroable::zeroed(),
            debug: None,
        }
    }

    fn observe(&mut self, world: &Stampede) {
        self.set.cast.observe(world);
    }

    fn prepare(&mut self, stage: &Stage, _: &mut wgpu::CommandEncoder, world: &Stampede, frame: Frame) {
        let twinkle = phase(frame.seconds, TWINKLE_SECONDS);
        self.lens =
            LensUniform::new(world.camera.pose(frame.blend), world.world_size, stage.quality, twinkle);
        self.set.prepare(stage, world, &self.lens, frame.blend);
        self.targets.begin_frame();
        if world.settings.debug == frame.debug {
            self.debug = None;
        } else {
            let strokes = self.debug.get_or_insert_with(|| Strokes::new(stage));
            strokes.set(stage, |strokes| debug::strokes(world, &self.lens, frame.blend, strokes));
        }
    }

    fn draw(&mut self, stage: &Stage, encoder: &mut wgpu::CommandEncoder, _: &Stampede, view: &View) {
        self.lens.coarseness = targets::coarseness(stage, view.size) as f32;
        self.set.textures.lens.write(&stage.gpu, &self.lens);
        self.targets.draw(stage, encoder, view, &self.set);
        if let Some(strokes) = &self.debug {
            strokes.draw(&mut stage.pass_over(encoder, view.target));
        }
    }
}

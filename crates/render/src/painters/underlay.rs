//! Low quality draws a scene's soft layers small, and only its crisp ones in the view's own pixels.
//!
//! A software rasteriser spends most of a frame on the skies and waters that fill it. A quarter of the pixels
//! shows those nearly as well.

use std::cell::OnceCell;

use wgpu::{CommandEncoder, RenderPass};

use super::{Enlarger, PerSize, Sheet};
use crate::{Quality, Stage, View};

/// The width of its pixels, in world pixels.
const PIXEL: f32 = 2.0;
/// Unless that is so many of the view's, enlarging costs more than it saves.
const LEAST_COARSENESS: f32 = 1.3;

#[derive(Default)]
pub struct Underlay {
    sheets: PerSize<Sheet>,
    enlarger: OnceCell<Enlarger>,
}

impl Underlay {
    /// Call it once a frame.
    pub fn prepare(&mut self) {
        self.sheets.begin_frame();
    }

    /// Draws the `soft` layers, and returns a pass in which to draw over them.
    pub fn draw<'encoder>(
        &mut self,
        stage: &Stage,
        encoder: &'encoder mut CommandEncoder,
        view: &View,
        soft: impl FnOnce(&mut RenderPass),
    ) -> RenderPass<'encoder> {
        let coarseness = PIXEL / view.pixel();
        if stage.quality == Quality::High || coarseness < LEAST_COARSENESS {
            let mut pass = stage.pass(encoder, view.target);
            soft(&mut pass);
            return pass;
        }
        let size = (view.size.as_vec2() / coarseness).round().as_uvec2().max(glam::UVec2::ONE);
        let sheet = self.sheets.get([size], || Sheet::new(stage, size));
        // A submission of its own lets the prelude's `view` tell of the larger pixels.
        stage.aim(&View { size, ..*view });
        stage.gpu.submit(|encoder| soft(&mut stage.pass(encoder, &sheet.texture.view)));
        stage.aim(view);
        self.enlarger.get_or_init(|| Enlarger::new(stage)).draw(stage, encoder, sheet, view);
        stage.pass_over(encoder, view.target)
    }
}

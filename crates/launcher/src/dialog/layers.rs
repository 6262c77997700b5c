//! Puts the dialog's frame together: what lies under the preview, the preview, and what lies over it.
//!
//! With no GPU, egui's shader costs ten times as much as the scene. So what lies under the preview
//! is kept until it changes, and the preview is copied in without it.

use egui::epaint::ClippedShape;
use egui::{Context, PaintCallback, Rect, Shape, Ui};
use egui_wgpu::{Renderer, ScreenDescriptor};
use glam::{UVec2, Vec2};
use render::Stage;
use render::gpu::Texture;
use wgpu::util::TextureBlitter;

/// Leaves `place` for the preview, over all that has been painted so far.
pub fn mark_preview(ui: &Ui, place: Rect) {
    ui.painter().add(PaintCallback { rect: place, callback: std::sync::Arc::new(()) });
}

pub struct Layers {
    stage: Stage,
    blitter: TextureBlitter,
    backdrop: Option<Backdrop>,
}

struct Backdrop {
    shapes: Vec<ClippedShape>,
    texture: Texture,
}

impl Layers {
    pub fn new(stage: Stage) -> Self {
        Self { blitter: TextureBlitter::new(&stage.gpu.device, stage.format), stage, backdrop: None }
    }

    /// For when the same shapes would look different, because the texture of glyphs has changed.
    pub fn forget(&mut self) {
        self.backdrop = None;
    }

    pub fn draw(
        &mut self,
        (context, renderer): (&Context, &mut Renderer),
        mut shapes: Vec<ClippedShape>,
        preview: Option<&Texture>,
        (target, size): (&wgpu::TextureView, UVec2),
    ) {
        let (stage, scale) = (&self.stage, context.pixels_per_point());
        let mut paint = |shapes, target: &wgpu::TextureView| {
            let screen = ScreenDescriptor { size_in_pixels: size.into(), pixels_per_point: scale };
            let meshes = context.tessellate(shapes, scale);
            stage.gpu.submit(|encoder| {
                renderer.update_buffers(&stage.gpu.device, &stage.gpu.queue, encoder, &meshes, &screen);
                renderer.render(&mut stage.pass_over(encoder, target).forget_lifetime(), &meshes, &screen);
            });
        };
        let mark = shapes.iter().position(|clipped| matches!(clipped.shape, Shape::Callback(_)));
        let mut above = shapes.split_off(mark.unwrap_or(shapes.len()));
        let place = mark.map(|_| above.remove(0).shape.visual_bounding_rect() * scale);

        let kept = self.backdrop.take().filter(|kept| kept.texture.size() == size);
        let Backdrop { texture, .. } = self.backdrop.insert(match kept {
            Some(kept) if kept.shapes == shapes => kept,
            stale => {
                let new = || Texture::new(&stage.gpu, size, stage.format);
                let texture = stale.map_or_else(new, |stale| stale.texture);
                paint(shapes.clone(), &texture.view);
                Backdrop { shapes, texture }
            }
        });
        stage.gpu.submit(|encoder| {
            if let Some((preview, place)) = preview.zip(place) {
                preview.copy_into(encoder, texture, Vec2::new(place.min.x, place.min.y).round().as_uvec2());
            }
            self.blitter.copy(&stage.gpu.device, encoder, &texture.view, target);
        });
        paint(above, target);
    }
}

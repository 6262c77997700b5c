//! The passes of a view, and the textures between them.
//!
//! The desk and its props fill the picture and are dear to shade. They are drawn into a small
//! texture, the rough layer, which high quality throws out of focus. Far figures join them there.
//! That is enlarged, and what is near enough to need it is drawn over it at full size.

use glam::UVec2;
use wgpu::{CommandEncoder, LoadOp, RenderPass, RenderPipeline, TextureFormat, TextureView};

use super::set::Set;
use crate::gpu::{Shader, Texture};
use crate::painters::{Enlarger, PerSize, Sheet};
use crate::{Quality, Stage, View, shader};

pub const SHADER: Shader = shader!(["stampede/focus.wgsl"]);
pub const DEPTH: TextureFormat = TextureFormat::Depth16Unorm;
/// At low quality, a view with more pixels than this has a rough layer so many times coarser.
const MOST_FINE_PIXELS: u32 = 600_000;
const LOW_QUALITY_COARSENESS: f32 = 2.4;
/// At high quality, the rough layer shows only where it is blurred by about this many world pixels.
const WIDEST_ROUGH_PIXEL: f32 = 3.2;

/// The view's pixels across one of the rough layer's.
pub fn coarseness(stage: &Stage, view: &View) -> f32 {
    match stage.quality {
        Quality::Low if view.size.element_product() > MOST_FINE_PIXELS => LOW_QUALITY_COARSENESS,
        Quality::Low => 1.0,
        Quality::High => (WIDEST_ROUGH_PIXEL / view.pixel()).floor().max(1.0),
    }
}

/// The textures for one size of view.
struct Kit {
    depth: Texture,
    rough: Sheet,
    rough_depth: Texture,
    /// At high quality.
    blurred: Option<Sheet>,
}

impl Kit {
    fn new(stage: &Stage, size: UVec2, rough_size: UVec2) -> Self {
        let depth = |size| Texture::attachment(&stage.gpu, size, DEPTH);
        Self {
            depth: depth(size),
            rough: Sheet::new(stage, rough_size),
            rough_depth: depth(rough_size),
            blurred: (stage.quality == Quality::High).then(|| Sheet::new(stage, rough_size)),
        }
    }
}

pub struct Targets {
    kits: PerSize<Kit, 2>,
    /// At high quality: the blur, and the softening after it.
    defocus: Option<[RenderPipeline; 2]>,
    enlarger: Enlarger,
}

impl Targets {
    pub fn new(stage: &Stage) -> Self {
        let defocus = || {
            let (module, sample) = (stage.compile(&SHADER), Sheet::new(stage, UVec2::ONE));
            ["blur", "soften"].map(|name| module.pipeline(name).bindings(&sample.bindings).cover().build())
        };
        Self {
            kits: PerSize::default(),
            defocus: (stage.quality == Quality::High).then(defocus),
            enlarger: Enlarger::new(stage),
        }
    }

    /// Frees the textures that the last frame did not use.
    pub fn begin_frame(&mut self) {
        self.kits.begin_frame();
    }

    pub fn draw(&mut self, stage: &Stage, encoder: &mut CommandEncoder, view: &View, set: &Set) {
        let rough_size = (view.size.as_vec2() / coarseness(stage, view)).ceil().as_uvec2();
        let Kit { depth, rough, rough_depth, blurred } =
            self.kits.get([view.size, rough_size], || Kit::new(stage, view.size, rough_size));
        let begin =
            |encoder: &mut CommandEncoder, colour: Option<(&TextureView, _)>, depth: (&Texture, _)| {
                let mut pass = begin(stage, encoder, colour, depth).forget_lifetime();
                pass.set_bind_group(1, &set.textures.bindings.group, &[]);
                pass
            };

        // The room beyond the desk is black, and its alpha puts it wholly out of focus.
        let (room, far) = (LoadOp::Clear(wgpu::Color::BLACK), LoadOp::Clear(1.0));
        set.draw_rough(&mut begin(encoder, Some((&rough.texture.view, room)), (rough_depth, far)));
        if let Some(([blur, soften], blurred)) = self.defocus.as_ref().zip(blurred.as_ref()) {
            let sheet = &blurred.texture.view;
            stage.fill(encoder, sheet, blur, &rough.bindings);
            set.draw_far(&mut begin(encoder, Some((sheet, LoadOp::Load)), (rough_depth, LoadOp::Load)));
            stage.fill(encoder, &rough.texture.view, soften, &blurred.bindings);
        }
        self.enlarger.draw(stage, encoder, rough, view);
        set.draw_depths(&mut begin(encoder, None, (depth, far)));
        set.draw_near(&mut begin(encoder, Some((view.target, LoadOp::Load)), (depth, LoadOp::Load)), view);
    }
}

fn begin<'encoder>(
    stage: &Stage,
    encoder: &'encoder mut CommandEncoder,
    colour: Option<(&TextureView, LoadOp<wgpu::Color>)>,
    (depth, load): (&Texture, LoadOp<f32>),
) -> RenderPass<'encoder> {
    let store = wgpu::StoreOp::Store;
    let colour = [colour.map(|(view, load)| {
        let ops = wgpu::Operations { load, store };
        wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops }
    })];
    let descriptor = wgpu::RenderPassDescriptor {
        color_attachments: if colour[0].is_some() { &colour } else { &[] },
        depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
            view: &depth.view,
            depth_ops: Some(wgpu::Operations { load, store }),
            stencil_ops: None,
        }),
        ..Default::default()
    };
    stage.begin(encoder, &descriptor)
}

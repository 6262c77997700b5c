//! The passes of a view, and the textures between them.
//!
//! The desk and its props fill the picture and are dear to shade. They are drawn into a texture,
//! which high quality throws out of focus, and which low quality makes smaller. Figures are drawn
//! over it at full size in both.

use glam::UVec2;
use wgpu::{LoadOp, TextureFormat};

use crate::gpu::{Binding, Bindings, Shader, Texture, sampler};
use crate::{Quality, Stage, View, shader};

pub const SHADER: Shader = shader!(["stampede/focus.wgsl"]);
pub const DEPTH: TextureFormat = TextureFormat::Depth32Float;
/// At low quality, a view with more pixels than this draws the desk at half size.
const MOST_FINE_PIXELS: u32 = 600_000;

/// What there is to draw. Each call finds group 1 already bound.
pub trait Layers {
    fn bindings(&self) -> &Bindings;
    fn desk(&self, pass: &mut wgpu::RenderPass);
    /// The depths of what [`Self::desk`] draws, and no colour.
    fn depths(&self, pass: &mut wgpu::RenderPass);
    fn figures(&self, pass: &mut wgpu::RenderPass);
}

/// The view's pixels across one of the desk's.
pub fn coarseness(stage: &Stage, size: UVec2) -> u32 {
    if stage.quality == Quality::Low && size.element_product() > MOST_FINE_PIXELS { 2 } else { 1 }
}

/// A picture that one pass draws and the next reads.
struct Sheet {
    texture: Texture,
    bindings: Bindings,
}

impl Sheet {
    fn new(stage: &Stage, size: UVec2) -> Self {
        let texture = Texture::new(&stage.gpu, size, stage.format);
        let smoothly = sampler(&stage.gpu, wgpu::AddressMode::ClampToEdge);
        Self {
            bindings: Bindings::new(&stage.gpu, &[Binding::Sampler(&smoothly), texture.binding()]),
            texture,
        }
    }
}

/// The textures for one size of view.
struct Kit {
    depth: Texture,
    desk: Sheet,
    /// If the desk is smaller than the view.
    desk_depth: Option<Texture>,
    /// One for each pass of the blur.
    blurred: Vec<Sheet>,
    in_use: bool,
}

impl Kit {
    fn new(stage: &Stage, size: UVec2, blurs: usize) -> Self {
        let desk_size = size.map(|side| side.div_ceil(coarseness(stage, size)));
        let depth = |size| Texture::attachment(&stage.gpu, size, DEPTH, 1);
        Self {
            depth: depth(size),
            desk: Sheet::new(stage, desk_size),
            desk_depth: (desk_size != size).then(|| depth(desk_size)),
            blurred: (0..blurs).map(|_| Sheet::new(stage, (size + 1) / 2)).collect(),
            in_use: false,
        }
    }
}

pub struct Targets {
    /// Monitors may differ in size.
    kits: Vec<Kit>,
    /// None at low quality.
    blurs: Vec<wgpu::RenderPipeline>,
    /// From the desk's picture to the view.
    transfer: wgpu::RenderPipeline,
}

impl Targets {
    pub fn new(stage: &Stage) -> Self {
        let (module, sample) = (stage.compile(&SHADER), Sheet::new(stage, UVec2::ONE));
        let pipeline = |name| module.pipeline(name).cover().bindings(&sample.bindings);
        let (blurs, transfer) = match stage.quality {
            Quality::High => (
                ["blur", "soften"].map(|name| pipeline(name).build()).into(),
                pipeline("mix").bindings(&sample.bindings),
            ),
            Quality::Low => (Vec::new(), pipeline("enlarge")),
        };
        Self { kits: Vec::new(), blurs, transfer: transfer.build() }
    }

    /// Frees the textures that the last frame did not use.
    pub fn begin_frame(&mut self) {
        self.kits.retain_mut(|kit| std::mem::take(&mut kit.in_use));
    }

    pub fn draw(
        &mut self,
        stage: &Stage,
        encoder: &mut wgpu::CommandEncoder,
        view: &View,
        layers: &impl Layers,
    ) {
        let index = self.kits.iter().position(|kit| kit.depth.size() == view.size).unwrap_or_else(|| {
            self.kits.push(Kit::new(stage, view.size, self.blurs.len()));
            self.kits.len() - 1
        });
        self.kits[index].in_use = true;
        let Kit { depth, desk, desk_depth, blurred, .. } = &self.kits[index];
        let begin = |encoder: &mut wgpu::CommandEncoder,
                     colour: Option<(&wgpu::TextureView, _)>,
                     depth: (&Texture, _)| {
            let mut pass = begin(stage, encoder, colour, depth).forget_lifetime();
            pass.set_bind_group(1, &layers.bindings().group, &[]);
            pass
        };

        // The room beyond the desk is black, and its alpha puts it wholly out of focus.
        let (room, far) = (LoadOp::Clear(wgpu::Color::BLACK), LoadOp::Clear(1.0));
        layers.desk(&mut begin(
            encoder,
            Some((&desk.texture.view, room)),
            (desk_depth.as_ref().unwrap_or(depth), far),
        ));
        if desk_depth.is_some() {
            layers.depths(&mut begin(encoder, None, (depth, far)));
        }
        let mut source = desk;
        for (blur, target) in self.blurs.iter().zip(blurred) {
            stage.fill(encoder, &target.texture.view, blur, &source.bindings);
            source = target;
        }
        let mut pass = stage.pass(encoder, view.target);
        pass.set_pipeline(&self.transfer);
        pass.set_bind_group(1, &desk.bindings.group, &[]);
        pass.set_bind_group(2, blurred.last().map(|sheet| &sheet.bindings.group), &[]);
        pass.draw(0..3, 0..1);
        drop(pass);
        layers.figures(&mut begin(encoder, Some((view.target, LoadOp::Load)), (depth, LoadOp::Load)));
    }
}

fn begin<'encoder>(
    stage: &Stage,
    encoder: &'encoder mut wgpu::CommandEncoder,
    colour: Option<(&wgpu::TextureView, LoadOp<wgpu::Color>)>,
    (depth, load): (&Texture, LoadOp<f32>),
) -> wgpu::RenderPass<'encoder> {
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

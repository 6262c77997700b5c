//! What a view needs besides its target: a depth buffer, and at high quality the depth of field's pictures.

use glam::UVec2;
use wgpu::{LoadOp, TextureFormat};

use crate::gpu::{Binding, Bindings, Shader, Texture, sampler};
use crate::{Quality, Stage, View, shader};

pub const SHADER: Shader = shader!(["stampede/focus.wgsl"]);
pub const DEPTH: TextureFormat = TextureFormat::Depth32Float;

/// The desk and the props, and the same blurred at half size.
struct Layers {
    sharp: (Texture, Bindings),
    blurred: (Texture, Bindings),
}

struct Sized {
    depth: Texture,
    layers: Option<Layers>,
    in_use: bool,
}

/// A set for each size of view, since monitors may differ.
pub struct Targets {
    sets: Vec<Sized>,
    /// The blur, and the mix.
    focus: Option<[wgpu::RenderPipeline; 2]>,
}

impl Layers {
    fn new(stage: &Stage, size: UVec2) -> Self {
        let gpu = &stage.gpu;
        let [sharp, blurred] = [size, (size + 1) / 2].map(|size| Texture::new(gpu, size, stage.format));
        let smoothly = sampler(gpu, wgpu::AddressMode::ClampToEdge);
        let sharp_bindings = Bindings::new(gpu, &[Binding::Sampler(&smoothly), sharp.binding()]);
        let blurred_bindings = Bindings::new(gpu, &[blurred.binding()]);
        Self { sharp: (sharp, sharp_bindings), blurred: (blurred, blurred_bindings) }
    }
}

impl Targets {
    pub fn new(stage: &Stage) -> Self {
        let focus = (stage.quality == Quality::High).then(|| {
            let (module, sample) = (stage.compile(&SHADER), Layers::new(stage, UVec2::ONE));
            let pipeline = |name| module.pipeline(name).cover().bindings(&sample.sharp.1);
            [
                pipeline("blur").build(),
                pipeline("mix").bindings(&sample.blurred.1).depth(DEPTH, false).build(),
            ]
        });
        Self { sets: Vec::new(), focus }
    }

    /// Frees the sets that the last frame did not use.
    pub fn begin_frame(&mut self) {
        self.sets.retain_mut(|set| std::mem::take(&mut set.in_use));
    }

    /// Draws `still`, throws it out of focus if the quality allows, and draws `moving` over it.
    /// Both get `bindings` as group 1.
    pub fn draw(
        &mut self,
        stage: &Stage,
        encoder: &mut wgpu::CommandEncoder,
        view: &View,
        bindings: &Bindings,
        [still, moving]: [&dyn Fn(&mut wgpu::RenderPass); 2],
    ) {
        let index = self.sets.iter().position(|set| set.depth.size() == view.size).unwrap_or_else(|| {
            let layers = self.focus.is_some().then(|| Layers::new(stage, view.size));
            self.sets.push(Sized {
                depth: Texture::attachment(&stage.gpu, view.size, DEPTH, 1),
                layers,
                in_use: false,
            });
            self.sets.len() - 1
        });
        self.sets[index].in_use = true;
        let Sized { depth, layers, .. } = &self.sets[index];

        let first_target = layers.as_ref().map_or(view.target, |layers| &layers.sharp.0.view);
        let mut pass = begin(stage, encoder, first_target, depth, LoadOp::Clear(1.0));
        pass.set_bind_group(1, &bindings.group, &[]);
        still(&mut pass);
        let (Some(Layers { sharp, blurred }), Some([blur, mix])) = (layers, &self.focus) else {
            return moving(&mut pass);
        };
        drop(pass);
        stage.fill(encoder, &blurred.0.view, blur, &sharp.1);
        let mut pass = begin(stage, encoder, view.target, depth, LoadOp::Load);
        pass.set_pipeline(mix);
        pass.set_bind_group(1, &sharp.1.group, &[]);
        pass.set_bind_group(2, &blurred.1.group, &[]);
        pass.draw(0..3, 0..1);
        pass.set_bind_group(1, &bindings.group, &[]);
        moving(&mut pass);
    }
}

/// The room beyond the desk is black, and its alpha puts it wholly out of focus.
fn begin<'encoder>(
    stage: &Stage,
    encoder: &'encoder mut wgpu::CommandEncoder,
    view: &wgpu::TextureView,
    depth: &Texture,
    load_depth: LoadOp<f32>,
) -> wgpu::RenderPass<'encoder> {
    let ops = wgpu::Operations { load: LoadOp::Clear(wgpu::Color::BLACK), store: wgpu::StoreOp::Store };
    let descriptor = wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view,
            depth_slice: None,
            resolve_target: None,
            ops,
        })],
        depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
            view: &depth.view,
            depth_ops: Some(wgpu::Operations { load: load_depth, store: wgpu::StoreOp::Store }),
            stencil_ops: None,
        }),
        ..Default::default()
    };
    stage.begin(encoder, &descriptor)
}

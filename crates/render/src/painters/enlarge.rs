//! Small pictures, and the pass that stretches one over a view.

use glam::UVec2;

use crate::gpu::{Binding, Bindings, Shader, Texture};
use crate::{Stage, View, shader};

pub(super) const SHADER: Shader = shader!(["painters/enlarge.wgsl"]);

/// A picture that one pass draws and the next reads.
pub struct Sheet {
    pub texture: Texture,
    /// A sampler, and the texture.
    pub bindings: Bindings,
}

impl Sheet {
    pub fn new(stage: &Stage, size: UVec2) -> Self {
        let texture = Texture::new(&stage.gpu, size, stage.format);
        // One that blended mip levels would keep a software rasteriser off its quick path.
        let smoothly = stage.gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        });
        let bindings = Bindings::new(&stage.gpu, &[Binding::Sampler(&smoothly), texture.binding()]);
        Self { texture, bindings }
    }
}

pub struct Enlarger(wgpu::RenderPipeline);

impl Enlarger {
    pub fn new(stage: &Stage) -> Self {
        let sample = Sheet::new(stage, UVec2::ONE);
        Self(stage.compile(&SHADER).pipeline("enlarge").bindings(&sample.bindings).strip().build())
    }

    /// In a pass of its own, since anything else in it would close that quick path too.
    pub fn draw(&self, stage: &Stage, encoder: &mut wgpu::CommandEncoder, sheet: &Sheet, view: &View) {
        // SAFETY: the rectangle is unblended, and spans the target.
        let mut pass = unsafe { stage.covering_pass(encoder, view.target) };
        pass.set_pipeline(&self.0);
        pass.set_bind_group(1, &sheet.bindings.group, &[]);
        pass.draw(0..4, 0..1);
    }
}

//! What all scenes draw on: a device, a kind of target, and the view that the prelude reads.

use glam::{UVec2, Vec2};

use crate::gpu::{Bindings, Gpu, Module, Shader, Uniform};
use crate::uniform_struct;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quality {
    /// Every creature and object, for a machine with no GPU.
    Low,
    High,
}

/// A rectangle in world pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    pub origin: Vec2,
    pub size: Vec2,
}

impl Region {
    /// The most of a world that a target of `shape` can show without stretching it.
    pub fn covering(world_size: Vec2, shape: UVec2) -> Self {
        let size = shape.as_vec2() * (world_size / shape.as_vec2()).min_element();
        Self { origin: (world_size - size) / 2.0, size }
    }
}

/// A target and the part of the world that it shows. Two half views equal one whole.
pub struct View<'target> {
    pub target: &'target wgpu::TextureView,
    /// The target's size in pixels.
    pub size: UVec2,
    pub region: Region,
    /// The whole screen that the world was built for, in world pixels.
    pub world_size: Vec2,
    pub exposure: Exposure,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exposure {
    /// Scales the light, before the tone curve.
    pub brightness: f32,
    /// From 0 for black to 1.
    pub fade: f32,
}

impl Exposure {
    pub const FULL: Self = Self { brightness: 1.0, fade: 1.0 };
}

impl<'target> View<'target> {
    /// All that fits on `target` of the world that was built for `screen`, at full strength.
    pub fn whole(target: &'target wgpu::TextureView, size: UVec2, screen: UVec2) -> Self {
        let world_size = sim_core::world_size(screen);
        Self {
            target,
            size,
            region: Region::covering(world_size, size),
            world_size,
            exposure: Exposure::FULL,
        }
    }

    /// The world pixels across one pixel of the target.
    pub fn pixel(&self) -> f32 {
        self.region.size.y / self.size.y as f32
    }
}

uniform_struct! {
    /// `view` in the prelude.
    pub struct ViewUniform {
        origin: Vec2,
        size: Vec2,
        world_size: Vec2,
        target_size: Vec2,
        pixel: f32,
        brightness: f32,
        fade: f32,
        padding: f32,
    }
}

/// Clones share the device and the view.
#[derive(Clone)]
pub struct Stage {
    pub gpu: Gpu,
    /// The format of every view's target.
    pub format: wgpu::TextureFormat,
    pub quality: Quality,
    view: Uniform<ViewUniform>,
    pub(crate) view_bindings: Bindings,
    pub(crate) is_software_vulkan: bool,
}

impl Stage {
    pub fn new(gpu: Gpu, format: wgpu::TextureFormat, quality: Quality) -> Self {
        let view = Uniform::new(&gpu);
        let view_bindings = Bindings::new(&gpu, &[view.binding()]);
        let is_software_vulkan = gpu.is_software() && gpu.adapter.get_info().backend == wgpu::Backend::Vulkan;
        Self { gpu, format, quality, view, view_bindings, is_software_vulkan }
    }

    pub fn compile(&self, shader: &Shader) -> Module<'_> {
        Module::new(self, shader)
    }

    /// Gives the prelude an exposure alone, for the passes that all views share.
    pub(crate) fn expose(&self, Exposure { brightness, fade }: Exposure) {
        self.view.write(&self.gpu, &ViewUniform { brightness, fade, ..bytemuck::Zeroable::zeroed() });
    }

    /// Points the prelude at `view` for the next submission.
    pub fn aim(&self, view: &View) {
        let uniform = ViewUniform {
            origin: view.region.origin,
            size: view.region.size,
            world_size: view.world_size,
            target_size: view.size.as_vec2(),
            pixel: view.pixel(),
            brightness: view.exposure.brightness,
            fade: view.exposure.fade,
            padding: 0.0,
        };
        self.view.write(&self.gpu, &uniform);
    }

    /// A pass that starts from transparent black.
    pub fn pass<'encoder>(
        &self,
        encoder: &'encoder mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
    ) -> wgpu::RenderPass<'encoder> {
        self.pass_with(encoder, target, wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT))
    }

    /// As [`Self::pass`], less the clearing where that takes time: on a software rasteriser.
    ///
    /// # Safety
    /// Something unblended must be drawn on every pixel of `target`.
    pub unsafe fn covering_pass<'encoder>(
        &self,
        encoder: &'encoder mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
    ) -> wgpu::RenderPass<'encoder> {
        if !self.is_software_vulkan {
            return self.pass(encoder, target);
        }
        // SAFETY: the caller leaves no pixel as it was found.
        self.pass_with(encoder, target, wgpu::LoadOp::DontCare(unsafe { wgpu::LoadOpDontCare::enabled() }))
    }

    /// A pass that draws over what is there.
    pub fn pass_over<'encoder>(
        &self,
        encoder: &'encoder mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
    ) -> wgpu::RenderPass<'encoder> {
        self.pass_with(encoder, target, wgpu::LoadOp::Load)
    }

    /// Covers `target` with a pipeline that was built with `cover`.
    pub fn fill(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
        pipeline: &wgpu::RenderPipeline,
        bindings: &Bindings,
    ) {
        let mut pass = self.pass(encoder, target);
        pass.set_pipeline(pipeline);
        pass.set_bind_group(1, &bindings.group, &[]);
        pass.draw(0..3, 0..1);
    }

    fn pass_with<'encoder>(
        &self,
        encoder: &'encoder mut wgpu::CommandEncoder,
        view: &wgpu::TextureView,
        load: wgpu::LoadOp<wgpu::Color>,
    ) -> wgpu::RenderPass<'encoder> {
        let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
        let colour = wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
        self.begin(
            encoder,
            &wgpu::RenderPassDescriptor { color_attachments: &[Some(colour)], ..Default::default() },
        )
    }

    /// Any pass, with the view bound as group 0, which every pipeline expects.
    pub fn begin<'encoder>(
        &self,
        encoder: &'encoder mut wgpu::CommandEncoder,
        descriptor: &wgpu::RenderPassDescriptor,
    ) -> wgpu::RenderPass<'encoder> {
        let mut pass = encoder.begin_render_pass(descriptor);
        pass.set_bind_group(0, &self.view_bindings.group, &[]);
        pass
    }
}

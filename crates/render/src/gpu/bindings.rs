//! A bind group and its layout, both from one list.

use super::Gpu;

#[derive(Clone, Copy)]
pub enum Binding<'resource> {
    Uniform(&'resource wgpu::Buffer),
    /// Two-dimensional, and read as its format decides.
    Texture(&'resource wgpu::TextureView),
    Sampler(&'resource wgpu::Sampler),
}

#[derive(Clone)]
pub struct Bindings {
    pub layout: wgpu::BindGroupLayout,
    pub group: wgpu::BindGroup,
}

impl Bindings {
    /// `bindings` are numbered from 0, and both stages see them.
    pub fn new(gpu: &Gpu, bindings: &[Binding]) -> Self {
        let (layout_entries, entries): (Vec<_>, Vec<_>) = (0..)
            .zip(bindings)
            .map(|(binding, resource)| {
                let (ty, resource) = resource.describe();
                let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
                (
                    wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None },
                    wgpu::BindGroupEntry { binding, resource },
                )
            })
            .unzip();
        let device = &gpu.device;
        let layout = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label: None,
            entries: &layout_entries,
        });
        let group = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &layout,
            entries: &entries,
        });
        Self { layout, group }
    }
}

impl<'resource> Binding<'resource> {
    fn describe(self) -> (wgpu::BindingType, wgpu::BindingResource<'resource>) {
        use wgpu::{BindingResource, BindingType, SamplerBindingType};
        match self {
            Self::Uniform(buffer) => (
                BindingType::Buffer {
                    ty: wgpu::BufferBindingType::Uniform,
                    has_dynamic_offset: false,
                    min_binding_size: None,
                },
                buffer.as_entire_binding(),
            ),
            Self::Texture(view) => (
                BindingType::Texture {
                    sample_type: view
                        .texture()
                        .format()
                        .sample_type(None, None)
                        .expect("a format with one aspect"),
                    view_dimension: wgpu::TextureViewDimension::D2,
                    multisampled: false,
                },
                BindingResource::TextureView(view),
            ),
            Self::Sampler(sampler) => {
                (BindingType::Sampler(SamplerBindingType::Filtering), BindingResource::Sampler(sampler))
            }
        }
    }
}

//! Render pipelines, described by how they differ from opaque triangles on the view's target.

use wgpu::{BlendComponent, BlendFactor, BlendOperation, BlendState, VertexStepMode};

use super::{Bindings, Module, VertexStruct};

#[derive(Clone, Copy)]
pub enum Blend {
    /// Premultiplied alpha.
    Over,
    /// For glows: it brightens as adding does, but cannot clip.
    Screen,
    Add,
    /// For shadows: the target is multiplied by the colour.
    Multiply,
}

impl Blend {
    fn state(self) -> BlendState {
        let (src_factor, dst_factor) = match self {
            Self::Over => return BlendState::PREMULTIPLIED_ALPHA_BLENDING,
            Self::Screen => (BlendFactor::One, BlendFactor::OneMinusSrc),
            Self::Add => (BlendFactor::One, BlendFactor::One),
            Self::Multiply => (BlendFactor::Zero, BlendFactor::Src),
        };
        let color = BlendComponent { src_factor, dst_factor, operation: BlendOperation::Add };
        BlendState { color, alpha: BlendComponent::OVER }
    }
}

struct Buffer {
    stride: usize,
    step_mode: VertexStepMode,
    attributes: Vec<wgpu::VertexAttribute>,
}

#[must_use]
pub struct PipelineBuilder<'module> {
    module: &'module Module<'module>,
    vertex: String,
    fragment: String,
    groups: Vec<Option<&'module wgpu::BindGroupLayout>>,
    buffers: Vec<Buffer>,
    format: Option<wgpu::TextureFormat>,
    blend: Option<Blend>,
    write_mask: wgpu::ColorWrites,
    primitive: wgpu::PrimitiveState,
    depth: Option<wgpu::DepthStencilState>,
}

impl<'module> PipelineBuilder<'module> {
    pub(super) fn new(module: &'module Module, name: &str) -> Self {
        Self {
            module,
            vertex: format!("{name}_vertex"),
            fragment: format!("{name}_fragment"),
            groups: vec![Some(&module.stage.view_bindings.layout)],
            buffers: Vec::new(),
            format: Some(module.stage.format),
            blend: None,
            write_mask: wgpu::ColorWrites::ALL,
            primitive: Default::default(),
            depth: None,
        }
    }

    /// Uses the vertex stage of another pipeline: `<name>_vertex`.
    pub fn vertex_of(self, name: &str) -> Self {
        Self { vertex: format!("{name}_vertex"), ..self }
    }

    /// Uses the prelude's triangle that covers the target. Draw three vertices.
    pub fn cover(self) -> Self {
        self.vertex_of("cover")
    }

    /// Adds the next bind group, from 1.
    pub fn bindings(mut self, bindings: &'module Bindings) -> Self {
        self.groups.push(Some(&bindings.layout));
        self
    }

    /// Adds the next vertex buffer. Its fields take the next free locations.
    pub fn vertices<Vertex: VertexStruct>(self) -> Self {
        self.buffer::<Vertex>(VertexStepMode::Vertex)
    }

    /// As [`Self::vertices`], but one for each instance.
    pub fn instances<Instance: VertexStruct>(self) -> Self {
        self.buffer::<Instance>(VertexStepMode::Instance)
    }

    fn buffer<Vertex: VertexStruct>(mut self, step_mode: VertexStepMode) -> Self {
        let first: u32 = self.buffers.iter().map(|buffer| buffer.attributes.len() as u32).sum();
        let attributes = (first..).zip(Vertex::ATTRIBUTES).map(|(shader_location, &(format, offset))| {
            wgpu::VertexAttribute { format, offset: offset as u64, shader_location }
        });
        self.buffers.push(Buffer {
            stride: size_of::<Vertex>(),
            step_mode,
            attributes: attributes.collect(),
        });
        self
    }

    pub fn strip(mut self) -> Self {
        self.primitive.topology = wgpu::PrimitiveTopology::TriangleStrip;
        self
    }

    /// Drops the triangles whose corners run clockwise on the screen.
    pub fn cull_back(mut self) -> Self {
        self.primitive.cull_mode = Some(wgpu::Face::Back);
        self
    }

    pub fn blend(self, blend: Blend) -> Self {
        Self { blend: Some(blend), ..self }
    }

    /// Leaves the target's alpha as it is.
    pub fn keep_alpha(self) -> Self {
        Self { write_mask: wgpu::ColorWrites::COLOR, ..self }
    }

    /// Draws into a texture of this format, or with None into a depth buffer alone.
    pub fn target(self, format: impl Into<Option<wgpu::TextureFormat>>) -> Self {
        Self { format: format.into(), ..self }
    }

    /// Keeps the nearer fragment, and records its depth if `write`.
    pub fn depth(self, format: wgpu::TextureFormat, write: bool) -> Self {
        let depth = wgpu::DepthStencilState {
            format,
            depth_write_enabled: Some(write),
            depth_compare: Some(wgpu::CompareFunction::LessEqual),
            stencil: Default::default(),
            bias: Default::default(),
        };
        Self { depth: Some(depth), ..self }
    }

    pub fn build(self) -> wgpu::RenderPipeline {
        let (device, module) = (&self.module.stage.gpu.device, &self.module.module);
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &self.groups,
            ..Default::default()
        });
        let buffers = self.buffers.iter().map(|Buffer { stride, step_mode, attributes }| {
            Some(wgpu::VertexBufferLayout { array_stride: *stride as u64, step_mode: *step_mode, attributes })
        });
        let (blend, write_mask) = (self.blend.map(Blend::state), self.write_mask);
        let targets = [self.format.map(|format| wgpu::ColorTargetState { format, blend, write_mask })];
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(&self.fragment),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(&self.vertex),
                compilation_options: Default::default(),
                buffers: &buffers.collect::<Vec<_>>(),
            },
            fragment: self.format.map(|_| wgpu::FragmentState {
                module,
                entry_point: Some(&self.fragment),
                compilation_options: Default::default(),
                targets: &targets,
            }),
            primitive: self.primitive,
            depth_stencil: self.depth,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }
}

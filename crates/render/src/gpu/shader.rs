//! Shaders: WGSL files joined after the prelude.

use super::{Layout, PipelineBuilder, UniformStruct};
use crate::stage::ViewUniform;
use crate::{Quality, Stage};

/// Declares a [`Shader`] from files under `shaders/`, and the Rust side of each uniform in them.
#[macro_export]
macro_rules! shader {
    ([$($file:literal),+ $(,)?] $(, $uniform:ty)* $(,)?) => {
        $crate::gpu::Shader {
            name: concat!($($file, " "),+).trim_ascii_end(),
            files: &[$( include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../shaders/", $file)) ),+],
            uniforms: &[$( <$uniform as $crate::gpu::UniformStruct>::LAYOUT ),*],
        }
    };
}

const PRELUDE: &str = include_str!("../../../../shaders/prelude.wgsl");
/// It spares a software rasteriser a division for each pixel. GL ES lacks it, so it is dropped everywhere
/// else, and may mark only varyings whose triangles have a `w` of 1, where it changes nothing.
const LINEAR: &str = "@interpolate(linear) ";

pub struct Shader {
    pub name: &'static str,
    pub files: &'static [&'static str],
    pub uniforms: &'static [Layout],
}

impl Shader {
    /// The whole source, as every backend takes it.
    pub fn source(&self, quality: Quality, target_encodes: bool) -> String {
        self.as_written(quality, target_encodes).replace(LINEAR, "")
    }

    /// The two constants let the compiler drop the branches that are not taken.
    fn as_written(&self, quality: Quality, target_encodes: bool) -> String {
        let high = quality == Quality::High;
        let files = self.files.concat();
        format!("const HIGH_QUALITY = {high};\nconst TARGET_ENCODES = {target_encodes};\n{PRELUDE}{files}")
    }

    /// The layouts of all its uniforms, the prelude's included.
    pub fn layouts(&self) -> impl Iterator<Item = &Layout> {
        self.uniforms.iter().chain([&ViewUniform::LAYOUT])
    }
}

/// A compiled shader.
pub struct Module<'stage> {
    pub(super) stage: &'stage Stage,
    pub(super) module: wgpu::ShaderModule,
}

impl<'stage> Module<'stage> {
    pub(crate) fn new(stage: &'stage Stage, shader: &Shader) -> Self {
        let write = if stage.is_software_vulkan { Shader::as_written } else { Shader::source };
        let source = wgpu::ShaderSource::Wgsl(write(shader, stage.quality, stage.format.is_srgb()).into());
        let descriptor = wgpu::ShaderModuleDescriptor { label: Some(shader.name), source };
        Self { stage, module: stage.gpu.device.create_shader_module(descriptor) }
    }

    /// Starts a pipeline from the entry points `<name>_vertex` and `<name>_fragment`.
    pub fn pipeline(&self, name: &str) -> PipelineBuilder<'_> {
        PipelineBuilder::new(self, name)
    }
}

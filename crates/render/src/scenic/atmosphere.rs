//! The clear sky, from Rayleigh and Mie scattering, in three small tables (Hillaire 2020).
//!
//! `air.wgsl` and `atmosphere.wgsl` say what each row and column stands for.

use glam::UVec2;
use wgpu::TextureFormat;

use crate::gpu::{Binding, Bindings, Blend, PipelineBuilder, Shader, Texture, Uniform, sampler};
use crate::{Stage, shader, uniform_struct};

pub(super) const SHADER: Shader = shader!(["scenic/air.wgsl", "scenic/atmosphere.wgsl"], TableUniform);

pub(super) const TABLE_FORMAT: TextureFormat = TextureFormat::Rgba16Float;
/// No side is a power of two, for which Mesa would compile the shader again.
const TRANSMITTANCE_SIZE: UVec2 = UVec2::new(126, 62);
const MULTIPLE_SIZE: UVec2 = UVec2::new(60, 24);
/// As `SKY_TEXELS` in `landscape.wgsl`.
pub(super) const SKY_SIZE: UVec2 = UVec2::new(36, 48);
/// Below this many radians the sun lights nothing that we can see, so the table stays as it is.
const LOWEST_SUN: f32 = -0.35;

/// As `atmosphere.wgsl` numbers them.
#[derive(Clone, Copy)]
enum Table {
    Transmittance,
    Multiple,
    Sky,
}

uniform_struct! {
    struct TableUniform {
        sun_rise: f32,
        exposure: f32,
        table: u32,
        padding: u32,
    }
}

impl Table {
    fn uniform(self, sun_elevation: f32, exposure: f32) -> TableUniform {
        TableUniform { sun_rise: sun_elevation.sin(), exposure, table: self as u32, padding: 0 }
    }
}

/// Tables are added to a cleared texture, which is the same as replacing it. Mesa's software
/// rasteriser compiles a shader twice unless it blends, and that would delay the first picture.
pub(super) fn table_pipeline<'module>(
    pipeline: PipelineBuilder<'module>,
    bindings: &'module Bindings,
    format: TextureFormat,
) -> wgpu::RenderPipeline {
    pipeline.bindings(bindings).target(format).blend(Blend::Add).build()
}

pub struct Atmosphere {
    /// The fourth root of the share of sunlight that arrives, by the sun's elevation and by height.
    pub transmittance: Texture,
    /// Radiance, by bearing from the sun and by elevation.
    pub sky: Texture,
    wanted: Uniform<TableUniform>,
    shown: Option<[f32; 2]>,
    pipeline: wgpu::RenderPipeline,
    bindings: Bindings,
}

impl Atmosphere {
    pub fn new(stage: &Stage) -> Self {
        let gpu = &stage.gpu;
        let [transmittance, multiple, sky, blank] =
            [TRANSMITTANCE_SIZE, MULTIPLE_SIZE, SKY_SIZE, MULTIPLE_SIZE]
                .map(|size| Texture::new(gpu, size, TABLE_FORMAT));
        let (wanted, sampler) = (Uniform::new(gpu), sampler(gpu, wgpu::AddressMode::ClampToEdge));
        let reading = |[first, second]: [&Texture; 2]| {
            Bindings::new(
                gpu,
                &[wanted.binding(), Binding::Sampler(&sampler), first.binding(), second.binding()],
            )
        };
        let (bindings, module) = (reading([&transmittance, &multiple]), stage.compile(&SHADER));
        let pipeline = table_pipeline(module.pipeline("table").cover(), &bindings, TABLE_FORMAT);
        for (table, target, known) in
            [(Table::Transmittance, &transmittance, &blank), (Table::Multiple, &multiple, &transmittance)]
        {
            wanted.write(gpu, &table.uniform(0.0, 0.0));
            gpu.submit(|encoder| stage.fill(encoder, &target.view, &pipeline, &reading([known, &blank])));
        }
        Self { transmittance, sky, wanted, shown: None, pipeline, bindings }
    }

    /// Fills the sky table for a sun at `elevation` radians, whose illuminance is `exposure`.
    /// Twilight would otherwise be too faint for half floats.
    pub fn light(
        &mut self,
        stage: &Stage,
        encoder: &mut wgpu::CommandEncoder,
        elevation: f32,
        exposure: f32,
    ) {
        let elevation = elevation.max(LOWEST_SUN);
        if self.shown.replace([elevation, exposure]) != Some([elevation, exposure]) {
            self.wanted.write(&stage.gpu, &Table::Sky.uniform(elevation, exposure));
            stage.fill(encoder, &self.sky.view, &self.pipeline, &self.bindings);
        }
    }
}

//! The clear sky, from Rayleigh and Mie scattering, in three small tables (Hillaire 2020).
//!
//! `air.wgsl` and `atmosphere.wgsl` say what each row and column stands for.

use glam::{UVec2, Vec2};
use wgpu::TextureFormat;

use crate::gpu::{Binding, Bindings, Shader, Texture, Uniform, sampler};
use crate::{Stage, shader, uniform_struct};

pub(super) const SHADER: Shader = shader!(["scenic/air.wgsl", "scenic/atmosphere.wgsl"], SunUniform);

pub(super) const TABLE_FORMAT: TextureFormat = TextureFormat::Rgba16Float;
const TRANSMITTANCE_SIZE: UVec2 = UVec2::new(128, 64);
const MULTIPLE_SIZE: UVec2 = UVec2::new(64, 24);
const SKY_SIZE: UVec2 = UVec2::new(36, 48);
/// Below this many radians the sun lights nothing that we can see, so the table stays as it is.
const LOWEST_SUN: f32 = -0.35;

uniform_struct! {
    struct SunUniform {
        elevation: f32,
        exposure: f32,
        padding: Vec2,
    }
}

pub struct Atmosphere {
    /// The fourth root of the share of sunlight that arrives, by the sun's elevation and by height.
    pub transmittance: Texture,
    /// Radiance, by bearing from the sun and by elevation.
    pub sky: Texture,
    sun: Uniform<SunUniform>,
    shown: Option<[f32; 2]>,
    pipeline: wgpu::RenderPipeline,
    bindings: Bindings,
}

impl Atmosphere {
    pub fn new(stage: &Stage) -> Self {
        let gpu = &stage.gpu;
        let [transmittance, multiple, sky, blank] = [TRANSMITTANCE_SIZE, MULTIPLE_SIZE, SKY_SIZE, UVec2::ONE]
            .map(|size| Texture::new(gpu, size, TABLE_FORMAT));
        let (sun, sampler) = (Uniform::new(gpu), sampler(gpu, wgpu::AddressMode::ClampToEdge));
        let module = stage.compile(&SHADER);
        let pass = |name, [first, second]: [&Texture; 2]| {
            let list = [sun.binding(), Binding::Sampler(&sampler), first.binding(), second.binding()];
            let bindings = Bindings::new(gpu, &list);
            (module.pipeline(name).cover().bindings(&bindings).target(TABLE_FORMAT).build(), bindings)
        };
        gpu.submit(|encoder| {
            for (name, table, known) in
                [("transmittance", &transmittance, &blank), ("multiple", &multiple, &transmittance)]
            {
                let (pipeline, bindings) = pass(name, [known, &blank]);
                stage.fill(encoder, &table.view, &pipeline, &bindings);
            }
        });
        let (pipeline, bindings) = pass("sky", [&transmittance, &multiple]);
        Self { transmittance, sky, sun, shown: None, pipeline, bindings }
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
            self.sun.write(&stage.gpu, &SunUniform { elevation, exposure, padding: Vec2::ZERO });
            stage.fill(encoder, &self.sky.view, &self.pipeline, &self.bindings);
        }
    }
}

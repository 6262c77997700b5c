//! The fish, sharks, threads of wake and motes that swim over the glowing sea. Each is a texel, steered on the GPU once a
//! generation, and is drawn as one triangle.

use std::cell::OnceCell;
use std::ops::Range;

use glam::{UVec2, UVec3, Vec2, Vec3};
use sim_core::wator::View as Shape;

use super::fields::Fields;
use super::{Camera, Colours, GenerationUniform, SeaUniform, Uniforms};
use crate::gpu::{Bindings, Blend, Shader, Texture};
use crate::{Quality, Stage, shader};

pub const STEERING_SHADER: Shader = shader!(
    [
        "noise.wgsl",
        "wator/sea.wgsl",
        "wator/generations.wgsl",
        "wator/camera.wgsl",
        "wator/shoal.wgsl",
        "wator/steering.wgsl"
    ],
    SeaUniform,
    Colours,
    Camera,
    GenerationUniform
);
pub const FLAT_SHADER: Shader = shader!(
    [
        "noise.wgsl",
        "wator/sea.wgsl",
        "wator/generations.wgsl",
        "wator/camera.wgsl",
        "wator/shoal.wgsl",
        "wator/swimmers.wgsl",
        "wator/bodies.wgsl"
    ],
    SeaUniform,
    Colours,
    Camera,
    GenerationUniform
);
pub const PLANET_SHADER: Shader = shader!(
    [
        "noise.wgsl",
        "wator/sea.wgsl",
        "wator/generations.wgsl",
        "wator/torus.wgsl",
        "wator/shoal.wgsl",
        "wator/swimmers.wgsl",
        "wator/bodies.wgsl"
    ],
    SeaUniform,
    Colours,
    Camera,
    GenerationUniform
);

/// The bits of floats, since WebGL2 cannot draw into whole floats.
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba32Uint;

/// The screen has a column of swimmers for each square of this side, in world pixels.
const COLUMN_SQUARE: f32 = 144.0;
const MOST_COLUMNS: u32 = 400;

/// The kinds in the order of their rows, which is also the order of drawing.
const KINDS: [&str; 4] = ["thread", "fish", "shark", "mote"];
const FEW_ROWS: [u32; 4] = [1, 8, 1, 1];
const MANY_ROWS: [u32; 4] = [72, 92, 3, 6];

/// Swimmers that one pipeline draws.
struct Batch {
    pipeline: wgpu::RenderPipeline,
    vertices: Range<u32>,
}

pub struct Shoal {
    /// They take turns as the newer, in step with the fields.
    states: [Texture; 2],
    steering_bindings: [Bindings; 2],
    drawing_bindings: [Bindings; 2],
    steering: wgpu::RenderPipeline,
    /// Each view's pipelines wait until it is shown, so that the first picture comes sooner.
    flat: OnceCell<Vec<Batch>>,
    planet: OnceCell<Vec<Batch>>,
    /// Where the rows of each kind start, and where the last end.
    rows: [u32; 5],
}

impl Shoal {
    pub(super) fn new(stage: &Stage, world_size: Vec2, uniforms: &Uniforms, fields: &Fields) -> Self {
        let counts = if stage.quality == Quality::High { MANY_ROWS } else { FEW_ROWS };
        let rows = std::array::from_fn(|kind| counts[..kind].iter().sum());
        let columns = ((world_size / COLUMN_SQUARE).element_product() as u32).min(MOST_COLUMNS);
        let states =
            [(); 2].map(|()| Texture::new(&stage.gpu, UVec2::new(columns, rows[KINDS.len()]), FORMAT));
        let steering_bindings = [0, 1].map(|newer| {
            let fields = &fields.states[newer];
            uniforms.bind(stage, &[&states[1 - newer], &fields.fine, &fields.flow])
        });
        let drawing_bindings =
            [0, 1].map(|newer| uniforms.bind(stage, &[&states[1 - newer], &states[newer]]));
        let steering = stage.compile(&STEERING_SHADER);
        Self {
            steering: steering
                .pipeline("steering")
                .cover()
                .bindings(&steering_bindings[0])
                .target(FORMAT)
                .build(),
            flat: OnceCell::new(),
            planet: OnceCell::new(),
            states,
            steering_bindings,
            drawing_bindings,
            rows,
        }
    }

    /// Of each kind after the first.
    pub fn first_rows(&self) -> Vec3 {
        UVec3::from_slice(&self.rows[1..]).as_vec3()
    }

    pub fn advance(&self, stage: &Stage, encoder: &mut wgpu::CommandEncoder, newer: usize) {
        stage.fill(encoder, &self.states[newer].view, &self.steering, &self.steering_bindings[newer]);
    }

    pub fn draw(&self, stage: &Stage, pass: &mut wgpu::RenderPass, shape: Shape, newer: usize) {
        let (batches, shader) = match shape {
            Shape::Flat => (&self.flat, &FLAT_SHADER),
            Shape::Torus => (&self.planet, &PLANET_SHADER),
        };
        pass.set_bind_group(1, &self.drawing_bindings[newer].group, &[]);
        for batch in batches.get_or_init(|| self.batches(stage, shader)) {
            pass.set_pipeline(&batch.pipeline);
            // Not instances, which a software rasteriser would shade one at a time.
            pass.draw(batch.vertices.clone(), 0..1);
        }
    }

    /// A pipeline for each kind shades fastest. For a small shoal, it matters more that one for all compiles sooner.
    fn batches(&self, stage: &Stage, shader: &Shader) -> Vec<Batch> {
        let module = stage.compile(shader);
        let starts = self.rows.map(|row| 3 * row * self.states[0].size().x);
        let batch = |name, vertices| {
            let pipeline = module.pipeline(name).vertex_of("swimmer").bindings(&self.drawing_bindings[0]);
            Batch { pipeline: pipeline.blend(Blend::Over).build(), vertices }
        };
        match stage.quality {
            Quality::Low => vec![batch("any", 0..starts[KINDS.len()])],
            Quality::High => KINDS
                .into_iter()
                .zip(starts.windows(2))
                .map(|(kind, ends)| batch(kind, ends[0]..ends[1]))
                .collect(),
        }
    }
}

//! The fish, sharks, threads of wake and motes that swim over the glowing sea. Each is a texel, steered on the GPU once a
//! generation, and is drawn as one triangle.

use std::cell::OnceCell;

use glam::{UVec2, UVec3, Vec2, Vec3};
use sim_core::wator::View as Shape;

use super::fields::Fields;
use super::{Colours, GenerationUniform, SeaUniform, Uniforms};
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
    GenerationUniform
);
pub const FLAT_SHADER: Shader = shader!(
    [
        "noise.wgsl",
        "wator/sea.wgsl",
        "wator/generations.wgsl",
        "wator/camera.wgsl",
        "wator/shoal.wgsl",
        "wator/swimmers.wgsl"
    ],
    SeaUniform,
    Colours,
    GenerationUniform
);
pub const PLANET_SHADER: Shader = shader!(
    [
        "noise.wgsl",
        "wator/sea.wgsl",
        "wator/generations.wgsl",
        "wator/torus.wgsl",
        "wator/shoal.wgsl",
        "wator/swimmers.wgsl"
    ],
    SeaUniform,
    Colours,
    GenerationUniform
);

/// The bits of floats, since WebGL2 cannot draw into whole floats.
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba32Uint;

/// The screen has a column of swimmers for each square of this side, in world pixels.
const COLUMN_SQUARE: f32 = 144.0;
const MOST_COLUMNS: u32 = 400;

/// The kinds in the order of their rows, which is also the order of drawing.
const KINDS: [&str; 4] = ["thread", "fish", "shark", "mote"];
const FEW_ROWS: [u32; 4] = [20, 26, 1, 1];
const MANY_ROWS: [u32; 4] = [100, 110, 2, 14];

pub struct Shoal {
    /// They take turns as the newer, in step with the fields.
    states: [Texture; 2],
    steering_bindings: [Bindings; 2],
    drawing_bindings: [Bindings; 2],
    steering: wgpu::RenderPipeline,
    /// Each view's pipelines wait until it is shown, so that the first picture comes sooner.
    flat: OnceCell<[wgpu::RenderPipeline; 4]>,
    planet: OnceCell<[wgpu::RenderPipeline; 4]>,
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
        let (pipelines, shader) = match shape {
            Shape::Flat => (&self.flat, &FLAT_SHADER),
            Shape::Torus => (&self.planet, &PLANET_SHADER),
        };
        let pipelines = pipelines.get_or_init(|| {
            let module = stage.compile(shader);
            KINDS.map(|kind| {
                module.pipeline(kind).bindings(&self.drawing_bindings[0]).blend(Blend::Over).build()
            })
        });
        // Not instances, which a software rasteriser would shade one at a time.
        let vertices = self.rows.map(|row| 3 * row * self.states[0].size().x);
        pass.set_bind_group(1, &self.drawing_bindings[newer].group, &[]);
        for (pipeline, ends) in pipelines.iter().zip(vertices.windows(2)) {
            pass.set_pipeline(pipeline);
            pass.draw(ends[0]..ends[1], 0..1);
        }
    }
}

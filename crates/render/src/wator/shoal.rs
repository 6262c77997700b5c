//! The fish, sharks and embers that swim over the glowing sea. Each is a texel, steered on the GPU once a
//! generation, and is drawn as one triangle.

use std::cell::OnceCell;

use glam::{UVec2, Vec2};
use sim_core::wator::View as Shape;

use super::fields::Fields;
use super::{Uniforms, sea_shader};
use crate::gpu::{Bindings, Blend, Shader, Texture};
use crate::{Quality, Stage};

pub const STEERING_SHADER: Shader =
    sea_shader!("wator/camera.wgsl", "wator/shoal.wgsl", "wator/steering.wgsl");
pub const FLAT_SHADER: Shader = sea_shader!("wator/camera.wgsl", "wator/shoal.wgsl", "wator/swimmers.wgsl");
pub const PLANET_SHADER: Shader = sea_shader!("wator/torus.wgsl", "wator/shoal.wgsl", "wator/swimmers.wgsl");

/// The bits of floats, since WebGL2 cannot draw into whole floats.
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba32Uint;

/// The screen has a column of swimmers for each square of this side, in world pixels.
const COLUMN_SQUARE: f32 = 144.0;
const MOST_COLUMNS: u32 = 400;

/// Of embers, of fish and of sharks.
const FEW_ROWS: [u32; 3] = [2, 25, 7];
const MANY_ROWS: [u32; 3] = [60, 130, 24];

pub struct Shoal {
    /// They take turns as the newer, in step with the fields.
    states: [Texture; 2],
    steering_bindings: [Bindings; 2],
    drawing_bindings: [Bindings; 2],
    steering: wgpu::RenderPipeline,
    /// Each view's pipeline waits until it is shown, so that the first picture comes sooner.
    flat: OnceCell<wgpu::RenderPipeline>,
    planet: OnceCell<wgpu::RenderPipeline>,
    /// Of the fish and of the sharks.
    pub first_rows: Vec2,
}

impl Shoal {
    pub(super) fn new(stage: &Stage, world_size: Vec2, uniforms: &Uniforms, fields: &Fields) -> Self {
        let [embers, fish, sharks] = if stage.quality == Quality::High { MANY_ROWS } else { FEW_ROWS };
        let columns = ((world_size / COLUMN_SQUARE).element_product() as u32).min(MOST_COLUMNS);
        let states =
            [(); 2].map(|()| Texture::new(&stage.gpu, UVec2::new(columns, embers + fish + sharks), FORMAT));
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
            first_rows: UVec2::new(embers, embers + fish).as_vec2(),
        }
    }

    pub fn advance(&self, stage: &Stage, encoder: &mut wgpu::CommandEncoder, newer: usize) {
        stage.fill(encoder, &self.states[newer].view, &self.steering, &self.steering_bindings[newer]);
    }

    pub fn draw(&self, stage: &Stage, pass: &mut wgpu::RenderPass, shape: Shape, newer: usize) {
        let (pipeline, shader) = match shape {
            Shape::Flat => (&self.flat, &FLAT_SHADER),
            Shape::Torus => (&self.planet, &PLANET_SHADER),
        };
        let bindings = &self.drawing_bindings[newer];
        pass.set_pipeline(pipeline.get_or_init(|| {
            stage.compile(shader).pipeline("spark").bindings(bindings).blend(Blend::Screen).build()
        }));
        pass.set_bind_group(1, &bindings.group, &[]);
        // Not instances, which a software rasteriser would shade one at a time.
        pass.draw(0..3 * self.states[newer].size().element_product(), 0..1);
    }
}

//! Draws the foliage, and whatever falls through the air.
//!
//! Each sprig is told how much foliage lies beside and above it, so that a low sun gilds only the
//! rim of the crown, and a high one only its top.

use glam::{Vec2, Vec3};
use rand::RngExt;
use sim_core::ease::smoothstep;
use sim_core::random::Generator;
use sim_core::scenic::Scenic;

use super::foliage::{Foliage, Sprig};
use super::grid::Grid;
use super::landscape::layer_shader;
use super::mesh::bytes;
use super::palette::Look;
use crate::gpu::{Bindings, Blend, Shader, Vertices};
use crate::{Stage, vertex_struct};

pub const SHADER: Shader = layer_shader!("scenic/leaves.wgsl");

/// Light is followed this far toward a sprig: the distance of each look, and its weight.
const LOOKS: [(f32, f32); 5] = [(7.0, 0.3), (18.0, 0.24), (34.0, 0.17), (60.0, 0.1), (110.0, 0.07)];
/// As in `leaves.wgsl`.
const LONGEST_HANG: f32 = 300.0;
const SNOWFLAKE: f32 = 3.6;
const FALLING_LEAF: f32 = 10.0;

vertex_struct! {
    /// `leaf_vertex` explains the fields. A sprig is three of the same.
    struct LeafVertex {
        middle: Vec2,
        form: [f32; 4],
        clump: [i8; 4],
        clear: [u8; 4],
        traits: [u8; 4],
        joint: u32,
    }
}

pub struct Leaves {
    pipeline: wgpu::RenderPipeline,
    vertices: Vertices<LeafVertex>,
    /// The first vertex of the leaves in front of the branches.
    split: u32,
}

impl Leaves {
    pub fn new(stage: &Stage, world: &Scenic, look: &Look, foliage: &Foliage, bindings: &Bindings) -> Self {
        let Foliage { sprigs, thickness } = foliage;
        let split = 3 * sprigs.partition_point(|sprig| sprig.place.z < 0.0) as u32;
        let mut random = world.seed.stream("falling").generator();
        let falling = (0..look.falling).map(|_| falling(world, look, sprigs, &mut random));
        let growing = sprigs.iter().map(|sprig| growing(sprig, thickness));
        let vertices: Vec<_> = growing.chain(falling).flat_map(|vertex| [vertex; 3]).collect();
        let module = stage.compile(&SHADER);
        let pipeline = module.pipeline("leaf").bindings(bindings).vertices::<LeafVertex>().blend(Blend::Over);
        Self { pipeline: pipeline.build(), vertices: Vertices::new(&stage.gpu, &vertices), split }
    }

    pub fn draw_behind_branches(&self, pass: &mut wgpu::RenderPass) {
        self.draw(pass, 0..self.split);
    }

    pub fn draw_before_branches(&self, pass: &mut wgpu::RenderPass) {
        self.draw(pass, self.split..self.vertices.count());
    }

    fn draw(&self, pass: &mut wgpu::RenderPass, vertices: std::ops::Range<u32>) {
        pass.set_pipeline(&self.pipeline);
        pass.set_vertex_buffer(0, self.vertices.all());
        pass.draw(vertices, 0..1);
    }
}

fn growing(sprig: &Sprig, thickness: &Grid) -> LeafVertex {
    let layers = |offset: Vec2| thickness.at(sprig.place.truncate() + offset);
    let [left, right, above] = [Vec2::new(-1.0, -0.1), Vec2::new(1.0, -0.1), Vec2::NEG_Y].map(|way| {
        (-LOOKS.iter().map(|&(distance, weight)| weight * layers(way * distance)).sum::<f32>()).exp()
    });
    let through = ((-0.9 * layers(Vec2::ZERO)).exp() / 0.65).min(1.0);
    // Leaves above keep the sky from it, and so do those in front if it is at the back.
    let buried = smoothstep(110.0, -110.0, sprig.place.z) * smoothstep(0.2, 1.6, layers(Vec2::ZERO));
    let openness = (0.45 + 0.55 * above.sqrt()) * (1.0 - 0.6 * buried) * (0.8 - 0.35 * sprig.normal.y);
    vertex(sprig, [left, right, above, through], openness, 0.0)
}

/// A leaf that leaves the crown again and again, or a snowflake from anywhere in the sky.
fn falling(world: &Scenic, look: &Look, sprigs: &[Sprig], random: &mut Generator) -> LeafVertex {
    let (layout, source) = (&world.layout, sprigs[random.random_range(0..sprigs.len())]);
    let (place, size, spread, joint) = if look.is_snowy {
        let shares = Vec2::new(random.random_range(-0.3..1.3), random.random_range(-0.4..0.6));
        ((shares * layout.size).extend(0.0), SNOWFLAKE, 1.0, 0)
    } else {
        (source.place, FALLING_LEAF, 0.55, source.joint)
    };
    let reach = Vec2::X * size * random.random_range(0.6..1.3);
    let normal = Vec3::new(0.0, -0.8, 0.6);
    let loose = Sprig { place, reach, spread, normal, luck: random.random(), joint, hang: 0.0, ..source };
    vertex(&loose, [0.7; 4], 1.0, layout.ground(place.x, random.random_range(0.1..0.6)).y)
}

fn vertex(sprig: &Sprig, clear: [f32; 4], openness: f32, ground: f32) -> LeafVertex {
    LeafVertex {
        middle: sprig.place.truncate(),
        form: [sprig.reach.x, sprig.reach.y, sprig.spread, ground],
        clump: sprig.normal.extend(0.0).to_array().map(|part| (part * 127.0) as i8),
        clear: bytes(clear),
        traits: bytes([sprig.tint, sprig.luck, openness, sprig.hang / LONGEST_HANG]),
        joint: sprig.joint,
    }
}

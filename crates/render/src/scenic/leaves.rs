//! The tree's leaves, and whatever falls through the air.
//!
//! A leaf is lit as part of its clump: its normal blends those of its twig's tuft, its bough and
//! the whole crown. How thick the foliage is around it decides how much light comes through.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use rand::RngExt;
use sim_core::ease::smoothstep;
use sim_core::random::Generator;
use sim_core::scenic::{Bough, Branch, Scenic};

use super::grid::Grid;
use super::landscape::{joint_of, layer_shader};
use super::mesh::bytes;
use super::palette::Look;
use crate::gpu::{Bindings, Blend, Shader, Vertices};
use crate::{Quality, Region, Stage, vertex_struct};

pub const SHADER: Shader = layer_shader!("scenic/leaves.wgsl");

/// The radii of the tuft of leaves at the end of a twig, for a bough of `USUAL_BOUGH`.
const TUFT_RADII: Vec3 = Vec3::new(38.0, 23.0, 34.0);
const USUAL_BOUGH: f32 = 80.0;
/// The foliage's thickness is averaged over this many world pixels.
const THICKNESS_BLUR: f32 = 17.0;
/// What leaves hide is worked out in cells this wide, each of which is opaque from this much cover.
const COVER_CELL: f32 = 2.0;
const OPAQUE_COVER: f32 = 0.7;
const SNOWFLAKE: f32 = 2.0;

vertex_struct! {
    /// `leaf_vertex` explains the fields. A leaf is three of the same.
    struct LeafVertex {
        stalk: Vec2,
        form: [f32; 4],
        clump: [i8; 4],
        traits: [u8; 4],
        joint: u32,
    }
}

#[derive(Clone, Copy)]
struct Leaf {
    /// Its stalk, and how far it is toward the viewer.
    place: Vec3,
    /// From its stalk to its middle.
    reach: Vec2,
    half_width: f32,
    normal: Vec3,
    tint: f32,
    luck: f32,
    joint: u32,
    /// The y at which it lands, if it is falling.
    ground: Option<f32>,
}

pub struct Leaves {
    /// How many layers of leaves lie over each part of the crown.
    pub thickness: Grid,
    pipeline: wgpu::RenderPipeline,
    vertices: Vertices<LeafVertex>,
    /// The first vertex of the leaves in front of the branches.
    split: u32,
}

impl Leaves {
    pub fn new(stage: &Stage, world: &Scenic, look: &Look, bindings: &Bindings) -> Self {
        let mut random = world.seed.stream("leaves").generator();
        let mut leaves = foliage(world, look, stage.quality, &mut random);
        let thickness = thickness(&leaves);
        leaves.sort_by(|a, b| a.place.z.total_cmp(&b.place.z));
        if stage.quality == Quality::Low {
            drop_hidden(&mut leaves, thickness.region);
        }
        let split = 3 * leaves.partition_point(|leaf| leaf.place.z < 0.0) as u32;
        let falling: Vec<_> = (0..look.falling).map(|_| falling(world, look, &leaves, &mut random)).collect();
        let vertices: Vec<_> =
            leaves.iter().chain(&falling).flat_map(|leaf| [leaf.vertex(&thickness); 3]).collect();
        let module = stage.compile(&SHADER);
        let pipeline = module.pipeline("leaf").bindings(bindings).vertices::<LeafVertex>().blend(Blend::Over);
        Self { thickness, pipeline: pipeline.build(), vertices: Vertices::new(&stage.gpu, &vertices), split }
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

fn foliage(world: &Scenic, look: &Look, quality: Quality, random: &mut Generator) -> Vec<Leaf> {
    // Fewer leaves are larger.
    let (per_twig, scale) = match quality {
        Quality::Low => (21.0, 1.28),
        Quality::High => (80.0, 0.72),
    };
    let boughs = &world.tree.boughs;
    let middle = boughs.iter().map(|bough| bough.centre).sum::<Vec2>() / boughs.len() as f32;
    let tints: Vec<f32> = boughs.iter().map(|_| random.random_range(-0.16..0.16)).collect();
    let mut leaves = Vec::new();
    for (index, twig) in world.tree.branches.iter().enumerate() {
        let Some(bough) = twig.bough else { continue };
        let size = (boughs[bough].radii.x / USUAL_BOUGH).max(0.85) * random.random_range(0.75..1.15);
        let tuft = Tuft {
            twig,
            joint: joint_of(Some(index)),
            bough: boughs[bough],
            crown_middle: middle,
            radii: TUFT_RADII * size,
            tint: 0.45 + tints[bough] + random.random_range(-0.1..0.1),
            leaf: look.leaf * scale,
        };
        leaves.extend((0..(per_twig * look.foliage * size * size) as usize).map(|_| tuft.leaf(random)));
    }
    leaves
}

struct Tuft<'tree> {
    twig: &'tree Branch,
    joint: u32,
    bough: Bough,
    crown_middle: Vec2,
    radii: Vec3,
    tint: f32,
    leaf: Vec2,
}

impl Tuft<'_> {
    fn leaf(&self, random: &mut Generator) -> Leaf {
        let toward: f32 = random.random_range(-1.0..1.0);
        let around = Vec2::from_angle(random.random_range(0.0..TAU));
        let in_tuft =
            (around * (1.0 - toward * toward).sqrt()).extend(toward) * random.random::<f32>().powf(0.45);
        let place = self.twig.point(0.85).extend(self.twig.nearness) + in_tuft * self.radii;
        let in_bough = (place - self.bough.centre.extend(self.bough.nearness))
            / (self.bough.radii.extend(self.bough.radii.x) + self.radii);
        let in_crown = (place - self.crown_middle.extend(0.0)) / 400.0;
        let scatter = Vec3::from(random.random::<[f32; 3]>()) - 0.5;
        // Leaves point out of their tuft, and hang a little.
        let pointing = (around + scatter.truncate() * 1.6 + Vec2::new(0.0, 0.35)).normalize_or(Vec2::Y);
        let size = self.leaf * random.random_range(0.7..1.2);
        Leaf {
            place: place - pointing.extend(0.0) * size.x,
            reach: pointing * size.x,
            half_width: size.y * random.random_range(0.6..1.0),
            normal: (0.5 * in_tuft + 1.1 * in_bough + 0.65 * in_crown + 0.4 * scatter).normalize_or(Vec3::Z),
            tint: self.tint - 0.2 * in_bough.y + random.random_range(-0.14..0.14),
            luck: random.random(),
            joint: self.joint,
            ground: None,
        }
    }
}

/// A leaf that leaves the crown again and again, or a snowflake from anywhere in the sky.
fn falling(world: &Scenic, look: &Look, leaves: &[Leaf], random: &mut Generator) -> Leaf {
    let layout = &world.layout;
    let mut leaf = leaves[random.random_range(0..leaves.len())];
    if look.is_snowy {
        let radius = SNOWFLAKE * random.random_range(0.5..1.4);
        let place = Vec2::new(random.random_range(-0.3..1.3), random.random_range(-0.4..0.6)) * layout.size;
        leaf = Leaf {
            place: place.extend(0.0),
            reach: Vec2::X * radius,
            half_width: 1.2 * radius,
            joint: 0,
            ..leaf
        };
    }
    let ground = layout.ground(leaf.place.x, random.random_range(0.1..0.6)).y;
    Leaf { ground: Some(ground), normal: Vec3::new(0.0, -0.8, 0.6), luck: random.random(), ..leaf }
}

fn thickness(leaves: &[Leaf]) -> Grid {
    let places = || leaves.iter().map(Leaf::middle);
    let origin = places().fold(Vec2::MAX, Vec2::min) - 3.0 * THICKNESS_BLUR;
    let size = places().fold(Vec2::MIN, Vec2::max) + 3.0 * THICKNESS_BLUR - origin;
    let mut grid = Grid::new(Region { origin, size }, (size * 3.0 / THICKNESS_BLUR).as_uvec2());
    for leaf in leaves {
        // A leaf's area is about twice its half length times its half width, and a blot's is its radius squared.
        let layers = 2.0 * leaf.reach.length() * leaf.half_width / (THICKNESS_BLUR * THICKNESS_BLUR);
        grid.blot(leaf.middle(), Vec2::splat(THICKNESS_BLUR), layers);
    }
    grid
}

/// Removes the leaves that nearer ones all but cover. `leaves` has the nearest last.
fn drop_hidden(leaves: &mut Vec<Leaf>, crown: Region) {
    let mut cover = Grid::new(crown, (crown.size / COVER_CELL).as_uvec2());
    leaves.reverse();
    leaves.retain(|leaf| {
        let is_seen =
            [-0.6, 0.0, 0.6].iter().any(|&along| cover.at(leaf.middle() + leaf.reach * along) < OPAQUE_COVER);
        if is_seen {
            cover.blot(
                leaf.middle(),
                Vec2::splat(1.15 * (leaf.reach.length() * leaf.half_width).sqrt()),
                1.0,
            );
        }
        is_seen
    });
    leaves.reverse();
}

impl Leaf {
    fn middle(&self) -> Vec2 {
        self.place.truncate() + self.reach
    }

    fn vertex(&self, thickness: &Grid) -> LeafVertex {
        let layers = |offset: f32| {
            if self.ground.is_some() { 0.0 } else { thickness.at(self.middle() - Vec2::Y * offset) }
        };
        let thinness = (-0.85 * layers(0.0)).exp().min(0.6) / 0.6;
        // Leaves above shade it, and so do those in front if it is at the back.
        let overhead = (layers(18.0) + layers(40.0) + layers(70.0)) / 3.0;
        let buried = smoothstep(120.0, -160.0, self.place.z) * smoothstep(0.2, 1.6, layers(0.0));
        let openness =
            (0.4 + 0.6 * (-0.45 * overhead).exp()) * (1.0 - 0.55 * buried) * (0.85 - 0.3 * self.normal.y);
        LeafVertex {
            stalk: self.place.truncate(),
            form: [self.reach.x, self.reach.y, self.half_width, self.ground.unwrap_or(0.0)],
            clump: self.normal.extend(thinness).to_array().map(|part| (part * 127.0) as i8),
            traits: bytes([self.tint, self.luck, openness, 0.0]),
            joint: self.joint,
        }
    }
}

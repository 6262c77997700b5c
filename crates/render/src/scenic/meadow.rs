//! The ground, and blades of grass and wild flowers sorted from the crest to the front.

use glam::{FloatExt, Vec2};
use rand::RngExt;
use sim_core::noise::field;
use sim_core::random::Generator;
use sim_core::scenic::{Layout, Scenic, TREE_DEPTH};

use super::landscape::{MARGIN, layer_shader};
use super::mesh::{Mesh, Strips, bytes};
use super::palette::Look;
use crate::gpu::{Bindings, Blend, Shader};
use crate::{Quality, Stage, vertex_struct};

pub const SHADER: Shader = layer_shader!("scenic/meadow.wgsl");

const MOST_BLADES: f32 = 80_000.0;
/// The length and half width of a blade at the crest and at the front, in world pixels.
const BLADE_SIZES: [Vec2; 2] = [Vec2::new(17.0, 0.9), Vec2::new(125.0, 2.9)];
/// Blades grow in tufts of this many.
const TUFT: usize = 4;
const FRINGE_SPACING: f32 = 11.0;
/// The radius of a wild flower at the crest and at the front, and the width of a drift of them.
const BLOOM_RADII: [f32; 2] = [1.2, 6.5];
const DRIFT_WIDTH: f32 = 260.0;

vertex_struct! {
    /// `ground_vertex` explains it.
    struct GroundVertex {
        site: [f32; 4],
    }
}

vertex_struct! {
    /// `blade_vertex` explains the fields.
    struct BladeVertex {
        site: [f32; 4],
        form: [f32; 4],
        traits: [u8; 4],
    }
}

pub struct Meadow {
    ground_pipeline: wgpu::RenderPipeline,
    blade_pipeline: wgpu::RenderPipeline,
    ground: Mesh<GroundVertex>,
    blades: Mesh<BladeVertex>,
    /// The first index of the blades in front of the tree.
    split: u32,
}

impl Meadow {
    pub fn new(stage: &Stage, world: &Scenic, look: &Look, bindings: &Bindings) -> Self {
        let module = stage.compile(&SHADER);
        let pipeline = |name| module.pipeline(name).bindings(bindings).blend(Blend::Over);
        let (mut blades, split) = grass(world, look, stage.quality);
        add_blooms(&mut blades, world, look, stage.quality);
        Self {
            ground_pipeline: pipeline("ground").vertices::<GroundVertex>().build(),
            blade_pipeline: pipeline("blade").vertices::<BladeVertex>().build(),
            ground: ground(&world.layout, stage.quality).upload(&stage.gpu),
            blades: blades.upload(&stage.gpu),
            split,
        }
    }

    pub fn draw_behind_tree(&self, pass: &mut wgpu::RenderPass) {
        self.ground.draw(pass, &self.ground_pipeline);
        self.blades.draw_part(pass, &self.blade_pipeline, 0..self.split);
    }

    pub fn draw_before_tree(&self, pass: &mut wgpu::RenderPass) {
        self.blades.draw_part(pass, &self.blade_pipeline, self.split..self.blades.index_count);
    }
}

fn ground(layout: &Layout, quality: Quality) -> Strips<GroundVertex> {
    let (column_width, rows) = match quality {
        Quality::Low => (56.0, 6),
        Quality::High => (36.0, 9),
    };
    let columns = ((layout.size.x + 2.0 * MARGIN) / column_width).ceil() as u32;
    let mut strips = Strips::new();
    for row in 0..rows {
        strips.add((0..=columns).map(|column| {
            let x = column as f32 * column_width - MARGIN;
            [row, row + 1].map(|row| {
                let depth = (row as f32 / rows as f32).powf(1.4);
                let place = layout.ground(x, depth);
                GroundVertex { site: [place.x, place.y, depth, place.y - layout.ground(x, 0.0).y] }
            })
        }));
    }
    strips
}

/// The blades, and the first index of those in front of the tree.
fn grass(world: &Scenic, look: &Look, quality: Quality) -> (Strips<BladeVertex>, u32) {
    // Fewer blades are wider, and have fewer joints.
    let (blades_per_pixel, breadth, joint_spacing) = match quality {
        Quality::Low => (1.1, 1.45, 52.0),
        Quality::High => (4.7, 1.0, 22.0),
    };
    let (layout, seed) = (&world.layout, world.seed.stream("grass"));
    let blades = blades_per_pixel * (layout.size.x + 2.0 * MARGIN) * layout.stretch * world.settings.grass;
    let tufts = blades.min(MOST_BLADES) as usize / TUFT;
    let (mut strips, mut split, mut random) = (Strips::new(), 0, seed.generator());
    // However few the blades, enough stand on the crest to break its outline.
    let fringe = tufts.min(((layout.size.x + 2.0 * MARGIN) / FRINGE_SPACING) as usize);
    for tuft in 0..fringe + tufts {
        // Perspective packs the far blades closer.
        let depth = (tuft.saturating_sub(fringe) as f32 / tufts as f32).powf(2.1);
        let root = layout.ground(random.random_range(-MARGIN..layout.size.x + MARGIN), depth);
        let vigour = 1.0 + 0.55 * field(seed, Vec2::new(root.x / 150.0, depth * 5.0));
        let size =
            BLADE_SIZES[0].lerp(BLADE_SIZES[1], depth) * Vec2::new(vigour * layout.stretch.sqrt(), breadth);
        for _ in 0..TUFT {
            let splay: f32 = random.random_range(-1.0..1.0);
            let blade = Blade {
                root: root + Vec2::new(splay * (4.0 + 0.1 * size.x), 2.0),
                size: size * Vec2::new(random.random_range(0.55..1.2), random.random_range(0.7..1.15)),
                lean: 0.85 * splay - 0.25 * layout.side,
                depth,
                tint: random.random(),
            };
            blade.add(&mut strips, joint_spacing, look, &mut random);
        }
        if depth < TREE_DEPTH {
            split = strips.index_count();
        }
    }
    (strips, split)
}

/// The heads of wild flowers, in drifts of one colour. They stand in front of the tree, and the grass
/// passes for their stalks.
fn add_blooms(strips: &mut Strips<BladeVertex>, world: &Scenic, look: &Look, quality: Quality) {
    let (layout, seed) = (&world.layout, world.seed.stream("blooms"));
    let mut random = seed.generator();
    let share = match quality {
        Quality::Low => 0.45,
        Quality::High => 1.0,
    };
    // About a third of the tries fall in a drift.
    let tries = 3.0 * share * look.blooms * (layout.size.x + 2.0 * MARGIN) * layout.stretch;
    let tries = (tries * world.settings.grass.min(1.0)).min(MOST_BLADES) as usize;
    for index in 0..tries {
        let depth = TREE_DEPTH + (1.0 - TREE_DEPTH) * (index as f32 / tries as f32).powf(1.4);
        let root = layout.ground(random.random_range(-MARGIN..layout.size.x + MARGIN), depth);
        let patch = Vec2::new(root.x / DRIFT_WIDTH, depth * 3.5);
        if field(seed, patch) < random.random_range(0.0..0.3) {
            continue;
        }
        let size = random.random_range(0.6..1.15) * layout.stretch.sqrt();
        let length = BLADE_SIZES[0].lerp(BLADE_SIZES[1], depth).x * size;
        let site = [root.x, root.y, depth, BLOOM_RADII[0].lerp(BLOOM_RADII[1], depth) * size];
        let lean = random.random_range(-0.4..0.4) - 0.25 * layout.side;
        let kind = field(seed.at(1), 0.7 * patch) + random.random_range(-0.25..0.25) > 0.05;
        let traits = bytes([1.0, 0.5, random.random(), kind.into()]);
        strips.add(
            [-1.0, 1.0]
                .map(|y| [-1.0, 1.0].map(|x| BladeVertex { site, form: [length, x, lean, y], traits })),
        );
    }
}

struct Blade {
    root: Vec2,
    size: Vec2,
    lean: f32,
    depth: f32,
    tint: f32,
}

impl Blade {
    fn add(
        mut self,
        strips: &mut Strips<BladeVertex>,
        joint_spacing: f32,
        look: &Look,
        random: &mut Generator,
    ) {
        let joints = (self.size.x / joint_spacing).ceil() as u32;
        let shares = (0..joints).map(|joint| joint as f32 / joints as f32);
        if random.random::<f32>() < look.flowering {
            // A tall thin stalk, with a head like a grain of wheat.
            (self.size.x, self.lean) = (self.size.x * 1.45, self.lean * 0.5);
            let stalk = shares.map(|along| (0.84 * along, 0.3, 0.0));
            let ear = [(0.84, 0.3, 0.6), (0.88, 0.95, 1.0), (0.94, 0.85, 1.0)];
            strips.add(stalk.chain(ear).map(|(along, width, head)| self.rung(along, width, head)));
            strips.add_tip(self.vertex(1.0, 0.0, 0.5, 1.0));
        } else {
            strips.add(shares.map(|along| self.rung(along, 1.0 - along * along, 0.0)));
            strips.add_tip(self.vertex(1.0, 0.0, 0.5, 0.0));
        }
    }

    fn rung(&self, along: f32, width: f32, head: f32) -> [BladeVertex; 2] {
        [0.0, 1.0].map(|edge| self.vertex(along, width, edge, head))
    }

    fn vertex(&self, along: f32, width: f32, edge: f32, head: f32) -> BladeVertex {
        BladeVertex {
            site: [self.root.x, self.root.y, self.depth, 0.0],
            form: [self.size.x, self.size.y * width, self.lean, 0.0],
            traits: bytes([along, edge, self.tint, head]),
        }
    }
}

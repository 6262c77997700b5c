//! Lays out the floor, its plants and its coral once, and draws them a distance at a time.

use std::ops::Range;

use glam::{UVec2, Vec2};
use sim_core::chase::Chase;
use sim_core::ease::smoothstep;
use sim_core::random::Seed;

use super::coral::{self, Colony};
use super::floor::{Boulder, BoulderVertex, OVERSCAN, RIDGES, Ridge, RidgeVertex, SAND};
use super::plants::{Frond, Site};
use super::{Colours, FISH_DISTANCE, SeaUniform};
use crate::gpu::{Bindings, Blend, Shader, Texture, VertexStruct, Vertices};
use crate::{Quality, Stage, shader};

pub const STONE_SHADER: Shader = shader!(["noise.wgsl", "chase/stone.wgsl"]);
pub const SHADER: Shader = shader!(
    [
        "chase/sea.wgsl",
        "chase/light.wgsl",
        "chase/floor.wgsl",
        "chase/sand.wgsl",
        "chase/plants.wgsl",
        "chase/coral.wgsl"
    ],
    SeaUniform,
    Colours
);

/// Also in `floor.wgsl`.
const STONE_TEXELS: UVec2 = UVec2::splat(512);
/// The share of the kelp that grows on each ridge.
const KELP_SHARES: [f32; RIDGES.len()] = [0.38, 0.3, 0.16, 0.16];
/// A stalk's height, as shares of the water above its root.
const KELP_HEIGHTS: [f32; 2] = [0.35, 0.8];
/// Kelp grows in groves of this many stalks, this far across.
const GROVE: (u32, f32) = (3, 230.0);
/// Between these numbers of stalks the groves become a forest: taller, and all across the screen.
const FOREST: [f32; 2] = [12.0, 40.0];
const WIDTH_PER_TUFT: f32 = 210.0;
/// The width of each ridge that has one patch of coral, and a patch's colonies and their spacing.
const WIDTH_PER_PATCH: [f32; RIDGES.len()] = [960.0, 640.0, 960.0, 960.0];
const PATCH: (u64, f32) = (3, 62.0);
/// Where coral grows on each boulder of a rock, from -1 on its left to 1 on its right.
const LEDGES: [&[f32]; Boulder::PER_ROCK] = [&[-0.3], &[-0.6, 0.6], &[-0.6, 0.6], &[0.0], &[0.0]];
/// At low quality, and twice as many at high: segments of a frond on each ridge, and points of its crest in a panel.
const KELP_SEGMENTS: [u32; RIDGES.len()] = [3, 3, 4, 5];
const CREST_POINTS: [usize; RIDGES.len()] = [3, 3, 1, 3];

/// The tile of stone, and the shapes of coral.
pub fn textures(stage: &Stage) -> [Texture; 2] {
    let bake = |shader, name, size, format| {
        let gpu = &stage.gpu;
        let (texture, nothing) = (Texture::new(gpu, size, format), Bindings::new(gpu, &[]));
        let pipeline = stage.compile(shader).pipeline(name).cover().bindings(&nothing).target(format).build();
        gpu.submit(|encoder| stage.fill(encoder, &texture.view, &pipeline, &nothing));
        texture
    };
    [
        bake(&STONE_SHADER, "stone", STONE_TEXELS, wgpu::TextureFormat::R8Unorm),
        bake(&coral::SHAPES_SHADER, "shapes", coral::SHAPES_TEXELS, wgpu::TextureFormat::Rg8Unorm),
    ]
}

/// Fronds whose strips have the same number of segments.
struct Bed {
    fronds: Range<u32>,
    segments: u32,
}

/// What stands at one distance: plants and coral, and the ridge that hides their roots.
struct Layer {
    plants: Bed,
    coral: Range<u32>,
    crest: Range<u32>,
    ground: Range<u32>,
}

/// One boulder of every rock, and the coral that grows from behind them.
struct Tier {
    coral: Range<u32>,
    boulders: Range<u32>,
}

/// A pipeline and all that it draws.
type Batch<Vertex> = (wgpu::RenderPipeline, Vertices<Vertex>);

pub struct Scenery {
    crests: Batch<RidgeVertex>,
    grounds: Batch<RidgeVertex>,
    boulders: Batch<BoulderVertex>,
    fronds: Batch<Frond>,
    colonies: Batch<Colony>,
    /// In place of those for a crest and its ground.
    sand: [wgpu::RenderPipeline; 2],
    layers: [Layer; RIDGES.len()],
    tiers: [Tier; Boulder::PER_ROCK],
}

impl Scenery {
    pub fn new(stage: &Stage, bindings: &Bindings, world: &Chase) -> Self {
        let seed = world.seed.stream("scenery");
        let fineness = if stage.quality == Quality::High { 2 } else { 1 };
        let (mut crests, mut grounds, mut boulders, mut fronds) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let mut colonies = Vec::new();
        let tiers = std::array::from_fn(|tier| {
            let [colony, vertex] = [colonies.len(), boulders.len()].map(|count| count as u32);
            for (index, rock) in (0..).zip(&world.rocks) {
                let seed = seed.stream("rocks").at(index);
                if let Some(boulder) = Boulder::heap(rock, seed, fineness).nth(tier) {
                    boulder.append(rock, &mut boulders);
                    encrust(&boulder, LEDGES[tier], seed.stream("coral").at(tier as u64), &mut colonies);
                }
            }
            Tier { coral: colony..colonies.len() as u32, boulders: vertex..boulders.len() as u32 }
        });
        let layers = std::array::from_fn(|index| {
            let [frond, colony, crest, ground] =
                [fronds.len(), colonies.len(), crests.len(), grounds.len()].map(|count| count as u32);
            let (ridge, segments) = (&RIDGES[index], KELP_SEGMENTS[index] * fineness);
            if !world.rocks.is_empty() {
                let points = CREST_POINTS[index] * fineness as usize;
                ridge.append(RIDGES.get(index + 1), (world.view, seed), points, [&mut crests, &mut grounds]);
                colonise(world.view, ridge, WIDTH_PER_PATCH[index], seed, &mut colonies);
            }
            plant(world, ridge, KELP_SHARES[index], segments, seed, &mut fronds);
            Layer {
                plants: Bed { fronds: frond..fronds.len() as u32, segments },
                coral: colony..colonies.len() as u32,
                crest: crest..crests.len() as u32,
                ground: ground..grounds.len() as u32,
            }
        });

        let (module, gpu) = (stage.compile(&SHADER), &stage.gpu);
        let opaque = |name| module.pipeline(name).bindings(bindings);
        let blended = |name| opaque(name).blend(Blend::Over);
        Self {
            crests: (
                blended("crest").vertex_of("ridge").vertices::<RidgeVertex>().build(),
                Vertices::new(gpu, &crests),
            ),
            grounds: (
                opaque("ground").vertex_of("ridge").vertices::<RidgeVertex>().build(),
                Vertices::new(gpu, &grounds),
            ),
            boulders: (blended("boulder").vertices::<BoulderVertex>().build(), Vertices::new(gpu, &boulders)),
            fronds: (blended("frond").instances::<Frond>().strip().build(), Vertices::new(gpu, &fronds)),
            colonies: (blended("coral").instances::<Colony>().strip().build(), Vertices::new(gpu, &colonies)),
            sand: [blended("sand_crest").vertex_of("sand"), opaque("sand")]
                .map(|pipeline| pipeline.vertices::<RidgeVertex>().build()),
            layers,
            tiers,
        }
    }

    /// The floor hides the water below this height on the screen.
    pub fn waterline(world: &Chase) -> f32 {
        if world.rocks.is_empty() {
            world.view.y
        } else {
            RIDGES[0].lowest_crest(world.view) + OVERSCAN.y / 4.0
        }
    }

    /// All that lies behind the fish.
    pub fn draw_behind(&self, pass: &mut wgpu::RenderPass) {
        (0..RIDGES.len() - 1).for_each(|index| self.draw_layer(pass, index));
        for tier in &self.tiers {
            self.draw_coral(pass, &tier.coral);
            draw_triangles(pass, &self.boulders.0, &self.boulders.1, &tier.boulders);
        }
    }

    pub fn draw_foreground(&self, pass: &mut wgpu::RenderPass) {
        self.draw_layer(pass, RIDGES.len() - 1);
    }

    fn draw_layer(&self, pass: &mut wgpu::RenderPass, index: usize) {
        let layer = &self.layers[index];
        let [crest, ground] =
            if index == SAND { self.sand.each_ref() } else { [&self.crests.0, &self.grounds.0] };
        self.draw_bed(pass, &layer.plants);
        self.draw_coral(pass, &layer.coral);
        draw_triangles(pass, ground, &self.grounds.1, &layer.ground);
        draw_triangles(pass, crest, &self.crests.1, &layer.crest);
    }

    fn draw_coral(&self, pass: &mut wgpu::RenderPass, colonies: &Range<u32>) {
        if !colonies.is_empty() {
            pass.set_pipeline(&self.colonies.0);
            pass.set_vertex_buffer(0, self.colonies.1.starting_at(colonies.start));
            pass.draw(0..6, 0..colonies.end - colonies.start);
        }
    }

    fn draw_bed(&self, pass: &mut wgpu::RenderPass, Bed { fronds, segments }: &Bed) {
        if !fronds.is_empty() {
            pass.set_pipeline(&self.fronds.0);
            pass.set_vertex_buffer(0, self.fronds.1.starting_at(fronds.start));
            pass.draw(0..2 * (segments + 1), 0..fronds.end - fronds.start);
        }
    }
}

fn draw_triangles(
    pass: &mut wgpu::RenderPass,
    pipeline: &wgpu::RenderPipeline,
    buffer: &Vertices<impl VertexStruct>,
    vertices: &Range<u32>,
) {
    pass.set_pipeline(pipeline);
    pass.set_vertex_buffer(0, buffer.all());
    pass.draw(vertices.clone(), 0..1);
}

fn encrust(boulder: &Boulder, ledges: &[f32], seed: Seed, colonies: &mut Vec<Colony>) {
    colonies.extend((0..).zip(ledges).map(|(index, ledge)| {
        let lot = seed.at(index);
        let aside = ledge + 0.4 * lot.at(7).signed();
        Colony::new(boulder.ledge(aside), FISH_DISTANCE, 0.6 + 0.55 * lot.at(8).unit(), 0.3 * aside, lot)
    }));
}

/// Scatters patches of coral along a ridge, one in each `plot` of its width.
fn colonise(view: Vec2, ridge: &Ridge, plot: f32, floor_seed: Seed, colonies: &mut Vec<Colony>) {
    let seed = floor_seed.stream("coral").at(ridge.distance.to_bits().into());
    let crest = |x: f32| ridge.crest(x, view, floor_seed);
    for patch in 0..(view.x / plot).ceil() as u64 {
        let start = plot * (patch as f32 + 0.7 * seed.at(patch).unit());
        colonies.extend((0..PATCH.0).map(|index| {
            let lot = seed.at(patch).at(index);
            let x =
                start + PATCH.1 * (1.0 - 0.7 * ridge.distance) * (index as f32 + 0.4 * lot.at(7).signed());
            // It leans with the slope, so that the ground hides the whole of its foot.
            let (left, right) = (crest(x - 25.0), crest(x + 25.0));
            let root = Vec2::new(x, crest(x).max((left + right) / 2.0) + 6.0);
            Colony::new(root, ridge.distance, 0.65 + 0.6 * lot.at(8).unit(), (right - left).atan2(60.0), lot)
        }));
    }
}

/// Plants a ridge with its share of the kelp, and the nearest one with grass too.
fn plant(world: &Chase, ridge: &Ridge, share: f32, segments: u32, floor_seed: Seed, fronds: &mut Vec<Frond>) {
    let (view, has_floor) = (world.view, !world.rocks.is_empty());
    let seed = floor_seed.stream("plants").at(ridge.distance.to_bits().into());
    let site = |x: f32, seed: Seed| {
        let y = if has_floor { ridge.crest(x, view, floor_seed) + 10.0 } else { view.y + OVERSCAN.y };
        Site { root: Vec2::new(x, y), distance: ridge.distance, segments, seed }
    };
    let is_nearest = ridge.distance < FISH_DISTANCE;
    let stalks = (world.settings.kelp as f32 * share * view.x / 1920.0).round() as u32;
    let lushness = smoothstep(FOREST[0], FOREST[1], world.settings.kelp as f32);
    let openness = 1.0 + 2.0 * lushness;
    let groves = stalks.div_ceil(if is_nearest { GROVE.0 - 1 } else { GROVE.0 });
    for index in 0..stalks {
        let (lot, grove) = (seed.at(index.into()), index % groves);
        let across =
            (grove as f32 + seed.stream("groves").at(grove.into()).unit()) / groves as f32 * 2.0 - 1.0;
        // Near kelp frames the picture from its sides, and leaves the middle to the fish.
        let across = across.signum() * (1.0 - (1.0 - across.abs()) * (openness * ridge.distance).min(1.0));
        let site = site(view.x * (0.5 + 0.46 * across) + GROVE.1 * (lot.at(0).unit() - 0.5), lot.at(2));
        let height = site.root.y * (KELP_HEIGHTS[0] + (KELP_HEIGHTS[1] - KELP_HEIGHTS[0]) * lot.at(1).unit());
        site.kelp(height * (1.0 - 0.3 * ridge.distance + 0.5 * lushness), fronds);
    }
    for index in (0..(view.x / WIDTH_PER_TUFT) as u64).filter(|_| is_nearest && has_floor) {
        let lot = seed.stream("grass").at(index);
        site(view.x * lot.unit(), lot).tuft(0.6 + lot.at(9).unit(), fronds);
    }
}

//! Lays out the floor and its plants once, and draws them a distance at a time.

use std::ops::Range;

use glam::{UVec2, Vec2};
use sim_core::chase::Chase;
use sim_core::ease::smoothstep;
use sim_core::random::Seed;

use super::floor::{Boulder, BoulderVertex, OVERSCAN, RIDGES, Ridge, RidgeVertex};
use super::plants::{Frond, Site};
use super::{Colours, FISH_DISTANCE, SeaUniform};
use crate::gpu::{Bindings, Blend, Shader, Texture, VertexStruct, Vertices};
use crate::{Quality, Stage, shader};

pub const STONE_SHADER: Shader = shader!(["noise.wgsl", "chase/stone.wgsl"]);
pub const SHADER: Shader = shader!(
    ["chase/sea.wgsl", "chase/light.wgsl", "chase/floor.wgsl", "chase/plants.wgsl"],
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
/// The boulders of each rock that carry a sea fan.
const FAN_LEDGES: [u64; 2] = [1, 2];
/// At low quality, and twice as many at high: segments of a frond on each ridge, and points of a crest in a panel.
const KELP_SEGMENTS: [u32; RIDGES.len()] = [3, 3, 4, 6];
const CREST_POINTS: usize = 4;

pub fn stone(stage: &Stage) -> Texture {
    let (format, gpu) = (wgpu::TextureFormat::R8Unorm, &stage.gpu);
    let (stone, nothing) = (Texture::new(gpu, STONE_TEXELS, format), Bindings::new(gpu, &[]));
    let pipeline =
        stage.compile(&STONE_SHADER).pipeline("stone").cover().bindings(&nothing).target(format).build();
    gpu.submit(|encoder| stage.fill(encoder, &stone.view, &pipeline, &nothing));
    stone
}

/// Fronds whose strips have the same number of segments.
struct Bed {
    fronds: Range<u32>,
    segments: u32,
}

/// What stands at one distance: plants, and the ridge that hides their roots.
struct Layer {
    plants: Bed,
    crest: Range<u32>,
    ground: Range<u32>,
}

/// A pipeline and all that it draws.
type Batch<Vertex> = (wgpu::RenderPipeline, Vertices<Vertex>);

pub struct Scenery {
    crests: Batch<RidgeVertex>,
    grounds: Batch<RidgeVertex>,
    boulders: Batch<BoulderVertex>,
    fronds: Batch<Frond>,
    layers: [Layer; RIDGES.len()],
    coral: Bed,
}

impl Scenery {
    pub fn new(stage: &Stage, bindings: &Bindings, world: &Chase) -> Self {
        let seed = world.seed.stream("scenery");
        let fineness = if stage.quality == Quality::High { 2 } else { 1 };
        let (mut crests, mut grounds, mut boulders, mut fronds) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (index, rock) in (0..).zip(&world.rocks) {
            let seed = seed.stream("rocks").at(index);
            for (index, boulder) in (0..).zip(Boulder::heap(rock, seed)) {
                boulder.append(rock, &mut boulders);
                let lot = seed.stream("coral").at(index);
                let aside = lot.at(7).signed();
                let site =
                    Site { root: boulder.ledge(aside), distance: FISH_DISTANCE, segments: 1, seed: lot };
                if FAN_LEDGES.contains(&index) {
                    site.sea_fan(0.6 + 0.6 * lot.at(8).unit(), 0.4 * aside, &mut fronds);
                }
            }
        }
        let coral = Bed { fronds: 0..fronds.len() as u32, segments: 1 };
        let layers = std::array::from_fn(|index| {
            let [frond, crest, ground] =
                [fronds.len(), crests.len(), grounds.len()].map(|count| count as u32);
            let (ridge, segments) = (&RIDGES[index], KELP_SEGMENTS[index] * fineness);
            if !world.rocks.is_empty() {
                let points = CREST_POINTS * fineness as usize;
                ridge.append(RIDGES.get(index + 1), (world.view, seed), points, [&mut crests, &mut grounds]);
            }
            plant(world, ridge, KELP_SHARES[index], segments, seed, &mut fronds);
            Layer {
                plants: Bed { fronds: frond..fronds.len() as u32, segments },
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
            layers,
            coral,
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
        self.layers[..RIDGES.len() - 1].iter().for_each(|layer| self.draw_layer(pass, layer));
        self.draw_bed(pass, &self.coral);
        draw_triangles(pass, &self.boulders, 0..self.boulders.1.count());
    }

    pub fn draw_foreground(&self, pass: &mut wgpu::RenderPass) {
        self.draw_layer(pass, &self.layers[RIDGES.len() - 1]);
    }

    fn draw_layer(&self, pass: &mut wgpu::RenderPass, layer: &Layer) {
        self.draw_bed(pass, &layer.plants);
        draw_triangles(pass, &self.grounds, layer.ground.clone());
        draw_triangles(pass, &self.crests, layer.crest.clone());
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
    (pipeline, buffer): &Batch<impl VertexStruct>,
    vertices: Range<u32>,
) {
    pass.set_pipeline(pipeline);
    pass.set_vertex_buffer(0, buffer.all());
    pass.draw(vertices, 0..1);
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

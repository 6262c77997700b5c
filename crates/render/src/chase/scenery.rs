//! Lays out the floor and its plants once, and draws them a distance at a time.

use std::ops::Range;

use glam::{UVec2, Vec2};
use sim_core::chase::Chase;
use sim_core::random::Seed;

use super::floor::{Boulder, BoulderVertex, OVERSCAN, RIDGES, Ridge, RidgeVertex};
use super::kelp::{self, Blade};
use super::{Colours, FISH_DISTANCE, SeaUniform};
use crate::gpu::{Bindings, Blend, Shader, Texture, Vertices};
use crate::{Stage, shader};

pub const STONE_SHADER: Shader = shader!(["noise.wgsl", "chase/stone.wgsl"]);
pub const SHADER: Shader = shader!(
    ["chase/sea.wgsl", "chase/light.wgsl", "chase/floor.wgsl", "chase/kelp.wgsl"],
    SeaUniform,
    Colours
);

const STONE_TEXELS: UVec2 = UVec2::splat(512);
/// The share of the kelp that grows on each ridge.
const KELP_SHARES: [f32; RIDGES.len()] = [0.3, 0.3, 0.22, 0.18];
/// A stalk's height, as shares of the water above its root.
const KELP_HEIGHTS: [f32; 2] = [0.4, 0.88];
/// Kelp grows in groves of this many stalks, this far across.
const GROVE: (u32, f32) = (3, 230.0);
const WIDTH_PER_TUFT: f32 = 120.0;

pub fn stone(stage: &Stage) -> Texture {
    let (format, gpu) = (wgpu::TextureFormat::Rgba8Unorm, &stage.gpu);
    let (stone, nothing) = (Texture::new(gpu, STONE_TEXELS, format), Bindings::new(gpu, &[]));
    let pipeline =
        stage.compile(&STONE_SHADER).pipeline("stone").cover().bindings(&nothing).target(format).build();
    gpu.submit(|encoder| stage.fill(encoder, &stone.view, &pipeline, &nothing));
    stone
}

/// What stands at one distance: plants, and the ground that hides their roots.
struct Layer {
    blades: Range<u32>,
    ridge: Range<u32>,
}

pub struct Scenery {
    ridges: (wgpu::RenderPipeline, Vertices<RidgeVertex>),
    boulders: (wgpu::RenderPipeline, Vertices<BoulderVertex>),
    blades: (wgpu::RenderPipeline, Vertices<Blade>),
    layers: [Layer; RIDGES.len()],
    rock_grass: Range<u32>,
}

impl Scenery {
    pub fn new(stage: &Stage, bindings: &Bindings, world: &Chase) -> Self {
        let seed = world.seed.stream("scenery");
        let (mut ridges, mut boulders, mut blades) = (Vec::new(), Vec::new(), Vec::new());
        for (index, rock) in (0..).zip(&world.rocks) {
            let seed = seed.stream("rocks").at(index);
            for (index, boulder) in (0..).zip(Boulder::heap(rock, seed)) {
                boulder.append(rock, &mut boulders);
                let (lot, ledges) = (seed.stream("grass").at(index), boulder.ledges());
                kelp::tuft(ledges[lot.0 as usize % ledges.len()], 0.75, FISH_DISTANCE, lot, &mut blades);
            }
        }
        let rock_grass = 0..blades.len() as u32;
        let layers = std::array::from_fn(|index| {
            let (first_blade, first_vertex) = (blades.len() as u32, ridges.len() as u32);
            if !world.rocks.is_empty() {
                RIDGES[index].append(world.view, seed, &mut ridges);
            }
            plant(world, &RIDGES[index], KELP_SHARES[index], seed, &mut blades);
            Layer { blades: first_blade..blades.len() as u32, ridge: first_vertex..ridges.len() as u32 }
        });

        let (module, gpu) = (stage.compile(&SHADER), &stage.gpu);
        let pipeline = |name| module.pipeline(name).bindings(bindings).blend(Blend::Over);
        Self {
            ridges: (pipeline("ridge").vertices::<RidgeVertex>().build(), Vertices::new(gpu, &ridges)),
            boulders: (
                pipeline("boulder").vertices::<BoulderVertex>().build(),
                Vertices::new(gpu, &boulders),
            ),
            blades: (pipeline("blade").instances::<Blade>().strip().build(), Vertices::new(gpu, &blades)),
            layers,
            rock_grass,
        }
    }

    /// All that lies behind the fish.
    pub fn draw_behind(&self, pass: &mut wgpu::RenderPass) {
        self.layers[..RIDGES.len() - 1].iter().for_each(|layer| self.draw_layer(pass, layer));
        self.draw_blades(pass, &self.rock_grass);
        pass.set_pipeline(&self.boulders.0);
        pass.set_vertex_buffer(0, self.boulders.1.all());
        pass.draw(0..self.boulders.1.count(), 0..1);
    }

    pub fn draw_foreground(&self, pass: &mut wgpu::RenderPass) {
        self.draw_layer(pass, &self.layers[RIDGES.len() - 1]);
    }

    fn draw_layer(&self, pass: &mut wgpu::RenderPass, layer: &Layer) {
        self.draw_blades(pass, &layer.blades);
        pass.set_pipeline(&self.ridges.0);
        pass.set_vertex_buffer(0, self.ridges.1.all());
        pass.draw(layer.ridge.clone(), 0..1);
    }

    fn draw_blades(&self, pass: &mut wgpu::RenderPass, blades: &Range<u32>) {
        if !blades.is_empty() {
            pass.set_pipeline(&self.blades.0);
            pass.set_vertex_buffer(0, self.blades.1.starting_at(blades.start));
            pass.draw(0..4, 0..blades.end - blades.start);
        }
    }
}

/// Plants a ridge with its share of the kelp, and the nearest one with grass too.
fn plant(world: &Chase, ridge: &Ridge, share: f32, floor_seed: Seed, blades: &mut Vec<Blade>) {
    let (view, has_floor) = (world.view, !world.rocks.is_empty());
    let seed = floor_seed.stream("plants").at(ridge.distance.to_bits().into());
    let ground = |x: f32| {
        Vec2::new(x, if has_floor { ridge.crest(x, view, floor_seed) + 8.0 } else { view.y + OVERSCAN.y })
    };
    let is_nearest = ridge.distance < FISH_DISTANCE;
    let stalks = (world.settings.kelp as f32 * share * view.x / 1920.0).round() as u32;
    let groves = stalks.div_ceil(if is_nearest { GROVE.0 - 1 } else { GROVE.0 });
    for index in 0..stalks {
        let (lot, grove) = (seed.at(index.into()), index % groves);
        let across =
            (grove as f32 + seed.stream("groves").at(grove.into()).unit()) / groves as f32 * 2.0 - 1.0;
        // Near kelp frames the picture from its sides, and leaves the middle to the fish.
        let across = across.signum() * across.abs().powf(if is_nearest { 0.12 } else { 0.6 });
        let root = ground(view.x * (0.5 + 0.48 * across) + GROVE.1 * (lot.at(0).unit() - 0.5));
        let height = root.y * (KELP_HEIGHTS[0] + (KELP_HEIGHTS[1] - KELP_HEIGHTS[0]) * lot.at(1).unit());
        kelp::stalk(root, height * (1.0 - 0.35 * ridge.distance), ridge.distance, lot.at(2), blades);
    }
    for index in (0..(view.x / WIDTH_PER_TUFT) as u64).filter(|_| is_nearest && has_floor) {
        let lot = seed.stream("grass").at(index);
        kelp::tuft(ground(view.x * lot.unit()), 0.6 + lot.at(9).unit(), ridge.distance, lot, blades);
    }
}

//! Lays out the water, the land and all that grows on it once, and draws them a distance at a time.

use std::ops::{Range, RangeBounds};

use sim_core::chase::Chase;

use super::atlas::Atlas;
use super::gardens::{colonise, plant};
use super::land::{self, Insets, Land, Part};
use super::plants::{Frond, segments};
use super::ranges::{RANGES, ranges, sand_line};
use super::ridges::{OVERSCAN, Ridge};
use super::{Colours, FISH_DISTANCE, SeaUniform};
use crate::gpu::{Bindings, Blend, Shader, Vertices};
use crate::{Quality, Stage, shader};

pub const SHADER: Shader = shader!(
    [
        "chase/sea.wgsl",
        "chase/light.wgsl",
        "chase/water.wgsl",
        "chase/land.wgsl",
        "chase/sand.wgsl",
        "chase/plants.wgsl"
    ],
    SeaUniform,
    Colours
);

/// Low quality saves on the atlas by letting light die away under each crest. A far range has only its outline blended.
const BOULDER: Insets = Insets { face: 142.0, light: 142.0 };
const NEAREST_RANGE: Insets = Insets { face: 60.0, light: 60.0 };
const FAR_RANGE: Insets = Insets { face: 31.0, light: 165.0 };
const ALL_FACE: Insets = Insets { face: f32::INFINITY, light: f32::INFINITY };

/// How finely the backdrop is divided.
struct Grid {
    panel: f32,
    /// The share of the screen's height that shows the surface. Also in `water.wgsl`.
    surface: f32,
    /// Of the surface, and of the depths.
    rows: [u32; 2],
}

const COARSE: Grid = Grid { panel: 128.0, surface: 0.18, rows: [1, 4] };
const FINE: Grid = Grid { panel: 64.0, surface: 0.27, rows: [5, 10] };
/// The sand is drawn before the ridges that stand on it, and after those beyond it. Also in `land.wgsl`.
pub const SAND_DISTANCE: f32 = 0.5;
/// The water slides as things at this distance do. Also in `water.wgsl`.
const BACKDROP_DISTANCE: f32 = 0.8;
const SAND_PANEL: f32 = 100.0;

#[derive(Clone, Copy, PartialEq)]
enum Brush {
    Surface,
    Depths,
    Sand,
    Carved,
    Distant,
    Cliff,
    Mass,
    Frond,
    FarFrond,
}

struct Batch {
    distance: f32,
    brush: Brush,
    /// Of the land's vertices, or of the fronds.
    range: Range<u32>,
}

pub struct Scenery {
    /// One for each [`Brush`].
    pipelines: [wgpu::RenderPipeline; 9],
    land: Vertices<land::Vertex>,
    fronds: Vertices<Frond>,
    /// From far to near.
    batches: Vec<Batch>,
    quality: Quality,
}

/// The scenery while it is being laid out.
struct Layout {
    land: Land,
    fronds: Vec<Frond>,
    batches: Vec<Batch>,
}

impl Layout {
    /// Makes a batch of whatever `add` adds.
    fn batch(&mut self, distance: f32, brush: Brush, add: impl FnOnce(&mut Land, &mut Vec<Frond>)) {
        let count = |this: &Self| match brush {
            Brush::Frond | Brush::FarFrond => this.fronds.len() as u32,
            _ => this.land.vertices.len() as u32,
        };
        let first = count(self);
        add(&mut self.land, &mut self.fronds);
        let range = first..count(self);
        match self.batches.last_mut() {
            Some(last) if (last.distance, last.brush) == (distance, brush) => last.range.end = range.end,
            _ => self.batches.extend((!range.is_empty()).then_some(Batch { distance, brush, range })),
        }
    }

    fn add_backdrop(&mut self, world: &Chase, Grid { panel, surface, rows }: Grid, ridges: &[Ridge]) {
        let (view, haze_line, bottom) = (world.view, surface * world.view.y, sand_line(world));
        // The water's colour changes fastest near the top, so the rows are closest there.
        let levels = |from: f32, to: f32, rows: u32| -> Vec<f32> {
            let shares = (0..rows).map(|row| row as f32 / rows as f32);
            shares.map(|down| from + (to - from) * down * (0.8 + 0.2 * down)).chain([to]).collect()
        };
        for (brush, levels) in [
            (Brush::Surface, levels(0.0, haze_line, rows[0])),
            (Brush::Depths, levels(haze_line, bottom, rows[1])),
        ] {
            self.batch(1.0, brush, |land, _| {
                land.add_band(view.x, BACKDROP_DISTANCE, panel, &levels, ridges)
            });
        }
        if bottom < view.y {
            let (levels, nearer) = ([bottom, view.y + OVERSCAN.y], &ridges[RANGES - 1..]);
            self.batch(SAND_DISTANCE, Brush::Sand, |land, _| {
                land.add_band(view.x, FISH_DISTANCE, SAND_PANEL, &levels, nearer)
            });
        }
    }
}

impl Scenery {
    pub fn new(stage: &Stage, bindings: &Bindings, atlas: &Atlas, world: &Chase) -> Self {
        let (seed, quality) = (world.seed.stream("scenery"), stage.quality);
        let mut ridges = Vec::from(ranges(world));
        let boulders =
            (0..).zip(&world.rocks).flat_map(|(index, rock)| Ridge::boulders(rock, seed.at(index)));
        ridges.splice(RANGES - 1..RANGES - 1, boulders);

        let land = Land { vertices: Vec::new(), texel: atlas.texel, seed };
        let mut layout = Layout { land, fronds: Vec::new(), batches: Vec::new() };
        layout.add_backdrop(world, if quality == Quality::High { FINE } else { COARSE }, &ridges);
        for (index, ridge) in ridges.iter().enumerate() {
            let distance = ridge.distance;
            let is_plain = quality != Quality::High && distance > SAND_DISTANCE;
            let frond = if is_plain { Brush::FarFrond } else { Brush::Frond };
            layout.batch(distance, frond, |_, fronds| plant(world, ridge, quality, fronds));
            let face = if distance > FISH_DISTANCE { Brush::Distant } else { Brush::Carved };
            for (brush, part) in [(Brush::Mass, Part::Mass), (Brush::Cliff, Part::Cliff), (face, Part::Face)]
            {
                let (nearer, insets) = (&ridges[index + 1..], insets(ridge, quality));
                layout.batch(distance, brush, |land, _| land.add_ridge(ridge, nearer, insets, part));
            }
            layout.batch(distance, Brush::Carved, |land, _| colonise(ridge, &atlas.specimens, land));
        }
        layout.batches.sort_by(|a, b| b.distance.total_cmp(&a.distance));

        let module = stage.compile(&SHADER);
        let pipeline = |name| module.pipeline(name).bindings(bindings);
        let of_land = |name, vertex| pipeline(name).vertex_of(vertex).vertices::<land::Vertex>();
        let of_fronds =
            |name| pipeline(name).vertex_of("frond").instances::<Frond>().strip().blend(Blend::Over);
        let pipelines = [
            of_land("surface", "surface"),
            of_land("depths", "depths"),
            of_land("sand", "sand"),
            of_land("carved", "land").blend(Blend::Over),
            of_land("distant", "land").blend(Blend::Over),
            of_land("cliff", "land"),
            of_land("mass", "land"),
            of_fronds("frond"),
            of_fronds("far_frond"),
        ];
        Self {
            pipelines: pipelines.map(|pipeline| pipeline.build()),
            land: Vertices::new(&stage.gpu, &layout.land.vertices),
            fronds: Vertices::new(&stage.gpu, &layout.fronds),
            batches: layout.batches,
            quality,
        }
    }

    /// Draws all that stands at these distances.
    pub fn draw(&self, pass: &mut wgpu::RenderPass, distances: impl RangeBounds<f32>) {
        for batch in self.batches.iter().filter(|batch| distances.contains(&batch.distance)) {
            pass.set_pipeline(&self.pipelines[batch.brush as usize]);
            if let Brush::Frond | Brush::FarFrond = batch.brush {
                pass.set_vertex_buffer(0, self.fronds.starting_at(batch.range.start));
                pass.draw(0..2 * (segments(batch.distance, self.quality) + 1), 0..batch.range.len() as u32);
            } else {
                pass.set_vertex_buffer(0, self.land.all());
                pass.draw(batch.range.clone(), 0..1);
            }
        }
    }
}

fn insets(ridge: &Ridge, quality: Quality) -> Insets {
    match ridge.distance {
        // What sinks into the sand must be blended all the way down.
        _ if quality == Quality::High || ridge.sinking > 0.0 => ALL_FACE,
        ..FISH_DISTANCE => NEAREST_RANGE,
        FISH_DISTANCE => BOULDER,
        _ => FAR_RANGE,
    }
}

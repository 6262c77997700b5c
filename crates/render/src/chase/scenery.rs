//! Lays out the water, the land and all that grows on it once, and draws them a distance at a time.

use std::ops::{Range, RangeBounds};

use sim_core::chase::Chase;

use super::atlas::Atlas;
use super::gardens::{colonise, plant};
use super::land::{self, Land};
use super::plants::Frond;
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

/// At low quality only ridges at these distances read the atlas. Haze or shade hides the grain of the rest.
const IN_PLAIN_SIGHT: Range<f32> = 0.1..0.5;

/// How finely the backdrop is divided.
struct Grid {
    panel: f32,
    /// The share of the screen's height that shows the surface. Also in `water.wgsl`.
    surface: f32,
    /// Of the surface, and of the depths.
    rows: [u32; 2],
}

const COARSE: Grid = Grid { panel: 128.0, surface: 0.15, rows: [1, 4] };
const FINE: Grid = Grid { panel: 64.0, surface: 0.25, rows: [5, 10] };
/// The sand is drawn before the ridges that stand on it, and after those beyond it. Also in `land.wgsl`.
const SAND_DISTANCE: f32 = 0.5;
const SAND_PANEL: f32 = 100.0;

#[derive(Clone, Copy, PartialEq)]
enum Brush {
    Surface,
    Depths,
    Sand,
    Carved,
    Plain,
    Frond,
}

struct Batch {
    distance: f32,
    brush: Brush,
    /// Of the land's vertices, or of the fronds.
    range: Range<u32>,
}

pub struct Scenery {
    /// One for each [`Brush`].
    pipelines: [wgpu::RenderPipeline; 6],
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
            Brush::Frond => this.fronds.len() as u32,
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
            self.batch(1.0, brush, |land, _| land.add_band(view.x, 1.0, panel, &levels, ridges));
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
            let segments = segments(distance, quality);
            layout.batch(distance, Brush::Frond, |_, fronds| plant(world, ridge, segments, fronds));
            let is_carved = quality == Quality::High || IN_PLAIN_SIGHT.contains(&distance);
            let brush = if is_carved { Brush::Carved } else { Brush::Plain };
            layout.batch(distance, brush, |land, _| land.add_ridge(ridge, &ridges[index + 1..], is_carved));
            layout.batch(distance, Brush::Carved, |land, _| colonise(ridge, &atlas.specimens, land));
        }
        layout.batches.sort_by(|a, b| b.distance.total_cmp(&a.distance));

        let module = stage.compile(&SHADER);
        let pipeline = |name| module.pipeline(name).bindings(bindings);
        let of_land = |name, vertex| pipeline(name).vertex_of(vertex).vertices::<land::Vertex>();
        let pipelines = [
            of_land("surface", "surface"),
            of_land("depths", "depths"),
            of_land("sand", "sand"),
            of_land("carved", "land").blend(Blend::Over),
            of_land("plain", "land").blend(Blend::Over),
            pipeline("frond").instances::<Frond>().strip().blend(Blend::Over),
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
            if let Brush::Frond = batch.brush {
                pass.set_vertex_buffer(0, self.fronds.starting_at(batch.range.start));
                pass.draw(0..2 * (segments(batch.distance, self.quality) + 1), 0..batch.range.len() as u32);
            } else {
                pass.set_vertex_buffer(0, self.land.all());
                pass.draw(batch.range.clone(), 0..1);
            }
        }
    }
}

/// The segments of a frond at that distance.
fn segments(distance: f32, quality: Quality) -> u32 {
    (if distance < FISH_DISTANCE { 6 } else { 3 }) * if quality == Quality::High { 2 } else { 1 }
}

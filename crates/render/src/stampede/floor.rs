//! The desk top, as one grid whose cells are either bare wood or map.

use std::ops::Range;

use glam::{Vec2, Vec3};
use sim_core::noise::field;
use sim_core::random::Seed;
use sim_core::stampede::desk::{DESK, MAP_SIZE};

use crate::gpu::{Gpu, Vertices, index_buffer};
use crate::vertex_struct;

/// Fine enough for the sheen and the map's tints, which are worked out at the corners.
const CELL: f32 = 7.5;
/// The width of the paper's blank edge, which the wood's shader draws.
const BLANK_EDGE: f32 = 0.9;
/// Lines this far beyond the desk carry its top on into the dusk of the room, as far as the windows.
/// The last is also in `outdoors.wgsl`. The north has none.
const SURROUND: [f32; 5] = [15.0, 35.0, 65.0, 110.0, 180.0];

vertex_struct! {
    pub struct Corner {
        place: Vec3,
        /// In degrees from the equator, roughly, and blotched so that climates do not lie in stripes.
        latitude: f32,
    }
}

impl Corner {
    fn at(place: Vec2) -> Self {
        Self { place: place.extend(0.0), latitude: 3.7 * place.y.abs() + 11.0 * field(Seed(0), 0.07 * place) }
    }
}

pub struct Floor {
    corners: Vertices<Corner>,
    indices: wgpu::Buffer,
    /// The wood's indices, and the map's.
    parts: [Range<u32>; 2],
}

impl Floor {
    pub fn new(gpu: &Gpu) -> Self {
        let printed = MAP_SIZE / 2.0 - BLANK_EDGE;
        let [columns, mut rows] =
            [0, 1].map(|axis| lines([DESK[0][axis], -printed[axis], printed[axis], DESK[1][axis]]));
        rows.truncate(rows.len() - SURROUND.len());
        let corners: Vec<_> =
            rows.iter().flat_map(|&y| columns.iter().map(move |&x| Corner::at(Vec2::new(x, y)))).collect();
        let width = columns.len() as u32;
        let cells =
            (0..rows.len() as u32 - 1).flat_map(|row| (0..width - 1).map(move |column| row * width + column));
        let (map, wood): (Vec<_>, Vec<_>) = cells.partition(|&cell| {
            let middle = corners[cell as usize].place.midpoint(corners[(cell + width + 1) as usize].place);
            middle.truncate().abs().cmplt(printed).all()
        });
        let indices: Vec<u32> = wood
            .iter()
            .chain(&map)
            .flat_map(|cell| [0, 1, width + 1, 0, width + 1, width].map(|corner| cell + corner))
            .collect();
        let split = 6 * wood.len() as u32;
        Self {
            corners: Vertices::new(gpu, &corners),
            parts: [0..split, split..indices.len() as u32],
            indices: index_buffer(gpu, &indices),
        }
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass, pipelines: &[wgpu::RenderPipeline; 2]) {
        pass.set_vertex_buffer(0, self.corners.all());
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
        for (pipeline, indices) in pipelines.iter().zip(&self.parts) {
            pass.set_pipeline(pipeline);
            pass.draw_indexed(indices.clone(), 0, 0..1);
        }
    }
}

/// The stops, evenly spaced lines between them, and the surround on each side.
fn lines(stops: [f32; 4]) -> Vec<f32> {
    let between = stops.windows(2).flat_map(|ends| {
        let cells = ((ends[1] - ends[0]) / CELL).ceil();
        (0..cells as u32).map(move |cell| ends[0] + (ends[1] - ends[0]) * cell as f32 / cells)
    });
    let before = SURROUND.into_iter().rev().map(|beyond| stops[0] - beyond);
    before.chain(between).chain([stops[3]]).chain(SURROUND.map(|beyond| stops[3] + beyond)).collect()
}

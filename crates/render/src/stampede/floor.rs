//! The desk top, as one grid whose cells are either bare wood or map.

use std::ops::Range;

use glam::Vec2;
use sim_core::stampede::desk::{DESK, MAP_SIZE};

use super::lens::LensUniform;
use super::mood::MoodUniform;
use super::targets::DEPTH;
use crate::gpu::{Bindings, Shader, Vertices, index_buffer};
use crate::{Quality, Stage, shader, vertex_struct};

pub const SHADER: Shader =
    shader!(["noise.wgsl", "stampede/set.wgsl", "stampede/floor.wgsl"], LensUniform, MoodUniform);

/// Fine enough for the sheen and the map's tints, which are worked out at the corners.
const CELL: f32 = 4.5;
const LOW_QUALITY_CELL: f32 = 9.0;
/// The width of the paper's blank edge, which the wood's shader draws.
const BLANK_EDGE: f32 = 0.9;

vertex_struct! {
    struct Corner {
        place: Vec2,
    }
}

pub struct Floor {
    corners: Vertices<Corner>,
    indices: wgpu::Buffer,
    parts: [(wgpu::RenderPipeline, Range<u32>); 2],
}

impl Floor {
    pub fn new(stage: &Stage, bindings: &Bindings) -> Self {
        let cell = if stage.quality == Quality::High { CELL } else { LOW_QUALITY_CELL };
        let printed = MAP_SIZE / 2.0 - BLANK_EDGE;
        let [columns, rows] =
            [0, 1].map(|axis| lines([DESK[0][axis], -printed[axis], printed[axis], DESK[1][axis]], cell));
        let corners: Vec<_> = rows
            .iter()
            .flat_map(|&y| columns.iter().map(move |&x| Corner { place: Vec2::new(x, y) }))
            .collect();
        let width = columns.len() as u32;
        let cells =
            (0..rows.len() as u32 - 1).flat_map(|row| (0..width - 1).map(move |column| row * width + column));
        let (map, wood): (Vec<_>, Vec<_>) = cells.partition(|&cell| {
            let middle = corners[cell as usize].place.midpoint(corners[(cell + width + 1) as usize].place);
            middle.abs().cmplt(printed).all()
        });
        let indices: Vec<u32> = wood
            .iter()
            .chain(&map)
            .flat_map(|cell| [0, 1, width + 1, 0, width + 1, width].map(|corner| cell + corner))
            .collect();
        let module = stage.compile(&SHADER);
        // It is drawn after the props and writes no depth, so nothing that lies on it can fight it.
        let pipeline = |name| {
            module
                .pipeline(name)
                .vertex_of("floor")
                .bindings(bindings)
                .vertices::<Corner>()
                .depth(DEPTH, false)
                .build()
        };
        let split = 6 * wood.len() as u32;
        Self {
            corners: Vertices::new(&stage.gpu, &corners),
            parts: [(pipeline("wood"), 0..split), (pipeline("map"), split..indices.len() as u32)],
            indices: index_buffer(&stage.gpu, &indices),
        }
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass) {
        pass.set_vertex_buffer(0, self.corners.all());
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
        for (pipeline, indices) in &self.parts {
            pass.set_pipeline(pipeline);
            pass.draw_indexed(indices.clone(), 0, 0..1);
        }
    }
}

/// The stops, and evenly spaced lines between them.
fn lines(stops: [f32; 4], widest_gap: f32) -> Vec<f32> {
    let between = stops.windows(2).flat_map(|ends| {
        let cells = ((ends[1] - ends[0]) / widest_gap).ceil();
        (0..cells as u32).map(move |cell| ends[0] + (ends[1] - ends[0]) * cell as f32 / cells)
    });
    between.chain([stops[3]]).collect()
}

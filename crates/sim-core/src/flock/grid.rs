//! A counting sort of boids into cells, row after row.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use glam::{UVec2, Vec2};

use super::Space;
use crate::lanes::{self, Vec2s};

/// Cells grow wider than the vision range rather than outnumber the boids by more than this,
/// because empty cells cost time too.
const MOST_CELLS_PER_BOID: f32 = 16.0;
/// So few cells cost nothing, however few the boids.
const FREE_CELLS: f32 = 4096.0;
/// Keeps a cell's column and row exact in `f32`.
const LONGEST_SIDE: f32 = 16384.0;

#[derive(Default)]
pub(super) struct Grid {
    /// Columns and rows.
    size: UVec2,
    /// The size of the space, if it wraps.
    period: Option<Vec2>,
    /// Each boid's cell, by its slot before the sort.
    cells: Vec<u32>,
    /// Each cell's first slot after the sort, and then the number of boids.
    starts: Vec<u32>,
    /// For each slot after the sort, the slot before it.
    order: Vec<u32>,
}

/// The runs of slots in and around some cells of one row, each slot once.
pub(super) struct Surroundings {
    runs: [Range<usize>; 6],
    used: usize,
    pub boids: usize,
    /// The size of the space, if the way to some of them may cross its edge.
    pub period: Option<Vec2>,
}

impl Surroundings {
    #[inline(always)]
    pub fn runs(&self) -> &[Range<usize>] {
        &self.runs[..self.used]
    }
}

impl Grid {
    /// Wraps the boids into the space, and finds their new order. The sort is stable.
    pub fn sort(&mut self, level: Level, space: Space, range: f32, x: &mut [f32], y: &mut [f32]) {
        let most_cells = FREE_CELLS + MOST_CELLS_PER_BOID * x.len() as f32;
        let width = range.max((space.size.element_product() / most_cells).sqrt());
        self.size = (space.size / width).min(Vec2::splat(LONGEST_SIDE)).as_uvec2().max(UVec2::ONE);
        self.period = space.wraps.then_some(space.size);
        self.cells.resize(x.len(), 0);
        self.order.resize(x.len(), 0);
        dispatch!(level, simd => find_cells(simd, space, self.size, [x, y], &mut self.cells));

        // Counting two places late leaves each cell's start in its own place once the cursors, one
        // place late, have run to their ends.
        self.starts.clear();
        self.starts.resize(self.size.element_product() as usize + 2, 0);
        for &cell in &self.cells {
            self.starts[cell as usize + 2] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        for (slot, &cell) in self.cells.iter().enumerate() {
            let cursor = &mut self.starts[cell as usize + 1];
            self.order[*cursor as usize] = slot as u32;
            *cursor += 1;
        }
    }

    pub fn order(&self) -> &[u32] {
        &self.order
    }

    /// The cell of a sorted slot.
    #[inline(always)]
    pub fn cell_of(&self, slot: usize) -> u32 {
        self.cells[self.order[slot] as usize]
    }

    /// The slot after the last one in `cell`.
    #[inline(always)]
    pub fn end_of_cell(&self, cell: u32) -> usize {
        self.starts[cell as usize + 1] as usize
    }

    /// The slot after the last one in the row of `cell`.
    #[inline(always)]
    pub fn end_of_row(&self, cell: u32) -> usize {
        self.starts[((cell / self.size.x + 1) * self.size.x) as usize] as usize
    }

    /// Everyone within a cell of the cells from `first` to `last`, which share a row.
    #[inline(always)]
    pub fn around(&self, first: u32, last: u32) -> Surroundings {
        let (row, column) = (first / self.size.x, first % self.size.x);
        let wraps = self.period.is_some();
        let [rows, wrapped_rows] = widen(row..row + 1, self.size.y, wraps);
        let [columns, wrapped_columns] = widen(column..column + last - first + 1, self.size.x, wraps);
        let at_edge =
            row == 0 || row + 1 == self.size.y || column == 0 || column + last - first + 1 == self.size.x;
        let period = self.period.filter(|_| at_edge);
        let mut found = Surroundings { runs: [const { 0..0 }; 6], used: 0, boids: 0, period };
        for row in rows.chain(wrapped_rows) {
            for columns in [&columns, &wrapped_columns] {
                if !columns.is_empty() {
                    let start = |column| self.starts[(row * self.size.x + column) as usize] as usize;
                    let run = start(columns.start)..start(columns.end);
                    found.boids += run.len();
                    found.runs[found.used] = run;
                    found.used += 1;
                }
            }
        }
        found
    }
}

/// `span` and one more on each side, within `0..size`; then what wraps round and is not in that.
#[inline(always)]
fn widen(span: Range<u32>, size: u32, wraps: bool) -> [Range<u32>; 2] {
    let inside = span.start.saturating_sub(1)..(span.end + 1).min(size);
    let wrapped = match wraps {
        true if span.start == 0 && inside.end < size => size - 1..size,
        true if span.end == size && inside.start > 0 => 0..1,
        _ => 0..0,
    };
    [inside, wrapped]
}

#[inline(always)]
fn find_cells<S: Simd>(simd: S, space: Space, size: UVec2, [x, y]: [&mut [f32]; 2], cells: &mut [u32]) {
    for first in (0..cells.len()).step_by(S::f32s::LEN) {
        let places = space.wrap_lanes(simd, Vec2s::load(simd, [x, y], first));
        places.store([x, y], first);
        let (cell, _) = space.locate(simd, places, size);
        lanes::store(cell, &mut cells[first..]);
    }
}

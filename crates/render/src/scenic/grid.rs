//! Numbers on a coarse grid over part of the world, to which soft blots are added.

use glam::{IVec2, UVec2, Vec2};

use crate::Region;

pub struct Grid {
    pub region: Region,
    pub size: UVec2,
    /// By rows from the top.
    pub cells: Vec<f32>,
}

impl Grid {
    pub fn new(region: Region, size: UVec2) -> Self {
        Self { region, size, cells: vec![0.0; size.element_product() as usize] }
    }

    fn cell_size(&self) -> Vec2 {
        self.region.size / self.size.as_vec2()
    }

    /// The middle of each cell, in order.
    pub fn places(&self) -> impl Iterator<Item = Vec2> + use<> {
        let (origin, cell, size) = (self.region.origin, self.cell_size(), self.size);
        (0..size.y)
            .flat_map(move |y| (0..size.x).map(move |x| origin + (UVec2::new(x, y).as_vec2() + 0.5) * cell))
    }

    /// Adds `peak` at `centre`, falling smoothly to nothing at `radii`.
    pub fn blot(&mut self, centre: Vec2, radii: Vec2, peak: f32) {
        let (centre, radii) =
            ((centre - self.region.origin) / self.cell_size() - 0.5, radii / self.cell_size());
        let first = (centre - radii).ceil().as_ivec2().max(IVec2::ZERO);
        let last = (centre + radii).floor().as_ivec2().min(self.size.as_ivec2() - 1);
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                let fall = (1.0 - ((IVec2::new(x, y).as_vec2() - centre) / radii).length_squared()).max(0.0);
                self.cells[(y * self.size.x as i32 + x) as usize] += peak * fall * fall;
            }
        }
    }

    /// Zeroes the cell at `place`, and all that are joined to it through cells that are not zero.
    pub fn clear_patch(&mut self, place: Vec2) {
        let (mut pending, row) = (vec![self.index_of(place)], self.size.x as usize);
        while let Some(index) = pending.pop() {
            if self.cells.get_mut(index).is_some_and(|cell| std::mem::take(cell) != 0.0) {
                pending.extend([index + 1, index + row, index.wrapping_sub(1), index.wrapping_sub(row)]);
            }
        }
    }

    /// The nearest cell's number.
    pub fn at(&self, place: Vec2) -> f32 {
        self.cells[self.index_of(place)]
    }

    fn index_of(&self, place: Vec2) -> usize {
        let cell = ((place - self.region.origin) / self.cell_size()).as_uvec2().min(self.size - 1);
        (cell.y * self.size.x + cell.x) as usize
    }
}

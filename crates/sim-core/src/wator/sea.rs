//! The whole grid, as bands that step side by side.

use std::cell::RefCell;

use fearless_simd::{Level, dispatch};
use glam::UVec2;

use super::Dice;
use super::band::{Band, Edges, FED, FISH, SHARKS, STATE_PLANES, VALUE};
use super::kernel::{self, Scratch};
use super::shape::{HALO, Shape, WORD_BITS};
use crate::Workers;

/// Words in a plane of a band. With some thirty planes in use, that fits a level 2 cache.
const BAND_WORDS: usize = 3072;
/// In a very wide sea, halos would otherwise be most of the work.
const FEWEST_BAND_ROWS: usize = 40;
const STEP_NANOSECONDS_PER_CELL: f64 = 0.3;
const FILL_NANOSECONDS_PER_CELL: f64 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Water,
    /// It stops counting its age once it is old enough to breed.
    Fish {
        age: u8,
    },
    Shark {
        energy: u8,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub fish_breed_time: u8,
    pub energy_per_fish: u8,
    pub shark_breed_energy: u8,
    pub hunt: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Population {
    pub fish: u32,
    pub sharks: u32,
}

pub struct Sea {
    shape: Shape,
    bands: Vec<Band>,
    /// A step reads these and writes the next, so that bands never wait for each other.
    edges: Vec<Edges>,
    next_edges: Vec<Edges>,
    edges_are_stale: bool,
    /// No age or energy has more bits than this, so the planes above need no work.
    value_bits: u32,
    simd: Level,
}

thread_local! {
    static SCRATCH: RefCell<Scratch> = RefCell::default();
}

impl Sea {
    pub fn new(size: UVec2, workers: &Workers, cell_at: impl Fn(UVec2) -> Cell + Sync) -> Self {
        let shape = Shape::new(size);
        let count = (shape.height / (BAND_WORDS / shape.stride).max(FEWEST_BAND_ROWS)).max(1);
        let rows = |band: usize| band * shape.height / count..(band + 1) * shape.height / count;
        let mut bands: Vec<Band> = (0..count).map(|band| Band::new(shape, rows(band))).collect();
        let nanoseconds = f64::from(size.element_product()) * FILL_NANOSECONDS_PER_CELL;
        workers.for_each(nanoseconds, bands.iter_mut(), |band| {
            for y in band.rows.clone() {
                for x in 0..size.x {
                    let place = UVec2::new(x, y as u32);
                    match cell_at(place) {
                        Cell::Water => {}
                        animal => write_cell(band, place, animal),
                    }
                }
            }
        });
        let in_use =
            |plane: &usize| bands.iter().any(|band| band.planes[VALUE + plane].iter().any(|&word| word != 0));
        let value_bits = (0..8).rfind(in_use).map_or(0, |plane| plane as u32 + 1);
        let edges = vec![Edges::default(); count];
        Self {
            shape,
            bands,
            next_edges: edges.clone(),
            edges,
            edges_are_stale: true,
            value_bits,
            simd: Level::new(),
        }
    }

    /// Uses other instructions than the best that this processor has.
    pub fn with_simd(self, simd: Level) -> Self {
        Self { simd, ..self }
    }

    pub fn size(&self) -> UVec2 {
        UVec2::new(self.shape.width as u32, self.shape.height as u32)
    }

    pub fn population(&self) -> Population {
        self.bands.iter().fold(Population::default(), |sum, band| Population {
            fish: sum.fish + band.population.fish,
            sharks: sum.sharks + band.population.sharks,
        })
    }

    pub fn get(&self, place: UVec2) -> Cell {
        read_cell(&self.bands[self.band_of(place)], place)
    }

    pub fn set(&mut self, place: UVec2, cell: Cell) {
        let band = self.band_of(place);
        write_cell(&mut self.bands[band], place, cell);
        if let Cell::Fish { age: value } | Cell::Shark { energy: value } = cell {
            self.make_room_for(value);
        }
        self.edges_are_stale = true;
    }

    pub fn step(&mut self, rules: Rules, dice: &Dice, workers: &Workers) {
        // A shark that has just shared its energy has at most the larger of a meal and its threshold.
        self.make_room_for(rules.fish_breed_time.max(rules.energy_per_fish).max(rules.shark_breed_energy));
        if std::mem::take(&mut self.edges_are_stale) {
            self.bands
                .iter_mut()
                .zip(&mut self.edges)
                .for_each(|(band, edges)| band.settle(STATE_PLANES, edges));
        }
        let nanoseconds = f64::from(self.size().element_product()) * STEP_NANOSECONDS_PER_CELL;
        let (edges, count) = (&self.edges, self.bands.len());
        let jobs = self.bands.iter_mut().zip(&mut self.next_edges).enumerate();
        workers.for_each(nanoseconds, jobs, |(index, (band, next_edges))| {
            band.fill_halos(&edges[(index + count - 1) % count], &edges[(index + 1) % count]);
            SCRATCH.with_borrow_mut(|scratch| {
                dispatch!(self.simd, simd => match self.value_bits {
                    ..=4 => kernel::step::<_, 4>(simd, band, scratch, rules, dice, next_edges),
                    5..=6 => kernel::step::<_, 6>(simd, band, scratch, rules, dice, next_edges),
                    _ => kernel::step::<_, 8>(simd, band, scratch, rules, dice, next_edges),
                });
            });
        });
        std::mem::swap(&mut self.edges, &mut self.next_edges);
    }

    /// Visits each animal's place, and whether it is a shark, in reading order.
    pub fn animals(&self, mut visit: impl FnMut(UVec2, bool)) {
        let stride = self.shape.stride;
        for (index, [fish, sharks, ..]) in self.packed().enumerate() {
            let mut occupied = fish | sharks;
            while occupied != 0 {
                let bit = occupied.trailing_zeros() as usize;
                occupied &= occupied - 1;
                let x = (index % stride * WORD_BITS + bit).wrapping_sub(HALO);
                if x < self.shape.width {
                    visit(UVec2::new(x as u32, (index / stride) as u32), sharks >> bit & 1 == 1);
                }
            }
        }
    }

    /// The words across and the rows of [`Self::packed`].
    pub fn packed_size(&self) -> UVec2 {
        UVec2::new(self.shape.stride as u32, self.shape.height as u32)
    }

    /// Fish, sharks, sharks that have just fed, and 0: 32 cells at a time. Column x is bit x + [`HALO`] of its row.
    pub fn packed(&self) -> impl Iterator<Item = [u32; 4]> {
        self.bands.iter().flat_map(|band| {
            band.words(0)
                .map(|word| [band.planes[FISH][word], band.planes[SHARKS][word], band.planes[FED][word], 0])
        })
    }

    fn band_of(&self, place: UVec2) -> usize {
        self.bands.partition_point(|band| band.rows.end <= place.y as usize)
    }

    fn make_room_for(&mut self, value: u8) {
        self.value_bits = self.value_bits.max(value.bit_width());
    }
}

fn locate(band: &Band, place: UVec2) -> (usize, usize) {
    let (word, bit) = Shape::locate(place.x as usize);
    (band.row(place.y as usize).start + word, bit)
}

fn read_cell(band: &Band, place: UVec2) -> Cell {
    let (word, bit) = locate(band, place);
    let is_set = |plane: usize| band.planes[plane][word] >> bit & 1 == 1;
    let value = || (0..8).map(|plane| u8::from(is_set(VALUE + plane)) << plane).sum();
    match (is_set(FISH), is_set(SHARKS)) {
        (true, _) => Cell::Fish { age: value() },
        (_, true) => Cell::Shark { energy: value() },
        _ => Cell::Water,
    }
}

fn write_cell(band: &mut Band, place: UVec2, cell: Cell) {
    let (word, bit) = locate(band, place);
    let state = match cell {
        Cell::Water => 0,
        Cell::Fish { age } => 1 << FISH | u32::from(age) << VALUE,
        Cell::Shark { energy } => 1 << SHARKS | u32::from(energy) << VALUE,
    };
    let change = |plane: usize| (state >> plane & 1) as i32 - (band.planes[plane][word] >> bit & 1) as i32;
    band.population = Population {
        fish: band.population.fish.wrapping_add_signed(change(FISH)),
        sharks: band.population.sharks.wrapping_add_signed(change(SHARKS)),
    };
    for (index, plane) in band.planes[..STATE_PLANES].iter_mut().enumerate() {
        plane[word] = plane[word] & !(1 << bit) | (state >> index & 1) << bit;
    }
}

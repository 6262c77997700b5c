//! A band of whole rows, small enough to stay in the cache through a step.

use std::ops::Range;

use super::Population;
use super::shape::{HALO, Shape};

/// Loops run in whole vectors, of at most this many words.
pub(super) const WIDEST_VECTOR: usize = 16;

pub(super) const FISH: usize = 0;
pub(super) const SHARKS: usize = 1;
/// The first of eight planes, from the lowest bit, that hold a fish's age or a shark's energy.
pub(super) const VALUE: usize = 2;
/// The planes above are the state, and neighbouring bands need their edges.
pub(super) const STATE_PLANES: usize = VALUE + 8;
/// Sharks that ate: during a step at the cell that they left, and after it, for the painter, where they are.
pub(super) const FED: usize = STATE_PLANES;

/// One bit a cell: a blank guard, halo rows, the band's own rows, halo rows, and a guard again.
pub(super) type Plane = Vec<u32>;

/// A band's first and last [`HALO`] rows of every state plane, as its neighbours see them.
#[derive(Clone, Default)]
pub(super) struct Edges {
    top: Vec<u32>,
    bottom: Vec<u32>,
}

pub(super) struct Band {
    pub shape: Shape,
    /// Its own rows of the sea.
    pub rows: Range<usize>,
    pub planes: [Plane; STATE_PLANES + 1],
    pub population: Population,
}

impl Band {
    pub fn new(shape: Shape, rows: Range<usize>) -> Self {
        let mut band = Self { shape, rows, planes: Default::default(), population: Population::default() };
        band.planes = std::array::from_fn(|_| vec![0; band.plane_words()]);
        band
    }

    /// Enough that a loop can read a row to either side and finish its last vector.
    fn guard(&self) -> usize {
        self.shape.stride.next_multiple_of(WIDEST_VECTOR) + WIDEST_VECTOR
    }

    pub fn plane_words(&self) -> usize {
        self.words(HALO).end + self.guard()
    }

    /// The words of its own rows, and of `margin` halo rows above and below.
    pub fn words(&self, margin: usize) -> Range<usize> {
        let start_of = |row| self.guard() + row * self.shape.stride;
        start_of(HALO - margin)..start_of(HALO + self.rows.len() + margin)
    }

    /// The words of the sea's row `y`.
    pub fn row(&self, y: usize) -> Range<usize> {
        let start = self.words(0).start + (y - self.rows.start) * self.shape.stride;
        start..start + self.shape.stride
    }

    /// Counts the animals, and brings the ghosts and `edges` up to date.
    #[inline(always)]
    pub fn settle(&mut self, planes: usize, edges: &mut Edges) {
        let (shape, own) = (self.shape, self.words(0));
        let mut counts = [0; 2];
        for (count, plane) in counts.iter_mut().zip(&mut self.planes) {
            shape.clear_ghosts(&mut plane[own.clone()]);
            for word in &plane[own.clone()] {
                *count += word.count_ones();
            }
        }
        self.population = Population { fish: counts[FISH], sharks: counts[SHARKS] };

        edges.top.clear();
        edges.bottom.clear();
        for plane in &mut self.planes[..planes] {
            let rows = &mut plane[own.clone()];
            shape.wrap(rows);
            let halo = HALO * shape.stride;
            if rows.len() >= halo {
                edges.top.extend_from_slice(&rows[..halo]);
                edges.bottom.extend_from_slice(&rows[rows.len() - halo..]);
            } else {
                // The whole sea is lower than a halo, so it repeats in it.
                edges.top.extend(rows.iter().cycle().take(halo));
                edges.bottom.extend(rows.iter().cycle().skip(rows.len() * HALO - halo).take(halo));
            }
        }
    }

    pub fn fill_halos(&mut self, above: &Edges, below: &Edges) {
        let (own, all) = (self.words(0), self.words(HALO));
        let halo = HALO * self.shape.stride;
        for ((plane, above), below) in
            self.planes.iter_mut().zip(above.bottom.chunks(halo)).zip(below.top.chunks(halo))
        {
            plane[all.start..own.start].copy_from_slice(above);
            plane[own.end..all.end].copy_from_slice(below);
        }
    }
}

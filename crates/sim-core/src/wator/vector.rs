//! The kernel's arithmetic on a vector of cells, one bit each.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::Direction;

/// Reads and writes vectors of cells.
#[derive(Clone, Copy)]
pub(super) struct Cells<S> {
    pub simd: S,
    pub stride: usize,
}

impl<S: Simd> Cells<S> {
    #[inline(always)]
    pub fn over(self, words: Range<usize>) -> impl Iterator<Item = usize> {
        words.step_by(S::u32s::LEN)
    }

    /// Every cell, or none.
    #[inline(always)]
    pub fn all(self, set: bool) -> S::u32s {
        S::u32s::splat(self.simd, if set { !0 } else { 0 })
    }

    #[inline(always)]
    pub fn load(self, plane: &[u32], at: usize) -> S::u32s {
        S::u32s::from_slice(self.simd, &plane[at..at + S::u32s::LEN])
    }

    #[inline(always)]
    pub fn store(self, plane: &mut [u32], at: usize, cells: S::u32s) {
        cells.store_slice(&mut plane[at..at + S::u32s::LEN]);
    }

    /// Each cell's neighbour in `direction`.
    #[inline(always)]
    pub fn ahead(self, plane: &[u32], at: usize, direction: Direction) -> S::u32s {
        match direction {
            Direction::East => self.load(plane, at) >> 1 | self.load(plane, at + 1) << 31,
            Direction::West => self.load(plane, at) << 1 | self.load(plane, at - 1) >> 31,
            Direction::South => self.load(plane, at + self.stride),
            Direction::North => self.load(plane, at - self.stride),
        }
    }

    /// What arrives at each cell when `plane` moves in `direction`.
    #[inline(always)]
    pub fn moved(self, plane: &[u32], at: usize, direction: Direction) -> S::u32s {
        self.ahead(plane, at, Direction::ALL[direction as usize ^ 1])
    }

    #[inline(always)]
    pub fn heading(self, backward: &[u32], vertical: &[u32], at: usize, direction: Direction) -> S::u32s {
        let (backward, vertical) = (self.load(backward, at), self.load(vertical, at));
        match direction {
            Direction::East => !(backward | vertical),
            Direction::West => backward & !vertical,
            Direction::South => !backward & vertical,
            Direction::North => backward & vertical,
        }
    }

    #[inline(always)]
    pub fn choose(self, mask: S::u32s, set: S::u32s, clear: S::u32s) -> S::u32s {
        mask & set | !mask & clear
    }

    /// The bits of `number`, each spread over a vector.
    #[inline(always)]
    pub fn spread<const BITS: usize>(self, number: i32) -> [S::u32s; BITS] {
        let mut bits = [self.all(false); BITS];
        for (index, bit) in bits.iter_mut().enumerate() {
            *bit = self.all(number >> index & 1 == 1);
        }
        bits
    }
}

/// Tests "value ≥ threshold" as the carry out of value + (2^BITS - threshold).
pub(super) struct Threshold<S: Simd, const BITS: usize> {
    complement: [S::u32s; BITS],
    always: S::u32s,
}

impl<S: Simd, const BITS: usize> Threshold<S, BITS> {
    #[inline(always)]
    pub fn new(cells: Cells<S>, threshold: i32) -> Self {
        Self { complement: cells.spread(((1 << BITS) - threshold).max(0)), always: cells.all(threshold <= 0) }
    }

    #[inline(always)]
    pub fn reached_by(&self, value: &[S::u32s; BITS]) -> S::u32s {
        let mut carry = value[0] & self.complement[0];
        for (&bit, &complement) in value.iter().zip(&self.complement).skip(1) {
            carry = bit & carry | (bit | carry) & complement;
        }
        carry | self.always
    }
}

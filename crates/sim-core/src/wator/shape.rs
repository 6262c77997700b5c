//! How a plane of one bit a cell lies in memory.
//!
//! A row is [`HALO`] ghost cells, the real cells, then ghosts again; ghosts copy the far edge.
//! Rows follow each other with no gap, so a whole plane is one long string of bits in which a
//! neighbour is always the same distance away, and no loop needs to know where a row ends.

use glam::UVec2;

/// How far news can travel along one axis in a step: a cell in each of four passes, and one more
/// when a shark looks for fish. With this many ghosts, what is wrong at the rim never reaches a real cell.
pub const HALO: usize = 5;
pub(super) const WORD_BITS: usize = u32::BITS as usize;

#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub width: usize,
    pub height: usize,
    /// Words in a row.
    pub stride: usize,
}

impl Shape {
    pub fn new(size: UVec2) -> Self {
        let (width, height) = (size.x as usize, size.y as usize);
        Self { width, height, stride: (width + 2 * HALO).div_ceil(WORD_BITS) }
    }

    /// The word of a row that holds column `x`, and the bit in it.
    pub fn locate(x: usize) -> (usize, usize) {
        ((x + HALO) / WORD_BITS, (x + HALO) % WORD_BITS)
    }

    /// Clears all but the real cells of each row.
    #[inline(always)]
    pub fn clear_ghosts(self, rows: &mut [u32]) {
        let (word, bit) = Self::locate(self.width);
        if self.stride == 1 {
            return rows.iter_mut().for_each(|row| *row &= low_bits(self.width) << HALO);
        }
        for row in rows.chunks_exact_mut(self.stride) {
            row[0] &= !0 << HALO;
            row[word] &= !(!0 << bit);
            if let Some(spill) = row.get_mut(word + 1) {
                *spill = 0;
            }
        }
    }

    /// Copies each row's ends to its ghosts.
    #[inline(always)]
    pub fn wrap(self, rows: &mut [u32]) {
        if self.stride == 1 {
            return self.wrap_words(rows);
        }
        for row in rows.chunks_exact_mut(self.stride) {
            write_ghosts(row, 0, read_ghosts(row, self.width));
            write_ghosts(row, HALO + self.width, read_ghosts(row, HALO));
        }
    }

    /// Wraps rows of one word each, a vector of them at a time. A multiplication repeats a row all
    /// along its word, which also serves one that is shorter than its ghosts.
    #[inline(always)]
    fn wrap_words(self, rows: &mut [u32]) {
        let copies: u32 = (0..WORD_BITS).step_by(self.width).map(|start| 1 << start).sum();
        let first_ghost = HALO.next_multiple_of(self.width) - HALO;
        let (cells, whole) = (low_bits(self.width), low_bits(self.width + 2 * HALO));
        for row in rows {
            let repeated = (*row >> HALO & cells).wrapping_mul(copies);
            *row = (repeated << HALO | repeated >> first_ghost & low_bits(HALO)) & whole;
        }
    }
}

/// From 1 to a whole word of them.
#[inline(always)]
fn low_bits(count: usize) -> u32 {
    !0 >> (WORD_BITS - count)
}

const GHOSTS: u64 = (1 << HALO) - 1;

#[inline(always)]
fn read_ghosts(row: &[u32], first: usize) -> u64 {
    let (low, high) = (first / WORD_BITS, (first + HALO - 1) / WORD_BITS);
    (u64::from(row[high]) << WORD_BITS | u64::from(row[low])) >> (first % WORD_BITS) & GHOSTS
}

#[inline(always)]
fn write_ghosts(row: &mut [u32], first: usize, ghosts: u64) {
    let (low, high) = (first / WORD_BITS, (first + HALO - 1) / WORD_BITS);
    let (mask, bits) = (GHOSTS << (first % WORD_BITS), ghosts << (first % WORD_BITS));
    row[low] = row[low] & !(mask as u32) | bits as u32;
    if high != low {
        row[high] = row[high] & !((mask >> WORD_BITS) as u32) | (bits >> WORD_BITS) as u32;
    }
}

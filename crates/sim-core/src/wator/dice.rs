//! All the chance in one step.

use glam::{IVec2, UVec2};
use rand::seq::SliceRandom;

use super::shape::Shape;
use crate::random::{Seed, scramble};

/// The high bit is the axis, and the low bit says "backward".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    East = 0,
    West = 1,
    South = 2,
    North = 3,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::East, Self::West, Self::South, Self::North];

    pub fn offset(self) -> IVec2 {
        [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y][self as usize]
    }
}

pub struct Dice {
    /// Shuffled every step: a fixed order of passes would make the whole sea drift.
    pub fish_passes: [Direction; 4],
    pub shark_passes: [Direction; 4],
    /// A hunter looks in its cell's direction, then in those that differ from it in these bits,
    /// and takes the first fish. With the order shuffled, every fish is equally likely.
    pub glances: [usize; 3],
    keys: [u32; 2],
}

impl Dice {
    pub fn new(seed: Seed) -> Self {
        let keys = [seed.0 as u32, (seed.0 >> 32) as u32];
        let mut dice =
            Self { fish_passes: Direction::ALL, shark_passes: Direction::ALL, glances: [1, 2, 3], keys };
        let mut generator = seed.generator();
        dice.fish_passes.shuffle(&mut generator);
        dice.shark_passes.shuffle(&mut generator);
        dice.glances.shuffle(&mut generator);
        dice
    }

    /// Where the animal at `place` tries to go, in a sea of `size`.
    pub fn direction(&self, size: UVec2, place: UVec2) -> Direction {
        let (word, bit) = Shape::locate(place.x as usize);
        let [backward, vertical] = self.roll(place.y * Shape::new(size).stride as u32 + word as u32);
        Direction::ALL[(backward >> bit & 1 | (vertical >> bit & 1) << 1) as usize]
    }

    /// The low and the high bits of the directions of a word of cells.
    #[inline(always)]
    pub(super) fn roll(&self, word: u32) -> [u32; 2] {
        let backward = scramble(word ^ self.keys[0]);
        [backward, scramble(backward ^ self.keys[1])]
    }
}

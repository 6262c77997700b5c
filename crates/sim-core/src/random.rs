//! Randomness that repeats: it is hashed from a seed, never drawn from shared state, so the order
//! of work and the number of threads cannot change it.

use rand::SeedableRng;

/// The generator for building a world, where draws do come in one order.
pub type Generator = rand_pcg::Pcg64Mcg;

/// A stream of randomness. Derive one for each subsystem, then for each step, then for each id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// The stream of a subsystem, which draws added to other subsystems do not disturb.
    pub fn stream(self, name: &str) -> Self {
        name.bytes().fold(self, |seed, byte| seed.at(byte.into()))
    }

    /// The stream of one step, or of one individual.
    #[inline(always)]
    pub fn at(self, index: u64) -> Self {
        // SplitMix64: a golden-ratio stride, then Stafford's thirteenth mixer.
        let bits = self.0.wrapping_add(index.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(bits ^ (bits >> 31))
    }

    /// Evenly spread over 0 to 1, without 1.
    #[inline(always)]
    pub fn unit(self) -> f32 {
        (self.0 >> 40) as f32 / (1 << 24) as f32
    }

    /// Evenly spread over -1 to 1.
    #[inline(always)]
    pub fn signed(self) -> f32 {
        2.0 * self.unit() - 1.0
    }

    pub fn generator(self) -> Generator {
        Generator::seed_from_u64(self.0)
    }
}

/// Scrambles 32 bits with multiplications that vectorise, for loops over many individuals.
/// The constants are those of Wellons's `lowbias32`.
#[inline(always)]
pub fn scramble(bits: u32) -> u32 {
    let bits = (bits ^ (bits >> 16)).wrapping_mul(0x7feb_352d);
    let bits = (bits ^ (bits >> 15)).wrapping_mul(0x846c_a68b);
    bits ^ (bits >> 16)
}

//! Textures that go with a view's size, for monitors that may differ.

use glam::UVec2;

/// A `Kit` for each size that is in use. Several sizes may make up a key.
pub struct PerSize<Kit, const SIZES: usize = 1>(Vec<Entry<Kit, SIZES>>);

struct Entry<Kit, const SIZES: usize> {
    sizes: [UVec2; SIZES],
    kit: Kit,
    in_use: bool,
}

impl<Kit, const SIZES: usize> Default for PerSize<Kit, SIZES> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<Kit, const SIZES: usize> PerSize<Kit, SIZES> {
    /// Frees those that the last frame did not use.
    pub fn begin_frame(&mut self) {
        self.0.retain_mut(|entry| std::mem::take(&mut entry.in_use));
    }

    pub fn get(&mut self, sizes: [UVec2; SIZES], make: impl FnOnce() -> Kit) -> &Kit {
        let entry = match self.0.iter().position(|entry| entry.sizes == sizes) {
            Some(index) => &mut self.0[index],
            None => self.0.push_mut(Entry { sizes, kit: make(), in_use: false }),
        };
        entry.in_use = true;
        &entry.kit
    }
}

//! Mipmapped textures that are filled a band of rows at a time.

use glam::UVec2;
use wgpu::TextureFormat;

use crate::gpu::{Gpu, Texture};

/// Down to where a flag is a few texels.
const MIP_LEVELS: u32 = 6;

/// Frees the staging memory of one upload for the next. A failure shows as a broken device.
pub fn flush(gpu: &Gpu) {
    gpu.submit(|_| ());
    let _ = gpu.wait();
}

/// A picture and its mip levels, less the finest few.
pub struct Pyramid {
    pub texture: Texture,
    pub size: UVec2,
    left_out: u32,
}

impl Pyramid {
    pub fn new(gpu: &Gpu, size: UVec2, format: TextureFormat, left_out: u32) -> Self {
        Self {
            texture: Texture::with_levels(gpu, size >> left_out, format, MIP_LEVELS - left_out),
            size,
            left_out,
        }
    }

    /// As [`Self::write_levels`], and waits, so that the next band can use the same staging memory.
    pub fn write_band<const CHANNELS: usize>(&self, gpu: &Gpu, top: u32, band: &mut [[u8; CHANNELS]]) {
        self.write_levels(gpu, top, band);
        flush(gpu);
    }

    /// Writes every level of the rows from `top` down, and spoils `band`.
    pub fn write_levels<const CHANNELS: usize>(&self, gpu: &Gpu, top: u32, mut band: &mut [[u8; CHANNELS]]) {
        for level in 0..MIP_LEVELS {
            let width = self.size.x >> level;
            if let Some(mip_level) = level.checked_sub(self.left_out) {
                self.texture.write_level(gpu, mip_level, top >> level, band.as_flattened());
            }
            band = halve(band, width as usize);
        }
    }
}

/// In place: each texel is written after the last read of what it replaces.
fn halve<const CHANNELS: usize>(texels: &mut [[u8; CHANNELS]], width: usize) -> &mut [[u8; CHANNELS]] {
    let (columns, rows) = (width / 2, texels.len() / width / 2);
    for y in 0..rows {
        for x in 0..columns {
            let corner = 2 * (y * width + x);
            let four =
                [texels[corner], texels[corner + 1], texels[corner + width], texels[corner + width + 1]];
            for channel in 0..CHANNELS {
                let at = |texel: usize| u16::from(four[texel][channel]);
                texels[y * columns + x][channel] = ((at(0) + at(1) + at(2) + at(3) + 2) / 4) as u8;
            }
        }
    }
    &mut texels[..columns * rows]
}

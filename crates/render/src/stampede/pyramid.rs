//! Mipmapped textures that are filled a band of rows at a time.

use glam::{UVec2, Vec4};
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

/// In place, as [`halve`] is, and to no less than half.
pub fn shrink(texels: &mut [[u8; 4]], from: UVec2, to: UVec2) -> &mut [[u8; 4]] {
    if from == to {
        return texels;
    }
    let scale = from.as_vec2() / to.as_vec2();
    for texel in (0..to.y).flat_map(|y| (0..to.x).map(move |x| UVec2::new(x, y))) {
        let source = (texel.as_vec2() + 0.5) * scale - 0.5;
        let (corner, share) = (source.as_uvec2(), source - source.as_uvec2().as_vec2());
        let at = |x: u32, y: u32| {
            Vec4::from(texels[((corner.y + y) * from.x + corner.x + x) as usize].map(f32::from))
        };
        let mean = at(0, 0).lerp(at(1, 0), share.x).lerp(at(0, 1).lerp(at(1, 1), share.x), share.y);
        texels[(texel.y * to.x + texel.x) as usize] = mean.to_array().map(|level| (level + 0.5) as u8);
    }
    &mut texels[..to.element_product() as usize]
}

//! The set's textures, and the one bind group that all its pipelines share.
//!
//! Pictures go up in bands. Whole ones would need as much memory again on the way, and the allocator
//! would keep it.

use std::io::Cursor;

use glam::UVec2;
use sim_core::random::Seed;
use wgpu::{MipmapFilterMode, TextureFormat};

use super::lens::LensUniform;
use super::mood::{Mood, MoodUniform};
use super::props::Props;
use super::{lighting, prints, wood};
use crate::gpu::{Binding, Bindings, Gpu, Texture, Uniform};
use crate::{Quality, Stage};

const MAP: &[u8] = include_bytes!("../../../../assets/map.png");
const FLAGS: &[u8] = include_bytes!("../../../../assets/flags.png");
/// Down to where a flag is 4x3 texels.
const MIP_LEVELS: u32 = 6;
/// Whole rows of the coarsest level, and a whole share of each baked picture.
const BAND_ROWS: u32 = 96;

pub struct Textures {
    pub lens: Uniform<LensUniform>,
    pub bindings: Bindings,
    mood: Uniform<MoodUniform>,
    baked_light: Texture,
    wood: Pyramid,
    prints: Pyramid,
    map: Pyramid,
    flags: Pyramid,
}

impl Textures {
    /// All blank. The three methods that fill them may run side by side.
    pub fn new(stage: &Stage) -> Self {
        let gpu = &stage.gpu;
        let halvings = u32::from(stage.quality == Quality::Low);
        let [map, flags] = [MAP, FLAGS].map(|file| {
            Pyramid::new(gpu, open(file).info().size().into(), TextureFormat::Rgba8Unorm, halvings)
        });
        let wood = Pyramid::new(gpu, wood::TEXELS, TextureFormat::R8Unorm, 0);
        let prints = Pyramid::new(gpu, prints::TEXELS, TextureFormat::Rg8Unorm, 0);
        let baked_light = Texture::table(gpu, lighting::TEXELS, TextureFormat::Rgba8Unorm);
        let (lens, mood) = (Uniform::new(gpu), Uniform::new(gpu));
        let bindings = Bindings::new(
            gpu,
            &[
                lens.binding(),
                mood.binding(),
                Binding::Sampler(&sampler(gpu, MipmapFilterMode::Linear)),
                Binding::Sampler(&sampler(gpu, MipmapFilterMode::Nearest)),
                baked_light.binding(),
                wood.texture.binding(),
                map.texture.binding(),
                prints.texture.binding(),
                flags.texture.binding(),
            ],
        );
        Self { lens, bindings, mood, baked_light, wood, prints, map, flags }
    }

    pub fn light_with(&self, gpu: &Gpu, mood: &Mood, props: &Props) {
        self.mood.write(gpu, &mood.uniform);
        for top in (0..lighting::TEXELS.y).step_by(BAND_ROWS as usize) {
            let rows = top..lighting::TEXELS.y.min(top + BAND_ROWS);
            self.baked_light.write_rows(gpu, top, &props.mesh.charts.bake(mood, &props.bulb_places, rows));
            flush(gpu);
        }
    }

    pub fn unpack_pictures(&self, gpu: &Gpu) {
        for (pyramid, file) in [(&self.map, MAP), (&self.flags, FLAGS)] {
            let (mut reader, width) = (open(file), pyramid.size.x as usize);
            let mut band = vec![[0; 4]; BAND_ROWS as usize * width];
            for top in (0..pyramid.size.y).step_by(BAND_ROWS as usize) {
                for row in band.chunks_mut(width) {
                    reader.read_row(row.as_flattened_mut()).expect("the built-in pictures are whole");
                }
                pyramid.write_band(gpu, top, &mut band);
            }
        }
    }

    pub fn paint(&self, gpu: &Gpu, wood_seed: Seed) {
        for plank in 0..wood::PLANKS {
            self.wood.write_band(gpu, plank * wood::PLANK_ROWS, &mut wood::plank(wood_seed, plank));
        }
        for top in (0..prints::TEXELS.y).step_by(BAND_ROWS as usize) {
            self.prints.write_band(gpu, top, &mut prints::draw(top..prints::TEXELS.y.min(top + BAND_ROWS)));
        }
    }
}

/// It blends between texels, and stops at the edges.
pub fn sampler(gpu: &Gpu, mipmap_filter: MipmapFilterMode) -> wgpu::Sampler {
    let (mag_filter, min_filter) = (wgpu::FilterMode::Linear, wgpu::FilterMode::Linear);
    let descriptor = wgpu::SamplerDescriptor { mag_filter, min_filter, mipmap_filter, ..Default::default() };
    gpu.device.create_sampler(&descriptor)
}

fn open(file: &'static [u8]) -> png::Reader<Cursor<&'static [u8]>> {
    png::Decoder::new(Cursor::new(file)).read_info().expect("the built-in pictures are whole")
}

/// Frees the staging memory of one upload for the next. A failure shows as a broken device.
fn flush(gpu: &Gpu) {
    gpu.submit(|_| ());
    let _ = gpu.wait();
}

/// A picture and its mip levels, less the finest few.
struct Pyramid {
    texture: Texture,
    size: UVec2,
    left_out: u32,
}

impl Pyramid {
    fn new(gpu: &Gpu, size: UVec2, format: TextureFormat, left_out: u32) -> Self {
        Self {
            texture: Texture::with_levels(gpu, size >> left_out, format, MIP_LEVELS - left_out),
            size,
            left_out,
        }
    }

    /// Writes every level of the rows from `top` down, and spoils `band`.
    fn write_band<const CHANNELS: usize>(&self, gpu: &Gpu, top: u32, mut band: &mut [[u8; CHANNELS]]) {
        let texture = self.texture.view.texture();
        for level in 0..MIP_LEVELS {
            let width = self.size.x >> level;
            if let Some(mip_level) = level.checked_sub(self.left_out) {
                let origin = wgpu::Origin3d { x: 0, y: top >> level, z: 0 };
                let bytes_per_row = Some(width * CHANNELS as u32);
                gpu.queue.write_texture(
                    wgpu::TexelCopyTextureInfo { mip_level, origin, ..texture.as_image_copy() },
                    band.as_flattened(),
                    wgpu::TexelCopyBufferLayout { bytes_per_row, ..Default::default() },
                    wgpu::Extent3d { width, height: band.len() as u32 / width, depth_or_array_layers: 1 },
                );
            }
            band = halve(band, width as usize);
        }
        flush(gpu);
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

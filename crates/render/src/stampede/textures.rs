//! The set's textures, and the one bind group that all its pipelines share.

use glam::UVec2;
use sim_core::random::Seed;
use wgpu::TextureFormat;

use super::lens::LensUniform;
use super::mood::MoodUniform;
use super::{lighting, prints, wood};
use crate::Stage;
use crate::gpu::{Binding, Bindings, Gpu, Picture, Texture, Uniform, sampler};

const MAP: &[u8] = include_bytes!("../../../../assets/map.png");
const FLAGS: &[u8] = include_bytes!("../../../../assets/flags.png");
/// Down to where a flag is 4x3 texels.
const MIP_LEVELS: u32 = 6;

pub struct Textures {
    pub lens: Uniform<LensUniform>,
    pub mood: Uniform<MoodUniform>,
    pub baked_light: Texture,
    pub bindings: Bindings,
}

impl Textures {
    pub fn new(stage: &Stage, seed: Seed) -> Self {
        let gpu = &stage.gpu;
        let baked = |file| {
            let picture = Picture::from_png(file).expect("the built-in pictures are whole");
            mipmapped(gpu, picture.size, TextureFormat::Rgba8Unorm, picture.pixels)
        };
        let [map, flags] = [MAP, FLAGS].map(baked);
        let wood = mipmapped(gpu, wood::TEXELS, TextureFormat::R8Unorm, wood::draw(seed));
        let prints = mipmapped(gpu, prints::TEXELS, TextureFormat::Rg8Unorm, prints::draw());
        let baked_light = Texture::new(gpu, lighting::TEXELS, TextureFormat::Rgba8Unorm);

        let (lens, mood) = (Uniform::new(gpu), Uniform::new(gpu));
        let bindings = Bindings::new(
            gpu,
            &[
                lens.binding(),
                mood.binding(),
                Binding::Sampler(&sampler(gpu, wgpu::AddressMode::ClampToEdge)),
                baked_light.binding(),
                Binding::Sampler(&sampler(gpu, wgpu::AddressMode::Repeat)),
                wood.binding(),
                map.binding(),
                prints.binding(),
                flags.binding(),
            ],
        );
        Self { lens, mood, baked_light, bindings }
    }
}

fn mipmapped<const CHANNELS: usize>(
    gpu: &Gpu,
    mut size: UVec2,
    format: TextureFormat,
    mut texels: Vec<[u8; CHANNELS]>,
) -> Texture {
    let texture = Texture::with_levels(gpu, size, format, MIP_LEVELS);
    for level in 0..MIP_LEVELS {
        texture.write_level(gpu, level, texels.as_flattened());
        // Halved in place: each texel is written after the last read of what it replaces.
        let (width, half) = (size.x as usize, size / 2);
        for y in 0..half.y as usize {
            for x in 0..width / 2 {
                let corner = 2 * (y * width + x);
                let four =
                    [texels[corner], texels[corner + 1], texels[corner + width], texels[corner + width + 1]];
                for channel in 0..CHANNELS {
                    let at = |texel: usize| u16::from(four[texel][channel]);
                    texels[y * width / 2 + x][channel] = ((at(0) + at(1) + at(2) + at(3) + 2) / 4) as u8;
                }
            }
        }
        size = half;
        texels.truncate(size.element_product() as usize);
    }
    // Waiting frees the upload's staging memory for the next one. A failure shows as a broken device.
    gpu.submit(|_| ());
    let _ = gpu.wait();
    texture
}

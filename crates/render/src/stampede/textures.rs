//! The set's textures, and the one bind group that all its pipelines share.
//!
//! Pictures go up in bands. Whole ones would need as much memory again on the way, and the allocator
//! would keep it.

use std::io::Cursor;

use glam::UVec2;
use sim_core::random::Seed;
use wgpu::{MipmapFilterMode, TextureFormat};

use super::banners::Banners;
use super::lens::LensUniform;
use super::mood::{Mood, MoodUniform};
use super::props::Props;
use super::pyramid::{Pyramid, flush, shrink};
use super::{globe, lighting, prints, wood};
use crate::gpu::{Binding, Bindings, Gpu, Texture, Uniform};
use crate::{Quality, Stage};

const MAP: &[u8] = include_bytes!("../../../../assets/map.png");
const FLAGS: &[u8] = include_bytes!("../../../../assets/flags.png");
/// Whole rows of the coarsest level, and a whole share of each baked picture.
const BAND_ROWS: u32 = 96;
/// On a screen no taller than this, a flag has more pixels than this atlas gives it only in a close-up.
const SMALL_SCREEN: u32 = 1200;
const SMALL_SCREEN_FLAGS: UVec2 = UVec2::new(16 * 96, 15 * 64);

pub struct Textures {
    pub lens: Uniform<LensUniform>,
    pub bindings: Bindings,
    pub banners: Banners,
    mood: Uniform<MoodUniform>,
    baked_light: Texture,
    wood: Pyramid,
    prints: Pyramid,
    map: Pyramid,
    flags: Pyramid,
}

impl Textures {
    /// All blank. The three methods that fill them may run side by side.
    pub fn new(stage: &Stage, screen: UVec2) -> Self {
        let gpu = &stage.gpu;
        let is_low = stage.quality == Quality::Low;
        let flags = if !is_low && screen.min_element() <= SMALL_SCREEN {
            SMALL_SCREEN_FLAGS
        } else {
            size_of_picture(FLAGS)
        };
        let [map, flags] = [size_of_picture(MAP), flags]
            .map(|size| Pyramid::new(gpu, size, TextureFormat::Rgba8Unorm, is_low.into()));
        let wood = Pyramid::new(gpu, wood::TEXELS, TextureFormat::R8Unorm, 0);
        let prints = Pyramid::new(gpu, prints::TEXELS, TextureFormat::Rg8Unorm, 0);
        let baked_light = Texture::table(gpu, lighting::TEXELS, TextureFormat::Rgba8Unorm);
        let banners = Banners::new(gpu);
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
                banners.binding(),
            ],
        );
        Self { lens, bindings, banners, mood, baked_light, wood, prints, map, flags }
    }

    pub fn light_with(&self, gpu: &Gpu, mood: &Mood, props: &Props) {
        self.mood.write(gpu, &mood.uniform);
        let lamps: Vec<_> = props.lights.lamps().chain([globe::LAMP]).collect();
        for top in (0..lighting::TEXELS.y).step_by(BAND_ROWS as usize) {
            let rows = top..lighting::TEXELS.y.min(top + BAND_ROWS);
            self.baked_light.write_rows(gpu, top, &props.mesh.charts.bake(mood, &lamps, rows));
            flush(gpu);
        }
    }

    pub fn unpack_pictures(&self, gpu: &Gpu) {
        for (pyramid, file) in [(&self.map, MAP), (&self.flags, FLAGS)] {
            let (mut reader, size) = (open(file), size_of_picture(file));
            let mut band = vec![[0; 4]; (BAND_ROWS * size.x) as usize];
            let kept = UVec2::new(pyramid.size.x, BAND_ROWS * pyramid.size.y / size.y);
            for top in (0..pyramid.size.y).step_by(kept.y as usize) {
                for row in band.chunks_mut(size.x as usize) {
                    reader.read_row(row.as_flattened_mut()).expect("the built-in pictures are whole");
                }
                pyramid.write_band(gpu, top, shrink(&mut band, size.with_y(BAND_ROWS), kept));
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

fn size_of_picture(file: &'static [u8]) -> UVec2 {
    open(file).info().size().into()
}

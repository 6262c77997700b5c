//! The set's textures, and the one bind group that all its pipelines share.
//!
//! Pictures go up in bands. Whole ones would need as much memory again on the way, and the allocator
//! would keep it.

use std::io::Cursor;

use glam::UVec2;
use sim_core::random::Seed;
use wgpu::{MipmapFilterMode, TextureFormat};

use super::flags::Flags;
use super::lens::LensUniform;
use super::mood::{Mood, MoodUniform};
use super::props::Props;
use super::pyramid::{Pyramid, flush};
use super::{globe, lighting, prints, wood};
use crate::gpu::{Binding, Bindings, Gpu, Texture, Uniform};
use crate::{Quality, Stage};

const MAP: &[u8] = include_bytes!("../../../../assets/map.png");
/// Whole rows of the coarsest level, and a whole share of the map.
const BAND_ROWS: u32 = 96;

pub struct Textures {
    pub lens: Uniform<LensUniform>,
    pub bindings: Bindings,
    pub flags: Flags,
    mood: Uniform<MoodUniform>,
    baked_light: Texture,
    wood: Pyramid,
    prints: Pyramid,
    map: Pyramid,
}

impl Textures {
    /// All blank. The three methods that fill them may run side by side.
    pub fn new(stage: &Stage, screen: UVec2) -> Self {
        let gpu = &stage.gpu;
        let is_low = stage.quality == Quality::Low;
        let map =
            Pyramid::new(gpu, open_map().info().size().into(), TextureFormat::Rgba8Unorm, is_low.into());
        let flags = Flags::new(stage, screen);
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
                flags.atlas.texture.binding(),
                flags.banners.texture.binding(),
            ],
        );
        Self { lens, bindings, flags, mood, baked_light, wood, prints, map }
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
        let (mut reader, size) = (open_map(), self.map.size);
        let mut band = vec![[0; 4]; (BAND_ROWS * size.x) as usize];
        for top in (0..size.y).step_by(BAND_ROWS as usize) {
            for row in band.chunks_mut(size.x as usize) {
                reader.read_row(row.as_flattened_mut()).expect("the built-in map is whole");
            }
            self.map.write_band(gpu, top, &mut band);
        }
        self.flags.fill_atlas(gpu);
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

fn open_map() -> png::Reader<Cursor<&'static [u8]>> {
    png::Decoder::new(Cursor::new(MAP)).read_info().expect("the built-in map is whole")
}

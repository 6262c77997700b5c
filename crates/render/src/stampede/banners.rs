//! The two leaders' flags, which come too close to the lens for the atlas. Each is unpacked when it is raised.

use std::io::Cursor;

use glam::UVec2;
use include_dir::{Dir, include_dir};
use sim_core::stampede::Stampede;

use super::pyramid::Pyramid;
use crate::gpu::{Binding, Gpu};

static PICTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/banners");
/// Also in the baker's `flags.rs`.
const TEXELS: UVec2 = UVec2::new(384, 288);

pub struct Banners {
    /// One above the other.
    pyramid: Pyramid,
    countries: [Option<u8>; 2],
}

impl Banners {
    pub fn new(gpu: &Gpu) -> Self {
        let pyramid = Pyramid::new(gpu, TEXELS * UVec2::new(1, 2), wgpu::TextureFormat::Rgba8Unorm, 0);
        Self { pyramid, countries: [None; 2] }
    }

    pub fn binding(&self) -> Binding<'_> {
        self.pyramid.texture.binding()
    }

    pub fn hoist(&mut self, gpu: &Gpu, world: &Stampede) {
        for ((slot, leader), held) in (0..).zip(world.camera.leaders.at(1.0)).zip(&mut self.countries) {
            let country = world.homes[leader.pin].country;
            if held.replace(country) != Some(country) {
                self.pyramid.write_levels(gpu, slot * TEXELS.y, &mut unpack(country));
            }
        }
    }
}

fn unpack(country: u8) -> Vec<[u8; 4]> {
    let file = PICTURES.get_file(format!("{country}.png")).expect("every country has a banner");
    let mut texels = vec![[0; 4]; TEXELS.element_product() as usize];
    png::Decoder::new(Cursor::new(file.contents()))
        .read_info()
        .and_then(|mut reader| reader.next_frame(texels.as_flattened_mut()))
        .expect("the built-in pictures are whole");
    texels
}

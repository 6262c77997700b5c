//! The flags as textures: all of them small in an atlas, and the two leaders' at full size.

use glam::{U16Vec4, UVec2};
use include_dir::{Dir, include_dir};
use sim_core::stampede::{COUNTRIES, Stampede};
use wgpu::TextureFormat;

use super::pyramid::Pyramid;
use crate::gpu::{Gpu, Picture};
use crate::{Quality, Stage};

static PICTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/flags");
/// Of each picture. Also in the baker's `flags.rs`.
const TEXELS: UVec2 = UVec2::new(384, 288);
/// The atlas's columns and rows. Also in `flags.wgsl`.
const GRID: UVec2 = UVec2::new(16, 15);
const CELL: UVec2 = UVec2::new(128, 96);
/// On a screen no taller than this, a flag has more pixels than this cell gives it only in a close-up.
const SMALL_SCREEN: u32 = 1200;
const SMALL_SCREEN_CELL: UVec2 = UVec2::new(96, 64);

pub struct Flags {
    pub atlas: Pyramid,
    /// One above the other.
    pub banners: Pyramid,
    hoisted: [Option<u8>; 2],
}

impl Flags {
    /// Both blank.
    pub fn new(stage: &Stage, screen: UVec2) -> Self {
        let is_low = stage.quality == Quality::Low;
        let cell = if !is_low && screen.min_element() <= SMALL_SCREEN { SMALL_SCREEN_CELL } else { CELL };
        Self {
            atlas: Pyramid::new(&stage.gpu, cell * GRID, TextureFormat::Rgba8Unorm, is_low.into()),
            banners: Pyramid::new(&stage.gpu, TEXELS.with_y(2 * TEXELS.y), TextureFormat::Rgba8Unorm, 0),
            hoisted: [None; 2],
        }
    }

    pub fn fill_atlas(&self, gpu: &Gpu) {
        let (cell, width) = (self.atlas.size / GRID, self.atlas.size.x as usize);
        for row in 0..GRID.y {
            let mut band = vec![[0; 4]; width * cell.y as usize];
            for (column, country) in (row * GRID.x..COUNTRIES).take(GRID.x as usize).enumerate() {
                let rows =
                    band.chunks_mut(width).map(|row| &mut row[column * cell.x as usize..][..cell.x as usize]);
                shrink(&unpack(country as u8), rows);
            }
            self.atlas.write_band(gpu, row * cell.y, &mut band);
        }
    }

    /// Unpacks the banner of any new leader.
    pub fn hoist(&mut self, gpu: &Gpu, world: &Stampede) {
        for ((slot, leader), hoisted) in (0..).zip(world.camera.leaders.at(1.0)).zip(&mut self.hoisted) {
            let country = world.homes[leader.pin].country;
            if hoisted.replace(country) != Some(country) {
                self.banners.write_levels(gpu, slot * TEXELS.y, &mut unpack(country));
            }
        }
    }
}

fn unpack(country: u8) -> Vec<[u8; 4]> {
    let file = PICTURES.get_file(format!("{country}.png")).expect("every country has a flag");
    Picture::from_png(file.contents()).expect("the built-in pictures are whole").pixels
}

/// Fills each texel of `rows` with the mean of those that it covers.
fn shrink<'a>(flag: &[[u8; 4]], rows: impl ExactSizeIterator<Item = &'a mut [[u8; 4]]>) {
    const WIDTH: usize = TEXELS.x as usize;
    let count = rows.len();
    for (index, row) in rows.enumerate() {
        let [top, bottom] = [index, index + 1].map(|index| index * TEXELS.y as usize / count);
        let mut sums = [[0; 4]; WIDTH];
        for source in flag[top * WIDTH..bottom * WIDTH].chunks(WIDTH) {
            sums.as_flattened_mut()
                .iter_mut()
                .zip(source.as_flattened())
                .for_each(|(sum, &level)| *sum += u16::from(level));
        }
        let span = WIDTH / row.len();
        let share = 1.0 / (span * (bottom - top)) as f32;
        for (texel, sums) in row.iter_mut().zip(sums.chunks(span)) {
            let sum: U16Vec4 = sums.iter().copied().map(U16Vec4::from).sum();
            *texel = (sum.as_vec4() * share + 0.5).as_u8vec4().into();
        }
    }
}

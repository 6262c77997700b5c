//! One texture that holds the wall of stone and, below it, a colony of each form of coral.

use glam::{UVec2, Vec2};
use sim_core::random::Seed;

use super::coral::Form::{self, *};
use super::stone;
use crate::gpu::Texture;
use crate::{Quality, Stage};

const FORMS: [Form; 8] = [Fan, Staghorn, Cauliflower, Sponge, Table, Staghorn, Cauliflower, Anemone];
/// Copies, each half the size of the last. A view reads just one, which is far cheaper than mipmapping.
const LEVELS: usize = 5;

/// Where one colony lies in the atlas, whose sides run from 0 to 1.
#[derive(Clone, Copy)]
pub struct Specimen {
    pub form: Form,
    /// The middle of its bottom edge, and its size.
    pub root: Vec2,
    pub span: Vec2,
    /// In world pixels, full grown and at the glass.
    pub size: Vec2,
}

pub struct Atlas {
    pub levels: Vec<Texture>,
    pub specimens: Vec<Specimen>,
    /// The size of one texel. The stone's lie at the top left.
    pub texel: Vec2,
}

impl Atlas {
    pub fn new(stage: &Stage, seed: Seed) -> Self {
        let cell = if stage.quality == Quality::High { 256 } else { 128 };
        let columns = stone::TEXELS.x / cell;
        let mut size = stone::TEXELS + UVec2::Y * cell * (FORMS.len() as u32).div_ceil(columns);
        let texel = size.as_vec2().recip();
        let mut texels = stone::wall(seed.stream("stone")).lit(1.0);
        texels.resize(size.element_product() as usize, [0; 4]);
        let specimens = (0..).zip(FORMS).map(|(index, form)| {
            let corner = UVec2::new(index % columns, index / columns) * cell + UVec2::Y * stone::TEXELS.y;
            let (relief, filled) = form.carve(cell, seed.at(index.into()));
            for (y, row) in (corner.y..).zip(relief.lit(cell as f32 / form.size()).chunks(cell as usize)) {
                texels[(y * size.x + corner.x) as usize..][..row.len()].copy_from_slice(row);
            }
            let root = (corner + UVec2::new(cell / 2, cell - 1)).as_vec2() * texel;
            Specimen { form, root, span: filled * cell as f32 * texel, size: filled * form.size() }
        });
        let specimens = specimens.collect();
        let levels = (0..LEVELS).map(|_| {
            let texture = Texture::table(&stage.gpu, size, wgpu::TextureFormat::Rgba8Unorm);
            texture.write(&stage.gpu, &texels);
            (texels, size) = (halved(&texels, size.x as usize), size / 2);
            texture
        });
        Self { levels: levels.collect(), specimens, texel }
    }

    /// The level that suits a view whose pixels are this many world pixels across.
    pub fn level_for(pixel: f32) -> usize {
        (pixel.log2().round() as usize).min(LEVELS - 1)
    }
}

fn halved(texels: &[[u8; 4]], width: usize) -> Vec<[u8; 4]> {
    let mut half = Vec::with_capacity(texels.len() / 4);
    for rows in texels.chunks(2 * width) {
        for x in (0..width).step_by(2) {
            let sum = |channel: usize| {
                let at = |index: usize| u16::from(rows[index][channel]);
                ((at(x) + at(x + 1) + at(x + width) + at(x + width + 1) + 2) / 4) as u8
            };
            half.push([sum(0), sum(1), sum(2), 0]);
        }
    }
    half
}

//! One texture that holds the wall of stone and, below it, a colony of each form of coral.

use glam::{UVec2, Vec2};
use sim_core::random::Seed;

use super::coral::Form::{self, *};
use super::relief::Relief;
use super::stone;
use crate::gpu::Texture;
use crate::{Quality, Stage};

const FORMS: [Form; 8] = [Fan, Staghorn, Cauliflower, Fan, Table, Staghorn, Cauliflower, Anemone];
/// Copies, each half the size of the last. A view reads just one, which is far cheaper than mipmapping.
const LEVELS: usize = 5;

/// The heights at which a colony's outline may be widest, and the texels by which that clears it.
const WAISTS: [f32; 5] = [0.2, 0.35, 0.5, 0.65, 0.8];
const CLEARANCE: f32 = 2.0;

/// Where one colony lies in the atlas, whose sides run from 0 to 1.
#[derive(Clone, Copy)]
pub struct Specimen {
    pub form: Form,
    /// The middle of its bottom edge, and its size.
    pub root: Vec2,
    pub span: Vec2,
    /// In world pixels, full grown and at the glass.
    pub size: Vec2,
    /// A hexagon that holds it, clockwise from the bottom left, in spans from its root.
    pub outline: [Vec2; 6],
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
            let span = filled * cell as f32;
            Specimen {
                form,
                root,
                span: span * texel,
                size: filled * form.size(),
                outline: outline(&relief, span),
            }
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

    /// It wraps only from side to side, where the size is a power of two and wrapping is cheap.
    pub fn sampler(stage: &Stage) -> wgpu::Sampler {
        stage.gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            address_mode_u: wgpu::AddressMode::Repeat,
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        })
    }

    /// The level that suits a view whose pixels are this many world pixels across.
    pub fn level_for(pixel: f32) -> usize {
        (pixel.log2().round() as usize).min(LEVELS - 1)
    }
}

/// The smallest of a few hexagons round a colony. A square would be nearly half open water.
fn outline(relief: &Relief, span: Vec2) -> [Vec2; 6] {
    let side = relief.size.x as f32;
    // How far up each row is, and how far from the middle it reaches.
    let rows: Vec<Vec2> = (0..)
        .zip(relief.spots.chunks(relief.size.x as usize))
        .filter_map(|(y, row)| {
            let covered = (0..).zip(row).filter(|(_, spot)| spot.cover > 0.0);
            let reach = covered.map(|(x, _)| (x as f32 - side / 2.0).abs()).reduce(f32::max)?;
            Some(Vec2::new(reach + CLEARANCE, side - 1.0 - y as f32) / span)
        })
        .collect();
    let hexagon = |waist: f32| {
        // The least half width at the foot or the top, with the full width at the waist.
        let half_width = |end: f32| {
            let toward_end = rows.iter().map(|row| (row.x, (row.y - waist) / (end - waist)));
            let needs =
                toward_end.filter(|(_, share)| *share > 0.0).map(|(x, share)| 0.5 - (0.5 - x) / share);
            needs.fold(0.0, f32::max).min(0.5)
        };
        let [foot, top] = [0.0, 1.0].map(half_width);
        let corners = [[-foot, 0.0], [-0.5, waist], [-top, 1.0], [top, 1.0], [0.5, waist], [foot, 0.0]];
        (foot * waist + top * (1.0 - waist), corners.map(Vec2::from))
    };
    WAISTS.map(hexagon).into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).expect("some waists").1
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

//! Looping GIFs, with a palette for each frame and an ordered dither that does not crawl.

use std::io::Write;

use color_quant::NeuQuant;
use glam::UVec2;
use render::gpu::Picture;

use super::Film;

/// A GIF's delays are in hundredths of a second, and at a faster rate than this files are huge.
const SHORTEST_DELAY: u16 = 4;
/// Pixels that a palette learns from, whatever the picture's size.
const TRAINING_PIXELS: usize = 30_000;
/// Colours that agree in this many bits of each channel share one search of the palette.
const LOOKUP_BITS: u32 = 6;
/// In 8-bit levels: about the gap between neighbours in a palette.
const DITHER: [[i16; 4]; 4] = [[-4, 0, -3, 1], [2, -2, 3, -1], [-2, 2, -3, 1], [4, 0, 3, -1]];

pub struct Gif {
    size: UVec2,
    delay: u16,
}

impl Gif {
    pub fn new(size: UVec2, frame_rate: u32) -> Self {
        Self { size, delay: (100_u32.div_ceil(frame_rate) as u16).max(SHORTEST_DELAY) }
    }
}

impl Film for Gif {
    fn frame_seconds(&self) -> f64 {
        f64::from(self.delay) / 100.0
    }

    fn write(
        self,
        pictures: impl Iterator<Item = anyhow::Result<Picture>>,
        out: &mut dyn Write,
    ) -> anyhow::Result<()> {
        let (width, height) = (self.size.x.try_into()?, self.size.y.try_into()?);
        let mut encoder = gif::Encoder::new(out, width, height, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        for picture in pictures {
            let (palette, indices) = quantise(&picture?);
            let frame = gif::Frame::from_palette_pixels(width, height, indices, palette, None);
            encoder.write_frame(&gif::Frame { delay: self.delay, ..frame })?;
        }
        encoder.into_inner()?;
        Ok(())
    }
}

fn quantise(picture: &Picture) -> (Vec<u8>, Vec<u8>) {
    // The golden ratio's multiples spread evenly, and fall on no column more than another.
    let spread = |sample: usize| {
        (sample as f64 * std::f64::consts::GOLDEN_RATIO).fract() * picture.pixels.len() as f64
    };
    let opaque = |[red, green, blue, _]: [u8; 4]| [red, green, blue, u8::MAX];
    let samples: Vec<_> =
        (0..TRAINING_PIXELS).map(|sample| opaque(picture.pixels[spread(sample) as usize])).collect();
    let palette = NeuQuant::new(1, 256, samples.as_flattened());

    let dropped = u8::BITS - LOOKUP_BITS;
    let mut nearest = vec![None; 1 << (3 * LOOKUP_BITS)];
    let mut indices = Vec::with_capacity(picture.pixels.len());
    for (row, dither) in picture.pixels.chunks(picture.size.x as usize).zip(DITHER.iter().cycle()) {
        indices.extend(row.iter().zip(dither.iter().cycle()).map(|(pixel, nudge)| {
            let coarse = pixel.map(|level| (i16::from(level) + nudge).clamp(0, 255) as u8 >> dropped);
            let slot = coarse[..3].iter().fold(0, |slot, &level| slot << LOOKUP_BITS | usize::from(level));
            let middle = || opaque(coarse.map(|level| level << dropped | 1 << (dropped - 1)));
            *nearest[slot].get_or_insert_with(|| palette.index_of(&middle()) as u8)
        }));
    }
    (palette.color_map_rgb(), indices)
}

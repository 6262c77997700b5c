//! Looping GIFs. A frame holds only the pixels that have visibly changed, which keeps the file small
//! and still things still, and its ordered dither does not crawl.

use std::io::Write;

use color_quant::NeuQuant;
use glam::UVec2;
use render::gpu::Picture;

use super::Film;

/// A GIF's delays are in hundredths of a second, and at a faster rate than this files are huge.
const SHORTEST_DELAY: u16 = 4;
/// The last index is no colour: it leaves the pixel as it was.
const UNCHANGED: u8 = u8::MAX;
/// A pixel is redrawn only if that brings it nearer by this much, in 8-bit levels summed over the channels.
const WORTH_REDRAWING: u32 = 5;
const FRAMES_PER_PALETTE: usize = 6;
/// Pixels that a palette learns from, whatever the picture's size.
const TRAINING_PIXELS: usize = 60_000;
/// Colours that agree in this many bits of each channel are counted together,
const CENSUS_BITS: u32 = 4;
/// and in this many share one search of the palette.
const LOOKUP_BITS: u32 = 7;
/// Bayer's matrix, about 0.
const DITHER: [[i32; 4]; 4] = [[-15, 1, -11, 5], [9, -7, 13, -3], [-9, 7, -13, 3], [15, -1, 11, -5]];

type Rgb = [u8; 3];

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
        let mut encoder = gif::Encoder::new(out, width, height, &[]).map_err(unwrap_io)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(unwrap_io)?;
        let mut shown = vec![None; self.size.element_product() as usize];
        let mut palette = None;
        for (number, picture) in pictures.enumerate() {
            let picture = picture?;
            palette.take_if(|_| number % FRAMES_PER_PALETTE == 0);
            let palette = palette.get_or_insert_with(|| Palette::learn(&picture));
            let indices = palette.redraw(&picture, &mut shown);
            let colours = palette.colours.as_flattened();
            let frame = gif::Frame::from_palette_pixels(width, height, indices, colours, Some(UNCHANGED));
            let frame = gif::Frame { delay: self.delay, dispose: gif::DisposalMethod::Keep, ..frame };
            encoder.write_frame(&frame).map_err(unwrap_io)?;
        }
        encoder.into_inner().map_err(unwrap_io)?;
        Ok(())
    }
}

/// The crate's error would only say its cause a second time.
fn unwrap_io(error: gif::EncodingError) -> anyhow::Error {
    if let gif::EncodingError::Io(cause) = error { cause.into() } else { error.into() }
}

struct Palette {
    network: NeuQuant,
    colours: [Rgb; 256],
    /// By [`bin`], and [`UNCHANGED`] until it is first needed.
    nearest: Vec<u8>,
}

impl Palette {
    /// A colour counts by the root of its area. By area alone, a dark sky would take every entry
    /// and a small bright light none.
    fn learn(picture: &Picture) -> Self {
        let colours = || picture.pixels.iter().map(|&[red, green, blue, _]| [red, green, blue]);
        let mut areas = vec![0.0_f64; 1 << (3 * CENSUS_BITS)];
        colours().for_each(|colour| areas[bin(colour, CENSUS_BITS)] += 1.0);
        let per_root = TRAINING_PIXELS as f64 / areas.iter().map(|area| area.sqrt()).sum::<f64>();
        let shares: Vec<_> = areas.iter().map(|area| per_root / area.sqrt()).collect();
        let (mut samples, mut due) = (Vec::new(), 0.0);
        for colour in colours() {
            due += shares[bin(colour, CENSUS_BITS)];
            samples.resize(due as usize, opaque(colour));
        }

        let network = NeuQuant::new(1, UNCHANGED.into(), samples.as_flattened());
        let colours = std::array::from_fn(|index| {
            network.lookup(index).map_or([0; 3], |[red, green, blue, _]| [red, green, blue])
        });
        Self { network, colours, nearest: vec![UNCHANGED; 1 << (3 * LOOKUP_BITS)] }
    }

    /// The indices that take a viewer from what it has `shown` to `picture`.
    fn redraw(&mut self, picture: &Picture, shown: &mut [Option<Rgb>]) -> Vec<u8> {
        let width = picture.size.x as usize;
        let mut indices = Vec::with_capacity(shown.len());
        for ((row, shown), dither) in
            picture.pixels.chunks(width).zip(shown.chunks_mut(width)).zip(DITHER.iter().cycle())
        {
            for ((&[red, green, blue, _], shown), nudge) in row.iter().zip(shown).zip(dither.iter().cycle()) {
                // Up to 2 levels in the dark, where a palette's colours lie close, and 8 in the light.
                let nudge = nudge * (32 + i32::from(red.max(green).max(blue)) * 3 / 8) / 240;
                let wanted = [red, green, blue].map(|level| (i32::from(level) + nudge).clamp(0, 255) as u8);
                let index = self.index_of(wanted);
                let colour = self.colours[usize::from(index)];
                if shown.is_some_and(|old| gap(old, wanted) < gap(colour, wanted) + WORTH_REDRAWING) {
                    indices.push(UNCHANGED);
                } else {
                    *shown = Some(colour);
                    indices.push(index);
                }
            }
        }
        indices
    }

    fn index_of(&mut self, colour: Rgb) -> u8 {
        let index = &mut self.nearest[bin(colour, LOOKUP_BITS)];
        if *index == UNCHANGED {
            *index = self.network.index_of(&opaque(colour)) as u8;
        }
        *index
    }
}

fn bin(colour: Rgb, bits: u32) -> usize {
    colour.iter().fold(0, |bin, &level| bin << bits | usize::from(level >> (u8::BITS - bits)))
}

fn opaque([red, green, blue]: Rgb) -> [u8; 4] {
    [red, green, blue, u8::MAX]
}

fn gap(one: Rgb, other: Rgb) -> u32 {
    one.iter().zip(other).map(|(one, other)| u32::from(one.abs_diff(other))).sum()
}

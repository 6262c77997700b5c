//! A picture in memory.

use std::io::{Cursor, Write};

use anyhow::Context;
use glam::UVec2;
use wgpu::TextureFormat;

use super::{Gpu, Texture};

/// Red, green, blue and alpha in sRGB, by rows from the top.
#[derive(Clone, PartialEq)]
pub struct Picture {
    pub size: UVec2,
    pub pixels: Vec<[u8; 4]>,
}

impl Picture {
    /// The format of a target that is drawn only to be read back.
    pub const FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;

    /// What was drawn into an 8-bit target.
    pub fn read(gpu: &Gpu, target: &Texture) -> anyhow::Result<Self> {
        let mut pixels: Vec<[u8; 4]> = bytemuck::cast_vec(target.read(gpu)?);
        if target.view.texture().format().remove_srgb_suffix() == TextureFormat::Bgra8Unorm {
            pixels.iter_mut().for_each(|pixel| pixel.swap(0, 2));
        }
        Ok(Self { size: target.size(), pixels })
    }

    pub fn from_png(file: &[u8]) -> anyhow::Result<Self> {
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
        let mut reader = decoder.read_info()?;
        let mut bytes = vec![0; reader.output_buffer_size().context("the picture is too large")?];
        let frame = reader.next_frame(&mut bytes)?;
        let pixels = match frame.color_type {
            png::ColorType::Rgba => bytemuck::cast_vec(bytes),
            _ => bytes.as_chunks().0.iter().map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect(),
        };
        Ok(Self { size: UVec2::new(frame.width, frame.height), pixels })
    }

    /// Writes it without its alpha, as a screen shows it.
    pub fn write_png(&self, file: impl Write) -> anyhow::Result<()> {
        let mut encoder = png::Encoder::new(file, self.size.x, self.size.y);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
        // Dither leaves little for a slower search to find.
        encoder.set_compression(png::Compression::Fast);
        let opaque: Vec<[u8; 3]> =
            self.pixels.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect();
        let mut writer = encoder.write_header()?;
        writer.write_image_data(opaque.as_flattened())?;
        Ok(writer.finish()?)
    }
}

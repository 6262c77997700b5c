//! The flags, each as a picture of few colours.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::Path;

use anyhow::Context;
use glam::{UVec2, Vec2};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

/// Also in the renderer's `flags.rs`.
const SIZE: UVec2 = UVec2::new(384, 288);
/// Enough for a coat of arms. In full colour the files would be twice as large.
const MOST_COLOURS: usize = 32;

/// The pixels are premultiplied: Nepal's flag is not a rectangle.
pub fn bake(svg: &str, path: &Path) -> anyhow::Result<()> {
    let pixels = rasterise(svg, SIZE)?;
    let palette = palette(&pixels);
    let mut encoder = png::Encoder::new(File::create(path)?, SIZE.x, SIZE.y);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.iter().flat_map(|colour| &colour[..3]).copied().collect::<Vec<_>>());
    encoder.set_trns(palette.iter().map(|colour| colour[3]).collect::<Vec<_>>());
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels.iter().map(|&pixel| nearest(&palette, pixel).1).collect::<Vec<_>>())?;
    Ok(writer.finish()?)
}

/// Adds the colour that is most missed, again and again. Unlike averaging, that keeps a flag's own colours exact.
fn palette(pixels: &[[u8; 4]]) -> Vec<[u8; 4]> {
    let mut counts = BTreeMap::new();
    pixels.iter().for_each(|&pixel| *counts.entry(pixel).or_insert(0) += 1);
    let mut palette = Vec::new();
    for _ in 0..MOST_COLOURS.min(counts.len()) {
        let missed =
            counts.iter().max_by_key(|&(&colour, count)| count * u64::from(nearest(&palette, colour).0));
        palette.extend(missed.map(|(colour, _)| colour));
    }
    palette
}

/// The square of the distance to the nearest colour, and its index.
fn nearest(palette: &[[u8; 4]], colour: [u8; 4]) -> (u32, u8) {
    let gap = |other: &[u8; 4]| other.iter().zip(colour).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum();
    palette.iter().map(gap).zip(0..=u8::MAX).min().unwrap_or((u32::MAX, 0))
}

/// A drawing stretched to `size`, premultiplied.
pub fn rasterise(svg: &str, size: UVec2) -> anyhow::Result<Vec<[u8; 4]>> {
    let tree = Tree::from_str(svg, &Options::default(), &Default::default())?;
    let scale = size.as_vec2() / Vec2::new(tree.size().width(), tree.size().height());
    let mut pixmap = Pixmap::new(size.x, size.y).context("an empty picture")?;
    resvg::render(&tree, Transform::from_scale(scale.x, scale.y), &mut pixmap.as_mut());
    Ok(pixmap.data().as_chunks().0.to_vec())
}

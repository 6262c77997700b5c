//! Every flag in one picture, in the order of the table of countries, and each again as a larger banner.

use std::path::Path;

use anyhow::Context;
use glam::{UVec2, Vec2};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use crate::countries::Country;

/// Also in `flags.wgsl`.
const CELL: UVec2 = UVec2::new(128, 96);
const COLUMNS: u32 = 16;
/// Also in the renderer's `banners.rs`.
pub const BANNER: UVec2 = UVec2::new(384, 288);

/// The pixels are premultiplied: Nepal's flag is not a rectangle.
pub fn atlas(folder: &Path, countries: &[Country]) -> anyhow::Result<(UVec2, Vec<[u8; 4]>)> {
    let size = CELL * UVec2::new(COLUMNS, (countries.len() as u32).div_ceil(COLUMNS));
    let mut pixels = vec![[0; 4]; size.element_product() as usize];
    for (index, country) in (0..).zip(countries) {
        let corner = CELL * UVec2::new(index % COLUMNS, index / COLUMNS);
        for (y, row) in (corner.y..).zip(flag(folder, country, CELL)?.chunks(CELL.x as usize)) {
            pixels[(y * size.x + corner.x) as usize..][..row.len()].copy_from_slice(row);
        }
    }
    Ok((size, pixels))
}

pub fn flag(folder: &Path, country: &Country, size: UVec2) -> anyhow::Result<Vec<[u8; 4]>> {
    let path = folder.join(format!("{}.svg", country.code.to_lowercase()));
    let svg = std::fs::read_to_string(path).with_context(|| format!("{} has no flag", country.code))?;
    rasterise(&svg, size)
}

/// A drawing stretched to `size`, premultiplied.
pub fn rasterise(svg: &str, size: UVec2) -> anyhow::Result<Vec<[u8; 4]>> {
    let tree = Tree::from_str(svg, &Options::default(), &Default::default())?;
    let scale = size.as_vec2() / Vec2::new(tree.size().width(), tree.size().height());
    let mut pixmap = Pixmap::new(size.x, size.y).context("an empty picture")?;
    resvg::render(&tree, Transform::from_scale(scale.x, scale.y), &mut pixmap.as_mut());
    Ok(pixmap.data().as_chunks().0.to_vec())
}

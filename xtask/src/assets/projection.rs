//! The Natural Earth projection (Šavrič, Jenny, Patterson, Petrovič and Hurni, 2011), laid on a sheet.
//!
//! A *place* is a longitude and a latitude in degrees. A *point* is in texels from the sheet's top left.

use glam::{UVec2, Vec2};

pub const SHEET: UVec2 = UVec2::new(2048, 1152);
const TEXELS_PER_RADIAN: f32 = 342.0;

/// The length of a parallel, as a share of the globe's circumference.
fn parallel_length(latitude: f32) -> f32 {
    let square = latitude * latitude;
    0.870_700 - 0.131_979 * square - 0.013_791 * square.powi(2) + 0.003_971 * square.powi(5)
        - 0.001_529 * square.powi(6)
}

fn parallel_height(latitude: f32) -> f32 {
    let square = latitude * latitude;
    latitude
        * (1.007_226 + 0.015_085 * square - 0.044_475 * square.powi(3) + 0.028_874 * square.powi(4)
            - 0.005_916 * square.powi(5))
}

pub fn point_of(place: Vec2) -> Vec2 {
    let [longitude, latitude] = place.to_array().map(f32::to_radians);
    let from_centre = Vec2::new(longitude * parallel_length(latitude), -parallel_height(latitude));
    SHEET.as_vec2() / 2.0 + from_centre * TEXELS_PER_RADIAN
}

/// None in the margin around the globe.
pub fn place_of(point: Vec2) -> Option<Vec2> {
    let from_centre = (point - SHEET.as_vec2() / 2.0) / TEXELS_PER_RADIAN;
    let pole = std::f32::consts::FRAC_PI_2;
    let (mut south, mut north) = (-pole, pole);
    while north - south > 1e-5 {
        let middle = (south + north) / 2.0;
        *(if parallel_height(middle) < -from_centre.y { &mut south } else { &mut north }) = middle;
    }
    let place = Vec2::new((from_centre.x / parallel_length(south)).to_degrees(), south.to_degrees());
    (from_centre.y.abs() < parallel_height(pole) && place.x.abs() < 180.0).then_some(place)
}

/// The line of a meridian from south to north.
pub fn meridian(longitude: f32) -> impl DoubleEndedIterator<Item = Vec2> {
    (-90..=90).map(move |latitude| point_of(Vec2::new(longitude, latitude as f32)))
}

/// The globe's outline, closed.
pub fn rim() -> Vec<Vec2> {
    meridian(-180.0).chain(meridian(180.0).rev()).chain(meridian(-180.0).take(1)).collect()
}

/// The middle of each cell of a grid over the sheet, by rows.
pub fn cell_middles(grid: UVec2) -> impl Iterator<Item = Vec2> {
    let cell = SHEET.as_vec2() / grid.as_vec2();
    (0..grid.y).flat_map(move |y| (0..grid.x).map(move |x| (UVec2::new(x, y).as_vec2() + 0.5) * cell))
}

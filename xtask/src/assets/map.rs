//! The map as four fields, from which the scene paints it in any colours, sharp at any size.
//! `assets/README.md` describes the channels.

use glam::{IVec2, Vec2};

use crate::countries::Country;
use crate::geography::{Area, Edge, Geography};
use crate::ink;
use crate::projection::{SHEET, cell_middles, place_of, point_of, rim};

/// The texels of distance that the channels span on each side of a line. Also in `floor.wgsl`.
const NEAR_REACH: f32 = 4.0;
const FAR_REACH: f32 = 32.0;
/// Lakes whose outlines span fewer degrees than this would be specks.
const SMALLEST_LAKE: f32 = 1.6;

pub fn draw(geography: &Geography, countries: &[Country]) -> anyhow::Result<Vec<[u8; 4]>> {
    let lakes = geography.shapes("lakes").map(|lake| geography.edges(lake));
    let lakes: Vec<Edge> = lakes.filter(|lake| span(lake) > SMALLEST_LAKE).flatten().collect();
    let (land, lake) = (Area::within(&geography.edges_of_layer("land")), Area::within(&lakes));

    // An island that falls between texels becomes a dot, so that its pin does not stand in open water.
    let is_lost =
        |home: &Vec2| place_of(point_of(*home).floor() + 0.5).is_some_and(|place| !land.contains(place));
    let mut coasts = geography.edges_of_layer("coastlines");
    coasts.extend(countries.iter().map(|country| country.home).filter(is_lost).map(|home| [home; 2]));

    let to_coast = distances(coasts.iter().map(|edge| edge.map(point_of)), FAR_REACH);
    let to_lake = distances(lakes.iter().map(|edge| edge.map(point_of)), NEAR_REACH);
    let to_rim = distances(rim().windows(2).map(|ends| [ends[0], ends[1]]), NEAR_REACH);
    let ink = ink::draw(geography)?;

    let encode = |share: f32, inside: bool| {
        (127.5 + share.min(1.0) * if inside { 127.5 } else { -127.5 }).round() as u8
    };
    let texels = cell_middles(SHEET).map(place_of).enumerate().map(|(texel, place)| {
        let ashore = place.is_some_and(|place| land.contains(place));
        let dry = ashore && !place.is_some_and(|place| lake.contains(place));
        [
            encode(to_coast[texel].min(to_lake[texel]) / NEAR_REACH, dry),
            ink[texel],
            encode(to_coast[texel] / FAR_REACH, ashore),
            encode(to_rim[texel] / NEAR_REACH, place.is_some()),
        ]
    });
    Ok(texels.collect())
}

fn span(edges: &[Edge]) -> f32 {
    let places = || edges.iter().map(|edge| edge[0]);
    places().fold(Vec2::MIN, Vec2::max).distance(places().fold(Vec2::MAX, Vec2::min))
}

/// Each texel's distance to the nearest line, up to `reach`.
fn distances(lines: impl Iterator<Item = [Vec2; 2]>, reach: f32) -> Vec<f32> {
    let mut distances = vec![reach; SHEET.element_product() as usize];
    for [from, to] in lines {
        let first = (from.min(to) - reach).as_ivec2().max(IVec2::ZERO);
        let last = (from.max(to) + reach).as_ivec2().min(SHEET.as_ivec2() - 1);
        let along = to - from;
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                let offset = IVec2::new(x, y).as_vec2() + 0.5 - from;
                let share = (offset.dot(along) / along.length_squared().max(1e-9)).clamp(0.0, 1.0);
                let nearest = &mut distances[(y * SHEET.x as i32 + x) as usize];
                *nearest = nearest.min(offset.distance(along * share));
            }
        }
    }
    distances
}

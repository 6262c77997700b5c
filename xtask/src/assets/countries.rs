//! Where each country's pin stands, and which land is whose.

use std::cmp::Reverse;
use std::fmt::Write;

use anyhow::Context;
use glam::{UVec2, Vec2};

use crate::geography::{Area, Geography, vector};
use crate::projection::{SHEET, cell_middles, place_of, point_of};

/// Also in the simulation's `atlas.rs`.
const TERRITORY_GRID: UVec2 = UVec2::new(448, 252);
const NOBODY: u8 = u8::MAX;
/// A centroid in the sea or next door moves to its own land, searching rings this many degrees apart.
const SEARCH_STEP: f32 = 0.01;

pub struct Country {
    /// ISO 3166-1 alpha-2.
    pub code: String,
    pub home: Vec2,
    /// Its cells of the territory grid.
    cells: Vec<usize>,
}

/// Every country that has a code, the largest first, so that a few pins still span the world.
pub fn gather(geography: &Geography, codes: &str) -> anyhow::Result<Vec<Country>> {
    let codes: Vec<Vec<String>> = serde_json::from_str(codes)?;
    let places: Vec<_> = cell_middles(TERRITORY_GRID).map(place_of).collect();
    let mut countries = Vec::new();
    for shape in geography.shapes("countries") {
        let Some(names) = codes.iter().find(|names| shape["id"] == names[1]) else { continue };
        let area = Area::within(&geography.edges(shape));
        let centroid = vector(&shape["properties"]["ct"]).context("a country has no centroid")?;
        // The Vatican is too small to have an inside at this scale.
        let home = nearest_inside(&area, centroid).unwrap_or(centroid);
        let cells = (0..places.len()).filter(|&cell| places[cell].is_some_and(|place| area.contains(place)));
        countries.push(Country { code: names[0].clone(), home, cells: cells.collect() });
    }
    countries.sort_by_key(|country| (Reverse(country.cells.len()), country.code.clone()));
    Ok(countries)
}

fn nearest_inside(area: &Area, centroid: Vec2) -> Option<Vec2> {
    let ring = |ring: u32| {
        (0..64).map(move |spoke| {
            centroid
                + Vec2::from_angle(spoke as f32 / 64.0 * std::f32::consts::TAU) * ring as f32 * SEARCH_STEP
        })
    };
    (0..500).flat_map(ring).find(|&place| area.contains(place))
}

pub fn table(countries: &[Country]) -> String {
    let mut table = String::from("code,longitude,latitude,across,down\n");
    for Country { code, home, .. } in countries {
        let share = point_of(*home) / SHEET.as_vec2();
        let _ = writeln!(table, "{code},{:.2},{:.2},{:.5},{:.5}", home.x, home.y, share.x, share.y);
    }
    table
}

/// The row of the table that owns each cell of a grid over the sheet.
pub fn territories(countries: &[Country]) -> Vec<u8> {
    let mut owners = vec![NOBODY; TERRITORY_GRID.element_product() as usize];
    for (row, country) in (0..NOBODY).zip(countries) {
        country.cells.iter().for_each(|&cell| owners[cell] = row);
    }
    owners
}

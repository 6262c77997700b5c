//! The countries, and their places on the paper map. `assets/README.md` describes the files.

use glam::{UVec2, Vec2};

use super::desk::MAP_SIZE;
use crate::random::Seed;

const TABLE: &str = include_str!("../../../../assets/countries.csv");
const TERRITORIES: &[u8] = include_bytes!("../../../../assets/territories.bin");
const TERRITORY_GRID: UVec2 = UVec2::new(448, 252);
const _: () = assert!(TERRITORIES.len() as u32 == TERRITORY_GRID.x * TERRITORY_GRID.y);

/// The rows of the table.
pub const COUNTRIES: u32 = 235;
/// The first row. It gets one pin only: so near the camera, its flags would hide all others.
const ANTARCTICA: u8 = 0;

/// Where a pin stands on the map.
#[derive(Clone, Copy, Debug)]
pub struct Home {
    /// A row of the table, and so a flag.
    pub country: u8,
    pub place: Vec2,
}

/// One home in each country, the largest first, and then homes spread evenly over the land.
pub(super) fn homes(count: u32, seed: Seed) -> Vec<Home> {
    let firsts = (0..COUNTRIES as u8).zip(TABLE.lines().skip(1)).map(|(country, row)| {
        let mut shares = row.split(',').skip(3).map(|share| share.parse().expect("the table is whole"));
        Home { country, place: on_desk(Vec2::from([(); 2].map(|()| shares.next().unwrap_or(0.5)))) }
    });
    let others = (0..).filter_map(|attempt| {
        let share = Vec2::new(seed.at(attempt).at(0).unit(), seed.at(attempt).at(1).unit());
        let cell = (share * TERRITORY_GRID.as_vec2()).as_uvec2().min(TERRITORY_GRID - 1);
        let country = TERRITORIES[(cell.y * TERRITORY_GRID.x + cell.x) as usize];
        (u32::from(country) < COUNTRIES && country != ANTARCTICA)
            .then(|| Home { country, place: on_desk(share) })
    });
    firsts.chain(others).take(count as usize).collect()
}

/// From shares of the map's width and height, counted from its top left.
fn on_desk(share: Vec2) -> Vec2 {
    (share - 0.5) * Vec2::new(1.0, -1.0) * MAP_SIZE
}

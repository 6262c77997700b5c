//! The grain of the desk: planks sawn from a wavy log, so that its rings show as arches and lines.

use glam::{UVec2, Vec2};
use sim_core::noise::field;
use sim_core::random::{Seed, scramble};

/// Grain is fine across and long along, so the texels are too.
pub const TEXELS: UVec2 = UVec2::new(1024, 2048);
/// The centimetres that they cover. Also in `floor.wgsl`.
const TILE: Vec2 = Vec2::new(200.0, 68.0);
pub const PLANKS: u32 = 4;
pub const PLANK_ROWS: u32 = TEXELS.y / PLANKS;
const RINGS_PER_CM: f32 = 2.3;
/// The slow fields are worked out at corners this many texels apart.
const CELL: UVec2 = UVec2::new(8, 16);
/// A pore is this many texels long.
const PORE_LENGTH: u32 = 5;

/// How dark each texel of one plank is.
pub fn plank(seed: Seed, plank: u32) -> Vec<[u8; 1]> {
    let mut texels = Vec::with_capacity((TEXELS.x * PLANK_ROWS) as usize);
    let seed = seed.at(plank.into());
    let corners = |row: u32| -> Vec<Vec2> {
        let place = |column| (UVec2::new(column, row) * CELL).as_vec2() * TILE / TEXELS.as_vec2();
        (0..=TEXELS.x / CELL.x).map(|column| slow_fields(seed, place(column))).collect()
    };
    let mut below = corners(0);
    for cell_row in 0..PLANK_ROWS / CELL.y {
        let above = std::mem::replace(&mut below, corners(cell_row + 1));
        for step in 0..CELL.y {
            let row = cell_row * CELL.y + step;
            let joint = [0.6, 0.5, 0.0][row.min(2) as usize];
            let at = |column: usize| above[column].lerp(below[column], step as f32 / CELL.y as f32);
            for column in 0..TEXELS.x / CELL.x {
                let (west, east) = (at(column as usize), at(column as usize + 1));
                texels.extend((0..CELL.x).map(|x| {
                    let fields = west.lerp(east, x as f32 / CELL.x as f32);
                    let darkness = grain(fields, column * CELL.x + x, plank * PLANK_ROWS + row) + joint;
                    [(darkness * 255.0) as u8]
                }));
            }
        }
    }
    texels
}

/// The age of the wood in rings, and its broad tone.
fn slow_fields(seed: Seed, place: Vec2) -> Vec2 {
    let noise = |stream: u64, scale: [f32; 2]| field(seed.at(stream), place / Vec2::from(scale) + 0.37);
    let width = TILE.y / PLANKS as f32;
    let beside_pith = place.y - width * (0.5 + 0.4 * seed.at(0).signed()) + 2.4 * noise(1, [55.0, 40.0]);
    let above_pith = 5.0 + 0.018 * place.x + 1.7 * noise(2, [60.0, 22.0]);
    let radius = beside_pith.hypot(above_pith) + 0.16 * noise(3, [9.0, 2.6]) + 0.05 * noise(4, [3.3, 1.1]);
    let tone = 0.1 * seed.at(5).signed() + 0.2 * noise(6, [70.0, 6.0]) + 0.13 * noise(7, [30.0, 1.3]);
    Vec2::new(radius * RINGS_PER_CM + 0.9 * field(seed.at(8), Vec2::new(radius * 0.6, 0.4)) + 1.0, tone)
}

fn grain(Vec2 { x: age, y: tone }: Vec2, column: u32, row: u32) -> f32 {
    let chance = |bits: u32| (scramble(bits) >> 8) as f32 / (1 << 24) as f32;
    let (year, season) = (age as u32, age - (age as u32) as f32);
    // Wood darkens through each summer, and starts pale again in spring.
    let late = season * season * ((1.0 - season) * 7.0).min(1.0) * (0.45 + chance(year));
    let streak = |length: u32| {
        let along = column + (scramble(row) >> 20);
        let [from, to] = [0, 1].map(|next| chance((row << 16) + (length << 28) + along / length + next));
        from + (to - from) * (along % length) as f32 / length as f32
    };
    let pore = (streak(PORE_LENGTH) - 0.72).max(0.0) * (0.6 + late);
    0.27 + tone + 0.36 * late + 0.2 * (streak(8 * PORE_LENGTH) - 0.5) + 1.4 * pore
}

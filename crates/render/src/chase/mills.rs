//! Far schools that mill in the haze: each a slow whirl about a leaning axis. They flee nothing.

use std::f32::consts::TAU;

use glam::{Vec2, Vec4};
use sim_core::chase::{Chase, Species};
use sim_core::ease::phase;
use sim_core::noise::wander;

use super::fish::Record;

const FISH: usize = 115;
const LENGTH: f32 = 16.0;
/// The screen has one for each this much of its width.
const WIDTH: f32 = 1000.0;
const RADII: Vec2 = Vec2::new(72.0, 50.0);
const DISTANCE: f32 = 0.52;
/// The seconds in which the innermost fish and the outermost go round.
const LAP_SECONDS: [f64; 2] = [22.0, 34.0];
const CHANGE_SECONDS: f64 = 40.0;
const ROAM_SECONDS: f64 = 110.0;
const BEAT_SECONDS: f64 = 0.5;

pub fn fish_count(world: &Chase) -> usize {
    (world.view.x / WIDTH).round() as usize * FISH
}

pub fn pose(records: &mut [Record], world: &Chase, seconds: f64) {
    let plot = world.view.x / (records.len() / FISH) as f32;
    let length = LENGTH.min(0.8 * world.schools[0].build.length);
    for (index, mill) in (0..).zip(records.chunks_mut(FISH)) {
        let seed = world.seed.stream("mills").at(index);
        let home = Vec2::new((index as f32 + 0.5) * plot, world.view.y * (0.46 + 0.08 * seed.signed()));
        let centre = home + wander(seed, seconds / ROAM_SECONDS) * Vec2::new(0.6 * plot, 0.2 * world.view.y);
        let Vec2 { x: squat, y: lean } = wander(seed.at(1), seconds / CHANGE_SECONDS);
        let radii = RADII * (1.0 + Vec2::new(0.4, -0.5) * squat) * length / LENGTH;
        let (lots, beat) = (seed.stream("fish"), phase(seconds, BEAT_SECONDS));
        for (id, record) in (0..).zip(mill) {
            let lot = lots.at(id);
            let (height, out) = ((lot.at(0).signed() + lot.at(1).signed()) / 1.6, lot.at(2).unit().sqrt());
            let lap = LAP_SECONDS[0] + (LAP_SECONDS[1] - LAP_SECONDS[0]) * f64::from(out);
            let round = Vec2::from_angle(TAU * (phase(seconds, lap) + lot.at(3).unit()));
            let radius = radii.x * (0.3 + 0.7 * out) * (1.0 - 0.45 * height * height - 0.2 * height);
            let on_ring = |round: Vec2| Vec2::new(round.x, 0.5 * lean * round.x - 0.25 * round.y);
            let heading = on_ring(round.perp());
            *record = Record {
                place: centre + radius * on_ring(round) + height * radii.y * Vec2::new(lean, 1.0),
                length: length * (1.0 + 0.14 * round.y),
                distance: DISTANCE - 0.05 * round.y,
                pose: Vec4::new((1.5 * heading.x).clamp(-1.0, 1.0), heading.y, 0.2, beat + out * 9.0),
                alarm: 0.0,
                character: out,
                species: f32::from(Species::Sardine as u8),
                sunlit: (-0.5 * height).max(0.0),
            };
        }
    }
}

//! The debug view: each shark's target, the circle in which it slows, and the body that fish flee.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use sim_core::chase::Chase;

use crate::painters::Stroke;

const TARGET: Vec3 = Vec3::new(2.0, 1.5, 0.1);
const DANGER: Vec3 = Vec3::new(2.0, 0.1, 0.1);
const CIRCLE_SIDES: u32 = 48;

pub fn add_strokes(world: &Chase, camera: Vec2, strokes: &mut Vec<Stroke>) {
    let mut line = |start: Vec2, end: Vec2, radius, colour, opacity| {
        strokes.push(Stroke { start: start - camera, end: end - camera, radius, colour, opacity });
    };
    for (shark, patrol) in &world.sharks {
        let threat = shark.threat();
        for ends in threat.spine.map(|joint| joint + threat.centre).windows(2) {
            line(ends[0], ends[1], threat.girth + world.settings.flee_radius, DANGER, 0.1);
        }
        let on_circle = |side: u32| {
            patrol.target
                + Vec2::from_angle(TAU * side as f32 / CIRCLE_SIDES as f32) * world.settings.arrive_radius
        };
        (0..CIRCLE_SIDES).for_each(|side| line(on_circle(side), on_circle(side + 1), 1.0, TARGET, 0.7));
        line(patrol.target, patrol.target, 6.0, TARGET, 1.0);
    }
}

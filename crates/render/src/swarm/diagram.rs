//! The debug view: the two radii about the chasers' mean position, and the way to the escaper.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec4, Vec4Swizzles};
use sim_core::swarm::Swarm;

use crate::painters::Stroke;

const CIRCLE_SEGMENTS: u32 = 96;
const BOLTING: Vec3 = Vec3::new(1.0, 0.08, 0.05);
const AT_EASE: Vec3 = Vec3::new(0.1, 0.8, 0.25);

pub fn trace(strokes: &mut Vec<Stroke>, world: &Swarm, chasers: &[Vec4]) {
    let escaper = world.escaper.position.as_vec2();
    let centre = (chasers.iter().sum::<Vec4>() / chasers.len() as f32).xy();
    let line = |start, end, colour| Stroke { start, end, radius: 1.0, colour, opacity: 1.0 };
    for (radius, colour) in [(world.settings.low_radius, BOLTING), (world.settings.high_radius, AT_EASE)] {
        let point =
            |at: u32| centre + Vec2::from_angle(TAU * at as f32 / CIRCLE_SEGMENTS as f32) * radius as f32;
        strokes.extend((0..CIRCLE_SEGMENTS).map(|at| line(point(at), point(at + 1), colour)));
    }
    strokes.push(line(centre, escaper, if world.bolting { BOLTING } else { AT_EASE }));
    strokes.push(Stroke { radius: 6.0, ..line(centre, centre, Vec3::ONE) });
}

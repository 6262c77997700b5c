//! The swing: its rope, its knots and its tyre.

use std::f32::consts::TAU;

use glam::Vec2;
use sim_core::noise::drift;
use sim_core::scenic::{BREEZE, Scenic, TYRE_RADIUS};

use super::limb::{Limbs, Rung};
use crate::Frame;

pub const HEMP: u32 = 0x74644a;
pub const ROPE_RADIUS: f32 = 1.5;
const RUBBER: u32 = 0x2e2d31;
/// The radius of the tyre's tube.
const TUBE_RADIUS: f32 = 0.25 * TYRE_RADIUS;
const TYRE_RUNGS: u32 = 72;
/// The tyre turns on its rope, back and forth, in about this long.
const TWIST_SECONDS: f64 = 6.0;

pub fn add(limbs: &mut Limbs, world: &Scenic, frame: Frame) {
    let (count, place) = (world.swing.masses.len(), |index: usize| world.swing.masses[index].at(frame.blend));
    let middle = place(count - 1);
    let up = (place(count - 3) - middle).normalize_or(Vec2::NEG_Y);
    let stirring = (world.wind.at(frame.seconds).mean / BREEZE).min(1.0);
    let twist = 0.5 + 0.6 * stirring * drift(world.seed.stream("twist"), frame.seconds / TWIST_SECONDS);
    add_tyre(limbs, middle, up, twist);

    // The last masses are inside the tyre, and the rope is drawn only to its top.
    let top = middle + up * (TYRE_RADIUS - TUBE_RADIUS);
    let is_inside = |index: usize| index + 4 > count && (place(index) - top).dot(up) < 0.0;
    let point = |index| if is_inside(index) { top - up * 0.1 * index as f32 } else { place(index) };
    limbs.add_curve(Rung::of(HEMP, 0.0), [ROPE_RADIUS; 2], count, point);
    add_lashing(limbs, top, up.perp(), TUBE_RADIUS);
    let limb = &world.tree.branches[world.tree.knot];
    add_lashing(limbs, place(0), (limb.end() - limb.curve[2]).normalize(), limb.radius);
}

/// `twist` is how many radians it has turned on its rope.
fn add_tyre(limbs: &mut Limbs, middle: Vec2, up: Vec2, twist: f32) {
    let (across, rubber) = (up.perp() * twist.cos(), Rung::of(RUBBER, 0.15));
    limbs.add((0..=TYRE_RUNGS).map(|rung| {
        let Vec2 { x: cos, y: sin } = Vec2::from_angle(TAU * rung as f32 / TYRE_RUNGS as f32);
        // Every third rung is a groove of the tread.
        let tread = if rung % 3 == 0 { -0.45 } else { 0.0 };
        let spine = middle + (up * cos + across * sin) * (TYRE_RADIUS - TUBE_RADIUS + tread);
        Rung {
            spine,
            tangent: across * cos - up * sin,
            radius: TUBE_RADIUS + tread,
            along: 9.0 * rung as f32,
            ..rubber
        }
        .vertices()
    }));
}

/// A few turns of rope round something of this `radius`, whose length lies along `axis`.
pub fn add_lashing(limbs: &mut Limbs, middle: Vec2, axis: Vec2, radius: f32) {
    let (tangent, hemp) = (axis.perp() + 0.12 * axis, Rung::of(HEMP, 0.0));
    for turn in [-1.0, 0.0, 1.0] {
        limbs.add([(-1.0, 0.6), (-0.8, 1.0), (0.8, 1.0), (1.0, 0.6)].map(|(across, width)| {
            let spine = middle + axis * turn * 2.0 * ROPE_RADIUS + tangent * across * (radius + ROPE_RADIUS);
            Rung { spine, tangent, radius: ROPE_RADIUS * width, ..hemp }.vertices()
        }));
    }
}

//! The debug view: the joints of the tree, the masses of the ropes, and the wind.

use glam::{Vec2, Vec3};
use sim_core::scenic::{METRE, Scenic, TREE_DEPTH};

use crate::Frame;
use crate::painters::Stroke;

const SKELETON: Vec3 = Vec3::new(2.0, 2.0, 2.0);
const MASSES: Vec3 = Vec3::new(3.0, 0.05, 0.02);
const WIND: Vec3 = Vec3::new(3.0, 2.0, 0.05);
/// Each line of the wind shows the way that the air goes in this many seconds.
const WIND_SECONDS: f32 = 0.1;
const WIND_SPACING: usize = 60;

pub fn diagram(strokes: &mut Vec<Stroke>, world: &Scenic, frame: Frame, camera: Vec2) {
    let mut line = |start: Vec2, end: Vec2, radius, colour| {
        strokes.push(Stroke { start: start - camera, end: end - camera, radius, colour, opacity: 0.9 });
    };
    for (index, branch) in world.tree.branches.iter().enumerate() {
        let base = branch.parent.map_or(branch.curve[0], |parent| world.branch_end(parent, frame.blend));
        line(base, world.branch_end(index, frame.blend), 0.7, SKELETON);
    }
    for mass in world.swing.masses.iter().chain(&world.fence.masses) {
        line(mass.at(frame.blend), mass.at(frame.blend), 3.0, MASSES);
    }
    let air = world.wind.at(frame.seconds);
    for x in (0..world.layout.size.x as usize).step_by(WIND_SPACING) {
        let place = world.layout.ground(x as f32, TREE_DEPTH);
        line(place, place + Vec2::X * air.velocity(place.x, TREE_DEPTH) * METRE * WIND_SECONDS, 1.5, WIND);
    }
}

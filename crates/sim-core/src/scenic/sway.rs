//! Bends the tree. Each branch turns about its base on a damped spring, and carries its children.

use glam::Vec2;

use super::wind::{Air, BREEZE};
use super::{TREE_DEPTH, Tree};
use crate::STEP_SECONDS;

/// The wind is sampled at this many places across the crown, and in as many eddies.
const STATIONS: usize = 6;
const DAMPING_RATIO: f32 = 0.3;

struct Joint {
    parent: Option<usize>,
    /// From its base to its end, at rest.
    chord: Vec2,
    /// The turn, in radians, that a light breeze gives it along x and along y.
    give: Vec2,
    /// Radians a second.
    frequency: f32,
    station: f32,
    turn: f32,
    turn_speed: f32,
    /// Its own turn and all its ancestors'.
    whole_turn: f32,
}

pub struct Sway {
    joints: Vec<Joint>,
    stations: [f32; STATIONS],
    /// How far each branch's end is from rest, before and after the last step.
    offsets: [Vec<Vec2>; 2],
}

impl Sway {
    pub(super) fn new(tree: &Tree) -> Self {
        let ends = || tree.branches.iter().map(|branch| branch.end().x);
        let left = ends().fold(f32::MAX, f32::min);
        let spacing = (ends().fold(f32::MIN, f32::max) + 1.0 - left) / (STATIONS - 1) as f32;
        let joints = tree.branches.iter().map(|branch| {
            let chord = branch.end() - branch.curve[0];
            Joint {
                parent: branch.parent,
                chord,
                give: chord.normalize_or_zero().perp() * 0.13 / (branch.radius + 1.5),
                frequency: 1.9 + 9.0 / branch.radius.max(1.5),
                station: (branch.end().x - left) / spacing,
                turn: 0.0,
                turn_speed: 0.0,
                whole_turn: 0.0,
            }
        });
        Self {
            joints: joints.collect(),
            stations: std::array::from_fn(|index| left + spacing * index as f32),
            offsets: [(); 2].map(|()| vec![Vec2::ZERO; tree.branches.len()]),
        }
    }

    pub(super) fn step(&mut self, air: &Air) {
        // Leaves fold away in a gale, so the load grows more slowly than the speed.
        let load = |speed: f32| speed / (BREEZE + 0.25 * speed.abs());
        let gusts = self.stations.map(|x| load(air.velocity(x, TREE_DEPTH)));
        let eddies: [f32; STATIONS] = std::array::from_fn(|index| load(air.eddy(index)));
        let seconds = STEP_SECONDS as f32;
        self.offsets.swap(0, 1);
        let offsets = &mut self.offsets[1];
        for index in 0..self.joints.len() {
            let inherited =
                self.joints[index].parent.map(|parent| (self.joints[parent].whole_turn, offsets[parent]));
            let (base_turn, base_offset) = inherited.unwrap_or_default();
            let joint = &mut self.joints[index];
            let station = joint.station as usize;
            let gust =
                gusts[station] + (gusts[station + 1] - gusts[station]) * (joint.station - station as f32);
            let rest = joint.give.dot(Vec2::new(gust, 1.4 * eddies[index % STATIONS]));
            let pull = joint.frequency * (rest - joint.turn) - 2.0 * DAMPING_RATIO * joint.turn_speed;
            joint.turn_speed += joint.frequency * pull * seconds;
            joint.turn += joint.turn_speed * seconds;
            joint.whole_turn = base_turn + joint.turn;
            // A rotation to second order, which keeps the branch's length well enough.
            let turn = joint.whole_turn;
            offsets[index] = base_offset + joint.chord.perp() * turn - joint.chord * (turn * turn / 2.0);
        }
    }

    /// How far the end of a branch is from rest.
    pub fn offset(&self, branch: usize, blend: f32) -> Vec2 {
        self.offsets[0][branch].lerp(self.offsets[1][branch], blend)
    }
}

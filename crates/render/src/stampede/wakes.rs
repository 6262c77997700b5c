//! The threads of bright dust that runners leave on the desk. From afar they show the herd as a flow.

use std::collections::VecDeque;

use glam::{FloatExt, Vec2, Vec4};
use sim_core::STEP_SECONDS;
use sim_core::ease::smoothstep;
use sim_core::random::Seed;
use sim_core::stampede::Stampede;

use super::lens::Lens;
use crate::{Quality, vertex_struct};

/// No more pins than this leave one, at low quality and at high.
const MOST_WAKES: [usize; 2] = [70, 150];
/// A wake joins so many footprints, which are this many steps apart.
const FOOTPRINTS: usize = 24;
const STEPS_APART: u32 = 16;
/// A footprint is of a point that trails its pin by about so many steps, which smooths out the jostling.
const TRAILING_STEPS: f32 = 22.0;
/// It has full strength from this share of the top speed.
const FULL_PACE: f32 = 0.25;
/// Most wakes are near the faintest.
const FAINTEST: f32 = 0.3;
/// They appear between these heights of the eye. Close to, they would look like straw.
const HEIGHTS: [f32; 2] = [14.0, 26.0];

vertex_struct! {
    /// The inputs of `wake_vertex`, which explains them.
    pub struct WakeCorner {
        place: Vec2,
        way: Vec2,
        terms: Vec4,
    }
}

pub struct Wakes {
    /// Where each wake began before the last step, and after it.
    heads: [Vec<Vec2>; 2],
    /// The first of those at regular times, from the latest.
    footprints: VecDeque<Vec<Vec2>>,
    /// Since the latest.
    steps: u32,
    /// One strip, in which triangles with no area join the wakes.
    pub corners: Vec<WakeCorner>,
}

impl Wakes {
    pub fn new(world: &Stampede, quality: Quality) -> Self {
        let most = MOST_WAKES[usize::from(quality == Quality::High)];
        let heads: Vec<_> = world.pins.now().by_id().iter().take(most).map(|pin| pin.position).collect();
        Self {
            footprints: vec![heads.clone(); FOOTPRINTS].into(),
            heads: [heads.clone(), heads],
            steps: 0,
            corners: Vec::new(),
        }
    }

    pub fn observe(&mut self, world: &Stampede) {
        self.heads.swap(0, 1);
        let [before, now] = &mut self.heads;
        for (id, pin) in world.pins.now().iter().filter(|&(id, _)| (id as usize) < before.len()) {
            now[id as usize] = before[id as usize].lerp(pin.position, TRAILING_STEPS.recip());
        }
        self.steps = (self.steps + 1) % STEPS_APART;
        if self.steps == 0 {
            self.footprints.rotate_right(1);
            self.footprints[0].clone_from(before);
        }
    }

    pub fn trace(&mut self, world: &Stampede, lens: &Lens, blend: f32) {
        self.corners.clear();
        let presence = smoothstep(HEIGHTS[0], HEIGHTS[1], lens.eye.z);
        if presence == 0.0 {
            return;
        }
        let physique = world.physique();
        // Over the two gaps beside a footprint.
        let stride = 2.0 * FULL_PACE * physique.max_speed * STEPS_APART as f32 * STEP_SECONDS as f32;
        let since = (self.steps as f32 + blend) / STEPS_APART as f32;
        for (id, (before, now)) in self.heads[0].iter().zip(&self.heads[1]).enumerate() {
            // Each corner slides along the footprints, so that none appears or vanishes.
            let footprint = |at: usize| self.footprints[at.min(FOOTPRINTS - 1)][id];
            let place = |at: usize| match at {
                0 => before.lerp(*now, blend),
                _ => footprint(at).lerp(footprint(at - 1), since),
            };
            let strength = presence * FAINTEST.lerp(1.0, Seed(1).at(id as u64).unit().powi(2));
            for at in 0..FOOTPRINTS {
                let (way, pace) = (place(at.saturating_sub(1)) - place(at + 1)).normalize_and_length();
                let (age, strength) =
                    (at as f32 / (FOOTPRINTS - 1) as f32, strength * smoothstep(0.0, stride, pace));
                let [left, right] = [-1.0, 1.0].map(|side| WakeCorner {
                    place: place(at),
                    way,
                    terms: Vec4::new(side, age, strength, physique.scale),
                });
                self.corners.extend((at == 0).then_some(left));
                self.corners.extend([left, right]);
                self.corners.extend((at == FOOTPRINTS - 1).then_some(right));
            }
        }
    }
}

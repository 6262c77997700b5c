//! Decides where coral, kelp and sea grass grow on a ridge.

use glam::Vec2;
use sim_core::chase::Chase;
use sim_core::ease::smoothstep;
use sim_core::random::Seed;

use super::FISH_DISTANCE;
use super::atlas::Specimen;
use super::land::Land;
use super::plants::{Frond, Site};
use super::ridges::Ridge;
use crate::Quality;

/// A stalk's height, as shares of the water above its root.
const KELP_HEIGHTS: [f32; 2] = [0.5, 1.0];
/// Kelp grows in groves of this many stalks, this far across.
const GROVE: (u32, f32) = (3, 300.0);
/// Between these numbers of stalks the groves become a forest: taller, and all across the screen.
const FOREST: [f32; 2] = [12.0, 25.0];
/// Near kelp is rooted within this share of the screen's width from a side, where it hides no shark.
const WINGS: f32 = 0.075;
const WIDTH_PER_TUFT: f32 = 260.0;
/// In radians. On a far cliff, whose face is lost in haze, coral would seem to float.
const STEEPEST_FAR_FOOTHOLD: f32 = 0.6;

/// A patch is a parent and its offspring: each one's size, and its place at the glass from the parent's.
const PATCH: [(f32, Vec2); 3] =
    [(1.0, Vec2::ZERO), (0.62, Vec2::new(62.0, 16.0)), (0.5, Vec2::new(-52.0, 22.0))];

/// Scatters patches of coral along a ridge.
pub fn colonise(ridge: &Ridge, specimens: &[Specimen], land: &mut Land) {
    let (left, width) = (ridge.crest[0].x, ridge.crest[ridge.crest.len() - 1].x - ridge.crest[0].x);
    let patches = (width * ridge.fertility.coral / 1000.0).ceil();
    for patch in 0..patches as u64 {
        let seed = ridge.seed.stream("coral").at(patch);
        let middle = left + width * (patch as f32 + 0.5 + 0.25 * seed.at(7).signed()) / patches;
        let vigour = (1.0 + 0.25 * seed.at(8).signed()) * seed.at(9).signed().signum();
        for (index, (size, offset)) in (0..).zip(PATCH) {
            let offset = offset * Vec2::new(vigour, 1.0) * (1.0 - 0.8 * ridge.distance);
            let x = middle + offset.x;
            let [Some(before), Some(crest), Some(after)] =
                [-24.0, 0.0, 24.0].map(|by| ridge.standing(x + by))
            else {
                continue;
            };
            // On a slope it leans out, and takes root farther in.
            let slope = (after - before).atan2(48.0);
            if ridge.distance > FISH_DISTANCE && slope.abs() > STEEPEST_FAR_FOOTHOLD {
                continue;
            }
            let root = Vec2::new(x, crest.max(before.midpoint(after)))
                + Vec2::from_angle(slope).perp() * (1.3 * ridge.erosion() + offset.y);
            // The smallest is of another kind.
            let kind = (seed.at(10 + index / 2).0 % specimens.len() as u64) as usize;
            land.add_coral(&specimens[kind], ridge, root, [size * vigour, 0.45 * slope], seed.at(index));
        }
    }
}

/// Plants a ridge with its share of the kelp, and the nearest one with grass too.
pub fn plant(world: &Chase, ridge: &Ridge, quality: Quality, fronds: &mut Vec<Frond>) {
    let (view, seed) = (world.view, ridge.seed.stream("plants"));
    let site = |x: f32, seed: Seed| {
        let root = Vec2::new(x, (ridge.crest_at(x) + 1.5 * ridge.erosion()).min(ridge.foot));
        Site { root, distance: ridge.distance, quality, seed }
    };
    let is_nearest = ridge.distance < FISH_DISTANCE;
    let [first, last] =
        ridge.fertility.kelp.map(|share| (share * world.settings.kelp as f32 * view.x / 1920.0) as u32);
    let stalks = last - first;
    let lushness = smoothstep(FOREST[0], FOREST[1], world.settings.kelp as f32);
    let openness = 1.0 + 2.0 * lushness;
    let groves = stalks.div_ceil(GROVE.0);
    for index in 0..stalks {
        let (lot, grove) = (seed.at(index.into()), index % groves);
        let across =
            (grove as f32 + seed.stream("groves").at(grove.into()).unit()) / groves as f32 * 2.0 - 1.0;
        // The nearer a grove, the more it leaves the middle to the fish.
        let across = across.signum() * (1.0 - (1.0 - across.abs()) * (openness * ridge.distance).min(1.0));
        let within = ((index / groves) as f32 + 0.6 * lot.at(0).unit()) / GROVE.0 as f32 - 0.4;
        let x = if is_nearest {
            let side = seed.signed().signum() * if index % 3 == 2 { -1.0 } else { 1.0 };
            view.x * (0.5 + side * (0.5 - WINGS * (index as f32 + lot.at(0).unit()) / stalks as f32))
        } else {
            view.x * (0.5 + 0.46 * across) + GROVE.1 * within
        };
        let site = site(x, lot.at(2));
        let height = site.root.y * (KELP_HEIGHTS[0] + (KELP_HEIGHTS[1] - KELP_HEIGHTS[0]) * lot.at(1).unit());
        site.kelp(height * (1.0 - 0.3 * ridge.distance + 0.2 * lushness), lushness, fronds);
    }
    for index in (0..(view.x / WIDTH_PER_TUFT) as u64).filter(|_| is_nearest && !world.rocks.is_empty()) {
        let lot = seed.stream("grass").at(index);
        site(view.x * lot.unit(), lot).tuft(0.9 + lot.at(9).unit(), fronds);
    }
}

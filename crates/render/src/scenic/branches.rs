//! The tree's wood. The world's smooth curves are given crooks, burls and dead twigs here.

use std::f32::consts::PI;

use glam::{FloatExt, Vec2};
use sim_core::ease::smoothstep;
use sim_core::noise::field;
use sim_core::random::Seed;
use sim_core::scenic::{Branch, Scenic};

use super::foliage::is_exposed;
use super::grid::Grid;
use super::landscape::joint_of;
use super::limb::{FOOTING, Limbs, Rung};
use super::palette::Look;
use crate::Quality;

const BARK: u32 = 0x4c433b;
/// Thinner branches at the back of the crown are hidden among their own leaves.
const THICKEST_HIDDEN: f32 = 4.6;
const BURYING_LAYERS: f32 = 1.0;
/// A bare limb has a dead twig or a stub about this often, in world pixels.
const SNAG_SPACING: f32 = 105.0;

pub struct Branches<'world> {
    world: &'world Scenic,
    foliage: &'world Grid,
    seed: Seed,
    /// World pixels between the rungs of a twig and of the trunk.
    rung_spacing: [f32; 2],
    /// Those that are drawn, the thinnest first, so that thicker ones cover their roots.
    order: Vec<usize>,
    /// Whether any child of each branch is drawn. If none is, it ends in a point.
    goes_on: Vec<bool>,
}

fn is_far(branch: &Branch) -> bool {
    branch.radius < THICKEST_HIDDEN && branch.nearness < 0.0
}

impl<'world> Branches<'world> {
    pub fn new(world: &'world Scenic, look: &Look, quality: Quality, foliage: &'world Grid) -> Self {
        let rung_spacing = match quality {
            Quality::Low => [44.0, 17.0],
            Quality::High => [13.0, 5.0],
        };
        let branches = &world.tree.branches;
        let is_drawn = |&index: &usize| {
            let Branch { radius, curve, bough, .. } = branches[index];
            let is_needed = bough.is_none() || !look.is_snowy && is_exposed(&branches[index], foliage);
            let burying = BURYING_LAYERS * (radius / THICKEST_HIDDEN).max(1.0);
            let is_buried = !look.is_snowy && curve.iter().all(|&point| foliage.at(point) > burying);
            quality == Quality::High || is_needed && !is_buried
        };
        let mut order: Vec<_> = (0..branches.len()).rev().filter(is_drawn).collect();
        order.sort_by(|&a, &b| branches[a].radius.total_cmp(&branches[b].radius));
        let mut goes_on = vec![false; branches.len()];
        order.iter().filter_map(|&index| branches[index].parent).for_each(|parent| goes_on[parent] = true);
        Self { world, foliage, seed: world.seed.stream("bark"), rung_spacing, order, goes_on }
    }

    /// Those that go behind all the leaves.
    pub fn add_far(&self, limbs: &mut Limbs) {
        for &index in self.order.iter().filter(|&&index| is_far(&self.world.tree.branches[index])) {
            self.add(limbs, index);
        }
    }

    pub fn add_near(&self, limbs: &mut Limbs) {
        for &index in self.order.iter().filter(|&&index| !is_far(&self.world.tree.branches[index])) {
            self.add_snags(limbs, index);
            self.add(limbs, index);
        }
    }

    fn add(&self, limbs: &mut Limbs, index: usize) {
        let branch = &self.world.tree.branches[index];
        let spacing = self.rung_spacing[0].lerp(self.rung_spacing[1], smoothstep(2.0, 9.0, branch.radius));
        let steps = (branch.length() / spacing).ceil().max((branch.radius / 1.5).clamp(1.0, 5.0).floor());
        let [first, last] = [0.0, 1.0].map(|share| self.rung(index, share));
        let footing = branch.parent.is_none().then(|| {
            Rung { spine: first.spine + Vec2::Y * FOOTING, radius: 1.2 * first.radius, ..first }.faded(0.0)
        });
        // It fades out over the roots of its children, which hides the seam.
        let overlap = last.tangent.normalize_or_zero() * 0.5 * last.radius;
        let graft = (branch.radius > 4.0).then(|| {
            let along = last.along + overlap.length();
            Rung { spine: last.spine + overlap, radius: 0.9 * last.radius, along, ..last }.faded(0.0)
        });
        let rungs = (0..=steps as u32).map(|step| self.rung(index, step as f32 / steps));
        limbs.add(footing.into_iter().chain(rungs).chain(graft).map(Rung::vertices));
    }

    /// The crooks die away toward both ends, where other branches and the swing are joined.
    fn spine(&self, index: usize, share: f32) -> Vec2 {
        let branch = &self.world.tree.branches[index];
        let bends = share * branch.length() / (3.2 * branch.radius + 17.0);
        let crook = field(self.seed, Vec2::new(bends, 0.37 + 1.618 * index as f32));
        let reach = (0.6 * branch.radius + 9.0).min(0.14 * branch.length()) * self.world.tree.habit.gnarl;
        let aside = (branch.end() - branch.curve[0]).normalize_or_zero().perp();
        branch.point(share) + aside * crook * reach * smoothstep(0.0, 0.9, (PI * share).sin())
    }

    fn rung(&self, index: usize, share: f32) -> Rung {
        let (branches, foot) = (&self.world.tree.branches, self.world.layout.tree_foot());
        let (branch, spine) = (&branches[index], self.spine(index, share));
        // It swells into its parent: the thicker child all the way, so that the outline has no step.
        let collar =
            branch.parent.map_or(branch.radius, |parent| branches[parent].radius.min(1.45 * branch.radius));
        let taper = if self.goes_on[index] { 1.0 } else { 1.0 - 0.8 * share };
        let height = foot.y - spine.y;
        let flare = 1.0 + 0.85 * (-height / 30.0).exp() + 0.22 * (-height / 110.0).exp();
        let burls = 1.0
            + 0.1 * field(self.seed, spine / 37.0)
            + 1.6 * field(self.seed, spine / 14.0) / (branch.radius + 5.0);
        // The leaves around it and above it shade it, in dapples.
        let shade = (-0.8 * (self.foliage.at(spine) + self.foliage.at(spine - Vec2::Y * 60.0))).exp();
        let dapple = (0.65 + 1.1 * field(self.seed, spine / 34.0 + 9.0)).clamp(0.12, 1.0);
        let bark = Rung::of(BARK, smoothstep(2.5, 6.0, branch.radius));
        // A thick limb turns gradually, or its rungs would cross.
        let reach =
            (0.5 * branch.radius / branch.length()).clamp(0.01, 0.2).min(0.01 + share.min(1.0 - share));
        Rung {
            spine,
            tangent: self.spine(index, share + reach) - self.spine(index, share - reach),
            radius: collar.lerp(branch.radius, smoothstep(0.0, 0.8, share)) * taper * flare * burls,
            along: spine.distance(foot),
            albedo: (bark.albedo * (0.45 + 0.55 * shade)).with_w(1.0),
            sunlit: (0.08 + 0.92 * shade) * dapple,
            joints: [branch.parent, Some(index)].map(joint_of),
            share: share * (0.5 + 0.5 * share),
            ..bark
        }
    }

    fn add_snags(&self, limbs: &mut Limbs, index: usize) {
        let tree = &self.world.tree;
        let branch = &tree.branches[index];
        if branch.parent.is_none() || branch.radius < THICKEST_HIDDEN || index == tree.perch {
            return;
        }
        for snag in 0..(branch.length() / SNAG_SPACING + self.seed.at(index as u64).unit()) as u64 {
            let luck = self.seed.at(index as u64).at(snag);
            let root = Rung { roughness: 0.0, ..self.rung(index, 0.2 + 0.65 * luck.unit()) };
            let turn = Vec2::from_angle(luck.at(0).signed().signum() * (0.7 + 0.5 * luck.at(1).unit()));
            let heading = turn.rotate(root.tangent.normalize_or(Vec2::NEG_Y));
            // The thicker it was, the shorter it broke off.
            let slenderness = luck.at(2).unit().sqrt();
            let length = 1.2 * root.radius + 4.0 + 58.0 * slenderness * slenderness;
            let radii = [(0.6 * root.radius).lerp(1.9, slenderness), 2.6.lerp(0.3, slenderness)];
            let point = |joint: usize| {
                let kink = if joint > 1 { 0.09 * luck.at(3 + joint as u64).signed() } else { 0.0 };
                let share = joint as f32 / 4.0;
                root.spine + (heading.rotate(Vec2::new(share, kink)) - Vec2::Y * 0.2 * share * share) * length
            };
            limbs.add_curve(root, radii, 5, point);
            if slenderness > 0.65 {
                let aside = heading.rotate(turn.with_y(-turn.y));
                let spur = [Vec2::ZERO, 0.2 * aside, 0.25 * aside + 0.2 * heading];
                limbs.add_curve(root, [1.1, 0.3], spur.len(), |joint| point(2) + spur[joint] * length);
            }
        }
    }
}

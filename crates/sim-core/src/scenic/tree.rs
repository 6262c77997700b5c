//! Grows the tree.
//!
//! First a [`Habit`] lays out the boughs, each a cluster of twig ends. Then one rule repeats at every
//! scale: grow part of the way toward the middle of your twig ends, and fork, giving each child
//! some of them. A branch's cross-section is in proportion to its twigs (Leonardo's rule). So the
//! branching is fractal, yet the crown always fits the screen.

use std::ops::Range;

use glam::{Vec2, Vec3, Vec3Swizzles};
use rand::RngExt;

use super::habit::{Habit, USUAL_SIZE, in_ball, spread_out};
use super::{Layout, Species};
use crate::random::{Generator, Seed};

/// No tree has more, so a painter can size its tables.
pub const MAX_BRANCHES: usize = 1024;

const CROWN_BOUGHS: usize = 38;
/// So many of them grow from the elbow of the swing's limb, which ties the limb into the crown.
const ELBOW_BOUGHS: usize = 4;
const TWIGS_PER_BOUGH: usize = 10;
/// The boughs at the end of the swing's limb: their place from the perch, and their size against the crown's.
const LIMB_BOUGHS: [(Vec2, f32); 4] = [
    (Vec2::new(140.0, 125.0), 0.8),
    (Vec2::new(175.0, 72.0), 0.8),
    (Vec2::new(228.0, 30.0), 0.75),
    (Vec2::new(155.0, 8.0), 0.65),
];
/// Half the width of the widest crown, and how far a crown may reach past the side of a narrow screen.
const WIDEST_CROWN: f32 = 500.0;
const OVERHANG: f32 = 50.0;
/// How far the forks of the most gnarled tree stray, against the length of their branch.
const WANDER: f32 = 0.26;
const TALLEST: f32 = 1230.0;
const HEADROOM: f32 = 50.0;

/// In world pixels, at rest.
#[derive(Clone, Debug)]
pub struct Branch {
    /// Always an earlier branch. The trunk has none.
    pub parent: Option<usize>,
    /// A cubic Bézier curve.
    pub curve: [Vec2; 4],
    pub radius: f32,
    /// How far its end is toward the viewer from the trunk.
    pub nearness: f32,
    /// For a twig, the bough that its leaves belong to.
    pub bough: Option<usize>,
}

/// A mass of leaves.
#[derive(Clone, Copy, Debug)]
pub struct Bough {
    pub centre: Vec2,
    pub nearness: f32,
    pub radii: Vec2,
}

pub struct Tree {
    pub habit: &'static Habit,
    pub branches: Vec<Branch>,
    pub boughs: Vec<Bough>,
    /// The branch whose end the swing is tied to.
    pub knot: usize,
    /// The branch whose end the owl sits on.
    pub perch: usize,
}

impl Branch {
    pub fn end(&self) -> Vec2 {
        self.curve[3]
    }

    /// From end to end, in a straight line.
    pub fn length(&self) -> f32 {
        self.end().distance(self.curve[0]).max(1.0)
    }

    pub fn point(&self, share: f32) -> Vec2 {
        bezier(self.curve, share)
    }
}

pub(super) fn bezier([a, b, c, d]: [Vec2; 4], share: f32) -> Vec2 {
    let rest = 1.0 - share;
    (a * rest + b * (3.0 * share)) * (rest * rest) + (c * (3.0 * rest) + d * share) * (share * share)
}

/// While it grows, x is toward the open side, y is up and z is toward the viewer, from its foot.
struct Grower<'layout> {
    random: Generator,
    layout: &'layout Layout,
    twig_radius: f32,
    habit: &'static Habit,
    branches: Vec<Branch>,
}

#[derive(Clone, Copy)]
struct Twig {
    end: Vec3,
    bough: usize,
    bough_centre: Vec3,
}

/// The end of a branch, from which others grow.
#[derive(Clone, Copy)]
struct Fork {
    branch: Option<usize>,
    place: Vec3,
    heading: Vec3,
}

impl Tree {
    pub fn grow(seed: Seed, species: Species, layout: &Layout) -> Self {
        let habit = Habit::of(species, seed.stream("habit"));
        let mut random = seed.generator();
        let room = (layout.tree_foot().x - layout.size.x * (0.5 - 0.5 * layout.side)).abs();
        let size = Vec2::new(
            WIDEST_CROWN.min(room / layout.stature() + OVERHANG) * random.random_range(0.86..1.0),
            (layout.tree_foot().y - HEADROOM * layout.stretch).min(TALLEST) * random.random_range(0.9..0.98),
        );
        let tall = (size.y / USUAL_SIZE.y).sqrt();
        let mut place = |x: Range<f32>, y: Range<f32>| {
            Vec3::new(random.random_range(x), random.random_range(y) * tall, 0.0)
        };
        let first_fork = place(habit.lean.clone(), habit.bole.clone());
        let knot = place(195.0..235.0, 290.0..335.0) + Vec3::X * 0.5 * first_fork.x.max(0.0);
        let perch = knot + place(75.0..100.0, -8.0..18.0);
        let elbow = first_fork.lerp(knot, 0.5)
            + place(-14.0..6.0, 0.0..14.0)
            + Vec3::Y * 0.25 * (knot - first_fork).y;

        let boughs = boughs(&mut random, habit, size, perch);
        let mut twigs = twigs(&mut random, habit, &boughs);
        let twig_radius = random.random_range(habit.trunk_radius.clone()) * tall * layout.stature()
            / (twigs.len() as f32).sqrt();
        let mut grower = Grower { random, layout, twig_radius, habit, branches: Vec::new() };
        let foot =
            Fork { branch: None, place: Vec3::ZERO, heading: (Vec3::Y * 400.0 + first_fork).normalize() };
        let trunk =
            grower.add(foot, first_fork, twigs.len(), Some(Vec3::new(first_fork.x / 500.0, 1.0, 0.0)));
        let (crown_twigs, limb_twigs) = twigs.split_at_mut((CROWN_BOUGHS - ELBOW_BOUGHS) * TWIGS_PER_BOUGH);
        let to_elbow = grower.add(trunk, elbow, limb_twigs.len(), Some(knot - first_fork));
        let (elbow_twigs, limb_twigs) = limb_twigs.split_at_mut(ELBOW_BOUGHS * TWIGS_PER_BOUGH);
        let to_knot = grower.add(to_elbow, knot, limb_twigs.len(), Some(Vec3::new(1.0, -0.08, 0.0)));
        let to_perch = grower.add(to_knot, perch, limb_twigs.len(), Some(Vec3::new(1.0, 0.2, 0.0)));
        let (knot, perch) = (grower.branches.len() - 2, grower.branches.len() - 1);
        grower.fork(to_perch, limb_twigs);
        grower.grow(to_elbow, elbow_twigs, 1.3);
        grower.grow(trunk, crown_twigs, 0.6);

        let boughs = boughs.into_iter().map(|(centre, radius)| Bough {
            centre: grower.in_world(centre),
            nearness: centre.z,
            radii: Vec2::new(1.0, habit.flatness) * radius * layout.stature(),
        });
        Self { habit, boughs: boughs.collect(), branches: grower.branches, knot, perch }
    }
}

/// The centre and radius of each bough: the crown's, then the elbow's, then those beyond the perch.
fn boughs(random: &mut Generator, habit: &Habit, size: Vec2, perch: Vec3) -> Vec<(Vec3, f32)> {
    let mut boughs = habit.crown(random, CROWN_BOUGHS, size, perch.xy());
    let above_limb = perch.xy() + Vec2::new(-20.0, 190.0);
    boughs.sort_by(|a, b| b.0.xy().distance(above_limb).total_cmp(&a.0.xy().distance(above_limb)));
    let droop = Vec2::from_angle(random.random_range(-0.2..0.1));
    let rise = (habit.flatness / 0.6).min(1.1) * size.y / USUAL_SIZE.y;
    boughs.extend(LIMB_BOUGHS.map(|(place, share)| {
        let place = droop.rotate(place * Vec2::new(1.0, rise));
        (perch + place.extend(0.0) + in_ball(random) * 20.0, habit.bough_radius * share)
    }));
    boughs
}

fn twigs(random: &mut Generator, habit: &Habit, boughs: &[(Vec3, f32)]) -> Vec<Twig> {
    let mut twigs = Vec::new();
    for (bough, &(bough_centre, radius)) in boughs.iter().enumerate() {
        let radii = Vec3::new(1.0, habit.flatness, 1.0) * radius;
        let ends = spread_out(TWIGS_PER_BOUGH, 4, || in_ball(random) * radii);
        twigs.extend(ends.into_iter().map(|end| Twig { end: bough_centre + end, bough, bough_centre }));
    }
    twigs
}

impl Grower<'_> {
    fn in_world(&self, place: Vec3) -> Vec2 {
        self.layout.tree_foot() + place.xy() * Vec2::new(self.layout.side, -1.0) * self.layout.stature()
    }

    fn wander(&mut self) -> Vec3 {
        in_ball(&mut self.random) * WANDER * self.habit.gnarl
    }

    /// Adds a branch that is thick enough for `twigs`, and that ends on `heading` if one is given.
    fn add(&mut self, from: Fork, end: Vec3, twigs: usize, heading: Option<Vec3>) -> Fork {
        let (chord, length) = ((end - from.place).normalize_or(Vec3::Y), end.distance(from.place));
        let radius = self.twig_radius * (twigs as f32).sqrt();
        // The thicker child carries its parent's line on, and the thinner one breaks away.
        let share = from.branch.map_or(1.0, |parent| (radius / self.branches[parent].radius).powi(2));
        let leaving = chord.lerp(from.heading, (0.3 + 1.3 * share).min(1.0)).normalize_or(chord);
        // A short, thick branch has no room to wander without kinking.
        let wander = self.wander() * 4.0 * (length / (16.0 * radius)).min(1.0);
        let heading = heading.unwrap_or(chord * 1.3 - leaving * 0.3 + wander).normalize_or(chord);
        let curve = [from.place, from.place + leaving * length * 0.33, end - heading * length * 0.38, end];
        let curve = curve.map(|point| self.in_world(point));
        self.branches.push(Branch { parent: from.branch, curve, radius, nearness: end.z, bough: None });
        Fork { branch: Some(self.branches.len() - 1), place: end, heading }
    }

    /// `vigour` scales how far it grows before it forks.
    fn grow(&mut self, from: Fork, twigs: &mut [Twig], vigour: f32) {
        if let [twig] = twigs {
            self.add(from, twig.end, 1, None);
            self.branches.last_mut().expect("it was just added").bough = Some(twig.bough);
            return;
        }
        let middle = twigs.iter().map(|twig| twig.end).sum::<Vec3>() / twigs.len() as f32;
        let reach = (middle - from.place) * vigour * self.random.random_range(0.28..0.46);
        let end = from.place + reach + self.wander() * reach.length();
        let fork = self.add(from, end, twigs.len(), None);
        self.fork(fork, twigs);
    }

    /// Parts the twigs at a wide gap in their bearings, keeping each bough whole until it is alone.
    fn fork(&mut self, at: Fork, twigs: &mut [Twig]) {
        let is_one_bough = twigs.iter().all(|twig| twig.bough == twigs[0].bough);
        let bearing = |twig: &Twig| {
            (if is_one_bough { twig.end } else { twig.bough_centre } - at.place).normalize_or_zero()
        };
        let ahead = twigs.iter().map(bearing).sum::<Vec3>();
        let across = ahead.xy().normalize_or(Vec2::Y).perp().extend(self.random.random_range(-0.7..0.7));
        twigs.sort_by(|a, b| {
            bearing(a).dot(across).total_cmp(&bearing(b).dot(across)).then(a.bough.cmp(&b.bough))
        });
        let unit = if is_one_bough { 1 } else { TWIGS_PER_BOUGH };
        let units = twigs.len() / unit;
        let fewest = ((units as f32 * self.habit.balance).round() as usize).max(1);
        let gap =
            |first: usize| (bearing(&twigs[first * unit]) - bearing(&twigs[first * unit - 1])).dot(across);
        let first = (fewest..=units - fewest).max_by(|&a, &b| gap(a).total_cmp(&gap(b))).unwrap_or(1);
        let (one, other) = twigs.split_at_mut(first * unit);
        self.grow(at, one, 1.0);
        self.grow(at, other, 1.0);
    }
}

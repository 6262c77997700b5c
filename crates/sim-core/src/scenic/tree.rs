//! Grows the tree.
//!
//! First the crown is drawn as boughs, each a cluster of twig ends. Then one rule repeats at every
//! scale: grow part of the way toward the middle of your twig ends, and fork, giving each child
//! some of them. A branch's cross-section is in proportion to its twigs (Leonardo's rule). So the
//! branching is fractal, yet the crown always fits the screen.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec3Swizzles};
use rand::RngExt;

use super::Layout;
use crate::random::{Generator, Seed};

/// No tree has more, so a painter can size its tables.
pub const MAX_BRANCHES: usize = 1024;

const CROWN_BOUGHS: usize = 38;
/// So many of them grow from the elbow of the swing's limb, which ties the limb into the crown.
const ELBOW_BOUGHS: usize = 4;
const TWIGS_PER_BOUGH: usize = 10;
/// The boughs at the end of the swing's limb: their place from the perch, and their radius.
const LIMB_BOUGHS: [(Vec2, f32); 3] =
    [(Vec2::new(150.0, 88.0), 66.0), (Vec2::new(190.0, 30.0), 62.0), (Vec2::new(140.0, -14.0), 50.0)];
/// Boughs are this much flatter than they are wide.
const BOUGH_FLATNESS: f32 = 0.6;
/// No bough of the crown comes nearer than this to the owl's head.
const OWL_CLEARING: f32 = 125.0;
/// Half the width of the widest crown, and how far a crown may reach past the side of a narrow screen.
const WIDEST_CROWN: f32 = 500.0;
const OVERHANG: f32 = 50.0;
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
    /// How much its branches wander.
    gnarl: f32,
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
    pub fn grow(seed: Seed, layout: &Layout) -> Self {
        let mut random = seed.generator();
        let height =
            (layout.tree_foot().y - HEADROOM * layout.stretch).min(TALLEST) * random.random_range(0.88..1.0);
        let tall = (height / 800.0).sqrt();
        let lean = random.random_range(-34.0..22.0);
        let knot =
            Vec3::new(random.random_range(205.0..245.0), random.random_range(305.0..340.0) * tall, 0.0);
        let perch = knot + Vec3::new(random.random_range(85.0..105.0), random.random_range(-4.0..16.0), 0.0);
        let elbow = knot * Vec3::new(0.5, 1.0, 0.0) - Vec3::Y * random.random_range(14.0..48.0);

        let room = (layout.tree_foot().x - layout.size.x * (0.5 - 0.5 * layout.side)).abs();
        let mut boughs = crown(&mut random, Vec2::new(room, height), lean, perch.xy());
        let above_limb = (perch + Vec3::new(-20.0, 190.0, 0.0)).xy();
        boughs.sort_by(|a, b| b.0.xy().distance(above_limb).total_cmp(&a.0.xy().distance(above_limb)));
        let droop = Vec2::from_angle(random.random_range(-0.4..0.3));
        boughs.extend(LIMB_BOUGHS.map(|(place, radius)| {
            let centre = perch + droop.rotate(place).extend(0.0) + in_ball(&mut random) * 22.0;
            (centre, radius * random.random_range(0.9..1.2))
        }));
        let mut twigs = Vec::new();
        for (bough, &(bough_centre, radius)) in boughs.iter().enumerate() {
            let ends =
                spread_out(TWIGS_PER_BOUGH, 4, || in_ball(&mut random) * Vec3::new(1.0, BOUGH_FLATNESS, 1.0));
            twigs.extend(ends.into_iter().map(|end| Twig {
                end: bough_centre + end * radius,
                bough,
                bough_centre,
            }));
        }

        let twig_radius = random.random_range(27.0..34.0) * tall / (twigs.len() as f32).sqrt();
        let gnarl = random.random_range(0.14..0.26);
        let fork_place = Vec3::new(lean, random.random_range(150.0..205.0) * tall, 0.0);
        let mut grower = Grower { random, layout, twig_radius, gnarl, branches: Vec::new() };
        let foot =
            Fork { branch: None, place: Vec3::ZERO, heading: Vec3::new(-lean / 300.0, 1.0, 0.0).normalize() };
        let trunk = grower.add(foot, fork_place, twigs.len(), Some(Vec3::new(lean / 400.0, 1.0, 0.0)));
        let (crown_twigs, limb_twigs) = twigs.split_at_mut((CROWN_BOUGHS - ELBOW_BOUGHS) * TWIGS_PER_BOUGH);
        let to_elbow = grower.add(trunk, elbow, limb_twigs.len(), Some(Vec3::new(1.0, 0.85, 0.0)));
        let (elbow_twigs, limb_twigs) = limb_twigs.split_at_mut(ELBOW_BOUGHS * TWIGS_PER_BOUGH);
        let to_knot = grower.add(to_elbow, knot, limb_twigs.len(), Some(Vec3::new(1.0, -0.08, 0.0)));
        let to_perch = grower.add(to_knot, perch, limb_twigs.len(), Some(Vec3::new(1.0, 0.2, 0.0)));
        let (knot, perch) = (grower.branches.len() - 2, grower.branches.len() - 1);
        grower.fork(to_perch, limb_twigs);
        grower.grow(to_elbow, elbow_twigs, 1.3);
        grower.grow(trunk, crown_twigs, 0.55);

        let boughs = boughs.into_iter().map(|(centre, radius)| Bough {
            centre: grower.in_world(centre),
            nearness: centre.z,
            radii: Vec2::new(1.0, BOUGH_FLATNESS) * radius,
        });
        Self { boughs: boughs.collect(), branches: grower.branches, knot, perch }
    }
}

/// The centre and radius of each bough of a lopsided dome. `room` is the way to the screen's nearer side.
fn crown(
    random: &mut Generator,
    Vec2 { x: room, y: height }: Vec2,
    lean: f32,
    perch: Vec2,
) -> Vec<(Vec3, f32)> {
    let half_width = random.random_range(0.77..1.0) * WIDEST_CROWN.min(room + OVERHANG);
    let centre = Vec2::new(1.5 * lean + 25.0, height * random.random_range(0.47..0.55));
    let [rise, droop] = [height - 40.0 - centre.y, height * random.random_range(0.08..0.17)];
    let [skew, lump_phase] = [random.random_range(-0.2..0.2), random.random_range(0.0..TAU)];
    let owl = perch + Vec2::new(0.0, 55.0);
    let centres = spread_out(CROWN_BOUGHS, 10, || {
        loop {
            let unit = in_ball(random).xy().normalize_or_zero() * random.random::<f32>().powf(0.42);
            let lumpy = unit * (0.93 + 0.07 * (3.0 * unit.to_angle() + lump_phase).sin());
            let up = lumpy.y * if unit.y > 0.0 { rise } else { droop };
            let place = centre + Vec2::new(lumpy.x * half_width + skew * up * half_width / rise, up);
            // Under the crown, the way is kept clear for the limb and a view of the fork.
            let hides_limb = place.x > -130.0 && place.y < perch.y + 135.0;
            if !hides_limb && place.distance(owl) > OWL_CLEARING {
                let bulge = (1.0 - unit.length_squared()).max(0.0).sqrt() * half_width * 0.7;
                break place.extend(if random.random_bool(0.55) { bulge } else { -bulge });
            }
        }
    });
    let size = (half_width * (rise + droop) / 215_000.0).sqrt();
    centres.into_iter().map(|centre| (centre, size * random.random_range(58.0..98.0))).collect()
}

/// Points that keep apart on the screen: each is the loneliest of several `tries` (Mitchell's method).
fn spread_out(count: usize, tries: usize, mut candidate: impl FnMut() -> Vec3) -> Vec<Vec3> {
    let mut points: Vec<Vec3> = Vec::new();
    for _ in 0..count {
        let room = |point: &Vec3| {
            points.iter().map(|other| other.xy().distance(point.xy())).fold(f32::MAX, f32::min)
        };
        let best = (0..tries).map(|_| candidate()).max_by(|a, b| room(a).total_cmp(&room(b)));
        points.extend(best);
    }
    points
}

fn in_ball(random: &mut Generator) -> Vec3 {
    Vec3::from(random.sample(rand_distr::UnitBall))
}

impl Grower<'_> {
    fn in_world(&self, place: Vec3) -> Vec2 {
        self.layout.tree_foot() + place.xy() * Vec2::new(self.layout.side, -1.0)
    }

    /// Adds a branch that is thick enough for `twigs`, and that ends on `heading` if one is given.
    fn add(&mut self, from: Fork, end: Vec3, twigs: usize, heading: Option<Vec3>) -> Fork {
        let (chord, length) = ((end - from.place).normalize_or(Vec3::Y), end.distance(from.place));
        let radius = self.twig_radius * (twigs as f32).sqrt();
        // The thicker child carries its parent's line on, and the thinner one breaks away.
        let share = from.branch.map_or(1.0, |parent| (radius / self.branches[parent].radius).powi(2));
        let leaving = chord.lerp(from.heading, (0.3 + 1.3 * share).min(1.0)).normalize_or(chord);
        // A short, thick branch has no room to wander without kinking.
        let wander = in_ball(&mut self.random) * 4.0 * self.gnarl * (length / (16.0 * radius)).min(1.0);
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
        let end = from.place + reach + in_ball(&mut self.random) * reach.length() * self.gnarl;
        let fork = self.add(from, end, twigs.len(), None);
        self.fork(fork, twigs);
    }

    /// Parts the twigs by their bearing, keeping each bough whole until it is alone.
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
        let first =
            ((units as f32 * self.random.random_range(0.28..0.72)).round() as usize).clamp(1, units - 1);
        let (one, other) = twigs.split_at_mut(first * unit);
        self.grow(at, one, 1.0);
        self.grow(at, other, 1.0);
    }
}

//! Where the tree's leaves grow, in sprigs of three, and how thickly they lie over each other.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use rand::RngExt;
use sim_core::random::Generator;
use sim_core::scenic::{Bough, Branch, Scenic};

use super::grid::Grid;
use super::landscape::joint_of;
use super::palette::Look;
use crate::{Quality, Region};

/// The radii of the tuft of leaves at the end of a twig, for a round bough of `USUAL_BOUGH`.
const TUFT_RADII: Vec3 = Vec3::new(37.0, 36.0, 34.0);
const USUAL_BOUGH: f32 = 78.0;
/// The foliage's thickness is averaged over this many world pixels.
const THICKNESS_BLUR: f32 = 15.0;
/// What leaves hide is worked out in cells this wide.
const COVER_CELL: f32 = 2.5;
/// The spread of a willow's sprigs, and of frost.
const NARROW: f32 = 0.55;
/// Weeping strands stop short of a window this far to each side of the owl, and above its feet.
const OWL_WINDOW: Vec2 = Vec2::new(150.0, 95.0);
/// The sky shows through the crown in up to this many holes, with radii in this range.
const SKY_HOLES: usize = 9;
const HOLE_RADII: std::ops::Range<f32> = 15.0..30.0;
/// A sprig would seem to float unless the foliage about it is this many times as thick as itself.
const LEAST_COMPANY: f32 = 2.1;
/// A sprig touches whatever comes within this share of its reach.
const TOUCHING: f32 = 0.56;
/// A twig is bare if, at any of these shares of its length, the foliage is thinner than this.
const STALK: [f32; 3] = [0.15, 0.35, 0.55];
const BARE_LAYERS: f32 = 0.45;

#[derive(Clone, Copy)]
pub struct Sprig {
    /// Its middle, and how far that is toward the viewer.
    pub place: Vec3,
    /// From its middle to the tip of its first leaf.
    pub reach: Vec2,
    /// How far the other two spread, against that.
    pub spread: f32,
    /// Of the clump that it is part of: a blend of its tuft's, its bough's and the whole crown's.
    pub normal: Vec3,
    pub tint: f32,
    pub luck: f32,
    pub joint: u32,
    /// How far below its twig it hangs, on a weeping strand.
    pub hang: f32,
}

impl Sprig {
    fn area(&self) -> f32 {
        0.72 * self.reach.length_squared() * self.spread
    }

    /// What it adds to the foliage's thickness. A blot's area is about its radius squared.
    fn layers(&self) -> f32 {
        self.area() / (THICKNESS_BLUR * THICKNESS_BLUR)
    }
}

pub struct Foliage {
    /// The nearest last.
    pub sprigs: Vec<Sprig>,
    /// How many layers of leaves lie over each part of the crown.
    pub thickness: Grid,
}

impl Foliage {
    pub fn grow(world: &Scenic, look: &Look, quality: Quality) -> Self {
        // Fewer sprigs are larger, and less has to cover one before it is left out.
        let (per_twig, strands_per_twig, scale, opaque_cover) = match quality {
            // Frost need not fill the crown, so it can stay fine.
            Quality::Low if look.is_snowy => (11.0, 0.9, 1.2, 0.55),
            Quality::Low => (18.0, 1.1, 1.22, 0.6),
            Quality::High => (36.0, 2.0, 0.98, 2.0),
        };
        let (tree, mut random) = (&world.tree, world.seed.stream("leaves").generator());
        let middle = tree.boughs.iter().map(|bough| bough.centre).sum::<Vec2>() / tree.boughs.len() as f32;
        let tints: Vec<f32> = tree.boughs.iter().map(|_| random.random_range(-0.14..0.14)).collect();
        let mut sprigs = Vec::new();
        for (index, twig) in tree.branches.iter().enumerate() {
            let Some(bough) = twig.bough else { continue };
            let size = (tree.boughs[bough].radii.x / USUAL_BOUGH).max(0.8) * random.random_range(0.75..1.15);
            let tuft = Tuft {
                twig,
                joint: joint_of(Some(index)),
                bough: tree.boughs[bough],
                crown_middle: middle,
                radii: TUFT_RADII * Vec3::new(1.0, tree.habit.flatness, 1.0) * size,
                tint: 0.45 + tints[bough] + random.random_range(-0.08..0.08),
                leaf: look.leaf_length * scale,
                spread: if look.is_snowy || tree.habit.weeping > 0.0 { NARROW } else { 1.0 },
                is_frost: look.is_snowy,
            };
            let mut count = per_twig * look.foliage * size * size * (0.4 + tree.habit.flatness);
            if tree.habit.weeping > 0.0 {
                count *= 0.55;
                for _ in 0..(strands_per_twig * look.foliage + random.random::<f32>()) as usize {
                    tuft.add_strand(&mut sprigs, world, &mut random);
                }
            }
            sprigs.extend((0..count as usize).map(|_| tuft.sprig(&mut random)));
        }
        if !look.is_snowy && tree.habit.weeping == 0.0 {
            open_sky_holes(&mut sprigs, &mut random);
            // The first round leaves some new strays.
            for _ in 0..2 {
                let company = thickness(&sprigs);
                sprigs.retain(|sprig| company.at(sprig.place.truncate()) > LEAST_COMPANY * sprig.layers());
            }
            drop_adrift(&mut sprigs, &tree.branches);
        }
        let thickness = thickness(&sprigs);
        sprigs.sort_by(|a, b| a.place.z.total_cmp(&b.place.z));
        // Frost hides nothing.
        if !look.is_snowy {
            drop_hidden(&mut sprigs, thickness.region, opaque_cover);
        }
        Self { sprigs, thickness }
    }
}

struct Tuft<'tree> {
    twig: &'tree Branch,
    joint: u32,
    bough: Bough,
    crown_middle: Vec2,
    radii: Vec3,
    tint: f32,
    leaf: f32,
    spread: f32,
    is_frost: bool,
}

impl Tuft<'_> {
    fn sprig(&self, random: &mut Generator) -> Sprig {
        let toward: f32 = random.random_range(-1.0..1.0);
        let around = Vec2::from_angle(random.random_range(0.0..TAU));
        let in_tuft =
            (around * (1.0 - toward * toward).sqrt()).extend(toward) * random.random::<f32>().powf(0.5);
        // A few stand out on long shoots, which frays the outline.
        let in_tuft = in_tuft * (1.0 + 0.6 * random.random::<f32>().powi(6));
        let place = self.twig.point(0.85).extend(self.twig.nearness) + in_tuft * self.radii;
        let in_bough = (place - self.bough.centre.extend(self.bough.nearness))
            / (self.bough.radii.extend(self.bough.radii.x) + self.radii);
        let in_crown = (place - self.crown_middle.extend(0.0)) / 400.0;
        let scatter = Vec3::from(random.random::<[f32; 3]>()) - 0.5;
        let pointing = if self.is_frost {
            // A frosted twiglet has its stem toward the bough, and forks outward.
            (self.twig.curve[0] - place.truncate()).normalize_or_zero() + scatter.truncate() + 0.4 * Vec2::Y
        } else {
            // Leaves point out of their tuft, and hang a little.
            around + scatter.truncate() * 1.6 + 0.35 * Vec2::Y
        };
        Sprig {
            place,
            reach: pointing.normalize_or(Vec2::Y) * self.leaf * random.random_range(0.75..1.25),
            spread: self.spread * random.random_range(0.6..1.05),
            normal: (0.45 * in_tuft + 1.2 * in_bough + 0.65 * in_crown + 0.25 * scatter)
                .normalize_or(Vec3::Z),
            tint: self.tint - 0.2 * in_bough.y + random.random_range(-0.1..0.1),
            luck: random.random(),
            joint: self.joint,
            hang: 0.0,
        }
    }

    /// A chain of narrow sprigs, which arches out of the crown and falls.
    fn add_strand(&self, sprigs: &mut Vec<Sprig>, world: &Scenic, random: &mut Generator) {
        let (top, tree) = (self.sprig(random), &world.tree);
        let from_owl = top.place.truncate() - tree.branches[tree.perch].end();
        let outward = ((top.place.x - self.crown_middle.x) / 400.0).clamp(-1.0, 1.0);
        let mut length = tree.habit.weeping * (0.45 + 0.55 * outward.abs()) * random.random_range(0.3..1.2);
        if (from_owl.x * world.layout.side + 0.4 * OWL_WINDOW.x).abs() < OWL_WINDOW.x {
            length = length.min(-from_owl.y - OWL_WINDOW.y - 50.0 * top.luck);
        }
        let spacing = self.leaf * if self.is_frost { 0.9 } else { 1.15 };
        sprigs.extend((0..(length / spacing) as usize).map(|link| {
            let hang = (link as f32 + random.random_range(0.05..0.65)) * spacing;
            let arch = 26.0 * outward * (-hang / 45.0).exp();
            let pointing = Vec2::new(arch / 45.0 + random.random_range(-0.32..0.32), 1.0).normalize();
            Sprig {
                place: top.place
                    + Vec3::new(26.0 * outward - arch + random.random_range(-1.5..1.5), hang, 0.0),
                reach: pointing * self.leaf * (1.5 - 0.5 * hang / length),
                spread: random.random_range(0.26..0.46),
                tint: top.tint + 0.2 * hang / length,
                hang,
                ..top
            }
        }));
    }
}

/// Ragged holes, wider than they are tall, and only where the crown is thick all round them.
fn open_sky_holes(sprigs: &mut Vec<Sprig>, random: &mut Generator) {
    let thickness = thickness(sprigs);
    for _ in 0..SKY_HOLES {
        let middle = sprigs[random.random_range(0..sprigs.len())].place.truncate();
        let radii = random.random_range(HOLE_RADII) * Vec2::new(1.3, 0.85);
        let is_thick = |way: Vec2| thickness.at(middle + 1.7 * radii * way) > 1.0;
        if [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].into_iter().all(is_thick) {
            sprigs.retain(|sprig| {
                ((sprig.place.truncate() - middle) / radii).length() > 0.7 + 0.7 * sprig.luck
            });
        }
    }
}

/// Whether a twig crosses open sky, so that its tuft would hang in the air if it were not drawn.
pub fn is_exposed(twig: &Branch, thickness: &Grid) -> bool {
    STALK.into_iter().any(|share| thickness.at(twig.point(share)) < BARE_LAYERS)
}

/// Removes the sprigs that no chain of touching leaves joins to the tree.
fn drop_adrift(sprigs: &mut Vec<Sprig>, branches: &[Branch]) {
    let thickness = thickness(sprigs);
    let crown = thickness.region;
    let mut adrift = Grid::new(crown, (crown.size / COVER_CELL).as_uvec2());
    for sprig in sprigs.iter() {
        adrift.blot(sprig.place.truncate(), Vec2::splat(TOUCHING * sprig.reach.length()), 1.0);
    }
    for twig in branches.iter().filter(|branch| branch.bough.is_some()) {
        let tip = [0.7, 0.85, 1.0].into_iter().filter(|_| is_exposed(twig, &thickness));
        STALK.into_iter().chain(tip).for_each(|share| adrift.clear_patch(twig.point(share)));
    }
    sprigs.retain(|sprig| adrift.at(sprig.place.truncate()) == 0.0);
}

fn thickness(sprigs: &[Sprig]) -> Grid {
    let places = || sprigs.iter().map(|sprig| sprig.place.truncate());
    let origin = places().fold(Vec2::MAX, Vec2::min) - 3.0 * THICKNESS_BLUR;
    let size = places().fold(Vec2::MIN, Vec2::max) + 3.0 * THICKNESS_BLUR - origin;
    let mut grid = Grid::new(Region { origin, size }, (size * 2.5 / THICKNESS_BLUR).as_uvec2());
    for sprig in sprigs {
        grid.blot(sprig.place.truncate(), Vec2::splat(THICKNESS_BLUR), sprig.layers());
    }
    grid
}

/// Removes the sprigs whose every leaf has `opaque_cover` layers of nearer ones over it.
fn drop_hidden(sprigs: &mut Vec<Sprig>, crown: Region, opaque_cover: f32) {
    let mut cover = Grid::new(crown, (crown.size / COVER_CELL).as_uvec2());
    sprigs.reverse();
    sprigs.retain(|sprig| {
        let middle = sprig.place.truncate();
        let leaves = [[0.6, 0.0], [-0.3, 0.5], [-0.3, -0.5]]
            .map(|[along, across]| middle + sprig.reach.rotate(Vec2::new(along, across * sprig.spread)));
        let is_seen = leaves.iter().any(|&leaf| cover.at(leaf) < opaque_cover);
        if is_seen {
            cover.blot(middle, Vec2::splat(sprig.area().sqrt()), 1.0);
        }
        is_seen
    });
    sprigs.reverse();
}

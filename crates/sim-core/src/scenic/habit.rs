//! The plans that a tree may grow to, and the crown that each gives.

use std::ops::Range;

use glam::{Vec2, Vec3, Vec3Swizzles};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Species;
use crate::random::{Generator, Seed};

/// Half the width, and the height, of the tree that the habits' pixels are given for.
pub(super) const USUAL_SIZE: Vec2 = Vec2::new(450.0, 830.0);
/// A lobe hangs this far below its middle, for each pixel that it rises above it.
const UNDERSIDE: f32 = 0.5;
/// No bough of the crown comes nearer than this to the owl's head.
const OWL_CLEARING: f32 = 125.0;

/// Places have x toward the open side and y up, from the tree's foot.
pub struct Habit {
    /// Domes of foliage: x, y and the two radii, as shares of the half width and of the height.
    lobes: &'static [[f32; 4]],
    pub(super) bough_radius: f32,
    /// A bough's height, against its width.
    pub flatness: f32,
    /// The x and the y at which the trunk first forks.
    pub(super) lean: Range<f32>,
    pub(super) bole: Range<f32>,
    pub(super) trunk_radius: Range<f32>,
    /// The least share of the twigs that one side of a fork gets. A small one leaves a leading stem.
    pub(super) balance: f32,
    /// From 0 for straight limbs to 1 for crooked ones.
    pub gnarl: f32,
    /// How far the leaves hang from their twigs.
    pub weeping: f32,
}

const OAK: Habit = Habit {
    lobes: &[
        [-0.62, 0.47, 0.38, 0.13],
        [-0.45, 0.7, 0.4, 0.16],
        [0.1, 0.8, 0.42, 0.15],
        [0.68, 0.65, 0.34, 0.13],
        [0.0, 0.6, 0.36, 0.08],
    ],
    bough_radius: 84.0,
    flatness: 0.6,
    lean: -34.0..22.0,
    bole: 150.0..205.0,
    trunk_radius: 33.0..39.0,
    balance: 0.28,
    gnarl: 1.0,
    weeping: 0.0,
};

const ELM: Habit = Habit {
    lobes: &[
        [-0.05, 0.81, 0.4, 0.15],
        [-0.42, 0.65, 0.36, 0.15],
        [-0.52, 0.45, 0.26, 0.1],
        [0.44, 0.62, 0.46, 0.14],
    ],
    bough_radius: 82.0,
    flatness: 0.75,
    lean: -16.0..10.0,
    bole: 215.0..255.0,
    trunk_radius: 27.0..32.0,
    balance: 0.2,
    gnarl: 0.55,
    ..OAK
};

const CEDAR: Habit = Habit {
    lobes: &[
        [-0.62, 0.43, 0.36, 0.04],
        [-0.5, 0.66, 0.42, 0.04],
        [0.56, 0.63, 0.4, 0.04],
        [0.3, 0.8, 0.38, 0.04],
        [-0.14, 0.93, 0.3, 0.05],
    ],
    bough_radius: 80.0,
    flatness: 0.42,
    lean: -40.0..-10.0,
    bole: 235.0..270.0,
    trunk_radius: 28.0..33.0,
    balance: 0.12,
    gnarl: 0.8,
    ..OAK
};

const ACACIA: Habit = Habit {
    lobes: &[[0.05, 0.8, 0.6, 0.15], [-0.58, 0.64, 0.38, 0.11], [0.68, 0.67, 0.36, 0.1]],
    bough_radius: 80.0,
    flatness: 0.48,
    lean: -55.0..-25.0,
    bole: 170.0..230.0,
    trunk_radius: 26.0..31.0,
    balance: 0.34,
    gnarl: 0.8,
    ..OAK
};

/// Swept over by the wind.
const HAWTHORN: Habit = Habit {
    lobes: &[
        [-0.42, 0.5, 0.28, 0.07],
        [-0.1, 0.68, 0.4, 0.11],
        [0.4, 0.83, 0.48, 0.11],
        [0.82, 0.67, 0.38, 0.07],
    ],
    bough_radius: 80.0,
    flatness: 0.45,
    lean: 50.0..80.0,
    bole: 190.0..230.0,
    trunk_radius: 30.0..35.0,
    balance: 0.22,
    ..OAK
};

const WILLOW: Habit = Habit {
    lobes: &[[-0.05, 0.82, 0.45, 0.14], [-0.58, 0.62, 0.3, 0.16], [0.6, 0.66, 0.38, 0.15]],
    bough_radius: 66.0,
    lean: -45.0..30.0,
    bole: 140.0..185.0,
    gnarl: 0.7,
    weeping: 250.0,
    ..OAK
};

impl Habit {
    pub(super) fn of(species: Species, seed: Seed) -> &'static Self {
        match species {
            Species::Any => {
                let all = [&OAK, &ELM, &CEDAR, &ACACIA, &HAWTHORN, &WILLOW];
                all[(seed.unit() * all.len() as f32) as usize]
            }
            Species::Oak => &OAK,
            Species::Elm => &ELM,
            Species::Cedar => &CEDAR,
            Species::Acacia => &ACACIA,
            Species::Hawthorn => &HAWTHORN,
            Species::Willow => &WILLOW,
        }
    }

    /// The centre and radius of each of `count` boughs, for a tree of this half width and height.
    pub(super) fn crown(
        &self,
        random: &mut Generator,
        count: usize,
        size: Vec2,
        perch: Vec2,
    ) -> Vec<(Vec3, f32)> {
        let lobe = |&[x, y, width, rise]: &[f32; 4]| {
            let shift = in_ball(random).xy() * Vec2::new(0.12, 0.025);
            [Vec2::new(x, y) + shift, Vec2::new(width, rise) * random.random_range(0.85..1.1)]
                .map(|shares| shares * size)
        };
        let lobes: Vec<_> = self.lobes.iter().map(lobe).collect();
        let owl = perch + Vec2::new(0.0, 55.0);
        let centres = spread_out(count, 10, || {
            loop {
                let [middle, radii] = *lobes.choose(random).expect("every habit has lobes");
                let unit = Vec2::from(random.sample(rand_distr::UnitDisc));
                let place =
                    middle + unit * radii * Vec2::new(1.0, if unit.y > 0.0 { 1.0 } else { UNDERSIDE });
                // Under the crown, the way is kept clear for the limb and a view of the fork.
                let hides_limb = place.x > -130.0 && place.y < perch.y + 135.0;
                if !hides_limb && place.distance(owl) > OWL_CLEARING {
                    let bulge = (1.2 - unit.length_squared()).sqrt() * radii.x;
                    break place.extend(if random.random_bool(0.62) { bulge } else { -bulge });
                }
            }
        });
        let radius = self.bough_radius * (size / USUAL_SIZE).element_product().sqrt();
        centres.into_iter().map(|centre| (centre, radius * random.random_range(0.75..1.25))).collect()
    }
}

/// Points that keep apart on the screen: each is the loneliest of several `tries` (Mitchell's method).
pub(super) fn spread_out(count: usize, tries: usize, mut candidate: impl FnMut() -> Vec3) -> Vec<Vec3> {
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

pub(super) fn in_ball(random: &mut Generator) -> Vec3 {
    Vec3::from(random.sample(rand_distr::UnitBall))
}

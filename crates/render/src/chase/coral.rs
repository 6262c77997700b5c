//! Grows coral in three dimensions, out of beads, and carves each into a relief.

use std::f32::consts::TAU;

use glam::{Quat, UVec2, Vec2, Vec3};
use sim_core::random::Seed;

use super::relief::Relief;

/// The tangent of the angle from which a colony is seen from above.
const LOOKING_DOWN: f32 = 0.3;
/// Texels of open water round a colony, so that smaller copies of the atlas do not bleed.
const MARGIN: f32 = 5.0;
/// Radians between the florets of a sunflower, which packs them evenly.
const GOLDEN_ANGLE: f32 = 2.399_963;

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Fan,
    Staghorn,
    Table,
    Cauliflower,
    Anemone,
}

impl Form {
    /// The longer side of a full-grown colony at the glass, in world pixels.
    pub fn size(self) -> f32 {
        match self {
            Self::Fan => 170.0,
            Self::Staghorn | Self::Table => 150.0,
            Self::Anemone => 115.0,
            Self::Cauliflower => 100.0,
        }
    }

    /// How far the surge moves its top, as a share of its height.
    pub fn suppleness(self) -> f32 {
        match self {
            Self::Fan => 0.08,
            Self::Anemone => 0.14,
            _ => 0.0,
        }
    }

    /// How much of its height is sunk in the rock. A table's stalk is too dark to be seen holding it up.
    pub fn burial(self) -> f32 {
        if self == Self::Table { 0.28 } else { 0.12 }
    }

    /// A colony standing at the bottom of a square of `texels`, and the shares of that square's
    /// width and height that it fills.
    pub fn carve(self, texels: u32, seed: Seed) -> (Relief, Vec2) {
        let mut colony = Colony::default();
        match self {
            Self::Fan => colony.fan(seed),
            Self::Staghorn => colony.staghorn(seed),
            Self::Table => colony.tables(seed),
            Self::Cauliflower => colony.cauliflower(seed),
            Self::Anemone => colony.anemone(seed),
        }
        let seen = |place: Vec3| place - Vec3::Y * LOOKING_DOWN * place.z;
        let reach = |bead: &Bead| Vec2::new(bead.place.x.abs(), seen(bead.place).y) + bead.radius;
        let extent = colony.beads.iter().map(reach).fold(Vec2::ZERO, Vec2::max) * Vec2::new(2.0, 1.0);
        let side = texels as f32;
        let scale = (side - 2.0 * MARGIN) / extent.max_element();
        let mut relief = Relief::flat(UVec2::splat(texels), -side);
        for bead in &colony.beads {
            let place = Vec3::new(side / 2.0, side, 0.0) + seen(bead.place) * Vec3::new(scale, -scale, scale);
            relief.bead(place, bead.radius * scale, bead.bloom);
        }
        (relief, (extent * scale + Vec2::new(2.0, 1.0) * MARGIN) / side)
    }
}

/// Its root is the origin, with y up and z toward the viewer.
#[derive(Default)]
struct Colony {
    beads: Vec<Bead>,
}

#[derive(Clone, Copy)]
struct Bead {
    place: Vec3,
    radius: f32,
    bloom: f32,
}

/// How a colony branches.
struct Habit {
    /// Radians between a branch and its parent.
    spread: f32,
    /// 0 keeps it in one plane.
    bushiness: f32,
    /// A branch's length and radius, as shares of its parent's.
    dwindling: [f32; 2],
    /// How strongly branches turn to the light.
    reaching: f32,
}

fn scatter(seed: Seed) -> Vec3 {
    Vec3::new(seed.at(20).signed(), seed.at(21).signed(), seed.at(22).signed())
}

/// One of `count` places spread evenly over a level disc of radius 1.
fn floret(index: u64, count: u64) -> Vec3 {
    let place = Vec2::from_angle(GOLDEN_ANGLE * index as f32) * ((index as f32 + 0.5) / count as f32).sqrt();
    Vec3::new(place.x, 0.0, place.y)
}

impl Colony {
    fn limb(&mut self, from: Bead, to: Bead) {
        let steps = (2.0 * from.place.distance(to.place) / to.radius.min(from.radius)).ceil();
        self.beads.extend((1..=steps as u32).map(|step| step as f32 / steps).map(|share| Bead {
            place: from.place.lerp(to.place, share),
            radius: from.radius + (to.radius - from.radius) * share,
            bloom: from.bloom + (to.bloom - from.bloom) * share,
        }));
    }

    /// Grows from `from` by `shoot`, and then forks `forks` times over.
    fn branch(&mut self, habit: &Habit, from: Bead, shoot: Vec3, forks: u32, seed: Seed) {
        let place = from.place + shoot * (1.0 + 0.35 * seed.signed());
        let to = Bead { place, radius: from.radius * habit.dwindling[1], bloom: 0.4f32.powi(forks as i32) };
        self.limb(from, to);
        for (child, side) in (0..).zip([-1.0, 1.0]).filter(|_| forks > 0) {
            let lot = seed.at(child);
            let turned =
                Quat::from_rotation_z(side * habit.spread * (1.0 + 0.6 * lot.at(5).signed())) * shoot;
            let way = turned.normalize() + habit.bushiness * scatter(lot) + habit.reaching * Vec3::Y;
            self.branch(habit, to, way.normalize() * shoot.length() * habit.dwindling[0], forks - 1, lot);
        }
    }

    fn fan(&mut self, seed: Seed) {
        const HABIT: Habit = Habit { spread: 0.33, bushiness: 0.04, dwindling: [0.86, 0.83], reaching: 0.03 };
        let root = Bead { place: Vec3::ZERO, radius: 0.028, bloom: 0.0 };
        for (index, aside) in (0..).zip([-0.11, 0.0, 0.11]) {
            self.branch(&HABIT, root, Vec3::new(aside, 0.2 - 0.5 * f32::abs(aside), 0.0), 6, seed.at(index));
        }
    }

    fn staghorn(&mut self, seed: Seed) {
        const HABIT: Habit = Habit { spread: 0.45, bushiness: 0.3, dwindling: [0.8, 0.86], reaching: 0.3 };
        const STEMS: u64 = 13;
        for stem in 0..STEMS {
            let out = floret(stem, STEMS);
            let root = Bead { place: 0.2 * out, radius: 0.04, bloom: 0.0 };
            self.branch(&HABIT, root, 0.22 * (1.4 * out + Vec3::Y).normalize(), 3, seed.at(stem));
        }
    }

    fn tables(&mut self, seed: Seed) {
        const POLYPS: u64 = 420;
        for (index, (aside, height, radius)) in
            (0..).zip([(-0.1, 0.5, 0.42), (0.3, 0.3, 0.33), (-0.3, 0.17, 0.27)])
        {
            let middle = Vec3::new(aside, height, 0.1 * index as f32);
            let stem = |place| Bead { place, radius: 0.06, bloom: 0.0 };
            self.limb(stem(Vec3::ZERO), stem(middle - 0.1 * Vec3::Y));
            self.beads.extend((0..POLYPS).map(|polyp| {
                let (out, lot) = (floret(polyp, POLYPS), seed.at(index));
                let lobes = 1.0 + 0.1 * (5.0 * out.x.atan2(out.z) + TAU * lot.unit()).sin();
                let dish = Vec3::Y * (0.07 * (out.length() - 1.0) + 0.04 * lot.at(0).signed() * out.x);
                let place = middle + out * radius * lobes + dish + 0.008 * scatter(lot.at(polyp));
                Bead { place, radius: 0.023, bloom: out.length().powi(6) }
            }));
        }
    }

    fn cauliflower(&mut self, seed: Seed) {
        const LOBES: u64 = 16;
        const KNOBS: u64 = 44;
        let dome = |out: Vec3| out + Vec3::Y * (1.0 - out.length_squared()).sqrt();
        for lobe in 0..LOBES {
            let lot = seed.at(lobe);
            let place = dome(floret(lobe, LOBES)) * Vec3::new(0.42, 0.36, 0.3) * (1.0 + 0.2 * lot.signed());
            let radius = 0.12 + 0.05 * lot.at(0).unit();
            self.beads.push(Bead { place: place / 2.0, radius: 0.2, bloom: 0.0 });
            self.beads.push(Bead { place, radius, bloom: 0.0 });
            self.beads.extend((0..KNOBS).map(|knob| {
                let out = Quat::from_rotation_x(0.9) * dome(floret(knob, KNOBS));
                Bead { place: place + radius * out, radius: 0.026, bloom: 0.7 * out.y.max(0.0) }
            }));
        }
    }

    fn anemone(&mut self, seed: Seed) {
        const TENTACLES: u64 = 90;
        const JOINTS: u32 = 5;
        for tentacle in 0..TENTACLES {
            let (out, lot) = (floret(tentacle, TENTACLES), seed.at(tentacle));
            let joint = |index: u32| {
                let along = index as f32 / JOINTS as f32;
                let curl = (0.1 * scatter(lot) + Vec3::new(0.1, -0.2 * out.length(), 0.0)) * along * along;
                let place = out * (0.2 + 0.32 * along) + Vec3::Y * 0.6 * along + curl;
                Bead { place, radius: 0.022 - 0.008 * along, bloom: along.powi(4) }
            };
            (0..JOINTS).for_each(|index| self.limb(joint(index), joint(index + 1)));
        }
    }
}

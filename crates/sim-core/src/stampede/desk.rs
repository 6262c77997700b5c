//! The desk and what stands on it.
//!
//! Lengths are in centimetres. The origin is the middle of the map, x runs east, y north and z up.

use glam::{Vec2, Vec3};

use super::polygon::Polygon;

pub const MAP_SIZE: Vec2 = Vec2::new(96.0, 54.0);
/// The south-west and north-east corners of the desk top.
pub const DESK: [Vec2; 2] = [Vec2::new(-100.0, -72.0), Vec2::new(100.0, 82.0)];
/// The same for the part that pins run on.
pub const FIELD: [Vec2; 2] = [Vec2::new(-92.0, -46.0), Vec2::new(92.0, 58.0)];
/// The field's corners are cut off by this much, so that a herd wheels instead of jamming.
const CHAMFER: f32 = 20.0;

/// The middle and the half axes of the ellipse that is well lit.
pub const STAGE_CENTRE: Vec2 = Vec2::new(0.0, 1.0);
pub const STAGE_RADII: Vec2 = Vec2::new(42.0, 22.0);

/// Toward the light: 0 on the stage, and growing to about 1 at half as far out again.
#[inline(always)]
pub(super) fn shyness_of_dark(place: Vec2) -> Vec2 {
    let (outward, distance) = super::rules::polar((place - STAGE_CENTRE) * STAGE_RADII.recip());
    -outward * (2.0 * distance - 1.8).clamp(0.0, 1.0)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    BookStack,
    MagazineFile,
    PencilCup,
    /// On a hexagonal coaster.
    Mug,
    /// The lamp, which is lit from within.
    Globe,
}

#[derive(Clone, Copy, Debug)]
pub struct Prop {
    pub thing: Thing,
    pub centre: Vec2,
    /// Of the box that holds it, before it is turned.
    pub size: Vec3,
    /// In radians, anticlockwise.
    pub turn: f32,
}

const fn prop(thing: Thing, [x, y]: [f32; 2], size: [f32; 3], turn: f32) -> Prop {
    Prop { thing, centre: Vec2::new(x, y), size: Vec3::from_array(size), turn }
}

pub const CUP: Prop = prop(Thing::PencilCup, [32.0, 43.0], [9.4, 9.4, 19.0], 0.0);
/// Beyond the field, so that it is no obstacle. Also in `haze.wgsl`.
pub const GLOBE: Prop = prop(Thing::Globe, [0.0, 72.0], [17.0, 17.0, 19.4], 0.0);

/// A pin can pass on every side of each, so that none makes a pocket. The tall ones are at the
/// back, where they do not hide the herd.
pub const PROPS: [Prop; 5] = [
    prop(Thing::BookStack, [-68.0, 13.0], [25.0, 19.0, 9.6], 0.5),
    prop(Thing::BookStack, [69.0, 9.0], [23.0, 17.5, 5.6], -0.42),
    prop(Thing::MagazineFile, [-42.0, 42.0], [17.0, 9.0, 10.5], -1.05),
    CUP,
    // Also in `steam.wgsl`.
    prop(Thing::Mug, [58.0, 38.0], [15.0, 15.0, 9.6], 0.3),
];

/// All that stands on the desk.
pub fn furniture() -> impl Iterator<Item = &'static Prop> {
    PROPS.iter().chain([&GLOBE])
}

impl Prop {
    pub fn footprint(&self) -> Polygon {
        match self.thing {
            Thing::PencilCup | Thing::Globe => {
                Polygon::regular(self.centre, self.size.x / 2.0, 10, self.turn)
            }
            Thing::Mug => Polygon::regular(self.centre, self.size.x / 2.0, 6, self.turn),
            _ => Polygon::rectangle(self.centre, self.size.truncate(), self.turn),
        }
    }
}

pub(super) fn obstacles() -> Vec<Polygon> {
    PROPS.iter().map(Prop::footprint).collect()
}

pub(super) fn fence() -> Polygon {
    let [Vec2 { x: west, y: south }, Vec2 { x: east, y: north }] = FIELD;
    let corners = [
        [west + CHAMFER, south],
        [east - CHAMFER, south],
        [east, south + CHAMFER],
        [east, north - CHAMFER],
        [east - CHAMFER, north],
        [west + CHAMFER, north],
        [west, north - CHAMFER],
        [west, south + CHAMFER],
    ];
    Polygon::new(corners.map(Vec2::from))
}

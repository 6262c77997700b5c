//! Where things stand in each kind of country. The seed moves them about within its plan.

use glam::FloatExt;

use super::Country;
use crate::random::Seed;

/// Where the lantern hangs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hook {
    Post,
    Tree,
}

/// For a wide screen. Heights are in world pixels above its foot, and shares run across the stage
/// from the tree's side.
#[derive(Clone, Copy, Debug)]
pub(super) struct Composition {
    pub horizon: f32,
    /// The meadow's height at the tree, how far it falls from there, and over what distance.
    pub crest: f32,
    pub fall: f32,
    pub knoll_width: f32,
    /// The tree's share, and its size against the largest.
    pub tree: f32,
    pub stature: f32,
    pub sunrise: f32,
    pub sunset: f32,
    /// The share of the fence's post 1. It leaves by the edge on that side of the tree.
    pub fence: f32,
    pub lantern: Hook,
}

impl Composition {
    /// A narrow screen has room for only one arrangement across it.
    pub const NARROW: Self = Self {
        horizon: 320.0,
        crest: 178.0,
        fall: 68.0,
        knoll_width: 1100.0,
        tree: 0.34,
        stature: 1.0,
        sunrise: 0.13,
        sunset: 0.77,
        fence: 0.92,
        lantern: Hook::Post,
    };

    pub fn of(country: Country, seed: Seed) -> Self {
        let within = |name, least: f32, most| least.lerp(most, seed.stream(name).unit());
        let either = |name, odds: f32| seed.stream(name).unit() < odds;
        match country {
            Country::Any | Country::Lake => Self {
                horizon: within("horizon", 285.0, 350.0),
                fall: within("fall", 55.0, 95.0),
                tree: within("tree", 0.26, 0.33),
                sunset: within("sunset", 0.72, 0.82),
                fence: within("fence", 0.82, 0.9),
                ..Self::NARROW
            },
            // A small tree on a high headland, which falls away to leave the sea a whole corner.
            Country::Coast => Self {
                horizon: within("horizon", 270.0, 310.0),
                crest: within("crest", 205.0, 230.0),
                fall: within("fall", 185.0, 200.0),
                knoll_width: within("knoll", 1150.0, 1350.0),
                tree: within("tree", 0.2, 0.25),
                stature: within("stature", 0.86, 0.92),
                sunset: within("sunset", 0.72, 0.84),
                fence: within("fence", 0.7, 0.74),
                lantern: Hook::Tree,
                ..Self::NARROW
            },
            // The tree stands aside on a level shelf, and the sun sets near the middle.
            Country::Fjord => Self {
                horizon: within("horizon", 280.0, 315.0),
                crest: within("crest", 125.0, 145.0),
                fall: within("fall", 15.0, 40.0),
                tree: within("tree", 0.18, 0.22),
                stature: within("stature", 0.9, 0.97),
                sunrise: 0.08,
                sunset: within("sunset", 0.6, 0.67),
                fence: within("fence", 0.92, 0.95),
                lantern: if either("lantern", 0.5) { Hook::Tree } else { Hook::Post },
                ..Self::NARROW
            },
            // A great tree in a hollow, from which the fence climbs toward the sun.
            Country::Hills => Self {
                horizon: within("horizon", 335.0, 358.0),
                crest: within("crest", 105.0, 120.0),
                fall: within("fall", -115.0, -85.0),
                knoll_width: within("knoll", 1100.0, 1400.0),
                tree: within("tree", 0.27, 0.32),
                sunset: within("sunset", 0.78, 0.85),
                fence: within("fence", 0.91, 0.94),
                ..Self::NARROW
            },
            // A round knoll with water on both sides, and the fence behind the tree.
            Country::Isles => Self {
                horizon: within("horizon", 320.0, 355.0),
                crest: within("crest", 170.0, 190.0),
                fall: within("fall", 85.0, 110.0),
                knoll_width: within("knoll", 700.0, 850.0),
                tree: within("tree", 0.34, 0.37),
                stature: within("stature", 0.88, 0.95),
                sunrise: within("sunrise", 0.09, 0.13),
                sunset: within("sunset", 0.74, 0.86),
                fence: within("fence", 0.045, 0.06),
                lantern: Hook::Post,
            },
        }
    }

    /// `width` is from 0 for a tall screen to 1 for a wide one.
    pub fn fitted(self, width: f32) -> Self {
        let narrow = Self::NARROW;
        // Behind the tree there is room for the fence or there is none.
        let is_crowded = self.fence < self.tree && width < 0.9;
        Self {
            tree: narrow.tree.lerp(self.tree, width),
            stature: narrow.stature.lerp(self.stature, width),
            sunset: narrow.sunset.lerp(self.sunset, width),
            fence: if is_crowded { narrow.fence } else { narrow.fence.lerp(self.fence, width) },
            ..self
        }
    }
}

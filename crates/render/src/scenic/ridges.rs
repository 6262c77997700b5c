//! The ridges of each kind of country, and how they meet the water.

use sim_core::scenic::{Country, Layout};

/// Also `NEAREST_RIDGE` in `valley.wgsl`.
pub const RIDGE_COUNT: usize = 6;
const ISLAND_SHEERNESS: f32 = 0.6;

/// In world pixels, on a wide screen.
#[derive(Clone, Copy)]
pub struct Ridge {
    /// How far its waterline is below the horizon.
    pub foot: f32,
    pub height: f32,
    /// The distance between summits.
    pub spacing: f32,
    /// From 0 for rounded hills to 1 for peaks.
    pub jaggedness: f32,
    /// The height of its trees.
    pub trees: f32,
    pub shore: Shore,
}

#[derive(Clone, Copy)]
pub enum Shore {
    /// It runs unbroken across the picture.
    None,
    /// Water passes through it toward the sunset: half the width of that, and of the slope to each side.
    Strait { half_width: f32, slope: f32 },
    /// It runs out from the tree's side, and ends this far short of the sunset.
    Cape { short: f32, slope: f32 },
    /// Only what stands above this share of its height is dry.
    Drowned(f32),
}

impl Ridge {
    pub fn waterline(&self, layout: &Layout) -> f32 {
        layout.horizon + self.foot * layout.stretch
    }

    /// How much of the water shows through its reflection. On a solid one, an island would seem to hang in the air.
    pub fn sheerness(&self) -> f32 {
        if matches!(self.shore, Shore::Drowned(_)) { ISLAND_SHEERNESS } else { 0.0 }
    }

    /// The farthest first.
    pub fn all_of(country: Country) -> [Self; RIDGE_COUNT] {
        let strait = |half_width, slope| Shore::Strait { half_width, slope };
        let cape = |short, slope| Shore::Cape { short, slope };
        let rows = match country {
            Country::Any | Country::Lake => [
                (8.0, 150.0, 470.0, 1.0, 0.0, Shore::None),
                (24.0, 112.0, 520.0, 0.85, 0.0, Shore::None),
                (52.0, 104.0, 520.0, 0.55, 3.5, strait(-50.0, 560.0)),
                (92.0, 104.0, 560.0, 0.25, 7.0, strait(20.0, 560.0)),
                (146.0, 100.0, 640.0, 0.0, 15.0, strait(130.0, 560.0)),
                (222.0, 96.0, 760.0, 0.0, 34.0, strait(230.0, 560.0)),
            ],
            Country::Coast => [
                (3.0, 70.0, 520.0, 0.8, 0.0, Shore::Drowned(0.62)),
                (10.0, 95.0, 480.0, 0.8, 0.0, cape(90.0, 520.0)),
                (28.0, 105.0, 520.0, 0.55, 0.0, cape(230.0, 240.0)),
                (58.0, 118.0, 560.0, 0.3, 5.0, cape(370.0, 170.0)),
                (104.0, 140.0, 640.0, 0.15, 11.0, cape(540.0, 170.0)),
                (160.0, 150.0, 760.0, 0.0, 26.0, cape(900.0, 300.0)),
            ],
            Country::Fjord => [
                (6.0, 290.0, 520.0, 1.0, 0.0, strait(-130.0, 420.0)),
                (18.0, 270.0, 600.0, 0.95, 0.0, strait(-10.0, 520.0)),
                (40.0, 220.0, 640.0, 0.75, 0.0, strait(110.0, 640.0)),
                (72.0, 130.0, 560.0, 0.3, 8.0, strait(260.0, 560.0)),
                (118.0, 100.0, 640.0, 0.0, 18.0, strait(420.0, 520.0)),
                (176.0, 70.0, 760.0, 0.0, 40.0, strait(560.0, 460.0)),
            ],
            Country::Hills => [
                (10.0, 125.0, 520.0, 0.45, 0.0, Shore::None),
                (42.0, 135.0, 400.0, 0.15, 2.5, Shore::None),
                (84.0, 140.0, 400.0, 0.0, 5.0, Shore::None),
                (136.0, 145.0, 440.0, 0.0, 10.0, Shore::None),
                (200.0, 145.0, 500.0, 0.0, 20.0, Shore::None),
                (278.0, 128.0, 640.0, 0.0, 42.0, Shore::None),
            ],
            Country::Isles => [
                (4.0, 120.0, 560.0, 0.9, 0.0, Shore::Drowned(0.45)),
                (16.0, 190.0, 400.0, 0.5, 0.0, Shore::Drowned(0.6)),
                (40.0, 210.0, 400.0, 0.15, 4.0, Shore::Drowned(0.64)),
                (76.0, 200.0, 440.0, 0.0, 9.0, Shore::Drowned(0.66)),
                (126.0, 160.0, 480.0, 0.0, 19.0, Shore::Drowned(0.7)),
                (196.0, 110.0, 560.0, 0.0, 36.0, Shore::Drowned(0.72)),
            ],
        };
        rows.map(|(foot, height, spacing, jaggedness, trees, shore)| Self {
            foot,
            height,
            spacing,
            jaggedness,
            trees,
            shore,
        })
    }
}

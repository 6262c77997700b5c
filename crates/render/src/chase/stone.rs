//! A wall of weathered stone, overgrown on its ledges, from which every rock and ridge is cut.

use std::array::from_fn;
use std::f32::consts::TAU;

use glam::{UVec2, Vec2};
use sim_core::noise::field;
use sim_core::random::Seed;

use super::relief::Relief;

/// Small enough to stay in a processor's cache.
pub const TEXELS: UVec2 = UVec2::splat(512);

/// From the largest to the smallest: the columns and rows in which slabs are laid, and how much of
/// its plot each fills.
const COURSES: [(UVec2, f32); 2] = [(UVec2::new(3, 7), 0.9), (UVec2::new(5, 12), 0.5)];
const FACES: usize = 6;
/// Cracks and the proudest slabs stand about this far out from the wall.
const HEIGHTS: [f32; 2] = [18.0, 75.0];
/// A slab's face leans back by this much, so that it is lit above and undercut below.
const BATTER: f32 = 0.26;

/// The widths and the depths of the hollows that the sea wears in every face.
const PITS: [(f32, f32); 2] = [(34.0, 13.0), (11.0, 4.0)];

/// Places where polyps try to settle, their radii, the reach of the crust round each, and the width of the patches in which they thrive.
const LARVAE: u64 = 8000;
const POLYP_RADII: [f32; 2] = [1.5, 6.5];
const CRUST: f32 = 9.0;
const PATCH_WIDTH: f32 = 110.0;

pub fn wall(seed: Seed) -> Relief {
    let mut wall = Relief::flat(TEXELS, 0.0);
    for (course, (plots, fill)) in (0..).zip(COURSES) {
        let plot = TEXELS.as_vec2() / plots.as_vec2();
        for index in 0..plots.element_product() {
            let lot = seed.at(course).at(index.into());
            let corner = UVec2::new(index % plots.x, index / plots.x).as_vec2();
            let centre = (corner + Vec2::new(lot.at(0).unit(), lot.at(1).unit())) * plot;
            let radii = plot * fill * (0.9 + 0.3 * Vec2::new(lot.at(2).signed(), lot.at(3).signed()));
            let base = if course == 0 { 0.0 } else { wall.height_at(centre) - 0.5 * radii.y };
            lay_slab(&mut wall, centre, radii, base, lot.at(4));
        }
    }
    weather(&mut wall, seed.stream("pits"));
    overgrow(&mut wall, seed.stream("polyps"));
    // The proudest stones are the ones that stand out of a silhouette.
    wall.spots
        .iter_mut()
        .for_each(|spot| spot.cover = (spot.height - HEIGHTS[0]) / (HEIGHTS[1] - HEIGHTS[0]));
    wall
}

/// A block with a tilted face and bevelled sides.
fn lay_slab(wall: &mut Relief, centre: Vec2, radii: Vec2, base: f32, seed: Seed) {
    let sides: [[f32; 2]; FACES] = from_fn(|face| {
        let lot = seed.at(face as u64);
        let way = Vec2::from_angle(TAU * (face as f32 + 0.8 * lot.unit()) / FACES as f32);
        (way * (1.2 + 0.3 * lot.at(0).unit()) / radii).to_array()
    });
    let tilt = 0.22 * Vec2::new(seed.at(10).signed(), seed.at(11).signed()) + BATTER * Vec2::Y;
    let [across, down] = (tilt / radii).to_array();
    let thickness = radii.y * (0.9 + 0.5 * seed.at(12).unit());
    wall.carve(centre, radii, |spot, [x, y]| {
        let mut out = 0.0;
        for side in &sides {
            out = f32::max(out, side[0] * x + side[1] * y);
        }
        let round = (x / radii.x).powi(2) + (y / radii.y).powi(2);
        let face = 0.72 + across * x + down * y - 0.2 * round;
        let height = face.min(2.2 * (1.0 - 0.45 * out - 0.55 * round));
        spot.height = spot.height.max(base + thickness * height);
    });
}

fn weather(wall: &mut Relief, seed: Seed) {
    for (index, spot) in (0u32..).zip(&mut wall.spots) {
        // Mirrored, so that the wall still wraps.
        let place = UVec2::new((index % TEXELS.x).abs_diff(TEXELS.x / 2), index / TEXELS.x).as_vec2();
        spot.height += PITS.iter().map(|(width, depth)| depth * field(seed, place / width)).sum::<f32>();
    }
}

fn overgrow(wall: &mut Relief, seed: Seed) {
    let polyps: Vec<_> = (0..LARVAE)
        .filter_map(|larva| {
            let lot = seed.at(larva);
            let place = Vec2::new(lot.at(0).unit(), lot.at(1).unit()) * TEXELS.as_vec2();
            let ledge = (wall.height_at(place + 3.0 * Vec2::Y) - wall.height_at(place - 3.0 * Vec2::Y)) / 6.0;
            let vigour =
                0.7 * ledge.min(0.8) + 1.2 * field(seed, place / PATCH_WIDTH) - 0.5 * lot.at(2).unit();
            let radius =
                POLYP_RADII[0] + (POLYP_RADII[1] - POLYP_RADII[0]) * vigour.min(1.0) * lot.at(3).unit();
            (vigour > 0.2)
                .then(|| (place.extend(wall.height_at(place)), radius, 0.5 + 0.5 * lot.at(4).unit()))
        })
        .collect();
    for (centre, radius, bloom) in polyps {
        // A skin of the same growth joins neighbours into one crust.
        wall.carve(centre.truncate(), Vec2::splat(CRUST), |spot, [x, y]| {
            spot.bloom = spot.bloom.max(0.5 * (1.0 - (x * x + y * y) / (CRUST * CRUST)));
        });
        wall.bead(centre, radius, bloom);
    }
}

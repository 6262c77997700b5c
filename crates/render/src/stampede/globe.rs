//! The lit globe at the back of the desk. `globe.wgsl` paints its ball.

use std::f32::consts::PI;

use glam::{Affine3A, Quat, Vec2, Vec3};
use sim_core::stampede::Polygon;
use sim_core::stampede::desk::GLOBE;

use super::figure::{Figure, Figures, Finish, Fixture, Shading};
use super::glows::{Glows, Source};
use super::lighting::Lamp;
use super::mesh::{Material, Mesh};

const RADIUS: f32 = 6.6;
const CENTRE: Vec3 = Vec3::new(GLOBE.centre.x, GLOBE.centre.y, GLOBE.size.z - MERIDIAN_RADIUS);
pub const DAY_SECONDS: f64 = 150.0;
pub const LAMP: Lamp = Lamp { place: CENTRE, radius: 11.0, reach: 40.0, strength: 0.5, least_slant: 0.0 };
/// The Earth's, in radians. Also in `globe.wgsl`.
const TILT: f32 = 0.4084;
/// The brass arc that holds it by the poles.
const MERIDIAN_RADIUS: f32 = RADIUS + 0.7;
const MERIDIAN_STEPS: u32 = 24;
const BRASS: u32 = 0xa88448;
const BRONZE: u32 = 0xe0a858;
/// Its light in the varnish, and in the air around it.
const REFLECTION: Source =
    Source { colour: Vec3::new(1.0, 0.72, 0.36), radius: RADIUS, power: 0.3, halo: 0.0, bokeh: 0.0 };
const AURA: Source =
    Source { colour: Vec3::new(0.4, 0.8, 1.0), radius: RADIUS, power: 1.0, halo: 1.8, bokeh: 0.0 };

/// Its meridian and its ball. Its stand goes into `mesh`.
pub fn build(figures: &mut Figures, mesh: &mut Mesh) -> [Fixture; 2] {
    let (base, neck) = (0.46 * GLOBE.size.x, CENTRE.z - MERIDIAN_RADIUS);
    let foot = [[base, 0.0], [base, 0.45], [base - 0.3, 0.7], [base - 1.0, 0.8]];
    let stem = [foot[3], [2.5, 1.2], [1.4, 1.9], [1.1, 2.5], [1.7, neck - 0.5], [1.2, neck], [0.0, neck]];
    let bronze = Material::plain(BRONZE, 1.0, 0.5);
    mesh.lathe(&[(&foot, bronze), (&stem, bronze)], Affine3A::from_translation(CENTRE.with_z(0.0)));
    mesh.charts.occlude(Polygon::regular(GLOBE.centre, base - 0.4, 10, 0.0), 0.0, 0.7);
    // A prism with about the ball's outline.
    let [low, high] = [-0.8, 0.8].map(|side| CENTRE.z + side * RADIUS);
    mesh.charts.occlude(Polygon::regular(GLOBE.centre, 0.9 * RADIUS, 8, 0.0), low, high);

    let middle = Vec3::Z * CENTRE.z;
    let around = |angle: f32, radius: f32| {
        let spoke = Vec2::from_angle(angle) * radius;
        middle + Quat::from_rotation_y(TILT) * Vec3::new(spoke.y, 0.0, spoke.x)
    };
    let arc: Vec<_> = (0..=MERIDIAN_STEPS)
        .map(|step| (around(PI * step as f32 / MERIDIAN_STEPS as f32, MERIDIAN_RADIUS), 0.34))
        .collect();
    let finish = Finish::of(BRASS, 0.9, 1.0);
    let meridian = |figures: &mut Figures| {
        figures.wire(&arc, finish);
        for pole in [0.0, PI] {
            figures.wire(&[RADIUS, MERIDIAN_RADIUS].map(|radius| (around(pole, radius), 0.12)), finish);
            figures.bead(around(pole, MERIDIAN_RADIUS), 0.42, finish);
        }
    };

    let meridian = figures.add_with_shadow(meridian, |_| ());
    let ball = figures.add_with_shadow(|figures| figures.bead(middle, RADIUS, finish), |_| ());
    [meridian, Figure { shading: Shading::Globe, ..ball }].map(|figure| Fixture {
        figure,
        foot: CENTRE.with_z(0.0),
        extent: GLOBE.size.z,
    })
}

pub fn light(glows: &mut Glows) {
    glows.mirrored.push(REFLECTION.at(CENTRE, 1.0));
    glows.far.push(AURA.at(CENTRE, 1.0).in_rough_layer().halo_alone());
}

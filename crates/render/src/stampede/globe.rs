//! The lamp at the back of the desk: a globe, lit from within. `globe.wgsl` paints its ball.

use glam::{Affine3A, Vec3};
use sim_core::ease::smoothstep;
use sim_core::stampede::Polygon;
use sim_core::stampede::desk::GLOBE;

use super::figure::{Figure, Figures, Finish, Fixture, Shading};
use super::glows::{Glows, Source};
use super::lighting::Lamp;
use super::mesh::{Material, Mesh};
use super::mood::{Mood, hue};

const RADIUS: f32 = 7.4;
const CENTRE: Vec3 = Vec3::new(GLOBE.centre.x, GLOBE.centre.y, GLOBE.size.z - RADIUS);
pub const DAY_SECONDS: f64 = 190.0;
pub const LAMP: Lamp = Lamp { place: CENTRE, radius: 16.0, reach: 70.0, strength: 0.8 };
/// A light behind it is lost in its glare within so many radii.
const GLARE: f32 = 1.5;
const BRONZE: u32 = 0x583418;
/// Its light in the varnish, and in the air around it.
const REFLECTION: Source = Source { colour: Vec3::ONE, radius: RADIUS, power: 0.5, halo: 0.0, bokeh: 0.0 };
const AURA: Source = Source { colour: Vec3::ONE, radius: RADIUS, power: 0.8, halo: 1.6, bokeh: 0.0 };

/// Its ball. Its stand goes into `mesh`.
pub fn build(figures: &mut Figures, mesh: &mut Mesh) -> Fixture {
    let (base, neck) = (0.27 * GLOBE.size.x, CENTRE.z - RADIUS + 0.2);
    let foot = [[base, 0.0], [base, 0.45], [base - 0.3, 0.7], [base - 1.0, 0.8]];
    let stem = [foot[3], [2.8, 1.1], [1.4, 1.8], [0.9, 2.8], [1.4, neck - 0.5], [1.2, neck], [0.0, neck]];
    let bronze = Material::plain(BRONZE, 1.0, 0.5);
    mesh.lathe(&[(&foot, bronze), (&stem, bronze)], Affine3A::from_translation(CENTRE.with_z(0.0)));
    mesh.charts.occlude(Polygon::regular(GLOBE.centre, base - 0.4, 10, 0.0), 0.0, 0.7);

    let ball = |figures: &mut Figures| figures.bead(Vec3::Z * CENTRE.z, RADIUS, Finish::of(0, 0.0, 0.0));
    let figure = Figure { shading: Shading::Globe, ..figures.add_with_shadow(ball, |_| ()) };
    Fixture { figure, foot: CENTRE.with_z(0.0), extent: GLOBE.size.z }
}

/// How much of a light at `place` shows past it, from 0 to 1.
pub fn visibility(place: Vec3, eye: Vec3) -> f32 {
    let ray = place - eye;
    let nearest = eye + ray * (ray.dot(CENTRE - eye) / ray.length_squared()).clamp(0.0, 1.0);
    smoothstep(RADIUS, GLARE * RADIUS, nearest.distance(CENTRE))
}

pub fn light(mood: &Mood, glows: &mut Glows) {
    let colour = hue(mood.uniform.dust[0]);
    glows.mirrored.push(Source { colour, ..REFLECTION }.at(CENTRE, 1.0));
    glows.far.push(Source { colour, ..AURA }.at(CENTRE, 1.0).in_rough_layer().halo_alone());
}

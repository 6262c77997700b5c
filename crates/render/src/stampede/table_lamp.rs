//! The lamp by the window. As on a film set it only seems to light the desk: the key is above it, out of shot.

use glam::{Affine3A, Vec2, Vec3, Vec3Swizzles};
use sim_core::stampede::Polygon;
use sim_core::stampede::desk::TABLE_LAMP;

use super::glows::{Glows, Source};
use super::lighting::Lamp;
use super::mesh::{Material, Mesh, bytes};
use crate::colour::{gradient, linear};

const BULB: Vec3 = TABLE_LAMP.centre.extend(18.0);
pub const LAMP: Lamp = Lamp { place: BULB, radius: 5.0, reach: 60.0, strength: 3.6, least_slant: 0.9 };
/// Profiles of radii and heights.
const FOOT: [[f32; 2]; 3] = [[3.4, 0.0], [3.4, 0.7], [2.7, 1.2]];
const BODY: [[f32; 2]; 9] = [
    FOOT[2],
    [3.6, 2.2],
    [4.3, 4.0],
    [4.2, 6.0],
    [3.2, 8.2],
    [1.7, 10.0],
    [1.0, 11.2],
    [0.6, 12.0],
    [0.6, 16.0],
];
/// The shade is a cone of linen: its radius and height at the rim, and at the crown.
const RIM: Vec2 = Vec2::new(TABLE_LAMP.size.x / 2.0, 14.0);
const CROWN: Vec2 = Vec2::new(5.2, TABLE_LAMP.size.z);
const SHADE_STEPS: usize = 12;
const BRONZE: Material = Material::plain(0x281810, 0.95, 0.6);
/// The linen deepens away from the bulb, as the room sees it, and is bound with braid.
const LINEN: [u32; 3] = [0xffffff, 0xffd898, 0x985020];
const BRAID: u32 = 0x603018;
/// Its light in the varnish, and in the air around it.
const REFLECTION: Source =
    Source { colour: Vec3::new(1.0, 0.68, 0.28), radius: 8.0, power: 0.7, halo: 0.0, bokeh: 0.0 };
const AURA: Source = Source { power: 1.6, halo: 3.2, ..REFLECTION };

pub fn build(mesh: &mut Mesh) {
    let place = Affine3A::from_translation(BULB.with_z(0.0));
    mesh.lathe(&[(&FOOT, BRONZE), (&BODY, BRONZE)], place);
    mesh.charts.occlude(Polygon::regular(TABLE_LAMP.centre, FOOT[2][0], 10, 0.0), 0.0, FOOT[2][1]);
    let shade: [[f32; 2]; SHADE_STEPS + 1] =
        std::array::from_fn(|step| RIM.lerp(CROWN, step as f32 / SHADE_STEPS as f32).into());
    let first = mesh.vertices.len();
    mesh.lathe(&[(&shade, Material::plain(LINEN[0], 0.0, 0.0))], place);
    for vertex in &mut mesh.vertices[first..] {
        let from_bulb =
            ((vertex.place - BULB).xz() / Vec2::new(0.9 * RIM.x, CROWN.y - BULB.z)).length_squared();
        let is_edge = (vertex.place.z - RIM.y).min(CROWN.y - vertex.place.z) < 0.1;
        let colour = if is_edge { linear(BRAID) } else { gradient(&LINEN, from_bulb.min(1.0)) };
        vertex.colour = bytes(colour.map(f32::sqrt).extend(1.0).to_array());
    }
    // It hides the lights behind it.
    mesh.charts.occlude(
        Polygon::regular(TABLE_LAMP.centre, CROWN.x.midpoint(RIM.x), 10, 0.0),
        RIM.y,
        CROWN.y,
    );
}

pub fn light(glows: &mut Glows) {
    glows.mirrored.push(REFLECTION.at(BULB, 1.0));
    glows.far.push(AURA.at(BULB, 1.0).in_rough_layer().halo_alone());
}

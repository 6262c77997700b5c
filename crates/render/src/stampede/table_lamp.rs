//! The lamp by the window. As on a film set it only seems to light the desk: the key is above it, out of shot.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine3A, Vec2, Vec3, Vec3Swizzles};
use sim_core::stampede::Polygon;
use sim_core::stampede::desk::TABLE_LAMP;

use super::glows::{Glows, Source};
use super::lighting::Lamp;
use super::mesh::{Material, Mesh, bytes};
use crate::colour::gradient;

const BULB: Vec3 = TABLE_LAMP.centre.extend(17.0);
pub const LAMP: Lamp = Lamp { place: BULB, radius: 5.0, reach: 60.0, strength: 3.6, least_slant: 0.9 };
/// Profiles of radii and heights.
const FOOT: [[f32; 2]; 3] = [[5.4, 0.0], [5.4, 0.7], [4.6, 1.2]];
const STEM: [[f32; 2]; 5] = [FOOT[2], [1.5, 1.9], [0.6, 3.4], [0.5, 9.0], [0.5, 17.0]];
/// The shade is half a ball, whose rim is a little below the bulb.
const SHADE_RADIUS: f32 = TABLE_LAMP.size.x / 2.0;
const SHADE_RIM: f32 = TABLE_LAMP.size.z - SHADE_RADIUS;
/// The prism that stands in for it is this share of its size.
const SHADE_CORE: f32 = 0.75;
const SHADE_STEPS: usize = 12;
const BRASS: Material = Material::plain(0x483018, 0.9, 0.9);
/// The glass deepens away from the bulb, as the room sees it.
const GLASS: [u32; 3] = [0xffffff, 0xffe0a0, 0xa85828];
/// Its light in the varnish, and in the air around it.
const REFLECTION: Source =
    Source { colour: Vec3::new(1.0, 0.68, 0.28), radius: 8.0, power: 0.7, halo: 0.0, bokeh: 0.0 };
const AURA: Source = Source { power: 1.6, halo: 3.2, ..REFLECTION };

pub fn build(mesh: &mut Mesh) {
    let place = Affine3A::from_translation(BULB.with_z(0.0));
    mesh.lathe(&[(&FOOT, BRASS), (&STEM, BRASS)], place);
    mesh.charts.occlude(Polygon::regular(TABLE_LAMP.centre, FOOT[2][0], 10, 0.0), 0.0, FOOT[2][1]);
    let shade: [[f32; 2]; SHADE_STEPS + 1] = std::array::from_fn(|step| {
        (Vec2::from_angle(FRAC_PI_2 * step as f32 / SHADE_STEPS as f32) * SHADE_RADIUS + Vec2::Y * SHADE_RIM)
            .into()
    });
    let first = mesh.vertices.len();
    mesh.lathe(&[(&shade, Material::plain(GLASS[0], 0.3, 0.0))], place);
    for vertex in &mut mesh.vertices[first..] {
        let glass = gradient(&GLASS, ((vertex.place - BULB).xz().length() / SHADE_RADIUS).powi(2).min(1.0));
        vertex.colour = bytes(glass.map(f32::sqrt).extend(1.0).to_array());
    }
    // It hides the lights behind it.
    mesh.charts.occlude(
        Polygon::regular(TABLE_LAMP.centre, SHADE_CORE * SHADE_RADIUS, 10, 0.0),
        SHADE_RIM,
        SHADE_RIM + SHADE_CORE * SHADE_RADIUS,
    );
}

pub fn light(glows: &mut Glows) {
    glows.mirrored.push(REFLECTION.at(BULB, 1.0));
    glows.far.push(AURA.at(BULB, 1.0).in_rough_layer().halo_alone());
}

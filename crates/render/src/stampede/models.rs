//! The runners. Each stands on the origin and faces +x.

use std::f32::consts::PI;

use glam::{UVec2, Vec2, Vec3};

use super::figure::{FLAG_ASPECT, Figure, Figures, Finish, Shading};
use super::mesh::{Material, Mesh};
use crate::Quality;

const STEEL: Finish = Finish::of(0xf0c8a0, 0.9, 1.0);
/// Polished wire this thick would mirror only the dark room.
const SATIN_STEEL: Finish = Finish::of(0xd0a878, 0.7, 0.7);
const LACQUER: Finish = Finish { tinted: true, ..Finish::of(0xffffff, 1.0, 0.0) };
pub const PIN_HEAD: Vec3 = Vec3::new(0.0, 0.0, 4.22);
pub const HOIST: Vec3 = Vec3::new(-0.04, 0.0, 3.0);
pub const FLAG_HEIGHT: f32 = 1.9;
/// A leader's streamers, as their lengths and widths.
const STREAMERS: [Vec2; 2] = [Vec2::new(4.2, 0.17), Vec2::new(3.3, 0.12)];
const BRASS: Finish = Finish::of(0xf0c890, 0.85, 1.0);
const GOLD: Finish = Finish { tinted: true, ..Finish::of(0xffc060, 1.0, 1.0) };
/// From a binder clip's back to its bite, and half the width of its jaws.
pub const JAW: Vec2 = Vec2::new(4.2, 2.3);
/// The radius of its rolled lips.
pub const LIP: f32 = 0.24;
/// Half the height of its back.
const GAPE: f32 = 1.55;
/// A clip has eyes on each jaw, which glow as a pin's head does.
const EYE: Vec3 = Vec3::new(1.05, 1.45, GAPE);
const EYE_RADIUS: f32 = 0.27;
const EMBER: Finish = Finish { tinted: true, ..Finish::of(0xffd070, 1.0, 0.0) };
pub const CLIP_ENAMELS: [u32; 2] = [0x1c2028, 0x581410];
/// The straight pieces in a half turn of a paperclip. Thin triangles are dear on a software rasteriser.
const BEND_STEPS: u32 = 8;
const LOW_QUALITY_BEND_STEPS: u32 = 5;

pub fn flag_pin(figures: &mut Figures) -> Figure {
    let body = |pin: &mut Figures| {
        pin.cloth(HOIST, FLAG_HEIGHT);
        pin.wire(&[(Vec3::ZERO, 0.04), (Vec3::Z * 0.6, 0.075), (Vec3::Z * 4.2, 0.08)], BRASS);
        pin.bead(PIN_HEAD, 0.17, LACQUER);
    };
    figures.add(body, |pin| pin.footing(Vec3::ZERO, 0.42))
}

/// What a leader has in place of its flag and pin: a banner with streamers, and a staff.
pub fn standard(figures: &mut Figures) -> [Figure; 2] {
    let silks = |silks: &mut Figures| {
        let size = Vec2::new(FLAG_ASPECT, 1.0) * FLAG_HEIGHT;
        silks.silk(HOIST, size, UVec2::new(36, 12), Finish::of(0xffffff, 0.0, 0.0));
        for size in STREAMERS {
            silks.silk(PIN_HEAD - Vec3::Z * 0.2, size, UVec2::new(48, 1), GOLD);
        }
    };
    let staff = |staff: &mut Figures| {
        staff.wire(&[(Vec3::ZERO, 0.02), (Vec3::Z * 0.5, 0.048), (PIN_HEAD, 0.052)], BRASS);
        staff.bead(PIN_HEAD, 0.13, LACQUER);
    };
    let banner = figures.add_with_shadow(silks, |banner| banner.cloth(HOIST, FLAG_HEIGHT));
    let staff = figures.add(staff, |staff| staff.footing(Vec3::ZERO, 0.3));
    [Figure { shading: Shading::Banner, ..banner }, Figure { shading: Shading::Pin, ..staff }]
}

pub fn paperclip(figures: &mut Figures, quality: Quality) -> Figure {
    const RADIUS: f32 = 0.115;
    let steps = if quality == Quality::High { BEND_STEPS } else { LOW_QUALITY_BEND_STEPS };
    // Three half turns, each as its centre's x and z, its radius, and whether it arches upward.
    let turns = [(0.06, 3.35, 0.4, 1.0), (-0.08, 0.62, 0.54, -1.0), (0.0, 4.1, 0.62, 1.0)];
    let bends = turns.into_iter().flat_map(|(x, z, radius, arch): (f32, f32, f32, f32)| {
        (0..=steps).map(move |step| {
            let spoke = Vec2::from_angle(PI * step as f32 / steps as f32) * radius * arch;
            Vec3::new(x - spoke.x, 0.0, z + spoke.y)
        })
    });
    let ends = [Vec3::new(-0.34, 0.0, 1.5), Vec3::new(0.62, 0.0, 1.3)];
    let path: Vec<_> =
        [ends[0]].into_iter().chain(bends).chain([ends[1]]).map(|point| (point, RADIUS)).collect();
    figures.add(|clip| clip.wire(&path, LACQUER), |clip| clip.footing(Vec3::ZERO, 0.3))
}

pub fn stub_pencil(figures: &mut Figures) -> Figure {
    let body = |pencil: &mut Figures| {
        let (top, radius) = (Vec3::Z * 4.1, 0.3);
        sharpened(pencil, Vec3::ZERO, top, radius, LACQUER);
        let rubber = Finish::of(0xf09a98, 0.1, 0.0);
        pencil.bead(top + Vec3::Z * 0.82, radius * 0.95, rubber);
        pencil.wire(&[(top + Vec3::Z * 0.5, radius * 0.95), (top + Vec3::Z * 0.82, radius * 0.95)], rubber);
        pencil.wire(
            &[(top, radius * 1.04), (top + Vec3::Z * 0.55, radius * 1.04)],
            Finish::of(0xf0d090, 0.6, 1.0),
        );
    };
    // One piece, since the shadows of parts that overlap would darken twice.
    let silhouette = |pencil: &mut Figures| {
        let outline = [(0.0, 0.0), (1.3, 0.3), (5.0, 0.3), (5.2, 0.1)];
        pencil.wire(&outline.map(|(height, radius)| (Vec3::Z * height, radius)), LACQUER);
        pencil.footing(Vec3::ZERO, 0.26);
    };
    figures.add_with_shadow(body, silhouette)
}

/// A coloured pencil: lead, bare wood, and a six-sided barrel.
pub fn sharpened(figures: &mut Figures, point: Vec3, butt: Vec3, radius: f32, paint: Finish) {
    let at = |radii: f32| point + (butt - point).normalize() * radii * radius;
    let matt = |material| Finish { material: Material { gloss: 0.15, ..material }, ..paint };
    let bare = Finish { tinted: false, ..matt(Material::plain(0xecc898, 0.0, 0.0)) };
    figures.wire(&[(point, 0.04 * radius), (at(1.6), 0.38 * radius)], matt(paint.material));
    figures.wire(&[(at(1.5), 0.35 * radius), (at(4.3), radius)], bare);
    let barrel = Finish { hexagonal: true, material: Material { gloss: 0.55, ..paint.material }, ..paint };
    figures.wire(&[(at(4.2), radius), (butt, radius)], barrel);
}

/// The upper jaw of a binder clip, about the middle of its back. Rolled over, it is the lower one.
pub fn jaw(enamel: u32) -> Mesh {
    // Spring steel: a hollow back, a round shoulder, a flank that sweeps in to the bite, and a rolled lip.
    let path = [
        [0.25, 0.0],
        [0.14, 0.5 * GAPE],
        [0.0, 0.82 * GAPE],
        [0.1, 0.96 * GAPE],
        [0.38, GAPE],
        [0.75, 0.93 * GAPE],
        [0.45 * JAW.x, 0.58 * GAPE],
        [0.72 * JAW.x, 0.26 * GAPE],
        [JAW.x, 0.1],
    ];
    let mut mesh = Mesh::default();
    mesh.sheet(&path.map(Vec2::from), 2.0 * JAW.y, 0.17, Material::plain(enamel, 0.97, 0.1));
    mesh
}

/// The handle that lies back along a [`jaw`], the rolled lip that holds it, its eyes, and that jaw's shadow.
pub fn handle(figures: &mut Figures) -> Figure {
    let half =
        [[0.0, 1.5], [1.8, 1.15], [3.5, 0.55], [4.2, 0.6], [5.0, 1.15], [5.7, 1.3], [6.4, 1.0], [6.75, 0.38]];
    let place = |[back, side]: [f32; 2]| (Vec3::new(JAW.x - back, side, 0.48 + 0.4 * back), 0.125);
    let other_half = half.into_iter().rev().map(|[back, side]| [back, -side]);
    let corners = half.into_iter().chain(other_half).map(Vec2::from).collect();
    let path: Vec<_> = rounded(rounded(corners)).into_iter().map(|point| place(point.into())).collect();
    let body = |handle: &mut Figures| {
        handle.wire(&path, SATIN_STEEL);
        for side in [-1.0, 1.0] {
            handle.wire(&[0.9, JAW.y].map(|out| (Vec3::new(JAW.x, side * out, 0.34), LIP)), SATIN_STEEL);
            handle.bead(EYE * Vec3::new(1.0, side, 1.0), EYE_RADIUS, EMBER);
        }
    };
    let silhouette = |jaw: &mut Figures| {
        jaw.wire(&path, STEEL);
        for side in [-0.6, 0.0, 0.6] {
            jaw.footing(Vec3::new(JAW.x, side * JAW.y, 0.3), 0.6);
        }
        bulk(jaw, Vec3::new(0.5 * JAW.x, 0.0, 0.5 * GAPE), JAW * Vec2::new(1.0, 2.0));
    };
    figures.add_with_shadow(body, silhouette)
}

/// Chaikin's corner cutting.
fn rounded(path: Vec<Vec2>) -> Vec<Vec2> {
    let cuts = path.windows(2).flat_map(|ends| [0.25, 0.75].map(|share| ends[0].lerp(ends[1], share)));
    [path[0]].into_iter().chain(cuts).chain([path[path.len() - 1]]).collect()
}

pub fn eraser() -> Mesh {
    let mut mesh = Mesh::default();
    // The schoolroom kind: two thirds red and one blue, with slanted ends.
    for (srgb, length, middle) in [(0xe86850, 2.9, 0.65), (0x3878c8, 1.6, -1.3)] {
        let rubber = Some(Material::plain(srgb, 0.1, 0.0));
        mesh.block(Vec3::new(length, 2.0, 1.1), 0.16, [rubber; 6], move |point| {
            point + Vec3::new(middle - 0.9 * point.z, 0.0, 0.55)
        });
    }
    mesh
}

pub fn eraser_shadow(figures: &mut Figures) -> Figure {
    figures.add_with_shadow(|_| (), |eraser| bulk(eraser, Vec3::Z * 0.7, Vec2::new(4.4, 2.2)))
}

/// A plate and the dark beneath it, which shade the desk about as a block would.
fn bulk(figures: &mut Figures, centre: Vec3, size: Vec2) {
    figures.plate(centre, size);
    figures.footing(centre, 0.55 * size.min_element());
}

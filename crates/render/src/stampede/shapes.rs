//! The solids that a [`Mesh`] can be given: blocks, turned things, bent sheets and slabs.

use std::f32::consts::TAU;

use glam::{Affine3A, Vec2, Vec3};

use super::mesh::{Material, Mesh, WELD};

const LATHE_SIDES: usize = 32;

/// The sides of a block, in the order that [`Mesh::block`] takes materials: the way out, and the
/// directions of its print's right and up.
const SIDES: [[Vec3; 3]; 6] = [
    [Vec3::Z, Vec3::NEG_Y, Vec3::X],
    [Vec3::NEG_Y, Vec3::X, Vec3::Z],
    [Vec3::Y, Vec3::NEG_X, Vec3::Z],
    [Vec3::X, Vec3::Y, Vec3::Z],
    [Vec3::NEG_X, Vec3::NEG_Y, Vec3::Z],
    [Vec3::NEG_Z, Vec3::Y, Vec3::X],
];

impl Mesh {
    /// A box about the origin with bevelled edges, which `place` may bend as well as move. The
    /// materials are for the top, south, north, east, west and bottom; None leaves a side open.
    pub fn block(
        &mut self,
        size: Vec3,
        bevel: f32,
        materials: [Option<Material>; 6],
        place: impl Fn(Vec3) -> Vec3 + Copy + Send + Sync + 'static,
    ) {
        let core = (size / 2.0 - bevel).max(Vec3::splat(WELD * 2.0));
        for ([out, right, up], material) in SIDES.into_iter().zip(materials) {
            let Some(material) = material else { continue };
            let extent = Vec2::new(right.abs().dot(size), up.abs().dot(size));
            let lines = |axis: Vec3| {
                let flat = axis.abs().dot(core / size);
                [0.0, 0.5 - flat, 0.5 + flat, 1.0]
            };
            self.patch([&lines(right), &lines(up)], extent, material, move |uv| {
                let on_box = (out / 2.0 + right * (uv.x - 0.5) + up * (uv.y - 0.5)) * size;
                let on_core = on_box.clamp(-core, core);
                let normal = (on_box - on_core).normalize_or(out);
                let point = on_core + normal * bevel;
                let (first, second) = normal.any_orthonormal_pair();
                let step = |way: Vec3| place(point + way * 0.05) - place(point);
                (place(point), step(first).cross(step(second)).normalize_or(out))
            });
        }
        self.end_piece();
    }

    /// Turns profiles of radii and heights about the z axis. They run up the outside and down the inside.
    pub fn lathe(&mut self, sections: &[(&[[f32; 2]], Material)], place: Affine3A) {
        sections.iter().for_each(|&(profile, material)| self.turn(profile, material, place));
        self.end_piece();
    }

    fn turn(&mut self, profile: &[[f32; 2]], material: Material, place: Affine3A) {
        let profile: Vec<Vec2> = profile.iter().map(|&point| point.into()).collect();
        let mut lengths = vec![0.0];
        profile
            .windows(2)
            .for_each(|ends| lengths.push(lengths[lengths.len() - 1] + ends[0].distance(ends[1])));
        let last = profile.len() - 1;
        let extent =
            Vec2::new(TAU * profile.iter().fold(0.0, |widest, point| point.x.max(widest)), lengths[last]);
        let rows: Vec<f32> = lengths.iter().map(|length| length / extent.y).collect();
        // Long stretches outweigh short ones, so walls stay flat and lips turn.
        let normals: Vec<Vec2> = (0..=last)
            .map(|at| (profile[at.saturating_sub(1)] - profile[last.min(at + 1)]).perp().normalize())
            .collect();
        self.patch([&evenly::<{ LATHE_SIDES + 1 }>(), &rows.clone()], extent, material, move |uv| {
            let row = rows.partition_point(|&row| row <= uv.y).clamp(1, last);
            let share = (uv.y - rows[row - 1]) / (rows[row] - rows[row - 1]);
            let spin = |flat: &[Vec2]| {
                let flat = flat[row - 1].lerp(flat[row], share);
                (Vec2::from_angle(TAU * uv.x) * flat.x).extend(flat.y)
            };
            (place.transform_point3(spin(&profile)), place.transform_vector3(spin(&normals)).normalize())
        });
    }

    /// A metal sheet `width` wide, bent along a path in the x-z plane.
    pub fn sheet(&mut self, path: &[Vec2], width: f32, thickness: f32, material: Material) {
        let last = path.len() - 1;
        let rows: Vec<f32> = (0..=last).map(|row| row as f32 / last as f32).collect();
        // Each side in turn around the sheet, as its way out in y and through the thickness.
        for out in [Vec2::Y, Vec2::X, Vec2::NEG_Y, Vec2::NEG_X] {
            let path = path.to_vec();
            self.patch([&[0.0, 1.0], &rows], Vec2::ONE, material, move |uv| {
                let row = (uv.y * last as f32).round() as usize;
                let outward = (path[last.min(row + 1)] - path[row.saturating_sub(1)]).perp().normalize();
                let in_world = |way: Vec2| Vec3::new(outward.x * way.y, way.x, outward.y * way.y);
                let corner = (out + out.perp() * (2.0 * uv.x - 1.0)) * Vec2::new(width, thickness) / 2.0;
                (Vec3::new(path[row].x, 0.0, path[row].y) + in_world(corner), in_world(out))
            });
        }
        self.end_piece();
    }

    /// A flat convex polygon that faces up, with a bevelled skirt down to the desk.
    pub fn slab(&mut self, corners: &[Vec2], height: f32, bevel: f32, material: Material) {
        let centre = corners.iter().sum::<Vec2>() / corners.len() as f32;
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let (radius, out) = (from.distance(centre), (from - to).perp().normalize());
            let length = height + radius;
            let rows = [0.0, (height - bevel) / length, (height + bevel) / length, 1.0];
            self.patch([&[0.0, 1.0], &rows], Vec2::new(from.distance(to), length), material, move |uv| {
                let over = uv.y * length - height;
                let place = from.lerp(to, uv.x).lerp(centre, over.max(0.0) / radius);
                let upward = (0.5 + over / (2.0 * bevel)).clamp(0.0, 1.0);
                (place.extend(height + over.min(0.0)), (out * (1.0 - upward)).extend(upward).normalize())
            });
        }
        self.end_piece();
    }
}

fn evenly<const COUNT: usize>() -> [f32; COUNT] {
    std::array::from_fn(|index| index as f32 / (COUNT - 1) as f32)
}

//! The solid bodies of the binder clips and the erasers, posed afresh for each frame.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Affine3A, Quat, Vec3};
use sim_core::stampede::{Roamer, Role};

use super::figure::Instance;
use super::gait::Gait;
use super::lens::Lens;
use super::lighting::desk_uv;
use super::mesh::{Fringes, Mesh, SolidVertex};
use super::models;

/// A clip is stiff, and leans only this share as far as a pin. An eraser lies flat.
const SUPPLENESS: f32 = 0.3;
/// No solid part is farther than this from its origin.
const EXTENT: f32 = 5.5;
/// A clip stands on its lips with its handles up, and gallops by snapping. Each jaw opens by these radians at
/// rest, and by as much more as the second at a gallop.
const STANCE: f32 = 0.12;
const BITE: f32 = 0.36;
/// From the side it would be only an edge, so it faces the camera, and turns by up to these radians the way it runs.
const GLANCE: f32 = 1.15;
/// They are heavy, and hop only this share as high as a pin.
const HOP_SHARE: f32 = 0.12;

pub struct Roamers {
    /// One in each enamel.
    jaws: [Mesh; 2],
    eraser: Mesh,
    /// Triangles, and the fringes around them.
    pub solids: Vec<SolidVertex>,
    pub fringes: Fringes,
}

impl Roamers {
    pub fn new() -> Self {
        Self {
            jaws: models::CLIP_ENAMELS.map(models::jaw),
            eraser: models::eraser(),
            solids: Vec::new(),
            fringes: Fringes::default(),
        }
    }

    pub fn clear(&mut self) {
        let Fringes { near, far, skirts } = &mut self.fringes;
        [&mut self.solids, near, far, skirts].into_iter().for_each(Vec::clear);
    }

    /// `placed` hears where each solid went, so that its handle and its shadow can follow.
    pub fn add(
        &mut self,
        roamer: &Roamer,
        gait: &Gait,
        size: f32,
        lens: &Lens,
        mut placed: impl FnMut(Instance),
    ) {
        let Self { jaws, eraser, solids, fringes } = self;
        let mut put = |mesh: &Mesh, place: Vec3, turn: Quat| {
            let to_world = Affine3A::from_scale_rotation_translation(Vec3::splat(size), turn, place);
            let firsts = [&*solids, &fringes.near, &fringes.far, &fringes.skirts].map(Vec::len);
            solids.extend(mesh.indices.iter().map(|&index| mesh.vertices[index as usize]));
            let eye = turn.inverse() * (lens.eye - place) / size;
            mesh.fringes(
                eye,
                !lens.is_far(lens.depth(place) - EXTENT * size),
                lens.needs_skirt(place, EXTENT * size),
                fringes,
            );
            let lists = [&mut *solids, &mut fringes.near, &mut fringes.far, &mut fringes.skirts];
            for vertex in lists.into_iter().zip(firsts).flat_map(|(list, first)| &mut list[first..]) {
                vertex.place = to_world.transform_point3(vertex.place);
                (vertex.normal, vertex.outward) = (turn * vertex.normal, turn * vertex.outward);
                vertex.light_uv = desk_uv(vertex.place.truncate());
            }
            placed(Instance::at(place, turn, size));
        };
        let (foot, turn) = gait.pose(size, if roamer.role == Role::Prey { 0.0 } else { SUPPLENESS });
        let foot = foot.with_z(HOP_SHARE * foot.z);
        match roamer.role {
            Role::Prey => put(eraser, foot, turn),
            Role::Predator => {
                let open = STANCE + BITE * gait.vigour * (0.5 - 0.5 * (2.0 * TAU * gait.stride).cos());
                let height = models::JAW.x * open.cos() + models::LIP;
                let back = foot + turn * Vec3::Z * height * size;
                let (to_eye, heading) = (-lens.sight(), (turn * Vec3::X).truncate());
                let face = to_eye.to_angle() + GLANCE * to_eye.perp_dot(heading);
                let upright = turn
                    * Quat::from_rotation_z(face - heading.to_angle())
                    * Quat::from_rotation_y(FRAC_PI_2);
                for roll in [PI, 0.0] {
                    let opened = upright * Quat::from_rotation_x(roll) * Quat::from_rotation_y(-open);
                    put(&jaws[roamer.id as usize % jaws.len()], back, opened);
                }
            }
        }
    }
}

//! The cross-sections that everything round and long is made of, for `wood.wgsl` to shade.

use glam::{Vec2, Vec3, Vec4};

use super::mesh::Strips;
use crate::colour::opaque;
use crate::vertex_struct;

/// Trunk and posts go this far into the ground, fading as they do.
pub const FOOTING: f32 = 9.0;

pub type Limbs = Strips<LimbVertex>;

vertex_struct! {
    /// `limb_vertex` explains the fields.
    pub struct LimbVertex {
        section: [f32; 4],
        form: [f32; 4],
        albedo: [f32; 4],
        joints: Vec3,
    }
}

/// One cross-section of a limb.
#[derive(Clone, Copy)]
pub struct Rung {
    pub spine: Vec2,
    pub tangent: Vec2,
    pub radius: f32,
    /// Its place in the grain, in world pixels.
    pub along: f32,
    pub albedo: Vec4,
    pub roughness: f32,
    /// The share of the key light that reaches it.
    pub sunlit: f32,
    /// The two joints that carry it, and the second's share of its motion.
    pub joints: [u32; 2],
    pub share: f32,
}

impl Rung {
    /// A rung of this sRGB colour, to build others from.
    pub fn of(colour: u32, roughness: f32) -> Self {
        Self {
            spine: Vec2::ZERO,
            tangent: Vec2::Y,
            radius: 0.0,
            along: 0.0,
            albedo: opaque(colour),
            roughness,
            sunlit: 1.0,
            joints: [0; 2],
            share: 0.0,
        }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { albedo: self.albedo.with_w(opacity), ..self }
    }

    pub fn vertices(self) -> [LimbVertex; 2] {
        let normal = self.tangent.normalize_or(Vec2::Y).perp();
        [-1.0, 1.0].map(|edge| LimbVertex {
            section: [self.spine.x, self.spine.y, normal.x, normal.y],
            form: [edge * self.radius, self.along, self.roughness, self.sunlit],
            albedo: self.albedo.into(),
            joints: Vec3::new(self.joints[0] as f32, self.joints[1] as f32, self.share),
        })
    }
}

impl Limbs {
    /// A limb like `rung` through `count` points, which tapers from the first of `radii` to the second.
    pub fn add_curve(&mut self, rung: Rung, radii: [f32; 2], count: usize, point: impl Fn(usize) -> Vec2) {
        self.add((0..count).map(|index| {
            let tangent = point((index + 1).min(count - 1)) - point(index.saturating_sub(1));
            let radius = radii[0] + (radii[1] - radii[0]) * index as f32 / (count - 1) as f32;
            Rung { spine: point(index), tangent, radius, ..rung }.vertices()
        }));
    }

    /// A straight limb like `rung`, from its spine along its tangent. Each of `profile` is a
    /// distance, a radius and an opacity.
    pub fn add_turned(&mut self, rung: Rung, profile: &[[f32; 3]]) {
        self.add(profile.iter().map(|&[distance, radius, opacity]| {
            let spine = rung.spine + rung.tangent * distance;
            Rung { spine, radius, along: rung.along + distance, ..rung }.faded(opacity).vertices()
        }));
    }
}

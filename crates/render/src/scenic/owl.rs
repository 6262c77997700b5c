//! Draws the owl: a quad for each ellipsoid of its plumage, which `owl.wgsl` rounds and paints.

use glam::{Affine3A, Mat3, Vec2, Vec3, Vec3Swizzles, Vec4};
use sim_core::scenic::{OwlPose, Scenic};

use super::landscape::layer_shader;
use super::mesh::{Mesh, Strips};
use super::plumage::{self, FIRST_BEFORE_PERCH, Part};
use crate::gpu::{Bindings, Blend, Shader};
use crate::{Frame, Stage, vertex_struct};

pub const SHADER: Shader = layer_shader!("scenic/owl.wgsl");

/// World pixels in one of its units.
const SCALE: f32 = 0.88;

vertex_struct! {
    /// `owl_vertex` explains the fields.
    struct OwlVertex {
        site: Vec4,
        on_disc: Vec4,
        toward: Vec4,
        on_host: Vec4,
        slope: Vec4,
        bulge: Vec4,
    }
}

pub struct Owl {
    pipeline: wgpu::RenderPipeline,
    mesh: Mesh<OwlVertex>,
    pending: Strips<OwlVertex>,
    /// The first index of what is drawn over the perch.
    split: u32,
}

impl Owl {
    pub fn new(stage: &Stage, world: &Scenic, bindings: &Bindings) -> Self {
        let module = stage.compile(&SHADER);
        let pipeline = module.pipeline("owl").bindings(bindings).vertices::<OwlVertex>().blend(Blend::Over);
        let mut pending = Strips::new();
        arrange(&mut pending, &world.owl.at(1.0), world.pixel);
        Self { pipeline: pipeline.build(), mesh: pending.upload(&stage.gpu), pending, split: 0 }
    }

    pub fn prepare(&mut self, stage: &Stage, world: &Scenic, frame: Frame) {
        let pose = world.owl.at(frame.blend);
        arrange(&mut self.pending, &pose, world.pixel);
        self.mesh.vertices.write(&stage.gpu, &self.pending.vertices);
        self.split = if pose.spread < 1.0 { 6 * FIRST_BEFORE_PERCH as u32 } else { 0 };
    }

    pub fn draw_behind_perch(&self, pass: &mut wgpu::RenderPass) {
        self.mesh.draw_part(pass, &self.pipeline, 0..self.split);
    }

    pub fn draw_before_perch(&self, pass: &mut wgpu::RenderPass) {
        self.mesh.draw_part(pass, &self.pipeline, self.split..self.mesh.index_count);
    }
}

/// An ellipsoid as the viewer sees it. In the space where it is a ball, its outline is a disc.
struct Outline {
    centre: Vec3,
    to_ball: Mat3,
    /// The way to the viewer in that space, and the depth of the ellipsoid's middle under its surface.
    toward: Vec3,
    thickness: f32,
}

impl Outline {
    fn of(shape: Affine3A) -> Self {
        let to_ball = Mat3::from(shape.matrix3).inverse();
        let (toward, thinness) = to_ball.z_axis.normalize_and_length();
        Self { centre: shape.translation.into(), to_ball, toward, thickness: 1.0 / thinness }
    }

    /// Where the line of sight through `place` meets the disc, and the z of that point.
    fn on_disc(&self, place: Vec2) -> Vec4 {
        let in_ball = self.to_ball * (place - self.centre.xy()).extend(0.0);
        let height = in_ball.dot(self.toward);
        (in_ball - self.toward * height).extend(self.centre.z - height * self.thickness)
    }
}

fn arrange(quads: &mut Strips<OwlVertex>, pose: &OwlPose, pixel: f32) {
    quads.clear();
    plumage::pose(pose, |Part { shape, coat, host }| {
        let (outline, host) = (Outline::of(shape), Outline::of(host));
        let (axes, to_normal) = (Mat3::from(shape.matrix3), outline.to_ball.transpose());
        let along = axes.y_axis.xy().normalize_or(Vec2::Y);
        let [length, width] =
            [along, along.perp()].map(|way| way * ((axes.transpose() * way.extend(0.0)).length() + pixel));
        let corner = |offset: Vec2| {
            let place = outline.centre.xy() + offset;
            let (on_disc, world) = (outline.on_disc(place), pose.feet + place * Vec2::new(SCALE, -SCALE));
            OwlVertex {
                site: Vec4::new(world.x, world.y, pose.wakefulness, pose.spread),
                on_disc,
                toward: outline.toward.extend(outline.thickness),
                on_host: host.on_disc(place),
                slope: (to_normal * on_disc.truncate() / SCALE).extend(coat as u32 as f32),
                bulge: (to_normal * outline.toward / SCALE).extend(host.thickness),
            }
        };
        quads.add([-length, length].map(|end| [corner(end - width), corner(end + width)]));
    });
}

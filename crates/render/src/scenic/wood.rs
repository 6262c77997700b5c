//! Everything round and long: branches and posts, built once, and ropes and the tyre, built each frame.

use std::f32::consts::TAU;

use glam::{FloatExt, Vec2, Vec4};
use sim_core::ease::smoothstep;
use sim_core::noise::{drift, field};
use sim_core::scenic::{BREEZE, Post, Rope, Scenic, TYRE_RADIUS};

use super::grid::Grid;
use super::landscape::{joint_of, layer_shader};
use super::mesh::{Mesh, Strips};
use super::palette::Look;
use crate::colour::opaque;
use crate::gpu::{Bindings, Blend, Shader};
use crate::{Frame, Quality, Stage, vertex_struct};

pub const SHADER: Shader = layer_shader!("scenic/wood.wgsl");

/// Thinner branches at the back of the crown are hidden among their own leaves.
const THICKEST_HIDDEN: f32 = 4.6;
const BURYING_LAYERS: f32 = 1.0;
const POST_RADIUS: f32 = 7.0;
const ROPE_RADIUS: f32 = 1.7;
/// The radius of the tyre's tube.
const TUBE_RADIUS: f32 = 0.27 * TYRE_RADIUS;
const TYRE_RUNGS: u32 = 72;
/// Trunk and posts go this far into the ground, fading as they do.
const FOOTING: f32 = 9.0;

vertex_struct! {
    /// `limb_vertex` explains the fields.
    struct LimbVertex {
        spine: Vec2,
        normal: Vec2,
        form: [f32; 4],
        albedo: [f32; 4],
        ends: u32,
        share: f32,
    }
}

#[derive(Clone, Copy)]
struct Material {
    colour: u32,
    roughness: f32,
}

const BARK: Material = Material { colour: 0x4a3e34, roughness: 1.0 };
const WEATHERED: Material = Material { colour: 0x6a5e52, roughness: 0.8 };
const HEMP: Material = Material { colour: 0x7c6a4c, roughness: 0.0 };
const RUBBER: Material = Material { colour: 0x2e2d31, roughness: 0.15 };

/// One cross-section of a limb.
#[derive(Clone, Copy)]
struct Rung {
    spine: Vec2,
    tangent: Vec2,
    radius: f32,
    along: f32,
    albedo: Vec4,
    roughness: f32,
    sunlit: f32,
    joints: [u32; 2],
    share: f32,
}

impl Material {
    /// A rung to build others from.
    fn rung(self, radius: f32) -> Rung {
        let (albedo, roughness) = (opaque(self.colour), self.roughness);
        Rung {
            spine: Vec2::ZERO,
            tangent: Vec2::Y,
            radius,
            along: 0.0,
            albedo,
            roughness,
            sunlit: 1.0,
            joints: [0; 2],
            share: 0.0,
        }
    }
}

impl Rung {
    fn vertices(self) -> [LimbVertex; 2] {
        [-1.0, 1.0].map(|edge| LimbVertex {
            spine: self.spine,
            normal: self.tangent.normalize_or(Vec2::Y).perp(),
            form: [edge * self.radius, self.along, self.roughness, self.sunlit],
            albedo: self.albedo.into(),
            ends: self.joints[0] | self.joints[1] << 16,
            share: self.share,
        })
    }

    fn faded(self, opacity: f32) -> Self {
        Self { albedo: self.albedo.with_w(opacity), ..self }
    }
}

struct Detail {
    /// Whether to draw the twigs that leaves all but hide.
    has_twigs: bool,
    /// World pixels between the rungs of a twig and of the trunk.
    rung_spacing: [f32; 2],
}

pub struct Wood {
    pipeline: wgpu::RenderPipeline,
    standing: Mesh<LimbVertex>,
    hanging: Mesh<LimbVertex>,
    pending: Strips<LimbVertex>,
    /// The first index of the wood in front of the far leaves.
    split: u32,
}

impl Wood {
    /// `foliage` is how many layers of leaves shade each place.
    pub fn new(stage: &Stage, world: &Scenic, look: &Look, foliage: &Grid, bindings: &Bindings) -> Self {
        let mut strips = Strips::new();
        let detail = match stage.quality {
            Quality::Low => Detail { has_twigs: look.is_snowy, rung_spacing: [42.0, 12.0] },
            Quality::High => Detail { has_twigs: true, rung_spacing: [20.0, 7.0] },
        };
        // The thinnest first, so that thicker ones cover their roots.
        let is_drawn = |&branch: &usize| {
            let branch = &world.tree.branches[branch];
            let is_buried = branch.radius < THICKEST_HIDDEN
                && branch.curve.iter().all(|&point| foliage.at(point) > BURYING_LAYERS);
            detail.has_twigs || !(is_buried || branch.bough.is_some())
        };
        let mut order: Vec<_> = (0..world.tree.branches.len()).rev().filter(is_drawn).collect();
        order.sort_by(|&a, &b| world.tree.branches[a].radius.total_cmp(&world.tree.branches[b].radius));
        let (behind, before): (Vec<_>, Vec<_>) = order.iter().partition(|&&branch| {
            world.tree.branches[branch].radius < THICKEST_HIDDEN && world.tree.branches[branch].nearness < 0.0
        });
        behind.into_iter().for_each(|branch| add_branch(&mut strips, world, branch, foliage, &detail));
        let split = strips.index_count();
        before.into_iter().for_each(|branch| add_branch(&mut strips, world, branch, foliage, &detail));
        world.posts.iter().for_each(|post| add_post(&mut strips, post));
        let standing = strips.upload(&stage.gpu);
        hang(&mut strips, world, Frame { blend: 1.0, seconds: 0.0, debug: false });
        let module = stage.compile(&SHADER);
        let pipeline = module.pipeline("limb").bindings(bindings).vertices::<LimbVertex>().blend(Blend::Over);
        Self {
            pipeline: pipeline.build(),
            standing,
            hanging: strips.upload(&stage.gpu),
            pending: strips,
            split,
        }
    }

    pub fn prepare(&mut self, stage: &Stage, world: &Scenic, frame: Frame) {
        hang(&mut self.pending, world, frame);
        self.hanging.vertices.write(&stage.gpu, &self.pending.vertices);
    }

    pub fn draw_far_twigs(&self, pass: &mut wgpu::RenderPass) {
        self.standing.draw_part(pass, &self.pipeline, 0..self.split);
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass) {
        self.standing.draw_part(pass, &self.pipeline, self.split..self.standing.index_count);
        self.hanging.draw(pass, &self.pipeline);
    }
}

fn add_branch(
    strips: &mut Strips<LimbVertex>,
    world: &Scenic,
    index: usize,
    foliage: &Grid,
    detail: &Detail,
) {
    let branch = &world.tree.branches[index];
    let length = branch.end().distance(branch.curve[0]).max(1.0);
    let steps = (length
        / detail.rung_spacing[0].lerp(detail.rung_spacing[1], smoothstep(2.0, 12.0, branch.radius)))
    .ceil()
    .max((branch.radius / 1.5).clamp(1.0, 5.0).floor());
    // It swells into its parent: the thicker child all the way, so that the outline has no step.
    let collar = branch
        .parent
        .map_or(branch.radius, |parent| world.tree.branches[parent].radius.min(1.45 * branch.radius));
    let tip = if branch.bough.is_some() { 0.2 } else { 1.0 };
    let (foot, seed) = (world.layout.tree_foot(), world.seed.stream("bark"));
    let bark = Rung { joints: [branch.parent, Some(index)].map(joint_of), ..BARK.rung(0.0) };
    let rung = |share: f32| {
        let spine = branch.point(share);
        let height = foot.y - spine.y;
        let flare = 1.0 + 0.85 * (-height / 30.0).exp() + 0.2 * (-height / 110.0).exp();
        let knots = 1.0 + 0.09 * field(seed, spine / 37.0);
        // The leaves around it and above it shade it, in dapples.
        let shade = (-0.8 * (foliage.at(spine) + foliage.at(spine - Vec2::Y * 60.0))).exp();
        Rung {
            spine,
            tangent: branch.point(share + 0.01) - branch.point(share - 0.01),
            radius: collar.lerp(branch.radius, smoothstep(0.0, 0.8, share))
                * 1.0.lerp(tip, share)
                * flare
                * knots,
            along: spine.distance(foot),
            albedo: (bark.albedo * (0.5 + 0.5 * shade)).with_w(1.0),
            sunlit: (0.15 + 0.85 * shade) * (0.7 + 0.75 * field(seed, spine / 45.0 + 9.0)).clamp(0.2, 1.0),
            roughness: bark.roughness * smoothstep(3.0, 7.0, branch.radius),
            share: share * (0.5 + 0.5 * share),
            ..bark
        }
    };
    let [first, last] = [0.0, 1.0].map(rung);
    let footing = branch.parent.is_none().then(|| {
        Rung { spine: first.spine + Vec2::Y * FOOTING, radius: 1.2 * first.radius, ..first }.faded(0.0)
    });
    // It fades out over the roots of its children, which hides the seam.
    let overlap = last.tangent.normalize_or_zero() * 0.5 * last.radius;
    let graft = (branch.radius > 4.0).then(|| {
        Rung {
            spine: last.spine + overlap,
            radius: 0.9 * last.radius,
            along: last.along + overlap.length(),
            ..last
        }
        .faded(0.0)
    });
    let rungs = (0..=steps as u32).map(|step| rung(step as f32 / steps));
    strips.add(footing.into_iter().chain(rungs).chain(graft).map(Rung::vertices));
}

fn add_post(strips: &mut Strips<LimbVertex>, Post { foot, top }: &Post) {
    let (up, height) = (*top - *foot).normalize_and_length();
    let profile = [
        (-FOOTING, 1.1, 0.0),
        (0.0, 1.1, 1.0),
        (height - 3.0, 0.95, 1.0),
        (height, 0.7, 1.0),
        (height + 1.0, 0.5, 0.0),
    ];
    strips.add(profile.map(|(along, width, opacity)| {
        let rung = WEATHERED.rung(POST_RADIUS * width).faded(opacity);
        Rung { spine: *foot + up * along, tangent: up, along: along + foot.x, ..rung }.vertices()
    }));
}

/// Replaces `strips` with the ropes and the tyre. Their triangles are joined the same way every time.
fn hang(strips: &mut Strips<LimbVertex>, world: &Scenic, frame: Frame) {
    strips.clear();
    let place = |rope: &Rope, index: usize| rope.masses[index.min(rope.masses.len() - 1)].at(frame.blend);
    let add_rope = |strips: &mut Strips<LimbVertex>, rope: &Rope, end: Vec2| {
        let hemp = HEMP.rung(ROPE_RADIUS);
        strips.add((0..rope.masses.len()).map(|index| {
            let tangent = place(rope, index + 1) - place(rope, index.saturating_sub(1));
            // The masses beyond `end` are inside the tyre.
            let spine = if (place(rope, index) - end).dot(tangent) > 0.0 && index + 4 > rope.masses.len() {
                end
            } else {
                place(rope, index)
            };
            Rung { spine, tangent, ..hemp }.vertices()
        }));
    };

    let fence_ends = [0, usize::MAX].map(|index| place(&world.fence, index));
    add_rope(strips, &world.fence, fence_ends[1]);
    for (tie, post) in fence_ends.into_iter().zip(&world.posts) {
        add_lashing(strips, tie, (post.top - post.foot).normalize(), POST_RADIUS);
    }

    let middle = place(&world.swing, usize::MAX);
    let up = (place(&world.swing, world.swing.masses.len() - 3) - middle).normalize_or(Vec2::NEG_Y);
    let stirring = (world.wind.at(frame.seconds).mean / BREEZE).min(1.0);
    let twist = 0.4 + 0.6 * stirring * drift(world.seed.stream("twist"), frame.seconds / 6.0);
    add_tyre(strips, middle, up, twist);
    let top = middle + up * (TYRE_RADIUS - TUBE_RADIUS);
    add_rope(strips, &world.swing, top);
    add_lashing(strips, top, up.perp(), TUBE_RADIUS);
    let limb = &world.tree.branches[world.tree.knot];
    add_lashing(strips, place(&world.swing, 0), (limb.end() - limb.curve[2]).normalize(), limb.radius);
}

/// `twist` is how many radians it has turned on its rope.
fn add_tyre(strips: &mut Strips<LimbVertex>, middle: Vec2, up: Vec2, twist: f32) {
    let (across, rubber) = (up.perp() * twist.cos(), RUBBER.rung(TUBE_RADIUS));
    strips.add((0..=TYRE_RUNGS).map(|rung| {
        let Vec2 { x: cos, y: sin } = Vec2::from_angle(TAU * rung as f32 / TYRE_RUNGS as f32);
        // Every third rung is a groove of the tread.
        let tread = if rung % 3 == 0 { -0.45 } else { 0.0 };
        let spine = middle + (up * cos + across * sin) * (TYRE_RADIUS - TUBE_RADIUS + tread);
        Rung {
            spine,
            tangent: across * cos - up * sin,
            radius: TUBE_RADIUS + tread,
            along: 9.0 * rung as f32,
            ..rubber
        }
        .vertices()
    }));
}

/// A few turns of rope round something of this `radius`, whose length lies along `axis`.
fn add_lashing(strips: &mut Strips<LimbVertex>, middle: Vec2, axis: Vec2, radius: f32) {
    let (tangent, hemp) = (axis.perp() + 0.12 * axis, HEMP.rung(ROPE_RADIUS));
    for turn in [-1.0, 0.0, 1.0] {
        strips.add([(-1.0, 0.6), (-0.8, 1.0), (0.8, 1.0), (1.0, 0.6)].map(|(across, width)| {
            let spine = middle + axis * turn * 2.0 * ROPE_RADIUS + tangent * across * (radius + ROPE_RADIUS);
            Rung { spine, tangent, radius: ROPE_RADIUS * width, ..hemp }.vertices()
        }));
    }
}

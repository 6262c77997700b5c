//! Everything round and long: branches and posts, built once, and whatever hangs or flies, built each frame.

use sim_core::scenic::Scenic;

use super::branches::Branches;
use super::grid::Grid;
use super::landscape::layer_shader;
use super::limb::{LimbVertex, Limbs};
use super::mesh::Mesh;
use super::palette::Look;
use super::{birds, fence, swing};
use crate::gpu::{Bindings, Blend, Shader};
use crate::{Frame, Stage};

pub const SHADER: Shader = layer_shader!("scenic/wood.wgsl");

pub struct Wood {
    pipeline: wgpu::RenderPipeline,
    standing: Mesh<LimbVertex>,
    /// The first index of the wood in front of the meadow's crest and the far leaves.
    split: u32,
    moving: Mesh<LimbVertex>,
    /// The first index after the geese and the far ropes.
    moving_split: u32,
    pending: Limbs,
}

impl Wood {
    /// `foliage` is how many layers of leaves shade each place.
    pub fn new(stage: &Stage, world: &Scenic, look: &Look, foliage: &Grid, bindings: &Bindings) -> Self {
        let (mut limbs, branches) = (Limbs::new(), Branches::new(world, look, stage.quality, foliage));
        fence::add_far_posts(&mut limbs, &world.layout);
        branches.add_far(&mut limbs);
        let split = limbs.index_count();
        branches.add_near(&mut limbs);
        fence::add_near_posts(&mut limbs, &world.layout);
        let standing = limbs.upload(&stage.gpu);
        let moving_split = arrange(&mut limbs, world, Frame { blend: 1.0, seconds: 0.0, debug: false });
        let module = stage.compile(&SHADER);
        let pipeline = module.pipeline("limb").bindings(bindings).vertices::<LimbVertex>().blend(Blend::Over);
        Self {
            pipeline: pipeline.build(),
            standing,
            split,
            moving_split,
            moving: limbs.upload(&stage.gpu),
            pending: limbs,
        }
    }

    pub fn prepare(&mut self, stage: &Stage, world: &Scenic, frame: Frame) {
        arrange(&mut self.pending, world, frame);
        self.moving.vertices.write(&stage.gpu, &self.pending.vertices);
    }

    pub fn draw_far(&self, pass: &mut wgpu::RenderPass) {
        self.moving.draw_part(pass, &self.pipeline, 0..self.moving_split);
        self.standing.draw_part(pass, &self.pipeline, 0..self.split);
    }

    pub fn draw_near(&self, pass: &mut wgpu::RenderPass) {
        self.standing.draw_part(pass, &self.pipeline, self.split..self.standing.index_count);
        self.moving.draw_part(pass, &self.pipeline, self.moving_split..self.moving.index_count);
    }
}

/// Replaces `limbs` with whatever moves, and returns the first index after what is far. The triangles
/// are joined the same way every time.
fn arrange(limbs: &mut Limbs, world: &Scenic, frame: Frame) -> u32 {
    limbs.clear();
    birds::add(limbs, world, frame);
    fence::add_far_ropes(limbs, world, frame);
    let split = limbs.index_count();
    fence::add_near_ropes(limbs, world, frame);
    fence::add_lantern(limbs, world, frame);
    swing::add(limbs, world, frame);
    split
}

//! The sharks, and the whale that now and then passes far behind them.

use std::array::from_fn;
use std::f32::consts::TAU;
use std::ops::Range;

use glam::{Vec2, Vec3};
use sim_core::chase::{Chase, JOINTS, Shark};
use sim_core::ease::phase;

use super::anatomy::{self, Tube};
use super::hull::{Hull, Pose, Vertex};
use super::{Colours, SeaUniform};
use crate::gpu::{Bindings, Blend, Shader, Vertices};
use crate::{Frame, Stage, shader};

pub const SHADER: Shader =
    shader!(["chase/sea.wgsl", "chase/light.wgsl", "chase/hull.wgsl"], SeaUniform, Colours);

/// How far the snout and the tip of the tail swing, in lengths, and the waves along the body.
const SWING: [f32; 2] = [0.012, 0.1];
const BODY_WAVES: f32 = 0.8;
/// The distances of the nearest shark and of the farthest that there could be.
const SHARK_DISTANCES: [f32; 2] = [0.05, 0.38];
/// Radians between the view of an animal at the top of the screen and at the bottom.
const TILT_RANGE: f32 = 0.6;

const WHALE_LENGTH: f32 = 820.0;
const WHALE_SPEED: f32 = 46.0;
const WHALE_DISTANCE: f32 = 0.66;
const WHALE_BEAT_SECONDS: f64 = 7.5;
/// The sea is without a whale for this long after each, and for up to this long at first.
const WHALE_ABSENCE_SECONDS: f64 = 200.0;

#[derive(Clone, Copy)]
pub enum Giant {
    Whale,
    FarSharks,
    NearestShark,
}

pub struct Giants {
    pipelines: [wgpu::RenderPipeline; 2],
    shark: Vec<Tube>,
    whale: Vec<Tube>,
    /// Before the last step, and after it.
    sharks: Vec<[Shark; 2]>,
    hull: Hull,
    triangles: Vec<Vertex>,
    buffer: Vertices<Vertex>,
    /// The vertices of each [`Giant`].
    ranges: [Range<u32>; 3],
}

impl Giants {
    pub fn new(stage: &Stage, bindings: &Bindings, world: &Chase) -> Self {
        let module = stage.compile(&SHADER);
        let pipeline = |name| {
            module
                .pipeline(name)
                .vertex_of("skin")
                .bindings(bindings)
                .vertices::<Vertex>()
                .blend(Blend::Over)
                .build()
        };
        Self {
            pipelines: ["whale", "shark"].map(pipeline),
            shark: anatomy::shark(stage.quality),
            whale: anatomy::whale(stage.quality),
            sharks: world.sharks.iter().map(|(shark, _)| [*shark; 2]).collect(),
            hull: Hull::default(),
            triangles: Vec::new(),
            buffer: Vertices::new(&stage.gpu, &[]),
            ranges: Default::default(),
        }
    }

    pub fn observe(&mut self, world: &Chase) {
        for (states, (shark, _)) in self.sharks.iter_mut().zip(&world.sharks) {
            *states = [states[1], *shark];
        }
    }

    pub fn prepare(&mut self, stage: &Stage, world: &Chase, frame: Frame, camera: Vec2) {
        self.triangles.clear();
        if let Some(pose) = whale_pose(world, frame.seconds, camera) {
            self.hull.append(&self.whale, &pose, &mut self.triangles);
        }
        let whale_end = self.triangles.len() as u32;
        let mut last_start = whale_end;
        for (rank, states) in self.sharks.iter().enumerate().rev() {
            last_start = self.triangles.len() as u32;
            let pose = shark_pose(states, rank, frame.blend, camera, world.view);
            self.hull.append(&self.shark, &pose, &mut self.triangles);
        }
        self.ranges = [0..whale_end, whale_end..last_start, last_start..self.triangles.len() as u32];
        self.buffer.write(&stage.gpu, &self.triangles);
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass, giant: Giant) {
        let vertices = self.ranges[giant as usize].clone();
        if !vertices.is_empty() {
            pass.set_pipeline(&self.pipelines[usize::from(!matches!(giant, Giant::Whale))]);
            pass.set_vertex_buffer(0, self.buffer.all());
            pass.draw(vertices, 0..1);
        }
    }
}

/// How far a joint is from the line of travel, in lengths, as a wave runs back along the body.
fn undulation(joint: usize, beat: f32) -> f32 {
    let back = joint as f32 / (JOINTS - 1) as f32;
    (SWING[0] + (SWING[1] - SWING[0]) * back.powi(3)) * (TAU * (BODY_WAVES * back - beat)).sin()
}

fn tilt_at(height: f32, view: Vec2) -> f32 {
    TILT_RANGE * (0.4 - height / view.y).clamp(-0.5, 0.5)
}

fn shark_pose([before, now]: &[Shark; 2], rank: usize, blend: f32, camera: Vec2, view: Vec2) -> Pose {
    let (from, to) = (before.spine(), now.spine());
    let path: [Vec3; JOINTS] = from_fn(|joint| from[joint].lerp(to[joint], blend) - camera.extend(0.0));
    let beat = before.beat + (now.beat - before.beat).rem_euclid(1.0) * blend;
    let spine = from_fn(|joint| {
        let piece = joint.min(JOINTS - 2);
        let side = (path[piece + 1] - path[piece]).cross(Vec3::Y).normalize_or_zero();
        path[joint] + side * undulation(joint, beat) * now.length
    });
    let distance = SHARK_DISTANCES[1] + (SHARK_DISTANCES[0] - SHARK_DISTANCES[1]) * 0.5f32.powi(rank as i32);
    Pose { spine, length: now.length, distance, tilt: tilt_at(path[JOINTS / 3].y, view) }
}

fn whale_pose(world: &Chase, seconds: f64, camera: Vec2) -> Option<Pose> {
    let seed = world.seed.stream("whale");
    let half_course = world.view.x / 2.0 + 0.7 * WHALE_LENGTH;
    let crossing = f64::from(2.0 * half_course / WHALE_SPEED);
    let period = WHALE_ABSENCE_SECONDS + crossing;
    let time = seconds + 0.85 * WHALE_ABSENCE_SECONDS * f64::from(seed.unit());
    let progress = (time % period - WHALE_ABSENCE_SECONDS) / crossing;
    if progress < 0.0 {
        return None;
    }
    let lot = seed.at((time / period) as u64);
    let heading = Vec3::new(lot.at(0).signed().signum(), 0.07 * lot.at(1).signed(), 0.2).normalize();
    let level =
        world.view * Vec2::new(0.5, 0.36 + 0.06 * lot.at(2).signed()) - camera * (1.0 - WHALE_DISTANCE);
    let middle = level.extend(0.0) + heading / heading.x.abs() * half_course * (2.0 * progress as f32 - 1.0);
    let spine = from_fn(|joint| {
        let ahead = 0.5 - joint as f32 / (JOINTS - 1) as f32;
        middle
            + (heading * ahead + Vec3::Y * 0.6 * undulation(joint, phase(seconds, WHALE_BEAT_SECONDS)))
                * WHALE_LENGTH
    });
    Some(Pose { spine, length: WHALE_LENGTH, distance: WHALE_DISTANCE, tilt: 0.35 })
}

//! The sharks, and the whale and the mantas that now and then pass far behind them.

use std::array::from_fn;
use std::ops::Range;

use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles, Vec4};
use sim_core::chase::{Chase, JOINTS, Shark};
use sim_core::noise::{drift, wander};

use super::anatomy::{self, Tube};
use super::hull::{Hull, Pose, Vertex, undulation};
use super::{Colours, SeaUniform, passers};
use crate::gpu::{Bindings, Blend, Shader, Vertices};
use crate::{Frame, Stage, shader};

pub const SHADER: Shader =
    shader!(["chase/sea.wgsl", "chase/light.wgsl", "chase/hull.wgsl"], SeaUniform, Colours);

/// The distances of the nearest shark and of the farthest that there could be.
const SHARK_DISTANCES: [f32; 2] = [0.03, 0.27];
/// Radians between the view of an animal at the top of the screen and at the bottom.
const TILT_RANGE: f32 = 0.6;

/// A shark is seen a little from above and from ahead, by these angles, and rolls and veers about them.
const TILT: [f32; 2] = [-0.24, 0.35];
const TURN: [f32; 2] = [0.14, 0.2];
/// End on it would be a lump, so in a turn it is seen from this far above, with its snout and fins in outline.
const TURNING_TILT: f32 = -0.5;
/// Each piece of its spine is drawn up to this many radians nearer to broadside than it is. So it whips
/// through the moment when it is end on, with its tail still curled out to one side.
const BROADSIDING: f32 = 0.56;
/// Its head leads into a turn by this share of the angle by which its tail trails, so that all of it bends.
const CRANING: f32 = 0.5;
/// How far it leans into a turn for each radian of that curl.
const BANKING: f32 = 0.12;
/// It also draws off into the haze by this distance, and looks smaller by this share.
const WITHDRAWAL: [f32; 2] = [0.04, 0.04];
/// Some passes are far and some near: by up to this distance farther, and this share smaller or larger.
const PASSES: [f32; 2] = [0.07, 0.25];
/// Most are near.
const NEARNESS_BIAS: f32 = 0.3;
const PASS_SECONDS: f64 = 26.0;
/// From the side its stroke would hardly show, so this share of it is also drawn up and down.
const ARCHING: f32 = 0.45;
/// The joint about which it turns.
const PIVOT: usize = JOINTS / 3;
const ASPECT_SECONDS: f64 = 9.0;
/// How much its pectoral fins flex with the beat of its tail.
const FLAP: f32 = 0.35;
/// The share of the shafts that the nearest one keeps from the water below it.
const SHADE: f32 = 0.62;

#[derive(Clone, Copy)]
pub enum Giant {
    Whale,
    Mantas,
    FarSharks,
    NearestShark,
}

pub struct Giants {
    /// For the passers, and for the sharks.
    pipelines: [wgpu::RenderPipeline; 2],
    shark: Vec<Tube>,
    whale: Vec<Tube>,
    manta: Vec<Tube>,
    /// Before the last step, and after it.
    sharks: Vec<[Shark; 2]>,
    hull: Hull,
    triangles: Vec<Vertex>,
    buffer: Vertices<Vertex>,
    /// The vertices of each [`Giant`].
    ranges: [Range<u32>; 4],
    /// `shark` in `sea.wgsl`.
    pub shadow: Vec4,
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
            pipelines: ["shadow", "shark"].map(pipeline),
            shark: anatomy::shark(stage.quality),
            whale: anatomy::whale(stage.quality),
            manta: anatomy::manta(stage.quality),
            sharks: world.sharks.iter().map(|(shark, _)| [*shark; 2]).collect(),
            hull: Hull::default(),
            triangles: Vec::new(),
            buffer: Vertices::new(&stage.gpu, &[]),
            ranges: Default::default(),
            shadow: Vec4::ZERO,
        }
    }

    pub fn observe(&mut self, world: &Chase) {
        for (states, (shark, _)) in self.sharks.iter_mut().zip(&world.sharks) {
            *states = [states[1], *shark];
        }
    }

    pub fn prepare(&mut self, stage: &Stage, world: &Chase, frame: Frame, camera: Vec2) {
        self.triangles.clear();
        if let Some(pose) = passers::whale(world, frame.seconds, camera) {
            self.hull.append(&self.whale, &pose, &mut self.triangles);
        }
        let whale_end = self.triangles.len() as u32;
        for pose in passers::mantas(world, frame.seconds, camera) {
            self.hull.append(&self.manta, &pose, &mut self.triangles);
        }
        let passers_end = self.triangles.len() as u32;
        let mut last_start = passers_end;
        for (rank, states) in self.sharks.iter().enumerate().rev() {
            last_start = self.triangles.len() as u32;
            let pose = shark_pose(states, rank, frame, camera, world);
            let [snout, wrist] = [pose.spine[0], pose.spine[3 * JOINTS / 4]].map(Vec3::xy);
            self.shadow = snout.midpoint(wrist).extend((snout.x - wrist.x).abs() / 2.0).extend(SHADE);
            self.hull.append(&self.shark, &pose, &mut self.triangles);
        }
        self.ranges = [
            0..whale_end,
            whale_end..passers_end,
            passers_end..last_start,
            last_start..self.triangles.len() as u32,
        ];
        self.buffer.write(&stage.gpu, &self.triangles);
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass, giant: Giant) {
        let vertices = self.ranges[giant as usize].clone();
        if !vertices.is_empty() {
            pass.set_pipeline(
                &self.pipelines[usize::from(matches!(giant, Giant::FarSharks | Giant::NearestShark))],
            );
            pass.set_vertex_buffer(0, self.buffer.all());
            pass.draw(vertices, 0..1);
        }
    }
}

fn tilt_at(height: f32, view: Vec2) -> f32 {
    TILT_RANGE * (0.4 - height / view.y).clamp(-0.5, 0.5)
}

/// The angle from the tail's bearing to the head's.
fn bend_of(spine: &[Vec3; JOINTS]) -> f32 {
    let [head, tail] = [0, JOINTS - 2].map(|piece| (spine[piece] - spine[piece + 1]).xz());
    tail.angle_to(head)
}

fn curled(spine: [Vec3; JOINTS]) -> [Vec3; JOINTS] {
    let mut joints = spine;
    let bend = bend_of(&spine);
    for joint in 1..JOINTS {
        let piece = spine[joint] - spine[joint - 1];
        let level = piece.xz().normalize_or_zero();
        let craning = CRANING * bend * (1.0 - joint as f32 / (PIVOT + 2) as f32).max(0.0);
        let yaw = craning - 2.0 * BROADSIDING * level.x * level.y;
        let Vec2 { x, y: z } = Vec2::from_angle(yaw).rotate(piece.xz());
        joints[joint] = joints[joint - 1] + Vec3::new(x, piece.y, z);
    }
    joints.map(|joint| joint + spine[PIVOT] - joints[PIVOT])
}

fn shark_pose([before, now]: &[Shark; 2], rank: usize, frame: Frame, camera: Vec2, world: &Chase) -> Pose {
    let blend = frame.blend;
    let (from, to) = (before.spine(), now.spine());
    let path = curled(from_fn(|joint| from[joint].lerp(to[joint], blend) - camera.extend(0.0)));
    let beat = before.beat + (now.beat - before.beat).rem_euclid(1.0) * blend;
    let end_on = ((path[0].z - path[JOINTS / 2].z) / (now.length / 2.0)).powi(2);
    let spine: [Vec3; JOINTS] = from_fn(|joint| {
        let piece = joint.min(JOINTS - 2);
        let side = (path[piece + 1] - path[piece]).cross(Vec3::Y).normalize_or_zero();
        path[joint]
            + (side + Vec3::Y * ARCHING * side.z)
                * undulation(joint, beat)
                * now.length
                * (1.0 - 0.5 * end_on)
    });
    let distance = SHARK_DISTANCES[1] + (SHARK_DISTANCES[0] - SHARK_DISTANCES[1]) * 0.5f32.powi(rank as i32);
    let whim = wander(world.seed.stream("aspects").at(rank as u64), frame.seconds / ASPECT_SECONDS);
    let rightward = (path[0].x - path[JOINTS - 1].x) / now.length;
    let cruising_tilt = tilt_at(path[PIVOT].y, world.view) + TILT[0] + TILT[1] * whim.x;
    // A climb would cancel the view from above, and a dive double it.
    let turning_tilt = TURNING_TILT + (path[0].y - path[PIVOT].y) / path[0].distance(path[PIVOT]);
    let nearness = (2.0 * drift(world.seed.stream("passes").at(rank as u64), frame.seconds / PASS_SECONDS)
        + NEARNESS_BIAS)
        .tanh();
    let scale = (1.0 + PASSES[1] * nearness) * (1.0 - WITHDRAWAL[1] * end_on);
    Pose {
        spine: spine.map(|joint| path[PIVOT] + (joint - path[PIVOT]) * scale),
        length: now.length * scale,
        distance: distance + PASSES[0] * (-nearness).max(0.0) + WITHDRAWAL[0] * end_on,
        tilt: cruising_tilt.lerp(turning_tilt, end_on),
        turn: -rightward * (TURN[0] + TURN[1] * whim.y),
        bank: BANKING * bend_of(&path),
        flap: FLAP,
        stroke: beat,
    }
}

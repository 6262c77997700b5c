//! Bends an animal's tubes along its spine, and turns them into triangles that need no depth buffer.
//!
//! Faces that look away are dropped and the rest sorted far to near. Each edge of the silhouette
//! gets a fringe a pixel wide that fades out (Sander and others' discontinuity edge overdraw), which
//! is smoother than multisampling and costs a software rasteriser next to nothing.

use std::array::from_fn;
use std::f32::consts::TAU;

use glam::{Mat3, Vec2, Vec3, Vec3Swizzles};
use sim_core::chase::JOINTS;

use super::anatomy::Tube;
use crate::vertex_struct;

/// How far the eye is from an animal, in its own lengths. It gives a turn some perspective.
const EYE_DISTANCE: f32 = 3.6;
/// How much hazier a part is for each length that it lies behind the animal's middle.
const HAZE_PER_LENGTH: f32 = 0.1;
/// A fin is sorted as if it were up to this many lengths nearer when its root is in sight, and farther when it
/// is not. Otherwise its faces and the body's would interleave there, and leave a ragged seam.
const FIN_PRECEDENCE: f32 = 0.07;
/// A stroke runs out along a fin and back across it, late by this much of a cycle for each length.
const STROKE_LAG: f32 = 0.4;
/// How far the snout and the tip of the tail swing, in lengths, and the waves along the body.
const SWING: [f32; 2] = [0.02, 0.115];
const BODY_WAVES: f32 = 0.8;

vertex_struct! {
    /// `hull.wgsl` explains each field.
    pub struct Vertex {
        place: Vec2,
        fringe: Vec2,
        normal: Vec3,
        marks: [f32; 4],
        opacity: f32,
        distance: f32,
        length: f32,
    }
}

pub struct Pose {
    /// On the screen, with depth toward the viewer.
    pub spine: [Vec3; JOINTS],
    pub length: f32,
    pub distance: f32,
    /// In radians: how far from below it is seen, and how far from the right.
    pub tilt: f32,
    pub turn: f32,
    /// In radians: how far it rolls about its spine.
    pub bank: f32,
    /// The rise of a fin's tip for each square length that it stands out, and the phase of its stroke.
    pub flap: f32,
    pub stroke: f32,
}

impl Pose {
    fn aspect(&self) -> Mat3 {
        Mat3::from_rotation_x(self.tilt) * Mat3::from_rotation_y(self.turn)
    }
}

#[derive(Default)]
pub struct Hull {
    places: Vec<Vec3>,
    corners: Vec<Vertex>,
    /// Of the tube in hand: whether each quad faces the viewer.
    facing: Vec<bool>,
    faces: Vec<Face>,
}

struct Face {
    depth: f32,
    corners: [usize; 4],
    /// Whether the edge from each corner to the next is on the silhouette.
    outline: [bool; 4],
}

impl Hull {
    pub fn append(&mut self, tubes: &[Tube], pose: &Pose, triangles: &mut Vec<Vertex>) {
        self.corners.clear();
        self.faces.clear();
        let frames = frames(pose);
        for tube in tubes {
            self.bend(tube, pose, &frames);
            self.add_faces(tube, pose, setback(tube, pose, &frames));
        }
        self.faces.sort_unstable_by(|a, b| a.depth.total_cmp(&b.depth));
        for face in &self.faces {
            let corners = face.corners.map(|corner| self.corners[corner]);
            let mut quad = |[a, b, c, d]: [Vertex; 4]| triangles.extend([a, b, c, a, c, d]);
            quad(corners);
            for edge in (0..4).filter(|&edge| face.outline[edge]) {
                let (from, to) = (corners[edge], corners[(edge + 1) % 4]);
                let fringe = (from.place - to.place).perp().normalize_or_zero();
                let outer = |inner| Vertex { fringe, opacity: 0.0, ..inner };
                quad([from, outer(from), outer(to), to]);
            }
        }
    }

    fn bend(&mut self, tube: &Tube, pose: &Pose, frames: &[Mat3; JOINTS]) {
        let middle = pose.spine[JOINTS / 3];
        let aspect = pose.aspect();
        self.places.clear();
        self.places.extend(tube.points.iter().map(|point| {
            let along = point.place.x * (JOINTS - 1) as f32;
            let joint = (along as usize).min(JOINTS - 2);
            let Vec3 { x: back, y: up, z: out } = point.place;
            let lift = pose.flap * out * out * (TAU * (pose.stroke - STROKE_LAG * (out.abs() + back))).sin();
            let [ahead, behind] =
                [joint, joint + 1].map(|at| pose.spine[at] + frames[at] * Vec3::new(0.0, up + lift, out));
            let offset = aspect * (ahead.lerp(behind, along - joint as f32) - middle);
            middle + offset / (1.0 - offset.z / (EYE_DISTANCE * pose.length))
        }));
    }

    fn add_faces(&mut self, tube: &Tube, pose: &Pose, setback: f32) {
        let (places, sides, first) = (&self.places, tube.sides, self.corners.len());
        let middle = pose.spine[JOINTS / 3];
        let round = |at: usize, by: usize| at - at % sides + (at + by) % sides;
        self.corners.extend(tube.points.iter().enumerate().map(|(at, point)| {
            // The rings at the ends may be single points, which have no normal of their own.
            let inner = at % sides + (at - at % sides).clamp(sides, places.len() - 2 * sides);
            let around = places[round(inner, 1)] - places[round(inner, sides - 1)];
            Vertex {
                place: places[at].xy(),
                fringe: Vec2::ZERO,
                normal: around.cross(places[inner + sides] - places[inner - sides]).normalize_or(Vec3::Z),
                marks: [point.place.x, point.place.y, point.paleness, f32::from(point.is_fin)],
                opacity: point.opacity,
                distance: (pose.distance + HAZE_PER_LENGTH * (middle.z - places[at].z) / pose.length)
                    .max(0.0),
                length: pose.length,
            }
        }));

        let quad = |at: usize| [at, round(at, 1), round(at, 1) + sides, at + sides];
        self.facing.clear();
        self.facing.extend((0..places.len() - sides).map(|at| {
            let [a, b, c, d] = quad(at).map(|corner| places[corner].xy());
            (c - a).perp_dot(d - b) > 0.0
        }));
        let shows = |at: usize| self.facing.get(at).is_some_and(|&facing| facing);
        self.faces.extend((0..self.facing.len()).filter(|&at| shows(at)).map(|at| {
            Face {
                depth: quad(at).iter().map(|&corner| places[corner].z).sum::<f32>() / 4.0
                    - setback * pose.length,
                corners: quad(at).map(|corner| first + corner),
                outline: [at.wrapping_sub(sides), round(at, 1), at + sides, round(at, sides - 1)]
                    .map(|next| !shows(next)),
            }
        }));
    }
}

/// How much farther off a tube is sorted than it lies, in lengths.
fn setback(tube: &Tube, pose: &Pose, frames: &[Mat3; JOINTS]) -> f32 {
    let frame = frames[(tube.points[0].place.x * (JOINTS - 1) as f32) as usize];
    let in_sight = (pose.aspect() * frame * tube.outward).z / pose.length;
    tube.setback - FIN_PRECEDENCE * (5.0 * in_sight).clamp(-1.0, 1.0)
}

/// How far a joint is from the line of travel, in lengths, as a wave runs back along the body.
pub fn undulation(joint: usize, beat: f32) -> f32 {
    let back = joint as f32 / (JOINTS - 1) as f32;
    (SWING[0] + (SWING[1] - SWING[0]) * back.powi(2)) * (TAU * (BODY_WAVES * back - beat)).sin()
}

/// At each joint, the axes of the anatomy at the animal's size. But for its bank, the back points upward.
fn frames(pose: &Pose) -> [Mat3; JOINTS] {
    from_fn(|joint| {
        let tailward = pose.spine[(joint + 1).min(JOINTS - 1)] - pose.spine[joint.saturating_sub(1)];
        let tailward = tailward.normalize_or(Vec3::X);
        let side = tailward.cross(Vec3::NEG_Y).normalize_or(Vec3::Z);
        Mat3::from_cols(tailward, side.cross(tailward), side) * Mat3::from_rotation_x(pose.bank) * pose.length
    })
}

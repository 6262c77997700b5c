//! The owl's shape: a long-eared owl, modelled in ellipsoids and posed afresh for each frame.
//!
//! Its own units have x to the viewer's right when it faces front, y up from its feet and z forward.

use glam::{Affine3A, FloatExt, Mat3, Quat, Vec3};
use sim_core::ease::smoothstep;
use sim_core::scenic::OwlPose;

/// The body leans about its hips, by so many radians on a perch and in level flight.
const HIPS: Vec3 = Vec3::new(0.0, 12.5, -3.0);
const LEANS: [f32; 2] = [0.34, 1.25];
/// In flight it rolls its breast toward the viewer, or its wings would be seen edge on.
const BANKING: f32 = 0.3;
const TAIL_FEATHERS: usize = 5;
const SECONDARIES: usize = 6;
const PRIMARIES: usize = 9;

/// As `owl.wgsl` numbers them.
#[derive(Clone, Copy, PartialEq)]
pub enum Coat {
    Breast,
    Head,
    Coverts,
    Quill,
    Horn,
    Down,
}

/// An ellipsoid: a ball of radius 1, moved into place.
#[derive(Clone, Copy)]
pub struct Part {
    pub shape: Affine3A,
    pub coat: Coat,
    /// The trunk or the head, which it grows out of and may be hidden by.
    pub host: Affine3A,
}

/// The parts before this one hang behind the perch.
pub const FIRST_BEFORE_PERCH: usize = TAIL_FEATHERS;

fn ball(centre: Vec3, radii: Vec3) -> Affine3A {
    Affine3A::from_scale_rotation_translation(radii, Quat::IDENTITY, centre)
}

/// A flat part, with y from its root to its tip and z out of its upper side.
#[derive(Clone, Copy)]
struct Vane {
    root: Vec3,
    tip: Vec3,
    upward: Vec3,
    half_width: f32,
    half_depth: f32,
}

impl Vane {
    fn feather(root: Vec3, tip: Vec3, upward: Vec3, half_width: f32) -> Self {
        Self { root, tip, upward, half_width, half_depth: 1.0 }
    }

    fn lerp(self, other: Self, share: f32) -> Self {
        Self {
            root: self.root.lerp(other.root, share),
            tip: self.tip.lerp(other.tip, share),
            upward: self.upward.lerp(other.upward, share),
            half_width: self.half_width.lerp(other.half_width, share),
            half_depth: self.half_depth.lerp(other.half_depth, share),
        }
    }

    fn shape(self) -> Affine3A {
        let along = (self.tip - self.root) / 2.0;
        let across = along.cross(self.upward).normalize_or(Vec3::X);
        let through = across.cross(along).normalize_or(Vec3::Z);
        let axes = Mat3::from_cols(across * self.half_width, along, through * self.half_depth);
        Affine3A::from_mat3_translation(axes, self.root + along)
    }
}

/// Gives `add` every part, in the order that they are painted.
pub fn pose(pose: &OwlPose, mut add: impl FnMut(Part)) {
    let standing = Affine3A::from_rotation_y(pose.facing);
    // Each downstroke lifts it a little.
    let hips = HIPS - Vec3::Y * (2.5 * pose.beat.y * pose.spread + 3.0 * pose.lean * (1.0 - pose.spread));
    let body = standing
        * Affine3A::from_translation(hips)
        * Affine3A::from_rotation_z(-BANKING * pose.facing * pose.lean * pose.spread)
        * Affine3A::from_rotation_x(
            LEANS[0].lerp(LEANS[1], pose.lean) + 0.2 * pose.nod * (1.0 - pose.spread),
        )
        * Affine3A::from_scale(Vec3::new(1.0 + pose.swell, 1.0 + 0.3 * pose.swell, 1.0 + pose.swell));
    let slimness = 1.0 - 0.14 * pose.spread;
    let trunk = body * ball(Vec3::new(0.0, 13.0, 0.0), Vec3::new(16.0 * slimness, 24.5, 15.5 * slimness));
    // The head stays level whatever the body does.
    let skull = Affine3A::from_translation(body.transform_point3(Vec3::new(0.0, 31.5, 0.0)))
        * Affine3A::from_rotation_y(pose.gaze)
        * Affine3A::from_rotation_x(pose.nod)
        * Affine3A::from_rotation_z(pose.tilt)
        * Affine3A::from_translation(Vec3::new(0.0, 7.0 - 5.0 * pose.lean, 1.5));
    let head = skull * ball(Vec3::ZERO, Vec3::new(15.2, 13.2, 13.2));

    let mut on_trunk = |shape, coat| add(Part { shape, coat, host: trunk });
    tail(pose).for_each(|vane| on_trunk(body * vane.shape(), Coat::Quill));
    on_trunk(trunk, Coat::Breast);
    let far_first =
        [1.0, -1.0].map(|side| Affine3A::from_scale(Vec3::new(side * pose.facing.signum(), 1.0, 1.0)));
    for mirror in far_first {
        leg(pose).for_each(|(vane, coat)| on_trunk(standing * mirror * vane.shape(), coat));
    }
    on_trunk(body * ball(Vec3::new(0.0, 27.0, 0.0), Vec3::new(14.8, 15.0, 14.0) * slimness), Coat::Breast);
    for mirror in far_first {
        wing(pose).for_each(|(vane, coat)| on_trunk(body * mirror * vane.shape(), coat));
    }
    for (side, lift) in [(1.0, 0.0), (-1.0, 0.0), (1.0, 1.0), (-1.0, 1.0)] {
        // It lays its tufts back to fly.
        let tip = Vec3::new(side * (15.0 - 2.2 * lift), 15.5 + 4.5 * lift, 1.0);
        let tip = tip.lerp(Vec3::new(side * 7.0, 9.0, -7.0), pose.spread);
        let tuft =
            Vane { half_depth: 1.8, ..Vane::feather(Vec3::new(side * 3.0, 3.0, 6.0), tip, Vec3::Z, 1.9) };
        add(Part { shape: skull * tuft.shape(), coat: Coat::Coverts, host: head });
    }
    add(Part { shape: head, coat: Coat::Head, host: trunk });
    add(Part {
        shape: skull * ball(Vec3::new(0.0, -3.2, 12.8), Vec3::new(1.1, 2.6, 2.0)),
        coat: Coat::Horn,
        host: head,
    });
}

/// From the hips. It fans in flight, and most when it brakes.
fn tail(pose: &OwlPose) -> impl Iterator<Item = Vane> {
    let fan = 0.09 + pose.spread * (0.62 - 0.3 * pose.lean);
    (0..TAIL_FEATHERS).map(move |feather| {
        let angle = fan * (2.0 * feather as f32 / (TAIL_FEATHERS - 1) as f32 - 1.0);
        let root = Vec3::new(0.0, 6.0, -5.0);
        Vane::feather(
            root,
            root + (45.0 - 7.0 * pose.spread) * Vec3::new(angle.sin(), -angle.cos(), 0.0),
            Vec3::NEG_Z,
            4.8,
        )
    })
}

/// From the feet: a feathered leg, and toes that curl over the perch. In flight they are tucked away.
fn leg(pose: &OwlPose) -> impl Iterator<Item = (Vane, Coat)> {
    let tucked = smoothstep(0.3, 0.9, pose.lean);
    let ankle = Vec3::new(4.5, -1.0, 2.0).lerp(Vec3::new(3.0, 10.0, -8.0), tucked);
    let round = |root, tip, radius| Vane { half_depth: radius, ..Vane::feather(root, tip, Vec3::X, radius) };
    let toe = move |splay: f32| {
        let tip = Vec3::new(3.2 * splay, -5.5, 4.0) * (1.0 - 0.6 * tucked);
        (round(ankle + Vec3::new(splay, 2.5, 0.0), ankle + tip, 1.3), Coat::Down)
    };
    [(round(Vec3::new(5.5, 16.0, 0.0), ankle - Vec3::Y, 4.0), Coat::Down)]
        .into_iter()
        .chain([-1.0, 0.0, 1.0].map(toe))
}

/// From the hips. Each vane has one place on the folded wing and one on the spread wing.
fn wing(pose: &OwlPose) -> impl Iterator<Item = (Vane, Coat)> {
    let bone =
        |angle: f32| (Vec3::new(angle.cos(), 0.0, -angle.sin()), Vec3::new(-angle.sin(), 0.0, -angle.cos()));
    let ((arm, over_arm), (hand, over_hand)) =
        (bone(0.2 + 0.62 * pose.beat.x), bone(0.02 + 0.85 * pose.beat.y));
    let shoulder = Vec3::new(6.0, 25.0, -4.0);
    let wrist = shoulder + 36.0 * arm + 7.0 * Vec3::Y;
    let (flank, spread) = (Vec3::new(1.0, 0.0, -0.45), pose.spread);

    let primaries = (0..PRIMARIES).rev().map(move |feather| {
        let out = feather as f32 / (PRIMARIES - 1) as f32;
        let angle = 0.1 + 1.42 * out.powf(0.85);
        let root = wrist + hand * (16.0 * out - 4.0);
        let length = 38.0 + 13.0 * smoothstep(0.0, 0.7, out) - 5.0 * smoothstep(0.8, 1.0, out);
        let open = Vane::feather(
            root,
            root + (hand * angle.sin() - Vec3::Y * angle.cos()) * length,
            over_hand,
            6.4 - 1.6 * out,
        );
        let tip = Vec3::new(9.0 - 5.5 * out, -14.0 - 16.0 * out, -9.0 - 1.5 * out);
        Vane::feather(Vec3::new(14.5, 20.0, -3.0 + 4.0 * out), tip, flank, 4.2).lerp(open, spread)
    });
    let secondaries = (0..SECONDARIES).rev().map(move |feather| {
        let out = feather as f32 / SECONDARIES as f32;
        let root = shoulder.lerp(wrist, out);
        let open = Vane::feather(root, root + arm * 3.0 - Vec3::Y * (32.0 + 6.0 * out), over_arm, 6.2);
        let tip = Vec3::new(6.0 + 6.0 * out, -12.0, -13.0 + 8.0 * out);
        Vane::feather(Vec3::new(9.0 + 7.0 * out, 20.0, -13.0 + 12.0 * out), tip, flank, 4.2)
            .lerp(open, spread)
    });
    let folded = Vane {
        half_depth: 6.0,
        ..Vane::feather(Vec3::new(10.5, 35.0, -2.0), Vec3::new(10.5, -6.0, -6.5), flank, 11.0)
    };
    let coverts = [
        (wrist - hand * 6.0 - Vec3::Y * 7.0, wrist + hand * 36.0 - Vec3::Y * 2.0, over_hand, 9.0),
        (shoulder - arm * 12.0 - Vec3::Y * 9.0, wrist + arm * 6.0 - Vec3::Y * 4.0, over_arm, 11.0),
    ]
    .map(|(root, tip, upward, half_width)| {
        folded.lerp(Vane { root, tip, upward, half_width, half_depth: 3.0 }, spread)
    });
    primaries
        .chain(secondaries)
        .map(|vane| (vane, Coat::Quill))
        .chain(coverts.map(|vane| (vane, Coat::Coverts)))
}

//! From the camera's pose to a projection and a depth of field.

use glam::camera::rh::{proj::directx, view};
use glam::{FloatExt, Mat4, Vec2, Vec3, Vec4, Vec4Swizzles};
use sim_core::ease::{phase, smoothstep};
use sim_core::stampede::Pose;

use super::globe::DAY_SECONDS;
use super::mood::boost;
use crate::{Quality, uniform_struct};

/// The height of the picture on a 16:9 screen: a long lens, as for a miniature.
const FIELD_OF_VIEW_DEGREES: f32 = 28.0;
const USUAL_ASPECT: f32 = 16.0 / 9.0;
/// A narrower screen sees more above and below, and a wider one less, by these powers of its shape.
const TALL_EXPONENT: f32 = 0.46;
const WIDE_EXPONENT: f32 = 0.25;
const WIDEST_HALF_TANGENT: f32 = 0.8;
/// The key's pool across and along the line of sight, as shares of the focus, and the powers of the screen's
/// shape by which they grow.
const POOL_RADII: Vec2 = Vec2::new(0.38, 0.42);
const POOL_EXPONENTS: Vec2 = Vec2::new(0.4, -0.15);
/// Between these depths of focus it opens by this factor, to take in the whole map.
const WIDE_FOCUSES: [f32; 2] = [36.0, 80.0];
const WIDE_POOL: f32 = 1.6;
/// Any nearer, and sixteen bits of depth would be too few.
const NEAREST_SHARE_OF_FOCUS: f32 = 0.14;
const FARTHEST: f32 = 900.0;
/// The shares of the focus between which a runner fades in.
const FADING: [f32; 2] = [0.26, 0.38];
/// A wider shot counts as this one, since its nearest pins are small.
const FARTHEST_FADING_FOCUS: f32 = 32.0;
const WHOLLY_FAR: f32 = 1.12;
/// Also in `set.wgsl`.
const SHARP_BAND: f32 = 0.13;
/// The blur in world pixels at which the fine layer has faded out. Also in `set.wgsl`.
const HANDOVER: f32 = 3.2;
/// The seconds that each of the uniform's `phases` takes.
const PERIODS: [f64; 4] = [DAY_SECONDS, 5.7, 3.4, 8.3];

/// In world pixels.
struct Blurs {
    /// Of a point at infinity.
    aperture: f32,
    /// The least at which the rough layer alone can hold a figure.
    far: f32,
}

const BLURS: Blurs = Blurs { aperture: 18.0, far: 5.5 };
/// Low quality blurs less, since its props' outlines stay sharp.
const LOW_QUALITY_BLURS: Blurs = Blurs { aperture: 11.0, far: 2.3 };

uniform_struct! {
    /// `lens` in `set.wgsl`, which explains each field.
    pub struct LensUniform {
        to_screen: Mat4,
        eye: Vec3,
        focus: f32,
        forward: Vec3,
        spread: f32,
        aperture: f32,
        far: f32,
        rough_pixel: f32,
        gain: f32,
        pool: Vec4,
        phases: Vec4,
        nearnesses: Vec2,
        far_gain: f32,
        padding: f32,
    }
}

#[derive(Default)]
pub struct Lens {
    pub eye: Vec3,
    forward: Vec3,
    to_screen: Mat4,
    world_size: Vec2,
    half_tangent: f32,
    pub focus: f32,
    aperture: f32,
    far: f32,
    pool: Vec4,
    has_fine_layer: bool,
}

impl Lens {
    pub fn new(Pose { eye, target, focus }: Pose, world_size: Vec2, quality: Quality) -> Self {
        let aspect = world_size.x / world_size.y;
        let exponent = if aspect < USUAL_ASPECT { TALL_EXPONENT } else { WIDE_EXPONENT };
        let half_tangent =
            (FIELD_OF_VIEW_DEGREES / 2.0).to_radians().tan() * (USUAL_ASPECT / aspect).powf(exponent);
        let half_tangent = half_tangent.min(WIDEST_HALF_TANGENT);
        let (forward, distance) = (target - eye).normalize_and_length();
        let focus = focus * distance;
        let projection =
            directx::perspective(2.0 * half_tangent.atan(), aspect, NEAREST_SHARE_OF_FOCUS * focus, FARTHEST);
        let to_screen = projection * view::look_at_mat4(eye, target, Vec3::Z);
        let has_fine_layer = quality == Quality::High;
        let Blurs { aperture, far } = if has_fine_layer { BLURS } else { LOW_QUALITY_BLURS };
        let far = focus / (1.0 - SHARP_BAND - far / aperture);
        let radii = POOL_RADII
            * focus
            * 1.0.lerp(WIDE_POOL, smoothstep(WIDE_FOCUSES[0], WIDE_FOCUSES[1], focus))
            * POOL_EXPONENTS.map(|exponent| (aspect / USUAL_ASPECT).powf(exponent));
        let in_focus = eye + forward * focus;
        let pool = Vec4::new(in_focus.x, in_focus.y, radii.x, radii.y);
        Self { eye, forward, to_screen, world_size, half_tangent, focus, aperture, far, pool, has_fine_layer }
    }

    pub fn uniform(&self, rough_pixel: f32, dimmers: Vec2, seconds: f64) -> LensUniform {
        let Self { eye, forward, to_screen, focus, aperture, far, pool, .. } = *self;
        let Vec2 { x: gain, y: far_gain } = dimmers * boost(pool.xy());
        let spread = 2.0 * self.half_tangent / self.world_size.y;
        let phases = Vec4::from(PERIODS.map(|period| phase(seconds, period)));
        LensUniform {
            to_screen,
            eye,
            focus,
            forward,
            spread,
            aperture,
            far,
            rough_pixel,
            gain,
            pool,
            phases,
            nearnesses: Vec2::new(NEAREST_SHARE_OF_FOCUS * focus, FARTHEST).recip(),
            far_gain,
            padding: 0.0,
        }
    }

    /// The way that it looks across the desk.
    pub fn sight(&self) -> Vec2 {
        self.forward.truncate().normalize()
    }

    pub fn depth(&self, point: Vec3) -> f32 {
        (point - self.eye).dot(self.forward)
    }

    /// Whether what is at this depth belongs to the rough layer alone.
    pub fn is_far(&self, depth: f32) -> bool {
        depth > self.far
    }

    /// How much of a runner shows, from 0 to 1. One that came close to the lens would fill the picture, so it
    /// fades, mostly below the frame.
    pub fn presence(&self, foot: Vec3) -> f32 {
        smoothstep(FADING[0], FADING[1], self.depth(foot) / self.focus.min(FARTHEST_FADING_FOCUS))
    }

    /// Whether a ball reaches in front of what the fine layer draws.
    pub fn needs_skirt(&self, centre: Vec3, radius: f32) -> bool {
        self.has_fine_layer && (self.depth(centre) - radius) * (1.0 + SHARP_BAND) < self.focus
    }

    /// From 1 in front of the focus to 0 where things become far.
    pub fn nearness(&self, point: Vec3) -> f32 {
        smoothstep(self.far, self.focus, self.depth(point))
    }

    /// From 0 where things become far to 1 a little beyond.
    pub fn farness(&self, point: Vec3) -> f32 {
        smoothstep(self.far, WHOLLY_FAR * self.far, self.depth(point))
    }

    /// The top and the bottom of the desk top that needs the fine layer, in world pixels. The camera
    /// never rolls, so each depth meets the desk along a row.
    pub fn fine_rows(&self) -> Vec2 {
        let (sine, cosine) = (-self.forward.z, self.forward.truncate().length());
        let depths = self.focus / (1.0 + Vec2::new(-1.0, 1.0) * (SHARP_BAND + HANDOVER / self.aperture));
        let tangents = (self.eye.z / depths - sine) / cosine;
        (tangents / self.half_tangent + 1.0) * self.world_size.y / 2.0
    }

    /// The world pixels that a length at a point spans.
    pub fn pixels(&self, point: Vec3, length: f32) -> f32 {
        length * self.world_size.y / (2.0 * self.half_tangent * self.depth(point))
    }

    /// Where a point shows, in world pixels. None if it is behind the lens.
    pub fn locate(&self, point: Vec3) -> Option<Vec2> {
        let clip = self.to_screen * point.extend(1.0);
        (clip.z > 0.0).then(|| (Vec2::new(clip.x, -clip.y) / clip.w + 1.0) * self.world_size / 2.0)
    }

    /// Whether anything within `radius` of a point may be in the picture.
    pub fn may_show(&self, point: Vec3, radius: f32) -> bool {
        let clip = self.to_screen * point.extend(1.0);
        let zoom = self.world_size.y / (self.half_tangent * self.world_size);
        let margin = radius * zoom.map(|zoom| zoom.hypot(1.0));
        Vec2::new(clip.x, clip.y).abs().cmple(clip.w + margin).all()
    }
}

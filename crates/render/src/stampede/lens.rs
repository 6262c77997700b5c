//! From the camera's pose to a projection and a depth of field.

use glam::camera::rh::{proj::directx, view};
use glam::{Mat4, Vec2, Vec3};
use sim_core::stampede::Pose;

use crate::{Quality, uniform_struct};

/// The height of the picture on a 16:9 screen: a long lens, as for a miniature.
const FIELD_OF_VIEW_DEGREES: f32 = 25.0;
const USUAL_ASPECT: f32 = 16.0 / 9.0;
/// A narrower screen sees more above and below, and a wider one less, by these powers of its shape.
const TALL_EXPONENT: f32 = 0.55;
const WIDE_EXPONENT: f32 = 0.25;
const WIDEST_HALF_TANGENT: f32 = 0.8;
const NEAR_SHARE_OF_FOCUS: f32 = 0.05;
const FAR: f32 = 900.0;
/// The radius in world pixels of a point at infinity. Low quality blurs less, since its props stay sharp.
const APERTURE: f32 = 24.0;
const LOW_QUALITY_APERTURE: f32 = 11.0;

uniform_struct! {
    /// `lens` in `set.wgsl`, which explains each field.
    pub struct LensUniform {
        to_screen: Mat4,
        eye: Vec3,
        focus: f32,
        forward: Vec3,
        spread: f32,
        aperture: f32,
        twinkle: f32,
        coarseness: f32,
padding: f32,
    }
}

impl LensUniform {
    pub fn new(Pose { eye, target }: Pose, world_size: Vec2, quality: Quality, twinkle: f32) -> Self {
        let aspect = world_size.x / world_size.y;
        let exponent = if aspect < USUAL_ASPECT { TALL_EXPONENT } else { WIDE_EXPONENT };
        let half_tangent =
            (FIELD_OF_VIEW_DEGREES / 2.0).to_radians().tan() * (USUAL_ASPECT / aspect).powf(exponent);
        let half_tangent = half_tangent.min(WIDEST_HALF_TANGENT);
        let (forward, focus) = (target - eye).normalize_and_length();
        let projection =
            directx::perspective(2.0 * half_tangent.atan(), aspect, NEAR_SHARE_OF_FOCUS * focus, FAR);
        Self {
            to_screen: projection * view::look_at_mat4(eye, target, Vec3::Z),
            eye,
            focus,
            forward,
            spread: 2.0 * half_tangent / world_size.y,
            aperture: if quality == Quality::High { APERTURE } else { LOW_QUALITY_APERTURE },
            twinkle,
            coarseness: 1.0,
            padding: 0.0,
        }
    }

    /// Where a point shows, in world pixels. None if it is behind the lens.
    pub fn locate(&self, point: Vec3, world_size: Vec2) -> Option<Vec2> {
        let clip = self.to_screen * point.extend(1.0);
        (clip.z > 0.0).then(|| (Vec2::new(clip.x, -clip.y) / clip.w + 1.0) * world_size / 2.0)
    }

    /// Whether anything within `radius` of a point may be in the picture.
    pub fn may_show(&self, point: Vec3, radius: f32, world_size: Vec2) -> bool {
        let clip = self.to_screen * point.extend(1.0);
        let margin = 2.0 * radius / (self.spread * world_size) + radius;
        clip.z > 0.0 && Vec2::new(clip.x, clip.y).abs().cmple(clip.w + margin).all()
    }
}

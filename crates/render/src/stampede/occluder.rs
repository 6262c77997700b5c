//! Upright convex prisms, which stand in for the props when light is baked.

use glam::{Vec2, Vec3, Vec3Swizzles};
use sim_core::ease::smoothstep;
use sim_core::stampede::Polygon;

/// A prop hides the sky out to this many of its heights, or this far.
const OCCLUSION_REACH: f32 = 1.6;
const FARTHEST_OCCLUSION: f32 = 16.0;

pub struct Occluder {
    pub outline: Polygon,
    bottom: f32,
    pub top: f32,
    pub radius: f32,
}

impl Occluder {
    pub fn new(outline: Polygon, bottom: f32, top: f32) -> Self {
        let radius = outline.corners.iter().map(|corner| corner.distance(outline.centre)).fold(0.0, f32::max);
        Self { outline, bottom, top, radius }
    }

    /// How far from its foot it hides any sky.
    pub fn reach(&self) -> f32 {
        (OCCLUSION_REACH * (self.top - self.bottom) + 1.5).min(FARTHEST_OCCLUSION)
    }

    /// The angle by which a ray misses, negative if it hits, and at least `enough` if it is clear.
    ///
    /// At a distance t, the ray is `gap / t + slope` outside each plane as an angle. The least over t
    /// of the greatest of those lies where a falling one crosses a rising one.
    pub fn miss(&self, from: Vec3, ray: Vec3, enough: f32) -> f32 {
        let planes = || {
            let sides =
                self.outline.faces.iter().map(|face| (face.distance(from.xy()), face.normal.dot(ray.xy())));
            sides.chain([(from.z - self.top, ray.z), (self.bottom - from.z, -ray.z)])
        };
        let mut angle = -1.0_f32;
        for (gap, slope) in planes().filter(|(gap, _)| *gap > 0.0) {
            angle = angle.max(slope);
            if angle >= enough {
                break;
            }
            for (depth, rise) in planes().filter(|(depth, _)| *depth <= 0.0) {
                angle = angle.max((gap * rise - depth * slope) / (gap - depth));
            }
        }
        angle
    }

    /// The share of the sky that it hides: that of a long wall, fading with distance.
    pub fn hidden_sky(&self, point: Vec3, normal: Vec3) -> f32 {
        let away: Vec2 =
            self.outline.faces.iter().map(|face| face.normal * face.distance(point.xy()).max(0.0)).sum();
        let (height, distance) = (self.top - point.z, away.length());
        if height <= 0.0 || distance > self.reach() {
            return 0.0;
        }
        let facing = (normal.z.max(0.0) - normal.xy().dot(away.normalize_or(-normal.xy()))).clamp(0.0, 1.0);
        let wall = 1.0 - distance / distance.hypot(height);
        let crevice = 0.42 / (1.0 + 0.6 * distance * distance);
        let overhang = (1.0 + (self.bottom - point.z).max(0.0)).recip();
        (0.56 * wall + crevice) * facing * overhang * smoothstep(self.reach(), 0.0, distance)
    }
}

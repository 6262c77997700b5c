//! The three lights, each with the wood and the map that suit it.

use glam::{Vec2, Vec3, Vec4};
use sim_core::ease::smoothstep;
use sim_core::stampede::Light;

use crate::colour::{linear, opaque};
use crate::uniform_struct;

uniform_struct! {
    /// `mood` in `set.wgsl`, which explains each field.
    pub struct MoodUniform {
        key_place: Vec4,
        key: Vec4,
        sky: Vec4,
        glow: Vec4,
        wood: [Vec4; 3],
        paper: Vec4,
        ink: Vec4,
        deeps: Vec4,
        shallows: Vec4,
        land: [Vec4; 3],
    }
}

/// The middle of the pool of light, and its half axes.
const POOL_CENTRE: Vec2 = Vec2::new(-2.0, 3.0);
const POOL_RADII: Vec2 = Vec2::new(72.0, 50.0);
/// How fast the key dims from the very middle of its pool. With a flat top, the pool does not show.
const PEAK: f32 = 0.8;
/// A window's panes, and half the width of the bars between them, across the beam.
const PANE: Vec2 = Vec2::new(31.0, 19.0);
const BAR: f32 = 0.75;
const BAR_PENUMBRA: f32 = 0.3;
/// The share of a window's light that is left in the shade of a bar.
const SHADE: f32 = 0.14;

pub struct Mood {
    pub uniform: MoodUniform,
    through_window: bool,
}

impl Mood {
    pub fn of(light: Light) -> Self {
        let shining = |srgb, strength: f32| (linear(srgb) * strength).extend(1.0);
        let uniform = match light {
            Light::Lamp => MoodUniform {
                key_place: Vec4::new(-74.0, -54.0, 82.0, 0.07),
                key: shining(0xffdeb2, 2.9),
                sky: shining(0x8cb0f0, 0.28),
                glow: shining(0xffa048, 2.8),
                wood: [0x926a4a, 0x543724, 0x160e0a].map(opaque),
                paper: opaque(0xc4baa2),
                ink: opaque(0x33281e),
                deeps: opaque(0x2a5a76),
                shallows: opaque(0x8db8b4),
                land: [0x90a068, 0xccac78, 0xd0ccc0].map(opaque),
            },
            Light::Moon => MoodUniform {
                key_place: Vec4::new(230.0, -90.0, 250.0, 0.02),
                key: shining(0x9cc8ff, 3.5),
                sky: shining(0x4f70d8, 0.3),
                glow: shining(0xffa040, 3.6),
                wood: [0x54524e, 0x2c2c30, 0x0c0d12].map(opaque),
                paper: opaque(0x242c3c),
                ink: opaque(0xf0c880),
                deeps: opaque(0x142436),
                shallows: opaque(0x30586c),
                land: [0x7c7048, 0x9c7c48, 0x8c8c84].map(opaque),
            },
            Light::Sunrise => MoodUniform {
                key_place: Vec4::new(400.0, -50.0, 190.0, 0.02),
                key: shining(0xffcc94, 3.3),
                sky: shining(0x90a4f0, 0.3),
                glow: shining(0xffb870, 0.7),
                wood: [0x9c7c58, 0x644830, 0x2a1c12].map(opaque),
                paper: opaque(0xbcb8ac),
                ink: opaque(0x3c3a44),
                deeps: opaque(0x38708f),
                shallows: opaque(0xa8ccc8),
                land: [0x809c6c, 0xbc9870, 0xc8c4bc].map(opaque),
            },
        };
        Self { uniform, through_window: light != Light::Lamp }
    }

    pub fn key_place(&self) -> Vec3 {
        self.uniform.key_place.truncate()
    }

    /// The key's radius, as an angle.
    pub fn penumbra(&self) -> f32 {
        self.uniform.key_place.w
    }

    /// The shares of the key and of the sky that would reach `point` with nothing on the desk.
    pub fn pool(&self, point: Vec3) -> Vec2 {
        let from_centre = ((point.truncate() - POOL_CENTRE) / POOL_RADII).length_squared();
        let falloff = |width: f32| (1.0 + (from_centre / width).powi(2)).recip();
        let glow = falloff(0.8) / (1.0 + PEAK * from_centre);
        let beam = if self.through_window { self.panes(point) * glow } else { glow };
        Vec2::new(beam, falloff(1.5))
    }

    fn panes(&self, point: Vec3) -> f32 {
        let beam = (POOL_CENTRE.extend(0.0) - self.key_place()).normalize();
        let across = beam.cross(Vec3::Z).normalize();
        let place = Vec2::new(point.dot(across), point.dot(across.cross(beam)));
        let panes = place / PANE + Vec2::new(0.45, 0.3);
        let to_bar = (panes - panes.round()).abs() * PANE;
        let clear = to_bar.map(|gap| smoothstep(BAR - BAR_PENUMBRA, BAR + BAR_PENUMBRA, gap));
        SHADE + (1.0 - SHADE) * clear.element_product()
    }
}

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
        haze: Vec4,
        wood: [Vec4; 3],
        paper: Vec4,
        ink: Vec4,
        deeps: Vec4,
        shallows: Vec4,
        land: [Vec4; 3],
    }
}

/// The middle of all that the key can light, and its half axes. `air.wgsl` narrows it to the action.
const POOL_CENTRE: Vec2 = Vec2::new(-2.0, 3.0);
const POOL_RADII: Vec2 = Vec2::new(96.0, 66.0);
/// How fast the key dims from the very middle of its pool. With a flat top, the pool does not show.
const PEAK: f32 = 0.3;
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
                key_place: Vec4::new(-84.0, 52.0, 84.0, 0.06),
                key: shining(0xffcc88, 4.0),
                sky: shining(0x8890d8, 0.42),
                glow: shining(0xffb058, 3.0),
                haze: shining(0x4458c8, 0.032),
                wood: [0x94704c, 0x583c28, 0x1a1214].map(opaque),
                paper: opaque(0x8c8478),
                ink: opaque(0x2c2438),
                deeps: opaque(0x244874),
                shallows: opaque(0x4c84a8),
                land: [0x9c9070, 0xb89c74, 0xb4b0b0].map(opaque),
            },
            Light::Moon => MoodUniform {
                key_place: Vec4::new(230.0, -90.0, 250.0, 0.02),
                key: shining(0x9cc0ff, 3.6),
                sky: shining(0x4f70d8, 0.3),
                glow: shining(0xffb058, 2.4),
                haze: shining(0x3c58e0, 0.045),
                wood: [0x54524e, 0x2c2c30, 0x0c0d12].map(opaque),
                paper: opaque(0x242c3c),
                ink: opaque(0xf0c880),
                deeps: opaque(0x142436),
                shallows: opaque(0x30586c),
                land: [0x7c7048, 0x9c7c48, 0x8c8c84].map(opaque),
            },
            Light::Sunrise => MoodUniform {
                key_place: Vec4::new(390.0, 110.0, 190.0, 0.02),
                key: shining(0xffc488, 5.4),
                sky: shining(0x8088e8, 0.42),
                glow: shining(0xffa860, 1.4),
                haze: shining(0x6460c0, 0.042),
                wood: [0x8c7c68, 0x544a44, 0x241c20].map(opaque),
                paper: opaque(0xa09c9c),
                ink: opaque(0x3c3450),
                deeps: opaque(0x405890),
                shallows: opaque(0x88a4c4),
                land: [0x98947c, 0xb09880, 0xb8b4b8].map(opaque),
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

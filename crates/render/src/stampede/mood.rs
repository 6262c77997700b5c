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
const POOL_CENTRE: Vec2 = Vec2::new(-2.0, 6.0);
const POOL_RADII: Vec2 = Vec2::new(74.0, 52.0);
/// A window's panes, and half the width of the bars between them, across the beam.
const PANE: Vec2 = Vec2::new(46.0, 27.0);
const BAR: f32 = 1.3;
const BAR_PENUMBRA: f32 = 2.4;

pub struct Mood {
    pub uniform: MoodUniform,
    through_window: bool,
}

impl Mood {
    pub fn of(light: Light) -> Self {
        let shining = |srgb, strength: f32| (linear(srgb) * strength).extend(1.0);
        let uniform = match light {
            Light::Lamp => MoodUniform {
                key_place: Vec4::new(-78.0, -26.0, 88.0, 0.075),
                key: shining(0xffdcb0, 1.95),
                sky: shining(0x9fb4e0, 0.2),
                glow: shining(0xffa850, 1.5),
                wood: [0x9a6a44, 0x6b4229, 0x2a160d].map(opaque),
                paper: opaque(0xdccca6),
                ink: opaque(0x33281e),
                deeps: opaque(0x3f7488),
                shallows: opaque(0x8db8b4),
                land: [0xb2b67c, 0xe2c48a, 0xe6e0cc].map(opaque),
            },
            Light::Moon => MoodUniform {
                key_place: Vec4::new(230.0, -90.0, 250.0, 0.035),
                key: shining(0xa9c8ff, 1.7),
                sky: shining(0x5f7fd0, 0.3),
                glow: shining(0xffa040, 2.4),
                wood: [0x77665c, 0x4c3f3c, 0x1c1718].map(opaque),
                paper: opaque(0x27324c),
                ink: opaque(0xf0c880),
                deeps: opaque(0x14243f),
                shallows: opaque(0x2c5474),
                land: [0x7d7a5c, 0x9a8458, 0x9aa0a4].map(opaque),
            },
            Light::Sunrise => MoodUniform {
                key_place: Vec4::new(400.0, -50.0, 190.0, 0.025),
                key: shining(0xffd2a0, 2.7),
                sky: shining(0xa8b4ec, 0.34),
                glow: shining(0xffb870, 0.7),
                wood: [0xc49e70, 0x9c744a, 0x4c331e].map(opaque),
                paper: opaque(0xe0d8c4),
                ink: opaque(0x3c3a44),
                deeps: opaque(0x5c94a8),
                shallows: opaque(0xa8ccc8),
                land: [0xa8b888, 0xe4b890, 0xe8e4dc].map(opaque),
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
        let beam = if self.through_window { self.panes(point) * falloff(1.5) } else { falloff(0.8) };
        Vec2::new(beam, falloff(1.5))
    }

    fn panes(&self, point: Vec3) -> f32 {
        let beam = (POOL_CENTRE.extend(0.0) - self.key_place()).normalize();
        let across = beam.cross(Vec3::Z).normalize();
        let place = Vec2::new(point.dot(across), point.dot(across.cross(beam))) / PANE + Vec2::new(0.45, 0.3);
        let to_bar = (place - place.round()).abs() * PANE;
        let clear = |gap| 0.12 + 0.88 * smoothstep(BAR - BAR_PENUMBRA, BAR + BAR_PENUMBRA, gap);
        clear(to_bar.x) * clear(to_bar.y)
    }
}

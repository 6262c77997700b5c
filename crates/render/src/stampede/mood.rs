//! The three lights, each with the sky, the wood and the map that suit it.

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
        glare: Vec4,
        globe: [Vec4; 3],
        dust: [Vec4; 2],
        heavens: [Vec4; 3],
        orb: Vec4,
        orb_light: Vec4,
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
/// The key and the sky are at half strength at these squares of a distance, in its radii.
const KEY_POOL: f32 = 0.8;
const SKY_POOL: f32 = 1.5;
/// The key makes up this power of what it loses toward the pool's rim, so that a herd there is as well lit. It is
/// `STAR_BILLING` in `bodies.wgsl`.
const MAKING_UP: f32 = 0.36;
/// A window's panes, and half the width of the bars between them, across the beam.
const PANE: Vec2 = Vec2::new(31.0, 19.0);
const BAR: f32 = 0.75;
const BAR_PENUMBRA: f32 = 0.3;
/// The share of a window's light that is left in the shade of a bar.
const SHADE: f32 = 0.14;
const BULBS_BY_DAY: f32 = 0.6;

pub struct Mood {
    pub uniform: MoodUniform,
    /// The share of full strength at which the fairy lights show.
    pub bulbs: f32,
    through_window: bool,
}

impl Mood {
    pub fn of(light: Light) -> Self {
        let shining = |srgb, strength: f32| (linear(srgb) * strength).extend(1.0);
        let root = |(srgb, strength)| shining(srgb, strength).map(f32::sqrt);
        let uniform = match light {
            Light::Lamp => MoodUniform {
                key_place: Vec4::new(0.0, 92.0, 40.0, 0.07),
                key: shining(0xffc890, 7.0),
                sky: shining(0x4888ff, 0.45),
                glow: shining(0xffa040, 2.2),
                haze: shining(0x0860c0, 0.012),
                glare: shining(0xffa050, 0.002),
                globe: [shining(0xffbc70, 3.5), shining(0xff8c40, 1.0), shining(0xffb060, 0.3)],
                dust: [shining(0xff9420, 1.2), shining(0x1070d0, 0.05)],
                heavens: [(0x58d0d8, 0.62), (0x0870c8, 0.38), (0x042870, 0.13)].map(root),
                // The sun has set in the north, behind the globe.
                orb: Vec4::Z,
                orb_light: Vec4::ZERO,
                wood: [0x945428, 0x4c2410, 0x100808].map(opaque),
                paper: opaque(0x041a50),
                ink: opaque(0xe8b060),
                deeps: opaque(0x042460),
                shallows: opaque(0x064490),
                land: [0x186890, 0x20688c, 0x205890].map(opaque),
            },
            Light::Moon => MoodUniform {
                key_place: Vec4::new(70.0, 300.0, 170.0, 0.02),
                key: shining(0xa8c8ff, 6.0),
                sky: shining(0x4f70d8, 0.3),
                glow: shining(0xffb058, 2.4),
                haze: shining(0x3058d0, 0.028),
                glare: shining(0x78a8ff, 0.06),
                globe: [shining(0xa0d8ff, 3.6), shining(0x5090ff, 1.0), shining(0x80b8ff, 0.3)],
                dust: [shining(0x58b0ff, 0.2), shining(0x4060ff, 0.04)],
                heavens: [(0x50a0e0, 0.5), (0x2850b0, 0.42), (0x142868, 0.3)].map(root),
                orb: Vec4::new(0.3, 0.13, 0.014, 0.0),
                orb_light: shining(0xe0ecff, 3.0),
                wood: [0x383840, 0x1c1c24, 0x08080c].map(opaque),
                paper: opaque(0x242c3c),
                ink: opaque(0xf0c880),
                deeps: opaque(0x142436),
                shallows: opaque(0x30586c),
                land: [0x4c4838, 0x605038, 0x505458].map(opaque),
            },
            Light::Sunrise => MoodUniform {
                key_place: Vec4::new(170.0, 380.0, 140.0, 0.02),
                key: shining(0xffc890, 6.0),
                sky: shining(0x78a0f8, 0.6),
                glow: shining(0xffa860, 1.0),
                haze: shining(0x2858d0, 0.03),
                glare: shining(0xffa050, 0.05),
                globe: [shining(0x1878d0, 0.9), shining(0xffc070, 3.0), shining(0xd0e0ff, 0.25)],
                dust: [shining(0xffa040, 0.4), shining(0xff8850, 0.07)],
                heavens: [(0xffc060, 2.4), (0xf07860, 0.9), (0x2868c0, 0.55)].map(root),
                orb: Vec4::new(0.33, 0.07, 0.022, 0.0),
                orb_light: shining(0xffd890, 9.0),
                wood: [0x8c6c40, 0x543c24, 0x20140c].map(opaque),
                paper: opaque(0x887860),
                ink: opaque(0x30303c),
                deeps: opaque(0x185080),
                shallows: opaque(0x58a4b8),
                land: [0x989868, 0xb89c6c, 0xb8b4b0].map(opaque),
            },
        };
        Self {
            uniform,
            bulbs: if light == Light::Sunrise { BULBS_BY_DAY } else { 1.0 },
            through_window: light != Light::Lamp,
        }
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
        let glow = key_pool(point.truncate());
        let beam = if self.through_window { self.panes(point) * glow } else { glow };
        Vec2::new(beam, falloff(point.truncate(), SKY_POOL))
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

/// The colour of a light, about as the screen shows it at full strength.
pub fn hue(light: Vec4) -> Vec3 {
    (light.truncate() / light.truncate().max_element()).map(f32::sqrt)
}

/// The factor by which the key is turned up for a camera that looks at `place`.
pub fn boost(place: Vec2) -> f32 {
    key_pool(place).powf(-MAKING_UP)
}

fn from_centre_squared(place: Vec2) -> f32 {
    ((place - POOL_CENTRE) / POOL_RADII).length_squared()
}

fn falloff(place: Vec2, pool: f32) -> f32 {
    (1.0 + (from_centre_squared(place) / pool).powi(2)).recip()
}

fn key_pool(place: Vec2) -> f32 {
    falloff(place, KEY_POOL) / (1.0 + PEAK * from_centre_squared(place))
}

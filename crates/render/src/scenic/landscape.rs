//! What every layer shares: the uniforms that describe the moment, and the tables that they read.

use std::f32::consts::TAU;

use glam::{FloatExt, UVec2, Vec2, Vec3, Vec4};
use sim_core::ease::{phase, smoothstep};
use sim_core::noise::{drift, wander};
use sim_core::scenic::{BREEZE, Layout, MAX_BRANCHES, Moment, Scenic};

use super::atmosphere::{Atmosphere, TABLE_FORMAT};
use super::fence;
use super::palette::{Look, Palette};
use crate::gpu::{Binding, Bindings, Gpu, Texture, Uniform, sampler};
use crate::{Frame, Region, uniform_struct};

/// The camera wanders this far, so that no edge stays in one place, taking about this long.
pub const CAMERA_REACH: Vec2 = Vec2::new(46.0, 20.0);
const CAMERA_SECONDS: f64 = 55.0;
/// Every layer goes on this far past the sides of the screen.
pub const MARGIN: f32 = 80.0;

/// Seconds in which fluttering, twinkling, falling and the lake's waves repeat.
const PERIODS: [f64; 4] = [60.0, 100.0, 130.0, 400.0];
/// Metres of wind that carry the low and the high clouds across the tile of noise, and the seconds
/// in which they cross it the other way, even in still air.
const CLOUD_METRES: [f64; 2] = [1500.0, 5200.0];
const CLOUD_SECONDS: [f64; 2] = [1300.0, 2900.0];
/// The seed makes a valley this much mistier, at least and at most.
const MISTINESS: [f32; 2] = [0.8, 1.35];
const FLICKER_SECONDS: f64 = 0.6;
/// The stars cross this share of the stage in an hour.
pub const STAR_DRIFT: f32 = 0.018;

/// In radians of the sun's elevation.
const SKY_TABLE_STEP: f32 = 0.0005;
/// The exposure for a sun at so many degrees. It makes up for most of the loss of light, but not
/// all, so that dusk still darkens.
const EXPOSURES: [(f32, f32); 9] = [
    (-13.0, 9000.0),
    (-9.0, 3600.0),
    (-6.0, 760.0),
    (-3.0, 125.0),
    (0.0, 34.0),
    (4.0, 17.0),
    (10.0, 12.5),
    (25.0, 11.0),
    (60.0, 10.0),
];

uniform_struct! {
    /// `land` in `landscape.wgsl`, which explains each field.
    pub struct LandscapeUniform {
        palette: Palette,
        backdrop: Vec4,
        meadow: Vec4,
        phases: Vec4,
        cloud_drift: Vec4,
        tile_shift: Vec4,
        key: Vec3,
        darkness: f32,
        sun: Vec2,
        moon: Vec2,
        moon_sunward: Vec2,
        lantern: Vec2,
        camera: Vec2,
        galaxy: Vec2,
        horizon: f32,
        focal: f32,
        side: f32,
        wind: f32,
        sun_elevation: f32,
        exposure: f32,
        moon_phase: f32,
        moonlight: f32,
        clouds: f32,
        mist: f32,
        dusk: f32,
        snow: f32,
        plumpness: f32,
        lamplight: f32,
        padding: Vec2,
    }
}

uniform_struct! {
    /// Joint 0 is fixed, and joint `n + 1` is the end of branch `n`.
    pub struct Joints {
        offsets: [Vec2; MAX_BRANCHES],
    }
}

pub fn joint_of(branch: Option<usize>) -> u32 {
    branch.map_or(0, |branch| branch as u32 + 1)
}

impl Joints {
    pub fn of(world: &Scenic, blend: f32) -> Self {
        let mut offsets = [Vec2::ZERO; MAX_BRANCHES];
        for branch in 0..world.tree.branches.len() {
            offsets[joint_of(Some(branch)) as usize] = world.sway.offset(branch, blend);
        }
        Self { offsets }
    }
}

impl LandscapeUniform {
    pub fn of(world: &Scenic, frame: Frame, look: &Look, [backdrop, meadow]: [Region; 2]) -> Self {
        let (layout, moment) = (&world.layout, world.day.at(frame.blend));
        let degrees = moment.sun_elevation().to_degrees();
        let darkness = smoothstep(-3.0, -11.0, degrees);
        let (sun, moon) = (moment.sun(layout), moment.moon(layout));
        let moon_height = smoothstep(0.0, 0.15, (layout.horizon - moon.y) / layout.focal);
        // With the moon down, the night's light comes from the open sky.
        let night_key = toward(layout, layout.sky(layout.across(0.7), 0.4).lerp(moon, moon_height));
        let clouds = |deck: usize| {
            let start = world.seed.stream("clouds").at(deck as u64);
            let blown = phase(world.wind.travelled(frame.blend), CLOUD_METRES[deck]);
            [
                start.at(0).unit() - layout.side * blown,
                start.at(1).unit() + phase(frame.seconds, CLOUD_SECONDS[deck]),
            ]
        };
        let rectangle = |Region { origin, size }| Vec4::new(origin.x, origin.y, size.x, size.y);
        let [low, high] = [0, 1].map(clouds);
        Self {
            palette: look.palette,
            backdrop: rectangle(backdrop),
            meadow: rectangle(meadow),
            phases: PERIODS.map(|period| phase(frame.seconds, period)).into(),
            cloud_drift: Vec4::new(low[0], low[1], high[0], high[1]),
            tile_shift: [0, 1, 2, 3].map(|part| world.seed.stream("noise").at(part).unit()).into(),
            key: toward(layout, sun)
                .lerp(night_key, smoothstep(-2.0, -6.0, degrees))
                .normalize_or(Vec3::NEG_Y),
            darkness,
            sun,
            moon,
            moon_sunward: moment.moon_sunward(layout),
            lantern: fence::flame(world, frame),
            camera: camera(world, frame.seconds),
            galaxy: layout
                .sky(layout.across(galaxy_foot(layout) + STAR_DRIFT * moment.hours_from_midnight()), 0.0),
            horizon: layout.horizon,
            focal: layout.focal,
            side: layout.side,
            wind: world.wind.at(frame.seconds).mean / BREEZE,
            sun_elevation: moment.sun_elevation(),
            exposure: exposure(degrees),
            moon_phase: moment.moon_phase(),
            moonlight: moon_height * (0.55 - 0.45 * (TAU * moment.moon_phase()).cos()),
            clouds: world.settings.clouds,
            mist: look.mist
                * mist(moment)
                * MISTINESS[0].lerp(MISTINESS[1], world.seed.stream("mist").unit()),
            dusk: smoothstep(24.0, 2.0, degrees),
            snow: look.is_snowy.into(),
            plumpness: look.plumpness,
            lamplight: smoothstep(3.0, -4.0, degrees)
                * (0.94 + 0.1 * drift(world.seed.stream("flame"), frame.seconds / FLICKER_SECONDS)),
            padding: Vec2::ZERO,
        }
    }
}

/// Where the Milky Way rises at midnight, as a share of the stage. On a tall screen it needs a
/// longer run, or it would leave by the side before it cleared the tree.
fn galaxy_foot(layout: &Layout) -> f32 {
    0.52 - 0.4 * (layout.stretch - 1.0)
}

fn camera(world: &Scenic, seconds: f64) -> Vec2 {
    // The circle keeps it moving whatever the noise does.
    let circle = Vec2::from_angle(TAU * phase(seconds, 4.3 * CAMERA_SECONDS));
    CAMERA_REACH * (0.5 * circle + 0.5 * wander(world.seed.stream("camera"), seconds / CAMERA_SECONDS))
}

/// The direction from the tree to a light in the sky. A low one is behind the tree; a high one is
/// brought round to the front, as a painter would, or the tree would be a silhouette all day.
fn toward(layout: &Layout, light: Vec2) -> Vec3 {
    let elevation = ((layout.horizon - light.y) / layout.focal).max(0.0);
    let aside = ((light.x - layout.tree_foot().x) / 500.0).tanh();
    Vec3::new(0.8 * aside, -0.1 - 1.2 * elevation, (-0.6).lerp(0.55, smoothstep(0.05, 0.8, elevation)))
        .normalize()
}

fn exposure(degrees: f32) -> f32 {
    let after = EXPOSURES.partition_point(|&(at, _)| at < degrees).clamp(1, EXPOSURES.len() - 1);
    let [(from, low), (to, high)] = [EXPOSURES[after - 1], EXPOSURES[after]];
    low * (high / low).powf(f32::inverse_lerp(from, to, degrees).clamp(0.0, 1.0))
}

/// The sun's elevation and the exposure that the sky's table is made for. They move in steps too small
/// to see, so that most frames can keep the last table.
pub fn sky_table_sun(sun_elevation: f32) -> (f32, f32) {
    let elevation = (sun_elevation / SKY_TABLE_STEP).round() * SKY_TABLE_STEP;
    (elevation, exposure(elevation.to_degrees()))
}

/// Mist gathers in the valleys overnight, and burns off by the afternoon.
fn mist(moment: Moment) -> f32 {
    1.0 + 0.3 * (TAU * (moment.hour() - 4.0) / 24.0).cos()
}

/// The one list of bindings in `landscape.wgsl`.
pub struct Shared {
    pub uniform: Uniform<LandscapeUniform>,
    pub joints: Uniform<Joints>,
    pub atmosphere: Atmosphere,
    pub lights: Texture,
    pub noise: Texture,
    pub backdrop: Texture,
    pub skylines: Texture,
    pub meadow_map: Texture,
}

impl Shared {
    /// A pass cannot read the texture that it draws into, so a blank one stands in for `target`.
    pub fn bindings(&self, gpu: &Gpu, target: Option<&Texture>) -> Bindings {
        let samplers =
            [wgpu::AddressMode::ClampToEdge, wgpu::AddressMode::Repeat].map(|edges| sampler(gpu, edges));
        let blank = Texture::new(gpu, UVec2::ONE, TABLE_FORMAT);
        let Self { atmosphere, lights, noise, backdrop, skylines, meadow_map, .. } = self;
        let textures =
            [&atmosphere.transmittance, &atmosphere.sky, lights, noise, backdrop, skylines, meadow_map].map(
                |texture| {
                    if target.is_some_and(|target| target.view == texture.view) { &blank } else { texture }
                },
            );
        let mut list = vec![self.uniform.binding(), self.joints.binding()];
        list.extend(samplers.iter().map(Binding::Sampler).chain(textures.map(Texture::binding)));
        Bindings::new(gpu, &list)
    }
}

/// Declares a shader of the landscape: these files, after those that all its layers share.
macro_rules! layer_shader {
    ($($file:literal),+) => {
        $crate::shader!(
            ["scenic/air.wgsl", "scenic/landscape.wgsl", $($file),+],
            $crate::scenic::landscape::LandscapeUniform,
            $crate::scenic::landscape::Joints,
            $crate::scenic::palette::Palette,
        )
    };
}
pub(super) use layer_shader;

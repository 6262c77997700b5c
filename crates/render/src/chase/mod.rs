//! The chase, seen from the side under water.
//!
//! Everything is drawn far to near in one pass, with no depth buffer. Each layer takes its haze from
//! the colour of the water behind it, and its light from one row of texels that holds the shafts.

mod anatomy;
mod coral;
mod debug;
mod fish;
mod floor;
mod giants;
mod hull;
mod palette;
mod plants;
mod scenery;
mod water;

use glam::{DVec2, Vec2};
use sim_core::STEP_SECONDS;
use sim_core::chase::{Chase, Palette};
use sim_core::ease::{approach, phase};
use sim_core::noise::drift;

use crate::gpu::{Binding, Bindings, Shader, Uniform, sampler};
use crate::painters::Strokes;
use crate::{Frame, Painter, Stage, View, uniform_struct};
use fish::{Fish, Rank};
use giants::{Giant, Giants};
use palette::Colours;
use scenery::Scenery;
use water::{Shafts, Water};

/// Also in `sea.wgsl` and `specks.wgsl`.
const FISH_DISTANCE: f32 = 0.23;
const SPECK_MARGIN: f32 = 60.0;

const QUICK_SECONDS: f64 = 120.0;
const SLOW_SECONDS: f64 = 1500.0;
/// The sun wanders over this share of the screen's width, and clouds change its strength by this much.
const SUN_RANGE: f32 = 0.3;
const SUN_SECONDS: f64 = 240.0;
const CLOUDINESS: f32 = 0.3;
const CLOUD_SECONDS: f64 = 19.0;
/// The farthest specks move at this share of the current, and sink at this many pixels a second.
const SPECK_PACE: f32 = 0.45;
const SPECK_SINKING: f32 = 1.6;
/// Seconds in which kelp and specks answer a change in the current.
const STREAM_LAG: f32 = 2.0;

uniform_struct! {
    /// `sea` in `sea.wgsl`, which explains each field.
    struct SeaUniform {
        colours: Colours,
        screen: Vec2,
        camera: Vec2,
        apex: Vec2,
        drift: Vec2,
        sun: f32,
        quick_phase: f32,
        slow_phase: f32,
        blend: f32,
        stream: f32,
        daylight: f32,
        variant: f32,
        padding: f32,
    }
}

pub struct ChasePainter {
    uniform: Uniform<SeaUniform>,
    bindings: Bindings,
    colours: (Palette, Colours),
    shafts: Shafts,
    water: Water,
    scenery: Scenery,
    fish: Fish,
    giants: Giants,
    debug: Strokes,
    stream: f32,
    /// How far the farthest specks have drifted.
    drifted: DVec2,
}

impl Painter for ChasePainter {
    type World = Chase;

    const SHADERS: &'static [Shader] = &[
        water::SHAFTS_SHADER,
        water::SHADER,
        scenery::STONE_SHADER,
        coral::SHAPES_SHADER,
        scenery::SHADER,
        fish::SHADER,
        giants::SHADER,
    ];

    fn new(stage: &Stage, world: &Chase) -> Self {
        let uniform = Uniform::new(&stage.gpu);
        let (shafts, [stone, coral]) = (Shafts::new(stage, &uniform), scenery::textures(stage));
        let tiling = sampler(&stage.gpu, wgpu::AddressMode::Repeat);
        let list = [
            uniform.binding(),
            shafts.texture.binding(),
            stone.binding(),
            Binding::Sampler(&tiling),
            coral.binding(),
        ];
        let bindings = Bindings::new(&stage.gpu, &list);
        Self {
            colours: (world.settings.palette, Colours::of(world.settings.palette)),
            water: Water::new(stage, &bindings, world.view, Scenery::waterline(world)),
            scenery: Scenery::new(stage, &bindings, world),
            fish: Fish::new(stage, &bindings, world),
            giants: Giants::new(stage, &bindings, world),
            debug: Strokes::new(stage),
            stream: world.stream(),
            drifted: DVec2::ZERO,
            uniform,
            bindings,
            shafts,
        }
    }

    /// Enough for the fishes' poses to settle.
    fn memory_steps(world: &Chase) -> u32 {
        sim_core::Simulation::warm_up_steps(world).min(12)
    }

    fn observe(&mut self, world: &Chase) {
        self.fish.observe(world);
        self.giants.observe(world);
        self.stream += (world.stream() - self.stream) * approach(STEP_SECONDS as f32, STREAM_LAG);
        self.drifted += self.speck_step();
    }

    fn prepare(&mut self, stage: &Stage, encoder: &mut wgpu::CommandEncoder, world: &Chase, frame: Frame) {
        if self.colours.0 != world.settings.palette {
            self.colours = (world.settings.palette, Colours::of(world.settings.palette));
        }
        let (screen, seed, camera) = (world.view, world.seed.stream("light"), world.camera(frame.seconds));
        let aside =
            SUN_RANGE * (0.4 * seed.signed().signum() + drift(seed.at(0), frame.seconds / SUN_SECONDS));
        let drifted = self.drifted - self.speck_step() * f64::from(1.0 - frame.blend);
        let uniform = SeaUniform {
            colours: self.colours.1,
            screen,
            camera,
            apex: Vec2::new(screen.x * (0.5 + 2.0 * aside), -0.33 * screen.element_sum()),
            drift: (drifted / (screen + 2.0 * SPECK_MARGIN).as_dvec2()).fract_gl().as_vec2(),
            sun: screen.x * (0.5 + aside),
            quick_phase: phase(frame.seconds, QUICK_SECONDS),
            slow_phase: phase(frame.seconds, SLOW_SECONDS),
            blend: frame.blend,
            stream: self.stream,
            daylight: 1.0 + CLOUDINESS * drift(seed.at(1), frame.seconds / CLOUD_SECONDS),
            variant: 32.0 * seed.at(2).unit(),
            padding: 0.0,
        };
        self.uniform.write(&stage.gpu, &uniform);
        self.shafts.prepare(stage, encoder);
        self.fish.prepare(stage, world, frame.seconds);
        self.giants.prepare(stage, world, frame, camera);
        self.debug.set(stage, |strokes| {
            if frame.debug {
                debug::add_strokes(world, camera, strokes);
            }
        });
    }

    fn draw(&mut self, stage: &Stage, encoder: &mut wgpu::CommandEncoder, _: &Chase, view: &View) {
        let pass = &mut stage.pass(encoder, view.target);
        pass.set_bind_group(1, &self.bindings.group, &[]);
        self.water.draw_backdrop(pass);
        self.giants.draw(pass, Giant::Whale);
        self.scenery.draw_behind(pass);
        self.fish.draw(pass, Rank::Far);
        self.giants.draw(pass, Giant::FarSharks);
        self.fish.draw_halos(pass);
        self.fish.draw(pass, Rank::BehindShark);
        self.giants.draw(pass, Giant::NearestShark);
        self.fish.draw(pass, Rank::BeforeShark);
        self.scenery.draw_foreground(pass);
        self.water.draw_specks(pass);
        self.debug.draw(pass);
    }
}

impl ChasePainter {
    fn speck_step(&self) -> DVec2 {
        Vec2::new(SPECK_PACE * self.stream, SPECK_SINKING).as_dvec2() * STEP_SECONDS
    }
}

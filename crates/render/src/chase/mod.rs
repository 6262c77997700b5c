//! The chase, seen from the side under water.
//!
//! Everything is drawn far to near, with no depth buffer. Each layer takes its haze from
//! the colour of the water behind it, and its light from the shafts that cross it.

mod anatomy;
mod atlas;
mod beams;
mod canopy;
mod coral;
mod debug;
mod fish;
mod gardens;
mod giants;
mod hull;
mod land;
mod mills;
mod palette;
mod passers;
mod plants;
mod ranges;
mod relief;
mod ridges;
mod scenery;
mod skyline;
mod specks;
mod stone;

use glam::{Vec2, Vec4};
use sim_core::STEP_SECONDS;
use sim_core::chase::{Chase, Palette};
use sim_core::ease::{approach, phase};
use sim_core::noise::drift;

use crate::gpu::{Binding, Bindings, Shader, Texture, Uniform};
use crate::painters::{Strokes, Underlay};
use crate::{Frame, Painter, Stage, View, uniform_struct};
use atlas::Atlas;
use beams::Beams;
use fish::{Fish, Rank};
use giants::{Giant, Giants};
use palette::Colours;
use scenery::Scenery;
use specks::Specks;

/// Also in `sea.wgsl`.
const FISH_DISTANCE: f32 = 0.23;
const PARALLAX: f32 = 1.3;
/// The whale swims before the land that lies beyond the first of these distances, and mantas and
/// far schools before that beyond the second.
const CHANNELS: [f32; 2] = [0.7, 0.48];

/// The periods of the two phases that shaders get.
const CYCLE_SECONDS: f64 = 120.0;
const SLOW_SECONDS: f64 = 1500.0;
/// The sun wanders over this share of the screen's width, and clouds change its strength by this much.
const SUN_RANGE: f32 = 0.3;
const SUN_SECONDS: f64 = 240.0;
const CLOUDINESS: f32 = 0.3;
const CLOUD_SECONDS: f64 = 19.0;
/// Seconds in which kelp and specks answer a change in the current.
const STREAM_LAG: f32 = 2.0;

uniform_struct! {
    /// `sea` in `sea.wgsl`, which explains each field.
    struct SeaUniform {
        colours: Colours,
        shark: Vec4,
        screen: Vec2,
        camera: Vec2,
        apex: Vec2,
        drift: Vec2,
        sun: f32,
        bottom: f32,
        phase: f32,
        slow_phase: f32,
        stream: f32,
        daylight: f32,
        padding: [f32; 2],
    }
}

pub struct ChasePainter {
    uniform: Uniform<SeaUniform>,
    /// One for each level of the atlas.
    bindings: Vec<Bindings>,
    colours: (Palette, Colours),
    specks: Specks,
    scenery: Scenery,
    fish: Fish,
    giants: Giants,
    beams: Beams,
    underlay: Underlay,
    debug: Strokes,
    stream: f32,
}

impl Painter for ChasePainter {
    type World = Chase;

    const SHADERS: &'static [Shader] =
        &[specks::SHADER, scenery::SHADER, fish::SHADER, giants::SHADER, beams::SHADER];

    fn new(stage: &Stage, world: &Chase) -> Self {
        let uniform = Uniform::new(&stage.gpu);
        let (atlas, table) = (Atlas::new(stage, world.seed.stream("atlas")), Fish::table(stage, world));
        let sampler = Atlas::sampler(stage);
        let bind = |level: &Texture| {
            let list = [uniform.binding(), level.binding(), Binding::Sampler(&sampler), table.binding()];
            Bindings::new(&stage.gpu, &list)
        };
        let bindings: Vec<_> = atlas.levels.iter().map(bind).collect();
        Self {
            colours: (world.settings.palette, Colours::of(world.settings.palette)),
            specks: Specks::new(stage, &bindings[0], world.view),
            scenery: Scenery::new(stage, &bindings[0], &atlas, world),
            fish: Fish::new(stage, &bindings[0], table, world),
            giants: Giants::new(stage, &bindings[0], world),
            beams: Beams::new(stage, &bindings[0]),
            underlay: Underlay::default(),
            debug: Strokes::new(stage),
            stream: world.stream(),
            uniform,
            bindings,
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
        self.specks.observe(self.stream);
    }

    fn prepare(&mut self, stage: &Stage, _: &mut wgpu::CommandEncoder, world: &Chase, frame: Frame) {
        if self.colours.0 != world.settings.palette {
            self.colours = (world.settings.palette, Colours::of(world.settings.palette));
        }
        let (screen, seed, camera) = (world.view, world.seed.stream("light"), world.camera(frame.seconds));
        let aside =
            SUN_RANGE * (0.4 * seed.signed().signum() + drift(seed.at(0), frame.seconds / SUN_SECONDS));
        self.giants.prepare(stage, world, frame, camera);
        let uniform = SeaUniform {
            colours: self.colours.1,
            shark: self.giants.shadow,
            screen,
            camera,
            apex: Vec2::new(screen.x * (0.5 + 2.0 * aside), -0.33 * screen.element_sum()),
            drift: self.specks.drift(frame.blend),
            sun: screen.x * (0.5 + aside),
            bottom: ranges::sand_line(world),
            phase: phase(frame.seconds, CYCLE_SECONDS),
            slow_phase: phase(frame.seconds + SLOW_SECONDS * f64::from(seed.at(2).unit()), SLOW_SECONDS),
            stream: self.stream,
            daylight: 1.0 + CLOUDINESS * drift(seed.at(1), frame.seconds / CLOUD_SECONDS),
            padding: [0.0; 2],
        };
        self.uniform.write(&stage.gpu, &uniform);
        self.fish.prepare(stage, world, frame);
        self.underlay.prepare();
        self.debug.set(stage, |strokes| {
            if frame.debug {
                debug::add_strokes(world, camera, strokes);
            }
        });
    }

    fn draw(&mut self, stage: &Stage, encoder: &mut wgpu::CommandEncoder, _: &Chase, view: &View) {
        let bindings = &self.bindings[Atlas::level_for(view.pixel())].group;
        let pass = &mut self.underlay.draw(stage, encoder, view, |pass| {
            pass.set_bind_group(1, bindings, &[]);
            self.scenery.draw(pass, CHANNELS[0]..);
            self.giants.draw(pass, Giant::Whale);
            self.scenery.draw(pass, CHANNELS[1]..CHANNELS[0]);
            self.fish.draw(pass, Rank::Far);
            self.giants.draw(pass, Giant::Mantas);
            self.scenery.draw(pass, FISH_DISTANCE..CHANNELS[1]);
        });
        pass.set_bind_group(1, bindings, &[]);
        self.giants.draw(pass, Giant::FarSharks);
        self.fish.draw_halos(pass);
        self.fish.draw(pass, Rank::BehindShark);
        self.giants.draw(pass, Giant::NearestShark);
        self.fish.draw(pass, Rank::BeforeShark);
        self.beams.draw(pass);
        self.scenery.draw(pass, ..FISH_DISTANCE);
        self.specks.draw(pass);
        self.debug.draw(pass);
    }
}

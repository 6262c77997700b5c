//! Wa-Tor as a bioluminescent sea under the moon.
//!
//! Single animals hop at random and would look like static, so the sea glows with fields that are
//! averaged over generations. What is crisp is drawn over that glow: the line of each crest, a dust of
//! plankton, and a shoal of sparks that swim with the waves.

mod camera;
mod fields;
mod generations;
mod graph;
mod palette;
mod shoal;
mod surface;
mod tiles;

use glam::{FloatExt, Vec2, Vec4};
use sim_core::ease::phase;
use sim_core::wator::{View as Shape, Wator};
use sim_core::{Simulation, WORLD_SHORT_SIDE};

use crate::gpu::{Binding, Bindings, Shader, Texture, Uniform, sampler};
use crate::painters::Underlay;
use crate::{Frame, Painter, Stage, View, uniform_struct};
use camera::Camera;
use fields::Fields;
use generations::{GenerationUniform, Generations};
use graph::Graph;
use palette::{Colours, Ramps};
use shoal::Shoal;
use surface::Surface;
use tiles::Tiles;

/// Seconds in which the phases of `sea.wgsl` repeat.
const PERIODS: [f64; 4] = [60.0, 900.0, 240.0, 610.0];

uniform_struct! {
    /// `sea` in `sea.wgsl`, which explains each field.
    struct SeaUniform {
        colours: Colours,
        camera: Camera,
        phases: Vec4,
        first_rows: Vec2,
        cells: Vec2,
        world_size: Vec2,
        cell_width: f32,
        blend: f32,
        is_planet: f32,
        moon_phase: f32,
        padding: Vec2,
    }
}

/// A shader of these files, after those that tell it about the sea and its generations.
macro_rules! sea_shader {
    ($($file:literal),+ $(,)?) => {
        $crate::shader!(
            ["noise.wgsl", "wator/sea.wgsl", "wator/generations.wgsl", $($file),+],
            $crate::wator::SeaUniform,
            $crate::wator::Colours,
            $crate::wator::Camera,
            $crate::wator::GenerationUniform,
        )
    };
}
use sea_shader;

/// What follows from the time, and from how ragged the sea is.
#[derive(Clone, Copy)]
struct Outlook {
    phases: Vec4,
    camera: Camera,
}

impl Outlook {
    fn at(seconds: f64, sharks_per_fish: f32) -> Self {
        Self {
            phases: PERIODS.map(|period| phase(seconds, period)).into(),
            camera: Camera::at(seconds, sharks_per_fish),
        }
    }
}

/// What the sea's shaders share.
struct Uniforms {
    sea: Uniform<SeaUniform>,
    generation: Uniform<GenerationUniform>,
    ramps: Ramps,
}

impl Uniforms {
    /// All of it, with a sampler that wraps as the sea does, then `textures` from binding 4.
    fn bind(&self, stage: &Stage, textures: &[&Texture]) -> Bindings {
        let wrapping = sampler(&stage.gpu, wgpu::AddressMode::Repeat);
        let shared = [
            self.sea.binding(),
            Binding::Sampler(&wrapping),
            self.generation.binding(),
            self.ramps.texture.binding(),
        ];
        let list: Vec<_> =
            shared.into_iter().chain(textures.iter().map(|texture| texture.binding())).collect();
        Bindings::new(&stage.gpu, &list)
    }
}

pub struct WatorPainter {
    uniforms: Uniforms,
    generations: Generations,
    fields: Fields,
    shoal: Shoal,
    surface: Surface,
    underlay: Underlay,
    graph: Graph,
    /// Its own clock, before and after the last step. `Frame` has no clock for past generations.
    seconds: [f64; 2],
    sharks_per_fish: [f32; 2],
    plain: bool,
}

impl Painter for WatorPainter {
    type World = Wator;

    const SHADERS: &'static [Shader] = &[
        fields::AVERAGES_SHADER,
        fields::GLOW_SHADER,
        fields::BEADS_SHADER,
        graph::SHADE_SHADER,
        shoal::STEERING_SHADER,
        shoal::FLAT_SHADER,
        shoal::PLANET_SHADER,
        tiles::SHADER,
        surface::FLAT_SHADER,
        surface::BOARD_SHADER,
        surface::PLANET_SHADER,
    ];

    fn new(stage: &Stage, world: &Wator) -> Self {
        let uniforms = Uniforms {
            sea: Uniform::new(&stage.gpu),
            generation: Uniform::new(&stage.gpu),
            ramps: Ramps::new(&stage.gpu),
        };
        // Each seed has its own light and its own course.
        let head_start = world.seed.stream("clock").0 as u16;
        let tiles = Tiles::new(stage, world.seed.stream("weather"));
        let fields = Fields::new(stage, &world.sea, &uniforms, &tiles.water);
        Self {
            generations: Generations::new(&world.sea),
            shoal: Shoal::new(stage, world.world_size, &uniforms, &fields),
            surface: Surface::new(stage, &uniforms, &fields, tiles),
            underlay: Underlay::default(),
            graph: Graph::default(),
            seconds: [f64::from(head_start); 2],
            sharks_per_fish: [0.0; 2],
            plain: false,
            uniforms,
            fields,
        }
    }

    fn memory_steps(_: &Wator) -> u32 {
        graph::HISTORY as u32
    }

    fn observe(&mut self, world: &Wator) {
        self.seconds = [self.seconds[1], self.seconds[1] + world.step_seconds()];
        self.graph.observe(world);
        self.sharks_per_fish = [self.sharks_per_fish[1], self.graph.sharks_per_fish()];
        self.generations.push(world, Outlook::at(self.seconds[1], self.sharks_per_fish[1]));
    }

    fn prepare(&mut self, stage: &Stage, encoder: &mut wgpu::CommandEncoder, world: &Wator, frame: Frame) {
        let (settings, cells) = (&world.settings, world.sea.size().as_vec2());
        self.plain = settings.cells != frame.debug;
        let seconds = self.seconds[0].lerp(self.seconds[1], frame.blend.into());
        let Outlook { phases, camera } =
            Outlook::at(seconds, self.sharks_per_fish[0].lerp(self.sharks_per_fish[1], frame.blend));
        let sea = SeaUniform {
            colours: Colours::of(settings.palette),
            phases,
            cells,
            camera,
            world_size: world.world_size,
            first_rows: self.shoal.first_rows,
            is_planet: f32::from(settings.view == Shape::Torus),
            cell_width: WORLD_SHORT_SIDE / cells.min_element(),
            blend: frame.blend,
            moon_phase: camera::moon_phase(seconds),
            padding: Vec2::ZERO,
        };
        self.uniforms.ramps.paint(&stage.gpu, settings.palette);
        self.uniforms.sea.write(&stage.gpu, &sea);

        self.generations.drain(|generation| {
            self.uniforms.generation.write(&stage.gpu, &generation.uniform);
            // Each is submitted on its own, since the writes for the next would otherwise overtake it.
            stage.gpu.submit(|encoder| {
                self.fields.advance(stage, encoder, &generation.cells);
                if !self.plain {
                    self.shoal.advance(stage, encoder, self.fields.newer());
                }
            });
        });
        self.fields.light(stage, encoder, self.plain);
        self.underlay.prepare();
        self.graph.prepare(stage, world, frame, &sea.colours);
    }

    fn draw(&mut self, stage: &Stage, encoder: &mut wgpu::CommandEncoder, world: &Wator, view: &View) {
        let (surface, shape, palette) = (&self.surface, world.settings.view, world.settings.palette);
        let mut pass = match (shape, self.plain) {
            (Shape::Flat, false) => {
                self.underlay.draw(stage, encoder, view, |pass| surface.draw_sheet(stage, pass, palette))
            }
            (Shape::Torus, _) => {
                self.underlay.draw(stage, encoder, view, |pass| surface.draw_space(stage, pass))
            }
            (Shape::Flat, true) => stage.pass(encoder, view.target),
        };
        match (shape, self.plain) {
            (Shape::Flat, false) => surface.draw_lights(stage, &mut pass, palette),
            (Shape::Flat, true) => surface.draw_board(stage, &mut pass),
            (Shape::Torus, plain) => surface.draw_planet(stage, &mut pass, plain),
        }
        if !self.plain {
            self.shoal.draw(stage, &mut pass, shape, self.fields.newer());
        }
        self.graph.draw(&mut pass);
    }
}

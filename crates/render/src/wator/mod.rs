//! Wa-Tor as a bioluminescent sea.
//!
//! Single animals hop at random and would look like static, so the sea glows with fields that are
//! averaged over generations. What is crisp is drawn over that glow: strands that stream with its waves,
//! and a shoal of fish and sharks that swim with them.

mod camera;
mod fields;
mod generations;
mod graph;
mod palette;
mod shoal;
mod surface;

use glam::{FloatExt, Vec2, Vec3, Vec4};
use sim_core::ease::phase;
use sim_core::random::Seed;
use sim_core::wator::{View as Shape, Wator};
use sim_core::{Simulation, WORLD_SHORT_SIDE};

use crate::gpu::{Binding, Bindings, Shader, Texture, Uniform, sampler};
use crate::{Frame, Painter, Stage, View, uniform_struct};
use camera::Camera;
use fields::Fields;
use generations::{GenerationUniform, Generations};
use graph::Graph;
use palette::{Colours, Ramps};
use shoal::Shoal;
use surface::Surface;

/// Seconds in which the phases of `sea.wgsl` repeat.
const PERIODS: [f64; 4] = [60.0, 900.0, 240.0, 610.0];
/// The jellyfish take the same courses again after this many seconds.
const JELLY_SECONDS: f64 = 14_400.0;
/// Seconds from one of the whale shark's visits to the next, and that one lasts.
const VISIT_PERIOD: f64 = 480.0;
const VISIT_SECONDS: f64 = 56.0;
/// A visit at its very end, when nothing of it shows.
const OUT_OF_SIGHT: Vec4 = Vec4::W;
/// Drivers compile a shader when it first draws. The whale shark draws unseen in this frame, which
/// is after the first picture and yet so early in the fade that a pause does not show.
const REHEARSAL_FRAME: u64 = 3;

uniform_struct! {
    /// `sea` in `sea.wgsl`, which explains each field.
    struct SeaUniform {
        colours: Colours,
        camera: Camera,
        phases: Vec4,
        visit: Vec4,
        first_rows: Vec3,
        is_planet: f32,
        cells: Vec2,
        world_size: Vec2,
        cell_width: f32,
        blend: f32,
        jelly_phase: f32,
        padding: f32,
    }
}

/// What follows from the time alone.
#[derive(Clone, Copy)]
struct Outlook {
    phases: Vec4,
    camera: Camera,
}

impl Outlook {
    fn at(seconds: f64) -> Self {
        Self { phases: PERIODS.map(|period| phase(seconds, period)).into(), camera: Camera::at(seconds) }
    }
}

/// `visit` in `sea.wgsl`, while the whale shark is there.
fn visit_at(seconds: f64) -> Option<Vec4> {
    let progress = (2.0 * (seconds % VISIT_PERIOD) - VISIT_PERIOD) / VISIT_SECONDS;
    let [bearing, slant, way, ..] = Seed((seconds / VISIT_PERIOD) as u64).stream("visit").0.to_le_bytes();
    let course = Vec3::from([bearing, slant, way].map(f32::from)) / 255.0;
    (progress.abs() < 1.0).then_some(course.extend(progress as f32))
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
    graph: Graph,
    /// Its own clock, before and after the last step. `Frame` has no clock for past generations.
    seconds: [f64; 2],
    plain: bool,
    visit: Option<Vec4>,
    /// Those that have shown the flat, glowing sea.
    sheet_frames: u64,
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
        surface::WATER_SHADER,
        surface::FLAT_SHADER,
        surface::GIANT_SHADER,
        surface::BOARD_SHADER,
        surface::PLANET_SHADER,
    ];

    fn new(stage: &Stage, world: &Wator) -> Self {
        let uniforms = Uniforms {
            sea: Uniform::new(&stage.gpu),
            generation: Uniform::new(&stage.gpu),
            ramps: Ramps::new(&stage.gpu),
        };
        // Each seed has its own light, its own course, and its own wait for the whale shark.
        let head_start = world.seed.stream("clock").0 as u16;
        let water = surface::bake_water(stage);
        let fields = Fields::new(stage, &world.sea, &uniforms, &water);
        Self {
            generations: Generations::new(&world.sea),
            shoal: Shoal::new(stage, world.world_size, &uniforms, &fields),
            surface: Surface::new(stage, &uniforms, &fields, &water),
            graph: Graph::default(),
            seconds: [f64::from(head_start); 2],
            plain: false,
            visit: None,
            sheet_frames: 0,
            uniforms,
            fields,
        }
    }

    fn memory_steps(_: &Wator) -> u32 {
        graph::HISTORY as u32
    }

    fn observe(&mut self, world: &Wator) {
        self.seconds = [self.seconds[1], self.seconds[1] + world.step_seconds()];
        self.generations.push(world, Outlook::at(self.seconds[1]));
        self.graph.observe(world);
    }

    fn prepare(&mut self, stage: &Stage, encoder: &mut wgpu::CommandEncoder, world: &Wator, frame: Frame) {
        let (settings, cells) = (&world.settings, world.sea.size().as_vec2());
        self.plain = settings.cells != frame.debug;
        let seconds = self.seconds[0].lerp(self.seconds[1], frame.blend.into());
        let Outlook { phases, camera } = Outlook::at(seconds);
        self.visit = visit_at(seconds);
        self.sheet_frames += u64::from(settings.view == Shape::Flat && !self.plain);
        let sea = SeaUniform {
            colours: Colours::of(settings.palette),
            phases,
            visit: self.visit.unwrap_or(OUT_OF_SIGHT),
            cells,
            camera,
            world_size: world.world_size,
            first_rows: self.shoal.first_rows(),
            is_planet: f32::from(settings.view == Shape::Torus),
            cell_width: WORLD_SHORT_SIDE / cells.min_element(),
            blend: frame.blend,
            jelly_phase: phase(seconds, JELLY_SECONDS),
            padding: 0.0,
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
        self.graph.prepare(stage, world, frame, &sea.colours);
    }

    fn draw(&mut self, stage: &Stage, encoder: &mut wgpu::CommandEncoder, world: &Wator, view: &View) {
        let mut pass = stage.pass(encoder, view.target);
        match (world.settings.view, self.plain) {
            (Shape::Flat, true) => self.surface.draw_board(stage, &mut pass),
            (Shape::Torus, true) => self.surface.draw_planet(stage, &mut pass, true),
            (Shape::Flat, false) => {
                self.surface.draw_sheet(stage, &mut pass);
                self.shoal.draw(stage, &mut pass, Shape::Flat, self.fields.newer());
                if self.visit.is_some() || self.sheet_frames == REHEARSAL_FRAME {
                    self.surface.draw_giant(stage, &mut pass);
                }
                self.surface.draw_drifters(stage, &mut pass, world.world_size);
            }
            (Shape::Torus, false) => {
                self.surface.draw_planet(stage, &mut pass, false);
                self.shoal.draw(stage, &mut pass, Shape::Torus, self.fields.newer());
            }
        }
        self.graph.draw(&mut pass);
    }
}

//! Wa-Tor as a bioluminescent sea.
//!
//! Single animals hop at random and would look like static, so the sea is drawn as fields that are
//! averaged over generations. The screen magnifies them, and adds specks and the edges of fronts at its own resolution.

mod fields;
mod generations;
mod graph;
mod palette;
mod surface;

use glam::{DVec2, Vec2, Vec4};
use sim_core::ease::phase;
use sim_core::wator::{View as Shape, Wator};

use crate::gpu::{Shader, Uniform};
use crate::{Frame, Painter, Stage, View, uniform_struct};
use fields::Fields;
use graph::Graph;
use palette::Colours;
use surface::Surface;

/// The view crosses the sea at this many of its own heights a second, on a heading that turns once in the period.
const DRIFT_SPEED: f64 = 0.004;
const DRIFT_TURN_SECONDS: f64 = 1700.0;
/// Seconds in which the twinkling, the water's pattern, and the planet's two turns repeat.
const PERIODS: [f64; 4] = [60.0, 900.0, 240.0, 610.0];

uniform_struct! {
    /// `sea` in `sea.wgsl`, which explains each field.
    struct SeaUniform {
        colours: Colours,
        phases: Vec4,
        cells: Vec2,
        drift: Vec2,
        cell_width: f32,
        blend: f32,
        padding: Vec2,
    }
}

pub struct WatorPainter {
    uniform: Uniform<SeaUniform>,
    fields: Fields,
    surface: Surface,
    graph: Graph,
    plain: bool,
}

impl Painter for WatorPainter {
    type World = Wator;

    const SHADERS: &'static [Shader] = &[
        fields::AVERAGES_SHADER,
        fields::MOMENT_SHADER,
        surface::WATER_SHADER,
        surface::FLAT_SHADER,
        surface::PLANET_SHADER,
    ];

    fn new(stage: &Stage, world: &Wator) -> Self {
        let uniform = Uniform::new(&stage.gpu);
        let water = surface::bake_water(stage);
        let fields = Fields::new(stage, world, &uniform, &water);
        let surface = Surface::new(stage, &uniform, &fields.moment, &water);
        Self { uniform, fields, surface, graph: Graph::default(), plain: false }
    }

    fn memory_steps(_: &Wator) -> u32 {
        graph::HISTORY as u32
    }

    fn observe(&mut self, world: &Wator) {
        self.fields.observe(world);
        self.graph.observe(world);
    }

    fn prepare(&mut self, stage: &Stage, encoder: &mut wgpu::CommandEncoder, world: &Wator, frame: Frame) {
        let (settings, cells) = (&world.settings, world.sea.size().as_vec2());
        self.plain = settings.cells != frame.debug;
        let heading = DVec2::from_angle(std::f64::consts::TAU * frame.seconds / DRIFT_TURN_SECONDS);
        let travelled = heading
            * (DRIFT_SPEED * DRIFT_TURN_SECONDS / std::f64::consts::TAU * f64::from(cells.min_element()));
        let uniform = SeaUniform {
            colours: Colours::of(settings.palette),
            phases: PERIODS.map(|period| phase(frame.seconds, period)).into(),
            cells,
            drift: travelled.as_vec2(),
            cell_width: sim_core::WORLD_SHORT_SIDE / cells.min_element(),
            blend: frame.blend,
            padding: Vec2::ZERO,
        };
        self.uniform.write(&stage.gpu, &uniform);
        self.fields.prepare(stage, encoder, self.plain);
        self.graph.prepare(stage, world, frame, &uniform.colours);
    }

    fn draw(&mut self, stage: &Stage, encoder: &mut wgpu::CommandEncoder, world: &Wator, view: &View) {
        let mut pass = stage.pass(encoder, view.target);
        match world.settings.view {
            Shape::Flat => self.surface.draw_flat(&mut pass, self.plain),
            Shape::Torus => self.surface.draw_planet(&mut pass, self.plain),
        }
        self.graph.draw(&mut pass);
    }
}

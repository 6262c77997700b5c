//! The swarm as calligraphy in light.
//!
//! Each bee's stored path becomes one strip in the vertex shader. Strips add their light, but each
//! also hides a little of what is behind it, so a crowd tends to a bright colour and never to white.

mod air;
mod diagram;
mod flare;
mod palette;
mod threads;
mod trails;

use glam::{Vec2, Vec4, Vec4Swizzles};
use sim_core::Simulation;
use sim_core::ease::phase;
use sim_core::swarm::{Palette, Swarm};

use crate::gpu::{Bindings, Blend, Shader, Uniform};
use crate::painters::Strokes;
use crate::{Frame, Painter, Quality, Stage, View, shader, uniform_struct};
use air::Air;
use flare::{Flare, Spark};
use palette::Colours;
use threads::{Thread, Threads};
use trails::{RING_ROWS, Trails, TrailsUniform};

const SHADER: Shader = shader!(
    [
        "noise.wgsl",
        "swarm/swarm.wgsl",
        "swarm/trails.wgsl",
        "swarm/ribbons.wgsl",
        "swarm/veils.wgsl",
        "swarm/glows.wgsl"
    ],
    SwarmUniform,
    TrailsUniform,
    Colours
);

/// Seconds between stored positions. Ribbons bend between them, so they can be far apart; but the
/// escaper turns at an edge in no time.
const CHASER_INTERVAL: f64 = 1.0 / 12.0;
const ESCAPER_INTERVAL: f64 = 1.0 / 120.0;
/// The escaper's tail, as a share of `trail` and at most.
const TAIL_SHARE: f32 = 0.3;
const LONGEST_TAIL_SECONDS: f32 = 2.0;
/// At low quality and at high: the strands of that tail; and the veils with the share of `trail` that
/// they last, as `veils.wgsl` also has them.
const TAIL_STRANDS: [u32; 2] = [2, 6];
const VEILS: [(u32, f32); 2] = [(14, 0.5), (48, 0.8)];
/// Seconds in which the colours, the glints, the light on the silk and the air repeat.
const PERIODS: [f64; 4] = [70.0, 60.0, 47.0, 1200.0];

uniform_struct! {
    /// `swarm` in `swarm.wgsl`, which explains each field.
    struct SwarmUniform {
        colours: Colours,
        phases: Vec4,
        world_size: Vec2,
        escaper: Vec2,
        flare: f32,
        trail: f32,
        tail: f32,
        chasers: f32,
    }
}

pub struct SwarmPainter {
    uniform: Uniform<SwarmUniform>,
    colours: (Palette, Colours),
    chasers: Trails,
    escaper: Trails,
    chaser_bindings: Bindings,
    escaper_bindings: Bindings,
    threads: Threads,
    air: Air,
    flare: Flare,
    veil: wgpu::RenderPipeline,
    ribbon: wgpu::RenderPipeline,
    tail: wgpu::RenderPipeline,
    head: wgpu::RenderPipeline,
    spark: wgpu::RenderPipeline,
    star: wgpu::RenderPipeline,
    /// Present while the debug view is on.
    diagram: Option<Strokes>,
}

impl Painter for SwarmPainter {
    type World = Swarm;

    const SHADERS: &'static [Shader] = &[SHADER, air::SHADER];

    fn new(stage: &Stage, world: &Swarm) -> Self {
        let (gpu, palette) = (&stage.gpu, world.settings.palette);
        let uniform = Uniform::new(gpu);
        let chasers = Trails::new(gpu, &world.chasers, CHASER_INTERVAL);
        let escaper = Trails::new(gpu, &[world.escaper], ESCAPER_INTERVAL);
        let [chaser_bindings, escaper_bindings] = [&chasers, &escaper].map(|trails| {
            Bindings::new(gpu, &[uniform.binding(), trails.uniform.binding(), trails.texture.binding()])
        });
        let module = stage.compile(&SHADER);
        let strips = |name| module.pipeline(name).bindings(&chaser_bindings).strip();
        Self {
            veil: strips("veil").blend(Blend::Over).build(),
            ribbon: strips("ribbon").instances::<Thread>().blend(Blend::Over).build(),
            tail: strips("ribbon").vertex_of("tail").blend(Blend::Over).build(),
            head: strips("glow").vertex_of("head").instances::<Thread>().blend(Blend::Over).build(),
            spark: strips("glow").vertex_of("spark").instances::<Spark>().blend(Blend::Over).build(),
            star: strips("star").blend(Blend::Screen).build(),
            threads: Threads::new(gpu, world.settings.chasers, stage.quality),
            air: Air::new(stage, world.world_size, &chaser_bindings),
            flare: Flare::new(gpu),
            colours: (palette, Colours::of(palette)),
            diagram: None,
            uniform,
            chasers,
            escaper,
            chaser_bindings,
            escaper_bindings,
        }
    }

    fn memory_steps(world: &Swarm) -> u32 {
        ((f64::from(RING_ROWS) * CHASER_INTERVAL / world.step_seconds()) as u32).min(world.warm_up_steps())
    }

    fn observe(&mut self, world: &Swarm) {
        self.chasers.observe(&world.chasers, world.step_seconds());
        self.escaper.observe(&[world.escaper], world.step_seconds());
        self.flare.observe(world);
    }

    fn prepare(&mut self, stage: &Stage, encoder: &mut wgpu::CommandEncoder, world: &Swarm, frame: Frame) {
        let (gpu, settings) = (&stage.gpu, &world.settings);
        self.chasers.prepare(gpu, frame.blend);
        self.escaper.prepare(gpu, frame.blend);
        self.flare.prepare(gpu, frame);
        if self.colours.0 != settings.palette {
            self.colours = (settings.palette, Colours::of(settings.palette));
        }
        let (escaper, head_start) = (self.escaper.heads()[0].xy(), world.seed.stream("phases").unit());
        let uniform = SwarmUniform {
            colours: self.colours.1,
            phases: PERIODS
                .map(|period| phase(frame.seconds + period * f64::from(head_start), period))
                .into(),
            world_size: world.world_size,
            escaper,
            flare: self.flare.strength(frame),
            trail: settings.trail,
            tail: tail_seconds(world),
            chasers: settings.chasers as f32,
        };
        self.uniform.write(gpu, &uniform);
        self.air.light(stage, encoder, &self.chaser_bindings);

        self.diagram = frame.debug.then(|| self.diagram.take().unwrap_or_else(|| Strokes::new(stage)));
        if let Some(diagram) = &mut self.diagram {
            diagram.set(stage, |strokes| diagram::trace(strokes, world, self.chasers.heads(), escaper));
        }
    }

    fn draw(&mut self, stage: &Stage, encoder: &mut wgpu::CommandEncoder, world: &Swarm, view: &View) {
        let (threads, sparks) = (&self.threads.instances, &self.flare.sparks);
        let mut pass = stage.pass(encoder, view.target);
        pass.set_bind_group(1, &self.chaser_bindings.group, &[]);
        self.air.draw(&mut pass);
        let quality = usize::from(stage.quality == Quality::High);
        let (veils, length) = VEILS[quality];
        pass.set_pipeline(&self.veil);
        pass.draw(0..self.chasers.strip_vertices(world.settings.trail * length), 0..veils);
        pass.set_pipeline(&self.ribbon);
        for batch in self.threads.batches.iter().rev() {
            pass.set_vertex_buffer(0, threads.starting_at(batch.first));
            pass.draw(0..self.chasers.strip_vertices(world.settings.trail * batch.length), 0..batch.count);
        }
        pass.set_pipeline(&self.head);
        pass.set_vertex_buffer(0, threads.all());
        pass.draw(0..4, 0..threads.count());

        pass.set_bind_group(1, &self.escaper_bindings.group, &[]);
        pass.set_vertex_buffer(0, sparks.all());
        let tail_vertices = self.escaper.strip_vertices(tail_seconds(world));
        for (pipeline, vertices, instances) in [
            (&self.tail, tail_vertices, TAIL_STRANDS[quality]),
            (&self.spark, 4, sparks.count()),
            (&self.star, 4, 1),
        ] {
            pass.set_pipeline(pipeline);
            pass.draw(0..vertices, 0..instances);
        }
        if let Some(diagram) = &self.diagram {
            diagram.draw(&mut pass);
        }
    }
}

fn tail_seconds(world: &Swarm) -> f32 {
    (world.settings.trail * TAIL_SHARE).min(LONGEST_TAIL_SECONDS)
}

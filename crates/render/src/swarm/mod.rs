//! The swarm as calligraphy in light.
//!
//! Each bee's stored path becomes one strip in the vertex shader, seen through a camera that frames
//! them all, and veils are woven between the strips. Layers add their light, but each also hides
//! a little of what is behind it, so a crowd tends to a bright colour and never to white.

mod air;
mod camera;
mod comet;
mod diagram;
mod margin;
mod palette;
mod threads;
mod trails;
mod veils;

use glam::{Vec2, Vec4Swizzles};
use sim_core::Simulation;
use sim_core::ease::phase;
use sim_core::swarm::{Palette, Swarm};

use crate::gpu::{Bindings, Blend, Shader, Uniform};
use crate::painters::{Strokes, Underlay};
use crate::{Frame, Painter, Quality, Stage, View, shader, uniform_struct};
use air::Air;
use camera::{Camera, Lens};
use comet::{Comet, Spark};
use palette::Colours;
use threads::{Thread, Threads};
use trails::{RING_ROWS, Trails, TrailsUniform};
use veils::{Veil, Veils};

const SHADER: Shader = shader!(
    [
        "noise.wgsl",
        "swarm/swarm.wgsl",
        "swarm/lens.wgsl",
        "swarm/trails.wgsl",
        "swarm/silk.wgsl",
        "swarm/strips.wgsl",
        "swarm/ribbons.wgsl",
        "swarm/veils.wgsl",
        "swarm/glows.wgsl",
        "swarm/comet.wgsl"
    ],
    SwarmUniform,
    TrailsUniform,
    Colours,
    Lens,
    Phases
);

/// Seconds between stored positions. Ribbons bend between them, so they can be far apart.
const CHASER_INTERVAL: f64 = 1.0 / 12.0;
const COMET_INTERVAL: f64 = 1.0 / 30.0;
/// The comet's tail, as a share of `trail` and at most.
const TAIL_SHARE: f32 = 0.3;
const LONGEST_TAIL_SECONDS: f32 = 2.4;
const LOW_QUALITY_TAIL_STRANDS: u32 = 4;
const HIGH_QUALITY_TAIL_STRANDS: u32 = 14;
/// Seconds from one gilding to the next.
const GILDING_PERIOD: f64 = 93.0;

uniform_struct! {
    /// Of whatever repeats, each from 0 to 1.
    struct Phases {
        colours: f32,
        glints: f32,
        lamp: f32,
        drapes: f32,
    }
}

uniform_struct! {
    /// `swarm` in `swarm.wgsl`, which explains each field.
    struct SwarmUniform {
        colours: Colours,
        lens: Lens,
        phases: Phases,
        comet: Vec2,
        flare: f32,
        chasers: f32,
        trail: f32,
        veil_trail: f32,
        tail: f32,
        since_gilding: f32,
    }
}

pub struct SwarmPainter {
    uniform: Uniform<SwarmUniform>,
    colours: (Palette, Colours),
    chasers: Trails,
    comet_path: Trails,
    chaser_bindings: Bindings,
    comet_bindings: Bindings,
    camera: Camera,
    veils: Veils,
    threads: Threads,
    air: Air,
    comet: Comet,
    veil: wgpu::RenderPipeline,
    ribbon: wgpu::RenderPipeline,
    tail: wgpu::RenderPipeline,
    head: wgpu::RenderPipeline,
    spark: wgpu::RenderPipeline,
    star: wgpu::RenderPipeline,
    underlay: Underlay,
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
        let comet_path = Trails::new(gpu, &[comet::bee(world)], COMET_INTERVAL);
        let [chaser_bindings, comet_bindings] = [&chasers, &comet_path].map(|trails| {
            Bindings::new(gpu, &[uniform.binding(), trails.uniform.binding(), trails.texture.binding()])
        });
        let veils = Veils::new(gpu, world.settings.chasers, stage.quality);
        let module = stage.compile(&SHADER);
        let pipeline = |name| module.pipeline(name).bindings(&chaser_bindings).strip();
        Self {
            veil: pipeline("veil").instances::<Veil>().blend(Blend::Over).build(),
            ribbon: pipeline("strip").vertex_of("ribbon").instances::<Thread>().blend(Blend::Over).build(),
            tail: pipeline("strip").vertex_of("tail").blend(Blend::Over).build(),
            head: pipeline("glow").vertex_of("head").instances::<Thread>().blend(Blend::Over).build(),
            spark: pipeline("glow").vertex_of("spark").instances::<Spark>().blend(Blend::Over).build(),
            star: pipeline("star").blend(Blend::Screen).build(),
            threads: Threads::new(gpu, world.settings.chasers, stage.quality, &veils),
            air: Air::new(stage, world.world_size, &chaser_bindings),
            camera: Camera::new(world),
            comet: Comet::new(gpu),
            colours: (palette, Colours::of(palette)),
            underlay: Underlay::default(),
            diagram: None,
            uniform,
            chasers,
            comet_path,
            veils,
            chaser_bindings,
            comet_bindings,
        }
    }

    fn memory_steps(world: &Swarm) -> u32 {
        ((f64::from(RING_ROWS) * CHASER_INTERVAL / world.step_seconds()) as u32).min(world.warm_up_steps())
    }

    fn observe(&mut self, world: &Swarm) {
        self.chasers.observe(&world.chasers, world.step_seconds());
        self.comet_path.observe(&[comet::bee(world)], world.step_seconds());
        self.comet.observe(world);
        self.camera.observe(world);
    }

    fn prepare(&mut self, stage: &Stage, encoder: &mut wgpu::CommandEncoder, world: &Swarm, frame: Frame) {
        let (gpu, settings) = (&stage.gpu, &world.settings);
        self.chasers.prepare(gpu, frame.blend);
        self.comet_path.prepare(gpu, frame.blend);
        self.comet.prepare(gpu, frame);
        if self.colours.0 != settings.palette {
            self.colours = (settings.palette, Colours::of(settings.palette));
        }
        let (lens, head_start) = (self.camera.lens(world, frame), world.seed.stream("phases").unit());
        let cycle = |period: f64| phase(frame.seconds + period * f64::from(head_start), period);
        let uniform = SwarmUniform {
            colours: self.colours.1,
            lens,
            phases: Phases {
                colours: cycle(70.0),
                glints: cycle(60.0),
                lamp: cycle(47.0),
                drapes: cycle(1200.0),
            },
            comet: lens.project(self.comet_path.heads()[0].xy()),
            flare: self.comet.flare(frame),
            chasers: settings.chasers as f32,
            trail: settings.trail,
            veil_trail: self.veils.seconds(settings.trail),
            tail: tail_seconds(world),
            since_gilding: cycle(GILDING_PERIOD) * GILDING_PERIOD as f32,
        };
        self.uniform.write(gpu, &uniform);
        self.air.light(stage, encoder, &self.chaser_bindings);

        self.underlay.prepare();
        self.diagram = frame.debug.then(|| self.diagram.take().unwrap_or_else(|| Strokes::new(stage)));
        if let Some(diagram) = &mut self.diagram {
            diagram.set(stage, |strokes| diagram::trace(strokes, world, self.chasers.heads()));
        }
    }

    fn draw(&mut self, stage: &Stage, encoder: &mut wgpu::CommandEncoder, world: &Swarm, view: &View) {
        let (veils, threads, sparks) = (&self.veils.instances, &self.threads.instances, &self.comet.sparks);
        let chasers = &self.chaser_bindings;
        let mut pass = self.underlay.draw(stage, encoder, view, |pass| self.air.draw_backdrop(pass, chasers));
        self.air.draw_dust(&mut pass, chasers);
        pass.set_pipeline(&self.veil);
        pass.set_vertex_buffer(0, veils.all());
        pass.draw(0..self.chasers.strip_vertices(self.veils.seconds(world.settings.trail)), 0..veils.count());
        pass.set_pipeline(&self.ribbon);
        for batch in self.threads.batches.iter().rev() {
            pass.set_vertex_buffer(0, threads.starting_at(batch.first));
            pass.draw(0..self.chasers.strip_vertices(world.settings.trail * batch.length), 0..batch.count);
        }
        pass.set_pipeline(&self.head);
        pass.set_vertex_buffer(0, threads.all());
        pass.draw(0..4, 0..threads.count());

        pass.set_bind_group(1, &self.comet_bindings.group, &[]);
        pass.set_vertex_buffer(0, sparks.all());
        let tail_vertices = self.comet_path.strip_vertices(tail_seconds(world));
        let strands =
            if stage.quality == Quality::High { HIGH_QUALITY_TAIL_STRANDS } else { LOW_QUALITY_TAIL_STRANDS };
        for (pipeline, vertices, instances) in
            [(&self.tail, tail_vertices, strands), (&self.spark, 4, sparks.count()), (&self.star, 4, 1)]
        {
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

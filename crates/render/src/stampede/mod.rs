//! The stampede as a miniature film set.
//!
//! The desk and its props never move, so their light is baked once. They are drawn first, with the
//! runners' shadows, and thrown out of focus. The runners follow from back to front, and soften
//! their own edges. Nothing is multisampled.

mod cast;
mod debug;
mod figure;
mod floor;
mod gait;
mod lens;
mod lighting;
mod mesh;
mod models;
mod mood;
mod prints;
mod props;
mod targets;
mod textures;
mod wood;

use std::ops::Range;

use sim_core::ease::phase;
use sim_core::stampede::{Light, Stampede};
use wgpu::IndexFormat;

use crate::gpu::{Blend, Shader, Vertices, index_buffer};
use crate::painters::Strokes;
use crate::{Frame, Painter, Stage, View, shader};
use cast::Cast;
use figure::{Figure, Figures, Instance, Part};
use floor::Floor;
use lens::LensUniform;
use mesh::SolidVertex;
use mood::{Mood, MoodUniform};
use props::Props;
use targets::{DEPTH, Targets};
use textures::Textures;

const SOLIDS_SHADER: Shader =
    shader!(["stampede/set.wgsl", "stampede/solids.wgsl"], LensUniform, MoodUniform);
const FIGURES_SHADER: Shader =
    shader!(["stampede/set.wgsl", "stampede/figures.wgsl"], LensUniform, MoodUniform);
const TWINKLE_SECONDS: f64 = 7.0;

pub struct StampedePainter {
    set: Set,
    targets: Targets,
    /// The light that is baked.
    light: Light,
    /// Made when first asked for.
    debug: Option<Strokes>,
}

struct Set {
    textures: Textures,
    props: Props,
    cast: Cast,
    floor: Floor,
    prop_mesh: (Vertices<SolidVertex>, wgpu::Buffer),
    moving_solids: Vertices<SolidVertex>,
    fringes: Vertices<SolidVertex>,
    figure_mesh: (Vertices<Part>, wgpu::Buffer),
    instances: Vertices<Instance>,
    pipelines: Pipelines,
}

struct Pipelines {
    solid: wgpu::RenderPipeline,
    fringe: wgpu::RenderPipeline,
    shadow: wgpu::RenderPipeline,
    figure: wgpu::RenderPipeline,
    bulb: wgpu::RenderPipeline,
}

impl Painter for StampedePainter {
    type World = Stampede;

    const SHADERS: &'static [Shader] = &[floor::SHADER, SOLIDS_SHADER, FIGURES_SHADER, targets::SHADER];

    fn new(stage: &Stage, world: &Stampede) -> Self {
        let (gpu, light) = (&stage.gpu, world.settings.light);
        let mut figures = Figures::default();
        let props = Props::new(world.seed.stream("props"), &mut figures);
        let cast = Cast::new(world, &mut figures, props.pencils.clone());
        let textures = Textures::new(stage, world.seed.stream("wood"));
        let set = Set {
            floor: Floor::new(stage, &textures.bindings),
            prop_mesh: (Vertices::new(gpu, &props.mesh.vertices), index_buffer(gpu, &props.mesh.indices)),
            moving_solids: Vertices::new(gpu, &[]),
            fringes: Vertices::new(gpu, &[]),
            figure_mesh: (Vertices::new(gpu, &figures.parts), index_buffer(gpu, &figures.indices)),
            instances: Vertices::new(gpu, &[]),
            pipelines: Pipelines::new(stage, &textures),
            textures,
            props,
            cast,
        };
        set.relight(stage, light);
        Self { set, targets: Targets::new(stage), light, debug: None }
    }

    fn observe(&mut self, world: &Stampede) {
        self.set.cast.observe(world);
    }

    fn prepare(&mut self, stage: &Stage, _: &mut wgpu::CommandEncoder, world: &Stampede, frame: Frame) {
        let (gpu, set) = (&stage.gpu, &mut self.set);
        if std::mem::replace(&mut self.light, world.settings.light) != self.light {
            set.relight(stage, self.light);
        }
        let twinkle = phase(frame.seconds, TWINKLE_SECONDS);
        let lens = LensUniform::new(world.camera.pose(frame.blend), world.world_size, stage.quality, twinkle);
        set.textures.lens.write(gpu, &lens);
        set.cast.pose(world, &lens, frame.blend);
        set.props.mesh.fringes(lens.eye, &mut set.cast.fringes);
        set.moving_solids.write(gpu, &set.cast.solids);
        set.fringes.write(gpu, &set.cast.fringes);
        set.instances.write(gpu, &set.cast.instances);
        self.targets.begin_frame();
        if world.settings.debug == frame.debug {
            self.debug = None;
        } else {
            let strokes = self.debug.get_or_insert_with(|| Strokes::new(stage));
            strokes.set(stage, |strokes| debug::strokes(world, &lens, frame.blend, strokes));
        }
    }

    fn draw(&mut self, stage: &Stage, encoder: &mut wgpu::CommandEncoder, _: &Stampede, view: &View) {
        let set = &self.set;
        self.targets.draw(
            stage,
            encoder,
            view,
            &set.textures.bindings,
            [&|pass| set.draw_desk(pass), &|pass| set.draw_figures(pass)],
        );
        if let Some(strokes) = &self.debug {
            strokes.draw(&mut stage.pass_over(encoder, view.target));
        }
    }
}

impl Pipelines {
    fn new(stage: &Stage, textures: &Textures) -> Self {
        let (solids, figures) = (stage.compile(&SOLIDS_SHADER), stage.compile(&FIGURES_SHADER));
        let solid = |name| {
            solids.pipeline(name).vertex_of("solid").bindings(&textures.bindings).vertices::<SolidVertex>()
        };
        let figure = |name| {
            figures
                .pipeline(name)
                .bindings(&textures.bindings)
                .vertices::<Part>()
                .instances::<Instance>()
                .depth(DEPTH, false)
        };
        Self {
            solid: solid("solid").cull_back().depth(DEPTH, true).build(),
            fringe: solid("fringe").blend(Blend::Over).keep_alpha().depth(DEPTH, false).build(),
            shadow: figure("shadow").blend(Blend::Multiply).build(),
            figure: figure("figure").blend(Blend::Over).build(),
            bulb: figure("bulb").vertex_of("figure").blend(Blend::Screen).build(),
        }
    }
}

impl Set {
    fn relight(&self, stage: &Stage, light: Light) {
        let mood = Mood::of(light);
        self.textures
            .baked_light
            .write(&stage.gpu, &self.props.mesh.charts.bake(&mood, &self.props.bulb_places));
        self.textures.mood.write(&stage.gpu, &mood.uniform);
    }

    fn draw_desk(&self, pass: &mut wgpu::RenderPass) {
        let draw_triangles = |pass: &mut wgpu::RenderPass, vertices: &Vertices<SolidVertex>| {
            pass.set_vertex_buffer(0, vertices.all());
            pass.draw(0..vertices.count(), 0..1);
        };
        pass.set_pipeline(&self.pipelines.solid);
        draw_triangles(pass, &self.moving_solids);
        pass.set_vertex_buffer(0, self.prop_mesh.0.all());
        pass.set_index_buffer(self.prop_mesh.1.slice(..), IndexFormat::Uint32);
        pass.draw_indexed(0..self.props.mesh.indices.len() as u32, 0, 0..1);
        self.floor.draw(pass);
        pass.set_pipeline(&self.pipelines.shadow);
        self.draw_runs(pass, &self.cast.runs, |figure| &figure.shadow);
        pass.set_pipeline(&self.pipelines.fringe);
        draw_triangles(pass, &self.fringes);
    }

    fn draw_figures(&self, pass: &mut wgpu::RenderPass) {
        for (pipeline, runs) in [
            (&self.pipelines.figure, &[(self.props.flex.clone(), 0..1)][..]),
            (&self.pipelines.bulb, &[(self.props.bulbs.clone(), 0..1)]),
            (&self.pipelines.figure, &self.cast.runs),
        ] {
            pass.set_pipeline(pipeline);
            self.draw_runs(pass, runs, |figure| &figure.body);
        }
    }

    fn draw_runs(
        &self,
        pass: &mut wgpu::RenderPass,
        runs: &[(Figure, Range<u32>)],
        indices: fn(&Figure) -> &Range<u32>,
    ) {
        pass.set_vertex_buffer(0, self.figure_mesh.0.all());
        pass.set_index_buffer(self.figure_mesh.1.slice(..), IndexFormat::Uint32);
        for (figure, instances) in runs {
            pass.set_vertex_buffer(1, self.instances.starting_at(instances.start));
            pass.draw_indexed(indices(figure).clone(), 0, 0..instances.len() as u32);
        }
    }
}

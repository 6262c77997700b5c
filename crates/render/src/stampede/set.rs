//! Everything on the desk, as the GPU holds it, and the order in which it is drawn.

use std::ops::Range;

use sim_core::stampede::{Light, Stampede};
use wgpu::{IndexFormat, RenderPass, RenderPipeline};

use super::cast::Cast;
use super::figure::{Figures, Instance, Part};
use super::floor::Floor;
use super::lens::LensUniform;
use super::mesh::SolidVertex;
use super::mood::{Mood, MoodUniform};
use super::props::Props;
use super::targets::{DEPTH, Layers};
use super::textures::Textures;
use crate::gpu::{Bindings, Blend, Shader, Vertices, index_buffer};
use crate::{Quality, Stage, shader};

pub const SOLIDS_SHADER: Shader =
    shader!(["stampede/set.wgsl", "stampede/solids.wgsl"], LensUniform, MoodUniform);
pub const FIGURES_SHADER: Shader = shader!(
    [
        "stampede/set.wgsl",
        "stampede/figure.wgsl",
        "stampede/bodies.wgsl",
        "stampede/shadows.wgsl",
        "stampede/bulbs.wgsl"
    ],
    LensUniform,
    MoodUniform
);

pub struct Set {
    pub textures: Textures,
    pub cast: Cast,
    props: Props,
    floor: Floor,
    /// The light that is baked.
    light: Option<Light>,
    prop_mesh: (Vertices<SolidVertex>, wgpu::Buffer),
    moving_solids: Vertices<SolidVertex>,
    fringes: Vertices<SolidVertex>,
    figure_mesh: (Vertices<Part>, wgpu::Buffer),
    /// The cast's, and then the bulbs.
    instances: Vertices<Instance>,
    pipelines: Pipelines,
}

struct Pipelines {
    solid: RenderPipeline,
    solid_depth: RenderPipeline,
    fringe: RenderPipeline,
    shadow: RenderPipeline,
    /// At high quality.
    reflection: Option<RenderPipeline>,
    body: RenderPipeline,
    bulb: RenderPipeline,
}

impl Pipelines {
    fn new(stage: &Stage, bindings: &Bindings) -> Self {
        let (solids, figures) = (stage.compile(&SOLIDS_SHADER), stage.compile(&FIGURES_SHADER));
        let solid =
            |name| solids.pipeline(name).vertex_of("solid").bindings(bindings).vertices::<SolidVertex>();
        let figure = |name, blend| {
            let pipeline =
                figures.pipeline(name).bindings(bindings).vertices::<Part>().instances::<Instance>();
            pipeline.depth(DEPTH, false).blend(blend)
        };
        Self {
            solid: solid("solid").cull_back().depth(DEPTH, true).build(),
            solid_depth: solid("solid").cull_back().depth(DEPTH, true).target(None).build(),
            fringe: solid("fringe").blend(Blend::Over).keep_alpha().depth(DEPTH, false).build(),
            shadow: figure("shadow", Blend::Multiply).build(),
            reflection: (stage.quality == Quality::High)
                .then(|| figure("reflection", Blend::Over).keep_alpha().build()),
            body: figure("body", Blend::Over).build(),
            bulb: figure("bulb", Blend::Screen).build(),
        }
    }
}

impl Set {
    pub fn new(stage: &Stage, world: &Stampede) -> Self {
        let gpu = &stage.gpu;
        let mut figures = Figures::new(stage.quality);
        let props = Props::new(&mut figures);
        let textures = Textures::new(stage, world.seed.stream("wood"));
        let mut set = Self {
            cast: Cast::new(world, &mut figures, props.pencils.clone()),
            floor: Floor::new(stage, &textures.bindings),
            light: None,
            prop_mesh: (Vertices::new(gpu, &props.mesh.vertices), index_buffer(gpu, &props.mesh.indices)),
            moving_solids: Vertices::new(gpu, &[]),
            fringes: Vertices::new(gpu, &[]),
            figure_mesh: (Vertices::new(gpu, &figures.parts), index_buffer(gpu, &figures.indices)),
            instances: Vertices::new(gpu, &[]),
            pipelines: Pipelines::new(stage, &textures.bindings),
            textures,
            props,
        };
        set.light_with(stage, world.settings.light);
        set
    }

    fn light_with(&mut self, stage: &Stage, light: Light) {
        if self.light.replace(light) != Some(light) {
            let mood = Mood::of(light);
            self.textures
                .baked_light
                .write(&stage.gpu, &self.props.mesh.charts.bake(&mood, &self.props.bulb_places));
            self.textures.mood.write(&stage.gpu, &mood.uniform);
        }
    }

    pub fn prepare(&mut self, stage: &Stage, world: &Stampede, lens: &LensUniform, blend: f32) {
        self.light_with(stage, world.settings.light);
        let (gpu, cast) = (&stage.gpu, &mut self.cast);
        cast.pose(world, lens, blend);
        self.props.mesh.fringes(lens.eye, &mut cast.fringes);
        self.props.light_bulbs(lens, &mut cast.instances);
        self.moving_solids.write(gpu, &cast.solids);
        self.fringes.write(gpu, &cast.fringes);
        self.instances.write(gpu, &cast.instances);
    }

    fn draw_solids(&self, pass: &mut RenderPass, pipeline: &RenderPipeline) {
        draw_triangles(pass, pipeline, &self.moving_solids);
        pass.set_vertex_buffer(0, self.prop_mesh.0.all());
        pass.set_index_buffer(self.prop_mesh.1.slice(..), IndexFormat::Uint32);
        pass.draw_indexed(0..self.props.mesh.indices.len() as u32, 0, 0..1);
    }

    /// Each run is a range of indices and a range of instances.
    fn draw_figures<'a>(
        &self,
        pass: &mut RenderPass,
        pipeline: &RenderPipeline,
        runs: impl IntoIterator<Item = (&'a Range<u32>, &'a Range<u32>)>,
    ) {
        pass.set_pipeline(pipeline);
        pass.set_vertex_buffer(0, self.figure_mesh.0.all());
        pass.set_index_buffer(self.figure_mesh.1.slice(..), IndexFormat::Uint32);
        for (indices, instances) in runs {
            pass.set_vertex_buffer(1, self.instances.starting_at(instances.start));
            pass.draw_indexed(indices.clone(), 0, 0..instances.len() as u32);
        }
    }

    fn bodies(&self) -> impl Iterator<Item = (&Range<u32>, &Range<u32>)> {
        self.cast.runs.iter().map(|(figure, instances)| (&figure.body, instances))
    }
}

impl Layers for Set {
    fn bindings(&self) -> &Bindings {
        &self.textures.bindings
    }

    fn desk(&self, pass: &mut RenderPass) {
        self.draw_solids(pass, &self.pipelines.solid);
        self.floor.draw(pass);
        let shadows = self.cast.runs.iter().map(|(figure, instances)| (&figure.shadow, instances));
        self.draw_figures(pass, &self.pipelines.shadow, shadows);
        if let Some(reflection) = &self.pipelines.reflection {
            self.draw_figures(pass, reflection, self.bodies());
        }
        draw_triangles(pass, &self.pipelines.fringe, &self.fringes);
    }

    fn depths(&self, pass: &mut RenderPass) {
        self.draw_solids(pass, &self.pipelines.solid_depth);
    }

    fn figures(&self, pass: &mut RenderPass) {
        let bulbs = self.instances.count() - self.props.bulb_places.len() as u32..self.instances.count();
        self.draw_figures(pass, &self.pipelines.body, [(&self.props.flex.body, &(0..1))]);
        self.draw_figures(pass, &self.pipelines.bulb, [(&self.props.bulb.body, &bulbs)]);
        self.draw_figures(pass, &self.pipelines.body, self.bodies());
    }
}

fn draw_triangles(pass: &mut RenderPass, pipeline: &RenderPipeline, vertices: &Vertices<SolidVertex>) {
    pass.set_pipeline(pipeline);
    pass.set_vertex_buffer(0, vertices.all());
    pass.draw(0..vertices.count(), 0..1);
}

//! Everything on the desk, as the GPU holds it, and the order in which it is drawn.

use std::ops::Range;

use glam::{UVec2, Vec2};
use sim_core::stampede::{Light, Stampede};
use wgpu::{IndexFormat, RenderPass, RenderPipeline};

use super::cast::{Cast, Run};
use super::dust::Dust;
use super::figure::{Figures, Instance, Part, Shading};
use super::floor::Floor;
use super::globe;
use super::glows::{Glow, Glows};
use super::lens::Lens;
use super::mesh::SolidVertex;
use super::mood::Mood;
use super::pipelines::Pipelines;
use super::props::Props;
use super::textures::Textures;
use super::wakes::{WakeCorner, Wakes};
use crate::gpu::{VertexStruct, Vertices, index_buffer};
use crate::{Frame, Stage, View};

pub struct Set {
    pub textures: Textures,
    pub cast: Cast,
    dust: Dust,
    wakes: Wakes,
    wake_corners: Vertices<WakeCorner>,
    props: Props,
    floor: Floor,
    /// The light that is baked.
    light: Light,
    prop_mesh: (Vertices<SolidVertex>, wgpu::Buffer),
    moving_solids: Vertices<SolidVertex>,
    near_fringes: Vertices<SolidVertex>,
    far_fringes: Vertices<SolidVertex>,
    skirts: Vertices<SolidVertex>,
    figure_mesh: (Vertices<Part>, wgpu::Buffer),
    instances: Vertices<Instance>,
    glows: Glows,
    far_glows: Vertices<Glow>,
    sparkles: Vertices<Glow>,
    near_glows: Vertices<Glow>,
    mirrored_glows: Vertices<Glow>,
    pipelines: Pipelines,
    shot: Shot,
}

/// What this frame has in the picture.
#[derive(Default)]
struct Shot {
    /// Ranges of the props' indices.
    near_props: Vec<Range<u32>>,
    far_props: Vec<Range<u32>>,
    /// The top and the bottom of the desk top that is in focus, in world pixels.
    fine_rows: Vec2,
}

impl Set {
    pub fn new(stage: &Stage, world: &Stampede) -> Self {
        let (gpu, light) = (&stage.gpu, world.settings.light);
        let mut figures = Figures::default();
        let props = Props::new(&mut figures);
        let textures = Textures::new(stage, world.screen);
        let pipelines = std::thread::scope(|scope| {
            scope.spawn(|| textures.light_with(gpu, &Mood::of(light), &props));
            scope.spawn(|| textures.unpack_pictures(gpu));
            textures.paint(gpu, world.seed.stream("wood"));
            Pipelines::new(stage, &textures.bindings)
        });
        Self {
            cast: Cast::new(world, stage.quality, &mut figures, props.fixtures.clone()),
            dust: Dust::new(world.seed.stream("dust")),
            wakes: Wakes::new(world, stage.quality),
            wake_corners: Vertices::new(gpu, &[]),
            floor: Floor::new(gpu),
            light,
            prop_mesh: (Vertices::new(gpu, &props.mesh.vertices), index_buffer(gpu, &props.mesh.indices)),
            moving_solids: Vertices::new(gpu, &[]),
            near_fringes: Vertices::new(gpu, &[]),
            far_fringes: Vertices::new(gpu, &[]),
            skirts: Vertices::new(gpu, &[]),
            figure_mesh: (Vertices::new(gpu, &figures.parts), index_buffer(gpu, &figures.indices)),
            instances: Vertices::new(gpu, &[]),
            glows: Glows::default(),
            far_glows: Vertices::new(gpu, &[]),
            sparkles: Vertices::new(gpu, &[]),
            near_glows: Vertices::new(gpu, &[]),
            mirrored_glows: Vertices::new(gpu, &[]),
            pipelines,
            shot: Shot::default(),
            textures,
            props,
        }
    }

    pub fn observe(&mut self, world: &Stampede) {
        self.cast.observe(world);
        self.dust.observe(world);
        self.wakes.observe(world);
    }

    pub fn prepare(&mut self, stage: &Stage, world: &Stampede, lens: &Lens, frame: Frame) {
        let Self { cast, props, shot, glows, .. } = self;
        let gpu = &stage.gpu;
        if std::mem::replace(&mut self.light, world.settings.light) != self.light {
            self.textures.light_with(gpu, &Mood::of(self.light), props);
        }
        glows.clear();
        cast.pose(world, lens, frame, glows);
        self.textures.flags.hoist(gpu, world);
        props.mesh.gather(lens, true, &mut shot.near_props, &mut cast.roamers.fringes);
        props.mesh.gather(lens, false, &mut shot.far_props, &mut cast.roamers.fringes);
        let mood = Mood::of(self.light);
        props.lights.light(lens, frame.seconds, mood.bulbs, &props.mesh.charts, glows);
        globe::light(&mood, glows);
        self.dust.light(lens, frame.blend, &mood, glows);
        self.wakes.trace(world, lens, frame.blend);
        self.wake_corners.write(gpu, &self.wakes.corners);
        shot.fine_rows = lens.fine_rows();
        self.moving_solids.write(gpu, &cast.roamers.solids);
        self.near_fringes.write(gpu, &cast.roamers.fringes.near);
        self.far_fringes.write(gpu, &cast.roamers.fringes.far);
        self.skirts.write(gpu, &cast.roamers.fringes.skirts);
        self.instances.write(gpu, &cast.instances);
        self.far_glows.write(gpu, &glows.far);
        self.sparkles.write(gpu, &glows.sparkles);
        self.near_glows.write(gpu, &glows.near);
        self.mirrored_glows.write(gpu, &glows.mirrored);
    }

    /// The whole desk, for the rough layer.
    pub fn draw_rough(&self, pass: &mut RenderPass) {
        let Pipelines { rough, fine, shadow, .. } = &self.pipelines;
        self.draw_solids(pass, &rough.solid, self.shot.near_props.iter().chain(&self.shot.far_props));
        pass.set_pipeline(&self.pipelines.window);
        pass.draw(0..10, 0..1);
        self.floor.draw(pass, &rough.floor);
        draw_quads(pass, &rough.streak, &self.mirrored_glows);
        self.draw_runs(pass, self.cast.far.iter().chain(&self.cast.near), |run| (shadow, &run.figure.shadow));
        // The globe is so bright that whatever crosses it must be smoothed and blurred with it.
        self.draw_bodies(pass, self.cast.far.iter().filter(is_globe));
        draw_triangles(pass, &rough.fringe, &self.far_fringes);
        // With no blur to wait for, far figures come before the fringes that smooth their passing behind things.
        if fine.is_none() {
            self.draw_reflections(pass);
            self.draw_far(pass);
        }
        draw_triangles(pass, &rough.fringe, &self.near_fringes);
    }

    /// The lights and the figures that are so blurred that the rough layer can hold them.
    pub fn draw_far(&self, pass: &mut RenderPass) {
        // Lights come first in both layers, so that nothing changes as a figure passes from one to the other.
        draw_quads(pass, &self.pipelines.glow, &self.far_glows);
        self.draw_bodies(pass, self.cast.far.iter().filter(|run| !is_globe(run)));
        draw_quads(pass, &self.pipelines.glow, &self.sparkles);
        pass.set_pipeline(&self.pipelines.steam);
        pass.draw(0..4, 0..1);
    }

    /// What may hide anything that [`Self::draw_near`] draws, with no colour.
    pub fn draw_depths(&self, pass: &mut RenderPass) {
        self.draw_solids(pass, &self.pipelines.depth, &self.shot.near_props);
    }

    /// All that needs the view's own pixels.
    pub fn draw_near(&self, pass: &mut RenderPass, view: &View) {
        let Pipelines { fine, fine_shadow, glow, .. } = &self.pipelines;
        if let (Some(fine), Some(shadow)) = (fine, fine_shadow) {
            let shares = (self.shot.fine_rows - view.region.origin.y) / view.region.size.y;
            let rows = (shares * view.size.y as f32).as_uvec2().min(UVec2::splat(view.size.y));
            pass.set_scissor_rect(0, rows.x, view.size.x, rows.y.saturating_sub(rows.x));
            self.floor.draw(pass, &fine.floor);
            draw_quads(pass, &fine.streak, &self.mirrored_glows);
            self.draw_runs(pass, &self.cast.near, |run| (shadow, &run.figure.shadow));
            pass.set_scissor_rect(0, 0, view.size.x, view.size.y);
            self.draw_reflections(pass);
            self.draw_solids(pass, &fine.solid, &self.shot.near_props);
            draw_triangles(pass, &fine.fringe, &self.skirts);
            draw_triangles(pass, &fine.fringe, &self.near_fringes);
        }
        draw_triangles(pass, &self.pipelines.wake, &self.wake_corners);
        draw_quads(pass, glow, &self.near_glows);
        self.draw_bodies(pass, &self.cast.near);
    }

    /// Those that move, and these ranges of the props.
    fn draw_solids<'a>(
        &self,
        pass: &mut RenderPass,
        pipeline: &RenderPipeline,
        props: impl IntoIterator<Item = &'a Range<u32>>,
    ) {
        draw_triangles(pass, pipeline, &self.moving_solids);
        pass.set_vertex_buffer(0, self.prop_mesh.0.all());
        pass.set_index_buffer(self.prop_mesh.1.slice(..), IndexFormat::Uint32);
        props.into_iter().for_each(|indices| pass.draw_indexed(indices.clone(), 0, 0..1));
    }

    fn draw_reflections(&self, pass: &mut RenderPass) {
        let runs =
            self.cast.near.iter().filter(|run| matches!(run.figure.shading, Shading::Pin | Shading::Wire));
        self.draw_runs(pass, runs, |run| (&self.pipelines.reflection, &run.figure.body));
    }

    fn draw_bodies<'a>(&'a self, pass: &mut RenderPass, runs: impl IntoIterator<Item = &'a Run>) {
        self.draw_runs(pass, runs, |run| (self.pipelines.body(run.figure.shading), &run.figure.body));
    }

    /// `choose` gives each run's pipeline and indices.
    fn draw_runs<'a>(
        &self,
        pass: &mut RenderPass,
        runs: impl IntoIterator<Item = &'a Run>,
        choose: impl Fn(&'a Run) -> (&'a RenderPipeline, &'a Range<u32>),
    ) {
        pass.set_vertex_buffer(0, self.figure_mesh.0.all());
        pass.set_index_buffer(self.figure_mesh.1.slice(..), IndexFormat::Uint32);
        for run in runs.into_iter().filter(|run| !run.instances.is_empty()) {
            let (pipeline, indices) = choose(run);
            pass.set_pipeline(pipeline);
            pass.set_vertex_buffer(1, self.instances.starting_at(run.instances.start));
            pass.draw_indexed(indices.clone(), 0, 0..run.instances.len() as u32);
        }
    }
}

fn is_globe(run: &&Run) -> bool {
    run.figure.shading == Shading::Globe
}

fn draw_quads(pass: &mut RenderPass, pipeline: &RenderPipeline, glows: &Vertices<Glow>) {
    pass.set_pipeline(pipeline);
    pass.set_vertex_buffer(0, glows.all());
    pass.draw(0..4, 0..glows.count());
}

fn draw_triangles(pass: &mut RenderPass, pipeline: &RenderPipeline, vertices: &Vertices<impl VertexStruct>) {
    pass.set_pipeline(pipeline);
    pass.set_vertex_buffer(0, vertices.all());
    pass.draw(0..vertices.count(), 0..1);
}

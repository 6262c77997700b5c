//! The landscape, as a painting in layers from the sky to the nearest grass.
//!
//! Everything is lit from one table of the sky, so the layers agree at every hour. Soft things are
//! painted in small textures and light is worked out on vertices, which leaves each pixel little to do.

mod atmosphere;
mod birds;
mod branches;
mod diagram;
mod fence;
mod foliage;
mod glows;
mod grid;
mod landscape;
mod leaves;
mod limb;
mod meadow;
mod meadow_map;
mod mesh;
mod owl;
mod palette;
mod plumage;
mod ridges;
mod sky;
mod skylines;
mod swing;
mod valley;
mod wood;

use sim_core::scenic::Scenic;

pub use atmosphere::Atmosphere;

use crate::gpu::{Bindings, Shader, Texture, Uniform};
use crate::painters::{Strokes, Underlay};
use crate::{Frame, Painter, Stage, View};
use atmosphere::TABLE_FORMAT;
use foliage::Foliage;
use glows::Glows;
use landscape::{Joints, LandscapeUniform, Shared};
use leaves::Leaves;
use meadow::Meadow;
use meadow_map::MeadowMap;
use owl::Owl;
use palette::Look;
use sky::Sky;
use skylines::Skylines;
use valley::Valley;
use wood::Wood;

pub(crate) struct ScenicPainter {
    look: Look,
    shared: Shared,
    bindings: Bindings,
    map: MeadowMap,
    sky: Sky,
    glows: Glows,
    valley: Valley,
    meadow: Meadow,
    leaves: Leaves,
    wood: Wood,
    owl: Owl,
    underlay: Underlay,
    /// Only while the debug view is on.
    diagram: Option<Strokes>,
}

impl Painter for ScenicPainter {
    type World = Scenic;

    const SHADERS: &'static [Shader] = &[
        atmosphere::SHADER,
        sky::TABLES_SHADER,
        sky::SHADER,
        glows::SHADER,
        valley::SHADER,
        meadow::SHADER,
        leaves::SHADER,
        wood::SHADER,
        owl::SHADER,
    ];

    fn new(stage: &Stage, world: &Scenic) -> Self {
        let (gpu, look) = (&stage.gpu, Look::of(world.settings.season));
        let atmosphere = Atmosphere::new(stage);
        let (skylines, map) = (Skylines::new(gpu, world, &look), MeadowMap::new(gpu, world));
        let shared = Shared {
            uniform: Uniform::new(gpu),
            joints: Uniform::new(gpu),
            atmosphere,
            lights: Texture::new(gpu, sky::LIGHTS_SIZE, TABLE_FORMAT),
            noise: Texture::new(gpu, sky::NOISE_SIZE, sky::BYTE_FORMAT),
            backdrop: Sky::backdrop(stage, world),
            skylines: skylines.texture(gpu),
            meadow_map: map.texture.clone(),
        };
        let bindings = shared.bindings(gpu, None);
        // The tile of noise is made at once, from the seed in this.
        let first = Frame { blend: 1.0, seconds: 0.0, debug: false };
        shared.uniform.write(
            gpu,
            &LandscapeUniform::of(world, first, &look, [Sky::region(&world.layout), map.region()]),
        );
        let sky = Sky::new(stage, &shared, &bindings);
        let foliage = Foliage::grow(world, &look, stage.quality);
        Self {
            glows: Glows::new(stage, world, &skylines, &bindings),
            valley: Valley::new(stage, world, &skylines, &bindings),
            meadow: Meadow::new(stage, world, &look, &bindings),
            wood: Wood::new(stage, world, &look, &foliage.thickness, &bindings),
            owl: Owl::new(stage, world, &bindings),
            underlay: Underlay::default(),
            diagram: None,
            leaves: Leaves::new(stage, world, &look, &foliage, &bindings),
            sky,
            look,
            shared,
            bindings,
            map,
        }
    }

    fn prepare(&mut self, stage: &Stage, encoder: &mut wgpu::CommandEncoder, world: &Scenic, frame: Frame) {
        let land =
            LandscapeUniform::of(world, frame, &self.look, [Sky::region(&world.layout), self.map.region()]);
        self.shared.uniform.write(&stage.gpu, &land);
        self.shared.joints.write(&stage.gpu, &Joints::of(world, frame.blend));
        let (elevation, exposure) = landscape::sky_table_sun(land.sun_elevation);
        self.shared.atmosphere.light(stage, encoder, elevation, exposure);
        self.sky.prepare(stage, encoder, &self.shared);
        self.map.prepare(&stage.gpu, world, frame, &land);
        self.glows.prepare(stage, world, frame, &land);
        self.wood.prepare(stage, world, frame);
        self.owl.prepare(stage, world, frame);
        self.underlay.prepare();
        self.diagram = frame.debug.then(|| self.diagram.take().unwrap_or_else(|| Strokes::new(stage)));
        if let Some(strokes) = &mut self.diagram {
            strokes.set(stage, |strokes| diagram::diagram(strokes, world, frame, land.camera));
        }
    }

    fn draw(&mut self, stage: &Stage, encoder: &mut wgpu::CommandEncoder, _: &Scenic, view: &View) {
        let pass = &mut self.underlay.draw(stage, encoder, view, |pass| {
            pass.set_bind_group(1, &self.bindings.group, &[]);
            self.sky.draw(pass);
        });
        pass.set_bind_group(1, &self.bindings.group, &[]);
        self.glows.draw_heavens(pass);
        self.valley.draw(pass);
        self.glows.draw_village(pass);
        self.wood.draw_far(pass);
        self.meadow.draw_behind_tree(pass);
        self.leaves.draw_behind_branches(pass);
        self.owl.draw_behind_perch(pass);
        self.wood.draw_near(pass);
        self.leaves.draw_before_branches(pass);
        self.owl.draw_before_perch(pass);
        self.meadow.draw_before_tree(pass);
        self.glows.draw_meadow_lights(pass);
        if let Some(strokes) = &self.diagram {
            strokes.draw(pass);
        }
    }
}

//! The list of scenes. Every command, host, generated file and test loops over it.

use std::sync::LazyLock;

use sim_core::settings::{Field, Preset, Settings, Values};
use sim_core::{Input, Setup, Simulation, TooLarge};

use crate::gpu::Shader;
use crate::scene::Painted;
use crate::{Painter, Scene, Stage, World};

#[rustfmt::skip]
pub static SCENES: LazyLock<Vec<SceneKind>> = LazyLock::new(|| vec![
    SceneKind::of::<crate::wator::WatorPainter>(),
    SceneKind::of::<crate::swarm::SwarmPainter>(),
    SceneKind::of::<crate::chase::ChasePainter>(),
    SceneKind::of::<crate::scenic::ScenicPainter>(),
    SceneKind::of::<crate::stampede::StampedePainter>(),
]);

pub fn scene_named(name: &str) -> Option<&'static SceneKind> {
    SCENES.iter().find(|kind| kind.name == name)
}

type Built<T> = Result<T, TooLarge>;
type OpenScene = fn(&Stage, &Values, &Setup, &Input, &dyn Fn() -> bool) -> Built<Option<Box<dyn Scene>>>;

/// A scene's declarations, and the means to build it.
pub struct SceneKind {
    pub name: &'static str,
    pub title: &'static str,
    pub about: &'static str,
    pub columns: &'static [&'static str],
    pub fields: Vec<Field>,
    pub presets: Vec<Preset>,
    pub study_defaults: Values,
    pub shaders: &'static [Shader],
    world: fn(&Values, &Setup) -> Built<Box<dyn World>>,
    scene: OpenScene,
}

impl SceneKind {
    fn of<Art: Painter>() -> Self {
        fn build<Rules: Simulation>(values: &Values, setup: &Setup) -> Built<Rules> {
            Rules::new(&Rules::Settings::from_values(values), setup)
        }
        Self {
            name: Art::World::NAME,
            title: Art::World::TITLE,
            about: Art::World::ABOUT,
            columns: Art::World::COLUMNS,
            fields: <Art::World as Simulation>::Settings::fields(),
            presets: Art::World::presets(),
            study_defaults: Art::World::study_defaults(),
            shaders: Art::SHADERS,
            world: |values, setup| Ok(Box::new(build::<Art::World>(values, setup)?)),
            scene: |stage, values, setup, input, wanted| {
                let scene = Painted::<Art>::open(stage, build(values, setup)?, input, wanted);
                Ok(scene.map(|scene| Box::new(scene) as _))
            },
        }
    }

    pub fn preset(&self, name: &str) -> Option<&Preset> {
        self.presets.iter().find(|preset| preset.name == name)
    }

    /// The bare world at step 0, which needs no GPU.
    pub fn world(&self, values: &Values, setup: &Setup) -> Built<Box<dyn World>> {
        (self.world)(values, setup)
    }

    /// The scene, warmed up and ready to show.
    pub fn open(
        &self,
        stage: &Stage,
        values: &Values,
        setup: &Setup,
        input: &Input,
    ) -> Built<Box<dyn Scene>> {
        Ok(self.open_while(stage, values, setup, input, &|| true)?.expect("it was wanted throughout"))
    }

    /// As [`Self::open`], but it gives up with None as soon as `wanted` turns false.
    pub fn open_while(
        &self,
        stage: &Stage,
        values: &Values,
        setup: &Setup,
        input: &Input,
        wanted: &dyn Fn() -> bool,
    ) -> Built<Option<Box<dyn Scene>>> {
        (self.scene)(stage, values, setup, input, wanted)
    }
}

//! The set's shaders, and the pipelines made from them.
//!
//! A software rasteriser takes up to a tenth of a second to compile each, so at low quality some serve twice.

use wgpu::RenderPipeline;

use super::figure::{Instance, Part, Shading};
use super::floor::Corner;
use super::glows::Glow;
use super::lens::LensUniform;
use super::mesh::SolidVertex;
use super::mood::MoodUniform;
use super::targets::DEPTH;
use super::wakes::WakeCorner;
use crate::gpu::{Bindings, Blend, Module, PipelineBuilder, Shader};
use crate::{Quality, Stage, shader};

macro_rules! set_shader {
    ($($file:literal),+) => {
        shader!(["stampede/set.wgsl", "stampede/haze.wgsl", "stampede/air.wgsl", "stampede/light.wgsl", "stampede/outdoors.wgsl", $($file),+], LensUniform, MoodUniform)
    };
}

pub const ROUGH_SHADER: Shader = set_shader!(
    "noise.wgsl",
    "stampede/rough.wgsl",
    "stampede/windows.wgsl",
    "stampede/floor.wgsl",
    "stampede/varnish.wgsl",
    "stampede/solids.wgsl"
);
pub const FINE_SHADER: Shader =
    set_shader!("stampede/fine.wgsl", "stampede/floor.wgsl", "stampede/varnish.wgsl", "stampede/solids.wgsl");
pub const FIGURES_SHADER: Shader = set_shader!(
    "stampede/figure.wgsl",
    "stampede/bodies.wgsl",
    "stampede/flags.wgsl",
    "stampede/banner.wgsl",
    "stampede/wires.wgsl",
    "stampede/shadows.wgsl",
    "stampede/globe.wgsl",
    "stampede/glows.wgsl",
    "stampede/wakes.wgsl",
    "stampede/steam.wgsl"
);

/// What draws the desk and its props into one layer.
pub struct Layer {
    pub solid: RenderPipeline,
    pub fringe: RenderPipeline,
    /// The wood, and the map.
    pub floor: [RenderPipeline; 2],
    pub streak: RenderPipeline,
}

pub struct Pipelines {
    pub rough: Layer,
    /// At high quality, as is the fine shadow.
    pub fine: Option<Layer>,
    pub reflection: RenderPipeline,
    pub fine_shadow: Option<RenderPipeline>,
    pub depth: RenderPipeline,
    pub shadow: RenderPipeline,
    pin: RenderPipeline,
    wire: RenderPipeline,
    banner: RenderPipeline,
    globe: RenderPipeline,
    pub glow: RenderPipeline,
    pub wake: RenderPipeline,
    pub steam: RenderPipeline,
    pub window: RenderPipeline,
}

/// For quads that add light, and leave the alpha to steer the blur.
fn light<'module>(
    module: &'module Module,
    name: &str,
    bindings: &'module Bindings,
) -> PipelineBuilder<'module> {
    module.pipeline(name).bindings(bindings).strip().depth(DEPTH, false).blend(Blend::Screen).keep_alpha()
}

impl Layer {
    /// `blend` is for a layer that lies over another.
    fn new(stage: &Stage, module: &Module, bindings: &Bindings, blend: Option<Blend>) -> Self {
        let surface = |pipeline: PipelineBuilder| match blend {
            Some(blend) => pipeline.blend(blend).build(),
            None => pipeline.build(),
        };
        let solid =
            |name| module.pipeline(name).vertex_of("solid").bindings(bindings).vertices::<SolidVertex>();
        // It is drawn after the props and writes no depth, so nothing that lies on it can fight it.
        let floor = |name| {
            let pipeline = module.pipeline(name).vertex_of("floor").bindings(bindings);
            surface(pipeline.vertices::<Corner>().depth(DEPTH, false))
        };
        let faces = solid("solid").cull_back().depth(DEPTH, true);
        let [solid, fringe] = match stage.quality {
            Quality::High => {
                [surface(faces), solid("fringe").blend(Blend::Over).keep_alpha().depth(DEPTH, false).build()]
            }
            Quality::Low => {
                let both = faces.blend(Blend::Over).build();
                [both.clone(), both]
            }
        };
        Self {
            solid,
            fringe,
            floor: ["wood", "map"].map(floor),
            streak: light(module, "streak", bindings).instances::<Glow>().build(),
        }
    }
}

impl Pipelines {
    pub fn body(&self, shading: Shading) -> &RenderPipeline {
        match shading {
            Shading::Pin => &self.pin,
            Shading::Wire => &self.wire,
            Shading::Banner => &self.banner,
            Shading::Globe => &self.globe,
        }
    }

    pub fn new(stage: &Stage, bindings: &Bindings) -> Self {
        let (rough, figures) = (stage.compile(&ROUGH_SHADER), stage.compile(&FIGURES_SHADER));
        let is_high = stage.quality == Quality::High;
        let figure = |name, blend| {
            let pipeline = figures.pipeline(name).bindings(bindings).vertices::<Part>();
            let pipeline = pipeline.instances::<Instance>().depth(DEPTH, false).blend(blend);
            // The rough layer's alpha steers the softening.
            if is_high { pipeline.keep_alpha() } else { pipeline }
        };
        let pin = figure("pin", Blend::Over).build();
        let depth = rough.pipeline("depth").bindings(bindings).vertices::<SolidVertex>();
        Self {
            rough: Layer::new(stage, &rough, bindings, None),
            fine: is_high
                .then(|| Layer::new(stage, &stage.compile(&FINE_SHADER), bindings, Some(Blend::Over))),
            reflection: figure("pin", Blend::Over).vertex_of("reflection").build(),
            fine_shadow: is_high.then(|| figure("shadow", Blend::Multiply).vertex_of("fine_shadow").build()),
            depth: depth.cull_back().depth(DEPTH, true).target(None).build(),
            shadow: figure("shadow", Blend::Multiply).build(),
            wire: if is_high { figure("wire", Blend::Over).build() } else { pin.clone() },
            pin,
            banner: figure("banner", Blend::Over).build(),
            globe: figure("globe", Blend::Over).build(),
            glow: light(&figures, "glow", bindings).instances::<Glow>().build(),
            window: rough
                .pipeline("window")
                .bindings(bindings)
                .strip()
                .cull_back()
                .depth(DEPTH, false)
                .build(),
            wake: light(&figures, "wake", bindings).vertices::<WakeCorner>().build(),
            steam: light(&figures, "steam", bindings).build(),
        }
    }
}

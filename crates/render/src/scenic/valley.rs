//! The valley between the meadow and the horizon: a lake, and ridges that stand on their reflections.
//!
//! Each is a coarse strip, trimmed to the part that nothing nearer hides.

use glam::{FloatExt, Vec2};
use sim_core::scenic::Scenic;

use super::landscape::{CAMERA_REACH, MARGIN, layer_shader};
use super::mesh::{Mesh, Strips};
use super::ridges::RIDGE_COUNT;
use super::skylines::Skylines;
use crate::gpu::{Bindings, Blend, Shader};
use crate::{Stage, vertex_struct};

pub const SHADER: Shader = layer_shader!("noise.wgsl", "scenic/lake.wgsl", "scenic/valley.wgsl");

/// World pixels between the columns of a strip. Narrower ones fit the skyline better, but the pixels
/// along every triangle's edge are shaded twice.
const COLUMN: f32 = 56.0;
/// Of the farthest ridge, which moves with the sky, and of the nearest.
const PARALLAX: [f32; 2] = [0.45, 0.85];

vertex_struct! {
    struct LakeVertex {
        place: Vec2,
    }
}

vertex_struct! {
    /// `ridge_vertex` explains the fields.
    struct RidgeVertex {
        site: [f32; 4],
        form: [f32; 4],
        sheerness: f32,
    }
}

pub struct Valley {
    lake: (Mesh<LakeVertex>, wgpu::RenderPipeline),
    ridges: (Mesh<RidgeVertex>, wgpu::RenderPipeline),
}

impl Valley {
    pub fn new(stage: &Stage, world: &Scenic, skylines: &Skylines, bindings: &Bindings) -> Self {
        let layout = &world.layout;
        let width = layout.size.x + 2.0 * MARGIN;
        let count = (width / COLUMN).ceil();
        let columns = || {
            (0..=count as u32)
                .map(|column| column as f32 / count)
                .map(|across| (across, width * across - MARGIN))
        };
        let trim = |x: f32, span: [f32; 2], nearer: usize| trim(world, skylines, x, span, nearer);

        let mut lake = Strips::new();
        lake.add(columns().map(|(_, x)| {
            trim(x, [layout.horizon, f32::MAX], 0).map(|y| LakeVertex { place: Vec2::new(x, y) })
        }));
        let mut ridges = Strips::new();
        for (index, ridge) in skylines.ridges.iter().enumerate() {
            let waterline = ridge.waterline(layout);
            let mist_depth = 0.55 * ridge.height * layout.stretch.powf(0.75);
            ridges.add(columns().map(|(across, x)| {
                let height = (skylines.ceiling(index, x, width / count) + fringe(world)).max(0.0);
                trim(x, [waterline - height, waterline + height], index + 1).map(|y| RidgeVertex {
                    site: [x, y, across * skylines.width() as f32 - 0.5, waterline - y],
                    form: [index as f32, parallax(index), mist_depth, ridge.jaggedness],
                    sheerness: ridge.sheerness(),
                })
            }));
        }
        let module = stage.compile(&SHADER);
        let pipeline = |name| module.pipeline(name).bindings(bindings).blend(Blend::Over);
        Self {
            lake: (lake.upload(&stage.gpu), pipeline("lake").vertices::<LakeVertex>().build()),
            ridges: (ridges.upload(&stage.gpu), pipeline("ridge").vertices::<RidgeVertex>().build()),
        }
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass) {
        self.lake.0.draw(pass, &self.lake.1);
        self.ridges.0.draw(pass, &self.ridges.1);
    }
}

/// Room for a smooth edge and for ripples.
fn fringe(world: &Scenic) -> f32 {
    2.0 + 1.5 * world.pixel.min(12.0)
}

/// How much of the camera's drift a ridge shows. The lake shows as much as the farthest.
pub fn parallax(ridge: usize) -> f32 {
    PARALLAX[0].lerp(PARALLAX[1], nearness(ridge))
}

fn nearness(ridge: usize) -> f32 {
    ridge as f32 / (RIDGE_COUNT - 1) as f32
}

/// Cuts from both ends of a column whatever the meadow, or a ridge from `nearer` on, is sure to hide
/// wherever the camera is.
fn trim(world: &Scenic, skylines: &Skylines, x: f32, [mut top, bottom]: [f32; 2], nearer: usize) -> [f32; 2] {
    let layout = &world.layout;
    let slip = |other: f32| {
        CAMERA_REACH * (other - parallax(nearer.saturating_sub(1))) + Vec2::new(COLUMN, 0.0) + fringe(world)
    };
    let meadow = [-1.0, 1.0].map(|side| layout.ground(x + side * slip(1.0).x, 0.0).y + slip(1.0).y);
    let mut bottom = bottom.min(meadow[0].max(meadow[1]));
    let hidden = |ridge: usize| {
        let (waterline, slip) = (skylines.ridges[ridge].waterline(layout), slip(parallax(ridge)));
        let height = skylines.extent(ridge, x, slip.x)[0] - slip.y;
        let mirrored = if skylines.ridges[ridge].sheerness() > 0.0 { -slip.y } else { height };
        waterline - height..waterline + mirrored
    };
    for [far, near] in
        (nearer..RIDGE_COUNT).zip((nearer..RIDGE_COUNT).rev()).map(|(far, near)| [far, near].map(hidden))
    {
        top = if far.contains(&top) { far.end } else { top };
        bottom = if near.contains(&bottom) { near.start } else { bottom };
    }
    [top, bottom.max(top)]
}

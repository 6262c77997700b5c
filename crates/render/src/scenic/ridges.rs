//! The ridges between the meadow and the horizon: bare peaks far away, and wooded hills nearer.

use glam::{FloatExt, UVec2, Vec2};
use half::f16;
use rand::RngExt;
use sim_core::ease::smoothstep;
use sim_core::noise::field;
use sim_core::random::Seed;
use sim_core::scenic::{Layout, Scenic};

use super::atmosphere::TABLE_FORMAT;
use super::landscape::{CAMERA_REACH, MARGIN, layer_shader};
use super::mesh::{Mesh, Strips};
use crate::gpu::{Bindings, Blend, Gpu, Shader, Texture};
use crate::{Stage, vertex_struct};

pub const SHADER: Shader = layer_shader!("scenic/ridges.wgsl");

/// World pixels between the columns of a strip.
const COLUMN: f32 = 32.0;

/// In world pixels, on a wide screen.
struct Range {
    /// How far its foot is below the horizon.
    foot: f32,
    height: f32,
    /// The distance between summits.
    spacing: f32,
    /// From 0 for rounded hills to 1 for peaks.
    jaggedness: f32,
    /// The height of its trees.
    trees: f32,
}

/// The farthest first.
const RANGES: [Range; 6] = [
    Range { foot: 12.0, height: 135.0, spacing: 470.0, jaggedness: 1.0, trees: 0.0 },
    Range { foot: 42.0, height: 118.0, spacing: 540.0, jaggedness: 0.85, trees: 0.0 },
    Range { foot: 76.0, height: 104.0, spacing: 600.0, jaggedness: 0.5, trees: 3.5 },
    Range { foot: 116.0, height: 98.0, spacing: 660.0, jaggedness: 0.2, trees: 7.0 },
    Range { foot: 162.0, height: 96.0, spacing: 740.0, jaggedness: 0.0, trees: 14.0 },
    Range { foot: 214.0, height: 84.0, spacing: 820.0, jaggedness: 0.0, trees: 30.0 },
];

vertex_struct! {
    struct RidgeVertex {
        place: Vec2,
        /// Its place in the texture of skylines.
        skyline: Vec2,
        /// Above the ridge's foot.
        height: f32,
        /// From 0 for the farthest ridge to 1.
        nearness: f32,
        mist_depth: f32,
    }
}

/// The height of every ridge's crest, at even steps across the world and its margins.
pub struct Skylines {
    step: f32,
    /// Each ridge without its trees, and with them.
    hills: Vec<Vec<f32>>,
    crests: Vec<Vec<f32>>,
}

impl Skylines {
    pub fn new(gpu: &Gpu, world: &Scenic) -> Self {
        let (layout, width) = (&world.layout, world.layout.size.x + 2.0 * MARGIN);
        let count = (width as u32).min(gpu.max_side());
        let step = width / count as f32;
        let ridges = (0..).zip(&RANGES).map(|(index, range)| {
            let seed = world.seed.stream("ridges").at(index);
            let hills: Vec<_> = (0..count)
                .map(|texel| range.hill(seed, layout, (texel as f32 + 0.5) * step - MARGIN))
                .collect();
            let crest = range.wooded(seed.stream("woods"), &hills, step);
            (hills, crest)
        });
        let (hills, crests) = ridges.unzip();
        Self { step, hills, crests }
    }

    /// A row for each ridge. `ridge_fragment` names the channels.
    pub fn texture(&self, gpu: &Gpu, seed: Seed) -> Texture {
        let count = self.crests[0].len();
        let slope = |heights: &[f32], texel: usize, reach: usize| {
            (heights[(texel + reach).min(count - 1)] - heights[texel.saturating_sub(reach)])
                / (2.0 * reach as f32 * self.step)
        };
        let texel = |index: usize| {
            let (ridge, texel) = (index / count, index % count);
            let crest = &self.crests[ridge];
            let mist = field(seed, Vec2::new(texel as f32 * self.step / 330.0, ridge as f32 * 3.7 + 0.4));
            [
                crest[texel],
                1.0 / slope(crest, texel, 1).hypot(1.0),
                slope(&self.hills[ridge], texel, 22),
                mist,
            ]
            .map(f16::from_f32)
        };
        let texture = Texture::new(gpu, UVec2::new(count as u32, RANGES.len() as u32), TABLE_FORMAT);
        texture.write(gpu, &(0..count * RANGES.len()).map(texel).collect::<Vec<_>>());
        texture
    }

    /// The least and the greatest y of a ridge's crest within `reach` of `x`.
    fn extent(&self, layout: &Layout, ridge: usize, x: f32, reach: f32) -> [f32; 2] {
        let crest = &self.crests[ridge];
        let [from, to] =
            [-reach, reach].map(|offset| (((x + MARGIN + offset) / self.step) as usize).min(crest.len() - 1));
        let extreme = |pick: fn(f32, f32) -> f32| crest[from..=to].iter().copied().fold(crest[from], pick);
        [extreme(f32::max), extreme(f32::min)].map(|height| RANGES[ridge].foot_y(layout) - height)
    }
}

impl Range {
    fn foot_y(&self, layout: &Layout) -> f32 {
        layout.horizon + self.foot * layout.stretch
    }

    fn hill(&self, seed: Seed, layout: &Layout, x: f32) -> f32 {
        let octaves = (0..6).map(|octave| {
            let scale = 2.1_f32.powi(octave);
            let noise = field(seed.at(octave as u64), Vec2::new(x * scale / self.spacing, 0.31));
            noise.lerp(0.42 - 1.7 * noise.hypot(0.015), self.jaggedness)
                * 0.36_f32.lerp(0.47, self.jaggedness).powi(octave)
        });
        let height = self.height * layout.stretch.sqrt() * (0.62 + 0.5 * octaves.sum::<f32>()).max(0.12);
        // The land dips where the sun meets it, so that it is seen down to the true horizon.
        let pass =
            [layout.sunrise_x(), layout.sunset_x()].map(|sun| smoothstep(460.0, 30.0, (x - sun).abs()));
        let above_horizon = (height - 0.8 * self.foot * layout.stretch).max(0.0);
        height - above_horizon * (0.82 * pass[1]).max(0.6 * pass[0])
    }

    /// Stands conifers on the hills, in groves.
    fn wooded(&self, seed: Seed, hills: &[f32], step: f32) -> Vec<f32> {
        let (mut crest, mut random) = (hills.to_vec(), seed.generator());
        let mut x = 0.0;
        while let Some(&ground) = hills.get((x / step) as usize).filter(|_| self.trees > 0.0) {
            let grove = smoothstep(-0.35, 0.25, field(seed, Vec2::new(x / 210.0, 0.43)));
            let height = self.trees * random.random_range(0.5..1.15) * (0.25 + 0.75 * grove);
            let radius = 0.3 * height + 0.08 * self.trees * (2.0 - 1.8 * grove) + 0.6;
            for texel in ((x - radius) / step) as usize..(((x + radius) / step) as usize + 1).min(crest.len())
            {
                let out = ((texel as f32 * step - x) / radius).abs();
                let tiers = 0.05 * (out * 17.0).sin();
                crest[texel] = crest[texel].max(ground + height * (1.0 - out.powf(1.9 - grove) + tiers));
            }
            x += radius * random.random_range(0.5..1.3);
        }
        crest
    }
}

pub struct Ridges {
    pipeline: wgpu::RenderPipeline,
    mesh: Mesh<RidgeVertex>,
}

impl Ridges {
    pub fn new(stage: &Stage, layout: &Layout, skylines: &Skylines, bindings: &Bindings) -> Self {
        let width = layout.size.x + 2.0 * MARGIN;
        let columns = (width / COLUMN).ceil();
        let mut strips = Strips::new();
        for (ridge, range) in RANGES.iter().enumerate() {
            strips.add((0..=columns as u32).map(|column| {
                let across = column as f32 / columns;
                let x = width * across - MARGIN;
                // Each strip ends where something nearer is sure to hide it, wherever the camera is.
                let reach = COLUMN + CAMERA_REACH.x / 2.0;
                let meadow = [-reach, reach].map(|offset| layout.ground(x + offset, 0.0).y);
                let nearer =
                    (ridge + 1..RANGES.len()).map(|nearer| skylines.extent(layout, nearer, x, reach)[1]);
                let hidden = nearer.fold(meadow[0].max(meadow[1]), f32::min) + CAMERA_REACH.y / 2.0;
                let top = skylines.extent(layout, ridge, x, COLUMN)[0] - 3.0;
                [top, hidden.max(top)].map(|y| RidgeVertex {
                    place: Vec2::new(x, y),
                    skyline: Vec2::new(across, (ridge as f32 + 0.5) / RANGES.len() as f32),
                    height: range.foot_y(layout) - y,
                    nearness: ridge as f32 / (RANGES.len() - 1) as f32,
                    mist_depth: 0.62 * range.height * layout.stretch.sqrt(),
                })
            }));
        }
        let module = stage.compile(&SHADER);
        let pipeline =
            module.pipeline("ridge").bindings(bindings).vertices::<RidgeVertex>().blend(Blend::Over);
        Self { pipeline: pipeline.build(), mesh: strips.upload(&stage.gpu) }
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass) {
        self.mesh.draw(pass, &self.pipeline);
    }
}

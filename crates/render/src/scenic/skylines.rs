//! The outlines of the ridges: bare peaks far away, and wooded headlands and islands nearer, which
//! part to let the water run toward the sunset.

use glam::{FloatExt, UVec2, Vec2};
use half::f16;
use rand::RngExt;
use sim_core::ease::smoothstep;
use sim_core::noise::field;
use sim_core::random::Seed;
use sim_core::scenic::{Country, Layout, Scenic};

use super::atmosphere::TABLE_FORMAT;
use super::landscape::MARGIN;
use super::palette::Look;
use super::ridges::{RIDGE_COUNT, Ridge, Shore};
use crate::gpu::{Gpu, Texture};

/// A shore climbs from this many world pixels under the water.
const LAKE_BED: f32 = 7.0;
/// Trees grow to their full height only on ground that is this share of it above the water, so that shores taper.
const BEACH: f32 = 0.7;
/// The seed scales the far peaks within this range, and moves the shores apart by up to this many world pixels.
const PEAKS: [f32; 2] = [0.75, 1.4];
const WIDEST_FLOOD: f32 = 420.0;
/// However the seed and the season scale it, no ridge is higher.
const HIGHEST_RIDGE: f32 = 350.0;
/// A strait that is flooded further than this share would be no fjord.
const FJORD_FLOOD: f32 = 0.15;

/// The height of every ridge's crest, at even steps across the world and its margins.
pub struct Skylines {
    /// The farthest first.
    pub ridges: [Ridge; RIDGE_COUNT],
    step: f32,
    /// Each ridge without its trees, and with them.
    hills: Vec<Vec<f32>>,
    crests: Vec<Vec<f32>>,
}

impl Skylines {
    pub fn new(gpu: &Gpu, world: &Scenic, look: &Look) -> Self {
        let (layout, width) = (&world.layout, world.layout.size.x + 2.0 * MARGIN);
        let count = (width as u32).min(gpu.max_side());
        let step = width / count as f32;
        let country = world.seed.stream("country");
        let peaks = look.peaks * PEAKS[0].lerp(PEAKS[1], country.at(0).unit());
        let flood = WIDEST_FLOOD * country.at(1).unit().powi(2) * layout.size.min_element() / layout.size.y;
        let flood = flood * if layout.country == Country::Fjord { FJORD_FLOOD } else { 1.0 };
        let ridges = Ridge::all_of(layout.country);
        let outlines = (0..).zip(&ridges).map(|(index, ridge)| {
            let ridge = ridge.reshaped(peaks, flood);
            let seed = world.seed.stream("ridges").at(index);
            // The lake winds, so that headlands reach into it from each side in turn.
            let winding = if index % 2 == 0 { layout.side } else { -layout.side };
            let channel = layout.sunset_x() + winding * (50.0 + 70.0 * seed.unit());
            let hill = |texel: u32| ridge.hill(seed, layout, channel, (texel as f32 + 0.5) * step - MARGIN);
            let hills: Vec<_> = (0..count).map(hill).collect();
            let crest = ridge.wooded(seed.stream("woods"), &hills, step);
            (hills, crest)
        });
        let (hills, crests) = outlines.unzip();
        Self { ridges, step, hills, crests }
    }

    /// Texels in a row.
    pub fn width(&self) -> usize {
        self.crests[0].len()
    }

    /// A row for each ridge. `skyline_at` names the channels.
    pub fn texture(&self, gpu: &Gpu) -> Texture {
        let count = self.width();
        let slope = |heights: &[f32], texel: usize, reach: usize| {
            let rise = heights[(texel + reach).min(count - 1)] - heights[texel.saturating_sub(reach)];
            rise / (2.0 * reach as f32 * self.step)
        };
        let texel = |index: usize| {
            let (crest, hill, texel) =
                (&self.crests[index / count], &self.hills[index / count], index % count);
            let rise = crest[(texel + 1).min(count - 1)] - crest[texel];
            [crest[texel], rise, slope(hill, texel, 30), hill[texel]].map(f16::from_f32)
        };
        let texture = Texture::new(gpu, UVec2::new(count as u32, RIDGE_COUNT as u32), TABLE_FORMAT);
        texture.write(gpu, &(0..count * RIDGE_COUNT).map(texel).collect::<Vec<_>>());
        texture
    }

    /// A height at `x` such that a line through those at every `column` clears a ridge's crest.
    pub fn ceiling(&self, ridge: usize, x: f32, column: f32) -> f32 {
        let crest = |x: f32| self.extent(ridge, x, self.step)[1];
        let bulge = |other: f32| {
            let shares = (0..=column as u32).map(|step| step as f32 / column);
            shares
                .map(|share| crest(x.lerp(other, share)) - crest(x).lerp(crest(other), share))
                .fold(0.0, f32::max)
        };
        crest(x) + bulge(x - column).max(bulge(x + column))
    }

    /// The least and the greatest height of a ridge's crest within `reach` of `x`.
    pub fn extent(&self, ridge: usize, x: f32, reach: f32) -> [f32; 2] {
        let crest = &self.crests[ridge];
        let [from, to] =
            [-reach, reach].map(|offset| (((x + MARGIN + offset) / self.step) as usize).min(crest.len() - 1));
        [f32::min, f32::max].map(|pick| crest[from..=to].iter().copied().fold(crest[from], pick))
    }
}

impl Ridge {
    fn reshaped(&self, peaks: f32, flood: f32) -> Self {
        let scale = peaks.powf(self.jaggedness * self.jaggedness);
        Self {
            height: (self.height * scale).min(HIGHEST_RIDGE),
            spacing: self.spacing * scale.sqrt(),
            shore: match self.shore {
                Shore::Strait { half_width, slope } => {
                    Shore::Strait { half_width: half_width + flood, slope }
                }
                shore => shore,
            },
            ..*self
        }
    }

    fn hill(&self, seed: Seed, layout: &Layout, channel: f32, x: f32) -> f32 {
        let octaves = (0..6).map(|octave| {
            let scale = 2.1_f32.powi(octave);
            let noise = field(seed.at(octave as u64), Vec2::new(x * scale / self.spacing, 0.31));
            noise.lerp(0.42 - 1.7 * noise.hypot(0.015), self.jaggedness)
                * 0.36_f32.lerp(0.47, self.jaggedness).powi(octave)
        });
        let full = self.height * layout.stretch.powf(0.75);
        let relief = full * (0.62 + 0.5 * octaves.sum::<f32>()).max(0.2);
        // The land dips where the sun meets it, so that it is seen almost down to the true horizon.
        let pass = [layout.sunrise_x(), layout.sunset_x()].map(|sun| smoothstep(520.0, 0.0, (x - sun).abs()));
        let above_horizon = (relief - 0.8 * self.foot * layout.stretch).max(0.0);
        let height = relief - above_horizon * (0.8 * pass[1]).max(0.72 * pass[0]);
        let climb = |inland: f32| {
            let inland = inland.clamp(0.0, 1.0);
            (-LAKE_BED).lerp(height, smoothstep(0.0, 1.0, inland).lerp(inland * (2.0 - inland), 0.4))
        };
        match self.shore {
            Shore::None => height,
            Shore::Strait { half_width, slope } => {
                climb(((x - channel).abs() - half_width / layout.stretch) / slope)
            }
            Shore::Cape { short, slope } => {
                climb(((layout.sunset_x() - x) * layout.side - short / layout.stretch) / slope)
            }
            // The sun's path on the water is kept clear.
            Shore::Drowned(depth) => {
                (relief - full * (depth + 0.3 * pass[0].max(pass[1]).powi(4))).max(-LAKE_BED)
            }
        }
    }

    /// Stands conifers on the hills, in groves.
    fn wooded(&self, seed: Seed, hills: &[f32], step: f32) -> Vec<f32> {
        let (mut crest, mut random) = (hills.to_vec(), seed.generator());
        let mut x = 0.0;
        while let Some(&ground) = hills.get((x / step) as usize).filter(|_| self.trees > 0.0) {
            let grove = smoothstep(-0.35, 0.25, field(seed, Vec2::new(x / 210.0, 0.43)));
            let height = self.trees
                * random.random_range(0.5..1.15)
                * (0.25 + 0.75 * grove)
                * smoothstep(0.0, BEACH * self.trees, ground);
            let radius = 0.3 * height + 0.08 * self.trees * (2.0 - 1.8 * grove) + 0.6;
            let first = ((x - radius) / step) as usize;
            for (texel, top) in
                crest.iter_mut().enumerate().take(((x + radius) / step) as usize + 1).skip(first)
            {
                let out = ((texel as f32 * step - x) / radius).abs();
                let tiers = 0.05 * (out * 17.0).sin();
                *top = top.max(ground + height * (1.0 - out.powf(1.9 - grove) + tiers));
            }
            x += radius * random.random_range(0.5..1.3);
        }
        crest
    }
}

//! The outlines of the ridges: bare peaks far away, and wooded headlands nearer, which part to let
//! a lake run toward the sunset.

use glam::{FloatExt, UVec2, Vec2};
use half::f16;
use rand::RngExt;
use sim_core::ease::smoothstep;
use sim_core::noise::field;
use sim_core::random::Seed;
use sim_core::scenic::{Layout, Scenic};

use super::atmosphere::TABLE_FORMAT;
use super::landscape::MARGIN;
use super::palette::Look;
use crate::gpu::{Gpu, Texture};

/// A headland climbs out of the lake over this many world pixels, from this far under the water.
const SHORE_SLOPE: f32 = 560.0;
const LAKE_BED: f32 = 7.0;
/// The seed scales the far peaks within this range, and moves the shores apart by up to this many world pixels.
const PEAKS: [f32; 2] = [0.75, 1.4];
const WIDEST_FLOOD: f32 = 420.0;

/// In world pixels, on a wide screen.
pub struct Ridge {
    /// How far its waterline is below the horizon.
    foot: f32,
    pub height: f32,
    /// The distance between summits.
    spacing: f32,
    /// From 0 for rounded hills to 1 for peaks.
    pub jaggedness: f32,
    /// The height of its trees.
    trees: f32,
    /// Half the width of the lake where it passes through, unless this ridge lies beyond it.
    strait: Option<f32>,
}

/// The farthest first.
pub const RIDGES: [Ridge; 6] = [
    Ridge { foot: 8.0, height: 150.0, spacing: 470.0, jaggedness: 1.0, trees: 0.0, strait: None },
    Ridge { foot: 24.0, height: 112.0, spacing: 520.0, jaggedness: 0.85, trees: 0.0, strait: None },
    Ridge { foot: 52.0, height: 104.0, spacing: 520.0, jaggedness: 0.55, trees: 3.5, strait: Some(-50.0) },
    Ridge { foot: 92.0, height: 104.0, spacing: 560.0, jaggedness: 0.25, trees: 7.0, strait: Some(20.0) },
    Ridge { foot: 146.0, height: 100.0, spacing: 640.0, jaggedness: 0.0, trees: 15.0, strait: Some(130.0) },
    Ridge { foot: 222.0, height: 96.0, spacing: 760.0, jaggedness: 0.0, trees: 34.0, strait: Some(230.0) },
];

/// The height of every ridge's crest, at even steps across the world and its margins.
pub struct Skylines {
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
        let ridges = (0..).zip(&RIDGES).map(|(index, ridge)| {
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
        let (hills, crests) = ridges.unzip();
        Self { step, hills, crests }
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
        let texture = Texture::new(gpu, UVec2::new(count as u32, RIDGES.len() as u32), TABLE_FORMAT);
        texture.write(gpu, &(0..count * RIDGES.len()).map(texel).collect::<Vec<_>>());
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
    pub fn waterline(&self, layout: &Layout) -> f32 {
        layout.horizon + self.foot * layout.stretch
    }

    fn reshaped(&self, peaks: f32, flood: f32) -> Self {
        let scale = peaks.powf(self.jaggedness * self.jaggedness);
        Self {
            height: self.height * scale,
            spacing: self.spacing * scale.sqrt(),
            strait: self.strait.map(|strait| strait + flood),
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
        let height = self.height * layout.stretch.powf(0.75) * (0.62 + 0.5 * octaves.sum::<f32>()).max(0.2);
        // The land dips where the sun meets it, so that it is seen almost down to the true horizon.
        let pass = [layout.sunrise_x(), layout.sunset_x()].map(|sun| smoothstep(520.0, 0.0, (x - sun).abs()));
        let above_horizon = (height - 0.8 * self.foot * layout.stretch).max(0.0);
        let height = height - above_horizon * (0.8 * pass[1]).max(0.72 * pass[0]);
        self.strait.map_or(height, |strait| {
            let inland = (((x - channel).abs() - strait / layout.stretch) / SHORE_SLOPE).clamp(0.0, 1.0);
            (-LAKE_BED).lerp(height, smoothstep(0.0, 1.0, inland).lerp(inland * (2.0 - inland), 0.4))
        })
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
                * smoothstep(0.0, 3.0, ground);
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

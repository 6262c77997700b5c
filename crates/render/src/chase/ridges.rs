//! A piece of land, as a crest and all that lies below it: a far range, or a boulder.

use glam::{FloatExt, Vec2};
use sim_core::chase::{CAMERA_SWAY, Rock};
use sim_core::random::Seed;

use super::{FISH_DISTANCE, PARALLAX, stone};

/// Scenery reaches this far past the screen, for the camera's drift.
pub const OVERSCAN: Vec2 = Vec2::new(PARALLAX * CAMERA_SWAY.x, PARALLAX * CAMERA_SWAY.y);
/// About this far apart are the points of a crest.
pub const PANEL: f32 = 58.0;
/// The most that the stone's relief eats into an outline at the glass, in world pixels.
const EROSION: f32 = 25.0;
/// Between two posts the stone becomes solid along a line with a slight kink in it, which this allows for.
const KINK: f32 = 4.0;
/// Mist thins out over this share of a ridge's greatest height.
const MIST_DEPTH: f32 = 0.6;
/// Nothing grows on a ridge that is lower than this.
const LEAST_FOOTHOLD: f32 = 55.0;
/// Each one's middle, half width and height, as shares of its rock's.
const BOULDERS: [[f32; 3]; 3] = [[-0.1, 0.86, 1.0], [0.5, 0.52, 0.55], [-0.56, 0.48, 0.36]];
/// The most that a boulder's summit lies off its middle, as a share of its half width.
const LOPSIDEDNESS: f32 = 0.5;
/// The deepest notch in its crest, as a share of its height.
const CRAGGINESS: f32 = 0.2;

#[derive(Clone, Copy)]
pub struct Fertility {
    /// Patches for each thousand pixels of its width.
    pub coral: f32,
    /// Of all the stalks, it has those between these shares.
    pub kelp: [f32; 2],
}

const BOULDER_FERTILITY: Fertility = Fertility { coral: 5.0, kelp: [0.0; 2] };

pub struct Ridge {
    pub distance: f32,
    /// From left to right, on the screen. It lies at the foot wherever the ridge has a gap.
    pub crest: Vec<Vec2>,
    pub foot: f32,
    pub tallest: f32,
    /// How much of its foot is lost in mist, from 0 to 1.
    pub mist: f32,
    /// The height over which its foot sinks into the sand.
    pub sinking: f32,
    pub fertility: Fertility,
    pub seed: Seed,
}

impl Ridge {
    /// The boulders of a rock from back to front, all within the dome that the fish avoid.
    pub fn boulders(rock: &Rock, seed: Seed) -> impl Iterator<Item = Self> {
        let (mirror, foot) = (seed.signed().signum(), rock.foot.y + OVERSCAN.y);
        (0..).zip(BOULDERS).map(move |(index, [aside, half_width, height])| {
            let seed = seed.at(index);
            let tallest = height * rock.height + OVERSCAN.y + EROSION / 2.0;
            let sides = (3.0 * half_width * rock.half_width / PANEL).max(7.0) as u32;
            let crest = (0..=sides).map(|side| {
                let along = 2.0 * side as f32 / sides as f32 - 1.0;
                let along = along * (1.35 - 0.35 * along * along);
                let across = mirror * aside + half_width * along;
                let skewed = along + LOPSIDEDNESS * seed.stream("lean").signed() * (1.0 - along * along);
                let fullness = 0.4 + 0.5 * seed.stream("fullness").unit();
                let notch = CRAGGINESS * seed.at(side.into()).unit().powi(2);
                let mound = (1.0 - skewed * skewed).max(0.0).powf(fullness) * (1.0 - notch);
                let dome = rock.height * (1.0 - across * across).max(0.0).sqrt() + OVERSCAN.y + EROSION / 2.0;
                Vec2::new(rock.foot.x + across * rock.half_width, foot - (tallest * mound).min(dome))
            });
            Self {
                distance: FISH_DISTANCE,
                crest: crest.collect(),
                foot,
                tallest,
                mist: 0.0,
                sinking: 0.0,
                fertility: BOULDER_FERTILITY,
                seed,
            }
        })
    }

    pub fn crest_at(&self, x: f32) -> f32 {
        self.between_posts(x, |post| self.crest[post].y)
    }

    /// The height below which erosion lets nothing show through.
    pub fn solid_at(&self, x: f32) -> f32 {
        self.between_posts(x, |post| self.crest[post].y - (self.erosion() + KINK) / self.normal(post).y)
    }

    fn between_posts(&self, x: f32, height: impl Fn(usize) -> f32) -> f32 {
        let next = self.crest.partition_point(|point| point.x < x);
        let Some(&[from, to]) = self.crest.get(next.wrapping_sub(1)..=next) else { return self.foot };
        height(next - 1).lerp(height(next), (x - from.x) / (to.x - from.x))
    }

    /// Straight out from a point of the crest.
    pub fn normal(&self, post: usize) -> Vec2 {
        (self.crest[post.saturating_sub(1)] - self.crest[(post + 1).min(self.crest.len() - 1)])
            .perp()
            .normalize()
    }

    /// The most that the stone's relief eats into its outline.
    pub fn erosion(&self) -> f32 {
        (EROSION * (1.0 - 0.25 * self.distance)).min(0.09 * self.tallest)
    }

    /// Its opacity at a height, which is 1 or more wherever it has not begun to sink into the sand.
    pub fn solidity(&self, y: f32) -> f32 {
        if self.sinking > 0.0 { (self.foot - y) / self.sinking } else { 1.0 }
    }

    /// How much of the light from above gets down to a height.
    pub fn exposure_at(&self, y: f32) -> f32 {
        ((self.foot - y) / (0.55 * self.tallest + 60.0)).min(1.0)
    }

    /// How much of it the mist that lies along the floor hides at a height.
    pub fn mist_at(&self, y: f32) -> f32 {
        self.mist * (1.0 - (self.foot - OVERSCAN.y - y) / (MIST_DEPTH * self.tallest)).clamp(0.0, 1.0).powi(2)
    }

    /// The height of the crest, where that is high enough for anything to grow on.
    pub fn standing(&self, x: f32) -> Option<f32> {
        Some(self.crest_at(x))
            .filter(|crest| *crest < self.foot - LEAST_FOOTHOLD && self.mist_at(*crest) < 0.6)
    }

    /// Where a place on it lies on the wall of stone.
    pub fn texel_at(&self, place: Vec2) -> Vec2 {
        let wall = stone::TEXELS.as_vec2();
        let scale = (0.8 + 0.9 * self.distance).min(wall.y / self.tallest);
        Vec2::new(place.x * scale + wall.x * self.seed.unit(), (place.y - self.foot + self.tallest) * scale)
    }
}

//! The composition: where the horizon, the tree, the fence and the sun's path lie on this screen.

use glam::Vec2;

use super::Country;
use super::composition::{Composition, Hook};
use crate::WORLD_SHORT_SIDE;
use crate::ease::smoothstep;
use crate::noise::field;
use crate::random::Seed;

/// World pixels in a metre, at the tree.
pub const METRE: f32 = 90.0;
/// How far the tree and the fence stand in front of the meadow's crest, which is at depth 0.
pub const TREE_DEPTH: f32 = 0.14;

/// A wider screen gets more landscape at each side, and the same scene in its middle.
const WIDEST_STAGE: f32 = 2700.0;
/// The meadow goes on this far below the screen, so that grass rooted there reaches into view.
const APRON: f32 = 50.0;
/// Between posts 0 and 1, and of post 0.
const FENCE_SPAN: f32 = 2.6 * METRE;
const POST_HEIGHT: f32 = 1.2 * METRE;
/// Each post of the fence looks this much larger than the one before, up to the nearest.
const POST_GROWTH: f32 = 1.27;
const NEAREST_POST: i32 = 2;
/// The rope is tied this far up its posts.
const TIE_HEIGHT: f32 = 0.86;

#[derive(Clone, Debug)]
pub struct Layout {
    pub size: Vec2,
    /// Never `Any`.
    pub country: Country,
    /// 1 if the open sky and the sunset are to the right of the tree, and -1 if to the left.
    pub side: f32,
    /// 1 if the fence leaves by the right edge, and -1 if by the left.
    pub fence_way: f32,
    pub lantern: Hook,
    /// How much taller the land is drawn on a tall screen.
    pub stretch: f32,
    /// The y of the true horizon.
    pub horizon: f32,
    /// World pixels in a radian of sky.
    pub focal: f32,
    plan: Composition,
    seed: Seed,
}

#[derive(Clone, Copy, Debug)]
pub struct Post {
    pub foot: Vec2,
    pub top: Vec2,
    /// How large it looks, against post 0.
    pub scale: f32,
}

impl Post {
    /// Where the rope is tied.
    pub fn tie(self) -> Vec2 {
        self.foot.lerp(self.top, TIE_HEIGHT)
    }
}

impl Layout {
    pub fn new(seed: Seed, country: Country, size: Vec2) -> Self {
        let stretch = (size.y / WORLD_SHORT_SIDE).min(1.8);
        let country = country.settled(seed.stream("valley"));
        let plan =
            Composition::of(country, seed.stream("composition")).fitted(smoothstep(1080.0, 1920.0, size.x));
        let side = if seed.stream("side").unit() < 0.6 { 1.0 } else { -1.0 };
        Self {
            size,
            country,
            side,
            fence_way: side * (plan.fence - plan.tree).signum(),
            lantern: plan.lantern,
            stretch,
            horizon: size.y - plan.horizon * stretch,
            focal: WORLD_SHORT_SIDE * stretch.powf(0.75),
            plan,
            seed: seed.stream("meadow"),
        }
    }

    fn stage_width(&self) -> f32 {
        self.size.x.min(WIDEST_STAGE)
    }

    /// The x that is `share` of the way across the stage, from the tree's side.
    pub fn across(&self, share: f32) -> f32 {
        self.size.x / 2.0 + self.side * (share - 0.5) * self.stage_width()
    }

    pub fn sunrise_x(&self) -> f32 {
        self.across(self.plan.sunrise)
    }

    pub fn sunset_x(&self) -> f32 {
        self.across(self.plan.sunset)
    }

    fn tree_x(&self) -> f32 {
        self.across(self.plan.tree)
    }

    /// The size of the tree, against the largest that would fit.
    pub(super) fn stature(&self) -> f32 {
        self.plan.stature
    }

    pub fn tree_foot(&self) -> Vec2 {
        self.ground(self.tree_x(), TREE_DEPTH)
    }

    /// The point of the meadow at `depth`, from 0 at its crest to 1 just below the screen.
    pub fn ground(&self, x: f32, depth: f32) -> Vec2 {
        let fall = smoothstep(0.0, self.plan.knoll_width, (x - self.tree_x()).abs());
        let roll = field(self.seed, Vec2::new(x / 520.0, 0.37));
        let crest = self.size.y - (self.plan.crest - self.plan.fall * fall + 14.0 * roll) * self.stretch;
        Vec2::new(x, crest + (self.size.y + APRON - crest) * depth)
    }

    /// A post of the fence along the brink. From 0 up they come nearer and leave by the side.
    /// Below 0 they go over the crest, and down into the valley.
    pub fn post(&self, index: i32) -> Post {
        let scale_of = |index: i32| POST_GROWTH.powi(index.min(NEAREST_POST));
        let spans = (0..index).map(scale_of).sum::<f32>() - (index..0).map(scale_of).sum::<f32>();
        let x = self.across(self.plan.fence)
            + self.fence_way * (spans - 1.0) * FENCE_SPAN.min(0.17 * self.stage_width());
        let (scale, luck) = (scale_of(index), self.seed.at(index as u64));
        let sunk = 3.0 * index.min(0).pow(2) as f32;
        let foot =
            self.ground(x, TREE_DEPTH * (1.0 + 0.7 * index.clamp(-1, NEAREST_POST) as f32)) + Vec2::Y * sunk;
        let up = Vec2::new(0.08 * luck.signed(), 0.06 * luck.at(0).signed() - 1.0);
        Post { foot, top: foot + up * POST_HEIGHT * scale, scale }
    }

    /// The point of the sky at `elevation` radians.
    pub fn sky(&self, x: f32, elevation: f32) -> Vec2 {
        Vec2::new(x, self.horizon - elevation * self.focal)
    }
}

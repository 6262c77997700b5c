//! A camera that frames the ribbons. It only looks: the rules know nothing of it.
//!
//! A calm camera is always late. This one watches a copy of the world that runs ahead of the picture,
//! so it arrives with the ribbons.

use glam::{DVec2, FloatExt, Vec2, Vec2Swizzles, Vec4, Vec4Swizzles};
use sim_core::ease::{approach, phase, smoothstep};
use sim_core::noise::{drift, wander};
use sim_core::swarm::{Framing, Swarm};
use sim_core::{Input, Simulation, WORLD_SHORT_SIDE};

use super::comet;
use super::margin::Margin;
use crate::{Frame, uniform_struct};

/// The lag of each of the two stages that smooth its motion.
const EASING_SECONDS: f32 = 1.3;
pub const FORESIGHT_SECONDS: f64 = 2.2;
/// A place counts toward the picture for this share of `trail`, and for this many seconds at least.
const MEMORY_SHARE: f32 = 0.35;
const SHORTEST_MEMORY: f32 = 1.5;
/// From the ribbons' mean to an edge of the frame, in their standard deviations.
const REACH: f32 = 1.95;
/// It makes room for the comet and this many world pixels beyond, and gives it up in about these seconds.
const COMET_MARGIN: f32 = 90.0;
const COMET_MEMORY: f32 = 7.0;
/// It lets the comet go rather than reach farther than this, and sooner along a long screen.
const FARTHEST_REACH: f32 = 3.5;
/// Bees with a `trail` of fewer seconds than this would outrun a close shot, so it stands back.
/// Also in `trails.wgsl`.
const CLOSE_TRAIL: f32 = 5.0;
/// Bees that run along one axis would otherwise be sheared without limit.
const GREATEST_SHEAR: Vec2 = Vec2::ONE;
/// Over minutes it moves in and out by this share.
const BREATHING: f32 = 0.12;
const BREATH_SECONDS: f64 = 50.0;
const ZOOM: std::ops::Range<f32> = 0.55..2.6;
/// It magnifies one axis up to this much more than the other, as a plane seen at a slant is.
/// A long screen is allowed more along its length.
const GREATEST_SLANT: f32 = 1.35;
/// Silk that runs along a diagonal would be a spear. The view is sheared to open it out, by this
/// share of what would leave it with no slant at all.
const SHEAR: f32 = 0.5;
/// How much farther one edge of the frame can be than the middle, as a share of the distance.
const LEAN: f32 = 0.22;
const LEAN_SECONDS: f64 = 23.0;
/// It circles its axis, which shifts the far ribbons against the near by this many world pixels.
const PARALLAX: f32 = 150.0;
const CIRCLING_SECONDS: f64 = 83.0;
/// Also in `lens.wgsl`.
const NEAREST: f32 = 0.4;
const PERSPECTIVE: f32 = 0.3;
/// Also in `trails.wgsl`.
const HEAVIEST_DEPTH: f32 = -0.8;
const SINKING: f32 = 0.9;

uniform_struct! {
    /// `Lens` in `lens.wgsl`, which explains each field.
    pub struct Lens {
        middle: Vec2,
        focus: Vec2,
        zoom: Vec2,
        lean: Vec2,
        parallax: Vec2,
        relief: f32,
        sinking: f32,
        shear: Vec2,
        padding: Vec2,
    }
}

impl Lens {
    /// `project` in `lens.wgsl`, for the escaper's plane.
    pub fn project(&self, position: Vec2) -> Vec2 {
        let offset = self.offset(position, 0.0);
        self.middle + offset / self.distance(offset, 0.0)
    }

    /// From the middle of the screen, before perspective.
    pub fn offset(&self, position: Vec2, depth: f32) -> Vec2 {
        (sheared(position, self.shear, self.middle) - self.focus) * self.zoom + self.parallax * depth
    }

    /// What perspective divides that by.
    pub fn distance(&self, offset: Vec2, depth: f32) -> f32 {
        (1.0 + self.lean.dot(offset) + PERSPECTIVE * depth).max(NEAREST)
    }

    /// `depth_at` in `trails.wgsl`, for the chaser at the share `rank` of the ranks.
    pub fn depth(&self, rank: f32, age: f32, trail: f32) -> f32 {
        HEAVIEST_DEPTH * self.relief * rank + SINKING * self.sinking * age / trail.max(CLOSE_TRAIL)
    }
}

fn sheared(position: Vec2, shear: Vec2, middle: Vec2) -> Vec2 {
    position + shear * (position - middle).yx()
}

/// How the camera is set.
#[derive(Clone, Copy)]
struct Shot {
    focus: Vec2,
    /// Its logarithm.
    zoom: Vec2,
    shear: Vec2,
}

impl Shot {
    fn of_whole(world: &Swarm) -> Self {
        Self { focus: world.world_size / 2.0, zoom: Vec2::ZERO, shear: Vec2::ZERO }
    }

    fn lerp(self, other: Self, share: f32) -> Self {
        Self {
            focus: self.focus.lerp(other.focus, share),
            zoom: self.zoom.lerp(other.zoom, share),
            shear: self.shear.lerp(other.shear, share),
        }
    }
}

pub struct Camera {
    scout: Swarm,
    /// How many seconds the scout is ahead.
    lead: f64,
    /// Of the places where bees have lately been.
    mean: Vec2,
    variance: Vec2,
    covariance: f32,
    /// The least and the greatest corner of where the comet has lately been.
    comet_range: [Vec2; 2],
    /// Half smoothed, and then before and after the last step.
    aim: Shot,
    shots: [Shot; 2],
    margin: Margin,
}

impl Camera {
    pub fn new(world: &Swarm) -> Self {
        let middle = world.world_size / 2.0;
        let whole = Shot::of_whole(world);
        Self {
            scout: world.clone(),
            lead: 0.0,
            mean: middle,
            variance: (middle / REACH).powf(2.0),
            covariance: 0.0,
            comet_range: [middle; 2],
            aim: whole,
            shots: [whole; 2],
            margin: Margin::default(),
        }
    }

    pub fn observe(&mut self, world: &Swarm) {
        if self.scout.settings == world.settings {
            self.scout_on();
        } else {
            (self.scout, self.lead) = (world.clone(), 0.0);
        }
        // It gains its lead a step at a time, so that no step takes long.
        if self.lead < FORESIGHT_SECONDS {
            self.scout_on();
            self.lead += world.step_seconds();
        }
        let share = approach(world.step_seconds() as f32, EASING_SECONDS);
        self.aim = self.aim.lerp(self.best_shot(), share);
        self.shots = [self.shots[1], self.shots[1].lerp(self.aim, share)];
    }

    pub fn lens(&self, world: &Swarm, frame: Frame) -> Lens {
        let middle = world.world_size / 2.0;
        // The diagram's circles are true only when seen squarely.
        if world.settings.camera == Framing::Fixed || frame.debug {
            return Lens { middle, focus: middle, zoom: Vec2::ONE, ..bytemuck::Zeroable::zeroed() };
        }
        let closeness = smoothstep(0.0, CLOSE_TRAIL, world.settings.trail);
        let shot = Shot::of_whole(world).lerp(self.shots[0].lerp(self.shots[1], frame.blend), closeness);
        let seed = world.seed.stream("camera");
        let breath = BREATHING * drift(seed.at(0), frame.seconds / BREATH_SECONDS);
        let turn = phase(frame.seconds, CIRCLING_SECONDS) + seed.at(1).unit();
        let calm = Lens {
            middle,
            focus: shot.focus,
            zoom: (shot.zoom + breath).exp(),
            lean: LEAN * wander(seed.at(2), frame.seconds / LEAN_SECONDS) / middle,
            parallax: PARALLAX * Vec2::from_angle(std::f32::consts::TAU * turn),
            // Chasers that are alike keep to one plane, and stay a rope.
            relief: (2.0 * world.settings.variety as f32).min(1.0),
            sinking: 1.0,
            shear: shot.shear,
            padding: Vec2::ZERO,
        };
        self.margin.widen(calm, frame.blend, closeness)
    }

    /// Steps the scout, and takes its bees into the mean, the variance and the range.
    fn scout_on(&mut self) {
        let scout = &mut self.scout;
        scout.step(&Input::default());
        self.margin.observe(scout);
        let moments = |position: DVec2| {
            let offset = position.as_vec2() - self.mean;
            (Vec4::from((offset, offset * offset)), offset.element_product())
        };
        let sums = scout.chasers.iter().map(|chaser| moments(chaser.position));
        let (all, product) = sums.fold((Vec4::ZERO, 0.0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
        let (all, product) = (all / scout.chasers.len() as f32, product / scout.chasers.len() as f32);
        let memory = (MEMORY_SHARE * scout.settings.trail).max(SHORTEST_MEMORY);
        let share = approach(scout.step_seconds() as f32, memory);
        let shift = all.xy() * share;
        self.mean += shift;
        self.variance = self.variance.lerp(all.zw(), share) - shift * shift;
        self.covariance = self.covariance.lerp(product, share) - shift.element_product();

        let [comet, mean] = [comet::bee(scout).position.as_vec2(), self.mean]
            .map(|place| sheared(place, self.aim.shear, scout.world_size / 2.0));
        let share = approach(scout.step_seconds() as f32, COMET_MEMORY);
        let [least, greatest] = self.comet_range.map(|corner| corner.lerp(mean, share));
        self.comet_range = [least.min(comet - COMET_MARGIN), greatest.max(comet + COMET_MARGIN)];
    }

    /// What would frame all that the scout has seen.
    fn best_shot(&self) -> Shot {
        let length = self.scout.world_size / WORLD_SHORT_SIDE;
        let spread = self.variance.max(Vec2::ONE).map(f32::sqrt);
        let correlation = (self.covariance / spread.element_product()).clamp(-1.0, 1.0);
        let shear = (-SHEAR * correlation * spread / spread.yx()).clamp(-GREATEST_SHEAR, GREATEST_SHEAR);
        let mean = sheared(self.mean, shear, self.scout.world_size / 2.0);
        let variance = self.variance + shear * (2.0 * self.covariance + shear * self.variance.yx());
        let spread = variance.max(Vec2::ONE).map(f32::sqrt);
        let farthest = (FARTHEST_REACH / length.map(f32::cbrt)).max(Vec2::splat(REACH));
        let [least, greatest] = self.comet_range;
        let [before, after] =
            [mean - least, greatest - mean].map(|room| room.clamp(REACH * spread, farthest * spread));
        let fit = self.scout.world_size / (before + after);
        let zoom = fit.min(GREATEST_SLANT * length.map(f32::sqrt) * fit.yx());
        let zoom = zoom.map(|zoom| zoom.clamp(ZOOM.start, ZOOM.end).ln());
        Shot { focus: mean + (after - before) / 2.0, zoom, shear }
    }
}

//! A bright throng flickers as it streams past, so the key dims for the busiest part of the picture.
//!
//! The far herd has a dimmer of its own. It often runs against the camera while the leaders keep their places.

use glam::{FloatExt, Vec2};
use sim_core::ease::{approach, smoothstep};
use sim_core::stampede::{Role, Shape, Stampede};
use sim_core::{STEP_SECONDS, WORLD_SHORT_SIDE};

use super::gait::Gait;
use super::lens::Lens;
use super::models::{FLAG_HEIGHT, HOIST};
use crate::Quality;

const SECONDS: f32 = STEP_SECONDS as f32;
/// The picture is judged around so many points across and down, within this share of it each way.
const COLUMNS: usize = 6;
const ROWS: usize = 5;
const REACH: f32 = 0.3;
/// No more pins than this stand for all of them.
const MOST_JUDGED: usize = 512;
/// A runner starts to flicker, and does so in full, when it passes so many of its own widths in a second.
const PACES: [f32; 2] = [0.3, 5.5];
/// Hops at full vigour count as this pace.
const BOUNDING: f32 = 1.2;
/// Paperclips and pencils have so many times the edges of a flag.
const THIN_EDGINESS: f32 = 1.8;
/// A banner and a binder clip flicker as much as so many flags.
const BANNER_BULK: f32 = 8.0;
const CLIP_BULK: f32 = 7.0;
/// Small pins are many and mostly hide each other, so each counts by this power of its size.
const HIDING: f32 = 0.6;
/// Between these depths of focus the whole herd comes into the light and into view, and counts so many times as much.
const OPEN_FOCUSES: [f32; 2] = [30.0, 50.0];
const OPENNESS: f32 = 1.7;
/// The key is halfway down when this much flickers around one point, in squares of the picture's shorter side.
const HALVING: f32 = 0.041;
const LEAST_LIGHT: f32 = 0.12;
/// Between these shares of the focus a runner comes to count in full. Nearer ones are dark, and mostly below the frame.
const FOREGROUND: [f32; 2] = [0.15, 0.8];
/// As shares of the focus, the depths between which a runner becomes one of the far herd. Also in `set.wgsl`.
const FAR_DEPTHS: [f32; 2] = [1.2, 1.6];
/// What such a runner adds to the commotion near and far, for it is blurred and veiled.
const FAR_SHARES: Vec2 = Vec2::new(0.15, 0.6);
/// The seconds in which it dims, and comes back.
const LAGS: [f32; 2] = [0.15, 0.6];

/// The shares of the key to turn on near and far, a step after they were `dimmers`. The gaits are from before that
/// step and after it.
pub fn dimmed(dimmers: Vec2, world: &Stampede, gaits: &[Vec<Gait>; 2]) -> Vec2 {
    let goals = commotion(world, gaits)
        .map(|amount| LEAST_LIGHT.lerp(1.0, (1.0 + (amount / HALVING).powi(3)).recip()));
    let lags = Vec2::select(goals.cmpgt(dimmers), Vec2::splat(LAGS[1]), Vec2::splat(LAGS[0]));
    dimmers + (goals - dimmers) * lags.map(|lag| approach(SECONDS, lag))
}

fn commotion(world: &Stampede, [before, now]: &[Vec<Gait>; 2]) -> Vec2 {
    let lenses = [0.0, 1.0].map(|blend| Lens::new(world.camera.pose(blend), world.world_size, Quality::High));
    let (physique, leaders) = (world.physique(), world.camera.leaders.at(1.0));
    let edginess = if world.settings.shape == Shape::Flags { 1.0 } else { THIN_EDGINESS };
    let stride = world.homes.len().div_ceil(MOST_JUDGED);
    let openness = 1.0.lerp(OPENNESS, smoothstep(OPEN_FOCUSES[0], OPEN_FOCUSES[1], lenses[1].focus));
    let weight = openness * edginess * physique.size.powf(HIDING) * stride as f32;
    let mut sums = [[Vec2::ZERO; COLUMNS]; ROWS];
    // `scale` sets how fine a runner's pattern is, and it covers `bulk` times as much of the picture as a flag of that scale.
    let mut add = |id: usize, scale: f32, bulk: f32, edginess: f32| {
        let depth = lenses[1].depth(now[id].place.extend(0.0)) / lenses[1].focus;
        let bulk = bulk * smoothstep(FOREGROUND[0], FOREGROUND[1], depth);
        let flags = [&before[id], &now[id]].map(|gait| gait.place.extend(HOIST.z * scale));
        if let (Some(from), Some(to)) = (lenses[0].locate(flags[0]), lenses[1].locate(flags[1]))
            && bulk > 0.0
        {
            let width = lenses[1].pixels(flags[1], FLAG_HEIGHT * scale);
            let pace = Vec2::new(from.distance(to) / (width * SECONDS), BOUNDING * now[id].vigour).length();
            let amount =
                bulk * (width / WORLD_SHORT_SIDE).powi(2) * smoothstep(PACES[0], PACES[1], pace * edginess);
            let farness = smoothstep(FAR_DEPTHS[0], FAR_DEPTHS[1], depth);
            let amount = amount * Vec2::ONE.lerp(FAR_SHARES, farness);
            let place = to / world.world_size;
            let across = nearnesses::<COLUMNS>(place.x);
            for (sums, down) in sums.iter_mut().zip(nearnesses::<ROWS>(place.y)) {
                sums.iter_mut().zip(across).for_each(|(sum, across)| *sum += amount * across * down);
            }
        }
    };
    for id in (0..world.homes.len()).step_by(stride) {
        let glory: f32 = leaders.iter().filter(|leader| leader.pin == id).map(|leader| leader.glory).sum();
        add(id, physique.scale, weight * 1.0.lerp(BANNER_BULK, glory), edginess);
    }
    for (id, roamer) in
        (world.homes.len()..).zip(&world.roamers.all).filter(|(_, roamer)| roamer.role == Role::Predator)
    {
        add(id, world.roamers.size, CLIP_BULK * roamer.presence, THIN_EDGINESS);
    }
    sums.as_flattened().iter().copied().fold(Vec2::ZERO, Vec2::max)
}

/// From 1 to 0, of a share of the picture to each of its points along one axis.
fn nearnesses<const COUNT: usize>(share: f32) -> [f32; COUNT] {
    std::array::from_fn(|index| (1.0 - (share - (index as f32 + 0.5) / COUNT as f32).abs() / REACH).max(0.0))
}

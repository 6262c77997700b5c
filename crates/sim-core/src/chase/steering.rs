//! What fish do about what they see, a vector of them at a time.

use fearless_simd::prelude::*;
use glam::Vec2;

use super::chart::Chart;
use super::{Build, Rock, SECONDS, Settings, Threat};
use crate::ease::{approach, phase};
use crate::flock::{Batch, Space};
use crate::lanes::{self, Vec2s};

/// Each wish is weighed against holding the present course, which weighs 1.
const ALIGNMENT: f32 = 2.3;
const COHESION: f32 = 0.9;
const SEPARATION: f32 = 1.6;
const WANDER: f32 = 0.32;
/// A fish with more flockmates than this makes for thinner water instead of their centre.
const COMFORTABLE_FLOCKMATES: f32 = 8.0;
/// As a share of the vision range: a nearer flockmate is too near.
const PERSONAL_SPACE: f32 = 0.5;
/// A fish's own meander repeats a whole number of times in this many seconds.
const MEANDER_SECONDS: f64 = 60.0;
const MEANDERS: [f32; 2] = [9.0, 24.0];
/// Seconds in which a calm fish takes up a new course.
const CALM_LAG: f32 = 0.14;
/// What is left of the climb or dive in the course that a fish wants. It would rather swim level.
const LEVELLING: f32 = 0.88;
const PACE_VARIETY: f32 = 0.12;
/// How much a fish hurries when its wishes lie ahead of it, and dawdles when they lie behind.
const EAGERNESS: f32 = 0.22;

/// Alarm passes from fish to fish, and weakens to a third over this many pixels.
const ALARM_REACH: f32 = 380.0;
/// Pixels a second, roughly: several times as fast as the fish themselves.
const ALARM_SPEED: f32 = 420.0;
const ALARM_RISE_SECONDS: f32 = 0.12;
const ALARM_FADE_SECONDS: f32 = 0.9;
/// The share of the way from its calm speed to its top speed that full alarm takes a fish.
const ALARM_HASTE: f32 = 0.22;

/// The most timid fish likes to keep this many flee radii from a shark. This many pixels nearer, it
/// wants that as much as it wants to hold its course.
const WIDEST_BERTH: f32 = 1.7;
const BERTH_SOFTNESS: f32 = 34.0;

/// A fish this near to a rock begins to turn along it.
const ROCK_CAUTION: f32 = 80.0;
/// A fish that reaches a rock is put back this far out, in radii, so that rounding leaves it outside.
const ROCK_SKIN: f32 = 1.001;

/// One species' rules for one step.
pub(super) struct Steering<'a> {
    pub settings: &'a Settings,
    pub build: &'a Build,
    pub chart: &'a Chart,
    pub space: Space,
    pub threats: &'a [Threat],
    pub rocks: &'a [Rock],
    pub seconds: f64,
}

/// A vector of fish.
struct Fish<S: Simd> {
    position: Vec2s<S>,
    velocity: Vec2s<S>,
    alarm: S::f32s,
    /// From 0 to 1, and each one's own for life.
    character: S::f32s,
}

impl Steering<'_> {
    /// Steers and moves a batch, and counts those that flee.
    #[inline(always)]
    pub fn swim<S: Simd>(&self, simd: S, batch: Batch<()>) -> u32 {
        let top_speed = S::f32s::splat(simd, self.settings.fish_speed * self.build.speed);
        let [calm_force, flee_force] = [self.settings.fish_force, self.settings.flee_force]
            .map(|force| force * self.build.speed * SECONDS);
        let vision = self.build.vision;
        let (retold, contagion) = ((-vision / ALARM_REACH).exp(), (ALARM_SPEED * SECONDS / vision).min(1.0));
        let (rise, fade) = (approach(SECONDS, ALARM_RISE_SECONDS), approach(SECONDS, ALARM_FADE_SECONDS));
        let (calm_share, meander) = (approach(SECONDS, CALM_LAG), phase(self.seconds, MEANDER_SECONDS));

        // A batch is a level strip of the sea, and most dangers are nowhere near it.
        let (mut least, mut most) = (S::f32s::splat(simd, batch.y[0]), S::f32s::splat(simd, batch.y[0]));
        for first in (0..batch.len()).step_by(S::f32s::LEN) {
            let y = lanes::first_lanes(simd, batch.len() - first)
                .select(lanes::load(simd, &batch.y[first..]), least);
            (least, most) = (least.min(y), most.max(y));
        }
        let [top, bottom] = [least.reduce_min(), most.reduce_max()];
        let near_rocks = self.rocks.iter().any(|rock| bottom > rock.top() - ROCK_CAUTION);
        let rocks = if near_rocks { self.rocks } else { &[] };

        let mut fleeing = 0;
        for first in (0..batch.len()).step_by(S::f32s::LEN) {
            let id: S::u32s = lanes::load(simd, &batch.id[first..]);
            let mut fish = Fish {
                position: Vec2s::load(simd, [batch.x, batch.y], first),
                velocity: Vec2s::load(simd, [batch.vx, batch.vy], first),
                alarm: lanes::load(simd, &batch.signal[first..]),
                character: S::f32s::from_bits(((id * 0x9e37_79b9) >> 9) | 1f32.to_bits()) - 1.0,
            };
            let [urge, current] = self.chart.advice_at(simd, fish.position);

            let (away, gap) = self.nearest_threat(simd, fish.position, [top, bottom]);
            let flees = gap.simd_lt(self.settings.flee_radius);
            // Timid fish give a shark a wider berth than bold ones, which frays the edge of the gap.
            let berth = fish.character.mul_add(WIDEST_BERTH - 1.0, 1.0) * self.settings.flee_radius;
            let urge = urge.add_scaled(away, ((berth - gap) * BERTH_SOFTNESS.recip()).max(0.0).min(2.0));
            let schooling = self.school(simd, &fish, &batch, first, urge, meander);
            let desired = Vec2s::select(flees, away.scale(top_speed), schooling);
            let (desired, wariness) = skirt(simd, rocks, fish.position, desired);
            let urgency =
                flees.select(S::f32s::splat(simd, 1.0), wariness.max(fish.alarm * fish.alarm * 0.4));
            let share = flees.select(urgency, S::f32s::splat(simd, calm_share));
            let force = urgency.mul_add(flee_force - calm_force, calm_force);
            fish.velocity =
                (fish.velocity + (desired - fish.velocity).scale(share).limit(force)).limit(top_speed);
            fish.position = fish.position + (fish.velocity + current) * SECONDS;
            keep_out(simd, rocks, &mut fish);

            let told = lanes::load::<S, S::f32s>(simd, &batch.sights.signal[first..]) * retold;
            let caught = (told - fish.alarm).max(0.0).mul_add(contagion, fish.alarm * (1.0 - fade));
            let alarm = flees.select((-fish.alarm + 1.0).mul_add(rise, fish.alarm), caught);
            // Left to fade for ever, alarm would become subnormal, which is slow.
            lanes::store((alarm - 1e-6).max(0.0), &mut batch.signal[first..]);
            fish.position.store([batch.x, batch.y], first);
            fish.velocity.store([batch.vx, batch.vy], first);
            fleeing += (flees & lanes::first_lanes(simd, batch.len() - first)).to_bitmask().count_ones();
        }
        fleeing
    }

    /// The velocity that a fish wants when no shark is near.
    #[inline(always)]
    fn school<S: Simd>(
        &self,
        simd: S,
        fish: &Fish<S>,
        batch: &Batch<()>,
        first: usize,
        urge: Vec2s<S>,
        meander: f32,
    ) -> Vec2s<S> {
        let (&Settings { alignment, cohesion, separation, wander, .. }, sights) =
            (self.settings, batch.sights);
        let count: S::f32s = lanes::load(simd, &sights.count[first..]);
        let centre = Vec2s::load(simd, [&sights.mean_offset[0], &sights.mean_offset[1]], first);
        let theirs = Vec2s::load(simd, [&sights.mean_velocity[0], &sights.mean_velocity[1]], first);
        let nearest = Vec2s::load(simd, [&sights.nearest_offset[0], &sights.nearest_offset[1]], first);

        let heading = fish.velocity.scale(fish.velocity.length().recip());
        let crowding = (count * COMFORTABLE_FLOCKMATES.recip()).min(5.0);
        let gathering =
            (crowding * -separation + cohesion * self.build.clinging) * (COHESION / self.build.vision);
        let distance = nearest.length();
        let intrusion = (distance * -(PERSONAL_SPACE * self.build.vision).recip() + 1.0).max(0.0);
        let meanders = fish.character.mul_add(MEANDERS[1] - MEANDERS[0], MEANDERS[0]).floor();
        let swing = (meanders.mul_add(meander, fish.character * 97.0).fract() - 0.5).abs().mul_add(4.0, -1.0);
        let nudge = urge
            .add_scaled(centre, gathering)
            .add_scaled(nearest, intrusion * (-SEPARATION * separation) / distance)
            .add_scaled(Vec2s { x: -heading.y, y: heading.x }, swing * (WANDER * wander));
        let course = (heading + nudge).add_scaled(theirs, theirs.length().recip() * (ALIGNMENT * alignment));

        let eagerness = nudge.dot(heading).max(-2.0).min(2.0) * EAGERNESS;
        let pace = ((fish.character * 13.0).fract().mul_add(2.0 * PACE_VARIETY, 1.0 - PACE_VARIETY)
            + eagerness)
            * self.build.cruise;
        let pace = (-pace + 1.0).mul_add(fish.alarm * ALARM_HASTE, pace);
        (course * Vec2::new(1.0, LEVELLING)).with_length(pace * (self.settings.fish_speed * self.build.speed))
    }

    /// The way straight out from the nearest body, and the gap to it, as far as the widest berth.
    #[inline(always)]
    fn nearest_threat<S: Simd>(
        &self,
        simd: S,
        places: Vec2s<S>,
        [top, bottom]: [f32; 2],
    ) -> (Vec2s<S>, S::f32s) {
        let radius = self.settings.flee_radius * WIDEST_BERTH;
        let (mut away, mut gap) = (Vec2s::splat(simd, Vec2::X), S::f32s::splat(simd, radius));
        for threat in self.threats {
            let reach = threat.extent + radius;
            let rise = self.space.offset(threat.centre, Vec2::new(0.0, (top + bottom) / 2.0)).y;
            if rise.abs() > reach.y + (bottom - top) / 2.0 {
                continue;
            }
            let places = (places - Vec2s::splat(simd, threat.centre)).shortest(self.space.size);
            if !(places.x.abs().simd_lt(reach.x) & places.y.abs().simd_lt(reach.y)).any_true() {
                continue;
            }
            for ends in threat.spine.windows(2) {
                let (span, offset) = (ends[1] - ends[0], places - Vec2s::splat(simd, ends[0]));
                let along = offset.dot(Vec2s::splat(simd, span / span.length_squared().max(1e-6)));
                let out = offset.add_scaled(Vec2s::splat(simd, -span), along.max(0.0).min(1.0));
                let distance = out.length() - threat.girth;
                away = Vec2s::select(distance.simd_lt(gap), out, away);
                gap = gap.min(distance);
            }
        }
        (away.scale(away.length().recip()), gap)
    }
}

#[inline(always)]
fn any_near<S: Simd>(rock: &Rock, places: Vec2s<S>, margin: f32) -> bool {
    ((places.x - rock.foot.x).abs().simd_lt(rock.half_width + margin) & places.y.simd_gt(rock.top() - margin))
        .any_true()
}

/// Bends the desired velocity along any rock that is near, and says from 0 to 1 how near.
#[inline(always)]
fn skirt<S: Simd>(simd: S, rocks: &[Rock], places: Vec2s<S>, mut desired: Vec2s<S>) -> (Vec2s<S>, S::f32s) {
    let mut wariness = S::f32s::splat(simd, 0.0);
    for rock in rocks {
        if any_near(rock, places, ROCK_CAUTION) {
            let bearing = rock.bearing(simd, places);
            let run = bearing.slope.length().recip();
            let nearness =
                ((bearing.radius - 1.0) * run).mul_add(-ROCK_CAUTION.recip(), 1.0).max(0.0).min(1.0);
            let (normal, speed) = (bearing.slope.scale(run), desired.length());
            // Leaning upward takes a fish over a rock, and not into the corner at its foot.
            let escape = normal + Vec2s::splat(simd, Vec2::new(0.0, -0.5));
            let push = (-desired.dot(normal)).max(0.0).mul_add(1.5, speed * nearness) * nearness;
            desired = desired.add_scaled(escape, push).with_length(speed);
            wariness = wariness.max(nearness * nearness);
        }
    }
    (desired, wariness)
}

/// Backs the steering up: a fish that reaches a rock slides along it.
#[inline(always)]
fn keep_out<S: Simd>(simd: S, rocks: &[Rock], fish: &mut Fish<S>) {
    for rock in rocks {
        if any_near(rock, fish.position, 1.0) {
            let bearing = rock.bearing(simd, fish.position);
            let inside = bearing.radius.simd_lt(ROCK_SKIN);
            let outside =
                Vec2s::splat(simd, rock.foot).add_scaled(bearing.offset, bearing.radius.recip() * ROCK_SKIN);
            let normal = bearing.slope.scale(bearing.slope.length().recip());
            let sliding = fish.velocity.add_scaled(normal, (-fish.velocity.dot(normal)).max(0.0));
            fish.position = Vec2s::select(inside, outside, fish.position);
            fish.velocity = Vec2s::select(inside, sliding, fish.velocity);
        }
    }
}

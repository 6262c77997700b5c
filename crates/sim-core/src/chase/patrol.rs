//! A shark's target. It wanders on Perlin noise, and is drawn to a school as the shark gets hungry.

use std::f32::consts::PI;

use glam::Vec2;

use super::{Rock, SECONDS, School, Settings, Shark, elbow_room};
use crate::ease::{approach, smoothstep};
use crate::noise::drift;
use crate::random::Seed;

/// Seconds between the features of the noise that sets the target's height, and its pace.
const HEIGHT_SECONDS: f64 = 11.0;
const PACE_SECONDS: f64 = 7.0;
/// The target's pace as shares of the shark's top speed: its mean, and how far the noise moves it.
const PACE: [f32; 2] = [0.52, 0.22];
/// Shares of the screen's height that it keeps between.
const BAND: [f32; 2] = [0.26, 0.78];
/// The most that it climbs or dives for each pixel forward.
const STEEPEST: f32 = 0.5;
/// Its turns end this share of the screen's width inside the sides.
const SIDE_MARGIN: f32 = 0.19;
/// It gets this far outside the arrive radius at most.
const LEASH_SLACK: f32 = 30.0;
/// It clears a rock by this share of the shark's length, and approaches on this slope.
const ROCK_CLEARANCE: [f32; 2] = [0.16, 0.35];

/// Seconds after crossing a school in which the next one begins to draw it, and takes over.
const HUNGER_SECONDS: [f32; 2] = [2.5, 6.0];
/// After a strike it glides on through the school, and slows over this long.
const GLIDE_SECONDS: f32 = 2.0;
/// A school this far off is half as tempting. One behind the shark seems this much farther.
const TEMPTING_DISTANCE: f32 = 600.0;
/// A snout this near to the heart of a school has crossed it.
const STRIKING_DISTANCE: f32 = 110.0;
/// A shark gives way to its rivals, the nearer and larger ones, by this much across and down.
const PERSONAL_SPACE: Vec2 = Vec2::new(400.0, 210.0);
/// It turns back for a school no sooner after its last turn began than this many turns would take.
const RESOLVE: f32 = 1.6;

pub struct Patrol {
    pub target: Vec2,
    seed: Seed,
    /// 1 to the right, or -1.
    pub(super) way: f32,
    since_turn: f32,
    since_strike: f32,
    /// From 0 at its idle pace to 1 at top speed.
    zeal: f32,
    quarry: Option<Vec2>,
}

impl Patrol {
    pub(super) fn new(seed: Seed, shark: &Shark) -> Self {
        Self {
            target: shark.position + shark.velocity / 2.0,
            seed,
            way: shark.velocity.x.signum(),
            since_turn: f32::INFINITY,
            since_strike: HUNGER_SECONDS[1] * seed.unit(),
            zeal: 0.0,
            quarry: None,
        }
    }

    /// Puts the target where the user wants it.
    pub(super) fn lead(&mut self, shark: &Shark, place: Vec2) {
        self.target = place;
        if (place.x - shark.position.x) * self.way < -STRIKING_DISTANCE / 2.0 {
            self.way = -self.way;
        }
    }

    /// Picks the most tempting school within reach that no rival is after, and aims for where it will be.
    pub(super) fn choose(
        &mut self,
        shark: &Shark,
        rivals: &[(Shark, Self)],
        schools: &[School],
        view: Vec2,
        settings: &Settings,
    ) {
        let mut best = 0.0;
        self.quarry = None;
        for school in schools {
            // By number and not by density, so that a few large fish are no great prize.
            let plenty = (school.build.count as f32).sqrt();
            for (place, density, velocity) in school.chart.masses() {
                let offset = place - shark.position;
                let behind = if offset.x * self.way < 0.0 { TEMPTING_DISTANCE } else { 0.0 };
                let temptation = plenty * density / (TEMPTING_DISTANCE + offset.length() + behind);
                let is_taken = |(_, rival): &(Shark, Self)| {
                    rival.quarry.is_some_and(|quarry| quarry.distance(place) < PERSONAL_SPACE.x)
                };
                let margin = Vec2::X * SIDE_MARGIN * view.x;
                let in_reach = place.cmpgt(margin).all() && place.cmplt(view - margin).all();
                if temptation > best && in_reach && !rivals.iter().any(is_taken) {
                    let seconds = (offset.length() / settings.shark_speed / 2.0).min(1.5);
                    (best, self.quarry) = (temptation, Some(place + velocity * seconds));
                }
            }
        }
    }

    pub(super) fn advance(
        &mut self,
        shark: &Shark,
        rivals: &[(Shark, Self)],
        rocks: &[Rock],
        view: Vec2,
        seconds: f64,
        settings: &Settings,
    ) {
        (self.since_turn, self.since_strike) = (self.since_turn + SECONDS, self.since_strike + SECONDS);
        let quarry = self.quarry.unwrap_or(self.target);
        let hunger =
            self.quarry.map_or(0.0, |_| smoothstep(HUNGER_SECONDS[0], HUNGER_SECONDS[1], self.since_strike));
        if quarry.distance(shark.position) < STRIKING_DISTANCE {
            self.since_strike = 0.0;
        }
        let turn_radius = shark.velocity.length() * Shark::turn_seconds(settings) / PI;
        // Its body swings wider than its snout.
        let sweep = turn_radius.hypot(shark.length / 4.0);
        let at_side = (self.target.x - view.x / 2.0) * self.way + sweep > (0.5 - SIDE_MARGIN) * view.x;
        let overshot = hunger == 1.0 && (quarry.x - shark.position.x) * self.way < -STRIKING_DISTANCE;
        let turned = self.since_turn / Shark::turn_seconds(settings);
        if at_side && turned > 1.0 || overshot && turned > RESOLVE {
            (self.way, self.since_turn) = (-self.way, 0.0);
        }
        // A turn is a half circle through the depth of the picture, of which this much shows.
        let forward = -(PI * (self.since_turn / Shark::turn_seconds(settings)).min(1.0)).cos();

        let idle_pace = PACE[0] + PACE[1] * drift(self.seed.at(0), seconds / PACE_SECONDS);
        self.zeal = hunger.max(self.zeal * (1.0 - approach(SECONDS, GLIDE_SECONDS)));
        let pace = (idle_pace + (1.0 - idle_pace) * self.zeal) * elbow_room(view);
        let stride = settings.shark_speed * pace * SECONDS;
        let noise = drift(self.seed.at(1), seconds / HEIGHT_SECONDS);
        let idle_height = view.y * ((BAND[0] + BAND[1]) / 2.0 + 0.7 * (BAND[1] - BAND[0]) * noise);
        let floor = rocks.iter().map(|rock| {
            let aside = ((self.target.x - rock.foot.x).abs() - rock.half_width / 2.0).max(0.0);
            rock.top() - ROCK_CLEARANCE[0] * shark.length + ROCK_CLEARANCE[1] * aside
        });
        let lowest = floor.fold(BAND[1] * view.y, f32::min);
        let mut height = idle_height + (quarry.y - idle_height) * hunger;
        for (rival, _) in rivals {
            let aside = (rival.position.x - shark.position.x).abs() / PERSONAL_SPACE.x;
            let side = (shark.position.y - rival.position.y).signum();
            let clear = rival.position.y + side * PERSONAL_SPACE.y;
            height += side * (side * (clear - height)).max(0.0) * smoothstep(2.2, 1.4, aside);
        }
        let height = height.min(lowest).max(BAND[0] * view.y);
        let slope = STEEPEST * ((height - self.target.y) / STRIKING_DISTANCE).tanh();
        self.target +=
            Vec2::new(self.way * forward, slope * forward * forward).clamp_length_max(1.0) * stride;
        // It waits for a shark that has fallen behind.
        let leash = settings.arrive_radius + LEASH_SLACK;
        self.target = shark.position + (self.target - shark.position).clamp_length_max(leash);
    }
}

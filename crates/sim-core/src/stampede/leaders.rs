//! Which pin the camera follows: one at the head of a herd, with followers behind it and a clear view of it.
//!
//! The honour is only for show. A leader steers as any other pin does.

use glam::Vec2;

use super::camera::Cues;
use super::desk::{GLOBE, STAGE_CENTRE, STAGE_RADII};
use super::vantage::{bearing_of_globe, cramped, hidden, sight_along};
use super::{Roamer, SECONDS, Scout};
use crate::ease::smoothstep;
use crate::random::Seed;

/// A leader takes this long to raise its standard, and keeps it at least so long.
const RAISING_SECONDS: f32 = 2.8;
const SHORTEST_TERM_SECONDS: f32 = 7.0;
/// The least and the most time for which the old one still flies.
const OVERLAP_SECONDS: [f32; 2] = [1.4, 4.0];
/// The camera has reached a leader when it aims this near. This and the herd's radius go with the scale of the pins.
const ARRIVED: f32 = 7.0;
/// So many pins are judged at each step.
const CANDIDATES_A_STEP: usize = 4;
/// A pin is judged by where it will be in this many seconds.
const FORESIGHT: f32 = 3.0;
/// Those within about this distance make up its herd.
const HERD_RADIUS: f32 = 14.0;
/// In those radii: how far beyond it and behind it its followers should be, how far it is halfway to the lens,
/// and how near to there a predator eclipses it wholly, and at all.
const FOLLOWERS: Vec2 = Vec2::new(0.8, 0.5);
const MIDWAY: f32 = 1.4;
const ECLIPSE_RADII: [f32; 2] = [0.5, 1.3];
/// The merit of its followers, and the cost of the pins before the lens and of those that outrun it, by the
/// logarithms of their numbers.
const FOLLOWED: f32 = 1.4;
const UPSTAGED: f32 = 1.4;
const OUTRUN: f32 = 0.4;
/// The costs of being behind a prop, behind a predator or prey, and beside a prop.
const HIDDEN: f32 = 2.5;
const ECLIPSED: f32 = 1.0;
const CRAMPED: f32 = 1.3;
/// And of being at the rim of the stage, too near the globe to see it whole, and running from the camera.
const OFF_STAGE: f32 = 0.7;
const UNDER_THE_GLOBE: f32 = 2.0;
const LEAVING: f32 = 0.7;
/// The globe is too near at the first of these, and far enough at the second.
const GLOBE_RANGES: [f32; 2] = [25.0, 60.0];
/// Every stampede starts from the same map. Without this much luck, the same country would always lead it off.
const LUCK: f32 = 1.2;
/// A rival must be this much better, and 1 more if the camera would travel this far to it.
const LOYALTY: f32 = 1.3;
const TRAVEL: f32 = 12.0;
/// One nearer than this share of a herd's radius would only tangle their banners.
const NEAREST_RIVAL: f32 = 0.7;
/// All journeys beyond so many of those cost the same, or it would never leave a straggler.
const FARTHEST_TRAVEL: f32 = 1.5;

#[derive(Clone, Copy, Debug, Default)]
pub struct Leader {
    pub pin: usize,
    /// From 0 as one of the herd to 1 with its standard raised.
    pub glory: f32,
}

pub struct Leaders {
    seed: Seed,
    /// One lowers its standard as the other raises it.
    pair: [Leader; 2],
    before: [Leader; 2],
    /// Which of the pair leads, if either does.
    reigning: Option<usize>,
    term: f32,
    next_candidate: usize,
    /// The best so far in this round of all the pins, and its merit.
    favourite: Option<(usize, f32)>,
}

impl Leaders {
    pub(super) fn new(seed: Seed) -> Self {
        let pair = [Leader::default(); 2];
        Self { seed, pair, before: pair, reigning: None, term: 0.0, next_candidate: 0, favourite: None }
    }

    /// `blend` of the way through the last step. Each keeps its place in the pair until its glory is gone.
    pub fn at(&self, blend: f32) -> [Leader; 2] {
        [0, 1].map(|slot| {
            let (before, now) = (self.before[slot].glory, self.pair[slot].glory);
            Leader { glory: smoothstep(0.0, 1.0, before + (now - before) * blend), ..self.pair[slot] }
        })
    }

    pub fn reigning(&self) -> Option<usize> {
        self.reigning.map(|slot| self.pair[slot].pin)
    }

    /// The camera looks at `aim`. While none `is_wanted`, both lower their standards.
    pub(super) fn step(&mut self, cues: &Cues, pin_scale: f32, aim: Vec2, is_wanted: bool) {
        self.before = self.pair;
        self.term += SECONDS;
        if is_wanted {
            self.canvass(cues, HERD_RADIUS * pin_scale, aim);
        } else {
            (self.reigning, self.favourite, self.next_candidate) = (None, None, 0);
            self.seed = self.seed.at(0);
        }
        // The old standard flies until the camera has reached the new one, so that the picture is never without one.
        let is_waiting = self.reigning().is_some_and(|pin| {
            let has_arrived = cues.scouts[pin].position.distance(aim) < ARRIVED * pin_scale;
            self.term < OVERLAP_SECONDS[usize::from(!has_arrived)]
        });
        for (slot, leader) in self.pair.iter_mut().enumerate() {
            let change =
                if self.reigning == Some(slot) { SECONDS } else { -SECONDS * f32::from(!is_waiting) };
            leader.glory = (leader.glory + change / RAISING_SECONDS).clamp(0.0, 1.0);
        }
    }

    fn canvass(&mut self, cues: &Cues, radius: f32, aim: Vec2) {
        let scouts = cues.scouts;
        for pin in (self.next_candidate..scouts.len()).take(CANDIDATES_A_STEP) {
            let merit = self.merit(pin, cues, radius)
                - (scouts[pin].position.distance(aim) / TRAVEL).min(FARTHEST_TRAVEL).powi(2);
            self.favourite = self.favourite.filter(|&(_, best)| best >= merit).or(Some((pin, merit)));
        }
        self.next_candidate += CANDIDATES_A_STEP;
        if self.next_candidate < scouts.len() {
            return;
        }
        self.next_candidate = 0;
        let Some((pin, best)) = self.favourite.take() else { return };
        let wins = self.reigning().is_none_or(|leader| {
            self.term > SHORTEST_TERM_SECONDS
                && scouts[pin].position.distance(scouts[leader].position) > NEAREST_RIVAL * radius
                && best > self.merit(leader, cues, radius) + LOYALTY
        });
        let is_free = self.pair.iter().all(|leader| leader.pin != pin || leader.glory == 0.0);
        if let Some(slot) = self.pair.iter().position(|leader| leader.glory == 0.0)
            && wins
            && is_free
        {
            (self.pair[slot].pin, self.reigning, self.term) = (pin, Some(slot), 0.0);
        }
    }

    fn merit(&self, pin: usize, cues: &Cues, radius: f32) -> f32 {
        placing(cues.scouts[pin], cues, radius) + LUCK * self.seed.at(pin as u64).unit()
    }
}

/// How good a picture it would make.
fn placing(pin: Scout, cues: &Cues, radius: f32) -> f32 {
    let place = pin.position + pin.velocity * FORESIGHT;
    let (sight, heading) = (sight_along(bearing_of_globe(place)), pin.velocity.normalize_or_zero());
    // Each offset is in radii.
    let count_around = |offset: Vec2| {
        let middle = pin.position + offset * radius;
        let nearness = |other: &Scout| 1.0 - other.position.distance_squared(middle) / (radius * radius);
        cues.scouts.iter().map(|other| nearness(other).max(0.0)).sum::<f32>().ln_1p()
    };
    let in_the_way = |roamer: &Roamer| {
        let gap = roamer.position.distance(pin.position - MIDWAY * radius * sight);
        smoothstep(ECLIPSE_RADII[1], ECLIPSE_RADII[0], gap / radius)
    };
    FOLLOWED * count_around(FOLLOWERS.x * sight - FOLLOWERS.y * heading)
        - UPSTAGED * count_around(-sight)
        - OUTRUN * count_around(heading)
        - HIDDEN * hidden(place, -sight).max(hidden(pin.position, -sight))
        - ECLIPSED * cues.roamers.present().map(in_the_way).sum::<f32>()
        - CRAMPED * cramped(place)
        - OFF_STAGE * ((place - STAGE_CENTRE) / STAGE_RADII).length_squared()
        - UNDER_THE_GLOBE * smoothstep(GLOBE_RANGES[1], GLOBE_RANGES[0], place.distance(GLOBE.centre))
        - LEAVING * heading.dot(sight).max(0.0)
}

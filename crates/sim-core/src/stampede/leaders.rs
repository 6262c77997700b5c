//! Which pin carries the standard: one at the head of the herd, with few between it and the lens.
//!
//! The honour is only for show. A leader steers as any other pin does.

use glam::Vec2;

use super::vantage::{bearing_of_globe, sight_along};
use super::{Home, SECONDS, Scout};
use crate::ease::smoothstep;
use crate::random::Seed;

/// A leader takes this long to raise its standard, and keeps it at least so long.
const RAISING_SECONDS: f32 = 2.4;
const SHORTEST_TERM_SECONDS: f32 = 5.5;
/// The old one flies on for this long, so that the picture is never without one.
const OVERLAP_SECONDS: f32 = 1.0;
/// So many pins are judged at each step.
const CANDIDATES_A_STEP: usize = 4;
/// Before their scale: the pins within the first distance of a point crowd it, and a pin that is the second from
/// the head of the herd loses 1 in merit.
const CROWD_RADIUS: f32 = 12.0;
const STRAYING: f32 = 7.0;
/// The cost of the pins before the lens and of those that outrun it, by the logarithms of their numbers.
const UPSTAGED: f32 = 0.9;
const OUTRUN: f32 = 0.8;
/// Every stampede starts from the same map. Without this much luck, the same country would always lead it off.
const LUCK: f32 = 1.2;
/// Few would know the flags of the smallest lands, and many are the same ensign. Between these ranks by size, a
/// country comes to lose this much.
const OBSCURE_RANKS: [f32; 2] = [140.0, 160.0];
const OBSCURITY: f32 = 1.8;
/// A rival must be this much better.
const LOYALTY: f32 = 2.2;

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

    /// `head` is that of the herd. With none, both lower their standards.
    pub(super) fn step(&mut self, scouts: &[Scout], homes: &[Home], pin_scale: f32, head: Option<Vec2>) {
        self.before = self.pair;
        self.term += SECONDS;
        if let Some(head) = head {
            let seed = self.seed;
            self.canvass(scouts.len(), |pin| {
                let obscurity = smoothstep(OBSCURE_RANKS[0], OBSCURE_RANKS[1], homes[pin].country.into());
                placing(scouts[pin], scouts, pin_scale, head) + LUCK * seed.at(pin as u64).unit()
                    - OBSCURITY * obscurity
            });
        } else {
            (self.reigning, self.favourite, self.next_candidate) = (None, None, 0);
            self.seed = self.seed.at(0);
        }
        let fall = if self.reigning.is_some() && self.term < OVERLAP_SECONDS { 0.0 } else { SECONDS };
        for (slot, leader) in self.pair.iter_mut().enumerate() {
            let change = if self.reigning == Some(slot) { SECONDS } else { -fall };
            leader.glory = (leader.glory + change / RAISING_SECONDS).clamp(0.0, 1.0);
        }
    }

    fn canvass(&mut self, pins: usize, merit: impl Fn(usize) -> f32) {
        for pin in (self.next_candidate..pins).take(CANDIDATES_A_STEP) {
            let merit = merit(pin);
            self.favourite = self.favourite.filter(|&(_, best)| best >= merit).or(Some((pin, merit)));
        }
        self.next_candidate += CANDIDATES_A_STEP;
        if self.next_candidate < pins {
            return;
        }
        self.next_candidate = 0;
        let Some((pin, best)) = self.favourite.take() else { return };
        let wins = self
            .reigning()
            .is_none_or(|leader| self.term > SHORTEST_TERM_SECONDS && best > merit(leader) + LOYALTY);
        let is_free = self.pair.iter().all(|leader| leader.pin != pin || leader.glory == 0.0);
        if let Some(slot) = self.pair.iter().position(|leader| leader.glory == 0.0)
            && wins
            && is_free
        {
            (self.pair[slot].pin, self.reigning, self.term) = (pin, Some(slot), 0.0);
        }
    }
}

/// How good a picture it would make.
fn placing(pin: Scout, scouts: &[Scout], scale: f32, head: Vec2) -> f32 {
    let radius = CROWD_RADIUS * scale;
    let crowd_toward = |way: Vec2| {
        let middle = pin.position + way * radius;
        let nearness = |other: &Scout| 1.0 - other.position.distance_squared(middle) / (radius * radius);
        scouts.iter().map(|other| nearness(other).max(0.0)).sum::<f32>().ln_1p()
    };
    -pin.position.distance_squared(head) / (STRAYING * scale).powi(2)
        - UPSTAGED * crowd_toward(-sight_along(bearing_of_globe(pin.position)))
        - OUTRUN * crowd_toward(pin.velocity.normalize_or_zero())
}

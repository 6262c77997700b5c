//! One step for a batch of pins: gather what they sense, steer, and move.
//!
//! Each pass is a plain loop over arrays, which vectorises. Only pins near a wall or on their way
//! home take the scalar paths.

use std::sync::atomic::{AtomicU64, Ordering};

use fearless_simd::{Level, dispatch};
use glam::Vec2;

use super::course::Course;
use super::desk::shyness_of_dark;
use super::physique::{Character, Physique};
use super::rules::{Rules, Senses, polar};
use super::scent::Scent;
use super::schedule::Summons;
use super::{AlignWith, SECONDS, Settings};
use crate::flock::{BATCH, Batch};
use crate::random::scramble;

/// The share of its alarm that a pin keeps over a step, and the share that a flockmate catches.
const ALARM_KEPT: f32 = 0.991;
const ALARM_CAUGHT: f32 = 0.8;
/// Below this, alarm and speed are 0: left to decay they would become slow subnormal numbers.
const NEGLIGIBLE: f32 = 1e-4;
/// The strength of a pin's whims, and the steps that each lasts.
const WHIM: f32 = 0.05;
const WHIM_STEPS: u32 = 64;
/// How hard a full-size pin turns back from the dark rim of the desk. Without it, herds run laps of the edge.
const SHYNESS: f32 = 0.2;
/// How much of a pin's flight is out of a danger's path rather than straight away, which would only be ploughed up.
const DODGE: f32 = 0.9;
/// On the heels of prey a pin runs as if so many times `attraction` alarmed, and less so out to this many centimetres.
const THRILL: f32 = 1.4;
const THRILL_RANGE: f32 = 60.0;
/// The share of a scent's pull along its heading that a pin takes.
const HURRY: f32 = 0.6;
/// How hard a pin bolts when the stampede reaches it.
const BOLT: f32 = 0.6;
/// A homing pin aims to close this share of the way each second, and to reach that speed in this long.
const ARRIVAL_RATE: f32 = 2.2;
const ARRIVAL_LAG_SECONDS: f32 = 0.12;
/// It minds a crowd less, or those already home would wall it out.
const HOMING_FUSSINESS: f32 = 0.22;
/// Within this many elbow rooms of home, it minds nothing at all: Europe is crowded.
const DOORSTEP: f32 = 4.0;

/// Something that draws pins.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lure {
    pub place: Vec2,
    /// The trail that leads to it, if it runs.
    pub scent: Option<Scent>,
    /// From 0 to 1.
    pub strength: f32,
    pub range: f32,
}

impl Lure {
    /// It fades near the lure too, so that a herd sweeps past instead of piling up.
    #[inline(always)]
    fn pull(&self, distance: f32) -> f32 {
        let share = distance * self.range.recip();
        (12.0 * share).min(3.0 - 3.0 * share).clamp(0.0, 1.0) * self.strength
    }
}

/// Something that drives them off.
#[derive(Clone, Copy, Debug)]
pub(super) struct Danger {
    pub place: Vec2,
    /// The way that it is going: nearly 1 long at a run, and 0 at rest.
    pub drift: Vec2,
    /// From 0 to 1.
    pub strength: f32,
    pub range: f32,
}

/// All that the batches of one step share.
pub(super) struct Drive<'a> {
    pub settings: &'a Settings,
    pub physique: Physique,
    pub rules: Rules,
    pub course: &'a Course,
    pub dangers: &'a [Danger],
    pub lures: &'a [Lure],
    pub summons: Summons,
    pub lot: u32,
    pub whims: u32,
    pub step: u32,
    pub level: Level,
    pub corrections: &'a AtomicU64,
}

/// A vector for each pin of a batch.
struct Vectors {
    x: [f32; BATCH],
    y: [f32; BATCH],
}

impl Vectors {
    const ZERO: Self = Self { x: [0.0; BATCH], y: [0.0; BATCH] };

    #[inline(always)]
    fn get(&self, index: usize) -> Vec2 {
        Vec2::new(self.x[index], self.y[index])
    }

    #[inline(always)]
    fn set(&mut self, index: usize, vector: Vec2) {
        (self.x[index], self.y[index]) = vector.into();
    }

    #[inline(always)]
    fn of(x: &[f32], y: &[f32], count: usize) -> Self {
        let mut vectors = Self::ZERO;
        vectors.x[..count].copy_from_slice(&x[..count]);
        vectors.y[..count].copy_from_slice(&y[..count]);
        vectors
    }
}

/// What the passes hand to each other.
struct Scratch {
    count: usize,
    place: Vectors,
    velocity: Vectors,
    wall: Vectors,
    danger: Vectors,
    lure: Vectors,
    /// From 0 to 1, as it closes on prey.
    thrill: [f32; BATCH],
    urge: Vectors,
    flock_velocity: Vectors,
    /// 1 for a pin that runs free, and 0 for one that is called home.
    free: [f32; BATCH],
    /// From 1, down to 0 for a homing pin on its own doorstep.
    wary: [f32; BATCH],
}

impl Drive<'_> {
    /// A pin's extra is its home.
    pub fn run(&self, mut batch: Batch<Vec2>) {
        dispatch!(self.level, _ => self.passes(&mut batch));
    }

    #[inline(always)]
    fn passes(&self, batch: &mut Batch<Vec2>) {
        let count = batch.len().min(BATCH);
        let [mean_vx, mean_vy] = &batch.sights.mean_velocity;
        let mut pins = Scratch {
            count,
            place: Vectors::of(batch.x, batch.y, count),
            velocity: Vectors::of(batch.vx, batch.vy, count),
            wall: Vectors::ZERO,
            danger: Vectors::ZERO,
            lure: Vectors::ZERO,
            thrill: [0.0; BATCH],
            urge: Vectors::ZERO,
            flock_velocity: Vectors::of(mean_vx, mean_vy, count),
            free: [1.0; BATCH],
            wary: [1.0; BATCH],
        };
        let clearances = self.course.clearances(batch.x, batch.y);
        self.feel_walls(&mut pins, &clearances);
        self.feel_influences(&mut pins);
        self.feel_whims(&mut pins, batch.id);
        if self.summons != Summons::None {
            self.hear_summons(&mut pins, batch, &clearances);
        }
        if self.settings.align_with == AlignWith::Nearest {
            for index in 0..count {
                let nearest = batch.sights.get(index).nearest;
                let velocity = nearest.map_or(Vec2::ZERO, |nearest| batch.before.get(nearest.slot).velocity);
                pins.flock_velocity.set(index, velocity);
            }
        }
        self.steer(&mut pins, batch);
        self.advance(&pins, batch, &clearances);
    }

    #[inline(always)]
    fn feel_walls(&self, pins: &mut Scratch, clearances: &[f32; BATCH]) {
        let caution = &self.physique.caution;
        let farthest = caution.reach(self.physique.max_speed);
        for (index, &clearance) in clearances[..pins.count].iter().enumerate() {
            let velocity = pins.velocity.get(index);
            if clearance < farthest && clearance < caution.reach(velocity.length()) {
                pins.wall.set(index, self.course.avoidance(pins.place.get(index), velocity, caution));
            }
        }
    }

    #[inline(always)]
    fn feel_influences(&self, pins: &mut Scratch) {
        for &Danger { place, drift, strength, range } in self.dangers {
            for index in 0..pins.count.min(BATCH) {
                let (away, distance) = polar(pins.place.get(index) - place);
                let fear = (1.0 - distance * range.recip()).max(0.0) * strength;
                let aside = drift.perp() * (4.0 * drift.perp_dot(away)).clamp(-1.0, 1.0) * DODGE;
                pins.danger.set(index, pins.danger.get(index) + (away + aside) * fear * (0.5 + 1.5 * fear));
            }
        }
        for lure in self.lures {
            match &lure.scent {
                Some(scent) => self.follow_scent(pins, lure, scent),
                None => {
                    for index in 0..pins.count.min(BATCH) {
                        let (toward, distance) = polar(lure.place - pins.place.get(index));
                        pins.lure.set(index, pins.lure.get(index) + toward * lure.pull(distance));
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn follow_scent(&self, pins: &mut Scratch, prey: &Lure, scent: &Scent) {
        let thrill = (THRILL * self.settings.attraction).min(1.0) * prey.strength;
        let [x, y] = scent.goals(&pins.place.x, &pins.place.y);
        for index in 0..pins.count.min(BATCH) {
            let (toward, _) = polar(Vec2::new(x[index], y[index]) - pins.place.get(index));
            let distance = prey.place.distance(pins.place.get(index));
            // It turns a pin more than it hurries it, or the tail would overrun the head.
            let (heading, _) = polar(pins.velocity.get(index));
            let turn = toward - heading * heading.dot(toward).max(0.0) * (1.0 - HURRY);
            pins.lure.set(index, pins.lure.get(index) + turn * prey.pull(distance));
            pins.thrill[index] = pins.thrill[index].max(thrill * (1.0 - distance * THRILL_RANGE.recip()));
        }
    }

    #[inline(always)]
    fn feel_whims(&self, pins: &mut Scratch, ids: &[u32]) {
        // Small pins are many, and need the whole desk.
        let shyness = SHYNESS * self.physique.size.powi(2);
        for (index, &id) in ids[..pins.count.min(BATCH)].iter().enumerate() {
            let own = scramble(id ^ self.whims);
            let bits = scramble(own ^ (self.step.wrapping_add(own) / WHIM_STEPS)) as i32;
            let whim = Vec2::new((bits >> 16) as f32, (bits << 16 >> 16) as f32) * (WHIM / 32768.0);
            pins.urge.set(index, whim + shyness_of_dark(pins.place.get(index)) * shyness);
        }
    }

    #[inline(always)]
    fn hear_summons(&self, pins: &mut Scratch, batch: &mut Batch<Vec2>, clearances: &[f32; BATCH]) {
        let Physique { max_speed, cruise_speed, max_acceleration, caution, .. } = self.physique;
        for (index, &home) in batch.extra[..pins.count].iter().enumerate() {
            if let Summons::Release { origin, front, wake } = self.summons {
                let (away, distance) = polar(home - origin);
                if distance < front {
                    if distance > wake {
                        pins.urge.set(index, pins.urge.get(index) + away * BOLT);
                        batch.signal[index] = 1.0;
                    }
                    continue;
                }
            }
            let place = pins.place.get(index);
            let (straight, distance) = polar(home - place);
            let in_the_open = distance + caution.berth < clearances[index];
            let way = if in_the_open { straight } else { self.course.way(place, home, &caution) };
            let can_stop_from = (max_acceleration * distance / 2.0).sqrt();
            let speed = (distance * ARRIVAL_RATE).min(can_stop_from).min(max_speed.midpoint(cruise_speed));
            let change = way * speed - pins.velocity.get(index);
            pins.urge.set(index, change / (ARRIVAL_LAG_SECONDS * max_acceleration));
            pins.free[index] = 0.0;
            pins.wary[index] = (distance / (DOORSTEP * self.rules.elbow_room) - 0.5).clamp(0.0, 1.0);
        }
    }

    /// Leaves the new velocities in `pins`.
    #[inline(always)]
    fn steer(&self, pins: &mut Scratch, batch: &mut Batch<Vec2>) {
        let (sights, count) = (batch.sights, pins.count.min(BATCH));
        let (ids, alarms) = (&batch.id[..count], &mut batch.signal[..count]);
        let (Physique { max_speed, cruise_speed, max_acceleration, .. }, rules) = (self.physique, self.rules);
        let variety = self.settings.variety;
        for index in 0..count {
            let (character, velocity) =
                (Character::of(ids[index], self.lot, variety), pins.velocity.get(index));
            let (free, wary) = (pins.free[index], pins.wary[index]);
            let danger = pins.danger.get(index) * wary;
            let alarm = (alarms[index] * ALARM_KEPT).max(sights.signal[index] * ALARM_CAUGHT);
            let alarm = alarm.max((2.0 * danger.length()).min(1.0)) * free;
            let wanted_speed =
                (cruise_speed + (max_speed - cruise_speed) * alarm.max(pins.thrill[index])) * character.speed;
            let seen = |[x, y]: &[[f32; _]; 2]| Vec2::new(x[index], y[index]);
            let share = rules.steer(&Senses {
                velocity,
                wall: pins.wall.get(index),
                danger,
                to_centre: seen(&sights.mean_offset) * free,
                fussiness: free.max(wary * HOMING_FUSSINESS),
                to_nearest: seen(&sights.nearest_offset),
                flock_velocity: pins.flock_velocity.get(index) * free,
                lure: pins.lure.get(index) * free,
                urge: pins.urge.get(index),
                haste: (wanted_speed - velocity.length()) * max_speed.recip() * free,
            });
            let (heading, speed) = polar(velocity + share * (max_acceleration * character.agility * SECONDS));
            pins.velocity.set(
                index,
                heading * (speed.min(max_speed * character.speed) * f32::from(speed > NEGLIGIBLE)),
            );
            alarms[index] = alarm * f32::from(alarm > NEGLIGIBLE);
        }
    }

    #[inline(always)]
    fn advance(&self, pins: &Scratch, batch: &mut Batch<Vec2>, clearances: &[f32; BATCH]) {
        let count = pins.count.min(BATCH);
        for (places, velocities, new) in [
            (&mut *batch.x, &mut *batch.vx, &pins.velocity.x),
            (&mut *batch.y, &mut *batch.vy, &pins.velocity.y),
        ] {
            velocities.copy_from_slice(&new[..count]);
            places.iter_mut().zip(new).for_each(|(place, velocity)| *place += velocity * SECONDS);
        }
        let berth = self.physique.caution.berth;
        // Twice a step, so that rounding cannot matter.
        let safe = berth + 2.0 * self.physique.max_speed * SECONDS;
        for index in (0..count).filter(|&index| clearances[index] < safe) {
            let (from, velocity) = (pins.place.get(index), pins.velocity.get(index));
            if let Some((place, velocity)) = self.course.correction(from, velocity, SECONDS, berth) {
                (batch.x[index], batch.y[index]) = place.into();
                (batch.vx[index], batch.vy[index]) = velocity.into();
                self.corrections.fetch_add(1, Ordering::Relaxed);
            }
        }
    }
}

//! Predators and prey: a few large runners that steer by the same rule as the pins.

use std::f32::consts::{FRAC_1_SQRT_2, TAU};

use glam::{FloatExt, Vec2};

use super::course::{Caution, Course};
use super::desk::shyness_of_dark;
use super::herd::{Danger, Lure};
use super::physique::Physique;
use super::rules::{accumulate, polar};
use super::scent::Scent;
use super::schedule::Act;
use super::{SECONDS, Scout, Settings};
use crate::ease::{phase, smoothstep};
use crate::noise::{drift, wander};
use crate::random::Seed;

const MOST_PREDATORS: u32 = 8;
const MOST_PREY: u32 = 4;
/// Predators wait in a row south of the map and prey north of it, this far apart.
const PREDATORS_ROW: f32 = -32.0;
const PREY_ROW: f32 = 28.5;
const LAIR_SPACING: f32 = 10.5;
const FARTHEST_LAIR: f32 = 45.0;
/// Their scale among full-size pins.
const FULL_SCALE: f32 = 0.5;
/// They shrink less than the pins do, and so become giants.
const SIZE_EXPONENT: f32 = 0.5;
const ARRIVAL_SECONDS: f32 = 1.2;

/// Before their scale: room for a body, and the distances at which one is feared, hunted, and bumped into.
const BERTH: f32 = 3.2;
const TERROR_RANGE: f32 = 15.0;
const SCENT_RANGE: f32 = 190.0;
const BODY_RANGE: f32 = 7.5;
/// Prey takes fright at pins within about this distance, and a predator picks its mark.
const NOTICE_RANGE: f32 = 12.0;
/// A predator's hunger, and the place that an idle roamer heads for, change over about this long.
const MOOD_SECONDS: f64 = 17.0;
/// From this cosine, pins are charging at a predator, or are in the way of prey.
const ONCOMING: f32 = 0.5;
/// Within the first of these distances of prey, in centimetres, a predator makes off, away from the camera too.
const HEAD_RANGES: [f32; 2] = [20.0, 32.0];
/// Idle roamers keep to the lit middle of the desk, and so bring the herds there.
const HAUNT: Vec2 = Vec2::new(85.0, 45.0);
/// The half axes of a lap, the share by which they wander, and the centimetres by which prey aims ahead.
const LAP_RADII: Vec2 = Vec2::new(45.0, 20.0);
const LAP_WANDER: f32 = 0.25;
const LAP_LEAD: f32 = 15.0;
/// Laps sway east and west by so many centimetres, over this long.
const LAP_SWAY: f32 = 7.0;
const LAP_SWAY_SECONDS: f64 = 90.0;
/// The share of a lap at which prey joins it: near its lair, and turning toward the camera.
const LAP_START: f32 = 0.42;
/// The share of a lap by which that aim moves on in a step.
const LAP_STEP: f32 = 0.002;
/// Prey bolts from pins at the first distance, and beyond the second waits for them at this share of their speed.
const FRIGHT_RANGES: [f32; 2] = [6.0, 26.0];
const DAWDLE: f32 = 0.3;
/// The share of its speed with which it also makes straight away from them.
const SWERVE: f32 = 0.25;
/// Well below this many centimetres a second, a roamer has no path to get out of.
const AMBLE: f32 = 2.0;
/// The time in which a roamer tries to reach the velocity that it wants.
const STEERING_LAG_SECONDS: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Predator,
    Prey,
}

#[derive(Clone, Copy, Debug)]
pub struct Roamer {
    pub role: Role,
    /// Among those of its role.
    pub id: u32,
    pub position: Vec2,
    pub velocity: Vec2,
    /// From 0 to 1. It grows and shrinks as the settings add and remove it.
    pub presence: f32,
    lair: Vec2,
    scent: Scent,
    /// How far round its lap prey is heading, from 0 to 1.
    lap: f32,
    seed: Seed,
}

pub struct Roamers {
    pub all: [Roamer; (MOST_PREDATORS + MOST_PREY) as usize],
    /// The factor for the lengths that go with them.
    pub size: f32,
}

/// What roamers react to in one step.
pub(super) struct Surroundings<'a> {
    pub settings: &'a Settings,
    pub pins: Physique,
    pub scouts: &'a [Scout],
    pub course: &'a Course,
    pub act: Act,
    pub seconds: f64,
}

impl Roamers {
    pub(super) fn new(settings: &Settings, seed: Seed) -> Self {
        let mirror = seed.signed().signum();
        let all = std::array::from_fn(|slot| {
            let (slot, seed) = (slot as u32, seed.at(slot as u64));
            let (role, id) =
                slot.checked_sub(MOST_PREDATORS).map_or((Role::Predator, slot), |id| (Role::Prey, id));
            // From the outside inward: predators on alternate sides, and prey on one, so that all lap the same way.
            let (rank, side, row) = match role {
                Role::Predator => (id / 2, if id % 2 == 0 { 1.0 } else { -1.0 }, PREDATORS_ROW),
                Role::Prey => (id, 1.0, PREY_ROW),
            };
            let east = mirror * side * (FARTHEST_LAIR - LAIR_SPACING * rank as f32);
            let lair = Vec2::new(east + seed.at(0).signed(), row + seed.at(1).signed());
            let mut roamer = Roamer {
                role,
                id,
                position: lair,
                velocity: Vec2::ZERO,
                presence: 0.0,
                lair,
                scent: Scent::at(lair),
                lap: LAP_START,
                seed,
            };
            roamer.presence = f32::from(roamer.is_wanted(settings));
            roamer
        });
        Self { all, size: Physique::of_pins(settings).size.powf(SIZE_EXPONENT) * FULL_SCALE }
    }

    pub fn present(&self) -> impl Iterator<Item = &Roamer> {
        self.all.iter().filter(|roamer| roamer.presence > 0.0)
    }

    /// Pins fear predators, and keep from under the feet of prey.
    pub(super) fn dangers(&self) -> impl Iterator<Item = Danger> {
        self.present().map(|roamer| {
            let range = if roamer.role == Role::Predator { TERROR_RANGE } else { BODY_RANGE };
            Danger {
                place: roamer.position,
                drift: roamer.drift(),
                strength: roamer.presence,
                range: range * self.size,
            }
        })
    }

    pub(super) fn lures(&self) -> impl Iterator<Item = Lure> {
        self.present().filter(|roamer| roamer.role == Role::Prey).map(|prey| Lure {
            place: prey.position,
            scent: Some(prey.scent),
            strength: prey.presence,
            range: SCENT_RANGE * self.size,
        })
    }

    pub(super) fn step(&mut self, around: &Surroundings) {
        let (before, size, pins) = (self.all, self.size, around.pins);
        let caution = Caution { berth: BERTH * size, cushion: BERTH * size / 2.0, ..pins.caution };
        for roamer in &mut self.all {
            let growth = if roamer.is_wanted(around.settings) { SECONDS } else { -SECONDS } / ARRIVAL_SECONDS;
            roamer.presence = (roamer.presence + growth).clamp(0.0, 1.0);
            if roamer.presence == 0.0 {
                continue;
            }
            let Roamer { position, velocity, .. } = *roamer;
            if roamer.role == Role::Prey && position.distance(roamer.next_on_lap(around.seconds)) < LAP_LEAD {
                roamer.lap = (roamer.lap + LAP_STEP).fract();
            }
            let jostle = before.iter().map(|other| {
                let (away, distance) = polar(position - other.position);
                away * other.presence * (2.0 - 1.4 * distance / (BODY_RANGE * size)).max(0.0)
            });
            let wish = roamer.wish(around, &before, size, &caution) - velocity;
            let share = accumulate([
                around.course.avoidance(position, velocity, &caution),
                jostle.sum(),
                wish / (STEERING_LAG_SECONDS * pins.max_acceleration),
            ]);
            let velocity =
                (velocity + share * pins.max_acceleration * SECONDS).clamp_length_max(pins.max_speed);
            (roamer.position, roamer.velocity) =
                (around.course.correction(position, velocity, SECONDS, caution.berth))
                    .unwrap_or((position + velocity * SECONDS, velocity));
            if around.act == Act::Roaming {
                roamer.scent.extend(roamer.position);
            } else {
                roamer.scent = Scent::at(roamer.position);
            }
        }
    }
}

impl Roamer {
    fn is_wanted(&self, settings: &Settings) -> bool {
        self.id < if self.role == Role::Predator { settings.predators } else { settings.prey }
    }

    fn drift(&self) -> Vec2 {
        self.velocity / (self.velocity.length() + AMBLE)
    }

    /// Prey runs round the map, now wider and now tighter. The lap never crosses itself, or the head of the herd would
    /// run into its tail.
    fn next_on_lap(&self, seconds: f64) -> Vec2 {
        let shape = Vec2::from_angle(TAU * self.lap) * Vec2::new(-self.lair.x.signum(), 1.0);
        let sway = LAP_SWAY * (TAU * phase(seconds, LAP_SWAY_SECONDS)).sin();
        Vec2::X * sway
            + shape * LAP_RADII * (1.0 + LAP_WANDER * wander(self.seed.at(5), seconds / MOOD_SECONDS))
    }

    /// The velocity that it would like.
    fn wish(&self, around: &Surroundings, others: &[Self], size: f32, caution: &Caution) -> Vec2 {
        let Physique { max_speed, cruise_speed, .. } = around.pins;
        let go = |goal: Vec2, speed: f32| {
            around.course.way(self.position, goal, caution) * speed.min(goal.distance(self.position))
        };
        if around.act != Act::Roaming {
            return go(self.lair, max_speed.midpoint(cruise_speed));
        }
        // The middle of the pins, in which the nearest count for far the most.
        let (mut sum, mut flow, mut nearness) = (Vec2::ZERO, Vec2::ZERO, f32::MIN_POSITIVE);
        for scout in around.scouts {
            let offset = scout.position - self.position;
            let weight = (1.0 + offset.length_squared() / (NOTICE_RANGE * size).powi(2)).powi(-3);
            (sum, flow, nearness) =
                (sum + offset * weight, flow + scout.velocity * weight, nearness + weight);
        }
        let to_pins = sum / nearness;
        match self.role {
            Role::Predator => {
                let mood = around.seconds / MOOD_SECONDS;
                let to_light = shyness_of_dark(self.position);
                let haunt = wander(self.seed, mood) * HAUNT;
                let hunger = smoothstep(-0.1, 0.2, drift(self.seed.at(3), mood)) * (1.0 - to_light.length());
                let (way, speed) =
                    (around.course.way(self.position, self.position + to_pins, caution), 0.72 * max_speed);
                // It steps out of the way of a charge, and falls on the flank and the tail.
                let (flow, _) = polar(flow / nearness);
                let oncoming = smoothstep(0.0, ONCOMING, -flow.dot(polar(to_pins).0));
                let aside = (flow - flow.perp() * flow.perp_dot(to_pins).signum()) * FRAC_1_SQRT_2;
                let hunt = go(haunt, 0.5 * cruise_speed).lerp(way * speed, hunger);
                let hunt = hunt.lerp(aside * speed, oncoming * (1.0 - to_light.length()));
                // It leaves the head of the herd alone, where it would stand before the leader.
                others.iter().filter(|other| other.role == Role::Prey).fold(hunt, |hunt, prey| {
                    let (away, distance) = polar(self.position - prey.position);
                    let shyness = smoothstep(HEAD_RANGES[1], HEAD_RANGES[0], distance) * prey.presence;
                    hunt.lerp((away + Vec2::Y).normalize_or(Vec2::Y) * speed, shyness)
                })
            }
            Role::Prey => {
                let (toward, distance) = polar(to_pins);
                let fright = smoothstep(FRIGHT_RANGES[1] * size, FRIGHT_RANGES[0] * size, distance);
                let speed = (DAWDLE * cruise_speed).lerp(max_speed, fright);
                let onward = go(self.next_on_lap(around.seconds), speed);
                // It waits for pins that are in its way to pass, until they are upon it.
                let barred = smoothstep(0.0, ONCOMING, toward.dot(onward.normalize_or_zero()));
                onward * (1.0 - barred * (1.0 - fright)) - toward * (SWERVE * speed * fright)
            }
        }
    }
}

//! The escaper as a comet: a path without corners, a flare that swells when it bolts, and sparks.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use glam::{DVec2, FloatExt, Vec2};
use sim_core::Simulation;
use sim_core::ease::{approach, smoothstep};
use sim_core::random::Seed;
use sim_core::swarm::{Bee, Swarm};

use crate::gpu::{Gpu, Vertices};
use crate::{Frame, vertex_struct};

/// Within this many world pixels of an edge, the comet starts to turn. It comes half as near.
const TURNING_ROOM: f64 = 320.0;

/// The flare dies away slowly, so that an escaper that keeps changing its mind cannot strobe.
const SWELL_SECONDS: f32 = 0.16;
const DIE_AWAY_SECONDS: f32 = 0.9;

/// Sparks a second.
const SPARKS_AT_EASE: f32 = 14.0;
const SPARKS_IN_FLIGHT: f32 = 130.0;
const LONGEST_SPARK_SECONDS: f32 = 2.6;
/// A spark starts with this share of the escaper's velocity, and up to this speed of its own.
const SPARK_INHERITANCE: f32 = 0.22;
const SPARK_SPEED: f32 = 110.0;
const SPARK_BRAKING_SECONDS: f32 = 0.6;

/// Where the escaper is drawn. Near an edge the V of its bounce becomes a parabola; elsewhere it is exact.
pub fn bee(world: &Swarm) -> Bee {
    let Bee { position, velocity } = world.escaper;
    let inner = position.clamp(DVec2::splat(TURNING_ROOM), world.world_size.as_dvec2() - TURNING_ROOM);
    let into_turn = (position - inner) / TURNING_ROOM;
    Bee {
        position: position - into_turn * into_turn.abs() * (TURNING_ROOM / 2.0),
        velocity: velocity * (1.0 - into_turn.abs()),
    }
}

vertex_struct! {
    pub struct Spark {
        position: Vec2,
        radius: f32,
        strength: f32,
    }
}

struct Shed {
    seconds: f64,
    position: Vec2,
    velocity: Vec2,
    lifetime: f32,
}

pub struct Comet {
    pub sparks: Vertices<Spark>,
    /// From 0 at ease to 1 in flight, before and after the last step.
    flare: [f32; 2],
    /// Oldest first.
    shed: VecDeque<Shed>,
    /// How many it has shed, with the fraction that it owes.
    count: f64,
    seconds: f64,
    step_seconds: f64,
    pending: Vec<Spark>,
}

impl Comet {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            sparks: Vertices::new(gpu, &[]),
            flare: [0.0; 2],
            shed: VecDeque::new(),
            count: 0.0,
            seconds: 0.0,
            step_seconds: 0.0,
            pending: Vec::new(),
        }
    }

    pub fn observe(&mut self, world: &Swarm) {
        self.step_seconds = world.step_seconds();
        self.seconds += self.step_seconds;
        let (step, before) = (self.step_seconds as f32, self.flare[1]);
        let lag = if world.bolting { SWELL_SECONDS } else { DIE_AWAY_SECONDS };
        self.flare = [before, before.lerp(world.bolting.into(), approach(step, lag))];

        let first = self.count as u64;
        self.count += f64::from(step * SPARKS_AT_EASE.lerp(SPARKS_IN_FLIGHT, before));
        let comet = bee(world);
        let (position, velocity) = (comet.position.as_vec2(), comet.velocity.as_vec2());
        self.shed.extend((first..self.count as u64).map(|spark| {
            let lot = |draw| Seed::at(world.seed.stream("sparks").at(spark), draw).unit();
            let ago = step * lot(0);
            Shed {
                seconds: self.seconds - f64::from(ago),
                position: position - velocity * ago,
                velocity: velocity * SPARK_INHERITANCE
                    + Vec2::from_angle(TAU * lot(1)) * SPARK_SPEED * lot(2),
                lifetime: LONGEST_SPARK_SECONDS * (0.3 + 0.7 * lot(3) * lot(3)),
            }
        }));
        let all_out = self.seconds - self.step_seconds - f64::from(LONGEST_SPARK_SECONDS);
        while self.shed.pop_front_if(|spark| spark.seconds < all_out).is_some() {}
    }

    pub fn flare(&self, frame: Frame) -> f32 {
        self.flare[0].lerp(self.flare[1], frame.blend)
    }

    pub fn prepare(&mut self, gpu: &Gpu, frame: Frame) {
        let now = self.seconds - f64::from(1.0 - frame.blend) * self.step_seconds;
        self.pending.clear();
        self.pending.extend(self.shed.iter().filter_map(|spark| {
            let age = (now - spark.seconds) as f32;
            (0.0..spark.lifetime).contains(&age).then(|| Spark {
                position: spark.position
                    + spark.velocity * SPARK_BRAKING_SECONDS * approach(age, SPARK_BRAKING_SECONDS),
                radius: 3.0 + 2.0 * spark.lifetime,
                strength: smoothstep(spark.lifetime, 0.0, age),
            })
        }));
        self.sparks.write(gpu, &self.pending);
    }
}

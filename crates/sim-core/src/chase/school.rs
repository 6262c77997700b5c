//! All the fish of one species.

use std::f32::consts::{PI, TAU};

use glam::Vec2;

use super::chart::Chart;
use super::{Build, Rock, Settings};
use crate::flock::{Boid, Flock, Space, Vision};
use crate::random::Seed;

/// A fish is blind only straight behind.
const FIELD_OF_VIEW: f32 = TAU * 5.0 / 6.0;
/// The water that one of the first schools covers, and how much longer than deep it is.
const FIRST_AREA: f32 = 170_000.0;
const FIRST_STRETCH: f32 = 1.7;

pub struct School {
    pub build: Build,
    /// A fish's signal is its alarm, from 0 to 1.
    pub flock: Flock,
    pub(super) chart: Chart,
    pub(super) seed: Seed,
}

impl School {
    /// The fish start in a few oval schools, spread across the screen and clear of the rocks.
    pub(super) fn new(
        build: Build,
        seed: Seed,
        space: Space,
        view: Vec2,
        rocks: &[Rock],
        settings: &Settings,
    ) -> Self {
        let area = build.count as f32 * build.spacing * build.spacing;
        let ovals = (area / FIRST_AREA).ceil();
        let radii = (area / ovals / PI).sqrt() * Vec2::new(FIRST_STRETCH, FIRST_STRETCH.recip());
        let speed = settings.fish_speed * build.speed * build.cruise;
        let fish = (0..build.count).map(|id| {
            let (oval, own) = (id % ovals as u32, seed.stream("fish").at(id.into()));
            let lot = seed.stream("ovals").at(oval.into());
            let across = (oval as f32 + 0.5 + 0.3 * lot.at(0).signed()) / ovals;
            let down = build.band[0] + (build.band[1] - build.band[0]) * (0.5 + 0.3 * lot.at(1).signed());
            let heading = Vec2::new(lot.at(2).signed().signum(), 0.3 * lot.at(3).signed()).normalize();
            let within = Vec2::from_angle(TAU * own.at(0).unit()) * own.at(1).unit().sqrt();
            let mut position = space.wrap(view * Vec2::new(across, down) + heading.rotate(within * radii));
            if let Some(rock) = rocks.iter().find(|rock| rock.contains(position)) {
                position.y = rock.top() - radii.y * own.at(2).unit() - 1.0;
            }
            Boid { position, velocity: heading * speed, signal: 0.0, extra: () }
        });
        Self { build, flock: Flock::new(space, fish), chart: Chart::new(space), seed }
    }

    pub(super) fn vision(&self) -> Vision {
        Vision { range: self.build.vision, angle: FIELD_OF_VIEW }
    }
}

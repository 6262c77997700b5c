//! Ropes as masses joined by springs, under gravity and the drag of the wind.

use glam::{DVec2, Vec2};

use super::METRE;
use crate::STEP_SECONDS;

pub const TYRE_RADIUS: f32 = 0.4 * METRE;

const GRAVITY: f64 = 9.81 * METRE as f64;
const SUBSTEPS: u32 = 12;
const SUBSTEP_SECONDS: f64 = STEP_SECONDS / SUBSTEPS as f64;
/// For a knot of mass 1. Semi-implicit Euler is stable while 4·k·dt² + 8·c·dt is under 4, and
/// these make it 2.8.
const STIFFNESS: f64 = 0.4 / (SUBSTEP_SECONDS * SUBSTEP_SECONDS);
const DAMPING: f64 = 0.15 / SUBSTEP_SECONDS;

const SWING_LINKS: usize = 12;
const FENCE_LINKS: usize = 20;
/// The fence's rope is this much longer than the way between its anchors.
const FENCE_SLACK: f64 = 1.07;
/// The swing starts this many radians from the vertical, as if someone had just left it.
const FIRST_SWING: f64 = 0.16;

/// How a mass answers to forces. Drag is a deceleration: per second, and per pixel of air passed.
#[derive(Clone, Copy)]
struct Body {
    inverse_mass: f64,
    linear_drag: f64,
    quadratic_drag: f64,
}

const KNOT: Body = Body { inverse_mass: 1.0, linear_drag: 0.9, quadratic_drag: 0.12 / METRE as f64 };
const TYRE: Body = Body { inverse_mass: 1.0 / 110.0, linear_drag: 0.06, quadratic_drag: 0.04 / METRE as f64 };

#[derive(Clone, Copy)]
pub struct Mass {
    pub position: DVec2,
    pub velocity: DVec2,
    previous: DVec2,
    /// None for an anchor.
    body: Option<Body>,
}

pub struct Rope {
    /// The first is an anchor. The last is the other anchor, or the middle of the tyre.
    pub masses: Vec<Mass>,
    /// The length of a spring at rest.
    link: f64,
}

impl Rope {
    pub(super) fn swing(anchor: Vec2, length: f32, side: f32) -> Self {
        let down = DVec2::new(f64::from(side) * FIRST_SWING.sin(), FIRST_SWING.cos());
        let path = |share| anchor.as_dvec2() + down * f64::from(length) * share;
        Self::along(path, SWING_LINKS, length.into(), Some(TYRE))
    }

    /// It starts as a V, and finds its own curve.
    pub(super) fn between([from, to]: [Vec2; 2]) -> Self {
        let span = f64::from(from.distance(to));
        let sag = span * (FENCE_SLACK * FENCE_SLACK - 1.0).sqrt();
        let path =
            |share: f64| from.as_dvec2().lerp(to.as_dvec2(), share) + DVec2::Y * sag * share.min(1.0 - share);
        Self::along(path, FENCE_LINKS, span * FENCE_SLACK, None)
    }

    fn along(path: impl Fn(f64) -> DVec2, links: usize, length: f64, last: Option<Body>) -> Self {
        let masses = (0..=links).map(|index| {
            let position = path(index as f64 / links as f64);
            let body = if index == links { last } else { (index > 0).then_some(KNOT) };
            Mass { position, velocity: DVec2::ZERO, previous: position, body }
        });
        Self { masses: masses.collect(), link: length / links as f64 }
    }

    /// Moves the first anchor to `anchor`, in a wind of so many metres a second.
    pub(super) fn step(&mut self, anchor: DVec2, wind: Vec2) {
        let wind = (wind * METRE).as_dvec2();
        self.masses[0].velocity = (anchor - self.masses[0].position) / STEP_SECONDS;
        for mass in &mut self.masses {
            mass.previous = mass.position;
            // Drag changes slowly, so once a step is enough.
            if let Some(body) = mass.body {
                let airflow = wind - mass.velocity;
                mass.velocity +=
                    airflow * (body.linear_drag + body.quadratic_drag * airflow.length()) * STEP_SECONDS;
            }
        }
        for _ in 0..SUBSTEPS {
            self.substep();
        }
        self.masses[0].position = anchor;
    }

    fn substep(&mut self) {
        let mut pull_from_before = DVec2::ZERO;
        for index in 0..self.masses.len() {
            let pull =
                self.masses.get(index + 1).map_or(DVec2::ZERO, |next| self.pull(&self.masses[index], next));
            let mass = &mut self.masses[index];
            if let Some(body) = mass.body {
                mass.velocity +=
                    ((pull - pull_from_before) * body.inverse_mass + DVec2::Y * GRAVITY) * SUBSTEP_SECONDS;
            }
            mass.position += mass.velocity * SUBSTEP_SECONDS;
            pull_from_before = pull;
        }
    }

    /// The force of the spring between two masses on the first. A rope cannot push.
    fn pull(&self, mass: &Mass, next: &Mass) -> DVec2 {
        let (along, length) = (next.position - mass.position).normalize_and_length();
        let parting = (next.velocity - mass.velocity).dot(along);
        along * (STIFFNESS * (length - self.link) + DAMPING * parting).max(0.0)
    }
}

impl Mass {
    pub fn at(&self, blend: f32) -> Vec2 {
        self.previous.lerp(self.position, blend.into()).as_vec2()
    }
}

//! The exact solution of `m·a + k·v = F` over a time in which `F` is constant.

use glam::DVec2;

const GRAMS_PER_KILOGRAM: f64 = 1000.0;
/// Below this `k·t/m` the closed form subtracts nearly equal numbers, and its series is the more exact.
const SERIES_BELOW: f64 = 1e-3;

/// In world pixels, which the article takes for metres.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bee {
    pub position: DVec2,
    pub velocity: DVec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    /// In grams.
    pub mass: f64,
    /// In grams per second.
    pub friction: f64,
}

/// What one sub-step does to one body. It is linear, so the exponential is needed only once.
#[derive(Clone, Copy)]
pub(super) struct Response {
    speed_kept: f64,
    speed_per_newton: f64,
    travel_per_speed: f64,
    travel_per_newton: f64,
}

impl Response {
    pub fn new(Body { mass, friction }: Body, seconds: f64) -> Self {
        let drag = friction / mass * seconds;
        // How far coasting and pushing take it, as shares of v·t and of a·t².
        let (coasting, pushed) = if drag < SERIES_BELOW {
            let pushed = 1.0 / 2.0 - drag * (1.0 / 6.0 - drag * (1.0 / 24.0 - drag / 120.0));
            (1.0 - drag * pushed, pushed)
        } else {
            let coasting = -(-drag).exp_m1() / drag;
            (coasting, (1.0 - coasting) / drag)
        };
        let speed_without_friction = seconds * GRAMS_PER_KILOGRAM / mass;
        Self {
            speed_kept: (-drag).exp(),
            speed_per_newton: speed_without_friction * coasting,
            travel_per_speed: seconds * coasting,
            travel_per_newton: speed_without_friction * seconds * pushed,
        }
    }

    pub fn push(&self, bee: &mut Bee, force: DVec2) {
        bee.position += bee.velocity * self.travel_per_speed + force * self.travel_per_newton;
        bee.velocity = bee.velocity * self.speed_kept + force * self.speed_per_newton;
    }
}

impl Bee {
    /// Turns it back from any edge that it has crossed, with `repulsion` times its speed across that edge.
    pub(super) fn rebound(&mut self, screen: DVec2, repulsion: f64) {
        let edge = self.position.clamp(DVec2::ZERO, screen);
        let beyond = self.position - edge;
        let leaving = (beyond * self.velocity).cmpgt(DVec2::ZERO);
        self.velocity = DVec2::select(leaving, -repulsion * self.velocity, self.velocity);
        // Clamped again for a bee so fast that the rebound crosses the whole screen.
        self.position = (edge - repulsion * beyond).clamp(DVec2::ZERO, screen);
    }
}

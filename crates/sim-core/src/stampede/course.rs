//! The ground that runners keep to: inside a fence, and outside convex obstacles.

use glam::Vec2;

use super::polygon::{Hit, Polygon, nearest};
use crate::flock::BATCH;

/// The share of its speed into a wall that a runner gets back when it fails to avoid one.
const BOUNCE: f32 = 0.3;
/// The shortest time over which the wish to avoid a wall grows from nothing to full strength.
const SHORTEST_WARNING_SECONDS: f32 = 0.05;

pub struct Course {
    pub fence: Polygon,
    pub obstacles: Vec<Polygon>,
}

/// How a runner keeps clear of things.
#[derive(Clone, Copy, Debug)]
pub struct Caution {
    /// It is never nearer than this to an obstacle: room for its body.
    pub berth: f32,
    /// The width of the band beyond that in which it feels a wall at its side, which its ray would miss.
    pub cushion: f32,
    pub look_ahead_seconds: f32,
    pub braking: f32,
}

impl Caution {
    /// The distances to a wall ahead at which avoidance reaches full strength, and at which it begins.
    #[inline(always)]
    fn distances(&self, speed: f32) -> [f32; 2] {
        // Twice the stopping distance, since in a corner two walls take turns.
        let last_moment = speed * speed / self.braking + self.cushion / 2.0;
        [last_moment, last_moment + speed * self.look_ahead_seconds.max(SHORTEST_WARNING_SECONDS)]
    }

    /// Farther than this from everything, a runner has nothing to avoid.
    #[inline(always)]
    pub fn reach(&self, speed: f32) -> f32 {
        self.berth + self.cushion + self.distances(speed)[1]
    }
}

impl Course {
    /// The distance to the nearest wall or a little less, and negative beyond one.
    pub fn clearance(&self, place: Vec2) -> f32 {
        let obstacles = self.obstacles.iter().map(|obstacle| obstacle.distance(place));
        obstacles.fold(-self.fence.distance(place), f32::min)
    }

    /// [`Self::clearance`] for a batch, a face at a time so that it vectorises.
    #[inline(always)]
    pub(super) fn clearances(&self, x: &[f32], y: &[f32]) -> [f32; BATCH] {
        let mut least = [f32::MAX; BATCH];
        let outlines = self.obstacles.iter().map(|obstacle| (obstacle, 1.0)).chain([(&self.fence, -1.0)]);
        for (outline, side) in outlines {
            let mut most = [f32::MIN; BATCH];
            for face in &outline.faces {
                for ((most, &x), &y) in most.iter_mut().zip(x).zip(y) {
                    *most = face.distance(Vec2::new(x, y)).max(*most);
                }
            }
            for (least, most) in least.iter_mut().zip(most) {
                *least = least.min(most * side);
            }
        }
        least
    }

    /// The collision request: along the normal of the nearest face that a ray along the velocity
    /// hits, and of length 1 or more at the last moment.
    pub fn avoidance(&self, place: Vec2, velocity: Vec2, caution: &Caution) -> Vec2 {
        let (heading, speed) = velocity.normalize_and_length();
        let [last_moment, first_moment] = caution.distances(speed);
        let pressure = |gap: f32| 2.0 * (1.0 - gap / caution.cushion).max(0.0);
        let mut request: Vec2 =
            self.fence.faces.iter().map(|face| -face.normal * pressure(-face.distance(place))).sum();
        let mut ahead = self.fence.exit(place, heading);
        for obstacle in &self.obstacles {
            let gap = obstacle.distance(place) - caution.berth;
            if gap < caution.cushion {
                request += obstacle.facing(place).normal * pressure(gap);
            }
            if gap < first_moment + caution.cushion {
                // Aiming wide of a corner leaves room for the shove of a flockmate.
                let margin = caution.berth + (gap / 2.0).min(caution.cushion);
                ahead = nearest(ahead.into_iter().chain(obstacle.entry(place, heading, margin)));
            }
        }
        if let Some(Hit { distance, normal }) = ahead.filter(|hit| speed > 0.0 && hit.distance < first_moment)
        {
            request += normal * ((first_moment - distance) / (first_moment - last_moment)).min(1.0);
        }
        request
    }

    /// The hard constraint. If a move would meet a wall, the place and velocity to take instead.
    pub fn correction(&self, from: Vec2, velocity: Vec2, seconds: f32, berth: f32) -> Option<(Vec2, Vec2)> {
        let normal = self.blocker(from, from + velocity * seconds, berth)?;
        let turned = velocity - normal * (1.0 + BOUNCE) * velocity.dot(normal).min(0.0);
        let to = from + turned * seconds;
        Some((if self.blocker(from, to, berth).is_none() { to } else { from }, turned))
    }

    /// The normal of a wall that `to` is beyond, or that lies on the way there.
    fn blocker(&self, from: Vec2, to: Vec2, berth: f32) -> Option<Vec2> {
        if self.fence.distance(to) > 0.0 {
            return Some(-self.fence.facing(to).normal);
        }
        self.obstacles.iter().find_map(|obstacle| {
            let crossed = obstacle.entry(from, to - from, berth).is_some_and(|hit| hit.distance <= 1.0);
            (crossed || obstacle.distance(to) < berth).then(|| obstacle.facing(from).normal)
        })
    }

    /// The direction in which to set out for `goal`: straight, or past the nearer side of what is in the way.
    pub fn way(&self, from: Vec2, goal: Vec2, caution: &Caution) -> Vec2 {
        let (straight, distance) = (goal - from).normalize_and_length();
        let blocks = |obstacle: &&Polygon| {
            obstacle.entry(from, straight, caution.berth).is_some_and(|hit| hit.distance < distance)
        };
        let nearer = |one: &&Polygon, other: &&Polygon| one.distance(from).total_cmp(&other.distance(from));
        let Some(obstacle) = self.obstacles.iter().filter(blocks).min_by(nearer) else { return straight };
        let side = -straight.perp_dot(obstacle.centre - from).signum();
        let margin = 2.0 * (caution.berth + caution.cushion);
        let ways = obstacle.corners.iter().map(|&corner| {
            (corner + (corner - obstacle.centre).normalize() * margin - from).normalize_or(straight)
        });
        ways.fold(straight, |widest, way| if side * widest.perp_dot(way) > 0.0 { way } else { widest })
    }
}

//! The shots that the camera takes, and their order.

use super::Framing;
use super::schedule::{Act, Schedule};

#[derive(Clone, Copy)]
pub struct Shot {
    seconds: f64,
    /// From the eye to what it looks at, before the scale of the pins.
    pub distance: f32,
    /// In degrees above the desk.
    pub elevation: f32,
    /// From 0, which looks at the middle of the desk, to 1, which follows the head of a herd.
    pub following: f32,
    /// The most that the globe stands aside in the picture, in degrees.
    pub swing: f32,
    /// How far its aim leaves that for the middle of the herd, from 0 to 1.
    pub herding: f32,
    /// How high above the desk it looks, before the scale of the pins. Low shots leave room for sky and reflections.
    pub aim: f32,
}

pub const MAP: Shot = Shot {
    // Of the stampede. It waits for the herd to form.
    seconds: 7.5,
    distance: 104.0,
    elevation: 19.0,
    following: 0.0,
    swing: 6.0,
    herding: 0.0,
    aim: 11.5,
};
const WIDE: Shot = Shot {
    seconds: 12.0,
    distance: 120.0,
    elevation: 13.0,
    following: 0.85,
    swing: 9.0,
    herding: 0.5,
    aim: 13.0,
};
pub const LOW: Shot =
    Shot { seconds: 14.0, distance: 52.0, elevation: 10.0, following: 1.0, swing: 12.0, aim: 6.0, ..MAP };
const CRANE: Shot =
    Shot { seconds: 15.0, distance: 128.0, elevation: 31.0, following: 0.85, herding: 0.65, aim: 0.0, ..LOW };
const GROUND: Shot = Shot { seconds: 16.0, distance: 45.0, elevation: 6.5, aim: 5.8, ..LOW };
const CLOSE_UP: Shot = Shot { seconds: 16.0, distance: 38.0, elevation: 3.5, aim: 5.2, ..LOW };
const TOUR: [Shot; 10] = [LOW, CLOSE_UP, GROUND, CRANE, CLOSE_UP, GROUND, WIDE, CLOSE_UP, LOW, GROUND];

pub fn current(framing: Framing, schedule: &Schedule) -> Shot {
    match (schedule.act, framing) {
        (Act::Resting | Act::Returning, _) => MAP,
        (Act::Roaming, _) if schedule.seconds < MAP.seconds => MAP,
        (Act::Roaming, Framing::Wide) => WIDE,
        (Act::Roaming, Framing::Close) => LOW,
        (Act::Roaming, Framing::Tour) => {
            let mut left =
                (schedule.seconds - MAP.seconds) % TOUR.iter().map(|shot| shot.seconds).sum::<f64>();
            let is_now = |shot: &Shot| {
                left -= shot.seconds;
                left < 0.0
            };
            TOUR.into_iter().find(is_now).unwrap_or(LOW)
        }
    }
}

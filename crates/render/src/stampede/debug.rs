//! The debug view: each pin's velocity in red, its acceleration in yellow, and its field of vision.

use glam::{Vec2, Vec3};
use sim_core::STEP_SECONDS;
use sim_core::stampede::Stampede;

use super::lens::Lens;
use crate::painters::Stroke;

/// Beyond this many, the lines would hide each other and the pins.
const MOST_PINS: u32 = 1500;
const ARC_STROKES: u32 = 14;
/// The lengths of the lines at top speed and top acceleration, for a full-size pin.
const FULL_LENGTH: f32 = 8.0;
/// Each line's colour, radius in world pixels, and opacity.
const VELOCITY: (Vec3, f32, f32) = (Vec3::new(3.0, 0.02, 0.02), 1.6, 1.0);
const ACCELERATION: (Vec3, f32, f32) = (Vec3::new(3.0, 2.2, 0.02), 1.6, 1.0);
const VISION: (Vec3, f32, f32) = (Vec3::new(0.4, 1.6, 2.0), 0.7, 0.3);

pub fn strokes(world: &Stampede, lens: &Lens, blend: f32, strokes: &mut Vec<Stroke>) {
    let (physique, vision) = (world.physique(), world.vision());
    let mut line = |from: Vec2, to: Vec2, (colour, radius, opacity)| {
        if let [Some(start), Some(end)] = [from, to].map(|place| lens.locate(place.extend(0.0))) {
            strokes.push(Stroke { start, end, radius, colour, opacity });
        }
    };
    for (slot, (_, pin)) in world.pins.now().iter().enumerate().filter(|(_, (id, _))| *id < MOST_PINS) {
        let before = world.pins.before().get(slot);
        let place = before.position.lerp(pin.position, blend);
        // At rest it sees all round.
        let (heading, angle) = pin
            .velocity
            .try_normalize()
            .map_or((Vec2::X, std::f32::consts::TAU), |heading| (heading, vision.angle));
        let rim = |step: u32| {
            place
                + heading.rotate(Vec2::from_angle((step as f32 / ARC_STROKES as f32 - 0.5) * angle))
                    * vision.range
        };
        (0..ARC_STROKES).for_each(|step| line(rim(step), rim(step + 1), VISION));
        [0, ARC_STROKES].into_iter().for_each(|step| line(place, rim(step), VISION));

        let length = FULL_LENGTH * physique.scale;
        let acceleration = (pin.velocity - before.velocity) / STEP_SECONDS as f32;
        line(place, place + pin.velocity * (length / physique.max_speed), VELOCITY);
        line(
            place,
            place + (acceleration / physique.max_acceleration).clamp_length_max(1.0) * length,
            ACCELERATION,
        );
    }
}

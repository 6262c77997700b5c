//! Where to look from: toward the globe, so that runners are lit from behind, and past the props.
//!
//! A bearing is the way that the camera looks, in radians anticlockwise from north.

use glam::Vec2;

use super::desk::{GLOBE, PROPS, Prop};
use crate::ease::smoothstep;

const WIDEST_BEARING: f32 = 0.85;
/// A prop matters from this far in front of a place, and within this of the line of sight.
const MARGIN: f32 = 11.0;

pub fn sight_along(bearing: f32) -> Vec2 {
    Vec2::from_angle(bearing).perp()
}

pub fn bearing_of_globe(from: Vec2) -> f32 {
    Vec2::Y.angle_to(GLOBE.centre - from).clamp(-WIDEST_BEARING, WIDEST_BEARING)
}

/// How much the props crowd a low view of `place`, from 0 to 1.
pub fn hidden(place: Vec2, to_eye: Vec2) -> f32 {
    let crowding = |prop: &Prop| {
        let offset = prop.centre - place;
        let along = offset.dot(to_eye).clamp(MARGIN, 3.0 * MARGIN + prop.size.z);
        smoothstep(MARGIN, 0.0, offset.distance(to_eye * along) - prop.size.x / 2.0)
    };
    PROPS.iter().map(crowding).fold(0.0, f32::max)
}

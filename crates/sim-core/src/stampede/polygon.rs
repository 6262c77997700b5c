//! Convex polygons, as the half planes that bound them.

use std::f32::consts::TAU;

use glam::Vec2;

#[derive(Clone, Copy, Debug)]
pub struct Face {
    /// A unit vector that points out of the polygon.
    pub normal: Vec2,
    pub offset: f32,
}

impl Face {
    /// Negative on the polygon's side.
    #[inline(always)]
    pub fn distance(&self, place: Vec2) -> f32 {
        self.normal.dot(place) - self.offset
    }
}

/// Where a ray meets a face.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    /// In lengths of the ray's direction.
    pub distance: f32,
    /// Points back to the side that the ray came from.
    pub normal: Vec2,
}

#[derive(Clone, Debug)]
pub struct Polygon {
    pub corners: Vec<Vec2>,
    pub faces: Vec<Face>,
    pub centre: Vec2,
}

impl Polygon {
    /// The corners of a convex shape, anticlockwise.
    pub fn new(corners: impl IntoIterator<Item = Vec2>) -> Self {
        let corners: Vec<Vec2> = corners.into_iter().collect();
        let faces = corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&from, &to)| {
            let normal = (from - to).perp().normalize();
            Face { normal, offset: normal.dot(from) }
        });
        Self { faces: faces.collect(), centre: corners.iter().sum::<Vec2>() / corners.len() as f32, corners }
    }

    pub fn rectangle(centre: Vec2, size: Vec2, turn: f32) -> Self {
        let corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];
        Self::new(corners.map(|corner| centre + Vec2::from_angle(turn).rotate(size * Vec2::from(corner))))
    }

    /// With its corners `radius` from the centre, the first of them at the angle `turn`.
    pub fn regular(centre: Vec2, radius: f32, sides: u32, turn: f32) -> Self {
        Self::new(
            (0..sides)
                .map(|side| centre + Vec2::from_angle(turn + TAU * side as f32 / sides as f32) * radius),
        )
    }

    /// The face that `place` is farthest outside of, or least far inside.
    #[inline]
    pub fn facing(&self, place: Vec2) -> &Face {
        let farther = |best: &&Face, face: &&Face| best.distance(place).total_cmp(&face.distance(place));
        self.faces.iter().max_by(farther).expect("a polygon has faces")
    }

    /// Negative inside. Beyond a corner it is less than the true distance, never more.
    #[inline]
    pub fn distance(&self, place: Vec2) -> f32 {
        self.faces.iter().fold(f32::MIN, |most, face| most.max(face.distance(place)))
    }

    /// Where a ray from outside enters the polygon grown by `margin` (Cyrus and Beck's clipping).
    #[inline]
    pub fn entry(&self, from: Vec2, direction: Vec2, margin: f32) -> Option<Hit> {
        let (mut entry, mut exit) = (Hit { distance: -1.0, normal: Vec2::ZERO }, f32::MAX);
        for face in &self.faces {
            let (gap, closing) = (face.distance(from) - margin, -face.normal.dot(direction));
            if closing > 0.0 {
                if gap / closing > entry.distance {
                    entry = Hit { distance: gap / closing, normal: face.normal };
                }
            } else if gap > 0.0 {
                return None;
            } else if closing < 0.0 {
                exit = exit.min(gap / closing);
            }
        }
        (0.0..=exit).contains(&entry.distance).then_some(entry)
    }

    /// Where a ray from inside leaves the polygon.
    #[inline]
    pub fn exit(&self, from: Vec2, direction: Vec2) -> Option<Hit> {
        nearest(self.faces.iter().filter_map(|face| {
            let closing = face.normal.dot(direction);
            (closing > 0.0).then(|| Hit { distance: -face.distance(from) / closing, normal: -face.normal })
        }))
    }
}

#[inline]
pub(super) fn nearest(hits: impl Iterator<Item = Hit>) -> Option<Hit> {
    hits.min_by(|one, other| one.distance.total_cmp(&other.distance))
}

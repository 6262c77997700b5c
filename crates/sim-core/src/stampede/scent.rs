//! The trail that prey leaves. Pins run along it, and so stream after their prey as a river, not as a mob.

use glam::Vec2;

/// It is so many marks, this many centimetres apart.
const MARKS: usize = 16;
const SPACING: f32 = 7.0;
/// A pin on a mark aims so many marks ahead. It aims along the tangent, or it would cut every corner.
const LEAD: f32 = 2.5;
/// A pin this far from every mark, in centimetres, has half lost the trail, and makes straight for the prey.
const REACH: f32 = 45.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Scent {
    /// The first is the prey itself.
    marks: [Vec2; MARKS],
}

impl Scent {
    pub fn at(place: Vec2) -> Self {
        Self { marks: [place; MARKS] }
    }

    pub fn extend(&mut self, place: Vec2) {
        self.marks[0] = place;
        if place.distance(self.marks[1]) > SPACING {
            self.marks.copy_within(..MARKS - 1, 1);
        }
    }

    /// Where each pin should head.
    #[inline(always)]
    pub fn goals<const PINS: usize>(&self, x: &[f32; PINS], y: &[f32; PINS]) -> [[f32; PINS]; 2] {
        let nearness = |gap_squared: f32| (1.0 + gap_squared * SPACING.powi(-2)).powi(-3);
        let (prey, lost) = (self.marks[0], nearness(REACH * REACH));
        let (mut goal_x, mut goal_y, mut totals) =
            ([prey.x * lost; PINS], [prey.y * lost; PINS], [lost; PINS]);
        for (age, &mark) in self.marks.iter().enumerate() {
            let goal = mark + (self.marks[age.saturating_sub(1)] - mark) * LEAD;
            for pin in 0..PINS {
                let weight = nearness(Vec2::new(x[pin], y[pin]).distance_squared(mark));
                goal_x[pin] += goal.x * weight;
                goal_y[pin] += goal.y * weight;
                totals[pin] += weight;
            }
        }
        [goal_x, goal_y].map(|sums| std::array::from_fn(|pin| sums[pin] / totals[pin]))
    }
}

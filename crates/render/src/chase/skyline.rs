//! Finds what the land hides. Shading pixels that are then covered is a software rasteriser's chief waste.

use glam::FloatExt;
use sim_core::chase::CAMERA_SWAY;

use super::PARALLAX;
use super::ridges::Ridge;

/// The places at which each panel is checked.
const LOOKS: u32 = 16;
/// Each ridge is taken to be this much narrower, since a notch between two may lie between two looks.
const LEEWAY: f32 = 7.0;

/// For something at `distance` that reaches down to `foot`: how far down it need be drawn at each
/// of its `posts`, so that the `nearer` ridges hide the rest wherever the camera drifts.
pub fn skyline(nearer: &[Ridge], distance: f32, foot: f32, posts: &[f32]) -> Vec<f32> {
    let hidden_at = |x: f32| {
        let hidden_by = |ridge: &Ridge| {
            let slide = PARALLAX * CAMERA_SWAY * (distance - ridge.distance);
            let tops = [-1.0, -0.5, 0.0, 0.5, 1.0].map(|side| ridge.solid_at(x + side * (slide.x + LEEWAY)));
            tops.into_iter().fold(0.0, f32::max) + slide.y
        };
        nearer.iter().filter(|ridge| ridge.sinking == 0.0).map(hidden_by).fold(foot, f32::min)
    };
    let at_posts: Vec<_> = posts.iter().map(|&x| hidden_at(x)).collect();
    let mut feet = at_posts.clone();
    // The edge between two posts is straight, so both go down by as much as the skyline sags there.
    for (panel, (x, y)) in posts.windows(2).zip(at_posts.windows(2)).enumerate() {
        let shares = (1..LOOKS).map(|look| look as f32 / LOOKS as f32);
        let sag = shares
            .map(|share| hidden_at(x[0].lerp(x[1], share)) - y[0].lerp(y[1], share))
            .fold(0.0, f32::max);
        for end in 0..2 {
            feet[panel + end] = feet[panel + end].max(y[end] + sag);
        }
    }
    feet
}

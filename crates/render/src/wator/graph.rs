//! The two populations, over time or against each other.

use std::collections::VecDeque;

use glam::{Vec2, Vec3};
use sim_core::ease::{approach, smoothstep};
use sim_core::noise;
use sim_core::wator::{Graph as Kind, Wator};

use super::Colours;
use crate::painters::{Label, Stroke, Strokes};
use crate::{Frame, Stage};

/// Generations shown: several cycles at any of the presets.
pub const HISTORY: usize = 480;
/// Steps over which the scales follow a new minimum or maximum.
const RESCALE_STEPS: f32 = 20.0;

/// In world pixels.
const TIME_SIZE: Vec2 = Vec2::new(620.0, 150.0);
const PHASE_SIZE: Vec2 = Vec2::new(300.0, 260.0);
const PADDING: f32 = 22.0;
const LINE_RADIUS: f32 = 1.3;
const HEAD_RADIUS: f32 = 4.5;
const TEXT_LINE: f32 = 22.0;
/// The plate's distance from the corner, and how far and how slowly it wanders, against burn-in.
const INSET: f32 = 110.0;
const WANDER: f32 = 80.0;
const WANDER_SECONDS: f64 = 150.0;
const PLATE_OPACITY: f32 = 0.9;

#[derive(Default)]
pub struct Graph {
    /// Fish and sharks, oldest first.
    history: VecDeque<Vec2>,
    /// The least and the most of each that the plot spans.
    scale: Option<[Vec2; 2]>,
    /// Made when first shown, since most showings have no graph.
    painters: Option<Painters>,
    shown: bool,
}

struct Painters {
    plate: Label,
    legend: [Label; 2],
    strokes: Strokes,
}

impl Graph {
    pub fn observe(&mut self, world: &Wator) {
        let population = world.sea.population();
        let now = Vec2::new(population.fish as f32, population.sharks as f32);
        if self.history.len() == HISTORY {
            self.history.pop_front();
        }
        self.history.push_back(now);
        let [least, most] =
            self.history.iter().fold([now; 2], |[least, most], &then| [least.min(then), most.max(then)]);
        let [low, high] = self.scale.unwrap_or([least, most]);
        let share = approach(1.0, RESCALE_STEPS);
        self.scale = Some([low.lerp(least, share).min(least), high.lerp(most, share).max(most)]);
    }

    pub fn prepare(&mut self, stage: &Stage, world: &Wator, frame: Frame, colours: &Colours) {
        let kind = world.settings.graph;
        self.shown = kind != Kind::Off;
        let Some([low, high]) = self.scale.filter(|_| self.shown) else { return };
        let Painters { plate, legend, strokes } = self.painters.get_or_insert_with(|| Painters {
            plate: Label::new(stage, ""),
            legend: ["fish", "sharks"].map(|text| Label::new(stage, text)),
            strokes: Strokes::new(stage),
        });

        let size = if kind == Kind::Time { TIME_SIZE } else { PHASE_SIZE };
        let wander = WANDER * noise::wander(world.seed.stream("graph"), frame.seconds / WANDER_SECONDS);
        let bottom_left = Vec2::new(INSET, world.world_size.y - INSET) + wander;
        let legend_height = legend[0].size(TEXT_LINE).y;
        let corner = bottom_left - Vec2::Y * (size.y + legend_height) - PADDING;
        plate.place_plate(stage, corner, size + Vec2::Y * legend_height + 2.0 * PADDING, PLATE_OPACITY);

        let inks = [colours.bloom.truncate(), colours.ember.lerp(colours.front, 0.3).truncate()]
            .map(|ink| 1.5 * ink);
        let mut pen = corner + Vec2::splat(PADDING / 3.0);
        for (label, ink) in legend.iter().zip(inks) {
            label.place(stage, pen, TEXT_LINE, ink, 0.0);
            pen.x += label.size(TEXT_LINE).x;
        }

        let history = &self.history;
        let last = history.len() - 1;
        // Each population as a share of its own range, one step behind the blend.
        let shares = |index: usize| {
            let count = history[index.saturating_sub(1)].lerp(history[index], frame.blend);
            (count - low) / (high - low).max(Vec2::ONE)
        };
        let age = |index: usize| 1.0 - (last - index) as f32 / HISTORY as f32;
        strokes.set(stage, |strokes| {
            let mut curve = |colour: Vec3, fade_until: f32, point: &dyn Fn(usize) -> Vec2| {
                let at = |index| bottom_left + point(index) * size * Vec2::new(1.0, -1.0);
                strokes.extend((1..=last).map(|index| {
                    let opacity = smoothstep(0.0, fade_until, age(index));
                    Stroke { start: at(index - 1), end: at(index), radius: LINE_RADIUS, colour, opacity }
                }));
                strokes.push(Stroke {
                    start: at(last),
                    end: at(last),
                    radius: HEAD_RADIUS,
                    colour: 2.0 * colour,
                    opacity: 1.0,
                });
            };
            if kind == Kind::Time {
                for (species, ink) in inks.into_iter().enumerate() {
                    curve(ink, 0.3, &|index| Vec2::new(age(index), shares(index)[species]));
                }
            } else {
                curve(colours.front.truncate(), 1.2, &shares);
                for (side, colour) in [Vec2::X * size.x, Vec2::NEG_Y * size.y].into_iter().zip(inks) {
                    strokes.push(Stroke {
                        start: bottom_left,
                        end: bottom_left + side,
                        radius: 0.8,
                        colour,
                        opacity: 0.7,
                    });
                }
            }
        });
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass) {
        if let Some(Painters { plate, legend, strokes }) = self.painters.as_ref().filter(|_| self.shown) {
            [plate].into_iter().chain(legend).for_each(|label| label.draw(pass));
            strokes.draw(pass);
        }
    }
}

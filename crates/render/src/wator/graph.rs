//! The two populations, over time or against each other.

use std::collections::VecDeque;

use glam::{Vec2, Vec3};
use sim_core::ease::{approach, smoothstep};
use sim_core::noise;
use sim_core::wator::{Graph as Kind, Wator};

use super::Colours;
use crate::colour;
use crate::gpu::{Bindings, Blend, Shader, Uniform};
use crate::painters::{Label, Stroke, Strokes};
use crate::{Frame, Stage, shader, uniform_struct};

pub const SHADE_SHADER: Shader = shader!(["wator/graph.wgsl"], ShadeUniform);

/// Generations shown: several cycles at any of the presets.
pub const HISTORY: usize = 480;
/// Steps over which the scales follow a new minimum or maximum.
const RESCALE_STEPS: f32 = 20.0;

/// In world pixels.
const TIME_SIZE: Vec2 = Vec2::new(560.0, 120.0);
const PHASE_SIZE: Vec2 = Vec2::new(300.0, 260.0);
const LINE_RADIUS: f32 = 1.3;
const AXIS_RADIUS: f32 = 0.8;
const HEAD_RADIUS: f32 = 4.5;
const TEXT_LINE: f32 = 22.0;
/// The plot's distance from the corner, and how far and how slowly it wanders, against burn-in.
const INSET: f32 = 110.0;
const WANDER: f32 = 80.0;
const WANDER_SECONDS: f64 = 150.0;
/// The oldest share of the history fades away. The loop fades all along, or it would be a tangle.
const TIME_FADE: f32 = 0.3;
const PHASE_FADE: f32 = 1.2;

uniform_struct! {
    /// `plot` in `graph.wgsl`.
    struct ShadeUniform {
        centre: Vec2,
        half_size: Vec2,
    }
}

#[derive(Default)]
pub struct Graph {
    history: History,
    /// Made when first shown, since most showings have no graph.
    painters: Option<Painters>,
    shown: bool,
}

#[derive(Default)]
struct History {
    /// Fish and sharks, oldest first.
    counts: VecDeque<Vec2>,
    /// The least and the most of each that the plot spans.
    scale: [Vec2; 2],
}

impl History {
    fn push(&mut self, now: Vec2) {
        match self.counts.len() {
            0 => self.scale = [now; 2],
            HISTORY => drop(self.counts.pop_front()),
            _ => {}
        }
        self.counts.push_back(now);
        let [least, most] =
            self.counts.iter().fold([now; 2], |[least, most], &then| [least.min(then), most.max(then)]);
        let ([low, high], share) = (self.scale, approach(1.0, RESCALE_STEPS));
        self.scale = [low.lerp(least, share).min(least), high.lerp(most, share).max(most)];
    }

    /// Oldest first: how recent each generation is, and each population as a share of its own range.
    fn shares(&self, blend: f32) -> impl Iterator<Item = (f32, Vec2)> {
        let ([low, high], counts) = (self.scale, &self.counts);
        (0..counts.len()).map(move |index| {
            let count = counts[index.saturating_sub(1)].lerp(counts[index], blend);
            let recency = 1.0 - (counts.len() - 1 - index) as f32 / HISTORY as f32;
            (recency, (count - low) / (high - low).max(Vec2::ONE))
        })
    }
}

struct Painters {
    plot: Uniform<ShadeUniform>,
    bindings: Bindings,
    shade: wgpu::RenderPipeline,
    legend: [Label; 2],
    strokes: Strokes,
}

impl Painters {
    fn new(stage: &Stage) -> Self {
        let plot = Uniform::new(&stage.gpu);
        let bindings = Bindings::new(&stage.gpu, &[plot.binding()]);
        let module = stage.compile(&SHADE_SHADER);
        Self {
            shade: module.pipeline("shade").bindings(&bindings).strip().blend(Blend::Over).build(),
            legend: ["fish", "sharks"].map(|text| Label::new(stage, text)),
            strokes: Strokes::new(stage),
            plot,
            bindings,
        }
    }
}

impl Graph {
    /// Over the whole history, whose ends count for least so that it changes smoothly.
    pub fn sharks_per_fish(&self) -> f32 {
        let weighted = self.history.counts.iter().rev().enumerate().map(|(age, counts)| {
            let share = age as f32 / HISTORY as f32;
            counts * (share * (1.0 - share)).powi(2)
        });
        let sums = weighted.sum::<Vec2>();
        sums.y / sums.x.max(1.0)
    }

    pub fn observe(&mut self, world: &Wator) {
        let population = world.sea.population();
        self.history.push(Vec2::new(population.fish as f32, population.sharks as f32));
    }

    pub fn prepare(&mut self, stage: &Stage, world: &Wator, frame: Frame, colours: &Colours) {
        let kind = world.settings.graph;
        self.shown = kind != Kind::Off;
        if !self.shown {
            return;
        }
        let Painters { plot, legend, strokes, .. } =
            self.painters.get_or_insert_with(|| Painters::new(stage));

        let size = if kind == Kind::Time { TIME_SIZE } else { PHASE_SIZE };
        let wander = WANDER * noise::wander(world.seed.stream("graph"), frame.seconds / WANDER_SECONDS);
        let origin = Vec2::new(INSET, world.world_size.y - INSET) + wander;
        let at = |shares: Vec2| origin + shares * size * Vec2::new(1.0, -1.0);
        let half_size = 0.5 * (size + Vec2::Y * legend[0].size(TEXT_LINE).y);
        let mut pen = origin - Vec2::Y * 2.0 * half_size.y;
        plot.write(&stage.gpu, &ShadeUniform { centre: pen + half_size, half_size });

        let inks =
            [colours.bloom.truncate(), colour::mix(colours.ember.truncate(), colours.front.truncate(), 0.3)]
                .map(|ink| 1.5 * ink);
        for (label, ink) in legend.iter().zip(inks) {
            label.place(stage, pen, TEXT_LINE, ink, 0.0);
            pen.x += label.size(TEXT_LINE).x;
        }

        let history = || self.history.shares(frame.blend);
        strokes.set(stage, |strokes| {
            if kind == Kind::Time {
                for (species, ink) in inks.into_iter().enumerate() {
                    let points =
                        history().map(|(recency, shares)| (recency, at(Vec2::new(recency, shares[species]))));
                    trace(strokes, points, ink, TIME_FADE);
                }
            } else {
                let points = history().map(|(recency, shares)| (recency, at(shares)));
                trace(strokes, points, colours.front.truncate(), PHASE_FADE);
                for (axis, colour) in Vec2::AXES.into_iter().zip(inks) {
                    strokes.push(Stroke {
                        start: origin,
                        end: at(axis),
                        radius: AXIS_RADIUS,
                        colour,
                        opacity: 0.7,
                    });
                }
            }
        });
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass) {
        let Some(painters) = self.painters.as_ref().filter(|_| self.shown) else { return };
        pass.set_pipeline(&painters.shade);
        pass.set_bind_group(1, &painters.bindings.group, &[]);
        pass.draw(0..4, 0..1);
        painters.legend.iter().for_each(|label| label.draw(pass));
        painters.strokes.draw(pass);
    }
}

/// Joins points that each have a recency, fading those below `fade`, and marks the newest.
fn trace(strokes: &mut Vec<Stroke>, mut points: impl Iterator<Item = (f32, Vec2)>, colour: Vec3, fade: f32) {
    let Some((_, mut start)) = points.next() else { return };
    for (recency, end) in points {
        strokes.push(Stroke {
            start,
            end,
            radius: LINE_RADIUS,
            colour,
            opacity: smoothstep(0.0, fade, recency),
        });
        start = end;
    }
    strokes.push(Stroke { start, end: start, radius: HEAD_RADIUS, colour: 2.0 * colour, opacity: 1.0 });
}

//! Whatever shines: the stars, a meteor, the moon, the fireflies, the lantern and a village.

use bytemuck::Zeroable;
use glam::Vec2;
use rand::RngExt;
use sim_core::noise::field;
use sim_core::scenic::{Meteor, Scenic};

use super::landscape::{CAMERA_REACH, LandscapeUniform, MARGIN, STAR_DRIFT, layer_shader};
use super::mesh::{Mesh, Strips};
use super::ridges::RIDGE_COUNT;
use super::skylines::Skylines;
use super::valley;
use crate::gpu::{Bindings, Blend, Shader};
use crate::{Frame, Quality, Stage, vertex_struct};

pub const SHADER: Shader = layer_shader!("scenic/glows.wgsl");

/// Along the Milky Way, as in `sky.wgsl`, and the spread of its stars across it in radians.
const GALAXY_SLANT: Vec2 = Vec2::new(0.56, -0.83);
const GALAXY_WIDTH: f32 = 0.11;
/// Hours either side of midnight in which stars can be seen.
const STARRY_HOURS: f32 = 6.0;
/// The lantern's glow and its flame: their radii and their levels.
const LANTERN: [(f32, f32); 2] = [(20.0, 0.42), (6.5, 1.3)];
/// The village stands on this ridge, where it is between these heights above its foot.
const VILLAGE_RIDGE: usize = 3;
const SHORE: std::ops::Range<f32> = 7.0..75.0;
const WINDOWS: usize = 22;
/// The lengths of a meteor's streaks, which all end at its head.
const STREAKS: [f32; 7] = [1.0, 0.72, 0.5, 0.34, 0.22, 0.13, 0.07];
const MOST_STARS: f32 = 12_000.0;

const METEOR_INDICES: u32 = 6 * STREAKS.len() as u32;

/// As `glows.wgsl` numbers them.
#[derive(Clone, Copy)]
enum Kind {
    Star,
    Meteor,
    Firefly,
    Lamp,
}

vertex_struct! {
    /// `spark_vertex` explains the fields.
    struct Spark {
        line: [f32; 4],
        form: [f32; 4],
        kind: u32,
    }
}

impl Spark {
    /// `level` is its brightness and `tint` its warmth, both from 0 to 1. A lamp's tint is how late
    /// it is lit, and a star's `centre` is from the foot of the Milky Way.
    fn new(kind: Kind, centre: Vec2, radius: f32, level: f32, tint: f32) -> Self {
        Self { line: [centre.x, centre.y, 0.0, 0.0], form: [radius, level, tint, 1.0], kind: kind as u32 }
    }

    /// Drawn out by `streak` each way from its centre.
    fn with_streak(self, streak: Vec2) -> Self {
        Self { line: [self.line[0], self.line[1], streak.x, streak.y], ..self }
    }

    fn with_parallax(self, parallax: f32) -> Self {
        Self { form: [self.form[0], self.form[1], self.form[2], parallax], ..self }
    }
}

pub struct Glows {
    sparks: wgpu::RenderPipeline,
    moon: wgpu::RenderPipeline,
    is_sun_down: bool,
    stars: Mesh<Spark>,
    village: Mesh<Spark>,
    /// A meteor's streaks, then the fireflies and the lantern.
    moving: Mesh<Spark>,
    pending: Vec<[Spark; 4]>,
}

impl Glows {
    pub fn new(stage: &Stage, world: &Scenic, skylines: &Skylines, bindings: &Bindings) -> Self {
        let module = stage.compile(&SHADER);
        let pipeline = |name| module.pipeline(name).bindings(bindings).blend(Blend::Over);
        let upload = |sparks| Strips::quads(sparks).upload(&stage.gpu);
        Self {
            sparks: pipeline("spark").vertices::<Spark>().build(),
            moon: pipeline("moon").strip().build(),
            is_sun_down: false,
            stars: upload(stars(world, stage.quality)),
            village: upload(village(world, skylines)),
            moving: upload(vec![Spark::zeroed(); STREAKS.len() + world.fireflies.len() + LANTERN.len()]),
            pending: Vec::new(),
        }
    }

    pub fn prepare(&mut self, stage: &Stage, world: &Scenic, frame: Frame, land: &LandscapeUniform) {
        self.is_sun_down = land.sun_elevation < 0.0;
        let meteor = world.meteor(frame.seconds).map_or([Spark::zeroed(); STREAKS.len()], meteor);
        let fireflies = world.fireflies.iter().map(|firefly| {
            let (place, level) = firefly.at(frame.blend);
            Spark::new(Kind::Firefly, place, 1.9 + 2.6 * firefly.depth, level, (firefly.depth * 97.0).fract())
        });
        let lantern = LANTERN
            .map(|(radius, level)| Spark::new(Kind::Lamp, land.lantern, radius, level * land.lamplight, 0.0));
        self.pending.clear();
        self.pending.extend(meteor.into_iter().chain(fireflies).chain(lantern).map(|spark| [spark; 4]));
        self.moving.vertices.write(&stage.gpu, self.pending.as_flattened());
    }

    pub fn draw_heavens(&self, pass: &mut wgpu::RenderPass) {
        if self.is_sun_down {
            self.stars.draw(pass, &self.sparks);
            self.moving.draw_part(pass, &self.sparks, 0..METEOR_INDICES);
            pass.set_pipeline(&self.moon);
            pass.draw(0..4, 0..1);
        }
    }

    pub fn draw_village(&self, pass: &mut wgpu::RenderPass) {
        if self.is_sun_down {
            self.village.draw(pass, &self.sparks);
        }
    }

    pub fn draw_meadow_lights(&self, pass: &mut wgpu::RenderPass) {
        self.moving.draw_part(pass, &self.sparks, METEOR_INDICES..self.moving.index_count);
    }
}

/// The shorter streaks are wider.
fn meteor(Meteor { head, tail, brightness }: Meteor) -> [Spark; STREAKS.len()] {
    STREAKS.map(|share| {
        let streak = (head - tail) * share / 2.0;
        Spark::new(Kind::Meteor, head - streak, 2.4 - share, 0.55 * brightness, 0.3).with_streak(streak)
    })
}

/// Windows along the shore, wherever no nearer ridge can hide them.
fn village(world: &Scenic, skylines: &Skylines) -> Vec<Spark> {
    let (layout, seed) = (&world.layout, world.seed.stream("village"));
    let mut random = seed.generator();
    let window = |_| {
        let x = layout.across(random.random_range(0.35..1.0));
        let is_settled = field(seed, Vec2::new(x / 130.0, 0.4)) > -0.05;
        let [land, _] = skylines.extent(VILLAGE_RIDGE, x, 2.0);
        let y = skylines.ridges[VILLAGE_RIDGE].waterline(layout)
            - 2.0
            - 0.8 * land * random.random::<f32>().powi(2);
        let is_clear = |ridge: usize| {
            y + CAMERA_REACH.y / 3.0
                < skylines.ridges[ridge].waterline(layout)
                    - skylines.extent(ridge, x, CAMERA_REACH.x / 3.0)[1]
        };
        let lamp = Spark::new(
            Kind::Lamp,
            Vec2::new(x, y),
            1.5,
            random.random_range(0.2..0.7),
            random.random_range(0.25..1.0),
        );
        (is_settled && SHORE.contains(&land) && (VILLAGE_RIDGE + 1..RIDGE_COUNT).all(is_clear))
            .then_some(lamp.with_parallax(valley::parallax(VILLAGE_RIDGE)))
    };
    (0..20 * WINDOWS).filter_map(window).take(WINDOWS).collect()
}

/// Many faint stars and a few bright ones, and a crowd of the faintest along the Milky Way.
fn stars(world: &Scenic, quality: Quality) -> Vec<Spark> {
    let (layout, mut random) = (&world.layout, world.seed.stream("stars").generator());
    let reach = layout.size.x * (0.5 + STAR_DRIFT * STARRY_HOURS) + (layout.stretch - 1.0) * 450.0 + MARGIN;
    let sky_per_star = match quality {
        Quality::Low => 1600.0,
        Quality::High => 600.0,
    };
    let scattered = (2.0 * reach * layout.horizon / sky_per_star).min(MOST_STARS) as usize;
    let crowded = (900.0 * layout.horizon / sky_per_star).min(MOST_STARS) as usize;
    let star = |index: usize| {
        let height = random.random::<f32>() * (layout.horizon + MARGIN / 4.0);
        let [x, magnitude] = if index < scattered {
            [random.random_range(-reach..reach), random.random::<f32>().powi(9)]
        } else {
            let across =
                (0..3).map(|_| random.random_range(-1.0..1.0)).sum::<f32>() * GALAXY_WIDTH * layout.focal;
            [
                layout.side * (across - height * GALAXY_SLANT.x / GALAXY_SLANT.y),
                0.2 * random.random::<f32>().powi(4),
            ]
        };
        let level = random.random_range(0.1..0.3) + 0.7 * magnitude;
        Spark::new(
            Kind::Star,
            Vec2::new(x, -height),
            1.25 + 0.9 * magnitude * magnitude,
            level,
            random.random(),
        )
    };
    (0..scattered + crowded).map(star).collect()
}

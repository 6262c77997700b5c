//! Whatever shines: the stars, a meteor, the sun, the moon, the fireflies and the lantern.

use glam::Vec2;
use rand::RngExt;
use sim_core::scenic::{Meteor, Scenic};

use super::landscape::{LandscapeUniform, MARGIN, STAR_DRIFT, layer_shader};
use crate::gpu::{Bindings, Blend, Shader, Vertices};
use crate::{Frame, Quality, Stage, vertex_struct};

pub const SHADER: Shader = layer_shader!("scenic/glows.wgsl");

/// Along the Milky Way, as in `sky.wgsl`, and the spread of its stars across it in radians.
const GALAXY_SLANT: Vec2 = Vec2::new(0.56, -0.83);
const GALAXY_WIDTH: f32 = 0.11;
/// Hours either side of midnight in which stars can be seen.
const STARRY_HOURS: f32 = 6.0;
const FLAME_RADIUS: f32 = 11.0;
const MOST_STARS: f32 = 12_000.0;

/// As `glows.wgsl` numbers them.
#[derive(Clone, Copy)]
enum Kind {
    Star,
    Meteor,
    Firefly,
    Lantern,
}

vertex_struct! {
    struct Spark {
        /// A star's is from the foot of the Milky Way.
        centre: Vec2,
        /// Half of the line that it is drawn out along.
        streak: Vec2,
        radius: f32,
        /// Its brightness and its warmth, both from 0 to 1.
        level: f32,
        tint: f32,
        kind: u32,
    }
}

impl Spark {
    fn new(kind: Kind, centre: Vec2, radius: f32, level: f32, tint: f32) -> Self {
        Self { centre, streak: Vec2::ZERO, radius, level, tint, kind: kind as u32 }
    }
}

pub struct Glows {
    sparks: wgpu::RenderPipeline,
    discs: wgpu::RenderPipeline,
    stars: Vertices<Spark>,
    are_stars_out: bool,
    meteor: Vertices<Spark>,
    fireflies: Vertices<Spark>,
    pending: Vec<Spark>,
}

impl Glows {
    pub fn new(stage: &Stage, world: &Scenic, bindings: &Bindings) -> Self {
        let module = stage.compile(&SHADER);
        let pipeline = |name| module.pipeline(name).bindings(bindings).strip().blend(Blend::Over);
        Self {
            sparks: pipeline("spark").instances::<Spark>().build(),
            discs: pipeline("disc").build(),
            stars: Vertices::new(&stage.gpu, &stars(world, stage.quality)),
            are_stars_out: false,
            meteor: Vertices::new(&stage.gpu, &[]),
            fireflies: Vertices::new(&stage.gpu, &[]),
            pending: Vec::new(),
        }
    }

    pub fn prepare(&mut self, stage: &Stage, world: &Scenic, frame: Frame, land: &LandscapeUniform) {
        self.are_stars_out = land.darkness > 0.0;
        self.pending.clear();
        self.pending.extend(world.meteor(frame.seconds).into_iter().flat_map(meteor));
        self.meteor.write(&stage.gpu, &self.pending);

        self.pending.clear();
        self.pending.extend(world.fireflies.iter().map(|firefly| {
            let (place, level) = firefly.at(frame.blend);
            Spark::new(Kind::Firefly, place, 1.9 + 2.6 * firefly.depth, level, (firefly.depth * 97.0).fract())
        }));
        self.pending.push(Spark::new(Kind::Lantern, land.lantern, FLAME_RADIUS, land.lamplight, 0.0));
        self.fireflies.write(&stage.gpu, &self.pending);
    }

    pub fn draw_heavens(&self, pass: &mut wgpu::RenderPass) {
        if self.are_stars_out {
            self.draw_sparks(pass, &self.stars);
            self.draw_sparks(pass, &self.meteor);
        }
        pass.set_pipeline(&self.discs);
        pass.draw(0..4, 0..2);
    }

    pub fn draw_fireflies(&self, pass: &mut wgpu::RenderPass) {
        self.draw_sparks(pass, &self.fireflies);
    }

    fn draw_sparks(&self, pass: &mut wgpu::RenderPass, sparks: &Vertices<Spark>) {
        if sparks.count() > 0 {
            pass.set_pipeline(&self.sparks);
            pass.set_vertex_buffer(0, sparks.all());
            pass.draw(0..4, 0..sparks.count());
        }
    }
}

/// Streaks that all end at the head, each shorter and wider than the last.
fn meteor(Meteor { head, tail, brightness }: Meteor) -> [Spark; 7] {
    [1.0, 0.72, 0.5, 0.34, 0.22, 0.13, 0.07].map(|share: f32| {
        let streak = (head - tail) * share / 2.0;
        Spark { streak, ..Spark::new(Kind::Meteor, head - streak, 2.4 - share, 0.55 * brightness, 0.3) }
    })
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

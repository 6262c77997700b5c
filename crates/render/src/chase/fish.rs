//! The fish: their poses, kept by id, and the far schools that wheel in the haze.

use std::f32::consts::TAU;
use std::ops::Range;

use bytemuck::Zeroable;
use glam::{Vec2, Vec4};
use sim_core::STEP_SECONDS;
use sim_core::chase::{Chase, School, Species};
use sim_core::ease::{approach, phase};
use sim_core::noise::wander;
use sim_core::random::Seed;

use super::{Colours, FISH_DISTANCE, SeaUniform};
use crate::gpu::{Bindings, Blend, Shader, Vertices};
use crate::{Quality, Stage, shader, vertex_struct};

pub const SHADER: Shader = shader!(
    ["chase/sea.wgsl", "chase/light.wgsl", "chase/fish.wgsl", "chase/halo.wgsl"],
    SeaUniform,
    Colours
);

const SECONDS: f32 = STEP_SECONDS as f32;

/// Ids run from the farthest fish of a school to the nearest: their distances, and their sizes.
const DISTANCES: [f32; 2] = [0.42, 0.0];
const SIZES: [f32; 2] = [0.72, 1.4];
/// This share of each school swims behind the nearest shark.
const SHARE_BEHIND: f32 = 0.8;

/// The sine of the steepest pitch.
const STEEPEST: f32 = 0.8;
/// A fish is seen from the side when this share of its speed is sideways, and foreshortened below it.
const BROADSIDE: f32 = 0.4;
/// Seconds in which a pose follows the velocity: yaw, pitch and roll.
const POSE_LAGS: [f32; 3] = [0.11, 0.07, 0.09];
/// Its roll, as a tangent, for each radian a second that it turns, at full alarm, and for alarm that
/// rises in a second. The last makes the front of a panic its brightest part.
const BANKING: f32 = 0.24;
const UNEASE: f32 = 0.5;
const STARTLE: f32 = 0.55;
const MOST_ROLL: f32 = 0.85;
/// Beats of the tail in a second, at rest and at top speed.
const BEATS: [f32; 2] = [1.2, 6.5];

/// At high quality, this many of the nearest fish of each school light the water when they are alarmed.
const HALOS: u32 = 320;

/// Far schools: the fish in each, their length, the screen's width for each, and the seconds in which one turns.
const FAR_FISH: u32 = 220;
const FAR_LENGTH: f32 = 15.0;
const WIDTH_PER_FAR_SCHOOL: f32 = 1000.0;
const WHEEL_SECONDS: [f64; 2] = [26.0, 40.0];
const FAR_ROAM_SECONDS: f64 = 110.0;

vertex_struct! {
    struct Instance {
        /// Before the step, and after it.
        places: Vec4,
        /// Facing (1 is right and -1 left), the sine of the pitch, the roll, and the tail's phase.
        pose_before: Vec4,
        pose_now: Vec4,
        length: f32,
        /// For its haze, and for its parallax. The fish that flee all share the shark's parallax.
        distances: Vec2,
        /// Alarm, character and species.
        traits: [u8; 4],
    }
}

#[derive(Clone, Copy)]
pub enum Rank {
    Far,
    BehindShark,
    BeforeShark,
}

pub struct Fish {
    pipeline: wgpu::RenderPipeline,
    halos: Option<wgpu::RenderPipeline>,
    /// Each school in order of id, which keeps overlapping fish from swapping places; then the far ones.
    instances: Vec<Instance>,
    buffer: Vertices<Instance>,
    schools: Vec<Range<u32>>,
    far: Range<u32>,
}

impl Fish {
    pub fn new(stage: &Stage, bindings: &Bindings, world: &Chase) -> Self {
        let (mut instances, mut schools) = (Vec::new(), Vec::new());
        for school in &world.schools {
            let (first, count) = (instances.len() as u32, school.build.count);
            instances.extend((0..count).map(|id| newborn(school, id, world.seed.stream("looks"))));
            schools.push(first..first + count);
        }
        let far_schools = (world.view.x / WIDTH_PER_FAR_SCHOOL).round() as u32;
        let far = world.settings.fish..world.settings.fish + far_schools * FAR_FISH;
        instances.resize(far.end as usize, Instance::zeroed());
        let module = stage.compile(&SHADER);
        let pipeline = |name, blend| {
            module.pipeline(name).bindings(bindings).instances::<Instance>().strip().blend(blend).build()
        };
        let mut fish = Self {
            pipeline: pipeline("fish", Blend::Over),
            halos: (stage.quality == Quality::High).then(|| pipeline("halo", Blend::Screen)),
            buffer: Vertices::new(&stage.gpu, &[]),
            instances,
            schools,
            far,
        };
        fish.follow(world, [1.0; 3]);
        fish
    }

    pub fn observe(&mut self, world: &Chase) {
        self.follow(world, POSE_LAGS.map(|lag| approach(SECONDS, lag)));
    }

    /// Moves each pose these shares of the way to the one that suits the fish's velocity.
    fn follow(&mut self, world: &Chase, [yaw, pitch, roll]: [f32; 3]) {
        for (school, ids) in world.schools.iter().zip(&self.schools) {
            let instances = &mut self.instances[ids.start as usize..];
            let beats_per_speed = (BEATS[1] - BEATS[0]) / (world.settings.fish_speed * school.build.speed);
            for ((id, now), (_, before)) in school.flock.now().iter().zip(school.flock.before().iter()) {
                let instance = &mut instances[id as usize];
                let speed = now.velocity.length().max(1.0);
                let heading = now.velocity / speed;
                let turning = (before.velocity.perp_dot(heading) / (speed * SECONDS)).abs();
                let startle = (now.signal - before.signal).max(0.0) / SECONDS;
                let mut pose = instance.pose_now;
                pose.w -= f32::from(pose.w as u8);
                let wanted = Vec4::new(
                    (heading.x / BROADSIDE).clamp(-1.0, 1.0),
                    heading.y * STEEPEST,
                    (BANKING * turning + UNEASE * now.signal + STARTLE * startle).min(MOST_ROLL),
                    pose.w + (BEATS[0] + beats_per_speed * speed).min(BEATS[1]) * SECONDS,
                );
                instance.places =
                    Vec4::new(before.position.x, before.position.y, now.position.x, now.position.y);
                instance.pose_before = pose;
                instance.pose_now = pose + (wanted - pose) * Vec4::new(yaw, pitch, roll, 1.0);
                instance.traits[0] = byte(now.signal);
            }
        }
    }

    pub fn prepare(&mut self, stage: &Stage, world: &Chase, seconds: f64) {
        let far_schools = self.instances[self.far.start as usize..].chunks_mut(FAR_FISH as usize);
        let plot = world.view.x / far_schools.len() as f32;
        for (index, school) in far_schools.enumerate() {
            let seed = world.seed.stream("far schools").at(index as u64);
            let home = Vec2::new((index as f32 + 0.5) * plot, world.view.y * (0.44 + 0.08 * seed.signed()));
            let centre =
                home + wander(seed, seconds / FAR_ROAM_SECONDS) * Vec2::new(0.6 * plot, 0.2 * world.view.y);
            wheel(school, seed, centre, FAR_LENGTH.min(0.8 * world.schools[0].build.length), seconds);
        }
        self.buffer.write(&stage.gpu, &self.instances);
    }

    pub fn draw_halos(&self, pass: &mut wgpu::RenderPass) {
        let Some(halos) = &self.halos else { return };
        pass.set_pipeline(halos);
        for ids in &self.schools {
            self.draw_ids(pass, ids.end.saturating_sub(HALOS).max(ids.start)..ids.end);
        }
    }

    fn draw_ids(&self, pass: &mut wgpu::RenderPass, ids: Range<u32>) {
        if !ids.is_empty() {
            pass.set_vertex_buffer(0, self.buffer.starting_at(ids.start));
            pass.draw(0..4, 0..ids.end - ids.start);
        }
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass, rank: Rank) {
        pass.set_pipeline(&self.pipeline);
        let mut draw = |ids| self.draw_ids(pass, ids);
        let split = |ids: &Range<u32>| ids.start + (ids.len() as f32 * SHARE_BEHIND) as u32;
        match rank {
            Rank::Far => draw(self.far.clone()),
            Rank::BehindShark => self.schools.iter().for_each(|ids| draw(ids.start..split(ids))),
            Rank::BeforeShark => self.schools.iter().for_each(|ids| draw(split(ids)..ids.end)),
        }
    }
}

fn byte(share: f32) -> u8 {
    (share * 255.0) as u8
}

fn newborn(school: &School, id: u32, seed: Seed) -> Instance {
    let (build, lot) = (&school.build, seed.at(id.into()));
    let nearness = (id + 1) as f32 / build.count as f32;
    let between = |[far, near]: [f32; 2], share: f32| far + (near - far) * share;
    Instance {
        pose_now: Vec4::W * lot.at(0).unit(),
        length: build.length * between(SIZES, nearness * nearness) * (1.0 + 0.1 * lot.at(1).signed()),
        distances: Vec2::new(between(DISTANCES, nearness), FISH_DISTANCE),
        traits: [0, byte(lot.at(2).unit()), build.species as u8, 0],
        ..Instance::zeroed()
    }
}

/// Poses a far school as a mill: a slow whirl about a leaning axis. It is scenery, and flees nothing.
fn wheel(school: &mut [Instance], seed: Seed, centre: Vec2, length: f32, seconds: f64) {
    let shape = wander(seed.at(1), seconds / WHEEL_SECONDS[1]);
    let size = Vec2::new(120.0 + 50.0 * shape.x, 70.0 - 35.0 * shape.x) * (0.8 + 0.3 * seed.at(2).unit());
    let distance = 0.52 + 0.08 * seed.at(3).unit();
    for (id, instance) in (0..).zip(school) {
        let lot = seed.stream("fish").at(id);
        let height = (lot.at(0).signed() + lot.at(1).signed()) / 1.6;
        let out = lot.at(2).unit().sqrt();
        let period = WHEEL_SECONDS[0] + (WHEEL_SECONDS[1] - WHEEL_SECONDS[0]) * f64::from(out);
        let round = Vec2::from_angle(TAU * (phase(seconds, period) + lot.at(3).unit()));
        let radius = size.x * (0.3 + 0.7 * out) * (1.0 - 0.45 * height * height - 0.2 * height);
        let tilt = 0.5 * shape.y;
        let place = centre
            + Vec2::new(
                radius * round.x + 60.0 * height * shape.y,
                size.y * height + radius * (tilt * round.x - 0.25 * round.y),
            );
        let heading = Vec2::new(-round.y, -tilt * round.y - 0.25 * round.x);
        let pose =
            Vec4::new((1.5 * heading.x).clamp(-1.0, 1.0), heading.y, 0.2, phase(seconds, 0.5) + out * 9.0);
        *instance = Instance {
            places: Vec4::new(place.x, place.y, place.x, place.y),
            pose_before: pose,
            pose_now: pose,
            length: length * (1.0 + 0.14 * round.y),
            distances: Vec2::new(distance - 0.07 * round.y, distance),
            traits: [0, byte(out), Species::Sardine as u8, 0],
        };
    }
}

//! The fish: their poses, kept by id, and the table from which the vertex stage reads them.
//!
//! Each is one triangle, and all are drawn as one list. A software rasteriser runs its vertex stage
//! once for each instance, so instancing would leave most of its lanes idle.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, Vec4};
use sim_core::STEP_SECONDS;
use sim_core::chase::{Chase, School};
use sim_core::ease::approach;
use sim_core::random::Seed;

use super::canopy::Canopy;
use super::{Colours, SeaUniform, mills};
use crate::gpu::{Bindings, Blend, Shader, Texture};
use crate::{Frame, Quality, Stage, shader};

pub const SHADER: Shader = shader!(
    [
        "chase/sea.wgsl",
        "chase/light.wgsl",
        "chase/school.wgsl",
        "chase/scales.wgsl",
        "chase/fish.wgsl",
        "chase/halo.wgsl"
    ],
    SeaUniform,
    Colours
);

const SECONDS: f32 = STEP_SECONDS as f32;
/// Also in `school.wgsl`.
const RECORDS_PER_ROW: usize = 512;

/// Ids run from the farthest fish of a school to the nearest: their distances, and their sizes.
const DISTANCES: [f32; 2] = [0.46, 0.0];
const SIZES: [f32; 2] = [0.48, 1.52];
/// This share of each school swims behind the nearest shark.
const SHARE_BEHIND: f32 = 0.8;

/// The sine of the steepest pitch.
const STEEPEST: f32 = 0.74;
/// A fish is seen from the side when this share of its speed is sideways, and foreshortened below it.
const BROADSIDE: f32 = 0.4;
/// Seconds in which a fish's yaw, pitch and roll follow its velocity, and its light the shade above it.
const LAGS: [f32; 4] = [0.11, 0.07, 0.09, 0.3];
/// Its roll, as a tangent, for each radian a second that it turns, at full alarm, and for alarm that
/// rises in a second. The last makes the front of a panic its brightest part.
const BANKING: f32 = 0.17;
const UNEASE: f32 = 0.16;
const STARTLE: f32 = 0.7;
/// The calmest fish and the most skittish roll at most this far. Only some reach the angle that
/// flashes, so a panic glitters instead of going white.
const MOST_ROLL: [f32; 2] = [0.26, 0.8];
/// Beats of the tail in a second, at rest and at top speed.
const BEATS: [f32; 2] = [1.2, 6.5];
/// Shade changes slowly, so it is surveyed once in this many steps.
const SURVEY_STEPS: u32 = 4;

/// At high quality, this many of the nearest fish of each school light the water when they are alarmed.
const HALOS: u32 = 320;

/// At high quality, each sardine has a double behind it, which gives their school a body, unless there are more than this.
const MOST_DOUBLED: u32 = 4000;

/// Three texels of the table. `school.wgsl` explains each field.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Record {
    pub place: Vec2,
    pub length: f32,
    pub distance: f32,
    pub pose: Vec4,
    pub alarm: f32,
    pub character: f32,
    pub species: f32,
    pub sunlit: f32,
}

/// What a frame needs to draw a fish between two steps.
#[derive(Clone, Copy, Default)]
struct Stride {
    poses: [Vec4; 2],
    places: [Vec2; 2],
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
    records: Vec<Record>,
    strides: Vec<Stride>,
    table: Texture,
    schools: Vec<Range<u32>>,
    far: Range<u32>,
    /// The doubles' ids, which go on past the end of the table.
    doubles: Range<u32>,
    canopy: Canopy,
    steps_since_survey: u32,
}

impl Fish {
    /// A texture with room for every fish's [`Record`].
    pub fn table(stage: &Stage, world: &Chase) -> Texture {
        let rows = (world.settings.fish as usize + mills::fish_count(world)).div_ceil(RECORDS_PER_ROW);
        let width = RECORDS_PER_ROW * size_of::<Record>() / size_of::<Vec4>();
        Texture::table(&stage.gpu, UVec2::new(width as u32, rows as u32), wgpu::TextureFormat::Rgba32Float)
    }

    pub fn new(stage: &Stage, bindings: &Bindings, table: Texture, world: &Chase) -> Self {
        let (mut records, mut schools) = (Vec::new(), Vec::new());
        for school in &world.schools {
            let (first, count) = (records.len() as u32, school.build.count);
            let seed = world.seed.stream("looks");
            records.extend((0..count).map(|id| newborn(school, id, seed)));
            schools.push(first..first + count);
        }
        let strides =
            records.iter().map(|record| Stride { poses: [record.pose; 2], ..Stride::default() }).collect();
        let far = records.len() as u32..(records.len() + mills::fish_count(world)) as u32;
        records.resize(table.size().y as usize * RECORDS_PER_ROW, Record::zeroed());
        let first = schools[0].end;
        let doubled = if stage.quality == Quality::High && first <= MOST_DOUBLED { first } else { 0 };
        let doubles = records.len() as u32..records.len() as u32 + doubled;
        let module = stage.compile(&SHADER);
        let pipeline = |name, blend| module.pipeline(name).bindings(bindings).blend(blend).build();
        let mut fish = Self {
            pipeline: pipeline(if stage.quality == Quality::High { "fish" } else { "sketch" }, Blend::Over),
            halos: (stage.quality == Quality::High).then(|| pipeline("halo", Blend::Screen)),
            canopy: Canopy::new(world),
            steps_since_survey: 0,
            records,
            strides,
            table,
            schools,
            far,
            doubles,
        };
        fish.follow(world, [1.0; 4]);
        fish
    }

    pub fn observe(&mut self, world: &Chase) {
        self.steps_since_survey = (self.steps_since_survey + 1) % SURVEY_STEPS;
        if self.steps_since_survey == 0 {
            self.canopy.survey(world);
        }
        self.follow(world, LAGS.map(|lag| approach(SECONDS, lag)));
    }

    /// Moves each fish these shares of the way to the pose that suits its velocity, and to its light.
    fn follow(&mut self, world: &Chase, [yaw, pitch, roll, light]: [f32; 4]) {
        for (school, ids) in world.schools.iter().zip(&self.schools) {
            let beats_per_speed = (BEATS[1] - BEATS[0]) / (world.settings.fish_speed * school.build.speed);
            for ((id, now), (_, before)) in school.flock.now().iter().zip(school.flock.before().iter()) {
                let index = (ids.start + id) as usize;
                let (record, stride) = (&mut self.records[index], &mut self.strides[index]);
                let speed = now.velocity.length().max(1.0);
                let heading = now.velocity / speed;
                let turning = (before.velocity.perp_dot(heading) / (speed * SECONDS)).abs();
                let startle = (now.signal - before.signal).max(0.0) / SECONDS;
                let most_roll = between(MOST_ROLL, record.character * record.character);
                let mut pose = stride.poses[1];
                pose.w -= f32::from(pose.w as u8);
                let wanted = Vec4::new(
                    (heading.x / BROADSIDE).clamp(-1.0, 1.0),
                    heading.y * STEEPEST,
                    (BANKING * turning + UNEASE * now.signal + STARTLE * startle).min(most_roll),
                    pose.w + (BEATS[0] + beats_per_speed * speed).min(BEATS[1]) * SECONDS,
                );
                stride.places = [before.position, now.position];
                stride.poses = [pose, pose + (wanted - pose) * Vec4::new(yaw, pitch, roll, 1.0)];
                record.alarm = now.signal;
                record.sunlit +=
                    (self.canopy.light_at(now.position, record.character) - record.sunlit) * light;
            }
        }
    }

    pub fn prepare(&mut self, stage: &Stage, world: &Chase, frame: Frame) {
        for (record, Stride { places, poses }) in self.records.iter_mut().zip(&self.strides) {
            record.place = places[0].lerp(places[1], frame.blend);
            record.pose = poses[0].lerp(poses[1], frame.blend);
        }
        mills::pose(&mut self.records[self.far.start as usize..self.far.end as usize], world, frame.seconds);
        self.table.write(&stage.gpu, &self.records);
    }

    pub fn draw_halos(&self, pass: &mut wgpu::RenderPass) {
        let Some(halos) = &self.halos else { return };
        pass.set_pipeline(halos);
        for ids in &self.schools {
            pass.draw(6 * ids.end.saturating_sub(HALOS).max(ids.start)..6 * ids.end, 0..1);
        }
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass, rank: Rank) {
        pass.set_pipeline(&self.pipeline);
        let mut draw = |ids: Range<u32>| pass.draw(3 * ids.start..3 * ids.end, 0..1);
        let split = |ids: &Range<u32>| ids.start + (ids.len() as f32 * SHARE_BEHIND) as u32;
        match rank {
            Rank::Far => draw(self.far.clone()),
            Rank::BehindShark => {
                draw(self.doubles.clone());
                self.schools.iter().for_each(|ids| draw(ids.start..split(ids)));
            }
            Rank::BeforeShark => self.schools.iter().for_each(|ids| draw(split(ids)..ids.end)),
        }
    }
}

fn between([from, to]: [f32; 2], share: f32) -> f32 {
    from + (to - from) * share
}

fn newborn(school: &School, id: u32, seed: Seed) -> Record {
    let (build, lot) = (&school.build, seed.at(id.into()));
    let nearness = (id + 1) as f32 / build.count as f32;
    Record {
        pose: Vec4::W * lot.at(0).unit(),
        length: build.length
            * between(SIZES, 0.25 * nearness + 0.75 * nearness.powi(6))
            * (1.0 + 0.1 * lot.at(1).signed()),
        distance: between(DISTANCES, nearness),
        character: lot.at(2).unit(),
        species: f32::from(build.species as u8),
        ..Record::zeroed()
    }
}

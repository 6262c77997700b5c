//! The light that never moves, baked once for the desk top and every prop: the key with its soft
//! shadows, the sky with its occlusion, and the lamps.

use std::ops::Range;

use glam::{UVec2, Vec2, Vec3, Vec3Swizzles};
use sim_core::ease::smoothstep;
use sim_core::random::{Seed, scramble};
use sim_core::stampede::Polygon;
use sim_core::stampede::desk::{DESK, MAP_SIZE};

use super::mesh::bytes;
use super::mood::Mood;
use super::occluder::Occluder;

/// Also in `set.wgsl`.
pub const TEXELS: UVec2 = UVec2::new(768, 1408);
const TEXELS_PER_CM: f32 = 3.5;
/// Props are lit more coarsely than the desk.
const PROP_TEXELS_PER_CM: f32 = 2.2;
/// A run of this many texels shares one search for what is near it.
const RUN: usize = 24;
const FOOT_SHADE: f32 = 0.92;
/// The angle over which a point fades as it goes behind a prop.
const LENS_ANGLE: f32 = 0.05;
/// The map was folded into this many panels.
const FOLDS: Vec2 = Vec2::new(4.0, 2.0);
/// How much a crease and the roughness of the paper change its light.
const CREASE: f32 = 0.17;
const TOOTH: f32 = 0.05;

/// A light that casts no shadow.
#[derive(Clone, Copy)]
pub struct Lamp {
    pub place: Vec3,
    /// It is at half strength this far away, and gives nothing beyond its reach.
    pub radius: f32,
    pub reach: f32,
    pub strength: f32,
}

/// The place and the normal at each point of a unit square.
pub trait Sampler: Fn(Vec2) -> (Vec3, Vec3) + Send + Sync + 'static {}
impl<Shape: Fn(Vec2) -> (Vec3, Vec3) + Send + Sync + 'static> Sampler for Shape {}

/// A rectangle of texels, whose outermost middles lie on a patch's edges.
#[derive(Clone, Copy)]
pub struct Chart {
    origin: UVec2,
    size: UVec2,
}

impl Chart {
    pub fn uv(&self, share: Vec2) -> Vec2 {
        (self.origin.as_vec2() + 0.5 + share * (self.size - 1).as_vec2()) / TEXELS.as_vec2()
    }
}

pub fn desk_uv(place: Vec2) -> Vec2 {
    (place - DESK[0]) * TEXELS_PER_CM / TEXELS.as_vec2()
}

fn desk_texels() -> UVec2 {
    ((DESK[1] - DESK[0]) * TEXELS_PER_CM).ceil().as_uvec2() + 1
}

/// The patches to light, and the things that shade them.
#[derive(Default)]
pub struct Charts {
    /// Each with the occluder that stands in for it, which must not shade it.
    patches: Vec<(Chart, Box<dyn Sampler>, usize)>,
    occluders: Vec<Occluder>,
    /// The free corner of each shelf, and its height. The shelves lie below the desk's texels.
    shelves: Vec<(UVec2, u32)>,
}

impl Charts {
    pub fn add(&mut self, extent: Vec2, shape: impl Sampler) -> Chart {
        let size = (extent * PROP_TEXELS_PER_CM).ceil().as_uvec2() + 1;
        let height = size.y.next_multiple_of(8);
        let fits = |&(free, shelf): &(UVec2, u32)| shelf == height && free.x + size.x <= TEXELS.x;
        let shelf = self.shelves.iter().position(fits).unwrap_or_else(|| {
            let top = self.shelves.last().map_or(desk_texels().y, |(free, height)| free.y + height);
            assert!(top + height <= TEXELS.y, "the props have outgrown the baked light");
            self.shelves.push((UVec2::new(0, top), height));
            self.shelves.len() - 1
        });
        let chart = Chart { origin: self.shelves[shelf].0, size };
        self.shelves[shelf].0.x += size.x;
        self.patches.push((chart, Box::new(shape), self.occluders.len()));
        chart
    }

    /// Stands a prism in for the patches added since the last call.
    pub fn occlude(&mut self, outline: Polygon, bottom: f32, top: f32) {
        self.occluders.push(Occluder::new(outline, bottom, top));
    }

    /// How much of a lens at `eye` can see `point`, from 0 to 1.
    pub fn visibility(&self, point: Vec3, eye: Vec3) -> f32 {
        let ray = (eye - point).normalize();
        let misses = self.occluders.iter().map(|occluder| occluder.miss(point, ray, LENS_ANGLE));
        misses.map(|angle| smoothstep(0.0, LENS_ANGLE, angle)).product()
    }

    /// The square roots of the three lights, in these rows of texels.
    pub fn bake(&self, mood: &Mood, lamps: &[Lamp], rows: Range<u32>) -> Vec<[u8; 4]> {
        let mut texels = vec![[0; 4]; TEXELS.x as usize * rows.len()];
        let mut light = |chart: Chart, own: Option<usize>, shape: &dyn Fn(Vec2) -> (Vec3, Vec3)| {
            let mut near = Near { mood, occluders: Vec::new(), lamps: Vec::new() };
            for y in (0..chart.size.y).filter(|y| rows.contains(&(chart.origin.y + y))) {
                for first in (0..chart.size.x).step_by(RUN) {
                    let columns = first..chart.size.x.min(first + RUN as u32);
                    let sample = |x| shape(UVec2::new(x, y).as_vec2() / (chart.size - 1).as_vec2());
                    near.gather(self, own, lamps, [first, columns.end - 1].map(|x| sample(x).0));
                    for x in columns {
                        let (point, normal) = sample(x);
                        let index = (chart.origin.y + y) * TEXELS.x + chart.origin.x + x;
                        let paper = if own.is_none() { relief_of_map(point.xy(), mood, index) } else { 1.0 };
                        texels[(index - rows.start * TEXELS.x) as usize] =
                            encode(near.light(point, normal) * paper, index);
                    }
                }
            }
        };
        let desk = Chart { origin: UVec2::ZERO, size: desk_texels() };
        let on_desk = |share: Vec2| DESK[0] + (0.5 + share * (desk.size - 1).as_vec2()) / TEXELS_PER_CM;
        light(desk, None, &|share| (on_desk(share).extend(0.0), Vec3::Z));
        self.patches.iter().for_each(|(chart, shape, own)| light(*chart, Some(*own), shape));
        texels
    }
}

/// Dithered, since the texels are magnified many times and steps would show as contours.
fn encode(light: Vec3, index: u32) -> [u8; 4] {
    let dither = (scramble(index) >> 24) as f32 / 255.0 - 0.5;
    bytes((light.map(f32::sqrt) + dither / 255.0).extend(1.0).to_array())
}

/// What may affect one run of texels.
struct Near<'a> {
    mood: &'a Mood,
    occluders: Vec<&'a Occluder>,
    lamps: Vec<Lamp>,
}

impl<'a> Near<'a> {
    fn gather(&mut self, charts: &'a Charts, own: Option<usize>, lamps: &[Lamp], [first, last]: [Vec3; 2]) {
        let (middle, span) = (first.midpoint(last), first.distance(last) / 2.0 + 1.0);
        let to_key = self.mood.key_place() - middle;
        let matters = |&(index, occluder): &(usize, &Occluder)| {
            let offset = occluder.outline.centre - middle.xy();
            // The way to the key, as far as it stays below the occluder's top.
            let low_way = to_key.xy() * (1.3 * (occluder.top - middle.z + span) / to_key.z).max(1e-3);
            let on_way = low_way * (offset.dot(low_way) / low_way.length_squared()).clamp(0.0, 1.0);
            Some(index) != own && offset.distance(on_way) < occluder.radius + occluder.reach().max(4.0) + span
        };
        self.occluders.clear();
        self.occluders
            .extend(charts.occluders.iter().enumerate().filter(matters).map(|(_, occluder)| occluder));
        self.lamps.clear();
        self.lamps.extend(
            lamps.iter().filter(|lamp| lamp.place.distance_squared(middle) < (lamp.reach + span).powi(2)),
        );
    }

    fn light(&self, point: Vec3, normal: Vec3) -> Vec3 {
        let (to_key, penumbra) = ((self.mood.key_place() - point).normalize(), self.mood.penumbra());
        let Vec2 { x: mut key, y: mut sky } = self.mood.pool(point);
        // The foot of a wall is as dark as the desk beside it, which seats it there.
        let open = 1.0 - FOOT_SHADE * (1.0 - normal.z.abs()) / (1.0 + 0.5 * point.z * point.z);
        (key, sky) = (key * open, sky * open);
        for occluder in &self.occluders {
            key *= smoothstep(-penumbra, penumbra, occluder.miss(point, to_key, penumbra));
            let hidden = occluder.hidden_sky(point, normal);
            (key, sky) = (key * (1.0 - hidden * hidden), sky * (1.0 - hidden));
        }
        let glow = self.lamps.iter().map(|lamp| {
            let (toward, distance) = (lamp.place - point).normalize_and_length();
            let slant = (0.35 + 0.65 * toward.dot(normal)).max(0.0);
            lamp.strength * slant * smoothstep(lamp.reach, 0.0, distance)
                / (1.0 + (distance / lamp.radius).powi(2))
        });
        Vec3::new(key, sky, glow.sum())
    }
}

/// The factor by which the map's creases and tooth, and the shadow under its edge, change the light.
fn relief_of_map(place: Vec2, mood: &Mood, texel: u32) -> f32 {
    let outside = (place.abs() - MAP_SIZE / 2.0).max_element();
    if outside > 0.0 {
        return 1.0 - 0.6 * smoothstep(1.1, 0.0, outside);
    }
    let folds = place / MAP_SIZE * FOLDS;
    let from_fold = (folds - folds.round()) * MAP_SIZE / FOLDS;
    let toward_key = mood.key_place().xy().normalize();
    // Paper rises to each crease, so that one side leans to the light and the other away.
    let lean = from_fold.map(|gap| gap / (0.12 + gap.abs()) * smoothstep(7.0, 0.0, gap.abs()).powi(3));
    let creases = CREASE * (lean * toward_key.signum()).element_sum().clamp(-1.3, 1.3);
    0.8 + creases * smoothstep(0.0, -1.5, outside) + TOOTH * Seed(0).at(texel.into()).signed()
}

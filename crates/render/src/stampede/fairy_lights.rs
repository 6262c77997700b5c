//! The string of fairy lights, which winds along three sides of the field, and more far off in the room.

use std::f32::consts::TAU;

use glam::{FloatExt, Quat, Vec2, Vec3};
use sim_core::ease::phase;
use sim_core::noise::{drift, wander};
use sim_core::random::Seed;
use sim_core::stampede::desk::FIELD;

use super::figure::{Figure, Figures, Finish, Instance};
use super::lens::Lens;
use super::lighting::Charts;
use super::mesh::Material;

const SEED: Seed = Seed(7);
const COLOURS: [u32; 3] = [0xffa850, 0xffb058, 0xff9848];
const SPACING: f32 = 7.5;
/// The straight pieces of flex from one bulb to the next.
const PIECES: usize = 4;
const BULB_RADIUS: f32 = 0.3;
const FLEX_RADIUS: f32 = 0.05;
/// The far lights lie on a half circle behind the desk, between these distances from its middle.
const FAR_LIGHTS: u64 = 56;
const FAR_DISTANCES: [f32; 2] = [118.0, 175.0];
const FAR_HEIGHT: f32 = 14.0;
const TWINKLE_SECONDS: f64 = 7.0;

pub struct FairyLights {
    pub flex: Figure,
    pub bulb: Figure,
    pub places: Vec<Vec3>,
}

impl FairyLights {
    pub fn new(figures: &mut Figures) -> Self {
        let path = flex_path();
        Self {
            flex: figures.add(|flex| flex.wire(&path, Finish::of(0xb87850, 0.5, 1.0)), |_| ()),
            bulb: figures.add(|bulb| bulb.bulb(BULB_RADIUS), |_| ()),
            places: path
                .iter()
                .step_by(PIECES)
                .map(|(point, _)| point + Vec3::Z * 0.4)
                .chain((0..FAR_LIGHTS).map(far_light))
                .collect(),
        }
    }

    /// A bulb out of focus is a wide disc that a depth test would slice, so it fades as it goes behind a prop.
    pub fn light(&self, lens: &Lens, seconds: f64, props: &Charts, instances: &mut Vec<Instance>) {
        let twinkle = phase(seconds, TWINKLE_SECONDS);
        let bulbs = (0..).zip(&self.places).filter(|(_, place)| lens.may_show(**place, SPACING));
        instances.extend(bulbs.map(|(index, &place)| {
            let pulse = (TAU * (twinkle + 0.382 * index as f32)).sin();
            let strength = props.visibility(place, lens.eye) * (0.8 + 0.2 * pulse);
            let tint = Material::plain(COLOURS[index % COLOURS.len()], 0.0, 0.0).roots(strength);
            Instance { tint, ..Instance::at(place, Quat::IDENTITY, 1.0) }
        }));
    }
}

fn far_light(index: u64) -> Vec3 {
    let chance = |draw| SEED.at(index).at(draw).unit();
    let way = Vec2::from_angle(0.5 * TAU * (index as f32 + chance(0)) / FAR_LIGHTS as f32);
    (way * FAR_DISTANCES[0].lerp(FAR_DISTANCES[1], chance(1))).extend(1.0 + FAR_HEIGHT * chance(2).powi(2))
}

fn flex_path() -> Vec<(Vec3, f32)> {
    let [near, far] = [FIELD[0] - Vec2::X * 3.0, FIELD[1] + Vec2::new(3.0, 2.6)];
    let corners = [near, Vec2::new(near.x, far.y), far, Vec2::new(far.x, near.y)];
    let straights = corners.windows(2).flat_map(|ends| {
        let steps = (PIECES as f32 * ends[0].distance(ends[1]) / SPACING) as u32;
        (0..steps).map(move |step| ends[0].lerp(ends[1], step as f32 / steps as f32))
    });
    let wind = |(step, place): (usize, Vec2)| {
        let stray = wander(SEED, step as f64 / 5.0);
        ((place + 3.2 * stray).extend(0.25 + 3.0 * drift(SEED, step as f64 / 6.0).abs()), FLEX_RADIUS)
    };
    straights.enumerate().map(wind).collect()
}

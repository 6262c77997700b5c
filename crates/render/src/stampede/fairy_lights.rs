//! Fairy lights: a string that winds along three sides of the field, swags that hang across the window,
//! and more in the town outside.

use std::f32::consts::TAU;

use glam::{FloatExt, Vec2, Vec3};
use sim_core::ease::phase;
use sim_core::noise::{drift, wander};
use sim_core::random::Seed;
use sim_core::stampede::desk::{DESK, FIELD};

use super::figure::{Figures, Finish, Fixture};
use super::globe;
use super::glows::{Glows, Source};
use super::lens::Lens;
use super::lighting::{Charts, Lamp};

const SEED: Seed = Seed(7);
const BULB: Source = Source { colour: Vec3::ONE, radius: 0.24, power: 11.0, halo: 9.0, bokeh: 0.5 };
const LAMP: Lamp = Lamp { place: Vec3::ZERO, radius: 1.7, reach: 12.0, strength: 1.0 };
/// As the screen shows them.
const COLOURS: [Vec3; 5] = [
    Vec3::new(1.0, 0.6, 0.05),
    Vec3::new(1.0, 0.7, 0.16),
    Vec3::new(1.0, 0.52, 0.0),
    Vec3::new(1.0, 0.66, 0.1),
    Vec3::new(1.0, 0.56, 0.04),
];
/// This share of the town's lights are cool.
const COOL: Vec3 = Vec3::new(0.25, 0.6, 0.85);
const COOL_SHARE: f32 = 0.3;
/// Bulbs differ, down to this share of full strength.
const DIMMEST: f32 = 0.25;
/// So do their discs, down to this share of full size.
const SHARPEST: f32 = 0.55;
const SPACING: f32 = 9.5;
/// The straight pieces of flex from one bulb to the next.
const PIECES: usize = 8;
/// The flex is drawn in lengths of so many pieces, each in the layer that its depth calls for.
const LENGTH_PIECES: usize = 22;
const FLEX_RADIUS: f32 = 0.035;
/// A bulb hangs this far below it.
const STALK: f32 = 0.28;
const FLEX: Finish = Finish::of(0x885838, 0.5, 1.0);
/// Swags hang on this line, just before the window.
const SWAG_ROW: f32 = DESK[1].y - 1.0;
/// Their span, which is from one mullion of `windows.wgsl` to the next, the pegs' height, and the bottom of their sag.
const SWAGS: [f32; 3] = [50.0, 41.0, 23.0];
/// The town's lights reach this far east and west, and lie between these distances beyond the window.
const FAR_LIGHTS: u64 = 80;
const FAR_REACH: f32 = 140.0;
const FAR_DISTANCES: [f32; 2] = [8.0, 40.0];
const FAR_HEIGHT: f32 = 3.5;
/// They have these shares of a bulb's strength and of its disc.
const FAR_SHARES: Vec2 = Vec2::new(0.45, 0.33);
const TWINKLE: f32 = 0.16;
const TWINKLE_SECONDS: f64 = 7.0;

struct Bulb {
    place: Vec3,
    colour: Vec3,
    strength: f32,
    bokeh: f32,
    is_on_desk: bool,
}

pub struct FairyLights {
    bulbs: Vec<Bulb>,
}

impl FairyLights {
    /// Adds their flex to `fixtures`.
    pub fn new(figures: &mut Figures, fixtures: &mut Vec<Fixture>) -> Self {
        let strings = [swags(), winding_string()];
        let on_desk = strings
            .iter()
            .flat_map(|string| string.iter().step_by(PIECES))
            .map(|place| (place - Vec3::Z * STALK, true));
        let places = on_desk.chain((0..FAR_LIGHTS).map(|index| (far_light(index), false)));
        let bulb = |(index, (place, is_on_desk)): (usize, (Vec3, bool))| {
            let chance = |draw| SEED.stream("bulbs").at(index as u64).at(draw).unit();
            let is_cool = !is_on_desk && chance(0) < COOL_SHARE;
            let colour = if is_cool { COOL } else { COLOURS[index % COLOURS.len()] };
            let shares = if is_on_desk { Vec2::ONE } else { FAR_SHARES };
            Bulb {
                place,
                colour,
                strength: DIMMEST.lerp(1.0, chance(1).powi(3)) * shares.x,
                bokeh: SHARPEST.lerp(1.0, chance(2)) * shares.y,
                is_on_desk,
            }
        };
        for string in &strings {
            let starts = (0..string.len() - 1).step_by(LENGTH_PIECES);
            fixtures.extend(
                starts
                    .map(|start| flex(figures, &string[start..string.len().min(start + LENGTH_PIECES + 1)])),
            );
        }
        Self { bulbs: places.enumerate().map(bulb).collect() }
    }

    /// What they shed on the desk and its props.
    pub fn lamps(&self) -> impl Iterator<Item = Lamp> {
        let lamp = |bulb: &Bulb| Lamp { place: bulb.place, strength: bulb.strength.sqrt(), ..LAMP };
        self.bulbs.iter().filter(|bulb| bulb.is_on_desk).map(lamp)
    }

    pub fn light(&self, lens: &Lens, seconds: f64, strength: f32, props: &Charts, glows: &mut Glows) {
        let twinkle = phase(seconds, TWINKLE_SECONDS);
        // The reflection of what is above the picture may still be in it.
        let matters = |bulb: &Bulb| lens.may_show(bulb.place.with_z(0.0), bulb.place.z + SPACING);
        for (index, bulb) in self.bulbs.iter().enumerate().filter(|(_, bulb)| matters(bulb)) {
            let pulse = (TAU * (twinkle + 0.382 * index as f32)).sin();
            let source = Source {
                colour: bulb.colour,
                power: BULB.power * bulb.strength,
                bokeh: BULB.bokeh * bulb.bokeh,
                ..BULB
            };
            let glow = source.at(
                bulb.place,
                strength
                    * props.visibility(bulb.place, lens.eye)
                    * globe::visibility(bulb.place, lens.eye)
                    * (1.0 + TWINKLE * (pulse - 1.0)),
            );
            glows.add(lens, glow.unhidden());
            if bulb.is_on_desk {
                glows.mirrored.push(glow);
            }
        }
    }
}

fn far_light(index: u64) -> Vec3 {
    let chance = |draw| SEED.at(index).at(draw).unit();
    let east = 2.0 * (index as f32 + chance(0)) / FAR_LIGHTS as f32 - 1.0;
    let north = DESK[1].y + FAR_DISTANCES[0].lerp(FAR_DISTANCES[1], chance(1));
    Vec3::new(FAR_REACH * east, north, 0.6 + FAR_HEIGHT * chance(2).powi(2))
}

fn winding_string() -> Vec<Vec3> {
    let [near, far] = [FIELD[0] - Vec2::X * 3.0, FIELD[1] + Vec2::new(3.0, 2.6)];
    let corners = [near, Vec2::new(near.x, far.y), far, Vec2::new(far.x, near.y)];
    let straights = corners.windows(2).flat_map(|ends| {
        let steps = (PIECES as f32 * ends[0].distance(ends[1]) / SPACING) as u32;
        (0..steps).map(move |step| ends[0].lerp(ends[1], step as f32 / steps as f32))
    });
    let wind = |(step, place): (usize, Vec2)| {
        let stray = wander(SEED, step as f64 / 13.0);
        (place + 3.2 * stray).extend(0.6 + 3.0 * drift(SEED, step as f64 / 15.0).powi(2))
    };
    straights.enumerate().map(wind).collect()
}

fn swags() -> Vec<Vec3> {
    let [span, top, bottom] = SWAGS;
    let pitch = SPACING / PIECES as f32;
    let hang = |step: u32| {
        let x = FIELD[0].x + pitch * step as f32;
        let from_middle = 2.0 * (x / span).rem_euclid(1.0) - 1.0;
        Vec3::new(x, SWAG_ROW, bottom.lerp(top, from_middle * from_middle))
    };
    (0..=((FIELD[1].x - FIELD[0].x) / pitch) as u32).map(hang).collect()
}

fn flex(figures: &mut Figures, places: &[Vec3]) -> Fixture {
    let foot = places[places.len() / 2].with_z(0.0);
    let path: Vec<_> = places.iter().map(|place| (place - foot, FLEX_RADIUS)).collect();
    let extent = path.iter().map(|(offset, _)| offset.length()).fold(0.0, f32::max);
    Fixture { figure: figures.add_with_shadow(|flex| flex.wire(&path, FLEX), |_| ()), foot, extent }
}

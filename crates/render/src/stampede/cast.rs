//! Everything that moves: follows the world's runners step by step, and poses them for each frame.

use std::ops::Range;

use glam::{FloatExt, Quat, Vec2, Vec3};
use sim_core::STEP_SECONDS;
use sim_core::ease::smoothstep;
use sim_core::random::Seed;
use sim_core::stampede::{COUNTRIES, Physique, Pose, Role, Settings, Shape, Stampede};

use super::commotion;
use super::figure::{Figure, Figures, Fixture, Instance};
use super::gait::{Gait, Motion};
use super::glows::{Glows, Source};
use super::leader;
use super::lens::Lens;
use super::mesh::Material;
use super::models;
use super::roamers::Roamers;
use crate::{Frame, Quality};

/// Each colour, and whether it is metal.
const PIN_HEADS: [(u32, bool); 6] = [(0xffa050, false); 6];
/// A pin's head glows, unless it is smaller than this scale.
const HEAD: Source =
    Source { colour: Vec3::new(1.0, 0.66, 0.22), radius: 0.17, power: 1.8, halo: 7.0, bokeh: 0.16 };
const SMALLEST_GLOWING: f32 = 0.25;
const PAPERCLIPS: [(u32, bool); 6] = [
    (0xc4c8d4, true),
    (0xe8b870, true),
    (0xc4c8d4, true),
    (0xe89870, true),
    (0x48b0b8, false),
    (0xd86890, false),
];
const PENCILS: [(u32, bool); 6] = [
    (0xe0604c, false),
    (0xf4c060, false),
    (0x5c84d0, false),
    (0x50a8a8, false),
    (0xf09058, false),
    (0x9c70c8, false),
];
/// Before its scale, nothing of a runner or of its shadow is farther than this from its foot.
const EXTENT: f32 = 24.0;
/// How hard the flag of a pin at rest flutters, as a share of a galloping one's.
const RESTING_FLUTTER: f32 = 0.45;
/// On the map, the pins of the largest and of small countries stand this tall, or Europe would be
/// a heap. They grow as they set off, over this many centimetres.
const SIZES_AT_HOME: [f32; 2] = [1.35, 0.7];
const GROWING_DISTANCE: f32 = 8.0;
/// Pins lean by between these shares of their gait's lean, or a herd would tilt as one.
const STIFFEST: f32 = 0.5;
const SUPPLEST: f32 = 1.45;
/// Paperclips and pencils lean so many times as far.
const THIN_SUPPLENESS: f32 = 1.4;
/// A flag edge on cannot be read, so this share of a heading toward or from the camera is dropped.
const VANITY: f32 = 0.72;

#[derive(Clone, Copy, PartialEq)]
enum Model {
    Pin,
    Banner,
    Staff,
    Handle,
    Eraser,
    Fixture(u8),
}

/// Instances that follow each other with one figure.
pub struct Run {
    pub figure: Figure,
    pub instances: Range<u32>,
}

pub struct Cast {
    /// The pins by id, and then the roamers: before the last step, and after it.
    gaits: [Vec<Gait>; 2],
    roamer_velocities: Vec<Vec2>,
    /// A figure for each [`Shape`].
    shapes: [Figure; 3],
    /// A leader's banner, and its staff.
    standard: [Figure; 2],
    handle: Figure,
    eraser_shadow: Figure,
    fixtures: Vec<Fixture>,
    pub roamers: Roamers,
    unsorted: Vec<(Model, Instance)>,
    /// The depth's bits above the index.
    order: Vec<u64>,
    /// From the back to the front.
    pub instances: Vec<Instance>,
    /// The shares of the key to turn on, near and far.
    pub dimmers: Vec2,
    quality: Quality,
    /// Those for the rough layer, and the rest.
    pub far: Vec<Run>,
    pub near: Vec<Run>,
}

fn quirk(index: usize) -> f32 {
    Seed(0).at(index as u64).unit()
}

/// Pins rest facing about west, so that their flags fly to the right. Roamers watch them from the south.
fn resting(index: usize, world: &Stampede) -> Vec2 {
    let askew = quirk(index) - 0.5;
    if index < world.homes.len() { Vec2::new(-1.0, 0.6 * askew) } else { Vec2::new(askew.signum(), 0.7) }
        .normalize()
}

impl Cast {
    pub fn new(world: &Stampede, quality: Quality, figures: &mut Figures, fixtures: Vec<Fixture>) -> Self {
        let pins = world.pins.now().by_id();
        let places =
            pins.iter().map(|pin| pin.position).chain(world.roamers.all.iter().map(|roamer| roamer.position));
        let gaits: Vec<_> = places
            .enumerate()
            .map(|(index, place)| Gait::standing(place, resting(index, world), quirk(index)))
            .collect();
        Self {
            gaits: [gaits.clone(), gaits],
            roamer_velocities: world.roamers.all.iter().map(|roamer| roamer.velocity).collect(),
            shapes: [
                models::flag_pin(figures),
                models::paperclip(figures, quality),
                models::stub_pencil(figures),
            ],
            standard: models::standard(figures),
            handle: models::handle(figures),
            eraser_shadow: models::eraser_shadow(figures),
            fixtures,
            roamers: Roamers::new(),
            unsorted: Vec::new(),
            order: Vec::new(),
            instances: Vec::new(),
            dimmers: Vec2::ONE,
            quality,
            far: Vec::new(),
            near: Vec::new(),
        }
    }

    pub fn observe(&mut self, world: &Stampede) {
        self.gaits.swap(0, 1);
        let [before, now] = &mut self.gaits;
        let usual = Physique::of_pins(&Settings { pins: world.settings.pins, ..Settings::default() });
        let Pose { eye, target, .. } = world.camera.pose(1.0);
        let sight = (target - eye).truncate().normalize_or_zero();
        let mut follow = |index: usize, place, [earlier, velocity]: [Vec2; 2]| {
            let acceleration = (velocity - earlier) / (STEP_SECONDS as f32 * usual.max_acceleration);
            let motion = Motion { place, velocity: velocity / usual.max_speed, acceleration };
            let vanity = match index {
                _ if index >= world.homes.len() => 0.0,
                _ if Some(index) == world.camera.leaders.reigning() => leader::VANITY,
                _ => VANITY,
            };
            now[index] = before[index].after(&motion, resting(index, world), sight, vanity, quirk(index));
        };
        for (slot, (id, pin)) in world.pins.now().iter().enumerate() {
            follow(id as usize, pin.position, [world.pins.before().get(slot).velocity, pin.velocity]);
        }
        for ((index, roamer), earlier) in
            (world.homes.len()..).zip(&world.roamers.all).zip(&mut self.roamer_velocities)
        {
            follow(index, roamer.position, [std::mem::replace(earlier, roamer.velocity), roamer.velocity]);
        }
        self.dimmers = commotion::dimmed(self.dimmers, world, &self.gaits);
    }

    pub fn pose(&mut self, world: &Stampede, lens: &Lens, frame: Frame, glows: &mut Glows) {
        self.unsorted.clear();
        self.roamers.clear();
        self.pose_pins(world, lens, frame, glows);
        self.pose_roamers(world, lens, frame.blend);
        for (index, &Fixture { foot, extent, .. }) in (0..).zip(&self.fixtures) {
            if lens.may_show(foot, extent) {
                self.unsorted.push((Model::Fixture(index), Instance::at(foot, Quat::IDENTITY, 1.0)));
            }
        }
        self.sort(world.settings.shape, lens);
    }

    /// By the depth of the foot: when two runners swap places in this order, they are side by side.
    fn sort(&mut self, shape: Shape, lens: &Lens) {
        self.order.clear();
        self.order.extend((0..).zip(&self.unsorted).map(|(index, (_, instance))| {
            u64::from(!lens.depth(instance.place).max(0.0).to_bits()) << 32 | index
        }));
        self.order.sort_unstable();
        self.instances.clear();
        let entry = |key: &u64| &self.unsorted[*key as u32 as usize];
        let far_count = self.order.partition_point(|key| lens.is_far(lens.depth(entry(key).1.place)));
        let (far, near) = self.order.split_at(far_count);
        for (keys, runs) in [(far, &mut self.far), (near, &mut self.near)] {
            runs.clear();
            for run in keys.chunk_by(|one, other| entry(one).0 == entry(other).0) {
                let figure = match entry(&run[0]).0 {
                    Model::Pin => &self.shapes[shape as usize],
                    Model::Banner => &self.standard[0],
                    Model::Staff => &self.standard[1],
                    Model::Handle => &self.handle,
                    Model::Eraser => &self.eraser_shadow,
                    Model::Fixture(index) => &self.fixtures[usize::from(index)].figure,
                };
                let first = self.instances.len() as u32;
                self.instances.extend(run.iter().map(|key| entry(key).1));
                runs.push(Run { figure: figure.clone(), instances: first..self.instances.len() as u32 });
            }
        }
    }

    fn pose_pins(&mut self, world: &Stampede, lens: &Lens, frame: Frame, glows: &mut Glows) {
        let (settings, scale, blend) = (&world.settings, world.physique().scale, frame.blend);
        let leaders = world.camera.leaders.at(blend);
        let (palette, suppleness) = match settings.shape {
            Shape::Flags => (PIN_HEADS, 1.0),
            Shape::Paperclips => (PAPERCLIPS, THIN_SUPPLENESS),
            Shape::Pencils => (PENCILS, THIN_SUPPLENESS),
        };
        let heads_glow = settings.shape == Shape::Flags && scale >= SMALLEST_GLOWING;
        let tints = palette.map(|(srgb, metal)| Material::plain(srgb, 0.0, 0.0).roots(metal.into()));
        let [before, now] = &self.gaits;
        for (id, home) in world.homes.iter().enumerate() {
            let foot = before[id].place.lerp(now[id].place, blend).extend(0.0);
            let slot = leaders.iter().position(|leader| leader.pin == id && leader.glory > 0.0);
            let glory = slot.map_or(0.0, |slot| leaders[slot].glory);
            let presence = lens.presence(foot);
            if presence > 0.0 && lens.may_show(foot, EXTENT * scale) {
                let gait = before[id].toward(&now[id], blend);
                let rank = smoothstep(0.0, COUNTRIES as f32 / 2.0, home.country.into());
                let at_home = SIZES_AT_HOME[0].lerp(SIZES_AT_HOME[1], rank);
                let grown = smoothstep(
                    0.0,
                    GROWING_DISTANCE,
                    gait.place.distance(home.place) + GROWING_DISTANCE * gait.vigour,
                );
                let size = scale * at_home.lerp(world.character(id as u32).stature, grown);
                let (base, size) = (size, size.lerp(leader::SIZE * scale, glory));
                let quirk = STIFFEST.lerp(SUPPLEST, (5.0 * quirk(id)).fract());
                let (place, turn) = gait.pose(
                    base * (1.0 - leader::POISE * glory),
                    suppleness * quirk.lerp(leader::SUPPLENESS, glory),
                );
                let instance = Instance {
                    flutter: Vec2::new(gait.flutter, RESTING_FLUTTER.lerp(1.0, gait.vigour)),
                    flag: home.country.into(),
                    tint: tints[usize::from(home.country) % tints.len()],
                    is_prop: 0.0,
                    ..Instance::at(place, turn, size).faded(presence)
                };
                match slot.filter(|_| settings.shape == Shape::Flags) {
                    Some(slot) => {
                        let parts = leader::standard(instance, slot, glory, frame.seconds);
                        self.unsorted
                            .extend([Model::Pin, Model::Banner, Model::Staff].into_iter().zip(parts));
                    }
                    None => self.unsorted.push((Model::Pin, instance)),
                }
                if heads_glow {
                    let glow = |dimmer: f32| {
                        HEAD.scaled(size).at(place + turn * models::PIN_HEAD * size, presence * dimmer)
                    };
                    glows.add_sparkle(lens, glow(self.dimmers.y));
                    if self.quality == Quality::High {
                        glows.add_near(lens, glow(self.dimmers.x));
                    }
                }
            }
        }
    }

    fn pose_roamers(&mut self, world: &Stampede, lens: &Lens, blend: f32) {
        let [before, now] = &self.gaits;
        for (index, roamer) in
            (world.homes.len()..).zip(&world.roamers.all).filter(|(_, roamer)| roamer.presence > 0.0)
        {
            let gait = before[index].toward(&now[index], blend);
            // Solids cannot fade, so they dwindle before the lens.
            let size = world.roamers.size
                * smoothstep(0.0, 1.0, roamer.presence)
                * lens.presence(gait.place.extend(0.0));
            let model = if roamer.role == Role::Prey { Model::Eraser } else { Model::Handle };
            if size > 0.0 && lens.may_show(gait.place.extend(0.0), EXTENT * size) {
                self.roamers.add(roamer, &gait, size, lens, |instance| self.unsorted.push((model, instance)));
            }
        }
    }
}

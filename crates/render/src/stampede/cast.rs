//! Everything that moves: follows the world's runners step by step, and poses them for each frame.

use std::f32::consts::{PI, TAU};
use std::ops::Range;

use glam::{Affine3A, FloatExt, Quat, Vec2, Vec3};
use sim_core::STEP_SECONDS;
use sim_core::ease::smoothstep;
use sim_core::random::Seed;
use sim_core::stampede::desk::CUP;
use sim_core::stampede::{COUNTRIES, Character, Physique, Pose, Role, Settings, Shape, Stampede};

use super::figure::{Figure, Figures, Instance};
use super::gait::{Gait, Motion};
use super::lens::Lens;
use super::lighting::desk_uv;
use super::mesh::{Material, Mesh, SolidVertex, bytes};
use super::models;
use crate::Quality;

/// Each colour, and whether it is metal.
const PIN_HEADS: [(u32, bool); 6] = [
    (0xffa060, false),
    (0xff9850, false),
    (0xffb080, false),
    (0xff9048, false),
    (0xffa060, false),
    (0xffa870, false),
];
/// At high quality a pin's head blooms, as a bulb of this tint and size.
const BLOOM_TINT: Vec3 = Vec3::new(1.0, 0.6, 0.28);
const BLOOM_SIZE: f32 = 0.8;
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
/// Nothing of a full-size runner or of its shadow is farther than this from its foot.
const EXTENT: f32 = 12.0;
/// How hard the flag of a pin at rest flutters, as a share of a galloping one's.
const RESTING_FLUTTER: f32 = 0.45;
/// On the map, the pins of the largest and of small countries stand this tall, or Europe would be
/// a heap. They grow as they set off, over this many centimetres.
const SIZES_AT_HOME: [f32; 2] = [1.0, 0.52];
const GROWING_DISTANCE: f32 = 14.0;
/// A bright throng would flicker, so between these crowdings the key dims to this share.
const CROWDS: [f32; 2] = [0.04, 0.072];
const CROWD_LIGHT: f32 = 0.55;
/// The radians by which each jaw of a galloping binder clip opens.
const BITE: f32 = 0.3;
const CLIP_HEIGHT: f32 = 2.6;

#[derive(Clone, Copy, PartialEq)]
enum Model {
    Pin,
    Handle,
    Eraser,
    Pencils,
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
    handle: Figure,
    eraser_shadow: Figure,
    pencils: Figure,
    /// One in each enamel.
    jaws: [Mesh; 2],
    eraser: Mesh,
    unsorted: Vec<(Model, Instance)>,
    /// The depth's bits above the index.
    order: Vec<u64>,
    /// From the back to the front, after one for what stands where it was modelled.
    pub instances: Vec<Instance>,
    /// Full-size pins to a square centimetre, in the key's pool.
    crowding: f32,
    /// At high quality.
    pub blooms: Option<Vec<Instance>>,
    /// Those for the rough layer, and the rest.
    pub far: Vec<Run>,
    pub near: Vec<Run>,
    /// Triangles, and the fringes around them.
    pub solids: Vec<SolidVertex>,
    pub fringes: Vec<SolidVertex>,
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
    pub fn new(world: &Stampede, quality: Quality, figures: &mut Figures, pencils: Figure) -> Self {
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
            handle: models::handle(figures),
            eraser_shadow: models::eraser_shadow(figures),
            pencils,
            jaws: models::CLIP_ENAMELS.map(models::jaw),
            eraser: models::eraser(),
            unsorted: Vec::new(),
            order: Vec::new(),
            instances: Vec::new(),
            crowding: 0.0,
            blooms: (quality == Quality::High).then(Vec::new),
            far: Vec::new(),
            near: Vec::new(),
            solids: Vec::new(),
            fringes: Vec::new(),
        }
    }

    pub fn observe(&mut self, world: &Stampede) {
        self.gaits.swap(0, 1);
        let [before, now] = &mut self.gaits;
        let usual = Physique::of_pins(&Settings { pins: world.settings.pins, ..Settings::default() });
        let Pose { eye, target } = world.camera.pose(1.0);
        let sight = (target - eye).truncate().normalize_or_zero();
        let mut follow = |index: usize, place, [earlier, velocity]: [Vec2; 2]| {
            let acceleration = (velocity - earlier) / (STEP_SECONDS as f32 * usual.max_acceleration);
            let motion = Motion { place, velocity: velocity / usual.max_speed, acceleration };
            let sight = if index < world.homes.len() { sight } else { Vec2::ZERO };
            now[index] = before[index].after(&motion, resting(index, world), sight, quirk(index));
        };
        for (slot, (id, pin)) in world.pins.now().iter().enumerate() {
            follow(id as usize, pin.position, [world.pins.before().get(slot).velocity, pin.velocity]);
        }
        for ((index, roamer), earlier) in
            (world.homes.len()..).zip(&world.roamers.all).zip(&mut self.roamer_velocities)
        {
            follow(index, roamer.position, [std::mem::replace(earlier, roamer.velocity), roamer.velocity]);
        }
    }

    pub fn pose(&mut self, world: &Stampede, lens: &Lens, blend: f32) {
        self.unsorted.clear();
        self.blooms.iter_mut().for_each(Vec::clear);
        self.crowding = 0.0;
        self.solids.clear();
        self.fringes.clear();
        self.pose_pins(world, lens, blend);
        self.pose_roamers(world, lens, blend);
        if lens.may_show(CUP.centre.extend(CUP.size.z / 2.0), CUP.size.z) {
            self.unsorted.push((Model::Pencils, Instance::at(CUP.centre.extend(0.0), Quat::IDENTITY, 1.0)));
        }
        self.sort(world.settings.shape, lens);
    }

    /// The share of the key to turn on.
    pub fn dimmer(&self) -> f32 {
        1.0.lerp(CROWD_LIGHT, smoothstep(CROWDS[0], CROWDS[1], self.crowding))
    }

    /// By the depth of the foot: when two runners swap places in this order, they are side by side.
    fn sort(&mut self, shape: Shape, lens: &Lens) {
        self.order.clear();
        self.order.extend((0..).zip(&self.unsorted).map(|(index, (_, instance))| {
            u64::from(!lens.depth(instance.place).max(0.0).to_bits()) << 32 | index
        }));
        self.order.sort_unstable();
        self.instances.clear();
        self.instances.push(Instance::at(Vec3::ZERO, Quat::IDENTITY, 1.0));
        let entry = |key: &u64| &self.unsorted[*key as u32 as usize];
        let far_count = self.order.partition_point(|key| lens.is_far(lens.depth(entry(key).1.place)));
        let (far, near) = self.order.split_at(far_count);
        for (keys, runs) in [(far, &mut self.far), (near, &mut self.near)] {
            runs.clear();
            for run in keys.chunk_by(|one, other| entry(one).0 == entry(other).0) {
                let figure = match entry(&run[0]).0 {
                    Model::Pin => &self.shapes[shape as usize],
                    Model::Handle => &self.handle,
                    Model::Eraser => &self.eraser_shadow,
                    Model::Pencils => &self.pencils,
                };
                let first = self.instances.len() as u32;
                self.instances.extend(run.iter().map(|key| entry(key).1));
                runs.push(Run { figure: figure.clone(), instances: first..self.instances.len() as u32 });
            }
        }
    }

    fn pose_pins(&mut self, world: &Stampede, lens: &Lens, blend: f32) {
        let (settings, size) = (&world.settings, world.physique().size);
        let (palette, suppleness) = match settings.shape {
            Shape::Flags => (PIN_HEADS, 1.0),
            Shape::Paperclips => (PAPERCLIPS, 1.35),
            Shape::Pencils => (PENCILS, 1.4),
        };
        let tints = palette.map(|(srgb, metal)| Material::plain(srgb, 0.0, 0.0).roots(metal.into()));
        let [before, now] = &self.gaits;
        for (id, home) in world.homes.iter().enumerate() {
            if lens.may_show(now[id].place.extend(0.0), EXTENT * size) {
                let gait = before[id].toward(&now[id], blend);
                let rank = smoothstep(0.0, COUNTRIES as f32 / 2.0, home.country.into());
                let at_home = SIZES_AT_HOME[0].lerp(SIZES_AT_HOME[1], rank);
                let grown = smoothstep(
                    0.0,
                    GROWING_DISTANCE,
                    gait.place.distance(home.place) + GROWING_DISTANCE * gait.vigour,
                );
                let size = size * at_home.lerp(Character::of(id as u32, settings.variety).stature, grown);
                self.crowding += size * size * lens.share_of_pool(gait.place);
                let (place, turn) = gait.pose(size, suppleness);
                let instance = Instance {
                    flutter: Vec2::new(gait.flutter, RESTING_FLUTTER.lerp(1.0, gait.vigour)),
                    flag: home.country.into(),
                    tint: tints[usize::from(home.country) % tints.len()],
                    ..Instance::at(place, turn, size)
                };
                self.unsorted.push((Model::Pin, instance));
                if let Some(blooms) = &mut self.blooms
                    && settings.shape == Shape::Flags
                    && !lens.is_far(lens.depth(place))
                {
                    let head = place + turn * models::PIN_HEAD * size;
                    let tint = bytes(BLOOM_TINT.extend(lens.nearness(place)).to_array());
                    blooms.push(Instance { tint, ..Instance::at(head, Quat::IDENTITY, BLOOM_SIZE * size) });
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
            let size = world.roamers.size * smoothstep(0.0, 1.0, roamer.presence);
            if !lens.may_show(gait.place.extend(0.0), EXTENT * size) {
                continue;
            }
            let (foot, turn) = gait.pose(size, 0.45);
            let mut put = |mesh: &Mesh, model, place: Vec3, turn: Quat| {
                let to_world = Affine3A::from_scale_rotation_translation(Vec3::splat(size), turn, place);
                let firsts = [self.solids.len(), self.fringes.len()];
                self.solids.extend(mesh.indices.iter().map(|&index| mesh.vertices[index as usize]));
                mesh.fringes(turn.inverse() * (lens.eye - place) / size, &mut self.fringes);
                for vertex in self.solids[firsts[0]..].iter_mut().chain(&mut self.fringes[firsts[1]..]) {
                    vertex.place = to_world.transform_point3(vertex.place);
                    (vertex.normal, vertex.outward) = (turn * vertex.normal, turn * vertex.outward);
                    vertex.light_uv = desk_uv(vertex.place.truncate());
                }
                self.unsorted.push((model, Instance::at(place, turn, size)));
            };
            match roamer.role {
                Role::Prey => {
                    put(&self.eraser, Model::Eraser, foot + Vec3::Z * 0.4 * size * gait.vigour, turn)
                }
                Role::Predator => {
                    let open =
                        BITE * (0.25 + 0.75 * gait.vigour) * (0.5 - 0.5 * (2.0 * TAU * gait.stride).cos());
                    for roll in [PI, 0.0] {
                        let opened = turn * Quat::from_rotation_x(roll) * Quat::from_rotation_y(-open);
                        let back = foot + turn * Vec3::new(-1.2, 0.0, CLIP_HEIGHT) * size;
                        put(&self.jaws[roamer.id as usize % self.jaws.len()], Model::Handle, back, opened);
                    }
                }
            }
        }
    }
}

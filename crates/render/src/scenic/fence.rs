//! The rope fence that guards the brink and leads down into the valley, and the lantern that
//! hangs from one of its posts or from the tree.

use std::ops::RangeInclusive;

use glam::Vec2;
use sim_core::noise::drift;
use sim_core::scenic::{BREEZE, Hook, Layout, Post, Scenic};

use super::landscape::MARGIN;
use super::limb::{FOOTING, Limbs, Rung};
use super::swing::{HEMP, ROPE_RADIUS, add_lashing};
use crate::Frame;

const WEATHERED: u32 = 0x645a50;
const IRON: u32 = 0x26242a;
const GLASS: u32 = 0xe0d0b0;
const FARTHEST_POST: i32 = -3;
const POST_RADIUS: f32 = 4.8;
/// The post that carries the lantern, and the iron crook on it, from its top toward the tree.
const LANTERN_POST: i32 = 1;
const CROOK: [[f32; 2]; 8] = [
    [0.0, 8.0],
    [0.0, -40.0],
    [2.0, -52.0],
    [8.0, -60.0],
    [16.0, -63.0],
    [24.0, -60.0],
    [29.0, -54.0],
    [30.0, -47.0],
];
/// The lantern's parts below its hook, as `add_turned` takes them.
const ROOF: [[f32; 3]; 5] =
    [[-1.0, 0.7, 1.0], [5.0, 0.7, 1.0], [6.0, 2.4, 1.0], [13.0, 9.5, 1.0], [14.5, 9.0, 0.0]];
const PANES: [[f32; 3]; 2] = [[13.0, 7.0, 0.45], [30.0, 5.2, 0.45]];
const BASE: [[f32; 3]; 4] = [[29.0, 6.0, 0.0], [30.0, 6.5, 1.0], [32.5, 6.0, 1.0], [33.5, 4.0, 0.0]];
/// From the tree it hangs on a cord of this length.
const CORD: f32 = 62.0;
/// From its hook down to the flame.
const FLAME_DROP: f32 = 22.0;

/// The number of the first post that is out of sight.
fn last_post(layout: &Layout) -> i32 {
    let is_seen = |&index: &i32| (-MARGIN..layout.size.x + MARGIN).contains(&layout.post(index).foot.x);
    (0..).take_while(is_seen).count() as i32
}

/// Those that stand beyond the crest.
pub fn add_far_posts(limbs: &mut Limbs, layout: &Layout) {
    (FARTHEST_POST..0).for_each(|index| add_post(limbs, layout.post(index)));
}

pub fn add_near_posts(limbs: &mut Limbs, layout: &Layout) {
    if layout.lantern == Hook::Post {
        limbs.add_curve(Rung::of(IRON, 0.0), [1.7, 1.0], CROOK.len(), |index| crook(layout, index));
    }
    for post in (0..=last_post(layout)).map(|index| layout.post(index)) {
        add_post(limbs, post);
        add_lashing(limbs, post.tie(), (post.top - post.foot).normalize(), POST_RADIUS * post.scale);
    }
}

fn add_post(limbs: &mut Limbs, Post { foot, top, scale }: Post) {
    let ((up, height), radius) = ((top - foot).normalize_and_length(), POST_RADIUS * scale);
    let profile = [
        [-FOOTING, 1.2 * radius, 0.0],
        [0.0, 1.2 * radius, 1.0],
        [height - 2.0, radius, 1.0],
        [height, 0.8 * radius, 1.0],
        [height + 1.0, 0.6 * radius, 0.0],
    ];
    limbs.add_turned(Rung { spine: foot, tangent: up, ..Rung::of(WEATHERED, 0.8) }, &profile);
}

/// The spans between posts that are both beyond the crest.
pub fn add_far_ropes(limbs: &mut Limbs, world: &Scenic, frame: Frame) {
    add_ropes(limbs, world, frame, FARTHEST_POST + 1..=-1);
}

pub fn add_near_ropes(limbs: &mut Limbs, world: &Scenic, frame: Frame) {
    add_ropes(limbs, world, frame, 0..=last_post(&world.layout));
}

/// The spans that end at these posts. The world has only one, and the others sag and stir as it does.
fn add_ropes(limbs: &mut Limbs, world: &Scenic, frame: Frame, posts: RangeInclusive<i32>) {
    let (layout, masses, hemp) = (&world.layout, &world.fence.masses, Rung::of(HEMP, 0.0));
    let [first, second] = world.posts.map(Post::tie);
    for index in posts {
        let [from, to] = [index - 1, index].map(|index| layout.post(index));
        let point = |mass: usize| {
            let share = mass as f32 / (masses.len() - 1) as f32;
            let sag = masses[mass].at(frame.blend) - first.lerp(second, share);
            from.tie().lerp(to.tie(), share) + sag * from.scale
        };
        limbs.add_curve(hemp, [from, to].map(|post| ROPE_RADIUS * post.scale), masses.len(), point);
    }
}

fn crook(layout: &Layout, index: usize) -> Vec2 {
    layout.post(LANTERN_POST).top + Vec2::from(CROOK[index]) * Vec2::new(-layout.fence_way, 1.0)
}

/// The lantern's hook, and the way that the wind makes it hang.
fn hanging(world: &Scenic, frame: Frame) -> (Vec2, Vec2) {
    let wind = (world.wind.at(frame.seconds).mean / BREEZE).sqrt();
    let swing = 0.04 + 0.14 * drift(world.seed.stream("lantern"), frame.seconds / 1.1);
    let down = Vec2::new(world.layout.side * wind * swing, 1.0).normalize();
    match world.layout.lantern {
        Hook::Post => (crook(&world.layout, CROOK.len() - 1), down),
        Hook::Tree => (elbow(world, frame) + CORD * down.midpoint(Vec2::Y), down),
    }
}

/// Where the swing's limb bends, halfway from the trunk.
fn elbow(world: &Scenic, frame: Frame) -> Vec2 {
    let limb = &world.tree.branches[world.tree.knot];
    world.branch_end(limb.parent.expect("the limb grows from the trunk"), frame.blend)
        + Vec2::Y * 0.8 * limb.radius
}

pub fn flame(world: &Scenic, frame: Frame) -> Vec2 {
    let (hook, down) = hanging(world, frame);
    hook + down * FLAME_DROP
}

pub fn add_lantern(limbs: &mut Limbs, world: &Scenic, frame: Frame) {
    let (hook, down) = hanging(world, frame);
    let [iron, glass] =
        [IRON, GLASS].map(|colour| Rung { spine: hook, tangent: down, ..Rung::of(colour, 0.0) });
    if world.layout.lantern == Hook::Tree {
        let cord = [elbow(world, frame), hook];
        limbs.add_curve(iron, [0.9; 2], cord.len(), |index| cord[index]);
    }
    limbs.add_turned(glass, &PANES);
    limbs.add_turned(iron, &ROOF);
    limbs.add_turned(iron, &BASE);
    for edge in [-1.0, 1.0] {
        let bar = PANES.map(|[drop, radius, _]| Vec2::new(drop, radius * edge));
        limbs.add_curve(iron, [0.7; 2], bar.len(), |index| hook + down.rotate(bar[index]));
    }
}

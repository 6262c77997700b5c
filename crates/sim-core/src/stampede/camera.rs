//! The camera: a director names shots, and critically damped springs glide between them.
//!
//! It advances with the steps, so the frame rate cannot change its path.

use glam::{FloatExt, Vec2, Vec3};

use super::desk::{GLOBE, STAGE_CENTRE, furniture};
use super::leaders::Leaders;
use super::polygon::Polygon;
use super::schedule::Schedule;
use super::shots::{self, LOW, MAP, Shot};
use super::vantage::{bearing_of_globe, hidden, sight_along};
use super::{Framing, Home, Physique, Roamers, Role, SECONDS, Scout, Shape};
use crate::ease::{approach, smoothstep};
use crate::noise::drift;
use crate::random::Seed;
use crate::{Pointer, WORLD_SHORT_SIDE};

/// On a tall screen it looks down more steeply, by this many degrees, so that a herd fills the height.
const TALL_SCREEN_LIFT: f32 = 5.0;
/// It also aims higher by this share, which brings the leaders down the screen.
const TALL_SCREEN_AIM: f32 = 1.0;
/// And it swings less by this share, which keeps the globe in the picture.
const TALL_SCREEN_STEADYING: f32 = 0.7;
/// The time constants of the springs, in seconds.
const AIM_LAG: f32 = 0.65;
const SEARCH_LAG: f32 = 0.7;
const MOVE_LAG: f32 = 2.6;
const FOLLOWING_LAG: f32 = 2.1;
const SWING_LAG: f32 = 2.3;
const FOCUS_LAG: f32 = 0.35;
const DRAG_LAG: f32 = 0.12;
/// A swing from side to side takes about this long.
const SWING_SECONDS: f64 = 60.0;
/// It hurries through the middle of a swing, where the banner hides the globe.
const SWING_HASTE: f32 = 9.0;
/// Before their scale, pins within about this distance of its subject are the herd, and within the second make up its head.
const HERD_RADIUS: f32 = 110.0;
const HEAD_RADIUS: f32 = 17.0;
/// With no prey, it looks for that head this far ahead of the middle of the herd, and as far toward the lens.
const HERD_REACH: f32 = 28.0;
/// Its aim leaves the head for the leader by this share.
const LEADER_SHARE: f32 = 0.5;
/// It glides to a new subject by at most this share of its distance in a second. A faster pan would flicker.
const FASTEST_GLIDE: f32 = 0.1;
/// Its distance drifts by about this share.
const BREATH: f32 = 0.12;
/// It looks this many seconds' run behind the leader, where the banner flies and the herd follows.
const TRAILING: f32 = 0.3;
/// It focuses on the leader, between these shares of the way to its aim.
const FOCUS_RANGE: [f32; 2] = [0.62, 1.4];
/// Pins bring it nearer by this power of their scale, down to this share of the distance.
const NEARNESS_EXPONENT: f32 = 0.9;
const NEAREST: f32 = 0.22;
/// It keeps this much farther from paperclips, whose bright wires flicker close to.
const PAPERCLIP_STANDOFF: f32 = 1.1;
/// In degrees.
const LOWEST_ELEVATION: f32 = 2.0;
/// Thin or tiny runners would flicker in a close-up, and from below this many degrees, where they overlap.
const LOWEST_OVER_THICKETS: f32 = 5.0;
/// From the middle of a 16:9 picture to just below its top, in radians.
const HEADROOM_ANGLE: f32 = 0.2;
/// From so many degrees up, a shot leaves the globe out altogether.
const ABOVE_THE_GLOBE: f32 = 22.0;
/// To see past a prop it may swing to so many bearings on each side, this many radians apart.
const DETOURS: i8 = 4;
const DETOUR: f32 = 0.17;
/// It judges the view by where its subject will be in this many seconds.
const FORESIGHT: f32 = 2.5;
/// With no clear view it backs off by this logarithm, and rises by these degrees.
const RETREAT: Vec2 = Vec2::new(0.25, 2.0);
/// It does the same when its aim comes this near a prop.
const PROP_MARGIN: f32 = 3.0;
/// The eye stays above a hill over each prop: this much higher than it, and this steep.
const HEADROOM: f32 = 4.0;
const HILL_SLOPE: f32 = 0.45;
/// Over this many centimetres the hills are rounded into each other and into the free path.
const HILL_ROUNDING: f32 = 2.5;
/// Radians that a drag across the screen's shorter side turns, and the seconds in which that wears off.
const DRAG_TURN: f32 = 2.2;
const DRAG_MEMORY: f32 = 25.0;
/// A drag in a high shot, which aims at the desk itself, would otherwise see it edge on.
const LOWEST_EYE: f32 = 2.5;
const ELEVATIONS: [f32; 2] = [0.0, 1.35];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub eye: Vec3,
    /// In the middle of the picture.
    pub target: Vec3,
    /// The share of the way to the target that is in focus.
    pub focus: f32,
}

/// A critically damped spring, as two equal lags in a row.
#[derive(Clone, Copy)]
struct Spring {
    middle: Vec3,
    value: Vec3,
}

impl Spring {
    fn at(value: Vec3) -> Self {
        Self { middle: value, value }
    }

    /// Each component has a lag of its own.
    fn follow(&mut self, goal: Vec3, lags: [f32; 3]) -> Vec3 {
        let share = Vec3::from(lags.map(|lag| approach(SECONDS, lag)));
        self.middle += (goal - self.middle) * share;
        self.value += (self.middle - self.value) * share;
        self.value
    }
}

/// What the director knows in one step.
pub(super) struct Cues<'a> {
    pub framing: Framing,
    pub shape: Shape,
    pub schedule: &'a Schedule,
    pub scouts: &'a [Scout],
    pub homes: &'a [Home],
    pub roamers: &'a Roamers,
    pub pointer: Option<Pointer>,
    pub seconds: f64,
}

pub struct Camera {
    pub leaders: Leaders,
    before: Pose,
    now: Pose,
    /// The logarithm of the distance, the elevation and the azimuth.
    orbit: Spring,
    /// How much it follows, in x, and how high it aims, in z. The shot changes in a step, and this does not.
    following: Spring,
    /// In x.
    focus: Spring,
    /// It keeps up with the head of the herd.
    subject: Scout,
    aim: Spring,
    /// The turn that dragging has added: 0, elevation and azimuth.
    dragged: Vec3,
    drag: Spring,
    grip: Option<Vec2>,
    hills: Vec<(Polygon, f32)>,
    pin_scale: f32,
    are_pins_small: bool,
    /// From 0 on a wide screen to 1 on a tall one.
    tallness: f32,
    seed: Seed,
}

impl Camera {
    pub(super) fn new(pins: Physique, screen: Vec2, seed: Seed) -> Self {
        let tallness = smoothstep(0.6, 1.8, screen.y / screen.x);
        let aim = STAGE_CENTRE.extend(MAP.aim * (1.0 + TALL_SCREEN_AIM * tallness));
        // A little way back, so that it opens already gliding in.
        let orbit = Vec3::new(
            (1.12 * MAP.distance).ln(),
            (MAP.elevation + TALL_SCREEN_LIFT * tallness + 1.5).to_radians(),
            0.2 * seed.signed(),
        );
        let pose = Pose { eye: aim + offset(orbit), target: aim, focus: 1.0 };
        Self {
            leaders: Leaders::new(seed.stream("leaders")),
            before: pose,
            now: pose,
            orbit: Spring::at(orbit),
            following: Spring::at(Vec3::Z * MAP.aim),
            focus: Spring::at(Vec3::X),
            subject: Scout { position: STAGE_CENTRE, velocity: Vec2::ZERO },
            aim: Spring::at(aim),
            dragged: Vec3::ZERO,
            drag: Spring::at(Vec3::ZERO),
            grip: None,
            hills: furniture().map(|prop| (prop.footprint(), prop.size.z + HEADROOM)).collect(),
            pin_scale: pins.scale,
            are_pins_small: pins.size < 1.0,
            tallness,
            seed,
        }
    }

    /// `blend` of the way through the last step.
    pub fn pose(&self, blend: f32) -> Pose {
        Pose {
            eye: self.before.eye.lerp(self.now.eye, blend),
            target: self.before.target.lerp(self.now.target, blend),
            focus: self.before.focus.lerp(self.now.focus, blend),
        }
    }

    pub(super) fn step(&mut self, cues: &Cues) {
        let shot = self.adapted(shots::current(cues.framing, cues.schedule), cues.shape);
        let herd = self.subject.herd(cues.scouts, HERD_RADIUS * self.pin_scale);
        let head = self.head_of(herd, cues);
        self.leaders.step(
            cues.scouts,
            cues.homes,
            self.pin_scale,
            (shot.following > 0.0).then_some(head.position),
        );
        let leader = self.leaders.reigning().map_or(head, |pin| cues.scouts[pin]);
        let goal = self.best_orbit(&shot, cues.seconds);
        let mut orbit = self.orbit.follow(goal, [MOVE_LAG, MOVE_LAG, SWING_LAG]);
        self.take_drag(cues.pointer, orbit.y);
        orbit += self.drag.follow(self.dragged, [DRAG_LAG; 3]);
        orbit.y = orbit.y.clamp(ELEVATIONS[0], ELEVATIONS[1]);

        let goal = Vec3::new(shot.following, 0.0, shot.aim);
        let Vec3 { x: following, z: height, .. } =
            self.following.follow(goal, [FOLLOWING_LAG, MOVE_LAG, MOVE_LAG]);
        let star = head.toward(leader, LEADER_SHARE);
        self.track(star.toward(herd, shot.herding), following);
        // Aiming ahead makes up for the spring's lag.
        let ahead = self.ahead(2.0 * AIM_LAG - TRAILING);
        let height = height * (1.0 + TALL_SCREEN_AIM * self.tallness) * self.pin_scale.powf(following);
        let aim = STAGE_CENTRE.lerp(ahead, following).extend(height);
        let target = self.aim.follow(aim, [AIM_LAG; 3]);
        let way = (self.now.target - self.now.eye).truncate();
        let depth = way.dot(leader.position - self.now.eye.truncate()) / way.length_squared();
        let focus = 1.0.lerp(depth.clamp(FOCUS_RANGE[0], FOCUS_RANGE[1]), following * (1.0 - shot.herding));
        let focus = self.focus.follow(Vec3::X * focus, [FOCUS_LAG; 3]).x;
        self.before = self.now;
        let eye = target + offset(orbit);
        self.now = Pose { eye: self.above_props(eye.with_z(eye.z.max(LOWEST_EYE))), target, focus };
    }

    /// The shot for these runners, with its distance in centimetres.
    fn adapted(&self, mut shot: Shot, shape: Shape) -> Shot {
        let mut lowest = LOWEST_ELEVATION;
        if shape != Shape::Flags || self.are_pins_small {
            lowest = LOWEST_OVER_THICKETS;
            shot.distance = shot.distance.max(LOW.distance);
            shot.elevation = shot.elevation.max(lowest);
        }
        let standoff = if shape == Shape::Paperclips { PAPERCLIP_STANDOFF } else { 1.0 };
        shot.distance *=
            (standoff * self.pin_scale.powf(NEARNESS_EXPONENT).max(NEAREST)).powf(shot.following);
        if shot.elevation < ABOVE_THE_GLOBE {
            // Any steeper, and it would cut off the top of the globe.
            let beyond = STAGE_CENTRE.lerp(self.ahead(FORESIGHT), shot.following).distance(GLOBE.centre);
            let aim = shot.aim * self.pin_scale.powf(shot.following);
            let steepest = (HEADROOM_ANGLE * (shot.distance + beyond) + aim - GLOBE.size.z) / beyond;
            shot.elevation = shot.elevation.min(steepest.to_degrees().max(lowest));
        }
        shot
    }

    fn best_orbit(&self, shot: &Shot, seconds: f64) -> Vec3 {
        let side = (SWING_HASTE * drift(self.seed, seconds / SWING_SECONDS)).tanh();
        // From near the globe, a swing moves it less across the picture.
        let parallax = 1.0 + shot.distance / self.subject.position.distance(GLOBE.centre);
        let swing = side * parallax * shot.swing.to_radians() * (1.0 - TALL_SCREEN_STEADYING * self.tallness);
        let wish = swing + shot.following * bearing_of_globe(self.ahead(FORESIGHT));
        let (bearing, blocked) = self.clearest_bearing(wish, shot.following);
        let blocked = blocked.max(shot.following * self.aim_among_props());
        Vec3::new(
            shot.distance.ln()
                + BREATH * drift(self.seed.at(1), seconds / SWING_SECONDS)
                + RETREAT.x * blocked,
            (shot.elevation + TALL_SCREEN_LIFT * self.tallness + RETREAT.y * blocked).to_radians(),
            bearing,
        )
    }

    /// Where its subject will be.
    fn ahead(&self, seconds: f32) -> Vec2 {
        self.subject.position + self.subject.velocity * seconds
    }

    /// The pins that are closest on the heels of prey, or else those in front on the near side.
    fn head_of(&self, herd: Scout, cues: &Cues) -> Scout {
        let way = herd.velocity.normalize_or_zero() - sight_along(bearing_of_globe(herd.position));
        let onward = herd.position + way * (HERD_REACH * self.pin_scale);
        let prey =
            cues.roamers.present().filter(|roamer| roamer.role == Role::Prey).map(|prey| prey.position);
        let position = prey
            .min_by_key(|place| place.distance_squared(self.subject.position).to_bits())
            .unwrap_or(onward);
        Scout { position, ..herd }.herd(cues.scouts, HEAD_RADIUS * self.pin_scale)
    }

    /// From 0 to 1, when a herd parts around a prop and leaves the aim on it.
    fn aim_among_props(&self) -> f32 {
        let gaps = self.hills.iter().map(|(footprint, _)| footprint.distance(self.subject.position));
        smoothstep(PROP_MARGIN, 0.0, gaps.fold(f32::MAX, f32::min))
    }

    /// The bearing near `wish` with the least in the way, and how blocked it still is, from 0 to 1.
    fn clearest_bearing(&self, wish: f32, following: f32) -> (f32, f32) {
        let subject = self.ahead(FORESIGHT);
        let judge = |bearing: f32| (bearing, following * hidden(subject, -sight_along(bearing)));
        // Keeping near where it is stops it from wavering between the two sides of a prop.
        let cost = |&(bearing, blocked): &(f32, f32)| {
            blocked + 0.2 * (bearing - wish).abs() + 0.15 * (bearing - self.orbit.value.z).abs()
        };
        let detours = (-DETOURS..=DETOURS).map(|detour| judge(wish + DETOUR * f32::from(detour)));
        detours.fold(judge(wish), |best, other| if cost(&other) < cost(&best) { other } else { best })
    }

    /// The less it is `following`, the less the picture shows of a glide, and the faster that may be.
    fn track(&mut self, goal: Scout, following: f32) {
        let longest = FASTEST_GLIDE * SEARCH_LAG * self.now.eye.distance(self.now.target)
            / following.max(FASTEST_GLIDE);
        let Scout { position, velocity } = &mut self.subject;
        *velocity = velocity.lerp(goal.velocity, approach(SECONDS, AIM_LAG));
        *position += *velocity * SECONDS;
        let way = (goal.position - *position).clamp_length_max(longest);
        *position += way * approach(SECONDS, SEARCH_LAG);
    }

    fn take_drag(&mut self, pointer: Option<Pointer>, elevation: f32) {
        let grip = pointer.filter(|pointer| pointer.pressed).map(|pointer| pointer.position);
        match (self.grip, grip) {
            (Some(from), Some(to)) => {
                let turn = (to - from) * (DRAG_TURN / WORLD_SHORT_SIDE);
                self.dragged.y =
                    (self.dragged.y + turn.y).clamp(ELEVATIONS[0] - elevation, ELEVATIONS[1] - elevation);
                self.dragged.z -= turn.x;
            }
            _ => self.dragged *= 1.0 - approach(SECONDS, DRAG_MEMORY),
        }
        self.grip = grip;
    }

    /// A smooth maximum is never below the true one, so the eye clears every prop without a kink.
    fn above_props(&self, eye: Vec3) -> Vec3 {
        let hills = self.hills.iter().map(|(footprint, height)| {
            // The sum over faces is smooth where the distance has corners, and the steeper for it.
            let gaps = footprint.faces.iter().map(|face| face.distance(eye.truncate()).max(0.0).powi(2));
            height - HILL_SLOPE * ((gaps.sum::<f32>() + HEADROOM * HEADROOM).sqrt() - HEADROOM)
        });
        let excess: f32 = hills.map(|hill| ((hill - eye.z) / HILL_ROUNDING).exp()).sum();
        eye + Vec3::Z * HILL_ROUNDING * excess.ln_1p()
    }
}

/// From the target to the eye.
fn offset(orbit: Vec3) -> Vec3 {
    let level = Vec2::from_angle(orbit.y);
    (-sight_along(orbit.z) * level.x).extend(level.y) * orbit.x.exp()
}

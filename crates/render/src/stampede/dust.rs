//! The dust that the herd kicks up: motes that rise behind it, glint and settle. `haze.wgsl` has the finer dust.

use glam::{FloatExt, Vec3};
use sim_core::STEP_SECONDS;
use sim_core::ease::smoothstep;
use sim_core::random::Seed;
use sim_core::stampede::Stampede;

use super::glows::{Glows, Source};
use super::lens::Lens;
use super::mood::{Mood, hue};

/// So many are raised at each step, in place of the oldest.
const MOTES_A_STEP: usize = 3;
const LIFE_STEPS: usize = 260;
const MOTES: usize = MOTES_A_STEP * LIFE_STEPS;
/// Of so many pins picked by chance, the nearest to the camera's aim raises each.
const CANDIDATES: u64 = 5;
/// The share of its pin's velocity that a mote takes, and the seconds in which the air takes that away.
const DRAGGED_ALONG: f32 = 0.35;
const SLOWING_SECONDS: f32 = 1.5;
/// Behind a full-size pin, in centimetres a second: the most that it is thrown aside and upward.
const SCATTER: Vec3 = Vec3::new(1.6, 1.6, 15.0);
/// Their radii. Most are near the first.
const SIZES: [f32; 2] = [0.016, 0.06];
const MOTE: Source = Source { colour: Vec3::ONE, radius: 1.0, power: 9.0, halo: 3.5, bokeh: 0.1 };
/// A pin raises none below this share of its top speed.
const LEAST_PACE: f32 = 0.3;
/// Fewer pins than this raise as little each as a herd does.
const SMALLEST_HERD: usize = 150;

#[derive(Clone, Copy, Default)]
struct Mote {
    start: Vec3,
    velocity: Vec3,
    size: f32,
    strength: f32,
}

pub struct Dust {
    /// A ring, in which each step's motes lie together. The last step's are the `newest` lot.
    motes: Vec<Mote>,
    newest: usize,
    seed: Seed,
}

impl Dust {
    pub fn new(seed: Seed) -> Self {
        Self { motes: vec![Mote::default(); MOTES], newest: 0, seed }
    }

    pub fn observe(&mut self, world: &Stampede) {
        self.newest = (self.newest + 1) % LIFE_STEPS;
        for mote in &mut self.motes[self.newest * MOTES_A_STEP..][..MOTES_A_STEP] {
            self.seed = self.seed.at(0);
            *mote = raise(world, self.seed).unwrap_or_default();
        }
    }

    /// Adds all that is in the picture.
    pub fn light(&self, lens: &Lens, blend: f32, mood: &Mood, glows: &mut Glows) {
        let colour = hue(mood.uniform.dust[0]).powf(1.1);
        for (index, mote) in self.motes.iter().enumerate().filter(|(_, mote)| mote.strength > 0.0) {
            let steps = ((self.newest + LIFE_STEPS - index / MOTES_A_STEP) % LIFE_STEPS) as f32 + blend;
            let (seconds, life) = (steps * STEP_SECONDS as f32, steps / LIFE_STEPS as f32);
            let place = mote.start + mote.velocity * seconds / (1.0 + seconds / SLOWING_SECONDS);
            let strength = mote.strength * smoothstep(0.0, 0.08, life) * smoothstep(1.0, 0.3, life);
            if lens.may_show(place, 1.0) {
                glows.add_near(
                    lens,
                    Source { colour, ..MOTE }.scaled(mote.size).at(place, strength * lens.presence(place)),
                );
            }
        }
    }
}

fn raise(world: &Stampede, seed: Seed) -> Option<Mote> {
    let (physique, chance) = (world.physique(), |draw| seed.at(draw));
    let (count, aim) = (world.homes.len(), world.camera.pose(1.0).target.truncate());
    let slots = (0..CANDIDATES).map(|pick| chance(1).at(pick).0 as usize % count);
    let pin = slots
        .map(|slot| world.pins.now().get(slot))
        .min_by_key(|pin| pin.position.distance_squared(aim).to_bits())
        .filter(|_| chance(6).0 as usize % SMALLEST_HERD < count)?;
    let scatter = Vec3::new(chance(2).signed(), chance(3).signed(), chance(4).unit()) * SCATTER;
    Some(Mote {
        start: pin.position.extend(0.0),
        velocity: (pin.velocity * DRAGGED_ALONG).extend(0.0) + scatter * physique.scale,
        size: SIZES[0].lerp(SIZES[1], chance(5).unit().powi(3)) * physique.scale.sqrt(),
        strength: smoothstep(LEAST_PACE, 2.0 * LEAST_PACE, pin.velocity.length() / physique.max_speed),
    })
}

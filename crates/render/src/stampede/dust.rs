//! The dust that the herd kicks up: motes that rise behind it, glint in the key light, and settle.

use glam::Vec3;
use sim_core::STEP_SECONDS;
use sim_core::ease::smoothstep;
use sim_core::random::Seed;
use sim_core::stampede::Stampede;

use super::glows::{Glows, Source};
use super::lens::Lens;
use super::mood::Mood;

/// One is raised at each step, in place of the oldest.
const MOTES: usize = 300;
/// The share of its pin's velocity that a mote takes, and the seconds in which the air takes that away.
const DRAGGED_ALONG: f32 = 0.45;
const SLOWING_SECONDS: f32 = 1.3;
/// Behind a full-size pin, in centimetres a second: the most that it is thrown aside and upward.
const SCATTER: Vec3 = Vec3::new(1.6, 1.6, 6.5);
/// Their radii. Most are near the first.
const SIZES: [f32; 2] = [0.02, 0.05];
const MOTE: Source = Source { colour: Vec3::ONE, radius: 1.0, power: 3.0, halo: 2.0, bokeh: 0.45 };
/// A pin raises none below this share of its top speed.
const LEAST_PACE: f32 = 0.35;

#[derive(Clone, Copy, Default)]
struct Mote {
    start: Vec3,
    velocity: Vec3,
    size: f32,
    strength: f32,
}

pub struct Dust {
    /// A ring, whose newest is at `newest`.
    motes: Vec<Mote>,
    newest: usize,
    seed: Seed,
}

impl Dust {
    pub fn new(seed: Seed) -> Self {
        Self { motes: vec![Mote::default(); MOTES], newest: 0, seed }
    }

    pub fn observe(&mut self, world: &Stampede) {
        (self.newest, self.seed) = ((self.newest + 1) % MOTES, self.seed.at(0));
        let (physique, chance) = (world.physique(), |draw| self.seed.at(draw));
        // A few pins raise as little each as a herd does.
        let slot = chance(1).0 as usize % world.homes.len().max(MOTES / 2);
        self.motes[self.newest] = if slot < world.homes.len() {
            let pin = world.pins.now().get(slot);
            let scatter = Vec3::new(chance(2).signed(), chance(3).signed(), chance(4).unit()) * SCATTER;
            Mote {
                start: pin.position.extend(0.0),
                velocity: (pin.velocity * DRAGGED_ALONG).extend(0.0) + scatter * physique.size,
                size: (SIZES[0] + (SIZES[1] - SIZES[0]) * chance(5).unit().powi(3)) * physique.size.sqrt(),
                strength: smoothstep(
                    LEAST_PACE,
                    2.0 * LEAST_PACE,
                    pin.velocity.length() / physique.max_speed,
                ),
            }
        } else {
            Mote::default()
        };
    }

    /// Adds each mote in the picture.
    pub fn light(&self, lens: &Lens, blend: f32, mood: &Mood, glows: &mut Glows) {
        let colour = (mood.uniform.key.truncate() / mood.uniform.key.max_element()).powf(0.75);
        for (index, mote) in self.motes.iter().enumerate().filter(|(_, mote)| mote.strength > 0.0) {
            let steps = ((self.newest + MOTES - index) % MOTES) as f32 + blend;
            let seconds = steps * STEP_SECONDS as f32;
            let place = mote.start + mote.velocity * seconds / (1.0 + seconds / SLOWING_SECONDS);
            let life = steps / MOTES as f32;
            let key = mood.pool(place).x;
            let strength =
                mote.strength * smoothstep(0.0, 0.08, life) * smoothstep(1.0, 0.3, life) * key.sqrt();
            if lens.may_show(place, 1.0) {
                glows.add_near(lens, Source { colour, ..MOTE }.scaled(mote.size).at(place, strength));
            }
        }
    }
}

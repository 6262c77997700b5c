//! The samples that an output plays: a synthesiser behind a fader that the player moves.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use sim_core::{Cue, Synthesiser};

use super::SAMPLE_RATE;

/// The fader takes this long from end to end, which is too slow to click.
const FADER_SECONDS: f32 = 0.15;

/// What the player asks for, in atomics so that neither thread can hold up the other.
#[derive(Default)]
pub struct Controls {
    cue: [AtomicU32; 4],
    gain: AtomicU32,
    closed: AtomicBool,
}

impl Controls {
    pub fn set(&self, cue: Cue, gain: f32) {
        self.cue.iter().zip(cue).for_each(|(slot, number)| slot.store(number.to_bits(), Relaxed));
        self.gain.store(if gain > 0.0 { gain.min(1.0) } else { 0.0 }.to_bits(), Relaxed);
    }

    pub fn close(&self) {
        self.gain.store(0.0_f32.to_bits(), Relaxed);
        self.closed.store(true, Relaxed);
    }

    pub fn is_closed(&self) -> bool {
        self.closed.load(Relaxed)
    }

    pub fn is_audible(&self) -> bool {
        self.gain() > 0.0
    }

    fn gain(&self) -> f32 {
        f32::from_bits(self.gain.load(Relaxed))
    }

    fn cue(&self) -> Cue {
        self.cue.each_ref().map(|slot| f32::from_bits(slot.load(Relaxed)))
    }
}

pub struct Source {
    synthesiser: Box<dyn Synthesiser>,
    controls: Arc<Controls>,
    fader: f32,
}

impl Source {
    pub fn new(synthesiser: Box<dyn Synthesiser>, controls: Arc<Controls>) -> Self {
        Self { synthesiser, controls, fader: 0.0 }
    }

    /// Only one stream reads a source at a time, so this never waits.
    pub fn lock(source: &Mutex<Self>) -> MutexGuard<'_, Self> {
        source.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn fill(&mut self, frames: &mut [[f32; 2]]) {
        const MOST_PER_SAMPLE: f32 = 1.0 / (FADER_SECONDS * SAMPLE_RATE as f32);
        let gain = self.controls.gain();
        self.synthesiser.render(self.controls.cue(), frames);
        for frame in frames {
            self.fader = gain.clamp(self.fader - MOST_PER_SAMPLE, self.fader + MOST_PER_SAMPLE);
            *frame = frame.map(|sample| sample * self.fader);
        }
    }

    /// Whether it has faded right out, and no more is wanted.
    pub fn has_ended(&self) -> bool {
        self.fader == 0.0 && !self.controls.is_audible()
    }

    /// After a stream has broken, so that the next one fades in.
    pub fn cut(&mut self) {
        self.fader = 0.0;
    }
}

//! Plays a world's synthesiser on the default output.
//!
//! Sound servers stall, vanish and come back, so everything that touches one happens on a thread
//! that the player never waits for.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "system.rs")]
mod output;
mod source;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use render::World;
use sim_core::Cue;

pub use output::describe as describe_output;
use source::{Controls, Source};

/// Outputs convert from this rate if they run at another.
pub const SAMPLE_RATE: u32 = 48_000;
/// The wait before a failed output is tried again. It doubles with each failure in a row.
const FIRST_RETRY: Duration = Duration::from_secs(2);
const LONGEST_RETRY: Duration = Duration::from_secs(120);

/// One world's sound. Dropping it fades the sound out in the background.
pub struct Speaker {
    controls: Arc<Controls>,
    thread: Thread,
}

impl Speaker {
    /// Silent at first. None if the world has no synthesiser.
    pub fn new(world: &dyn World) -> Option<Self> {
        let controls = Arc::new(Controls::default());
        let source = Source::new(world.synthesiser(SAMPLE_RATE)?, controls.clone());
        let serve = {
            let controls = controls.clone();
            move || serve(&controls, &Arc::new(Mutex::new(source)))
        };
        let spawned = thread::Builder::new().name("sound".into()).spawn(serve);
        let thread = spawned.inspect_err(|error| complain(error)).ok()?.thread().clone();
        Some(Self { controls, thread })
    }

    /// `gain` is from 0 to 1. The output is open only while it is above 0, since an open one can
    /// keep the machine from sleeping.
    pub fn set(&self, cue: Cue, gain: f32) {
        let was_audible = self.controls.is_audible();
        self.controls.set(cue, gain);
        if !was_audible && self.controls.is_audible() {
            self.thread.unpark();
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.controls.close();
        self.thread.unpark();
    }
}

fn serve(controls: &Controls, source: &Arc<Mutex<Source>>) {
    let (mut not_before, mut retry) = (Instant::now(), FIRST_RETRY);
    while !controls.is_closed() {
        let began = Instant::now();
        if !controls.is_audible() {
            thread::park();
        } else if began < not_before {
            thread::park_timeout(not_before - began);
        } else if let Err(error) = output::play(source) {
            complain(&error);
            Source::lock(source).cut();
            if began.elapsed() > LONGEST_RETRY {
                retry = FIRST_RETRY;
            }
            not_before = Instant::now() + retry;
            retry = LONGEST_RETRY.min(retry * 2);
        }
    }
}

/// Once in the life of the process, though every showing has a speaker of its own.
fn complain(error: &dyn std::fmt::Display) {
    static COMPLAINED: AtomicBool = AtomicBool::new(false);
    if !COMPLAINED.swap(true, Ordering::Relaxed) {
        log::warn!("carrying on without sound: {error:#}");
    }
}

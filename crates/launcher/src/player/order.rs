//! A scene that is wanted, and the thread that builds and warms it up while another plays.

use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::{Context, anyhow};
use glam::UVec2;
use render::{Quality, Scene, SceneKind, Stage};
use sim_core::random::Seed;
use sim_core::settings::{Field, Value, Values};
use sim_core::{Input, Setup, Workers};

use crate::config::schema::PRESET;

/// Everything that decides a showing.
#[derive(Clone)]
pub struct Order {
    pub kind: &'static SceneKind,
    /// Picks the preset, where none is named.
    pub showing: usize,
    pub values: Values,
    pub seed: u64,
    pub screen: UVec2,
    pub quality: Quality,
    pub threads: u32,
}

impl Order {
    /// Whether a scene built for this order becomes `other` by taking its live settings.
    pub fn retunes_to(&self, other: &Self) -> bool {
        let fixed = |order: &Self| (order.kind.name, order.seed, order.screen, order.quality, order.threads);
        let mut defining = self.kind.fields.iter().filter(|field| field.control.rebuilds);
        fixed(self) == fixed(other)
            && self.preset() == other.preset()
            && defining.all(|field| self.value(field) == other.value(field))
    }

    pub fn preset(&self) -> &'static str {
        let named = match self.values.get(PRESET) {
            Some(Value::Name(name)) => self.kind.preset(name),
            _ => None,
        };
        named.unwrap_or(&self.kind.presets[self.showing % self.kind.presets.len()]).name
    }

    fn value<'either>(&'either self, field: &'either Field) -> &'either Value {
        self.values.get(&field.key).unwrap_or(&field.default)
    }

    /// Starts work after `delay`, in case a window or a slider is still moving.
    pub fn place(self, stage: &Stage, delay: Duration) -> Build {
        let mut stage = stage.clone();
        stage.quality = self.quality;
        let wanted = Arc::new(());
        let still_wanted = Arc::downgrade(&wanted);
        let Self { kind, values, seed, screen, threads, .. } = self.clone();
        let thread = std::thread::spawn(move || {
            let wanted = || still_wanted.strong_count() > 0;
            std::thread::sleep(delay);
            anyhow::ensure!(wanted(), "no longer wanted");
            let setup = Setup { seed: Seed(seed), screen, workers: Workers::new(threads as usize) };
            let input = Input { pointer: None, local_days: super::local_days() };
            let scene = kind.open_while(&stage, &values, &setup, &input, &wanted)?;
            Ok((stage, scene.context("no longer wanted")?))
        });
        Build { order: self, thread, _wanted: wanted }
    }
}

/// Dropping it calls the work off.
pub struct Build {
    pub order: Order,
    thread: JoinHandle<anyhow::Result<(Stage, Box<dyn Scene>)>>,
    _wanted: Arc<()>,
}

impl Build {
    pub fn is_finished(&self) -> bool {
        self.thread.is_finished()
    }

    pub fn finish(self) -> anyhow::Result<(Order, Stage, Box<dyn Scene>)> {
        let built = self.thread.join().unwrap_or_else(|_| Err(anyhow!("it panicked")));
        let (stage, mut scene) = built.with_context(|| format!("cannot start {}", self.order.kind.name))?;
        // Live settings may have changed since the work began.
        scene.retune(&self.order.values);
        Ok((self.order, stage, scene))
    }
}

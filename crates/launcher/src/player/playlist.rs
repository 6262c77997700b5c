//! The order of the scenes, and of each scene's presets.

use std::collections::HashMap;

use rand::seq::SliceRandom;
use render::{SceneKind, scene_named};
use sim_core::random::{Generator, Seed};

use crate::config::General;

/// Presets are counted from somewhere below this, which is more than any scene has.
const MOST_PRESETS: u64 = 5040;

#[derive(Clone)]
pub struct Playlist {
    /// This round's order.
    round: Vec<&'static SceneKind>,
    played: usize,
    /// How far along the round this monitor is from the first, so that they show different scenes.
    offset: usize,
    shuffler: Option<Generator>,
    first_showing: usize,
    showings: HashMap<&'static str, usize>,
}

impl Playlist {
    /// Playlists with the same `seed` have the same order.
    pub fn new(general: &General, seed: Seed) -> Self {
        let seed = general.seed.map_or(seed, Seed).stream("playlist");
        let mut round: Vec<_> = general.scene.iter().filter_map(|name| scene_named(name)).collect();
        let mut shuffler = general.shuffle.then(|| seed.generator());
        if let Some(shuffler) = &mut shuffler {
            round.shuffle(shuffler);
        }
        // A saver seldom runs for many rounds, so the later presets are seen only if it can open on them.
        let is_random = general.shuffle && general.seed.is_none();
        let first_showing = if is_random { (seed.0 % MOST_PRESETS) as usize } else { 0 };
        Self { round, played: 0, offset: 0, shuffler, first_showing, showings: HashMap::new() }
    }

    /// The playlist of the monitor `offset` places from the first.
    pub fn beside(self, offset: usize) -> Self {
        Self { offset, ..self }
    }

    pub fn offset(&self) -> usize {
        self.offset
    }

    /// The scene whose turn it is.
    pub fn scene(&self) -> &'static SceneKind {
        self.round[(self.played + self.offset) % self.round.len()]
    }

    pub fn advance(&mut self) {
        self.played = (self.played + 1) % self.round.len();
        if let (0, Some(shuffler)) = (self.played, &mut self.shuffler) {
            // The last scene of each monitor, none of which may be that monitor's next.
            let mut last = self.round.clone();
            last.rotate_right(1);
            loop {
                self.round.shuffle(shuffler);
                if last.len() == 1 || self.round.iter().zip(&last).all(|(next, last)| next.name != last.name)
                {
                    break;
                }
            }
        }
    }

    /// Moves to the turn of `scene`, if it has one.
    pub fn seek(&mut self, scene: &SceneKind) {
        if let Some(place) = self.round.iter().position(|listed| listed.name == scene.name) {
            self.played = (place + self.round.len() - self.offset % self.round.len()) % self.round.len();
        }
    }

    /// Counts a showing of `scene`. The number picks its preset, where none is named.
    pub fn showing(&mut self, scene: &SceneKind) -> usize {
        let shown = self.showings.entry(scene.name).or_default();
        *shown += 1;
        self.first_showing + self.offset + *shown - 1
    }
}

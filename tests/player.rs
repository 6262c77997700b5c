//! The player, by a clock that waits for it.

use std::time::Duration;

use glam::UVec2;
use render::gpu::{Picture, Texture};
use render::{Quality, Stage};
use sim_core::random::Seed;
use vivarium::cli::Cli;
use vivarium::config::Config;
use vivarium::player::{Player, Playlist};
use vivarium::policy::monitors::Framing;

use crate::support::{self, brightness, difference};

const SIZE: UVec2 = UVec2::new(160, 90);
/// Far longer than any frame's steps, so that a busy machine cannot make the world fall behind.
const UNHURRIED: Duration = Duration::from_secs(60);

fn config(flags: &str) -> Config {
    let words =
        format!("vivarium --seed 1 --no-shuffle {flags}").split_whitespace().map(Into::into).collect();
    Config { flags: Cli::parse_words(words).unwrap().flags, ..Config::default() }
}

struct Rig(Player, Stage);

impl Rig {
    fn new(flags: &str) -> Self {
        let (config, stage) = (config(flags), support::stage(Quality::Low));
        let playlist = Playlist::new(&config.general(), Seed(0));
        let mut rig = Self(Player::new(stage.clone(), config, SIZE, playlist), stage);
        while rig.0.is_empty() {
            rig.frame(0.0);
        }
        rig
    }

    fn frame(&mut self, seconds: f64) -> Picture {
        let Self(player, stage) = self;
        let target = Texture::new(&stage.gpu, SIZE, stage.format);
        player.advance(Duration::from_secs_f64(seconds), UNHURRIED);
        player.prepare(1.0);
        player.draw(&target.view, SIZE, Framing::Whole(SIZE));
        Picture::read(&stage.gpu, &target).unwrap()
    }

    /// The brightness of each frame until a scene stands fully faded in.
    fn settle(&mut self) -> Vec<f64> {
        let mut seen = vec![brightness(&self.frame(0.02))];
        while !self.0.is_steady() {
            seen.push(brightness(&self.frame(0.02)));
        }
        seen
    }
}

#[test]
fn the_frame_rate_does_not_change_a_scenes_speed() {
    let [seldom, often] = [2, 40].map(|frames| {
        let mut rig = Rig::new("--scene chase");
        (0..frames).map(|_| rig.frame(2.0 / f64::from(frames))).last().unwrap()
    });
    assert!(brightness(&seldom) > 10.0 && difference(&seldom, &often) < 0.1);
}

#[test]
fn scenes_change_smoothly_through_black() {
    let mut rig = Rig::new("--scene chase,scenic --dwell 6");
    let mut seen = Vec::new();
    while rig.0.wanted().kind.name == "chase" {
        seen.push(brightness(&rig.frame(0.02)));
    }
    assert!(seen.len() >= 220, "it stays for its time");
    let change = rig.settle();
    assert!(
        change.contains(&0.0) && change.iter().filter(|&&level| level == 0.0).count() < 10,
        "there is no stall"
    );
    seen.extend(change);
    assert!(seen[0] < 0.1 && seen.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 4.0));
}

#[test]
fn only_a_setting_that_defines_the_world_starts_a_new_one() {
    let mut rig = Rig::new("--scene chase");
    rig.settle();
    rig.0.configure(config("--scene chase --chase.flee-radius 200 --brightness 2"));
    assert!(rig.0.is_steady());
    rig.0.resize(SIZE * 2);
    rig.0.resize(SIZE);
    assert!(rig.0.is_steady(), "a size that does not last changes nothing");
    rig.0.configure(config("--scene chase --chase.fish 10"));
    assert!(rig.settle().contains(&0.0));
}

#[test]
fn the_next_preset_follows_even_a_named_one() {
    let presets = &render::scene_named("swarm").unwrap().presets;
    for (named, next) in [("any", 1), (presets[1].name, 2), (presets[presets.len() - 1].name, 0)] {
        let mut rig = Rig::new(&format!("--scene swarm --swarm.preset {named}"));
        rig.0.next_preset();
        let order = rig.0.wanted();
        assert_eq!(order.preset(), presets[next].name);
        assert!(presets[next].values.iter().all(|(key, value)| order.values[key] == *value));
    }
}

#[test]
fn a_scene_that_cannot_start_is_passed_over() {
    let (config, stage) = (config("--scene wator,swarm --wator.cell-size 1"), support::stage(Quality::Low));
    let playlist = Playlist::new(&config.general(), Seed(0));
    let mut rig = Rig(Player::new(stage.clone(), config, UVec2::splat(16_000), playlist), stage);
    while rig.0.fault().is_none() {
        rig.frame(0.02);
    }
    while rig.0.is_empty() {
        rig.frame(0.02);
    }
    assert_eq!((rig.0.fault(), rig.0.wanted().kind.name), (None, "swarm"));
}

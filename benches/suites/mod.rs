//! The suites, by name.

mod endurance;
mod manners;
mod meter;
mod paths;
mod peers;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/support/rig.rs"]
mod rig;
mod soak;

use render::{SCENES, SceneKind, scene_named};

pub fn run(words: Vec<String>) {
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["paths", ref scenes @ ..] => paths::run(&named(scenes)),
        ["manners", ref scenes @ ..] => manners::run(&named(scenes)),
        ["endurance", ref scenes @ ..] => endurance::run(&named(scenes)),
        ["soak"] => soak::run(),
        _ => peers::run(words),
    }
}

/// With no names, all the scenes.
fn named(names: &[&str]) -> Vec<&'static SceneKind> {
    match names {
        [] => SCENES.iter().collect(),
        _ => names.iter().map(|name| scene_named(name).expect("a scene's name")).collect(),
    }
}

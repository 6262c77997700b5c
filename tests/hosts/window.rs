//! `--window` and its keys.

use std::time::Duration;

use render::SCENES;
use render::gpu::Picture;

use super::fullscreen::window_manager;
use super::{CHEAP, animated, shown};
use crate::support::difference;
use crate::support::rig::{Desk, eventually, rect, until};

#[test]
fn every_key_does_what_the_help_says() {
    let desk = Desk::new(480, 270);
    let _manager = window_manager(&desk);
    let mut saver = desk.vivarium(&format!("--window --size 320x180 {CHEAP}"));
    let look = || desk.picture(rect(120, 80, 240, 120));
    let press = |key: &str| drop(desk.run(&format!("xdotool key {key}")));
    let still = || {
        eventually("it stands still", || {
            let before = look();
            std::thread::sleep(Duration::from_millis(600));
            Some(look()).filter(|after| *after == before)
        })
    };
    animated(look);
    desk.run("xdotool mousemove 200 150 mousemove 250 160 click 1 mousemove 0 0 key x space");
    let paused = still();
    press("h");
    until("the help shows", || difference(&paused, &look()) > 5.0);
    press("question");
    until("the help goes", || look() == paused);

    press("s");
    saver.until_it_says("Saved vivarium-chase-");
    let saved = std::fs::read_dir(desk.home.path())
        .unwrap()
        .flatten()
        .find(|file| file.path().extension() == Some("png".as_ref()));
    assert_eq!(
        Picture::from_png(&std::fs::read(saved.unwrap().path()).unwrap()).unwrap().size,
        [320, 180].into()
    );
    press("space");
    animated(look);

    let last = SCENES.last().unwrap().name;
    for (count, (key, scene)) in (2..).zip([
        ("1", "wator"),
        ("Right", "swarm"),
        ("r", "swarm"),
        ("Left", "wator"),
        ("Left", last),
        ("3", "chase"),
    ]) {
        press(key);
        until(key, || shown(&saver.said()).len() == count);
        assert_eq!(shown(&saver.said()).last(), Some(&scene));
    }
    press("f");
    saver.until_it_says("480x270");
    press("Escape");
    assert!(saver.ended().success());
}

#[test]
fn the_playlist_moves_through_scenes_and_presets() {
    let desk = Desk::new(160, 90);
    let saver =
        desk.vivarium("--window --size 160x90 --scene swarm,chase --no-shuffle --dwell 1 --max-fps 15");
    until("four showings", || shown(&saver.said()).len() >= 4);
    let log = saver.said();
    let expected = [0, 1].map(|round| {
        [&SCENES[1], &SCENES[2]].map(|kind| format!("showing {} ({})", kind.name, kind.presets[round].name))
    });
    let places = expected
        .as_flattened()
        .iter()
        .map(|showing| log.find(showing).unwrap_or_else(|| panic!("{showing}: {log}")));
    assert!(places.is_sorted(), "{log}");
}

//! The real dialog in a real window, worked by the mouse and by the keyboard alone.

use super::animated;
use super::fullscreen::window_manager;
use crate::support::brightness;
use crate::support::rig::{Desk, Process, rect, until};

const THEIRS: &str = "# Mine\nscene = [\"chase\"]\nmax-fps = 20\nbrightness = 0.1 # for the night\n";

fn open(desk: &Desk) -> Process {
    std::fs::write(desk.home.path().join("mine.toml"), THEIRS).unwrap();
    let dialog = desk.vivarium("settings --config mine.toml");
    animated(|| preview(desk));
    dialog
}

fn preview(desk: &Desk) -> render::gpu::Picture {
    desk.picture(rect(260, 110, 400, 200))
}

fn saved(desk: &Desk) -> String {
    std::fs::read_to_string(desk.home.path().join("mine.toml")).unwrap()
}

#[test]
fn a_slider_changes_the_preview_and_ok_saves_just_its_key() {
    let desk = Desk::new(1024, 680);
    let mut dialog = open(&desk);
    // A slow frame would stretch a held click past what counts as one, and a slider misses one that is not held.
    let click = |(x, y): (u32, u32)| {
        drop(desk.run(&format!("xdotool mousemove {x} {y} sleep 0.3 click 1 sleep 0.5")))
    };
    let hold = |(x, y): (u32, u32)| {
        drop(desk.run(&format!("xdotool mousemove {x} {y} sleep 0.3 mousedown 1 sleep 0.5 mouseup 1")))
    };
    let title = || desk.picture(rect(200, 10, 300, 36));
    let (general, brightness_slider, ok, cancel) = ((90, 27), (975, 271), (785, 574), (877, 574));
    for (button, is_saved) in [(cancel, false), (ok, true)] {
        std::thread::sleep(std::time::Duration::from_secs(2));
        let dim = brightness(&preview(&desk));
        let of_scene = title();
        until("the general page opens", || {
            click(general);
            title() != of_scene
        });
        until("the preview brightens", || {
            hold(brightness_slider);
            brightness(&preview(&desk)) > 3.0 * dim
        });
        // Frames must pass, or the release and the next movement would arrive in one and drag the slider.
        (0..3).for_each(|_| drop(animated(|| preview(&desk))));
        assert_eq!(super::shown(&dialog.said()).len(), 1, "the world carries on");
        until("it closes", || {
            click(button);
            !dialog.is_running()
        });
        assert!(dialog.ended().success());
        if is_saved {
            let text = saved(&desk);
            let value = text.split("brightness = ").nth(1).unwrap().split(' ').next().unwrap();
            assert!(value.parse::<f64>().unwrap() > 1.0);
            assert_eq!(text, THEIRS.replace("0.1", value));
        } else {
            assert_eq!(saved(&desk), THEIRS);
            dialog = open(&desk);
        }
    }
}

#[test]
fn the_keyboard_alone_is_enough() {
    let desk = Desk::new(1024, 680);
    let _manager = window_manager(&desk);
    let mut dialog = open(&desk);
    desk.run("xdotool mousemove 0 0 key Prior");
    dialog.until_it_says("showing swarm");
    // One step back from the first button is the last preset. Each key shows among the buttons.
    let buttons = || desk.picture(rect(0, 590, 1024, 90));
    for key in ["Tab", "shift+Tab", "space"] {
        let before = buttons();
        desk.run(&format!("xdotool key {key}"));
        until(key, || buttons() != before);
        std::thread::sleep(std::time::Duration::from_secs(1));
    }
    desk.run("xdotool key ctrl+Return");
    assert!(dialog.ended().success());
    let last = render::scene_named("swarm").unwrap().presets.last().unwrap().name;
    assert_eq!(saved(&desk), format!("{THEIRS}\n[swarm]\npreset = \"{last}\"\n"));
}

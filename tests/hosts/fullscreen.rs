//! Covering every monitor of an X server.

use std::time::Duration;

use render::gpu::Picture;
use vivarium::policy::monitors::Rect;

use super::{CHEAP, animated, shown, until_black};
use crate::support::difference;
use crate::support::rig::{Desk, Process, rect, until};

const WHOLE: Rect = Rect { origin: glam::IVec2::ZERO, size: glam::UVec2::new(320, 180) };

/// The primary is on the left, and the other is taller and narrower.
pub fn two_monitors() -> (Desk, [Rect; 2]) {
    let desk = Desk::new(500, 240);
    desk.run("xrandr --setmonitor *L 320/85x180/48+0+0 screen");
    desk.run("xrandr --setmonitor R 180/48x240/64+320+0 none");
    (desk, [rect(0, 0, 320, 180), rect(320, 0, 180, 240)])
}

pub fn window_manager(desk: &Desk) -> Process {
    let ready = desk.home.path().join("managed");
    let manager = Process::start(desk.command("openbox").args(["--startup", "touch managed"]));
    until("openbox starts", || ready.exists());
    manager
}

#[test]
fn each_kind_of_input_ends_it() {
    let desk = Desk::new(320, 180);
    let slowly = "mousemove_relative 1 0 sleep 0.05 ".repeat(11);
    for managed in [false, true] {
        let _manager = managed.then(|| window_manager(&desk));
        for input in ["key a", "key shift", "click 1", "click 4", &slowly] {
            desk.run("xdotool mousemove 100 100");
            let mut saver = desk.vivarium(CHEAP);
            animated(|| desk.picture(WHOLE));
            desk.run(&format!("xdotool {input}"));
            assert!(saver.ended().success(), "{input}");
        }
    }
}

#[test]
fn jitter_and_the_key_that_started_it_do_not() {
    let desk = Desk::new(320, 180);
    let _manager = window_manager(&desk);
    desk.run("xdotool mousemove 100 100 keydown Return");
    let mut saver = desk.vivarium(CHEAP);
    animated(|| desk.picture(WHOLE));
    desk.run(&format!("xdotool sleep 0.8 keyup Return {}", "mousemove 102 101 mousemove 99 98 ".repeat(10)));

    assert!(desk.vivarium(CHEAP).ended().success(), "a second launch leaves quietly");
    animated(|| desk.picture(WHOLE));
    assert!(saver.is_running());
    desk.run("xdotool key Return");
    assert!(saver.ended().success());
}

/// Both monitors at one instant, of a world that all but stands still.
fn pictures(desk: &Desk, places: [Rect; 2], mode: &str) -> (Process, [Picture; 2]) {
    let saver = desk.vivarium(&format!("{CHEAP} --monitors {mode} --speed 0.05 --seed 3"));
    animated(|| desk.picture(places[0]));
    saver.until_it_says("frames/s");
    until("it has faded in", || {
        let before = desk.picture(places[0]);
        std::thread::sleep(Duration::from_millis(500));
        (crate::support::brightness(&before) - crate::support::brightness(&desk.picture(places[0]))).abs()
            < 0.3
    });
    (saver, places.map(|place| desk.picture(place)))
}

/// What `render` makes of the same world on a screen of `size`, cut to `part` and scaled to `scaled`.
fn expected(desk: &Desk, size: &str, part: Rect, scaled: glam::UVec2) -> Picture {
    desk.run(&format!(
        "{} render {CHEAP} --seed 3 --quality low --at 0.2 --size {size} --out expected.png",
        crate::support::rig::PROGRAM
    ));
    let whole = Picture::from_png(&std::fs::read(desk.home.path().join("expected.png")).unwrap()).unwrap();
    let pixel = |index: u32| {
        let at = part.origin.as_uvec2()
            + glam::UVec2::new(index % scaled.x, index / scaled.x) * part.size / scaled;
        whole.pixels[(at.y * whole.size.x + at.x) as usize]
    };
    Picture { size: scaled, pixels: (0..scaled.element_product()).map(pixel).collect() }
}

#[test]
fn each_monitor_mode_shows_what_it_says() {
    /// In levels. Another part of the same world is more than twice as far.
    const ALIKE: f64 = 5.0;
    let (desk, places) = two_monitors();
    let _manager = window_manager(&desk);
    let alike = |seen: &Picture, size, part| {
        let gap = difference(seen, &expected(&desk, size, part, seen.size));
        assert!(gap < ALIKE, "{part:?} of {size} is {gap} levels away");
    };

    let (saver, [left, right]) = pictures(&desk, places, "span");
    drop(saver);
    alike(&left, "500x240", places[0]);
    alike(&right, "500x240", places[1]);

    let (saver, [left, right]) = pictures(&desk, places, "same");
    drop(saver);
    alike(&left, "320x180", places[0]);
    alike(&right, "320x180", rect(93, 0, 135, 180));

    let (saver, [left, _]) = pictures(&desk, places, "primary");
    until_black(|| desk.picture(places[1]));
    drop(saver);
    alike(&left, "320x180", places[0]);

    let mut saver = desk.vivarium("--scene wator,chase --max-fps 10");
    places.iter().for_each(|&place| drop(animated(|| desk.picture(place))));
    let log = saver.said();
    std::assert_matches!(shown(&log)[..], ["wator", "chase"] | ["chase", "wator"], "{log}");
    desk.run("xdotool mousemove 400 100");
    assert!(saver.ended().success(), "input on the second monitor ends both");
}

#[test]
fn mirrored_monitors_count_once() {
    let desk = Desk::new(320, 180);
    desk.run("xrandr --setmonitor *L 320/85x180/48+0+0 screen");
    desk.run("xrandr --setmonitor R 320/85x180/48+0+0 none");
    let mut saver = desk.vivarium(CHEAP);
    animated(|| desk.picture(WHOLE));
    assert_eq!(desk.windows().len(), 1);
    desk.run(&format!("xdotool {}", "mousemove_relative 2 0 sleep 0.5 ".repeat(5)));
    assert!(saver.ended().success());
}

#[test]
fn monitors_may_come_and_go() {
    let (desk, places) = two_monitors();
    desk.run("xrandr --delmonitor R");
    let mut saver = desk.vivarium(CHEAP);
    animated(|| desk.picture(places[0]));
    assert_eq!(desk.windows().len(), 1);
    desk.run("xrandr --setmonitor R 180/48x240/64+320+0 none");
    animated(|| desk.picture(places[1]));
    desk.run("xrandr --delmonitor R");
    until("its window goes", || desk.windows().len() == 1);
    animated(|| desk.picture(places[0]));
    assert!(saver.is_running());
    assert_eq!(shown(&saver.said()).len(), 2, "the first monitor's world lives on");
}

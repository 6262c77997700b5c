//! How soon the saver covers the screen, shows a picture and gets out of the way, and how idle it can be.

use std::time::{Duration, Instant};

use render::SceneKind;

use super::meter::{self, GLANCE};
use super::rig::{Desk, Process, rect};

const TRIES: usize = 3;
const IDLE_TIMED: Duration = Duration::from_secs(5);
const HEAVIEST: &str = "--quality high --speed 20 --chase.fish 1000000 --stampede.pins 100000 \
    --swarm.chasers 2000 --wator.cell-size 1 --scenic.grass 4 --scenic.fireflies 5000";

fn until(began: Instant, mut holds: impl FnMut() -> bool) -> f64 {
    while !holds() {
        assert!(began.elapsed().as_secs() < 120, "it never happened");
        std::thread::sleep(GLANCE);
    }
    began.elapsed().as_secs_f64()
}

/// The brightest level along the middle of the screen.
fn brightest(desk: &Desk) -> u8 {
    let line = desk.picture(rect(0, 540, 1920, 1));
    line.pixels.iter().flat_map(|pixel| &pixel[..3]).copied().max().unwrap()
}

/// Starts it over a white desktop, and returns the seconds until that is covered.
fn cover(desk: &Desk, flags: &str, is_cold: bool) -> (Process, Instant, f64) {
    until(Instant::now(), || brightest(desk) == u8::MAX);
    let mut command = meter::vivarium(&desk.home, flags);
    command.env("MESA_SHADER_CACHE_DISABLE", is_cold.to_string());
    let began = Instant::now();
    let saver = meter::show(desk, command);
    (saver, began, until(began, || brightest(desk) < u8::MAX))
}

/// Seconds from a click until the process has ended, with xdotool's own start in them.
fn dismiss(desk: &Desk, mut saver: Process) -> f64 {
    let began = Instant::now();
    desk.run("xdotool click --delay 0 1");
    until(began, || !saver.is_running())
}

/// Seconds until the cover, until the first picture, and from a click until the end.
fn visit(desk: &Desk, flags: &str, is_cold: bool) -> [f64; 3] {
    let (saver, began, covered) = cover(desk, flags, is_cold);
    let shown = until(began, || brightest(desk) > 0);
    [covered, shown, dismiss(desk, saver)]
}

fn median(mut measure: impl FnMut() -> [f64; 3]) -> [f64; 3] {
    let tries: [_; TRIES] = std::array::from_fn(|_| measure());
    std::array::from_fn(|part| {
        let mut figures = tries.map(|figures| figures[part]);
        figures.sort_by(f64::total_cmp);
        figures[TRIES / 2]
    })
}

pub fn run(scenes: &[&SceneKind]) {
    let desk = Desk::new(1920, 1080);
    desk.window(rect(0, 0, 1920, 1080));
    println!("Seconds, until the screen is covered and a picture shows, and from a click until it has ended");
    let heads = ["covered", "picture", "no cache", "ended", "starting", "heaviest"];
    println!("{}", heads.map(|head| format!("{head:>10}")).concat());
    for scene in scenes {
        let flags = format!("--scene {} --seed 1", scene.name);
        let [covered, shown, ended] = median(|| visit(&desk, &flags, false));
        let [_, cold, _] = median(|| visit(&desk, &flags, true));
        let starting = dismiss(&desk, cover(&desk, &flags, true).0);
        let [.., heaviest] = visit(&desk, &format!("{flags} {HEAVIEST}"), false);
        let figures =
            [covered, shown, cold, ended, starting, heaviest].map(|figure| format!("{figure:>10.2}"));
        println!("{}  {}", figures.concat(), scene.name);
    }

    println!("\nShare of a core");
    for limit in ["--max-fps 30", "--max-fps 15", "--max-fps 5", "--blank-after 0.01"] {
        let (saver, ..) = cover(&desk, &format!("--scene {} --seed 1 {limit}", scenes[0].name), false);
        std::thread::sleep(IDLE_TIMED);
        let before = saver.cpu_time();
        std::thread::sleep(IDLE_TIMED);
        let share = (saver.cpu_time() - before).div_duration_f64(IDLE_TIMED);
        println!("{:>9.2}%  {} {limit}", 100.0 * share, scenes[0].name);
    }
}

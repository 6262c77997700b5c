//! CPU time for a frame, and memory, beside xscreensaver's own hacks: all on the software
//! rasteriser, in a window of 1920x1080 under Xvfb, in one sitting.
//!
//! It times every scene at both qualities. Each argument is timed instead, as a
//! line of flags: `cargo xtask bench "--scene chase --chase.fish 2000 --quality low" "glschool --nfish 2000"`.

use std::time::Duration;

use render::SCENES;

use super::meter::{self, Cost};
use super::rig::Desk;

const HACKS: &str = "/usr/libexec/xscreensaver";
const OTHER_PEERS: [&str; 2] = ["glschool", "atlantis"];
/// flurry picks one of these at random, and the dearest costs three times the cheapest.
const FLURRIES: [&str; 6] = ["water", "fire", "psychedelic", "rgb", "binary", "classic"];
/// Long enough for shaders to compile and a scene to fade in.
const SETTLING: Duration = Duration::from_millis(2500);
const TIMED: Duration = Duration::from_secs(2);
const ROUNDS: usize = 3;

fn cost(desk: &Desk, line: &str) -> Cost {
    let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
    let mut command = if first.starts_with('-') {
        meter::vivarium(&desk.home, &format!("--seed 1 {line}"))
    } else {
        let mut hack = desk.command(format!("{HACKS}/{first}"));
        hack.args(rest.split_whitespace());
        hack
    };
    command.args(["--window", "--geometry", "1920x1080+0+0"]);
    Cost::of(desk, &mut meter::show(desk, command), SETTLING, TIMED)
}

pub fn run(mut lines: Vec<String>) {
    if lines.is_empty() {
        lines.extend(OTHER_PEERS.map(str::to_owned));
        for scene in SCENES.iter() {
            lines
                .extend(["low", "high"].map(|quality| format!("--scene {} --quality {quality}", scene.name)));
        }
    }
    let desk = Desk::new(1920, 1080);
    let flurries = FLURRIES.map(|preset| format!("flurry --preset {preset}"));
    let (mut of_flurries, mut of_lines) = (Vec::new(), vec![Vec::new(); lines.len()]);
    // A machine's speed drifts, so the flurries are spread evenly among the lines.
    for _ in 0..ROUNDS {
        for (place, (line, costs)) in lines.iter().zip(&mut of_lines).enumerate() {
            let [from, to] = [place, place + 1].map(|place| place * flurries.len() / lines.len());
            of_flurries.extend(flurries[from..to].iter().map(|flurry| cost(&desk, flurry)));
            costs.push(cost(&desk, line));
        }
    }
    let flurry = mean(&of_flurries);
    let report = |line: &str, Cost { milliseconds, frame_rate, megabytes }: Cost| {
        let (time, memory) = (milliseconds / flurry.milliseconds, megabytes / flurry.megabytes);
        println!("{milliseconds:>9.1}{time:>9.2}{frame_rate:>9.1}{megabytes:>9.0}{memory:>9.2}  {line}");
    };
    println!("{:>9}{:>9}{:>9}{:>9}{:>9}", "CPU ms", "/flurry", "frames/s", "MB", "/flurry");
    report("flurry, the mean of its presets", flurry);
    lines.iter().zip(&of_lines).for_each(|(line, costs)| report(line, mean(costs)));
}

fn mean(costs: &[Cost]) -> Cost {
    let mean = |part: fn(&Cost) -> f64| costs.iter().map(part).sum::<f64>() / costs.len() as f64;
    Cost {
        milliseconds: mean(|cost| cost.milliseconds),
        frame_rate: mean(|cost| cost.frame_rate),
        megabytes: mean(|cost| cost.megabytes),
    }
}

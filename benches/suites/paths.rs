//! Every preset through every way in, small and large, each with a seed of its own.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use render::SceneKind;
use sim_core::settings::{Kind, Preset};

use super::meter::{self, Cost};
use super::rig::{Desk, Home, output_of, rect};

/// The settings that count agents. Wa-Tor's follow its cells.
const COUNTS: [&str; 4] = ["chasers", "fish", "fireflies", "pins"];
const CROWDING: f64 = 10.0;
const SETTLING: Duration = Duration::from_millis(300);
const TIMED: Duration = Duration::from_millis(600);
/// The dialog draws a still of each scene as it opens.
const DIALOG_SETTLING: Duration = Duration::from_millis(2500);

struct Load {
    width: u32,
    height: u32,
    is_crowded: bool,
    /// Of a film.
    frames: u32,
    /// Of `simulate`, without and with `--agents`.
    steps: [u32; 2],
}

const LOADS: [Load; 2] = [
    Load { width: 152, height: 112, is_crowded: false, frames: 25, steps: [1000, 100] },
    Load { width: 3840, height: 2160, is_crowded: true, frames: 3, steps: [1000, 10] },
];

/// The flag that gives a preset ten times its agents at 4K, or as near to that as the setting goes.
fn crowd(scene: &SceneKind, preset: &Preset) -> String {
    let field = scene.fields.iter().find(|field| field.key == "cell-size" || COUNTS.contains(&&*field.key));
    let field = field.expect("a setting that counts the agents");
    let usual = preset.values.get(&field.key).unwrap_or(&field.default).as_f64().unwrap();
    let Kind::Range { high, .. } = field.control.kind else { panic!("{} is no number", field.key) };
    let crowded = if COUNTS.contains(&&*field.key) { (usual * CROWDING).min(high) } else { 2.0 };
    format!("--{}.{} {crowded}", scene.name, field.key)
}

fn frame(desk: &Desk, flags: &str, settling: Duration) -> Cost {
    let mut process = meter::show(desk, meter::vivarium(&desk.home, flags));
    process.until_it_says("showing");
    Cost::of(desk, &mut process, settling, TIMED)
}

fn seconds(mut command: Command) -> f64 {
    let began = Instant::now();
    output_of(command.stdout(Stdio::null()));
    began.elapsed().as_secs_f64()
}

fn files(home: &Home, flags: &str, Load { width, height, frames, steps, .. }: &Load) -> [f64; 5] {
    let film = format!("--max-fps 25 --duration {}", f64::from(*frames) / 25.0);
    let commands = [
        "render --out picture.png".to_owned(),
        format!("render --out film.gif {film}"),
        format!("render --out - {film}"),
        format!("simulate --steps {}", steps[0]),
        format!("simulate --steps {} --agents", steps[1]),
    ];
    commands
        .map(|command| seconds(meter::vivarium(home, &format!("{command} {flags} --size {width}x{height}"))))
}

pub fn run(scenes: &[&SceneKind]) {
    let desk_for_dialog = Desk::new(1024, 672);
    for load @ Load { width, height, is_crowded, frames, steps } in &LOADS {
        println!("\n{width}x{height}{}", if *is_crowded { ", crowded" } else { "" });
        println!(
            "CPU ms for a frame; MB when hosted; seconds for {frames} frames of film, and for {steps:?} steps"
        );
        let heads = ["hosted", "full", "dialog", "MB", "png", "gif", "y4m", "csv", "agents"];
        println!("{}", heads.map(|head| format!("{head:>8}")).concat());
        let desk = Desk::new(*width, *height);
        let window = desk.window(rect(0, 0, *width, *height));
        let presets = scenes.iter().flat_map(|scene| scene.presets.iter().map(move |preset| (scene, preset)));
        for (seed, (scene, preset)) in (9000..).zip(presets) {
            let (name, crowd) = (scene.name, if *is_crowded { crowd(scene, preset) } else { String::new() });
            let flags = format!("--scene {name} --{name}.preset {} --seed {seed} {crowd}", preset.name);
            let hosted = frame(&desk, &format!("--window-id {window} {flags}"), SETTLING);
            let full = frame(&desk, &flags, SETTLING);
            let dialog = frame(&desk_for_dialog, &format!("settings {flags}"), DIALOG_SETTLING);
            let live = [hosted.milliseconds, full.milliseconds, dialog.milliseconds, hosted.megabytes];
            let live = live.map(|figure| format!("{figure:>8.1}")).concat();
            let files = files(&desk.home, &flags, load).map(|figure| format!("{figure:>8.2}")).concat();
            println!("{live}{files}  {name} {} {crowd}", preset.name);
        }
    }
}

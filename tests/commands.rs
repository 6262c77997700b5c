//! `render`, `simulate`, `bench` and `list`, by running the real program with no display.

use std::io::Read;
use std::process::{Command, Output, Stdio};

use glam::{UVec2, Vec3};
use render::gpu::Picture;
use render::{Quality, SCENES, scene_named};
use sim_core::settings::Values;
use tempfile::TempDir;
use vivarium::export::{Film, Gif};

use crate::support::{self, NO_INPUT};

/// Odd both ways, which video's half-size colour planes must allow for.
const SIZE: UVec2 = UVec2::new(321, 181);
const SWARM: &str = "render --scene swarm --seed 1 --size 321x181";

/// An empty folder to run in.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_vivarium"));
        command.arg("--no-config").args(line.split_whitespace()).current_dir(&self.0);
        // Mesa complains on standard error when there is no runtime folder.
        command.env("XDG_RUNTIME_DIR", self.0.path()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command.env_remove("RUST_LOG");
        command
    }

    fn run(&self, line: &str) -> Output {
        self.command(line).output().unwrap()
    }

    /// The standard output of a run that must succeed.
    fn bytes(&self, line: &str) -> Vec<u8> {
        let output = self.run(line);
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }

    fn text(&self, line: &str) -> String {
        String::from_utf8(self.bytes(line)).unwrap()
    }

    fn file(&self, line: &str, name: &str) -> Vec<u8> {
        assert_eq!(self.text(&format!("{line} --out {name}")), "");
        std::fs::read(self.0.path().join(name)).unwrap()
    }

    fn png(&self, line: &str) -> Picture {
        Picture::from_png(&self.file(line, "still.png")).unwrap()
    }

    fn fails(&self, line: &str, status: i32, naming: &str) {
        let output = self.run(line);
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(status), "{line}: {message}");
        assert!(message.contains(naming) && !message.contains("panicked"), "{line}: {message}");
    }
}

#[test]
fn a_png_is_the_scene_s_own_frame_at_high_quality() {
    // A frame that falls on a step shows the state at that step's start.
    let drawn = Folder::new().png(&format!("{SWARM} --at 1.6"));
    let (stage, setup) = (support::stage(Quality::High), support::setup(1, SIZE.x, SIZE.y));
    let mut scene = scene_named("swarm").unwrap().open(&stage, &Values::new(), &setup, &NO_INPUT).unwrap();
    let at_first = support::picture(&stage, &mut *scene, SIZE);
    (0..99).for_each(|_| scene.step(&NO_INPUT));
    assert!(support::difference(&drawn, &support::picture(&stage, &mut *scene, SIZE)) < 0.05);
    assert!(support::difference(&drawn, &at_first) > 2.0);
}

#[cfg(target_os = "linux")]
#[test]
fn gl_draws_every_scene_as_vulkan_does() {
    let folder = Folder::new();
    for kind in SCENES.iter() {
        let line = format!("render --scene {} --seed 1 --size 321x181 --quality low --out x.png", kind.name);
        let [gl, vulkan] = ["gl", "vulkan"].map(|backend| {
            let output = folder.command(&line).env("WGPU_BACKEND", backend).output().unwrap();
            assert!(output.status.success(), "{} on {backend}: {output:?}", kind.name);
            Picture::from_png(&std::fs::read(folder.0.path().join("x.png")).unwrap()).unwrap()
        });
        let difference = support::difference(&gl, &vulkan);
        assert!(difference < 1.0, "{}: {difference}", kind.name);
    }
}

/// What a viewer shows at the end of a looping GIF, and its length in hundredths of a second.
fn play(file: &[u8]) -> (Picture, u16) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(file).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let mut shown = Picture { size: SIZE, pixels: vec![[0; 4]; SIZE.element_product() as usize] };
    let mut hundredths = 0;
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
        hundredths += frame.delay;
        for (shown, drawn) in shown.pixels.iter_mut().zip(frame.buffer.as_chunks::<4>().0) {
            *shown = if drawn[3] == 0 { *shown } else { *drawn };
        }
        assert!(shown.pixels.iter().all(|pixel| pixel[3] == 255), "the first frame has holes");
    }
    (shown, hundredths)
}

#[test]
fn a_gif_loops_for_its_duration_and_ends_on_the_right_picture() {
    let folder = Folder::new();
    let (shown, hundredths) = play(&folder.file(&format!("{SWARM} --at 1 --duration 0.8"), "film.GIF"));
    assert_eq!(hundredths, 80);
    let difference = support::difference(&shown, &folder.png(&format!("{SWARM} --at 1.76")));
    assert!(difference < 3.0, "{difference}");
}

#[test]
fn a_gif_keeps_the_colour_of_a_small_light_and_stores_what_is_still_once() {
    const GOLD: [u8; 4] = [255, 190, 60, 255];
    let sky = |index: u32| [index % SIZE.x / 3, index / SIZE.x / 2, 150, 255].map(|level| level as u8);
    let mut picture = Picture { size: SIZE, pixels: (0..SIZE.element_product()).map(sky).collect() };
    picture.pixels[1000..1040].fill(GOLD);
    let [one, many] = [1, 10].map(|frames| {
        let mut file = Vec::new();
        Gif::new(SIZE, 25).write((0..frames).map(|_| Ok(picture.clone())), &mut file).unwrap();
        file
    });
    assert!(many.len() < 2 * one.len(), "{} against {}", many.len(), one.len());
    let shown = play(&many).0.pixels[1020];
    assert!(shown.iter().zip(GOLD).all(|(shown, gold)| shown.abs_diff(gold) < 12), "{shown:?}");
}

#[test]
fn video_has_the_frame_rate_and_the_colours_of_the_scene() {
    let (folder, line) = (Folder::new(), format!("{SWARM} --max-fps 20 --duration 0.3"));
    let file = folder.file(&line, "film.y4m");
    assert!(file == folder.bytes(&format!("{line} --out -")));

    let mut decoder = y4m::decode(&file[..]).unwrap();
    assert_eq!((decoder.get_width(), decoder.get_height()), (321, 181));
    assert_eq!((decoder.get_framerate().num, decoder.get_framerate().den), (20, 1));
    let mut frames = Vec::new();
    while let Ok(frame) = decoder.read_frame() {
        let pixel = |index: usize| {
            let half = index / 321 / 2 * 161 + index % 321 / 2;
            let [blueness, redness] =
                [frame.get_u_plane(), frame.get_v_plane()].map(|plane| f32::from(plane[half]) - 128.0);
            // BT.601, from its limited range.
            let colour = 1.164 * (f32::from(frame.get_y_plane()[index]) - 16.0)
                + blueness * Vec3::new(0.0, -0.392, 2.017)
                + redness * Vec3::new(1.596, -0.813, 0.0);
            colour.extend(255.0).round().to_array().map(|level| level as u8)
        };
        frames.push(Picture { size: SIZE, pixels: (0..321 * 181).map(pixel).collect() });
    }
    assert_eq!(frames.len(), 6);
    let still = folder.png(&format!("{SWARM} --at 0.25"));
    let [first, last] = [0, 5].map(|frame| support::difference(&frames[frame], &still));
    assert!(first > 1.5 * last, "{first}, {last}");

    // 4:2:0 keeps each pixel's luma, and the mean colour of each block of four.
    let colour = |picture: &Picture, index: usize| Vec3::from_slice(&picture.pixels[index].map(f32::from));
    let error = |index: usize| colour(&frames[5], index) - colour(&still, index);
    let luma = (0..321 * 181).map(|index| error(index).dot(Vec3::new(0.299, 0.587, 0.114)).abs());
    let block = |corner: usize| [0, 1, 321, 322].map(|at| error(corner + at)).iter().sum::<Vec3>() / 4.0;
    let blocks = (0..160 * 90).map(|at| block(2 * (at / 160 * 321 + at % 160)).abs().element_sum() / 3.0);
    let (luma, blocks) = (luma.sum::<f32>() / (321.0 * 181.0), blocks.sum::<f32>() / (160.0 * 90.0));
    assert!(luma < 0.5 && blocks < 0.6, "{luma}, {blocks}");
}

#[test]
fn simulate_prints_steps_0_k_2k_and_n_with_no_gpu() {
    let folder = Folder::new();
    for (scene, columns) in [
        ("wator", "fish,sharks"),
        ("swarm", "distance,force"),
        ("chase", "neighbours,polarisation,fleeing"),
        ("scenic", "hour,sun_elevation,wind,glowing,cricket_volume"),
        ("stampede", "neighbours,polarisation,inside_obstacles"),
    ] {
        let line = format!("simulate --scene {scene} --seed 1 --steps 7 --every 3");
        let csv = folder.command(&line).env("WGPU_BACKEND", "noop").output().unwrap().stdout;
        let csv = String::from_utf8(csv).unwrap();
        assert!(csv.starts_with(&format!("step,{columns}")), "{csv}");
        let rows: Vec<Vec<_>> = csv.lines().map(|row| row.split(',').collect()).collect();
        assert_eq!(rows.iter().map(|row| row[0]).collect::<Vec<_>>(), ["step", "0", "3", "6", "7"]);
        assert!(rows[1..].iter().all(|row| row.len() == rows[0].len()));
        assert!(rows[1..].concat().iter().all(|field| field.parse().is_ok_and(f64::is_finite)), "{csv}");
        assert_eq!(folder.file(&line, "rows.csv"), csv.as_bytes());
    }
}

#[test]
fn agents_are_printed_from_step_0_at_full_precision() {
    for kind in SCENES.iter() {
        let csv = Folder::new()
            .text(&format!("simulate --scene {} --seed 9 --size 640x480 --steps 2 --agents", kind.name));
        let mut rows = csv.lines();
        assert_eq!(rows.next(), Some("step,kind,id,x,y,vx,vy"));
        let mut world = kind.world(&kind.study_defaults, &support::setup(9, 640, 480)).unwrap();
        for step in 0..=2 {
            world.agents(&mut |agent| {
                let row = rows.next().unwrap();
                let numbers = row.strip_prefix(&format!("{step},{},{},", agent.kind, agent.id)).expect(row);
                let numbers: Vec<f64> = numbers.split(',').map(|number| number.parse().unwrap()).collect();
                assert_eq!(numbers, [agent.position.x, agent.position.y, agent.velocity.x, agent.velocity.y]);
            });
            world.step(&NO_INPUT);
        }
        assert_eq!(rows.next(), None);
    }
}

#[test]
fn a_random_seed_is_named_and_repeats_the_run() {
    let (folder, line) = (Folder::new(), "simulate --scene swarm --steps 5");
    let first = folder.run(line);
    let named = String::from_utf8(first.stderr).unwrap();
    let again = folder.run(&format!("{line} --{named}"));
    assert!(again.status.success() && again.stderr.is_empty() && again.stdout == first.stdout, "{named}");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for line in [
        "simulate --scene swarm --seed 1 --steps 999999999999 --agents",
        // So slow that it would take many minutes to fill a buffer.
        "simulate --scene swarm --seed 1 --steps 999999999999 --every 50000",
        "render --scene swarm --seed 1 --size 64x64 --duration 100000 --out -",
    ] {
        let folder = Folder::new();
        let mut child = folder.command(line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{line}: {output:?}");
    }
}

#[test]
fn a_failure_names_its_cause_and_leaves_the_files_as_they_were() {
    let folder = Folder::new();
    let old = folder.0.path().join("old.png");
    std::fs::write(&old, "precious").unwrap();
    for (line, status, naming) in [
        ("render --scene swarm --out nowhere/new.png", 1, "cannot write nowhere/new.png"),
        ("simulate --scene swarm --steps 1 --out nowhere/new.csv", 1, "cannot write nowhere/new.csv"),
        ("render --scene swarm --out new.wav", 1, "makes no sound"),
        ("render --scene wator --size 8192x8193 --wator.cell-size 1 --out old.png", 1, "lower"),
        (
            "simulate --scene wator --size 9000x9000 --wator.cell-size 1 --steps 1 --out new.csv",
            1,
            "cell-size",
        ),
        ("render --scene swarm --out new.jpg", 2, ".png, .gif, .y4m or .wav"),
        ("render --scene swarm,wator --out new.png", 2, "one scene"),
        ("render --scene swarm --size 0x9 --out old.png", 2, "from 1 to 16384"),
        ("render --scene swarm --size 99999x9 --out old.png", 2, "from 1 to 16384"),
        ("render --scene swarm --at -1 --out old.png", 2, "--at"),
        ("render --scene swarm --duration NaN --out new.gif", 2, "--duration"),
        ("simulate --scene swarm --steps 1 --every 0", 2, "--every"),
        ("simulate --scene swarm --steps 1 --swarm.chasers 0", 2, "from 1 to"),
    ] {
        folder.fails(line, status, naming);
    }
    assert_eq!(std::fs::read(old).unwrap(), b"precious");
    assert_eq!(std::fs::read_dir(&folder.0).unwrap().count(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_failure_in_every_format() {
    let folder = Folder::new();
    for name in ["full.png", "full.gif", "full.y4m"] {
        std::os::unix::fs::symlink("/dev/full", folder.0.path().join(name)).unwrap();
        folder.fails(&format!("{SWARM} --duration 0.1 --out {name}"), 1, &format!("cannot write {name}"));
    }
    folder.fails("simulate --scene swarm --steps 1 --out /dev/full", 1, "cannot write /dev/full");
}

#[cfg(target_os = "linux")]
#[test]
fn video_is_not_poured_into_a_terminal() {
    let line = format!("'{}' --no-config {SWARM} --duration 0 --out -", env!("CARGO_BIN_EXE_vivarium"));
    let output = Command::new("script").args(["-qec", &line, "/dev/null"]).output().unwrap();
    let shown = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.code() == Some(2) && shown.contains("pipe it") && !shown.contains("YUV"));
}

#[test]
fn help_lists_what_each_command_obeys() {
    let folder = Folder::new();
    for command in ["", "settings", "watch", "render", "simulate", "bench", "config show"] {
        let [short, all] = ["--help", "--help-all"].map(|flag| folder.text(&format!("{command} {flag}")));
        assert!(short.contains("--seed") && short.lines().count() < 80, "{short}");
        for preset in SCENES.iter().map(|kind| format!("--{}.preset", kind.name)) {
            assert!(all.contains(&preset) && !short.contains(&preset), "{command}: {preset}");
        }
    }
    assert!(!folder.text("simulate --help").contains("--dim-after"));
    for command in ["install", "uninstall", "doctor", "list", "completions", "config set"] {
        let help = folder.text(&format!("{command} --help"));
        assert!(!help.contains("--seed") && !help.contains("--size"), "{help}");
    }
    assert_eq!(folder.text("list --size 9x9 --seed 1 --no-config"), folder.text("list"));
}

#[test]
fn a_likely_slip_is_told_its_cure() {
    let folder = Folder::new();
    folder.fails("wator", 2, "--scene wator");
    folder.fails("list --fps false", 2, "--no-fps");
    folder.fails("simulate --scene wator --steps 1 --preset planet", 2, "wator.preset");
}

#[test]
fn bench_has_a_row_of_times_that_add_up() {
    let table = Folder::new().text("bench --scene swarm --size 64x36 --swarm.chasers 20");
    let row = table.lines().last().unwrap().strip_prefix("swarm").expect(&table);
    let times: Vec<f64> = row.split_whitespace().map(|time| time.parse().unwrap()).collect();
    let [simulation, drawing, gpu, total] = times[..] else { panic!("{table}") };
    assert!(drawing > 0.0 && (simulation + drawing + gpu - total).abs() < 0.003, "{table}");
}

#[test]
fn list_has_a_line_for_each_scene_with_its_presets() {
    let list = Folder::new().text("list");
    assert_eq!(list.lines().count(), SCENES.len());
    for (line, kind) in list.lines().zip(SCENES.iter()) {
        assert!(line.starts_with(kind.name) && kind.presets.iter().all(|preset| line.contains(preset.name)));
    }
}

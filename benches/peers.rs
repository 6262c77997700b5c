//! CPU time for a frame, and memory, beside xscreensaver's own hacks: all on the software
//! rasteriser, in a window of 1920x1080 under Xvfb, in one sitting.
//!
//! `cargo bench` times every scene at both qualities. Each further argument is timed instead, as a
//! line of flags: `cargo bench -- "--scene chase --chase.fish 2000 --quality low" "glschool --nfish 2000"`.
//! `VIVARIUM` names another build of the program.

use std::time::Duration;

use render::SCENES;

use crate::rig::{self, Desk, Process};

const HACKS: &str = "/usr/libexec/xscreensaver";
const OTHER_PEERS: [&str; 2] = ["glschool", "atlantis"];
/// flurry picks one of these at random, and the dearest costs three times the cheapest.
const FLURRIES: [&str; 6] = ["water", "fire", "psychedelic", "rgb", "binary", "classic"];
/// Long enough for shaders to compile and a scene to fade in.
const SETTLING: Duration = Duration::from_millis(2500);
const TIMED: Duration = Duration::from_secs(4);

struct Cost {
    milliseconds: f64,
    frame_rate: f64,
    megabytes: f64,
}

impl Process {
    /// On all its threads, past and present.
    pub fn cpu_time(&self) -> Duration {
        let (mut clock, mut time) = (0, libc::timespec { tv_sec: 0, tv_nsec: 0 });
        // SAFETY: both calls write only to the variables that they are given.
        let failed = unsafe {
            libc::clock_getcpuclockid(self.child.id() as i32, &mut clock)
                | libc::clock_gettime(clock, &mut time)
        };
        assert_eq!(failed, 0, "it has ended: {}", self.said());
        Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
    }

    pub fn resident_megabytes(&self) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
        line.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1024.0
    }
}

fn cost(desk: &Desk, line: &str) -> Cost {
    let mut words = line.split_whitespace().peekable();
    let mut command = match words.next_if(|word| !word.starts_with('-')) {
        Some(hack) => desk.command(format!("{HACKS}/{hack}")),
        None => {
            let mut ours = desk.command(std::env::var_os("VIVARIUM").unwrap_or(rig::PROGRAM.into()));
            ours.args(["--no-config", "--seed", "1"]);
            ours
        }
    };
    let process = Process::start(
        command
            .args(["--window", "--geometry", "1920x1080+0+0"])
            .args(words)
            .env("LIBGL_ALWAYS_SOFTWARE", "1"),
    );
    rig::until("it draws", || {
        process.cpu_time() > Duration::ZERO && desk.frames_in(Duration::from_millis(700)) > 2
    });
    std::thread::sleep(SETTLING);
    let before = process.cpu_time();
    let frames = f64::from(desk.frames_in(TIMED));
    Cost {
        milliseconds: (process.cpu_time() - before).as_secs_f64() * 1e3 / frames,
        frame_rate: frames / TIMED.as_secs_f64(),
        megabytes: process.resident_megabytes(),
    }
}

pub fn run() {
    let mut lines: Vec<_> = std::env::args().skip(1).filter(|line| line != "--bench").collect();
    if lines.is_empty() {
        lines.extend(OTHER_PEERS.map(str::to_owned));
        for scene in SCENES.iter() {
            lines
                .extend(["low", "high"].map(|quality| format!("--scene {} --quality {quality}", scene.name)));
        }
    }
    let desk = Desk::new(1920, 1080);
    println!("{:>9}{:>9}{:>9}{:>9}{:>9}", "CPU ms", "/flurry", "frames/s", "MB", "/flurry");
    let flurries = FLURRIES.map(|preset| cost(&desk, &format!("flurry --preset {preset}")));
    let mean = |part: fn(&Cost) -> f64| flurries.iter().map(part).sum::<f64>() / FLURRIES.len() as f64;
    let flurry = Cost {
        milliseconds: mean(|cost| cost.milliseconds),
        frame_rate: mean(|cost| cost.frame_rate),
        megabytes: mean(|cost| cost.megabytes),
    };
    let report = |line: &str, Cost { milliseconds, frame_rate, megabytes }: &Cost| {
        let (time, memory) = (milliseconds / flurry.milliseconds, megabytes / flurry.megabytes);
        println!("{milliseconds:>9.1}{time:>9.2}{frame_rate:>9.1}{megabytes:>9.0}{memory:>9.2}  {line}");
    };
    FLURRIES
        .iter()
        .zip(&flurries)
        .for_each(|(preset, cost)| report(&format!("flurry --preset {preset}"), cost));
    report("flurry, the mean", &flurry);
    lines.iter().for_each(|line| report(line, &cost(&desk, line)));
}

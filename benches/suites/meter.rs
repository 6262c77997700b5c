//! What a running program costs, measured from outside it.

use std::process::Command;
use std::time::{Duration, Instant};

use super::rig::{self, Desk, Frames, Home, Process};

/// Short enough that a wait ends close to the frame that it waited for.
pub const GLANCE: Duration = Duration::from_millis(2);
/// A window's own first paintings count as frames too.
const OPENING_FRAMES: u32 = 6;
const FEWEST_TIMED_FRAMES: u32 = 6;

/// The program with these flags, and no settings file.
pub fn vivarium(home: &Home, flags: &str) -> Command {
    let mut command = home.command(std::env::var_os("VIVARIUM").unwrap_or(rig::PROGRAM.into()));
    command.arg("--no-config").args(flags.split_whitespace());
    command
}

/// Starts it on the desk's screen, drawing with the software rasteriser.
pub fn show(desk: &Desk, mut command: Command) -> Process {
    Process::start(command.env("DISPLAY", &desk.display).env("LIBGL_ALWAYS_SOFTWARE", "1"))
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
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
        let line = line.unwrap_or_else(|| panic!("it has ended: {}", self.said()));
        line.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1024.0
    }

    /// Waits for `fewest` frames and for `time`, and then for one more frame. Returns how many came.
    fn draw(&mut self, frames: &Frames, fewest: u32, time: Duration) -> u32 {
        let (began, mut count) = (Instant::now(), 0);
        loop {
            std::thread::sleep(GLANCE);
            assert!(self.is_running(), "it has ended: {}", self.said());
            let new = frames.take();
            count += new;
            if new > 0 && count >= fewest && began.elapsed() >= time {
                return count;
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct Cost {
    /// CPU time for a frame.
    pub milliseconds: f64,
    pub frame_rate: f64,
    pub megabytes: f64,
}

impl Cost {
    /// Over whole frames, which the X server counts.
    pub fn of(desk: &Desk, process: &mut Process, settling: Duration, timed: Duration) -> Self {
        let frames = desk.frames();
        process.draw(&frames, OPENING_FRAMES, settling);
        let (began, before) = (Instant::now(), process.cpu_time());
        let count = f64::from(process.draw(&frames, FEWEST_TIMED_FRAMES, timed));
        Self {
            milliseconds: (process.cpu_time() - before).as_secs_f64() * 1e3 / count,
            frame_rate: count / began.elapsed().as_secs_f64(),
            megabytes: process.resident_megabytes(),
        }
    }
}

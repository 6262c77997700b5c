//! What each system tells about itself. Nothing here decides anything: `policy` does.

#[cfg(target_os = "linux")]
pub mod dbus;
#[cfg(target_os = "macos")]
pub mod macos;
#[cfg(target_os = "linux")]
pub mod wayland;
#[cfg(windows)]
pub mod windows;
#[cfg(target_os = "linux")]
pub mod x11;

use std::path::PathBuf;
use std::time::Duration;

use starship_battery::{Battery, Manager, State};

/// The share of a full charge that is left, if the machine is running on it.
pub fn battery() -> Option<f32> {
    let batteries: Vec<Battery> = Manager::new().ok()?.batteries().ok()?.flatten().collect();
    let charge =
        batteries.iter().map(|battery| battery.state_of_charge().value).sum::<f32>() / batteries.len() as f32;
    batteries.iter().any(|battery| battery.state() == State::Discharging).then_some(charge)
}

/// Where the log and other small records of this user's are kept.
pub fn state_folder() -> Option<PathBuf> {
    let folders = directories::BaseDirs::new()?;
    Some(folders.state_dir().unwrap_or(folders.data_local_dir()).join("vivarium"))
}

/// Hands the memory of a world that has gone back to the system, once the GPU has had time to let go of its part.
/// glibc would keep it in the arena of the thread that built the world, which doubles what a playlist holds.
pub fn return_memory_soon() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    std::thread::spawn(|| {
        std::thread::sleep(Duration::from_secs(1));
        // SAFETY: `malloc_trim` has no preconditions, and frees nothing that is in use.
        unsafe { libc::malloc_trim(0) }
    });
}

/// The time that this thread spends on `work`, without that for which a driver's threads take its core.
#[cfg(unix)]
pub fn time_spent(work: impl FnOnce()) -> Duration {
    let so_far = || {
        let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
        // SAFETY: it writes only to `time`.
        unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &mut time) };
        Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
    };
    let before = so_far();
    work();
    so_far() - before
}

/// By the wall clock: Windows counts a thread's own time only in ticks of 16 ms.
#[cfg(windows)]
pub fn time_spent(work: impl FnOnce()) -> Duration {
    let began = std::time::Instant::now();
    work();
    began.elapsed()
}

/// Ends the process without running exit handlers: a driver's would wait for, or pull the ground
/// from under, the thread that is still drawing.
pub fn exit_now(status: u8) -> ! {
    #[cfg(unix)]
    // SAFETY: `_exit` has no preconditions, and nothing of ours is buffered.
    unsafe {
        libc::_exit(status.into())
    }
    #[cfg(windows)]
    windows::terminate(status)
}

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
        std::thread::sleep(std::time::Duration::from_secs(1));
        // SAFETY: `malloc_trim` has no preconditions, and frees nothing that is in use.
        unsafe { libc::malloc_trim(0) }
    });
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

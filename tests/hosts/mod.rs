//! The real binary under real hosts. Those marked `ignore` need `cargo xtask test --all-hosts`.

mod dialog;
mod faults;
mod fullscreen;
mod hack;
mod install;
mod packages;
mod quality;
mod watch;
mod wayland;
mod window;
mod wine;

use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use render::gpu::Picture;

use crate::support::rig::{Home, PROGRAM, eventually, until};
use crate::support::{brightness, difference};

/// A scene that is blue all over and cheap to draw, at a rate that leaves the cores to other tests.
const CHEAP: &str = "--scene chase --chase.fish 200 --chase.preset reef --no-shuffle --max-fps 15";

/// Waits until what `look` sees is neither blank nor still, and returns it.
#[track_caller]
fn animated(mut look: impl FnMut() -> Picture) -> Picture {
    let is_drawn = |picture: &Picture| {
        let mut colours = picture.pixels.clone();
        colours.sort_unstable();
        colours.dedup();
        colours.len() > 200 && brightness(picture) > 4.0
    };
    let first = eventually("it draws", || Some(look()).filter(is_drawn));
    eventually("it moves", || Some(look()).filter(|next| is_drawn(next) && difference(&first, next) > 0.5))
}

#[track_caller]
fn until_black(mut look: impl FnMut() -> Picture) {
    until("it is black", || brightness(&look()) == 0.0);
}

/// The names of the scenes that a saver's log says it has shown.
fn shown(log: &str) -> Vec<&str> {
    log.lines().filter_map(|line| line.split_once("showing ")?.1.split(' ').next()).collect()
}

/// xscreensaver and sway refuse to work for root, so under root they get nobody's ids.
fn unprivileged<'command>(home: &Home, command: &'command mut Command) -> &'command mut Command {
    const NOBODY: u32 = 65_534;
    // SAFETY: `geteuid` has no preconditions.
    if unsafe { libc::geteuid() } == 0 {
        std::os::unix::fs::chown(home.path(), Some(NOBODY), Some(NOBODY)).unwrap();
        command.uid(NOBODY).gid(NOBODY).env_remove("MESA_SHADER_CACHE_DIR");
    }
    command
}

/// A copy of the program that anyone who owns `home` can run.
fn download(home: &Home) -> PathBuf {
    let copy = home.path().join("download");
    // By another process, or a fork of ours might hold it open for writing when it is run.
    crate::support::rig::output_of(Command::new("cp").arg(PROGRAM).arg(&copy));
    copy
}

fn dist_folder() -> PathBuf {
    std::env::var_os("VIVARIUM_DIST").expect("cargo xtask test --all-hosts makes the packages").into()
}

/// The file or folder in `cargo xtask dist`'s output whose name has `part` in it and ends in `ending`.
fn packaged(part: &str, ending: &str) -> PathBuf {
    let names = std::fs::read_dir(dist_folder())
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    dist_folder()
        .join(names.into_iter().find(|name| name.contains(part) && name.ends_with(ending)).expect(ending))
}

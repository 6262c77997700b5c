//! The Debian packages and Rust targets that each chore needs.

use std::io::IsTerminal;

use anyhow::ensure;
use xshell::{Shell, cmd};

/// A linker, the drivers that draw with or without a GPU, and what winit loads.
pub const PLAYING: &[&str] = &[
    "gcc",
    "libc6-dev",
    "libegl1",
    "libgl1-mesa-dri",
    "libvulkan1",
    "libx11-xcb1",
    "libxcursor1",
    "libxi6",
    "libxkbcommon-x11-0",
    "mesa-vulkan-drivers",
];
pub const TESTING: &[&str] = &[
    "dbus",
    "desktop-file-utils",
    "openbox",
    "pulseaudio",
    "pulseaudio-utils",
    "x11-xserver-utils",
    "xdotool",
    "xscreensaver",
    "xscreensaver-gl",
    "xvfb",
];
pub const OTHER_HOSTS: &[&str] =
    &["gcc-mingw-w64-x86-64", "grim", "sway", "swayidle", "wine", "wine64", "wtype", "xsecurelock"];
pub const PEERS: &[&str] = &["xdotool", "xscreensaver-gl", "xscreensaver-gl-extra", "xvfb"];

/// Installs those that are missing, asking first unless it is root or CI. Where there is no dpkg,
/// what is missing shows when it is used.
pub fn install(shell: &Shell, lists: &[&[&str]]) -> anyhow::Result<()> {
    let format = "--showformat=${db:Status-Status} ${Package}\n";
    let Ok(known) = cmd!(shell, "dpkg-query --show {format}").read() else { return Ok(()) };
    let is_installed =
        |package: &str| known.lines().any(|line| line.strip_prefix("installed ") == Some(package));
    let missing: Vec<_> = lists.concat().into_iter().filter(|package| !is_installed(package)).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let is_root = cmd!(shell, "id -u").read()? == "0";
    if !is_root && shell.var_os("CI").is_none() {
        let cure = format!("sudo apt-get install {}", missing.join(" "));
        ensure!(std::io::stdin().is_terminal(), "packages are missing: run {cure}");
        eprint!("Some packages are missing. Run {cure}? [Y/n] ");
        let mut answer = String::new();
        std::io::stdin().read_line(&mut answer)?;
        if answer.trim_start().starts_with(['n', 'N']) {
            return Ok(());
        }
    }
    let runner = if is_root { "env" } else { "sudo" };
    cmd!(shell, "{runner} apt-get update -qq").run()?;
    Ok(cmd!(
        shell,
        "{runner} DEBIAN_FRONTEND=noninteractive apt-get install -qqy --no-install-recommends {missing...}"
    )
    .run()?)
}

pub fn add_target(shell: &Shell, target: &str) -> anyhow::Result<()> {
    if !shell.path_exists(cmd!(shell, "rustc --print target-libdir --target {target}").read()?) {
        cmd!(shell, "rustup target add {target}").run()?;
    }
    Ok(())
}

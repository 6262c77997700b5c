//! The project's chores, each of which installs what it needs.

mod dist;
mod gallery;
mod system;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::bail;
use xshell::{Shell, cmd};

const USAGE: &str = "\
cargo xtask TASK

  run [FLAGS]         Play the saver; with no display, render each scene to a picture
  test [--all-hosts]  rustfmt, clippy and the tests; --all-hosts adds Wine, sway, the packages and the other targets
  gen                 Write config/ and the settings reference from the declarations
  bless [SCENE...]    Approve the present look as the golden pictures
  assets              Bake the map and the flags
  gallery [SCENE...]  Contact sheets of each scene, in target/gallery
  pictures            Render the pictures in docs/pictures
  bench [SUITE] [...] Time frames beside xscreensaver's own hacks; or the suite paths, manners, soak or endurance
  dist [--windows]    Packages for this system, in target/dist; --windows adds a cross-compiled zip";

const WINDOWS: &str = "x86_64-pc-windows-gnu";
const MACOS: &str = "aarch64-apple-darwin";

fn main() -> anyhow::Result<()> {
    let shell = &Shell::new()?;
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies in the repository"));
    let words: Vec<String> = std::env::args().skip(1).collect();
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["run", ref flags @ ..] => run(shell, flags),
        ["test"] => test(shell, false),
        ["test", "--all-hosts"] => test(shell, true),
        ["gen"] => Ok(cmd!(shell, "cargo test generated_files").env("VIVARIUM_GENERATE", "1").run()?),
        ["bless", ref scenes @ ..] => bless(shell, scenes),
        ["assets"] => Ok(cmd!(shell, "cargo run --package xtask --bin assets --features assets").run()?),
        ["gallery", ref scenes @ ..] => gallery::sheets(shell, scenes),
        ["pictures"] => gallery::pictures(shell),
        ["bench", ref words @ ..] => {
            system::install(shell, &[system::PLAYING, system::PEERS])?;
            Ok(cmd!(shell, "cargo bench -- {words...}").run()?)
        }
        ["dist"] => dist::dist(shell, false),
        ["dist", "--windows"] => dist::dist(shell, true),
        [] | ["help" | "--help" | "-h"] => Ok(writeln!(std::io::stdout(), "{USAGE}")?),
        _ => bail!("there is no such task\n\n{USAGE}"),
    }
}

fn target(shell: &Shell) -> PathBuf {
    shell.current_dir().join(shell.var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

fn build_release(shell: &Shell) -> anyhow::Result<PathBuf> {
    cmd!(shell, "cargo build --release --locked").run()?;
    Ok(target(shell).join("release/vivarium").with_extension(std::env::consts::EXE_EXTENSION))
}

/// Each scene's name and presets.
fn scenes(shell: &Shell, program: &Path) -> anyhow::Result<Vec<(String, Vec<String>)>> {
    let scene = |line: &str| {
        let mut words = line.split([' ', ',']).filter(|word| !word.is_empty()).map(str::to_owned);
        Some((words.next()?, words.collect()))
    };
    Ok(cmd!(shell, "{program} list").read()?.lines().filter_map(scene).collect())
}

fn run(shell: &Shell, flags: &[&str]) -> anyhow::Result<()> {
    system::install(shell, &[system::PLAYING])?;
    let program = build_release(shell)?;
    let is_set = |name| shell.var_os(name).is_some_and(|value| !value.is_empty());
    let is_command = flags.first().is_some_and(|word| !word.starts_with('-'));
    if is_command || !cfg!(target_os = "linux") || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY") {
        // Not through the shell, which would close its input.
        let status = std::process::Command::new(program).args(flags).status()?;
        std::process::exit(status.code().unwrap_or(1));
    }
    let folder = shell.create_dir(target(shell).join("pictures"))?;
    let flags: Vec<_> = flags.iter().filter(|flag| **flag != "--window").collect();
    // Without one, Mesa prints an error about Wayland that means nothing here.
    let _runtime = shell.push_env("XDG_RUNTIME_DIR", &folder);
    println!("There is no display, so each scene is rendered to a picture:");
    for (scene, _) in scenes(shell, &program)? {
        let (picture, flags) = (folder.join(format!("{scene}.png")), &flags);
        cmd!(shell, "{program} render --at 20 {flags...} --scene {scene} --out {picture}").quiet().run()?;
        println!("{}", picture.display());
    }
    Ok(())
}

fn test(shell: &Shell, all_hosts: bool) -> anyhow::Result<()> {
    system::install(
        shell,
        &[system::PLAYING, system::TESTING, if all_hosts { system::OTHER_HOSTS } else { &[] }],
    )?;
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    if all_hosts {
        cmd!(shell, "cargo clippy --locked --package xtask --features assets -- -D warnings").run()?;
        for target in [WINDOWS, MACOS] {
            system::add_target(shell, target)?;
            cmd!(shell, "cargo clippy --locked --all-targets --target {target} -- -D warnings").run()?;
        }
        dist::dist(shell, true)?;
    }
    let heavy = all_hosts.then_some("--include-ignored");
    Ok(cmd!(shell, "cargo test --locked -- {heavy...}").env("VIVARIUM_DIST", dist::folder(shell)).run()?)
}

fn bless(shell: &Shell, scenes: &[&str]) -> anyhow::Result<()> {
    system::install(shell, &[system::PLAYING])?;
    let _only = (!scenes.is_empty()).then(|| shell.push_env("VIVARIUM_SCENES", scenes.join(",")));
    Ok(cmd!(shell, "cargo test goldens").env("VIVARIUM_BLESS", "1").run()?)
}

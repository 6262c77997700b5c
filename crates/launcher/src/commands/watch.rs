//! `vivarium watch`: starts the saver when the user has been away, on desktops that have no saver host.

use std::time::Duration;

use crate::cli::Cli;
use crate::config::Config;
use crate::config::file::Source;
use crate::hosts;

/// Sleeps until there has been no input for long enough, counted from now at the earliest. It asks how
/// long that is now and then, so that a change in the dialog needs no restart.
type Waiter = Box<dyn FnMut(&dyn Fn() -> Duration) -> anyhow::Result<()>>;

pub fn run(cli: &Cli) -> anyhow::Result<()> {
    let mut wait = waiter()?;
    // The saver itself logs what is wrong with the file.
    let config = || Config { file: cli.source().read().values, flags: cli.flags.clone() };
    loop {
        wait(&|| Duration::from_secs_f64(60.0 * config().general().idle_minutes))?;
        log::info!("nobody is here, so the saver starts");
        play(cli).unwrap_or_else(|error| log::warn!("the saver failed: {error:#}"));
    }
}

fn play(cli: &Cli) -> anyhow::Result<()> {
    let mut saver = hosts::fullscreen_command()?;
    match cli.source() {
        Source::Usual => &mut saver,
        Source::Named(path) => saver.arg("--config").arg(path),
        Source::None => saver.arg("--no-config"),
    };
    let status = saver.args(crate::cli::as_flags(&cli.flags)).status()?;
    anyhow::ensure!(status.success(), "{status}");
    Ok(())
}

/// For a desktop that tells only when asked.
#[cfg(unix)]
fn asking(
    idle: impl Fn() -> anyhow::Result<Duration> + 'static,
    is_held_awake: impl Fn() -> bool + 'static,
) -> Waiter {
    Box::new(move |start_after| {
        let mut last_held = std::time::Instant::now();
        loop {
            let idle = idle()?;
            if is_held_awake() {
                last_held = std::time::Instant::now();
            }
            let Some(time) = crate::policy::idle::wait(idle, last_held.elapsed(), start_after()) else {
                return Ok(());
            };
            std::thread::sleep(time);
        }
    })
}

#[cfg(target_os = "linux")]
fn waiter() -> anyhow::Result<Waiter> {
    use std::rc::Rc;

    use anyhow::Context;

    use crate::platform::dbus::Bus;
    use crate::platform::wayland::IdleNotifier;
    use crate::platform::x11::X11;

    const MOST_UNANSWERED: u32 = 20;

    if let Some(mut notifier) = IdleNotifier::connect() {
        return Ok(Box::new(move |time| notifier.wait(time).context("the compositor has gone")));
    }
    let bus = Rc::new(Bus::connect());
    let is_held_on_bus = {
        let bus = bus.clone();
        move || Option::as_ref(&bus).is_some_and(Bus::is_held_awake)
    };
    // Under Wayland, X sees only the input that goes to its own windows.
    if std::env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty()) {
        let idle = move || Option::as_ref(&bus).and_then(Bus::mutter_idle);
        idle().context(
            "this desktop tells no idle time: start \"vivarium\" from its own idle daemon instead",
        )?;
        // The shell does not answer while it is busy or waking. Once the session has ended, nothing does.
        let unanswered = std::cell::Cell::new(0);
        let idle = move || {
            let answer = idle();
            unanswered.set(if answer.is_some() { 0 } else { unanswered.get() + 1 });
            anyhow::ensure!(unanswered.get() <= MOST_UNANSWERED, "GNOME's shell has gone");
            Ok(answer.unwrap_or_default())
        };
        return Ok(asking(idle, is_held_on_bus));
    }
    let x11 = Rc::new(X11::connect(None)?);
    let asked = x11.clone();
    let idle = move || asked.idle().context("the X server tells no idle time");
    Ok(asking(idle, move || x11.is_held_awake() || is_held_on_bus()))
}

#[cfg(target_os = "macos")]
fn waiter() -> anyhow::Result<Waiter> {
    use crate::platform::macos;
    Ok(asking(|| Ok(macos::idle()), macos::is_held_awake))
}

#[cfg(windows)]
fn waiter() -> anyhow::Result<Waiter> {
    anyhow::bail!("Windows starts savers by itself: run \"vivarium install\"")
}

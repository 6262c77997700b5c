//! Covers every monitor until someone comes back.

use std::collections::HashMap;
use std::fs::{File, TryLockError};
use std::process::Command;
use std::time::Instant;

use glam::DVec2;
use winit::event::{DeviceEvent, ElementState, WindowEvent};
use winit::event_loop::{ActiveEventLoop, DeviceEvents};
use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;

use super::desktop::{self, Desktop, Role};
use super::pane::Pane;
use super::{attributes, leave};
use crate::config::Config;
use crate::policy::wake::{Stir, Wake};

pub fn fullscreen(config: Config) -> anyhow::Result<()> {
    let claim = claim_file();
    if claim.as_ref().is_some_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock))) {
        log::info!("the saver is already running");
        return Ok(());
    }
    desktop::run(
        config,
        Fullscreen {
            began: Instant::now(),
            wake: Wake::default(),
            covers: HashMap::new(),
            had_focus: false,
            pointed_at: 0,
            travel: DVec2::ZERO,
        },
    )
}

/// Starts the saver as a process of its own, so that all its memory is returned when it ends.
pub fn fullscreen_command() -> anyhow::Result<Command> {
    let running = std::env::current_exe()?;
    // Linux marks the path of a program that an upgrade has replaced.
    let replaced = running.to_str().and_then(|path| path.strip_suffix(" (deleted)"));
    let mut command = Command::new(replaced.map_or(running.as_path(), std::path::Path::new));
    command.arg("--fullscreen");
    Ok(command)
}

/// A file for this user and display, whose lock the system frees however the process ends.
fn claim_file() -> Option<File> {
    let folder = crate::platform::state_folder()?;
    let display = ["WAYLAND_DISPLAY", "DISPLAY"]
        .iter()
        .find_map(|name| std::env::var(name).ok().filter(|name| !name.is_empty()));
    let display = display
        .unwrap_or_default()
        .trim_end_matches(".0")
        .replace(|letter: char| !letter.is_alphanumeric(), "");
    std::fs::create_dir_all(&folder).ok()?;
    File::create(folder.join(format!("fullscreen{display}.lock"))).ok()
}

struct Fullscreen {
    began: Instant,
    wake: Wake,
    /// The id of the pane on each display.
    covers: HashMap<String, u64>,
    had_focus: bool,
    /// The id of the pane that the pointer was last in.
    pointed_at: u64,
    /// The sum of the mouse's own movements, on macOS.
    travel: DVec2,
}

impl Fullscreen {
    fn hear(&mut self, stir: Stir) {
        if self.wake.ends(stir, self.began.elapsed()) {
            log::debug!("ended by {stir:?}");
            leave(Ok(()));
        }
    }

    /// Focus that passes from one of our windows to the next is back by the time of a tick.
    fn mind_focus(&mut self, has_focus: bool) {
        // On Windows and macOS another application comes forward only when it wants the user.
        if std::mem::replace(&mut self.had_focus, has_focus) && !has_focus && !cfg!(target_os = "linux") {
            log::debug!("ended by another application");
            leave(Ok(()));
        }
        // macOS may refuse the focus to a program that launchd started, which then hears no keys.
        #[cfg(target_os = "macos")]
        if !has_focus && crate::platform::macos::idle() + LETTING_GO_OF_KEYS < self.began.elapsed() {
            leave(Ok(()));
        }
    }
}

#[cfg(target_os = "macos")]
const LETTING_GO_OF_KEYS: std::time::Duration = std::time::Duration::from_secs(1);

fn key_stir(key: PhysicalKey, state: ElementState, was_held: bool) -> Stir {
    let code = key.to_scancode().unwrap_or_default();
    match state {
        ElementState::Pressed if was_held => Stir::KeyHeld(code),
        ElementState::Pressed => Stir::KeyDown(code),
        ElementState::Released => Stir::KeyUp(code),
    }
}

impl Role for Fullscreen {
    const IS_WATCHED: bool = false;

    fn tick(&mut self, desktop: &mut Desktop, event_loop: &ActiveEventLoop) -> anyhow::Result<()> {
        let system = desktop.system.clone();
        let is_opening = self.covers.is_empty();
        if is_opening && system.is_x11() {
            // An X11 window manager may refuse us the focus, and there may be none to give it.
            event_loop.listen_device_events(DeviceEvents::Always);
        }
        let displays = system.displays(event_loop)?;
        let covered = self.covers.clone();
        self.covers.retain(|identity, _| displays.iter().any(|display| display.identity == *identity));
        desktop.panes.retain(|pane| self.covers.values().any(|&id| id == pane.screen.id));
        let has_lost_one = self.covers.len() < covered.len();
        for display in &displays {
            let id = self.covers.get(&display.identity);
            let pane = match desktop.panes.iter().position(|pane| Some(&pane.screen.id) == id) {
                Some(place) => {
                    // A compositor may put the workspace of a monitor that has gone in front of this one's.
                    if system.is_wayland() && has_lost_one {
                        system.cover(&desktop.panes[place].window, display)?;
                    }
                    &mut desktop.panes[place]
                }
                None => {
                    let attributes = system.covering(attributes("Vivarium"), display);
                    desktop.open(event_loop, attributes, |window| system.cover(window, display))?
                }
            };
            self.covers.insert(display.identity.clone(), pane.screen.id);
            let monitor = system.measure(pane, display);
            let before = std::mem::replace(&mut pane.screen.monitor, monitor);
            if before != monitor && !is_opening {
                self.wake.forget_pointer();
            }
            pane.screen.refresh_rate = display.refresh_rate;
        }

        if self.covers != covered {
            // The focus may have been in a window that has gone, and on Windows a new one shows the cursor.
            self.had_focus = false;
            desktop
                .panes
                .first()
                .filter(|_| !is_opening)
                .into_iter()
                .for_each(|pane| pane.window.focus_window());
            let pointed_at = desktop.panes.iter().filter(|pane| pane.screen.id == self.pointed_at);
            pointed_at.for_each(|pane| pane.window.set_cursor_visible(false));
        }
        self.mind_focus(desktop.panes.iter().any(|pane| pane.window.has_focus()));
        Ok(())
    }

    fn window_event(&mut self, desktop: &Desktop, pane: &Pane, event: WindowEvent) {
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                self.hear(key_stir(event.physical_key, event.state, is_synthetic || event.repeat));
            }
            WindowEvent::MouseInput { state: ElementState::Pressed, .. }
            | WindowEvent::MouseWheel { .. }
            | WindowEvent::Touch(_) => {
                self.hear(Stir::Press);
            }
            WindowEvent::CursorMoved { position, .. } if !cfg!(target_os = "macos") => {
                self.pointed_at = pane.screen.id;
                self.hear(Stir::Pointer(desktop.system.on_desktop(pane, position)))
            }
            _ => {}
        }
    }

    fn device_event(&mut self, desktop: &Desktop, event: DeviceEvent) {
        match event {
            // macOS tells the pointer's place only to the one window that has the focus.
            DeviceEvent::MouseMotion { delta } if cfg!(target_os = "macos") => {
                self.travel += DVec2::from(delta);
                self.hear(Stir::Pointer(self.travel));
            }
            // Only X11's raw events leave out the repeats of a key that is held.
            DeviceEvent::Key(key) if desktop.system.is_x11() => {
                self.hear(key_stir(key.physical_key, key.state, false))
            }
            DeviceEvent::Button { state: ElementState::Pressed, .. } => self.hear(Stir::Press),
            _ => {}
        }
    }
}

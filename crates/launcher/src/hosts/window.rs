//! A window to watch and play with.

use std::sync::LazyLock;

use glam::Vec2;
use render::SCENES;
use sim_core::Pointer;
use winit::dpi::PhysicalSize;
use winit::event::{ElementState, KeyEvent, MouseButton, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::{Key, NamedKey};
use winit::window::Fullscreen;

use super::desktop::{self, Desktop, Role};
use super::pane::Pane;
use super::{attributes, leave};
use crate::cli::Size;
use crate::config::Config;
use crate::policy::monitors::Monitor;
use crate::projector::{Command, Message};

static HELP: LazyLock<String> =
    LazyLock::new(|| format!("Arrows, 1-{}\tChange scene\n{OTHER_KEYS}", SCENES.len().min(9)));
const OTHER_KEYS: &str = "\
P\tNext preset
Space\tPause
R\tNew seed
D\tDebug view
F\tFullscreen
S\tSave a picture
H or ?\tThis help
Esc\tQuit";

pub fn window(config: Config, size: Size) -> anyhow::Result<()> {
    desktop::run(config, Window { size, pointer: None, pressed: false })
}

struct Window {
    size: Size,
    pointer: Option<Vec2>,
    pressed: bool,
}

impl Role for Window {
    const IS_WATCHED: bool = true;

    fn tick(&mut self, desktop: &mut Desktop, event_loop: &ActiveEventLoop) -> anyhow::Result<()> {
        if desktop.panes.is_empty() {
            let size = PhysicalSize::new(self.size.0.x, self.size.0.y);
            desktop.open(
                event_loop,
                attributes("Vivarium (H for help)").with_inner_size(size),
                |_| Ok(()),
            )?;
        }
        let pane = &mut desktop.panes[0];
        pane.screen.monitor = Monitor::alone(pane.pixels());
        let millihertz = pane.window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        pane.screen.refresh_rate = super::displays::hertz(millihertz);
        Ok(())
    }

    fn window_event(&mut self, desktop: &Desktop, pane: &Pane, event: WindowEvent) {
        match event {
            WindowEvent::KeyboardInput {
                event: KeyEvent { logical_key, state: ElementState::Pressed, repeat: false, .. },
                is_synthetic: false,
                ..
            } => {
                if let Some(command) = press(&logical_key, pane) {
                    desktop.projector.send(Message::Command(command));
                }
                return;
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = Some(Vec2::new(position.x as f32, position.y as f32))
            }
            WindowEvent::CursorLeft { .. } => self.pointer = None,
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                self.pressed = state.is_pressed()
            }
            _ => return,
        }
        desktop
            .projector
            .send(Message::Pointer(self.pointer.map(|position| Pointer { position, pressed: self.pressed })));
    }
}

/// Does what a key asks of the window, or returns what it asks of the projector.
fn press(key: &Key, pane: &Pane) -> Option<Command> {
    Some(match key {
        Key::Named(NamedKey::Escape) => leave(Ok(())),
        Key::Named(NamedKey::ArrowRight | NamedKey::ArrowDown) => Command::NextScene,
        Key::Named(NamedKey::ArrowLeft | NamedKey::ArrowUp) => Command::PreviousScene,
        Key::Named(NamedKey::Space) => Command::Pause,
        Key::Character(typed) => match typed.to_lowercase().as_str() {
            "p" => Command::NextPreset,
            "r" => Command::Reseed,
            "d" => Command::Debug,
            "s" => Command::SavePicture,
            "h" | "?" => Command::Help(&HELP),
            "f" => {
                pane.window.set_fullscreen(pane.window.fullscreen().xor(Some(Fullscreen::Borderless(None))));
                return None;
            }
            digit => Command::Scene(digit.parse::<usize>().ok()?.checked_sub(1)?),
        },
        _ => return None,
    })
}

//! A window of our own, which is black whenever the projector is not drawing on it.

use std::num::NonZeroU32;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow};
use glam::UVec2;
use render::gpu::Picture;
use winit::event_loop::{EventLoopProxy, OwnedDisplayHandle};
use winit::window::{Icon, Window, WindowAttributes, WindowId};

use crate::policy::monitors::Monitor;
use crate::projector::{Canvas, Screen};

/// Wayland tells that a window is hidden, locked over or switched off only by leaving a frame unanswered.
const LONGEST_ANSWER: Duration = Duration::from_millis(300);

/// What the projector asks of the thread that owns the windows.
pub enum Request {
    /// Windows and macOS allow a surface to be made only there.
    Surface(WindowId, wgpu::Instance, SyncSender<anyhow::Result<wgpu::Surface<'static>>>),
    Release(WindowId),
    NoDevice(anyhow::Error),
}

/// What every window of ours starts from.
pub fn attributes(title: &str) -> WindowAttributes {
    let icon = Picture::from_png(crate::ICON)
        .ok()
        .and_then(|Picture { size, pixels }| Icon::from_rgba(pixels.into_flattened(), size.x, size.y).ok());
    let attributes = Window::default_attributes().with_title(title).with_window_icon(icon);
    // A steady class and app id, for users' window rules. This sets Wayland's too.
    #[cfg(target_os = "linux")]
    let attributes =
        winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "vivarium", "vivarium");
    attributes
}

pub struct Pane {
    pub window: Arc<Window>,
    pub screen: Screen,
    /// Whether the projector has a surface on it.
    is_lent: bool,
    remote: Arc<Remote>,
    black: Option<softbuffer::Surface<Arc<Window>, Arc<Window>>>,
}

impl Pane {
    pub fn new(
        window: Window,
        display: OwnedDisplayHandle,
        requests: EventLoopProxy<Request>,
        is_wayland: bool,
    ) -> Self {
        let window = Arc::new(window);
        let on_wayland = is_wayland.then(|| Arc::downgrade(&window));
        let remote = Arc::new(Remote {
            window: window.id(),
            display,
            requests,
            on_wayland,
            unanswered: Mutex::default(),
        });
        let (id, monitor) = (window.id().into(), Monitor::alone(UVec2::ZERO));
        let screen = Screen { id, canvas: remote.clone(), monitor, refresh_rate: None, hidden: false };
        Self { window, screen, is_lent: false, remote, black: None }
    }

    pub fn pixels(&self) -> UVec2 {
        <[u32; 2]>::from(self.window.inner_size()).into()
    }

    pub fn is_hidden(&self) -> bool {
        let is_unanswered = self
            .remote
            .unanswered
            .lock()
            .is_ok_and(|since| since.is_some_and(|since| since.elapsed() > LONGEST_ANSWER));
        self.screen.hidden || is_unanswered || self.window.is_minimized() == Some(true)
    }

    /// The system wants a frame. Returns whether it had been silent for long.
    pub fn answer(&self) -> bool {
        self.remote
            .unanswered
            .lock()
            .ok()
            .and_then(|mut since| since.take())
            .is_some_and(|since| since.elapsed() > LONGEST_ANSWER)
    }

    pub fn lend(&mut self, instance: &wgpu::Instance) -> anyhow::Result<wgpu::Surface<'static>> {
        // wgpu panics where Vulkan refuses a child window, and the next backend may take it.
        let made = catch_unwind(AssertUnwindSafe(|| instance.create_surface(self.window.clone())));
        let surface = made.ok().context("the driver refuses this window")??;
        self.is_lent = true;
        // On macOS its layer would stay, and the next would be one more.
        self.black.take_if(|_| !cfg!(target_os = "macos"));
        Ok(surface)
    }

    pub fn take_back(&mut self) {
        self.is_lent = false;
    }

    /// Paints without a GPU, unless the projector is drawing. An X server does this by itself.
    pub fn paint_black(&mut self) -> anyhow::Result<()> {
        let [Some(width), Some(height)] = self.pixels().to_array().map(NonZeroU32::new) else {
            return Ok(());
        };
        if self.is_lent {
            return Ok(());
        }
        let mut paint = || {
            let surface = match self.black.take() {
                Some(surface) => surface,
                None => softbuffer::Surface::new(
                    &softbuffer::Context::new(self.window.clone())?,
                    self.window.clone(),
                )?,
            };
            let surface = self.black.insert(surface);
            surface.resize(width, height)?;
            let mut pixels = surface.buffer_mut()?;
            pixels.fill(0);
            pixels.present()
        };
        paint().map_err(|error| anyhow!("cannot paint the window black: {error}"))
    }
}

/// A pane as the projector's thread sees it.
struct Remote {
    window: WindowId,
    display: OwnedDisplayHandle,
    requests: EventLoopProxy<Request>,
    on_wayland: Option<Weak<Window>>,
    /// When the oldest frame that the compositor has not answered was presented.
    unanswered: Mutex<Option<Instant>>,
}

impl Canvas for Remote {
    fn describe(&self) -> wgpu::InstanceDescriptor {
        wgpu::InstanceDescriptor::new_with_display_handle(Box::new(self.display.clone()))
    }

    fn surface(&self, instance: &wgpu::Instance) -> anyhow::Result<wgpu::Surface<'static>> {
        let (reply, answer) = sync_channel(1);
        let _ = self.requests.send_event(Request::Surface(self.window, instance.clone(), reply));
        answer.recv().context("the window has closed")?
    }

    fn announce_frame(&self) {
        if let (Some(window), Ok(mut since)) =
            (self.on_wayland.as_ref().and_then(Weak::upgrade), self.unanswered.lock())
        {
            since.get_or_insert_with(Instant::now);
            // winit then holds the redraw back until the compositor wants another frame.
            window.pre_present_notify();
            window.request_redraw();
        }
    }

    fn stalls_when_hidden(&self) -> bool {
        self.on_wayland.is_some()
    }

    fn release(&self) {
        let _ = self.requests.send_event(Request::Release(self.window));
    }
}

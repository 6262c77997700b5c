//! The event loop under every host that has windows of its own.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow};
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::{WindowAttributes, WindowId};

use super::displays::WindowSystem;
use super::pane::{Pane, Request};
use super::{leave, senses};
use crate::config::Config;
use crate::policy::power::Conditions;
use crate::projector::{Message, Projector, Report, Screen};

/// winit has no event for a monitor or a parent window that comes or goes, so hosts look this often.
const BETWEEN_TICKS: Duration = Duration::from_millis(400);

/// What makes one host differ from another.
pub trait Role {
    /// Whether it plays for someone who is looking, and so never dims or blanks.
    const IS_WATCHED: bool;

    /// Opens, places and closes panes. Called at the start, when one is resized, and regularly.
    fn tick(&mut self, desktop: &mut Desktop, event_loop: &ActiveEventLoop) -> anyhow::Result<()>;

    /// Whether its windows have gone without a word, after which winit panics at any question about them.
    fn is_orphaned(&self) -> bool {
        false
    }

    fn window_event(&mut self, _desktop: &Desktop, _pane: &Pane, _event: WindowEvent) {}

    fn device_event(&mut self, _desktop: &Desktop, _event: DeviceEvent) {}
}

pub struct Desktop {
    pub panes: Vec<Pane>,
    pub projector: Projector,
    pub system: Arc<WindowSystem>,
    requests: EventLoopProxy<Request>,
}

impl Desktop {
    /// Adds a pane that is black from its first moment. `before_showing` may finish setting it up.
    pub fn open(
        &mut self,
        event_loop: &ActiveEventLoop,
        attributes: WindowAttributes,
        before_showing: impl FnOnce(&winit::window::Window) -> anyhow::Result<()>,
    ) -> anyhow::Result<&mut Pane> {
        let window =
            event_loop.create_window(attributes.with_visible(false)).context("cannot open a window")?;
        #[cfg(windows)]
        crate::platform::windows::listen_for_display_status(&window);
        before_showing(&window)?;
        let mut pane = Pane::new(
            window,
            event_loop.owned_display_handle(),
            self.requests.clone(),
            self.system.is_wayland(),
        );
        self.system.blacken(&mut pane);
        pane.window.set_visible(true);
        pane.window.request_redraw();
        Ok(self.panes.push_mut(pane))
    }
}

pub fn event_loop<Event>() -> anyhow::Result<EventLoop<Event>> {
    EventLoop::with_user_event().build().map_err(|error| {
        // winit's text begins with a place in its own source.
        let text = error.to_string();
        let cause = text.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": ")).map_or(&*text, |(_, cause)| cause);
        anyhow!("{cause}").context(
            "cannot reach a display: start it from a desktop, or make pictures with \"vivarium render\", which needs none",
        )
    })
}

/// Plays until the role leaves.
pub fn run<Host: Role>(config: Config, role: Host) -> anyhow::Result<()> {
    let event_loop = event_loop()?;
    let system = Arc::new(WindowSystem::of(&event_loop)?);
    let (general, requests) = (config.general(), event_loop.create_proxy());
    let projector = Projector::start(super::programme(config), {
        let requests = requests.clone();
        move |report| {
            if let Report::NoDevice(error) = report {
                let _ = requests.send_event(Request::NoDevice(error));
            }
        }
    });
    let (began, looked_at) = (Instant::now(), system.clone());
    senses::start(projector.clone(), general, move || Conditions {
        display_off: looked_at.is_display_off(),
        // Any input would have ended it.
        idle: (!Host::IS_WATCHED).then(|| began.elapsed()),
        battery: None,
    });
    let desktop = Desktop { panes: Vec::new(), projector, system, requests };
    leave(
        event_loop.run_app(&mut App { desktop, role, next_tick: None, told: Vec::new() }).map_err(Into::into),
    )
}

struct App<Host> {
    desktop: Desktop,
    role: Host,
    /// None until the system allows windows.
    next_tick: Option<Instant>,
    /// What the projector last heard.
    told: Vec<Screen>,
}

impl<Host: Role> App<Host> {
    fn leave_if_orphaned(&self) {
        if self.role.is_orphaned() {
            leave(Ok(()));
        }
    }
}

impl<Host: Role> ApplicationHandler<Request> for App<Host> {
    fn resumed(&mut self, _: &ActiveEventLoop) {
        self.next_tick = Some(Instant::now());
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.leave_if_orphaned();
        if self.next_tick.is_none_or(|tick| Instant::now() < tick) {
            return;
        }
        self.role.tick(&mut self.desktop, event_loop).unwrap_or_else(|error| leave(Err(error)));
        let screens =
            self.desktop.panes.iter().map(|pane| Screen { hidden: pane.is_hidden(), ..pane.screen.clone() });
        let screens: Vec<_> = screens.collect();
        if screens != self.told {
            self.desktop.projector.send(Message::Screens(screens.clone()));
            self.told = screens;
        }
        event_loop
            .set_control_flow(ControlFlow::WaitUntil(*self.next_tick.insert(Instant::now() + BETWEEN_TICKS)));
    }

    fn window_event(&mut self, _: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        self.leave_if_orphaned();
        let Some(place) = self.desktop.panes.iter().position(|pane| pane.window.id() == id) else { return };
        let pane = &mut self.desktop.panes[place];
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => leave(Ok(())),
            WindowEvent::RedrawRequested => {
                if pane.answer() {
                    self.next_tick = Some(Instant::now());
                }
                self.desktop.system.repaint(pane);
            }
            WindowEvent::Occluded(hidden) => {
                (pane.screen.hidden, self.next_tick) = (hidden, Some(Instant::now()))
            }
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                self.next_tick = Some(Instant::now())
            }
            _ => {}
        }
        self.role.window_event(&self.desktop, &self.desktop.panes[place], event);
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        self.role.device_event(&self.desktop, event);
    }

    fn user_event(&mut self, _: &ActiveEventLoop, request: Request) {
        self.leave_if_orphaned();
        let Desktop { panes, system, .. } = &mut self.desktop;
        match request {
            Request::Surface(id, instance, reply) => {
                if let Some(pane) = panes.iter_mut().find(|pane| pane.window.id() == id) {
                    let _ = reply.send(pane.lend(&instance));
                }
            }
            Request::Release(id) => panes.iter_mut().filter(|pane| pane.window.id() == id).for_each(|pane| {
                pane.take_back();
                system.blacken(pane);
            }),
            // Windows would start a saver that left again and again, and nobody would read why.
            Request::NoDevice(error) if super::scr::is_scr() => log::error!("{error:#}"),
            Request::NoDevice(error) => leave(Err(error)),
        }
    }
}

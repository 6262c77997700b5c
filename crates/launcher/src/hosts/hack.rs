//! Draws in the X11 window of a host: xscreensaver, its settings, MATE, Xfce or XSecureLock.
//!
//! The host takes all input and ends us with a signal, whose default action it counts on. To it any
//! other exit is a crash, so we leave only when the window or the server has gone.

use std::num::NonZeroU32;
use std::ptr::NonNull;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::Context;
use glam::UVec2;
use sim_core::random::Seed;
use sim_core::settings::Value;
use wgpu::rwh::{
    DisplayHandle, HandleError, HasDisplayHandle, HasWindowHandle, WindowHandle, XcbDisplayHandle,
    XcbWindowHandle,
};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ChangeWindowAttributesAux, ConnectionExt, EventMask, MapState, Visibility, Window,
};

use super::senses;
use crate::cli::PlayArgs;
use crate::config::{Config, Monitors};
use crate::platform::x11::X11;
use crate::player::Playlist;
use crate::policy::monitors::{self, Monitor};
use crate::policy::power::Conditions;
use crate::projector::{Canvas, Message, Programme, Projector, Report, Screen};

const WINDOW_VARIABLE: &str = "XSCREENSAVER_WINDOW";
/// The processes of one activation agree on the moment of the last input to well within this.
const SAME_MOMENT: Duration = Duration::from_secs(10);

/// Whether a host has offered a window. Some set the variable and pass no flag.
pub fn is_hosted(play: &PlayArgs) -> bool {
    play.root || play.window_id.is_some() || (offered_window().is_some() && !play.window && !play.fullscreen)
}

fn offered_window() -> Option<String> {
    Some(std::env::var_os(WINDOW_VARIABLE)?.to_string_lossy().into_owned()).filter(|id| !id.is_empty())
}

fn parse_id(text: &str) -> anyhow::Result<Window> {
    let digits = text.trim().to_ascii_lowercase();
    let id = digits.strip_prefix("0x").map_or_else(|| digits.parse(), |hex| Window::from_str_radix(hex, 16));
    id.ok().with_context(|| {
        format!("{text:?} is not an X11 window's id, which is a decimal number or 0x and hex digits")
    })
}

pub fn hack(mut config: Config, play: &PlayArgs) -> anyhow::Result<()> {
    let named = play.window_id.clone().or_else(offered_window).as_deref().map(parse_id).transpose()?;
    let x11 = Arc::new(X11::connect(play.display.as_deref())?);
    let window = named.map_or_else(|| x11.virtual_root(), Ok)?;
    let unusable = || format!("the X server has no window {window:#x} to draw in: check the id and DISPLAY");
    // Not input: the host has claimed that, and only one client may.
    let events = ChangeWindowAttributesAux::new()
        .event_mask(EventMask::STRUCTURE_NOTIFY | EventMask::VISIBILITY_CHANGE);
    x11.connection.change_window_attributes(window, &events)?.check().ok().with_context(unusable)?;
    let attributes = x11.connection.get_window_attributes(window)?.reply().with_context(unusable)?;
    let place = x11.place_of(window).with_context(unusable)?;
    let canvas = Borrowed::new(x11.clone(), window, attributes.visual);
    canvas.release();

    let (all, rates): (Vec<_>, Vec<_>) = x11.monitors()?.into_iter().unzip();
    let filled = monitors::filled_by(place, &all);
    let is_primary = filled.is_some_and(|index| all[index].primary);
    if !is_primary {
        config.flags.insert("sound".to_owned(), Value::Switch(false));
    }
    let general = config.general();
    let programme = match filled.filter(|_| all.len() > 1) {
        Some(index) => programme_beside_others(config, &x11, index),
        None => super::programme(config),
    };
    let projector = Projector::start(programme, |report| {
        if let Report::NoDevice(error) = report {
            log::error!("{error:#}");
        }
    });
    if is_primary || filled.is_none() || general.monitors != Monitors::Primary {
        let x11 = x11.clone();
        // Asked each time, because a host may size its window after starting us.
        let is_fullscreen = move |x11: &X11| {
            x11.place_of(window).is_ok_and(|place| monitors::filled_by(place, &all).is_some())
        };
        senses::start(projector.clone(), general, move || Conditions {
            display_off: x11.is_display_off(),
            // A host restarts its hacks, so our own age says little.
            idle: x11.idle().ok().filter(|_| is_fullscreen(&x11)),
            battery: None,
        });
    }

    let mut screen = Screen {
        id: window.into(),
        canvas: Arc::new(canvas),
        monitor: Monitor::alone(place.size),
        refresh_rate: rates[filled.unwrap_or_default()],
        hidden: attributes.map_state != MapState::VIEWABLE,
    };
    loop {
        projector.send(Message::Screens(vec![screen.clone()]));
        match x11.connection.wait_for_event() {
            Ok(Event::ConfigureNotify(to)) => {
                screen.monitor = Monitor::alone(UVec2::new(to.width.into(), to.height.into()))
            }
            Ok(Event::VisibilityNotify(now)) => screen.hidden = now.state == Visibility::FULLY_OBSCURED,
            Ok(Event::UnmapNotify(_)) => screen.hidden = true,
            Ok(Event::DestroyNotify(_)) | Err(_) => super::leave(Ok(())),
            Ok(_) => {}
        }
    }
}

/// A host runs a process for each monitor and tells it nothing of the others. They show different
/// scenes by shuffling alike, from the moment of the last input, and starting at different places.
fn programme_beside_others(config: Config, x11: &X11, monitor: usize) -> Programme {
    let (general, idle) = (config.general(), x11.idle().unwrap_or_default());
    let last_input = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().saturating_sub(idle);
    let mut playlist =
        Playlist::new(&general, Seed(last_input.as_secs() / SAME_MOMENT.as_secs())).beside(monitor);
    // The host's restarts should not take the playlist back to its start.
    (0..(idle.as_secs_f64() / general.dwell) as u64).for_each(|_| playlist.advance());
    Programme { config, playlist, head_start: idle.as_secs_f64() % general.dwell }
}

/// A window that belongs to another client.
#[derive(Clone, Debug)]
pub struct Borrowed {
    x11: Arc<X11>,
    window: Window,
    visual: u32,
}

impl Borrowed {
    pub fn new(x11: Arc<X11>, window: Window, visual: u32) -> Self {
        Self { x11, window, visual }
    }
}

impl HasDisplayHandle for Borrowed {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        let connection = NonNull::new(self.x11.connection.get_raw_xcb_connection());
        let handle = XcbDisplayHandle::new(connection, self.x11.screen_number as i32);
        // SAFETY: `self` keeps the connection open.
        Ok(unsafe { DisplayHandle::borrow_raw(handle.into()) })
    }
}

impl HasWindowHandle for Borrowed {
    fn window_handle(&self) -> Result<WindowHandle<'_>, HandleError> {
        let mut handle = XcbWindowHandle::new(NonZeroU32::new(self.window).ok_or(HandleError::Unavailable)?);
        handle.visual_id = NonZeroU32::new(self.visual);
        // SAFETY: the handle holds only ids, and the server answers a stale one with an error.
        Ok(unsafe { WindowHandle::borrow_raw(handle.into()) })
    }
}

impl Canvas for Borrowed {
    fn describe(&self) -> wgpu::InstanceDescriptor {
        wgpu::InstanceDescriptor::new_with_display_handle(Box::new(self.clone()))
    }

    fn surface(&self, instance: &wgpu::Instance) -> anyhow::Result<wgpu::Surface<'static>> {
        Ok(instance.create_surface(self.clone())?)
    }

    fn release(&self) {
        // If the window has gone, the event loop is about to hear of it.
        let _ = self.x11.blacken(self.window);
    }
}

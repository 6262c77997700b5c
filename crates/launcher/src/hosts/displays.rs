//! Where window systems differ about monitors: how to list them, measure them and cover them.

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use glam::{DVec2, IVec2, UVec2};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalPosition, LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::monitor::MonitorHandle;
use winit::window::{Fullscreen, Window, WindowAttributes, WindowId, WindowLevel};

use super::pane::Pane;
use crate::platform;
use crate::policy::monitors::{Monitor, Rect};

pub enum WindowSystem {
    #[cfg(target_os = "linux")]
    X11(Box<platform::x11::X11>),
    /// Wayland, Windows or macOS.
    Native,
}

/// Wayland and macOS arrange monitors in scaled units, and X11 and Windows in pixels.
const NATIVE_IS_SCALED: bool = !cfg!(windows);

pub struct Display {
    /// It changes when the monitor needs a new window.
    pub identity: String,
    pub monitor: Monitor,
    pub refresh_rate: Option<f64>,
    handle: Option<MonitorHandle>,
}

impl WindowSystem {
    pub fn of<Event>(_event_loop: &EventLoop<Event>) -> anyhow::Result<Self> {
        #[cfg(target_os = "linux")]
        if winit::platform::x11::EventLoopExtX11::is_x11(_event_loop) {
            return Ok(Self::X11(Box::new(platform::x11::X11::connect(None)?)));
        }
        Ok(Self::Native)
    }

    pub fn is_x11(&self) -> bool {
        !matches!(self, Self::Native)
    }

    pub fn is_wayland(&self) -> bool {
        cfg!(target_os = "linux") && !self.is_x11()
    }

    /// The pixels in one unit of the desktop, for something shown at `scale_factor`.
    fn unit(&self, scale_factor: f64) -> f64 {
        if NATIVE_IS_SCALED && !self.is_x11() { scale_factor } else { 1.0 }
    }

    /// The primary first. Monitors that mirror one another count once.
    pub fn displays(&self, event_loop: &ActiveEventLoop) -> anyhow::Result<Vec<Display>> {
        let (mut displays, mut seen) = (self.listed(event_loop)?, HashSet::new());
        displays.sort_by_key(|display| !display.monitor.primary);
        displays.retain(|display| seen.insert(display.identity.clone()));
        Ok(displays)
    }

    fn listed(&self, event_loop: &ActiveEventLoop) -> anyhow::Result<Vec<Display>> {
        #[cfg(target_os = "linux")]
        if let Self::X11(x11) = self {
            let display = |(monitor, refresh_rate): (Monitor, _)| Display {
                identity: format!("{:?}", monitor.place),
                monitor,
                refresh_rate,
                handle: None,
            };
            return Ok(x11.monitors()?.into_iter().map(display).collect());
        }
        let leftmost =
            || event_loop.available_monitors().min_by_key(|handle| <[i32; 2]>::from(handle.position()));
        let primary = event_loop.primary_monitor().or_else(leftmost);
        let display = |handle: MonitorHandle| {
            let (unit, pixels) =
                (self.unit(handle.scale_factor()), UVec2::from(<[u32; 2]>::from(handle.size())));
            let origin = IVec2::from(<[i32; 2]>::from(handle.position().to_logical::<i32>(unit)));
            let place = Rect { origin, size: (pixels.as_dvec2() / unit).round().as_uvec2() };
            Display {
                // A Wayland compositor keeps a window on its output by itself.
                identity: if cfg!(target_os = "linux") {
                    format!("{:?}", handle.name())
                } else {
                    format!("{place:?}")
                },
                monitor: Monitor { place, pixels, primary: primary.as_ref() == Some(&handle) },
                refresh_rate: hertz(handle.refresh_rate_millihertz()),
                handle: Some(handle),
            }
        };
        // winit panics over a monitor that is unplugged between two questions.
        let display = |handle| catch_unwind(AssertUnwindSafe(|| display(handle))).ok();
        Ok(event_loop.available_monitors().filter_map(display).collect())
    }

    /// A window that will cover `display`, once [`Self::cover`] has had it.
    pub fn covering(&self, attributes: WindowAttributes, display: &Display) -> WindowAttributes {
        let Rect { origin, size } = display.monitor.place;
        let bare = attributes.with_decorations(false).with_window_level(WindowLevel::AlwaysOnTop);
        if self.is_x11() || cfg!(windows) {
            bare.with_position(PhysicalPosition::new(origin.x, origin.y))
                .with_inner_size(PhysicalSize::new(size.x, size.y))
        } else if cfg!(target_os = "macos") {
            bare.with_position(LogicalPosition::new(origin.x, origin.y))
                .with_inner_size(LogicalSize::new(size.x, size.y))
        } else {
            bare.with_fullscreen(Some(Fullscreen::Borderless(display.handle.clone())))
        }
    }

    pub fn cover(&self, window: &Window, display: &Display) -> anyhow::Result<()> {
        window.set_cursor_visible(false);
        if cfg!(windows) || self.is_wayland() {
            // On Windows, winit fakes a key press for a window that is born fullscreen, which would wake the displays.
            window.set_fullscreen(Some(Fullscreen::Borderless(display.handle.clone())));
        }
        #[cfg(target_os = "linux")]
        if let Self::X11(x11) = self {
            // The round trip lets winit's own changes to the window's state arrive first.
            window.inner_size();
            x11.mark_fullscreen(u64::from(window.id()) as u32)?;
        }
        #[cfg(target_os = "macos")]
        if window.current_monitor().is_some() {
            use winit::platform::macos::WindowExtMacOS;
            // In this order, the Dock and the menu bar are hidden for good and no new Space opens.
            window.set_borderless_game(true);
            window.set_simple_fullscreen(true);
            platform::macos::hide_cursor();
        }
        Ok(())
    }

    /// The monitor as the pane that covers it really is: Wayland tells a fractional scale only to windows.
    pub fn measure(&self, pane: &Pane, display: &Display) -> Monitor {
        let pixels = pane.pixels();
        let size = (pixels.as_dvec2() / self.unit(pane.window.scale_factor())).round().as_uvec2();
        Monitor { place: Rect { size, ..display.monitor.place }, pixels, ..display.monitor }
    }

    /// Where a pixel of `pane` is on the desktop.
    pub fn on_desktop(&self, pane: &Pane, pixel: PhysicalPosition<f64>) -> DVec2 {
        let unit = self.unit(pane.window.scale_factor());
        let corner =
            pane.window.inner_position().map(|corner| DVec2::new(corner.x.into(), corner.y.into()) / unit);
        corner.unwrap_or(pane.screen.monitor.place.origin.as_dvec2()) + DVec2::new(pixel.x, pixel.y) / unit
    }

    pub fn blacken(&self, pane: &mut Pane) {
        let painted = match self {
            #[cfg(target_os = "linux")]
            Self::X11(x11) => x11.blacken(pane.screen.id as u32),
            Self::Native => pane.paint_black(),
        };
        painted.unwrap_or_else(|error| log::info!("{error:#}"));
    }

    /// The system wants the pane's contents again.
    pub fn repaint(&self, pane: &mut Pane) {
        if !self.is_x11() {
            self.blacken(pane);
        }
    }

    pub fn is_display_off(&self) -> bool {
        #[cfg(target_os = "linux")]
        return matches!(self, Self::X11(x11) if x11.is_display_off());
        #[cfg(windows)]
        return platform::windows::is_display_off();
        #[cfg(target_os = "macos")]
        return platform::macos::is_display_off();
    }
}

/// Virtual displays report a rate of 0 or 1, which means that they have none.
pub fn hertz(millihertz: Option<u32>) -> Option<f64> {
    millihertz.map(|rate| f64::from(rate) / 1e3).filter(|&rate| rate > 1.0)
}

/// The monitors, in words for `doctor`.
pub fn describe_monitors() -> anyhow::Result<String> {
    struct Survey(WindowSystem, anyhow::Result<Vec<Display>>);

    impl ApplicationHandler for Survey {
        fn resumed(&mut self, event_loop: &ActiveEventLoop) {
            self.1 = self.0.displays(event_loop);
            event_loop.exit();
        }

        fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
    }

    let event_loop = super::event_loop()?;
    let mut survey = Survey(WindowSystem::of(&event_loop)?, Ok(Vec::new()));
    event_loop.run_app(&mut survey)?;
    let describe = |Display { monitor: Monitor { place, pixels, primary }, refresh_rate, .. }: &Display| {
        let rate = refresh_rate.map(|rate| format!(", {rate:.0} Hz")).unwrap_or_default();
        let primary = if *primary { ", primary" } else { "" };
        format!("{}x{} at {},{}{rate}{primary}", pixels.x, pixels.y, place.origin.x, place.origin.y)
    };
    Ok(survey.1?.iter().map(describe).collect::<Vec<_>>().join("; "))
}

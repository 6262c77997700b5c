//! Questions for an X server that winit cannot ask.

use std::ffi::CString;
use std::time::Duration;

use anyhow::Context;
use glam::{IVec2, UVec2};
use x11rb::connection::Connection;
use x11rb::protocol::dpms::{ConnectionExt as _, DPMSMode};
use x11rb::protocol::randr::{ConnectionExt as _, ModeFlag, Output};
use x11rb::protocol::res::ConnectionExt as _;
use x11rb::protocol::screensaver::ConnectionExt as _;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ChangeWindowAttributesAux, ConnectionExt as _, PropMode, Screen, Window,
};
use x11rb::wrapper::ConnectionExt as _;
use x11rb::xcb_ffi::XCBConnection;

use crate::policy::monitors::{Monitor, Rect};

#[derive(Debug)]
pub struct X11 {
    pub connection: XCBConnection,
    pub screen_number: usize,
}

impl X11 {
    /// With no name, to the server in `DISPLAY`.
    pub fn connect(name: Option<&str>) -> anyhow::Result<Self> {
        x11rb::xcb_ffi::load_libxcb().ok().context("cannot load libxcb: install it (on Debian: libxcb1)")?;
        let name = name.map(CString::new).transpose()?;
        let (connection, screen_number) = XCBConnection::connect(name.as_deref())
            .context("cannot reach an X server: check that DISPLAY names one that is running")?;
        Ok(Self { connection, screen_number })
    }

    pub fn screen(&self) -> &Screen {
        &self.connection.setup().roots[self.screen_number]
    }

    fn atom(&self, name: &str) -> anyhow::Result<Atom> {
        Ok(self.connection.intern_atom(false, name.as_bytes())?.reply()?.atom)
    }

    /// Each with its refresh rate. These are RandR's monitors, which unlike winit's may be split or joined.
    pub fn monitors(&self) -> anyhow::Result<Vec<(Monitor, Option<f64>)>> {
        let root = self.screen().root;
        let listed = self.connection.randr_get_monitors(root, true).ok().and_then(|asked| asked.reply().ok());
        let mut monitors: Vec<_> = (listed.iter().flat_map(|reply| &reply.monitors))
            .map(|found| {
                let pixels = UVec2::new(found.width.into(), found.height.into());
                let place = Rect { origin: IVec2::new(found.x.into(), found.y.into()), size: pixels };
                let rate = found.outputs.first().and_then(|&output| self.refresh_rate(output));
                (Monitor { place, pixels, primary: found.primary }, rate)
            })
            .collect();
        if monitors.is_empty() {
            monitors.push((Monitor::alone(self.place_of(root)?.size), None));
        }
        monitors[0].0.primary |= !monitors.iter().any(|(monitor, _)| monitor.primary);
        Ok(monitors)
    }

    fn refresh_rate(&self, output: Output) -> Option<f64> {
        let modes =
            self.connection.randr_get_screen_resources_current(self.screen().root).ok()?.reply().ok()?.modes;
        let crtc =
            self.connection.randr_get_output_info(output, x11rb::CURRENT_TIME).ok()?.reply().ok()?.crtc;
        let id = self.connection.randr_get_crtc_info(crtc, x11rb::CURRENT_TIME).ok()?.reply().ok()?.mode;
        let mode = modes.iter().find(|mode| mode.id == id)?;
        let fields = if mode.mode_flags.contains(ModeFlag::INTERLACE) { 2.0 } else { 1.0 };
        let rate = fields * f64::from(mode.dot_clock) / (f64::from(mode.htotal) * f64::from(mode.vtotal));
        rate.is_normal().then_some(rate)
    }

    /// On the desktop.
    pub fn place_of(&self, window: Window) -> anyhow::Result<Rect> {
        let geometry = self.connection.get_geometry(window)?.reply()?;
        let corner = self.connection.translate_coordinates(window, geometry.root, 0, 0)?.reply()?;
        Ok(Rect {
            origin: IVec2::new(corner.dst_x.into(), corner.dst_y.into()),
            size: UVec2::new(geometry.width.into(), geometry.height.into()),
        })
    }

    /// The root window, or the window that a desktop has put in its place.
    pub fn virtual_root(&self) -> anyhow::Result<Window> {
        let (root, mark) = (self.screen().root, self.atom("__SWM_VROOT")?);
        let named_by = |child: &Window| {
            let property = self.connection.get_property(false, *child, mark, AtomEnum::WINDOW, 0, 1).ok()?;
            property.reply().ok()?.value32()?.next()
        };
        Ok(self.connection.query_tree(root)?.reply()?.children.iter().find_map(named_by).unwrap_or(root))
    }

    /// Has the server paint `window` black, now and whenever it is exposed.
    pub fn blacken(&self, window: Window) -> anyhow::Result<()> {
        /// Zero is black in every true-colour visual, and the top byte keeps it opaque where there is alpha.
        const BLACK: u32 = 0xff00_0000;
        self.connection
            .change_window_attributes(window, &ChangeWindowAttributesAux::new().background_pixel(BLACK))?;
        Ok(self.connection.clear_area(false, window, 0, 0, 0, 0)?.check()?)
    }

    /// Asks the window manager to give an unmapped window the whole monitor that it lies on.
    /// It takes no grab and stays managed, so it cannot keep a screen locker out.
    pub fn mark_fullscreen(&self, window: Window) -> anyhow::Result<()> {
        let states = [self.atom("_NET_WM_STATE_FULLSCREEN")?, self.atom("_NET_WM_STATE_ABOVE")?];
        let property = self.atom("_NET_WM_STATE")?;
        Ok(self
            .connection
            .change_property32(PropMode::REPLACE, window, property, AtomEnum::ATOM, &states)?
            .check()?)
    }

    /// The time since the last input.
    pub fn idle(&self) -> anyhow::Result<Duration> {
        let info = self.connection.screensaver_query_info(self.screen().root)?.reply()?;
        Ok(Duration::from_millis(info.ms_since_user_input.into()))
    }

    pub fn is_display_off(&self) -> bool {
        let info = self.connection.dpms_info().ok().and_then(|asked| asked.reply().ok());
        info.is_some_and(|info| info.state && info.power_level != DPMSMode::ON)
    }

    /// Whether a film player or a browser has suspended the server's own saver. Only the resource
    /// that the server keeps for such a client shows it.
    pub fn is_held_awake(&self) -> bool {
        let search = || {
            let suspension = self.atom("SaverSuspend")?;
            let clients = self.connection.res_query_clients()?.reply()?.clients;
            let asked: Vec<_> = clients
                .iter()
                .flat_map(|client| self.connection.res_query_client_resources(client.resource_base))
                .collect();
            let mut kinds = asked.into_iter().flat_map(|asked| asked.reply()).flat_map(|reply| reply.types);
            anyhow::Ok(kinds.any(|kind| kind.resource_type == suspension))
        };
        search().unwrap_or(false)
    }
}

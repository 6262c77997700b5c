//! What GNOME, KDE and their kin tell over the session bus.

use std::time::Duration;

use zbus::export::serde::Serialize;
use zbus::export::serde::de::DeserializeOwned;
use zbus::{Connection, DynamicType, OwnedVariant, Type, block_on, connection};

/// A desktop that takes longer to answer is taken not to know.
const PATIENCE: Duration = Duration::from_secs(2);
/// GNOME's flag for an inhibitor that keeps the session from going idle.
const INHIBITS_IDLE: u32 = 8;

pub struct Bus(Connection);

impl Bus {
    pub fn connect() -> Option<Self> {
        block_on(connection::Builder::session().method_timeout(PATIENCE).build()).ok().map(Self)
    }

    /// `method` is the interface's name, a dot, and the method's.
    fn ask<Answer>(
        &self,
        service: &str,
        path: &str,
        method: &str,
        arguments: &(impl Serialize + DynamicType),
    ) -> Option<Answer>
    where
        Answer: DeserializeOwned + Type,
    {
        let (interface, method) = method.rsplit_once('.')?;
        let reply = block_on(self.0.call_method(Some(service), path, Some(interface), method, arguments));
        reply.ok()?.body().deserialize().ok()
    }

    /// The time since the last input, under GNOME.
    pub fn mutter_idle(&self) -> Option<Duration> {
        let (service, path) = ("org.gnome.Mutter.IdleMonitor", "/org/gnome/Mutter/IdleMonitor/Core");
        self.ask(service, path, "org.gnome.Mutter.IdleMonitor.GetIdletime", &()).map(Duration::from_millis)
    }

    pub fn is_held_awake(&self) -> bool {
        let gnome = || {
            let method = "org.gnome.SessionManager.IsInhibited";
            self.ask("org.gnome.SessionManager", "/org/gnome/SessionManager", method, &INHIBITS_IDLE)
        };
        let others = || {
            let (service, path) =
                ("org.freedesktop.PowerManagement", "/org/freedesktop/PowerManagement/Inhibit");
            self.ask(service, path, "org.freedesktop.PowerManagement.Inhibit.HasInhibit", &())
        };
        gnome() == Some(true) || others() == Some(true)
    }

    /// None if the user has no preference.
    pub fn prefers_dark(&self) -> Option<bool> {
        let (service, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
        let setting = ("org.freedesktop.appearance", "color-scheme");
        let scheme: OwnedVariant =
            self.ask(service, path, "org.freedesktop.portal.Settings.Read", &setting)?;
        match scheme.downcast_ref::<u32>().ok()? {
            1 => Some(true),
            2 => Some(false),
            _ => None,
        }
    }
}

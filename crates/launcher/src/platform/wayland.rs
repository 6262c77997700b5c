//! Idleness from a Wayland compositor, which also minds whatever holds the display awake.

use std::time::Duration;

use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_seat::WlSeat;
use wayland_client::{Connection, Dispatch, EventQueue, QueueHandle, delegate_noop};
use wayland_protocols::ext::idle_notify::v1::client::ext_idle_notification_v1::{
    self, ExtIdleNotificationV1,
};
use wayland_protocols::ext::idle_notify::v1::client::ext_idle_notifier_v1::ExtIdleNotifierV1;
use wayland_protocols_plasma::idle::client::org_kde_kwin_idle::OrgKdeKwinIdle;
use wayland_protocols_plasma::idle::client::org_kde_kwin_idle_timeout::{self, OrgKdeKwinIdleTimeout};

/// A pause in the input this long wakes us to see whether the time to wait has been changed.
const SHORT_PAUSE: Duration = Duration::from_secs(10);

pub struct IdleNotifier {
    queue: EventQueue<Idled>,
    protocol: Protocol,
    seat: WlSeat,
}

enum Protocol {
    Standard(ExtIdleNotifierV1),
    /// Its forerunner, which is all that sway has before 1.8.
    Kde(OrgKdeKwinIdle),
}

struct Idled(bool);

/// Whether a timer ends the wait, or only wakes us.
struct Ends(bool);

impl IdleNotifier {
    /// None where there is no compositor, or it tells no idleness.
    pub fn connect() -> Option<Self> {
        let (globals, queue) = registry_queue_init(&Connection::connect_to_env().ok()?).ok()?;
        let handle = queue.handle();
        let standard = globals.bind(&handle, 1..=1, ()).map(Protocol::Standard);
        let protocol = standard.or_else(|_| globals.bind(&handle, 1..=1, ()).map(Protocol::Kde)).ok()?;
        Some(Self { protocol, seat: globals.bind(&handle, 1..=1, ()).ok()?, queue })
    }

    /// Sleeps until there has been no input for `time`, counted from now at the earliest.
    pub fn wait(&mut self, time: &dyn Fn() -> Duration) -> anyhow::Result<()> {
        let mut idled = Idled(false);
        while !idled.0 {
            let armed = time();
            let releases = [self.timer(armed, Ends(true)), self.timer(SHORT_PAUSE, Ends(false))];
            while !idled.0 && time() == armed {
                self.queue.blocking_dispatch(&mut idled)?;
            }
            releases.into_iter().for_each(|release| release());
        }
        Ok(())
    }

    /// Returns what releases it.
    fn timer(&self, time: Duration, ends: Ends) -> Box<dyn FnOnce()> {
        let (milliseconds, handle) = (time.as_millis() as u32, self.queue.handle());
        match &self.protocol {
            Protocol::Standard(notifier) => {
                let timer = notifier.get_idle_notification(milliseconds, &self.seat, &handle, ends);
                Box::new(move || timer.destroy())
            }
            Protocol::Kde(notifier) => {
                let timer = notifier.get_idle_timeout(&self.seat, milliseconds, &handle, ends);
                Box::new(move || timer.release())
            }
        }
    }
}

/// Handles the events of `$proxy` by asking whether each is `$idle`.
macro_rules! idles_at {
    ($proxy:ty, $idle:path) => {
        impl Dispatch<$proxy, Ends> for Idled {
            fn event(
                idled: &mut Self,
                _: &$proxy,
                event: <$proxy as wayland_client::Proxy>::Event,
                ends: &Ends,
                _: &Connection,
                _: &QueueHandle<Self>,
            ) {
                if ends.0 {
                    idled.0 = matches!(event, $idle);
                }
            }
        }
    };
}
idles_at!(ExtIdleNotificationV1, ext_idle_notification_v1::Event::Idled);
idles_at!(OrgKdeKwinIdleTimeout, org_kde_kwin_idle_timeout::Event::Idle);

impl Dispatch<WlRegistry, GlobalListContents> for Idled {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

delegate_noop!(Idled: ignore WlSeat);
delegate_noop!(Idled: ExtIdleNotifierV1);
delegate_noop!(Idled: OrgKdeKwinIdle);

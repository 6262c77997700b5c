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

pub struct IdleNotifier {
    queue: EventQueue<Idled>,
    notifier: ExtIdleNotifierV1,
    seat: WlSeat,
}

struct Idled(bool);

impl IdleNotifier {
    /// None where there is no compositor, or it lacks ext-idle-notify.
    pub fn connect() -> Option<Self> {
        let (globals, queue) = registry_queue_init(&Connection::connect_to_env().ok()?).ok()?;
        let notifier = globals.bind(&queue.handle(), 1..=1, ()).ok()?;
        let seat = globals.bind(&queue.handle(), 1..=1, ()).ok()?;
        Some(Self { queue, notifier, seat })
    }

    /// Sleeps until there has been no input for `time`, counted from now at the earliest.
    pub fn wait(&mut self, time: Duration) -> anyhow::Result<()> {
        let notification = self.notifier.get_idle_notification(
            time.as_millis() as u32,
            &self.seat,
            &self.queue.handle(),
            (),
        );
        let mut idled = Idled(false);
        while !idled.0 {
            self.queue.blocking_dispatch(&mut idled)?;
        }
        notification.destroy();
        Ok(())
    }
}

impl Dispatch<ExtIdleNotificationV1, ()> for Idled {
    fn event(
        idled: &mut Self,
        _: &ExtIdleNotificationV1,
        event: ext_idle_notification_v1::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        idled.0 = matches!(event, ext_idle_notification_v1::Event::Idled);
    }
}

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

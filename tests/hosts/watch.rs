//! `vivarium watch` on real idle time.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use x11rb::protocol::screensaver::ConnectionExt;

use super::{CHEAP, animated};
use crate::support::rig::{Desk, PROGRAM, Process, rect, until};

pub const STARTS: &str = "the saver starts";

#[test]
fn it_starts_the_saver_each_time_that_x_is_idle_unless_a_film_plays() {
    let desk = Desk::new(160, 120);
    let suspend = |on: bool| desk.x11.connection.screensaver_suspend(on.into()).unwrap().check().unwrap();
    suspend(true);
    let watch = desk.vivarium(&format!("watch --idle-minutes 0.02 {CHEAP}"));
    std::thread::sleep(Duration::from_secs(4));
    assert!(!watch.said().contains(STARTS));
    suspend(false);
    for round in 1..=2 {
        until("it starts", || watch.said().matches(STARTS).count() == round);
        assert!(desk.x11.idle().unwrap() >= Duration::from_millis(1200));
        animated(|| desk.picture(rect(0, 0, 160, 120)));
        desk.run("xdotool key a");
        until("it ends", || watch.said().matches("ended by").count() == round);
    }
}

struct Mutter;

#[zbus::interface(name = "org.gnome.Mutter.IdleMonitor")]
impl Mutter {
    fn get_idletime(&self) -> u64 {
        600_000
    }
}

struct SessionManager(Arc<AtomicBool>);

#[zbus::interface(name = "org.gnome.SessionManager")]
impl SessionManager {
    fn is_inhibited(&self, flags: u32) -> bool {
        flags & 8 != 0 && self.0.load(Relaxed)
    }
}

/// GNOME itself is too heavy to run, so a real bus carries stand-ins for its two services.
#[test]
fn under_gnome_it_asks_mutter_and_the_session_manager() {
    let desk = Desk::new(160, 120);
    let mut daemon = Process::start(
        desk.command("dbus-daemon").args(["--session", "--print-address"]).stdout(Stdio::piped()),
    );
    let mut address = String::new();
    BufReader::new(daemon.child.stdout.as_mut().unwrap()).read_line(&mut address).unwrap();
    let film = Arc::new(AtomicBool::new(true));
    let services = zbus::connection::Builder::address(address.trim())
        .name("org.gnome.Mutter.IdleMonitor")
        .name("org.gnome.SessionManager")
        .serve_at("/org/gnome/Mutter/IdleMonitor/Core", Mutter)
        .serve_at("/org/gnome/SessionManager", SessionManager(film.clone()));
    let _services = zbus::block_on(services.build()).unwrap();

    let mut command = desk.home.command(PROGRAM);
    command
        .args(["watch", "--idle-minutes", "0.01"])
        .env("WAYLAND_DISPLAY", "absent")
        .env("DBUS_SESSION_BUS_ADDRESS", address.trim());
    let mut watch = Process::start(&mut command);
    std::thread::sleep(Duration::from_secs(3));
    assert!(watch.is_running() && !watch.said().contains(STARTS));
    film.store(false, Relaxed);
    watch.until_it_says(STARTS);
}

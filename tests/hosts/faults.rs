//! The device, the surface and the server, each destroyed under a running saver.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex};

use render::gpu::Gpu;
use sim_core::random::Seed;
use vivarium::cli::Cli;
use vivarium::config::Config;
use vivarium::hosts::hack::Borrowed;
use vivarium::player::Playlist;
use vivarium::policy::monitors::{Monitor, Rect};
use vivarium::policy::power::Allowance;
use vivarium::projector::{Canvas, Message, Programme, Projector, Report, Screen};
use x11rb::protocol::xproto::ConnectionExt;

use super::{CHEAP, animated, until_black};
use crate::support::rig::{Desk, rect, until};

const PLACE: Rect = Rect { origin: glam::IVec2::ZERO, size: glam::UVec2::new(160, 120) };
const FULL: Allowance = Allowance { light: 1.0, rate: 1.0 };

/// A real window that can be swapped for another, or made to refuse surfaces.
struct Fickle {
    window: Mutex<Borrowed>,
    refuses: AtomicBool,
    refusals: AtomicU32,
}

impl Canvas for Fickle {
    fn describe(&self) -> wgpu::InstanceDescriptor {
        self.window.lock().unwrap().describe()
    }

    fn surface(&self, instance: &wgpu::Instance) -> anyhow::Result<wgpu::Surface<'static>> {
        if self.refuses.load(Relaxed) {
            self.refusals.fetch_add(1, Relaxed);
            anyhow::bail!("refused");
        }
        self.window.lock().unwrap().surface(instance)
    }

    fn release(&self) {
        self.window.lock().unwrap().release();
    }
}

fn borrowed(desk: &Desk) -> Borrowed {
    Borrowed::new(desk.x11.clone(), desk.window(PLACE), desk.x11.screen().root_visual)
}

fn project(desk: &Desk) -> (Projector, Screen, Arc<Fickle>, Receiver<Gpu>) {
    let flags =
        Cli::parse_words(format!("vivarium {CHEAP}").split(' ').map(Into::into).collect()).unwrap().flags;
    let config = Config { flags, ..Config::default() };
    let (opened, devices) = channel();
    let projector = Projector::start(
        Programme { playlist: Playlist::new(&config.general(), Seed(1)), config, head_start: 0.0 },
        move |report| {
            if let Report::Drawing(gpu) = report {
                let _ = opened.send(gpu);
            }
        },
    );
    let canvas =
        Arc::new(Fickle { window: Mutex::new(borrowed(desk)), refuses: false.into(), refusals: 0.into() });
    let screen = Screen {
        id: 1,
        canvas: canvas.clone(),
        monitor: Monitor::alone(PLACE.size),
        refresh_rate: None,
        hidden: false,
    };
    projector.send(Message::Screens(vec![screen.clone()]));
    projector.send(Message::Allowance(FULL));
    animated(|| desk.picture(PLACE));
    (projector, screen, canvas, devices)
}

/// So that the server is not stopped under a driver that shares our process.
fn stop(projector: Projector, screen: Screen, canvas: Arc<Fickle>) {
    drop((projector, screen));
    until("the projector ends", || Arc::strong_count(&canvas) == 1);
}

#[test]
fn a_lost_device_is_replaced_and_until_then_the_screen_is_black() {
    let desk = Desk::new(160, 120);
    let (projector, screen, canvas, devices) = project(&desk);
    canvas.refuses.store(true, Relaxed);
    devices.recv().unwrap().device.destroy();
    until("a new device is tried", || canvas.refusals.load(Relaxed) > 0);
    until_black(|| desk.picture(PLACE));
    canvas.refuses.store(false, Relaxed);
    animated(|| desk.picture(PLACE));
    assert!(!devices.recv().unwrap().is_broken());
    stop(projector, screen, canvas);
}

#[test]
fn a_lost_surface_is_replaced() {
    let desk = Desk::new(160, 120);
    let (projector, screen, canvas, _) = project(&desk);
    let old = desk.windows()[0];
    *canvas.window.lock().unwrap() = borrowed(&desk);
    desk.x11.connection.destroy_window(old).unwrap().check().unwrap();
    animated(|| desk.picture(PLACE));
    stop(projector, screen, canvas);
}

#[test]
fn a_zero_size_or_a_display_that_is_off_only_pauses_it() {
    let desk = Desk::new(160, 120);
    let (projector, screen, canvas, devices) = project(&desk);
    let empty = Screen { monitor: Monitor::alone([0, 0].into()), ..screen.clone() };
    for (pause, resume) in [
        (Message::Screens(vec![empty]), Message::Screens(vec![screen.clone()])),
        (Message::Allowance(Allowance { rate: 0.0, ..FULL }), Message::Allowance(FULL)),
    ] {
        projector.send(pause);
        until("it stops drawing", || desk.frames_in(std::time::Duration::from_secs(1)) == 0);
        projector.send(resume);
        animated(|| desk.picture(PLACE));
    }
    assert_eq!(devices.try_iter().count(), 1);
    stop(projector, screen, canvas);
}

#[test]
fn it_ends_with_its_x_server() {
    for host in ["--root", "--fullscreen", "--window --size 160x120"] {
        let desk = Desk::new(160, 120);
        let mut saver = desk.vivarium(&format!("{host} {CHEAP}"));
        animated(|| desk.picture(rect(0, 0, 160, 120)));
        desk.server.signal(libc::SIGTERM);
        assert!(saver.ended().code().is_some_and(|status| status <= 1), "{host}: {:?}", saver.ended());
    }
}

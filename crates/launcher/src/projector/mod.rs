//! The projector: a thread that owns the device and the surfaces, and shows players on them.
//!
//! Hosts only send it messages, so input is answered and the program can end however busy or
//! stuck the driver is.

mod commands;
mod inbox;
mod lease;
mod output;
mod overlay;
mod session;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};
use std::time::{Duration, Instant};

use anyhow::anyhow;
use render::gpu::{Failures, Gpu};
use sim_core::Pointer;

pub use commands::Command;
use inbox::{Closed, Inbox};
pub use output::Output;
use session::Session;

use crate::config::Config;
use crate::player::Playlist;
use crate::policy::monitors::Monitor;
use crate::policy::power::Allowance;

/// The pauses before each try at a new device. After the last the screens stay black.
const RETRY_SECONDS: [f64; 6] = [0.2, 1.0, 4.0, 15.0, 60.0, 240.0];
/// A device that lasted this long was sound, so its loss starts the tries again.
const SOUND_AFTER: Duration = Duration::from_secs(60);

/// A host's window, as something to draw on.
pub trait Canvas: Send + Sync {
    /// GL presents only through an instance that knows the display.
    fn describe(&self) -> wgpu::InstanceDescriptor;
    fn surface(&self, instance: &wgpu::Instance) -> anyhow::Result<wgpu::Surface<'static>>;
    /// Called just before each frame is presented.
    fn announce_frame(&self) {}
    /// Whether waiting for the display lasts for as long as the window is hidden, as on Wayland.
    fn stalls_when_hidden(&self) -> bool {
        false
    }
    /// The surface is gone, and the window should be black.
    fn release(&self);
}

#[derive(Clone)]
pub struct Screen {
    /// It stays with the window.
    pub id: u64,
    pub canvas: Arc<dyn Canvas>,
    pub monitor: Monitor,
    pub refresh_rate: Option<f64>,
    pub hidden: bool,
}

pub enum Message {
    /// All of them, whenever one changes.
    Screens(Vec<Screen>),
    /// Nothing is drawn before the first.
    Allowance(Allowance),
    /// In the window's pixels.
    Pointer(Option<Pointer>),
    Command(Command),
}

/// How an attempt to open a device ended.
pub enum Report {
    Drawing(Gpu),
    /// There never was one, and the projector has stopped.
    NoDevice(anyhow::Error),
}

/// What to show.
#[derive(Clone)]
pub struct Programme {
    pub config: Config,
    pub playlist: Playlist,
    /// How much of the first scene's turn has gone already.
    pub head_start: f64,
}

/// The thread ends when the last clone is dropped.
#[derive(Clone)]
pub struct Projector(Sender<Message>);

impl Projector {
    pub fn start(programme: Programme, report: impl Fn(Report) + Send + 'static) -> Self {
        let (sender, messages) = channel();
        std::thread::spawn(move || supervise(programme, Inbox::new(messages), &report));
        Self(sender)
    }

    /// False if the projector has given up, which leaves the screens black.
    pub fn send(&self, message: Message) -> bool {
        self.0.send(message).is_ok()
    }
}

/// Holds a device only while there is light to show, and opens a new one when it fails.
fn supervise(mut programme: Programme, mut inbox: Inbox, report: &dyn Fn(Report)) -> Result<(), Closed> {
    let mut pauses = RETRY_SECONDS.iter();
    let (mut backend, mut failures) = (None, Failures::default());
    loop {
        while inbox.allowance.light == 0.0 || !inbox.is_seen() {
            inbox.wait(None)?;
        }
        let began = Instant::now();
        let played = catch_unwind(AssertUnwindSafe(|| {
            let session = Session::open(&programme, &inbox.screens, &failures)?;
            backend = Some(session.gpu().adapter.get_info().backend);
            report(Report::Drawing(session.gpu().clone()));
            session.play(&mut inbox)
        }));
        crate::platform::return_memory_soon();
        let Err(error) = played.unwrap_or_else(|_| Err(anyhow!("drawing panicked"))) else { continue };
        if error.is::<Closed>() {
            return Err(Closed);
        }
        let Some(backend) = backend else {
            report(Report::NoDevice(error));
            return Ok(());
        };
        // In case it was the scene that this driver could not draw.
        programme.playlist.advance();
        if began.elapsed() > SOUND_AFTER {
            pauses = RETRY_SECONDS.iter();
        } else {
            failures.note(backend);
        }
        let Some(&pause) = pauses.next() else {
            log::error!("{error:#}; giving up, so the screen stays black");
            return Ok(());
        };
        log::warn!("{error:#}; trying again in {pause} s");
        inbox.wait_until(Instant::now() + Duration::from_secs_f64(pause))?;
    }
}

/// The id stands for the canvas.
impl PartialEq for Screen {
    fn eq(&self, other: &Self) -> bool {
        let state = |screen: &Self| (screen.id, screen.monitor, screen.refresh_rate, screen.hidden);
        state(self) == state(other)
    }
}

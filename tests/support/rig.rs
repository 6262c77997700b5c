//! Real processes on a real X server, for the tests of hosts and for the benchmark.

use std::io::{BufRead, BufReader, Read, Seek};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use glam::{IVec2, UVec2};
use render::gpu::Picture;
use tempfile::TempDir;
use vivarium::platform::x11::X11;
use vivarium::policy::monitors::Rect;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::damage::{ConnectionExt as _, NotifyEvent, ReportLevel};
use x11rb::protocol::xproto::{
    ConnectionExt as _, CreateWindowAux, ImageFormat, MapState, Window, WindowClass,
};
use x11rb::xcb_ffi::XCBConnection;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_vivarium");
/// Only a failure waits this long, so it can allow for a machine that is very busy.
const PATIENCE: Duration = Duration::from_secs(120);
const BETWEEN_LOOKS: Duration = Duration::from_millis(40);
/// A pixel this far along the screen's diagonal is clear of any window's border.
const PROBE: i16 = 8;

pub fn rect(x: i32, y: i32, width: u32, height: u32) -> Rect {
    Rect { origin: IVec2::new(x, y), size: UVec2::new(width, height) }
}

#[track_caller]
pub fn eventually<Found>(what: &str, mut look: impl FnMut() -> Option<Found>) -> Found {
    let began = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "this never happened: {what}");
        std::thread::sleep(BETWEEN_LOOKS);
    }
}

#[track_caller]
pub fn until(what: &str, mut holds: impl FnMut() -> bool) {
    eventually(what, || holds().then_some(()));
}

/// The standard output of a command that must succeed.
#[track_caller]
pub fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let printed = String::from_utf8_lossy(&output.stdout).into_owned();
    assert!(output.status.success(), "{command:?}: {printed}{}", String::from_utf8_lossy(&output.stderr));
    printed
}

/// A child that ends with the test, along with its own children.
pub struct Process {
    pub child: Child,
    messages: tempfile::NamedTempFile,
}

impl Process {
    #[track_caller]
    pub fn start(command: &mut Command) -> Self {
        let messages = tempfile::NamedTempFile::new().unwrap();
        let started =
            command.stdin(Stdio::null()).stderr(messages.reopen().unwrap()).process_group(0).spawn();
        Self { child: started.unwrap_or_else(|error| panic!("{command:?}: {error}")), messages }
    }

    /// Its standard error so far.
    pub fn said(&self) -> String {
        let (mut file, mut bytes) = (self.messages.as_file(), Vec::new());
        file.rewind().and_then(|()| file.read_to_end(&mut bytes)).unwrap();
        String::from_utf8_lossy_owned(bytes)
    }

    #[track_caller]
    pub fn until_it_says(&self, words: &str) {
        until(&format!("it says {words:?}"), || self.said().contains(words));
    }

    pub fn is_running(&mut self) -> bool {
        self.child.try_wait().unwrap().is_none()
    }

    #[track_caller]
    pub fn ended(&mut self) -> ExitStatus {
        eventually("it ends", || self.child.try_wait().unwrap())
    }

    pub fn signal(&self, signal: i32) {
        // SAFETY: `kill` touches no memory, and the id is that of our own child.
        unsafe { libc::kill(self.child.id() as i32, signal) };
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("process {} said:\n{}", self.child.id(), self.said());
        }
        // Gently first, so that a server removes its socket.
        for signal in [libc::SIGTERM, libc::SIGKILL] {
            if self.is_running() {
                // SAFETY: `kill` touches no memory, and the group is the one that our child leads.
                unsafe { libc::kill(-(self.child.id() as i32), signal) };
                (0..50).take_while(|_| self.is_running()).for_each(|_| std::thread::sleep(BETWEEN_LOOKS / 2));
            }
        }
    }
}

/// An empty home folder, whose commands see nothing of the real user's settings or desktop.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self::named("home")
    }

    pub fn named(prefix: &str) -> Self {
        Self(TempDir::with_prefix(prefix).unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env_clear().env("PATH", std::env::var_os("PATH").unwrap()).env("LANG", "C.UTF-8");
        command.env("HOME", self.path()).env("XDG_RUNTIME_DIR", self.path()).current_dir(self.path());
        // Compiling shaders again for each home would take longer than the tests.
        command.env("MESA_SHADER_CACHE_DIR", concat!(env!("CARGO_TARGET_TMPDIR"), "/shaders"));
        command.env("RUST_LOG", "vivarium=debug");
        command
    }
}

/// An X server of its own, and a home.
pub struct Desk {
    pub x11: Arc<X11>,
    pub display: String,
    pub server: Process,
    pub home: Home,
}

impl Desk {
    pub fn new(width: u32, height: u32) -> Self {
        let screen = format!("{width}x{height}x24");
        let arguments =
            ["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-s", "0", "-screen", "0", &screen];
        let mut server = Process::start(Command::new("Xvfb").args(arguments).stdout(Stdio::piped()));
        let mut number = String::new();
        BufReader::new(server.child.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());
        Self { x11: Arc::new(X11::connect(Some(&display)).unwrap()), display, server, home: Home::new() }
    }

    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = self.home.command(program);
        command.env("DISPLAY", &self.display);
        command
    }

    /// Runs a line of words to its end.
    #[track_caller]
    pub fn run(&self, line: &str) -> String {
        let mut words = line.split_whitespace();
        output_of(self.command(words.next().unwrap()).args(words))
    }

    pub fn vivarium(&self, line: &str) -> Process {
        Process::start(self.command(PROGRAM).args(line.split_whitespace()))
    }

    pub fn root(&self) -> Window {
        self.x11.screen().root
    }

    /// A white window, such as a host would offer.
    pub fn window(&self, Rect { origin, size }: Rect) -> Window {
        let (connection, screen) = (&self.x11.connection, self.x11.screen());
        let (id, white) =
            (connection.generate_id().unwrap(), CreateWindowAux::new().background_pixel(screen.white_pixel));
        let ([x, y], [width, height]) = (origin.as_i16vec2().into(), size.as_u16vec2().into());
        connection
            .create_window(0, id, screen.root, x, y, width, height, 0, WindowClass::INPUT_OUTPUT, 0, &white)
            .unwrap();
        connection.map_window(id).unwrap().check().unwrap();
        id
    }

    /// The top windows that can be seen.
    pub fn windows(&self) -> Vec<Window> {
        let connection = &self.x11.connection;
        let is_seen = |window: &Window| {
            connection
                .get_window_attributes(*window)
                .unwrap()
                .reply()
                .is_ok_and(|found| found.map_state == MapState::VIEWABLE)
        };
        connection
            .query_tree(self.root())
            .unwrap()
            .reply()
            .unwrap()
            .children
            .into_iter()
            .filter(is_seen)
            .collect()
    }

    pub fn picture(&self, place: Rect) -> Picture {
        self.picture_in(self.root(), place).unwrap()
    }

    pub fn picture_in(&self, window: Window, Rect { origin, size }: Rect) -> Option<Picture> {
        let ([x, y], [width, height]) = (origin.as_i16vec2().into(), size.as_u16vec2().into());
        let image = self
            .x11
            .connection
            .get_image(ImageFormat::Z_PIXMAP, window, x, y, width, height, !0)
            .ok()?
            .reply()
            .ok()?;
        Some(Picture {
            size,
            pixels: image.data.as_chunks().0.iter().map(|&[b, g, r, _]| [r, g, b, 255]).collect(),
        })
    }

    /// Starts to note the frames that anyone draws near the screen's top left corner, as the server sees them.
    pub fn frames(&self) -> Frames {
        let connection = X11::connect(Some(&self.display)).unwrap().connection;
        connection.damage_query_version(1, 1).unwrap().reply().unwrap();
        connection
            .damage_create(connection.generate_id().unwrap(), self.root(), ReportLevel::RAW_RECTANGLES)
            .unwrap();
        let frames = Frames(connection);
        // The server opens by reporting the whole screen.
        frames.take();
        frames
    }

    pub fn frames_in(&self, time: Duration) -> u32 {
        let frames = self.frames();
        std::thread::sleep(time);
        frames.take()
    }
}

pub struct Frames(XCBConnection);

impl Frames {
    /// How many have come since it was last asked.
    pub fn take(&self) -> u32 {
        self.0.get_input_focus().unwrap().reply().unwrap();
        // A frame may arrive in bands, of which one holds the probe.
        let holds = |start: i16, length: u16| (start..start + length as i16).contains(&PROBE);
        let is_frame = |event: &Event| match event {
            Event::DamageNotify(NotifyEvent { area, .. }) => {
                holds(area.x, area.width) && holds(area.y, area.height)
            }
            _ => false,
        };
        std::iter::from_fn(|| self.0.poll_for_event().unwrap()).filter(is_frame).count() as u32
    }
}

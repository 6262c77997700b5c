//! Under a headless sway.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;

use render::gpu::Picture;
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask};

use super::watch::STARTS;
use super::{CHEAP, animated, download, unprivileged, until_black};
use crate::support::rig::{Desk, Home, Process, eventually, output_of, until};

const CONFIG: &str = "xwayland disable\noutput HEADLESS-1 mode 320x180 pos 0 0\noutput HEADLESS-2 mode 200x240 pos 320 0\noutput HEADLESS-3 mode 240x160\noutput X11-1 mode 160x120 pos -160 0\n";

struct Sway {
    _process: Process,
    home: Home,
    program: PathBuf,
    /// This sway cannot remove a headless output, so the one to unplug is a window on an X server.
    desk: Option<Desk>,
}

fn closing_atoms(desk: &Desk) -> [u32; 2] {
    ["WM_PROTOCOLS", "WM_DELETE_WINDOW"]
        .map(|name| desk.x11.connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom)
}

impl Sway {
    fn start() -> Self {
        Self::on(None)
    }

    fn on(desk: Option<Desk>) -> Self {
        // sway only looks these up, so they must exist before it starts.
        let _ = desk.as_ref().map(closing_atoms);
        let home = Home::new();
        std::fs::write(home.path().join("sway.conf"), CONFIG).unwrap();
        let wlroots = [
            ("BACKENDS", if desk.is_some() { "headless,x11" } else { "headless" }),
            ("HEADLESS_OUTPUTS", "2"),
            ("RENDERER", "pixman"),
            ("LIBINPUT_NO_DEVICES", "1"),
        ];
        let mut sway = home.command("sway");
        sway.envs(desk.iter().map(|desk| ("DISPLAY", &desk.display)));
        sway.args(["--config", "sway.conf", "--unsupported-gpu"]).env("SWAYSOCK", home.path().join("ipc"));
        let process = Process::start(unprivileged(
            &home,
            sway.envs(wlroots.map(|(name, value)| (format!("WLR_{name}"), value))),
        ));
        let sway = Self { _process: process, program: download(&home), home, desk };
        until("sway starts", || sway.command("swaymsg").arg("nop").output().unwrap().status.success());
        sway
    }

    fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = self.home.command(program);
        unprivileged(
            &self.home,
            command.env("WAYLAND_DISPLAY", "wayland-1").env("SWAYSOCK", self.home.path().join("ipc")),
        );
        command
    }

    fn tell(&self, words: &str) -> String {
        output_of(self.command("swaymsg").args(words.split(' ')))
    }

    fn vivarium(&self, line: &str) -> Process {
        Process::start(self.command(&self.program).args(line.split(' ')))
    }

    fn unplug_x11_output(&self) {
        let desk = self.desk.as_ref().unwrap();
        let (connection, window) = (&desk.x11.connection, desk.windows()[0]);
        let [protocols, delete] = closing_atoms(desk);
        let close = ClientMessageEvent::new(32, window, protocols, [delete, 0, 0, 0, 0]);
        connection.send_event(false, window, EventMask::NO_EVENT, close).unwrap().check().unwrap();
    }

    /// Slowly, because the seat has no keyboard until wtype brings one.
    fn press_a_key(&self) {
        output_of(self.command("wtype").args(["-s", "1000", "-k", "a", "-s", "300"]));
    }

    fn picture(&self, output: u32) -> Picture {
        let grab = || self.command("grim").args(["-o", &format!("HEADLESS-{output}"), "-"]).output().unwrap();
        eventually("grim sees the output", || Picture::from_png(&grab().stdout).ok())
    }

    /// The saver reaches into every corner: nothing of sway's flat background is left.
    fn until_covered(&self, output: u32) {
        animated(|| self.picture(output));
        until("it is covered", || {
            let Picture { size, pixels } = self.picture(output);
            let corners = [0, size.x - 1, size.element_product() - size.x, size.element_product() - 1];
            corners.iter().all(|&corner| pixels[corner as usize][2] > pixels[corner as usize][0])
        });
    }
}

#[test]
#[ignore = "needs --all-hosts"]
fn every_output_stays_covered_through_changes() {
    let sway = Sway::on(Some(Desk::new(160, 120)));
    let mut saver = sway.vivarium(CHEAP);
    [1, 2].into_iter().for_each(|output| sway.until_covered(output));
    let tree = sway.tell("-t get_tree");
    assert_eq!(tree.matches("\"app_id\": \"vivarium\"").count(), 3);
    assert!(!tree.contains("\"inhibit_idle\": true"));

    sway.tell("create_output");
    sway.until_covered(3);
    for change in ["scale 2", "scale 1.5", "transform 90"] {
        sway.tell(&format!("output HEADLESS-2 {change}"));
        sway.until_covered(2);
    }
    sway.unplug_x11_output();
    until("its window goes", || sway.tell("-t get_tree").matches("\"app_id\": \"vivarium\"").count() == 3);
    [1, 2, 3].into_iter().for_each(|output| sway.until_covered(output));

    // A window on a workspace that nobody sees must not hold up the others.
    for hidden in [1, 2] {
        sway.tell(&format!("focus output HEADLESS-{hidden} ; workspace empty{hidden}"));
        sway.until_covered(3);
    }
    sway.tell("focus output HEADLESS-2 ; workspace prev_on_output");
    sway.until_covered(2);

    assert!(saver.is_running());
    sway.press_a_key();
    assert!(saver.ended().success());
}

#[test]
#[ignore = "needs --all-hosts"]
fn under_primary_the_other_outputs_are_black() {
    let sway = Sway::start();
    let _saver = sway.vivarium(&format!("{CHEAP} --monitors primary"));
    sway.until_covered(1);
    until_black(|| sway.picture(2));
}

#[test]
#[ignore = "needs --all-hosts"]
fn watch_starts_it_when_sway_is_idle() {
    let sway = Sway::start();
    let watch = sway.vivarium(&format!("watch --idle-minutes 0.03 {CHEAP}"));
    watch.until_it_says(STARTS);
    sway.until_covered(1);
    sway.press_a_key();
    watch.until_it_says("ended by");
    until("it starts again", || watch.said().matches(STARTS).count() == 2);
}

#[test]
#[ignore = "needs --all-hosts"]
fn the_manuals_swayidle_line_starts_it_and_holds_nothing_up() {
    let sway = Sway::start();
    let manual = std::fs::read_to_string(crate::support::repository().join("docs/installing.md")).unwrap();
    let line = manual.lines().find_map(|line| line.strip_prefix("exec swayidle ")).unwrap();
    let saver = format!("{} {CHEAP} &", sway.program.display());
    let line = line
        .replace("300", "1")
        .replace("600", "2")
        .replace("vivarium &", &saver)
        .replace("swaylock -f", "touch locked");
    let _swayidle = Process::start(sway.command("sh").args(["-c", &format!("exec swayidle {line}")]));
    sway.until_covered(1);
    until("the next step runs", || sway.home.path().join("locked").exists());
}

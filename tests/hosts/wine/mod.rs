//! The real `Vivarium.scr` under Wine. Its cases share one prefix, which is slow to make.

use std::collections::BTreeSet;
use std::process::Command;

use render::gpu::Picture;
use x11rb::protocol::xproto::ConnectionExt;

use super::fullscreen::window_manager;
use super::{CHEAP, animated, packaged};
use crate::support::repository;
use crate::support::rig::{Desk, Process, eventually, output_of, rect, until};

const DESKTOP: &str = r"HKCU\Control Panel\Desktop";

struct Wine(Desk);

impl Wine {
    fn start() -> Self {
        let wine = Self(Desk::new(800, 560));
        output_of(
            wine.0.command("bsdtar").args(["--strip-components=1", "-xf"]).arg(packaged("windows", ".zip")),
        );
        // Not by its output, which stays open for as long as Wine's services run.
        assert!(wine.spawn("wineboot --init").ended().success());
        let (sources, library) =
            (repository().join("tests/hosts/wine"), ".wine/drive_c/windows/system32/bcryptprimitives.dll");
        let compile = || wine.0.command("x86_64-w64-mingw32-gcc");
        output_of(compile().arg(sources.join("prng.c")).args(["-shared", "-ladvapi32", "-o", library]));
        output_of(compile().arg(sources.join("panel.c")).args(["-lgdi32", "-o", "panel.exe"]));
        wine
    }

    fn command(&self) -> Command {
        let mut wine = self.0.command("wine");
        wine.env("WINEDLLOVERRIDES", "mscoree=;mshtml=;winemenubuilder.exe=").env("WINEDEBUG", "-all");
        wine
    }

    fn spawn(&self, line: &str) -> Process {
        Process::start(self.command().args(line.split_whitespace()))
    }

    fn run(&self, words: &[&str]) -> String {
        let printed = self.0.home.path().join("printed");
        let mut process =
            Process::start(self.command().args(words).stdout(std::fs::File::create(&printed).unwrap()));
        assert!(process.ended().success(), "{words:?}");
        String::from_utf8_lossy_owned(std::fs::read(printed).unwrap())
    }

    /// The stand-in for Screen Saver Settings, and its window's handle.
    fn panel(&self) -> (Process, String) {
        let panel = self.spawn("panel.exe");
        panel.until_it_says(".");
        let said = panel.said();
        (panel, said.split("handle ").nth(1).unwrap().split('.').next().unwrap().to_owned())
    }

    /// What a child window presents. Wine 8 keeps that in an X window off the screen, and cannot copy it onto
    /// another process's window, as it cannot even a plain GDI rectangle.
    fn preview(&self) -> Picture {
        let (connection, place) = (&self.0.x11.connection, rect(0, 0, 152, 112));
        let children =
            |window| connection.query_tree(window).unwrap().reply().map_or_default(|tree| tree.children);
        let is_off_screen = |window: &u32| {
            self.0.x11.place_of(*window).is_ok_and(|found| found.size == place.size && found.origin.x < 0)
        };
        eventually("a child window presents", || {
            let windows = children(self.0.root()).into_iter().flat_map(children).filter(is_off_screen);
            self.0.picture_in(windows.max()?, place)
        })
    }

    fn has_window(&self, title: &str) -> bool {
        self.0
            .command("xdotool")
            .args(["search", "--onlyvisible", "--name", title])
            .output()
            .unwrap()
            .status
            .success()
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        // The server of this prefix alone.
        let _ = self.0.command("wineserver").arg("--kill").status();
    }
}

#[test]
#[ignore = "needs --all-hosts"]
fn the_scr_keeps_windows_protocol() {
    let wine = Wine::start();
    let _manager = window_manager(&wine.0);
    only_the_exe_has_a_console(&wine);
    it_runs_until_input(&wine);
    a_preview_ends_with_its_parent(&wine);
    it_opens_the_dialog(&wine);
    installing_changes_just_two_values(&wine);
}

fn only_the_exe_has_a_console(wine: &Wine) {
    let headers = |program| wine.0.run(&format!("x86_64-w64-mingw32-objdump -p {program}"));
    assert!(headers("vivarium.exe").contains("(Windows CUI)"));
    let scr = headers("Vivarium.scr");
    assert!(scr.contains("(Windows GUI)"));
    // A string table, the icon group numbered 100, a version and a manifest.
    for resource in ["0x000006", "0x00000e", "0x000064", "0x000010", "0x000018"] {
        assert!(scr.contains(&format!("Entry: ID: {resource}")), "{resource}");
    }
    assert!(wine.run(&["vivarium.exe", "list"]).contains("wator"));
}

fn it_runs_until_input(wine: &Wine) {
    for (form, input) in
        [("/s", "key a"), ("/S", "mousemove 420 300 sleep 0.2 mousemove 440 300"), ("-s", "click 1")]
    {
        wine.0.run("xdotool mousemove 400 300");
        let mut saver = wine.spawn(&format!("Vivarium.scr {form} {CHEAP}"));
        animated(|| wine.0.picture(rect(600, 0, 200, 560)));
        wine.0.run("xdotool mousemove 402 301");
        animated(|| wine.0.picture(rect(0, 0, 200, 560)));
        assert!(saver.is_running());
        wine.0.run(&format!("xdotool {input}"));
        assert!(saver.ended().success(), "{form}");
    }
    let log = output_of(wine.0.command("find").args([
        ".wine/drive_c",
        "-name",
        "vivarium.log",
        "-exec",
        "cat",
        "{}",
        "+",
    ]));
    // Wine's DX12 cannot compile the shaders, which makes this a real test of moving to the next backend.
    assert!(log.contains("on vulkan") && log.contains("showing chase"), "{log}");
}

fn a_preview_ends_with_its_parent(wine: &Wine) {
    for (form, is_killed) in [("/p ", false), ("/P:", true)] {
        let (panel, handle) = wine.panel();
        let mut preview = wine.spawn(&format!("Vivarium.scr {form}{handle} {CHEAP}"));
        animated(|| wine.preview());
        wine.0.run("xdotool mousemove 60 60 mousemove 120 100 click 1 key a");
        animated(|| wine.preview());
        panel.until_it_says("is filled by a child");
        assert!(preview.is_running() && preview.said().contains("152x112"));
        if is_killed {
            panel.signal(libc::SIGKILL);
        } else {
            std::fs::write(wine.0.home.path().join("destroy"), "").unwrap();
        }
        assert!(preview.ended().success(), "{form}");
    }
    for line in ["/p 987654", "/p -5", "/p nonsense", "/p", "/a 1"] {
        let mut saver = wine.spawn(&format!("Vivarium.scr {line}"));
        assert!(saver.ended().success() && !saver.said().contains("vivarium:"), "{line}");
    }
}

fn it_opens_the_dialog(wine: &Wine) {
    let (panel, handle) = wine.panel();
    for form in ["", "/c", &format!("/c:{handle}")] {
        let mut dialog = wine.spawn(&format!("Vivarium.scr {form}"));
        until("the dialog opens", || wine.has_window("Vivarium Settings"));
        animated(|| wine.0.picture(rect(230, 110, 200, 100)));
        until("Esc closes it", || {
            wine.0.run("xdotool key Escape sleep 0.5").is_empty() && !dialog.is_running()
        });
        assert!(dialog.ended().success(), "{form}");
    }
    panel.until_it_says("is disabled");
    panel.until_it_says("is enabled");

    let mut dialog = Process::start(wine.command().arg("Vivarium.scr").env("WGPU_BACKEND", "metal"));
    until("a message box says that there is no adapter", || wine.has_window("^Vivarium$"));
    until("it is dismissed", || wine.0.run("xdotool key Return").is_empty() && !dialog.is_running());
    assert_eq!(dialog.ended().code(), Some(1));
}

fn installing_changes_just_two_values(wine: &Wine) {
    for (name, value) in
        [("SCRNSAVE.EXE", r"C:\theirs.scr"), ("ScreenSaveActive", "0"), ("ScreenSaverIsSecure", "1")]
    {
        wine.run(&["reg", "add", DESKTOP, "/f", "/v", name, "/d", value]);
    }
    let registry = || {
        wine.run(&["reg", "query", "HKCU", "/s"])
            .lines()
            .map(|line| line.trim().to_owned())
            .collect::<BTreeSet<_>>()
    };
    let before = registry();
    let told = wine.run(&["vivarium.exe", "install"]);
    let after = registry();
    let changed: BTreeSet<_> =
        after.symmetric_difference(&before).map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(changed, ["SCRNSAVE.EXE", "ScreenSaveActive"].into());
    assert!(changed.iter().all(|name| told.contains(name)), "{told}");

    let scr = after
        .iter()
        .find(|line| line.starts_with("SCRNSAVE.EXE"))
        .unwrap()
        .split("REG_SZ")
        .nth(1)
        .unwrap()
        .trim();
    let exe = scr.replace("Vivarium.scr", "vivarium.exe");
    std::fs::remove_file(wine.0.home.path().join("vivarium.exe")).unwrap();
    assert!(wine.run(&[&exe, "install"]).contains("Nothing needs to change"));
    wine.run(&[&exe, "uninstall"]);
    assert_eq!(registry(), before);
    assert_eq!(wine.0.run("find .wine/drive_c -iname vivarium.scr -o -iname vivarium.exe"), "");
}

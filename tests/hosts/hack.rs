//! In a window that belongs to an X11 host.

use std::os::unix::process::ExitStatusExt;
use std::time::Duration;

use x11rb::protocol::xproto::{ConfigureWindowAux, ConnectionExt};

use super::{CHEAP, animated, shown, until_black};
use crate::support::rig::{Desk, PROGRAM, Process, rect, until};

#[test]
fn every_hosts_way_of_naming_a_window_works() {
    let desk = Desk::new(400, 300);
    let (place, elsewhere) = (rect(0, 0, 160, 120), rect(200, 150, 160, 120));
    let decoy = desk.window(elsewhere);
    for (flags, variable) in [
        ("--root", "HEX"),
        ("--root --window-id HEX", "DECOY"),
        ("", "HEX"),
        ("-root", "DECIMAL"),
        (
            "-window-id DECIMAL -mono -install -noinstall -visual best -delay 100 -fps -no-fps -geometry 9x9-1+1",
            "",
        ),
    ] {
        let window = desk.window(place);
        let fill = |text: &str| {
            text.replace("HEX", &format!("0x{window:X}"))
                .replace("DECIMAL", &window.to_string())
                .replace("DECOY", &decoy.to_string())
        };
        let line = format!("{} {CHEAP}", fill(flags));
        let mut hack = Process::start(
            desk.command(PROGRAM).args(line.split_whitespace()).env("XSCREENSAVER_WINDOW", fill(variable)),
        );
        animated(|| desk.picture(place));
        assert_eq!(desk.windows(), [decoy, window], "{line}");
        assert!(desk.picture(elsewhere).pixels.iter().all(|pixel| *pixel == [255; 4]), "{line}");
        desk.x11.connection.destroy_window(window).unwrap().check().unwrap();
        assert!(hack.ended().success(), "{line}");
    }
}

#[test]
fn with_no_window_named_it_draws_on_the_root() {
    let desk = Desk::new(200, 120);
    let _hack = Process::start(
        desk.home.command(PROGRAM).args(["-root", "-display", &desk.display]).args(CHEAP.split(' ')),
    );
    animated(|| desk.picture(rect(0, 0, 200, 120)));
    assert_eq!(desk.windows(), []);
}

#[test]
fn it_follows_its_window_ignores_input_and_dies_of_sigterm() {
    for backend in ["vulkan", "gl"] {
        let desk = Desk::new(400, 300);
        let window = desk.window(rect(0, 0, 160, 120));
        let line = format!("--window-id {window} {CHEAP}");
        let mut hack =
            Process::start(desk.command(PROGRAM).args(line.split(' ')).env("WGPU_BACKEND", backend));
        animated(|| desk.picture(rect(0, 0, 160, 120)));
        hack.until_it_says(&format!("on {backend}"));
        desk.run("xdotool mousemove 20 20 mousemove 90 90 click 1 key a");

        let wider = ConfigureWindowAux::new().width(400).height(200);
        desk.x11.connection.configure_window(window, &wider).unwrap().check().unwrap();
        animated(|| desk.picture(rect(200, 0, 200, 200)));
        hack.until_it_says("400x200");

        hack.signal(libc::SIGSTOP);
        std::thread::sleep(Duration::from_secs(1));
        hack.signal(libc::SIGCONT);
        animated(|| desk.picture(rect(0, 0, 400, 200)));
        hack.signal(libc::SIGTERM);
        assert_eq!(hack.ended().signal(), Some(libc::SIGTERM));
    }
}

#[test]
fn when_vulkan_fails_gl_draws() {
    let desk = Desk::new(200, 120);
    let hack = Process::start(
        desk.command(PROGRAM).arg("--root").args(CHEAP.split(' ')).env("VK_ICD_FILENAMES", "/absent"),
    );
    animated(|| desk.picture(rect(0, 0, 200, 120)));
    hack.until_it_says("on gl");
}

#[test]
fn with_no_adapter_a_hack_waits_on_black_and_a_terminal_is_told() {
    let desk = Desk::new(200, 120);
    let window = desk.window(rect(0, 0, 160, 120));
    let start =
        |line: &str| Process::start(desk.command(PROGRAM).args(line.split(' ')).env("WGPU_BACKEND", "metal"));
    let mut hack = start(&format!("--window-id {window}"));
    hack.until_it_says("no graphics adapter works");
    until_black(|| desk.picture(rect(0, 0, 160, 120)));
    for line in ["--window", "--fullscreen"] {
        let mut typed = start(line);
        assert_eq!(typed.ended().code(), Some(1));
        assert!(typed.said().contains("error: no graphics adapter works. Install"), "{}", typed.said());
    }
    assert!(hack.is_running());
    let log = std::fs::read_to_string(desk.home.path().join(".local/state/vivarium/vivarium.log")).unwrap();
    assert!(log.contains("no graphics adapter works"), "{log}");
}

#[test]
fn an_unusable_window_or_display_is_an_error_and_never_fullscreen() {
    let desk = Desk::new(200, 120);
    for (id, words) in [
        ("wlembed-token", "is not an X11 window's id"),
        ("0x7abcde", "has no window 0x7abcde"),
        ("0", "has no window"),
    ] {
        let mut hack = Process::start(desk.command(PROGRAM).env("XSCREENSAVER_WINDOW", id));
        assert_eq!(hack.ended().code(), Some(1));
        assert!(hack.said().contains(words), "{}", hack.said());
    }
    for line in ["--root", "--window", "--fullscreen", "settings", "watch"] {
        let mut headless = Process::start(desk.home.command(PROGRAM).arg(line));
        assert_eq!(headless.ended().code(), Some(1));
        assert!(
            headless.said().contains("error: cannot reach") && !headless.said().contains(".rs"),
            "{}",
            headless.said()
        );
    }
}

#[test]
fn the_log_stays_bounded_however_many_write_to_it() {
    let home = crate::support::rig::Home::new();
    let folder = home.path().join(".local/state/vivarium");
    std::fs::create_dir_all(&folder).unwrap();
    for _ in 0..3 {
        std::fs::write(folder.join("vivarium.log"), "An old line\n".repeat(22_000)).unwrap();
        let mut hacks = [(); 4].map(|()| Process::start(home.command(PROGRAM).arg("--root")));
        assert!(hacks.iter_mut().all(|hack| hack.ended().code() == Some(1)));
        let sizes: Vec<_> =
            std::fs::read_dir(&folder).unwrap().map(|file| file.unwrap().metadata().unwrap().len()).collect();
        assert!(sizes.len() <= 2 && (1..300_000).contains(&sizes.iter().sum::<u64>()), "{sizes:?}");
    }
}

#[test]
fn a_broken_settings_file_does_not_stop_it() {
    let desk = Desk::new(200, 120);
    std::fs::write(
        desk.home.path().join("broken.toml"),
        "speed = 0,5\nscene = \"chase\"\nmax-fps = 15\nnonsense = 1\n",
    )
    .unwrap();
    let hack = desk.vivarium("--root --config broken.toml");
    animated(|| desk.picture(rect(0, 0, 200, 120)));
    assert_eq!(shown(&hack.said()), ["chase"]);
    assert!(hack.said().contains("broken.toml, line 1") && hack.said().contains("broken.toml, line 4"));
}

#[test]
fn it_blanks_by_the_servers_idle_time_but_not_as_a_preview() {
    let desk = Desk::new(400, 300);
    let (whole, corner) = (rect(0, 0, 400, 300), rect(300, 200, 100, 75));
    let (window, preview) = (desk.window(whole), desk.window(corner));
    let _preview = desk.vivarium(&format!("--window-id {preview} --blank-after 0.001 {CHEAP}"));
    let hack = desk.vivarium(&format!("--window-id {window} --blank-after 0.1 {CHEAP}"));
    let stirred = || {
        desk.run("xdotool key shift");
        desk.picture(rect(0, 0, 300, 200))
    };
    animated(stirred);
    hack.until_it_says("blanked");
    until_black(|| desk.picture(rect(0, 0, 300, 200)));
    // The last frame may still be on its way to the server, behind one that is already black.
    assert!(desk.frames_in(Duration::from_secs(1)) <= 1);
    assert_eq!(desk.frames_in(Duration::from_secs(2)), 0);
    animated(|| desk.picture(corner));
    animated(stirred);
}

#[test]
fn it_draws_nothing_while_its_window_is_covered() {
    let desk = Desk::new(200, 120);
    let window = desk.window(rect(0, 0, 160, 120));
    let hack = desk.vivarium(&format!("--window-id {window} {CHEAP}"));
    animated(|| desk.picture(rect(0, 0, 160, 120)));
    let cover = desk.window(rect(0, 0, 200, 120));
    // Longer than the two seconds in which a saver that draws reports its frame rate.
    until("it stops drawing", || {
        let before = hack.said();
        std::thread::sleep(Duration::from_secs(3));
        hack.said() == before
    });
    desk.x11.connection.destroy_window(cover).unwrap().check().unwrap();
    animated(|| desk.picture(rect(0, 0, 160, 120)));
}

#[test]
fn the_hacks_of_two_monitors_differ_and_obey_primary() {
    let (desk, places) = super::fullscreen::two_monitors();
    let start = |flags: &str| {
        places.map(|place| desk.vivarium(&format!("--window-id {} --max-fps 5 {flags}", desk.window(place))))
    };
    let hacks = start("--scene wator,chase --seed 4");
    hacks.iter().for_each(|hack| hack.until_it_says("showing"));
    assert_ne!(shown(&hacks[0].said()), shown(&hacks[1].said()));
    drop(hacks);
    let _hacks = start("--scene chase --monitors primary");
    animated(|| desk.picture(places[0]));
    until_black(|| desk.picture(places[1]));
}

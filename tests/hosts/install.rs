//! `install` and `uninstall`, and the real xscreensaver daemon playing what they registered.

use std::path::Path;

use vivarium::install::xscreensaver::Preferences;

use super::{CHEAP, animated, download, shown, unprivileged};
use crate::support::rig::{Desk, Home, PROGRAM, Process, output_of, rect, until};

/// With a comment in Latin-1, and the second entry chosen.
const THEIRS: &[u8] = b"# Caf\xe9\ntimeout:\t0:07:00\nlock:\t\tTrue\nmode:\t\trandom\nselected:\t1\n\nprograms:\t\t\t\\\n\
    - GL: \"Old\"\tgears --root\t\\n\\\n\t\tmaze --root \\\n\t\t  --delay 5\t\\n\\\n\n\npointerHysteresis:  10\n";

fn files(folder: &Path) -> Vec<(std::path::PathBuf, Option<Vec<u8>>)> {
    let mut paths: Vec<_> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
        .into_iter()
        .flat_map(
            |path| if path.is_dir() { files(&path) } else { vec![(path.clone(), std::fs::read(path).ok())] },
        )
        .collect()
}

fn run(home: &Home, line: &str) -> String {
    output_of(home.command(PROGRAM).args(line.split(' ')))
}

#[test]
fn installing_twice_is_once_and_uninstalling_leaves_no_trace() {
    let unlisted = b"mode: one\nselected: 7\n".as_slice();
    for (theirs, flags) in [
        (None, ""),
        (None, " --select"),
        (Some(THEIRS), " --watch"),
        (Some(THEIRS), " --select"),
        (Some(unlisted), ""),
        (Some(unlisted), " --select"),
    ] {
        let home = Home::named("it's a $café");
        theirs.iter().for_each(|bytes| std::fs::write(home.path().join(".xscreensaver"), bytes).unwrap());
        let before = files(home.path());
        assert!(run(&home, &format!("install --dry-run{flags}")).contains("Would: write"));
        assert!(files(home.path()) == before);
        assert!(run(&home, &format!("install{flags}")).contains(".xscreensaver"));
        let once = files(home.path());
        assert!(run(&home, &format!("install{flags}")).contains("Nothing needs to change"));
        assert!(files(home.path()) == once);
        for (entry, _) in once.iter().filter(|(path, _)| path.extension() == Some("desktop".as_ref())) {
            assert_eq!(output_of(home.command("desktop-file-validate").arg(entry)), "");
        }
        run(&home, "uninstall");
        assert!(
            files(home.path()) == before,
            "{flags}: {:?}",
            files(home.path())
                .iter()
                .map(|(path, bytes)| (path, bytes.as_deref().map(String::from_utf8_lossy)))
                .collect::<Vec<_>>()
        );
    }
}

#[test]
fn the_users_entries_choice_and_later_edits_are_kept() {
    let home = Home::new();
    let path = home.path().join(".xscreensaver");
    let read = || Preferences::from_bytes(&std::fs::read(&path).unwrap());
    let chosen = || read().commands()[read().selected().unwrap()].clone();
    std::fs::write(&path, THEIRS).unwrap();
    run(&home, "install");
    assert_eq!((chosen().as_str(), read().get("mode")), ("maze --root --delay 5", Some("random")));

    run(&home, "install --select");
    assert!(chosen().ends_with("/vivarium --root"));
    assert_eq!(
        [read().get("mode"), read().get("lock"), read().get("timeout")],
        ["one", "True", "0:07:00"].map(Some)
    );

    // They remove their first entry and add another.
    let mut edited = read();
    edited.remove(0);
    edited.append("New", "vivarium --root --scene wator");
    edited.set("timeout", Some("0:09:00"));
    std::fs::write(&path, edited.to_bytes()).unwrap();
    run(&home, "uninstall");
    assert_eq!(read().commands(), ["maze --root --delay 5", "vivarium --root --scene wator"]);
    assert_eq!(
        (chosen().as_str(), read().get("mode"), read().get("timeout")),
        ("maze --root --delay 5", Some("random"), Some("0:09:00"))
    );
}

#[test]
fn the_real_daemon_plays_it_with_the_saved_settings_after_the_download_has_gone() {
    let desk = Desk { home: Home::named("Zoë's home"), ..Desk::new(320, 180) };
    let as_user = |program: &Path, line: &str| {
        let mut command = desk.command(program);
        unprivileged(&desk.home, command.args(line.split(' ')));
        command
    };
    let download = download(&desk.home);
    for line in ["install --select", "config set scene chase", "config set max-fps 15"] {
        output_of(&mut as_user(&download, line));
    }
    std::fs::remove_file(download).unwrap();
    let preferences = desk.home.path().join(".xscreensaver");
    std::fs::write(
        &preferences,
        [&std::fs::read(&preferences).unwrap(), b"fade: False\nunfade: False\n".as_slice()].concat(),
    )
    .unwrap();

    let daemon = Process::start(&mut as_user("xscreensaver".as_ref(), "--no-splash --verbose"));
    let tell =
        |order: &str| as_user("xscreensaver-command".as_ref(), order).output().unwrap().status.success();
    let log = || {
        std::fs::read_to_string(desk.home.path().join(".local/state/vivarium/vivarium.log"))
            .unwrap_or_default()
    };
    until("the daemon blanks", || tell("--activate"));
    animated(|| desk.picture(rect(0, 0, 320, 180)));
    assert!(tell("--cycle"));
    until("it is started again", || shown(&log()) == ["chase", "chase"]);
    animated(|| desk.picture(rect(0, 0, 320, 180)));
    assert!(tell("--deactivate"));
    until("the screen is given back", || desk.windows().is_empty());
    assert!(!daemon.said().contains("abnormally") && !daemon.said().contains("crashed"), "{}", daemon.said());

    let report = as_user(&desk.home.path().join(".local/bin/vivarium"), "doctor").output().unwrap();
    let text = String::from_utf8_lossy(&report.stdout);
    assert!(
        report.status.success() && text.contains("xscreensaver's only saver") && text.contains("320x180"),
        "{text}"
    );
}

#[test]
#[ignore = "needs --all-hosts"]
fn it_draws_under_xsecurelock() {
    let desk = Desk::new(320, 180);
    for pair in CHEAP.replace("--no-shuffle", "--shuffle false").split("--").skip(1) {
        desk.run(&format!("{PROGRAM} config set {pair}"));
    }
    let _lock =
        Process::start(desk.command("xsecurelock").env("XSECURELOCK_SAVER", PROGRAM).env("USER", "nobody"));
    animated(|| desk.picture(rect(0, 0, 320, 180)));
}

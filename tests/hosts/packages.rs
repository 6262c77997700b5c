//! What `cargo xtask dist` makes, unpacked far from the checkout.

use render::SCENES;

use super::{animated, packaged, shown};
use crate::support::rig::{Desk, Process, output_of, rect};

#[test]
#[ignore = "needs --all-hosts"]
fn the_deb_and_the_tarball_play_every_scene() {
    let desk = Desk::new(320, 180);
    output_of(desk.command("dpkg-deb").arg("--extract").arg(packaged("vivarium_", ".deb")).arg("deb"));
    output_of(desk.command("tar").args(["--strip-components=1", "-xf"]).arg(packaged("linux", ".tar.gz")));
    let usr = desk.home.path().join("deb/usr");
    for name in ["man/man1/vivarium.1.gz", "bash-completion/completions/vivarium", "doc/vivarium/LICENSE-MIT"]
    {
        assert!(usr.join("share").join(name).is_file(), "{name}");
    }
    for kind in SCENES.iter() {
        let hack = format!("vivarium-{}", kind.name);
        assert!(usr.join(format!("share/xscreensaver/config/{hack}.xml")).is_file());
        let entry = usr.join(format!("share/applications/screensavers/{hack}.desktop"));
        assert!(!output_of(desk.command("desktop-file-validate").arg(entry)).contains("error"));

        let mut from_tarball = desk.command(desk.home.path().join("vivarium"));
        from_tarball.args(["--scene", kind.name]);
        for mut command in [desk.command(usr.join("libexec/xscreensaver").join(hack)), from_tarball] {
            let window = desk.window(rect(0, 0, 320, 180));
            let saver = Process::start(command.args(["--max-fps", "15", "--window-id", &window.to_string()]));
            animated(|| desk.picture(rect(0, 0, 320, 180)));
            assert_eq!(shown(&saver.said()), [kind.name]);
        }
    }
}

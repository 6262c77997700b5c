//! The settings file and the flags, through the real binary.

use std::process::{Command, Output};

use tempfile::TempDir;

struct File(TempDir);

impl File {
    fn with(bytes: impl AsRef<[u8]>) -> Self {
        let file = Self(TempDir::new().unwrap());
        std::fs::write(file.path(), bytes).unwrap();
        file
    }

    fn path(&self) -> std::path::PathBuf {
        self.0.path().join("config.toml")
    }

    fn text(&self) -> String {
        std::fs::read_to_string(self.path()).unwrap()
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_vivarium"));
        command.arg("--config").arg(self.path()).args(line.split(' '));
        command
    }

    fn run(&self, line: &str) -> Output {
        self.command(line).output().unwrap()
    }

    #[track_caller]
    fn ok(&self, line: &str) -> String {
        let output = self.run(line);
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    fn fails(&self, line: &str, status: i32, words: &[&str]) {
        let output = self.run(line);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(status) && words.iter().all(|word| message.contains(word)),
            "{line}: {message}"
        );
    }

    /// As another TOML parser reads `config show`.
    fn in_force(&self, flags: &str, key: &str) -> String {
        let shown = toml::Value::Table(self.ok(format!("config show {flags}").trim()).parse().unwrap());
        key.split('.').fold(&shown, |table, name| &table[name]).to_string()
    }
}

#[test]
fn a_file_as_people_save_it_equals_a_clean_one() {
    let clean =
        File::with("speed = 5.0\nquality = \"low\"\n[wator]\nfish-breed-time = 7\n").ok("config show");
    assert_ne!(clean, File::with("").ok("config show"));
    for text in [
        "\u{feff}speed = 5\r\nquality = \"LOW\"\r\n\r\n[wator] # the sea\r\nfish-breed-time = 7.0\r\n",
        "# Mine\nwator.fish-breed-time=7\n\tquality='Low'\nspeed = 5e0",
        "wator = { fish-breed-time = 7 }\nspeed = \"5\"\nquality = \" low \"\n",
        &clean,
    ] {
        assert_eq!(File::with(text).ok("config show"), clean, "{text}");
    }
}

#[test]
fn a_fault_names_its_place_and_its_cure() {
    let utf16: Vec<u8> = "\u{feff}speed = 2\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    File::with("dwell = 9\nspeed = 0,5\n").fails("config check", 1, &["config.toml, line 2", "0,5"]);
    File::with("speed = 1\nspeed = 2\n").fails("config check", 1, &["line 2", "duplicate"]);
    File::with("\nspeed = 99\n").fails("config show", 1, &["line 2", "from 0.05 to 20"]);
    File::with("[wator]\nfish-bred-time = 3\n").fails(
        "simulate --scene wator --steps 1",
        1,
        &["line 2", "nearest is wator.fish-breed-time"],
    );
    File::with(utf16).fails("config check", 1, &["UTF-16"]);
    File::with("#".repeat(1_000_001)).fails("config check", 1, &["1 MB"]);
    let file = File::with("");
    file.fails("config show --max-fps 1001", 2, &["--max-fps", "from 0 to 1000"]);
    file.fails("config set qualty low", 2, &["nearest is quality"]);
    file.fails("config set quality hihg", 2, &["nearest is high"]);
    assert_eq!(file.text(), "");
}

#[test]
fn each_layer_overrides_the_one_below() {
    let key = "wator.shark-breed-energy";
    assert_eq!(File::with("").in_force("", key), "60");
    assert_eq!(File::with("wator.preset = \"rings\"").in_force("", key), "90");
    let file = File::with("[wator]\npreset = \"rings\"\nshark-breed-energy = 99");
    assert_eq!(file.in_force("", key), "99");
    assert_eq!(file.in_force("--wator.preset blooms", key), "80");
    assert_eq!(file.in_force(&format!("--{key} 1 --{key} 2 --wator.preset blooms"), key), "2");
    assert_eq!(file.in_force("--fps --no-fps", "fps"), "false");
}

#[test]
fn saving_changes_only_its_key() {
    for (before, line, after) in [
        (
            "\u{feff}# Top\r\nspeed = 2 # fast\r\nfuture = 1\r\n",
            "set speed 3",
            "\u{feff}# Top\r\nspeed = 3.0 # fast\r\nfuture = 1\r\n",
        ),
        ("# Only words", "set wator.hunt true", "# Only words\n[wator]\nhunt = true\n"),
        ("wator.hunt = true\n", "set wator.cell-size 4", "wator.hunt = true\nwator.cell-size = 4\n"),
        (
            "[wator]\nhunt = true\n",
            "set scene Chase,wator",
            "scene = [\"chase\", \"wator\"]\n[wator]\nhunt = true\n",
        ),
        ("\"wator.hunt\" = true\n", "set wator.hunt false", "\"wator.hunt\" = false\n"),
        ("# Above\nspeed = 99 # beside\ndwell = 5\n", "reset speed", "# Above\n# beside\ndwell = 5\n"),
        ("wator = { hunt = true, cell-size = 4 }\n", "reset wator.hunt", "wator = { cell-size = 4 }\n"),
        ("", "set scene All", "scene = \"all\"\n"),
        ("future = 1\nscene = [\n  \"wator\",\n]\n[wator]\nhunt = true", "reset", "future = 1\n[wator]\n"),
    ] {
        let file = File::with(before);
        file.ok(&format!("config {line}"));
        assert_eq!(file.text(), after);
    }
    let broken = File::with("speed = 0,5\n");
    broken.fails("config set dwell 5", 1, &["line 1"]);
    broken.fails("config reset", 1, &["line 1"]);
    assert_eq!(broken.text(), "speed = 0,5\n");
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link() {
    let (real, link) = (File::with("dwell = 5\n"), File::with(""));
    std::fs::remove_file(link.path()).unwrap();
    std::os::unix::fs::symlink(real.path(), link.path()).unwrap();
    link.ok("config set dwell 6");
    assert!(link.path().is_symlink());
    assert_eq!(real.text(), "dwell = 6.0\n");
}

/// A limit on the size of files makes the write fail half way, as a full disk does, or kills the writer there.
#[cfg(target_os = "linux")]
#[test]
fn a_save_that_fails_or_is_killed_leaves_the_old_file_alone() {
    let text = format!("{}dwell = 5\n", "# A long comment\n".repeat(400));
    for (trap, status) in [("trap '' XFSZ;", Some(1)), ("", None)] {
        let file = File::with(&text);
        let save = file.command("config set dwell 6");
        let script = format!("{trap} ulimit -c 0; ulimit -f 2; exec \"$@\"");
        let output = Command::new("sh")
            .args(["-c", &script, "sh"])
            .arg(save.get_program())
            .args(save.get_args())
            .output()
            .unwrap();
        assert_eq!(output.status.code(), status);
        assert_eq!(file.text(), text);
    }
}

#[cfg(unix)]
#[test]
fn saves_at_the_same_time_all_count() {
    let file = File::with("");
    let keys =
        ["dwell", "speed", "brightness", "dim-after", "blank-after", "idle-minutes", "max-fps", "threads"];
    let saves = keys.map(|key| file.command(&format!("config set {key} 2")).spawn().unwrap());
    assert!(saves.into_iter().all(|mut save| save.wait().unwrap().success()));
    assert_eq!(file.text().lines().count(), keys.len());
}

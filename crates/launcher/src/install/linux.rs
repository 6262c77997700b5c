//! A lasting copy of the program, entries in xscreensaver's list, a menu entry, and `watch` at login.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use directories::BaseDirs;
use render::SCENES;

use super::xscreensaver::{MODE, Preferences};
use super::{NO_LOCK, Options, Plan, folders, read_program};
use crate::generated::{HACKS, Hack, desktop};

/// A program in one of these was put there to stay, and is upgraded in place.
const LASTING: [&str; 4] = ["/usr/bin", "/usr/local/bin", "/usr/games", ".cargo/bin"];
const PACKAGED: &str = "/usr/bin/vivarium";

struct Places {
    copy: PathBuf,
    link: PathBuf,
    icon: PathBuf,
    menu: PathBuf,
    autostart: PathBuf,
    preferences: PathBuf,
    /// The mode, then the selected entry's command or else its index, as they were before `--select`.
    replaced: PathBuf,
}

impl Places {
    fn of(folders: &BaseDirs) -> Self {
        let (home, data) = (folders.home_dir(), folders.data_local_dir());
        Self {
            copy: data.join("vivarium/vivarium"),
            link: home.join(".local/bin/vivarium"),
            icon: data.join("icons/hicolor/256x256/apps/vivarium.png"),
            menu: data.join("applications/vivarium.desktop"),
            autostart: folders.config_dir().join("autostart/vivarium-watch.desktop"),
            preferences: home.join(".xscreensaver"),
            replaced: data.join("vivarium/replaced-saver"),
        }
    }

    fn read_preferences(&self) -> anyhow::Result<Preferences> {
        match std::fs::read(&self.preferences) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Preferences::from_bytes(b"")),
            read => Ok(Preferences::from_bytes(
                &read.with_context(|| format!("cannot read {}", self.preferences.display()))?,
            )),
        }
    }

    /// The program that `command` runs, if `install` could have written it. An entry that the user wrote
    /// with flags of their own is theirs, unless it runs the copy that `uninstall` removes.
    fn our_program(&self, command: &str) -> Option<PathBuf> {
        let mut words = shlex::split(command)?.into_iter().skip_while(|word| word == "env");
        let name = words.next()?;
        let is_link = name.strip_prefix("vivarium-").and_then(render::scene_named).is_some();
        let is_plain = (name == "vivarium" || is_lasting(name.as_ref())) && words.eq(["--root"]);
        Some(PathBuf::from(name)).filter(|program| is_link || is_plain || *program == self.copy)
    }
}

fn is_lasting(program: &Path) -> bool {
    LASTING.iter().any(|folder| program.ends_with(Path::new(folder).join("vivarium")))
}

fn is_desktop(names: &[&str]) -> bool {
    std::env::var("XDG_CURRENT_DESKTOP").unwrap_or_default().split(':').any(|name| names.contains(&name))
}

/// These have no saver host, and nor has any Wayland desktop.
pub fn needs_watch() -> bool {
    is_desktop(&["GNOME", "KDE", "X-Cinnamon"]) || std::env::var_os("WAYLAND_DISPLAY").is_some()
}

/// What is left for the user to do before this desktop starts the saver, by `watch` or by a host.
fn missing_step(watches: bool) -> Option<&'static str> {
    let folders = std::env::var_os("PATH").unwrap_or_default();
    let has_xscreensaver = std::env::split_paths(&folders).any(|folder| folder.join("xscreensaver").exists());
    if watches {
        is_desktop(&["sway", "Hyprland"]).then_some(
            "This desktop runs no autostart entries: start \"vivarium watch\" from its own config file.",
        )
    } else if has_xscreensaver {
        None
    } else if is_desktop(&["MATE", "XFCE"]) {
        Some(
            "This desktop runs only savers from packages: install the .deb, and choose Vivarium in its screensaver settings.",
        )
    } else {
        Some("xscreensaver is not installed: install it, or run \"vivarium install --watch\".")
    }
}

pub(super) fn install(
    plan: &mut Plan,
    folders: &BaseDirs,
    running: &Path,
    options: Options,
) -> anyhow::Result<()> {
    let places = Places::of(folders);
    let program = if is_lasting(running) { running } else { &places.copy };
    let program_text = program.to_str().filter(|text| {
        !text.contains(|letter: char| letter.is_control() || letter == '\\') && !text.contains("  ")
    });
    let program_text = program_text.with_context(|| {
        format!("hosts cannot run {program:?}: set XDG_DATA_HOME to a folder with a plainer name")
    })?;
    if program == places.copy {
        plan.write_program(places.copy.clone(), read_program(running)?);
        if places.link.symlink_metadata().is_err() {
            let (copy, link) = (places.copy.clone(), places.link.clone());
            plan.add(format!("link {} to it, for the terminal", link.display()), move || {
                std::fs::create_dir_all(link.parent().unwrap_or(&link))?;
                Ok(std::os::unix::fs::symlink(copy, link)?)
            });
        }
    }
    let is_packaged = program == Path::new(PACKAGED) && Path::new(HACKS).join("vivarium").exists();
    if !is_packaged {
        plan.write(places.icon.clone(), crate::ICON, "give it an icon");
        plan.write(places.menu.clone(), desktop::menu_entry(program_text), "put its settings in the menu");
    }
    if options.watch {
        plan.write(
            places.autostart.clone(),
            desktop::autostart_entry(program_text),
            "watch for idleness from login",
        );
        plan.advice.push(NO_LOCK);
    } else if needs_watch() && !places.autostart.exists() {
        plan.advice.push("This desktop has no saver host. \"vivarium install --watch\" starts the saver when you are away.");
    }

    plan.advice.extend(missing_step(options.watch || needs_watch()));

    let mut entries =
        vec![("Vivarium".to_owned(), hack_command(if is_packaged { "vivarium" } else { program_text }))];
    if is_packaged {
        // Their controls are in XML files that only a package can install.
        let hacks = SCENES.iter().map(|scene| Hack::of(Some(scene)));
        entries.extend(hacks.map(|hack| (hack.title, format!("{} {}", hack.name, hack.arguments.join(" ")))));
    }
    register(plan, &places, &entries, options.select)
}

fn hack_command(program: &str) -> String {
    if program.chars().all(|letter| letter.is_alphanumeric() || "/._-+".contains(letter)) {
        return format!("{program} --root");
    }
    // xscreensaver takes a quoted first word for a program that is not installed.
    format!("env '{}' --root", program.replace('\'', "'\"'\"'"))
}

fn register(
    plan: &mut Plan,
    places: &Places,
    entries: &[(String, String)],
    select: bool,
) -> anyhow::Result<()> {
    let before = places.read_preferences()?;
    let mut preferences = before.clone();
    let mut place_of = |(name, command): &(String, String)| {
        let listed = preferences
            .commands()
            .iter()
            .position(|listed| places.our_program(listed) == places.our_program(command));
        listed.unwrap_or_else(|| preferences.append(name, command))
    };
    let indices: Vec<_> = entries.iter().map(&mut place_of).collect();
    if select {
        let chosen = before.selected().map(|index| entry_at(&before, index));
        let was_ours = chosen.as_ref().is_some_and(|command| places.our_program(command).is_some());
        if !was_ours || !places.replaced.exists() {
            let replaced =
                format!("{}\n{}\n", before.get(MODE).unwrap_or_default(), chosen.unwrap_or_default());
            plan.write(places.replaced.clone(), replaced, "remember the saver that it replaces");
        }
        preferences.set(MODE, Some("one"));
        preferences.select(Some(indices[0]));
    } else if preferences.selected() != Some(indices[0]) {
        plan.advice.push("Choose Vivarium in xscreensaver-settings, or run \"vivarium install --select\".");
    }
    let purpose = if select { "make it xscreensaver's only saver" } else { "list it in xscreensaver" };
    plan.write(places.preferences.clone(), preferences.to_bytes(), purpose);
    Ok(())
}

/// An entry's command, which finds it again however the list is edited. One of the system's entries
/// that the file does not list has only its distance past the end.
fn entry_at(preferences: &Preferences, index: usize) -> String {
    let commands = preferences.commands();
    commands.get(index).cloned().unwrap_or_else(|| (index - commands.len()).to_string())
}

pub(super) fn uninstall(plan: &mut Plan, folders: &BaseDirs) -> anyhow::Result<()> {
    let places = Places::of(folders);
    let before = places.read_preferences()?;
    let mut preferences = before.clone();
    let commands = before.commands();
    let ours: Vec<_> =
        (0..commands.len()).filter(|&index| places.our_program(&commands[index]).is_some()).collect();
    ours.iter().rev().for_each(|&index| preferences.remove(index));
    // A saver that the user has chosen since then stays.
    if before.selected().is_some_and(|selected| ours.contains(&selected)) {
        let replaced = std::fs::read_to_string(&places.replaced).unwrap_or_default();
        let (mode, chosen) =
            replaced.trim_end_matches('\n').split_once('\n').unwrap_or((replaced.trim(), ""));
        let left = preferences.commands();
        let same_program = |command: &String| command.split(' ').next() == chosen.split(' ').next();
        let listed =
            left.iter().position(|command| command == chosen).or_else(|| left.iter().position(same_program));
        preferences.select(listed.or(chosen.parse::<usize>().ok().map(|past| left.len() + past)));
        if preferences.get(MODE) == Some("one") {
            preferences.set(MODE, Some(mode).filter(|mode| !mode.is_empty()));
        }
    }
    match preferences.to_bytes() {
        _ if preferences == before => {}
        bytes if bytes.is_empty() && !places.preferences.is_symlink() => plan.remove(places.preferences),
        bytes => plan.write(places.preferences, bytes, "take it out of xscreensaver's list"),
    }
    if places.link.read_link().is_ok_and(|target| target == places.copy) {
        plan.remove(places.link);
    }
    [places.autostart, places.menu, places.icon, places.replaced, places.copy]
        .into_iter()
        .for_each(|path| plan.remove(path));
    Ok(())
}

pub fn registration() -> anyhow::Result<String> {
    let places = Places::of(&folders()?);
    let watches = places.autostart.exists();
    if !watches && is_desktop(&["MATE", "XFCE"]) && Path::new(HACKS).join("vivarium").exists() {
        return Ok("listed in this desktop's screensaver settings".to_owned());
    }
    if let Some(step) = missing_step(watches) {
        bail!(step);
    }
    if watches {
        return Ok("\"vivarium watch\" starts at login".to_owned());
    }
    let preferences = places.read_preferences()?;
    let commands = preferences.commands();
    let listed =
        commands.iter().enumerate().find_map(|(index, command)| Some((index, places.our_program(command)?)));
    let Some((index, program)) = listed else {
        bail!(
            "nothing starts the saver: run \"vivarium install {}\"",
            if needs_watch() { "--watch" } else { "--select" }
        );
    };
    ensure!(
        Path::new(HACKS).join(&program).exists(),
        "{} has gone: run \"vivarium install\"",
        program.display()
    );
    let is_only = preferences.get(MODE) == Some("one") && preferences.selected() == Some(index);
    Ok(if is_only { "xscreensaver's only saver" } else { "in xscreensaver's list" }.to_owned())
}

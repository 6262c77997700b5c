//! The two programs in the user's own folder, and the two registry values that choose a saver.

use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use directories::BaseDirs;
use windows_registry::CURRENT_USER;

use super::subsystem::Subsystem;
use super::{Options, Plan, folders, read_program};
use crate::platform::windows::set_saver_active;

const DESKTOP: &str = r"Control Panel\Desktop";
const POLICY: &str = r"Software\Policies\Microsoft\Windows\Control Panel\Desktop";
const SAVER: &str = "SCRNSAVE.EXE";
/// Choosing "(None)" turns this off. The timeout and the lock, which lie beside it, are not ours to touch.
const ACTIVE: &str = "ScreenSaveActive";

const SCR: &str = "Vivarium.scr";
const EXE: &str = "vivarium.exe";
/// A line for each of the two values as they were, empty for one that was absent.
const REPLACED: &str = "replaced-saver.txt";

fn install_folder(folders: &BaseDirs) -> PathBuf {
    folders.data_local_dir().join(r"Programs\Vivarium")
}

fn read(key: &str, name: &str) -> String {
    CURRENT_USER.open(key).and_then(|key| key.get_string(name)).unwrap_or_default()
}

/// Windows may write the path back in its short form.
fn is_chosen(scr: &Path) -> bool {
    let chosen = PathBuf::from(read(DESKTOP, SAVER));
    chosen == scr
        || chosen.canonicalize().is_ok_and(|chosen| scr.canonicalize().is_ok_and(|scr| scr == chosen))
}

fn set(plan: &mut Plan, name: &'static str, value: String) {
    if read(DESKTOP, name) == value {
        return;
    }
    let place = format!(r"HKEY_CURRENT_USER\{DESKTOP}\{name}");
    let words = if value.is_empty() { format!("remove {place}") } else { format!("set {place} to {value}") };
    plan.add(words, move || {
        let key = CURRENT_USER.create(DESKTOP)?;
        if value.is_empty() { key.remove_value(name) } else { key.set_string(name, &value) }?;
        if name == ACTIVE {
            set_saver_active(value != "0");
        }
        Ok(())
    });
}

pub fn needs_watch() -> bool {
    false
}

pub(super) fn install(
    plan: &mut Plan,
    folders: &BaseDirs,
    program: &Path,
    options: Options,
) -> anyhow::Result<()> {
    ensure!(!options.watch, "Windows starts savers by itself: leave out --watch");
    let (folder, program) = (install_folder(folders), read_program(program)?);
    plan.write_program(folder.join(SCR), Subsystem::Windowed.apply(program.clone())?);
    plan.write_program(folder.join(EXE), Subsystem::Console.apply(program)?);
    if !is_chosen(&folder.join(SCR)) {
        let replaced = format!("{}\n{}\n", read(DESKTOP, SAVER), read(DESKTOP, ACTIVE));
        plan.write(folder.join(REPLACED), replaced, "remember the saver that it replaces");
        set(plan, SAVER, folder.join(SCR).to_string_lossy().into_owned());
    }
    set(plan, ACTIVE, "1".to_owned());
    plan.advice.push("Vivarium is your screen saver. Set its waiting time in Screen Saver Settings.");
    Ok(())
}

pub(super) fn uninstall(plan: &mut Plan, folders: &BaseDirs) -> anyhow::Result<()> {
    let folder = install_folder(folders);
    // A saver that the user has chosen since then stays.
    if is_chosen(&folder.join(SCR)) {
        let replaced = std::fs::read_to_string(folder.join(REPLACED)).unwrap_or_default();
        let mut values = replaced.lines();
        set(plan, SAVER, values.next().unwrap_or_default().to_owned());
        if let Some(active) = values.next() {
            set(plan, ACTIVE, active.to_owned());
        }
    }
    [REPLACED, SCR, EXE].into_iter().for_each(|name| plan.remove(folder.join(name)));
    Ok(())
}

pub fn registration() -> anyhow::Result<String> {
    let (scr, forced) = (install_folder(&folders()?).join(SCR), read(POLICY, SAVER));
    if !forced.is_empty() || read(POLICY, ACTIVE) == "0" {
        bail!("a group policy decides the screen saver here: ask the administrator");
    }
    ensure!(
        is_chosen(&scr) && scr.exists() && read(DESKTOP, ACTIVE) != "0",
        "Vivarium is not the chosen screen saver: run \"vivarium install\""
    );
    Ok(format!("{} is the screen saver", scr.display()))
}

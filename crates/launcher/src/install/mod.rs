//! Installing for one user. Each system makes a plan of changes, which is then told, or carried out and told.

pub mod bundle;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
pub mod subsystem;
#[cfg(windows)]
mod windows;
pub mod xscreensaver;

use std::path::{Path, PathBuf};

use anyhow::Context;
use directories::BaseDirs;

#[cfg(target_os = "linux")]
use linux as system;
#[cfg(target_os = "macos")]
use macos as system;
pub use system::{needs_watch, registration};
#[cfg(windows)]
use windows as system;

use crate::output;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Makes it xscreensaver's only saver.
    pub select: bool,
    /// Runs `vivarium watch` at login.
    pub watch: bool,
}

pub fn install(options: Options) -> anyhow::Result<Plan> {
    let mut plan = Plan::default();
    system::install(&mut plan, &folders()?, &std::env::current_exe()?, options)?;
    Ok(plan)
}

pub fn uninstall() -> anyhow::Result<Plan> {
    let mut plan = Plan::default();
    system::uninstall(&mut plan, &folders()?)?;
    Ok(plan)
}

fn folders() -> anyhow::Result<BaseDirs> {
    BaseDirs::new().context("there is no home folder to install in: set HOME")
}

type Action = Box<dyn FnOnce() -> anyhow::Result<()>>;

/// Only what is not so already, which makes installing twice the same as once.
#[derive(Default)]
pub struct Plan {
    /// Each with words that can follow "would".
    changes: Vec<(String, Action)>,
    /// What the user should know afterwards.
    advice: Vec<&'static str>,
}

impl Plan {
    /// Makes the changes in order, unless `dry_run`, and tells each as it is made.
    pub fn carry_out(self, dry_run: bool, mut tell: impl FnMut(String)) -> anyhow::Result<()> {
        if self.changes.is_empty() {
            tell("Nothing needs to change.".to_owned());
        }
        for (words, action) in self.changes {
            if !dry_run {
                action().with_context(|| format!("cannot {words}"))?;
            }
            tell(format!("{}: {words}", if dry_run { "Would" } else { "Done" }));
        }
        self.advice.into_iter().for_each(|advice| tell(advice.to_owned()));
        Ok(())
    }

    fn add(&mut self, words: String, action: impl FnOnce() -> anyhow::Result<()> + 'static) {
        self.changes.push((words, Box::new(action)));
    }

    /// `purpose` follows "to".
    fn write(&mut self, path: PathBuf, bytes: impl Into<Vec<u8>>, purpose: &str) {
        self.write_then(path, bytes.into(), purpose, |_| Ok(()));
    }

    fn write_program(&mut self, path: PathBuf, bytes: Vec<u8>) {
        self.write_then(path, bytes, "keep a copy of the program", |_path| {
            #[cfg(unix)]
            std::fs::set_permissions(_path, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
            Ok(())
        });
    }

    fn write_then(
        &mut self,
        path: PathBuf,
        bytes: Vec<u8>,
        purpose: &str,
        then: fn(&Path) -> std::io::Result<()>,
    ) {
        if std::fs::read(&path).is_ok_and(|old| old == bytes) {
            return;
        }
        self.add(format!("write {}, to {purpose}", path.display()), move || {
            std::fs::create_dir_all(path.parent().unwrap_or(&path))?;
            output::write(&path, |out| Ok(out.write_all(&bytes)?))?;
            Ok(then(&path)?)
        });
    }

    fn remove(&mut self, path: PathBuf) {
        if path.symlink_metadata().is_err() {
            return;
        }
        self.add(format!("remove {}", path.display()), move || {
            let removed = std::fs::remove_file(&path);
            // Windows lets a running program be moved, but not deleted.
            #[cfg(windows)]
            let removed = removed.or_else(|_| {
                std::fs::rename(
                    &path,
                    std::env::temp_dir().join(format!("vivarium-{}.removed", rand::random::<u32>())),
                )
            });
            removed?;
            // A folder of our own goes with its last file.
            let is_ours =
                |folder: &&Path| folder.file_name().is_some_and(|name| name.eq_ignore_ascii_case("vivarium"));
            let _ = path.parent().filter(is_ours).map(std::fs::remove_dir);
            Ok(())
        });
    }
}

fn read_program(path: &Path) -> anyhow::Result<Vec<u8>> {
    std::fs::read(path).with_context(|| format!("cannot read the program at {}", path.display()))
}

#[cfg(unix)]
const NO_LOCK: &str = "\"vivarium watch\" starts at your next login. It does not lock the screen.";

//! Files that appear whole or not at all, and progress for the person waiting.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::Context;
use atomic_write_file::AtomicWriteFile;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Names standard output.
pub const STANDARD: &str = "-";
const BUFFER_BYTES: usize = 1 << 16;

/// Opens `path` first, so that a bad one fails before the work. The old file stays until `fill` has succeeded.
pub fn write(path: &Path, fill: impl FnOnce(&mut dyn Write) -> anyhow::Result<()>) -> anyhow::Result<()> {
    let buffered = |file: &mut dyn Write| {
        let mut file = Labelled { path, file: BufWriter::with_capacity(BUFFER_BYTES, file) };
        fill(&mut file)?;
        anyhow::Ok(file.flush()?)
    };
    let cannot = || {
        format!(
            "cannot write {}: name a file in a folder that exists and that you may write to",
            path.display()
        )
    };
    if path == Path::new(STANDARD) {
        return buffered(&mut std::io::stdout().lock());
    }
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        // A device or a pipe must be written, not replaced.
        return buffered(&mut File::options().write(true).open(path).with_context(cannot)?);
    }
    let mut file = AtomicWriteFile::open(through_links(path)).with_context(cannot)?;
    buffered(&mut file)?;
    file.commit().with_context(cannot)
}

/// Where a symbolic link leads, even if nothing is there yet, so that the link itself survives.
fn through_links(path: &Path) -> std::path::PathBuf {
    /// The kernel's own limit, which ends a loop of links.
    const MOST_LINKS: usize = 40;
    let follow = |path: &std::path::PathBuf| Some(path.parent()?.join(path.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

/// Puts the file's name in its errors, which may surface deep inside an encoder.
struct Labelled<'path, File> {
    path: &'path Path,
    file: File,
}

impl<File> Labelled<'_, File> {
    fn label(&self, error: std::io::Error) -> std::io::Error {
        let name = if self.path == Path::new(STANDARD) { Path::new("standard output") } else { self.path };
        std::io::Error::new(error.kind(), format!("cannot write {}: {error}", name.display()))
    }
}

impl<File: Write> Write for Labelled<'_, File> {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.file.write(bytes).map_err(|error| self.label(error))
    }

    fn flush(&mut self) -> std::io::Result<()> {
        self.file.flush().map_err(|error| self.label(error))
    }
}

/// Shown only when standard error is a terminal, and cleared at the end.
pub fn progress(what: &'static str, length: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left").expect("a valid template");
    ProgressBar::new(length).with_style(style).with_message(what).with_finish(ProgressFinish::AndClear)
}

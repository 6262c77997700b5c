//! The log: warnings on standard error, and for a saver, which nobody watches, a file of bounded size.

use std::io::Write;
use std::path::PathBuf;

use env_logger::{Builder, Env, Logger, Target};
use log::Log;

/// The log and one older file each stop at about this size.
const MAX_BYTES: u64 = 256 * 1024;
/// The target of panics and fatal errors, which have their own way to standard error.
pub const FILE_ONLY: &str = "fatal";

pub fn path() -> Option<PathBuf> {
    Some(crate::platform::state_folder()?.join("vivarium.log"))
}

pub fn start(with_file: bool) {
    let terminal = Builder::from_env(Env::new().default_filter_or("vivarium=warn"))
        .filter_module(FILE_ONLY, log::LevelFilter::Off)
        .format(|out, record| writeln!(out, "vivarium: {}", record.args()))
        .build();
    let loggers = Loggers([terminal].into_iter().chain(with_file.then(file).flatten()).collect());
    log::set_max_level(loggers.0.iter().map(Logger::filter).max().unwrap_or(log::LevelFilter::Off));
    let _ = log::set_boxed_logger(Box::new(loggers));

    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        log::error!(target: FILE_ONLY, "{panic}");
        usual(panic);
    }));
}

/// None where the folder cannot be written, as on Windows' logon screen.
fn file() -> Option<Logger> {
    let path = path()?;
    std::fs::create_dir_all(path.parent()?).ok()?;
    let logger = Builder::new()
        .filter_module("vivarium", log::LevelFilter::Info)
        .filter_module(FILE_ONLY, log::LevelFilter::Error)
        .target(Target::Pipe(Box::new(SharedFile(path))))
        .format(|out, record| {
            let now = jiff::ZonedDateTime::now().strftime("%F %T");
            writeln!(out, "{now} [{}] {}: {}", std::process::id(), record.level(), record.args())
        })
        .build();
    Some(logger)
}

/// Opened for each record, because the processes of several monitors append to it and any may move it aside.
struct SharedFile(PathBuf);

impl Write for SharedFile {
    fn write(&mut self, record: &[u8]) -> std::io::Result<usize> {
        if self.0.metadata().is_ok_and(|file| file.len() > MAX_BYTES) {
            let _ = std::fs::rename(&self.0, self.0.with_extension("old.log"));
        }
        std::fs::File::options().append(true).create(true).open(&self.0)?.write(record)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

struct Loggers(Vec<Logger>);

impl Log for Loggers {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        self.0.iter().any(|logger| logger.enabled(metadata))
    }

    fn log(&self, record: &log::Record) {
        self.0.iter().for_each(|logger| logger.log(record));
    }

    fn flush(&self) {}
}

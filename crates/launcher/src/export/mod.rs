//! Scenes recorded into files.

mod gif;
mod recorder;
mod timeline;
mod wav;
mod y4m;

use std::io::Write;

use render::gpu::Picture;

pub use self::gif::Gif;
pub use self::y4m::Y4m;
pub use recorder::Recorder;
pub use wav::wav;

/// A file format for moving pictures.
pub trait Film {
    fn frame_seconds(&self) -> f64;
    fn write(
        self,
        pictures: impl Iterator<Item = anyhow::Result<Picture>>,
        out: &mut dyn Write,
    ) -> anyhow::Result<()>;
}

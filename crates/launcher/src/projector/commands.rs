//! What the keys of a window do.

use std::path::PathBuf;

use glam::UVec2;
use render::gpu::{Picture, Texture};
use render::{SCENES, Stage};

use super::overlay::Overlay;
use crate::output;
use crate::player::{Order, Player};
use crate::policy::monitors::Framing;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// By its place in the registry.
    Scene(usize),
    NextScene,
    PreviousScene,
    NextPreset,
    Pause,
    Reseed,
    Debug,
    SavePicture,
    /// Shows or hides this text.
    Help(&'static str),
}

impl Command {
    pub(super) fn obey(self, player: &mut Player, overlay: &mut Overlay, stage: &Stage, size: UVec2) {
        let present =
            SCENES.iter().position(|kind| kind.name == player.wanted().kind.name).unwrap_or_default();
        match self {
            Self::Scene(place) => SCENES.get(place).into_iter().for_each(|kind| player.jump(kind)),
            Self::NextScene => player.jump(&SCENES[(present + 1) % SCENES.len()]),
            Self::PreviousScene => player.jump(&SCENES[(present + SCENES.len() - 1) % SCENES.len()]),
            Self::NextPreset => player.next_preset(),
            Self::Reseed => player.reseed(),
            Self::Pause => return player.paused ^= true,
            Self::Debug => return player.debug ^= true,
            Self::Help(text) => return overlay.help = overlay.help.xor(Some(text)),
            Self::SavePicture => return save_picture(player, overlay, stage, size),
        }
        let order = player.wanted();
        let _ = overlay.notes.send(format!("{}: {}, seed {}", order.kind.title, order.preset(), order.seed));
    }
}

/// Draws now, and leaves the slow part to a thread of its own.
fn save_picture(player: &mut Player, overlay: &Overlay, stage: &Stage, size: UVec2) {
    let texture = Texture::new(&stage.gpu, size.min(UVec2::splat(stage.gpu.max_side())), stage.format);
    player.prepare(1.0);
    player.draw(&texture.view, texture.size(), Framing::Whole(size));
    let (gpu, notes, path) = (stage.gpu.clone(), overlay.notes.clone(), picture_path(player.wanted()));
    std::thread::spawn(move || {
        let saved = output::write(&path, |out| Picture::read(&gpu, &texture)?.write_png(out));
        let note = saved.map_or_else(|error| format!("{error:#}"), |()| format!("Saved {}", path.display()));
        log::info!("{note}");
        notes.send(note)
    });
}

/// In the user's pictures folder, or else the working directory.
fn picture_path(order: &Order) -> PathBuf {
    let pictures = directories::UserDirs::new().and_then(|dirs| Some(dirs.picture_dir()?.to_owned()));
    let moment = jiff::ZonedDateTime::now().strftime("%Y%m%d-%H%M%S%.3f");
    pictures
        .filter(|folder| folder.is_dir())
        .unwrap_or_default()
        .join(format!("vivarium-{}-{moment}.png", order.kind.name))
}

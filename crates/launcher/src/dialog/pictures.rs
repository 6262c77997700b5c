//! The dialog's pictures: the player in a texture, and a still of each scene.

use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use egui::TextureId;
use glam::UVec2;
use render::gpu::{Gpu, Picture, Texture};
use render::{Exposure, Quality, SCENES, SceneKind, Stage, View};
use sim_core::random::Seed;
use sim_core::settings::Values;
use sim_core::{Input, Setup, Workers};

use crate::config::Config;
use crate::player::{Player, Playlist, automatic_quality, local_days};
use crate::policy::monitors::Framing;
use crate::policy::pace::Pacer;

const STILL: UVec2 = UVec2::new(384, 216);
const STILL_SEED: Seed = Seed(1);

pub struct Pictures {
    pub gpu: Gpu,
    pub renderer: egui_wgpu::Renderer,
    /// The window's.
    format: wgpu::TextureFormat,
    preview: Option<Preview>,
    stills: Vec<(&'static str, TextureId)>,
    arriving: Receiver<(&'static str, Texture)>,
}

struct Preview {
    player: Player,
    pacer: Pacer,
    texture: Texture,
}

impl Pictures {
    /// `format` is the window's.
    pub fn new(gpu: Gpu, format: wgpu::TextureFormat) -> Self {
        let (finished, arriving) = channel();
        // A stage of its own, because each has one view.
        let stage = Stage::new(gpu.clone(), Picture::FORMAT, automatic_quality(&gpu));
        std::thread::spawn(move || {
            SCENES
                .iter()
                .filter_map(|kind| Some((kind.name, still(&stage, kind)?)))
                .all(|still| finished.send(still).is_ok())
        });
        let renderer = egui_wgpu::Renderer::new(&gpu.device, format, Default::default());
        Self { gpu, renderer, format, preview: None, stills: Vec::new(), arriving }
    }

    /// None until it has been drawn.
    pub(super) fn still(&mut self, scene: &SceneKind) -> Option<TextureId> {
        for (name, texture) in self.arriving.try_iter() {
            self.stills.push((
                name,
                self.renderer.register_native_texture(
                    &self.gpu.device,
                    &texture.view,
                    wgpu::FilterMode::Linear,
                ),
            ));
        }
        self.stills.iter().find(|(name, _)| *name == scene.name).map(|&(_, id)| id)
    }

    /// Plays one more frame of `config`, and returns whatever keeps the scene from starting.
    pub(super) fn preview(&mut self, config: Config, size: UVec2, interval: Duration) -> Option<&str> {
        let (gpu, format) = (&self.gpu, self.format);
        let size = size.clamp(UVec2::ONE, UVec2::splat(gpu.max_side()));
        let Preview { player, pacer, texture } = self.preview.get_or_insert_with(|| {
            let playlist = Playlist::new(&config.general(), Seed(0));
            let stage = Stage::new(gpu.clone(), format, Quality::High);
            let player = Player::new(stage, config.clone(), size, playlist);
            Preview { player, pacer: Pacer::default(), texture: Texture::new(gpu, size, format) }
        });
        if texture.size() != size {
            *texture = Texture::new(gpu, size, format);
        }
        player.configure(config);
        player.resize(size);
        player.hold_first_preset();
        player.advance(pacer.frame(Instant::now(), interval), interval);
        player.prepare(1.0);
        player.draw(&texture.view, size, Framing::Whole(size));
        player.fault()
    }

    pub(super) fn last_preview(&self) -> Option<Texture> {
        self.preview.as_ref().map(|preview| preview.texture.clone())
    }
}

fn still(stage: &Stage, kind: &SceneKind) -> Option<Texture> {
    let setup = Setup { seed: STILL_SEED, screen: STILL, workers: Workers::new(1) };
    let mut scene =
        kind.open(stage, &Values::new(), &setup, &Input { pointer: None, local_days: local_days() }).ok()?;
    let texture = Texture::new(&stage.gpu, STILL, stage.format);
    scene.prepare(stage, 1.0, Exposure::FULL, false);
    scene.draw(stage, &View::whole(&texture.view, STILL, STILL));
    Some(texture)
}

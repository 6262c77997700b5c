//! The patterns of the water and the air, each baked once.

use glam::{UVec2, Vec4, uvec2};
use sim_core::random::Seed;
use wgpu::TextureFormat::{R8Unorm, Rgba8Unorm};

use crate::gpu::{Bindings, Shader, Texture, Uniform};
use crate::{Quality, Stage, shader, uniform_struct};

pub const SHADER: Shader =
    shader!(["noise.wgsl", "wator/tiles.wgsl", "wator/water.wgsl", "wator/cumulus.wgsl"], Weather);

uniform_struct! {
    /// `weather` in `cumulus.wgsl`.
    struct Weather {
        lot: Vec4,
    }
}

/// Also in `planet.wgsl`.
const TILE_TEXELS: UVec2 = UVec2::splat(512);
const FEW_BANKS_TEXELS: UVec2 = uvec2(1024, 64);
const MANY_BANKS_TEXELS: UVec2 = uvec2(2048, 256);

/// Those of one view are blank until it is shown, so that the first picture comes sooner.
pub struct Tiles {
    pub water: Texture,
    pub ripples: Texture,
    pub banks: Texture,
    pub clouds: Texture,
    bindings: Bindings,
}

impl Tiles {
    pub fn new(stage: &Stage, seed: Seed) -> Self {
        let banks_texels = if stage.quality == Quality::High { MANY_BANKS_TEXELS } else { FEW_BANKS_TEXELS };
        let weather = Uniform::new(&stage.gpu);
        weather.write(&stage.gpu, &Weather { lot: [0, 1, 2, 3].map(|draw| seed.at(draw).unit()).into() });
        let tiles = Self {
            water: Texture::new(&stage.gpu, TILE_TEXELS, Rgba8Unorm),
            ripples: Texture::new(&stage.gpu, TILE_TEXELS, Rgba8Unorm),
            banks: Texture::new(&stage.gpu, banks_texels, Rgba8Unorm),
            clouds: Texture::new(&stage.gpu, TILE_TEXELS, R8Unorm),
            bindings: Bindings::new(&stage.gpu, &[weather.binding()]),
        };
        tiles.bake(stage, &[("water", &tiles.water)]);
        tiles
    }

    pub fn bake_flat(&self, stage: &Stage) {
        self.bake(stage, &[("ripples", &self.ripples), ("cumulus", &self.banks)]);
    }

    pub fn bake_planet(&self, stage: &Stage) {
        self.bake(stage, &[("clouds", &self.clouds)]);
    }

    /// Paints each tile with the pattern of that name.
    fn bake(&self, stage: &Stage, tiles: &[(&str, &Texture)]) {
        let module = stage.compile(&SHADER);
        for (pattern, tile) in tiles {
            let pipeline = module
                .pipeline(pattern)
                .cover()
                .bindings(&self.bindings)
                .target(tile.view.texture().format())
                .build();
            stage.gpu.submit(|encoder| stage.fill(encoder, &tile.view, &pipeline, &self.bindings));
        }
    }
}

//! The patterns of the water and the air, each baked once.

use glam::{UVec2, uvec2};
use wgpu::TextureFormat::{R8Unorm, Rgba8Unorm};

use crate::gpu::{Bindings, Shader, Texture};
use crate::{Quality, Stage, shader};

pub const SHADER: Shader =
    shader!(["noise.wgsl", "wator/tiles.wgsl", "wator/water.wgsl", "wator/cumulus.wgsl"]);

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
}

impl Tiles {
    pub fn new(stage: &Stage) -> Self {
        let banks_texels = if stage.quality == Quality::High { MANY_BANKS_TEXELS } else { FEW_BANKS_TEXELS };
        let water = Texture::new(&stage.gpu, TILE_TEXELS, Rgba8Unorm);
        bake(stage, &[("water", &water)]);
        Self {
            water,
            ripples: Texture::new(&stage.gpu, TILE_TEXELS, Rgba8Unorm),
            banks: Texture::new(&stage.gpu, banks_texels, Rgba8Unorm),
            clouds: Texture::new(&stage.gpu, TILE_TEXELS, R8Unorm),
        }
    }

    pub fn bake_flat(&self, stage: &Stage) {
        bake(stage, &[("ripples", &self.ripples), ("cumulus", &self.banks)]);
    }

    pub fn bake_planet(&self, stage: &Stage) {
        bake(stage, &[("clouds", &self.clouds)]);
    }
}

/// Paints each tile with the pattern of that name.
fn bake(stage: &Stage, tiles: &[(&str, &Texture)]) {
    let nothing = Bindings::new(&stage.gpu, &[]);
    let module = stage.compile(&SHADER);
    for (pattern, tile) in tiles {
        let pipeline =
            module.pipeline(pattern).cover().bindings(&nothing).target(tile.view.texture().format()).build();
        stage.gpu.submit(|encoder| stage.fill(encoder, &tile.view, &pipeline, &nothing));
    }
}

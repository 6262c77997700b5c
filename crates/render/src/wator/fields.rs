//! Running averages of the grid, kept on the GPU and advanced once a generation, and the light that they give.

use std::cell::OnceCell;

use sim_core::wator::Sea;
use wgpu::TextureFormat;

use super::{Uniforms, sea_shader};
use crate::gpu::{Bindings, Shader, Texture};
use crate::{Quality, Stage};

pub const AVERAGES_SHADER: Shader = sea_shader!("wator/fields.wgsl");
pub const GLOW_SHADER: Shader = sea_shader!("wator/moment.wgsl", "wator/glow.wgsl");
pub const BEADS_SHADER: Shader = sea_shader!("wator/moment.wgsl", "wator/beads.wgsl");

const FORMAT: TextureFormat = TextureFormat::Rgba16Float;
/// A software rasteriser filters bytes much faster than floats.
const BYTES: TextureFormat = TextureFormat::Rgba8Unorm;
const CELLS_PER_FINE_TEXEL: u32 = 2;
const CELLS_PER_COARSE_TEXEL: u32 = 4;

/// One generation and the averages after it, which `fields.wgsl` describes.
pub struct State {
    grid: Texture,
    pub fine: Texture,
    coarse: Texture,
    pub flow: Texture,
}

pub struct Fields {
    /// The sea's soft light at the moment of the frame.
    pub glow: Texture,
    /// Each cell's animal at that moment, while plain cells are shown.
    pub beads: Texture,
    /// The last two. They take turns as the newer, and the bindings go by that.
    pub states: [State; 2],
    newer: usize,
    advance_bindings: [Bindings; 2],
    moment_bindings: [Bindings; 2],
    advance_fine: wgpu::RenderPipeline,
    advance_coarse: wgpu::RenderPipeline,
    advance_flow: wgpu::RenderPipeline,
    light_glow: wgpu::RenderPipeline,
    /// It waits until plain cells are shown, so that the first picture comes sooner.
    light_beads: OnceCell<wgpu::RenderPipeline>,
}

impl Fields {
    pub(super) fn new(stage: &Stage, sea: &Sea, uniforms: &Uniforms, water: &Texture) -> Self {
        let texture = |cells_per_texel, format| {
            Texture::new(&stage.gpu, sea.size().map(|side| side.div_ceil(cells_per_texel)), format)
        };
        let states = [(); 2].map(|()| State {
            grid: Texture::table(&stage.gpu, sea.packed_size(), TextureFormat::Rgba32Uint),
            fine: texture(CELLS_PER_FINE_TEXEL, FORMAT),
            coarse: texture(CELLS_PER_COARSE_TEXEL, FORMAT),
            flow: texture(CELLS_PER_COARSE_TEXEL, FORMAT),
        });
        let turns = [0, 1].map(|newer| (&states[1 - newer], &states[newer]));
        let advance_bindings =
            turns.map(|(old, new)| uniforms.bind(stage, &[&new.grid, &old.fine, &old.coarse, &old.flow]));
        let moment_bindings = turns.map(|(old, new)| {
            uniforms
                .bind(stage, &[&old.grid, &old.fine, &old.coarse, &new.grid, &new.fine, &new.coarse, water])
        });

        let wanted = if stage.quality == Quality::High { sea.size() } else { states[0].fine.size() };
        // A software rasteriser wraps a power of two faster, so it has the nearest.
        let glow_size = wanted.map(|side| (side * 3 / 4).next_power_of_two());
        let (averages, glow) = (stage.compile(&AVERAGES_SHADER), stage.compile(&GLOW_SHADER));
        let advance =
            |name| averages.pipeline(name).cover().bindings(&advance_bindings[0]).target(FORMAT).build();
        Self {
            glow: Texture::new(&stage.gpu, glow_size, BYTES),
            beads: texture(1, BYTES),
            newer: 0,
            advance_fine: advance("fine"),
            advance_coarse: advance("coarse"),
            advance_flow: advance("flow"),
            light_glow: glow.pipeline("glow").cover().bindings(&moment_bindings[0]).target(BYTES).build(),
            light_beads: OnceCell::new(),
            states,
            advance_bindings,
            moment_bindings,
        }
    }

    /// Which of [`Self::states`] is the newer.
    pub fn newer(&self) -> usize {
        self.newer
    }

    pub fn advance(&mut self, stage: &Stage, encoder: &mut wgpu::CommandEncoder, cells: &[[u32; 4]]) {
        self.newer = 1 - self.newer;
        let (state, bindings) = (&self.states[self.newer], &self.advance_bindings[self.newer]);
        state.grid.write(&stage.gpu, cells);
        stage.fill(encoder, &state.fine.view, &self.advance_fine, bindings);
        stage.fill(encoder, &state.coarse.view, &self.advance_coarse, bindings);
        stage.fill(encoder, &state.flow.view, &self.advance_flow, bindings);
    }

    pub fn light(&self, stage: &Stage, encoder: &mut wgpu::CommandEncoder, plain: bool) {
        let bindings = &self.moment_bindings[self.newer];
        stage.fill(encoder, &self.glow.view, &self.light_glow, bindings);
        if plain {
            let light_beads = self.light_beads.get_or_init(|| {
                stage
                    .compile(&BEADS_SHADER)
                    .pipeline("beads")
                    .cover()
                    .bindings(bindings)
                    .target(BYTES)
                    .build()
            });
            stage.fill(encoder, &self.beads.view, light_beads, bindings);
        }
    }
}

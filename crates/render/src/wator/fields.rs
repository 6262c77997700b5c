//! Running averages of the grid, kept on the GPU and advanced once a generation.

use sim_core::wator::Wator;
use wgpu::TextureFormat;

use super::generations::Generations;
use super::{Colours, SeaUniform};
use crate::gpu::{Binding, Bindings, Shader, Texture, Uniform, sampler};
use crate::{Quality, Stage, shader};

pub const AVERAGES_SHADER: Shader =
    shader!(["wator/sea.wgsl", "wator/grid.wgsl", "wator/fields.wgsl"], SeaUniform, Colours);
pub const MOMENT_SHADER: Shader =
    shader!(["wator/sea.wgsl", "wator/grid.wgsl", "wator/moment.wgsl"], SeaUniform, Colours);

const FORMAT: TextureFormat = TextureFormat::Rgba16Float;
const CELLS_PER_COARSE_TEXEL: u32 = 2;
/// Up to this many cells, high quality lights two texels across each, or a front's edge would show steps.
const FINELY_LIT_CELLS: u32 = 600_000;

/// One generation and the averages after it, which `fields.wgsl` describes.
struct State {
    grid: Texture,
    fine: Texture,
    coarse: Texture,
}

pub struct Fields {
    /// All that the screen reads of the sea.
    pub moment: Texture,
    generations: Generations,
    /// The last two. They take turns as the newer, and the bindings go by that.
    states: [State; 2],
    newer: usize,
    advance_bindings: [Bindings; 2],
    moment_bindings: [Bindings; 2],
    advance_fine: wgpu::RenderPipeline,
    advance_coarse: wgpu::RenderPipeline,
    /// Glowing, then as plain cells.
    blend: [wgpu::RenderPipeline; 2],
}

impl Fields {
    pub fn new(stage: &Stage, world: &Wator, uniform: &Uniform<SeaUniform>, water: &Texture) -> Self {
        let (gpu, cells) = (&stage.gpu, world.sea.size());
        let states = [(); 2].map(|()| State {
            grid: Texture::new(gpu, Generations::texels(&world.sea), TextureFormat::Rgba32Uint),
            fine: Texture::new(gpu, cells, FORMAT),
            coarse: Texture::new(gpu, cells.map(|side| side.div_ceil(CELLS_PER_COARSE_TEXEL)), FORMAT),
        });
        let sampler = sampler(gpu, wgpu::AddressMode::Repeat);
        let bind = |textures: &[&Texture]| {
            let textures = textures.iter().map(|texture| texture.binding());
            let list: Vec<_> =
                [uniform.binding(), Binding::Sampler(&sampler)].into_iter().chain(textures).collect();
            Bindings::new(gpu, &list)
        };
        let turns = [0, 1].map(|newer| (&states[1 - newer], &states[newer]));
        let advance_bindings = turns.map(|(old, new)| bind(&[&new.grid, &old.fine, &old.coarse]));
        let moment_bindings = turns.map(|(old, new)| {
            bind(&[&old.grid, &old.fine, &old.coarse, &new.grid, &new.fine, &new.coarse, water])
        });

        // A software rasteriser filters bytes much faster than floats.
        let moment_format = if stage.quality == Quality::High { FORMAT } else { TextureFormat::Rgba8Unorm };
        let finely_lit = stage.quality == Quality::High
            && cells.element_product() <= FINELY_LIT_CELLS
            && 2 * cells.max_element() <= gpu.max_side();
        let (averages, moment) = (stage.compile(&AVERAGES_SHADER), stage.compile(&MOMENT_SHADER));
        let advance =
            |name| averages.pipeline(name).cover().bindings(&advance_bindings[0]).target(FORMAT).build();
        let blend =
            |name| moment.pipeline(name).cover().bindings(&moment_bindings[0]).target(moment_format).build();
        Self {
            moment: Texture::new(gpu, if finely_lit { 2 * cells } else { cells }, moment_format),
            generations: Generations::new(&world.sea),
            newer: 0,
            advance_fine: advance("fine"),
            advance_coarse: advance("coarse"),
            blend: ["glowing", "plain"].map(blend),
            states,
            advance_bindings,
            moment_bindings,
        }
    }

    pub fn observe(&mut self, world: &Wator) {
        self.generations.push(&world.sea, world.settings.steps_per_second);
    }

    pub fn prepare(&mut self, stage: &Stage, encoder: &mut wgpu::CommandEncoder, plain: bool) {
        self.generations.drain(|generation| {
            self.newer = 1 - self.newer;
            let (state, bindings) = (&self.states[self.newer], &self.advance_bindings[self.newer]);
            state.grid.write(&stage.gpu, generation);
            // Submitted on their own, since a later write to the grid would otherwise overtake them.
            stage.gpu.submit(|encoder| {
                stage.fill(encoder, &state.fine.view, &self.advance_fine, bindings);
                stage.fill(encoder, &state.coarse.view, &self.advance_coarse, bindings);
            });
        });
        stage.fill(
            encoder,
            &self.moment.view,
            &self.blend[usize::from(plain)],
            &self.moment_bindings[self.newer],
        );
    }
}

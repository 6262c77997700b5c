//! Running averages of the grid, kept on the GPU at one texel a cell.

use std::collections::VecDeque;

use sim_core::wator::Wator;
use wgpu::TextureFormat;

use super::SeaUniform;
use crate::gpu::{Binding, Bindings, Shader, Texture, Uniform, sampler};
use crate::{Stage, shader};

pub const SHADER: Shader = shader!(["wator/sea.wgsl", "wator/fields.wgsl"], SeaUniform, super::Colours);

const FORMAT: TextureFormat = TextureFormat::Rgba16Float;
/// Generations older than this have all but left the averages, so a frame that is further behind skips them.
const REMEMBERED: usize = 48;
/// For a huge sea, fewer: this many cells over all the generations.
const REMEMBERED_CELLS: usize = 64 << 20;
const FEWEST_REMEMBERED: usize = 8;

type Generation = Vec<[u32; 4]>;

pub struct Fields {
    /// Not yet in the averages, oldest first.
    waiting: VecDeque<Generation>,
    spare: Vec<Generation>,
    remembered: usize,
    grid: Texture,
    /// The averages after the last two generations. They take turns as the newer.
    averages: [Texture; 2],
    newer: usize,
    blended: Texture,
    /// Each pipeline spreads along one diagonal; taking turns, they spread evenly.
    advance: [(wgpu::RenderPipeline, Bindings); 2],
    blend: wgpu::RenderPipeline,
    blend_bindings: [Bindings; 2],
}

impl Fields {
    pub fn new(stage: &Stage, world: &Wator, uniform: &Uniform<SeaUniform>) -> Self {
        let (gpu, size) = (&stage.gpu, world.sea.size());
        let grid = Texture::new(gpu, world.sea.packed_size(), TextureFormat::Rgba32Uint);
        let averages = [(); 2].map(|()| Texture::new(gpu, size, FORMAT));
        let sampler = sampler(gpu, wgpu::AddressMode::Repeat);
        let bind = |older: &Texture, newer: &Texture| {
            let list = [
                uniform.binding(),
                Binding::Sampler(&sampler),
                grid.binding(),
                older.binding(),
                newer.binding(),
            ];
            Bindings::new(gpu, &list)
        };
        let module = stage.compile(&SHADER);
        let pipeline = |name, bindings: &Bindings| {
            module.pipeline(name).cover().bindings(bindings).target(FORMAT).build()
        };
        let advance = [("advance_even", 1), ("advance_odd", 0)].map(|(name, older)| {
            let bindings = bind(&averages[older], &averages[older]);
            (pipeline(name, &bindings), bindings)
        });
        let blend_bindings = [0, 1].map(|newer| bind(&averages[1 - newer], &averages[newer]));
        Self {
            waiting: VecDeque::new(),
            spare: Vec::new(),
            remembered: (REMEMBERED_CELLS / size.element_product() as usize)
                .clamp(FEWEST_REMEMBERED, REMEMBERED),
            newer: 0,
            blended: Texture::new(gpu, size, FORMAT),
            blend: pipeline("blend", &blend_bindings[0]),
            grid,
            averages,
            advance,
            blend_bindings,
        }
    }

    /// The averages at the moment of the frame.
    pub fn blended(&self) -> &Texture {
        &self.blended
    }

    pub fn observe(&mut self, world: &Wator) {
        let reused =
            if self.waiting.len() < self.remembered { self.spare.pop() } else { self.waiting.pop_front() };
        let mut generation = reused.unwrap_or_default();
        generation.clear();
        world.sea.packed().for_each(|words| generation.push(words));
        self.waiting.push_back(generation);
    }

    pub fn prepare(&mut self, stage: &Stage, encoder: &mut wgpu::CommandEncoder) {
        // The burst that opens a scene leaves many more buffers than frames will need.
        self.spare.truncate(self.waiting.len() + 1);
        while let Some(generation) = self.waiting.pop_front() {
            self.grid.write(&stage.gpu, &generation);
            self.spare.push(generation);
            self.newer = 1 - self.newer;
            let (pipeline, bindings) = &self.advance[self.newer];
            // Submitted on its own, since the next write to the grid would otherwise overtake it.
            stage
                .gpu
                .submit(|encoder| stage.fill(encoder, &self.averages[self.newer].view, pipeline, bindings));
        }
        stage.fill(encoder, &self.blended.view, &self.blend, &self.blend_bindings[self.newer]);
    }
}

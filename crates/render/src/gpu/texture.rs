//! Two-dimensional textures that can be drawn into, written, sampled and read back.

use anyhow::Context;
use glam::UVec2;
use wgpu::{TextureFormat, TextureUsages};

use super::{Binding, Gpu};

#[derive(Clone)]
pub struct Texture {
    pub view: wgpu::TextureView,
}

impl Texture {
    pub fn new(gpu: &Gpu, size: UVec2, format: TextureFormat) -> Self {
        Self::with_levels(gpu, size, format, 1)
    }

    /// With `levels` mip levels, which the caller fills.
    pub fn with_levels(gpu: &Gpu, size: UVec2, format: TextureFormat, levels: u32) -> Self {
        let copies = TextureUsages::COPY_SRC | TextureUsages::COPY_DST;
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING | copies;
        Self::create(gpu, size, format, levels, usage)
    }

    /// Only to be written and read by shaders, so its format may be one that GL cannot draw into.
    pub fn table(gpu: &Gpu, size: UVec2, format: TextureFormat) -> Self {
        Self::create(gpu, size, format, 1, TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST)
    }

    /// Only to be drawn into: a depth buffer.
    pub fn attachment(gpu: &Gpu, size: UVec2, format: TextureFormat) -> Self {
        Self::create(gpu, size, format, 1, TextureUsages::RENDER_ATTACHMENT)
    }

    fn create(gpu: &Gpu, size: UVec2, format: TextureFormat, levels: u32, usage: TextureUsages) -> Self {
        let texture = gpu.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
            mip_level_count: levels,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
        });
        Self { view: texture.create_view(&Default::default()) }
    }

    pub fn size(&self) -> UVec2 {
        UVec2::new(self.view.texture().width(), self.view.texture().height())
    }

    pub fn binding(&self) -> Binding<'_> {
        Binding::Texture(&self.view)
    }

    /// Replaces the top level with tightly packed rows.
    pub fn write(&self, gpu: &Gpu, texels: &[impl bytemuck::Pod]) {
        self.write_rows(gpu, 0, texels);
    }

    /// Replaces as many rows as `texels` fill, from the row `top` down.
    pub fn write_rows(&self, gpu: &Gpu, top: u32, texels: &[impl bytemuck::Pod]) {
        self.write_level(gpu, 0, top, texels);
    }

    /// As [`Self::write_rows`], in one mip level.
    pub fn write_level(&self, gpu: &Gpu, mip_level: u32, top: u32, texels: &[impl bytemuck::Pod]) {
        let texture = self.view.texture();
        let size = texture.size().mip_level_size(mip_level, texture.dimension());
        let (row_bytes, origin) = (size.width * self.texel_bytes(), wgpu::Origin3d { x: 0, y: top, z: 0 });
        gpu.queue.write_texture(
            wgpu::TexelCopyTextureInfo { mip_level, origin, ..texture.as_image_copy() },
            bytemuck::cast_slice(texels),
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(row_bytes), ..Default::default() },
            wgpu::Extent3d { height: (size_of_val(texels) / row_bytes as usize) as u32, ..size },
        );
    }

    /// Copies as much as fits into `other`, of the same format, with its top left at `corner`.
    pub fn copy_into(&self, encoder: &mut wgpu::CommandEncoder, other: &Self, corner: UVec2) {
        let corner = corner.min(other.size());
        let size = self.size().min(other.size() - corner);
        let origin = wgpu::Origin3d { x: corner.x, y: corner.y, z: 0 };
        encoder.copy_texture_to_texture(
            self.view.texture().as_image_copy(),
            wgpu::TexelCopyTextureInfo { origin, ..other.view.texture().as_image_copy() },
            wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        );
    }

    /// Waits for the GPU, and returns the top level as tightly packed rows.
    pub fn read(&self, gpu: &Gpu) -> anyhow::Result<Vec<u8>> {
        let (size, row_bytes) = (self.size(), self.size().x * self.texel_bytes());
        let stride = row_bytes.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        // In bands, because a large picture is larger than the largest buffer.
        let band_rows = (gpu.device.limits().max_buffer_size / u64::from(stride)).min(size.y.into()) as u32;
        let buffer = gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(stride) * u64::from(band_rows),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let mut texels = Vec::with_capacity(row_bytes as usize * size.y as usize);
        for top in (0..size.y).step_by(band_rows as usize) {
            let rows = band_rows.min(size.y - top);
            let origin = wgpu::Origin3d { x: 0, y: top, z: 0 };
            let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
            gpu.submit(|encoder| {
                encoder.copy_texture_to_buffer(
                    wgpu::TexelCopyTextureInfo { origin, ..self.view.texture().as_image_copy() },
                    wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
                    wgpu::Extent3d { width: size.x, height: rows, depth_or_array_layers: 1 },
                );
            });
            // A failure shows just below, as a buffer that is not mapped.
            buffer.map_async(wgpu::MapMode::Read, .., |_| ());
            gpu.wait()?;
            let band = buffer
                .get_mapped_range(..)
                .context("cannot read the picture back from the graphics device")?;
            for row in band.chunks(stride as usize).take(rows as usize) {
                texels.extend_from_slice(&row[..row_bytes as usize]);
            }
            drop(band);
            buffer.unmap();
        }
        Ok(texels)
    }

    fn texel_bytes(&self) -> u32 {
        self.view.texture().format().block_copy_size(None).expect("a colour format")
    }
}

/// A sampler that blends between texels and between mip levels.
pub fn sampler(gpu: &Gpu, edges: wgpu::AddressMode) -> wgpu::Sampler {
    gpu.device.create_sampler(&wgpu::SamplerDescriptor {
        address_mode_u: edges,
        address_mode_v: edges,
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        mipmap_filter: wgpu::MipmapFilterMode::Linear,
        ..Default::default()
    })
}

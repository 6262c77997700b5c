//! A window's surface, kept fit to draw on through resizes and losses.

use anyhow::{Context, bail};
use glam::UVec2;
use render::gpu::Gpu;
use wgpu::{CurrentSurfaceTexture as Current, PresentMode, TextureFormat};

/// Best first. Shaders encode for themselves, which is cheaper and lets them dither.
const FORMATS: [TextureFormat; 4] = [
    TextureFormat::Bgra8Unorm,
    TextureFormat::Rgba8Unorm,
    TextureFormat::Bgra8UnormSrgb,
    TextureFormat::Rgba8UnormSrgb,
];

pub struct Output {
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    is_configured: bool,
}

impl Output {
    pub fn best_format(gpu: &Gpu, surface: &wgpu::Surface) -> anyhow::Result<TextureFormat> {
        let offered = surface.get_capabilities(&gpu.adapter).formats;
        FORMATS
            .into_iter()
            .find(|format| offered.contains(format))
            .context("the window has no usable pixel format")
    }

    /// Only the output that `paces` should wait for its display: if each did, they would wait in turn.
    pub fn new(
        gpu: &Gpu,
        surface: wgpu::Surface<'static>,
        format: TextureFormat,
        paces: bool,
    ) -> anyhow::Result<Self> {
        let never_waits =
            surface.get_capabilities(&gpu.adapter).present_modes.contains(&PresentMode::Mailbox);
        let present_mode = if never_waits && !paces { PresentMode::Mailbox } else { PresentMode::Fifo };
        let usual = surface
            .get_default_config(&gpu.adapter, 0, 0)
            .context("the adapter cannot draw on this window")?;
        Ok(Self {
            surface,
            config: wgpu::SurfaceConfiguration { format, present_mode, ..usual },
            is_configured: false,
        })
    }

    /// Shows what `draw` draws, if the window wants a frame now. After an error it needs a new surface.
    pub fn show(
        &mut self,
        gpu: &Gpu,
        size: UVec2,
        draw: impl FnOnce(&wgpu::TextureView, UVec2),
    ) -> anyhow::Result<()> {
        let size = size.clamp(UVec2::ONE, UVec2::splat(gpu.max_side()));
        if !self.is_configured || size != UVec2::new(self.config.width, self.config.height) {
            (self.config.width, self.config.height) = size.into();
            // A window that has just gone is no fault of the device's.
            let errors = gpu.device.push_error_scope(wgpu::ErrorFilter::Validation);
            gpu.undisturbed(|| self.surface.configure(&gpu.device, &self.config));
            if let Some(error) = pollster::block_on(errors.pop()) {
                bail!("cannot set the window up for drawing: {error}");
            }
        }
        let current = self.surface.get_current_texture();
        self.is_configured = !matches!(current, Current::Suboptimal(_) | Current::Outdated);
        match current {
            Current::Success(frame) | Current::Suboptimal(frame) => {
                draw(&frame.texture.create_view(&Default::default()), size);
                gpu.queue.present(frame);
                Ok(())
            }
            Current::Timeout | Current::Occluded | Current::Outdated => Ok(()),
            Current::Lost | Current::Validation => bail!("the window's surface was lost"),
        }
    }
}

//! Finds an adapter that works, one backend at a time.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, RwLock};

use anyhow::Context;
use wgpu::Backends;

/// Asking for all at once would wake a sleeping discrete GPU, which takes seconds. DX12 leads
/// because a full-screen Vulkan or GL window can switch Windows out of HDR.
const BACKENDS_IN_ORDER: [Backends; 4] = [Backends::DX12, Backends::METAL, Backends::VULKAN, Backends::GL];

#[derive(Debug, thiserror::Error)]
#[error(
    "no graphics adapter works. Install or update the graphics driver (on Debian: mesa-vulkan-drivers, \
     which also draws with no GPU). Tried:{0}"
)]
pub struct NoAdapter(String);

/// The backends whose devices opened and then failed. Once may be chance. After twice, as with a
/// driver that cannot compile our shaders, the others come first.
pub struct Failures {
    seen: Backends,
    repeated: Backends,
}

impl Default for Failures {
    fn default() -> Self {
        Self { seen: Backends::empty(), repeated: Backends::empty() }
    }
}

impl Failures {
    pub fn note(&mut self, backend: wgpu::Backend) {
        self.repeated |= self.seen & backend.into();
        self.seen |= backend.into();
    }
}

/// Clones share the device.
#[derive(Clone)]
pub struct Gpu {
    pub instance: wgpu::Instance,
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    broken: Arc<AtomicBool>,
    /// Shared by whoever submits, and held alone by [`Self::undisturbed`].
    submitting: Arc<RwLock<()>>,
}

impl Gpu {
    /// A device that draws only into textures.
    pub fn headless() -> Result<Self, NoAdapter> {
        let describe = wgpu::InstanceDescriptor::new_without_display_handle;
        Self::open(&Failures::default(), describe, |_| Ok(None)).map(|(gpu, _)| gpu)
    }

    /// The first device that can present to the surface that `surface_for` makes. A real GPU on a
    /// later backend beats a software rasteriser on an earlier one. `WGPU_BACKEND` narrows the choice.
    pub fn open(
        failures: &Failures,
        describe: impl Fn() -> wgpu::InstanceDescriptor,
        mut surface_for: impl FnMut(&wgpu::Instance) -> anyhow::Result<Option<wgpu::Surface<'static>>>,
    ) -> Result<(Self, Option<wgpu::Surface<'static>>), NoAdapter> {
        let allowed =
            wgpu::Instance::enabled_backend_features() & Backends::from_env().unwrap_or(Backends::all());
        let trusted = allowed - failures.repeated;
        match Self::open_among(trusted, &describe, &mut surface_for) {
            Err(_) if trusted != allowed => Self::open_among(allowed - trusted, &describe, &mut surface_for),
            opened => opened,
        }
    }

    fn open_among(
        allowed: Backends,
        describe: impl Fn() -> wgpu::InstanceDescriptor,
        mut surface_for: impl FnMut(&wgpu::Instance) -> anyhow::Result<Option<wgpu::Surface<'static>>>,
    ) -> Result<(Self, Option<wgpu::Surface<'static>>), NoAdapter> {
        let mut tried = String::new();
        let mut start = |backends: Backends, found: anyhow::Result<Candidate>| {
            let name = backends.iter_names().next().map_or("", |(name, _)| name);
            let note = |error: &anyhow::Error| {
                log::info!("{name} failed: {error:#}");
                tried += &format!("\n  {name}: {error:#}");
            };
            found.and_then(Candidate::start).inspect_err(note).ok()
        };
        let mut software = Vec::new();
        for backends in BACKENDS_IN_ORDER.into_iter().filter(|&backends| allowed.contains(backends)) {
            let flags = wgpu::InstanceFlags::empty().with_env();
            let instance = wgpu::Instance::new(wgpu::InstanceDescriptor { backends, flags, ..describe() });
            let found = Candidate::find(instance, &mut surface_for);
            // GL is worth loading a second rasteriser for only if there is a GPU that it could drive.
            if found.as_ref().is_ok_and(|candidate| is_software(&candidate.adapter)) && may_have_gpu() {
                software.push((backends, found));
            } else if let Some(started) = start(backends, found) {
                return Ok(started);
            }
        }
        let started = software.into_iter().find_map(|(backends, found)| start(backends, found));
        started.ok_or(NoAdapter(tried))
    }

    pub fn is_software(&self) -> bool {
        is_software(&self.adapter)
    }

    /// Whether the device was lost or refused some work. Only a new one will draw again.
    pub fn is_broken(&self) -> bool {
        self.broken.load(Ordering::Relaxed)
    }

    /// The longest side that a texture or surface may have.
    pub fn max_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    /// Records commands and submits them.
    pub fn submit(&self, record: impl FnOnce(&mut wgpu::CommandEncoder)) {
        let mut encoder = self.device.create_command_encoder(&Default::default());
        record(&mut encoder);
        let _turn = self.submitting.read();
        self.queue.submit([encoder.finish()]);
    }

    /// Holds other threads' submissions back. Setting a surface up fails if one arrives meanwhile.
    pub fn undisturbed(&self, work: impl FnOnce()) {
        let _alone = self.submitting.write();
        work();
    }

    /// Waits until everything submitted is drawn.
    pub fn wait(&self) -> anyhow::Result<()> {
        self.device
            .poll(wgpu::PollType::wait_indefinitely())
            .context("the graphics device stopped answering")?;
        anyhow::ensure!(!self.is_broken(), "the graphics device failed");
        Ok(())
    }
}

fn is_software(adapter: &wgpu::Adapter) -> bool {
    adapter.get_info().device_type == wgpu::DeviceType::Cpu
}

fn may_have_gpu() -> bool {
    !cfg!(target_os = "linux")
        || ["/dev/dri", "/dev/dxg", "/dev/nvidiactl"].iter().any(|node| std::path::Path::new(node).exists())
}

struct Candidate {
    instance: wgpu::Instance,
    adapter: wgpu::Adapter,
    surface: Option<wgpu::Surface<'static>>,
}

impl Candidate {
    fn find(
        instance: wgpu::Instance,
        surface_for: &mut impl FnMut(&wgpu::Instance) -> anyhow::Result<Option<wgpu::Surface<'static>>>,
    ) -> anyhow::Result<Self> {
        let surface = surface_for(&instance)?;
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::LowPower),
            compatible_surface: surface.as_ref(),
            ..Default::default()
        };
        let adapter = pollster::block_on(instance.request_adapter(&options)).ok().context("no adapter")?;
        Ok(Self { instance, adapter, surface })
    }

    fn start(self) -> anyhow::Result<(Gpu, Option<wgpu::Surface<'static>>)> {
        let Self { instance, adapter, surface } = self;
        let (device, queue) = pollster::block_on(adapter.request_device(&wgpu::DeviceDescriptor {
            required_limits: wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        }))?;
        let broken = Arc::new(AtomicBool::new(false));
        let report = {
            let broken = broken.clone();
            // The first fault causes the rest.
            move |fault: String| {
                if !broken.swap(true, Ordering::Relaxed) {
                    log::error!("{fault}");
                }
            }
        };
        let report_loss = report.clone();
        device.on_uncaptured_error(Arc::new(move |error| report(error.to_string())));
        device.set_device_lost_callback(move |reason, why| {
            report_loss(format!("the graphics device was lost ({reason:?}): {why}"));
        });
        let info = adapter.get_info();
        log::info!("drawing with {} on {}", info.name, info.backend);
        Ok((Gpu { instance, adapter, device, queue, broken, submitting: Arc::default() }, surface))
    }
}

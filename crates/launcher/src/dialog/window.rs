//! The window that egui draws the dialog in.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use egui::ViewportId;
use egui_winit::accesskit_winit::{Event as AccessEvent, WindowEvent as Access};
use glam::UVec2;
use render::gpu::{Failures, Gpu};
use render::{Quality, Stage};
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::window::{Window, WindowId};

use super::layers::Layers;
use super::{Dialog, Pictures, theme};
use crate::hosts;
#[cfg(windows)]
use crate::platform::windows::{self, Foreign};
use crate::projector::Output;

const SIZE: LogicalSize<f64> = LogicalSize::new(1024.0, 600.0);
const SMALLEST: LogicalSize<f64> = LogicalSize::new(760.0, 440.0);
/// What a title bar and a task bar take of a small screen's height.
const FURNITURE: f64 = 72.0;
/// Between frames however slow, so that drawing cannot crowd input out.
const SHORTEST_REST: Duration = Duration::from_millis(4);
/// Enough for each backend to fail twice.
const SPARE_DEVICES: u32 = 6;

/// `_owner` is the window of Windows' own saver settings, which waits for ours.
pub fn run(dialog: Dialog, _owner: Option<&str>) -> anyhow::Result<()> {
    let event_loop = hosts::event_loop()?;
    let mut app = App {
        dialog,
        proxy: event_loop.create_proxy(),
        shown: None,
        is_hidden: false,
        failures: Failures::default(),
        spare_devices: SPARE_DEVICES,
        #[cfg(windows)]
        owner: _owner.and_then(hosts::scr::handle).and_then(Foreign::find),
    };
    let ended = event_loop.run_app(&mut app);
    app.leave(ended.map_err(Into::into))
}

struct App {
    dialog: Dialog,
    proxy: EventLoopProxy<AccessEvent>,
    shown: Option<Shown>,
    is_hidden: bool,
    failures: Failures,
    spare_devices: u32,
    #[cfg(windows)]
    owner: Option<Foreign>,
}

struct Shown {
    window: Arc<Window>,
    egui: egui_winit::State,
    pictures: Pictures,
    layers: Layers,
    output: Output,
}

impl App {
    fn open(&self, event_loop: &ActiveEventLoop) -> anyhow::Result<Shown> {
        let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let room = monitor.map_or(SIZE, |monitor| monitor.size().to_logical(monitor.scale_factor()));
        let size = LogicalSize::new(
            room.width.clamp(SMALLEST.width, SIZE.width),
            (room.height - FURNITURE).clamp(SMALLEST.height, SIZE.height),
        );
        let attributes =
            hosts::attributes("Vivarium Settings").with_inner_size(size).with_min_inner_size(SMALLEST);
        #[cfg(windows)]
        let attributes = self.owner.iter().fold(attributes, |attributes, owner| {
            winit::platform::windows::WindowAttributesExtWindows::with_owner_window(attributes, owner.hwnd())
        });
        // AccessKit must have the window before anyone sees it.
        let window = Arc::new(
            event_loop.create_window(attributes.with_visible(false)).context("cannot open a window")?,
        );
        let mut shown = Shown::new(window, event_loop, &self.failures)?;
        shown.egui.init_accesskit(event_loop, &shown.window, self.proxy.clone());
        shown.window.set_visible(true);
        #[cfg(windows)]
        self.owner.iter().for_each(|owner| owner.set_enabled(false));
        Ok(shown)
    }

    fn redraw(&mut self, event_loop: &ActiveEventLoop) -> anyhow::Result<()> {
        let Some(mut shown) = self.shown.take() else { return Ok(()) };
        let next_due = Instant::now() + self.dialog.interval();
        match shown.frame(&mut self.dialog) {
            Ok(()) => {}
            Err(error) if self.spare_devices > 0 => {
                self.spare_devices -= 1;
                self.failures.note(shown.pictures.gpu.adapter.get_info().backend);
                log::warn!("{error:#}; opening a new device");
                let (window, adapter) = (shown.window.clone(), shown.egui.accesskit.take());
                drop(shown);
                shown = Shown::new(window, event_loop, &self.failures)?;
                shown.egui.accesskit = adapter;
            }
            Err(error) => return Err(error),
        }
        self.shown = Some(shown);
        event_loop.set_control_flow(ControlFlow::WaitUntil(next_due.max(Instant::now() + SHORTEST_REST)));
        Ok(())
    }

    fn leave(&self, outcome: anyhow::Result<()>) -> ! {
        #[cfg(windows)]
        {
            self.owner.iter().for_each(|owner| owner.set_enabled(true));
            if let Err(error) = &outcome {
                windows::alert(&crate::commands::chain_of_causes(error));
            }
        }
        hosts::leave(outcome)
    }
}

impl Shown {
    fn new(window: Arc<Window>, event_loop: &ActiveEventLoop, failures: &Failures) -> anyhow::Result<Self> {
        let describe =
            || wgpu::InstanceDescriptor::new_with_display_handle(Box::new(event_loop.owned_display_handle()));
        let (gpu, surface) =
            Gpu::open(failures, describe, |instance| Ok(Some(instance.create_surface(window.clone())?)))?;
        let surface = surface.context("there is no surface")?;
        let format = Output::best_format(&gpu, &surface)?;
        let output = Output::new(&gpu, surface, format, true)?;
        let context = egui::Context::default();
        theme::apply(&context);
        #[cfg(target_os = "linux")]
        context.set_theme(theme::of_desktop());
        let (scale, max_side) = (window.scale_factor() as f32, gpu.max_side() as usize);
        let egui = egui_winit::State::new(
            context,
            ViewportId::ROOT,
            &window,
            Some(scale),
            window.theme(),
            Some(max_side),
        );
        let layers = Layers::new(Stage::new(gpu.clone(), format, Quality::High));
        Ok(Self { window, egui, pictures: Pictures::new(gpu, format), layers, output })
    }

    fn frame(&mut self, dialog: &mut Dialog) -> anyhow::Result<()> {
        let (context, input) = (self.egui.egui_ctx().clone(), self.egui.take_egui_input(&self.window));
        let mut drawn = context.run_ui(input, |ui| dialog.show(ui, &mut self.pictures));
        self.egui.handle_platform_output(&self.window, drawn.platform_output);

        let preview = self.pictures.last_preview();
        let Pictures { gpu, renderer, .. } = &mut self.pictures;
        for (id, changes) in drawn.textures_delta.set.drain() {
            changes.iter().for_each(|change| renderer.update_texture(&gpu.device, &gpu.queue, id, change));
            self.layers.forget();
        }
        let size = UVec2::from(<[u32; 2]>::from(self.window.inner_size()));
        let shown = self.output.show(gpu, size, |target, size| {
            self.layers.draw((&context, renderer), drawn.shapes, preview.as_ref(), (target, size));
            self.window.pre_present_notify();
        });
        drawn.textures_delta.free.drain().for_each(|id| renderer.free_texture(&id));
        ensure!(!gpu.is_broken(), "the graphics device failed");
        shown
    }
}

impl ApplicationHandler<AccessEvent> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.shown.is_none() {
            self.shown = Some(self.open(event_loop).unwrap_or_else(|error| self.leave(Err(error))));
            event_loop.set_control_flow(ControlFlow::WaitUntil(Instant::now()));
        }
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, _: StartCause) {
        let is_due =
            matches!(event_loop.control_flow(), ControlFlow::WaitUntil(due) if due <= Instant::now());
        if let Some(Shown { window, .. }) = self.shown.as_ref().filter(|_| is_due) {
            // If the window cannot be seen, the redraw does not come and nothing runs until it can.
            event_loop.set_control_flow(ControlFlow::Wait);
            if !self.is_hidden && window.is_minimized() != Some(true) {
                window.request_redraw();
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(Shown { window, egui, .. }) = &mut self.shown else { return };
        let wants_frame = egui.on_window_event(window, &event).repaint;
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.leave(Ok(())),
            WindowEvent::RedrawRequested => {
                self.redraw(event_loop).unwrap_or_else(|error| self.leave(Err(error)))
            }
            WindowEvent::Occluded(hidden) => {
                self.is_hidden = hidden;
                window.request_redraw();
            }
            // While frames are coming, the next one is soon enough.
            _ if wants_frame && event_loop.control_flow() == ControlFlow::Wait => window.request_redraw(),
            _ => {}
        }
        if self.dialog.is_done() {
            self.leave(Ok(()));
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, event: AccessEvent) {
        let Some(Shown { egui, .. }) = &mut self.shown else { return };
        match event.window_event {
            Access::InitialTreeRequested => egui.egui_ctx().enable_accesskit(),
            Access::ActionRequested(request) => egui.on_accesskit_action_request(request),
            Access::AccessibilityDeactivated => egui.egui_ctx().disable_accesskit(),
        }
    }
}

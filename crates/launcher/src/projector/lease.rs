//! A host's window while it is being drawn on. When the lease ends, the window is black again.

use std::sync::Arc;
use std::time::{Duration, Instant};

use glam::UVec2;
use render::Stage;

use super::{Canvas, Output, Screen};

/// A window that lost its surface is left alone for this long, in case it is going.
const SURFACE_RETRY: Duration = Duration::from_millis(250);

pub struct Lease {
    canvas: Arc<dyn Canvas>,
    output: Option<Output>,
    paces: bool,
    is_lost: bool,
    not_before: Instant,
}

impl Lease {
    pub fn new(screen: &Screen) -> Self {
        Self {
            canvas: screen.canvas.clone(),
            output: None,
            paces: false,
            is_lost: false,
            not_before: Instant::now(),
        }
    }

    pub fn has_surface(&self) -> bool {
        self.output.is_some()
    }

    /// Frames keep time with the screen that `paces`. Any other skips those that it has no time to show,
    /// or waiting for it would hold them all up.
    pub fn show(
        &mut self,
        stage: &Stage,
        screen: &Screen,
        paces: bool,
        draw: impl FnOnce(&wgpu::TextureView, UVec2),
    ) {
        let now = Instant::now();
        if now < self.not_before {
            return;
        }
        if let Some(rate) = screen.refresh_rate.filter(|_| !paces) {
            // It may stay up to one refresh behind, so that a frame that comes a little early is not skipped.
            self.not_before = (self.not_before + Duration::from_secs_f64(1.0 / rate)).max(now);
        }
        let kept = self.output.take().filter(|_| self.paces == paces);
        let open = || Output::new(&stage.gpu, self.canvas.surface(&stage.gpu.instance)?, stage.format, paces);
        let shown = kept
            .map_or_else(open, Ok)
            .and_then(|mut output| output.show(&stage.gpu, screen.monitor.pixels, draw).map(|()| output));
        if let Err(error) = &shown {
            if !self.is_lost {
                log::info!("{error:#}");
            }
            self.not_before = Instant::now() + SURFACE_RETRY;
        }
        (self.paces, self.is_lost, self.output) = (paces, shown.is_err(), shown.ok());
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.output = None;
        self.canvas.release();
    }
}

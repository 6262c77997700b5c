//! The little picture in Windows' Screen Saver Settings: a child of another process's window.

use sim_core::settings::Value;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;

use super::desktop::{self, Desktop, Role};
use super::{attributes, scr};
use crate::config::Config;
use crate::platform::windows::Foreign;
use crate::policy::monitors::Monitor;

/// A bad handle is a quiet exit, as it is for Windows' own savers.
pub fn preview(mut config: Config, handle: &str) -> anyhow::Result<()> {
    config.flags.insert("sound".to_owned(), Value::Switch(false));
    scr::handle(handle).and_then(Foreign::find).map_or(Ok(()), |parent| desktop::run(config, Preview(parent)))
}

struct Preview(Foreign);

impl Role for Preview {
    const IS_WATCHED: bool = true;

    /// When the parent's process is killed, winit hears nothing.
    fn is_orphaned(&self) -> bool {
        !self.0.exists()
    }

    fn tick(&mut self, desktop: &mut Desktop, event_loop: &ActiveEventLoop) -> anyhow::Result<()> {
        let size = self.0.client_size();
        let size = PhysicalSize::new(size.x, size.y);
        if desktop.panes.is_empty() {
            let child =
                attributes("Vivarium").with_decorations(false).with_resizable(false).with_active(false);
            let child = child.with_position(PhysicalPosition::new(0, 0)).with_inner_size(size);
            // SAFETY: the parent existed a moment ago, and if it has gone since, making the window fails.
            desktop.open(event_loop, unsafe { child.with_parent_window(Some(self.0.raw())) }, |_| Ok(()))?;
        }
        let pane = &mut desktop.panes[0];
        if pane.window.inner_size() != size {
            let _ = pane.window.request_inner_size(size);
        }
        pane.screen.monitor = Monitor::alone(pane.pixels());
        Ok(())
    }
}

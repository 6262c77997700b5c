//! Draws Vivarium's worlds into textures.
//!
//! Nothing here knows a window, so the screen, the dialog's preview, exported files and the tests
//! all share one path.

pub mod colour;
pub mod gpu;
mod painter;
pub mod painters;
mod registry;
mod scene;
mod stage;

mod chase;
pub mod scenic;
mod stampede;
mod swarm;
mod wator;

pub use painter::{Frame, Painter};
pub use registry::{SCENES, SceneKind, scene_named};
pub use scene::{Scene, World};
pub use stage::{Exposure, Quality, Region, Stage, View};

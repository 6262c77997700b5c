//! What a scene's drawing module provides.

use sim_core::Simulation;

use crate::gpu::Shader;
use crate::{Stage, View};

/// Draws one world. Whatever moves must advance in [`Self::observe`] or follow from
/// [`Frame::seconds`], so that the frame rate cannot change it.
pub trait Painter: Sized + Send + 'static {
    type World: Simulation;

    /// Every shader that it uses, for the tests that validate and translate them.
    const SHADERS: &'static [Shader];

    /// Called off the player's thread, on a world that has all but finished warming up. Live
    /// settings may change at any time after, so read those from the world as they are needed.
    fn new(stage: &Stage, world: &Self::World) -> Self;

    /// How many of the last warm-up steps it must observe to have whole trails and wakes.
    fn memory_steps(_world: &Self::World) -> u32 {
        1
    }

    /// Called after every step. Many steps may pass between two frames, so it leaves the GPU alone.
    fn observe(&mut self, _world: &Self::World) {}

    /// Called once a frame: uploads, and passes that all views share. In those, the prelude's
    /// `view` holds the frame's brightness and fade, but no region.
    fn prepare(
        &mut self,
        stage: &Stage,
        encoder: &mut wgpu::CommandEncoder,
        world: &Self::World,
        frame: Frame,
    );

    /// Called once for each monitor, and submitted before the next call. It covers the whole target.
    fn draw(&mut self, stage: &Stage, encoder: &mut wgpu::CommandEncoder, world: &Self::World, view: &View);
}

/// The moment that a frame shows.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// How far it is from the state before the last step (0) to the state after it (1).
    pub blend: f32,
    /// The world's age at that moment, warm-up included.
    pub seconds: f64,
    /// Whether the debug view has been toggled.
    pub debug: bool,
}

//! Worlds and scenes with their types erased, so that the launcher names none of them.

use sim_core::settings::{Settings, Values};
use sim_core::{Agent, Cue, Input, Simulation, Synthesiser};

use crate::{Exposure, Frame, Painter, Stage, View};

/// A running [`Simulation`], which has the details of each method.
pub trait World: Send {
    fn step(&mut self, input: &Input);
    fn step_seconds(&self) -> f64;
    fn warm_up_steps(&self) -> u32;
    fn retune(&mut self, values: &Values);
    fn measure(&self) -> Vec<f64>;
    fn agents(&self, visit: &mut dyn FnMut(Agent));
    fn synthesiser(&self, sample_rate: u32) -> Option<Box<dyn Synthesiser>>;
    fn cue(&self) -> Cue;
}

impl<Rules: Simulation> World for Rules {
    fn step(&mut self, input: &Input) {
        Simulation::step(self, input);
    }

    fn step_seconds(&self) -> f64 {
        Simulation::step_seconds(self)
    }

    fn warm_up_steps(&self) -> u32 {
        Simulation::warm_up_steps(self)
    }

    fn retune(&mut self, values: &Values) {
        Simulation::retune(self, &Rules::Settings::from_values(values));
    }

    fn measure(&self) -> Vec<f64> {
        Simulation::measure(self)
    }

    fn agents(&self, visit: &mut dyn FnMut(Agent)) {
        Simulation::agents(self, visit);
    }

    fn synthesiser(&self, sample_rate: u32) -> Option<Box<dyn Synthesiser>> {
        Simulation::synthesiser(self, sample_rate)
    }

    fn cue(&self) -> Cue {
        Simulation::cue(self)
    }
}

/// A warmed-up world together with its painter.
pub trait Scene: Send {
    fn world(&self) -> &dyn World;
    fn retune(&mut self, values: &Values);
    fn step(&mut self, input: &Input);
    /// Readies the frame that lies `blend` of the way through the last step.
    fn prepare(&mut self, stage: &Stage, blend: f32, exposure: Exposure, debug: bool);
    /// Draws the prepared frame.
    fn draw(&mut self, stage: &Stage, view: &View);
}

pub(crate) struct Painted<Art: Painter> {
    world: Art::World,
    painter: Art,
    seconds: f64,
    last_step_seconds: f64,
}

impl<Art: Painter> Painted<Art> {
    /// Warms `world` up, unless `wanted` turns false on the way.
    pub(crate) fn open(
        stage: &Stage,
        mut world: Art::World,
        input: &Input,
        wanted: &dyn Fn() -> bool,
    ) -> Option<Self> {
        let observed = Art::memory_steps(&world).max(1);
        let mut seconds = 0.0;
        for _ in observed..Simulation::warm_up_steps(&world) {
            wanted().then_some(())?;
            seconds += Simulation::step_seconds(&world);
            Simulation::step(&mut world, input);
        }
        let mut scene = Self { painter: Art::new(stage, &world), world, seconds, last_step_seconds: 0.0 };
        for _ in 0..observed {
            wanted().then(|| scene.step(input))?;
        }
        Some(scene)
    }
}

impl<Art: Painter> Scene for Painted<Art> {
    fn world(&self) -> &dyn World {
        &self.world
    }

    fn retune(&mut self, values: &Values) {
        World::retune(&mut self.world, values);
    }

    fn step(&mut self, input: &Input) {
        self.last_step_seconds = Simulation::step_seconds(&self.world);
        self.seconds += self.last_step_seconds;
        Simulation::step(&mut self.world, input);
        self.painter.observe(&self.world);
    }

    fn prepare(&mut self, stage: &Stage, blend: f32, exposure: Exposure, debug: bool) {
        let seconds = self.seconds - f64::from(1.0 - blend) * self.last_step_seconds;
        stage.expose(exposure);
        let frame = Frame { blend, seconds, debug };
        stage.gpu.submit(|encoder| self.painter.prepare(stage, encoder, &self.world, frame));
    }

    fn draw(&mut self, stage: &Stage, view: &View) {
        stage.aim(view);
        stage.gpu.submit(|encoder| self.painter.draw(stage, encoder, &self.world, view));
    }
}

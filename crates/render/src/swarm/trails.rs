//! Where bees have been, sampled at even times into a ring of texture rows with a column for each bee.
//!
//! A frame uploads only the new rows, and the shaders build every ribbon from them.

use glam::{UVec2, Vec4};
use sim_core::swarm::Bee;

use crate::gpu::{Gpu, Texture, Uniform};
use crate::uniform_struct;

/// The row after the ring holds the bees at the moment of the frame. Also in `trails.wgsl`.
pub const RING_ROWS: u32 = 256;

uniform_struct! {
    /// `trails` in `trails.wgsl`, which explains each field.
    pub struct TrailsUniform {
        newest: u32,
        stored: u32,
        lead: f32,
        interval: f32,
    }
}

pub struct Trails {
    pub texture: Texture,
    pub uniform: Uniform<TrailsUniform>,
    /// Seconds between samples.
    interval: f64,
    /// The bees at both ends of the last step.
    before: Vec<Bee>,
    after: Vec<Bee>,
    step_seconds: f64,
    /// The time at the end of the last step. Sample n is of the time n × `interval`.
    seconds: f64,
    /// What the texture should hold: positions and velocities.
    texels: Vec<Vec4>,
    taken: u64,
    uploaded: u64,
}

impl Trails {
    pub fn new(gpu: &Gpu, bees: &[Bee], interval: f64) -> Self {
        let size = UVec2::new(bees.len() as u32, RING_ROWS + 1);
        Self {
            texture: Texture::table(gpu, size, wgpu::TextureFormat::Rgba32Float),
            uniform: Uniform::new(gpu),
            interval,
            before: bees.to_vec(),
            after: bees.to_vec(),
            step_seconds: 0.0,
            seconds: 0.0,
            texels: vec![Vec4::ZERO; size.element_product() as usize],
            taken: 0,
            uploaded: 0,
        }
    }

    pub fn observe(&mut self, bees: &[Bee], step_seconds: f64) {
        std::mem::swap(&mut self.before, &mut self.after);
        self.after.copy_from_slice(bees);
        self.step_seconds = step_seconds;
        self.seconds += step_seconds;
        while let ago @ 0.0.. = self.seconds - self.taken as f64 * self.interval {
            self.sample(ring_row(self.taken), 1.0 - ago / step_seconds);
            self.taken += 1;
        }
    }

    pub fn prepare(&mut self, gpu: &Gpu, blend: f32) {
        self.sample(RING_ROWS, blend.into());
        let fresh = self.uploaded.max(self.taken.saturating_sub(RING_ROWS.into()))..self.taken;
        for row in fresh.map(ring_row).chain([RING_ROWS]) {
            self.texture.write_rows(gpu, row, self.row(row));
        }
        self.uploaded = self.taken;

        // The frame is up to a step behind the world, so the newest samples may still be in its future.
        let moment = (self.seconds - f64::from(1.0 - blend) * self.step_seconds).max(0.0) / self.interval;
        let shown = (moment as u64 + 1).min(self.taken);
        let uniform = TrailsUniform {
            newest: (shown - 1) as u32,
            stored: shown.min(u64::from(RING_ROWS) - (self.taken - shown)) as u32,
            lead: (moment - (shown - 1) as f64) as f32,
            interval: self.interval as f32,
        };
        self.uniform.write(gpu, &uniform);
    }

    /// The bees of the prepared frame.
    pub fn heads(&self) -> &[Vec4] {
        self.row(RING_ROWS)
    }

    /// The vertices of a strip that shows the last `seconds`.
    pub fn strip_vertices(&self, seconds: f32) -> u32 {
        2 * ((f64::from(seconds) / self.interval).ceil() as u32 + 2)
    }

    fn row(&self, row: u32) -> &[Vec4] {
        &self.texels[row as usize * self.after.len()..][..self.after.len()]
    }

    /// Fills `row` with the bees at `share` of the last step, on the cubic that fits both its ends.
    fn sample(&mut self, row: u32, share: f64) {
        let texels = &mut self.texels[row as usize * self.after.len()..];
        for (texel, (from, to)) in texels.iter_mut().zip(self.before.iter().zip(&self.after)) {
            let swerve = from.velocity * (1.0 - share) - to.velocity * share;
            let position = from.position.lerp(to.position, share * share * (3.0 - 2.0 * share))
                + swerve * (self.step_seconds * share * (1.0 - share));
            *texel = (position.as_vec2(), from.velocity.lerp(to.velocity, share).as_vec2()).into();
        }
    }
}

fn ring_row(sample: u64) -> u32 {
    (sample % u64::from(RING_ROWS)) as u32
}

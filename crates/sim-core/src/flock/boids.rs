//! Boids, stored as an array for each field. A *slot* is a place in those arrays.

use std::ops::Range;

use glam::Vec2;

use super::{BATCH, Sights};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Boid<Extra = ()> {
    pub position: Vec2,
    /// Also where it faces. A boid at rest sees all round.
    pub velocity: Vec2,
    /// A level of 0 or more that flockmates notice, such as alarm.
    pub signal: f32,
    pub extra: Extra,
}

#[derive(Clone)]
pub struct Boids<Extra> {
    pub id: Vec<u32>,
    pub x: Vec<f32>,
    pub y: Vec<f32>,
    pub vx: Vec<f32>,
    pub vy: Vec<f32>,
    pub signal: Vec<f32>,
    pub extra: Vec<Extra>,
}

/// Reads one boid out of anything that has the arrays of [`Boids`].
macro_rules! boid_at {
    ($arrays:expr, $index:expr) => {
        Boid {
            position: Vec2::new($arrays.x[$index], $arrays.y[$index]),
            velocity: Vec2::new($arrays.vx[$index], $arrays.vy[$index]),
            signal: $arrays.signal[$index],
            extra: $arrays.extra[$index],
        }
    };
}

impl<Extra: Copy> Boids<Extra> {
    pub fn len(&self) -> usize {
        self.id.len()
    }

    pub fn is_empty(&self) -> bool {
        self.id.is_empty()
    }

    #[inline(always)]
    pub fn get(&self, slot: usize) -> Boid<Extra> {
        boid_at!(self, slot)
    }

    /// Each boid with its id, in order of slot.
    pub fn iter(&self) -> impl Iterator<Item = (u32, Boid<Extra>)> {
        self.id.iter().enumerate().map(|(slot, &id)| (id, self.get(slot)))
    }

    /// The boids in order of id. This allocates, so it is for reports and not for frames.
    pub fn by_id(&self) -> Vec<Boid<Extra>> {
        let mut slots = vec![0; self.len()];
        for (slot, &id) in self.id.iter().enumerate() {
            slots[id as usize] = slot;
        }
        slots.into_iter().map(|slot| self.get(slot)).collect()
    }

    pub(super) fn batches(&mut self) -> impl Iterator<Item = Slots<'_, Extra>> {
        let mut id = self.id.chunks_mut(BATCH).enumerate();
        let mut extra = self.extra.chunks_mut(BATCH);
        let [mut x, mut y, mut vx, mut vy, mut signal] =
            [&mut self.x, &mut self.y, &mut self.vx, &mut self.vy, &mut self.signal]
                .map(|field| field.chunks_mut(BATCH));
        std::iter::from_fn(move || {
            let (batch, id) = id.next()?;
            let numbers = [x.next()?, y.next()?, vx.next()?, vy.next()?, signal.next()?];
            Some(Slots { first: batch * BATCH, id, numbers, extra: extra.next()? })
        })
    }

    pub(super) fn numbers(&self) -> [&[f32]; 5] {
        [&self.x, &self.y, &self.vx, &self.vy, &self.signal]
    }
}

impl<Extra: Copy> FromIterator<Boid<Extra>> for Boids<Extra> {
    fn from_iter<Source: IntoIterator<Item = Boid<Extra>>>(boids: Source) -> Self {
        let (id, x, y, vx, vy, signal, extra) = (0u32..)
            .zip(boids)
            .map(|(id, Boid { position, velocity, signal, extra })| {
                (id, position.x, position.y, velocity.x, velocity.y, signal, extra)
            })
            .collect();
        Self { id, x, y, vx, vy, signal, extra }
    }
}

/// One batch's share of every array.
pub(super) struct Slots<'a, Extra> {
    first: usize,
    id: &'a mut [u32],
    numbers: [&'a mut [f32]; 5],
    extra: &'a mut [Extra],
}

impl<'a, Extra: Copy> Slots<'a, Extra> {
    /// Fills these slots from the slots of `source` that `order` names.
    pub fn gather(&mut self, source: &Boids<Extra>, order: &[u32]) {
        let count = source.len();
        let (from_id, from_extra) = (&source.id[..count], &source.extra[..count]);
        let from_numbers = source.numbers().map(|field| &field[..count]);
        let (id, extra) = (&mut self.id[..order.len()], &mut self.extra[..order.len()]);
        let mut numbers = self.numbers.each_mut().map(|field| &mut field[..order.len()]);
        for (index, &slot) in order.iter().enumerate() {
            let slot = slot as usize;
            (id[index], extra[index]) = (from_id[slot], from_extra[slot]);
            for (field, from) in numbers.iter_mut().zip(from_numbers) {
                field[index] = from[slot];
            }
        }
    }

    /// Fills these slots from the same ones of `source`, and says which they are.
    pub fn copy_from(&mut self, source: &Boids<Extra>) -> Range<usize> {
        let slots = self.first..self.first + self.id.len();
        self.id.copy_from_slice(&source.id[slots.clone()]);
        self.extra.copy_from_slice(&source.extra[slots.clone()]);
        for (field, from) in self.numbers.iter_mut().zip(source.numbers()) {
            field.copy_from_slice(&from[slots.clone()]);
        }
        slots
    }

    pub fn with_sights(self, sights: &'a Sights, before: &'a Boids<Extra>) -> Batch<'a, Extra> {
        let Self { id, numbers: [x, y, vx, vy, signal], extra, .. } = self;
        Batch { id, x, y, vx, vy, signal, extra, sights, before }
    }
}

/// Neighbouring boids for the scene to steer and move: one at a time with [`Self::get`] and
/// [`Self::set`], or a vector at a time through the arrays.
pub struct Batch<'a, Extra> {
    pub id: &'a [u32],
    pub x: &'a mut [f32],
    pub y: &'a mut [f32],
    pub vx: &'a mut [f32],
    pub vy: &'a mut [f32],
    pub signal: &'a mut [f32],
    pub extra: &'a mut [Extra],
    /// What each of them sees, by the same index.
    pub sights: &'a Sights,
    /// The whole flock as the step found it, for looking up [`Nearest::slot`](super::Nearest::slot).
    pub before: &'a Boids<Extra>,
}

impl<Extra: Copy> Batch<'_, Extra> {
    pub fn len(&self) -> usize {
        self.id.len()
    }

    pub fn is_empty(&self) -> bool {
        self.id.is_empty()
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Boid<Extra> {
        boid_at!(self, index)
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, boid: Boid<Extra>) {
        (self.x[index], self.y[index]) = boid.position.into();
        (self.vx[index], self.vy[index]) = boid.velocity.into();
        (self.signal[index], self.extra[index]) = (boid.signal, boid.extra);
    }
}

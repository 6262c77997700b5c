//! Plane vectors, as many at once as the processor's registers hold.

use std::ops::{Add, Mul, Sub};

use fearless_simd::prelude::*;
use glam::Vec2;

/// The most lanes that any processor's vector has.
pub const WIDEST: usize = 16;

pub type Mask<S> = <<S as Simd>::f32s as SimdBase<S>>::Mask;

/// A [`Vec2`] in each lane.
#[derive(Clone, Copy)]
pub struct Vec2s<S: Simd> {
    pub x: S::f32s,
    pub y: S::f32s,
}

impl<S: Simd> Vec2s<S> {
    #[inline(always)]
    pub fn splat(simd: S, vector: Vec2) -> Self {
        Self { x: S::f32s::splat(simd, vector.x), y: S::f32s::splat(simd, vector.y) }
    }

    #[inline(always)]
    pub fn load(simd: S, [x, y]: [&[f32]; 2], first: usize) -> Self {
        Self { x: load(simd, &x[first..]), y: load(simd, &y[first..]) }
    }

    #[inline(always)]
    pub fn store(self, [x, y]: [&mut [f32]; 2], first: usize) {
        store(self.x, &mut x[first..]);
        store(self.y, &mut y[first..]);
    }

    #[inline(always)]
    pub fn select(mask: Mask<S>, if_true: Self, if_false: Self) -> Self {
        Self { x: mask.select(if_true.x, if_false.x), y: mask.select(if_true.y, if_false.y) }
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> S::f32s {
        self.x.mul_add(other.x, self.y * other.y)
    }

    /// Never quite zero, so that it is safe to divide by.
    #[inline(always)]
    pub fn length(self) -> S::f32s {
        self.dot(self).max(1e-20).sqrt()
    }

    #[inline(always)]
    pub fn scale(self, factor: S::f32s) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }

    /// `self + other * factor`.
    #[inline(always)]
    pub fn add_scaled(self, other: Self, factor: S::f32s) -> Self {
        Self { x: other.x.mul_add(factor, self.x), y: other.y.mul_add(factor, self.y) }
    }

    #[inline(always)]
    pub fn with_length(self, length: S::f32s) -> Self {
        self.scale(length / self.length())
    }

    #[inline(always)]
    pub fn limit(self, longest: S::f32s) -> Self {
        self.scale((longest / self.length()).min(1.0))
    }

    /// The shortest offset that is the same as this one in a space that wraps after `period`.
    #[inline(always)]
    pub fn shortest(self, period: Vec2) -> Self {
        Self {
            x: (self.x * period.x.recip()).round_ties_even().mul_add(-period.x, self.x),
            y: (self.y * period.y.recip()).round_ties_even().mul_add(-period.y, self.y),
        }
    }
}

impl<S: Simd> Add for Vec2s<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl<S: Simd> Sub for Vec2s<S> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl<S: Simd> Mul<f32> for Vec2s<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

impl<S: Simd> Mul<Vec2> for Vec2s<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factors: Vec2) -> Self {
        Self { x: self.x * factors.x, y: self.y * factors.y }
    }
}

/// The start of `values`, with zeros past its end.
#[inline(always)]
pub fn load<S: Simd, Vector: SimdBase<S, Element: Default>>(simd: S, values: &[Vector::Element]) -> Vector {
    if let Some(whole) = values.get(..Vector::LEN) {
        return Vector::from_slice(simd, whole);
    }
    let mut padded = [Vector::Element::default(); WIDEST];
    padded[..values.len()].copy_from_slice(values);
    Vector::from_slice(simd, &padded[..Vector::LEN])
}

/// Writes as many lanes as `values` has room for.
#[inline(always)]
pub fn store<S: Simd, Vector: SimdBase<S, Element: Default>>(vector: Vector, values: &mut [Vector::Element]) {
    if let Some(whole) = values.get_mut(..Vector::LEN) {
        return vector.store_slice(whole);
    }
    let mut padded = [Vector::Element::default(); WIDEST];
    vector.store_slice(&mut padded[..Vector::LEN]);
    values.copy_from_slice(&padded[..values.len()]);
}

/// Which lanes are among the first `count`.
#[inline(always)]
pub fn first_lanes<S: Simd>(simd: S, count: usize) -> Mask<S> {
    S::f32s::from_fn(simd, |lane| lane as f32).simd_lt(count as f32)
}

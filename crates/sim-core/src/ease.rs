//! Curves that start and stop gently.

/// 0 at `from`, 1 at `to`, and level at both. `from` may be the larger.
pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// The share of the way to a target to go in `seconds`, so that 63% is covered in `lag` seconds.
pub fn approach(seconds: f32, lag: f32) -> f32 {
    -(-seconds / lag).exp_m1()
}

/// Where `time` is in a cycle of `period`, from 0 to 1. Shaders get phases, because seconds in
/// `f32` are 8 ms apart after 18 hours.
pub fn phase(time: f64, period: f64) -> f32 {
    (time / period).rem_euclid(1.0) as f32
}

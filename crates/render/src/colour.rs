//! Colours, written as designers write them, mixed in Oklab and handed to shaders as linear light.

use glam::{Vec3, Vec4};
use oklab::{LinearRgb, Oklab, Rgb};

/// The linear light of an sRGB colour written `0xRRGGBB`.
pub fn linear(srgb: u32) -> Vec3 {
    let [_, red, green, blue] = srgb.to_be_bytes();
    from_oklab(as_vector(oklab::srgb_to_oklab(Rgb::new(red, green, blue))))
}

/// [`linear`] with an alpha of 1, as uniforms want it.
pub fn opaque(srgb: u32) -> Vec4 {
    linear(srgb).extend(1.0)
}

/// The colour that looks `share` of the way between two linear ones.
pub fn mix(from: Vec3, to: Vec3, share: f32) -> Vec3 {
    from_oklab(to_oklab(from).lerp(to_oklab(to), share))
}

/// The linear colour `share` of the way along two or more evenly spaced sRGB stops.
pub fn gradient(stops: &[u32], share: f32) -> Vec3 {
    let place = share.clamp(0.0, 1.0) * (stops.len() - 1) as f32;
    let before = (place as usize).min(stops.len() - 2);
    mix(linear(stops[before]), linear(stops[before + 1]), place - before as f32)
}

fn as_vector(Oklab { l, a, b }: Oklab) -> Vec3 {
    Vec3::new(l, a, b)
}

fn to_oklab(light: Vec3) -> Vec3 {
    as_vector(Oklab::from_linear_rgb(LinearRgb::new(light.x, light.y, light.z)))
}

fn from_oklab(lab: Vec3) -> Vec3 {
    let light = Oklab { l: lab.x, a: lab.y, b: lab.z }.to_linear_rgb();
    Vec3::new(light.r, light.g, light.b).max(Vec3::ZERO)
}

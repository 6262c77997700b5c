// What every part of the desk shares: the camera, the lens and the textures. Lengths are in centimetres.

struct LensUniform {
    to_screen: mat4x4f,
    eye: vec3f,
    // The depth that is in focus.
    focus: f32,
    forward: vec3f,
    // The width of a world pixel at a depth of 1.
    spread: f32,
    // The radius in world pixels of a point at infinity.
    aperture: f32,
    // Beyond this depth everything is so blurred that the rough layer alone holds it.
    far: f32,
    // The width of the rough layer's pixels, in world pixels.
    rough_pixel: f32,
    // The factor by which the key is turned up or down.
    gain: f32,
    // The middle of the key's pool on the desk, and its radii across and along the line of sight.
    pool: vec4f,
    // From 0 to 1: of the globe's turn and the clouds, and of the steam's sway, curl and puffs.
    phases: vec4f,
    // The reciprocals of the nearest and the farthest depths that are drawn.
    nearnesses: vec2f,
    // As `gain`, for the far herd.
    far_gain: f32,
}

// A point of light.
struct Glow {
    @location(0) place: vec3f,
    @location(1) radius: f32,
    // Its brightness in focus.
    @location(2) power: f32,
    // How far its halo reaches, in centimetres.
    @location(3) halo: f32,
    // How much it swells out of focus, from 0 to 1.
    @location(4) bokeh: f32,
    // As the screen shows it. The alpha is its strength.
    @location(5) colour: vec4f,
    // Each is 0 or 1.
    @location(6) in_rough_layer: f32,
    @location(7) unhidden: f32,
    @location(8) halo_alone: f32,
}

struct MoodUniform {
    // The main light's place, and its radius as an angle.
    key_place: vec4f,
    key: vec4f,
    sky: vec4f,
    glow: vec4f,
    haze: vec4f,
    // The light that the air scatters toward the eye from the key's side.
    glare: vec4f,
    // The light through the globe's seas and its lands, and the share that is left at its limb.
    globe: array<vec4f, 3>,
    // The light of thick dust right before the globe, and well to the side.
    dust: array<vec4f, 2>,
    // The roots of the sky's light outside, from the horizon up.
    heavens: array<vec4f, 3>,
    // The sun or the moon: its sight through the windows and its radius, and its light.
    orb: vec4f,
    orb_light: vec4f,
    // The wood's three tones, from the palest.
    wood: array<vec4f, 3>,
    paper: vec4f,
    ink: vec4f,
    deeps: vec4f,
    shallows: vec4f,
    // Wet, dry and frozen.
    land: array<vec4f, 3>,
}

@group(1) @binding(0) var<uniform> lens: LensUniform;
@group(1) @binding(1) var<uniform> mood: MoodUniform;
// One blends two mip levels. The other reads the nearest, for half the cost on a software rasteriser.
@group(1) @binding(2) var smoothly: sampler;
@group(1) @binding(3) var briskly: sampler;
// How much of the key, the sky and the fairy lights reaches each surface, as square roots.
@group(1) @binding(4) var baked_light: texture_2d<f32>;
@group(1) @binding(5) var wood: texture_2d<f32>;
@group(1) @binding(6) var map: texture_2d<f32>;
@group(1) @binding(7) var prints: texture_2d<f32>;
@group(1) @binding(8) var flags: texture_2d<f32>;
@group(1) @binding(9) var banners: texture_2d<f32>;

const UP = vec3f(0.0, 0.0, 1.0);
// Also in `desk.rs`.
const DESK_ORIGIN = vec2f(-100.0, -72.0);
const DESK_END = vec2f(100.0, 82.0);
const MAP_SIZE = vec2f(96.0, 54.0);
// The share of the depth of focus, on each side, that stays sharp. Also in `lens.rs`.
const SHARP_BAND = 0.13;
// The blurs in world pixels between which the fine layer gives way. The second is also in `lens.rs`.
const HANDOVER = vec2f(0.9, 3.2);
// In world pixels. Also in `focus.wgsl`.
const WIDEST_BLUR = 20.0;
// As shares of the focus, the depths between which the far herd begins. Also in `commotion.rs`.
const FAR_DEPTHS = vec2f(1.2, 1.6);

fn project(place: vec3f) -> vec4f {
    return crop_clip(lens.to_screen * vec4f(place, 1.0));
}

fn depth_of(place: vec3f) -> f32 {
    return max(dot(place - lens.eye, lens.forward), 0.1);
}

fn gain_at(place: vec3f) -> f32 {
    return mix(lens.gain, lens.far_gain, smoothstep(FAR_DEPTHS.x, FAR_DEPTHS.y, depth_of(place) / lens.focus));
}

// The radius of the circle of confusion in world pixels, from the reciprocal of a depth.
fn blur_of(nearness: f32) -> f32 {
    return clamp(lens.aperture * (abs(1.0 - lens.focus * nearness) - SHARP_BAND), 0.0, WIDEST_BLUR);
}

fn blur_at(depth: f32) -> f32 {
    return blur_of(1.0 / depth);
}

// From a fragment's `position.z`. Its `w` would be handier, but is the depth on DX12 and the reciprocal elsewhere.
fn blur_on_screen(z: f32) -> f32 {
    return blur_of(mix(lens.nearnesses.x, lens.nearnesses.y, z));
}

// The fine layer's share of something so blurred.
fn fineness(blur: f32) -> f32 {
    return saturate((HANDOVER.y - blur) * (1.0 / (HANDOVER.y - HANDOVER.x)));
}

// How far a place on the desk is outside the map. It is negative inside.
fn beyond_map(place: vec2f) -> f32 {
    let outside = abs(place) - MAP_SIZE / 2.0;
    return max(outside.x, outside.y);
}

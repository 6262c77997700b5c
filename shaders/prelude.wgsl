// The start of every shader: the view, a little geometry, and the one way from light to pixels.
// Before it stand two constants: HIGH_QUALITY, and TARGET_ENCODES for a surface that offers only sRGB.

const PI = 3.14159265;
const TAU = 6.28318531;

struct ViewUniform {
    // The part of the world that the target shows, in world pixels.
    origin: vec2f,
    size: vec2f,
    // The whole screen, of which this view may be one monitor.
    world_size: vec2f,
    target_size: vec2f,
    // World pixels across one pixel of the target.
    pixel: f32,
    brightness: f32,
    fade: f32,
}

@group(0) @binding(0) var<uniform> view: ViewUniform;

// Within 6% of sin(TAU * turns), at a quarter of the cost on a software rasteriser.
fn wave(turns: f32) -> f32 {
    return waves(vec4f(turns)).x;
}

fn waves(turns: vec4f) -> vec4f {
    let centred = turns - round(turns);
    return centred * (8.0 - 16.0 * abs(centred));
}

// From 1 at `low` to 0 at `high`. Metal, Vulkan and GL leave a `smoothstep` with its edges swapped undefined.
fn smoothstep_down(low: f32, high: f32, value: f32) -> f32 {
    return 1.0 - smoothstep(low, high, value);
}

fn direction_of(angle: f32) -> vec2f {
    return vec2f(cos(angle), sin(angle));
}

// Turns `point` about the origin, by the angle of the unit vector `direction`.
fn rotate(point: vec2f, direction: vec2f) -> vec2f {
    return point.x * direction + point.y * vec2f(-direction.y, direction.x);
}

fn to_clip(world: vec2f) -> vec4f {
    return vec4f(((world - view.origin) / view.size - 0.5) * vec2f(2.0, -2.0), 0.0, 1.0);
}

// Takes a clip position on the whole screen to this view's part of it: an off-axis projection.
fn crop_clip(clip: vec4f) -> vec4f {
    let centre = (2.0 * view.origin + view.size - view.world_size) * vec2f(1.0, -1.0);
    return vec4f((clip.xy * view.world_size - centre * clip.w) / view.size, clip.zw);
}

// The corners of a four-vertex strip, from -1 to 1.
fn quad_corner(index: u32) -> vec2f {
    return vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0 - 1.0;
}

struct Cover {
    @builtin(position) position: vec4f,
    // From 0 to 1 across the target, from the top left.
    @location(0) uv: vec2f,
    @location(1) world: vec2f,
}

// One triangle that covers the target.
@vertex
fn cover_vertex(@builtin(vertex_index) index: u32) -> Cover {
    let uv = quad_corner(index) + 1.0;
    return Cover(vec4f((uv - 0.5) * vec2f(2.0, -2.0), 0.0, 1.0), uv, view.origin + uv * view.size);
}

// sRGB's curve to within 2 of 255, for one square root in place of a power. Black stays black.
const ENCODE_TOE = 0.00051;
const ENCODE_GAIN = 1.23968;
const ENCODE_DROOP = 0.212;

// From linear light to what the screen shows, from 0 to 1. The tone curve leaves dark colours as
// they are, and takes 1 to 0.71 and 3 to 0.95.
fn develop(light: vec3f) -> vec3f {
    let exposed = max(light * view.brightness, vec3f(0.0));
    let toned = exposed * inverseSqrt(1.0 + exposed * exposed);
    return (ENCODE_GAIN * (sqrt(toned + ENCODE_TOE) - sqrt(ENCODE_TOE)) - ENCODE_DROOP * toned) * view.fade;
}

// From -0.5 to 0.5, evenly spread over any few pixels (Jimenez's interleaved gradient noise).
fn grain(pixel: vec2f) -> f32 {
    return fract(52.9829189 * fract(dot(pixel, vec2f(0.06711056, 0.00583715)))) - 0.5;
}

fn for_target(shown: vec3f) -> vec3f {
    if TARGET_ENCODES {
        return select(pow((max(shown, vec3f(0.0)) + 0.055) / 1.055, vec3f(2.4)), shown / 12.92, shown < vec3f(0.04045));
    }
    return shown;
}

// The last step for an opaque colour that `develop` has already had, in a vertex or a table.
fn dither(shown: vec3f, pixel: vec2f) -> vec4f {
    // Just under one level, so that black cannot round up.
    return vec4f(for_target(shown + grain(pixel) * (0.98 / 255.0)), 1.0);
}

// The last step for a blended colour that `develop` has already had.
fn premultiply(shown: vec3f, opacity: f32) -> vec4f {
    return vec4f(for_target(shown), 1.0) * opacity;
}

// Finishes an opaque layer. `pixel` is the fragment's position.
fn finish(light: vec3f, pixel: vec2f) -> vec4f {
    return dither(develop(light), pixel);
}

// Finishes a layer that is blended over or screened onto another.
fn finish_layer(light: vec3f, opacity: f32) -> vec4f {
    return premultiply(develop(light), opacity);
}

// How much of a pixel a shape covers, from the distance to its edge (negative inside) and the
// pixel's width in the same units.
fn coverage(distance: f32, pixel: f32) -> f32 {
    return saturate(0.5 - distance / pixel);
}

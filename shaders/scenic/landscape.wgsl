// What every layer of the landscape shares: the moment, the tables, and the light.
// Fragment shaders get what they need of `land` from their vertices: on a software rasteriser, each
// number that they read from a uniform is slow both to run and to compile.
// Places are in world pixels with the camera at rest. Directions have y down and z toward the viewer.

struct Palette {
    // Each leaf lies somewhere along these three, and each blade between its two.
    leaves: array<vec4f, 3>,
    blades: array<vec4f, 2>,
    seed_heads: array<vec4f, 2>,
    petals: array<vec4f, 2>,
    turf: vec4f,
    forest: vec4f,
    // Multiplies the twilight sky.
    twilight: vec4f,
    // The tint that haze gives the light of a low sun, and how much of it there is.
    haze: vec4f,
}

struct LandscapeUniform {
    palette: Palette,
    // The origin and the size of what the backdrop and the meadow's map cover.
    backdrop: vec4f,
    meadow: vec4f,
    // From 0 to 1, for fluttering, twinkling, falling leaves, and the lake's waves.
    phases: vec4f,
    // How far the low and the high clouds have moved through the noise.
    cloud_drift: vec4f,
    // From 0 to 1, by the seed: how the octaves of the noise lie against each other.
    tile_shift: vec4f,
    // Toward the sun, or by night the moon.
    key: vec3f,
    // From 0 by day to 1 when the stars are all out.
    darkness: f32,
    sun: vec2f,
    moon: vec2f,
    // The way that the moon's lit side faces.
    moon_sunward: vec2f,
    // The place of its flame.
    lantern: vec2f,
    camera: vec2f,
    // Where the middle of the Milky Way meets the horizon. The stars move with it.
    galaxy: vec2f,
    horizon: f32,
    focal: f32,
    // 1 if the wind blows to the right, and -1 if to the left.
    side: f32,
    // 1 in a light breeze.
    wind: f32,
    sun_elevation: f32,
    exposure: f32,
    moon_phase: f32,
    // From 0 to 1, by the moon's phase and height.
    moonlight: f32,
    clouds: f32,
    mist: f32,
    // From 0 under a high sun to 1 in twilight.
    dusk: f32,
    // From 0 to 1: how much snow lies on the branches.
    snow: f32,
    // From 0 for needles of frost to 1 for round petals.
    plumpness: f32,
    // From 0 by day to 1 when the lantern burns.
    lamplight: f32,
}

// How far the wind has moved each branch's end, two to an element. The first joint never moves.
struct Joints {
    offsets: array<vec4f, 512>,
}

@group(1) @binding(0) var<uniform> land: LandscapeUniform;
@group(1) @binding(1) var<uniform> joints: Joints;
@group(1) @binding(2) var clamped: sampler;
@group(1) @binding(3) var tiled: sampler;
@group(1) @binding(4) var transmittance: texture_2d<f32>;
@group(1) @binding(5) var sky_table: texture_2d<f32>;
@group(1) @binding(6) var lights: texture_2d<f32>;
@group(1) @binding(7) var noise_tile: texture_2d<f32>;
@group(1) @binding(8) var backdrop: texture_2d<f32>;
@group(1) @binding(9) var skylines: texture_2d<f32>;
@group(1) @binding(10) var meadow_map: texture_2d<f32>;

// `lights` holds the sky as it is seen, laid out as `sky_table` is, over one row of single lights.
const SKY_TEXELS = vec2f(36.0, 48.0);
// The texels of that row. The first three are what a white surface that faces them gives back.
const KEY_LIGHT = 0;
const SKY_LIGHT = 1;
// From the low sky behind the viewer.
const FILL_LIGHT = 2;
const LOW_CLOUD_LIGHT = 3;
const HIGH_CLOUD_LIGHT = 4;
const SUN_DISC = 5;
// The glare that the sun lays over whatever is near it.
const GLARE = 6;
const CLOUD_SHADE = 7;
// Of the sky over a sun that has set.
const AFTERGLOW = 8;
const HIGH_SKY = 9;

// How much of the camera's drift the sky shows. The tree shows all of it.
const SKY_PARALLAX = 0.45;
const LUMINANCE = vec3f(0.2126, 0.7152, 0.0722);
const MOON_COLOUR = vec3f(0.45, 0.66, 1.0);
const LANTERN_COLOUR = vec3f(1.0, 0.42, 0.1);
// What the bytes of the noise span.
const NOISE_RANGE = vec4f(1.9, 2.2, 3.0, 1.9);

fn light(which: i32) -> vec3f {
    return textureLoad(lights, vec2i(which, i32(SKY_TEXELS.y)), 0).rgb;
}

// Smooth, billowing, the billows' slope along x, and a second smooth one. Each is about -1 to 1.
fn noise_at(place: vec2f) -> vec4f {
    return (textureSampleLevel(noise_tile, tiled, place, 0.0) - 0.5) * NOISE_RANGE;
}

fn in_backdrop(place: vec2f) -> vec2f {
    return (place - land.backdrop.xy) / land.backdrop.zw;
}

// The developed sky, and how much cloud is there.
fn backdrop_at(uv: vec2f) -> vec4f {
    return textureSampleLevel(backdrop, clamped, uv, 0.0);
}

fn clear_of_cloud(place: vec2f) -> f32 {
    return 1.0 - backdrop_at(in_backdrop(place)).a;
}

fn middle_x() -> f32 {
    return land.backdrop.x + land.backdrop.z / 2.0;
}

fn joint_offset(joint: u32) -> vec2f {
    let pair = joints.offsets[joint >> 1u];
    return select(pair.xy, pair.zw, (joint & 1u) == 1u);
}

fn project(place: vec2f, parallax: f32) -> vec4f {
    return to_clip(place - land.camera * parallax);
}

fn elevation_of(place: vec2f) -> f32 {
    return max(land.horizon - place.y, 0.0) / land.focal;
}

// A surface's colour as it is seen: by night the eye's rods see hardly any.
fn seen(albedo: vec3f) -> vec3f {
    return mix(albedo, vec3f(dot(albedo, LUMINANCE)), 0.65 * land.darkness);
}

// The clear sky, at a bearing from the sun's and an elevation.
fn sky_toward(bearing: f32, elevation: f32) -> vec3f {
    let place = sqrt(saturate(vec2f(abs(bearing), elevation) / SKY_SPAN));
    let texel = place * (SKY_TEXELS - 1.0) + 0.5;
    return textureSampleLevel(lights, clamped, texel / (SKY_TEXELS + vec2f(0.0, 1.0)), 0.0).rgb;
}

fn sky_above(x: f32, elevation: f32) -> vec3f {
    return sky_toward((x - land.sun.x) / land.focal, elevation);
}

// From 1 at a light to nothing far from it.
fn falloff(offset: vec2f, reach: f32) -> f32 {
    return 1.0 / (1.0 + dot(offset, offset) / (reach * reach));
}

fn glare(place: vec2f) -> vec3f {
    return light(GLARE) * falloff(place - land.sun, 190.0);
}

fn lamplight(place: vec2f) -> vec3f {
    let offset = (place - land.lantern) / vec2f(150.0, 190.0);
    let fall = 1.0 / (1.0 + dot(offset, offset));
    return LANTERN_COLOUR * (2.4 * land.lamplight * fall * fall * fall);
}

// The light of the whole sky on a surface, given how much it faces up.
fn ambient(up: f32) -> vec3f {
    return mix(light(FILL_LIGHT), light(SKY_LIGHT), 0.5 + 0.5 * up) * (0.72 + 0.28 * up);
}

// How much the key light shines through things toward the viewer.
fn backlight() -> f32 {
    return saturate(0.25 - land.key.z);
}

// The glow over a sun that has set, which still edges whatever faces it.
fn afterglow() -> vec3f {
    return light(AFTERGLOW) * vec3f(1.0, 0.85, 0.4) * (1.0 - land.darkness);
}

// What leaves and bark mirror of the high sky in twilight, whatever their own colour.
fn dusk_sheen() -> vec3f {
    return light(HIGH_SKY) * vec3f(0.085, 0.05, 0.105) * smoothstep_down(-0.03, 0.12, land.sun_elevation) * (1.0 - land.darkness);
}

// What edges that face the moon mirror of it, whatever their own colour.
fn moon_sheen() -> vec3f {
    return MOON_COLOUR * sqrt(MOON_COLOUR) * (0.24 * land.darkness * (0.15 + 0.85 * land.moonlight));
}

// The share of a high sun's light that the drifting clouds let by, `away` into the picture.
fn cloud_shadow(x: f32, away: f32) -> f32 {
    let across = x / 1700.0 + away;
    let patches = wave(across + land.cloud_drift.x * 9.0) + 0.6 * wave(across * 2.3 + away + land.cloud_drift.x * 17.0);
    return 1.0 - 0.75 * (1.0 - land.dusk) * smoothstep(-0.5, 0.5, patches + 4.0 * land.clouds - 2.1);
}

// Finishes a blended layer that is broad enough to band.
fn dither_layer(shown: vec3f, opacity: f32, pixel: vec2f) -> vec4f {
    return dither(shown, pixel) * opacity;
}

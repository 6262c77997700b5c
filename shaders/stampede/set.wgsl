// What every part of the desk shares: the camera, the lens and the lights. Lengths are in centimetres.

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
    // Of the fairy lights' cycle, from 0 to 1.
    twinkle: f32,
    // The view's pixels across one of the desk and its props.
    coarseness: f32,
}

struct MoodUniform {
    // The main light's place, and its radius as an angle.
    key_place: vec4f,
    key: vec4f,
    sky: vec4f,
    glow: vec4f,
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
@group(1) @binding(2) var smoothly: sampler;
// How much of the key, the sky and the fairy lights reaches each surface, as square roots.
@group(1) @binding(3) var baked_light: texture_2d<f32>;
@group(1) @binding(4) var repeating: sampler;
@group(1) @binding(5) var wood: texture_2d<f32>;
@group(1) @binding(6) var map: texture_2d<f32>;
@group(1) @binding(7) var prints: texture_2d<f32>;
@group(1) @binding(8) var flags: texture_2d<f32>;

const WINDOW = vec2f(0.92, -0.39);
const UP = vec3f(0.0, 0.0, 1.0);
// The desk top has the first rows of `baked_light`. These are also in `lighting.rs` and `desk.rs`.
const DESK_ORIGIN = vec2f(-100.0, -72.0);
const MAP_SIZE = vec2f(96.0, 54.0);
const LIGHT_TEXELS_PER_CM = 3.5;
const LIGHT_TEXELS = vec2f(768.0, 1408.0);
// The share of the depth of focus, on each side, that stays sharp.
const SHARP_BAND = 0.07;
const VIGNETTE = 0.27;
// The extra strength of the key's streak on the glossiest things, which would otherwise look like plastic.
const GLAZE = 4.5;
// In world pixels. Also in `focus.wgsl`.
const WIDEST_BLUR = 20.0;

// In world pixels.
fn desk_pixel() -> f32 {
    return view.pixel * lens.coarseness;
}

fn project(place: vec3f) -> vec4f {
    return crop_clip(lens.to_screen * vec4f(place, 1.0));
}

fn depth_of(place: vec3f) -> f32 {
    return max(dot(place - lens.eye, lens.forward), 0.1);
}

// The radius of the circle of confusion, in world pixels.
fn blur_at(depth: f32) -> f32 {
    return clamp(lens.aperture * (abs(1.0 - lens.focus / depth) - SHARP_BAND), 0.0, WIDEST_BLUR);
}

// The lens passes less light toward the corners of the screen.
fn vignette(place: vec3f) -> f32 {
    let clip = lens.to_screen * vec4f(place, 1.0);
    let off_axis = min(dot(clip.xy, clip.xy) / (clip.w * clip.w), 4.0);
    return 1.0 / (1.0 + VIGNETTE * off_axis * (1.0 + off_axis));
}

// Out of focus, textures take a coarser mip level: in place of the blur pass, or to fill the gaps between its taps.
fn mip_bias(depth: f32) -> f32 {
    return log2(1.0 + 0.45 * blur_at(depth) / desk_pixel()) - 0.4;
}

// Finishes an opaque surface. For the blur pass, its alpha says how far out of focus it is.
fn finish_surface(light: vec3f, position: vec4f) -> vec4f {
    let blur = select(1.0, blur_at(1.0 / position.w) / WIDEST_BLUR, HIGH_QUALITY);
    return vec4f(finish(light, position.xy).rgb, blur);
}

fn desk_light_uv(place: vec2f) -> vec2f {
    return (place - DESK_ORIGIN) * LIGHT_TEXELS_PER_CM / LIGHT_TEXELS;
}

fn reaching(uv: vec2f) -> vec3f {
    let roots = textureSampleLevel(baked_light, smoothly, uv, 0.0).rgb;
    return roots * roots;
}

fn to_key(place: vec3f) -> vec3f {
    return normalize(mood.key_place.xyz - place);
}

// The light that falls on a surface. The desk bounces some of the key back up at it.
fn irradiance(normal: vec3f, key: vec3f, reach: vec3f) -> vec3f {
    let bounce = (0.55 - 0.45 * normal.z) * 0.2 * reach.y;
    return mood.key.rgb * (reach.x * saturate(dot(normal, key)) + bounce)
        + mood.sky.rgb * reach.y * (0.7 + 0.3 * normal.z)
        + mood.glow.rgb * reach.z;
}

// What a mirror shows along `ray`: the key light, a window opposite, the room and the desk.
fn surroundings(ray: vec3f, key: vec3f, reach: vec3f, gloss: f32) -> vec3f {
    let tightness = 2.0 + 34.0 * gloss * gloss;
    let off_key = (1.0 - dot(ray, key)) * tightness;
    let lamp = 0.75 * tightness / (1.0 + off_key * off_key * (3.0 + off_key));
    let desk = saturate(0.5 - ray.z * tightness * 0.3);
    // Turning and brushing draw each light out into an upright streak.
    let level = ray.xy * inverseSqrt(dot(ray.xy, ray.xy) + 0.02);
    let off_streak = (1.0 - dot(level, normalize(key.xy))) * tightness * 0.6;
    let streak = (1.1 + GLAZE * saturate(10.0 * gloss - 9.0)) / (1.0 + off_streak * off_streak);
    let pane = saturate((dot(level, WINDOW) - 0.78) * tightness * 0.5);
    return mood.key.rgb * ((lamp + streak) * reach.x + desk * 0.22 * mood.wood[0].rgb * reach.y)
        + mood.sky.rgb * reach.y * (0.5 + pane * (6.0 - 3.5 * desk))
        + mood.glow.rgb * reach.z;
}

// `polish` is gloss and metalness, each from 0 to 1.
fn mirrored(albedo: vec3f, polish: vec2f, normal: vec3f, to_eye: vec3f, key: vec3f, reach: vec3f) -> vec3f {
    let facing = saturate(dot(normal, to_eye));
    let grazing = (1.0 - facing) * (1.0 - facing);
    let mirror = mix(vec3f((0.06 + 0.4 * grazing * grazing) * polish.x), albedo, polish.y);
    return mirror * surroundings(2.0 * facing * normal - to_eye, key, reach, polish.x);
}

fn scattered(albedo: vec3f, metalness: f32, normal: vec3f, key: vec3f, reach: vec3f) -> vec3f {
    return albedo * (1.0 - 0.8 * metalness) * irradiance(normal, key, reach);
}

fn shade(albedo: vec3f, polish: vec2f, normal: vec3f, to_eye: vec3f, key: vec3f, reach: vec3f) -> vec3f {
    return scattered(albedo, polish.y, normal, key, reach) + mirrored(albedo, polish, normal, to_eye, key, reach);
}

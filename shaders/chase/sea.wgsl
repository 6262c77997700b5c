// The water and its light, which every part of the chase is seen through.
// Places here are on the screen, in world pixels. Distance runs from 0, at the glass, to 1, lost in haze.

const WATER_STOPS = 32;

struct Colours {
    // From beside the sun to the darkest corner.
    water: array<vec4f, WATER_STOPS>,
    sun: vec4f,
    shaft: vec4f,
    rock: vec4f,
    kelp: vec4f,
    sand: vec4f,
    // What frightened fish stir up. It is black by day.
    glow: vec4f,
    coral: array<vec4f, 3>,
}

struct SeaUniform {
    colours: Colours,
    screen: vec2f,
    camera: vec2f,
    // The point above the frame from which the shafts fan out.
    apex: vec2f,
    // How far the current has carried the specks, as a share of the loop that they go round.
    drift: vec2f,
    // Where the top of the frame is brightest.
    sun: f32,
    // Each from 0 to 1. Whatever moves does so a whole number of times in one of them.
    quick_phase: f32,
    slow_phase: f32,
    blend: f32,
    // The current, in world pixels a second.
    stream: f32,
    // The sun's strength, which passing clouds change.
    daylight: f32,
    // The seed, as a place in the noise.
    variant: f32,
}

@group(1) @binding(0) var<uniform> sea: SeaUniform;

// Within 6% of sin(TAU * turns), at a quarter of the cost on a software rasteriser.
fn wave(turns: f32) -> f32 {
    let centred = 0.5 - fract(turns);
    return centred * (8.0 - 16.0 * abs(centred));
}

// Where something that far off appears, as the camera drifts.
fn on_screen(place: vec2f, distance: f32) -> vec2f {
    return place - sea.camera * 1.3 * (1.0 - distance);
}

// The distance at which the camera's drift moves things by just its own amount.
const FISH_DISTANCE = 0.23;

// From 0 beside the sun to 1 in the darkest corner.
fn gloom(place: vec2f) -> f32 {
    let depth = place.y / sea.screen.y;
    let aside = (place.x - mix(sea.sun, sea.screen.x / 2.0, 0.4 * depth)) / (sea.screen.x + 900.0);
    return saturate(length(vec2f(1.45 * aside, depth + 0.1)) / 1.16 - 0.085);
}

fn water_at(gloom: f32) -> vec3f {
    let stop = saturate(gloom) * (f32(WATER_STOPS) - 1.001);
    return mix(sea.colours.water[i32(stop)], sea.colours.water[i32(stop) + 1], fract(stop)).rgb;
}

// How much of the sun reaches a place, between the shafts.
fn sunlight(place: vec2f) -> f32 {
    return sea.daylight * exp(-2.6 * gloom(place));
}

// Something seen through that much water. Red goes first.
fn through_water(light: vec3f, water: vec3f, distance: f32) -> vec3f {
    let clear = 1.0 - distance;
    return mix(water, light, vec3f(clear * clear, clear, clear) * clear);
}

// The net of light that ripples throw on whatever faces up, from 0 to 1. `time` is the quick phase.
fn caustics(place: vec2f, time: f32) -> f32 {
    let warped = place + 0.16 * vec2f(wave(0.83 * place.y + 23.0 * time), wave(0.71 * place.x - 19.0 * time));
    let net = wave(warped.x + 31.0 * time) + wave(0.9 * warped.y - 0.55 * warped.x - 26.0 * time)
        + wave(0.8 * warped.y + 0.62 * warped.x + 17.0 * time);
    let line = saturate(1.0 - 0.8 * abs(net));
    return line * line * line;
}

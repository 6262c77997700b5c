// The water and its light, which every part of the chase is seen through.
// Places here are on the screen, in world pixels. Distance runs from 0, at the glass, to 1, lost in haze.

const WATER_TERMS = 7;

struct Colours {
    // A polynomial that runs from beside the sun to the darkest corner: see `palette.rs`.
    water: array<vec4f, WATER_TERMS>,
    // What shallow water does to white light.
    hue: vec4f,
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
    // The middle of the nearest shark, half of its length as it is seen, and how much of the sun it stops.
    shark: vec4f,
    screen: vec2f,
    camera: vec2f,
    // The point above the frame from which the shafts fan out.
    apex: vec2f,
    // How far the current has carried the specks, as a share of the loop that they go round.
    drift: vec2f,
    // Where the top of the frame is brightest.
    sun: f32,
    // The height at which open water gives way to sand.
    bottom: f32,
    // Each from 0 to 1. Whatever moves does so a whole number of times in one of them.
    phase: f32,
    slow_phase: f32,
    // The current, in world pixels a second.
    stream: f32,
    // The sun's strength, which passing clouds change.
    daylight: f32,
}

@group(1) @binding(0) var<uniform> sea: SeaUniform;

// How far the camera's drift moves what is at the glass, as a share of that drift.
const PARALLAX = 1.3;

// Where something that far off appears, as the camera drifts.
fn on_screen(place: vec2f, distance: f32) -> vec2f {
    return place - sea.camera * PARALLAX * (1.0 - distance);
}

// The distance at which the camera's drift moves things by just its own amount.
const FISH_DISTANCE = 0.23;

// From 0 beside the sun to 1 in the darkest corner.
fn gloom(place: vec2f) -> f32 {
    let depth = place.y / sea.screen.y;
    let aside = (place.x - mix(sea.sun, sea.screen.x / 2.0, 0.4 * depth)) / (sea.screen.x + 900.0);
    // Light that the sand throws back keeps the middle of the deep water aglow.
    let sunk = depth * (1.0 - select(0.14, 0.4, sea.bottom < sea.screen.y) * depth);
    return saturate(length(vec2f((1.7 + 0.6 * depth) * aside, sunk + 0.1)) / 1.16 - 0.085);
}

fn water_at(gloom: f32) -> vec3f {
    let at = saturate(gloom);
    let terms = sea.colours.water;
    var root = terms[5].rgb + (at - terms[5].w) * terms[6].rgb;
    root = terms[3].rgb + (at - terms[3].w) * (terms[4].rgb + (at - terms[4].w) * root);
    root = terms[1].rgb + (at - terms[1].w) * (terms[2].rgb + (at - terms[2].w) * root);
    root = terms[0].rgb + at * root;
    return root * root;
}

// How much of the sun reaches a place, between the shafts.
fn sunlight(place: vec2f) -> f32 {
    return sea.daylight * exp(-2.6 * gloom(place));
}

// The share of each colour that passes through that much water. Red goes first.
fn clarity(distance: f32) -> vec3f {
    let clear = 1.0 - distance;
    return vec3f(clear * clear, clear, clear) * clear;
}

fn through_water(light: vec3f, water: vec3f, distance: f32) -> vec3f {
    return mix(water, light, clarity(distance));
}

// The surge at a height above a root that far across. It travels along the floor and up each stalk.
fn surge(root: f32, rise: f32) -> f32 {
    let lag = root / 2300.0 + rise / 800.0;
    return 0.7 * wave(13.0 * sea.phase - lag) + 0.3 * wave(22.0 * sea.phase - 1.9 * lag + root / 310.0);
}

// The net of light that ripples throw on whatever faces up, from 0 to 1. `time` is the phase.
fn caustics(place: vec2f, time: f32) -> f32 {
    let warped = place + 0.16 * vec2f(wave(0.83 * place.y + 23.0 * time), wave(0.71 * place.x - 19.0 * time));
    let net = wave(warped.x + 31.0 * time) + wave(0.9 * warped.y - 0.55 * warped.x - 26.0 * time)
        + wave(0.8 * warped.y + 0.62 * warped.x + 17.0 * time);
    let line = saturate(1.0 - 0.8 * abs(net));
    return line * line * line;
}

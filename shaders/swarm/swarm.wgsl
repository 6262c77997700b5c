// What all of the swarm's shaders know, and the colour of a chaser.

const RAMP_STOPS = 16u;

struct Colours {
    ramp: array<vec4f, RAMP_STOPS>,
    night: vec4f,
    escaper: vec4f,
}

struct SwarmUniform {
    colours: Colours,
    // Of the colours, the glints, the light on the silk, and the air.
    phases: vec4f,
    // The passes that all views share have no `view.world_size`.
    world_size: vec2f,
    escaper: vec2f,
    // From 0 at ease to 1 in flight.
    flare: f32,
    // The seconds that the longest ribbon and the escaper's tail show.
    trail: f32,
    tail: f32,
    chasers: f32,
}

@group(1) @binding(0) var<uniform> swarm: SwarmUniform;

// The share of the palette's loop that lies across the chasers, and along a second of a ribbon.
const HUE_ACROSS = 0.6;
const HUE_PER_SECOND = 0.03;

// In linear light, `age` seconds behind its head.
fn chaser_colour(chaser: u32, age: f32) -> vec3f {
    let hue = HUE_ACROSS * f32(chaser) / swarm.chasers + HUE_PER_SECOND * age - swarm.phases.x;
    let place = fract(hue) * f32(RAMP_STOPS);
    let stop = u32(place);
    return mix(swarm.colours.ramp[stop % RAMP_STOPS].rgb, swarm.colours.ramp[(stop + 1u) % RAMP_STOPS].rgb, fract(place));
}

// A layer adds its light, but hides at least this much of what is behind it for each part that it adds.
const LEAST_HIDING = 0.5;
// A pale layer hides more, so that however many lie on each other, the weakest channel stays below this.
const PALEST = 0.78;

// Premultiplied, for layers that gather into a hot colour but never into white.
fn luminous(light: vec3f, opacity: f32) -> vec4f {
    let shown = develop(light);
    let weakest = min(shown.r, min(shown.g, shown.b)) / max(view.fade, 1e-3);
    return premultiply(shown, opacity) * vec4f(1.0, 1.0, 1.0, clamp(weakest / PALEST, LEAST_HIDING, 1.0));
}

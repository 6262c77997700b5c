// What all of the swarm's shaders know, and the colour of a chaser.

const RAMP_STOPS = 16u;
// Its multiples spread evenly between whole numbers.
const GOLDEN_RATIO = 1.618034;

struct Colours {
    ramp: array<vec4f, RAMP_STOPS>,
    gleam: vec4f,
    night: vec4f,
    mist: vec4f,
    dusk: vec4f,
    escaper: vec4f,
}

struct Phases {
    colours: f32,
    glints: f32,
    lamp: f32,
    drapes: f32,
}

struct SwarmUniform {
    colours: Colours,
    lens: Lens,
    phases: Phases,
    // On the screen.
    comet: vec2f,
    // From 0 at ease to 1 in flight.
    flare: f32,
    chasers: f32,
    // The seconds that the longest ribbon, the veils and the comet's tail show.
    trail: f32,
    veil_trail: f32,
    tail: f32,
    // Seconds since the last gilding began.
    since_gilding: f32,
}

@group(1) @binding(0) var<uniform> swarm: SwarmUniform;

// The share of the palette's loop that lies across the chasers, and along a second of a ribbon.
const HUE_ACROSS = 0.6;
const HUE_PER_SECOND = 0.03;

// In linear light, `age` seconds behind its head.
fn chaser_colour(chaser: u32, age: f32) -> vec3f {
    let hue = HUE_ACROSS * f32(chaser) / swarm.chasers + HUE_PER_SECOND * age - swarm.phases.colours;
    let place = fract(hue) * f32(RAMP_STOPS);
    let stop = u32(place);
    return mix(swarm.colours.ramp[stop % RAMP_STOPS].rgb, swarm.colours.ramp[(stop + 1u) % RAMP_STOPS].rgb, fract(place));
}

// Now and then the chasers take the escaper's colour, and write with it for a while.
const GILDING_SECONDS = 4.5;

// From 0 to 1, for what was written `age` seconds ago.
fn gilding(age: f32) -> f32 {
    let share = (swarm.since_gilding - age) / GILDING_SECONDS;
    return smoothstep(0.0, 0.2, min(share, 1.0 - share));
}

// The same colour, but purer. Whatever is dim needs it, because a dim copy of a warm colour is mud.
fn deepened(colour: vec3f, amount: f32) -> vec3f {
    return colour * mix(vec3f(1.0), colour / max(colour.r, max(colour.g, colour.b)), amount);
}

// Dim yellow is khaki, so gold fades through copper to magenta as `amount` goes to 1. Other hues are left alone.
fn tarnished(light: vec3f, amount: f32) -> vec3f {
    let yellow = max(min(light.r, light.g) - light.b, 0.0);
    return light + yellow * amount * vec3f(0.0, -0.95, 0.5 * amount * amount);
}

// A layer adds its light, but hides at least this much of what is behind it for each part that it adds.
const LEAST_HIDING = 0.5;
// A pale layer hides more, so that however many lie on each other, the weakest channel stays below this.
const PALEST = 0.85;

// Premultiplied, for layers that gather into a hot colour but never into white.
fn luminous(light: vec3f, opacity: f32) -> vec4f {
    let shown = develop(light);
    let weakest = min(shown.r, min(shown.g, shown.b)) / max(view.fade, 1e-3);
    return premultiply(shown, opacity) * vec4f(1.0, 1.0, 1.0, clamp(weakest / PALEST, LEAST_HIDING, 1.0));
}

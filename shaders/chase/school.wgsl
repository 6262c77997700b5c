// Where each fish is seen, and what kind it is.

@group(1) @binding(3) var records: texture_2d<f32>;

// Also in `fish.rs`.
const RECORDS_PER_ROW = 512u;

struct Record {
    place: vec2f,
    length: f32,
    distance: f32,
    // Facing (1 is right and -1 left), the sine of the pitch, the roll, and the tail's phase.
    pose: vec4f,
    // Each from 0 to 1. `sunlit` is the light that the fish above it let through.
    alarm: f32,
    character: f32,
    species: u32,
    sunlit: f32,
}

// How far toward the middle of the screen perspective takes a fish at its edge, for each unit of
// distance. The world's margin must hide that.
const CONVERGENCE = vec2f(190.0, 230.0);
// The sheet in which the rules keep the fish is drawn with slow folds this deep, as a distance.
const FOLD = 0.11;
// A double strays from its fish by up to these pixels, has this share of its size, and goes this share of the way
// to the farthest distance.
const DOUBLE_SPREAD = vec2f(24.0, 13.0);
const DOUBLE_SIZE = 0.85;
const DOUBLE_SETBACK = 0.3;
const FARTHEST_DOUBLE = 0.4;

// A fish as it is seen: on the screen, and with its school given a third dimension.
// Ids past the end of the table are doubles.
fn record_of(any_id: u32) -> Record {
    let count = RECORDS_PER_ROW * textureDimensions(records).y;
    let is_double = f32(HIGH_QUALITY && any_id >= count);
    let id = any_id - u32(is_double) * count;
    let first = vec2i(vec2u(3u * (id % RECORDS_PER_ROW), id / RECORDS_PER_ROW));
    var body = textureLoad(records, first, 0);
    var pose = textureLoad(records, first + vec2i(1, 0), 0);
    let traits = textureLoad(records, first + vec2i(2, 0), 0);
    let astray = 2.0 * fract(traits.y * vec2f(37.0, 91.0)) - 1.0;
    body = mix(body, vec4f(body.xy + DOUBLE_SPREAD * astray, DOUBLE_SIZE * body.z, mix(body.w, FARTHEST_DOUBLE, DOUBLE_SETBACK)), is_double);
    pose.w += is_double * astray.x;
    let fold = FOLD * wave(dot(body.xy, vec2f(1.0 / 1500.0, 1.0 / 1900.0)) + 2.0 * sea.phase + 0.37 * traits.z);
    let from_eye = clamp(2.0 * body.xy / sea.screen - vec2f(1.0, 0.7), vec2f(-1.0), vec2f(1.0));
    let place = on_screen(body.xy, body.w) - from_eye * CONVERGENCE * (body.w - FISH_DISTANCE);
    let distance = max(body.w + fold * (1.0 - body.w), 0.0);
    return Record(place, body.z * (1.0 - 1.3 * fold), distance, pose, traits.x, traits.y, u32(traits.z), traits.w);
}

struct Looks {
    back: vec3f,
    flank: vec3f,
    fins: vec3f,
    // Half the depth of the body, as a share of its length.
    depth: f32,
    // From 0 for matt paint to 1 for a mirror.
    silver: f32,
    // The strength of its dark bars.
    bars: f32,
}

const SARDINE = Looks(vec3f(0.05, 0.24, 0.46), vec3f(0.54, 0.76, 0.9), vec3f(0.26, 0.44, 0.57), 0.112, 1.0, 0.0);
const ANTHIAS = Looks(vec3f(1.9, 0.42, 0.02), vec3f(4.0, 1.5, 0.06), vec3f(2.6, 0.8, 0.04), 0.15, 0.15, 0.0);
const FUSILIER = Looks(vec3f(2.6, 1.4, 0.04), vec3f(0.2, 0.6, 1.1), vec3f(2.6, 1.5, 0.06), 0.125, 0.4, 0.0);
const JACK = Looks(vec3f(0.03, 0.06, 0.07), vec3f(0.5, 0.62, 0.66), vec3f(0.1, 0.2, 0.24), 0.15, 0.9, 0.0);
const BUTTERFLYFISH = Looks(vec3f(1.3, 0.85, 0.04), vec3f(1.4, 1.2, 0.5), vec3f(1.3, 0.8, 0.03), 0.25, 0.1, 1.0);

// In the order of `Species`.
fn looks_of(species: u32) -> Looks {
    switch species {
        case 0u: { return SARDINE; }
        case 1u: { return ANTHIAS; }
        case 2u: { return FUSILIER; }
        case 3u: { return JACK; }
        default: { return BUTTERFLYFISH; }
    }
}

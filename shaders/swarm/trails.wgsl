// Reads stored paths. A path's knot 0 is its head, knot 1 its newest sample, and so on into the past.

const RING_ROWS = 256u;

struct TrailsUniform {
    // The number of the newest sample, and how many can be read.
    newest: u32,
    stored: u32,
    // How far the heads are past the newest sample, in intervals.
    lead: f32,
    // Seconds between samples.
    interval: f32,
}

@group(1) @binding(1) var<uniform> trails: TrailsUniform;
@group(1) @binding(2) var samples: texture_2d<f32>;

// The position and the velocity, in the world.
fn sample_at(bee: u32, knot: u32) -> vec4f {
    let row = select((trails.newest + 1u - min(knot, trails.stored)) % RING_ROWS, RING_ROWS, knot == 0u);
    return textureLoad(samples, vec2u(bee, row), 0);
}

// In seconds.
fn age_at(knot: u32) -> f32 {
    return max(f32(knot) - 1.0 + trails.lead, 0.0) * trails.interval;
}

// The depth of the heaviest chaser, and how much a path sinks in `trail` seconds. Also in `camera.rs`.
const HEAVIEST_DEPTH = -0.8;
const SINKING = 0.9;
// A shorter trail sinks as one of this many seconds does. Also in `camera.rs`.
const CLOSE_TRAIL = 5.0;

fn sinking_speed() -> f32 {
    return SINKING * swarm.lens.sinking / max(swarm.trail, CLOSE_TRAIL);
}

// The lightest keep to the escaper's plane, since they catch it.
fn depth_at(bee: u32, knot: u32) -> f32 {
    return HEAVIEST_DEPTH * swarm.lens.relief * f32(bee) / swarm.chasers + sinking_speed() * age_at(knot);
}

// As the camera sees it.
struct Bee {
    position: vec2f,
    // Along the drawn path.
    velocity: vec2f,
    // Above 1 if it is nearer than the focus.
    scale: f32,
}

fn bee_at(bee: u32, knot: u32) -> Bee {
    let stored = sample_at(bee, knot);
    let seen = project(stored.xy, depth_at(bee, knot));
    let across = (stored.zw + swarm.lens.shear * stored.wz) * swarm.lens.zoom - swarm.lens.parallax * sinking_speed();
    let away = dot(swarm.lens.lean, across) - PERSPECTIVE * sinking_speed();
    return Bee(seen.position, (across - (seen.position - swarm.lens.middle) * away) * seen.scale, seen.scale);
}

// Something that is left on a path at a stored moment. It keeps its serial number and its chaser as it ages.
struct Mark {
    serial: u32,
    chaser: u32,
    knot: u32,
}

// Each `series` leaves one at every sample.
fn mark_at(sample: u32, series: u32) -> Mark {
    let knot = sample + 1u;
    let serial = trails.newest - sample + series * 0x10000001u;
    // The golden ratio's multiples pick the chasers evenly.
    return Mark(serial, u32(f32((serial * 0x9e3779b9u) >> 16u) / 65536.0 * swarm.chasers), knot);
}

// From 1 at the head to 0 at the oldest sample that can always be read.
fn remembrance(age: f32) -> f32 {
    return saturate(1.0 - age / (f32(RING_ROWS - 4u) * trails.interval));
}

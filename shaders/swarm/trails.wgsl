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

struct Bee {
    position: vec2f,
    velocity: vec2f,
}

fn bee_at(bee: u32, knot: u32) -> Bee {
    let row = select((trails.newest + 1u - min(knot, trails.stored)) % RING_ROWS, RING_ROWS, knot == 0u);
    let texel = textureLoad(samples, vec2u(bee, row), 0);
    return Bee(texel.xy, texel.zw);
}

// In seconds.
fn age_at(knot: u32) -> f32 {
    return max(f32(knot) - 1.0 + trails.lead, 0.0) * trails.interval;
}

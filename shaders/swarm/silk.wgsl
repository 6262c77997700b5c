// What ribbons and veils share: the run of a path, and the light that falls on it.

// Ribbons are at their widest and brightest at this speed, in world pixels a second.
const FULL_SPEED = 600.0;
// How far the comet's light reaches, in world pixels.
const SPILL_RADIUS = 100.0;

struct Spine {
    bee: Bee,
    side: vec2f,
    // From 0 at rest to 1.
    pace: f32,
    // 1, but 0 where the path turns too sharply for a strip to follow.
    ease: f32,
    // Toward `side`, in world pixels per interval squared.
    acceleration: f32,
    // In seconds: since the bee was here, and from here to where its head is drawn.
    age: f32,
    to_head: f32,
}

fn side_of(velocity: vec2f) -> vec2f {
    return vec2f(-velocity.y, velocity.x) / (length(velocity) + 1e-3);
}

fn spine_at(bee: u32, knot: u32) -> Spine {
    let here = bee_at(bee, knot);
    let later_knot = max(knot, 1u) - 1u;
    let later = bee_at(bee, later_knot).velocity;
    // The newest sample can be at the head's own moment, so the head looks one further.
    let earlier = bee_at(bee, later_knot + 2u).velocity;
    let side = side_of(here.velocity);
    let straightness = dot(later, earlier) / (length(later) * length(earlier) + 1e-3);
    let seconds = age_at(later_knot + 2u) - age_at(later_knot);
    let acceleration = dot(later - earlier, side) / seconds * trails.interval * trails.interval;
    let pace = saturate(length(here.velocity) / FULL_SPEED);
    return Spine(here, side, pace, smoothstep(0.0, 0.95, straightness), acceleration, age_at(knot), age_at(knot));
}

// From -1 to 1: how squarely a thread lies across the light.
fn facing_of(side: vec2f) -> f32 {
    let lamp = TAU * swarm.phases.lamp;
    return dot(side, direction_of(lamp));
}

// Bands of light that slide along the silk, as on a head of hair. From 0 to 1.
fn lustre_of(side: vec2f, chaser: u32, age: f32) -> f32 {
    let across_silk = 1.7 * age - 5.0 * f32(chaser) / swarm.chasers;
    let wave = 0.5 + 0.5 * sin(across_silk + 2.5 * facing_of(side) - TAU * 9.0 * swarm.phases.lamp);
    return wave * wave * wave;
}

// Near the comet, light takes on its colour. Adding the two would make grey.
fn near_comet(light: vec3f, place: vec2f) -> vec3f {
    let offset = (place - swarm.comet) / SPILL_RADIUS;
    return mix(light, swarm.colours.escaper.rgb * mix(1.8, 2.6, swarm.flare), exp(-dot(offset, offset)));
}

// From 0 to 1: how far old silk has sunk behind the new. A few ribbons have no crowd to stand out from.
fn staleness(age: f32) -> f32 {
    return smoothstep(0.12, 0.55, age / max(swarm.trail, 3.0)) * saturate(swarm.chasers / 100.0);
}

// What is far takes on the colour of the mist.
fn through_mist(light: vec3f, scale: f32) -> vec3f {
    let far = 1.0 - smoothstep(0.75, 1.05, scale);
    return mix(deepened(light, 0.7 * far), swarm.colours.mist.rgb * 1.6, 0.3 * far);
}

// A bee's path as one strip, with a bright core and a faint halo.

// A core narrower than this many pixels would break up, so it gets fainter instead.
const THINNEST_CORE = 1.5;
// Ribbons are at their widest and brightest at this speed, in world pixels a second.
const FULL_SPEED = 600.0;
// The count of chasers that the widths and strengths here are chosen for.
const USUAL_CHASERS = 300.0;
// The farthest that a ribbon bends away from the straight line between two samples, in world pixels.
const DEEPEST_BEND = 2.0;
// How many times wider the boldest strokes swell.
const SWELL = select(3.2, 4.8, HIGH_QUALITY);
// The faintest threads take up to this many seconds to appear behind their heads, which frays the hem.
const FRAYING = 0.9;
// In world pixels: how far the escaper's light reaches, and how far its tail wafts in a second.
const SPILL_RADIUS = 120.0;
const WAFT = 36.0;

struct Ribbon {
    @builtin(position) position: vec4f,
    // Premultiplied.
    @location(0) colour: vec4f,
    // In world pixels: from the spine, and how far the spine bends. Then the strip's half-width in
    // widths of the core, and the white that is added along the spine.
    @location(1) shape: vec4f,
    // In intervals: since the newest sample, and until the head. Their sum is `trails.lead`, but Mesa's
    // software rasteriser recompiles a shader for each new value of a much-used uniform that it outputs.
    @location(2) time: vec2f,
    // The core's. Dividing by it in the vertices would kink the spine wherever it swells.
    @location(3) width: f32,
}

struct Spine {
    bee: Bee,
    side: vec2f,
    // From 0 at rest to 1.
    pace: f32,
    // 1, but 0 where the path turns too sharply for a strip to follow.
    ease: f32,
    // Toward `side`, in world pixels per interval squared.
    acceleration: f32,
}

fn spine_at(bee: u32, knot: u32) -> Spine {
    let here = bee_at(bee, knot);
    let later_knot = max(knot, 1u) - 1u;
    let later = bee_at(bee, later_knot).velocity;
    // The newest sample can be at the head's own moment, so the head looks one further.
    let earlier = bee_at(bee, later_knot + 2u).velocity;
    let speed = length(here.velocity) + 1e-3;
    let side = vec2f(-here.velocity.y, here.velocity.x) / speed;
    let straightness = dot(later, earlier) / (length(later) * length(earlier) + 1e-3);
    let seconds = age_at(later_knot + 2u) - age_at(later_knot);
    let acceleration = dot(later - earlier, side) / seconds * trails.interval * trails.interval;
    return Spine(here, side, saturate(speed / FULL_SPEED), smoothstep(0.0, 0.95, straightness), acceleration);
}

// `width` is the core's, in world pixels. The strip is `reach` times as wide, to hold the halo.
fn ribbon_corner(vertex: u32, spine: Spine, width: f32, reach: f32, light: vec3f, opacity: f32) -> Ribbon {
    let drawn = max(width, THINNEST_CORE * view.pixel);
    let bend = clamp(0.5 * spine.acceleration, -4.0 * DEEPEST_BEND, 4.0 * DEEPEST_BEND) / drawn;
    // A path bulges against its acceleration, so only that side needs more room.
    let sign = f32(vertex % 2u) * 2.0 - 1.0;
    let across = sign * (reach + max(-0.25 * sign * bend, 0.0));
    let colour = luminous(light, opacity * width / drawn);
    // Only a wide stroke has room for a white-hot middle.
    let white = 0.3 * smoothstep(2.5, 9.0, width) * max(colour.r, colour.b) * width / drawn;
    let age = age_at(vertex / 2u) / trails.interval;
    let world = spine.bee.position + spine.side * (across * drawn);
    return Ribbon(to_clip(world), colour, vec4f(across * drawn, bend * drawn, reach, white), vec2f(trails.lead - age, age), drawn);
}

// Widths grow as the count falls.
fn breadth() -> f32 {
    return clamp(pow(USUAL_CHASERS / swarm.chasers, 0.4), 0.7, 3.0);
}

// Opacity falls as the count rises.
fn modesty() -> f32 {
    return min(pow(USUAL_CHASERS / swarm.chasers, 0.4), 1.0);
}

// How far a thread is from the next, across their course and in widths.
fn elbow_room(chaser: u32, knot: u32, spine: Spine) -> f32 {
    // Several ranks away, so that one stray counts for little.
    let ranks = max(u32(swarm.chasers) / 60u, 1u);
    let neighbour = select(chaser - ranks, chaser + ranks, chaser < ranks);
    let apart = bee_at(min(neighbour, u32(swarm.chasers) - 1u), knot).position - spine.bee.position;
    return abs(dot(apart, spine.side)) / (f32(ranks) * breadth()) + 14.0 / swarm.chasers;
}

// From -1 to 1: how squarely a thread lies across the light.
fn facing_of(side: vec2f) -> f32 {
    let lamp = TAU * swarm.phases.z;
    return dot(side, vec2f(cos(lamp), sin(lamp)));
}

// Silk shines where its threads run across the light.
fn sheen_of(side: vec2f) -> f32 {
    return pow(facing_of(side) * facing_of(side), 5.0);
}

// Near the escaper, light takes on its colour. Adding the two would make grey.
fn near_escaper(light: vec3f, world: vec2f) -> vec3f {
    let offset = (world - swarm.escaper) / SPILL_RADIUS;
    return mix(light, swarm.colours.escaper.rgb * mix(1.8, 2.6, swarm.flare), exp(-dot(offset, offset)));
}

struct Thread {
    @location(0) chaser: u32,
    @location(1) length: f32,
    @location(2) boldness: f32,
}

@vertex
fn ribbon_vertex(@builtin(vertex_index) index: u32, thread: Thread) -> Ribbon {
    let chaser = thread.chaser;
    let seconds = swarm.trail * thread.length + 1e-4;
    let bold = thread.boldness;
    // Vertices past its end fall on the last one, and their triangles are dropped.
    let vertex = min(index, 2u * u32(ceil(seconds / trails.interval)) + 3u);
    let knot = vertex / 2u;
    let spine = spine_at(chaser, knot);
    let age = age_at(knot);
    let life = saturate(1.0 - age / seconds);
    let fresh = exp(-1.5 * age);

    // Blending adds levels, not light, so threads that lie close must each give less.
    let thinned = select(1.0 + swarm.chasers / 35.0 * sqrt(bold) * (1.0 - fresh), 1.0, HIGH_QUALITY);
    let room = sqrt(clamp(elbow_room(chaser, knot, spine) * thinned, 0.2, 3.0) / 3.0) * select(1.0, modesty(), HIGH_QUALITY || bold == 0.0);

    let facing = facing_of(spine.side);
    let sheen = sheen_of(spine.side);

    // The boldest strokes swell and thin as if from a broad nib, pressed harder at speed.
    let lot = hash4(chaser + 1u);
    let pressure = (0.25 + 0.75 * facing * facing) * spine.pace * smoothstep(0.0, 0.5, age) * life;
    let nib = 1.0 + SWELL * pressure * pow(bold, select(6.0, 3.0, HIGH_QUALITY)) / sqrt(breadth());
    let taper = nib * pow(life, 0.35) * mix(0.3, 1.0, spine.ease);
    let width = breadth() * mix(1.1, select(2.6, 1.9, HIGH_QUALITY), bold) * mix(0.55, 1.25, spine.pace) * taper;
    let own = chaser_colour(chaser, age) * (1.3 + 1.0 * sheen + 1.0 * fresh) + 0.3 * bold * (sheen * life + fresh);
    let light = near_escaper(own, spine.bee.position);
    let strength = room * mix(select(0.5, 0.22, HIGH_QUALITY), 1.25, bold) * mix(0.6, 1.0, spine.pace) * (0.75 + 0.45 * sheen + 0.2 * fresh);
    let frayed = smoothstep(-0.02, 0.02 + FRAYING * lot.z * lot.z * (1.0 - bold), age);
    let reach = mix(1.0, select(1.2, 1.3 + 5.0 / (breadth() * breadth() * nib), HIGH_QUALITY), bold * bold);
    return ribbon_corner(vertex, spine, width, reach, light, min(strength, 1.0) * saturate(2.2 * life) * frayed);
}

// A comet's tail: strands that leave the escaper as one, then waft apart like smoke.
@vertex
fn tail_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) strand: u32) -> Ribbon {
    var spine = spine_at(0u, vertex / 2u);
    let age = age_at(vertex / 2u);
    let life = saturate(1.0 - age / (swarm.tail + 1e-4));
    let place = spine.bee.position / 260.0 + 0.23 * f32(strand);
    spine.bee.position += vec2f(noise(place), noise(place + 41.3)) * (WAFT * age * (1.0 + 0.5 * f32(strand)));
    let main = f32(strand == 0u);
    let width = (1.6 + mix(4.0, 8.0, swarm.flare) * pow(life, 7.0) * main) * sqrt(life) * spine.ease;
    let light = swarm.colours.escaper.rgb * (0.8 + 2.5 * life * life) + 0.6 * pow(life, 16.0);
    return ribbon_corner(vertex, spine, width, 4.0, light, life * life * mix(0.5, 1.0, main));
}

@fragment
fn ribbon_fragment(ribbon: Ribbon) -> @location(0) vec4f {
    // Between two samples the path is a parabola, so a long segment shows no corner.
    let since = fract(ribbon.time.x);
    let until = min(1.0 - since, ribbon.time.y);
    let across = (ribbon.shape.x + ribbon.shape.y * since * until) / ribbon.width;
    let core = saturate(1.0 - across * across);
    let halo = saturate(1.0 - abs(across) / ribbon.shape.z);
    let bright = core * core;
    return ribbon.colour * (0.8 * bright + 0.2 * halo * halo) + ribbon.shape.w * bright * bright;
}

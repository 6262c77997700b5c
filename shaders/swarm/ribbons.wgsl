// A bee's path as one strip, with a bright core and a faint halo.

// A core narrower than this many pixels would break up, so it gets fainter instead.
const THINNEST_CORE = 1.5;
// Ribbons are at their widest and brightest at this speed, in world pixels a second.
const FULL_SPEED = 600.0;
// The count of chasers that the widths and strengths here are chosen for.
const USUAL_CHASERS = 300.0;
// The farthest that a ribbon bends away from the straight line between two samples, in world pixels.
const DEEPEST_BEND = 2.0;
// How much a ribbon hides for the light that it adds. A crowd tends to its colour divided by this.
const HIDING = 0.8;

struct Ribbon {
    @builtin(position) position: vec4f,
    // Premultiplied.
    @location(0) colour: vec4f,
    // From the spine, and how far the spine bends, in widths of the core. Then the strip's
    // half-width in those, and the time in intervals since the newest sample.
    @location(1) shape: vec4f,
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
    let colour = premultiply(develop(light), opacity * width / drawn) * vec4f(1.0, 1.0, 1.0, HIDING);
    let time = trails.lead - age_at(vertex / 2u) / trails.interval;
    return Ribbon(to_clip(spine.bee.position + spine.side * (across * drawn)), colour, vec4f(across, bend, reach, time));
}

// From 0 to 1, and far apart for neighbours: the few with the highest are the bold, long threads.
fn prominence(chaser: u32) -> f32 {
    return fract(f32(chaser) * 0.618034 + 0.99);
}

// Widths grow as the count falls.
fn boldness() -> f32 {
    return clamp(pow(USUAL_CHASERS / swarm.chasers, 0.55), 0.7, 4.0);
}

@vertex
fn ribbon_vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) chaser: u32) -> Ribbon {
    let rank = prominence(chaser);
    let bold = rank * rank * rank * rank;
    let seconds = swarm.trail * mix(0.45, 1.0, rank) + 1e-4;
    // Vertices past its end fall on the last one, and their triangles are dropped.
    let last = u32(ceil(seconds / trails.interval)) + 1u;
    let vertex = min(index, 2u * last + 1u);
    let knot = vertex / 2u;
    let spine = spine_at(chaser, knot);
    let age = age_at(knot);
    let life = saturate(1.0 - age / seconds);

    // Blending adds levels, not light, so threads that lie close must each give less.
    let neighbour = bee_at(max(chaser, 1u) - 1u, knot).position;
    let gap = abs(dot(neighbour - spine.bee.position, spine.side)) / boldness();
    let room = sqrt(clamp(gap, 0.12, 3.0) / 3.0);

    // Silk shines where its threads run across the light.
    let lamp = TAU * swarm.phases.z;
    let facing = dot(spine.side, vec2f(cos(lamp), sin(lamp)));
    let sheen = pow(facing * facing, 4.0);

    let width = boldness() * mix(0.9, 2.4, bold) * mix(0.45, 1.25, spine.pace) * sqrt(life) * mix(0.3, 1.0, spine.ease);
    let fresh = exp(-2.5 * age);
    let light = chaser_colour(chaser, age) * (1.1 + 1.2 * sheen + 2.0 * fresh) + 0.12 * sheen + 0.3 * fresh;
    let opacity = room * mix(0.4, 0.95, bold) * mix(0.5, 1.0, spine.pace) * mix(0.7, 1.0, sheen) * smoothstep(0.0, 0.7, life);
    return ribbon_corner(vertex, spine, width, mix(1.0, 3.5, bold * bold), light, opacity);
}

@vertex
fn tail_vertex(@builtin(vertex_index) vertex: u32) -> Ribbon {
    let spine = spine_at(0u, vertex / 2u);
    let life = saturate(1.0 - age_at(vertex / 2u) / (swarm.tail + 1e-4));
    let width = mix(2.4, 5.0, swarm.flare) * life * life * spine.ease;
    let light = swarm.colours.escaper.rgb * (0.8 + 2.5 * life * life) + 0.6 * pow(life, 8.0);
    return ribbon_corner(vertex, spine, width, 4.0, light, smoothstep(0.0, 0.4, life));
}

@fragment
fn ribbon_fragment(ribbon: Ribbon) -> @location(0) vec4f {
    // Between two samples the path is a parabola, so a long segment shows no corner.
    let time = ribbon.shape.w;
    let since = fract(time);
    let until = select(1.0, trails.lead, time >= 0.0) - since;
    let across = ribbon.shape.x + ribbon.shape.y * since * until;
    let core = saturate(1.0 - across * across);
    let halo = saturate(1.0 - abs(across) / ribbon.shape.z);
    return ribbon.colour * (0.82 * core * core + 0.18 * halo * halo);
}

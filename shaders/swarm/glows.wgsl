// Points of light: the chasers' heads, and the escaper with its sparks.

// A glow narrower than this many pixels would twinkle as it moves, so it gets fainter instead.
const SMALLEST_GLOW = 3.5;

struct Glow {
    @builtin(position) position: vec4f,
    @location(0) corner: vec2f,
    @location(1) colour: vec4f,
}

fn glow_corner(vertex: u32, centre: vec2f, radius: f32, light: vec3f, opacity: f32) -> Glow {
    let drawn = max(radius, SMALLEST_GLOW * view.pixel);
    let colour = luminous(light, opacity * radius / drawn);
    return Glow(to_clip(centre + quad_corner(vertex) * drawn), quad_corner(vertex), colour);
}

@vertex
fn head_vertex(@builtin(vertex_index) vertex: u32, thread: Thread) -> Glow {
    let chaser = thread.chaser;
    let bold = thread.boldness * thread.boldness;
    let lot = hash4(chaser + 1u);
    // Each glints a whole number of times in the phase's period.
    let glint = 0.8 + 0.2 * sin(TAU * (swarm.phases.y * floor(15.0 + 30.0 * lot.x) + lot.y));
    let radius = breadth() * mix(6.0, 27.0, bold) * glint;
    let light = chaser_colour(chaser, 0.0) * 3.0 + 0.15 + 0.45 * bold;
    return glow_corner(vertex, bee_at(chaser, 0u).position, radius, light, mix(0.25 + 0.5 * lot.z * lot.z, 1.6, bold));
}

@vertex
fn spark_vertex(
    @builtin(vertex_index) vertex: u32,
    @location(0) position: vec2f,
    @location(1) radius: f32,
    @location(2) strength: f32,
) -> Glow {
    return glow_corner(vertex, position, radius, swarm.colours.escaper.rgb * (0.8 + 2.5 * strength), strength);
}

@fragment
fn glow_fragment(glow: Glow) -> @location(0) vec4f {
    let spread = dot(glow.corner, glow.corner);
    let edge = saturate(1.0 - spread);
    return min(glow.colour * (edge * edge / (1.0 + 45.0 * spread)), vec4f(1.0));
}

// In world pixels, at ease and in flight.
const STAR_RADIUS = vec2f(90.0, 150.0);

// The alpha of its colour is how far speed draws it out.
@vertex
fn star_vertex(@builtin(vertex_index) vertex: u32) -> Glow {
    let corner = quad_corner(vertex);
    // The quad's first axis points ahead.
    let velocity = bee_at(0u, 0u).velocity + bee_at(0u, 6u).velocity + bee_at(0u, 12u).velocity + vec2f(1e-3, 0.0);
    let ahead = normalize(velocity);
    let offset = (ahead * corner.x + vec2f(-ahead.y, ahead.x) * corner.y) * mix(STAR_RADIUS.x, STAR_RADIUS.y, swarm.flare);
    return Glow(to_clip(swarm.escaper + offset), corner, vec4f(swarm.colours.escaper.rgb, smoothstep(0.0, 1500.0, length(velocity))));
}

// A teardrop.
@fragment
fn star_fragment(star: Glow) -> @location(0) vec4f {
    let behind = max(-star.corner.x, 0.0) * star.colour.a;
    let drop = vec2f(star.corner.x + 0.68 * behind, star.corner.y * (1.0 + 3.0 * behind));
    let blur = length(dpdx(star.corner));
    let core = 0.003 / (dot(drop, drop) + 0.0004 + 0.2 * blur * blur);
    let light = star.colour.rgb * (2.0 * core) + 0.12 * core * core;
    return finish_layer(light, smoothstep(0.0, 0.8, 1.0 - length(star.corner)));
}

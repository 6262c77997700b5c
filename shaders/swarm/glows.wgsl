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
    let radius = breadth() * mix(7.5, 21.0, bold) * glint;
    let light = chaser_colour(chaser, 0.0) * 3.0 + 0.15 + 0.45 * bold;
    return glow_corner(vertex, bee_at(chaser, 0u).position, radius, light, mix(0.7, 1.5, bold));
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
const STAR_RADIUS = vec2f(70.0, 170.0);

// The alpha of its colour is the flare.
@vertex
fn star_vertex(@builtin(vertex_index) vertex: u32) -> Glow {
    let corner = quad_corner(vertex);
    // Its rays turn slowly with the light on the silk.
    let ray = vec2f(cos(TAU * swarm.phases.z), sin(TAU * swarm.phases.z));
    let offset = (ray * corner.x + vec2f(-ray.y, ray.x) * corner.y) * mix(STAR_RADIUS.x, STAR_RADIUS.y, swarm.flare);
    return Glow(to_clip(swarm.escaper + offset), corner, vec4f(swarm.colours.escaper.rgb, swarm.flare));
}

@fragment
fn star_fragment(star: Glow) -> @location(0) vec4f {
    let spread = dot(star.corner, star.corner);
    let within = saturate(1.0 - sqrt(spread));
    let flare = star.colour.a;
    let blur = length(dpdx(star.corner));
    let core = 0.002 / (spread + 0.0002 + 0.2 * blur * blur);
    let ray_width = max(0.006, blur);
    let off_ray = min(abs(star.corner.x), abs(star.corner.y)) / ray_width;
    let rays = flare * 0.006 / ray_width * within * within * within / (1.0 + off_ray * off_ray);
    let light = star.colour.rgb * (2.0 * core + rays) + 0.12 * core * core;
    return finish_layer(light, smoothstep(0.0, 0.8, within));
}

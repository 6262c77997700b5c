// Points of light, and the chasers' heads.

// A glow narrower than this many pixels would twinkle as it moves, so it gets fainter instead.
const SMALLEST_GLOW = 3.5;

struct Glow {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(linear) corner: vec2f,
    @location(1) @interpolate(linear) colour: vec4f,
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
    let glint = 0.8 + 0.2 * sin(TAU * (swarm.phases.glints * floor(15.0 + 30.0 * lot.x) + lot.y));
    let first = first_knot(thread);
    let spine = frayed_spine(chaser, first, first);
    // With no ribbons to show the bees, all of them glow.
    let glow = max(thread.glow, 1.0 - saturate(swarm.trail / 2.0));
    // At low quality only a bee with no ribbon needs more than a speck.
    let speck = select(select(4.5, 7.5, thread.length == 0.0), 7.0 + 3.0 * lot.w, HIGH_QUALITY);
    let radius = breadth() * mix(mix(speck, select(10.0, 12.0, HIGH_QUALITY), glow), 28.0, bold * glow) * glint;
    let lustre = lustre_of(spine.side, chaser, spine.age);
    let shine = mix(0.85 + 0.1 * LEAST_GLOW, 0.9 + 0.7 * bold, glow) * (0.75 + 0.5 * lustre);
    let light = chaser_colour(chaser, 0.0) * 3.0 + swarm.colours.gleam.rgb * mix(0.25 * LEAST_GLOW, 0.2 + 0.7 * bold, glow);
    return glow_corner(vertex, spine.bee.position, radius, light, shine);
}

@fragment
fn glow_fragment(glow: Glow) -> @location(0) vec4f {
    let spread = dot(glow.corner, glow.corner);
    let edge = saturate(1.0 - spread);
    return min(glow.colour * (edge * edge / (1.0 + 45.0 * spread)), vec4f(1.0));
}

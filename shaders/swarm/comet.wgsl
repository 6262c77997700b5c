// The escaper as a comet: its tail, its sparks and its star.

// How far the tail's outermost strands waft in a second, in world pixels.
const WAFT = 70.0;

// The comet's light, as it cools from a `heat` of 1 to 0.
fn ember(heat: f32) -> vec3f {
    return tarnished(deepened(swarm.colours.escaper.rgb, 0.5 * (1.0 - heat)), 0.5 * (1.0 - heat)) * (1.0 + 2.2 * heat);
}

// Strands that leave the escaper as one, and then fan out and twist like a plume.
@vertex
fn tail_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) strand: u32) -> Strip {
    var spine = spine_at(0u, vertex / 2u);
    let age = age_at(vertex / 2u);
    let main = f32(strand == 0u);
    let lot = fract(f32(strand) * GOLDEN_RATIO + 0.5) * 2.0 - 1.0;
    let life = saturate(1.0 - age / (swarm.tail * (1.0 - 0.35 * abs(lot)) + 1e-4));
    // When it was left, in turns of the ring.
    let moment = (f32(trails.newest % RING_ROWS) + trails.lead - age / trails.interval) / f32(RING_ROWS);
    let twist = TAU * 3.0 * moment + 0.9 * lot;
    let sway = TAU * 2.0 * moment;
    spine.bee.position += (direction_of(twist) * lot + 0.5 * vec2f(sin(sway), cos(sway))) * (WAFT * age);
    let width = (1.5 + mix(4.0, 7.0, swarm.flare) * pow(life, 7.0) * main) * sqrt(life);
    let light = ember(life * life) + 0.6 * pow(life, 16.0);
    let opacity = life * mix(0.7 * smoothstep(0.0, 0.3, age), life, main);
    return strip_corner(vertex, spine, width, 1.5 + 2.5 * main, light, opacity);
}

@vertex
fn spark_vertex(
    @builtin(vertex_index) vertex: u32,
    @location(0) position: vec2f,
    @location(1) radius: f32,
    @location(2) strength: f32,
) -> Glow {
    return glow_corner(vertex, project(position, 0.0).position, radius, ember(strength), strength);
}

// In world pixels, at ease and in flight.
const STAR_RADIUS = vec2f(110.0, 165.0);
// The share of that which is drawn. Farther out the haze has nearly all of its light.
const STAR_REACH = select(0.62, 1.0, HIGH_QUALITY);

// The alpha of its colour is how far speed draws it out.
@vertex
fn star_vertex(@builtin(vertex_index) vertex: u32) -> Glow {
    let corner = STAR_REACH * quad_corner(vertex);
    // The quad's first axis points ahead.
    let velocity = bee_at(0u, 0u).velocity + vec2f(1e-3, 0.0);
    let ahead = normalize(velocity);
    let offset = (ahead * corner.x + side_of(ahead) * corner.y) * mix(STAR_RADIUS.x, STAR_RADIUS.y, swarm.flare);
    let stretch = smoothstep(0.0, FULL_SPEED, length(velocity));
    return Glow(to_clip(swarm.comet + offset), corner, vec4f(swarm.colours.escaper.rgb, stretch));
}

// A teardrop.
@fragment
fn star_fragment(star: Glow) -> @location(0) vec4f {
    let behind = max(-star.corner.x, 0.0) * star.colour.a;
    let drop = vec2f(star.corner.x + 0.68 * behind, star.corner.y * (1.0 + 3.0 * behind));
    let blur = length(dpdx(star.corner));
    let core = 0.003 / (dot(drop, drop) + 0.0004 + 0.2 * blur * blur);
    let light = star.colour.rgb * (2.0 * core) + 0.12 * core * core;
    return finish_layer(light, smoothstep(0.0, STAR_REACH - 0.2, STAR_REACH - length(star.corner)));
}

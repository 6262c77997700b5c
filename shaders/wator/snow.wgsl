// Marine snow, which sinks through the open water and shows where a shaft of light catches it.

// In world pixels: the radius of a flake in focus, and of the nearest, which are blurred.
const FLAKE_RADIUS = 1.5;
const WIDEST_BLUR = 9.0;
// The lowest place on the screen that the shafts reach.
const SNOW_FLOOR = 0.1;

struct Flake {
    @builtin(position) position: vec4f,
    @location(0) corner: vec2f,
    @location(1) @interpolate(flat) shown: vec3f,
}

@vertex
fn snow_vertex(@builtin(vertex_index) vertex: u32) -> Flake {
    let flake = vertex / 3u;
    let lot = hash4(flake + 1u);
    let blur = saturate(5.0 * lot.x - 4.0) * saturate(5.0 * lot.x - 4.0);
    // The nearer, the more whole laps it makes in the phase's period, across and down.
    let laps = floor(vec2f(1.0, 3.0) + vec2f(3.0, 6.0) * lot.x);
    let share = fract(vec2f(hash(2u * flake + 5001u), hash(2u * flake + 5002u)) + laps * sea.phases.y);
    let screen = mix(vec2f(-1.03), vec2f(1.03, SNOW_FLOOR), share);
    let sway = 14.0 * wave(sea.phases.x * floor(3.0 + 4.0 * lot.y) + lot.z) * vec2f(1.0, 0.3);

    let radius = mix(FLAKE_RADIUS, WIDEST_BLUR, blur);
    let drawn = max(radius, 1.5 * view.pixel);
    let strength = (0.25 + 1.3 * lot.w * lot.w) * (1.0 - share.y * share.y) * mix(1.0, 0.14, sqrt(blur)) * (radius * radius) / (drawn * drawn);
    let haze = haze_at(screen);
    let corner = disc_corner(vertex);
    let world = (0.5 + 0.5 * screen) * view.world_size + sway + corner * drawn;
    return Flake(to_clip(world), corner, saturate((haze + dot(haze, vec3f(0.3, 0.6, 0.1))) * strength));
}

@fragment
fn snow_fragment(flake: Flake) -> @location(0) vec4f {
    return premultiply(flake.shown, saturate(1.6 - 1.6 * dot(flake.corner, flake.corner)));
}

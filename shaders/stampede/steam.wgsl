// The steam over the mug: a few threads that sway as they rise, on one quad that faces the eye.

// The middle of the mug, just above the coffee. Also in `desk.rs`.
const MUG = vec3f(58.0, 38.0, 8.6);
// Half the plume's width, and its height.
const PLUME = vec2f(5.0, 15.0);
const STEAM = vec3f(0.06, 0.046, 0.034);
// Where each of four threads leaves the coffee, across the plume, and its place in their cycle.
const THREAD_ROOTS = vec4f(-0.34, -0.1, 0.12, 0.36);
const THREAD_PHASES = vec4f(0.0, 0.31, 0.57, 0.83);

struct Steam {
    @builtin(position) position: vec4f,
    // From -1 to 1 across it, and from 0 to 1 up it.
    @location(0) place: vec2f,
    @location(1) @interpolate(flat) shown: vec3f,
    @location(2) @interpolate(flat) phases: vec3f,
}

@vertex
fn steam_vertex(@builtin(vertex_index) index: u32) -> Steam {
    let place = quad_corner(index) * vec2f(1.0, 0.5) + vec2f(0.0, 0.5);
    let across = normalize(cross(UP, lens.eye - MUG));
    let shown = develop(STEAM * mood.glow.r * air_before(MUG).passed);
    return Steam(project(MUG + across * (place.x * PLUME.x) + UP * (place.y * PLUME.y)), place, shown, lens.phases.yzw);
}

@fragment
fn steam_fragment(steam: Steam) -> @location(0) vec4f {
    let up = steam.place.y;
    let rise = THREAD_PHASES - steam.phases.x;
    let sway = waves(rise + 1.3 * up) * 0.3 + waves(THREAD_PHASES.wxyz - steam.phases.y + 2.9 * up) * 0.12;
    let aside = (steam.place.x - THREAD_ROOTS * (1.0 - 0.7 * up) - sway * (0.15 + up)) / (0.09 + 0.26 * up);
    let threads = saturate(1.0 - 0.5 * aside * aside);
    let puffs = 0.55 + 0.45 * waves(THREAD_PHASES.zwxy - steam.phases.z + 0.8 * up);
    let fading = smoothstep(0.0, 0.22, up) * (1.0 - up) * (1.0 - up) * saturate(3.0 - 3.0 * abs(steam.place.x));
    return vec4f(for_target(steam.shown * (dot(threads * threads * threads, puffs) * fading)), 0.0);
}

// The ripples on the flat sea, and the path of glints that the moon lays across them.

@group(1) @binding(6) var ripples: texture_2d<f32>;

// Also in `surface.rs`.
const PATH_GRID = vec2f(6.0, select(8.0, 20.0, HIGH_QUALITY));
// The width of the ripples' tile at mid-sea, in world pixels.
const RIPPLE_TILE = 700.0;
// Tiles that they run in the quick phase's period, and that the finer set runs across them.
const RIPPLE_RUN = vec2f(1.0, -3.0);
const CROSS_RUN = vec2f(-4.0, 2.0);
// How far the path reaches from the horizon, in units of the sky.
const PATH_LENGTH = select(0.58, 1.2, HIGH_QUALITY);
// A ripple glints within this slope of the one that mirrors the moon.
const GLINT_TOLERANCE = 0.19;
// Its brightness under a moon that is nearly new, and full.
const CRESCENT_GLINT = 0.3;
const FULL_GLINT = 1.45;
// The powers of nearness by which ripples shrink, across the screen and up it.
const SHRINKING = vec2f(0.62, 0.4);
// Nearer the horizon than this, in units of the sky, the meshes are too coarse for the swell.
const SWELL_DEPTH = 0.33;

// As much of the swell's `waves` as the ripples ride, this far below the horizon.
fn ridden(waves: vec2f, depth: f32) -> vec2f {
    return waves * min(depth / SWELL_DEPTH, 1.0);
}

// In tiles. True perspective would shrink far ripples to nothing, so those stand for ever larger waves.
fn ripple_place(screen: vec2f, waves: vec2f) -> vec4f {
    let nearness = nearness_at(sea.camera, screen);
    let across = 0.5 * screen.x * view.world_size.x * pow(nearness, -SHRINKING.x);
    let along = 2.4 * view.world_size.y * (1.0 - pow(nearness, -SHRINKING.y));
    let place = vec2f(across, along) / RIPPLE_TILE + RIPPLE_RUN * sea.phases.x + 0.02 * waves;
    return vec4f(place, 2.0 * place + CROSS_RUN * sea.phases.x);
}

// To the right, and away from the eye. Each is seldom beyond a half.
fn slope_at(place: vec4f) -> vec2f {
    let fine = textureSampleLevel(ripples, wrapping, place.zw, 0.0).xy - 0.5;
    if HIGH_QUALITY {
        return 0.6 * fine + 0.75 * (textureSampleLevel(ripples, wrapping, place.xy, 0.0).xy - 0.5);
    }
    return fine;
}

// How far the path reaches to each side, this far below the horizon.
fn path_breadth(depth: f32) -> f32 {
    return 0.2 + 0.62 * depth;
}

struct Path {
    @builtin(position) position: vec4f,
    @location(0) ripple_place: vec4f,
    // The slope that mirrors the moon, in tolerances, and the brightness of a glint.
    @location(1) glint: vec3f,
    @location(2) @interpolate(flat) shown: vec3f,
}

@vertex
fn path_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) strip: u32) -> Path {
    let node = grid_vertex(vertex, strip, PATH_GRID);
    let depth = PATH_LENGTH * node.y * (0.1 + 0.9 * node.y);
    let aside = 2.0 * node.x - 1.0;
    let screen = sky_to_screen(vec2f(moon_place().x + aside * path_breadth(depth), -depth));
    let waves = ridden(swell(ground_at(sea.camera, screen) + sea.camera.drift), depth);
    let brightness = mix(CRESCENT_GLINT, FULL_GLINT, 0.5 + 0.5 * cos(sea.moon_phase)) * (1.0 - aside * aside) * (1.0 - aside * aside) * f32(node.y > 0.0) * (0.4 + 0.6 * resolved_detail()) * smoothstep_down(0.1, PATH_LENGTH, depth);
    return Path(
        screen_to_clip(screen) / nearness_at(sea.camera, screen),
        ripple_place(screen, waves),
        vec3f(vec2f(0.2 * aside, 0.08 + 0.45 * depth + 0.06 * waves.x) / GLINT_TOLERANCE, brightness),
        develop(1.6 * moon_tint() * moon_tint()),
    );
}

@fragment
fn path_fragment(path: Path) -> @location(0) vec4f {
    let miss = slope_at(path.ripple_place) / GLINT_TOLERANCE - path.glint.xy;
    let glint = saturate(1.0 - dot(miss, miss));
    return premultiply(path.shown, saturate(glint * glint * path.glint.z));
}

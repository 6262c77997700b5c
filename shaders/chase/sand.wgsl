// The plain of sand, where the sun pools and the ripples above throw their net. It takes over from
// the water where haze has hidden it altogether.

struct Sand {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(linear) shadow: vec3f,
    // From the middle of the screen and up from its bottom; and the strength of the sun there.
    @location(1) @interpolate(linear) place: vec3f,
    // What full sun adds to the shadow, and the phase.
    @location(2) @interpolate(flat) sun: vec4f,
}

// Also in `ranges.rs`.
const SAND_HAZE = 240.0;
// Above the bottom of the screen: where the plain would meet the horizon.
const SAND_HORIZON = 350.0;

@vertex
fn sand_vertex(@location(0) place: vec2f) -> Sand {
    // Its far edge stays where the water ends, and overlaps it a little so that rounding leaves no crack.
    let drifted = on_screen(place, FISH_DISTANCE);
    let world = vec2f(drifted.x, select(max(drifted.y, sea.bottom), sea.bottom - 1.0, place.y <= sea.bottom));
    let height = sea.screen.y - world.y;
    let water = water_at(gloom(world));
    // The sun pools under its sheaf, and most where the broadest shafts land.
    let turns = lane(world) / BROAD_LENGTHS.y + sea.slow_phase * BROAD_CYCLES.y;
    let landing = wave(turns - select(0.25, 0.0, HIGH_QUALITY));
    let focus = sheaf(world);
    let pool = sea.daylight * (0.1 + focus * (0.7 + 1.3 * focus) * (1.0 + 0.3 * landing) * unshaded(world));
    let deep = water_at(0.55);
    let light = sea.colours.sand.rgb * (4.0 * water_at(0.2) + 0.34 * sea.colours.sun.rgb * sqrt(sea.colours.hue.rgb));
    let slide = PARALLAX * sea.camera.x * (1.0 - height / SAND_HORIZON);
    let across = world.x + slide - sea.screen.x / 2.0;
    let sun = vec4f(develop(deep + light) - develop(deep), sea.phase);
    return Sand(to_clip(world), develop(water), vec3f(across, height, pool), sun);
}

@fragment
fn sand_fragment(sand: Sand) -> @location(0) vec4f {
    let plane = vec2f(sand.place.x, 1500.0) * (1.0 / (SAND_HORIZON - sand.place.y));
    let clear = 1.0 - sand.place.y * (1.0 / SAND_HAZE);
    let net = plane * vec2f(1.7, 1.25);
    var detail: f32;
    if HIGH_QUALITY {
        let dunes = wave(0.55 * plane.y + 0.21 * plane.x + 0.2 * wave(0.37 * plane.x));
        let ripples = wave(7.0 * plane.y + 2.2 * plane.x + 0.9 * dunes + 0.3 * wave(1.9 * plane.x));
        let dapple = caustics(net, sand.sun.w) + 0.6 * caustics(1.7 * net.yx + 0.3 * dunes, sand.sun.w);
        detail = 0.2 * dunes + 0.12 * ripples + 0.5 * dapple - 0.12;
    } else {
        let crossing = wave(0.75 * net.x + 0.7 * net.y + 31.0 * sand.sun.w);
        let line = 1.0 - 0.5 * abs(wave(1.2 * net.y - 0.5 * net.x + 0.13 * crossing - 26.0 * sand.sun.w) + crossing);
        detail = 0.62 * line * line * line * line - 0.16;
    }
    // Haze takes the far edge, and the foreground's shade the near one.
    let light = (0.56 + clear * detail) * clear * clear * (5.6 + clear * (4.0 * clear - 9.3));
    return dither(sand.shadow + sand.sun.rgb * (light * sand.place.z), sand.position.xy);
}

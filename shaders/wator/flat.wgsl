// The sea laid flat, drifting across its seam. The glowing sea is seen aslant from under water: it
// heaves with a swell and recedes into haze and shafts of light, all of which the vertices of a grid
// can carry. Plain cells are seen squarely.

// Also in `surface.rs`.
const SHEET_GRID = select(vec2f(40.0, 12.0), vec2f(112.0, 30.0), HIGH_QUALITY);
// How much larger things are at the bottom of the screen than in its middle.
const TILT = 0.62;
// The sea's world pixels in one of the screen's at mid-screen, across and down.
const SPAN = vec2f(0.8, 1.3);
// How far the swell lifts the sea, in world pixels.
const SWELL = 17.0;
const VIGNETTE = 0.16;
// The specks' rows lie aslant, where the eye does not look for them.
const SPECK_AXES = mat2x2f(0.85, 0.527, -0.527, 0.85);

struct Sheet {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    @location(1) place: vec2f,
    // The haze in front of the sea, and how much of the sea's light gets through.
    @location(2) haze: vec4f,
    @location(3) resolved: f32,
    @location(4) @interpolate(flat) twinkle: f32,
}

// Two trains of waves, each a whole number of crests in the phase's period.
fn swell(ground: vec2f) -> vec2f {
    return sin(vec2f(dot(ground, vec2f(0.0071, 0.0093)), dot(ground, vec2f(-0.0117, 0.0049))) + TAU * sea.phases.x * vec2f(7.0, 5.0));
}

// From the eye, where mid-screen is at 1.
fn distance_at(screen: vec2f) -> f32 {
    return 1.0 / (1.0 + TILT * screen.y);
}

// The place in the sea, in world pixels, that a calm would show at a place on the screen (-1 to 1).
fn ground_at(screen: vec2f) -> vec2f {
    return 0.5 * screen * view.world_size * SPAN * distance_at(screen) + sea.drift * sea.cell_width;
}

// How much of the sea's light the haze lets through.
fn clearness(screen: vec2f) -> f32 {
    return (1.0 - VIGNETTE * dot(screen, screen)) * (1.0 - 0.93 * smoothstep(0.05, 1.1, -screen.y));
}

// Moonlight that fans down from a wandering place above the screen.
fn haze_at(screen: vec2f) -> vec3f {
    let from_moon = (screen - vec2f(0.45 * sin(TAU * sea.phases.w - 1.0), -1.9)) * vec2f(sqrt(view.world_size.x / view.world_size.y) * 1.3, 1.0);
    let bearing = from_moon.x / from_moon.y;
    let period = vec2f(32.0);
    let broad = tiled_noise(vec2f(3.3 * bearing, 32.0 * sea.phases.z), period);
    let narrow = tiled_noise(vec2f(select(6.0, 11.0, HIGH_QUALITY) * bearing + 7.0, 64.0 * sea.phases.z), period);
    let shafts = saturate(0.5 + 0.6 * broad + 0.45 * narrow);
    let far = saturate(0.42 - 0.58 * screen.y);
    let beam = far * far * far / (1.0 + 2.5 * bearing * bearing);
    return sea.colours.fringe.rgb * (0.04 * far * far + beam * (0.05 + 0.2 * shafts * shafts))
        + sea.colours.bloom.rgb * (beam * beam * (0.015 + 0.11 * shafts * shafts));
}

@vertex
fn glowing_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) band: u32) -> Sheet {
    let share = vec2f(f32(vertex / 2u), f32(band + vertex % 2u)) / SHEET_GRID;
    let screen = 2.0 * share - 1.0;
    let distance = distance_at(screen);
    let ground = ground_at(screen);
    let waves = swell(ground);
    let seen = ground + SWELL * mat2x2f(0.3, 1.0, -0.4, 0.7) * waves;

    let haze = develop(haze_at(screen));
    let clear = clearness(screen) * (1.0 + 0.09 * (waves.x + waves.y));
    return Sheet(
        to_clip(share * view.world_size) * distance,
        seen / (sea.cell_width * sea.cells),
        SPECK_AXES * seen / SPECK_SPACING,
        vec4f(haze, clear),
        speck_resolution(view.pixel * distance * distance / SPECK_SPACING),
        sea.phases.x,
    );
}

@fragment
fn glowing_fragment(sheet: Sheet) -> @location(0) vec4f {
    let shown = glowing_surface(Spot(sheet.uv, sheet.place, sheet.resolved, sheet.twinkle));
    return dither(mix(sheet.haze.rgb, vec3f(1.0), shown * sheet.haze.a), sheet.position.xy);
}

struct Board {
    @builtin(position) position: vec4f,
    // In cells, as are the sea's size and a pixel's width.
    @location(0) place: vec2f,
    @location(1) @interpolate(flat) sizes: vec3f,
}

@vertex
fn plain_vertex(@builtin(vertex_index) vertex: u32) -> Board {
    let world = view.origin + (0.5 * quad_corner(vertex) + 0.5) * view.size;
    return Board(to_clip(world), (world - 0.5 * view.world_size) / sea.cell_width + sea.drift, vec3f(sea.cells, view.pixel / sea.cell_width));
}

@fragment
fn plain_fragment(board: Board) -> @location(0) vec4f {
    return dither(plain_surface(board.place, board.sizes.xy, board.sizes.z), board.position.xy);
}

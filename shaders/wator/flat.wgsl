// The sea laid flat, drifting across its seam. The glowing sea is seen from a little aslant and
// through a slow swell, both of which the vertices of a grid can carry. Plain cells are seen squarely.

// Also in `surface.rs`.
const SHEET_GRID = vec2f(32.0, 18.0);
// How much larger things are at the bottom of the screen than in its middle.
const TILT = 0.27;
// How far the swell shifts what is under it, in world pixels.
const SWELL = 7.0;
const VIGNETTE = 0.12;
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

@vertex
fn glowing_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) band: u32) -> Sheet {
    let share = vec2f(f32(vertex / 2u), f32(band + vertex % 2u)) / SHEET_GRID;
    let screen = 2.0 * share - 1.0;
    let distance = 1.0 / (1.0 + TILT * screen.y);
    let ground = 0.5 * screen * view.world_size * distance + sea.drift * sea.cell_width;
    let waves = swell(ground);
    let seen = ground + SWELL * mat2x2f(0.6, 0.8, -0.9, 0.4) * waves;

    let far = smoothstep(-0.3, 1.2, -screen.y);
    let haze = develop(sea.colours.fringe.rgb * (0.022 * far * far));
    let clear = (1.0 - VIGNETTE * dot(screen, screen)) * (1.0 - 0.33 * far) * (1.0 + 0.05 * (waves.x + waves.y));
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
    return dither(sheet.haze.rgb + shown * sheet.haze.a, sheet.position.xy);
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

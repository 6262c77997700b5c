// The plain cells laid flat and seen squarely, like beads on water that their own waves light.

// Also in `surface.rs`.
const BOARD_GRID = select(vec2f(30.0, 17.0), vec2f(128.0, 72.0), HIGH_QUALITY);
// How much of the moonlight, and of the glowing sea, shows between the beads.
const MOONLIGHT = 0.03;
const UNDERGLOW = 0.2;

struct Board {
    @builtin(position) position: vec4f,
    // In cells.
    @location(0) place: vec2f,
    // The water between the beads, and how much of their light shows.
    @location(1) water: vec4f,
    // A cell's share of the sea, and a pixel's width in cells.
    @location(2) @interpolate(flat) sizes: vec3f,
}

@vertex
fn board_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) strip: u32) -> Board {
    let screen = 2.0 * grid_vertex(vertex, strip, BOARD_GRID) - 1.0;
    let ground = 0.5 * screen * view.world_size + sea.camera.drift;
    let below = textureSampleLevel(glow, wrapping, sea_uv(ground), 0.0).rgb;
    return Board(
        screen_to_clip(screen),
        ground / sea.cell_width,
        vec4f(develop(sea.colours.water.rgb + MOONLIGHT * pool_at(screen) * sea.colours.fringe.rgb) + UNDERGLOW * below, 1.0 - 0.25 * dot(screen, screen)),
        vec3f(1.0 / sea.cells, view.pixel / sea.cell_width),
    );
}

@fragment
fn board_fragment(board: Board) -> @location(0) vec4f {
    return dither(plain_surface(board.place, board.sizes.xy, board.sizes.z, board.water.rgb) * board.water.a, board.position.xy);
}

// The sea's surface at the screen's resolution, flat or on the planet: the glow with specks of
// plankton in its own colour, or plain cells.
//
// No fragment reads a uniform: on a software rasteriser, three of those cost as much as the texture.

@group(1) @binding(3) var glow: texture_2d<f32>;
@group(1) @binding(4) var beads: texture_2d<f32>;
@group(1) @binding(5) var water: texture_2d<f32>;

// World pixels across the square that holds one speck.
const SPECK_SPACING = 3.0;
// The specks repeat after this many squares.
const SPECK_PERIOD = 256;

// What a surface hands to its fragments.
struct Spot {
    // From 0 to 1 across the sea.
    uv: vec2f,
    // In specks' squares.
    place: vec2f,
    // From 0 where specks are too small for the pixels, and would only flicker, to 1.
    resolved: f32,
    twinkle: f32,
}

// `pixel` is a screen pixel's width in specks' squares.
fn speck_resolution(pixel: f32) -> f32 {
    return saturate(1.7 - 3.0 * pixel);
}

// One speck in each square, of which the share `crowd` shine.
fn speck(place: vec2f, crowd: f32, twinkle_phase: f32) -> f32 {
    let square = floor(place);
    let seed = cell_seed(vec2i(square) & vec2i(SPECK_PERIOD - 1));
    let bits = (seed ^ (seed >> 15u)) * 0x846ca68bu;
    let lot = vec3f(vec3i(vec3u(bits >> 24u, bits >> 16u, bits >> 8u) & vec3u(255u))) / 255.0;
    let offset = place - square - 0.27 - 0.46 * lot.xy;
    let disc = saturate(1.0 - dot(offset, offset) * (13.7 + 14.0 * lot.z));
    // Each twinkles a whole number of times in the phase's period.
    let twinkle = abs(fract(twinkle_phase * f32(i32(bits & 15u) + 10) + 37.0 * lot.x) - 0.5);
    return disc * saturate(2.5 * (crowd - lot.z)) * (0.05 + 9.0 * twinkle * twinkle * twinkle);
}

fn glowing_surface(here: Spot) -> vec3f {
    let soft = textureSampleLevel(glow, wrapping, here.uv, 0.0);
    let sparkle = speck(here.place, soft.a, here.twinkle) * here.resolved;
    return soft.rgb + (2.6 * soft.rgb + 0.1) * sparkle;
}

// A fish as a pearl and a shark as a diamond, over `ground`. `place` and the width of a screen pixel
// are in cells, and `cell_uv` is a cell's share of the sea.
fn plain_surface(place: vec2f, cell_uv: vec2f, pixel: f32, ground: vec3f) -> vec3f {
    let bead = textureSampleLevel(beads, wrapping, (floor(place) + 0.5) * cell_uv, 0.0);
    let offset = fract(place) - 0.5;
    let reach = select(0.78 * (abs(offset.x) + abs(offset.y)), length(offset), bead.a > 0.5);
    let radius = abs(bead.a - 0.5);
    // Cells too small to have a shape show its area instead.
    let covered = mix(coverage(reach - radius, pixel), 5.0 * radius * radius, saturate(2.5 * pixel - 0.75));
    return mix(ground, max(bead.rgb * (1.15 - 0.7 * reach - 0.4 * (offset.x + offset.y)), 0.8 * ground), covered);
}

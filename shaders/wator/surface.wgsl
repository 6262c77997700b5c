// The sea's surface at the screen's resolution. The light that it magnifies is soft, so all that is
// crisp is made here, in that light's own colour: the edge of a front, and specks of plankton.
//
// No fragment reads a uniform: on a software rasteriser, three of those cost as much as the texture.

@group(1) @binding(2) var moment: texture_2d<f32>;
@group(1) @binding(3) var water: texture_2d<f32>;

// The half-width of a front's white-hot edge, in the moment's alpha.
const EDGE_WIDTH = 0.075;
// World pixels across the square that holds one speck.
const SPECK_SPACING = 3.8;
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
    let soft = textureSampleLevel(moment, wrapping, here.uv, 0.0);
    let edge = saturate(1.0 - abs(soft.a - 0.5) / EDGE_WIDTH) * saturate(3.0 * soft.r - 1.1) * saturate(0.4 + here.resolved);
    let crowd = min(max(soft.b, 0.7 * soft.r) * (1.5 - soft.a) - 0.15, 0.7);
    var specks = speck(here.place, crowd, here.twinkle);
    if HIGH_QUALITY {
        // Fewer and larger, as if nearer.
        specks += speck(0.5 * here.place + 0.3, 0.3 * crowd, here.twinkle);
    }
    let sparkle = specks * here.resolved;
    let shown = soft.rgb * (1.0 + 1.5 * sparkle) + (0.25 + soft.g + soft.b) * sparkle * vec3f(0.2, 0.5, 0.4);
    return shown + (1.0 - shown) * (edge * soft.r);
}

// Each animal as a rounded square. `place` and the width of a screen pixel are in cells.
fn plain_surface(place: vec2f, cells: vec2f, pixel: f32) -> vec3f {
    let cell = textureSampleLevel(moment, wrapping, (floor(place) + 0.5) / cells, 0.0);
    let from_core = length(max(abs(fract(place) - 0.5) - 0.26, vec2f(0.0)));
    return cell.rgb * mix(0.12 + 0.88 * coverage(from_core - 0.17, pixel), 0.75, saturate(2.0 * pixel - 0.6));
}

// Hashes and noise, for the shaders that list this file. Noise is dear on a software rasteriser:
// keep it to vertices and small textures.

fn scramble(seed: u32) -> u32 {
    var bits = (seed ^ (seed >> 16u)) * 0x7feb352du;
    bits = (bits ^ (bits >> 15u)) * 0x846ca68bu;
    return bits ^ (bits >> 16u);
}

// Four independent fractions from 0 to 1, of eight bits each.
fn hash4(seed: u32) -> vec4f {
    return vec4f((vec4u(scramble(seed)) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(255u)) / 255.0;
}

// One fraction from 0 to 1.
fn hash(seed: u32) -> f32 {
    return f32(scramble(seed) >> 8u) / 16777216.0;
}

// A seed for each cell of a grid.
fn cell_seed(cell: vec2i) -> u32 {
    return u32(cell.x) * 0x9e3779b1u + u32(cell.y) * 0x85ebca77u;
}

fn lattice_slope(cell: vec2f, period: vec2f, offset: vec2f) -> f32 {
    let wrapped = cell - period * floor((cell + 0.5) / period);
    return dot(hash4(cell_seed(vec2i(wrapped)) + 1u).xy * 2.0 - 1.0, offset);
}

// Perlin noise within about -1 to 1 that repeats after a whole `period`: move through it by a
// phase times the period, and it never jumps.
fn tiled_noise(place: vec2f, period: vec2f) -> f32 {
    let cell = floor(place);
    let inside = place - cell;
    let weight = inside * inside * inside * (inside * (inside * 6.0 - 15.0) + 10.0);
    let east = vec2f(1.0, 0.0);
    let south = vec2f(0.0, 1.0);
    let top = mix(lattice_slope(cell, period, inside), lattice_slope(cell + east, period, inside - east), weight.x);
    let bottom = mix(
        lattice_slope(cell + south, period, inside - south),
        lattice_slope(cell + 1.0, period, inside - 1.0),
        weight.x,
    );
    return 1.6 * mix(top, bottom, weight.y);
}

// Octaves of `tiled_noise`, each twice as fine and half as strong.
fn tiled_fractal(place: vec2f, period: vec2f, octaves: i32) -> f32 {
    var sum = 0.0;
    var scale = 1.0;
    for (var octave = 0; octave < octaves; octave++) {
        sum += tiled_noise(place * scale + f32(octave) * 17.3, period * scale) / scale;
        scale *= 2.0;
    }
    return 0.7 * sum;
}

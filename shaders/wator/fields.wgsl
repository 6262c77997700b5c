// Running averages of the grid. The channels are fish, feeding, the wake of feeding, and sharks.

@group(1) @binding(2) var grid: texture_2d<u32>;
@group(1) @binding(3) var older: texture_2d<f32>;
@group(1) @binding(4) var newer: texture_2d<f32>;

// The ghost cells before each row of the grid.
const HALO = 5u;
// How much of each average a generation replaces.
const RENEWAL = vec4f(0.2, 0.17, 0.04, 0.15);
const PLAIN_RENEWAL = vec4f(1.0, 1.0, 0.15, 1.0);

// The past is read between texels, so it spreads as it fades: the blur costs no pass of its own.
fn advance(cover: Cover, diagonal: vec2f) -> vec4f {
    let bit = u32(cover.position.x) + HALO;
    let cell = vec4f((textureLoad(grid, vec2u(bit / 32u, u32(cover.position.y)), 0) >> vec4u(bit % 32u)) & vec4u(1u));
    let reach = diagonal * (0.42 * (1.0 - sea.plain)) / sea.cells;
    let past = textureSampleLevel(older, wrapping, cover.uv + reach, 0.0) + textureSampleLevel(older, wrapping, cover.uv - reach, 0.0);
    return mix(0.5 * past, cell.xzzy, mix(RENEWAL, PLAIN_RENEWAL, sea.plain));
}

@fragment
fn advance_even_fragment(cover: Cover) -> @location(0) vec4f {
    return advance(cover, vec2f(1.0, 1.0));
}

@fragment
fn advance_odd_fragment(cover: Cover) -> @location(0) vec4f {
    return advance(cover, vec2f(1.0, -1.0));
}

@fragment
fn blend_fragment(cover: Cover) -> @location(0) vec4f {
    let cell = vec2u(cover.position.xy);
    return mix(textureLoad(older, cell, 0), textureLoad(newer, cell, 0), sea.blend);
}

// Draws a tile of stone, once: how squarely each of its facets faces up.

// The slope of the facet at a place, among `count` across the tile.
fn facet(uv: vec2f, count: f32) -> f32 {
    let place = uv * count;
    var sum = vec2f(0.0);
    for (var index = 0; index < 9; index++) {
        let cell = floor(place) + vec2f(f32(index % 3 - 1), f32(index / 3 - 1));
        let lot = hash4(cell_seed(vec2i((cell + count) % count)) + u32(count));
        let offset = place - cell - 0.15 - 0.7 * lot.xy;
        // Each facet bulges a little, so that its upper edge catches the light.
        sum += vec2f(lot.z * 1.4 - 0.7 - 0.9 * offset.y, 1.0) * exp(-260.0 / count * length(offset));
    }
    return sum.x / sum.y;
}

@fragment
fn stone_fragment(cover: Cover) -> @location(0) vec4f {
    let period = vec2f(12.0);
    let grit = vec2f(tiled_fractal(cover.uv * period, period, 4), tiled_fractal(cover.uv * period + 5.5, period, 4));
    let uv = cover.uv + 0.012 * grit;
    let slope = 0.42 * facet(uv, 6.0) + 0.26 * facet(uv, 17.0) + 0.17 * tiled_fractal(uv * 32.0, vec2f(32.0), 3);
    return vec4f(0.5 + 0.5 * slope);
}

// Draws a tile of stone, once: the slope of its facets in red and green, and its mottling in blue.

// The slope of the facet at a place, among `count` across the tile, and how near its edge is.
fn facet(uv: vec2f, count: f32) -> vec3f {
    let place = uv * count;
    var sum = vec3f(0.0);
    var strongest = 0.0;
    for (var index = 0; index < 9; index++) {
        let cell = floor(place) + vec2f(f32(index % 3 - 1), f32(index / 3 - 1));
        let lot = hash4(cell_seed(vec2i((cell + count) % count)) + u32(count));
        let weight = exp(-22.0 * distance(place, cell + 0.15 + 0.7 * lot.xy));
        sum += vec3f(lot.zw * 2.0 - 1.0, 1.0) * weight;
        strongest = max(strongest, weight);
    }
    return vec3f(sum.xy, strongest) / sum.z;
}

@fragment
fn stone_fragment(cover: Cover) -> @location(0) vec4f {
    let grit = vec2f(tiled_fractal(cover.uv * 12.0, vec2f(12.0), 4), tiled_fractal(cover.uv * 12.0 + 5.5, vec2f(12.0), 4));
    let uv = cover.uv + 0.012 * grit;
    let slope = 0.55 * facet(uv, 7.0).xy + 0.3 * facet(uv, 19.0).xy + 0.2 * tiled_fractal(uv * 40.0, vec2f(40.0), 2);
    let mottling = tiled_fractal(cover.uv * 9.0, vec2f(9.0), 5);
    return vec4f(0.5 + 0.5 * slope, 0.5 + 0.6 * mottling, 1.0);
}

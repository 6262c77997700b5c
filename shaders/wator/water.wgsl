// The patterns in the water and the air, baked once into a tile.

// Bright along the walls between scattered points, and brightest where walls meet, as caustics and foam are.
fn lace(place: vec2f, period: f32) -> f32 {
    var nearest = vec3f(9.0);
    for (var neighbour = 0; neighbour < 9; neighbour++) {
        let cell = floor(place) + vec2f(f32(neighbour % 3 - 1), f32(neighbour / 3 - 1));
        let wrapped = cell - period * floor((cell + 0.5) / period);
        let reach = distance(place, cell + 0.1 + 0.8 * hash4(cell_seed(vec2i(wrapped)) + 1u).xy);
        nearest = min(nearest, max(vec3f(0.0, nearest.xy), vec3f(reach)));
    }
    return exp(-6.0 * (nearest.y - nearest.x)) * (0.4 + 0.6 * exp(-3.0 * (nearest.z - nearest.x)));
}

// A net of caustics, the depth of the water, the planet's clouds, and which hue a bloom has.
@fragment
fn water_fragment(cover: Cover) -> @location(0) vec4f {
    let warp = vec2f(tiled_fractal(cover.uv * 5.0, vec2f(5.0), 2), tiled_fractal(cover.uv * 5.0 + 2.5, vec2f(5.0), 2));
    let curl = vec2f(tiled_noise(cover.uv * 23.0, vec2f(23.0)), tiled_noise(cover.uv * 23.0 + 9.5, vec2f(23.0)));
    let net = 0.8 * lace(cover.uv * 15.0 + 1.3 * warp + 0.25 * curl, 15.0) + 0.35 * lace(cover.uv * 34.0 + 2.2 * warp.yx + 0.5 * curl, 34.0);
    let depth = tiled_noise(cover.uv * vec2f(3.0, 2.0) + 0.4, vec2f(3.0, 2.0));
    let cloud = 0.6 * tiled_noise(cover.uv * vec2f(2.0, 5.0) + 0.7 * warp, vec2f(2.0, 5.0))
        + tiled_fractal(cover.uv * vec2f(14.0, 18.0) + 1.2 * warp, vec2f(14.0, 18.0), 2) * 0.45
        + tiled_fractal(cover.uv * 53.0 + 2.0 * warp, vec2f(53.0), 3) * 0.3;
    let hue = tiled_noise(cover.uv * vec2f(2.0, 3.0) + 7.7, vec2f(2.0, 3.0));
    return vec4f(net, smoothstep(-0.6, 0.5, depth), 0.5 + 0.6 * cloud, smoothstep(-0.4, 0.4, hue));
}

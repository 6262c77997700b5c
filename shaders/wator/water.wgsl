// The patterns in the water and the air, baked once into a tile.

// A net of caustics, the depth of the water, the planet's clouds, and which hue a bloom has.
@fragment
fn water_fragment(cover: Cover) -> @location(0) vec4f {
    let warp = vec2f(tiled_fractal(cover.uv * 5.0, vec2f(5.0), 2), tiled_fractal(cover.uv * 5.0 + 2.5, vec2f(5.0), 2));
    let net = 1.0 - saturate(1.9 * abs(tiled_noise(cover.uv * 11.0 + 1.1 * warp, vec2f(11.0))));
    let depth = tiled_noise(cover.uv * vec2f(3.0, 2.0) + 0.4, vec2f(3.0, 2.0));
    let cloud = 0.6 * tiled_noise(cover.uv * vec2f(2.0, 5.0) + 0.7 * warp, vec2f(2.0, 5.0))
        + tiled_fractal(cover.uv * vec2f(14.0, 18.0) + 1.2 * warp, vec2f(14.0, 18.0), 2) * 0.45
        + tiled_fractal(cover.uv * 53.0 + 2.0 * warp, vec2f(53.0), 3) * 0.3;
    let hue = tiled_noise(cover.uv * vec2f(2.0, 3.0) + 7.7, vec2f(2.0, 3.0));
    return vec4f(net * net * net, smoothstep(-0.6, 0.5, depth), 0.5 + 0.6 * cloud, smoothstep(-0.4, 0.4, hue));
}

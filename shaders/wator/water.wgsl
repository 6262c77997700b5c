// The patterns in the water and the planet's air, each baked once into a tile.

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

fn warp_at(uv: vec2f) -> vec2f {
    return vec2f(tiled_fractal(uv * 5.0, vec2f(5.0), 2), tiled_fractal(uv * 5.0 + 2.5, vec2f(5.0), 2));
}

// A net of caustics, the depth of the water, and which hue a bloom has.
@fragment
fn water_fragment(cover: Cover) -> @location(0) vec4f {
    let warp = warp_at(cover.uv);
    let curl = waves(cover.uv.yxyx * vec4f(11.0, 13.0, 19.0, 17.0) + 2.0 * warp.xyyx);
    let bend = 0.3 * curl.xy + 0.2 * curl.zw;
    let net = 0.8 * lace(cover.uv * 15.0 + 1.3 * warp + 0.25 * bend, 15.0) + 0.35 * lace(cover.uv * 34.0 + 2.2 * warp.yx + 0.5 * bend, 34.0);
    let broad = waves(cover.uv.x * vec4f(1.0, 2.0, 1.0, -1.0) + cover.uv.y * vec4f(1.0, -1.0, -2.0, -1.0) + 0.3 * warp.xyyx);
    return vec4f(net, smoothstep(-1.6, 1.3, broad.x + broad.y), smoothstep(-1.1, 1.1, broad.z + broad.w), 0.0);
}

@fragment
fn clouds_fragment(cover: Cover) -> @location(0) vec4f {
    let warp = warp_at(cover.uv);
    let cloud = 0.6 * tiled_noise(cover.uv * vec2f(2.0, 5.0) + 0.7 * warp, vec2f(2.0, 5.0))
        + tiled_fractal(cover.uv * vec2f(14.0, 18.0) + 1.2 * warp, vec2f(14.0, 18.0), 2) * 0.45
        + tiled_fractal(cover.uv * 53.0 + 2.0 * warp, vec2f(53.0), 3) * 0.3;
    return vec4f(0.5 + 0.6 * cloud);
}

const WAVE_TRAINS = 40u;

// The slope of wind-blown water: trains of sharp-crested waves, each a whole number to the tile.
@fragment
fn ripples_fragment(cover: Cover) -> @location(0) vec4f {
    var uv = cover.uv + 0.02 * warp_at(cover.uv);
    var slope = vec2f(0.0);
    for (var train = 0u; train < WAVE_TRAINS; train++) {
        let lot = hash4(train + 31u);
        let crests = round(4.0 * exp2(3.7 * f32(train) / f32(WAVE_TRAINS)) * direction_of(0.5 * PI + 2.3 * (lot.x - 0.5)));
        let swing = waves(dot(uv, crests) + lot.y + vec4f(0.0, 0.25, 0.0, 0.0));
        let steepness = normalize(crests) * swing.y * (1.0 + 0.6 * swing.x);
        slope += steepness;
        // Each train rides on those before it.
        uv -= 0.03 * steepness / length(crests);
    }
    return vec4f(0.5 + 0.04 * slope, 0.0, 0.0);
}

// Running averages of the grid. The past is read between texels, so it spreads as it fades, and
// the blur needs no pass of its own.

@group(1) @binding(4) var grid: texture_2d<u32>;
@group(1) @binding(5) var fine: texture_2d<f32>;
@group(1) @binding(6) var coarse: texture_2d<f32>;
@group(1) @binding(7) var flow: texture_2d<f32>;

// Fish and meals are averaged twice over: once would leave each new hop as a jump in the picture.
// This is how much of the first two averages, and of the second two, a generation replaces.
const RENEWAL = vec4f(0.22, 0.16, 0.22, 0.16);
const HALO_RENEWAL = 0.11;
const AURA_RENEWAL = 0.2;
// In texels a generation.
const AURA_SPREAD = 1.7;
const FLOW_RENEWAL = 0.06;
// Takes the flow in a front to a few tenths.
const FLOW_GAIN = 10.0;
const WAKE_GENERATIONS = 110.0;

// The mean of two places on a diagonal. Under half a texel apart, they blur almost evenly.
fn spread(field: texture_2d<f32>, uv: vec2f, texels: vec2f) -> vec4f {
    let reach = texels / vec2f(textureDimensions(field));
    return 0.5 * (textureSampleLevel(field, wrapping, uv + reach, 0.0) + textureSampleLevel(field, wrapping, uv - reach, 0.0));
}

// The shares of a square of four cells that hold a fish and a meal. An odd column and the next are
// always in one word.
fn shares_at(square: vec2u) -> vec2f {
    let column = 2u * square.x + 1u;
    let upper = animals_from(grid, vec2u(column, 2u * square.y)).xz;
    let lower = animals_from(grid, vec2u(column, (2u * square.y + 1u) % textureDimensions(grid).y)).xz;
    let one = vec2u(1u);
    return 0.25 * vec2f((upper & one) + (upper >> one & one) + (lower & one) + (lower >> one & one));
}

// The first averages of fish and meals, then the second.
@fragment
fn fine_fragment(cover: Cover) -> @location(0) vec4f {
    let past = spread(fine, cover.uv, vec2f(0.16));
    return mix(past, vec4f(shares_at(vec2u(cover.position.xy)) * generation.gains, past.xy), RENEWAL * generation.weight);
}

// The halos of blooms and of fronts, the wake, which is 1 in a front and falls steadily after it, and
// the aura, which is their light scattered far through the water.
@fragment
fn coarse_fragment(cover: Cover) -> @location(0) vec4f {
    let now = textureSampleLevel(fine, wrapping, cover.uv, 0.0).zw;
    let past = spread(coarse, cover.uv, vec2f(0.35, -0.35));
    let own_wake = textureLoad(coarse, vec2u(cover.position.xy), 0).z;
    let wake = max(mix(own_wake, past.z, 0.1) - 1.0 / WAKE_GENERATIONS, 0.0);
    let aura = 0.5 * (spread(coarse, cover.uv, AURA_SPREAD * vec2f(1.0, 0.4)).w + spread(coarse, cover.uv, AURA_SPREAD * vec2f(-0.4, 1.0)).w);
    let shining = 0.65 * now.x + 1.1 * now.y * generation.blaze;
    return vec4f(mix(past.xy, now, HALO_RENEWAL), mix(wake, 1.0, 0.3 * smoothstep(0.1, 0.6, now.y)), mix(aura, shining, AURA_RENEWAL));
}

// Where a halo grows, its wave travels down its slope, and where it wanes, up.
fn travel_at(uv: vec2f, halos: vec2f) -> vec2f {
    let texel = 1.0 / vec2f(textureDimensions(coarse));
    let east = textureSampleLevel(coarse, wrapping, uv + vec2f(texel.x, 0.0), 0.0).xy - halos;
    let south = textureSampleLevel(coarse, wrapping, uv + vec2f(0.0, texel.y), 0.0).xy - halos;
    let growth = textureSampleLevel(fine, wrapping, uv + 0.5 * texel, 0.0).xy - halos - 0.5 * (east + south);
    return -FLOW_GAIN * vec2f(dot(growth, east), dot(growth, south));
}

fn flow_beside(uv: vec2f, texels: vec2f) -> vec2f {
    return textureSampleLevel(flow, wrapping, uv + texels / vec2f(textureDimensions(flow)), 0.0).xy;
}

fn bearing_of(wave: vec2f) -> vec2f {
    return wave * inverseSqrt(dot(wave, wave) + 1e-4);
}

// The way that the waves travel, how fast they fan out (or close in, if negative), and the wake
// again, so that the shoal needs one read.
@fragment
fn flow_fragment(cover: Cover) -> @location(0) vec4f {
    let here = textureLoad(coarse, vec2u(cover.position.xy), 0);
    let east = flow_beside(cover.uv, vec2f(0.6, 0.0));
    let west = flow_beside(cover.uv, vec2f(-0.6, 0.0));
    let south = flow_beside(cover.uv, vec2f(0.0, 0.6));
    let north = flow_beside(cover.uv, vec2f(0.0, -0.6));
    let fanning = bearing_of(east).x - bearing_of(west).x + bearing_of(south).y - bearing_of(north).y;
    return vec4f(mix(0.25 * (east + west + south + north), travel_at(cover.uv, here.xy), FLOW_RENEWAL), fanning, here.z);
}

// Running averages of the grid. The past is read between texels, so it spreads as it fades, and
// the blur needs no pass of its own.

@group(1) @binding(2) var generation: texture_2d<u32>;
@group(1) @binding(3) var fine: texture_2d<f32>;
@group(1) @binding(4) var coarse: texture_2d<f32>;

// Fish and meals are averaged twice over: once would leave each new hop as a jump in the picture.
// This is how much of the first two averages, and of the second two, a generation replaces.
const RENEWAL = vec4f(0.22, 0.16, 0.22, 0.16);
const HALO_RENEWAL = 0.11;
// Generations until a wake is gone. Also in `generations.rs`.
const WAKE_GENERATIONS = 110.0;

fn spread(field: texture_2d<f32>, uv: vec2f, texels: f32) -> vec4f {
    let reach = texels / vec2f(textureDimensions(field));
    let across = vec2f(reach.x, -reach.y);
    return 0.25 * (textureSampleLevel(field, wrapping, uv + reach, 0.0) + textureSampleLevel(field, wrapping, uv - reach, 0.0)
        + textureSampleLevel(field, wrapping, uv + across, 0.0) + textureSampleLevel(field, wrapping, uv - across, 0.0));
}

// A texel for each cell: the first averages of fish and meals, then the second.
@fragment
fn fine_fragment(cover: Cover) -> @location(0) vec4f {
    let past = spread(fine, cover.uv, 0.7);
    let gains = gains_of(generation);
    let fresh = animals_at(generation, vec2u(cover.position.xy)).xz * gains.xy;
    return mix(past, vec4f(fresh, past.xy), RENEWAL * gains.z);
}

// A texel for every few cells: the halos of blooms and of fronts, and the wake, which is 1 in a
// front and falls steadily after it. The last channel carries the fronts' share of light.
@fragment
fn coarse_fragment(cover: Cover) -> @location(0) vec4f {
    let now = textureSampleLevel(fine, wrapping, cover.uv, 0.0).zw;
    let past = spread(coarse, cover.uv, 1.35);
    let own_wake = textureLoad(coarse, vec2u(cover.position.xy), 0).z;
    let wake = max(mix(own_wake, past.z, 0.07) - 1.0 / WAKE_GENERATIONS, 0.0);
    return vec4f(mix(past.xy, now, HALO_RENEWAL), mix(wake, 1.0, 0.3 * smoothstep(0.1, 0.6, now.y)), gains_of(generation).w);
}

// The sea at the moment of the frame, between two generations, in the one texture that the screen
// reads. Its colours are already developed.

@group(1) @binding(2) var older_generation: texture_2d<u32>;
@group(1) @binding(3) var older_fine: texture_2d<f32>;
@group(1) @binding(4) var older_coarse: texture_2d<f32>;
@group(1) @binding(5) var newer_generation: texture_2d<u32>;
@group(1) @binding(6) var newer_fine: texture_2d<f32>;
@group(1) @binding(7) var newer_coarse: texture_2d<f32>;
@group(1) @binding(8) var water: texture_2d<f32>;

fn fine_at(cover: Cover) -> vec4f {
    if HIGH_QUALITY {
        return mix(textureSampleLevel(older_fine, wrapping, cover.uv, 0.0), textureSampleLevel(newer_fine, wrapping, cover.uv, 0.0), sea.blend);
    }
    // Here each texel is a cell, which needs no filtering.
    let cell = vec2u(cover.position.xy);
    return mix(textureLoad(older_fine, cell, 0), textureLoad(newer_fine, cell, 0), sea.blend);
}

fn coarse_at(uv: vec2f) -> vec4f {
    return mix(textureSampleLevel(older_coarse, wrapping, uv, 0.0), textureSampleLevel(newer_coarse, wrapping, uv, 0.0), sea.blend);
}

fn water_at(uv: vec2f, laps: vec2f) -> vec4f {
    // A whole number of tiles each way, as near square as the sea allows.
    let tiles = max(round(sea.cells / min(sea.cells.x, sea.cells.y)), vec2f(1.0));
    return textureSampleLevel(water, wrapping, uv * tiles + sea.phases.y * laps, 0.0);
}

// The sea's own light again, small and hazy, as if from waves far below. It drifts more slowly.
fn deep_light(uv: vec2f) -> vec3f {
    let below = 2.0 * uv - 1.1 * sea.drift / sea.cells + 0.37;
    var far = textureSampleLevel(newer_coarse, wrapping, below, 0.0);
    if HIGH_QUALITY {
        far = coarse_at(below);
    }
    return sea.colours.fringe.rgb * (0.055 * far.x) + sea.colours.wake.rgb * (0.015 * far.y);
}

// Fronts burn brightest where this density of fish is left.
const KINDLING = 0.58;

// The soft light of the sea. Alpha rises through a half along the leading edge of a front.
@fragment
fn glowing_fragment(cover: Cover) -> @location(0) vec4f {
    let fine = fine_at(cover);
    let coarse = coarse_at(cover.uv);
    let medium = water_at(cover.uv, vec2f(3.0, -2.0));
    var lace = medium.x;
    if HIGH_QUALITY {
        // Two nets that slide over each other shimmer.
        lace *= 0.55 + 2.0 * water_at(cover.uv + 0.37, vec2f(-7.0, 4.0)).x;
    }
    let colours = sea.colours;
    let fish = min(fine.z, 1.3);
    let heat = min(fine.w, 1.4);
    let wake = coarse.z;
    let hunted = smoothstep(0.4, 0.85, wake);

    // A bloom is a cloud, which thickens toward the sharks that stir it. Its crowded heart is calm.
    let bloom = mix(colours.bloom.rgb, colours.other_bloom.rgb, medium.w);
    let cloud = mix(fish, 1.4 * coarse.x, 0.55);
    let calm = 1.0 - 0.7 * smoothstep(0.55, 0.95, coarse.x);
    let uneaten = 1.0 - hunted * (1.0 - smoothstep(KINDLING - 0.15, KINDLING + 0.25, fish));
    var light = colours.fringe.rgb * ((0.3 * cloud + 0.5 * coarse.x) * (0.6 + 1.2 * lace));
    light = (light + bloom * (cloud * cloud * cloud * (0.02 + lace * (0.3 + 1.7 * lace) * (calm + wake) + 0.2 * wake * wake))) * uneaten;

    // Meals are few and scattered, so a front takes its shape from the fish that are left.
    let fuel = saturate(fish / KINDLING);
    let burning = hunted * (1.0 - smoothstep(KINDLING - 0.1, KINDLING + 0.12, fish)) * (0.15 + 0.85 * heat) * coarse.w;
    let flame = burning * fuel * (0.2 + 0.55 * fuel + 1.3 * lace);
    light += colours.ember.rgb * (1.1 * flame) + colours.front.rgb * (2.4 * flame * flame * fuel * fuel);

    // The wake cools and opens into lace, like the foam behind a breaker.
    let warmth = wake * wake * wake * (1.0 - fuel);
    let glow = coarse.y * coarse.y * coarse.w;
    light += colours.ember.rgb * (glow * (1.0 - fuel) * hunted * (0.06 + 2.2 * lace * lace));
    light += mix(colours.fringe.rgb, colours.wake.rgb, hunted) * (warmth * (0.02 + 0.5 * lace * lace));

    let water = colours.water.rgb * (0.5 + 0.7 * medium.y) + (colours.fringe.rgb + 0.3 * bloom) * (lace * lace * (0.07 * medium.y + 1.2 * coarse.x) * (1.0 - wake));
    light = light * mix(0.35, 1.0, medium.y) + water + deep_light(cover.uv) * (1.0 - wake);
    // Dithered here as well, or bytes would keep their bands however the screen dithers them.
    let shown = develop(light) + grain(cover.position.xy) * select(0.98 / 255.0, 0.0, HIGH_QUALITY);
    return vec4f(shown, saturate(0.5 + 0.85 * KINDLING - fish) * smoothstep(0.2, 0.6, wake));
}

// A fish, or a shark that is dark when far from food and bright when it has just fed.
@fragment
fn plain_fragment(cover: Cover) -> @location(0) vec4f {
    let cell = vec2u(cover.uv * sea.cells);
    let animals = mix(animals_at(older_generation, cell), animals_at(newer_generation, cell), smoothstep(0.2, 0.8, sea.blend));
    let coarse = coarse_at(cover.uv);
    let wake = coarse.z;
    let colours = sea.colours;
    let shark = mix(mix(0.4 * colours.wake.rgb, 0.7 * colours.ember.rgb + 0.1 * colours.front.rgb, saturate(1.6 * coarse.y * coarse.y)), 2.0 * colours.front.rgb, animals.z);
    let afterglow = 0.25 * coarse.x * colours.fringe.rgb * (1.0 - animals.y) + 0.06 * wake * wake * wake * colours.wake.rgb;
    return vec4f(develop(1.6 * colours.water.rgb + afterglow + mix(0.4 * colours.fringe.rgb, 0.55 * colours.bloom.rgb, saturate(1.15 - coarse.x)) * animals.x + shark * animals.y), 1.0);
}

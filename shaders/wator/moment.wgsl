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

// The soft light of the sea, and in alpha a height whose contours the screen traces.
@fragment
fn glowing_fragment(cover: Cover) -> @location(0) vec4f {
    let fine = fine_at(cover);
    let coarse = coarse_at(cover.uv);
    let medium = water_at(cover.uv, vec2f(3.0, -2.0));
    let colours = sea.colours;
    let fish = min(fine.z, 1.3);
    let heat = min(fine.w, 1.4);
    let wake = coarse.z;
    let nearness = mix(0.4, 1.0, medium.y);
    let hunted = smoothstep(0.45, 0.9, wake);

    // Plankton glows most where it still has room to multiply, and its crowded heart is calm.
    let growth = saturate(4.0 * fish * (1.0 - fish));
    let bloom = mix(colours.bloom.rgb, colours.other_bloom.rgb, medium.w);
    let spreading = 1.0 - smoothstep(0.15, 0.6, wake);
    var light = colours.fringe.rgb * (0.45 * fish * (1.0 - 0.3 * hunted));
    light += bloom * (fish * (0.03 + 0.2 * medium.x + 2.0 * growth * growth * fish * spreading) * (1.0 - hunted));

    // Meals are few and scattered, so a front takes its shape from the fish that are left.
    let edge = (1.0 - smoothstep(0.33, select(0.8, 0.7, HIGH_QUALITY), fish)) * sqrt(saturate(fish / 0.4));
    let burning = hunted * edge * edge * (0.3 + 0.55 * heat) * coarse.w;
    let core = burning * burning * burning;
    light += colours.ember.rgb * (0.8 * burning) + colours.front.rgb * (2.2 * core) + 0.6 * core * core;
    let cooling = mix(0.3 * colours.fringe.rgb, colours.wake.rgb, smoothstep(0.35, 0.85, wake));
    light += cooling * (0.1 * wake * wake * wake * wake) + colours.ember.rgb * (0.12 * coarse.y * coarse.y * coarse.y * coarse.w * hunted * saturate(1.0 - 1.5 * fish));

    // Blooms light the water round them, and the pattern in it.
    light += (colours.fringe.rgb + 0.4 * coarse.x * bloom) * (coarse.x * (1.0 - wake) * saturate(1.0 - fish) * (0.55 + 0.9 * medium.x));
    light = light * nearness + colours.water.rgb * (0.35 + (0.4 + 1.0 * medium.x) * medium.y) + deep_light(cover.uv) * (1.0 - wake);
    // Dithered here as well, or bytes would keep their bands however the screen dithers them.
    let shown = develop(light) + grain(cover.position.xy) * select(0.98 / 255.0, 0.0, HIGH_QUALITY);
    return vec4f(shown, 0.74 * wake * wake + 0.24 * min(fish, 0.8));
}

// A fish, or a shark that is dark when far from food and bright when it has just fed.
@fragment
fn plain_fragment(cover: Cover) -> @location(0) vec4f {
    let cell = vec2u(cover.uv * sea.cells);
    let animals = mix(animals_at(older_generation, cell), animals_at(newer_generation, cell), smoothstep(0.2, 0.8, sea.blend));
    let coarse = coarse_at(cover.uv);
    let wake = coarse.z;
    let colours = sea.colours;
    let shark = mix(mix(0.5 * colours.wake.rgb, 0.6 * colours.ember.rgb, wake * wake * wake), 1.3 * colours.front.rgb, animals.z);
    return vec4f(develop(1.6 * colours.water.rgb + mix(0.4 * colours.fringe.rgb, 0.55 * colours.bloom.rgb, saturate(1.15 - coarse.x)) * animals.x + shark * animals.y), 1.0);
}

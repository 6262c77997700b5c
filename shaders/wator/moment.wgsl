// The sea at the moment of the frame, between two generations, in the textures that the screen
// reads. Their colours are already developed.

@group(1) @binding(3) var older_grid: texture_2d<u32>;
@group(1) @binding(4) var older_fine: texture_2d<f32>;
@group(1) @binding(5) var older_coarse: texture_2d<f32>;
@group(1) @binding(6) var newer_grid: texture_2d<u32>;
@group(1) @binding(7) var newer_fine: texture_2d<f32>;
@group(1) @binding(8) var newer_coarse: texture_2d<f32>;
@group(1) @binding(9) var water: texture_2d<f32>;

fn fine_at(cover: Cover) -> vec4f {
    if HIGH_QUALITY {
        return mix(textureSampleLevel(older_fine, wrapping, cover.uv, 0.0), textureSampleLevel(newer_fine, wrapping, cover.uv, 0.0), sea.blend);
    }
    // Here the glow has the same texels, which need no filtering.
    let texel = vec2u(cover.position.xy);
    return mix(textureLoad(older_fine, texel, 0), textureLoad(newer_fine, texel, 0), sea.blend);
}

fn coarse_at(uv: vec2f) -> vec4f {
    return mix(textureSampleLevel(older_coarse, wrapping, uv, 0.0), textureSampleLevel(newer_coarse, wrapping, uv, 0.0), sea.blend);
}

// Tiles that the pattern slides by in its period.
const WATER_LAPS = vec2f(3.0, -2.0);

fn water_at(uv: vec2f) -> vec4f {
    // A whole number of tiles each way, as near square as the sea allows.
    let tiles = max(round(sea.cells / min(sea.cells.x, sea.cells.y)), vec2f(1.0));
    return textureSampleLevel(water, wrapping, uv * tiles + sea.phases.y * WATER_LAPS, 0.0);
}

// Fronts burn brightest where this density of fish is left.
const KINDLING = 0.58;

// The soft light of the sea. At high quality, alpha is the share of its specks that shine. At low, it
// carries the planet's clouds, which saves each pixel a second read.
@fragment
fn glow_fragment(cover: Cover) -> @location(0) vec4f {
    let fine = fine_at(cover);
    let coarse = coarse_at(cover.uv);
    let medium = water_at(cover.uv);
    let colours = sea.colours;
    let fish = min(fine.z, 1.3);
    let heat = min(fine.w, 1.4);
    let wake = coarse.z;
    let hunted = smoothstep(0.4, 0.85, wake);

    let bloom = mix(colours.bloom.rgb, colours.other_bloom.rgb, medium.w);
    let cloud = mix(fish, 1.2 * coarse.x, 0.5);
    let uneaten = 1.0 - hunted * (1.0 - smoothstep(KINDLING - 0.15, KINDLING + 0.35, fish));
    var light = (colours.fringe.rgb * (0.42 * cloud + 0.08 * sqrt(coarse.x)) + bloom * (cloud * cloud * cloud * (0.02 + 0.3 * wake * wake) * (0.3 + 1.6 * medium.x))) * uneaten;

    let burning = hunted * (1.0 - smoothstep(KINDLING - 0.3, KINDLING + 0.15, fish)) * (0.6 * coarse.y + 0.4 * heat) * generation.blaze;
    let flame = burning * saturate(0.55 + 0.6 * fish / KINDLING);
    light += mix(colours.wake.rgb, colours.ember.rgb, saturate(0.7 * flame)) * (0.42 * flame * flame * (0.6 + medium.x));
    let crest = burning * saturate(fish / KINDLING);
    light += mix(mix(colours.wake.rgb, colours.ember.rgb, 0.7), colours.front.rgb, crest * crest) * (crest * crest * (1.2 + 3.0 * medium.x));
    let afterglow = wake * wake * wake * wake;
    light += mix(colours.fringe.rgb, colours.wake.rgb, wake) * (0.2 * afterglow * afterglow * (1.0 - saturate(fish)));
    light = light * mix(0.45, 1.0, medium.y) + colours.fringe.rgb * (0.05 * medium.x * medium.x * medium.y);
    if HIGH_QUALITY {
        return vec4f(develop(light), min(cloud + burning + 0.2 * wake * wake + 0.05, 0.9));
    }
    // Dithered here as well, or bytes would keep their bands however the screen dithers them.
    let shown = develop(light) + grain(cover.position.xy) * (0.98 / 255.0);
    if sea.is_planet < 0.5 {
        return vec4f(shown, 0.0);
    }
    return vec4f(shown, textureSampleLevel(water, wrapping, cloud_uv(longer_first(cover.uv) - sea.phases.zw), 0.0).z);
}

// A colour, and a radius in cells that is negative for a shark. Sharks are small and dark far from food.
fn bead(grid: texture_2d<u32>, cell: vec2u, halos: vec2f, empty: vec4f) -> vec4f {
    let animals = vec3f(animals_from(grid, cell) & vec3u(1u));
    let colours = sea.colours;
    let crowd = saturate(1.15 * halos.x);
    let feast = saturate(1.1 * halos.y);
    let glitter = 0.6 + 0.8 * hash(cell_seed(vec2i(cell)));
    let fish_light = mix(1.2 * colours.fringe.rgb + 0.15 * colours.other_bloom.rgb, colours.bloom.rgb * (0.5 + 2.2 * feast), crowd * crowd);
    let fish = vec4f(fish_light * glitter, 0.22 + 0.21 * crowd);
    let unfed = mix(mix(0.9 * colours.wake.rgb, 1.5 * colours.ember.rgb, smoothstep(0.1, 0.7, feast)), 1.5 * colours.front.rgb, smoothstep(0.65, 1.4, halos.y));
    let shark = mix(vec4f(unfed * glitter, -0.17 - 0.22 * feast), vec4f(3.0 * colours.front.rgb, -0.4), animals.z);
    return fish * animals.x + shark * animals.y + empty * (1.0 - animals.x - animals.y);
}

@fragment
fn beads_fragment(cover: Cover) -> @location(0) vec4f {
    let cell = vec2u(cover.position.xy);
    let halos = coarse_at(cover.uv).xy;
    // Empty cells are pinpricks, which swell with the pattern in the water.
    let lace = water_at(cover.uv).x;
    let empty = vec4f(sea.colours.fringe.rgb * (0.12 + 0.45 * lace), 0.04 + 0.14 * lace);
    let now = mix(bead(older_grid, cell, halos, empty), bead(newer_grid, cell, halos, empty), smoothstep(0.0, 1.0, sea.blend));
    return vec4f(develop(now.rgb), 0.5 + now.a);
}

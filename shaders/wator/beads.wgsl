// Plain cells: a texel for each, with its colour and, in alpha, a half plus its radius.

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

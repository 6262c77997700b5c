// Plain cells: a texel for each, with its colour and, in alpha, a half plus its radius.

// Each is a colour, and a radius in cells that is negative for a shark.
struct Beads {
    fish: vec4f,
    shark: vec4f,
    fed_shark: vec4f,
    empty: vec4f,
}

// Sharks are small and dark far from food. Empty cells are pinpricks, which swell with the pattern in the water.
fn beads_for(cell: vec2u, halos: vec2f, lace: f32) -> Beads {
    let crowd = saturate(1.15 * halos.x);
    let feast = saturate(1.1 * halos.y);
    let glitter = 0.6 + 0.8 * hash(cell_seed(vec2i(cell)));
    let fish = ramp(0.15 + 0.85 * crowd * crowd, bloom_row(1.0 - crowd)) * mix(1.2, 0.5 + 2.2 * feast, crowd * crowd);
    let shark = ramp((1.0 + smoothstep(0.1, 0.7, feast) + smoothstep(0.65, 1.4, halos.y)) / 3.0, HEAT_ROW) * (0.9 + 0.6 * feast);
    return Beads(
        vec4f(fish * glitter, 0.22 + 0.21 * crowd),
        vec4f(shark * glitter, -0.17 - 0.22 * feast),
        vec4f(3.0 * sea.colours.front.rgb, -0.4),
        vec4f(sea.colours.fringe.rgb * (0.12 + 0.45 * lace), 0.04 + 0.14 * lace),
    );
}

fn bead(grid: texture_2d<u32>, cell: vec2u, beads: Beads) -> vec4f {
    let animals = vec3f(animals_from(grid, cell) & vec3u(1u));
    return beads.fish * animals.x + mix(beads.shark, beads.fed_shark, animals.z) * animals.y + beads.empty * (1.0 - animals.x - animals.y);
}

@fragment
fn beads_fragment(cover: Cover) -> @location(0) vec4f {
    let cell = vec2u(cover.position.xy);
    let beads = beads_for(cell, coarse_at(cover.uv).xy, water_at(cover.uv).x);
    let now = mix(bead(older_grid, cell, beads), bead(newer_grid, cell, beads), smoothstep(0.0, 1.0, sea.blend));
    return vec4f(develop(now.rgb), 0.5 + now.a);
}

// Turns the fields into light, in textures that repeat as the sea does.

@group(1) @binding(2) var fields: texture_2d<f32>;
@group(1) @binding(3) var water: texture_2d<f32>;

// Baked once: a net of caustics, the depth of the water, and which hue its blooms have.
@fragment
fn water_fragment(cover: Cover) -> @location(0) vec4f {
    let warp = vec2f(tiled_fractal(cover.uv * 5.0, vec2f(5.0), 2), tiled_fractal(cover.uv * 5.0 + 2.5, vec2f(5.0), 2));
    let net = 1.0 - saturate(2.4 * abs(tiled_noise(cover.uv * 11.0 + 1.1 * warp, vec2f(11.0))));
    let depth = tiled_noise(cover.uv * vec2f(3.0, 2.0) + 0.4, vec2f(3.0, 2.0));
    let hue = tiled_noise(cover.uv * vec2f(3.0, 2.0) + 7.7, vec2f(3.0, 2.0));
    return vec4f(net * net * net, smoothstep(-0.6, 0.5, depth), smoothstep(-0.4, 0.4, hue), 1.0);
}

fn water_at(uv: vec2f) -> vec4f {
    // A whole number of tiles each way, as near square as the sea allows.
    let tiles = max(round(sea.cells / (1.4 * min(sea.cells.x, sea.cells.y))), vec2f(1.0));
    return textureSampleLevel(water, wrapping, uv * tiles + sea.phases.y * vec2f(3.0, -2.0), 0.0);
}

fn fields_at(uv: vec2f, cells: vec2f) -> vec4f {
    return textureSampleLevel(fields, wrapping, uv + cells / sea.cells, 0.0);
}

// Feeding as a share of what a full front reaches.
fn heat_of(field: vec4f) -> f32 {
    return field.y * sea.feeding_gain * 11.0;
}

// The colour, and in alpha a height whose contours are drawn at the screen's resolution.
@fragment
fn glow_fragment(cover: Cover) -> @location(0) vec4f {
    let upper = fields_at(cover.uv, vec2f(-0.5, -1.2));
    let lower = fields_at(cover.uv, vec2f(0.5, 1.2));
    let field = 0.25 * (upper + lower + fields_at(cover.uv, vec2f(1.2, -0.5)) + fields_at(cover.uv, vec2f(-1.2, 0.5)));
    let medium = water_at(cover.uv);
    let colours = sea.colours;
    let nearness = mix(0.3, 1.0, medium.y);

    let fish = field.x;
    // A bloom glows most where it is still growing, and its crowded heart is calmer.
    let growth = 4.0 * fish * (1.0 - fish);
    let relief = saturate(0.5 + 2.2 * (lower.x - upper.x));
    let bloom = mix(colours.bloom.rgb, colours.other_bloom.rgb, medium.z);
    var light = colours.fringe.rgb * (0.75 * fish * (0.45 + growth));
    light += bloom * (fish * fish * fish * (0.12 + 0.75 * relief * relief + 0.35 * growth));

    let heat = heat_of(field);
    let wake = field.z * sea.feeding_gain * 30.0;
    light *= 1.0 / (1.0 + 5.0 * heat * heat);
    light += colours.wake.rgb * (0.5 * wake * wake * (1.0 - fish));
    light += (colours.ember.rgb * 0.75 + colours.front.rgb * (1.1 * heat * heat)) * (heat * heat * heat);
    light = light * nearness + colours.water.rgb * (0.55 + 1.5 * medium.x * medium.y);
    return vec4f(develop(light), fish);
}

// One spark for each small square of cells: its colour, and in alpha four bits each of its x and y.
@fragment
fn sparks_fragment(cover: Cover) -> @location(0) vec4f {
    let lot = hash4(cell_seed(vec2i(cover.position.xy)));
    let field = fields_at(cover.uv, vec2f(0.0));
    // Each twinkles a whole number of times in the phase's period.
    let twinkle = abs(fract(sea.phases.x * floor(8.0 + 18.0 * lot.z) + lot.y) * 2.0 - 1.0);
    let rarity = lot.x * lot.x * lot.x * lot.x;
    let heat = heat_of(field);
    let plankton = (sea.colours.bloom.rgb + 0.12) * (field.x * (1.25 - field.x) * 5.0);
    let embers = mix(sea.colours.ember.rgb, sea.colours.front.rgb, saturate(heat)) * (1.6 * heat * heat + 0.25 * field.w * heat);
    let light = (plankton + embers) * (rarity * rarity * twinkle * twinkle * 1.6 + 0.02 * lot.x);
    return vec4f(develop(light * mix(0.3, 1.0, water_at(cover.uv).y)), lot.w);
}

// Reads the shafts that `shafts.wgsl` drew.

@group(1) @binding(1) var shafts: texture_2d<f32>;

// Also in `water.rs`.
const LANES = 2048.0;

// Neighbouring lanes differ by less than the dither, so they need no filter.
fn shafts_at(place: vec2f) -> vec3f {
    return textureLoad(shafts, vec2i(i32(clamp(lane(place) * LANES, 0.0, LANES - 1.0)), 0), 0).rgb;
}

// How bright each length of shaft is at a place. They gather below the surface, and fade with depth.
fn shaft_reach(place: vec2f) -> vec3f {
    let depth = max(place.y / sea.screen.y, 0.0);
    let fading = smoothstep(vec3f(0.0), vec3f(1.0), 1.0 - depth / vec3f(1.15, 0.8, 0.5));
    return vec3f(1.0, 0.7, 0.5) * fading * sunlight(place) * smoothstep(-0.12, 0.22, depth);
}

// The water with its shafts, for the things that it veils.
fn lit_water(place: vec2f) -> vec3f {
    return water_at(gloom(place)) + sea.colours.shaft.rgb * dot(shafts_at(place), shaft_reach(place));
}

// The sun on a swimmer, which brightens as it crosses a shaft.
fn sun_on(place: vec2f) -> vec3f {
    return sea.colours.sun.rgb * sunlight(place) * (0.6 + dot(shafts_at(place).rg, vec2f(0.8, 0.3)));
}

// Reads the shafts that `shafts.wgsl` drew.

@group(1) @binding(1) var shafts: texture_2d<f32>;

// Also in `water.rs`.
const LANES = 2048.0;

// The shaft that passes through a place. The lanes run from one top corner of the screen to the other.
fn lane(place: vec2f) -> f32 {
    let at_top = sea.apex.x - (place.x - sea.apex.x) * sea.apex.y / (place.y - sea.apex.y);
    return clamp(at_top / sea.screen.x * LANES, 0.5, LANES - 0.5);
}

// Neighbouring lanes differ by less than the dither, so they need no filter.
fn shafts_in(lane: f32) -> vec2f {
    return textureLoad(shafts, vec2i(i32(lane), 0), 0).rg;
}

// How bright the long and the short shafts are at a place. They gather below the surface, and fade with depth.
fn shaft_reach(place: vec2f) -> vec2f {
    let depth = max(place.y / sea.screen.y, 0.0);
    let fading = smoothstep(vec2f(0.0), vec2f(1.0), 1.0 - depth / vec2f(1.05, 0.62));
    return vec2f(1.0, 0.8) * fading * sqrt(sunlight(place)) * smoothstep(-0.1, 0.2, depth);
}

// A shaft takes on the water's colour as it goes down.
fn shaft_colour(place: vec2f, water: vec3f) -> vec3f {
    return 1.7 * water + 0.62 * sea.colours.shaft.rgb * sunlight(place) * (1.0 - gloom(place));
}

// The water with its shafts, for the things that it veils.
fn veil(place: vec2f, water: vec3f) -> vec3f {
    return water + shaft_colour(place, water) * dot(shafts_in(lane(place)), shaft_reach(place));
}

// The sun's colour, once the water above a place has tinted it.
fn tinted_sun(place: vec2f) -> vec3f {
    let hue = sea.colours.water[WATER_STOPS / 4].rgb;
    return sea.colours.sun.rgb * mix(vec3f(1.0), hue / max(hue.r, max(hue.g, hue.b)), 0.2 + 0.5 * gloom(place));
}

// The sun on something, which brightens as a shaft crosses it.
fn sun_on(place: vec2f) -> vec3f {
    return tinted_sun(place) * sunlight(place) * (0.6 + dot(shafts_in(lane(place)), vec2f(0.9, 0.2)));
}

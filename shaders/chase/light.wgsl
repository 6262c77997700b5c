// The shafts of sunlight, and the light that they give to what swims through them.

// Shafts are noise in the direction from the apex: waves of unrelated lengths that slide both ways.
// These are their lengths in pixels at the top of the screen, and their cycles in the slow phase.
const BROAD_LENGTHS = vec4f(577.0, 241.0, 139.0, 67.0);
const BROAD_CYCLES = vec4f(31.0, -67.0, 109.0, -173.0);
const FINE_LENGTHS = vec4f(101.0, 47.0, 37.0, 19.0);
const FINE_CYCLES = vec4f(-131.0, 211.0, -241.0, 353.0);

// Where the shaft that passes through a place enters the top of the screen.
fn lane(place: vec2f) -> f32 {
    return sea.apex.x - (place.x - sea.apex.x) * sea.apex.y / (place.y - sea.apex.y) + 0.5 * sea.camera.x;
}

// The strength of the long shafts and of the short ones in a lane, each from 0 to about 1.
fn shafts_in(lane: f32, slow_phase: f32) -> vec2f {
    let turns = lane * (1.0 / BROAD_LENGTHS) + slow_phase * BROAD_CYCLES;
    if !HIGH_QUALITY {
        // The cusps of plain parabolas stand in for the fine shafts.
        let centred = turns - round(turns);
        let sum = dot(centred * centred, vec4f(1.1, 1.55, 1.2, 0.95)) + 0.09;
        return vec2f(sum * sum, 0.0);
    }
    let broad = waves(turns);
    let fine = waves(lane * (1.0 / FINE_LENGTHS) + slow_phase * FINE_CYCLES + 0.2 * broad.yzxw);
    let long = 0.4 + dot(broad.xyz, vec3f(0.22, 0.24, 0.15)) + dot(fine.xy, vec2f(0.09, 0.03));
    let short = 0.36 + 0.18 * broad.z + broad.w * (0.14 + 0.12 * broad.y) + dot(fine, vec4f(0.1, 0.12, 0.1, 0.07));
    return vec2f(long * long, short * short);
}

// How bright the long and the short shafts are at a place. They gather below the surface, and fade with depth.
fn shaft_reach(place: vec2f) -> vec2f {
    let depth = max(place.y / sea.screen.y, 0.0);
    let left = saturate(1.0 - place.y / (vec2f(1.0, 0.7) * sea.bottom));
    return vec2f(1.1, 0.8) * left * sqrt(left) * sqrt(sunlight(place)) * smoothstep(-0.1, 0.2, depth);
}

// A shaft takes on the water's colour as it goes down.
fn shaft_colour(place: vec2f, water: vec3f) -> vec3f {
    return 1.7 * water + 0.62 * sea.colours.shaft.rgb * sunlight(place) * (1.0 - gloom(place));
}

// The water with its shafts, for the things that it veils.
fn veil(place: vec2f, water: vec3f) -> vec3f {
    return water + shaft_colour(place, water) * dot(shafts_in(lane(place), sea.slow_phase), shaft_reach(place));
}

// The sun's colour, once the water above a place has tinted it.
fn tinted_sun(place: vec2f) -> vec3f {
    return sea.colours.sun.rgb * mix(vec3f(1.0), sea.colours.hue.rgb, 0.36 + 0.45 * gloom(place));
}

// The sun on something, which brightens as a shaft crosses it.
fn sun_on(place: vec2f) -> vec3f {
    return tinted_sun(place) * sunlight(place) * (0.6 + dot(shafts_in(lane(place), sea.slow_phase), vec2f(0.9, 0.2)));
}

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
        let squares = centred * centred;
        let sum = (squares.x + squares.y) + (0.69 * squares.z + 0.375 * squares.w);
        return vec2f(sum * sum * (8.9 - 9.2 * sum), 0.0);
    }
    let broad = waves(turns);
    let fine = waves(lane * (1.0 / FINE_LENGTHS) + slow_phase * FINE_CYCLES + 0.2 * broad.yzxw);
    // Any stronger, and a shaft would clip in green and blue, and turn pink.
    let long = min(0.5 + dot(broad.xyz, vec3f(0.23, 0.23, 0.14)) + dot(fine.xy, vec2f(0.08, 0.03)), 0.98);
    let short = 0.36 + 0.18 * broad.z + broad.w * (0.14 + 0.12 * broad.y) + dot(fine, vec4f(0.1, 0.12, 0.1, 0.07));
    return vec2f(long * long * abs(long), short * short * (0.3 + long));
}

// Most of the light comes down in a sheaf that reaches about this far to each side of the sun.
fn sheaf_width() -> f32 {
    return 0.18 * sea.screen.x + 120.0;
}

// From 1 in the lane that leads down from the sun, to near 0 at the sides of the screen.
fn sheaf(place: vec2f) -> f32 {
    let aside = (lane(place) - sea.sun) / sheaf_width();
    let focus = 1.0 / (1.0 + aside * aside);
    return 0.02 + 0.98 * focus * focus;
}

// The share of the sun that gets past the shark. The shadow is soft enough for vertices to carry.
fn unshaded(place: vec2f) -> f32 {
    let aside = (lane(place) - lane(sea.shark.xy)) / (0.55 * sea.shark.z + 70.0);
    let below = smoothstep(20.0, 170.0, place.y - sea.shark.y);
    return 1.0 - sea.shark.w * below / (1.0 + aside * aside * aside * aside);
}

// How bright the long and the short shafts are at a place. They gather below the surface, and fade with depth.
fn shaft_reach(place: vec2f) -> vec2f {
    let depth = max(place.y / sea.screen.y, 0.0);
    let left = saturate(1.0 - place.y / (vec2f(1.0, 0.75) * sea.bottom));
    return vec2f(1.25, 0.7) * left * sea.daylight * sheaf(place) * unshaded(place) * smoothstep(-0.12, 0.16, depth);
}

// A shaft takes on the water's colour as it goes down.
fn shaft_colour(place: vec2f, water: vec3f) -> vec3f {
    let left = saturate(1.0 - place.y / sea.screen.y);
    let whiteness = left * left * sheaf(place);
    return 1.3 * water + sea.colours.shaft.rgb * mix(0.34 * sea.colours.hue.rgb, vec3f(0.62), whiteness * whiteness);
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
    let shafts = dot(shafts_in(lane(place), sea.slow_phase), vec2f(1.5, 0.3));
    return tinted_sun(place) * sunlight(place) * (0.4 + (0.15 + shafts) * (0.3 + 1.3 * sheaf(place) * unshaded(place)));
}

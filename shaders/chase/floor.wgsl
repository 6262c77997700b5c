// The sea floor: ridges that recede into haze, and the boulders of the rocks.

@group(1) @binding(2) var stone: texture_2d<f32>;
@group(1) @binding(3) var tiling: sampler;

struct Ridge {
    @builtin(position) position: vec4f,
    // With its opacity, which passes 1 a pixel below the crest.
    @location(0) shown: vec4f,
}

@vertex
fn ridge_vertex(
    @location(0) place: vec2f,
    @location(1) fringe: vec2f,
    @location(2) mist: f32,
    @location(3) distance: f32,
) -> Ridge {
    let world = on_screen(place, distance) + fringe * 1.3 * view.pixel;
    let water = water_at(gloom(world));
    let ground = sea.colours.rock.rgb * (0.12 * water + 0.05 * sea.colours.sun.rgb * sunlight(world));
    let light = mix(ground, water, mix(distance, 1.0, mist));
    return Ridge(to_clip(world), vec4f(develop(light), f32(all(fringe == vec2f(0.0)))));
}

@fragment
fn ridge_fragment(ridge: Ridge) -> @location(0) vec4f {
    return dither(ridge.shown.rgb, ridge.position.xy) * ridge.shown.a;
}

struct Boulder {
    @builtin(position) position: vec4f,
    @location(0) place: vec2f,
    // From the middle, reaching a length of 1 at the outline. Then the pixels to the outline.
    @location(1) within: vec3f,
    @location(2) shadow: vec3f,
    @location(3) lit: vec3f,
}

const STONE_TILE = 620.0;

@vertex
fn boulder_vertex(@location(0) place: vec2f, @location(1) within: vec3f, @location(2) exposure: f32) -> Boulder {
    let world = on_screen(place, FISH_DISTANCE);
    let water = water_at(gloom(world));
    let sun = sea.colours.sun.rgb * (sunlight(world) + 0.03) * 0.6 + water;
    let shadow = develop(water * (0.13 + 0.14 * exposure));
    let lit = develop(water * 0.25 + sea.colours.rock.rgb * sun * exposure);
    return Boulder(to_clip(world), place, vec3f(within.xy, within.z / view.pixel), shadow, lit);
}

@fragment
fn boulder_fragment(boulder: Boulder) -> @location(0) vec4f {
    let surface = textureSampleLevel(stone, tiling, boulder.place * vec2f(0.8, 1.15) / STONE_TILE, 0.0).rgb * 2.0 - 1.0;
    let round = boulder.within.xy * (0.35 + 0.65 * dot(boulder.within.xy, boulder.within.xy));
    // The tile has no mipmaps, so a miniature does with less of it.
    let slope = round + surface.xy * min(0.62, 2.0 / view.pixel);
    let toward_sun = (sea.sun - boulder.place.x) / (sea.screen.x + 900.0);
    let upward = saturate(0.12 + toward_sun * slope.x - 0.85 * slope.y);
    let dapple = caustics(boulder.place / vec2f(84.0, 46.0) + 0.3 * slope);
    let light = upward * upward * (0.62 + 0.3 * surface.z + 0.6 * dapple) + 0.04 * surface.z;
    return dither(mix(boulder.shadow, boulder.lit, light), boulder.position.xy) * saturate(boulder.within.z);
}

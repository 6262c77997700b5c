// The sea floor: ridges that recede into haze, and the boulders of the rocks.

@group(1) @binding(2) var stone: texture_2d<f32>;
@group(1) @binding(3) var tiling: sampler;

struct Ridge {
    @builtin(position) position: vec4f,
    @location(0) shown: vec3f,
    // Pixels below the crest.
    @location(1) inset: f32,
}

fn ridge_light(place: vec2f, water: vec3f, mist: f32, distance: f32) -> vec3f {
    let shade = mix(0.2 + 0.56 * distance, 0.6 + 0.9 * distance, mist);
    return mix(water * shade, veil(place, water), 0.5 * distance * distance);
}

@vertex
fn ridge_vertex(
    @location(0) place: vec2f,
    @location(1) inset: f32,
    @location(2) mist: f32,
    @location(3) distance: f32,
) -> Ridge {
    let world = on_screen(place, distance);
    let light = ridge_light(world, water_at(gloom(world)), mist, distance);
    return Ridge(to_clip(world), develop(light), inset / view.pixel);
}

@fragment
fn crest_fragment(ridge: Ridge) -> @location(0) vec4f {
    return dither(ridge.shown, ridge.position.xy) * saturate(ridge.inset);
}

@fragment
fn ground_fragment(ridge: Ridge) -> @location(0) vec4f {
    return dither(ridge.shown, ridge.position.xy);
}

struct Boulder {
    @builtin(position) position: vec4f,
    // In tiles of stone.
    @location(0) place: vec2f,
    // How squarely its rounded form faces the sun, and the pixels to its outline.
    @location(1) form: vec2f,
    @location(2) shadow: vec3f,
    @location(3) lit: vec3f,
}

// Also in `scenery.rs`.
const STONE_TEXELS = 512;
const STONE_TILE = vec2f(640.0, 500.0);

// `within` is the way out from the middle, with a length of 1 on the outline; then how far that is.
@vertex
fn boulder_vertex(@location(0) place: vec2f, @location(1) within: vec3f, @location(2) exposure: f32) -> Boulder {
    let world = on_screen(place, FISH_DISTANCE);
    let water = water_at(gloom(world));
    let sun = sea.colours.sun.rgb * (0.42 * sunlight(world) + 0.016) + 2.2 * water;
    let shadow = develop(water * (0.3 + 0.16 * exposure));
    let lit = develop(water * 0.45 + sea.colours.rock.rgb * sun * exposure);
    let form = vec2f(dot(within.xy, normalize(sea.apex - world)), within.z / view.pixel);
    return Boulder(to_clip(world), place / STONE_TILE, form, shadow, lit);
}

@fragment
fn boulder_fragment(boulder: Boulder) -> @location(0) vec4f {
    var relief: f32;
    if HIGH_QUALITY {
        relief = textureSampleLevel(stone, tiling, boulder.place, 0.0).r;
    } else {
        relief = textureLoad(stone, vec2i(boulder.place * f32(STONE_TEXELS)) & vec2i(STONE_TEXELS - 1), 0).r;
    }
    // The tile has no mipmaps, so a miniature does with less of it.
    var upward = saturate(0.3 + 0.62 * boulder.form.x + (relief - 0.5) * min(1.5, 4.0 / view.pixel));
    upward *= upward;
    if HIGH_QUALITY {
        upward *= 0.85 + 0.7 * caustics(boulder.place * vec2f(8.0, 12.0) + 0.5 * relief, sea.quick_phase);
    }
    return dither(mix(boulder.shadow, boulder.lit, upward), boulder.position.xy) * saturate(boulder.form.y);
}

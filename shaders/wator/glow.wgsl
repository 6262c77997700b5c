// The soft light of the sea, over which the shoal swims.

// Meals are few and scattered, so a front takes its shape from the fish that are left. Its crest is at this density.
const KINDLING = 0.58;
// The light of fry and of fronts. At low quality it makes up for a smaller shoal.
const FRY = select(0.28, 0.18, HIGH_QUALITY);
const FLAME = select(2.6, 2.1, HIGH_QUALITY);

// The fields and the water's pattern at one place.
struct Locale {
    fish: f32,
    // Fish and meals, each with some of its halo.
    cloud: f32,
    feeding: f32,
    wake: f32,
    // From 0 ahead of a front to 1 in it and just behind.
    hunted: f32,
    lace: f32,
}

// A bloom is a cloud, which shines most where the coming front stirs it.
fn bloom_light(here: Locale, hue: f32) -> vec3f {
    let stirred = here.cloud * here.cloud * (0.05 + 0.6 * here.wake * here.wake) * (0.3 + 1.6 * here.lace) + FRY * here.cloud;
    // It ends before the front's light begins, since their mixture would be grey.
    let uneaten = 1.0 - here.hunted * (1.0 - smoothstep(KINDLING - 0.15, KINDLING + 0.35, here.fish));
    return ramp(stirred, bloom_row(hue)) * (((0.36 + FRY) * here.cloud + 0.06 * sqrt(here.cloud)) * uneaten);
}

// A crest, the broader flame behind it, and the wake's afterglow.
fn front_light(here: Locale) -> vec3f {
    let burning = here.hunted * (1.0 - smoothstep(KINDLING - 0.3, KINDLING + 0.15, here.fish)) * here.feeding * generation.blaze;
    let crest = burning * saturate(here.fish / KINDLING);
    let flame = burning * saturate(0.55 + 0.6 * here.fish / KINDLING);
    let recent = here.wake * here.wake * here.wake * here.wake;
    let afterglow = recent * select(here.wake, recent, HIGH_QUALITY) * (1.0 - saturate(here.fish));
    let heat = 0.32 * here.wake + 0.27 * flame + select(0.36, 0.3, HIGH_QUALITY) * crest;
    return ramp(heat, HEAT_ROW) * (FLAME * (crest * crest * (1.0 + 2.5 * here.lace) + 0.5 * flame * flame * (0.6 + here.lace)) + 0.3 * afterglow);
}

// Alpha is the wave's heading, as `strands.wgsl` reads it.
@fragment
fn glow_fragment(cover: Cover) -> @location(0) vec4f {
    let densities = min(fine_at(cover).zw, vec2f(1.3, 1.4));
    let coarse = coarse_at(cover.uv);
    let medium = water_at(cover.uv);
    // Coarse texels would show the whole pattern as blotches.
    let lace = mix(medium.x, 0.25, select(0.45, 0.0, HIGH_QUALITY));
    let softened = densities * vec2f(0.5, 0.4) + 0.6 * coarse.xy;
    let here = Locale(densities.x, softened.x, softened.y, coarse.z, smoothstep(0.4, 0.85, coarse.z), lace);

    let shallowness = medium.y;
    let caustics = sea.colours.fringe.rgb * (0.05 * here.lace * here.lace * shallowness);
    let shown = develop((bloom_light(here, medium.z) + front_light(here)) * mix(0.6, 1.0, shallowness) + caustics);
    let wave = wave_at(cover.uv);
    let heading = 0.5 + select(-0.25, 0.25, wave.y > 0.0) * (1.0 - wave.x / (abs(wave.x) + abs(wave.y) + 1e-6));
    // Dithered here as well, or bytes would keep their bands however the screen dithers them.
    return vec4f(shown + grain(cover.position.xy) * (0.98 / 255.0), heading);
}

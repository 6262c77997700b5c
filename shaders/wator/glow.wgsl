// The soft light of the sea, over which the shoal swims.

// Meals are few and scattered, so a front takes its shape from the fish that are left. Its crest is at this density.
const KINDLING = 0.58;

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
    let heart = mix(sea.colours.bloom.rgb, sea.colours.other_bloom.rgb, hue);
    let stirred = (0.02 + 0.3 * here.wake * here.wake) * (0.3 + 1.6 * here.lace);
    // It ends before the front's light begins, since their mixture would be grey.
    let uneaten = 1.0 - here.hunted * (1.0 - smoothstep(KINDLING - 0.15, KINDLING + 0.35, here.fish));
    let fringe = sea.colours.fringe.rgb * (0.42 * here.cloud + 0.06 * sqrt(here.cloud));
    return (fringe + heart * (here.cloud * here.cloud * here.cloud * stirred)) * uneaten;
}

fn burning_at(here: Locale) -> f32 {
    return here.hunted * (1.0 - smoothstep(KINDLING - 0.3, KINDLING + 0.15, here.fish)) * here.feeding * generation.blaze;
}

// A crest, the broader flame behind it, and the wake's afterglow.
fn front_light(here: Locale) -> vec3f {
    let colours = sea.colours;
    let burning = burning_at(here);
    let crest = burning * saturate(here.fish / KINDLING);
    let flame = burning * saturate(0.55 + 0.6 * here.fish / KINDLING);
    let afterglow = pow(here.wake + 1e-6, 8.0) * (1.0 - saturate(here.fish));
    return mix(mix(colours.wake.rgb, colours.ember.rgb, 0.7), colours.front.rgb, crest * crest) * (crest * crest * (1.2 + 3.0 * here.lace))
        + mix(colours.wake.rgb, colours.ember.rgb, saturate(0.7 * flame)) * (0.42 * flame * flame * (0.6 + here.lace))
        + mix(colours.fringe.rgb, colours.wake.rgb, here.wake) * (0.2 * afterglow);
}

// At high quality, alpha is the share of the specks that shine. At low it saves each pixel a second
// read: it carries the planet's clouds, or on the flat sea a slope that rises through a half at a crest.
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
    let shown = develop((bloom_light(here, medium.w) + front_light(here)) * mix(0.45, 1.0, shallowness) + caustics);
    if HIGH_QUALITY {
        return vec4f(shown, min(here.cloud + burning_at(here) + 0.2 * here.wake * here.wake + 0.05, 0.9));
    }
    var alpha = 0.25 + 0.72 * here.hunted - here.fish;
    if sea.is_planet > 0.5 {
        alpha = textureSampleLevel(water, wrapping, cloud_uv(longer_first(cover.uv) - sea.phases.zw), 0.0).z;
    }
    // Dithered here as well, or bytes would keep their bands however the screen dithers them.
    return vec4f(shown + grain(cover.position.xy) * (0.98 / 255.0), alpha);
}

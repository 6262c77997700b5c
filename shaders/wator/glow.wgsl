// The soft light of the sea, over which the shoal swims.

// A wave's stage runs from 0 among untroubled fish to 1 where all are eaten. Its crest is at this stage.
const CREST_STAGE = 0.6;
// How steeply alpha rises through the crest.
const CREST_SLOPE = 2.4;

// The fields and the water's pattern at one place.
struct Locale {
    // Fish and meals, each with some of its halo.
    cloud: f32,
    feeding: f32,
    wake: f32,
    // The light that scatters from waves nearby.
    aura: f32,
    // The stage of its wave, from the crest's.
    past_crest: f32,
    lace: f32,
}

// A bloom is a cloud, which shines most where the coming front stirs it.
fn bloom_light(here: Locale, hue: f32) -> vec3f {
    let stirred = saturate(here.cloud * (0.4 + 1.3 * here.aura * here.aura) * (0.36 + 1.55 * here.lace));
    // It ends before the front's light begins, since their mixture would be grey.
    let uneaten = 1.0 - smoothstep(-0.24, -0.02, here.past_crest);
    let fry = 0.46 * sqrt(here.cloud) + here.cloud * (0.04 + 0.7 * stirred * stirred * saturate(0.2 + here.wake));
    return ramp(0.95 * stirred, bloom_row(hue)) * (fry * uneaten);
}

// A crest, the flame that cools behind it, and the wake's afterglow, which breaks up into foam.
fn front_light(here: Locale) -> vec3f {
    // A front that has run out of fish dies down, or its last meals would be a bright blot.
    let burning = smoothstep(0.05, 0.75, here.feeding) * generation.blaze * mix(0.25, 1.0, smoothstep(0.03, 0.25, here.cloud));
    let behind = smoothstep(-0.13, 0.01, here.past_crest);
    let fresh = 1.0 / (1.0 + 105.0 * here.past_crest * here.past_crest);
    let recent = here.wake * here.wake * here.wake;
    let heat = 0.2 * recent * recent + burning * (0.7 * fresh * fresh * fresh);
    let flame = burning * (0.01 + fresh * fresh * (0.2 + 0.42 * fresh));
    return ramp(heat, HEAT_ROW) * (behind * (flame + here.wake * here.wake * (0.045 + 0.62 * recent * here.lace)));
}

// The water is lit blue around a wave, and as warm as its crest close by.
fn scattered_light(here: Locale) -> vec3f {
    let near = here.aura * here.aura;
    let behind = smoothstep(-0.3, 0.1, here.past_crest);
    let deep = sea.colours.fringe.rgb * (here.aura * mix(0.5, 0.1, behind) * (0.7 + here.lace) + 0.03 * here.lace * here.lace);
    return deep + sea.colours.ember.rgb * (0.035 * near * near * behind * generation.blaze);
}

// Alpha passes a half at a crest, so that the screen can draw it finer than a texel.
@fragment
fn glow_fragment(cover: Cover) -> @location(0) vec4f {
    let coarse = coarse_at(cover.uv);
    let medium = water_at(cover.uv);
    // Coarse texels would show the whole pattern as blotches.
    let lace = mix(medium.x, 0.25, select(0.35, 0.0, HIGH_QUALITY));
    let softened = min(fine_at(cover).zw, vec2f(1.3, 1.4)) * vec2f(0.55, 0.3) + coarse.xy * vec2f(0.45, 0.7);
    let eaten = softened.y + 0.1 * coarse.z;
    let here = Locale(softened.x, softened.y, coarse.z, coarse.w, eaten / (eaten + softened.x + 0.01) - CREST_STAGE, lace);

    let shown = develop((bloom_light(here, medium.z) + front_light(here) + scattered_light(here)) * mix(0.6, 1.0, medium.y));
    // Dithered here as well, or bytes would keep their bands however the screen dithers them.
    return vec4f(shown + grain(cover.position.xy) * (0.98 / 255.0), 0.5 + CREST_SLOPE * here.past_crest);
}

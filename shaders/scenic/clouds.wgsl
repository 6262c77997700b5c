// Two decks of cloud, for `sky.wgsl` to paint. A line of sight is a bearing and an elevation.

// The decks curve down to the horizon as the planet does, which also keeps their far parts smooth.
const DECK_CURVE = 0.16;
// Tiles of noise in a unit of distance across a deck, and into it.
const LOW_DECK_SCALE = vec2f(0.15, 0.33);
const HIGH_DECK_SCALE = vec2f(0.07, 0.26);
// Billows are seen in weaker perspective than their deck, so that they seem to stand up from it.
const BILLOW_CURVE = 0.55;
const BILLOW_SCALE = vec2f(1.5, 2.5);
// How far billows and wisps move the edge of their cloud.
const BILLOW_DEPTH = 0.26;
const WISP_DEPTH = 0.25;

// Where a line of sight meets a deck, in tiles of noise. The view is a panorama, which turns as it
// goes across: a flat one would shear the clouds at the sides of a wide screen.
fn on_deck(sight: vec2f, curve: f32, scale: vec2f) -> vec2f {
    let half_turn = sight.x * (0.5 * scale.x / scale.y);
    let squared = half_turn * half_turn;
    return vec2f(2.0 * half_turn, 1.0 - squared) * (scale.y / ((1.0 + squared) * (sight.y + curve)));
}

// How much of the sky the high streaks of ice cover.
fn cirrus(painting: Painting, sight: vec2f, above_haze: f32) -> f32 {
    let deck = on_deck(sight, DECK_CURVE, HIGH_DECK_SCALE);
    let streaks = noise_at(vec2f(deck.x, deck.y + deck.x) + painting.drift.zw);
    let veil = streaks.w + 0.9 * painting.hour.w - 0.42;
    if veil < -WISP_DEPTH {
        return 0.0;
    }
    let combed = vec2f(deck.x * 4.3, deck.y * 5.0 + 6.5 * deck.x);
    let wisps = noise_at(combed + 0.16 * streaks.xw + painting.drift.zw * 3.0);
    let ice = saturate(veil + WISP_DEPTH * min(wisps.x, 1.0) * above_haze);
    return ice * ice / (0.35 + ice) * 0.8 * above_haze;
}

// The low deck's colour, and how much it covers. `forward` is the light that it throws onward.
fn low_cloud(painting: Painting, sight: vec2f, clear: vec3f, forward: f32) -> vec4f {
    let darkness = painting.hour.x;
    let daylight = painting.hour.y;
    let clouds = painting.hour.w;
    let elevation = sight.y;
    let broad = noise_at(on_deck(sight, DECK_CURVE, LOW_DECK_SCALE) + painting.drift.xy);
    // Heaps of cloud thin out after dark, when the ground no longer warms them.
    let heap = broad.x + 1.25 * clouds - 0.66 - 0.2 * darkness * (1.0 - clouds);
    // No billow reaches this far out, so open sky needs no more samples.
    if heap < -BILLOW_DEPTH {
        return vec4f(0.0);
    }

    // A low sun lights the undersides, and a high one the tops.
    let away = mix(painting.from_sun, painting.by_night.xy, darkness * darkness);
    let lightward = away / (length(away) + 60.0) * vec2f(-1.3, 0.8) + vec2f(0.0, 0.9 * daylight - 0.2);
    let aside = lightward * (5.0 + 52.0 * min(elevation, 0.7)) * painting.optics.x;

    // Each size of detail takes a second sample toward the light, at a distance to suit it: the
    // heap has a lit side and a shaded one, and so has each billow on it.
    let flank = broad.x - noise_at(on_deck(sight + aside, DECK_CURVE, LOW_DECK_SCALE) + painting.drift.xy).x;
    // The billows drift at their own pace, so that clouds change as they go.
    let drift = painting.drift.xy * vec2f(5.0, 6.0) + 0.02 * broad.wx;
    let billows = on_deck(sight, BILLOW_CURVE, BILLOW_SCALE);
    let fine = noise_at(billows + drift);
    let fine_beyond = noise_at(on_deck(sight + 0.4 * aside, BILLOW_CURVE, BILLOW_SCALE) + drift);
    var puffs = vec2f(fine.y, fine.y - fine_beyond.y);
    if HIGH_QUALITY {
        let finest = noise_at(billows * 3.1 + painting.drift.xy * 13.0);
        puffs += vec2f(0.26, 0.1) * smoothstep(0.1, 0.4, elevation) * finest.y;
    }
    puffs *= smoothstep(0.0, 0.26, elevation);
    let density = heap + BILLOW_DEPTH * min(puffs.x, 1.0);
    let thickness = max(density, 0.0);
    let lit = smoothstep(-0.55, 0.75, 1.5 * flank + 0.46 * puffs.y + 0.06 + 0.12 * daylight - 0.8 * thickness);

    let onward = forward * (1.0 - 0.8 * daylight);
    let lining = onward / (1.0 + 70.0 * thickness * thickness);
    let bright = 0.014 + 0.04 * daylight + (0.42 + 0.2 * daylight) * lit * lit * (1.0 + 1.6 * onward) + 0.9 * lining;
    let sun = mix(painting.far_light, painting.near_light, saturate(2.6 * forward));
    let afterglow = painting.afterglow * (0.02 + 0.5 * lit * lit) / (1.0 + 22.0 * elevation * elevation);
    let skylight = mix(painting.shade * 0.55, clear * (0.85 + 0.45 * daylight), 0.55);
    let shade = skylight * (1.0 + 0.25 * puffs.x) / (1.0 + 0.6 * thickness);
    // The lit edge is crisp, and the shaded one frays.
    let softness = mix(0.32, select(0.18, 0.13, HIGH_QUALITY), saturate(0.5 + 3.0 * flank));
    let cover = smoothstep(0.0, softness, density) * smoothstep(0.005, 0.13 + 0.08 * daylight, elevation);
    return vec4f(shade + sun * bright + afterglow, cover);
}

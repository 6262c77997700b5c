// The backdrop: the clear sky, the Milky Way, haloes and two decks of cloud. All are soft, so they
// are painted small and magnified. Its alpha is the cloud that hides the sun, moon and stars.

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
// A low sun gilds the clouds near it, and turns those far from it rose.
const GOLD = vec3f(1.0, 0.8, 0.62);
const ROSE = vec3f(1.0, 0.68, 0.85);
// Along the Milky Way, from the horizon.
const GALAXY_SLANT = vec2f(0.56, -0.83);
// In radians.
const GALAXY_WIDTH = 0.125;
const RIFT_WIDTH = 0.032;

struct Painting {
    @builtin(position) position: vec4f,
    @location(0) place: vec2f,
    @location(1) @interpolate(flat) low_light: vec3f,
    @location(2) @interpolate(flat) high_light: vec3f,
    @location(3) @interpolate(flat) shade: vec3f,
    @location(4) @interpolate(flat) glare: vec3f,
    @location(5) @interpolate(flat) bloom: vec3f,
    @location(6) @interpolate(flat) afterglow: vec3f,
}

@vertex
fn paint_vertex(@builtin(vertex_index) index: u32) -> Painting {
    let uv = quad_corner(index) + 1.0;
    let bloom = light(SUN_DISC) * mix(0.2, 0.3, smoothstep(0.0, 0.09, land.sun_elevation));
    return Painting(
        vec4f((uv - 0.5) * vec2f(2.0, -2.0), 0.0, 1.0),
        land.backdrop.xy + uv * land.backdrop.zw,
        light(LOW_CLOUD_LIGHT),
        light(HIGH_CLOUD_LIGHT),
        light(CLOUD_SHADE),
        light(GLARE),
        bloom * smoothstep(-0.035, 0.02, land.sun_elevation),
        sky_toward(0.3, 0.07) * smoothstep(0.02, -0.04, land.sun_elevation),
    );
}

// A band of star clouds, warmest toward its core near the horizon, and split by a rift of dust.
fn milky_way(place: vec2f) -> vec3f {
    let offset = (place - land.galaxy) * vec2f(land.side, 1.0) / land.focal;
    let along = dot(offset, GALAXY_SLANT);
    let across = dot(offset, vec2f(-GALAXY_SLANT.y, GALAXY_SLANT.x));
    var clouds = noise_at(vec2f(along * 1.0, across * 1.5));
    if HIGH_QUALITY {
        clouds += 0.45 * noise_at(vec2f(along, across) * 4.3);
    }
    let width = (across + 0.03 * clouds.w) / GALAXY_WIDTH;
    let band = 1.0 / (1.0 + width * width);
    let rift = (across + 0.06 * clouds.x + 0.012) / RIFT_WIDTH;
    let dust = saturate(0.75 + 0.9 * clouds.y) / (1.0 + rift * rift);
    let core = band * saturate(1.25 - 1.2 * along);
    let colour = mix(vec3f(0.03, 0.046, 0.09), vec3f(0.145, 0.12, 0.135), core * core);
    return colour * band * band * max(1.0 + 0.8 * clouds.w + 0.4 * clouds.y, 0.0) * (1.0 - 0.92 * dust);
}

// A tight halo and a broad one.
fn moon_halo(place: vec2f) -> f32 {
    let offset = place - land.moon;
    let haloes = vec2f(0.42, 0.026) / (1.0 + dot(offset, offset) / vec2f(1500.0, 50000.0));
    return land.darkness * land.moonlight * (haloes.x + haloes.y);
}

// From 0 to 1: faint rays that fan out from the sun, and turn slowly.
fn sunbeams(place: vec2f) -> f32 {
    let outward = (place - land.sun) / (distance(place, land.sun) + 1.0);
    let turning = land.phases.w * 3.0;
    let rays = wave(outward.x * 2.3 + outward.y * 1.1 + turning) + wave(outward.x * 3.7 - outward.y * 2.9 - turning);
    return 0.5 + 0.25 * rays;
}

// Where the line of sight meets a deck of cloud, in tiles of noise. The view is a panorama, which
// turns as it goes across: a flat one would shear the clouds at the sides of a wide screen.
fn on_deck(place: vec2f, curve: f32, scale: vec2f) -> vec2f {
    let half_turn = (place.x - middle_x()) / land.focal * (0.5 * scale.x / scale.y);
    let squared = half_turn * half_turn;
    return vec2f(2.0 * half_turn, 1.0 - squared) * (scale.y / ((1.0 + squared) * (elevation_of(place) + curve)));
}

// How much of the sky the high streaks of ice cover.
fn cirrus(place: vec2f, above_haze: f32) -> f32 {
    let deck = on_deck(place, DECK_CURVE, HIGH_DECK_SCALE);
    let streaks = noise_at(vec2f(deck.x, deck.y + 1.0 * deck.x) + land.cloud_drift.zw);
    let veil = streaks.w + 0.9 * land.clouds - 0.42;
    if veil < -WISP_DEPTH {
        return 0.0;
    }
    let combed = vec2f(deck.x * 4.3, deck.y * 5.0 + 6.5 * deck.x);
    let wisps = noise_at(combed + 0.16 * streaks.xw + land.cloud_drift.zw * 3.0);
    let ice = saturate(veil + WISP_DEPTH * min(wisps.x, 1.0) * above_haze);
    return ice * ice / (0.35 + ice) * 0.8 * above_haze;
}

// The low deck's colour, and how much it covers. `forward` is the light that it throws onward.
fn low_cloud(painting: Painting, clear: vec3f, elevation: f32, forward: f32) -> vec4f {
    let deck = on_deck(painting.place, DECK_CURVE, LOW_DECK_SCALE);
    let broad = noise_at(deck + land.cloud_drift.xy);
    // Heaps of cloud thin out after dark, when the ground no longer warms them.
    let heap = broad.x + 1.25 * land.clouds - 0.66 - 0.2 * land.darkness * (1.0 - land.clouds);
    // No billow reaches this far out, so open sky needs no more samples.
    if heap < -BILLOW_DEPTH {
        return vec4f(0.0);
    }

    // A low sun lights the undersides, and a high one the tops.
    let toward = mix(land.sun, land.moon, land.darkness * land.darkness) - painting.place;
    let daylight = 1.0 - land.dusk;
    let lightward = toward / (length(toward) + 60.0) * vec2f(1.3, 0.8) + vec2f(0.0, 0.2 - 0.9 * daylight);
    let aside = lightward * (5.0 + 52.0 * min(elevation, 0.7));

    // Each size of detail takes a second sample toward the light, at a distance to suit it: the
    // heap has a lit side and a shaded one, and so has each billow on it.
    let beyond = on_deck(painting.place + aside, DECK_CURVE, LOW_DECK_SCALE);
    let flank = broad.x - noise_at(beyond + land.cloud_drift.xy).x;
    // The billows drift at their own pace, so that clouds change as they go.
    let drift = land.cloud_drift.xy * vec2f(5.0, 6.0) + 0.02 * broad.wx;
    let billows = on_deck(painting.place, BILLOW_CURVE, BILLOW_SCALE);
    let fine = noise_at(billows + drift);
    let fine_beyond = noise_at(on_deck(painting.place + 0.4 * aside, BILLOW_CURVE, BILLOW_SCALE) + drift);
    var puffs = vec2f(fine.y, fine.y - fine_beyond.y);
    if HIGH_QUALITY {
        let finest = noise_at(billows * 3.1 + land.cloud_drift.xy * 13.0);
        puffs += vec2f(0.26, 0.1) * smoothstep(0.1, 0.4, elevation) * finest.y;
    }
    puffs *= smoothstep(0.0, 0.26, elevation);
    let density = heap + BILLOW_DEPTH * min(puffs.x, 1.0);
    let thickness = max(density, 0.0);
    let lit = smoothstep(-0.55, 0.75, 1.5 * flank + 0.46 * puffs.y + 0.06 + 0.12 * daylight - 0.8 * thickness);

    let onward = forward * (1.0 - 0.8 * daylight);
    let lining = onward / (1.0 + 70.0 * thickness * thickness);
    let bright = 0.014 + 0.04 * daylight + (0.42 + 0.2 * daylight) * lit * lit * (1.0 + 1.6 * onward) + 0.9 * lining;
    let tint = mix(ROSE, GOLD, saturate(2.6 * forward));
    // By sunset the light is red enough already.
    let tinted = land.dusk * land.dusk * saturate(0.3 + 12.0 * land.sun_elevation);
    let sun = painting.low_light * mix(vec3f(1.0), tint, tinted);
    let afterglow = painting.afterglow * (0.02 + 0.5 * lit * lit) / (1.0 + 22.0 * elevation * elevation);
    let skylight = mix(painting.shade * 0.55, clear * (0.85 + 0.45 * daylight), 0.55);
    let shade = skylight * (1.0 + 0.25 * puffs.x) / (1.0 + 0.6 * thickness);
    // The lit edge is crisp, and the shaded one frays.
    let softness = mix(0.32, select(0.18, 0.13, HIGH_QUALITY), saturate(0.5 + 3.0 * flank));
    let cover = smoothstep(0.0, softness, density) * smoothstep(0.005, 0.13 + 0.08 * daylight, elevation);
    return vec4f(shade + sun * bright + afterglow, cover);
}

@fragment
fn paint_fragment(painting: Painting) -> @location(0) vec4f {
    let place = painting.place;
    let elevation = elevation_of(place);
    let above_haze = smoothstep(0.0, 0.2, elevation);
    let clear = sky_above(place.x, elevation);
    var colour = clear;
    if land.darkness > 0.0 {
        colour += milky_way(place) * land.darkness * land.darkness * above_haze * (1.0 - 0.4 * land.moonlight);
    }

    // Ice and droplets throw most of their light forward.
    let halo = moon_halo(place);
    let forward = near_sun(place, 420.0) * (1.0 - land.darkness) + 45.0 * halo;
    let any_cloud = saturate(8.0 * land.clouds);
    let high_cover = cirrus(place, above_haze) * any_cloud;
    colour = mix(colour, 0.7 * clear + painting.high_light * (0.2 + 0.3 * forward), high_cover);
    let low = low_cloud(painting, clear, elevation, forward);
    let low_cover = low.a * any_cloud;
    colour = mix(colour, low.rgb, low_cover * 0.96);

    colour += MOON_COLOUR * halo * (1.0 - 0.5 * low_cover);
    colour += painting.glare * (0.8 + 0.8 * land.dusk * land.dusk * sunbeams(place)) * near_sun(place, 210.0);
    colour += painting.bloom * near_sun(place, mix(26.0, 36.0, smoothstep(0.0, 0.05, land.sun_elevation))) * (1.0 - 0.6 * low_cover);
    // Dithered as it is stored, since magnifying would spread its steps into bands.
    let shown = develop(colour) + grain(painting.position.xy) * (0.98 / 255.0);
    return vec4f(shown, 1.0 - (1.0 - low_cover) * (1.0 - 0.6 * high_cover));
}

struct Sky {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

// Across the view, down to the foot of the backdrop.
@vertex
fn sky_vertex(@builtin(vertex_index) index: u32) -> Sky {
    let corner = quad_corner(index) * 0.5 + 0.5;
    let bottom = land.backdrop.y + land.backdrop.w;
    let world = vec2f(view.origin.x + view.size.x * corner.x, mix(min(view.origin.y, 0.0), bottom, corner.y));
    return Sky(to_clip(world), (world + land.camera * SKY_PARALLAX - land.backdrop.xy) / land.backdrop.zw);
}

@fragment
fn sky_fragment(sky: Sky) -> @location(0) vec4f {
    let shown = textureSampleLevel(backdrop, clamped, sky.uv, 0.0).rgb;
    // The backdrop's own dither is coarser, but enough where every instruction counts.
    return select(premultiply(shown, 1.0), dither(shown, sky.position.xy), HIGH_QUALITY);
}

// The backdrop: the clear sky, the Milky Way, the sun, haloes and two decks of cloud. All are soft, so they
// are painted small and magnified. Its alpha is the cloud that hides the moon and the stars.

const SUN_RADIUS = 36.0;
const BLOOM_REACH = 42.0;
// The share of its radius which is left of a setting sun's upper half, and of its lower.
const SQUASH = vec2f(0.88, 0.74);
// The share of each colour that its limb gives, at the horizon and high up.
const LOW_LIMB = vec3f(0.9, 0.55, 0.2);
const HIGH_LIMB = vec3f(0.55, 0.44, 0.3);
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
    // In radians: the bearing from the middle of the world, the elevation, and the bearing from the sun.
    @location(0) @interpolate(linear) angles: vec3f,
    // In world pixels.
    @location(1) @interpolate(linear) from_sun: vec2f,
    // In world pixels from the moon; then along the Milky Way and across it, in radians.
    @location(2) @interpolate(linear) by_night: vec4f,
    // The developed colour of the sun's limb.
    @location(3) @interpolate(flat) limb: vec3f,
    @location(4) @interpolate(flat) drift: vec4f,
    // The darkness, the daylight, the moonlight, and the `clouds` setting.
    @location(5) @interpolate(flat) hour: vec4f,
    // The radians in a world pixel, the reach of the sun's bloom, and the turn and the strength of its rays.
    @location(6) @interpolate(flat) optics: vec4f,
    // The sunlight on low cloud near the sun and far from it, and on high cloud.
    @location(7) @interpolate(flat) near_light: vec3f,
    @location(8) @interpolate(flat) far_light: vec3f,
    @location(9) @interpolate(flat) high_light: vec3f,
    @location(10) @interpolate(flat) shade: vec3f,
    @location(11) @interpolate(flat) glare: vec3f,
    @location(12) @interpolate(flat) bloom: vec3f,
    @location(13) @interpolate(flat) afterglow: vec3f,
    // The sun's developed colour, and how high it is, from 0 at the horizon to 1.
    @location(14) @interpolate(flat) disc: vec4f,
}

@vertex
fn paint_vertex(@builtin(vertex_index) index: u32) -> Painting {
    let uv = quad_corner(index) + 1.0;
    let place = land.backdrop.xy + uv * land.backdrop.zw;
    let from_galaxy = (place - land.galaxy) * vec2f(land.side, 1.0) / land.focal;
    let risen = smoothstep(0.0, 0.14, land.sun_elevation);
    let bloom = light(SUN_DISC) * mix(vec3f(0.26, 0.17, 0.12), vec3f(0.3), risen);
    // By sunset the light is red enough already.
    let tinted = land.dusk * land.dusk * saturate(0.3 + 12.0 * land.sun_elevation);
    let low_light = light(LOW_CLOUD_LIGHT);
    return Painting(
        vec4f((uv - 0.5) * vec2f(2.0, -2.0), 0.0, 1.0),
        vec3f(place.x - middle_x(), land.horizon - place.y, place.x - land.sun.x) / land.focal,
        place - land.sun,
        vec4f(place - land.moon, rotate(from_galaxy, GALAXY_SLANT * vec2f(1.0, -1.0))),
        develop(light(SUN_DISC) * mix(LOW_LIMB, HIGH_LIMB, risen)),
        land.cloud_drift,
        vec4f(land.darkness, 1.0 - land.dusk, land.moonlight, land.clouds),
        vec4f(1.0 / land.focal, BLOOM_REACH, 3.0 * land.phases.w, land.dusk * land.dusk * min(0.4 + 2.0 * land.clouds, 1.3)),
        low_light * mix(vec3f(1.0), GOLD, tinted),
        low_light * mix(vec3f(1.0), ROSE, tinted),
        light(HIGH_CLOUD_LIGHT),
        light(CLOUD_SHADE),
        light(GLARE),
        bloom * smoothstep(-0.035, 0.02, land.sun_elevation),
        light(AFTERGLOW),
        vec4f(develop(light(SUN_DISC) * vec3f(1.0, 1.7, 1.7)), risen),
    );
}

// A band of star clouds, warmest toward its core near the horizon, and split by a rift of dust.
fn milky_way(along: f32, across: f32) -> vec3f {
    var clouds = noise_at(vec2f(along, across * 1.5));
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
fn moon_halo(from_moon: vec2f) -> f32 {
    return 0.42 * falloff(from_moon, 39.0) + 0.026 * falloff(from_moon, 224.0);
}

// From 0 to 1: faint rays that fan out from the sun, and turn slowly.
fn sunbeams(from_sun: vec2f, turning: f32) -> f32 {
    let outward = from_sun / (length(from_sun) + 1.0);
    let rays = wave(outward.x * 2.3 + outward.y * 1.1 + turning) + wave(outward.x * 3.7 - outward.y * 2.9 - turning);
    return 0.5 + 0.25 * rays;
}

// The disc is darker and redder toward its limb, and the more so where it dips into the thick air. Refraction
// flattens it there, from below. The brighter it is, the more its edge is lost in its own aureole.
fn with_sun(shown: vec3f, painting: Painting, opacity: f32) -> vec3f {
    let risen = painting.disc.w;
    let squash = mix(select(SQUASH.x, SQUASH.y, painting.from_sun.y > 0.0), 1.0, risen);
    let place = painting.from_sun / (SUN_RADIUS * vec2f(1.0, squash));
    let out = length(place);
    let dimming = min(out * out * (0.25 + 0.6 * out), 0.85) + (1.0 - risen) * 0.36 * clamp(place.y + 0.3, 0.0, 1.3);
    let disc = mix(painting.disc.rgb, painting.limb, dimming);
    let edge = select(0.13, 0.06, HIGH_QUALITY) + 0.2 * risen;
    let aureole = 1.0 / (1.0 + max(out - 1.0, 0.0) * 0.7);
    let veil = mix(mix(0.55, 0.8, risen) * aureole * aureole * aureole, 1.0, smoothstep_down(-edge, edge, out - 1.0));
    return mix(shown, max(shown, disc), veil * opacity);
}

@fragment
fn paint_fragment(painting: Painting) -> @location(0) vec4f {
    let darkness = painting.hour.x;
    let moonlight = painting.hour.z;
    let sight = vec2f(painting.angles.x, max(painting.angles.y, 0.0));
    let above_haze = smoothstep(0.0, 0.2, sight.y);
    let clear = sky_toward(painting.angles.z, sight.y);
    var colour = clear;
    if darkness > 0.0 {
        let strength = darkness * darkness * above_haze * (1.0 - 0.4 * moonlight);
        colour += milky_way(painting.by_night.z, painting.by_night.w) * strength;
    }

    // Ice and droplets throw most of their light forward.
    let halo = moon_halo(painting.by_night.xy) * darkness * moonlight;
    let forward = falloff(painting.from_sun, 420.0) * (1.0 - darkness) + 45.0 * halo;
    let any_cloud = saturate(8.0 * painting.hour.w);
    let high_cover = cirrus(painting, sight, above_haze) * any_cloud;
    colour = mix(colour, 0.7 * clear + painting.high_light * (0.2 + 0.3 * forward), high_cover);
    let low = low_cloud(painting, sight, clear, forward);
    let low_cover = low.a * any_cloud;
    colour = mix(colour, low.rgb, low_cover * 0.96);

    colour += MOON_COLOUR * halo * (1.0 - 0.5 * low_cover);
    let rays = 0.65 + painting.optics.w * sunbeams(painting.from_sun, painting.optics.z);
    colour += painting.glare * rays * falloff(painting.from_sun, 210.0);
    colour += painting.bloom * falloff(painting.from_sun, painting.optics.y) * (1.0 - 0.6 * low_cover);
    let open = (1.0 - low_cover) * (1.0 - 0.6 * high_cover);
    let shown = with_sun(develop(colour), painting, mix(0.1, 1.0, open));
    // Dithered as it is stored, since magnifying would spread its steps into bands.
    return vec4f(shown + grain(painting.position.xy) * (0.98 / 255.0), 1.0 - open);
}

struct Sky {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(linear) uv: vec2f,
}

// Across the view, down to the foot of the backdrop.
@vertex
fn sky_vertex(@builtin(vertex_index) index: u32) -> Sky {
    let corner = quad_corner(index) * 0.5 + 0.5;
    let bottom = land.backdrop.y + land.backdrop.w - land.camera.y * SKY_PARALLAX + view.pixel;
    let world = vec2f(view.origin.x + view.size.x * corner.x, mix(min(view.origin.y, 0.0), bottom, corner.y));
    return Sky(to_clip(world), in_backdrop(world + land.camera * SKY_PARALLAX));
}

@fragment
fn sky_fragment(sky: Sky) -> @location(0) vec4f {
    let shown = backdrop_at(sky.uv).rgb;
    // The backdrop's own dither is coarser, but enough where every instruction counts.
    return select(premultiply(shown, 1.0), dither(shown, sky.position.xy), HIGH_QUALITY);
}

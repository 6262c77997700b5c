// The lake, which mirrors the backdrop and carries a path of light under the sun or the moon.

// What the water keeps of a low sun's colour, of the sky's, and of the glow around that sun.
const GILDING = vec3f(1.0, 0.4, 0.12);
const WATER = vec3f(0.92, 0.95, 0.98);
const DUSK_WATER = vec3f(0.92, 0.8, 0.74);

// What `ripple` needs: the horizon's y, a phase, and the strength of the ripples. Ice has none.
fn water() -> vec3f {
    return vec3f(land.horizon, land.phases.x, (1.0 - land.snow) * (0.15 + 0.35 * saturate(land.wind)));
}

// How far ripples push a reflection aside, from -1 to 1 in a fresh breeze.
fn ripple(place: vec2f, water: vec3f) -> f32 {
    let y = 230.0 * log2(max(place.y - water.x, 0.0) + 70.0);
    let crossing = wave(y * 0.131 - place.x * 0.0037 + water.y * 13.0);
    return (wave(y * 0.083 + place.x * 0.0021 - water.y * 19.0) + crossing) * water.z;
}

struct Lake {
    @builtin(position) position: vec4f,
    @location(0) place: vec2f,
    @location(1) @interpolate(flat) depths: vec3f,
    // The colour of the path of light, and its x.
    @location(2) @interpolate(flat) glitter: vec4f,
    @location(3) @interpolate(flat) water: vec3f,
    // How far the wavelets have drifted, their roughness, and the x that they run toward.
    @location(4) @interpolate(flat) wavelets: vec4f,
    @location(5) @interpolate(flat) backdrop: vec4f,
    // How low the sun is, the radians in a world pixel, and the inverse of the fade.
    @location(6) @interpolate(flat) seeing: vec3f,
}

@vertex
fn lake_vertex(@location(0) place: vec2f) -> Lake {
    // The sun has set before the moon shines, so one path does for both.
    let sun = smoothstep(-0.018, 0.008, land.sun_elevation) * smoothstep_down(0.12, 0.5, land.sun_elevation);
    let moon = land.darkness * land.moonlight;
    let source = select(land.sun, land.moon, moon > 0.0);
    let sunshine = light(SUN_DISC) * mix(vec3f(1.0), GILDING, land.dusk * land.dusk) * sun * 0.6;
    let moonshine = mix(MOON_COLOUR, vec3f(1.0), 0.4) * moon * 0.5;
    let glitter = develop(sunshine + moonshine) * mix(0.45, 1.0, clear_of_cloud(source));
    let drift = land.phases.w * vec2f(-5.0 * land.side, 11.0) * (1.0 - land.snow);
    // The tint is gone before the path moves from the sun to the moon.
    let low_sun = land.dusk * saturate(1.0 + 25.0 * land.sun_elevation);
    return Lake(
        project(place, SKY_PARALLAX),
        place,
        develop(light(HIGH_SKY) * 0.55),
        vec4f(glitter, source.x),
        water(),
        vec4f(drift, 0.35 + 0.65 * saturate(land.wind), middle_x()),
        land.backdrop,
        vec3f(low_sun, 1.0 / land.focal, 1.0 / max(view.fade, 1e-3)),
    );
}

@fragment
fn lake_fragment(lake: Lake) -> @location(0) vec4f {
    let horizon = lake.water.x;
    let below = lake.place.y - horizon;
    // Wavelets in perspective. They tilt the mirror, mostly toward the higher sky.
    let waves = noise_at(vec2f((lake.place.x - lake.wavelets.w) * 0.2, 620.0) / (below + 60.0) + lake.wavelets.xy);
    let tilt = lake.wavelets.z * (0.15 + 0.22 * waves.y);
    var mirrored = vec2f(lake.place.x, horizon - below * (0.7 + tilt));
    if HIGH_QUALITY {
        mirrored.x += 5.0 * ripple(lake.place, lake.water);
    }
    let aside = (lake.place.x - lake.glitter.w) / (30.0 + 0.24 * below);
    let path = 1.0 / (1.0 + aside * aside);
    let tint = mix(WATER, DUSK_WATER, lake.seeing.x * saturate(14.0 * path));
    let sky = backdrop_at((mirrored - lake.backdrop.xy) / lake.backdrop.zw).rgb * tint;
    // Water reflects less, the more steeply it is seen.
    let colour = mix(sky, lake.depths, saturate(0.02 + 1.3 * below * lake.seeing.y + 0.1 * waves.x));
    let glint = path * (0.2 + 0.8 * smoothstep(0.0, 0.6, waves.y + 0.4 * waves.w + 0.9 * path - 0.75));
    return dither(colour + lake.glitter.rgb * glint * (1.0 - colour * lake.seeing.z), lake.position.xy);
}

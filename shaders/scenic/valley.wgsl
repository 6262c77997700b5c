// The lake, and ridges that recede into haze. A ridge is cut to its skyline by a row of `skylines`,
// both above its waterline and, mirrored, below. Colours are developed at the vertices.

// How far a slope is from shade to sunlight, on average. Low quality has no relief, and shows just this.
const MEAN_SUNLIGHT = 0.35;

// How far ripples push a reflection aside at this y, from -1 to 1 in a fresh breeze. Ice has none.
fn ripple(place: vec2f) -> f32 {
    let y = 230.0 * log2(max(place.y - land.horizon, 0.0) + 70.0);
    let crossing = wave(y * 0.131 - place.x * 0.0037 + land.phases.x * 13.0);
    let swell = wave(y * 0.083 + place.x * 0.0021 - land.phases.x * 19.0) + crossing;
    return swell * (1.0 - land.snow) * (0.15 + 0.35 * saturate(land.wind));
}

struct Lake {
    @builtin(position) position: vec4f,
    @location(0) place: vec2f,
    // The colour of the path of light under the sun or the moon, and its x.
    @location(1) @interpolate(flat) glitter: vec4f,
    @location(2) depths: vec3f,
}

@vertex
fn lake_vertex(@location(0) place: vec2f) -> Lake {
    // The sun has set before the moon shines, so one path does for both.
    let sun = smoothstep(-0.012, 0.02, land.sun_elevation) * smoothstep(0.5, 0.12, land.sun_elevation);
    let moon = land.darkness * land.moonlight;
    let source = select(land.sun, land.moon, moon > 0.0);
    let shine = light(SUN_DISC) * sun * 0.45 + mix(MOON_COLOUR, vec3f(1.0), 0.4) * moon * 0.5;
    let glitter = develop(shine) * mix(0.45, 1.0, clear_of_cloud(source));
    return Lake(project(place, SKY_PARALLAX), place, vec4f(glitter, source.x), develop(sky_above(place.x, 0.7) * 0.55));
}

@fragment
fn lake_fragment(lake: Lake) -> @location(0) vec4f {
    let below = lake.place.y - land.horizon;
    // Wavelets in perspective. They tilt the mirror, mostly toward the higher sky.
    let scale = 1.0 / (below + 60.0);
    let drift = land.phases.w * vec2f(-5.0 * land.side, 11.0) * (1.0 - land.snow);
    let waves = noise_at(vec2f((lake.place.x - middle_x()) * 0.2, 620.0) * scale + drift);
    let roughness = 0.35 + 0.65 * saturate(land.wind);
    let tilt = roughness * (0.15 + 0.22 * waves.y);
    let mirrored = vec2f(lake.place.x + 5.0 * ripple(lake.place), land.horizon - below * (1.0 + tilt));
    // Water reflects less, the more steeply it is seen.
    let colour = mix(backdrop_at(mirrored).rgb, lake.depths, saturate(0.1 + 1.5 * below / land.focal + 0.1 * waves.x));
    let aside = (lake.place.x - lake.glitter.w) / (24.0 + 0.24 * below);
    let path = 1.0 / (1.0 + aside * aside);
    let glint = path * (0.2 + 0.8 * smoothstep(0.0, 0.6, waves.y + 0.4 * waves.w + 0.9 * path - 0.75));
    return dither(colour + lake.glitter.rgb * glint * (1.0 - colour / max(view.fade, 1e-3)), lake.position.xy);
}

struct Ridge {
    @builtin(position) position: vec4f,
    // Its place in `skylines`, and its height above its waterline.
    @location(0) skyline: vec3f,
    @location(1) place: vec2f,
    @location(2) shade: vec3f,
    @location(3) lit: vec3f,
    @location(4) mist: vec3f,
    // The inverse of the mist's depth, how rocky it is, and the scale of its noise.
    @location(5) @interpolate(flat) form: vec4f,
}

@vertex
fn ridge_vertex(
    @location(0) place: vec2f,
    @location(1) skyline: vec2f,
    @location(2) height: f32,
    @location(3) nearness: f32,
    @location(4) parallax: f32,
    @location(5) mist_depth: f32,
    @location(6) jaggedness: f32,
) -> Ridge {
    // The farthest takes the colour of the horizon behind it. Nearer ones are seen through less
    // air, whose light is bluer, like that of the higher sky.
    let farness = 1.0 - nearness;
    let horizon = sky_above(place.x, 0.035);
    let air = mix(sky_above(place.x, 0.55) * 1.15, horizon, 0.04 + 0.42 * farness * farness * farness);
    let haze = 0.07 + 0.72 * farness * sqrt(farness);
    let glow = glare(vec2f(place.x, land.horizon + 130.0 * nearness)) * (0.3 + 1.5 * farness);
    let ground = seen(land.palette.forest.rgb) * (1.0 - haze);
    let key = light(KEY_LIGHT) * (0.16 + 0.5 * saturate(-land.key.y));
    let shade = air * haze + glow + ground * (ambient(0.6) * 0.6 + key * 0.25);
    let pallor = (0.4 + 0.55 * farness) * (1.0 + 0.55 * land.darkness * nearness);
    let mist = mix(air, horizon, 0.2) * pallor + glow * 1.5 + 0.012 * key;
    let rocky = smoothstep(0.4, 0.9, jaggedness);
    let noise_scale = mix(vec2f(0.0011, 0.0052), vec2f(0.0013, 0.0019), rocky) / (0.8 + 0.6 * nearness);
    let sunlit = (ground + 0.045 * rocky * (1.0 + 2.0 * land.snow)) * key + 0.1 * air * haze;
    return Ridge(
        project(place, parallax),
        vec3f(skyline, height),
        place,
        develop(shade + select(MEAN_SUNLIGHT, 0.0, HIGH_QUALITY) * sunlit),
        develop(shade + sunlit),
        develop(mist),
        vec4f(1.0 / (mist_depth * land.mist), rocky, noise_scale),
    );
}

@fragment
fn ridge_fragment(ridge: Ridge) -> @location(0) vec4f {
    let height = abs(ridge.skyline.z);
    let reflected = saturate(-ridge.skyline.z / view.pixel);
    var wobble = 0.0;
    if HIGH_QUALITY {
        wobble = reflected * min(1.0 + 0.2 * height, 5.0) * ripple(ridge.place) / f32(textureDimensions(skylines).x);
    }
    // The crest's height, the cosine of its slope, and the slope and height of the hill under the trees.
    let crest = textureSampleLevel(skylines, clamped, ridge.skyline.xy + vec2f(wobble, 0.0), 0.0);
    var relief = vec4f(0.0);
    var colour = ridge.shade;
    if HIGH_QUALITY {
        // Spurs fan out from the summits, so on rock the noise leans with the slope.
        let rocky = ridge.form.y;
        let x = ridge.place.x + 1.9 * rocky * (crest.w - height) * crest.z;
        relief = noise_at(vec2f(x, height) * ridge.form.zw + ridge.skyline.y * 7.3);
        let flank = crest.z * saturate(1.0 - (crest.w - height) / 45.0);
        let gullies = 0.9 * relief.z * saturate(crest.w / 55.0 - 0.45);
        let spurs = (gullies - 1.3 * flank) * land.key.x + 0.2 * relief.w;
        colour = mix(colour, ridge.lit, saturate(MEAN_SUNLIGHT + mix(0.3 * relief.y + 0.35 * relief.w, spurs, rocky)));
    }
    // Mist lies in the folds of the land, and leaves low headlands clear.
    let sunk = saturate(1.0 - height * ridge.form.x + 0.22 * relief.x) * saturate(0.35 + crest.w * ridge.form.x * 0.65);
    let mist = sunk * sunk * (1.45 - 0.6 * sunk);
    let opacity = coverage((height - crest.x) * max(crest.y, 0.45), view.pixel * 1.2 + reflected * 2.5) * saturate(crest.x + 0.5);
    return dither_layer(mix(colour, ridge.mist, mix(mist, 0.22 + 0.6 * mist, reflected)), opacity, ridge.position.xy);
}

// The lake, and ridges that recede into haze. A ridge is cut to its skyline by a row of `skylines`,
// both above its waterline and, mirrored, below. Colours are developed at the vertices.

// How far a slope is from shade to sunlight, on average.
const MEAN_SUNLIGHT = 0.35;
// A wooded ridge has a lower spur before it, cut from the same skyline this far along.
const SPUR_SHIFT = 0.37;
// The farthest peaks are under snow from this height, in depths of mist. Nearer ones have less.
const SNOW_LINE = 1.02;
// What snow gives back of a low sun and of the moon. Both must stand out from the sky behind.
const ALPENGLOW = vec3f(0.55, 0.27, 0.24);
const MOONLIT_SNOW = vec3f(1.1, 1.15, 1.2);
// In world pixels, on the nearest ridge.
const TREE_SIZE = 19.0;
const CANOPY_CONTRAST = 1.1;
// Sunlit treetops are yellower than the wood as a whole.
const WOODS_IN_SUN = vec3f(2.1, 1.35, 0.6);
// What the water keeps of a low sun's colour, of the sky's, and of the glow around that sun.
const GILDING = vec3f(1.0, 0.4, 0.12);
const WATER = vec3f(0.92, 0.95, 0.98);
const DUSK_WATER = vec3f(0.92, 0.8, 0.74);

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
    let shine = light(SUN_DISC) * mix(vec3f(1.0), GILDING, land.dusk * land.dusk) * sun * 0.6 + mix(MOON_COLOUR, vec3f(1.0), 0.4) * moon * 0.5;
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
    let mirrored = vec2f(lake.place.x + 5.0 * ripple(lake.place), land.horizon - below * (0.7 + tilt));
    let aside = (lake.place.x - lake.glitter.w) / (24.0 + 0.24 * below);
    let path = 1.0 / (1.0 + aside * aside);
    // The tint is gone before the path moves from the sun to the moon.
    let low_sun = land.dusk * saturate(1.0 + 25.0 * land.sun_elevation);
    let sky = backdrop_at(mirrored).rgb * mix(WATER, DUSK_WATER, low_sun * saturate(14.0 * path));
    // Water reflects less, the more steeply it is seen.
    let colour = mix(sky, lake.depths, saturate(0.02 + 1.3 * below / land.focal + 0.1 * waves.x));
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
    // The inverse of the mist's mean depth, the snow line in such depths, and the size of its trees.
    @location(6) @interpolate(flat) levels: vec3f,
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
    // The air clears as the sun climbs.
    let haze = (0.07 + 0.72 * farness * sqrt(farness)) * mix(0.78, 0.9, land.dusk);
    let glow = glare(vec2f(place.x, land.horizon + 130.0 * nearness)) * (0.3 + 1.5 * farness);
    let ground = seen(land.palette.forest.rgb) * (1.0 - haze);
    let key = light(KEY_LIGHT) * (0.16 + 0.5 * saturate(-land.key.y));
    let shade = air * haze + glow + ground * (ambient(0.6) * 0.6 + key * 0.25);
    let pallor = (0.28 + 0.12 * land.dusk + 0.55 * farness) * (1.0 + 0.55 * land.darkness * nearness);
    let mist = mix(air, horizon, 0.2) * pallor + glow * 1.5 + 0.012 * key;
    let rocky = smoothstep(0.4, 0.9, jaggedness);
    let noise_scale = mix(vec2f(0.0011, 0.0052), vec2f(0.0013, 0.0019), rocky) / (0.8 + 0.6 * nearness);
    let snow = mix(mix(vec3f(0.5), ALPENGLOW, land.dusk), MOONLIT_SNOW, land.darkness) * rocky * farness;
    let sunlit = (ground * WOODS_IN_SUN + snow) * key + (0.1 + 0.12 * rocky) * air * haze;
    return Ridge(
        project(place, parallax),
        vec3f(skyline, height),
        place,
        develop(shade),
        develop(shade + sunlit),
        develop(mist),
        vec4f(1.0 / (mist_depth * land.mist), rocky, noise_scale),
        vec3f(1.0 / mist_depth, SNOW_LINE + 2.4 * nearness - 0.7 * land.snow, TREE_SIZE * nearness * nearness + 2.0),
    );
}

// Rows of conifers, as light and shade. Each fades toward its foot, so the rows show no seams.
fn canopy(x: f32, height: f32, size: f32) -> f32 {
    let row = floor(height / size);
    let across = 1.7 * x / size + row * 0.618;
    let luck = hash4(cell_seed(vec2i(vec2f(floor(across), row))));
    let up = height / size - row;
    let edge = 2.0 * abs(fract(across) - 0.4 - 0.2 * luck.z) + up - 0.55 - 0.45 * luck.x;
    let tree = coverage(edge, 3.5 * view.pixel / size) * saturate(4.0 * up);
    // Trees that are finer than the pixels would shimmer.
    return CANOPY_CONTRAST * tree * (luck.y - 0.6) * saturate(0.25 * size / view.pixel - 0.75);
}

@fragment
fn ridge_fragment(ridge: Ridge) -> @location(0) vec4f {
    let height = abs(ridge.skyline.z);
    let reflected = saturate(-ridge.skyline.z / view.pixel);
    var wobble = 0.0;
    if HIGH_QUALITY && reflected > 0.0 {
        wobble = reflected * min(1.0 + 0.2 * height, 5.0) * ripple(ridge.place) / f32(textureDimensions(skylines).x);
    }
    // The crest's height, the cosine of its slope, and the slope and height of the hill under the trees.
    let crest = textureSampleLevel(skylines, clamped, ridge.skyline.xy + vec2f(wobble, 0.0), 0.0);
    let rocky = ridge.form.y;
    let flank = crest.z * saturate(1.0 - (crest.w - height) / 45.0);
    var sunlight = saturate(MEAN_SUNLIGHT * (1.0 - 0.6 * rocky) * height * ridge.form.x - 0.6 * flank * land.key.x);
    // Mist lies in the folds of the land, and leaves low headlands clear.
    var sunk = 1.0 - height * ridge.form.x;
    if HIGH_QUALITY {
        // Gullies fan out from the summits, so on rock the noise leans with the slope.
        let x = ridge.place.x + 1.9 * rocky * (crest.w - height) * crest.z;
        let relief = noise_at(vec2f(x, height) * ridge.form.zw + ridge.skyline.y * 7.3);
        if rocky > 0.5 {
            // Even a sun overhead is taken to one side, or the peaks would be flat.
            let sunward = land.key.x / (abs(land.key.x) + 0.15);
            let faces = smoothstep(-0.3, 0.45, (relief.z - 2.2 * flank) * sunward + 0.4 * relief.w);
            let snow = smoothstep(-0.05, 0.05, height * ridge.levels.x - ridge.levels.y - 0.42 * relief.y);
            sunlight = mix(0.22 * faces, 0.22 + 0.78 * faces, snow);
            sunk += 0.1 * relief.x;
        } else {
            let along = abs(fract(0.5 * (ridge.skyline.x + wobble + SPUR_SHIFT) + 0.5) * 2.0 - 1.0);
            let other = textureSampleLevel(skylines, clamped, vec2f(along, ridge.skyline.y), 0.0);
            let brow = crest.w * (0.36 + 0.25 * other.w * ridge.levels.x);
            let treetops = brow + 1.25 * (other.x - other.w);
            let on_spur = coverage((height - treetops) * max(other.y, 0.45), view.pixel * 1.2 + reflected * 2.5);
            let under_crest = max(mix(crest.w, brow, on_spur) - height, 0.0);
            let trees = canopy(ridge.place.x, height - 0.6 * crest.w + 7.0 * relief.x, ridge.levels.z);
            sunlight = saturate(0.45 + 0.4 * relief.y + 0.6 * relief.w - 0.012 * under_crest + trees);
            let behind = max(sunk, 0.68 - 1.1 * (height - brow) * ridge.form.x);
            sunk = mix(behind, sunk - 0.3 * height * ridge.form.x, on_spur) + 0.2 * relief.x;
        }
    }
    let colour = mix(ridge.shade, ridge.lit, sunlight);
    sunk = saturate(sunk) * saturate(0.35 + crest.w * ridge.form.x * 0.65);
    let mist = sunk * sunk * (1.45 - 0.6 * sunk);
    let opacity = coverage((height - crest.x) * max(crest.y, 0.45), view.pixel * 1.2 + reflected * 2.5) * saturate(crest.x + 0.5);
    return dither_layer(mix(colour, ridge.mist, mix(mist, 0.22 + 0.6 * mist, reflected)), opacity, ridge.position.xy);
}

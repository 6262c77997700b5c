// Ridges that recede into haze. Each is cut to its skyline by a row of `skylines`,
// both above its waterline and, mirrored, below. Colours are developed at the vertices.

const NEAREST_RIDGE = 5.0;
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
// How far gullies lean for each unit of slope, down to this many world pixels below the crest.
const GULLY_FAN = 1.9;
const GULLY_DEPTH = 42.0;
const CANOPY_CONTRAST = 1.1;
// Sunlit treetops are yellower than the wood as a whole.
const WOODS_IN_SUN = vec3f(2.1, 1.35, 0.6);
const FROST_IN_SUN = vec3f(3.4, 3.0, 2.8);

struct Ridge {
    @builtin(position) position: vec4f,
    // Its place in `skylines`, its height above its waterline, and the inverse of the mist's depth.
    @location(0) skyline: vec4f,
    @location(1) place: vec2f,
    @location(2) shade: vec3f,
    @location(3) lit: vec3f,
    @location(4) mist: vec3f,
    // How rocky it is, and the scale of its noise.
    @location(5) @interpolate(flat) form: vec3f,
    // The inverse of the mist's mean depth, the snow line in such depths, and the size of its trees.
    @location(6) @interpolate(flat) levels: vec3f,
    // The pixels in a world pixel, the key light's x, and its sheerness.
    @location(7) @interpolate(flat) seeing: vec3f,
    @location(8) @interpolate(flat) water: vec3f,
}

// Banks of mist roll slowly down the valley. They scale its depth.
fn mist_banks(x: f32, nearness: f32) -> f32 {
    let along = x / (900.0 + 700.0 * nearness) + 7.3 * nearness + land.tile_shift.x;
    let rolled = land.side * land.phases.w;
    return 1.0 + nearness * (0.26 * wave(along - 4.0 * rolled) + 0.14 * wave(2.3 * along - 7.0 * rolled));
}

@vertex
fn ridge_vertex(
    // Its place, its column of `skylines`, and its height above its waterline.
    @location(0) site: vec4f,
    // Its number from the farthest, its parallax, the depth of its mist, and its jaggedness.
    @location(1) form: vec4f,
    // How much of the water shows through the end of its reflection.
    @location(2) sheerness: f32,
) -> Ridge {
    let place = site.xy;
    let nearness = form.x / NEAREST_RIDGE;
    let mist_depth = form.z;
    // The farthest takes the colour of the horizon behind it. Nearer ones are seen through less
    // air, whose light is bluer, like that of the higher sky.
    let farness = 1.0 - nearness;
    let rocky = smoothstep(0.4, 0.9, form.w);
    // After sunset the air before a peak is in shadow, and as violet as the sky above the afterglow.
    let horizon = sky_above(place.x, 0.035 + 0.11 * rocky * smoothstep_down(-0.07, 0.0, land.sun_elevation));
    let air = mix(sky_above(place.x, 0.55) * mix(1.5, 1.15, land.dusk), horizon, 0.04 + 0.42 * farness * farness * farness);
    // The air clears as the sun climbs.
    let haze = (0.07 + 0.2 * land.darkness * nearness + 0.72 * farness * sqrt(farness)) * mix(0.78, 0.9, land.dusk);
    let glow = glare(vec2f(place.x, land.horizon + 130.0 * nearness)) * (0.3 + 1.5 * farness);
    let ground = seen(land.palette.forest.rgb) * (1.0 - haze);
    let unclouded = mix(1.0, cloud_shadow(place.x * (2.0 - nearness), 3.1 * nearness), sqrt(nearness));
    let key = light(KEY_LIGHT) * (0.16 + 0.5 * saturate(-land.key.y)) * unclouded;
    let shade = air * haze + glow + ground * (ambient(0.6) * 0.6 + key * 0.25);
    let moonlit = land.darkness * (0.5 + nearness * (3.2 + 1.5 * land.moonlight));
    let pallor = (0.28 + 0.12 * land.dusk + 0.55 * farness) * (1.0 + moonlit);
    let thickness = saturate(land.mist - 1.3);
    let mist = mix(air, horizon, 0.2 + 0.3 * thickness) * (pallor + 0.7 * thickness) + glow * 1.5 + 0.012 * key;
    let noise_scale = mix(vec2f(0.0011, 0.0052), vec2f(0.0013, 0.0019), rocky) / (0.8 + 0.6 * nearness);
    let snow = mix(mix(vec3f(0.5), ALPENGLOW, land.dusk), MOONLIT_SNOW, land.darkness) * rocky * farness;
    let treetops = ground * mix(WOODS_IN_SUN, FROST_IN_SUN, land.snow * (1.0 - land.dusk));
    let sunlit = (treetops + snow) * key + (0.1 + 0.12 * rocky) * air * haze;
    return Ridge(
        project(place, form.y),
        vec4f(site.z, form.x + 0.5, site.w, 1.0 / (mist_depth * land.mist * mist_banks(place.x, nearness))),
        place,
        develop(shade),
        develop(shade + sunlit),
        develop(mist),
        vec3f(rocky, noise_scale),
        vec3f(1.0 / mist_depth, SNOW_LINE + 2.4 * nearness - 0.7 * land.snow, TREE_SIZE * nearness * nearness + 2.0),
        vec3f(1.0 / view.pixel, land.key.x, sheerness),
        water(),
    );
}

// The crest's height, roughly the cosine of its slope, and the slope and height of the hill under the trees.
// Each texel holds the rise to the next, so one read does for a filtered one's four.
fn skyline_at(place: vec2f) -> vec4f {
    let texel = textureLoad(skylines, vec2i(place), 0);
    return vec4f(texel.x + texel.y * fract(place.x), max(1.0 - 0.3 * abs(texel.y), 0.45), texel.zw);
}

// Rows of conifers, as light and shade. Each fades toward its foot, so the rows show no seams.
fn canopy(x: f32, height: f32, size: f32, pixel: f32) -> f32 {
    let row = floor(height / size);
    let across = 1.7 * x / size + row * 0.618;
    let luck = hash4(cell_seed(vec2i(vec2f(floor(across), row))));
    let up = height / size - row;
    let edge = 2.0 * abs(fract(across) - 0.4 - 0.2 * luck.z) + up - 0.55 - 0.45 * luck.x;
    let tree = coverage(edge, 3.5 * pixel / size) * saturate(4.0 * up);
    // Trees that are finer than the pixels would shimmer.
    return CANOPY_CONTRAST * tree * (luck.y - 0.6) * saturate(0.25 * size / pixel - 0.75);
}

@fragment
fn ridge_fragment(ridge: Ridge) -> @location(0) vec4f {
    let sharpness = ridge.seeing.x;
    let key = ridge.seeing.y;
    let height = abs(ridge.skyline.z);
    let thinning = ridge.skyline.w;
    let reflected = saturate(-ridge.skyline.z * sharpness);
    // Reflections are blurred.
    let crispness = mix(0.83 * sharpness, min(0.27, sharpness), reflected);
    var wobble = 0.0;
    if HIGH_QUALITY && reflected > 0.0 {
        wobble = reflected * min(1.0 + 0.2 * height, 5.0) * ripple(ridge.place, ridge.water);
    }
    let crest = skyline_at(ridge.skyline.xy + vec2f(wobble, 0.0));
    let rocky = ridge.form.x;
    let flank = crest.z * saturate(1.0 - (crest.w - height) * (1.0 / 45.0));
    var sunlight = saturate(MEAN_SUNLIGHT * (1.0 - 0.6 * rocky) * height * thinning - 0.6 * flank * key);
    // Mist lies in the folds of the land, and leaves low headlands clear.
    var sunk = 1.0 - height * thinning;
    if HIGH_QUALITY {
        // Gullies fan out from the summits, so on rock the noise leans with the slope. Far down, it would smear.
        let descent = max(crest.w - height, 0.0);
        let x = ridge.place.x + GULLY_FAN * rocky * crest.z * descent / (1.0 + descent * descent * (1.0 / (GULLY_DEPTH * GULLY_DEPTH)));
        let relief = noise_at(vec2f(x, height) * ridge.form.yz + ridge.skyline.y * 1.217);
        if rocky > 0.5 {
            // Even a sun overhead is taken to one side, or the peaks would be flat.
            let sunward = key / (abs(key) + 0.15);
            let faces = smoothstep(-0.3, 0.45, (relief.z - 2.2 * flank) * sunward + 0.4 * relief.w);
            let snow = smoothstep(-0.05, 0.05, height * ridge.levels.x - ridge.levels.y - 0.42 * relief.y);
            sunlight = mix(0.22 * faces, 0.22 + 0.78 * faces, snow);
            sunk += 0.1 * relief.x;
        } else {
            let width = f32(textureDimensions(skylines).x - 1u);
            let along = abs(fract(0.5 * ((ridge.skyline.x + wobble) / width + SPUR_SHIFT) + 0.5) * 2.0 - 1.0);
            let other = skyline_at(vec2f(along * width, ridge.skyline.y));
            let brow = crest.w * (0.36 + 0.25 * other.w * ridge.levels.x);
            let treetops = brow + 1.25 * (other.x - other.w);
            let on_spur = saturate(0.5 + (treetops - height) * other.y * crispness);
            let under_crest = max(mix(crest.w, brow, on_spur) - height, 0.0);
            let trees = canopy(ridge.place.x, height - 0.6 * crest.w + 7.0 * relief.x, ridge.levels.z, 1.0 / sharpness);
            sunlight = saturate(0.45 + 0.4 * relief.y + 0.6 * relief.w - 0.012 * under_crest + trees);
            let behind = max(sunk, 0.68 - 1.1 * (height - brow) * thinning);
            sunk = mix(behind, sunk - 0.3 * height * thinning, on_spur) + 0.2 * relief.x;
        }
    }
    let colour = mix(ridge.shade, ridge.lit, sunlight);
    sunk = saturate(sunk) * saturate(0.35 + crest.w * thinning * 0.65);
    let mist = sunk * sunk * (1.45 - 0.6 * sunk);
    let sheer = reflected * ridge.seeing.z * min(0.2 + 0.026 * height, 1.0);
    let opacity = saturate(0.5 + (crest.x - height) * crest.y * crispness) * saturate(crest.x + 0.5) * (1.0 - sheer);
    // The water is pale along a shore, which tells an island from its reflection.
    let wash = 0.26 + 0.55 * mist + saturate(0.36 - 0.07 * height - 0.45 * mist);
    return dither_layer(mix(colour, ridge.mist, mix(mist, wash, reflected)), opacity, ridge.position.xy);
}

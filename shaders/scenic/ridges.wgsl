// Ridges that recede into haze. Each is a coarse strip, cut to its skyline by a row of `skylines`.
// Colours are developed at the vertices, and fragments only mix them.

struct Ridge {
    @builtin(position) position: vec4f,
    // Its place in `skylines`, and its height above its own foot.
    @location(0) place: vec3f,
    @location(1) shade: vec3f,
    @location(2) lit: vec3f,
    @location(3) mist: vec3f,
    // The inverse of the mist's depth, the scale of the relief, and how far the mist has blown.
    @location(4) @interpolate(flat) form: vec3f,
    @location(5) x: f32,
}

@vertex
fn ridge_vertex(
    @location(0) place: vec2f,
    @location(1) skyline: vec2f,
    @location(2) height: f32,
    @location(3) nearness: f32,
    @location(4) mist_depth: f32,
) -> Ridge {
    // The farthest takes the colour of the horizon behind it. Nearer ones are seen through less
    // air, whose light is bluer, like that of the higher sky.
    let farness = 1.0 - nearness;
    let horizon = sky_above(place.x, 0.035);
    let air = mix(sky_above(place.x, 0.55) * 1.15, horizon, 0.05 + 0.5 * farness * farness * farness);
    let haze = 0.09 + 0.72 * farness * sqrt(farness);
    let glow = glare(place) * (0.5 + 1.6 * farness);
    let ground = land.palette.forest.rgb * (1.0 - haze);
    let key = light(KEY_LIGHT) * (0.16 + 0.5 * saturate(-land.key.y));
    let shade = air * haze + glow + ground * ambient(0.6) * 0.7 + ground * key * 0.3;
    let mist = mix(air, horizon, 0.22) * (0.42 + 0.55 * farness) + glow * 1.5 + 0.012 * key;
    return Ridge(
        project(place, mix(SKY_PARALLAX, 0.85, nearness)),
        vec3f(skyline, height),
        develop(shade),
        develop(shade + (ground + 0.012) * key + 0.07 * air * haze),
        develop(mist),
        vec3f(1.0 / (mist_depth * land.mist), 1.0 / (420.0 + 500.0 * nearness), land.phases.w * land.side),
        place.x,
    );
}

@fragment
fn ridge_fragment(ridge: Ridge) -> @location(0) vec4f {
    // The crest's height, the cosine of its slope, the slope of the hill under the trees, and mist.
    let crest = textureSampleLevel(skylines, clamped, ridge.place.xy, 0.0);
    let below = crest.x - ridge.place.z;
    // Spurs fan out from the summits, so the noise leans with the slope.
    let relief = noise_at(vec2f(ridge.x + 0.6 * below * crest.z, 0.8 * ridge.place.z) * ridge.form.y + ridge.place.y * 7.3);
    let facing = (0.6 * relief.z - 1.2 * crest.z * saturate(1.0 - 0.015 * below)) * land.key.x;
    let colour = mix(ridge.shade, ridge.lit, saturate(0.35 + facing));
    let sunk = saturate(1.0 - ridge.place.z * ridge.form.x + 0.16 * relief.x + 0.2 * crest.w);
    let opacity = coverage(-below * crest.y, 1.2 * view.pixel);
    return dither_layer(mix(colour, ridge.mist, sunk * sunk * (1.5 - 0.6 * sunk)), opacity, ridge.position.xy);
}

// The ground, its grass and its flowers. All read the meadow's map at the root, so roots match the ground.

// A firefly's light on the grass. Its own green on their green would be lime.
const FIREFLY_POOL = vec3f(0.62, 0.44, 0.1);

struct Soil {
    // The wind, as 1 for a light breeze toward the right.
    wind: f32,
    fireflies: f32,
    // The share of the key light that the tree and the clouds let by.
    sunlit: f32,
    // From 0 where it is lush to 1 where it is dry.
    dryness: f32,
}

fn soil_at(root: vec2f) -> Soil {
    let texel = textureSampleLevel(meadow_map, clamped, (root - land.meadow.xy) / land.meadow.zw, 0.0);
    return Soil(texel.x, texel.y, texel.z * cloud_shadow(root.x, root.y / 420.0), texel.w);
}

struct Ground {
    @builtin(position) position: vec4f,
    @location(0) shown: vec3f,
    // Pixels below the crest.
    @location(1) inside: f32,
    // Its place, leaning with the wind, and the strength of its stalks.
    @location(2) stalks: vec3f,
}

struct Blade {
    @builtin(position) position: vec4f,
    @location(0) shown: vec3f,
    // For a blade, the pixels inside each of its two edges. For a bloom, the radii from its middle.
    @location(1) inside: vec2f,
    // The pixels in a bloom's shorter radius, or 0 for a blade, and its opacity.
    @location(2) @interpolate(flat) bloom: vec2f,
}

// With few blades, the ground between them stands in for the rest, and glows as they would.
const SHEEN = select(0.24, 0.08, HIGH_QUALITY);
// Multiplies the developed colour of a flower's petals.
const BLOOM_HEART = vec3f(0.9, 0.72, 0.25);

fn parallax_at(depth: f32) -> f32 {
    return 0.93 + 0.5 * depth;
}

// The foreground is darker, which frames the picture and leads the eye to the tree.
fn foreground_shade(depth: f32) -> f32 {
    return 1.0 - mix(0.76 - 0.14 * land.dusk, 0.35, land.snow) * smoothstep(0.1, 0.95, depth);
}

// The lantern lights the tips of the grass, which are some way above its roots.
fn lamps_at(soil: Soil, root: vec2f) -> vec3f {
    return 0.4 * (FIREFLY_POOL * soil.fireflies + lamplight(root - vec2f(0.0, 70.0)));
}

fn ground_light(soil: Soil, root: vec2f, depth: f32) -> vec3f {
    let key = light(KEY_LIGHT) * soil.sunlit * (0.07 + 0.7 * saturate(-land.key.y) + SHEEN * backlight());
    // Snow lies in drifts, whose crests catch the light.
    let drifts = mix(1.0, 0.15 + 2.2 * soil.dryness * soil.dryness, land.snow);
    let straw = land.palette.blades[1].rgb * soil.dryness * SHEEN * (1.0 - land.snow);
    let albedo = land.palette.turf.rgb * (0.75 + 0.5 * soil.dryness) + 0.6 * straw;
    let heavens = light(SKY_LIGHT) * (0.55 + 0.25 * drifts) + key * drifts;
    return seen(albedo) * heavens * foreground_shade(depth) + albedo * lamps_at(soil, root);
}

@vertex
fn ground_vertex(
    // Its place, its depth in the meadow, and how far it is below the crest.
    @location(0) site: vec4f,
) -> Ground {
    let place = site.xy;
    let depth = site.z;
    let below_crest = site.w;
    // The top row is raised a pixel, to make room for a smooth edge.
    let lift = select(0.0, view.pixel, depth == 0.0);
    let soil = soil_at(place);
    let colour = ground_light(soil, place, depth) + 0.25 * glare(place);
    let leaning = place.x + 0.2 * land.side * below_crest - 5.0 * push_of(soil);
    // Stalks that are finer than the pixels would shimmer.
    let strength = mix(0.13 + 0.12 * depth, 0.035, land.snow) * smoothstep_down(1.2, 3.0, view.pixel);
    let away = 60.0 * sqrt(below_crest + 12.0);
    // On snow the same pattern lies on its side, as ripples that the wind has carved.
    let stalks = vec3f(mix(vec2f(leaning, away), vec2f(0.16 * away + 0.012 * place.x, 1.3 * place.x), land.snow), strength);
    let position = project(place - vec2f(0.0, lift), parallax_at(depth));
    return Ground(position, develop(colour), (below_crest - lift) / view.pixel, stalks);
}

@fragment
fn ground_fragment(ground: Ground) -> @location(0) vec4f {
    // Waves that bend each other pass for the short grass between the blades.
    let place = ground.stalks.xy;
    let tufts = wave(place.x * 0.0613 + 0.6 * wave(place.x * 0.0173 + place.y * 0.0041));
    let stalks = wave(place.x * 0.137 + 0.3 * tufts) * wave(place.y * 0.0036 + 0.5 * tufts + place.x * 0.0291);
    let shown = ground.shown * (1.0 + ground.stalks.z * stalks);
    let opacity = saturate(ground.inside + 0.5);
    // The stalks are dither enough where every instruction counts.
    return select(premultiply(shown, opacity), dither_layer(shown, opacity, ground.position.xy), HIGH_QUALITY);
}

fn push_of(soil: Soil) -> f32 {
    return soil.wind / (1.0 + 0.3 * abs(soil.wind));
}

// The angle in radians between a stalk's root and its tip.
fn bend_of(lean: f32, push: f32, luck: f32) -> f32 {
    let shiver = wave(land.phases.x * floor(30.0 + 40.0 * luck) + luck * 17.0);
    return clamp(lean + push * (0.5 + 0.3 * luck + 0.1 * shiver), -2.3, 2.3);
}

// Across an arc of length 1 that turns through `angle`, by the first terms of the sine and cosine.
fn chord(angle: f32) -> vec2f {
    let squared = angle * angle;
    return vec2f(angle * (0.5 - squared / 27.0), -1.0 + squared * (1.0 / 6.0 - squared / 135.0));
}

// How much light comes through the grass here. It pools under the sun, and along the crest.
fn glow_at(x: f32, depth: f32) -> f32 {
    return backlight() * (0.25 + 3.0 * falloff(vec2f(x - land.sun.x, 0.0), 400.0)) * (1.4 - 0.9 * depth);
}

// A blade, or the head of a wild flower at the tip of an unseen one.
@vertex
fn blade_vertex(
    // Its root, its depth in the meadow, and the radius of its bloom if it is one.
    @location(0) site: vec4f,
    // Its length, its half width here, and its lean in radians. For a bloom, the second and the last are its corner.
    @location(1) form: vec4f,
    // The share of the way to its tip, which edge, its tint, and how much of a seed head it is here.
    // For a bloom the last is which colour it has.
    @location(2) traits: vec4f,
) -> Blade {
    let root = site.xy;
    let depth = site.z;
    let is_bloom = site.w > 0.0;
    let soil = soil_at(root);
    let along = traits.x;
    let luck = fract(traits.z * 23.0);
    let push = push_of(soil);
    let angle = bend_of(form.z, push, luck) * along;
    let squared = angle * angle;
    let normal = normalize(vec2f(1.0 - squared * (0.5 - squared / 29.0), angle * (1.0 - squared / 7.5)));

    let edge = traits.y * 2.0 - 1.0;
    let reach = form.y + 0.6 * view.pixel;
    // A bloom faces up, so it is seen as an ellipse. One smaller than a pixel gets fainter instead.
    let size = site.w * vec2f(1.0, 0.5 + 0.35 * fract(luck * 7.0));
    let drawn = max(size, vec2f(view.pixel));
    let corner = form.yw * (1.0 + 0.5 * view.pixel / drawn);
    let from_spine = select(vec2f(edge * reach, 0.0), corner * drawn, is_bloom);
    let place = root + form.x * along * chord(angle) + rotate(from_spine, normal);

    let palette = land.palette;
    let green = mix(palette.blades[0].rgb, palette.blades[1].rgb, saturate(soil.dryness + 0.7 * (traits.z - 0.5)));
    let stalk = mix(green, mix(palette.seed_heads[0].rgb, palette.seed_heads[1].rgb, step(0.6, luck)), traits.w);
    let albedo = select(stalk, 0.8 * mix(palette.petals[0].rgb, palette.petals[1].rgb, traits.w), is_bloom);
    // A blade that a gust lays over shows the sky its pale side, so gusts are seen as waves of light.
    let laid = saturate(abs(push) * 1.1 - 0.45);
    let through = glow_at(place.x, depth) * (0.15 + luck * luck);
    let from_above = 0.6 * saturate(-land.key.y) * (0.5 + luck);
    let key = light(KEY_LIGHT) * soil.sunlit * along * (0.08 + from_above + 0.55 * through);
    let sky = light(SKY_LIGHT) * (0.6 + 0.4 * along);
    let tip = seen(albedo) * (sky + key) * (0.72 + 0.85 * laid) * foreground_shade(depth)
        + (min(albedo, vec3f(0.25)) + 0.06) * lamps_at(soil, root) * (1.0 + 4.0 * luck);
    let colour = mix(ground_light(soil, root, depth), tip, saturate(1.5 * along)) + 0.25 * glare(place);
    return Blade(
        project(place, parallax_at(depth)),
        develop(colour),
        select((form.y + vec2f(edge, -edge) * reach) / view.pixel, corner, is_bloom),
        select(vec2f(0.0), vec2f(drawn.y / view.pixel, size.x * size.y / (drawn.x * drawn.y)), is_bloom),
    );
}

// From about -0.5 between the petals to 0.5 along them.
fn petals(place: vec2f, squared: f32) -> f32 {
    if !HIGH_QUALITY {
        return min(5.0 * min(abs(place.x), abs(place.y)) - 1.3, 0.5);
    }
    // The cosine of five times the angle, by Chebyshev's polynomial.
    let cosine = place.x * inverseSqrt(squared + 1e-4);
    return 0.5 * cosine * (5.0 + cosine * cosine * (16.0 * cosine * cosine - 20.0));
}

@fragment
fn blade_fragment(blade: Blade) -> @location(0) vec4f {
    let is_bloom = blade.bloom.x > 0.0;
    let squared = dot(blade.inside, blade.inside);
    let within = 0.4 + 0.26 * petals(blade.inside, squared) - 0.55 * squared;
    let bloom = blade.bloom.y * saturate(within * blade.bloom.x + 0.5);
    let heart = select(0.0, saturate(1.3 - 9.0 * squared), is_bloom && HIGH_QUALITY);
    // The share of the pixel between the two edges, which is right even for a blade thinner than it.
    let covered = saturate(blade.inside + 0.5);
    let opacity = select(max(covered.x + covered.y - 1.0, 0.0), bloom, is_bloom);
    return premultiply(blade.shown * mix(vec3f(1.0), BLOOM_HEART, heart), opacity);
}

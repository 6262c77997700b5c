// Stone and coral. The vertex stage lights a whole form, and the atlas adds its relief.

// Light, bloom and cover: `relief.rs` explains each.
@group(1) @binding(1) var atlas: texture_2d<f32>;
@group(1) @binding(2) var tiling: sampler;

struct Ground {
    @location(0) place: vec2f,
    @location(1) uv: vec2f,
    // The part of the form's normal that lies in the screen.
    @location(2) normal: vec2f,
    // On stone, how far inside its outline this is, and how much of that full cover adds. Then its opacity at its foot.
    @location(3) edge: vec3f,
    @location(4) distance: f32,
    // From 0 at the foot of a form to 1 where nothing shades it.
    @location(5) exposure: f32,
    // From the first colour of coral to the last.
    @location(6) hue: f32,
    // 1 for coral, or 0 for stone.
    @location(7) coral: f32,
    // How far the surge moves it, and where its root is.
    @location(8) sway: vec2f,
    // How much of it the mist along the floor hides.
    @location(9) mist: f32,
}

struct Land {
    @builtin(position) position: vec4f,
    // In the atlas; then the pixels inside the outline, and the opacity at the foot.
    @location(0) @interpolate(linear) place: vec4f,
    @location(1) @interpolate(linear) shadow: vec3f,
    // What full light adds to that.
    @location(2) @interpolate(linear) sun: vec3f,
    // What full light adds again, where there is bloom.
    @location(3) @interpolate(linear) bloom: vec3f,
    // The pixels that full cover adds, the strength of the net of light, the phase, and a pixel in rims.
    @location(4) @interpolate(flat) whole: vec4f,
    // In the net of light.
    @location(5) @interpolate(linear) net: vec2f,
    // Its colour where it is not carved, and the share by which the light on a ledge brightens that.
    @location(6) @interpolate(linear) even: vec4f,
}

// Also in `scenery.rs`.
const SAND_DISTANCE = 0.5;

// Where stone is not carved it takes this share of full light, and more within this far of its outline.
const EVEN_LIGHT = 0.1;
const RIM = 10.0;
// The light that coral gives of itself, as a share of its colour.
const FLUORESCENCE = 0.5;
// The share of its own colour that the best lit coral keeps. The rest is the water's.
const CORAL_COLOUR = 0.92;

// The sand is drawn over whatever stands beyond it, which must be lost in mist by its straight far edge.
fn is_beyond_sand(distance: f32) -> bool {
    return distance > SAND_DISTANCE && sea.bottom < sea.screen.y;
}

fn coral_colour(hue: f32) -> vec3f {
    let warm = mix(sea.colours.coral[1], sea.colours.coral[0], smoothstep(0.25, 0.55, hue));
    return mix(warm, sea.colours.coral[2], smoothstep(0.65, 0.95, hue)).rgb;
}

@vertex
fn land_vertex(ground: Ground) -> Land {
    let distance = ground.distance;
    var world = on_screen(ground.place, distance) + vec2f(ground.sway.x * surge(ground.sway.y, 100.0), 0.0);
    world.y = select(world.y, min(world.y, sea.bottom), is_beyond_sand(distance));
    let water = water_at(gloom(world));
    let toward_sun = normalize(vec2f(sea.sun - world.x, -0.9 * sea.screen.y));
    let facing = saturate(0.42 + 0.62 * dot(ground.normal, toward_sun));
    // The nearest land stands in shade, and frames the rest.
    let open = mix(0.85, 1.0, smoothstep(0.04, 0.23, distance)) * ground.exposure * facing;
    let daylight = 0.62 * sqrt(sea.colours.hue.rgb) + 4.6 * sunlight(world) * sheaf(world);
    let sun = (tinted_sun(world) * daylight + 6.0 * water) * open;
    // Coral keeps a little more of its red than the depth would leave it, as it does to a diver's eye.
    let warm_sun = (sea.colours.sun.rgb * (2.8 * sunlight(world) + 0.5) * (0.75 + 0.6 * sheaf(world)) + 0.4 * sea.colours.glow.rgb) * open;
    // Only its top shows that colour. Below, it is as blue as the stone.
    let crown = smoothstep(0.1, 0.95, ground.exposure);
    let pigment = mix(0.42 * sea.colours.hue.rgb, coral_colour(ground.hue), CORAL_COLOUR * crown);
    let living = pigment * (warm_sun + 0.35 * sun) * mix(0.45, 0.85, crown);
    // Its tips fluoresce, and so keep their colour in the shade.
    let fluorescence = (FLUORESCENCE + 0.6 * sea.colours.glow.g) * pigment * crown * (1.0 - distance);
    let body = mix(sea.colours.rock.rgb * sun * mix(open, 1.0, 0.2), 1.1 * living + 0.1 * sun + 0.25 * fluorescence, ground.coral);
    let crust = (0.35 * living + 0.45 * sun) * open;
    let tips = 1.5 * living + 0.2 * sun + fluorescence;
    let bloom = mix(crust + 0.03 * fluorescence, tips, ground.coral);

    let dark = water * (mix(0.42, 0.33, smoothstep(0.23, 0.6, distance)) + 0.05 * ground.exposure) * min(0.62 + 1.7 * distance, 1.0);
    // The shafts fall before the far ranges.
    let shafts = (veil(world, water) - water) * smoothstep(0.3, 1.1, distance) * 0.6;
    let shadow = mix(mix(dark, water, 0.34 * distance * distance), water, ground.mist) + shafts;
    let clear = mix(clarity(distance), 0.5 * sqrt(sea.colours.hue.rgb), 0.55 * distance) * (1.0 - ground.mist);
    let shown = mat3x3f(develop(shadow), develop(shadow + body * clear), develop(shadow + bloom * clear));
    let even = mix(shown[0], shown[1], EVEN_LIGHT);
    let contrast = length(shown[1] - shown[0]) / (length(even) + 1e-4);
    return Land(
        to_clip(world),
        vec4f(ground.uv, ground.edge.x / view.pixel + 1.0 - ground.coral, ground.edge.z),
        shown[0],
        shown[1] - shown[0],
        shown[2] - shown[1],
        vec4f(max(ground.edge.y / view.pixel - 1.0, ground.coral), 1.0 - distance, sea.phase, view.pixel / RIM),
        ground.place / vec2f(80.0, 46.0) / (1.2 - distance),
        vec4f(even, 1.3 * contrast),
    );
}

fn relief_of(land: Land) -> vec3f {
    return textureSampleLevel(atlas, tiling, land.place.xy, 0.0).rgb;
}

// The soft pixel at the edge lies within the erosion, so that the stone is solid below that at any scale.
fn within_outline(land: Land, cover: f32) -> f32 {
    return saturate(land.place.z + cover * land.whole.x);
}

// Broken strata, each lit on top and lost in shade below, which come and go along the cliff.
fn with_ledges(land: Land) -> vec3f {
    let turns = land.net.x * vec2f(0.17, 0.61) + land.net.y * vec2f(0.27, -0.23);
    let zigzag = abs(turns - round(turns));
    let below = fract(0.58 * land.net.y + 0.09 * land.net.x - dot(zigzag, vec2f(1.1, 0.32)));
    let ledge = min(9.0 * below, (1.0 - below) * (1.0 - below)) * max(1.3 - 3.4 * zigzag.x, 0.0);
    return land.even.rgb * (1.0 + land.even.w * ledge);
}

@fragment
fn carved_fragment(land: Land) -> @location(0) vec4f {
    var relief = relief_of(land);
    if HIGH_QUALITY {
        relief.r *= 1.0 + 0.7 * land.whole.y * relief.r * (caustics(land.net + 0.9 * relief.b, land.whole.z) - 0.15);
    }
    let shown = land.shadow + relief.r * (land.sun + relief.g * land.bloom);
    let opacity = within_outline(land, relief.b) * saturate(land.place.w);
    // At low quality its own grain hides any bands.
    return select(premultiply(shown, opacity), dither(shown, land.position.xy) * opacity, HIGH_QUALITY);
}

// Stone so far off that nothing can be seen to grow on it.
@fragment
fn distant_fragment(land: Land) -> @location(0) vec4f {
    let footing = saturate(land.place.w);
    if HIGH_QUALITY {
        let relief = relief_of(land);
        let shown = land.shadow + (0.3 * EVEN_LIGHT + relief.r) * land.sun;
        return dither(shown, land.position.xy) * within_outline(land, relief.b) * footing;
    }
    // In place of the atlas, parabolas heap boulders along the crest and cut ledges in the cliffs.
    let turns = land.net.x * vec3f(0.31, -0.83, 0.9) + land.net.y * vec3f(0.13, 0.37, 0.71);
    let centred = turns - round(turns);
    let inside = land.place.z + land.whole.x * (1.0 - dot(centred * centred, vec3f(2.0, 1.3, 0.7)));
    let rim = saturate(1.0 - inside * land.whole.w);
    let shown = with_ledges(land) + rim * rim * (0.2 + 3.0 * centred.x * centred.x) * land.sun;
    return dither(shown, land.position.xy) * saturate(inside) * footing;
}

// These two need neither the atlas nor blending, and so cost little more than the water that they hide.
@fragment
fn cliff_fragment(land: Land) -> @location(0) vec4f {
    return dither(with_ledges(land), land.position.xy);
}

@fragment
fn mass_fragment(land: Land) -> @location(0) vec4f {
    return dither(land.shadow, land.position.xy);
}

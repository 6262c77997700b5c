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
    @location(0) place: vec4f,
    @location(1) shadow: vec3f,
    // What full light adds to that.
    @location(2) sun: vec3f,
    // What full light adds again, where there is bloom.
    @location(3) bloom: vec3f,
    // The pixels that full cover adds, the strength of the net of light, and the phase.
    @location(4) @interpolate(flat) whole: vec3f,
    // In the net of light.
    @location(5) net: vec2f,
    // Without the atlas: how much full light adds, and its place along and across the strata.
    @location(6) gain: f32,
    @location(7) strata: vec2f,
    // The colour of that light, which is the same all over.
    @location(8) @interpolate(flat) hue: vec3f,
    @location(9) @interpolate(flat) last_column: i32,
}

// Also in `scenery.rs`.
const SAND_DISTANCE = 0.5;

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
    let open = mix(0.16, 1.0, smoothstep(0.04, 0.23, distance)) * ground.exposure * facing;
    let sun = (tinted_sun(world) * (3.8 * sunlight(world) + 0.22) + 5.5 * water) * open;
    // Coral keeps a little more of its red than the depth would leave it, as it does to a diver's eye.
    let warm_sun = (sea.colours.sun.rgb * (2.8 * sunlight(world) + 0.26) + 0.4 * sea.colours.glow.rgb) * open;
    let living = coral_colour(ground.hue) * (warm_sun + 0.35 * sun);
    let body = mix(sea.colours.rock.rgb * sun * mix(open, 1.0, 0.4), 0.8 * living + 0.2 * sun, ground.coral);
    let crust = ((0.85 - 0.6 * distance) * living + 0.36 * sun) * open;
    let bloom = mix(crust, 1.2 * living + 0.15 * warm_sun + 0.4 * sun, ground.coral);

    let dark = water * (0.28 + 0.08 * ground.exposure) * min(0.15 + 3.8 * distance, 1.0);
    let shadow = mix(mix(dark, water, 0.42 * distance * distance), water, ground.mist);
    let clear = mix(clarity(distance), vec3f(0.16, 0.4, 0.4), 0.48 * distance) * (1.0 - ground.mist);
    let shown = mat3x3f(develop(shadow), develop(shadow + body * clear), develop(shadow + bloom * clear));
    let texels = vec2f(textureDimensions(atlas));
    return Land(
        to_clip(world),
        vec4f(select(ground.uv * texels, ground.uv, HIGH_QUALITY), ground.edge.x / view.pixel, ground.edge.z),
        shown[0],
        shown[1] - shown[0],
        shown[2] - shown[1],
        vec3f(ground.edge.y / view.pixel + ground.coral, 1.0 - distance, sea.phase),
        ground.place / vec2f(80.0, 46.0) / (1.2 - distance),
        length(shown[1] - shown[0]),
        ground.uv * mat2x2f(3.0, 4.0, 1.0, 17.0),
        normalize(sqrt(sea.colours.rock.rgb * sea.colours.hue.rgb) + 0.1),
        i32(texels.x) - 1,
    );
}

fn colour_of(land: Land, relief: vec3f) -> vec3f {
    return land.shadow + relief.r * (land.sun + relief.g * land.bloom);
}

fn within_outline(land: Land, cover: f32) -> f32 {
    return saturate(land.place.z + cover * land.whole.x);
}

@fragment
fn carved_fragment(land: Land) -> @location(0) vec4f {
    let footing = saturate(land.place.w);
    if !HIGH_QUALITY {
        // Its own grain hides any bands, so it needs no dither.
        let relief = textureLoad(atlas, vec2i(i32(land.place.x) & land.last_column, i32(land.place.y)), 0).rgb;
        return premultiply(colour_of(land, relief), within_outline(land, relief.b) * footing);
    }
    var relief = textureSampleLevel(atlas, tiling, land.place.xy, 0.0).rgb;
    relief.r *= 1.0 + 0.7 * land.whole.y * relief.r * (caustics(land.net + 0.9 * relief.b, land.whole.z) - 0.15);
    return dither(colour_of(land, relief), land.position.xy) * within_outline(land, relief.b) * footing;
}

// Strata in place of the atlas, at half the cost: each is lit on top, and undercut.
@fragment
fn plain_fragment(land: Land) -> @location(0) vec4f {
    let at = land.strata;
    let level = at.y + 0.11 * wave(at.x);
    let within = level - floor(level);
    let ledge = min(within, 8.0 - 8.0 * within);
    // Each stratum juts out in places of its own.
    let jut = ledge * (0.55 + 0.45 * wave(0.7 * at.x + 0.382 * floor(level)));
    let shown = land.shadow + land.hue * (land.gain * (0.1 + 0.55 * jut));
    return dither(shown, land.position.xy) * within_outline(land, 0.45 + 0.4 * jut);
}

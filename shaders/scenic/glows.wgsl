// Whatever shines: sparks (stars, meteors, fireflies and lamps), and the moon.

const MOON_RADIUS = 33.0;
const HIGH_MOON = vec3f(1.15, 1.1, 0.98);
const LOW_MOON = vec3f(1.2, 0.71, 0.35);
// Redder than its light, since the tone curve turns a bright orange to yellow.
const LAMP_COLOUR = vec3f(4.0, 0.58, 0.12);
const EARTHSHINE = 0.006;
const FIREFLY_COLOUR = vec3f(0.85, 1.0, 0.16);
// The radius of a firefly's halo, in radii of its core.
const HALO = select(6.5, 10.0, HIGH_QUALITY);
// The kinds of spark that `glows.rs` numbers.
const STAR = 0u;
const METEOR = 1u;
const FIREFLY = 2u;

struct Spark {
    @builtin(position) position: vec4f,
    // From -1 to 1 across its halo.
    @location(0) place: vec2f,
    @location(1) @interpolate(flat) shown: vec3f,
    // The inverse square of its core's radius, and the strengths of its core, halo and dark body.
    @location(2) @interpolate(flat) shape: vec4f,
}

// The share of a star's or a meteor's light that is seen.
fn starlight(place: vec2f, level: f32, tint: f32, kind: u32) -> f32 {
    let elevation = elevation_of(place);
    // Stars twinkle most low down, and the brightest come out first.
    let rate = floor(40.0 + 50.0 * fract(tint * 37.0));
    let unsteadiness = select(0.0, 0.4, kind == STAR) / (1.0 + 2.0 * elevation);
    let twinkle = 1.0 + unsteadiness * wave(land.phases.y * rate + tint * 91.0);
    let out = smoothstep(0.0, 0.45, land.darkness - 0.55 * (1.0 - level));
    let dazzle = smoothstep(MOON_RADIUS, 5.0 * MOON_RADIUS, distance(place, land.moon));
    return twinkle * out * dazzle * smoothstep(0.01, 0.2, elevation) * clear_of_cloud(place);
}

@vertex
fn spark_vertex(
    @builtin(vertex_index) index: u32,
    // Its centre, and half of the line that it is drawn out along.
    @location(0) line: vec4f,
    // Its radius, its level, its tint, and its parallax unless it is in the sky.
    @location(1) form: vec4f,
    @location(2) kind: u32,
) -> Spark {
    let radius = form.x;
    let level = form.y;
    let tint = form.z;
    // A core smaller than a pixel would flicker as it moves, so it gets fainter instead.
    let size = select(radius, radius * mix(0.55, 1.0, level), kind == FIREFLY);
    let core = max(size, 1.25 * view.pixel);
    let kept = size / core;
    let place = line.xy + select(vec2f(0.0), land.galaxy, kind == STAR);
    let parallax = select(form.w, SKY_PARALLAX, kind <= METEOR);
    var reach = core * select(1.0, HALO, level > 0.0);
    var strengths = vec3f(1.3, 0.12 + 0.36 * land.darkness, 0.0) * level * kept;
    var colour = LAMP_COLOUR;
    if kind <= METEOR {
        reach = core * (1.0 + 3.0 * level * level);
        colour = mix(vec3f(0.6, 0.75, 1.0), vec3f(1.0, 0.78, 0.55), tint) * 2.2;
        strengths = vec3f(level, 0.2 * level * level, 0.0) * kept * starlight(place, level, tint, kind);
    } else if kind == FIREFLY {
        colour = FIREFLY_COLOUR * vec3f(1.0 + 0.5 * tint, 1.0, 1.0) * 2.4;
        // Its dark body is seen among the grass, but lost against the haze beyond.
        strengths.z = 0.3 * kept * kept * (1.0 - level) * saturate((place.y - land.meadow.y) / 60.0 - 0.6);
    } else {
        // Windows are lit one by one as it gets dark.
        strengths *= vec3f(1.3, 0.7, 0.0) * saturate(1.0 + 4.0 * (land.darkness - tint));
    }
    let corner = quad_corner(index & 3u);
    let span = length(line.zw);
    let along = select(vec2f(1.0, 0.0), line.zw / span, span > 0.0);
    let position = project(place + rotate(corner * vec2f(reach * (1.0 + span / core), reach), along), parallax);
    return Spark(position, corner, develop(colour), vec4f(reach * reach / (core * core), strengths));
}

@fragment
fn spark_fragment(spark: Spark) -> @location(0) vec4f {
    let squared = dot(spark.place, spark.place);
    let core = saturate(1.0 - squared * spark.shape.x);
    let fall = saturate(1.0 - squared);
    let shine = min(spark.shape.y * core * core + spark.shape.z * fall * fall / (1.0 + 14.0 * squared), 1.0);
    return vec4f(for_target(spark.shown) * shine, min(0.75 * shine + spark.shape.w * core, 1.0));
}

struct Moon {
    @builtin(position) position: vec4f,
    // In radii from its middle, and in the backdrop.
    @location(0) place: vec4f,
    // With the width of its edge, in radii.
    @location(1) colour: vec4f,
    // Toward the sun, and its opacity.
    @location(2) @interpolate(flat) sunward: vec4f,
    // It shows only against a dark sky.
    @location(3) @interpolate(flat) earthshine: f32,
}

@vertex
fn moon_vertex(@builtin(vertex_index) index: u32) -> Moon {
    let place = quad_corner(index) * (1.0 + view.pixel / MOON_RADIUS);
    let in_sky = land.moon + place * MOON_RADIUS;
    let colour = mix(LOW_MOON, HIGH_MOON, smoothstep(0.0, 0.25, elevation_of(in_sky)));
    let turn = direction_of(TAU * land.moon_phase);
    return Moon(
        project(in_sky, SKY_PARALLAX),
        vec4f(place, in_backdrop(in_sky)),
        vec4f(colour, 1.4 * view.pixel / MOON_RADIUS),
        vec4f(abs(turn.y) * land.moon_sunward, -turn.x, smoothstep_down(-0.06, -0.025, land.sun_elevation)),
        EARTHSHINE * land.darkness * land.darkness,
    );
}

fn moon_face(place: vec2f, sunward: vec3f, earthshine: f32) -> f32 {
    let normal = vec3f(place, sqrt(max(1.0 - dot(place, place), 0.0)));
    let ground = noise_at(place / (1.0 + 0.45 * normal.z) * 0.36 + vec2f(0.3, 0.62));
    let seas = 1.0 - 0.62 * smoothstep(-0.14, 0.2, ground.x) + 0.22 * ground.y;
    let lit = saturate(2.3 * (dot(normal, sunward) + 0.04 + 0.07 * ground.y));
    return seas * (lit * lit * (2.0 - lit) + earthshine);
}

@fragment
fn moon_fragment(moon: Moon) -> @location(0) vec4f {
    let face = moon_face(moon.place.xy, moon.sunward.xyz, moon.earthshine);
    let clear = 1.0 - 0.94 * backdrop_at(moon.place.zw).a;
    let opacity = coverage(length(moon.place.xy) - 1.0, moon.colour.w) * clear * moon.sunward.w;
    // The air is in front of the moon, so its dark side is as bright as the sky.
    return vec4f(for_target(develop(moon.colour.rgb * face)), sqrt(saturate(0.8 * face))) * opacity;
}

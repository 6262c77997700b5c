// Whatever shines: sparks (stars, meteors, fireflies and the lantern), and the discs of the sun and the moon.

const SUN_RADIUS = 25.0;
const MOON_RADIUS = 33.0;
// The radius of a firefly's halo, in radii of its core.
const HALO = select(7.0, 10.0, HIGH_QUALITY);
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

@vertex
fn spark_vertex(
    @builtin(vertex_index) index: u32,
    @location(0) centre: vec2f,
    @location(1) streak: vec2f,
    @location(2) radius: f32,
    @location(3) level: f32,
    @location(4) tint: f32,
    @location(5) kind: u32,
) -> Spark {
    // A core smaller than a pixel would flicker as it moves, so it gets fainter instead.
    let size = select(radius, radius * mix(0.55, 1.0, level), kind == FIREFLY);
    let core = max(size, 1.25 * view.pixel);
    let kept = size / core;
    var place = centre;
    var parallax = SKY_PARALLAX;
    var reach = core * (1.0 + 3.0 * level * level);
    var colour = mix(vec3f(0.6, 0.75, 1.0), vec3f(1.0, 0.78, 0.55), tint) * 2.2;
    var strengths = vec3f(level, 0.2 * level * level, 0.0) * kept;
    if kind <= METEOR {
        if kind == STAR {
            place += land.galaxy;
        }
        let elevation = elevation_of(place);
        // Stars twinkle most low down, and the brightest come out first.
        let rate = floor(40.0 + 50.0 * fract(tint * 37.0));
        let unsteadiness = select(0.0, 0.4, kind == STAR) / (1.0 + 2.0 * elevation);
        let twinkle = 1.0 + unsteadiness * wave(land.phases.y * rate + tint * 91.0);
        let out = smoothstep(0.0, 0.45, land.darkness - 0.55 * (1.0 - level));
        let dazzle = smoothstep(MOON_RADIUS, 5.0 * MOON_RADIUS, distance(place, land.moon));
        strengths *= twinkle * out * dazzle * smoothstep(0.01, 0.2, elevation) * clear_of_cloud(place);
    } else {
        parallax = 1.0;
        reach = core * select(1.0, HALO, level > 0.0);
        let is_firefly = kind == FIREFLY;
        colour = select(LANTERN_COLOUR * 4.0, FIREFLY_COLOUR * vec3f(1.0 + 0.5 * tint, 1.0, 1.0) * 2.4, is_firefly);
        // Its dark body is seen among the grass, but lost against the haze beyond.
        let body = select(0.0, 0.3, is_firefly) * kept * (1.0 - level) * saturate((place.y - land.meadow.y) / 60.0 - 0.6);
        strengths = vec3f(1.3 * level, (0.12 + 0.36 * land.darkness) * level, body) * kept;
    }
    let corner = quad_corner(index);
    let span = length(streak);
    let along = select(vec2f(1.0, 0.0), streak / span, span > 0.0);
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

struct Disc {
    @builtin(position) position: vec4f,
    // In radii from its middle.
    @location(0) place: vec2f,
    @location(1) in_sky: vec2f,
    @location(2) @interpolate(flat) is_moon: u32,
}

// Two instances: the sun, then the moon.
@vertex
fn disc_vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) is_moon: u32) -> Disc {
    // Refraction flattens a setting sun.
    let sun = SUN_RADIUS * vec2f(1.0, 0.86 + 0.14 * smoothstep(0.0, 0.09, land.sun_elevation));
    let radii = select(sun, vec2f(MOON_RADIUS), is_moon == 1u);
    let place = quad_corner(index) * (1.15 + view.pixel / radii);
    let in_sky = select(land.sun, land.moon, is_moon == 1u) + place * radii;
    return Disc(project(in_sky, SKY_PARALLAX), place, in_sky, is_moon);
}

fn moon_face(place: vec2f) -> vec3f {
    let normal = vec3f(place, sqrt(max(1.0 - dot(place, place), 0.0)));
    let turn = direction_of(TAU * land.moon_phase);
    let sunward = vec3f(abs(turn.y) * land.moon_sunward, -turn.x);
    let ground = noise_at(place / (1.0 + 0.45 * normal.z) * 0.27 + vec2f(0.3, 0.62));
    let seas = 1.0 - 0.58 * smoothstep(-0.15, 0.3, ground.x) + 0.14 * ground.y;
    return vec3f(1.0, 0.96, 0.86) * seas * smoothstep(-0.03, 0.3, dot(normal, sunward) + 0.04 * ground.y);
}

@fragment
fn disc_fragment(disc: Disc) -> @location(0) vec4f {
    let rim = length(disc.place) - 1.0;
    let clear = clear_of_cloud(disc.in_sky);
    if disc.is_moon == 0u {
        // Its lower edge is seen through more air, and is redder.
        let colour = light(SUN_DISC) * vec3f(1.0, 1.0 - 0.22 * disc.place.y, 1.0);
        // The brighter it is, the more its edge is lost in its own glare.
        let blur = 0.1 + 0.2 * smoothstep(0.0, 0.06, land.sun_elevation);
        return finish_layer(colour, coverage(rim, blur + view.pixel / SUN_RADIUS) * mix(0.1, 1.0, clear));
    }
    // The air is in front of the moon, so its dark side is as bright as the sky.
    let low = 1.0 - smoothstep(0.0, 0.25, elevation_of(disc.in_sky));
    let face = (moon_face(disc.place) + 0.002 * land.darkness) * mix(vec3f(1.0), vec3f(0.9, 0.55, 0.3), low);
    let shown = develop(face * 1.35);
    let emerged = smoothstep(0.0, -0.1, land.sun_elevation);
    let strength = coverage(rim, 1.4 * view.pixel / MOON_RADIUS) * mix(0.06, 1.0, clear) * emerged;
    return vec4f(for_target(shown), shown.g / max(view.fade, 1e-3)) * strength;
}

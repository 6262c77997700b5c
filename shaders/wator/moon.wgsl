// The moon, with its phases and its seas, behind the banks of cloud.

// How far its glare reaches, in radii.
const GLARE_RADII = 2.4;
// The side that stays lit as it wanes.
const SUNWARD = vec2f(-0.83, 0.56);

struct Moon {
    @builtin(position) position: vec4f,
    // In radii from its centre, and a pixel's width in radii.
    @location(0) place: vec3f,
    @location(1) sky_place: vec2f,
    @location(2) @interpolate(flat) shown: vec3f,
    @location(3) @interpolate(flat) to_sun: vec3f,
}

@vertex
fn moon_vertex(@builtin(vertex_index) vertex: u32) -> Moon {
    let place = quad_corner(vertex) * GLARE_RADII;
    let radius = sea.colours.moon.a;
    // Its centre alone follows the horizon's curve, which would bend the disc.
    let screen = sky_to_screen(moon_place()) + place * radius * (2.0 * SKY_UNIT) / view.world_size;
    let sun = direction_of(sea.moon_phase);
    return Moon(
        screen_to_clip(screen),
        vec3f(place, 1.5 * view.pixel / (radius * SKY_UNIT)),
        sky_place(screen),
        develop(3.4 * moon_tint() * moon_tint()),
        vec3f(sun.y * SUNWARD, sun.x),
    );
}

@fragment
fn moon_fragment(moon: Moon) -> @location(0) vec4f {
    let reach = length(moon.place.xy);
    let normal = vec3f(moon.place.xy, sqrt(saturate(1.0 - reach * reach)));
    // Its seas crowd toward the limb, as on a ball.
    let seas = textureSampleLevel(banks_picture, wrapping, vec2f(0.3, 0.4) + normal.xy / (1.0 + normal.z) * vec2f(0.05, 0.2), 0.0).w;
    let day = smoothstep(-0.08, 0.3, dot(normal, moon.to_sun) + 0.3 * (1.0 - normal.z) * max(moon.to_sun.z, 0.0) - 0.1 * seas);
    let from_light = distance(moon.place.xy, 0.3 * (1.0 - moon.to_sun.z) * SUNWARD);
    let glare = saturate(1.0 - max(from_light, reach) / GLARE_RADII);
    let face = day * (1.0 - 0.26 * seas) * coverage(reach - 1.0, moon.place.z);
    let light = mix(min(glare * glare * glare, 0.2) * (0.75 + 0.55 * moon.to_sun.z), 1.0, face);
    return premultiply(moon.shown, light * between_banks(moon.sky_place));
}

// The light that alarmed fish scatter into the water: the sun off their flanks, or plankton by night.

struct Halo {
    @builtin(position) position: vec4f,
    @location(0) place: vec2f,
    @location(1) @interpolate(flat) shown: vec3f,
}

const HALO_RADIUS = 62.0;
const HALO_STRENGTH = 0.1;
// A calmer fish has none, which saves drawing most of them.
const LEAST_ALARM = 0.3;

@vertex
fn halo_vertex(
    @builtin(vertex_index) index: u32,
    @location(0) places: vec4f,
    @location(5) traits: vec4f,
) -> Halo {
    let centre = on_screen(mix(places.xy, places.zw, sea.blend), FISH_DISTANCE);
    let silver = looks_of(u32(round(traits.z * 255.0))).silver;
    let alarm = smoothstep(LEAST_ALARM, 1.0, traits.x);
    let light = 0.25 * silver * sun_on(centre) + 0.9 * sea.colours.glow.rgb * vec3f(0.3, 0.6, 1.0);
    let corner = quad_corner(index);
    let radius = select(0.0, HALO_RADIUS, alarm > 0.0);
    return Halo(to_clip(centre + corner * radius), corner, develop(light) * HALO_STRENGTH * alarm);
}

@fragment
fn halo_fragment(halo: Halo) -> @location(0) vec4f {
    let inside = saturate(1.0 - dot(halo.place, halo.place));
    // Each has its own grain, or the rounding of many faint halos would add up to a pattern.
    let pixel = halo.position.xy + 97.0 * halo.place;
    return vec4f(dither(halo.shown * inside * inside * inside, pixel).rgb, 0.0);
}

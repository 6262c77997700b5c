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
fn halo_vertex(@builtin(vertex_index) vertex: u32) -> Halo {
    let record = record_of(vertex / 6u);
    let centre = record.place;
    let silver = looks_of(record.species).silver;
    let alarm = smoothstep(LEAST_ALARM, 1.0, record.alarm);
    let light = 0.3 * silver * sun_on(centre) * sea.colours.hue.rgb + 0.9 * sea.colours.glow.rgb * vec3f(0.3, 0.6, 1.0);
    let corner = quad_corner(vertex % 3u + vertex % 6u / 3u);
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

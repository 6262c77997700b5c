// Points of light. Out of focus, each becomes a disc over which its light is spread. All of it adds to what
// is behind.

// The radius in world pixels of the disc of a light at infinity. It is far more than the blur of other things,
// which must stay legible.
const BOKEH = select(76.0, 92.0, HIGH_QUALITY);
const WIDEST_BOKEH = 60.0;
// A true disc dims as the square of its growth. This gentler power keeps large ones in sight.
const DIMMING = 1.55;
// The lens's barrel clips a disc at the corner of the picture by this many of its radii.
const CAT_EYE = 0.34;
// The middle of a large disc is this much dimmer than its rim.
const HOLLOW = 0.2;
const HALO_STRENGTH = 0.55;
// The white heat of a light in focus.
const CORE = vec3f(0.1, 0.35, 0.6);
// A barrel this many radii aside clips the whole disc.
const OUT_OF_REACH = 100.0;

struct Disc {
    @builtin(position) position: vec4f,
    // In its radii, from its middle and from the barrel's.
    @location(0) offsets: vec4f,
    // The reciprocals of its edge's width and of its halo's radius, the halo's strength, and how hollow it is.
    @location(1) @interpolate(flat) shape: vec4f,
    @location(2) @interpolate(flat) shown: vec3f,
    @location(3) @interpolate(flat) core: vec3f,
}

@vertex
fn glow_vertex(@builtin(vertex_index) index: u32, glow: Glow) -> Disc {
    let depth = depth_of(glow.place);
    let to_cm = lens.spread * depth;
    let pixel = to_cm * mix(view.pixel, lens.rough_pixel, glow.in_rough_layer);
    let defocus = BOKEH * glow.bokeh * max(abs(1.0 - lens.focus / depth) - SHARP_BAND, 0.0);
    let radius = length(vec3f(glow.radius, to_cm * min(defocus, WIDEST_BOKEH), pixel));
    let sharpness = glow.radius / radius;
    let edge = 0.08 + 0.35 * sharpness * sharpness + pixel / radius;
    let reach = max(1.0 + edge, 1.0 + glow.halo * sharpness / radius);

    let offset = quad_corner(index) * reach;
    let right = normalize(cross(lens.forward, UP));
    let position = project(glow.place + (right * offset.x + cross(right, lens.forward) * offset.y) * radius);
    let on_screen = (lens.to_screen * vec4f(glow.place, 1.0)).xy / depth;
    let barrel = on_screen * vec2f(1.0, 0.6) * (CAT_EYE * (1.0 - sharpness));
    // Developed as a grey, since the tone curve would bleach its colour.
    let brightness = develop(vec3f(glow.power * pow(sharpness, DIMMING))).g * glow.colour.a;
    return Disc(
        vec4f(position.xy, mix(position.z, min(position.z, 0.0), glow.unhidden), position.w),
        vec4f(offset, (offset + barrel) * 0.94 + glow.halo_alone * OUT_OF_REACH),
        vec4f(0.5 / edge, 1.0 / reach, HALO_STRENGTH * sqrt(sharpness), HOLLOW * (1.0 - 2.0 * sharpness)),
        glow.colour.rgb * brightness,
        CORE * (brightness * brightness * sharpness * (1.0 - glow.halo_alone)),
    );
}

@fragment
fn glow_fragment(disc: Disc) -> @location(0) vec4f {
    let away = length(disc.offsets.xy);
    let inside = smoothstep(-0.5, 0.5, (1.0 - max(away, length(disc.offsets.zw))) * disc.shape.x);
    let middle = saturate(1.0 - away * away);
    let halo = saturate(1.0 - away * disc.shape.y);
    let strength = mix(disc.shape.z * halo * halo * halo, 1.0 - disc.shape.w * middle, inside);
    return vec4f(for_target(min(disc.shown * strength + disc.core * middle, vec3f(1.0))), 0.0);
}

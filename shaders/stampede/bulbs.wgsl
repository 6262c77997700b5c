// The fairy lights, motes of dust, and the bloom of pins' heads. Out of focus, each becomes a disc over which
// its light is spread. All of it adds to what is behind.

// A bulb's brightness in focus.
const BULB_POWER = 7.0;
const DISC_PER_BLUR = 1.5;
// The halo's reach beyond the disc, in radii of the bulb and of the disc, and its strength.
const HALO = vec2f(6.5, select(1.0, 1.8, HIGH_QUALITY));
const HALO_STRENGTH = 0.8;
const DISC_STRENGTH = 0.55;
// The white heat at the middle of a disc.
const CORE = vec3f(0.15, 0.24, 0.14);
// Motes are smaller instances of the same bulb.
const FAIRY_LIGHT_SIZE = 1.0;

struct Bulb {
    @builtin(position) position: vec4f,
    // In radii of the disc.
    @location(0) offset: vec2f,
    // Half the width of the disc's edge, the halo's radius, and its strength.
    @location(1) @interpolate(flat) shape: vec3f,
    @location(2) @interpolate(flat) shown: vec3f,
}

@vertex
fn bulb_vertex(part: Part, instance: Instance) -> Bulb {
    var posed = pose(part, instance);
    let depth = depth_of(posed.centre);
    let radius = posed.radius;
    posed.radius = length(vec2f(radius, DISC_PER_BLUR * softness(depth, view.pixel, blur_at(depth))));
    let is_fairy_light = instance.size >= FAIRY_LIGHT_SIZE;
    let halo = dot(HALO, vec2f(radius, select(0.0, posed.radius, is_fairy_light)));
    let out = spread(part, posed, normalize(lens.eye - posed.centre), halo);
    let lit = select(pool_light(in_pool(posed.centre.xy)), 1.0, is_fairy_light);
    // Developed as a grey, since the tone curve would bleach its colour.
    let shown = instance.tint.rgb * develop(vec3f(BULB_POWER * pow(radius / posed.radius, 2.0)));
    let edge = 0.22 + softness(depth, view.pixel, 0.0) / posed.radius;
    let shape = vec3f(edge, 1.0 + halo / posed.radius, instance.tint.a * lit);
    // A fairy light is in front of everything: its strength already allows for what hides it.
    let position = project(out.point);
    let z = select(position.z, min(position.z, 0.0), is_fairy_light);
    return Bulb(vec4f(position.xy, z, position.w), out.shape.xy / out.shape.z, shape, shown);
}

@fragment
fn bulb_fragment(bulb: Bulb) -> @location(0) vec4f {
    let away = length(bulb.offset);
    let disc = smoothstep(-bulb.shape.x, bulb.shape.x, 1.0 - away);
    let halo = saturate(1.0 - away / bulb.shape.y);
    let core = saturate(1.0 - away * away) * bulb.shown.r;
    return premultiply(bulb.shown + CORE * core, mix(HALO_STRENGTH * halo * halo * halo, 1.0, DISC_STRENGTH * disc) * bulb.shape.z);
}

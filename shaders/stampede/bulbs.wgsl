// The fairy lights, and motes of dust. Out of focus, each becomes a disc over which its light is spread.

// A bulb's brightness in focus, and the reach of its halo in its own radii.
const BULB_POWER = 20.0;
const HALO = 5.0;
const DISC_PER_BLUR = 1.7;
// Light adds to what is behind it. A disc that hid it all would look like paper.
const HIDING = 0.45;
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
    let out = spread(part, posed, normalize(lens.eye - posed.centre), HALO * radius);
    let light = instance.tint.rgb * instance.tint.rgb * BULB_POWER * pow(radius / posed.radius, 2.0);
    let edge = 0.1 + softness(depth, view.pixel, 0.0) / posed.radius;
    let shape = vec3f(edge, 1.0 + HALO * radius / posed.radius, instance.tint.a);
    // A fairy light is in front of everything: its strength already allows for what hides it.
    let position = project(out.point);
    let z = select(position.z, min(position.z, 0.0), instance.size >= FAIRY_LIGHT_SIZE);
    return Bulb(vec4f(position.xy, z, position.w), out.shape.xy / out.shape.z, shape, develop(light));
}

@fragment
fn bulb_fragment(bulb: Bulb) -> @location(0) vec4f {
    let away = length(bulb.offset);
    let disc = smoothstep(-bulb.shape.x, bulb.shape.x, 1.0 - away);
    let halo = saturate(1.0 - away / bulb.shape.y);
    return premultiply(bulb.shown, max(disc, 0.5 * halo * halo * halo) * bulb.shape.z) * vec4f(1.0, 1.0, 1.0, HIDING);
}

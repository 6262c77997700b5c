// Books, cups and other solid things, and the fringes that antialias their outlines.

// A fringe is drawn this many pixels' widths nearer, so that it shows where two solids meet.
const FRINGE_LIFT = 5.0;
const GILT = vec3f(0.95, 0.66, 0.24);

struct Solid {
    @builtin(position) position: vec4f,
    @location(0) normal: vec3f,
    // In `prints`, and in `baked_light`.
    @location(1) uvs: vec4f,
    // The alpha is the opacity.
    @location(2) albedo: vec4f,
    // Gloss, metalness and the mip bias.
    @location(3) polish: vec3f,
    @location(4) to_eye: vec3f,
    @location(5) key: vec3f,
}

@vertex
fn solid_vertex(
    @location(0) place: vec3f,
    @location(1) normal: vec3f,
    @location(2) print_uv: vec2f,
    @location(3) light_uv: vec2f,
    @location(4) colour: vec4f,
    // Gloss, metalness, and 1 on a fringe.
    @location(5) polish: vec4f,
    // On a fringe's clear side, the way to push it.
    @location(6) outward: vec3f,
) -> Solid {
    let depth = depth_of(place);
    let pixel = view.pixel * lens.spread * depth;
    let to_eye = normalize(lens.eye - place);
    let point = place + (1.2 * outward + to_eye * polish.z * FRINGE_LIFT) * pixel;
    let albedo = vec4f(colour.rgb * colour.rgb, 1.0 - dot(outward, outward));
    let uvs = vec4f(print_uv, light_uv);
    return Solid(project(point), normal, uvs, albedo, vec3f(polish.xy, mip_bias(depth)), to_eye, to_key(place));
}

fn solid_light(solid: Solid) -> vec3f {
    // The shade of the material, of which a half is its own colour, and the gilding.
    let print = textureSampleBias(prints, smoothly, solid.uvs.xy, solid.polish.z).rg;
    let albedo = mix(solid.albedo.rgb * 2.0 * print.r, GILT, print.g);
    let polish = mix(solid.polish.xy, vec2f(0.35, 0.55), print.g);
    return shade(albedo, polish, normalize(solid.normal), solid.to_eye, solid.key, reaching(solid.uvs.zw));
}

@fragment
fn solid_fragment(solid: Solid) -> @location(0) vec4f {
    return finish_surface(solid_light(solid), solid.position);
}

@fragment
fn fringe_fragment(solid: Solid) -> @location(0) vec4f {
    return finish_layer(solid_light(solid), saturate(solid.albedo.a));
}

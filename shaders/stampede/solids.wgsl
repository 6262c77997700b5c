// Books, cups and other solid things, and the fringes that antialias their outlines.

// A fringe is drawn this many pixels' widths nearer, so that it shows where two solids meet.
const FRINGE_LIFT = 5.0;
// In centimetres: any more would bring it through the wall of a cup.
const MOST_LIFT = 0.33;
const GILT = vec3f(0.95, 0.66, 0.24);

struct Solid {
    @builtin(position) position: vec4f,
    @location(0) normal: vec3f,
    // In `prints`, and in `baked_light`.
    @location(1) uvs: vec4f,
    // The alpha is the opacity.
    @location(2) albedo: vec4f,
    // Gloss, metalness, the mip bias and the vignette.
    @location(3) polish: vec4f,
    @location(4) to_eye: vec3f,
    @location(5) key: vec3f,
    // At low quality: the light that a white surface would scatter from the key and from the sky, and all that it mirrors.
    @location(6) from_key: vec3f,
    @location(7) from_room: vec3f,
    @location(8) sheen: vec3f,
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
    let pixel = desk_pixel() * lens.spread * depth;
    let to_eye = normalize(lens.eye - place);
    let point = place + 1.2 * pixel * outward + to_eye * polish.z * min(FRINGE_LIFT * pixel, MOST_LIFT);
    let albedo = vec4f(colour.rgb * colour.rgb, 1.0 - dot(outward, outward));
    let uvs = vec4f(print_uv, light_uv);
    let terms = vec4f(polish.xy, mip_bias(depth), vignette(place));
    let key = to_key(place);
    let reach = reaching(light_uv) * terms.w;
    let from_key = scattered(vec3f(1.0), polish.y, normal, key, vec3f(terms.w, 0.0, 0.0));
    let from_room = scattered(vec3f(1.0), polish.y, normal, key, vec3f(0.0, terms.w, 0.0));
    let sheen = mirrored(albedo.rgb, polish.xy, normal, to_eye, key, reach);
    return Solid(project(point), normal, uvs, albedo, terms, to_eye, key, from_key, from_room, sheen);
}

fn solid_light(solid: Solid) -> vec3f {
    // The shade of the material, of which a half is its own colour, and the gilding.
    let print = textureSampleBias(prints, smoothly, solid.uvs.xy, solid.polish.z).rg;
    let albedo = mix(solid.albedo.rgb * 2.0 * print.r, GILT, print.g);
    let reach = reaching(solid.uvs.zw);
    if !HIGH_QUALITY {
        return albedo * (solid.from_key * reach.x + solid.from_room * reach.y + mood.glow.rgb * reach.z) + solid.sheen;
    }
    let polish = mix(solid.polish.xy, vec2f(0.35, 0.55), print.g);
    return shade(albedo, polish, normalize(solid.normal), solid.to_eye, solid.key, reach * solid.polish.w);
}

@fragment
fn solid_fragment(solid: Solid) -> @location(0) vec4f {
    return finish_surface(solid_light(solid), solid.position);
}

@fragment
fn fringe_fragment(solid: Solid) -> @location(0) vec4f {
    return finish_layer(solid_light(solid), saturate(solid.albedo.a));
}

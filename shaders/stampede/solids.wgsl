// Books, cups and other solid things, and the fringes that antialias their outlines. The fine layer would
// cut a hard outline around a blurred thing in front of it, so that has a skirt: a fringe as wide as its blur.

// A fringe is this many pixels wide. It is drawn some pixels' widths nearer, so that it shows where
// two solids meet, but no more centimetres than would bring it through the wall of a cup.
const FRINGE_WIDTH = select(1.5, 1.2, HIGH_QUALITY);
const FRINGE_LIFT = 5.0;
const MOST_LIFT = 0.33;
// A skirt is this many times as wide as the blur.
const SKIRT_WIDTH = 1.4;
// Depths are laid down this share farther than their surfaces, so that rounding never hides one.
const DEPTH_SLACK = 0.0007;
// In the rough layer a highlight on an outline would break into dots, so it fades below this cosine.
const GRAZING = 0.45;
// With their full share of the dust they would seem to float in it.
const DUST_ON_PROPS = 0.3;
// The share of the key that the card throws back. The fronts of props would otherwise be grey slabs.
const FILL = 0.035;
// And the share with which the globe edges their sides.
const RIM_LIGHT = 0.55;
const BEHIND_ALL = 0.9999;
const GILT = vec3f(0.95, 0.66, 0.24);
const GILT_POLISH = vec2f(0.35, 0.25);

struct SolidVertex {
    @location(0) place: vec3f,
    @location(1) normal: vec3f,
    @location(2) print_uv: vec2f,
    @location(3) light_uv: vec2f,
    @location(4) colour: vec4f,
    // Gloss, metalness, 1 on a fringe, and 1 if that is a skirt.
    @location(5) polish: vec4f,
    // On a fringe's clear side, the way to push it.
    @location(6) outward: vec3f,
}

struct Solid {
    @builtin(position) position: vec4f,
    // In `prints`, and in `baked_light`.
    @location(0) uvs: vec4f,
    // The alpha is the opacity.
    @location(1) albedo: vec4f,
    // Gloss, metalness and the mip bias.
    @location(2) polish: vec3f,
    // The fine layer shades each pixel from these.
    @location(3) normal: vec3f,
    @location(4) to_eye: vec3f,
    @location(5) key: vec3f,
    @location(6) shown: vec3f,
    // The rough layer has only what a white surface would scatter from the key and from the sky, and all that it mirrors.
    @location(7) from_key: vec3f,
    @location(8) from_room: vec3f,
    // In both layers, this carries the air's own light.
    @location(9) sheen: vec3f,
    // What the card and the globe throw on a white surface.
    @location(10) fill: vec3f,
}

@vertex
fn solid_vertex(vertex: SolidVertex) -> Solid {
    let depth = depth_of(vertex.place);
    let pixel = layer_pixel() * lens.spread * depth;
    let to_eye = normalize(lens.eye - vertex.place);
    let lift = vertex.polish.z * min(FRINGE_LIFT * pixel, MOST_LIFT);
    let blur = blur_at(depth);
    let is_skirt = vertex.polish.w > 0.0;
    let widening = select(0.0, SKIRT_WIDTH * blur * lens.spread * depth, is_skirt);
    let position = project(vertex.place + vertex.outward * (FRINGE_WIDTH * pixel + widening) + to_eye * lift);
    // A skirt is needed only against desk that is sharp.
    let desk_behind = fineness(blur_of(saturate(1.0 - vertex.place.z / lens.eye.z) / depth));
    let share = select(fineness(blur), f32(depth < lens.focus) * (1.0 - fineness(blur)) * desk_behind, is_skirt);
    let opacity = (1.0 - dot(vertex.outward, vertex.outward)) * select(1.0, share, FINE);
    let albedo = vertex.colour.rgb * vertex.colour.rgb;
    let mip_bias = log2(1.0 + select(1.3, 0.6, HIGH_QUALITY) * blur / layer_pixel()) - 0.4;
    let air = air_with_dust(vertex.place, DUST_ON_PROPS);
    let shown = max(showing(vertex.place, air), vec3f(LEAST_KEY * air.passed));
    let key = to_key(vertex.place);
    let sheen = mirrored(albedo, vertex.polish.xy, vertex.normal, to_eye, key, reaching(vertex.light_uv) * shown);
    let rim = saturate(0.45 + dot(vertex.normal, normalize(GLOBE - vertex.place))) * (1.0 - abs(dot(vertex.normal, to_eye))) * (1.0 - abs(vertex.normal.z));
    return Solid(
        // A skirt goes behind every near prop, and so shows only around them.
        vec4f(position.xy, select(position.z, BEHIND_ALL * position.w, is_skirt), position.w),
        vec4f(vertex.print_uv, vertex.light_uv),
        vec4f(albedo, opacity),
        vec3f(vertex.polish.xy, mip_bias),
        vertex.normal,
        to_eye,
        key,
        shown,
        scattered(vec3f(1.0), vertex.polish.y, vertex.normal, key, vec3f(shown.x, 0.0, 0.0)),
        scattered(vec3f(1.0), vertex.polish.y, vertex.normal, key, vec3f(0.0, shown.y, 0.0)),
        air.veil + select(sheen * smoothstep(0.0, GRAZING, dot(vertex.normal, to_eye)), vec3f(0.0), FINE),
        mood.key.rgb * (FILL * air.passed * (1.0 - 0.5 * vertex.polish.y) * saturate(0.1 + dot(vertex.normal, vec3f(0.9 * CARD, 0.3))) + RIM_LIGHT * rim * (0.15 + 0.85 * vertex.polish.x) * air.passed),
    );
}

@vertex
fn depth_vertex(vertex: SolidVertex) -> @builtin(position) vec4f {
    return project(vertex.place + (vertex.place - lens.eye) * DEPTH_SLACK);
}

fn solid_light(solid: Solid) -> vec3f {
    // The shade of the material, of which a half is its own colour, and the gilding.
    let print = textureSampleBias(prints, smoothly, solid.uvs.xy, solid.polish.z).rg;
    let albedo = mix(solid.albedo.rgb * 2.0 * print.r, GILT, print.g);
    let reach = reaching(solid.uvs.zw);
    let fill = albedo * solid.fill * reach.y;
    if FINE {
        let polish = mix(solid.polish.xy, GILT_POLISH, print.g);
        return shade(albedo, polish, normalize(solid.normal), solid.to_eye, solid.key, reach * solid.shown) + fill + solid.sheen;
    }
    return albedo * (solid.from_key * reach.x + solid.from_room * reach.y + mood.glow.rgb * reach.z) + fill + solid.sheen;
}

// Low quality draws its fringes with this too.
@fragment
fn solid_fragment(solid: Solid) -> @location(0) vec4f {
    return finish_surface(solid_light(solid), solid.position.xyz) * select(saturate(solid.albedo.a), 1.0, HIGH_QUALITY);
}

@fragment
fn fringe_fragment(solid: Solid) -> @location(0) vec4f {
    return finish_layer(solid_light(solid), saturate(solid.albedo.a));
}

// The skin of a shark or a whale. `hull.rs` has already posed, culled and sorted it.

struct Skin {
    @builtin(position) position: vec4f,
    @location(0) place: vec2f,
    @location(1) normal: vec3f,
    // On the unbent body, in lengths: from the snout, and up. Then how pale, and how much a fin.
    @location(2) marks: vec4f,
    // Opacity, distance, and a pixel in lengths.
    @location(3) seen: vec3f,
    @location(4) water: vec3f,
}

@vertex
fn skin_vertex(
    @location(0) place: vec2f,
    @location(1) fringe: vec2f,
    @location(2) normal: vec3f,
    @location(3) marks: vec4f,
    @location(4) opacity: f32,
    @location(5) distance: f32,
    @location(6) body_length: f32,
) -> Skin {
    let world = place + fringe * 1.2 * view.pixel;
    let seen = vec3f(opacity, distance, view.pixel / body_length);
    return Skin(to_clip(world), world, normal, marks, seen, water_at(gloom(world)));
}

// A soft line of that half width, which fades instead of getting thinner than a pixel.
fn crease(offset: f32, width: f32, pixel: f32) -> f32 {
    return saturate(1.0 - abs(offset) / (width + pixel)) * width / (width + 0.5 * pixel);
}

// The eye, the mouth and five gill slits, from 0 to 1.
fn features(at: vec2f, pixel: f32) -> f32 {
    let eye = coverage(length(at - vec2f(0.062, 0.009)) - 0.0056, pixel);
    let jaw = at.x - 0.052;
    let mouth = crease(at.y + 0.0215 + jaw * (0.32 - 2.2 * jaw), 0.0022, pixel) * saturate(min(jaw, 0.066 - jaw) * 160.0);
    let slit = (at.x - 0.158 - 5.0 * at.y * at.y + 0.1 * at.y) / 0.0125;
    let gills = crease((slit - clamp(round(slit), 0.0, 4.0)) * 0.0125, 0.0017, pixel)
        * saturate((0.031 - 0.0012 * slit - abs(at.y + 0.004)) * 120.0);
    return max(eye, max(0.85 * mouth, 0.6 * gills));
}

const BACK = vec3f(0.06, 0.1, 0.13);
const BELLY = vec3f(0.72, 0.88, 0.92);

@fragment
fn shark_fragment(skin: Skin) -> @location(0) vec4f {
    let normal = normalize(skin.normal);
    let at = skin.marks.xy;
    let pixel = skin.seen.z;
    let ragged = 0.025 * wave(at.x * 11.0 + 0.4 * wave(at.x * 4.3)) + 0.008 * wave(at.x * 37.0 + at.y * 40.0);
    let pale = smoothstep(-0.09, 0.09, skin.marks.z + ragged * (1.0 - skin.marks.w));
    let albedo = mix(BACK, BELLY, pale) * (1.0 - 0.93 * features(at, pixel) * (1.0 - skin.marks.w));

    let sun = sun_on(skin.place);
    let upward = saturate(0.25 - 0.85 * normal.y + 0.1 * normal.z);
    let dapple = caustics(vec2f(skin.place.x / 62.0, skin.place.y / 90.0 + 0.5 * normal.z));
    let ambient = (skin.water + vec3f(0.1, 0.16, 0.17) * sea.colours.sun.rgb) * (0.3 + 0.42 * normal.z - 0.2 * normal.y) + 0.45 * sun * normal.z;
    let edge = 1.0 - saturate(normal.z);
    let rim = edge * edge * edge * (1.0 - 0.7 * skin.marks.w) * saturate(8.0 * (0.84 - at.x) + skin.marks.w) * (sun * 1.1 * upward * upward + 0.3 * skin.water + 0.05 * sea.colours.glow.rgb);
    let light = albedo * (ambient + sun * upward * upward * (3.2 + 4.5 * dapple)) + rim;
    return finish(through_water(light, veil(skin.place, skin.water), skin.seen.y), skin.position.xy) * skin.seen.x;
}

// So far off that it is only a shadow in the water.
@fragment
fn whale_fragment(skin: Skin) -> @location(0) vec4f {
    let shade = 0.55 + 0.45 * saturate(-skin.normal.y) + 0.5 * saturate(skin.marks.z);
    return finish(mix(skin.water * shade * 0.35, veil(skin.place, skin.water), skin.seen.y), skin.position.xy) * skin.seen.x;
}

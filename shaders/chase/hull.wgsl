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
    // The water with its shafts.
    @location(5) veiled: vec3f,
    @location(6) sun: vec3f,
    // The light that comes from all sides.
    @location(7) fill: vec3f,
}

@vertex
fn skin_vertex(
    @location(0) place: vec2f,
    // The way out of the silhouette, for the vertices that lie a pixel beyond it.
    @location(1) fringe: vec2f,
    @location(2) normal: vec3f,
    @location(3) marks: vec4f,
    @location(4) opacity: f32,
    @location(5) distance: f32,
    @location(6) body_length: f32,
) -> Skin {
    let world = place + fringe * 1.2 * view.pixel;
    let seen = vec3f(opacity, distance, view.pixel / body_length);
    let water = water_at(gloom(world));
    let fill = 1.5 * water + 0.17 * tinted_sun(world) + 0.05 * sea.colours.glow.rgb;
    return Skin(to_clip(world), world, normal, marks, seen, water, veil(world, water), sun_on(world), fill);
}

// A soft line of that half width, which fades instead of getting thinner than a pixel.
fn crease(offset: f32, width: f32, pixel: f32) -> f32 {
    return saturate(1.0 - abs(offset) / (width + pixel)) * width / (width + 0.5 * pixel);
}

// The eye, the mouth and five gill slits, from 0 to 1.
fn features(at: vec2f, pixel: f32) -> f32 {
    let eye = coverage(length(at - vec2f(0.062, 0.009)) - 0.0056, pixel);
    let jaw = at.x - 0.052;
    let mouth = crease(at.y + 0.0215 + jaw * (0.32 - 2.2 * jaw), 0.0026, pixel)
        * saturate(min(jaw, 0.066 - jaw) * 160.0);
    let slit = (at.x - 0.158 - 5.0 * at.y * at.y + 0.1 * at.y) / 0.0125;
    let gills = crease((slit - clamp(round(slit), 0.0, 4.0)) * 0.0125, 0.0017, pixel)
        * saturate((0.031 - 0.0012 * slit - abs(at.y + 0.004)) * 120.0);
    return max(eye, max(mouth, 0.85 * gills));
}

const BACK = vec3f(0.062, 0.082, 0.112);
const BELLY = vec3f(0.88, 0.9, 0.94);
const SHEEN_NORMAL = vec3f(0.0, -0.72, 0.69);

@fragment
fn shark_fragment(skin: Skin) -> @location(0) vec4f {
    let normal = normalize(skin.normal);
    let at = skin.marks.xy;
    let pixel = skin.seen.z;
    let ragged = 0.025 * wave(at.x * 11.0 + 0.4 * wave(at.x * 4.3)) + 0.008 * wave(at.x * 37.0 + at.y * 40.0);
    let pale = smoothstep(-0.09, 0.09, skin.marks.z + ragged * (1.0 - skin.marks.w));
    let albedo = mix(BACK, BELLY, pale) * (1.0 - 0.93 * features(at, pixel) * (1.0 - skin.marks.w));

    let sun = skin.sun;
    let upward = saturate(0.25 - 0.85 * normal.y + 0.1 * normal.z);
    // Two nets, so that the light gathers in knots where they cross.
    let net = vec2f(skin.place.x / 70.0, skin.place.y / 110.0 + 0.5 * normal.z);
    var dapple = caustics(net, sea.quick_phase);
    if HIGH_QUALITY {
        dapple = 0.4 * dapple + (0.3 + 1.3 * dapple) * caustics(1.6 * net.yx + 0.37, sea.quick_phase);
    }
    let ambient = skin.fill * (0.56 + 0.3 * normal.z - 0.1 * normal.y) + 0.4 * sun * (0.3 + normal.z);
    let direct = sun * upward * upward * (3.4 + 5.5 * dapple * upward);
    let sheen = 0.16 * sun * pow(saturate(dot(normal, SHEEN_NORMAL)), 24.0) * (0.6 + dapple);
    // Fins are all edge, and the body's edge must not show where it runs into the tail.
    let edge = pow(1.0 - saturate(normal.z), 3.0) * mix(saturate(8.0 * (0.84 - at.x)), 0.08, skin.marks.w);
    let rim = edge * (1.8 * sun * upward * upward + 0.25 * skin.fill);
    let light = albedo * (ambient + direct) + 0.04 * skin.water + sheen + rim;
    return finish(through_water(light, skin.veiled, skin.seen.y), skin.position.xy) * skin.seen.x;
}

// So far off that it is only a shadow in the water.
@fragment
fn whale_fragment(skin: Skin) -> @location(0) vec4f {
    let at = skin.marks.xy;
    let pleats = 1.0 - 0.3 * saturate(4.0 * (0.42 - at.x)) * wave(6.0 * skin.marks.z);
    let pale = smoothstep(0.0, 0.3, skin.marks.z) * saturate(4.0 * (0.62 - at.x)) * pleats;
    let upward = saturate(-skin.normal.y);
    let shade = 0.06 + 0.42 * pale + 0.4 * upward * upward;
    return finish(mix(skin.water * shade, skin.veiled, skin.seen.y), skin.position.xy) * skin.seen.x;
}

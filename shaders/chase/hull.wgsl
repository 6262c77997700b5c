// The skin of a shark, a whale or a manta. `hull.rs` has already posed, culled and sorted it.

struct Skin {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(linear) place: vec2f,
    @location(1) @interpolate(linear) normal: vec3f,
    // On the unbent body, in lengths: from the snout, and up. Then how pale, and how much a fin.
    @location(2) @interpolate(linear) marks: vec4f,
    // Opacity and distance.
    @location(3) @interpolate(linear) seen: vec2f,
    // With its shafts.
    @location(4) @interpolate(linear) water: vec3f,
    @location(5) @interpolate(linear) sun: vec3f,
    // The light that comes from all sides, besides the water's; and a pixel, in lengths.
    @location(6) @interpolate(flat) whole: vec4f,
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
    let fill = 0.21 * sea.colours.sun.rgb * mix(vec3f(1.0), sea.colours.hue.rgb, 0.6) + 0.05 * sea.colours.glow.rgb;
    let whole = vec4f(fill, view.pixel / body_length);
    let water = veil(world, water_at(gloom(world)));
    // Held back in the brightest water, where it must stay a silhouette.
    let full_sun = (sun_on(world) + 0.7 * fill) * mix(vec3f(1.0), sea.colours.hue.rgb, 0.35);
    let sun = 1.7 * full_sun / (1.0 + 1.3 * length(full_sun));
    return Skin(to_clip(world), world, normal, marks, vec2f(opacity, distance), water, sun, whole);
}

// A soft line of that half width, which fades instead of getting thinner than a pixel.
fn crease(offset: f32, width: f32, pixel: f32) -> f32 {
    return saturate(1.0 - abs(offset) / (width + pixel)) * width / (width + 0.5 * pixel);
}

// The eye, the mouth and five gill slits, from 0 to 1.
fn features(at: vec2f, pixel: f32) -> f32 {
    let eye = coverage(length(at - vec2f(0.06, 0.001)) - 0.0048, pixel);
    let jaw = at.x - 0.052;
    let mouth = crease(at.y + 0.0235 + jaw * (0.26 - 1.6 * jaw), 0.0036, pixel)
        * saturate(min(jaw, 0.066 - jaw) * 160.0);
    let slit = (at.x - 0.158 - 5.0 * at.y * at.y + 0.1 * at.y) / 0.0125;
    let gills = crease((slit - clamp(round(slit), 0.0, 4.0)) * 0.0125, 0.0021, pixel)
        * saturate((0.025 - 0.001 * slit - abs(at.y + 0.006)) * 120.0);
    return max(eye, max(mouth, 0.85 * gills));
}

const BACK = vec3f(0.016, 0.045, 0.066);
const BELLY = vec3f(0.72, 0.78, 0.84);
// The bright water overhead edges its back.
const BACK_LIGHT = 14.0;
// The middle of its root, from the snout.
const DORSAL_FIN = 0.385;
const SHEEN_NORMAL = vec3f(0.0, -0.76, 0.65);

@fragment
fn shark_fragment(skin: Skin) -> @location(0) vec4f {
    let normal = normalize(skin.normal);
    let at = skin.marks.xy;
    let flank = 1.0 - skin.marks.w;
    let mottle = wave(at.x * 9.0 + 0.4 * wave(at.x * 4.3 + at.y * 9.0)) + 0.4 * wave(at.x * 31.0 + at.y * 40.0);
    let line = skin.marks.z + select(0.0, 0.04 * mottle * flank, HIGH_QUALITY);
    // The back pales down the flank, before it gives way to the belly.
    let pale = 0.8 * smoothstep(-0.14, 0.2, line) + mix(0.03, 0.2 * smoothstep(-0.9, 0.6, line), flank);
    let albedo = mix(BACK, BELLY, pale) * (1.0 - 0.9 * features(at, skin.whole.w) * flank);

    // Farther off it is more of a silhouette.
    let sun = skin.sun * saturate(1.15 - 4.0 * skin.seen.y);
    // A fin's normal swings right round within a pixel of its edge, where full light would be jagged.
    // The back is no better lit than the fins where it runs into them, or they would look stuck on.
    let clear_of_fin = min(max(smoothstep(0.05, 0.11, abs(at.x - DORSAL_FIN)), smoothstep_down(0.045, 0.068, at.y)), smoothstep_down(0.68, 0.8, at.x));
    let upward = min(saturate(0.12 - 0.95 * normal.y), 0.6 + flank) * mix(1.0, 0.45 + 0.55 * clear_of_fin, flank);
    // Two nets, so that the light gathers in knots where they cross.
    let net = vec2f(skin.place.x / 60.0, skin.place.y / 95.0 + 0.6 * normal.z);
    var dapple = caustics(net, sea.phase);
    if HIGH_QUALITY {
        dapple = 0.4 * dapple + (0.3 + 1.3 * dapple) * caustics(1.6 * net.yx + 0.37, sea.phase);
    } else {
        dapple *= 0.6 + 0.4 * wave(0.6 * net.x - 0.8 * net.y);
    }
    // The belly has only the water's light, and the little that the floor throws back.
    let bounced = (1.3 * skin.water + 1.1 * skin.whole.rgb) * saturate(normal.y + 0.3 + skin.marks.w) * pale;
    let ambient = (0.9 * skin.water + 1.9 * skin.whole.rgb) * (0.36 + 0.2 * normal.z - 0.22 * normal.y) + bounced;
    let direct = sun * upward * upward * (3.0 + 7.0 * dapple * (0.3 + 0.7 * flank));
    let gloss = max(5.0 * dot(normal, SHEEN_NORMAL) - 4.0, 0.0);
    let sheen = 0.1 * sun * gloss * gloss * (0.6 + 0.8 * dapple) * flank * clear_of_fin;
    // The last of the turn takes less than a pixel, so a rim that went on brightening would be a dotted line.
    let grazing = min(1.2 - 1.2 * abs(normal.z), 0.72);
    // Fins are all edge, and the body's edge must not show where it runs into the tail.
    let edge = grazing * grazing * grazing * saturate(8.0 * (0.8 - at.x)) * flank * clear_of_fin;
    let rim = edge * ((1.6 * sun + BACK_LIGHT * skin.water) * upward * upward + 0.2 * skin.water);
    let light = albedo * (ambient + direct) + 0.04 * skin.water + sheen + rim;
    return finish(through_water(light, skin.water, skin.seen.y), skin.position.xy) * skin.seen.x;
}

// So far off that it is little more than a shadow, with the light from above on its back.
@fragment
fn shadow_fragment(skin: Skin) -> @location(0) vec4f {
    let at = skin.marks.xy;
    let pleats = 1.0 - 0.3 * saturate(4.0 * (0.42 - at.x)) * wave(6.0 * skin.marks.z);
    let pale = smoothstep(0.0, 0.3, skin.marks.z) * saturate(4.0 * (0.62 - at.x)) * pleats;
    let upward = saturate(-skin.normal.y);
    let sheen = 0.5 * skin.water * upward * upward;
    let light = skin.water * (0.06 + 0.42 * pale) + sheen;
    return finish(mix(light, skin.water, skin.seen.y * skin.seen.y * 1.3), skin.position.xy) * skin.seen.x;
}

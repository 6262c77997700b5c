// The desk top: bare wood, and the paper map on it. It fills most of the picture, so all that
// varies slowly is worked out on the vertices, and a pixel reads only two textures.

// Also in `wood.rs`.
const WOOD_TILE = vec2f(200.0, 68.0);
// The texels that the map's fields span, from 0 to 1. Also in the baker's `map.rs`.
const MAP_TEXELS = 2048.0;
const NEAR_SPAN = 8.0;
const FAR_SPAN = 64.0;
// Engraved lines follow the coast this many texels apart.
const WATERLINE_PITCH = 6.5;
const OBLIQUE_TAPS = 2;

struct Floor {
    @builtin(position) position: vec4f,
    @location(0) place: vec2f,
    // The key's slant, the varnish's sheen, a pixel's width in centimetres, and the mip bias.
    @location(1) terms: vec4f,
    // The paper's mottling, how dry and how frozen the land is, and the vignette.
    @location(2) tints: vec4f,
}

@vertex
fn floor_vertex(@location(0) place: vec2f) -> Floor {
    let point = vec3f(place, 0.0);
    let key = to_key(point);
    let to_eye = normalize(lens.eye - point);
    let depth = depth_of(point);
    // Grain runs east and west, and stretches a highlight across itself.
    let halfway = normalize(key + to_eye);
    let tilt = dot(halfway.xy * halfway.xy, vec2f(5.0, 2.5));
    let sheen = (0.022 + 0.4 * pow(1.0 - to_eye.z, 3.0)) / ((1.0 + tilt) * (1.0 + tilt));
    let soft = desk_pixel() + select(blur_at(depth), 0.0, HIGH_QUALITY);
    let pixel = soft * lens.spread * depth * inverseSqrt(max(to_eye.z, 0.05));

    let wobble = noise(place * 0.07);
    let latitude = abs(place.y) * 3.7 + 11.0 * wobble;
    let dry = smoothstep(8.0, 22.0, latitude) * smoothstep(56.0, 34.0, latitude);
    let tints = vec4f(1.0 + 0.1 * wobble, dry, smoothstep(62.0, 84.0, latitude), vignette(point));
    return Floor(project(point), place, vec4f(0.35 + 0.65 * key.z, sheen, pixel, mip_bias(depth)), tints);
}

// Anisotropic filtering. The desk is foreshortened only up the screen, so a few taps that way do
// it, and Mesa's software rasteriser draws stray lines with its own.
fn obliquely(picture: texture_2d<f32>, uv: vec2f, bias: f32) -> vec4f {
    if !HIGH_QUALITY {
        return textureSampleBias(picture, repeating, uv, bias - 0.4);
    }
    let across = dpdx(uv) * exp2(bias);
    let down = dpdy(uv) * exp2(bias) / f32(OBLIQUE_TAPS);
    var sum = vec4f(0.0);
    for (var tap = 0; tap < OBLIQUE_TAPS; tap++) {
        sum += textureSampleGrad(picture, repeating, uv + down * (f32(tap) - f32(OBLIQUE_TAPS - 1) / 2.0), across, down);
    }
    return sum / f32(OBLIQUE_TAPS);
}

fn lit(albedo: vec3f, sheen: f32, floor: Floor) -> vec4f {
    let reach = reaching(desk_light_uv(floor.place)) * floor.tints.w;
    let key = mood.key.rgb * reach.x;
    let light = key * floor.terms.x + mood.sky.rgb * reach.y + mood.glow.rgb * reach.z;
    return finish_surface(albedo * light + key * (sheen * floor.terms.y), floor.position);
}

// The paper's blank edge is drawn with the wood, which antialiases it without blending.
@fragment
fn wood_fragment(floor: Floor) -> @location(0) vec4f {
    let grain = obliquely(wood, (floor.place - DESK_ORIGIN) / WOOD_TILE, floor.terms.w).r;
    let pale = mix(mood.wood[0].rgb, mood.wood[1].rgb, saturate(2.0 * grain));
    let timber = mix(pale, mood.wood[2].rgb, saturate(2.0 * grain - 1.0));
    let outside = abs(floor.place) - MAP_SIZE / 2.0;
    let paper = coverage(max(outside.x, outside.y), 1.5 * floor.terms.z);
    return lit(mix(timber, mood.paper.rgb * floor.tints.x, paper), mix(1.5 - 1.4 * grain, 0.3, paper), floor);
}

// The roughness of the paper, which shows only from close by.
fn tooth(floor: Floor) -> f32 {
    if HIGH_QUALITY {
        return 1.0 + 0.075 * noise(floor.place * vec2f(6.0, 4.5)) * saturate(1.4 - 8.0 * floor.terms.z);
    }
    return 1.0;
}

@fragment
fn map_fragment(floor: Floor) -> @location(0) vec4f {
    let fields = obliquely(map, floor.place / MAP_SIZE * vec2f(1.0, -1.0) + 0.5, floor.terms.w);
    let pixel = clamp(floor.terms.z * MAP_TEXELS / MAP_SIZE.x, 0.3, NEAR_SPAN);
    let shore = (fields.r - 0.5) * NEAR_SPAN;
    let inland = 2.0 * fields.b - 1.0;

    var land = mix(mix(mood.land[0].rgb, mood.land[1].rgb, floor.tints.y), mood.land[2].rgb, floor.tints.z);
    // Watercolour gathers at the edge of a wash.
    land *= 0.74 + 0.26 * saturate(3.0 * inland);
    let shoal = saturate(1.0 + inland);
    let ripple = abs(fract(inland * FAR_SPAN / 2.0 / WATERLINE_PITCH) - 0.5) * WATERLINE_PITCH;
    let waterline = saturate(1.0 - ripple / (0.5 + pixel)) * saturate(1.0 - pixel / 3.5);
    let sea = mix(mood.deeps.rgb, mood.shallows.rgb, shoal * (0.62 * shoal * shoal + 0.5 * waterline));

    let globe = mix(sea, land, coverage(-shore, pixel));
    let sheet = mix(mood.paper.rgb, globe, coverage((0.5 - fields.a) * NEAR_SPAN, pixel)) * floor.tints.x;
    let coast = saturate(1.0 - abs(shore) / (0.7 + 0.4 * pixel)) / (0.8 + 0.35 * pixel);
    return lit(mix(sheet, mood.ink.rgb, max(fields.g, coast)) * tooth(floor), 0.3, floor);
}

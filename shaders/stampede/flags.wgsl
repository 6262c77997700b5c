// Flag pins, all reflections in the varnish, and at low quality every figure. A flag is one flat quad,
// in which each pixel finds its place on the rippling cloth: strips would be thin triangles, which are dear.

// The atlas's columns and rows. Also in `flags.rs`.
const FLAG_GRID = vec2f(16.0, 15.0);
// A flag is no fewer texels wide than this at the coarsest mip level.
const FEWEST_TEXELS = 4.0;
// Flags differ, from the first to the second.
const WAVES_ON_A_FLAG = vec2f(0.7, 2.1);
// Creases run across the waves, three times as close, and shade the cloth this much as deeply.
const CREASE = 0.3;
// The top of a wave leads its foot by about this much of a wave, from the middle to each hem.
const WAVE_SLANT = 0.13;
// Dye is never as pure as a screen: it fades this far to parchment in the limelight, beside it, and in the far herd.
// So the leaders have the colour, and those behind them are one gold.
const FADING = vec3f(0.06, 0.25, 0.58);
const PARCHMENT = vec3f(1.5, 0.95, 0.3);
// The limelight narrows to nothing between these depths of focus: from afar, all their colours would be confetti.
const LIMELIT_FOCUSES = vec2f(36.0, 64.0);
const FADED_DYE = vec3f(0.36, 0.5, 0.2);
// This share of the key comes back from the room, and keeps the flags outside its pool from turning blue.
const STRAY_KEY = 0.13;
// The key catches the top hem: how brightly, and over what share of the height.
const RIM = 1.3;
const RIM_WIDTH = 0.11;
// The tone curve bleaches the key, and flags would look pasted on. This much of its colour is put back.
const WARMTH = 0.4;
// How much a fold lightens and darkens the cloth, the satin's gleam on its crest, and the shade along the lower hem.
const FOLD_SHADE = 0.42;
const SATIN = 0.13;
const HEM_SHADE = 0.3;
// The varnish's reflectance at a grazing angle, and the angle by which it scatters a reflection.
const VARNISH = 0.6;
const VARNISH_SCATTER = 0.05;

struct Pin {
    @builtin(position) position: vec4f,
    @location(0) shape: vec4f,
    // Already developed. The alpha is the opacity.
    @location(1) colour: vec4f,
    // Of a round part, its glint. Of cloth, the wave's phase, its height, its depth of shade, and the fading.
    @location(2) relief: vec4f,
    // The middle of its flag in the atlas, and the scale from `shape` to there.
    @location(3) @interpolate(flat) print: vec4f,
    // The air before a flag, already developed. The alpha is its mip level, or -1 for a round part.
    @location(4) @interpolate(flat) veil: vec4f,
}

// Thin cloth passes light, and the desk fills in from the front, so a flag can be read from any side.
fn light_on_cloth(normal: vec3f, key: vec3f, reach: vec3f, gain: f32) -> vec3f {
    let slant = dot(normal, key);
    let direct = 0.28 + 0.25 * abs(slant);
    return mix(mood.key.rgb, key_hue() * mood.key.r, 0.5) * (reach.x * direct + STRAY_KEY * gain * reach.y) + 0.25 * mood.sky.rgb * reach.y + mood.glow.rgb * reach.z;
}

// A wave runs out from the pole, and grows as it goes.
fn folds(instance: Instance, shape: vec4f) -> vec4f {
    let limelight = pool_light(1.15 * in_pool(instance.place.xy));
    let behind = smoothstep(1.05, FAR_DEPTHS.y, depth_of(instance.place) / lens.focus);
    let afar = smoothstep(LIMELIT_FOCUSES.x, LIMELIT_FOCUSES.y, lens.focus);
    let place = shape.xy / shape.zw;
    let out = 0.5 + 0.5 * place.x;
    let strength = instance.flutter.y;
    let quirk = fract(f32(instance.flag) * 0.618);
    // Blur flattens folds as it does the print.
    let clarity = shape.z / (shape.z + 1.0);
    return vec4f(
        mix(WAVES_ON_A_FLAG.x, WAVES_ON_A_FLAG.y, quirk) * out - WAVE_SLANT * (2.4 * fract(3.0 * quirk) - 0.6) * place.y - instance.flutter.x,
        RIPPLE * strength * out * shape.w,
        (0.4 + 0.6 * strength) * (0.45 + 0.55 * out) * clarity,
        mix(mix(mix(FADING.y, FADING.z, behind), FADING.x, smoothstep(0.2, 0.9, limelight)), FADING.z, afar),
    );
}

// A round part's colour on the whole, already developed.
fn round_colour(body: Body) -> vec3f {
    let normal = normalize(body.to_eye + 0.8 * body.key);
    return develop(body.albedo * irradiance(normal, body.key, body.reach) * (0.9 - 0.3 * body.polish.y) + body.veil) * sqrt(key_hue());
}

// This corner from the key's glint in radii, the glint's brightness, and how fast the colour falls away from it.
fn glint(part: Part, body: Body) -> vec4f {
    let halfway = normalize(body.key + body.to_eye);
    let place = vec2f(dot(body.spread.right, halfway), select(dot(body.spread.up, halfway), 0.0, part.kind == WIRE));
    let brightness = develop(mood.key.ggg * body.reach.x).g * body.polish.x * pow(body.clarity, 3.0);
    let offset = body.spread.shape.xy / body.spread.shape.z;
    return vec4f((offset - place) * body.clarity, brightness, select(0.36 + 0.3 * body.polish.y, 0.3, part.kind == BEAD));
}

// Brightest toward the key, with a glint there.
fn simply_rounded(colour: vec3f, glint: vec4f) -> vec3f {
    let away = dot(glint.xy, glint.xy);
    return colour * max(1.18 - glint.w * away, 0.3) + glint.z * saturate(1.3 - 14.0 * away);
}

// Its position is left to the caller.
fn pin(part: Part, instance: Instance, seen: Body) -> Pin {
    let shape = seen.spread.shape;
    if part.kind != CLOTH {
        return Pin(vec4f(), shape, vec4f(round_colour(seen), seen.opacity), glint(part, seen), vec4f(), vec4f(-1.0));
    }
    let normal = cross(seen.spread.right, seen.spread.up);
    // This comes after `develop`, whose shoulder would flatten it.
    let hem = 1.0 - HEM_SHADE * (0.5 - 0.5 * part.corner.y);
    let veil = develop(seen.veil);
    let warmth = mix(vec3f(1.0), key_hue(), WARMTH);
    let colour = (develop(light_on_cloth(normal, seen.key, seen.reach, gain_at(instance.place)) + seen.veil) - veil) * hem * warmth;

    let cell = vec2f(vec2u(instance.flag % u32(FLAG_GRID.x), instance.flag / u32(FLAG_GRID.x)));
    let texels = vec2f(textureDimensions(flags)) / FLAG_GRID;
    let blurred = select(0.36, 0.26, HIGH_QUALITY) * texels / shape.zw;
    let texel = clamp(max(blurred.x, blurred.y), 1.0, texels.x / FEWEST_TEXELS);
    // It keeps a texel clear of its neighbours in the atlas.
    let half = max(0.5 - 0.75 * texel / texels, vec2f(0.2)) * vec2f(1.0, -1.0);
    let print = vec4f(cell + 0.5, half / shape.zw) / FLAG_GRID.xyxy;
    // A whole level spares the blending of two.
    let level = select(round(log2(texel)), log2(texel), HIGH_QUALITY);
    return Pin(vec4f(), shape, vec4f(colour, seen.opacity), folds(instance, shape), print, vec4f(veil, level));
}

@vertex
fn pin_vertex(part: Part, instance: Instance) -> Pin {
    let seen = body(part, instance, pose(part, instance), lens.eye, 0.0);
    var out = pin(part, instance, seen);
    out.position = project(seen.point);
    return out;
}

// A reflection is what an eye under the desk would see, drawn where its rays cross the desk.
@vertex
fn reflection_vertex(part: Part, instance: Instance) -> Pin {
    let posed = pose(part, instance);
    let eye = lens.eye * vec3f(1.0, 1.0, -1.0);
    // At low quality it is in the rough layer, whose pixels are wider.
    let coarse = select(0.5 * lens.rough_pixel * lens.spread * depth_of(posed.centre), 0.0, HIGH_QUALITY);
    let seen = body(part, instance, posed, eye, VARNISH_SCATTER * posed.centre.z + coarse);
    let place = mix(seen.point.xy, eye.xy, seen.point.z / (seen.point.z - eye.z));
    // Paper reflects nothing, and what is far is not drawn: both fade out first.
    let nearness = fineness(0.6 * blur_at(max(depth_of(instance.place), lens.focus)));
    let strength = smoothstep(-5.0, 0.0, beyond_map(instance.place.xy)) * nearness;
    var out = pin(part, instance, seen);
    out.colour.a *= VARNISH * strength * smoothstep(-1.0, 1.0, beyond_map(place)) * pow(1.0 + seen.to_eye.z, 4.0);
    out.position = select(vec4f(2.0, 0.0, 0.0, 1.0), project(vec3f(place, 0.0)), strength > 0.0);
    return out;
}

@fragment
fn pin_fragment(pin: Pin) -> @location(0) vec4f {
    let is_cloth = pin.veil.a >= 0.0;
    let swell = waves(pin.relief.x * vec4f(1.0, 1.0, 3.0, 0.0) + vec4f(0.0, 0.25, 14.0 * pin.shape.y * pin.print.w, 0.0)).xyz;
    let offset = pin.shape.xy + swell.yx * vec2f(0.5, 1.0) * select(0.0, pin.relief.y, is_cloth);
    let on_print = clamp(offset, -pin.shape.zw, pin.shape.zw) * pin.print.zw;
    let print = textureSampleLevel(flags, smoothly, pin.print.xy + on_print, pin.veil.a);
    let rim = saturate(1.0 - (0.5 + on_print.y * FLAG_GRID.y) * (1.0 / RIM_WIDTH));
    let slope = (swell.y + CREASE * swell.z) * pin.relief.z;
    let crest = max(slope, 0.0);
    let shade = 1.0 - 0.3 * FOLD_SHADE + FOLD_SHADE * slope;
    let dyed = mix(print.rgb, PARCHMENT * (0.3 * print.a + dot(print.rgb, FADED_DYE)), pin.relief.w);
    let gleam = SATIN * crest * crest + RIM * rim;
    let cloth = (dyed * shade + print.a * gleam) * pin.colour.rgb + print.a * pin.veil.rgb;
    let colour = select(vec4f(simply_rounded(pin.colour.rgb, pin.relief), 1.0), vec4f(cloth, print.a), is_cloth);
    return vec4f(for_target(colour.rgb), colour.a) * (cover(offset, pin.shape.zw, is_cloth) * saturate(pin.colour.a));
}

// Figures as the eye sees them, and as the varnish reflects them.

// The atlas's columns and rows, and a flag's texels. Also in the baker's `flags.rs`.
const FLAG_GRID = vec2f(16.0, 15.0);
const FLAG_TEXELS = vec2f(128.0, 96.0);
const COARSEST_FLAG_LEVEL = 5.0;
// Dye is never as pure as a screen: this much of the cloth shows through it.
const FADING = 0.09;
// The share of the key's colour that is taken out, as the eye would. Any more, and flags look pasted on.
const ADAPTATION = 0.35;
// How much darker cloth is in a trough, per unit of swell, and along its lower hem.
const FOLD_SHADE = 1.5;
const HEM_SHADE = 0.12;
// What passes close to the lens is large and quick, and would flicker if it were as bright as the rest.
const FOREGROUND_LIGHT = 0.42;
// What stands in a prop takes its light from the desk this far toward the key.
const PROP_REACH = 13.0;
// The varnish's reflectance at a grazing angle, and the angle by which it scatters a reflection.
const VARNISH = 0.85;
const VARNISH_SCATTER = 0.05;

struct Body {
    @builtin(position) position: vec4f,
    @location(0) offset: vec2f,
    // Half its size, and its softness.
    @location(1) shape: vec4f,
    // How it looks if it is flat, already developed.
    @location(2) shown: vec3f,
    // The middle of its flag in the atlas, its kind, and which way across the print runs on the back.
    @location(3) @interpolate(flat) print: vec4f,
    // The mip level of its flag, the way to the key across it, and its opacity.
    @location(4) terms: vec4f,
    // The rest is for the full shading of round parts.
    @location(5) albedo: vec3f,
    @location(6) polish: vec3f,
    @location(7) right: vec3f,
    @location(8) to_eye: vec3f,
    @location(9) key: vec3f,
    @location(10) reach: vec3f,
}

// Thin cloth passes light, and the desk fills in from the front, so a flag can be read from any side.
fn light_on_cloth(normal: vec3f, key: vec3f, reach: vec3f) -> vec3f {
    let slant = dot(normal, key);
    let direct = 0.15 + 0.56 * max(slant, -0.7 * slant);
    let tint = mix(mood.key.rgb, mood.key.ggg, ADAPTATION);
    return tint * (reach.x * direct + 0.17 * sqrt(reach.y)) + mood.sky.rgb * reach.y + mood.glow.rgb * reach.z;
}

// As seen from `eye`, with `haze` centimetres of blur besides the lens's. Its position is still in the world.
fn body(part: Part, instance: Instance, posed: Posed, eye: vec3f, haze: f32) -> Body {
    let depth = depth_of(posed.centre);
    let to_eye = normalize(eye - posed.centre);
    let out = spread(part, posed, to_eye, softness(depth, view.pixel, blur_at(depth)) + haze);

    let key = to_key(posed.centre);
    // The ray from the key through it ends on the desk, where the shadows are known.
    let beyond = posed.centre.xy - key.xy * min(posed.centre.z, 1.5) / key.z;
    let reach = reaching(desk_light_uv(beyond + normalize(key.xy) * part.polish.w * PROP_REACH))
        * vignette(posed.centre) * mix(FOREGROUND_LIGHT, 1.0, smoothstep(0.72, 0.95, depth / lens.focus));
    let roots = mix(part.colour.rgb, part.colour.rgb * instance.tint.rgb, part.colour.a);
    let albedo = roots * roots;
    let polish = vec3f(part.polish.x, max(part.polish.y, part.colour.a * instance.tint.a), part.polish.z);
    let normal = cross(out.right, out.up);
    // Troughs and the lower hem see less of the room. This comes after `develop`, whose shoulder would flatten it.
    let trough = instance.flutter.y * (0.7 + 0.3 * part.corner.x) * (0.35 + sin(wave_angle(part, instance)));
    let folds = 1.0 - FOLD_SHADE * trough - HEM_SHADE * (0.1 - 0.5 * part.corner.y);
    let on_cloth = light_on_cloth(normal * sign(dot(normal, to_eye)), key, reach);
    let on_round = albedo * irradiance(normalize(to_eye + 0.8 * key), key, reach) * (0.8 - 0.2 * polish.y);

    let cell = vec2f(f32(instance.flag % u32(FLAG_GRID.x)), f32(instance.flag / u32(FLAG_GRID.x)));
    // Nepal's is cut to a shape, and can hang only by its hoist.
    let is_cut = textureSampleLevel(flags, smoothly, (cell + vec2f(0.9, 0.5)) / FLAG_GRID, 0.0).a < 0.5;
    let blurred = FLAG_TEXELS * out.soft / out.half;
    let level = clamp(log2(select(0.75, 0.55, HIGH_QUALITY) * max(blurred.x, blurred.y)), 0.0, COARSEST_FLAG_LEVEL);
    let glint = vec2f(dot(out.right, key), select(dot(out.up, key), 0.0, part.kind == WIRE));
    return Body(
        vec4f(out.point + to_eye * select(posed.radius, 0.0, part.kind == CLOTH), 1.0),
        out.offset,
        vec4f(out.half, out.soft),
        develop(select(on_round, on_cloth, part.kind == CLOTH)) * select(1.0, folds, part.kind == CLOTH),
        vec4f((cell + 0.5) / FLAG_GRID, f32(part.kind), select(-0.5, 0.5, is_cut)),
        vec4f(level, glint, 1.0),
        albedo,
        polish,
        out.right,
        to_eye,
        key,
        reach,
    );
}

@vertex
fn body_vertex(part: Part, instance: Instance) -> Body {
    var out = body(part, instance, pose(part, instance), lens.eye, 0.0);
    out.position = project(out.position.xyz);
    return out;
}

// A reflection is what an eye under the desk would see, drawn where its rays cross the desk.
@vertex
fn reflection_vertex(part: Part, instance: Instance) -> Body {
    let posed = pose(part, instance);
    let eye = lens.eye * vec3f(1.0, 1.0, -1.0);
    var out = body(part, instance, posed, eye, VARNISH_SCATTER * posed.centre.z);
    let point = out.position.xyz;
    let place = mix(point.xy, eye.xy, point.z / (point.z - eye.z));
    let beyond_map = abs(place) - MAP_SIZE / 2.0;
    let varnish = mix(0.08, 1.0, smoothstep(-1.0, 1.0, max(beyond_map.x, beyond_map.y)));
    let grazing = 1.0 + out.to_eye.z;
    out.terms.w = VARNISH * varnish * grazing * grazing * grazing * grazing;
    out.position = project(vec3f(place, 0.0));
    return out;
}

// It is printed to read the right way round from both sides: mirrored, Ireland's is Côte d'Ivoire's.
fn flag_print(body: Body, reversed: bool) -> vec4f {
    // Blending two levels costs a software rasteriser twice as much as reading one.
    let level = select(round(body.terms.x), body.terms.x, HIGH_QUALITY);
    let border = 1.0 - (1.0 + 0.9 * level * level) / FLAG_TEXELS;
    let inside = clamp(body.offset / body.shape.xy, -border, border) * vec2f(select(0.5, body.print.w, reversed), -0.5);
    return textureSampleLevel(flags, smoothly, body.print.xy + inside / FLAG_GRID, level);
}

// What is too small or blurred to show its shape is shaded as flat, or its highlight would twinkle.
fn clarity(body: Body) -> f32 {
    return body.shape.x / (body.shape.x + 0.5 * body.shape.z);
}

fn fully_rounded(body: Body) -> vec3f {
    let clarity = clarity(body);
    var side = body.offset * clarity / body.shape.x;
    let ridge = 0.03 + 2.5 * (1.0 - clarity);
    side.x = mix(side.x, 0.85 * sign(side.x) * smoothstep(0.42 - ridge, 0.42 + ridge, abs(side.x)), body.polish.z);
    side *= min(clarity, inverseSqrt(dot(side, side) + 1e-6));
    let up = cross(body.to_eye, body.right);
    let normal = body.right * side.x + up * side.y + body.to_eye * sqrt(saturate(1.0 - dot(side, side)));
    return develop(shade(body.albedo, body.polish.xy * vec2f(clarity, 1.0), normal, body.to_eye, body.key, body.reach));
}

// Brightest toward the key, with a glint there.
fn simply_rounded(body: Body) -> vec3f {
    let clarity = clarity(body);
    let off_glint = body.offset * clarity / body.shape.x - 0.55 * body.terms.yz;
    let away = dot(off_glint, off_glint);
    let glint = saturate(1.0 - 12.0 * away) * clarity * clarity * max(body.shown.r, body.shown.b);
    return body.shown * max(1.1 - 0.4 * away, 0.4) + 0.8 * glint;
}

fn finish_body(body: Body, reversed: bool, rounded: vec3f) -> vec4f {
    let kind = u32(body.print.z);
    let print = flag_print(body, reversed);
    let colour = select(vec4f(rounded, 1.0), vec4f(mix(print.rgb, print.aaa, FADING) * body.shown, print.a), kind == CLOTH);
    return vec4f(for_target(colour.rgb), colour.a) * cover(body.offset, body.shape.xy, body.shape.zw, kind);
}

@fragment
fn body_fragment(body: Body, @builtin(front_facing) from_front: bool) -> @location(0) vec4f {
    if HIGH_QUALITY {
        return finish_body(body, !from_front, fully_rounded(body));
    }
    return finish_body(body, !from_front, simply_rounded(body));
}

@fragment
fn reflection_fragment(body: Body, @builtin(front_facing) from_front: bool) -> @location(0) vec4f {
    return finish_body(body, from_front, body.shown) * body.terms.w;
}

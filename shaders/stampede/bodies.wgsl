// What figures share as the eye sees them: where their parts are, and the light that they stand in.

// Runners are the stars. They get this power of the desk's light, and so keep more of it at the rim of the pool.
const FOLLOW_SPOT = 0.42;
// What stands in a prop takes its light from the desk this far toward the key.
const PROP_REACH = 13.0;
// The blur that the rough layer adds, for each pixel by which its own are wider than the view's.
const ROUGH_BLUR = select(1.4, 2.7, HIGH_QUALITY);

struct Body {
    spread: Spread,
    // Where to draw this corner: on the near side of a round part.
    point: vec3f,
    to_eye: vec3f,
    key: vec3f,
    reach: vec3f,
    albedo: vec3f,
    // Gloss and metalness.
    polish: vec2f,
    // What is too small or blurred to show its shape is shaded as flat, or its highlight would twinkle.
    clarity: f32,
}

// The blur that a figure must give itself, in world pixels. Far ones get some from the rough layer.
fn own_blur(instance: Instance, depth: f32) -> f32 {
    let blur = blur_at(depth);
    let coarser = select(0.0, lens.rough_pixel - view.pixel, depth_of(instance.place) > lens.far);
    return sqrt(max(blur * blur - ROUGH_BLUR * ROUGH_BLUR * coarser * coarser, coarser * coarser));
}

// As seen from `eye`, with `haze` centimetres of blur besides the lens's.
fn body(part: Part, instance: Instance, posed: Posed, eye: vec3f, haze: f32) -> Body {
    let depth = depth_of(posed.centre);
    let to_eye = normalize(eye - posed.centre);
    let out = spread(part, posed, to_eye, softness(depth, view.pixel, own_blur(instance, depth)) + haze);

    let key = to_key(posed.centre);
    // The ray from the key through it ends on the desk, where the shadows are known.
    let beyond = out.point.xy - key.xy * min(out.point.z, 1.5) / key.z;
    let lit = reaching(desk_light_uv(beyond + normalize(key.xy) * part.polish.w * PROP_REACH)) * vignette(posed.centre);
    let reach = vec3f(0.82 * pow(lit.xy + 1e-3, vec2f(FOLLOW_SPOT)), lit.z);
    let roots = mix(part.colour.rgb, part.colour.rgb * instance.tint.rgb, part.colour.a);
    return Body(
        out,
        out.point + to_eye * select(posed.radius, 0.0, part.kind == CLOTH),
        to_eye,
        key,
        reach * foreground_light(depth),
        roots * roots,
        vec2f(part.polish.x, max(part.polish.y, part.colour.a * instance.tint.a)),
        out.shape.z / (out.shape.z + 0.4),
    );
}

// What figures share as the eye sees them: where their parts are, and the light that they stand in.

// Runners are the stars. They get this power of the desk's light, and so keep more of it in a shadow.
const STAR_BILLING = 0.36;
// A pin's head is a bead of amber, which glows: this much outside the pool, and in it.
const HEAD_GLOW = vec2f(2.2, 1.1);
// What stands in a prop takes its light from the desk this far toward the key.
const PROP_REACH = 13.0;
// The pencil cup's height and the mean reach of its mouth, as in `props.rs`. What stands in it fades
// over this height as it goes behind the rim, which may be too blurred to cut it.
const CUP = vec2f(10.5, 3.4);
const CUP_FADE = 1.3;
// The blur that the rough layer adds, for each pixel by which its own are wider than the view's.
const ROUGH_BLUR = select(1.4, 2.7, HIGH_QUALITY);
// With their full share of the dust they would look translucent.
const DUST_ON_FIGURES = 0.45;
// Between these shares of the focus, runners come out of the shade of the foreground, where they get this share of the
// light. There they are large and quick, and would flicker.
const FOREGROUND = vec2f(0.62, 0.9);
const FOREGROUND_FIGURES = 0.2;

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
    // It runs beyond 0 and 1.
    opacity: f32,
    // The light that is added to what it reflects: the air's, and a pin head's own.
    veil: vec3f,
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
    let lit = reaching(desk_light_uv(beyond + normalize(key.xy) * part.polish.w * PROP_REACH));
    let air = air_with_dust(posed.centre, DUST_ON_FIGURES);
    let shown = max(showing(posed.centre, air), vec3f(instance.is_prop * LEAST_KEY * lens.gain * air.passed));
    let is_head = f32(part.kind == BEAD) * part.colour.a;
    let reach = vec3f(0.82 * pow(lit.xy + 1e-3, vec2f(STAR_BILLING)), lit.z);
    let to_rim = CUP.y - dot(posed.centre.xy - instance.place.xy, normalize(to_eye.xy));
    let above_rim = posed.centre.z + to_rim * to_eye.z / length(to_eye.xy) - CUP.x;
    let roots = mix(part.colour.rgb, part.colour.rgb * instance.tint.rgb, part.colour.a);
    return Body(
        out,
        out.point + to_eye * select(posed.radius, 0.0, part.kind == CLOTH),
        to_eye,
        key,
        reach * shown * mix(FOREGROUND_FIGURES, 1.0, smoothstep(FOREGROUND.x, FOREGROUND.y, depth_of(instance.place) / lens.focus)),
        roots * roots,
        vec2f(part.polish.x, max(part.polish.y, part.colour.a * instance.tint.a)),
        out.shape.z / (out.shape.z + 0.4),
        mix(1.0, above_rim / CUP_FADE, part.polish.w) * instance.opacity,
        air.veil + roots * roots * (is_head * gain_at(posed.centre) * air.passed * air.passed * mix(HEAD_GLOW.x, HEAD_GLOW.y, saturate(2.0 * shown.x))),
    );
}

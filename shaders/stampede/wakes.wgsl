// The threads of bright dust that runners leave on the desk.

// Half its width, by the scale of its pin.
const WAKE_WIDTH = 0.13;
const WAKE_LIGHT = 6.0;
// It fades in over this share of its length, and then out.
const WAKE_ONSET = 0.08;

struct Wake {
    @builtin(position) position: vec4f,
    // The alpha runs from -1 to 1 across it.
    @location(0) shown: vec4f,
}

// The terms are the side, the age from 0 to 1, the strength and the pin's scale.
@vertex
fn wake_vertex(@location(0) place: vec2f, @location(1) way: vec2f, @location(2) terms: vec4f) -> Wake {
    let point = vec3f(place, 0.0);
    let depth = depth_of(point);
    // It faces the eye, as a wire does, so that its soft edge is as wide from any angle.
    let side = normalize(cross(vec3f(way, 0.0), lens.eye - point) + NUDGE);
    let width = WAKE_WIDTH * terms.w;
    let soft = length(vec2f(width, softness(depth, 2.2 * view.pixel, 0.7 * blur_at(depth))));
    // Far figures are already drawn, and it must not cross them.
    let presence = smoothstep_down(lens.focus, lens.far, depth) * saturate(terms.y / WAKE_ONSET) * (1.0 - terms.y);
    let shown = sqrt(mood.dust[0].rgb) * develop(vec3f(WAKE_LIGHT)) * (terms.z * presence * sqrt(width / soft));
    return Wake(project(point + side * (terms.x * soft)), vec4f(shown, terms.x));
}

@fragment
fn wake_fragment(wake: Wake) -> @location(0) vec4f {
    let middle = saturate(1.0 - wake.shown.a * wake.shown.a);
    return vec4f(for_target(wake.shown.rgb * (middle * middle)), 0.0);
}

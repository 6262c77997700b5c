// The lights of the room in the desk's varnish, whose ripples draw each out into a streak toward the eye.

// The angles in radians by which the varnish scatters a ray: up and down, and sideways.
const STREAK_ANGLES = vec2f(0.075, 0.013);
const STREAK_STRENGTH = 9.0;
// Paper reflects this share as much.
const MATT = 0.4;

struct Streak {
    @builtin(position) position: vec4f,
    // On the desk, and from -1 to 1 across and along the streak.
    @location(0) place: vec4f,
    // The alpha is the wood's mip level.
    @location(1) shown: vec4f,
}

@vertex
fn streak_vertex(@builtin(vertex_index) index: u32, glow: Glow) -> Streak {
    let corner = quad_corner(index);
    let range = distance(glow.place.xy, lens.eye.xy);
    let away = (glow.place.xy - lens.eye.xy) / range;
    // The slope at which the eye looks down on each end. The far one stops at the light's foot.
    let spread = STREAK_ANGLES.x + glow.radius / range;
    let slope = max((lens.eye.z + glow.place.z) / range - corner.y * spread, lens.eye.z / range);
    let width = glow.radius + STREAK_ANGLES.y * range;
    let point = vec3f(lens.eye.xy + away * (lens.eye.z / slope) + vec2f(away.y, -away.x) * (corner.x * width), 0.0);

    let grazing = pow(saturate(1.0 - slope), 2.0);
    let light = STREAK_STRENGTH * glow.power * grazing * glow.radius * glow.radius / (width * spread * range);
    let shown = glow.colour.rgb * (develop(vec3f(light)).g * glow.colour.a);
    return Streak(project(point), vec4f(point.xy, corner), vec4f(shown, footprint(point).wood_level));
}

@fragment
fn streak_fragment(streak: Streak) -> @location(0) vec4f {
    let falloff = saturate(1.0 - streak.place.zw * streak.place.zw);
    let gloss = saturate(1.5 - 1.5 * wood_darkness(streak.place.xy, streak.shown.a));
    let polish = mix(MATT, gloss, saturate(beyond_map(streak.place.xy)));
    let share = select(1.0, fineness(blur_on_screen(streak.position.z)), FINE);
    return vec4f(for_target(streak.shown.rgb * (falloff.x * falloff.x * falloff.y * falloff.y * polish * share)), 0.0);
}

// The shadows of figures: their shapes as the key sees them, laid on the desk, softer with height.

// Under 1, since shadows that overlap multiply.
const SHADOW_STRENGTH = 0.86;
// It falls on gold dust too, which a shadow of the sky's true colour would turn green.
const NEUTRALITY = vec3f(0.0, 0.8, 0.6);
const FOOTING_STRENGTH = 0.8;
const CLOTH_OPACITY = 0.88;
// A needle's true shadow is too faint to tie it to the desk.
const THINNEST = 0.11;
// A shadow leaves the foot by only this share of a hop, or the runner would seem to float.
const HOP_SHARE = 0.35;
// The share of the desk's foreshortening by which edges widen. Any less, and a needle's shadow breaks into dashes.
const FORESHORTENING = 0.8;

struct Shadow {
    @builtin(position) position: vec4f,
    @location(0) shape: vec4f,
    // The share of each shown colour that full shadow takes away.
    @location(1) loss: vec3f,
    @location(2) @interpolate(flat) kind: u32,
    @location(3) @interpolate(flat) is_fine: u32,
}

// For a layer whose pixels are this many world pixels wide.
fn cast_shadow(part: Part, instance: Instance, pixel: f32) -> Shadow {
    var posed = pose(part, instance);
    posed.ripple = 0.0;
    posed.radius = max(posed.radius, THINNEST * instance.size * saturate(0.4 + part.centre.z));
    posed.centre.z -= (1.0 - HOP_SHARE) * instance.place.z * (1.0 - instance.is_prop);
    // A footing hides the sky, which is overhead, and not the key.
    let is_footing = part.kind == FOOTING;
    let key = select(to_key(posed.centre), UP, is_footing);
    let way = max(posed.centre.z, 0.0) / key.z;
    let depth = depth_of(posed.centre - key * way);
    // The desk is foreshortened, so an edge on it must be the wider.
    let seen = softness(depth, pixel * clamp(FORESHORTENING * depth / lens.eye.z, 1.6, 8.0), blur_at(depth));
    let penumbra = select(0.95 * way * mood.key_place.w, 1.3 * posed.radius + 0.5 * way, is_footing);
    let out = spread(part, posed, key, length(vec2f(penumbra, seen)));
    let place = out.point.xy - key.xy * out.point.z / key.z;

    let reach = reaching(desk_light_uv(place));
    let rest = mood.sky.rgb * reach.y + mood.glow.rgb * reach.z + 2.0 * mood.haze.rgb;
    let shares = sqrt(rest / (rest + mood.key.rgb * reach.x * key.z * pool_light(in_pool(place))));
    let kept = mix(shares, shares.rrr, NEUTRALITY);
    // Cloth that is edge on to the key has no width to soften, and would cast a hard streak.
    let breadth = select(1.0, CLOTH_OPACITY * smoothstep(0.0, 0.45, abs(dot(normalize(cross(out.right, out.up)), key))), part.kind == CLOTH);
    let loss = select(SHADOW_STRENGTH * breadth * (1.0 - kept), vec3f(FOOTING_STRENGTH), is_footing);
    return Shadow(project(vec3f(place, 0.0)), out.shape, loss * instance.opacity, part.kind, 0u);
}

@vertex
fn shadow_vertex(part: Part, instance: Instance) -> Shadow {
    return cast_shadow(part, instance, lens.rough_pixel);
}

// It takes over from the rough one as the fine layer does.
@vertex
fn fine_shadow_vertex(part: Part, instance: Instance) -> Shadow {
    var out = cast_shadow(part, instance, view.pixel);
    out.is_fine = 1u;
    return out;
}

@fragment
fn shadow_fragment(shadow: Shadow) -> @location(0) vec4f {
    let share = select(1.0, fineness(blur_on_screen(shadow.position.z)), HIGH_QUALITY && shadow.is_fine > 0u);
    let loss = shadow.loss * share * cover(shadow.shape.xy, shadow.shape.zw, shadow.kind == CLOTH);
    return vec4f(for_target(1.0 - loss), 0.0);
}

// The shadows of figures: their shapes as the key sees them, laid on the desk, softer with height.

// Under 1, since shadows that overlap multiply.
const SHADOW_STRENGTH = 0.72;
const THINNEST = 0.11;

struct Shadow {
    @builtin(position) position: vec4f,
    @location(0) offset: vec2f,
    @location(1) shape: vec4f,
    // The share of each shown colour that full shadow takes away.
    @location(2) loss: vec3f,
    @location(3) @interpolate(flat) kind: u32,
}

@vertex
fn shadow_vertex(part: Part, instance: Instance) -> Shadow {
    var posed = pose(part, instance);
    // A needle's true shadow is too faint to tie it to the desk.
    posed.radius = max(posed.radius, THINNEST * instance.size);
    // A footing hides the sky, which is overhead, and not the key.
    let is_footing = part.kind == FOOTING;
    let key = select(to_key(posed.centre), UP, is_footing);
    let way = max(posed.centre.z, 0.0) / key.z;
    let depth = depth_of(posed.centre - key * way);
    let seen = softness(depth, 2.0 * desk_pixel(), select(blur_at(depth), 0.0, HIGH_QUALITY));
    let penumbra = select(0.8 * way * mood.key_place.w, 1.3 * posed.radius + 0.5 * way, is_footing);
    let out = spread(part, posed, key, length(vec2f(penumbra, seen)));
    let place = out.point.xy - key.xy * out.point.z / key.z;

    let reach = reaching(desk_light_uv(place));
    let rest = mood.sky.rgb * reach.y + mood.glow.rgb * reach.z + 1e-4;
    let kept = sqrt(rest / (rest + mood.key.rgb * reach.x * key.z));
    // Cloth that is edge on to the key has no width to soften, and would cast a hard streak.
    let breadth = select(1.0, smoothstep(0.0, 0.45, abs(dot(cross(out.right, out.up), key))), part.kind == CLOTH);
    let loss = select(SHADOW_STRENGTH * breadth * (1.0 - kept), vec3f(SHADOW_STRENGTH), is_footing);
    return Shadow(project(vec3f(place, 0.0)), out.offset, vec4f(out.half, out.soft), loss, part.kind);
}

@fragment
fn shadow_fragment(shadow: Shadow) -> @location(0) vec4f {
    let loss = shadow.loss * cover(shadow.offset, shadow.shape.xy, shadow.shape.zw, shadow.kind);
    return vec4f(for_target(1.0 - loss), 0.0);
}

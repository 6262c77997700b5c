// Figures with no cloth, shaded in full at high quality: paperclips, pencils, and the handles of binder clips.

// The flat side of a pencil that faces the eye reaches this share of the way to its outline.
const FACET = 0.42;

struct Wire {
    @builtin(position) position: vec4f,
    @location(0) shape: vec4f,
    // The alpha is the opacity.
    @location(1) albedo: vec4f,
    // Gloss, metalness, 1 if it has six sides, and the clarity.
    @location(2) polish: vec4f,
    @location(3) right: vec3f,
    @location(4) to_eye: vec3f,
    @location(5) key: vec3f,
    @location(6) reach: vec3f,
    @location(7) veil: vec3f,
}

@vertex
fn wire_vertex(part: Part, instance: Instance) -> Wire {
    let seen = body(part, instance, pose(part, instance), lens.eye, 0.0);
    return Wire(
        project(seen.point),
        seen.spread.shape,
        vec4f(seen.albedo, seen.opacity),
        vec4f(seen.polish.x * seen.clarity, seen.polish.y, part.polish.z, seen.clarity),
        seen.spread.right,
        seen.to_eye,
        seen.key,
        seen.reach,
        seen.veil,
    );
}

@fragment
fn wire_fragment(wire: Wire) -> @location(0) vec4f {
    let clarity = wire.polish.w;
    var side = wire.shape.xy * (clarity / wire.shape.z);
    let ridge = 0.03 + 2.0 * (1.0 - clarity);
    side.x = mix(side.x, 0.85 * sign(side.x) * smoothstep(FACET - ridge, FACET + ridge, abs(side.x)), wire.polish.z);
    side *= min(1.0, clarity * inverseSqrt(dot(side, side) + 1e-6));
    let up = cross(wire.to_eye, wire.right);
    let normal = wire.right * side.x + up * side.y + wire.to_eye * sqrt(saturate(1.0 - dot(side, side)));
    let light = shade(wire.albedo.rgb, wire.polish.xy, normal, wire.to_eye, wire.key, wire.reach);
    return finish_layer(light + wire.veil, cover(wire.shape.xy, wire.shape.zw, false) * saturate(wire.albedo.a));
}

// Everything round and long: the trunk and its branches, the posts, the ropes and the tyre.
// Each is a flat strip that is shaded as a cylinder.

struct Limb {
    @builtin(position) position: vec4f,
    // World pixels across from its spine and along it, its radius, and how rough it is.
    @location(0) place: vec4f,
    @location(1) normal: vec2f,
    // With its opacity.
    @location(2) albedo: vec4f,
    // With the share of the key light that the leaves let by.
    @location(3) glare: vec4f,
    @location(4) @interpolate(flat) key: vec3f,
    @location(5) @interpolate(flat) sky: vec3f,
}

@vertex
fn limb_vertex(
    @location(0) spine: vec2f,
    // Toward its right edge.
    @location(1) normal: vec2f,
    // Its radius, negative on the left edge; the way along; its roughness; and the light let by.
    @location(2) form: vec4f,
    @location(3) albedo: vec4f,
    // The joints at the two ends of its branch, and the second's share of the motion.
    @location(4) ends: u32,
    @location(5) share: f32,
) -> Limb {
    let radius = abs(form.x);
    let drawn = max(radius, 0.6 * view.pixel);
    let across = sign(form.x) * (drawn + 0.6 * view.pixel);
    let place = spine + normal * across + mix(joint_offset(ends & 0xffffu), joint_offset(ends >> 16u), share);
    return Limb(
        project(place, 1.0),
        vec4f(across, form.y, drawn, form.z),
        normal,
        vec4f(albedo.rgb, albedo.a * radius / drawn),
        vec4f(0.3 * glare(place), form.w),
        light(KEY_LIGHT),
        ambient(0.2),
    );
}

@fragment
fn limb_fragment(limb: Limb) -> @location(0) vec4f {
    let radius = limb.place.z;
    let side = clamp(limb.place.x / radius, -1.0, 1.0);
    // Furrows run along it, and crowd together toward its edges.
    let around = limb.place.x * (1.0 + 0.4 * side * side);
    var bark = vec4f(0.0);
    if limb.place.w > 0.0 {
        bark = noise_at(vec2f(around / 105.0, limb.place.y / 480.0)) * limb.place.w;
    }
    let tilt = clamp(side + 0.42 * bark.z * (1.0 - side * side), -1.0, 1.0);
    let normal = vec3f(limb.normal * tilt, sqrt(1.0 - tilt * tilt));

    let snow = land.snow * smoothstep(0.3, 0.55, -normal.y + 0.2 * bark.x);
    let albedo = mix(limb.albedo.rgb * max(1.0 + 1.0 * bark.y, 0.2), vec3f(0.75, 0.8, 0.88), snow);
    let diffuse = saturate(dot(normal, land.key) * 0.85 + 0.15);
    // Light from behind grazes the edge that faces it.
    let grazing = saturate(dot(normal.xy, land.key.xy) * 1.3);
    let rim = backlight() * grazing * grazing * (1.0 - normal.z) * (1.0 - normal.z);
    let direct = (albedo * diffuse + (albedo + 0.05) * rim * 1.7) * limb.key * limb.glare.w;
    let colour = albedo * limb.sky * (1.0 - 0.35 * normal.y) + direct;
    return finish_layer(colour + limb.glare.rgb, limb.albedo.a * coverage(abs(limb.place.x) - radius, view.pixel));
}

// Everything round and long: the trunk and its branches, the posts, the ropes and the tyre.
// Each is a flat strip that is shaded as a cylinder.

// Multiplies the bark where lichen grows.
const LICHEN = vec3f(1.35, 1.75, 1.35);
const SNOW = vec3f(0.75, 0.8, 0.88);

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
    @location(5) sky: vec3f,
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
        ambient(0.2) * (1.0 - 0.45 * backlight()) + 0.6 * lamplight(place),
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
        bark = noise_at(vec2f(around / 120.0, limb.place.y / 290.0)) * limb.place.w;
    }
    let tilt = clamp(side + 0.6 * bark.z * (1.0 - 0.7 * side * side), -1.0, 1.0);
    let normal = vec3f(limb.normal * tilt, sqrt(1.0 - tilt * tilt));

    let furrowed = limb.albedo.rgb * clamp(1.1 + 1.5 * bark.y, 0.25, 1.5);
    let weathered = furrowed * mix(vec3f(1.0), LICHEN, smoothstep(0.1, 0.4, bark.w + 0.3 * bark.y));
    let albedo = mix(weathered, SNOW, land.snow * smoothstep(0.3, 0.55, -normal.y + 0.2 * bark.x));
    // Rough bark is as bright at a slant as face on, and then goes dark at once.
    let diffuse = 0.75 * smoothstep(0.0, 0.6, dot(normal, land.key));
    // Light from behind grazes the edge that faces it.
    let grazing = saturate(dot(normal.xy, land.key.xy) * 1.3) * (1.0 - normal.z);
    let direct = (albedo * diffuse + (albedo + 0.05) * backlight() * grazing * grazing * 1.7) * limb.key * limb.glare.w;
    let colour = albedo * limb.sky * (1.0 - 0.35 * normal.y) + direct;
    // The furrows notch its outline too.
    let notch = saturate(0.2 * limb.place.w - bark.y) * min(0.25 * radius, 3.0);
    return finish_layer(colour + limb.glare.rgb, limb.albedo.a * coverage(abs(limb.place.x) - radius + notch, view.pixel));
}

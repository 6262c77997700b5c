// Everything round and long: the trunk and its branches, the fence, the swing and the geese.
// Each is a flat strip that is shaded as a cylinder. Colours are developed at the vertices.

// Multiplies the developed bark where lichen grows.
const LICHEN = vec3f(1.15, 1.3, 1.15);
const SNOW = vec3f(0.75, 0.8, 0.88);

struct Limb {
    @builtin(position) position: vec4f,
    // World pixels across from its spine and along it, its radius, and how rough it is.
    @location(0) place: vec4f,
    // With its opacity.
    @location(1) shade: vec4f,
    @location(2) lit: vec3f,
    // How much its right edge faces the key light, and the ground.
    @location(3) facing: vec2f,
    // The key light's z, how much it is behind, and the pixels in a world pixel.
    @location(4) @interpolate(flat) seeing: vec3f,
    // With how much of it lies.
    @location(5) @interpolate(flat) snow: vec4f,
}

@vertex
fn limb_vertex(
    // Its spine, and the way to its right edge.
    @location(0) section: vec4f,
    // Its radius, negative on the left edge; the way along; its roughness; and the light let by.
    @location(1) form: vec4f,
    @location(2) albedo: vec4f,
    // The joints at the two ends of its branch, and the second's share of the motion.
    @location(3) ends: vec3f,
) -> Limb {
    let normal = section.zw;
    let radius = abs(form.x);
    let drawn = max(radius, 0.6 * view.pixel);
    let across = sign(form.x) * (drawn + 0.6 * view.pixel);
    let place = section.xy + normal * across + mix(joint_offset(u32(ends.x)), joint_offset(u32(ends.y)), ends.z);
    let sky = ambient(0.2);
    let lamp = (0.12 + 0.4 * land.darkness) * lamplight(place);
    let shade = albedo.rgb * (sky * (1.0 - 0.45 * backlight()) + lamp) + 0.3 * dusk_sheen() + 0.3 * glare(place);
    let direct = light(KEY_LIGHT) * form.w * (0.75 * albedo.rgb + (0.7 * albedo.rgb + 0.06) * backlight())
        + afterglow() * (0.5 + 0.5 * form.w) * (0.2 + 1.5 * albedo.rgb) + 0.45 * moon_sheen() * form.w;
    return Limb(
        project(place, 1.0),
        vec4f(across, form.y, drawn, form.z),
        vec4f(develop(shade), albedo.a * radius / drawn),
        develop(shade + direct),
        vec2f(dot(normal, land.key.xy), normal.y),
        vec3f(land.key.z, max(backlight(), land.dusk * (1.0 - 0.15 * land.darkness)), 1.0 / view.pixel),
        vec4f(develop(SNOW * (1.25 * sky + 0.2 * light(KEY_LIGHT))), land.snow),
    );
}

// As `noise_at` gives it. Waves that bend each other are much cheaper, and nearly as good.
fn bark_at(around: f32, along: f32) -> vec4f {
    if HIGH_QUALITY {
        return noise_at(vec2f(around / 95.0, along / 270.0));
    }
    let weave = wave(along * 0.0127 + around * 0.031);
    let plates = wave(around * 0.058 + 0.3 * weave + along * 0.004);
    let cracks = wave(along * 0.029 - around * 0.071 + 0.2 * plates);
    return vec4f(0.3 * weave, 0.55 * abs(plates) - 0.42 + 0.12 * cracks, 0.25 * plates * cracks, 0.0);
}

@fragment
fn limb_fragment(limb: Limb) -> @location(0) vec4f {
    let radius = limb.place.z;
    let side = clamp(limb.place.x / radius, -1.0, 1.0);
    // Furrows run along it, and crowd together toward its edges.
    let around = limb.place.x * (1.0 + 0.4 * side * side);
    let bark = bark_at(around, limb.place.y) * limb.place.w;
    let tilt = clamp(side + 0.5 * bark.z * (1.0 - 0.7 * side * side), -1.0, 1.0);
    let turned = tilt * tilt;
    let facing = limb.facing * tilt;

    // Rough bark is as bright at a slant as face on, and then goes dark at once.
    let diffuse = saturate(1.7 * (facing.x + limb.seeing.x * (1.0 - turned * turned)));
    // Light from behind only grazes the edge that faces it.
    let sunlight = diffuse * mix(1.0, turned, limb.seeing.y);
    var shown = mix(limb.shade.rgb * (1.0 - 0.18 * facing.y), limb.lit, sunlight) * clamp(1.05 + 0.8 * bark.y, 0.5, 1.25);
    if HIGH_QUALITY {
        shown *= mix(vec3f(1.0), LICHEN, smoothstep(0.1, 0.4, bark.w + 0.3 * bark.y));
    }
    // Snow lies on top of it, and is drifted against its foot.
    let snowy = bark.x + max(-4.0 * facing.y - 1.2, limb.place.w * (1.3 - 0.09 * limb.place.y) + bark.y);
    shown = mix(shown, limb.snow.rgb, limb.snow.a * saturate(snowy));
    // The furrows notch its outline too.
    let notch = saturate(0.2 * limb.place.w - bark.y) * min(0.11 * radius, 2.6);
    return premultiply(shown, limb.shade.a * saturate(0.5 + (radius - notch - abs(limb.place.x)) * limb.seeing.z));
}

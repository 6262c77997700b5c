// The lit globe: one quad, in which each pixel finds its place on the Earth and then on the paper map.

// Toward its north pole. Also in `globe.rs`.
const POLE = vec3f(0.3971, 0.0, 0.9178);
// In radians: the turn that brings Africa to the front. From there it lingers over the Atlantic and its
// shores, and hurries across the Pacific.
const AFRICA = 2.4;
const ATLANTIC = -0.2;
const LINGERING = 0.7;
// The leading terms of the map's projection, and its scale in shares of the sheet. Also in the baker's `projection.rs`.
const PARALLEL_LENGTH = vec3f(0.8707, -0.131979, -0.013791);
const PARALLEL_HEIGHT = vec3f(1.007226, 0.015085, -0.0125);
const SHEET_PER_RADIAN = vec2f(342.0 / 2048.0, -342.0 / 1152.0);
// The light that its seas, shallows, coasts and heartlands let through.
const OCEAN_GLOW = vec3f(0.004, 0.05, 0.1);
const SHELF_GLOW = vec3f(0.02, 0.24, 0.32);
const COAST_GLOW = vec3f(3.2, 1.45, 0.32);
const HEARTLAND_GLOW = vec3f(1.1, 0.38, 0.06);
const GLOBE_LIGHT = 0.45;
const LIMB_GLOW = vec3f(0.03, 0.2, 0.36);
// The bulb inside shows through as a brighter middle. This share of the light is left at the limb.
const LIMB_SHARE = 0.14;

struct Globe {
    @builtin(position) position: vec4f,
    // From its middle, in radii.
    @location(0) offset: vec2f,
    // From the quad's frame to its own, whose z is the pole.
    @location(1) @interpolate(flat) right: vec3f,
    @location(2) @interpolate(flat) up: vec3f,
    @location(3) @interpolate(flat) out: vec3f,
    // Its soft edge in radii, the map's mip level, and the share of its light that gets to the eye.
    @location(4) @interpolate(flat) terms: vec3f,
    // Where the key glints on it.
    @location(5) @interpolate(flat) glint: vec2f,
    @location(6) veil: vec3f,
}

fn on_globe(way: vec3f) -> vec3f {
    let day = TAU * lens.phases.x;
    let level = vec2f(dot(way, cross(vec3f(0.0, 1.0, 0.0), POLE)), way.y);
    return vec3f(rotate(level, direction_of(AFRICA - day + LINGERING * sin(day + ATLANTIC))), dot(way, POLE));
}

@vertex
fn globe_vertex(part: Part, instance: Instance) -> Globe {
    let posed = pose(part, instance);
    let depth = depth_of(posed.centre);
    let to_eye = normalize(lens.eye - posed.centre);
    let soft = softness(depth, view.pixel, 1.1 * own_blur(instance, depth));
    let out = spread(part, posed, to_eye, soft);
    let texel = 1.0 / (f32(textureDimensions(map).x) * SHEET_PER_RADIAN.x);
    let halfway = normalize(to_key(posed.centre) + to_eye);
    return Globe(
        // It slides along the eye's rays to the ball's near side, which hides the top of the stand.
        project(mix(out.point, lens.eye, 0.5 * posed.radius / depth)),
        out.shape.xy / out.shape.z,
        on_globe(out.right),
        on_globe(out.up),
        on_globe(to_eye),
        vec3f(soft / posed.radius, log2(soft / (posed.radius * texel)) - 0.7, GLOBE_LIGHT * air_before(posed.centre).passed),
        vec2f(dot(out.right, halfway), dot(out.up, halfway)),
        air_before(out.point).veil,
    );
}

@fragment
fn globe_fragment(globe: Globe) -> @location(0) vec4f {
    let away = length(globe.offset);
    let facing = sqrt(saturate(1.0 - away * away) + globe.terms.x);
    let way = normalize(globe.right * globe.offset.x + globe.up * globe.offset.y + globe.out * facing);
    let latitude = asin(clamp(way.z, -1.0, 1.0));
    let square = latitude * latitude;
    let stretch = vec2f(dot(PARALLEL_LENGTH, vec3f(1.0, square, square * square)), dot(PARALLEL_HEIGHT, vec3f(1.0, square, square * square * square)));
    // Just short of the sheet's rim, beyond which there is no land.
    let uv = vec2f(0.995 * atan2(way.y, way.x), latitude) * stretch * SHEET_PER_RADIAN + 0.5;
    let fields = textureSampleLevel(map, smoothly, uv, globe.terms.y + 1.0 - facing);

    let shelf = saturate(2.0 * fields.b);
    let sea = mix(OCEAN_GLOW, SHELF_GLOW, shelf * shelf * shelf);
    let land = mix(COAST_GLOW, HEARTLAND_GLOW, saturate(2.0 * fields.b - 1.0));
    let ashore = smoothstep(0.1, 0.9, fields.r);
    let limb = saturate(1.0 - facing);
    let from_glint = globe.offset - globe.glint;
    let glint = 1.0 / (1.0 + 90.0 * dot(from_glint, from_glint));
    let light = mix(sea, land, ashore * ashore) * mix(LIMB_SHARE, 1.0, facing * facing) + LIMB_GLOW * (limb * limb) + 0.5 * glint * glint;
    return finish(light * globe.terms.z + globe.veil, globe.position.xy) * smoothstep(-globe.terms.x, globe.terms.x, 1.0 - away);
}

// A leader's banner and streamers: grids of silk that two waves run through, lit from behind. The instance's
// `flutter` holds the waves' phases, and its `flag` is a slot in `banners`.

// For each wave: its crests in a length of the banner, how far they slant from the middle to the hem, and its
// depth at the fly, as a share of that length.
const SILK_CRESTS = vec2f(1.25, 2.9);
const SILK_SLANTS = vec2f(0.26, -0.42);
const SILK_DEPTHS = vec2f(0.12, 0.04);
// The waves lift the silk by this share of their depth, and gather it by this share.
const SILK_LIFT = 0.55;
const SILK_GATHER = 0.35;
// The banner's length in the model, and how much longer it streams.
const BANNER_LENGTH = 2.53;
const STREAMING = 1.1;
// A streamer rises clear of the banner by this share of the length by which it is the longer.
const STREAMER_RISE = 0.38;
// The share of its staff's lean that the wind takes out of it.
const LEVELLING = 0.55;
// Four fans of creases: their crests to a unit of slope, and how far they tip the silk.
const CREASE_PITCHES = vec4f(1.3, 1.1, 2.9, 2.3);
const CREASE_SLOPES = vec4f(0.09, 0.07, 0.035, 0.03);
// The gold braid on its free edges, as a share of half its height.
const BRAID = 0.026;
const BRAID_DYE = vec3f(1.0, 0.5, 0.14);
// Its folds are shaded as if the key came from this side: from straight behind, they would not show.
const RAKING = vec3f(-0.857, 0.0, 0.514);
// The key's light through a fold that slopes toward that and away, and on the satin of one that is edge on.
const TRANSLUCENCE = vec2f(0.72, 0.1);
const SILK_SHEEN = 0.5;
// The share of that on the crest of a fold, and the gleam of the braid.
const CREST_SHEEN = 0.35;
const BRAID_SHEEN = 0.1;
// The slopes between which a fold passes from shade to light.
const FOLD_SLOPES = vec2f(-0.55, 0.65);
// It keeps its place in the picture, and so dims with the key by only this power.
const BANNER_DIMMING = 0.7;
// Dye is never as pure as a screen.
const SILK_FADING = 0.1;
// Even black silk glows a little.
const DARKEST_DYE = vec3f(0.016, 0.012, 0.012);

struct Silk {
    @builtin(position) position: vec4f,
    // From its middle, and its half size, in widths of the soft edge.
    @location(0) shape: vec4f,
    @location(1) normal: vec3f,
    @location(2) along: vec3f,
    @location(3) to_eye: vec3f,
    // The normal that it would have with no waves, and the way across it to the key.
    @location(4) @interpolate(flat) calm: vec3f,
    @location(5) @interpolate(flat) raking: vec3f,
    // The shares of the key and of the sky that show.
    @location(6) @interpolate(flat) reach: vec2f,
    // The alpha is the opacity.
    @location(7) veil: vec4f,
    // Its slot, its mip level, 1 on a streamer, and the first wave's phase.
    @location(8) @interpolate(flat) terms: vec4f,
}

// From its foot, before its size. `corner` runs from -1 at the hoist to 1 at the fly, and from hem to hem.
fn on_silk(part: Part, instance: Instance, corner: vec2f) -> vec3f {
    let is_streamer = part.colour.a;
    let out = (0.5 + 0.5 * corner.x) * part.axis.x / BANNER_LENGTH;
    let height = corner.y * part.radius;
    // Each streamer has a phase of its own.
    let angles = TAU * (SILK_CRESTS * out * (1.0 - 0.15 * out) + SILK_SLANTS * height - instance.flutter + is_streamer * part.axis.x);
    let depths = SILK_DEPTHS * vec2f(1.0, 1.0 - 0.8 * is_streamer) * BANNER_LENGTH * out * 1.6 / (0.6 + abs(out));
    let lift = SILK_LIFT * dot(depths * vec2f(1.0, 0.4), sin(angles + 1.1)) + is_streamer * out * (part.axis.x - BANNER_LENGTH) * STREAMER_RISE;
    let gather = SILK_GATHER * depths.x * sin(2.0 * angles.x) * (1.0 - is_streamer);

    let staff = turned(instance.turn, UP);
    let fly = normalize(turned(instance.turn, vec3f(-1.0, 0.0, 0.0)) * vec3f(1.0, 1.0, 1.0 - LEVELLING));
    let hoist = turned(instance.turn, part.centre) + staff * (height * (1.0 - 0.1 * out) + lift);
    return hoist + fly * (out * BANNER_LENGTH * STREAMING - gather) + cross(staff, fly) * dot(depths, sin(angles));
}

@vertex
fn banner_vertex(part: Part, instance: Instance) -> Silk {
    let middle = instance.place + turned(instance.turn, part.centre) * instance.size;
    let depth = depth_of(middle);
    let soft = softness(depth, 1.25 * view.pixel, own_blur(instance, depth));
    // A streamer tapers, and twists.
    let out = 0.5 + 0.5 * part.corner.x;
    let twist = 0.6 + 0.4 * cos(TAU * (2.2 * out - instance.flutter.x + part.axis.x));
    let breadth = mix(1.0, twist * sqrt(1.01 - out), part.colour.a);
    let half = vec2f(0.5 * part.axis.x, part.radius * breadth) * instance.size / (2.0 * soft);
    // The grid reaches beyond the cloth, to take its soft edge.
    let shape = vec4f(part.corner * (half + 0.5), half);
    let corner = shape.xy / half * vec2f(1.0, breadth);
    let offset = on_silk(part, instance, corner);
    let point = instance.place + offset * instance.size;
    let along = normalize(on_silk(part, instance, corner + vec2f(0.02, 0.0)) - offset);
    let normal = cross(along, on_silk(part, instance, corner + vec2f(0.0, 0.1)) - offset);
    let calm = turned(instance.turn, vec3f(0.0, 1.0, 0.0));
    let air = air_before(middle);
    let level = log2(0.4 * f32(textureDimensions(banners).x) / half.x) - 0.4;
    return Silk(
        project(point),
        shape,
        normalize(normal),
        along,
        normalize(lens.eye - point),
        calm,
        RAKING * clamp(4.0 * dot(calm, normalize(lens.eye - middle)), -1.0, 1.0),
        vec2f(pow(lens.gain, BANNER_DIMMING), 1.0) * air.passed,
        vec4f(air.veil, instance.opacity),
        vec4f(f32(instance.flag), level, part.colour.a, instance.flutter.x),
    );
}

@fragment
fn banner_fragment(silk: Silk) -> @location(0) vec4f {
    let place = silk.shape.xy / silk.shape.zw;
    let inside = clamp(place, vec2f(-0.985), vec2f(0.985));
    let print = textureSampleLevel(banners, smoothly, vec2f(0.5 + 0.5 * inside.x, 0.25 - 0.25 * inside.y + 0.5 * silk.terms.x), silk.terms.y);
    let from_edge = silk.shape.zw - vec2f(silk.shape.x, abs(silk.shape.y));
    let braid = max(saturate(0.5 + BRAID * silk.shape.w - min(from_edge.x, from_edge.y)), silk.terms.z);
    let printed = print.rgb * print.rgb;
    let dye = mix(mix(printed, vec3f(dot(printed, FADED_DYE)), SILK_FADING) + DARKEST_DYE, BRAID_DYE, braid);

    // Creases fan out from the two corners at which it is tied.
    let from_ties = vec2f(1.0 - place.y, 1.0 + place.y) / (1.25 + place.x);
    let tension = saturate(0.7 - 0.4 * place.x) * saturate(1.5 + 1.5 * place.x) * (1.0 - silk.terms.z);
    let creases = dot(waves(from_ties.xyxy * CREASE_PITCHES - silk.terms.w), CREASE_SLOPES) * tension;
    let normal = normalize(silk.normal + silk.along * creases + UP * creases);
    let turning = saturate(1.0 - abs(dot(normal, silk.to_eye)));
    // A fold is lit by how it slopes toward the key, whichever way the banner as a whole is turned.
    let slope = dot(normal - silk.calm * dot(normal, silk.calm), silk.raking);
    let toward = smoothstep(FOLD_SLOPES.x, FOLD_SLOPES.y, slope);
    let through = mix(TRANSLUCENCE.y, TRANSLUCENCE.x, toward * toward) * (0.75 + 0.25 * place.y);
    let key = key_hue() * (max(mood.key.r, mood.key.b) * silk.reach.x);
    let crest = saturate(1.4 * slope);
    let gleam = SILK_SHEEN * (turning * turning * turning * turning + CREST_SHEEN * crest * crest * crest) + BRAID_SHEEN * braid;
    let light = dye * (key * through + mood.sky.rgb * silk.reach.y * 0.15) + key * (0.12 + dye) * gleam;
    let ramp = min(saturate(0.5 + silk.shape.zw - abs(silk.shape.xy)), 2.0 * silk.shape.zw);
    return premultiply(develop(light + silk.veil.rgb) * mix(vec3f(1.0), key_hue(), 0.4), ramp.x * ramp.y * max(print.a, silk.terms.z) * silk.veil.a);
}

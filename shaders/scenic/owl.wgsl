// The owl's parts. Each is a quad that is rounded into an ellipsoid and patterned in the space where
// that is a ball, so that its markings turn with it. Directions have y up.

// As `plumage.rs` numbers them.
const BREAST_COAT = 0.0;
const HEAD_COAT = 1.0;
const COVERT_COAT = 2.0;
const QUILL_COAT = 3.0;
const HORN_COAT = 4.0;

const BACK = vec3f(0.085, 0.058, 0.038);
const BUFF = vec3f(0.4, 0.29, 0.175);
const FACE = vec3f(0.56, 0.39, 0.22);
const BROW = vec3f(0.68, 0.64, 0.56);
const RIM_TINT = vec3f(0.62, 0.5, 0.38);
const MARKINGS = vec3f(0.016, 0.012, 0.01);
const IRIS = vec3f(1.0, 0.42, 0.04);
// How much of its light it loses in flight, and the share of the sky behind it that the air lays over it.
const DAY_SHADE = 0.25;
const DUSK_SHADE = 0.78;
const FLIGHT_HAZE = 0.035;
// On the ball of the head.
const EYE = vec2f(0.33, 0.05);

struct Owl {
    @builtin(position) position: vec4f,
    @location(0) on_disc: vec4f,
    @location(1) on_host: vec4f,
    @location(2) slope: vec4f,
    @location(3) @interpolate(flat) toward: vec4f,
    @location(4) @interpolate(flat) bulge: vec4f,
    // The key light and its wakefulness, the sky's light and its spread, the haze and how its eyes shine.
    @location(5) @interpolate(flat) key: vec4f,
    @location(6) @interpolate(flat) sky: vec4f,
    @location(7) @interpolate(flat) haze: vec4f,
    // Toward the key light, and the width of an edge in world pixels.
    @location(8) @interpolate(flat) lightward: vec4f,
    // The share of the key light that reaches the side that we see, and of its colour that the eye can see.
    @location(9) @interpolate(flat) showing: vec2f,
}

@vertex
fn owl_vertex(
    // Its place, the owl's wakefulness, and the spread of its wings.
    @location(0) site: vec4f,
    // Where the line of sight meets the disc that outlines the ball, and the z there.
    @location(1) on_disc: vec4f,
    // The way from that disc to the viewer, and how much z that way gains.
    @location(2) toward: vec4f,
    // As `on_disc`, for the part that it grows out of.
    @location(3) on_host: vec4f,
    // What `on_disc` adds to the normal, and its coat.
    @location(4) slope: vec4f,
    // What `toward` adds to the normal, and the z that its host gains.
    @location(5) bulge: vec4f,
) -> Owl {
    let place = site.xy;
    // The moon is kept a little behind it, so that it has a silver edge.
    let toward_light = normalize(land.key * vec3f(1.0, -1.0, 1.0) - vec3f(0.0, 0.0, 0.55 * land.darkness));
    // In flight it is seen against the sky, with the side toward us in shade.
    let flying = site.w;
    let showing = 1.0 - flying * mix(DAY_SHADE, DUSK_SHADE, land.dusk);
    let veil = flying * FLIGHT_HAZE * sky_above(place.x, elevation_of(place) + 0.05);
    return Owl(
        project(place, 1.0),
        on_disc,
        on_host,
        slope,
        toward,
        bulge,
        vec4f(light(KEY_LIGHT) * (1.0 + 1.5 * land.darkness) + 2.4 * afterglow(), site.z),
        vec4f(ambient(0.3) * (1.25 - 0.45 * backlight()) * showing + (0.5 - 0.25 * flying) * lamplight(place), flying),
        vec4f((0.3 + 0.25 * flying) * glare(place) + 0.3 * dusk_sheen() + veil, (0.03 + 0.5 * land.lamplight) * showing),
        vec4f(toward_light, max(1.1 * view.pixel, 0.5)),
        vec2f(showing, 1.0 - 0.65 * land.darkness),
    );
}

// The colour of the head at a point of its ball, and how much iris is there.
fn head(point: vec3f, feathers: vec3f, wakefulness: f32, blur: f32) -> vec4f {
    // The back of the head is kept clear of the face.
    let face = vec2f(abs(point.x) + saturate(-4.0 * point.z), point.y);
    let disc = length((face - vec2f(0.3, -0.08)) * vec2f(1.0, 0.8)) - 0.48;
    let eye = face - EYE;
    let from_eye = length(eye);
    var albedo = mix(feathers, MARKINGS, 0.85 * coverage(disc - 0.09, blur));
    albedo = mix(albedo, FACE * saturate(3.3 * from_eye - 0.45), coverage(disc, blur));
    // Pale brows sweep up from the beak, and make an X with its whiskers.
    let brow = abs(face.x - 0.06 - 0.9 * (face.y + 0.05) * (face.y + 0.05)) - 0.06;
    albedo = mix(albedo, BROW, coverage(max(brow, disc - 0.05), blur));
    let open = coverage(max(from_eye - 0.17, eye.y - 0.3 * eye.x + 0.22 - 0.34 * wakefulness), blur);
    return vec4f(albedo * (1.0 - open), open * (1.0 - coverage(from_eye - 0.08, blur)));
}

@fragment
fn owl_fragment(owl: Owl) -> @location(0) vec4f {
    let coat = round(owl.slope.w);
    let spread = owl.sky.w;
    let blur = owl.lightward.w;
    let out = length(owl.on_disc.xyz);
    let height = sqrt(saturate(1.0 - out * out));
    let point = owl.on_disc.xyz + height * owl.toward.xyz;
    let normal = normalize(owl.slope.xyz + height * owl.bulge.xyz);

    // It sinks softly into its host, as feathers do.
    let host_out = dot(owl.on_host.xyz, owl.on_host.xyz);
    let above = owl.on_disc.w + height * owl.toward.w - owl.on_host.w - sqrt(saturate(1.0 - host_out)) * owl.bulge.w;
    let is_clear = saturate(8.0 * host_out - 7.0);
    let opacity = coverage((out - 1.0) * out, length(owl.slope.xy) * blur + 1e-5) * max(saturate(1.0 + 0.5 * above), is_clear);

    // Streaks run down the breast, bars cross the quills, and the rest is flecked.
    let around = point.x + 0.6 * sign(point.x) * (1.0 - point.z);
    let sharpness = saturate(1.6 - 0.5 * blur);
    let feathers = wave(3.3 * around + 0.25 * wave(1.7 * point.y + 1.3 * around)) * sharpness;
    let broken = wave(2.1 * point.y + 0.4 * wave(1.63 * around) + 0.7 * around) * sharpness;
    let flecked = BACK * (1.05 + 0.25 * broken) + 0.3 * BUFF * saturate(feathers * broken - 0.3);
    let streaked = mix(BUFF * (1.0 - 0.3 * point.y), BACK, smoothstep(-0.3, 1.0, feathers + 0.5 * broken + 0.4 * point.y));
    let underside = saturate(0.5 - 2.0 * point.z) * spread;
    var albedo = vec4f(mix(flecked, 1.1 * BUFF, 0.85 * underside), 0.0);
    if coat == BREAST_COAT {
        albedo = vec4f(mix(flecked, streaked, smoothstep(-0.1, 0.4, point.z)), 0.0);
    } else if coat == HEAD_COAT {
        albedo = head(point, flecked, owl.key.w, blur / 14.0);
    } else if coat == QUILL_COAT {
        let bars = smoothstep(-0.3, 0.5, wave(2.6 * point.y)) * saturate(point.y + 0.6);
        albedo = vec4f(mix(mix(0.42, 1.1, underside) * BUFF, BACK, 0.75 * bars) * (1.0 - 0.35 * out * out), 0.0);
    } else if coat >= HORN_COAT {
        albedo = vec4f(select(0.8 * BUFF, MARKINGS, coat == HORN_COAT), 0.0);
    }

    // Light from behind catches the down along its outline, and shines through the tips of its spread quills.
    let behind = saturate(0.25 - owl.lightward.z);
    let quill = f32(coat == QUILL_COAT);
    let grazing = 1.0 - normal.z;
    let rim = grazing * grazing * saturate(0.15 + dot(normal.xy, owl.lightward.xy)) * saturate(3.0 * host_out - 1.8) * (1.0 - quill);
    let tip = saturate(point.y) * out * out;
    let through = quill * spread * tip * tip * (0.1 + 0.9 * albedo.r);
    let leading = f32(coat == COVERT_COAT) * spread * is_clear * 0.3 * smoothstep(0.55, 1.0, point.x);
    let direct = (0.03 + 0.5 * saturate(dot(normal, owl.lightward.xyz))) * owl.showing.x;
    let lit = owl.sky.rgb * (0.62 + 0.33 * normal.z + 0.3 * normal.y) + owl.key.rgb * direct;
    let plumage = mix(vec3f(dot(albedo.rgb, LUMINANCE)), albedo.rgb, owl.showing.y);
    let edging = mix(vec3f(0.5), RIM_TINT, owl.showing.y) * (behind * (rim * (1.0 + 1.2 * spread) + through + leading));
    let colour = plumage * lit + owl.key.rgb * edging + IRIS * albedo.a * (0.6 * lit + owl.haze.a);
    return finish_layer(colour + owl.haze.rgb, opacity);
}

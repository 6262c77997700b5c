// A long-eared owl, painted from distance fields on one quad. Its own units have y up from its feet.

// World pixels in one of its units.
const OWL_SCALE = 1.08;
// Its body turns about its chest. Perched, it leans forward by this many radians.
const CHEST = vec2f(0.0, 33.0);
const STOOP = 0.3;
// In flight its head is this much larger, as it is nearest and its ruff is spread.
const FLYING_HEAD = 1.45;
const BACK = vec3f(0.062, 0.046, 0.034);
const BREAST = vec3f(0.34, 0.26, 0.175);
const FACE = vec3f(0.52, 0.4, 0.27);
const MARKINGS = vec3f(0.016, 0.012, 0.01);
const IRIS = vec3f(1.0, 0.42, 0.04);

struct Owl {
    @builtin(position) position: vec4f,
    @location(0) place: vec2f,
    // Spread, heading, gaze and wakefulness.
    @location(1) @interpolate(flat) pose: vec4f,
    @location(2) @interpolate(flat) beat: vec2f,
    @location(3) @interpolate(flat) key: vec3f,
    @location(4) @interpolate(flat) sky: vec3f,
    @location(5) @interpolate(flat) glare: vec3f,
    // Toward the key light with y up, and how much it is behind.
    @location(6) @interpolate(flat) lightward: vec4f,
    // The side that it faces when perched, and how much its eyes shine.
    @location(7) @interpolate(flat) manner: vec2f,
    // The width of its edges.
    @location(8) @interpolate(flat) blur: f32,
}

@vertex
fn owl_vertex(
    @builtin(vertex_index) index: u32,
    @location(0) feet: vec2f,
    @location(1) beat: vec2f,
    @location(2) pose: vec4f,
) -> Owl {
    let reach = mix(vec2f(30.0, 50.0), vec2f(105.0), saturate(4.0 * pose.x)) + view.pixel;
    let place = quad_corner(index) * reach + vec2f(0.0, 28.0);
    let position = project(feet + place * vec2f(OWL_SCALE, -OWL_SCALE), 1.0);
    return Owl(
        position,
        place,
        pose,
        beat,
        light(KEY_LIGHT) + 2.4 * afterglow(),
        ambient(0.3) * (1.25 - 0.5 * backlight()) + 0.5 * lamplight(feet),
        0.3 * glare(feet) + 0.3 * dusk_sheen(),
        vec4f(land.key * vec3f(1.0, -1.0, 1.0), backlight()),
        vec2f(land.side, 0.03 + 0.5 * land.lamplight),
        max(1.1 * view.pixel / OWL_SCALE, 0.5),
    );
}

// The fragment that is being painted.
var<private> owl: Owl;

fn ellipse(place: vec2f, radii: vec2f) -> f32 {
    let scaled = length(place / radii);
    return scaled * (scaled - 1.0) / max(length(place / (radii * radii)), 1e-4);
}

// A line from the origin to `end`, whose radius goes from the first of `radii` to the second.
fn taper(place: vec2f, end: vec2f, radii: vec2f) -> f32 {
    let share = saturate(dot(place, end) / dot(end, end));
    return distance(place, end * share) - mix(radii.x, radii.y, share);
}

fn inside(distance: f32) -> f32 {
    return coverage(distance, owl.blur);
}

// Paints a part over the premultiplied light so far.
fn over(under: vec4f, colour: vec3f, distance: f32) -> vec4f {
    return mix(under, vec4f(colour, 1.0), inside(distance));
}

// The light on a rounded part, at a place that is 1 from its middle at its edge.
fn light_on(place: vec2f) -> vec3f {
    let squared = min(dot(place, place), 1.0);
    let normal = vec3f(place, sqrt(1.0 - squared));
    let rim = owl.lightward.w * squared * squared * saturate(dot(normal.xy, owl.lightward.xy));
    let diffuse = 0.5 * saturate(dot(normal, owl.lightward.xyz));
    return owl.sky * (1.0 + 0.3 * place.y - 0.35 * squared) + owl.key * (0.02 + diffuse + 2.2 * rim);
}

// The right wing, from its shoulder; the left is its mirror image.
fn wing(under: vec4f, from_shoulder: vec2f) -> vec4f {
    let spread = owl.pose.x;
    let size = mix(vec2f(0.4, 0.2), vec2f(1.0), spread);
    var place = rotate(from_shoulder, direction_of(-mix(-1.56, 0.24 + 0.56 * owl.beat.x, spread))) / size;
    // The hand trails the arm.
    place.y -= (0.0042 * (owl.beat.y - owl.beat.x) - 0.0012) * spread * place.x * place.x;
    // Feathers fan from the wrist.
    let fan = place - vec2f(22.0, 22.0);
    let feather = abs(wave(5.0 * fan.x / (abs(fan.x) + abs(fan.y) + 1.0)));
    let trailing = smoothstep(2.0, -10.0, place.y - 0.25 * max(place.x - 45.0, 0.0));
    let scallops = (2.0 + 0.03 * place.x) * trailing * (0.7 - feather);
    // It is as broad at the body as at the wrist, and its tip is blunt.
    let arm = taper(place - vec2f(4.0, -11.0), vec2f(36.0, 5.0), vec2f(17.0, 19.0));
    let outline = min(arm, ellipse(place - vec2f(54.0, -5.0), vec2f(35.0, 17.5))) + scallops;
    let bars = smoothstep(-0.2, 0.6, wave(length(fan) / 8.0));
    let paleness = trailing * (0.4 + 0.15 * bars) * (0.5 + 0.5 * feather);
    let albedo = mix(BACK, BREAST * spread + BACK * (1.6 - spread), paleness);
    let mottle = 1.0 + 0.25 * wave(place.x / 7.0) * wave(place.y / 5.0);
    let facing = mix(vec2f(0.9 * sign(owl.place.x), 0.0), vec2f(0.0, 0.6 - 0.6 * trailing), spread);
    let lit = mottle * light_on(facing) + owl.key * owl.lightward.w * 0.2 * trailing * spread;
    return mix(under, over(under, albedo * lit, outline * size.y), saturate(5.0 * spread));
}

fn head(under: vec4f, place: vec2f) -> vec4f {
    let gaze = owl.pose.z;
    let lit = light_on(vec2f(place.x, max(place.y, 0.0)) / vec2f(12.0, 11.0));
    // The face slides round the head as it turns, and narrows.
    let narrowing = 1.0 - 0.3 * gaze * gaze;
    let face = vec2f(abs(place.x - 6.5 * gaze) / narrowing, place.y);
    let crown = vec2f(abs(place.x - 3.0 * gaze) / narrowing, place.y);
    let tuft = taper(crown - vec2f(5.0, 8.0), vec2f(3.0, 10.0) * (1.0 - 0.85 * owl.pose.x), vec2f(2.6, 0.5));
    let skull = ellipse(place, vec2f(12.0, 11.0));
    var albedo = BACK * (1.3 + 0.4 * wave(face.x / 2.6) * wave(face.y / 4.1));
    let disc = ellipse(face - vec2f(3.8, -1.0), vec2f(5.4, 7.4));
    albedo = mix(albedo, MARKINGS, 0.6 * inside(disc - 0.8));
    albedo = mix(albedo, FACE, inside(disc));
    let eye = face - vec2f(3.9, 0.8);
    albedo = mix(albedo, MARKINGS, smoothstep(3.2, 1.4, length(eye * vec2f(1.0, 0.75))) * 0.9);
    let brow = taper(face - vec2f(0.6, -1.5), vec2f(1.8, 6.5), vec2f(0.9, 0.5));
    albedo = mix(albedo, vec3f(0.36, 0.33, 0.28), 0.8 * inside(brow));
    albedo = mix(albedo, MARKINGS, inside(taper(face - vec2f(0.0, -1.8), vec2f(0.0, -2.8), vec2f(1.0, 0.3))));

    // Its eyes shine by night.
    let lid = eye.y - mix(-2.4, 1.7, owl.pose.w);
    let iris = inside(max(length(eye) - 1.8, lid)) * (1.0 - 0.85 * inside(length(eye) - 0.8));
    let colour = mix(albedo * lit, IRIS * (lit * 0.45 + owl.manner.y), iris * inside(skull + 1.0));
    // It has no neck: the head's feathers run into the shoulders.
    return mix(under, over(under, colour, min(skull, tuft)), max(smoothstep(-11.0, -6.5, place.y), 1.0 - under.a));
}

// `place` has x toward its breast.
fn body(place: vec2f) -> vec4f {
    let spread = owl.pose.x;
    let feathers = noise_at(place * vec2f(0.06, 0.014));
    let lit = light_on(vec2f(owl.manner.x * place.x / (14.0 + 0.12 * min(place.y, 0.0)), 0.012 * place.y));
    let fanned = mix(vec2f(6.0, 3.0), vec2f(8.5, 10.0), spread);
    let tail = taper(place - vec2f(0.0, -22.0), vec2f(0.0, 9.0 * spread - 21.0), fanned);
    var paint = over(vec4f(0.0), BACK * (1.1 + 0.3 * wave(place.y / 5.0)) * lit, tail);
    let breast = mix(BREAST * (1.0 - 0.45 * smoothstep(-8.0, 6.0, place.y)), BACK, 0.85 * smoothstep(-0.1, 0.4, feathers.x));
    let trunk = ellipse(place - vec2f(0.5, -7.0), vec2f(13.5, 24.5)) + 0.7 * feathers.x;
    paint = over(paint, breast * lit, trunk);
    // The near wing lies folded along its back, spotted above and barred toward the tip.
    let along = place - vec2f(-6.0, -13.0);
    let folded = ellipse(vec2f(along.x + 0.06 * along.y, along.y), vec2f(8.5 + 0.09 * along.y, 25.0));
    let barring = smoothstep(0.0, -12.0, along.y) * wave(along.y / 4.5 + 0.1 * along.x);
    let wing = BACK * (1.0 + 0.45 * barring + 1.6 * smoothstep(0.2, 0.5, feathers.w));
    return mix(paint, over(paint, wing * lit, folded), 1.0 - saturate(3.0 * spread));
}

@fragment
fn owl_fragment(fragment: Owl) -> @location(0) vec4f {
    owl = fragment;
    let side = owl.manner.x;
    let spread = owl.pose.x;
    let heading = owl.pose.y;
    let stoop = side * STOOP * (1.0 - spread);
    // In flight it banks, and its body trails behind its chest.
    let chest = rotate(owl.place - CHEST - vec2f(22.0 * stoop, 0.0), direction_of(0.28 * heading));
    let leaning = rotate(chest, direction_of(0.85 * heading + stoop));
    var paint = body(leaning * vec2f(side, 1.0));
    let toes = taper(vec2f(abs(owl.place.x - 3.0 * side) - 3.0, owl.place.y - 5.0), vec2f(0.3, -6.0), vec2f(2.2, 1.5));
    paint = over(paint, BREAST * 0.6 * owl.sky, toes + 8.0 * spread);
    if spread > 0.0 {
        paint = wing(paint, vec2f(abs(chest.x) / (1.0 - 0.2 * heading * heading) - 7.0, chest.y));
    }
    paint = head(paint, (chest - vec2f(11.0 * heading + 9.0 * stoop, 13.0 - spread)) / mix(1.1, FLYING_HEAD, spread));
    return finish_layer(paint.rgb / max(paint.a, 1e-3) + owl.glare, paint.a);
}

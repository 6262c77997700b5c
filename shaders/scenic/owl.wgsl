// A long-eared owl, painted from distance fields on one quad. Its own units have y up from its feet.

// World pixels in one of its units.
const OWL_SCALE = 1.05;
const BELLY_MIDDLE = vec2f(0.0, 27.0);
const BELLY_RADII = vec2f(19.5, 27.0);
const BACK = vec3f(0.1, 0.062, 0.036);
const BREAST = vec3f(0.34, 0.245, 0.15);
const FACE = vec3f(0.5, 0.35, 0.2);
const MARKINGS = vec3f(0.02, 0.014, 0.011);
const IRIS = vec3f(1.0, 0.44, 0.03);

struct Owl {
    @builtin(position) position: vec4f,
    @location(0) place: vec2f,
    // Spread, heading, gaze and wakefulness.
    @location(1) @interpolate(flat) pose: vec4f,
    @location(2) @interpolate(flat) beat: vec2f,
    @location(3) @interpolate(flat) key: vec3f,
    @location(4) @interpolate(flat) sky: vec3f,
    @location(5) @interpolate(flat) glare: vec3f,
}

@vertex
fn owl_vertex(
    @builtin(vertex_index) index: u32,
    @location(0) feet: vec2f,
    @location(1) beat: vec2f,
    @location(2) pose: vec4f,
) -> Owl {
    let reach = mix(vec2f(34.0, 52.0), vec2f(105.0), saturate(4.0 * pose.x)) + view.pixel;
    let place = quad_corner(index) * reach + vec2f(0.0, 32.0);
    let position = project(feet + place * vec2f(OWL_SCALE, -OWL_SCALE), 1.0);
    return Owl(position, place, pose, beat, light(KEY_LIGHT), ambient(0.3), 0.3 * glare(feet));
}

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
    return coverage(distance, max(1.1 * view.pixel / OWL_SCALE, 0.5));
}

// Paints a part over the premultiplied light so far.
fn over(under: vec4f, colour: vec3f, distance: f32) -> vec4f {
    return mix(under, vec4f(colour, 1.0), inside(distance));
}

// The light on a rounded part, at a place that is 1 from its middle at its edge.
fn light_on(owl: Owl, place: vec2f) -> vec3f {
    let squared = min(dot(place, place), 1.0);
    let normal = vec3f(place.x, -place.y, sqrt(1.0 - squared));
    let rim = backlight() * squared * squared * saturate(dot(normal.xy, land.key.xy));
    let diffuse = 0.5 * saturate(dot(normal, land.key));
    return owl.sky * (1.0 + 0.3 * place.y - 0.35 * squared) + owl.key * (0.035 + diffuse + rim);
}

// The right wing, from its shoulder; the left is its mirror image.
fn wing(owl: Owl, under: vec4f, from_shoulder: vec2f) -> vec4f {
    let spread = owl.pose.x;
    let size = mix(vec2f(0.5, 0.34), vec2f(1.0), spread);
    var place = rotate(from_shoulder, direction_of(-mix(-1.56, 0.12 + 0.72 * owl.beat.x, spread))) / size;
    // The hand trails the arm.
    place.y -= (0.0042 * (owl.beat.y - owl.beat.x) - 0.0012) * spread * place.x * place.x;
    // Feathers fan from the wrist.
    let fan = place - vec2f(22.0, 22.0);
    let feather = abs(wave(atan2(fan.x, -fan.y) * 3.6));
    let trailing = smoothstep(2.0, -10.0, place.y - 0.25 * max(place.x - 45.0, 0.0));
    let scallops = (2.0 + 0.03 * place.x) * trailing * (0.7 - feather);
    let outline = ellipse(place - vec2f(35.0, -5.0), vec2f(42.0, 16.0)) + scallops;
    let bars = smoothstep(-0.2, 0.6, wave(length(fan) / 8.0));
    let paleness = trailing * (0.35 + 0.4 * bars) * (0.5 + 0.5 * feather);
    let albedo = mix(BACK, BREAST * spread + BACK * (1.6 - spread), paleness);
    let mottle = 1.0 + 0.9 * noise_at(place * vec2f(0.011, 0.02)).x;
    let facing = mix(vec2f(0.9 * sign(owl.place.x), 0.0), vec2f(0.0, 0.6 - 0.6 * trailing), spread);
    let lit = mottle * light_on(owl, facing) + owl.key * backlight() * 0.2 * trailing * spread;
    return over(under, albedo * lit, outline * size.y);
}

fn head(owl: Owl, under: vec4f, place: vec2f) -> vec4f {
    let gaze = owl.pose.z;
    let lit = light_on(owl, place / vec2f(17.5, 15.0));
    // The face slides round the head as it turns, and narrows.
    let narrowing = 1.0 - 0.25 * gaze * gaze;
    let face = vec2f(abs(place.x - 8.0 * gaze) / narrowing, place.y);
    let crown = vec2f(abs(place.x - 3.0 * gaze) / narrowing, place.y);
    let tuft = taper(crown - vec2f(9.0, 8.0), vec2f(6.0, 11.5) * (1.0 - 0.45 * owl.pose.x), vec2f(4.6, 0.5));
    let skull = ellipse(place, vec2f(17.5, 14.5));
    var albedo = BACK * (1.2 + 0.9 * noise_at(face * vec2f(0.05, 0.03)).x);
    let disc = ellipse(face - vec2f(6.2, -1.2), vec2f(8.2, 9.0));
    albedo = mix(albedo, MARKINGS, 0.8 * inside(disc - 1.0));
    albedo = mix(albedo, FACE * (0.62 - 0.07 * disc), inside(disc));
    let eye = face - vec2f(6.3, 0.6);
    albedo = mix(albedo, MARKINGS, inside(length(eye) - 4.4) * 0.85);
    let brow = taper(face - vec2f(0.7, 0.0), vec2f(5.0, 7.4), vec2f(1.4, 0.9));
    albedo = mix(albedo, vec3f(0.55, 0.49, 0.4), inside(brow));
    albedo = mix(albedo, MARKINGS, inside(taper(face - vec2f(0.0, -2.4), vec2f(0.0, -5.0), vec2f(1.7, 0.3))));

    // Its eyes shine by night.
    let lid = eye.y - mix(-4.4, 3.9, owl.pose.w);
    let iris = inside(max(max(length(eye) - 3.4, lid), 0.4 - brow)) * (1.0 - inside(length(eye) - 1.8));
    let colour = mix(albedo * lit, IRIS * (lit * 0.8 + 0.08 + 0.42 * land.darkness), iris * inside(skull + 1.0));
    return over(under, colour, min(skull, tuft));
}

@fragment
fn owl_fragment(owl: Owl) -> @location(0) vec4f {
    let spread = owl.pose.x;
    let heading = owl.pose.y;
    // In flight it banks, and its body trails behind its chest.
    let chest = rotate(owl.place - vec2f(0.0, 38.0), direction_of(0.28 * heading));
    let body = rotate(chest, direction_of(0.85 * heading)) * vec2f(1.0, 1.0 + 0.2 * spread) + vec2f(0.0, 38.0);
    let halved = vec2f(abs(body.x), body.y);

    let tail = taper(body - vec2f(0.0, 10.0), vec2f(0.0, -6.0 - 13.0 * spread), vec2f(7.0, 4.5 + 6.0 * spread));
    let banded = BACK * (1.0 + 0.4 * wave(body.y / 6.0));
    var paint = over(vec4f(0.0), banded * light_on(owl, vec2f(body.x / 9.0, 0.0)), tail);
    let belly = (body - BELLY_MIDDLE) / BELLY_RADII;
    let streaks = smoothstep(-0.1, 0.5, noise_at(body * vec2f(0.05, 0.016)).x);
    let breast = mix(BREAST * (1.0 - 0.6 * smoothstep(30.0, 44.0, body.y)), BACK * 0.7, streaks * 0.8);
    paint = over(paint, breast * light_on(owl, belly), ellipse(body - BELLY_MIDDLE, BELLY_RADII));
    let toes = taper(halved - vec2f(5.0, 2.5), vec2f(0.5, -4.0), vec2f(3.0, 1.8)) + 4.0 * spread;
    paint = over(paint, FACE * 0.5 * owl.sky, toes);
    let socket = mix(vec2f(16.5, 3.0), vec2f(8.0, 0.0), spread);
    let shoulder = vec2f(abs(chest.x) / (1.0 - 0.2 * heading * heading), chest.y) - socket;
    paint = wing(owl, paint, shoulder);
    paint = head(owl, paint, chest - vec2f(9.0 * heading, 11.5 - 7.0 * spread));
    return finish_layer(paint.rgb / max(paint.a, 1e-3) + owl.glare, paint.a);
}

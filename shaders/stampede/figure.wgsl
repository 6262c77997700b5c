// Pins and other slender things, made of wires, beads and cloth. Wires and beads turn to face the
// eye and are shaded as round. Every edge is a soft band whose width is the pixel and the lens's
// blur, so they are antialiased and defocused at once. Turned to the light and laid on the desk, the
// same shapes are their shadows.

// The kinds of part. Also in `figure.rs`.
const WIRE = 0u;
const BEAD = 1u;
const CLOTH = 2u;
const FOOTING = 3u;

const FLAG_ASPECT = 4.0 / 3.0;
// At full flutter: the radians by which a flag wags about its pole, and the height of the ripples at
// its fly, in half heights.
const WAG = 0.2;
const RIPPLE = 0.19;
// How far the fly of a still flag hangs, as a share of its width.
const DROOP = 0.1;
// Keeps a zero vector from being normalised.
const NUDGE = vec3f(1e-5, 0.0, 0.0);

struct Part {
    // Of cloth, the middle of its hoist.
    @location(0) centre: vec3f,
    // Along a wire.
    @location(1) axis: vec3f,
    // From -1 to 1 across the part.
    @location(2) corner: vec2f,
    // Of cloth, half its height.
    @location(3) radius: f32,
    // The alpha is how much of the instance's tint it takes.
    @location(4) colour: vec4f,
    // Gloss, metalness, 1 if it has six flat sides, and 1 if it stands in a prop.
    @location(5) polish: vec4f,
    @location(6) kind: u32,
}

struct Instance {
    @location(7) turn: vec4f,
    @location(8) place: vec3f,
    @location(9) size: f32,
    // The phase of the flag's wave, and its strength, each from 0 to 1.
    @location(10) flutter: vec2f,
    @location(11) flag: u32,
    @location(12) tint: vec4f,
    // 0 for a pin. Anything else keeps some of the key outside the pool, and its true shadow when off the desk.
    @location(13) is_prop: f32,
    @location(14) opacity: f32,
}

// A part in the world. Cloth lies along both axes; the others turn about `along`.
struct Posed {
    centre: vec3f,
    across: vec3f,
    along: vec3f,
    radius: f32,
    // The room that ripples need at this corner.
    ripple: f32,
}

// A posed part, widened to take its soft edge.
struct Spread {
    point: vec3f,
    right: vec3f,
    up: vec3f,
    // This corner from the part's middle, and the part's half size, in widths of the soft edge.
    shape: vec4f,
}

fn turned(turn: vec4f, vector: vec3f) -> vec3f {
    return vector + 2.0 * cross(turn.xyz, cross(turn.xyz, vector) + turn.w * vector);
}

fn pose(part: Part, instance: Instance) -> Posed {
    let is_cloth = f32(part.kind == CLOTH);
    let strength = instance.flutter.y;
    let wag = WAG * strength * sin(TAU * instance.flutter.x);
    let across = normalize(vec3f(-1.0, wag, DROOP * (0.4 * strength - 1.0)));
    let centre = part.centre + across * (is_cloth * FLAG_ASPECT * part.radius);
    let radius = part.radius * instance.size;
    return Posed(
        instance.place + turned(instance.turn, centre) * instance.size,
        turned(instance.turn, across),
        turned(instance.turn, part.axis),
        radius,
        is_cloth * RIPPLE * strength * radius * (0.5 + 0.5 * part.corner.x),
    );
}

// `toward` points at whoever looks, and `blur` is the radius of the softness that they see.
fn spread(part: Part, posed: Posed, toward: vec3f, blur: f32) -> Spread {
    var right = posed.across;
    var up = posed.along;
    var half = vec2f(posed.radius);
    var soft = vec2f(blur);
    if part.kind == CLOTH {
        let slant = vec2f(dot(right, toward), dot(up, toward));
        half.x *= FLAG_ASPECT;
        soft *= inverseSqrt(max(1.0 - slant * slant, vec2f(0.08)));
    } else {
        right = normalize(cross(select(UP, posed.along, part.kind == WIRE), toward) + NUDGE);
        up = cross(toward, right);
    }
    let offset = part.corner * (half + soft + posed.ripple * vec2f(0.5, 1.0));
    var shape = vec4f(offset, half) / (2.0 * soft.xyxy);
    // A wire has no ends.
    shape.w = select(shape.w, 1.0, part.kind == WIRE);
    return Spread(posed.centre + right * offset.x + up * offset.y, right, up, shape);
}

// How much of a blurred point a shape covers. A shape thinner than the blur gets fainter, not thinner.
fn cover(offset: vec2f, half: vec2f, is_cloth: bool) -> f32 {
    let away = select(vec2f(length(offset), 0.0), abs(offset), is_cloth);
    let ramp = saturate(0.5 + half - away);
    let band = min(select(ramp, ramp * ramp * (3.0 - 2.0 * ramp), HIGH_QUALITY), 2.0 * half);
    return band.x * band.y;
}

// The radius of the softness that the eye sees at a depth, in centimetres, for pixels of the given width.
fn softness(depth: f32, pixel: f32, defocus: f32) -> f32 {
    return length(vec2f(select(0.65, 0.9, HIGH_QUALITY) * pixel, defocus)) * lens.spread * depth;
}

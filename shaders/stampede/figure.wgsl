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
const WAVES_ON_A_FLAG = 1.15;
// Keeps a zero vector from being normalised.
const NUDGE = vec3f(1e-5, 0.0, 0.0);

struct Part {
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
    // The phase of the flag's wave, and its strength.
    @location(10) flutter: vec2f,
    @location(11) flag: u32,
    @location(12) tint: vec4f,
}

// A part in the world. Cloth lies along both axes; the others turn about `along`.
struct Posed {
    centre: vec3f,
    across: vec3f,
    along: vec3f,
    radius: f32,
}

// A posed part, widened to take its soft edge.
struct Spread {
    point: vec3f,
    right: vec3f,
    up: vec3f,
    // From the part's middle, its half size, and half the width of its soft edge.
    offset: vec2f,
    half: vec2f,
    soft: vec2f,
}

fn turned(turn: vec4f, vector: vec3f) -> vec3f {
    return vector + 2.0 * cross(turn.xyz, cross(turn.xyz, vector) + turn.w * vector);
}

// A wave runs out from the pole, a little sooner along the top.
fn wave_angle(part: Part, instance: Instance) -> f32 {
    return TAU * (WAVES_ON_A_FLAG * (0.5 + 0.5 * part.corner.x) - instance.flutter.x) - 0.55 * part.corner.y;
}

fn pose(part: Part, instance: Instance) -> Posed {
    var centre = part.centre;
    var across = vec3f(-1.0, 0.0, 0.0);
    if part.kind == CLOTH {
        let out = 0.5 + 0.5 * part.corner.x;
        let width = 2.0 * FLAG_ASPECT * part.radius;
        let angle = wave_angle(part, instance);
        let swell = instance.flutter.y;
        let droop = swell * out * (0.35 * cos(angle) - 0.3 * out);
        centre += vec3f(-out * (1.0 - 0.6 * swell), swell * out * sin(angle), 0.7 * droop) * width;
        centre.z += part.corner.y * part.radius;
        across = normalize(vec3f(-1.0, swell * (sin(angle) + TAU * WAVES_ON_A_FLAG * out * cos(angle)), 0.0));
    }
    return Posed(
        instance.place + turned(instance.turn, centre) * instance.size,
        turned(instance.turn, across),
        turned(instance.turn, part.axis),
        part.radius * instance.size,
    );
}

// `toward` points at whoever looks, and `blur` is the softness that they see, in centimetres.
fn spread(part: Part, posed: Posed, toward: vec3f, blur: f32) -> Spread {
    var out = Spread(posed.centre, posed.across, posed.along, vec2f(0.0), vec2f(posed.radius), vec2f(blur));
    if part.kind == CLOTH {
        let slant = vec2f(dot(posed.across, toward), dot(posed.along, toward));
        out.half.x *= FLAG_ASPECT;
        out.soft *= inverseSqrt(max(1.0 - slant * slant, vec2f(0.08)));
        let margin = trunc(part.corner * 1.001) * out.soft;
        out.offset = part.corner * out.half + margin;
        out.point += out.right * margin.x + out.up * margin.y;
    } else {
        out.right = normalize(cross(select(UP, posed.along, part.kind == WIRE), toward) + NUDGE);
        out.up = cross(toward, out.right);
        out.offset = part.corner * (out.half + blur);
        out.point += out.right * out.offset.x + out.up * out.offset.y;
    }
    return out;
}

// From 0 at -1 to 1 at 1.
fn ramp(across: vec2f) -> vec2f {
    let share = saturate(0.5 + 0.5 * across);
    return select(share, share * share * (3.0 - 2.0 * share), HIGH_QUALITY);
}

// How much of a blurred point a shape covers. A shape thinner than the blur gets fainter, not thinner.
fn cover(offset: vec2f, half: vec2f, soft: vec2f, kind: u32) -> f32 {
    let away = select(vec2f(length(offset), 0.0), abs(offset), kind == CLOTH);
    let band = ramp((half - away) / soft) - ramp((-half - away) / soft);
    return band.x * select(band.y, 1.0, kind == WIRE);
}

// The softness that the eye sees at a depth, in centimetres, for pixels of the given width.
fn softness(depth: f32, pixel: f32, defocus: f32) -> f32 {
    return length(vec2f(select(0.6, 0.85, HIGH_QUALITY) * pixel, defocus)) * lens.spread * depth;
}
